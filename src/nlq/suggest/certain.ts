// The part of a declined question that holds whatever the rest of it means.

import { encodeFilter } from "../../query/encode.ts";
import { and, type Filter, or, termsOf } from "../../query/tree.ts";
import { groupBy } from "../group-by.ts";
import type { Reading, Shaping, Span, Understood } from "../reading.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { DOUBTS } from "./doubts.ts";
import { tokenizeQuestion } from "./language.ts";
import { isBeside, wordsWithin } from "./spans.ts";
import { Surroundings } from "./surroundings.ts";

export interface CertainPart {
  readonly filter: Filter;
  readonly conditions: readonly Understood[];
  readonly shaping: readonly Shaping[];
}

export function certainPartOf(text: string, reading: Reading): CertainPart {
  const question = tokenizeQuestion(text);
  // "Why" changes nothing in which records are meant.
  const doubts = reading.problems.some(({ kind }) => kind !== "cause") ? DOUBTS : [];
  const around = new Surroundings(question, reading);
  const sure = reading.conditions.filter((one) => !doubts.some((applies) => applies(one, around)));
  const hasAmbiguity = reading.problems.some(({ kind }) => kind === "ambiguous");
  const ofWhole = sure.filter((condition) => !isOfShare(condition, reading));
  const fields = [...groupBy(ofWhole, ({ field }) => field).values()];
  const areAlternatives = (some: Understood[]): boolean => some.length > 1 && some.every(isOneValue);
  const isAsRead =
    sure.length === reading.conditions.length &&
    !hasAmbiguity &&
    !fields.some(areAlternatives) &&
    !assumesOpen(reading);
  if (isAsRead || reading.status === "partial")
    return { filter: reading.query.filter, conditions: sure, shaping: sureShaping(question, reading, sure) };

  // Two values of one field are taken as alternatives, which can only add rows.
  const byField = fields.filter((some) => some.length === 1 || areAlternatives(some));
  const conditions = byField.flat();
  return {
    filter: and(...byField.map((some) => or(...some.map(({ filter }) => filter)))),
    conditions,
    shaping: sureShaping(question, reading, conditions),
  };
}

/** A grouping is in doubt where its phrase runs on into words that were lost: "by people in my department". */
function sureShaping(question: TokenizedText, reading: Reading, kept: readonly Understood[]): Shaping[] {
  const dropped = reading.conditions.filter((one) => !kept.includes(one)).flatMap(({ spans }) => spans);
  const links = wordsWithin(question).filter(({ category }) => category === "link");
  const follows = (span: Span, next: Span): boolean =>
    span.end <= next.start && isBeside(question, span, next);
  const runsOn = (span: Span): boolean =>
    [span, ...links.filter((link) => follows(span, link))].some((last) =>
      dropped.some((lost) => follows(last, lost)),
    );
  return (reading.shaping ?? []).filter(({ kind, spans }) => kind !== "group" || !spans.some(runsOn));
}

/** Whether a condition picks the part of a percentage, and not the whole. */
function isOfShare({ filter }: Understood, { share, query }: Reading): boolean {
  const whole = termsOf(query.filter).map((term) => encodeFilter(term));
  return typeof share === "object" && termsOf(filter).some((term) => !whole.includes(encodeFilter(term)));
}

/** With no table named, open tasks are assumed, though no word says so. */
function assumesOpen({ query, conditions }: Reading): boolean {
  const isActive = (filter: Filter): boolean => /(^|\^)active=true/.test(encodeFilter(filter));
  return isActive(query.filter) && !conditions.some(({ filter }) => isActive(filter));
}

function isOneValue({ filter }: Understood): boolean {
  return /^[\w.]+(=|IN|BETWEEN)(?!true$|false$)[^^]+$/.test(encodeFilter(filter));
}
