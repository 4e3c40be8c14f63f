import { APPROVAL_PENDING, APPROVALS } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import { bareChoice, inState, isEnding } from "../meaning/choices.ts";
import { combined, negated, unanswerable, withAssumption } from "../meaning/conditions.ts";
import { past } from "../meaning/periods.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open, STATUSES, withApproval } from "../meaning/statuses.ts";
import { dateOf, GROUP, happened } from "../meaning/verbs.ts";
import { conditionClause, problemClause } from "./clauses.ts";
import { doneBy } from "./people.ts";

// A state and who set it. Read as two clauses, "cancelled by Ada" would make her the caller.

export const UNRECORDED = {
  kind: "history",
  message: "No field says who did this.",
  options: ["… assigned to …", "… opened by …", "… updated by …"],
} as const;

/** In "me cerraron" somebody else did it, to the asker's records. */
function doneToMine(verb: "resolved" | "closed" | "reopened" | "approved" | "rejected"): Rule {
  return costing(COST.preferredClause, "clause", ({ optional: { when } }, scope) => {
    const state = verb === "reopened" ? STATUSES.reopened(scope) : inState(scope, verb);
    const mine = STATUSES.mine(scope);
    if (!state || !mine || mine.missing) return undefined;
    return conditionClause(
      { ...state, verb, replacedByPeriod: true },
      { kind: "condition", condition: mine },
      ...(when ? [{ kind: "when", when } as const] : []),
    );
  });
}

function toApproveRule(...alongside: Clause[]): Rule {
  return costing(COST.keyword, "clause", ({ table }, scope) =>
    scope.extends(table)
      ? conditionClause(STATUSES.myApproval(scope), { kind: "subject" }, ...alongside)
      : undefined,
  );
}

export const ACTION_RULES = {
  mineResolved: doneToMine("resolved"),
  mineClosed: doneToMine("closed"),
  mineReopened: doneToMine("reopened"),
  mineApproved: doneToMine("approved"),
  mineRejected: doneToMine("rejected"),
  /** Where "pending" is the everyday word for work that is not done, and only beside "state" the state. */
  outstanding: costing(COST.preferred, "condition", (_, scope) =>
    scope.extends("task")
      ? withAssumption(open(scope), '"Pending" means still open, in any state.')
      : undefined,
  ),
  endedBy: costing(COST.secondChoice, "condition", ({ values, references }, scope) => {
    if (!isEnding(values.of) || !scope.column("closed_by")) return undefined;
    const state = bareChoice(scope, values.of);
    const condition = combined(and, [state, doneBy(scope, "closed", references.of)]);
    return condition && { ...condition, verb: "closed" };
  }),
  /** "Waiting for approval by Ada" are her pending approvals. */
  pendingWith: costing(COST.preferred, "condition", ({ references }, scope) => {
    const schema = scope.extends("task") ? scope.related(APPROVALS) : undefined;
    const approver = conditionOn(schema ? scope.about(schema) : scope, "approver", refersTo(references.of));
    if (!approver || approver.missing || approver.problem || approver.lookups?.length) return approver;
    const filter = and(approver.filter, APPROVAL_PENDING);
    return { ...approver, exclusive: false, ...(schema ? withApproval(filter) : { filter }) };
  }),
  /** "Anything to approve". Read word by word, it would be every approval. */
  toApprove: costing(COST.idiom, "condition", (_, scope) => STATUSES.myApproval(scope)),
  /** In "I have requests to approve" they are not the asker's own requests. */
  haveToApprove: toApproveRule(),
  howManyToApprove: toApproveRule({ kind: "count" }),
  /** Read word by word, "está de baja" would be a low priority. */
  absence: costing(COST.none, "clause", () => problemClause("unsupported", "No field says who is away.")),
  stateSetBy: rule("condition", ({ references, oneOf: { values, status } }, scope) => {
    const state = values ? bareChoice(scope, values.of) : status === "reopened" && STATUSES.reopened(scope);
    if (!state || !/state$|^(approval|reopen_count)$/.test(state.field)) return undefined;
    // A person's approval has a rule of its own, and a group's has none.
    const like = state.field === "approval" ? GROUP : "sys_updated_by";
    // "On hold by caller" groups, so only someone who has been found counts.
    const actor = conditionOn(scope, like, refersTo(references.of));
    const isFound = actor && !actor.problem && !actor.lookups?.length;
    // Costs more than a verb whose field says who did it, and less than two clauses.
    const cost = (actor?.cost ?? 0) + COST.clause - COST.problem;
    return isFound ? { ...unanswerable(state.field, UNRECORDED), cost } : undefined;
  }),
  /** Wins where the word for logging in also says that a record came in. */
  notLoggedIn: costing(COST.preferred + COST.preferred, "condition", ({ duration }, scope) =>
    negated(happened(scope, "loggedIn", { of: [past(duration)] })),
  ),
  neverLoggedIn: rule("condition", (_, scope) =>
    conditionOn(scope, dateOf(scope, "loggedIn") ?? "", { kind: "empty" }),
  ),
};
