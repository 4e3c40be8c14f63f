import type { Reading, Span, Understood } from "../reading.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese } from "../text/tokens.ts";
import {
  isBeside,
  overlaps,
  sentencesOf,
  smallWordsIn,
  tableWordsIn,
  touches,
  wordsWithin,
} from "./spans.ts";

/** Where the words of a declined question stand: its nouns, its clauses, and what was not understood. */
export class Surroundings {
  readonly question: TokenizedText;
  readonly reading: Reading;
  readonly words: ReturnType<typeof wordsWithin>;
  readonly clauses: ReturnType<typeof sentencesOf>;
  readonly tables: readonly Span[];
  /** The words for the records that are asked for. */
  readonly subject: readonly Span[];
  /** Those of them that have no problem. */
  readonly nouns: readonly Span[];
  readonly troubled: readonly Span[];
  readonly unknown: readonly Span[];
  /** In "open enhancement requests", the unknown word between the condition and its noun. */
  readonly modifiers: readonly Span[];
  readonly isHeadFinal: boolean;

  constructor(question: TokenizedText, reading: Reading) {
    const tables = tableWordsIn(question);
    const own = tables.filter(({ key, category }) => key === reading.table || category !== "table");
    this.question = question;
    this.reading = reading;
    this.words = wordsWithin(question);
    this.clauses = sentencesOf(question);
    this.tables = tables;
    this.subject = own.length > 0 ? own : tables.slice(0, 1);
    this.troubled = reading.problems.flatMap(({ spans }) => spans);
    this.unknown = reading.problems.flatMap(({ kind, spans }) => (kind.startsWith("unknown") ? spans : []));
    this.nouns = this.subject.filter((noun) => !touches([noun], this.troubled));
    this.modifiers = this.unknown.filter(
      (span) =>
        !touches([span], smallWordsIn(question)) && this.nouns.some((noun) => this.leadsTo(span, noun)),
    );
    this.isHeadFinal = question.tokens.some(isJapanese);
  }

  /** Whether the second span follows right after the first. */
  leadsTo(first: Span, second: Span): boolean {
    return first.end <= second.start && isBeside(this.question, first, second);
  }

  adjoins(spans: readonly Span[], others: readonly Span[]): boolean {
    return spans.some((span) =>
      others.some((other) => !overlaps(span, other) && isBeside(this.question, span, other)),
    );
  }

  sharesClause(spans: readonly Span[], others: readonly Span[]): boolean {
    return this.clauses.some((clause) => touches([clause], spans) && touches([clause], others));
  }

  describesNoun({ spans }: Understood): boolean {
    return (
      touches(spans, this.nouns) ||
      this.adjoins(spans, this.nouns) ||
      this.modifiers.some((modifier) => spans.some((span) => this.leadsTo(span, modifier)))
    );
  }

  /** Whether a verb or a field among its own words says what the condition is on. */
  hasVerb({ spans }: Understood): boolean {
    return this.words.some((word) => /^(verb|field)$/.test(word.category) && touches([word], spans));
  }
}
