import { COST } from "../grammar/costs.ts";
import { costing, rule, WithCost } from "../grammar/rule.ts";
import { forAny, unanswerable } from "../meaning/conditions.ts";
import { isNumberOf } from "../meaning/links.ts";
import { childrenOf, numbered } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { relatedRecordHas } from "../meaning/references.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { hasName } from "./people.ts";

/** Conditions on a record that a reference leads to, or that is named by its number. */
export const LINKED_RECORD_RULES = {
  /** "VIP callers", "the assignee is inactive". */
  relatedFlag: costing(COST.secondChoice, "condition", ({ field, constraint, range }, scope) => {
    const column = scope.named(field);
    // In "group active incidents" it is the incidents that are active.
    const endsInStatus = scope.words.some(
      ({ end, outcome }) => end === range.end && outcome.category === "status",
    );
    if (range.start === 0 && range.end === 2 && endsInStatus && isSubjectAt(scope, 2)) return undefined;
    return column && constraint.predicate.kind === "flag"
      ? relatedRecordHas(scope, column, constraint)
      : undefined;
  }),
  relatedLack: costing(COST.secondChoice, "condition", ({ field, field2 }, scope) => {
    const column = scope.named(field);
    return column && relatedRecordHas(scope, column, { field: field2, predicate: { kind: "empty" } });
  }),
  // Costs more than two clauses, so that "by caller in Osaka" groups by caller.
  relatedConstraint: costing(
    COST.relatedRecord,
    "condition",
    ({ field, oneOf: { constraint, references } }, scope) => {
      const column = scope.named(field);
      const condition =
        column && relatedRecordHas(scope, column, constraint ?? { predicate: refersTo(references.of) });
      return condition && new WithCost(condition, references && hasName(references.of) ? COST.looseName : 0);
    },
  ),

  records: rule("condition", ({ references }, scope) =>
    forAny(references.of, (one) => (one.kind === "record" ? numbered(scope, one.number) : undefined)),
  ),
  /** "Related to INC0001" are other records than that one, and on its own table no one field says which. */
  relatedToRecords: rule("condition", ({ references }, scope) => {
    const condition = forAny(references.of, (one) =>
      one.kind === "record" ? numbered(scope, one.number) : undefined,
    );
    if (condition?.field !== "number") return condition;
    const message = "This does not say how they are related.";
    const problem = {
      kind: "ambiguous",
      message,
      options: ["children of …", "find_similar_incidents"],
    } as const;
    return { ...unanswerable("number", problem), cost: COST.certain };
  }),
  children: rule("condition", ({ record, optional: { table, table2 } }, scope) =>
    (!table || scope.extends(table)) && isNumberOf(scope, record, table2)
      ? childrenOf(scope, record)
      : undefined,
  ),
};
