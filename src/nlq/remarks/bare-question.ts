// A question with its remarks taken out, and the way back to the question as it was typed.
import type { Reading, Span } from "../reading.ts";
import { holds } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Substitution } from "./pronouns.ts";

export interface BareQuestion {
  /** The question with its remarks blanked out, so that their words name no table. */
  readonly text: string;
  readonly passedOver: readonly string[];
  readonly substitutions: readonly Substitution[];
  /** The table that an occasion in its remarks is about. */
  readonly table?: string;
  /** Its remarks could narrow a list of tickets, so it stands only if it turns out to ask about a person or a thing. */
  readonly isOnlyOfThings?: boolean;
}

export function without(
  question: TokenizedText,
  remarks: readonly TokenRange[],
  substitutions: readonly Substitution[],
): BareQuestion {
  const { original } = question;
  const spans = remarks
    .filter((range) => !remarks.some((other) => other !== range && holds(other, range)))
    .map((range) => question.spanOf(range))
    .sort((a, b) => a.start - b.start);
  const blanked = spans.reduce(
    (kept, { start, end }) => kept.slice(0, start).padEnd(end) + kept.slice(end),
    original,
  );
  return {
    text: substitutions.reduceRight(
      (kept, { start, end, text }) => kept.slice(0, start) + text + kept.slice(end),
      blanked,
    ),
    passedOver: spans.map(({ start, end }) => original.slice(start, end)),
    substitutions,
  };
}

/** The reading of a bare question, as one of the question that was asked. */
export function withRemarks(reading: Reading, { passedOver, substitutions }: BareQuestion): Reading {
  const stated = passedOver.map(
    (words) => `"${words}" was taken as the reason for asking, not as a condition.`,
  );
  const asTyped = <Placed extends { readonly spans: readonly Span[] }>(placed: Placed): Placed => ({
    ...placed,
    spans: placed.spans.map((span) => substitutions.reduce(before, span)),
  });
  const carried = substitutions.map(({ assumption }) => assumption);
  return {
    ...reading,
    conditions: reading.conditions.map(asTyped),
    shaping: reading.shaping?.map(asTyped),
    problems: reading.problems.map(asTyped),
    ignored: [...passedOver, ...reading.ignored],
    assumptions: [...reading.assumptions, ...(carried.length > 0 ? carried : stated)],
  };
}

/** Where a span was before the substitution moved it. */
function before(span: Span, { start, end, text }: Substitution): Span {
  const [grownTo, growth] = [start + text.length, start + text.length - end];
  return {
    start: span.start >= grownTo ? span.start - growth : Math.min(span.start, start),
    end: span.end <= start ? span.end : Math.max(span.end - growth, end),
  };
}
