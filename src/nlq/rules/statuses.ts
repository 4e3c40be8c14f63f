// Words that are a whole condition: "overdue", "escalated", "still open".

import { OUTAGES } from "../../itsm/filters.ts";
import { and, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition } from "../grammar/meanings.ts";
import { costing, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { inState, STATE } from "../meaning/choices.ts";
import { combined, missing, negated, withAssumption } from "../meaning/conditions.ts";
import { hasValue, refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { isTitleCase } from "../text/letter-case.ts";
import { valuesOf } from "../vocabulary/concepts.ts";
import { endsInParticiple } from "../vocabulary/participles.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";

const STAGES = /^(state|stage|approval|hold_reason)$/;
const COUNTERS = { reopened: "reopen_count", reassigned: "reassignment_count" } as const;

function ofMyTeam(scope: Scope): Condition | undefined {
  const mine = conditionOn(scope, "assignment_group", refersTo([{ kind: "myGroups" }]));
  return mine && withAssumption(mine, '"Team" means my groups.');
}

export const STATUS_RULES = {
  status: rule("condition", ({ status, range }, scope) => {
    const condition = STATUSES[status](scope);
    // The "I have" of "I have reported" is likelier to belong to the verb.
    const next = scope.words.filter(({ start }) => start === range.end).map(({ outcome }) => outcome.key);
    const leadsVerb =
      status === "mine" &&
      !endsInParticiple(scope, { start: range.end, end: range.end + 1 }) &&
      next.some((key) =>
        /^(reported|opened|created|requested|resolved|closed|updated|approved|rejected)$/.test(key),
      );
    const cost = next.includes("open") ? COST.tieBreak : COST.weakCue;
    return condition && leadsVerb ? new WithCost(condition, cost) : condition;
  }),
  /** "Status is open", where no state has that label. */
  stateStatus: costing(COST.looseWording, "condition", ({ field, status }, scope) =>
    scope.column(STATE) && scope.column(field.columns)?.path === scope.column(STATE)?.path
      ? STATUSES[status](scope)
      : undefined,
  ),
  /** Cheap enough to beat the "left" of "how many are left". */
  leftCompany: costing(COST.idiom, "condition", (_, scope) =>
    scope.extends("sys_user") ? STATUSES.inactive(scope) : undefined,
  ),
  /** "Current" is filler, except of outages. */
  currentOutage: costing(COST.idiom, "condition", (_, scope) =>
    scope.extends(OUTAGES) ? STATUSES.open(scope) : undefined,
  ),
  /** "Stuck on hold" means only "on hold". */
  stuckIn: rule("condition", ({ condition }) =>
    condition.exclusive && STAGES.test(condition.field) ? condition : undefined,
  ),
  /** Work that "remains" is open, unless the question says in which state it remains. */
  stillOpen: costing(COST.idiom, "condition", ({ range }, scope) => {
    // The "I need" of "what I need to do" says whose work it is.
    if (endingAt(scope.words, range.start).some(isA("opener")) && scope.words.some(means("mine")))
      return undefined;
    const hasState = scope.words.some(
      ({ outcome: { category, key } }) =>
        /^(choice|verb)$/.test(category) && /^(resolved|closed|completed|canceled)$/.test(key),
    );
    return scope.extends("task") && !hasState ? STATUSES.open(scope) : undefined;
  }),
  /** A word for work that is going on, which may also be the label of one state. */
  ongoing: rule("condition", ({ range }, scope) => {
    const said = scope.question.textOf(range);
    const isLabel = range.start > 0 && isTitleCase(said);
    const condition = scope.extends("task") && !isLabel ? STATUSES.open(scope) : undefined;
    return condition && withAssumption(condition, `"${said}" means still open, in any state.`);
  }),
  /** "Left open" means only "open". */
  leftAs: rule("condition", ({ status }, scope) => STATUSES[status](scope)),
  urgent: costing(COST.secondChoice, "condition", (_, scope) => {
    const high = { byField: valuesOf(scope.schema, "high"), concepts: ["high"] };
    const condition = conditionOn(scope, "urgency", hasValue([{ kind: "choice", choices: high }]));
    return condition && withAssumption(condition, '"Urgent" means high urgency.');
  }),
  /** Incidents are major only where the instance manages major incidents. Problems have a flag. */
  major: rule("condition", (_, scope) => {
    const field = "major_incident_state";
    if (scope.column("major_problem")) return undefined;
    return scope.column(field) ? { field, filter: where(field, "=", "accepted") } : missing(field);
  }),
  /** An everyday word for a bad incident. Where the instance manages no major incidents, it is a critical one. */
  severe: rule("condition", (_, scope) =>
    scope.extends("incident") && !scope.column("major_incident_state")
      ? withAssumption(
          { field: "priority", filter: where("priority", "=", "1"), isVague: true },
          "A severe incident was taken to be one of critical priority.",
        )
      : undefined,
  ),
  /** Equipment "with no user" is assigned to nobody. Of a ticket, the same words could mean its caller. */
  withoutUser: rule("condition", (_, scope) =>
    scope.extends("cmdb_ci") || scope.extends("alm_asset") ? STATUSES.unassigned(scope) : undefined,
  ),
  unbreached: rule("condition", (_, scope) => negated(STATUSES.breached(scope))),
  unapproved: rule("condition", (_, scope) => negated(inState(scope, "approved"))),
  unclosed: rule("condition", (_, scope) => negated(inState(scope, "closed"))),
  repeatCount: rule("condition", ({ status, predicate, range }, scope) => {
    // In "ist eins wieder aufgemacht worden" the number stands for a record.
    const first = startingAt(scope.words, range.start);
    const isPronoun = first.some(isA("number")) && first.some(isA("filler"));
    return !isPronoun && (status === "reopened" || status === "reassigned")
      ? conditionOn(scope, COUNTERS[status], predicate)
      : undefined;
  }),
  hasConflict: rule("condition", (_, scope) =>
    scope.column("conflict_status")
      ? { field: "conflict_status", filter: where("conflict_status", "=", "Conflict") }
      : undefined,
  ),
  escalated: rule("condition", (_, scope) => {
    const field = "escalation";
    if (!scope.column(field)) return undefined;
    return withAssumption(
      { field, filter: where(field, ">", "0") },
      '"Escalated" means an escalation above Normal.',
    );
  }),
  /** "Assigned to Network but not to a person". */
  noIndividual: rule("condition", (_, scope) => STATUSES.unassigned(scope)),
  hasAssignee: rule("condition", (_, scope) => STATUSES.assigned(scope)),
  neverReassigned: rule("condition", (_, scope) =>
    conditionOn(scope, COUNTERS.reassigned, { kind: "empty" }),
  ),
  workload: costing(COST.secondChoice, "condition", (_, scope) => STATUSES.open(scope)),
  /** With a word before it, the team may be another one: "Network team backlog". */
  teamWork: rule("condition", ({ range }, scope) => {
    const mine = range.start === 0 ? ofMyTeam(scope) : undefined;
    return mine && combined(and, [STATUSES.open(scope), mine]);
  }),
  /** "Team tickets on hold". */
  teamRecords: rule("condition", ({ range, oneOf: { table, noun } }, scope) =>
    range.start === 0 && scope.column("assignment_group") && scope.extends(table ?? noun)
      ? ofMyTeam(scope)
      : undefined,
  ),
  /** A request seldom has the state Pending. People mean those that they are still waiting for. */
  pendingRequests: costing(COST.preferred, "condition", (_, scope) => {
    const isOfRequests =
      scope.extends("sc_request") || (scope.extends("sc_req_item") && scope.hasCue("order"));
    const condition = isOfRequests ? STATUSES.open(scope) : undefined;
    return condition && withAssumption(condition, '"Pending" requests are all those that are still open.');
  }),
};
