import { LANGUAGES } from "../languages/index.ts";
import type { Language, WordList } from "../languages/language.ts";
import { fold } from "./fold.ts";

/** Chooses one word list from a language pack. */
export type ListOf = (language: Language) => WordList | undefined;

/** A Latin, Greek or Cyrillic letter. These are ranges, because a Unicode property is slow to compile. */
const SPACED_LETTER = String.raw`[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02af\u0386-\u052f\u1e00-\u1eff]`;
const IS_SPACED = new RegExp(SPACED_LETTER, "v");

/** The words of one list in every language, folded. */
export function wordsIn(listOf: ListOf): string[] {
  return LANGUAGES.flatMap((language) => listOf(language)?.split("|") ?? []).map(fold);
}

const LISTS = new Map<WordList, ReadonlySet<string>>();

/** Whether one of a pack's lists has this folded word. */
export function isWordIn(word: string, list: WordList = ""): boolean {
  const words = LISTS.get(list) ?? new Set(list.split("|").map(fold).filter(Boolean));
  LISTS.set(list, words);
  return words.has(word);
}

/** The ways to type each value of a true/false field, folded. */
export const BOOLEAN_WORDS = {
  true: ["true", "1", ...wordsIn((language) => language.yes)],
  false: ["false", "0", ...wordsIn((language) => language.no)],
};

/**
 * Finds a word of one list, in any language, in folded text. It matches whole words, except in scripts
 * without spaces. `before` and `after` are regular expressions for what must surround the word.
 */
export function wordPattern(listOf: ListOf, context: { before?: string; after?: string } = {}): RegExp {
  return wordPatternOf(wordsIn(listOf).join("|"), context);
}

/** The same, for one list. */
export function wordPatternOf(list: WordList, { before = "", after = "" } = {}): RegExp {
  const words = list.split("|").map(fold);
  const sourcesOf = (some: string[]): string[] =>
    some.map((word) => word.replace(/[.+?()]/g, "\\$&").replace("*", `${SPACED_LETTER}*`));
  const spaced = sourcesOf(words.filter((word) => IS_SPACED.test(word)));
  const unspaced = sourcesOf(words.filter((word) => !IS_SPACED.test(word)));
  // The edges are tested once for all words, which makes the expression far quicker to compile.
  const whole = spaced.length > 0 ? [`(?<!${SPACED_LETTER})(?:${spaced.join("|")})(?!${SPACED_LETTER})`] : [];
  return new RegExp(`${before}(?:${[...whole, ...unspaced].join("|")})${after}`, "v");
}
