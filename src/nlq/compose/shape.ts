import type { Sort } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import type { Measure, Shape } from "../reading.ts";
import { definitePeriods } from "../suggest/periods.ts";
import { isA, matches, startingAt } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { columnsOf } from "./columns.ts";
import { disambiguate } from "./disambiguate.ts";
import { limitOf, orderOf } from "./order.ts";
import { isSecondQuestion } from "./second-asks.ts";

export const ONE_FIGURE = "One question gives one figure.";
const COUNTS_ROWS = "Rows are counted, not the different values of a field.";
const MAX_GROUPS = 3;
const GROUPABLE = ["reference", "boolean", "number", "date"];
/** Text that differs from row to row, so that each group would be one row. */
const UNIQUE_TEXT =
  /description|notes|plan$|^text$|number$|name$|email|phone|address|tag$|justification|workaround/;

/** Counting, grouping, measuring, order and limit. */
export function shapeOf(builder: ReadingBuilder): Shape & { order: Sort[] } {
  const limit = limitOf(builder);
  disambiguate(builder);
  groupDetails(builder);
  const columns = columnsOf(builder);

  const groups = builder.all("group");
  const groupBy = [...new Set(groups.flatMap(({ fields }) => fields))];
  const aggregate = aggregateOf(builder, groupBy);
  if (!aggregate) {
    for (const most of builder.all("most")) builder.refuse(most, "incomplete", "The most of what?");
    for (const top of builder.has("sort")
      ? []
      : builder.all("limit").filter(({ limit }) => limit === undefined)) {
      builder.refuse(top, "incomplete", "Ranked by what?");
    }
    return { limit, groupBy, columns, order: orderOf(builder) };
  }

  checkCounted(builder, columns);
  for (const group of groups) checkGroup(builder, group, groupBy.length);
  for (const top of builder.all("limit").filter((clause) => limitsEachGroup(builder, clause))) {
    builder.refuse(top, "unsupported", "A limit applies to the groups, not to the rows in each.");
  }
  const ranks = [...builder.all("most"), ...builder.all("direction")];
  const strays =
    groupBy.length > 0 ? builder.all("sort") : [...builder.all("sort"), ...builder.all("limit"), ...ranks];
  for (const stray of strays) {
    const message = "A count or measure covers every matching row, in no order.";
    builder.refuse(stray, "unsupported", message, periodsFor(builder, stray));
  }
  const smallestFirst = ranks.some(({ descending }) => !descending) || undefined;
  return { limit, aggregate, groupBy, smallestFirst, columns, order: [] };
}

/** "Top callers, with their department": a detail of what is counted is a further grouping, which splits no group. */
function groupDetails(builder: ReadingBuilder): void {
  const grouped = builder.all("group").flatMap(({ fields }) => fields);
  const isDetail = (path: string): boolean => grouped.some((field) => path.startsWith(`${field}.`));
  for (const shown of builder.all("columns").filter(({ fields }) => fields.every(isDetail)))
    builder.replace(shown, { ...shown, kind: "group" });
}

/** Beside a count, "lately" is no order but a vague period. */
function periodsFor({ scope: { question } }: ReadingBuilder, { ranges: [range] }: PlacedClause): string[] {
  return range ? definitePeriods(question, question.spanOf(range)) : [];
}

/** "The top 3 incidents per group", "the top 3 categories in each office". */
function limitsEachGroup(builder: ReadingBuilder, limit: PlacedClause): boolean {
  const later = builder.clauses.slice(builder.clauses.indexOf(limit) + 1);
  const [counted, next] = later.filter(({ kind }) => kind !== "condition" && kind !== "link");
  if (next?.kind !== "group") return false;
  if (counted?.kind === "subject") return !next.maySort;
  // A detail of what is ranked splits no group.
  return counted?.kind === "group" && !next.fields.every((path) => path.startsWith(`${counted.fields[0]}.`));
}

/** "How many people in Sales raised a ticket" counts people, and not their tickets. */
function namesWhoIsCounted(builder: ReadingBuilder, clause: PlacedClause): boolean {
  const { scope } = builder;
  const start = clause.ranges[0]?.start;
  const isCounted = builder.all("count").some(({ ranges }) => ranges[0]?.end === start);
  const people = startingAt(scope.words, start).filter(matches(/^table sys_user$/));
  return (
    isCounted &&
    scope.extends("task") &&
    people.some(({ end }) => startingAt(scope.words, end).some(isA("link")))
  );
}

/** A count is of rows. It shows no columns, and counts no different values. */
function checkCounted(builder: ReadingBuilder, columns: readonly string[]): void {
  for (const focus of columns.length > 0 ? builder.all("focus") : []) {
    builder.refuse(focus, "unsupported", COUNTS_ROWS);
  }
  for (const people of builder.all("condition").filter((clause) => namesWhoIsCounted(builder, clause))) {
    builder.refuse(people, "incomplete", COUNTS_ROWS);
  }
  for (const shown of builder.all("columns")) {
    builder.refuse(
      shown,
      "unsupported",
      "A count or measure has no columns. Group by them, or list the rows.",
    );
  }
  for (const group of builder.has("count")
    ? builder.all("group").filter(({ isDistinct }) => isDistinct)
    : []) {
    builder.refuse(group, "incomplete", COUNTS_ROWS);
  }
}

function aggregateOf(builder: ReadingBuilder, groupBy: string[]): Measure | undefined {
  const [first, ...later] = builder.all("measure");
  const others = later.filter(
    ({ measure }) => measure.fn !== first?.measure.fn || measure.field !== first.measure.field,
  );
  const counts = builder.all("count");
  const seconds = counts.filter((count) => isSecondQuestion(builder, count, groupBy.length > 0));
  for (const other of first ? [...others, ...counts] : seconds) {
    builder.refuse(other, "unsupported", ONE_FIGURE);
  }
  return first?.measure ?? (groupBy.length > 0 || builder.has("count") ? { fn: "count" } : undefined);
}

function checkGroup(builder: ReadingBuilder, group: PlacedClause<"group">, total: number): void {
  if (total > MAX_GROUPS) builder.refuse(group, "unsupported", `Group by at most ${MAX_GROUPS} fields.`);
  const isFixed = ({ condition: { field, filter } }: PlacedClause<"condition">): boolean =>
    group.fields.join() === field && filter.kind === "condition" && filter.operator === "=";
  if (total === 1 && builder.has("most") && builder.all("condition").some(isFixed))
    builder.refuse(
      group,
      "ambiguous",
      "The question names one of these, so there is nothing to rank. Say what to count by.",
    );
  for (const { field } of group.fields.flatMap((name) => builder.scope.column(name) ?? [])) {
    if (field.choices || field.type === "sys_class_name" || GROUPABLE.includes(field.kind)) continue;
    if (field.kind === "text" && !UNIQUE_TEXT.test(field.name)) continue;
    const options = isDateField(field) ? ["aggregate_records"] : [`sorted by ${field.name}`];
    builder.refuse(group, "unsupported", `Rows cannot be grouped by ${field.label}.`, options);
  }
}
