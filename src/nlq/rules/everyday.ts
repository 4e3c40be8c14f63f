// What people ask about their own work and orders, in everyday words.

import { APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause, Condition, Reference } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice } from "../meaning/choices.ts";
import { combined, forAny, negated, withAssumption } from "../meaning/conditions.ts";
import { mine, ownership } from "../meaning/ownership.ts";
import { past } from "../meaning/periods.ts";
import { containsText, refersTo, textSearch } from "../meaning/predicates.ts";
import { conditionOn, pointsToAny } from "../meaning/references.ts";
import { open, STATUSES } from "../meaning/statuses.ts";
import { ASSIGNEE, GROUP, happened } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import { isPlural } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { TEXT } from "../vocabulary/weights.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";
import { doneBy } from "./people.ts";

/** The tables whose records more often wait for an approver than for an assignee. */
const APPROVED = [APPROVALS, "change_request", "sc_request", "sc_req_item"];

const CURRENT_ARE_OPEN = "The current records are taken to be the open ones.";

const STATES_AND_ARRIVAL =
  /^(created|open|active|inactive|new|in progress|on hold|resolved|closed|completed|canceled)$/;

/** What is in a queue is still open, unless the question says in which state it is, or when it came. */
function queuedWith(scope: Scope, holders: readonly Reference[], range: TokenRange): Condition | undefined {
  const others = scope.words.filter((word) => !holds(range, word));
  // In "not touched since Monday" and "older than a week" the period is not when the records came.
  const isOfNeglect = scope.hasCue("waiting") || others.some(isA("not", "without", "bound"));
  const saysWhen = !isOfNeglect && others.some(isA("calendar", "unit", "month", "weekday"));
  const saysMore = saysWhen || others.some(({ outcome }) => STATES_AND_ARRIVAL.test(outcome.key));
  if (!scope.extends("task") || saysMore) return undefined;
  const columns = [ASSIGNEE, GROUP].flatMap((names) => scope.column(names) ?? []);
  const condition = combined(and, [pointsToAny(scope, columns, holders), open(scope)]);
  return condition && withAssumption(condition, "A queue holds the records that are still open.");
}

