// In some languages the verb closes its clause, far from whoever did it: "hat Ada gestern drei Tickets gelöst".

import { APPROVALS } from "../../itsm/filters.ts";
import { COST } from "../grammar/costs.ts";
import type { ClosingVerb } from "../grammar/meanings.ts";
import { costing, type Rule, rule, type Slots, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { actorsOf, dateOf, GROUP, happened, isDecision, isVerb } from "../meaning/verbs.ts";
import type { TokenRange } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, isA, startingAt } from "../vocabulary/words.ts";
import { UNRECORDED } from "./actions.ts";
import { conditionClause } from "./clauses.ts";
import { ownershipRule } from "./ownership.ts";
import { doneBy, hasName, isPlausible } from "./people.ts";

/** What may follow the verb in its clause: nothing, an auxiliary of the active voice, or any auxiliary. */
type Ending = "bare" | "active" | "any";

/** The verb that closes the clause in which this range stands, if it has an actor and is not denied. */
function closingVerb(
  { words, question: { tokens } }: Scope,
  { end: from }: TokenRange,
  ending: Ending,
): ClosingVerb | undefined {
  const pause = tokens.findIndex(({ text }, at) => at >= from && /^[,;?!]$/.test(text));
  const inside = words.filter(({ start, end }) => start >= from && (pause < 0 || end <= pause));
  const startsAt = (at: number, categories: RegExp): boolean =>
    inside.some(({ start, outcome }) => start === at && categories.test(outcome.category));
  const closes = (at: number): boolean => {
    const isLast = (tokens[at]?.kind ?? "symbol") === "symbol" || startsAt(at, /^(and|courtesy)$/);
    if (ending === "active") return startsAt(at, /^did$/);
    return isLast || (ending === "any" && startsAt(at, /^statement$/));
  };
  const found = inside.find(({ end, outcome }) => outcome.category === "verb" && closes(end));
  const verb = found?.outcome.key ?? "";
  if (!found || !isVerb(verb) || actorsOf(verb).length === 0) return undefined;
  // After "status" the word is a state.
  const isNotDone = inside.some(
    ({ end, outcome: { category, key } }) =>
      (category === "not" && end <= found.start) ||
      (category === "field" && key.startsWith("state") && end === found.start),
  );
  return isNotDone ? undefined : { start: found.start, end: found.end, verb };
}

/** Whether the clause ends with an action of which no field says who did it. */
function endsUnrecorded({ words, question: { tokens } }: Scope, { end: from }: TokenRange): boolean {
  const pause = tokens.findIndex(({ text }, at) => at >= from && /^[,;?!]$/.test(text));
  const end = pause < 0 ? tokens.findLastIndex(({ kind }) => kind !== "symbol") + 1 : pause;
  const inside = words.filter((word) => word.start >= from && word.end <= end);
  const auxiliary = inside.find((word) => word.end === end && word.outcome.category === "did");
  const last = auxiliary?.start ?? end;
  return (
    inside.some((word) => word.end === last && word.outcome.key === "unrecorded") &&
    !inside.some((word) => word.end <= last && word.outcome.category === "statement")
  );
}

function actor(ending: Ending, { references, range }: Pick<Slots, "references" | "range">, scope: Scope) {
  // The name of "für Ada gelöst hat" is not the subject of its clause.
  const isObject = ending === "active" && endingAt(scope.words, range.start).some(isA("link"));
  const closedBy = isPlausible(references.of) && !isObject ? closingVerb(scope, range, ending) : undefined;
  const condition = closedBy && doneBy(scope, closedBy.verb, references.of);
  if (!condition || condition.missing) return undefined;
  return new WithCost({ ...condition, closedBy }, hasName(references.of) ? COST.noCue : COST.general);
}

function actorRule(ending: Ending): Rule {
  return rule("condition", ({ references, range }, scope) => actor(ending, { references, range }, scope));
}

