// Tests on the language packs' words that were found in a question.
import type { Match } from "../grammar/chart.ts";
import { holds } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Word } from "./lexicon.ts";

export type Words = readonly Match<Word>[];
type Test = (word: Match<Word>) => boolean;

export function isA(...categories: Word["category"][]): Test {
  return ({ outcome }) => categories.includes(outcome.category);
}

export function means(...keys: string[]): Test {
  return ({ outcome }) => keys.includes(outcome.key);
}

/** Tests a word's category and key together, with a space between them: "status open". */
export function matches(signs: RegExp): Test {
  return ({ outcome }) => signs.test(`${outcome.category} ${outcome.key}`);
}

export function implies(table: string): Test {
  return ({ outcome }) => outcome.category === "implies" && outcome.key === table;
}

export function startingAt(words: Words, at: number | undefined): Words {
  return words.filter(({ start }) => start === at);
}

export function endingAt(words: Words, at: number | undefined): Words {
  return words.filter(({ end }) => end === at);
}

/** The words that lie inside one of these ranges. */
export function within(words: Words, ranges: readonly TokenRange[]): Words {
  return words.filter((word) => ranges.some((range) => holds(range, word)));
}
