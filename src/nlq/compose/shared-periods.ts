// A period that is said once, after the last of several events, holds for them all.

import { and, clausesOf, type Filter, isJunction, termsOf } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { dateColumnOf } from "../meaning/verbs.ts";
import { means } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

const EVENT_DATES = /^(resolved_at|closed_at|reopened_time|approval_set|sys_updated_on)$/;
/** The date that says when a record came to have a value, by the word for that value. */
const DATE_OF_VALUE: readonly (readonly [value: RegExp, columns: string])[] = [
  [/^resolved$/, "resolved_at closed_at"],
  [/^(closed|canceled|completed|incomplete|skipped|successful|unsuccessful)$/, "closed_at"],
];

/** In "rejected or cancelled this year" the rejections are this year's too. */
export function sharePeriods(builder: ReadingBuilder): void {
  for (const join of builder.all("or").toReversed()) {
    const [left, right] = [-1, 1].map((step) => builder.beside(join, step));
    if (left?.kind !== "condition" || right?.kind !== "condition" || left.condition.negated) continue;
    const period = eventPeriodIn(right.condition.filter);
    const field =
      period && !eventPeriodIn(left.condition.filter) ? dateOfEvent(builder.scope, left) : undefined;
    if (!period || !field) continue;
    if (left.condition.exclusive)
      builder.replace(left, { ...left, condition: dated(left.condition, movedTo(field, period)) });
    else builder.refuse(join, "ambiguous", "The period may hold for both sides, or only for the last.");
  }
}

/** The part of a filter that says when work was resolved, closed, reopened or decided on. */
export function eventPeriodIn(filter: Filter): Filter | undefined {
  const dates = clausesOf(filter).filter(isEventPeriod);
  return dates.length > 0 ? and(...dates) : undefined;
}

/** What else the filter says. */
export function withoutEventPeriod(filter: Filter): Filter[] {
  return clausesOf(filter).filter((part) => !isEventPeriod(part));
}

/** The same period, on another date. */
export function movedTo(field: string, period: Filter): Filter {
  if (isJunction(period)) return { ...period, of: period.of.map((one) => movedTo(field, one)) };
  return period.kind === "condition" ? { ...period, field } : period;
}

function isEventPeriod(part: Filter): boolean {
  return termsOf(part).every(
    (term) =>
      term.kind === "condition" && EVENT_DATES.test(term.field) && /^(BETWEEN|[<>]=?)$/.test(term.operator),
  );
}

function dateOfEvent(scope: Scope, { ranges: [range] }: PlacedClause<"condition">): string | undefined {
  const said = scope.words.filter(({ end, outcome }) => end === range?.end && outcome.category === "choice");
  const decision = (["approved", "rejected"] as const).find((verb) => said.some(means(verb)));
  if (decision) return dateColumnOf(scope, decision)?.path;
  const [, columns] =
    DATE_OF_VALUE.find(([value]) => said.some(({ outcome }) => value.test(outcome.key))) ?? [];
  return columns && scope.column(columns)?.path;
}

function dated(condition: Condition, period: Filter): Condition {
  const filter = condition.replacedByPeriod ? period : and(condition.filter, period);
  return { ...condition, filter, exclusive: false };
}