export const CLOSING_VERB_RULES = {
  /** "Hat Ada … gelöst". */
  actorAfterAuxiliary: actorRule("bare"),
  /** "Die Ada … gelöst hat". */
  actorInClause: actorRule("active"),
  /** "Wie viele Ada … gelöst hat". No word marks the name, so every language has this pattern. */
  unmarkedActor: rule("condition", ({ references, range }, scope) =>
    scope.question.languages.some(({ hasFinalVerbs }) => hasFinalVerbs)
      ? actor("active", { references, range }, scope)
      : undefined,
  ),
  /** "Die von Ada … gelöst wurden". */
  actorOfPassive: actorRule("any"),
  /** With no verb to close the clause, the auxiliary says what somebody has. */
  ownerAfterAuxiliary: ownershipRule(
    "owner",
    (scope, range) => closingVerb(scope, range, "bare") !== undefined,
  ),
  /** "Habe ich keine offenen Tickets?" asks for those that there are. */
  ownerOfAny: ownershipRule("owner", (_, range) => range.start > 0),
  /** In "hat Ada … eskaliert" the records are not Ada's. */
  unrecordedActor: costing(COST.none, "clause", ({ range, optional: { references } }, scope) =>
    isPlausible(references?.of ?? []) && endsUnrecorded(scope, range)
      ? { kind: "problem", problem: UNRECORDED }
      : undefined,
  ),
  /** In "wie viele neue Tickets sind heute eingegangen" they are new by arriving, whatever their state is now. */
  newlyArrived: costing(COST.filler, "clause", ({ range }, scope) =>
    /^(created|opened|reported)$/.test(closingVerb(scope, range, "any")?.verb ?? "")
      ? { kind: "filler" }
      : undefined,
  ),
  /** In "Tickets aus dem Mai sind gelöst" the period belongs to the noun, and not to the verb that closes the clause. */
  periodOfRecords: costing(COST.preferred, "condition", ({ period, range }, scope) => {
    const { words } = scope;
    // So it does before a relative clause, unless a word before the noun may own it: "gelöste Tickets vom Mai, die".
    const endsPhrase =
      startingAt(words, range.end).some(isA("comma")) &&
      !words.some((word) => isA("verb", "choice", "status", "fn")(word) && word.end <= range.start) &&
      startingAt(words, range.end + 1).some(isA("the"));
    const isBetween =
      endingAt(words, range.start).some(isA("table", "noun")) &&
      (endsPhrase || startingAt(words, range.end).some(isA("statement")));
    const isDatedByCreation = scope.extends("task") && !scope.column("start_date");
    return isBetween && isDatedByCreation ? happened(scope, "created", { of: [period] }) : undefined;
  }),
  /** "Hat jemand Changes eingeplant" asks whether there are any, if no field says who did that. */
  anybodyDid: costing(COST.unlikely, "clause", (_, scope) =>
    scope.extends("task") ? { kind: "filler" } : undefined,
  ),
  /** In "ist eine Störung gemeldet" the verb says only that the record exists, since nothing says by whom or when. */
  merelyRaised: costing(COST.clause + COST.weakCue, "clause", ({ verb, range }, scope) => {
    const { words } = scope;
    const isBare =
      endingAt(words, range.start).some(isA("table", "noun", "filler")) &&
      !words.some(isA("pronoun", "asks", "calendar", "unit", "month", "weekday", "extreme", "not"));
    const fits = /^(created|reported)$/.test(verb) && scope.extends("task") && isBare;
    return fits && recordNumbersIn(scope.question).length === 0 ? { kind: "filler" } : undefined;
  }),
  /** "Wer aus meinem Team hat … gelöst". */
  whoInGroupDid: costing(COST.preferredClause, "clause", ({ references, range }, scope) => {
    const closedBy = closingVerb(scope, range, "bare");
    const field = closedBy && scope.column(GROUP) && scope.column(actorsOf(closedBy.verb)[0] ?? "")?.path;
    if (!field || !/^(resolved|closed)$/.test(closedBy.verb)) return undefined;
    const who = { kind: "focus", field, asked: "which", verb: closedBy.verb, closedBy } as const;
    return conditionClause(conditionOn(scope, GROUP, refersTo(references.of)), who);
  }),
  /** "Wer hat … gelöst". With no verb, it asks who has the records. */
  whoAfterAuxiliary: costing(COST.askedActor, "clause", ({ range }, scope) => {
    const closedBy = closingVerb(scope, range, "bare");
    const verb = closedBy?.verb ?? "assigned";
    const field = scope.column(actorsOf(verb)[0] ?? "")?.path;
    // "Wer hat keine Tickets" asks for people, and not for a ranking of those who have some.
    const isLack = scope.words.some(
      ({ start, outcome }) => start >= range.end && start <= range.end + 1 && outcome.category === "without",
    );
    if (!field || isLack) return undefined;
    // On approvals the verb stays, as the state that they are in.
    if (scope.extends(APPROVALS) && isDecision(verb) && recordNumbersIn(scope.question).length > 0)
      return { kind: "columns", fields: [field] };
    if (scope.extends(APPROVALS))
      return isDecision(verb) ? { kind: "focus", field, asked: "which" } : undefined;
    return { kind: "focus", field, asked: "which", verb: dateOf(scope, verb) ? verb : undefined, closedBy };
  }),
};
