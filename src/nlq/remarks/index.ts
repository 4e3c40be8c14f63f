// People say things around their question. Those remarks are taken out before it is parsed.
import type { Reading, Span } from "../reading.ts";
import { covers, holds } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, type Token, type TokenRange } from "../text/tokens.ts";
import type { Words } from "../vocabulary/words.ts";
import { endingsIn } from "./endings.ts";
import { asksOfOneRecord, isAfterthought } from "./harmless.ts";
import { occasionsIn } from "./occasions.ts";
import { type Substitution, substitutionsFor } from "./pronouns.ts";
import type { Mention, Remark } from "./remark.ts";
import { statementsIn } from "./statements.ts";

export interface BareQuestion {
  /** The question with its remarks blanked out, so that their words name no table. */
  readonly text: string;
  readonly passedOver: readonly string[];
  readonly substitutions: readonly Substitution[];
}

/** The question without its remarks, if it has any that can be left out. */
export function withoutRemarks(question: TokenizedText, words: Words): BareQuestion | undefined {
  const remarks = remarksIn(question, words);
  if (remarks.length === 0) return undefined;
  const isInQuestion = ({ start }: TokenRange): boolean => !remarks.some(covers(start));
  const asked = question.tokens.filter((_, start) => isInQuestion({ start, end: start + 1 }));
  const isAsked = ({ text }: Token): boolean => asked.some((token) => token.text === text);
  // One word of a name repeats it, but one character of a Japanese name does not.
  const isNew = ({ start, end }: Mention): boolean => {
    const own = question.tokens.slice(start, end);
    return own.some(isJapanese) ? !own.every(isAsked) : !own.some(isAsked);
  };

  // What a remark brings up must not be lost: the question repeats it, or a pronoun stands for it.
  const mentions = remarks.flatMap(({ mentions }) => mentions).filter(isNew);
  const substitutions = substitutionsFor(question, words, words.filter(isInQuestion), mentions);
  const isOfOneRecord = asksOfOneRecord(question, words, remarks);
  const isLost = (mention: Mention): boolean =>
    isNew(mention) &&
    (mention.kind === "record" || !isOfOneRecord) &&
    !(mention.kind === "topic" && isAfterthought(question, words, mention));
  const left = remarks.filter((remark) => substitutions.length > 0 || !remark.mentions.some(isLost));
  const spans = left
    .filter((range) => !left.some((other) => other !== range && holds(other, range)))
    .map((range) => question.spanOf(range))
    .sort((a, b) => a.start - b.start);
  if (spans.length === 0) return undefined;

  const { original } = question;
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

function remarksIn(question: TokenizedText, words: Words): Remark[] {
  const occasions = occasionsIn(question, words);
  const others = [...statementsIn(question, words), ...endingsIn(question, words)];
  return [...occasions, ...others.filter((remark) => !occasions.some((occasion) => holds(occasion, remark)))];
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
