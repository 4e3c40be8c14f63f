// Changes: their windows, their risk, and what they are made to.

import { and, oneOf, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { inState } from "../meaning/choices.ts";
import { combined, forAny, withAssumption } from "../meaning/conditions.ts";
import { NOW } from "../meaning/periods.ts";
import { refersTo } from "../meaning/predicates.ts";
import { closedAs } from "../meaning/rates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { dateOf, happened, lookingBack } from "../meaning/verbs.ts";
import { valuesOf } from "../vocabulary/concepts.ts";
import { isA } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";

const CHANGES = "change_request";

function bothDates(scope: Scope, ...columns: string[]): { of: string[] } | undefined {
  const of = columns.flatMap((names) => scope.column(names)?.path ?? []);
  return of.length === columns.length ? { of } : undefined;
}

/** A period on the date at which the work really started or ended. */
function actually(field: string): Rule {
  return costing(COST.preferred, "condition", ({ when }, scope) =>
    scope.column(field) ? conditionOn(scope, field, { kind: "when", when: lookingBack(when) }) : undefined,
  );
}

export const CHANGE_RULES = {
  /** "Going to hit Payroll". A period says how far ahead. */
  willAffect: costing(COST.preferred, "condition", ({ references }, scope) => {
    if (!scope.extends(CHANGES)) return undefined;
    const parts = [conditionOn(scope, "cmdb_ci", refersTo(references.of)), STATUSES.upcoming(scope)];
    const condition = combined(and, parts);
    return condition && { ...condition, verb: "scheduled" };
  }),
  risky: costing(COST.weakCue, "condition", (_, scope) => {
    const values = ["very high", "high"].flatMap(
      (concept) => valuesOf(scope.schema, concept).get("risk") ?? [],
    );
    return values.length > 0
      ? withAssumption({ field: "risk", filter: oneOf("risk", values) }, '"Risky" means high risk or above.')
      : undefined;
  }),
  /** "Past changes" are those whose window has ended. */
  pastChanges: costing(COST.keyword, "clause", ({ table }, scope) =>
    table === CHANGES && scope.extends(CHANGES)
      ? conditionClause(happened(scope, "ends", { of: [{ to: NOW, strict: true }] }), { kind: "subject" })
      : undefined,
  ),
  /** The scale of risk runs backwards. */
  riskiest: costing(COST.clause, "clause", (_, scope) =>
    scope.extends(CHANGES) ? { kind: "sort", field: "risk", descending: false } : undefined,
  ),
  lacksPlan: rule("condition", (_, scope) =>
    scope.extends(CHANGES)
      ? forAny(["start_date", "end_date"], (date) => conditionOn(scope, date, { kind: "empty" }))
      : undefined,
  ),
  /** "Who is implementing the most changes this month" goes by their plan. */
  whoImplements: costing(COST.keyword, "clause", (_, scope) =>
    scope.extends(CHANGES) && scope.words.some(isA("extreme"))
      ? { kind: "focus", field: "assigned_to", asked: "which", verb: "scheduled" }
      : undefined,
  ),
  /** "The next maintenance window for Payroll". */
  nextWindow: costing(COST.count, "clause", (_, scope) =>
    scope.extends(CHANGES)
      ? conditionClause(
          STATUSES.upcoming(scope),
          { kind: "sort", field: "start_date", descending: false },
          { kind: "limit", limit: 1 },
          { kind: "columns", fields: ["start_date", "end_date"] },
        )
      : undefined,
  ),
  /** "Should have started": the planned start has passed. */
  wasToStart: rule("condition", (_, scope) => happened(scope, "starts", { of: [{ to: NOW, strict: true }] })),
  wasToEnd: rule("condition", (_, scope) => happened(scope, "ends", { of: [{ to: NOW, strict: true }] })),
  plannedDates: rule("fields", (_, scope) =>
    bothDates(scope, "start_date planned_start_date begin", "end_date planned_end_date end"),
  ),
  actualDates: rule("fields", (_, scope) => bothDates(scope, "work_start", "work_end")),
  /** "Actually started yesterday". */
  actuallyStarted: actually("work_start"),
  actuallyEnded: actually("work_end"),
  /** Work that has been closed without starting is not waiting to start. */
  notStarted: rule("condition", (_, scope) =>
    scope.extends(CHANGES)
      ? combined(and, [conditionOn(scope, "work_start", { kind: "empty" }), STATUSES.open(scope)])
      : undefined,
  ),
  /** "Happening right now". */
  inWindow: costing(COST.preferred, "condition", (_, scope) => {
    const filter = and(where("start_date", "<=", NOW), where("end_date", ">=", NOW));
    const assumption = "These are the changes whose planned window includes the present.";
    return scope.extends(CHANGES) ? withAssumption({ field: "start_date", filter }, assumption) : undefined;
  }),
  /** "Opened and resolved times". */
  eventDates: rule("fields", ({ verb, verb2 }, scope) =>
    bothDates(scope, dateOf(scope, verb) ?? "", dateOf(scope, verb2) ?? ""),
  ),
  /** Any part of the planned window lies in the period. */
  overlaps: rule("condition", ({ period }, scope) => {
    const { from, to, assumptions, problem } = period.ahead ?? period;
    if (!from || !to || !scope.extends(CHANGES)) return undefined;
    const filter = and(where("start_date", "<=", to), where("end_date", ">=", from));
    return { field: "start_date", filter, assumptions, problem };
  }),
  /** A change that has not ended has neither succeeded nor failed to. */
  notSuccessful: costing(COST.idiom, "condition", (_, scope) => {
    const successful = scope.extends(CHANGES) ? closedAs(scope, "successful") : undefined;
    const filter = and(successful?.among, where("close_code", "!=", "successful"));
    return successful && { ...successful, filter };
  }),
  mostChanged: costing(COST.clause, "clause", (_, scope) =>
    scope.extends(CHANGES) ? { kind: "group", fields: ["cmdb_ci"] } : undefined,
  ),
  /** 実施済みの変更. A period says when they were carried out. */
  carriedOut: costing(COST.weakCue, "condition", (_, scope) => {
    const done =
      scope.extends("change_request") && forAny(["review", "closed"], (state) => inState(scope, state));
    if (!done) return undefined;
    const condition = withAssumption(done, "A change has been carried out once it is in review or closed.");
    return { ...condition, verb: "implemented", replacedByPeriod: true };
  }),
  /** 本日の変更作業: work is dated by when it is done, and not by when it was asked for. */
  workPlannedFor: costing(COST.preferred, "condition", ({ when }, scope) =>
    scope.extends("change_request") ? happened(scope, "scheduled", when) : undefined,
  ),
};
