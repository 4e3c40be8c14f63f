import { and, or, where } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import type { Column } from "../grammar/scope.ts";
import { combined, withAssumption } from "../meaning/conditions.ts";
import { NOW } from "../meaning/periods.ts";
import { actorsOf } from "../meaning/verbs.ts";
import { endingAt, isA, matches } from "../vocabulary/words.ts";

// Conditions that compare two fields of one record.

type Comparison = "GT_FIELD" | "LT_FIELD" | "SAMEAS" | "NSAMEAS";

/** Dates are compared by order, and references by identity. Both must be set, or there is nothing to compare. */
function compared(
  one: Column | undefined,
  operator: Comparison,
  other: Column | undefined,
): Condition | undefined {
  if (!one || !other || one.path === other.path || `${one.path}${other.path}`.includes(".")) return undefined;
  const fits = operator.endsWith("_FIELD")
    ? isDateField(one.field) && isDateField(other.field)
    : one.field.kind === "reference" && one.field.reference === other.field.reference;
  const filter = and(where(one.path, "ISNOTEMPTY"), where(one.path, operator, other.path));
  return fits ? { field: one.path, filter } : undefined;
}

function comparing(operator: Comparison): Rule {
  return rule("condition", ({ oneOf: { field, verb }, field2 }, scope) =>
    compared(
      verb ? scope.column(actorsOf(verb)[0] ?? "") : scope.named(field),
      operator,
      scope.named(field2),
    ),
  );
}

/** Work that ended after or before it was meant to: a change by its window, and any other task by its due date. */
function ended(operator: "GT_FIELD" | "LT_FIELD"): Rule {
  return costing(COST.preferred, "condition", (_, scope) => {
    const planned = scope.column("end_date planned_end_date");
    // A change that is still "in Implement" has no actual end yet.
    const isRunning = scope.words.some(
      (word) => matches(/^choice implement$/)(word) && endingAt(scope.words, word.start).some(isA("link")),
    );
    if (planned && isRunning && operator === "GT_FIELD")
      return { field: planned.path, filter: where(planned.path, "<", NOW) };
    if (planned) {
      const condition = compared(scope.column("work_end"), operator, planned);
      return condition && { ...condition, verb: "implemented" };
    }
    // An incident is timed by its SLA.
    if (scope.extends("incident")) return undefined;
    const condition = compared(scope.column("closed_at"), operator, scope.column("due_date"));
    const assumption = "The date of closing is compared with the due date.";
    return (
      condition &&
      withAssumption({ ...condition, among: where("closed_at", "ISNOTEMPTY"), verb: "closed" }, assumption)
    );
  });
}

export const COMPARISON_RULES = {
  laterThanField: comparing("GT_FIELD"),
  earlierThanField: comparing("LT_FIELD"),
  sameAsField: comparing("SAMEAS"),
  differsFromField: comparing("NSAMEAS"),
  /** A period after it is when the work ended. */
  endedLate: ended("GT_FIELD"),
  endedOnTime: ended("LT_FIELD"),
  /** Work that began before its planned window, or ended after it. */
  outsideWindow: rule("condition", (_, scope) => {
    const condition = combined(or, [
      compared(scope.column("work_start"), "LT_FIELD", scope.column("start_date planned_start_date")),
      compared(scope.column("work_end"), "GT_FIELD", scope.column("end_date planned_end_date")),
    ]);
    return condition && { ...condition, verb: "implemented" };
  }),
  startedLate: rule("condition", (_, scope) =>
    compared(scope.column("work_start"), "GT_FIELD", scope.column("start_date planned_start_date")),
  ),
};
