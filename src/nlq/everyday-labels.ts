// A large instance has tables labelled Open, Priority and Last Month. Those words keep their everyday meaning.

import type { Match } from "./grammar/chart.ts";
import type { TokenizedText } from "./text/tokenized-text.ts";
import { isWord, type TokenRange } from "./text/tokens.ts";
import { isKnownIn } from "./vocabulary/languages.ts";
import type { Word } from "./vocabulary/lexicon.ts";
import { GRAMMAR_WORDS } from "./vocabulary/lexicon.ts";

/** Words that say something about records, and so never name a table. */
const NOT_NOUNS =
  /^(status|verb|baseVerb|pronoun|unit|shift|calendar|month|weekday|number|fn|extreme|direction|age|compare|filler|is|the|link|asks|referring|request|opener|container)$/;
const TABLE_WORDS = /^(table|noun|personal)$/;

/**
 * What the words of a table's label are in a question:
 * - `name`: some word has no other meaning, as in Badge Reader;
 * - `compound`: a stock table and a word that describes it, as in Software Request;
 * - `noun`: a field or a topic, as in Risk;
 * - `other`: a status, a value, a time or a function word, as in Open Incidents.
 */
export type LabelKind = "name" | "compound" | "noun" | "other";

export function kindOfLabel(
  question: TokenizedText,
  words: readonly Match<Word>[],
  label: TokenRange,
): LabelKind {
  // Only a table's own name is written so: sys_user.
  if (question.textOf(label).includes("_")) return "name";
  const places = Array.from({ length: label.end - label.start }, (_, offset) => label.start + offset);
  const meaningsAt = (at: number): Match<Word>[] => words.filter(({ start, end }) => start <= at && at < end);
  const isA = (at: number, categories: RegExp): boolean =>
    meaningsAt(at).some(({ outcome }) => categories.test(outcome.category));
  if (places.some((at) => meaningsAt(at).length === 0 && !isPatternWord(question, at))) return "name";

  const others = places.filter((at) => !isA(at, TABLE_WORDS));
  if (others.every((at) => meaningsAt(at).length === 0 || isA(at, NOT_NOUNS))) return "other";
  if (others.length < places.length) return "compound";
  return others.every((at) => isA(at, /^choice$/)) ? "other" : "noun";
}

/** Whether the grammar spells this word out, as it does "top". A Japanese character alone is no word. */
function isPatternWord(question: TokenizedText, at: number): boolean {
  return isWord(question.tokens[at]) && isKnownIn(GRAMMAR_WORDS, question, at);
}
