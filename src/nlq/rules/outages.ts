import { OUTAGES } from "../../itsm/filters.ts";
import { and, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Reference } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined } from "../meaning/conditions.ts";
import { NOW } from "../meaning/periods.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { happened, lookingBack } from "../meaning/verbs.ts";
import { clause, conditionClause } from "./clauses.ts";

// Outages, and how long they lasted.

const DOWNTIME = { kind: "measure", measure: { fn: "sum", field: "duration" } } as const;

function unplanned(scope: Scope): Condition | undefined {
  return scope.extends(OUTAGES) ? { field: "type", filter: where("type", "!=", "planned") } : undefined;
}

function byLength(descending: boolean): Rule {
  return costing(COST.count, "clause", (_, scope) =>
    scope.extends(OUTAGES) ? { kind: "sort", field: "duration", descending } : undefined,
  );
}

function outagesOf(scope: Scope, references: readonly Reference[]): Condition | undefined {
  return scope.extends(OUTAGES) ? conditionOn(scope, "cmdb_ci", refersTo(references)) : undefined;
}

export const OUTAGE_RULES = {
  longest: byLength(true),
  shortest: byLength(false),
  totalDowntime: costing(COST.count, "clause", ({ optional: { fn = "sum" } }, scope) =>
    scope.extends(OUTAGES) ? { kind: "measure", measure: { fn, field: "duration" } } : undefined,
  ),
  outageLength: clause((_, scope) =>
    scope.extends(OUTAGES) ? { kind: "columns", fields: ["duration"] } : undefined,
  ),
  outageHappened: costing(COST.preferred, "condition", ({ when }, scope) =>
    scope.extends(OUTAGES) ? happened(scope, "starts", when) : undefined,
  ),
  /** A word for any stop, which names the records only once they are known to be outages. */
  stoppage: costing(COST.count, "clause", (_, scope) =>
    scope.extends(OUTAGES) ? { kind: "subject" } : undefined,
  ),
  outagesOf: rule("condition", ({ references }, scope) => outagesOf(scope, references.of)),
  /** In some languages its words also deny a verb, which would take the period after it. */
  unplanned: costing(COST.idiom, "condition", (_, scope) => unplanned(scope)),
  unplannedDowntime: costing(COST.count, "clause", (_, scope) => conditionClause(unplanned(scope), DOWNTIME)),
  whatIsDown: rule("condition", (_, scope) => (scope.extends(OUTAGES) ? STATUSES.open(scope) : undefined)),
  hasBegun: rule("condition", (_, scope) =>
    scope.extends(OUTAGES) ? happened(scope, "starts", { of: [{ to: NOW }] }) : undefined,
  ),
  wentDown: costing(COST.preferred, "condition", ({ references, when }, scope) =>
    combined(and, [outagesOf(scope, references.of), happened(scope, "starts", lookingBack(when))]),
  ),
  lastDown: costing(COST.keyword, "clause", ({ references }, scope) =>
    conditionClause(outagesOf(scope, references.of), { kind: "limit", limit: 1, newest: true }),
  ),
  downFor: costing(COST.keyword, "clause", ({ references }, scope) =>
    conditionClause(outagesOf(scope, references.of), DOWNTIME),
  ),
};
