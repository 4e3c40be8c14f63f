// A period that is said once, after the last of several events, holds for them all.

import { and, type Filter, type Condition as Term } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

const EVENT_DATES = /^(resolved_at|closed_at|reopened_time|approval_set|sys_updated_on)$/;
/** The date that says when a record came to have a value, by the word for that value. */
const DATE_OF_VALUE: readonly (readonly [value: RegExp, columns: string])[] = [
  [/^resolved$/, "resolved_at closed_at"],
  [/^(closed|canceled|completed|incomplete|skipped|successful|unsuccessful)$/, "closed_at"],
  [/^(approved|rejected)$/, "approval_set sys_updated_on"],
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
      builder.replace(left, { ...left, condition: dated(left.condition, { ...period, field }) });
    else builder.refuse(join, "ambiguous", "The period may hold for both sides, or only for the last.");
  }
}

/** The term that says when work was resolved, closed, reopened or decided on. */
export function eventPeriodIn(filter: Filter): Term | undefined {
  return (filter.kind === "and" ? filter.of : [filter])
    .filter((term) => term.kind === "condition")
    .find(({ field, operator }) => EVENT_DATES.test(field) && /^(BETWEEN|>=?)$/.test(operator));
}

function dateOfEvent(scope: Scope, { ranges: [range] }: PlacedClause<"condition">): string | undefined {
  const said = scope.words.filter(({ end, outcome }) => end === range?.end && outcome.category === "choice");
  const [, columns] =
    DATE_OF_VALUE.find(([value]) => said.some(({ outcome }) => value.test(outcome.key))) ?? [];
  return columns && scope.column(columns)?.path;
}

function dated(condition: Condition, period: Term): Condition {
  const filter = condition.replacedByPeriod ? period : and(condition.filter, period);
  return { ...condition, filter, exclusive: false };
}
