import { or, type Condition as Term, termsOf } from "../../query/tree.ts";
import type { Match } from "../grammar/chart.ts";
import type { Condition } from "../grammar/meanings.ts";
import { combined } from "../meaning/conditions.ts";
import { during } from "../meaning/dates.ts";
import { TWO_FIGURES } from "../rules/refusals.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { groupComparedNames } from "./compared-names.ts";

// Comparing values of one field, as in "P1 vs P2", is grouping by that field.

export function groupCompared(builder: ReadingBuilder): void {
  if (builder.has("trend")) refuseTwoEvents(builder);
  groupCounted(builder);
  groupListed(builder);
  const comparisons = builder.all("or").filter(({ isVersus }) => isVersus);
  const [between, second] = comparisons.length > 0 ? comparisons : linksOfComparison(builder);
  if (between && !second && comparePeriods(builder, between)) return;
  const asked = builder.all("trend").filter(({ isComparison, when }) => isComparison && !when);
  const hasPeriods =
    builder.all("when").flatMap(({ when }) => when.of).length > 1 ||
    builder.all("trend").some(({ when }) => when);
  const cues = [...comparisons, ...(hasPeriods ? [] : asked)];
  if (cues.length > 0 && groupComparedNames(builder, cues)) return;

  for (const versus of comparisons) {
    const [left, right] = [-1, 1].map((step) => fieldBeside(builder, versus, step));
    if (left && left === right)
      builder.clauses.push({ kind: "group", fields: [left], ranges: versus.ranges });
    else builder.replace(versus, { kind: "problem", problem: TWO_FIGURES, ranges: versus.ranges });
  }

  if (!asked[0] || hasPeriods) return;
  // "Compare incidents by group" has its grouping already.
  const [field, other] = new Set(fieldsWithSeveralValues(builder));
  if (!builder.has("group")) {
    if (!field || other) return;
    builder.clauses.push({ kind: "group", fields: [field], ranges: asked[0].ranges });
  }
  for (const clause of asked) builder.replace(clause);
}

/** "How many are P1, and how many are P2" is one count, by the field whose values are asked about. */
function groupCounted(builder: ReadingBuilder): void {
  const [first, ...others] = builder.all("count");
  const [field, another] = new Set(fieldsWithSeveralValues(builder));
  if (!first || !others[0] || !field || another || builder.has("group", "trend", "share")) return;
  const isValue = (clause: PlacedClause): boolean =>
    clause.kind === "condition" && clause.condition.field === field;
  const later = builder.clauses.slice(builder.clauses.indexOf(others[0]));
  const earlier = builder.clauses.filter((clause) => !later.includes(clause));
  const onlyNamesValues = later.every(
    (one) => isValue(one) || /^(count|and|comma|link|subject)$/.test(one.kind),
  );
  const hasOneValueEach =
    earlier.filter(isValue).length === 1 && later.filter(isValue).length === others.length;
  if (!onlyNamesValues || !hasOneValueEach) return;
  builder.replace(others[0], { kind: "group", fields: [field], ranges: others[0].ranges });
  for (const repeated of others.slice(1)) builder.replace(repeated);
}

/** "Counts for Ada and Lucía" are one for each. */
function groupListed(builder: ReadingBuilder): void {
  const [count] = builder.all("count");
  if (!count || !builder.scope.hasCue("counts") || builder.has("group", "or", "share")) return;
  const [field, another] = new Set(fieldsWithSeveralValues(builder));
  const isListed = builder.scope.words.some(({ outcome }) => outcome.category === "and");
  if (field && !another && isListed)
    builder.clauses.push({ kind: "group", fields: [field], ranges: count.ranges });
}

/** The "with" of "compare those opened in October with September". */
function linksOfComparison(builder: ReadingBuilder): PlacedClause[] {
  const isAsked = builder.all("trend").some(({ isComparison, when }) => isComparison && !when);
  const joinsPeriods = (join: PlacedClause): boolean =>
    builder.beside(join, -1)?.kind === "condition" && builder.beside(join, 1)?.kind === "when";
  return isAsked && builder.all("when").length === 1
    ? [...builder.all("link"), ...builder.all("and")].filter(joinsPeriods)
    : [];
}

/** "Opened and closed per week" asks for two series, and not for the records that were both. */
function refuseTwoEvents(builder: ReadingBuilder): void {
  const { words } = builder.scope;
  const events = (keys: RegExp): Match<Word>[] =>
    words.filter(({ outcome }) => outcome.category === "verb" && keys.test(outcome.key));
  const areJoined = (first: TokenRange, second: TokenRange): boolean =>
    words.some(
      ({ start, end, outcome }) => outcome.category === "and" && start === first.end && end === second.start,
    );
  for (const beginning of events(/^(created|opened|reported)$/)) {
    const ending = events(/^(resolved|closed)$/).find(
      (one) => areJoined(beginning, one) || areJoined(one, beginning),
    );
    if (!ending) continue;
    const range = {
      start: Math.min(beginning.start, ending.start),
      end: Math.max(beginning.end, ending.end),
    };
    builder.addProblem([range], TWO_FIGURES);
  }
}

/** "Closed last month compared to the month before": the second period goes by the first one's date. */
function comparePeriods(builder: ReadingBuilder, versus: PlacedClause): boolean {
  const [first, second] = [-1, 1].map((step) => builder.beside(versus, step));
  if (second?.kind !== "when") return false;
  const column = first?.kind === "condition" ? builder.scope.column(first.condition.field) : undefined;
  const both =
    first?.kind === "condition" && column && combined(or, [first.condition, during(column, second.when)]);
  if (!both && builder.all("when").length < 2) return false;
  if (both) {
    builder.replace(first, {
      kind: "condition",
      condition: both,
      ranges: [...first.ranges, ...second.ranges],
    });
    builder.replace(second);
  }
  builder.replace(versus, { kind: "trend", isComparison: true, ranges: versus.ranges });
  return true;
}

/** The field whose values tell this side from the other. "Open" is a set of states. */
function fieldBeside(builder: ReadingBuilder, clause: PlacedClause, step: number): string | undefined {
  const next = builder.beside(clause, step);
  if (next?.kind === "link" || next?.kind === "subject") return fieldBeside(builder, next, step);
  if (next?.kind !== "condition") return undefined;
  const { field, exclusive } = next.condition;
  if (field === "active" && !exclusive && builder.scope.column("state")) return "state";
  return isOnOneField(next.condition) ? field : undefined;
}

function isOnOneField({ field, filter }: Condition): boolean {
  const namesValue = (term: Term): boolean =>
    term.operator === "LIKE"
      ? term.field === `${field}.name`
      : (term.field === field && /^(=|IN)$/.test(term.operator)) || isPairOfLevels(term);
  return termsOf(filter).every((term) => term.kind === "condition" && namesValue(term));
}

/** "Between P1 and P2" is read as a range. */
function isPairOfLevels({ field, operator }: Term): boolean {
  return field === "priority" && operator === "BETWEEN";
}

function fieldsWithSeveralValues(builder: ReadingBuilder): string[] {
  const conditions = builder
    .all("condition")
    .map(({ condition }) => condition)
    // The two classes of "laptops" are one kind of thing.
    .filter(
      (condition) => isOnOneField(condition) && (condition.exclusive || condition.field !== "sys_class_name"),
    );
  const fields = conditions.flatMap(({ field, filter }) =>
    termsOf(filter).flatMap((term) => (term.kind === "condition" ? term.values.map(() => field) : [])),
  );
  return fields.filter((field, at) => fields.indexOf(field) !== at);
}