export const EVERYDAY_RULES = {
  /** "I ordered a headset". */
  iOrdered: costing(COST.preferred, "condition", ({ texts, optional: { when } }, scope) => {
    if (!scope.extends("sc_req_item") || (texts.lead ?? 0) >= TEXT.joining) return undefined;
    const raised = when ? [happened(scope, "created", when)] : [];
    const condition = combined(and, [mine(scope), textSearch(scope, containsText(texts)), ...raised]);
    return condition && { ...condition, verb: "requested" };
  }),

  /** "What did Finance order". */
  orderedBy: rule("condition", ({ references }, scope) =>
    scope.column("requested_for") ? doneBy(scope, "requested", references.of) : undefined,
  ),

  /** "Has anyone looked at it", "where has it got to": how far the work is, and who has it. */
  asksProgress: costing(COST.keyword, "clause", (_, scope): Clause | undefined => {
    const approval = scope.words.some(({ outcome }) => outcome.key === "approved") ? ["approval"] : [];
    const fields = [...approval, "state", "stage", "assigned_to"].filter((name) => scope.column(name));
    const isWork =
      scope.extends("task") && !scope.words.some(({ outcome }) => outcome.category === "extreme");
    return isWork ? { kind: "columns", fields } : undefined;
  }),

  /** "What is on Ada's plate" is her work that is not done. With no name, it is the asker's. */
  onPlate: costing(COST.preferred, "condition", ({ optional: { references } }, scope) => {
    if (!scope.extends("task")) return undefined;
    const assigned = doneBy(scope, "assigned", references?.of ?? [{ kind: "me" }]);
    return assigned?.problem && !assigned.lookups?.length
      ? undefined
      : combined(and, [open(scope), assigned]);
  }),

  /** A possessive that another language reads as a day of the week, where a noun follows it. */
  possessive: costing(COST.preferred, "condition", ({ range }, scope) =>
    scope.words.some(
      ({ start, outcome }) =>
        start === range.end && /^(table|noun|personal|topic|choice|age)$/.test(outcome.category),
    )
      ? mine(scope)
      : undefined,
  ),

  waitingForMe: costing(COST.preferred, "condition", (_, scope) => {
    if (APPROVED.some((table) => scope.extends(table))) return STATUSES.myApproval(scope);
    const condition = combined(and, [open(scope), conditionOn(scope, ASSIGNEE, refersTo([{ kind: "me" }]))]);
    return condition && { ...condition, verb: "due" };
  }),

  /** In some languages the "current" tickets are the open ones. */
  currentWork: costing(COST.keyword, "clause", ({ oneOf: { table, noun } }, scope) => {
    if (!scope.extends("task") || (table ?? noun) !== scope.schema.name) return undefined;
    return conditionClause({ ...open(scope), assumptions: [CURRENT_ARE_OPEN] }, { kind: "subject" });
  }),

  /** "Any P1s right now" are the open ones. */
  currentOfPriority: costing(COST.clause, "clause", ({ values, optional: { table, noun } }, scope) => {
    const priority = bareChoice(scope, values.of);
    if (priority?.field !== "priority" || !scope.extends("task") || !scope.extends(table ?? noun ?? "task"))
      return undefined;
    const condition = { ...open(scope), assumptions: [CURRENT_ARE_OPEN] };
    return conditionClause(priority, { kind: "condition", condition }, { kind: "subject" });
  }),

  /** "Has been open the longest". */
  openLongest: costing(COST.clause, "clause", (_, scope) =>
    conditionClause(open(scope), { kind: "sort", field: "sys_created_on", descending: false }),
  ),
  /** "Who is dealing with my ticket" shows the assignee, where the same of any tickets would count them. */
  whoHasMine: costing(COST.count, "clause", (_, scope) =>
    scope.extends("task")
      ? conditionClause(mine(scope), { kind: "columns", fields: ["assigned_to"] })
      : undefined,
  ),

  /** "Is Payroll having problems": its open incidents. */
  isTroubled: costing(COST.preferred, "condition", ({ references }, scope) =>
    scope.extends("incident")
      ? combined(and, [conditionOn(scope, "cmdb_ci", refersTo(references.of)), open(scope)])
      : undefined,
  ),

  /** "What is happening in Osaka": its open incidents. */
  troubledPlace: costing(COST.idiom, "condition", ({ references }, scope) =>
    scope.extends("incident")
      ? combined(and, [ownership(scope, references.of, "place"), open(scope)])
      : undefined,
  ),

  /** "Which team is Ada on". With no name, the asker's. */
  teamsOf: costing(COST.idiom, "condition", ({ optional: { references } }, scope) => {
    if (!scope.extends("sys_user_group")) return undefined;
    return references ? ownership(scope, references.of, "owner") : mine(scope);
  }),

  /** "Can I order a headset". */
  canOrder: costing(COST.preferred, "condition", ({ oneOf: { texts, topic } }, scope) => {
    const wanted = texts ?? { of: [topic] };
    return scope.extends("sc_cat_item") && (wanted.lead ?? 0) < TEXT.joining
      ? textSearch(scope, containsText({ ...wanted, all: false }))
      : undefined;
  }),

  /** "When will it arrive", of orders that the rest of the question picks. */
  deliveryColumn: costing(COST.count, "clause", (_, scope): Clause | undefined =>
    scope.column("estimated_delivery")
      ? { kind: "columns", fields: ["estimated_delivery", "stage"] }
      : undefined,
  ),
  /** "How much is a monitor". */
  catalogPrice: costing(COST.clause, "clause", ({ topic }, scope) =>
    scope.extends("sc_cat_item")
      ? conditionClause(textSearch(scope, containsText({ of: [topic] })), {
          kind: "columns",
          fields: ["price"],
        })
      : undefined,
  ),
  /** "Is the VPN down", where no CI has that very name. */
  isTopicDown: costing(COST.topic, "condition", ({ topic }, scope) => {
    if (!scope.extends(OUTAGES)) return undefined;
    const about = containsText({ of: [topic] });
    return combined(and, [
      forAny(["cmdb_ci.name", "short_description"], (columns) => conditionOn(scope, columns, about)),
      open(scope),
    ]);
  }),
  inQueue: costing(COST.preferred, "condition", ({ range, optional: { references } }, scope) =>
    queuedWith(scope, references?.of ?? [{ kind: "me" }], range),
  ),
  inOurQueue: costing(COST.preferred, "condition", ({ range }, scope) =>
    queuedWith(scope, [{ kind: "myGroups" }], range),
  ),
  /** "Assigned to my team but not to me". */
  notAssignedTo: costing(COST.weakCue, "condition", ({ references }, scope) =>
    scope.words.some(({ outcome }) => outcome.key === "assigned")
      ? negated(conditionOn(scope, ASSIGNEE, refersTo(references.of)))
      : undefined,
  ),
  /** "That I haven't touched in a week". No field says when one person last did. */
  leftUntouched: costing(COST.preferred, "condition", ({ oneOf: { duration, when } }, scope) => {
    const idle = negated(happened(scope, "updated", when ?? { of: [past(duration)] }));
    const condition = combined(and, [
      idle,
      conditionOn(scope, ASSIGNEE, refersTo([{ kind: "me" }])),
      open(scope),
    ]);
    return condition && withAssumption(condition, "My open records that nobody has updated are meant.");
  }),
  /** "What can I pick up". */
  toPickUp: costing(COST.preferred, "condition", (_, scope) =>
    scope.extends("task") ? combined(and, [open(scope), STATUSES.unassigned(scope)]) : undefined,
  ),
  /** "Whether Ada has any tickets" means the same as "does Ada have any". */
  hasAny: costing(COST.preferred, "condition", ({ references, range }, scope) => {
    const isAuxiliary = scope.words.some(
      ({ start, outcome }) => start === range.end && outcome.category === "verb",
    );
    return isAuxiliary ? undefined : ownership(scope, references.of, "owner");
  }),
  /** Ada's "previous tickets" are all that she has had. Those before one record are another question. */
  pastRecords: costing(COST.clause, "clause", ({ range }, scope): Clause | undefined => {
    // One value may come between: "previous failed changes".
    const start = startingAt(scope.words, range.end).find(isA("choice"))?.end ?? range.end;
    const noun = { start, end: start + 1 };
    const isList = isSubjectAt(scope, noun.start) && isPlural(scope.question, noun);
    return isList && scope.extends("task") && recordNumbersIn(scope.question).length === 0
      ? { kind: "note", assumption: "Past records were taken to be all of them, open or not." }
      : undefined;
  }),
};
