// Changes and outages, as the people who depend on a system ask about them.
import { OUTAGES } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import { inState } from "../meaning/choices.ts";
import { combined } from "../meaning/conditions.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { happened } from "../meaning/verbs.ts";
import { isA } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";

export const PLANNED_WORK_RULES = {
  /** "Any maintenance tonight" asks for the changes that are planned for then. */
  maintenance: clause((_, scope): Clause | undefined => {
    const isTopic = scope.words.some(isA("table", "noun"));
    if (!scope.extends("change_request") || isTopic) return undefined;
    const note = { kind: "note", assumption: "Maintenance was taken to mean changes." } as const;
    const hasPeriod = scope.words.some(isA("calendar", "shift", "weekday", "month", "unit"));
    return { kind: "several", of: hasPeriod ? [note, { kind: "verb", verb: "scheduled" }] : [note] };
  }),
  /** Changes "approved for December" are planned for it, whenever they were approved. */
  approvedFor: costing(COST.preferred, "condition", ({ verb, period }, scope) =>
    verb === "approved" && scope.extends("change_request")
      ? combined(and, [inState(scope, verb), happened(scope, "scheduled", { of: [period] })])
      : undefined,
  ),
  /** "When is Payroll next down". A period says how far ahead. */
  nextDown: costing(COST.keyword, "clause", ({ references, optional: { when } }, scope) => {
    if (!scope.extends(OUTAGES)) return undefined;
    const ahead = when
      ? [happened(scope, "starts", { of: when.of.map((period) => period.ahead ?? period) })]
      : [];
    const coming = combined(and, [
      conditionOn(scope, "cmdb_ci", refersTo(references.of)),
      STATUSES.upcoming(scope),
      ...ahead,
    ]);
    return conditionClause(coming, {
      kind: "sort",
      field: "begin",
      descending: false,
    });
  }),
  /** "How did last night's changes go". */
  howTheyWent: clause(({ when, oneOf: { table, noun } }, scope) => {
    const outcome: Clause = { kind: "columns", fields: ["close_code", "state"] };
    return (table ?? noun) === "change_request" && scope.extends("change_request")
      ? conditionClause(happened(scope, "ran", when), outcome, { kind: "subject" })
      : undefined;
  }),
};
