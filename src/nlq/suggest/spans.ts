import { fold } from "../../text/fold.ts";
import type { Span } from "../reading.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, type Token } from "../text/tokens.ts";
import { findWords, type Word } from "../vocabulary/lexicon.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { mainLanguageOf } from "./language.ts";

const FULL_STOP = /^[.?!。]$/;
const SMALL_WORDS = /^(the|link|is|and|filler|request|opener|closer|courtesy|asks|referring)$/;
const PAUSE = /^[,;、]$/;

/** A sentence, or a part of one between commas, with its closing mark. */
export interface Sentence extends Span {
  readonly isWhole: boolean;
  /** Whether it names a table or a record. */
  readonly namesRecords: boolean;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function touches(spans: readonly Span[], others: readonly Span[]): boolean {
  return spans.some((span) => others.some((other) => overlaps(span, other)));
}

/** Whether nothing but a space or a hyphen stands between two spans. */
export function isBeside({ original }: TokenizedText, a: Span, b: Span): boolean {
  return /^[\s-]*$/.test(original.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)));
}

export function tokensWithin({ tokens }: TokenizedText, span: Span): Token[] {
  return tokens.filter((token) => token.kind !== "symbol" && overlaps(token, span));
}

/** The words that name a table, or records in general. */
export function tableWordsIn(question: TokenizedText): (Word & Span)[] {
  return wordsWithin(question).filter(({ category }) => /^(table|noun|personal)$/.test(category));
}

/** The words that say nothing of what a question is about. A negation, a comparison or a date is never one. */
export function smallWordsIn(question: TokenizedText): Span[] {
  const stopWords = fold(mainLanguageOf(question).stopWords).split(/\s+/);
  const words = wordsWithin(question);
  const small = words.filter(({ category }) => SMALL_WORDS.test(category));
  const telling = words.filter(({ category }) => /^(not|notAfter|without|compare|calendar)$/.test(category));
  return question.tokens.filter((token) => {
    const isSmall = isJapanese(token)
      ? token.kind === "hiragana"
      : stopWords.includes(token.text) || touches([token], small);
    return isSmall && !touches([token], telling);
  });
}

/** The packs' words that lie inside a span, each as it was typed. */
export function wordsWithin(
  question: TokenizedText,
  { start, end }: Span = { start: 0, end: question.original.length },
): (Word & Span & { text: string })[] {
  return findWords(question)
    .map((match) => ({ ...match.outcome, ...question.spanOf(match), text: question.textOf(match) }))
    .filter((word) => word.start >= start && word.end <= end);
}

export function sentencesOf(question: TokenizedText): Sentence[] {
  const { tokens, original } = question;
  const nouns = [
    ...wordsWithin(question).filter(({ category }) => /^(table|noun|implies|personal)$/.test(category)),
    ...recordNumbersIn(question).map((number) => question.spanOf(number)),
  ];
  const marks = tokens.filter(
    ({ text, continues }) => (FULL_STOP.test(text) || PAUSE.test(text)) && !continues,
  );
  const ends = [
    ...marks.map(({ text, end }) => ({ end, isStop: FULL_STOP.test(text) })),
    { end: original.length, isStop: true },
  ];
  return ends.map(({ end, isStop }, index) => {
    const before = ends[index - 1] ?? { end: 0, isStop: true };
    const span = { start: before.end, end };
    return {
      ...span,
      isWhole: isStop && before.isStop,
      namesRecords: nouns.some((noun) => overlaps(noun, span)),
    };
  });
}
