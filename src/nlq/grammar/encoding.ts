// Patterns as a string of character codes, which can be stored in the bundle and matched without being parsed again.

/** The marks are printable characters, which JSON stores without an escape. */
export const [OPEN, OPEN_OPTIONAL, BAR, CLOSE, END] = [0x28, 0x29, 0x2a, 0x2b, 0x2c];
/** A pattern that matches nothing, to hold a place. */
export const NO_PATTERN = String.fromCharCode(END);
const NEW_KEY = "-";
const FIRST_KEY_CODE = 0x100;
/** Surrogates begin after this, and JSON would escape them. */
const MAX_CODE = 0xd7ff;

/** One of the marks above, or the key of a word or slot. */
export type Element = number | string;

/** Gives a code to each key that patterns spell out. Several automata may share one. */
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

  /** The key's code, which a new key is given. */
  add(key: string): number {
    const index = this.#indexes.get(key) ?? this.keys.push(key) - 1;
    this.#indexes.set(key, index);
    if (codeOf(index) > MAX_CODE) throw new Error("The patterns have too many different words.");
    return codeOf(index);
  }

  /** The key that a code stands for, or `undefined` for a mark. */
  keyOf(code: number): string | undefined {
    return code < FIRST_KEY_CODE ? undefined : this.keys[code - FIRST_KEY_CODE];
  }
}

export function codeOf(keyIndex: number): number {
  return FIRST_KEY_CODE + keyIndex;
}

/** Every pattern, one after another, as marks and as the codes of keys. New keys are added to the table. */
export function encodePatterns(patterns: readonly (readonly Element[])[], table: KeyTable): string {
  const encode = (pattern: readonly Element[]): string => {
    const codes = pattern.map((element) => (typeof element === "string" ? table.add(element) : element));
    return String.fromCharCode(OPEN, ...codes, CLOSE, END);
  };
  return patterns.map(encode).join("");
}

/**
 * Patterns with a mark in place of each new key's first use. Those codes only count upwards, and would be a
 * tenth of the compressed size.
 */
export interface StoredPatterns {
  readonly firstNewKey: number;
  readonly marked: string;
}

export function storePatterns(patterns: readonly (readonly Element[])[], table: KeyTable): StoredPatterns {
  const firstNewKey = table.keys.length;
  let next = codeOf(firstNewKey);
  const characters = Array.from(encodePatterns(patterns, table), (character) => {
    if (character.charCodeAt(0) !== next) return character;
    next += 1;
    return NEW_KEY;
  });
  return { firstNewKey, marked: characters.join("") };
}

/** The codes, as `encodePatterns` gave them. */
export function restorePatterns({ firstNewKey, marked }: StoredPatterns): string {
  const [start, ...parts] = marked.split(NEW_KEY);
  return start + parts.map((part, at) => String.fromCharCode(codeOf(firstNewKey + at)) + part).join("");
}

/** The codes of each pattern by itself. */
export function splitPatterns(codes: string): string[] {
  const end = String.fromCharCode(END);
  return codes
    .split(end)
    .slice(0, -1)
    .map((pattern) => pattern + end);
}

/** The positions at which some encoded patterns begin and end. */
export interface Edges {
  /** The code of each key that a way through its pattern reaches before any other, and the position after it. */
  readonly firstCodes: readonly number[];
  readonly afterFirst: readonly number[];
  readonly ends: readonly number[];
}

export function edgesOf(codes: string): Edges {
  const [firstCodes, afterFirst, ends]: [number[], number[], number[]] = [[], [], []];
  // For each open group: whether no key need come before its start, and whether none need come before its end.
  const groups: { opensFirst: boolean; closesFirst: boolean }[] = [];
  let isFirst = true;
  for (let at = 0; at < codes.length; at += 1) {
    const code = codes.charCodeAt(at);
    const group = groups[groups.length - 1];
    if (code >= FIRST_KEY_CODE) {
      if (isFirst) {
        firstCodes.push(code);
        afterFirst.push(at + 1);
      }
      isFirst = false;
    } else if (code === OPEN || code === OPEN_OPTIONAL) {
      groups.push({ opensFirst: isFirst, closesFirst: isFirst && code === OPEN_OPTIONAL });
    } else if (group) {
      group.closesFirst ||= isFirst;
      isFirst = code === BAR ? group.opensFirst : group.closesFirst;
      if (code === CLOSE) groups.pop();
    } else {
      ends.push(at);
      isFirst = true;
    }
  }
  return { firstCodes, afterFirst, ends };
}

export function keysAmong(elements: readonly Element[]): string[] {
  return elements.filter((element) => typeof element === "string");
}
