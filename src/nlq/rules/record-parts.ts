// Questions about the tasks, approvals and incidents of one numbered record.
import { APPROVALS } from "../../itsm/filters.ts";
import { where } from "../../query/tree.ts";
import { stockTableOfNumber } from "../../schema/stock/index.ts";
import { COST } from "../grammar/costs.ts";
import { costing, rule } from "../grammar/rule.ts";
import { childrenOf } from "../meaning/ownership.ts";
import { conditionClause } from "./clauses.ts";

export const RECORD_PART_RULES = {
  /** "Are all the tasks of CHG0001 done" lists every one with its state, where a filter would hide the rest. */
  allPartsDone: costing(COST.idiom, "clause", ({ table, record }, scope) =>
    scope.extends(table) && scope.column("state")
      ? conditionClause(childrenOf(scope, record, false), { kind: "columns", fields: ["state"] })
      : undefined,
  ),
  /** The incidents "behind" a problem are those that are linked to it. */
  ofProblem: rule("condition", ({ record }, scope) =>
    stockTableOfNumber(record) === "problem" && scope.extends("incident")
      ? childrenOf(scope, record)
      : undefined,
  ),
  /** Whoever rejects a record gives the reason in the approval's comments. */
  whyRejected: costing(COST.idiom, "clause", ({ record }, scope) =>
    scope.extends(APPROVALS)
      ? conditionClause(
          childrenOf(scope, record),
          { kind: "condition", condition: { field: "state", filter: where("state", "=", "rejected") } },
          { kind: "columns", fields: ["approver", "comments"] },
        )
      : undefined,
  ),
};
