// The case of a text's first letters. Scripts without case, digits and symbols pass none of these tests.

const UPPER_CASE = /^\p{Lu}/u;
const LOWER_CASE = /^\p{Ll}/u;
const TITLE_CASE = /^\p{Lu}\p{Ll}/u;

/** "Ada" and "VPN". */
export function startsUpperCase(text: string): boolean {
  return UPPER_CASE.test(text);
}

export function startsLowerCase(text: string): boolean {
  return LOWER_CASE.test(text);
}

/** A capital and then a small letter: "Ada", but not "VPN" or "P1". */
export function isTitleCase(text: string): boolean {
  return TITLE_CASE.test(text);
}
