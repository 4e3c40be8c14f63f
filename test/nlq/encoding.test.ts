import { expect, test } from "vitest";
import { en } from "../../src/languages/en/index.ts";
import { compiledWords } from "../../src/nlq/grammar/compile.ts";
import {
  edgesOf,
  encodePatterns,
  KeyTable,
  restorePatterns,
  splitPatterns,
  storePatterns,
} from "../../src/nlq/grammar/encoding.ts";
import { parsePattern } from "../../src/nlq/grammar/notation.ts";

function encode(...patterns) {
  const table = new KeyTable();
  const elements = patterns.map((pattern) => parsePattern(pattern, en));
  return { table, codes: encodePatterns(elements, table) };
}

test.each([
  ["one two | three", ["one", "three"]],
  ["[one] [two three] four five", ["one", "two", "four"]],
  ["(one | [two]) three four", ["one", "two", "three"]],
  ["(one | two) three", ["one", "two"]],
])("%s can begin with %j", (pattern, keys) => {
  const { table, codes } = encode(pattern);
  expect(edgesOf(codes).firstCodes.map((code) => table.keyOf(code))).toEqual(keys);
});

test("stored patterns come back as they were, after others that share their keys", () => {
  const { table } = encode("one");
  const elements = ["two one two", "[two] three | one"].map((pattern) => parsePattern(pattern, en));
  const stored = storePatterns(elements, table);
  const codes = encodePatterns(elements, table);
  expect(stored.marked).not.toBe(codes);
  expect(restorePatterns(stored)).toBe(codes);
  expect(splitPatterns(codes)).toHaveLength(2);
});

test("no key holds the space that separates the stored keys", () => {
  const { keys, owners } = compiledWords();
  expect(keys.split(" ")).toHaveLength(owners.words.length);
});

test.each(["(one", "one]", "[one)"])("%s is refused", (pattern) => {
  expect(() => encode(pattern)).toThrow("Unbalanced brackets");
});
