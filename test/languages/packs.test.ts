import { globSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/languages/index.ts";
import { compiledWords } from "../../src/nlq/grammar/compile.ts";
import { tokenize } from "../../src/nlq/text/tokens.ts";
import { GRAMMAR_WORDS, LEXICON_WORDS } from "../../src/nlq/vocabulary/lexicon.ts";
import { languageCodes } from "../../src/servicenow/knowledge/scope.ts";
import { fold } from "../../src/text/fold.ts";

/** The simulator plays an instance, which has translations of its own. */
const OWN_WORDS = /^src\/(languages\/\w+|simulator)\//;
const COMMENT = /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g;
/** A range of letters, or one letter, describes a script and is no word. */
const LETTER_RANGE = /\p{L}-\p{L}/gu;

/** Words of other packs that are ordinary English too, once their accents are gone. */
const ALSO_ENGLISH = ["revision", "pause", "clos"];

const sources = globSync("src/**/*.ts")
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => !OWN_WORDS.test(path))
  .map((path) => ({ path, code: readFileSync(path, "utf8").replace(COMMENT, "") }));

const wordsIn = (text) => text.replace(LETTER_RANGE, " ").match(/[\p{L}--[\p{Lm}]]+/gv) ?? [];
const textsIn = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(textsIn));
const packWords = (pack) => textsIn(pack).flatMap(wordsIn).map(fold);
const findIn = (find) => sources.flatMap(({ path, code }) => find(code).map((found) => `${path}: ${found}`));

describe("outside the packs, code has", () => {
  const [english, ...others] = LANGUAGES;

  test("no word in another script, or with an accent", () => {
    const isForeign = (word) =>
      /\p{sc=Han}|\p{sc=Hira}/u.test(word) || (word.length > 2 && /[^ -~]/.test(word));
    expect(findIn((code) => wordsIn(code).filter(isForeign))).toEqual([]);
  });

  test("none of another language's state, journal or stop words", () => {
    const known = new Set([...packWords(english), ...ALSO_ENGLISH]);
    const foreign = others
      .flatMap(({ states, journal, stopWords }) => packWords({ states, journal, stopWords }))
      .filter((word) => word.length > 3 && !known.has(word));
    expect(foreign).toContain("cerrado");
    expect(findIn((code) => wordsIn(code).filter((word) => foreign.includes(word)))).toEqual([]);
  });

  test("no list of languages", () => {
    const names = others.flatMap(({ name, nativeName }) => [name, nativeName]);
    expect(findIn((code) => wordsIn(code).filter((word) => names.includes(word)))).toEqual([]);
  });
});

test("no key holds the space that separates the stored keys", () => {
  const { keys, owners } = compiledWords();
  expect(keys.split(" ")).toHaveLength(owners.words.length);
});

test("a stem is in a language that has endings, and in its script", () => {
  const stems = [...LEXICON_WORDS.keys(), ...GRAMMAR_WORDS.keys()].filter((key) => key.includes("*"));
  const unreachable = stems.filter((key) => {
    const [stem, code] = key.split("*");
    const language = LANGUAGES.find((one) => one.code === code);
    return !language?.endings || !language.scripts.includes(tokenize(stem)[0].kind);
  });
  expect(stems.length).toBeGreaterThan(0);
  expect(unreachable).toEqual([]);
});

test.each(LANGUAGES)("$name is known by its names, and has twelve months or none", (language) => {
  expect(languageCodes(`${language.name}, ${language.nativeName}`)).toEqual([language.code, language.code]);
  expect([undefined, 12]).toContain(language.journal.months?.split(" ").length);
});
