import { or, termsOf } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import { combined } from "../meaning/conditions.ts";
import { during } from "../meaning/dates.ts";
import { TWO_FIGURES } from "../rules/refusals.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { groupComparedNames } from "./compared-names.ts";

// Comparing values of one field, as in "P1 vs P2", is grouping by that field.

export function groupCompared(builder: ReadingBuilder): void {
  const comparisons = builder.all("or").filter(({ isVersus }) => isVersus);
  if (comparisons.length === 1 && comparisons[0] && comparePeriods(builder, comparisons[0])) return;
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
  return termsOf(filter).every(
    (term) => term.kind === "condition" && term.field === field && /^(=|IN)$/.test(term.operator),
  );
}

function fieldsWithSeveralValues(builder: ReadingBuilder): string[] {
  const conditions = builder
    .all("condition")
    .map(({ condition }) => condition)
    .filter(isOnOneField);
  const fields = conditions.flatMap(({ filter }) =>
    termsOf(filter).flatMap((term) => (term.kind === "condition" ? term.values.map(() => term.field) : [])),
  );
  return fields.filter((field, at) => fields.indexOf(field) !== at);
}
