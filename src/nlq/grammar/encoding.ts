// Patterns as a string of character codes, which can be stored in the bundle and matched without being parsed again.

/** The marks are printable characters, which JSON stores without an escape. */
export const [OPEN, OPEN_OPTIONAL, BAR, CLOSE, END] = [0x28, 0x29, 0x2a, 0x2b, 0x2c];
const FIRST_KEY_CODE = 0x100;
const MAX_CODE = 0xffff;

/** One of the marks above, or the key of a word or slot. */
export type Element = number | string;

/** Numbers the keys that patterns spell out. Several automata may share one. */
export class KeyTable {
  readonly keys: string[];
  readonly #indexes = new Map<string, number>();

  constructor(keys: string[] = []) {
    this.keys = keys;
    for (let index = 0; index < keys.length; index += 1) this.#indexes.set(keys[index] as string, index);
  }

  indexOf(key: string): number | undefined {
    return this.#indexes.get(key);
  }

  /** The key's index, which a new key is given. */
  add(key: string): number {
    const index = this.#indexes.get(key) ?? this.keys.push(key) - 1;
    this.#indexes.set(key, index);
    if (codeOf(index, true) > MAX_CODE) throw new Error("The patterns have too many different words.");
    return index;
  }

  /** The key that a code stands for, or `undefined` for a mark. */
  keyOf(code: number): string | undefined {
    return code < FIRST_KEY_CODE ? undefined : this.keys[(code - FIRST_KEY_CODE) >> 1];
  }
}

/** A key has a second code for where it can begin a pattern, so that those places can be searched for. */
export function codeOf(keyIndex: number, isFirst: boolean): number {
  return FIRST_KEY_CODE + 2 * keyIndex + Number(isFirst);
}

/** Every pattern, one after another, as marks and as the codes of keys. New keys are added to the table. */
export function encodePatterns(patterns: readonly (readonly Element[])[], table: KeyTable): string {
  return patterns.map((pattern) => String.fromCharCode(...codesOf(pattern, table))).join("");
}

function codesOf(pattern: readonly Element[], table: KeyTable): number[] {
  const codes: number[] = [];
  // A place is "first" if some way through the pattern reaches it before any key.
  let isFirst = true;
  const groups: { opensFirst: boolean; closesFirst: boolean }[] = [];
  for (const element of [OPEN, ...pattern, CLOSE]) {
    if (typeof element === "string") {
      codes.push(codeOf(table.add(element), isFirst));
      isFirst = false;
      continue;
    }
    codes.push(element);
    if (element === OPEN || element === OPEN_OPTIONAL) {
      groups.push({ opensFirst: isFirst, closesFirst: isFirst && element === OPEN_OPTIONAL });
      continue;
    }
    const group = element === CLOSE ? groups.pop() : groups.at(-1);
    if (!group) throw unbalanced(pattern);
    group.closesFirst ||= isFirst;
    isFirst = element === CLOSE ? group.closesFirst : group.opensFirst;
  }
  if (groups.length > 0) throw unbalanced(pattern);
  return [...codes, END];
}

export function keysAmong(elements: readonly Element[]): string[] {
  return elements.filter((element) => typeof element === "string");
}

function unbalanced(pattern: readonly Element[]): Error {
  return new Error(`Unbalanced brackets in the pattern with these words: ${keysAmong(pattern).join(" ")}`);
}
