// The date by which "the last" records are the last.

import { where } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import type { Condition } from "../grammar/meanings.ts";
import { NOW } from "../meaning/periods.ts";
import { conditionOfDecision, dateColumnOf, isDecision } from "../meaning/verbs.ts";
import { isA, matches, within } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { datedEventOf } from "./events.ts";

const PLANNED_START = "start_date";

/** "The last 5" are the newest, by the date that the question sorts by or speaks of. */
export function sortLatest(builder: ReadingBuilder): void {
  for (const limit of builder.all("limit").filter(({ newest }) => newest)) {
    const [sort, another] = builder.all("sort");
    const column = builder.scope.column(sort?.field ?? "");
    const isInTimeOrder = !column || isDateField(column.field) || column.path === "number";
    if (!sort || !isInTimeOrder) addSort(builder, limit);
    else if (sort.descending === undefined && !another && !builder.has("direction"))
      builder.replace(sort, { ...sort, descending: true });
  }
}

/** An approval and a rejection share their date, so "the last rejected" must say which it was. */
export function keepDecisionOfLatest(builder: ReadingBuilder): void {
  const { scope } = builder;
  for (const { ranges } of builder.all("sort")) {
    const said = within(scope.words, ranges);
    // "Sorted by approved date" leaves no record out.
    if (said.some(matches(/^cue sorted$/))) continue;
    const verb = said
      .filter(isA("verb"))
      .map(({ outcome }) => outcome.key)
      .find(isDecision);
    const condition = verb && conditionOfDecision(scope, verb);
    if (condition) builder.clauses.push({ kind: "condition", condition, ranges });
  }
}

function addSort(builder: ReadingBuilder, limit: PlacedClause<"limit">): void {
  const { ranges } = limit;
  const said = builder.all("condition").flatMap(({ condition }) => {
    const isUnset = condition.filter.kind === "condition" && condition.filter.operator === "ISEMPTY";
    return condition.negated || isUnset ? [] : condition;
  });
  const field = dateOfLast(builder, said);
  builder.replace(limit, limit, { kind: "sort", field, descending: true, assumed: true, ranges });
  // "When was the last" shows that date.
  for (const shown of builder.all("columns").filter((one) => one.ranges[0]?.start === ranges[0]?.start)) {
    if (!field.startsWith("sys_")) builder.replace(shown, { ...shown, fields: [field] });
  }
  if (field === PLANNED_START && !said.some((one) => one.field === field)) {
    const condition = { field, filter: where(field, "<=", NOW) };
    builder.clauses.push({ kind: "condition", condition, ranges });
  }
}

/** "The last 5 that I resolved" and "the last 5 resolved" go by when they were. */
function dateOfLast(builder: ReadingBuilder, said: readonly Condition[]): string {
  const { scope } = builder;
  const has = (name: string): boolean => said.some(({ field }) => field === name);
  const ending = ["resolved", "closed"].find(
    (done) => said.some(({ verb }) => verb === done) || has(`${done}_by`) || has(`${done}_at`),
  );
  if (ending) return scope.column(`${ending}_at`)?.path ?? "sys_created_on";
  const [event] = said.flatMap((condition) => datedEventOf(scope, condition) ?? []);
  const ownDate = event && dateColumnOf(scope, event)?.path;
  if (ownDate) return ownDate;
  if (has("has_breached")) return "planned_end_time";
  if (has("sys_updated_by")) return "sys_updated_on";
  if (!scope.extends("change_request")) return scope.column("begin")?.path ?? "sys_created_on";

  if (has("close_code")) return "closed_at";
  // The last change that "was made" to a system is not one that is still to come.
  const hasOtherEvent = scope.words.some(matches(/^verb (scheduled|created|opened|reported|requested)$/));
  const wasMade = has("cmdb_ci") && scope.words.some(matches(/^(past |verb made$)/)) && !hasOtherEvent;
  return wasMade || has(PLANNED_START) ? PLANNED_START : "sys_created_on";
}
