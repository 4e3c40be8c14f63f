import { and, or, where } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import type { Condition } from "../grammar/meanings.ts";
import { type Rule, rule } from "../grammar/rule.ts";
import type { Column } from "../grammar/scope.ts";
import { combined } from "../meaning/conditions.ts";
import { actorsOf } from "../meaning/verbs.ts";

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

export const COMPARISON_RULES = {
  laterThanField: comparing("GT_FIELD"),
  earlierThanField: comparing("LT_FIELD"),
  sameAsField: comparing("SAMEAS"),
  differsFromField: comparing("NSAMEAS"),
  /** A period after it is when the work ended. */
  endedLate: rule("condition", (_, scope) => {
    const condition = compared(
      scope.column("work_end"),
      "GT_FIELD",
      scope.column("end_date planned_end_date"),
    );
    return condition && { ...condition, verb: "implemented" };
  }),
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
