// The events that conditions speak of, and whether a field says when they happened.

import { APPROVALS } from "../../itsm/filters.ts";
import { statesMeaning } from "../../itsm/states.ts";
import type { Verb } from "../../languages/categories.ts";
import type { Condition } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { dayOf } from "../meaning/periods.ts";
import { isA, matches, type Words, within } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

type Said = PlacedClause<"condition">;

/** These are known once the work ends, so a period beside them is when it ended. */
export const RESOLUTION_TIMES = /^(calendar|business)_(stc|duration)$/;
/** These are set in the course of the work, and no field says when. */
const UNDATED = /^(stage|backordered|reassignment_count|escalation|on_hold|hold_reason)$/;
/** So are these, where a verb says that the record was passed on. */
const PASSED_ON = /(^|\.)(assigned_to|assignment_group|department|problem_id|parent_incident|rfc)$/;
const HANDOVER = matches(/^((baseV|v)erb assigned|cue handover)$/);
const MOVE = matches(/^cue handover$/);

/** The event that a condition speaks of, where a field says when it happened. */
export function datedEventOf(scope: Scope, { field, filter }: Condition): Verb | undefined {
  if (filter.kind !== "condition") return undefined;
  if (RESOLUTION_TIMES.test(field) && scope.extends("task")) return endingOf(scope);
  if (field === "reopen_count")
    return filter.operator === ">" && scope.column("reopened_time") ? "reopened" : undefined;
  const [value] = filter.operator === "=" ? filter.values : [];
  if (field === "workflow_state") return value === "published" ? "published" : undefined;
  if (field !== "state") return undefined;
  if (scope.extends(APPROVALS)) return value === "approved" || value === "rejected" ? value : undefined;
  const isOver = statesMeaning(scope.schema, "closed", "cancelled").some((state) => state === value);
  return isOver && scope.extends("task") ? "closed" : undefined;
}

/** How this table's work ends. */
export function endingOf(scope: Scope): Verb {
  return scope.column("resolved_at") ? "resolved" : "closed";
}

/** In "routed to Ada last week" and "reassigned per month" the period is said of an event that no field dates. */
export function isOfUndatedEvent(builder: ReadingBuilder, period: PlacedClause<"when">): boolean {
  const { clauses, scope } = builder;
  const trend = builder.all("trend").find(({ ranges }) => ranges[0] === period.ranges[0]);
  const [before, after] = [-1, 1].map((side) => builder.beside(trend ?? period, side));
  // "From last week" and "last week's tickets" tie it to the records themselves. «Назначенные вчера заявки» does not.
  const isInPhrase = before?.kind === "condition" && after?.kind === "subject";
  if (before?.kind === "link" || (after?.kind === "subject" && !isInPhrase)) return false;
  const subject = clauses.findIndex(({ kind }) => kind === "subject");
  const isPredicate = (clause: Said): boolean =>
    (subject >= 0 && clauses.indexOf(clause) > subject) || (isInPhrase && clause === before);
  const opensQuestion = clauses.indexOf(period) < subject && after?.kind !== "link";

  return builder.all("condition").some((clause) => {
    const { field, negated } = clause.condition;
    if (negated) return false;
    if (UNDATED.test(field)) return isPredicate(clause) && (!trend || clause === before);
    const words = within(scope.words, clause.ranges);
    if (trend || !PASSED_ON.test(field) || !words.some(HANDOVER)) return false;
    if (saysWhoHasIt(scope)) return false;
    if (field.endsWith("assignment_group") && isIntake(builder, period, words)) return false;
    const isTold = isPredicate(clause) && opensQuestion && scope.words.some(isA("past"));
    return isTold || clause === after || (clause === before && isPredicate(clause));
  });
}

/** With no past tense, "assigned to Ada" says who has the work, and not that it was passed on. */
function saysWhoHasIt(scope: Scope): boolean {
  return scope.extends("task") && !scope.words.some(MOVE) && !scope.words.some(isA("past"));
}

/** Most work reaches its group as it is created, so a group's figures, or its work of a week, go by creation. */
function isIntake(builder: ReadingBuilder, { when }: PlacedClause<"when">, said: Words): boolean {
  const isOneDay = when.of.every((period) => dayOf(period, builder.scope.facts.today));
  return builder.has("count", "trend", "group", "most", "focus") || (!isOneDay && !said.some(MOVE));
}
