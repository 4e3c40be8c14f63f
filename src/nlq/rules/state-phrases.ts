// Phrases that say how records stand, which would mean something else word by word.

import { and, oneOf } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Period } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { inState } from "../meaning/choices.ts";
import { combined, forAny, withAssumption } from "../meaning/conditions.ts";
import { takenAsNow } from "../meaning/dates.ts";
import { ownership } from "../meaning/ownership.ts";
import { aged, dayOf } from "../meaning/periods.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open, STATUSES } from "../meaning/statuses.ts";
import { happened } from "../meaning/verbs.ts";
import { valuesOf } from "../vocabulary/concepts.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, isA, matches, means, startingAt } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";
import { isPlausible } from "./people.ts";
import { forAllProblem } from "./refusals.ts";

/** What a length of time after an open state may be said of instead. */
const OTHER_EVENTS = /^(verb (?!opened|assigned)|without |not )/;

function isToday({ facts }: Scope, period: Period): boolean {
  return dayOf(period, facts.today) === facts.today;
}

export const STATE_PHRASE_RULES = {
  /** あと何件: how many are left. */
  countLeft: costing(COST.count, "clause", (_, scope) => {
    // Of an SLA, the same words ask for the time that is left.
    if (scope.extends("task_sla")) return undefined;
    return scope.extends("task") ? conditionClause(open(scope), { kind: "count" }) : { kind: "count" };
  }),
  /** 今日はあと何件残ってる asks what is left as of today, whenever it was raised. */
  countLeftToday: costing(COST.count, "clause", ({ optional: { table, noun } }, scope) => {
    if (!scope.extends("incident") || (table ?? noun ?? "incident") !== "incident") return undefined;
    const note = { kind: "note", assumption: "What is left today is all that is still open." } as const;
    return conditionClause(open(scope), { kind: "count" }, note);
  }),
  /** What somebody 申請中, "is requesting", has not been fulfilled yet. */
  requesting: costing(COST.preferred, "condition", ({ references }, scope) =>
    scope.extends("task")
      ? combined(and, [conditionOn(scope, "requested_by opened_by", refersTo(references.of)), open(scope)])
      : undefined,
  ),
  /** Where "not closed" is the everyday word for work that goes on, it leaves out what was cancelled too. */
  stillActive: costing(COST.preferred, "condition", (_, scope) => {
    const active = scope.extends("task") ? STATUSES.active(scope) : undefined;
    return active && withAssumption(active, '"Not closed" means active, so not cancelled either.');
  }),
  /** Of open records, "for today" means as of today, and is not the day on which they were raised. */
  asOfToday: costing(COST.filler, "clause", ({ range }, scope) => {
    const isDated = scope.schema.name.endsWith("task") || scope.extends("change_request");
    const isOfOpen = scope.words.some(
      ({ end, outcome }) =>
        /^(open|active|unassigned)$/.test(outcome.key) ||
        (outcome.category === "not" && startingAt(scope.words, end).some(means("closed"))),
    );
    const assumption = takenAsNow(scope.question.textOf(range));
    return scope.extends("task") && isOfOpen && !isDated ? { kind: "note", assumption } : undefined;
  }),
  /** Where no state is called Pending, what is pending is still open. */
  pendingWork: costing(COST.secondChoice, "condition", (_, scope) => {
    const hasState = inState(scope, "pending")?.problem === undefined;
    return scope.extends("task") && !hasState && !scope.words.some(matches(/^field state/))
      ? withAssumption(open(scope), '"Pending" means still open, in any state.')
      : undefined;
  }),
  /** An incident that nobody has started on is still new. */
  untriaged: rule("condition", (_, scope) => {
    const condition = scope.extends("incident") ? inState(scope, "new") : undefined;
    return condition && withAssumption(condition, "Work has not started while the state is New.");
  }),
  /** No incident is called complete, but a resolved one is, and so is a closed one. */
  completedIncidents: costing(COST.secondChoice, "condition", (_, scope) => {
    if (!scope.extends("incident") || inState(scope, "completed")?.problem === undefined) return undefined;
    const ended = forAny(["resolved", "closed"], (state) => inState(scope, state));
    const assumptions = ['"Completed" means resolved or closed.'];
    return ended && { ...ended, assumptions, verb: "resolved", replacedByPeriod: true };
  }),
  /** "Non résolus de mai" are May's records that are still open, and not all those resolved in another month. */
  unresolvedFrom: costing(COST.preferred, "condition", ({ period }, scope) => {
    const raised = isToday(scope, period) ? [] : [happened(scope, "created", { of: [period] })];
    return scope.extends("task") && !period.future && !period.mayBeDuration
      ? combined(and, [open(scope), ...raised])
      : undefined;
  }),
  /** After its auxiliary, the word for open says that they were opened: "ont été ouverts". */
  wasOpened: rule("condition", (_, scope) => {
    const condition = scope.extends("task") ? happened(scope, "opened", { of: [{}] }) : undefined;
    return condition && { ...condition, verb: "opened", replacedByPeriod: true };
  }),
  /** So it does before a place and a period: "ouverts à Lyon en mai". After "still" it is the state. */
  openedThereThen: costing(COST.weakCue, "condition", ({ references, period, range }, scope) => {
    const isState = endingAt(scope.words, range.start).some(isA("adverb", "is"));
    if (!scope.extends("task") || isState || isToday(scope, period) || !isPlausible(references.of))
      return undefined;
    return combined(and, [
      ownership(scope, references.of, "origin"),
      happened(scope, "opened", { of: [period] }),
    ]);
  }),
  /** In "ouverts à Lyon depuis dix jours" they have been open that long, though other words come between. */
  openSince: costing(COST.preferred, "condition", ({ duration, range }, scope) => {
    const before = scope.words.filter(({ end }) => end <= range.start);
    const isOfOpen = before.some(matches(/^status open$/)) && !before.some(matches(OTHER_EVENTS));
    return isOfOpen && scope.extends("task")
      ? happened(scope, "created", { of: [aged("more", duration)] })
      : undefined;
  }),
  /** "Sont-ils tous résolus" is answered by those that are not, and a list of those that are would mislead. */
  areAll: costing(COST.idiom, "clause", ({ oneOf: { values, status } }, { question }) =>
    (values ?? status) && recordNumbersIn(question).length === 0 ? forAllProblem() : undefined,
  ),
  /** An incident that is called a priority has one of the two highest. */
  prioritized: rule("condition", (_, scope) => {
    const values = ["critical", "high"].flatMap(
      (concept) => valuesOf(scope.schema, concept).get("priority") ?? [],
    );
    const condition = { field: "priority", filter: oneOf("priority", values) };
    return scope.extends("incident") && values.length > 0
      ? withAssumption(condition, "A priority incident was taken to be a critical or a high one.")
      : undefined;
  }),
  /** 原因不明 asks for no reason, but for the problems that have none on record. */
  causeUnknown: rule("condition", (_, scope) =>
    scope.column("cause_notes") ? conditionOn(scope, "cause_notes", { kind: "empty" }) : undefined,
  ),
};
