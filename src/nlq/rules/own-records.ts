// People asking after one ticket or order of their own, without its number.

import { APPROVAL_OPENER, APPROVALS } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition } from "../grammar/meanings.ts";
import { costing, type Rule, rule, type Slots } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, inState } from "../meaning/choices.ts";
import { actorOf, found } from "../meaning/columns.ts";
import { combined, withAssumption } from "../meaning/conditions.ts";
import { hasOwnNumber, mine, ownership } from "../meaning/ownership.ts";
import { containsText, refersTo, textSearch } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open } from "../meaning/statuses.ts";
import { happened, isDecision, RAISING } from "../meaning/verbs.ts";
import { isWord } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, isA, matches, startingAt } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";

/** The asker's records, or another person's, narrowed by what they were about and when they were raised. */
function myRecords(
  scope: Scope,
  { topic, when, period, verb, references }: Slots["optional"],
): Condition | undefined {
  if (!scope.extends("task") || (verb && !RAISING.includes(verb))) return undefined;
  const raised = when ?? (period && { of: [period] });
  return combined(and, [
    ownership(scope, references?.of ?? [{ kind: "me" }], verb ? "origin" : "owner"),
    ...(topic ? [textSearch(scope, containsText({ of: [topic] }))] : []),
    ...(raised ? [happened(scope, "created", raised)] : []),
  ]);
}

/** A question about the asker's record that these columns answer. */
function askingOfMine(...columns: string[]): Rule {
  return costing(COST.count, "clause", ({ optional: { topic, when, period, verb, references } }, scope) => {
    const fields = columns.filter((name) => scope.column(name));
    return conditionClause(myRecords(scope, { topic, when, period, verb, references }), {
      kind: "columns",
      fields,
    });
  });
}

export const OWN_RECORD_RULES = {
  /** In "is my laptop request approved" what follows is asked of the record, and is no filter. */
  myRecord: costing(
    COST.count,
    "clause",
    ({ optional: { topic, when, period, verb, references } }, scope) => {
      if (hasOwnNumber(scope)) return undefined;
      const condition = myRecords(scope, { topic, when, period, verb, references });
      // The period says which record is meant, and does not date what is asked of it.
      const cost = (condition?.cost ?? 0) + (period ? COST.preferred : COST.none);
      return conditionClause(condition && { ...condition, cost, identifies: true });
    },
  ),
  /** An assistant calls the asker "the user". With a name after it, or a field before it, it is somebody else. */
  ofTheUser: costing(COST.weakCue, "condition", ({ range }, scope) => {
    const { words, question } = scope;
    const followsRecords = endingAt(words, range.start).some(isA("table", "noun", "status", "choice"));
    const isUnnamed =
      !isWord(question.tokens[range.end]) || startingAt(words, range.end).some(isA("verb", "status"));
    if (!followsRecords || !isUnnamed || scope.extends("sys_user") || recordNumbersIn(question).length > 0)
      return undefined;
    const condition = ownership(scope, [{ kind: "me" }], "owner");
    return condition && withAssumption(condition, `"${question.textOf(range)}" was taken to mean you.`);
  }),
  myProgress: askingOfMine("state", "stage", "assigned_to"),
  myApprovalState: askingOfMine("approval", "state"),
  myOutcome: askingOfMine("state", "approval", "hold_reason", "close_notes"),
  myNumber: askingOfMine("number"),
  /** "Who closed my ticket" shows that person, where the same of many tickets would count them. */
  myActor: costing(COST.count, "clause", ({ verb, optional: { topic, references } }, scope) => {
    const fields = found(scope, actorOf(scope, verb));
    return fields && conditionClause(myRecords(scope, { topic, references }), { kind: "columns", fields });
  }),
  myReplies: askingOfMine("comments"),
  /** "Has my monitor shipped". */
  myDelivery: costing(COST.count, "clause", ({ optional: { topic, references } }, scope) => {
    const fields = ["stage", "state", "estimated_delivery"].filter((name) => scope.column(name));
    return scope.extends("sc_req_item")
      ? conditionClause(myRecords(scope, { topic, references }), { kind: "columns", fields })
      : undefined;
  }),
  /** "When does the warranty on my laptop run out". */
  myEquipmentField: costing(COST.count, "clause", ({ fields, optional: { references } }, scope) =>
    scope.extends("cmdb_ci") || scope.extends("alm_asset")
      ? conditionClause(ownership(scope, references?.of ?? [{ kind: "me" }], "owner"), {
          kind: "columns",
          fields: fields.of,
        })
      : undefined,
  ),
  /** In "is my laptop under warranty" what follows is asked of it, and is no filter. */
  myEquipment: costing(COST.count, "clause", ({ optional: { references } }, scope) => {
    const owner = scope.extends("cmdb_ci")
      ? ownership(scope, references?.of ?? [{ kind: "me" }], "owner")
      : undefined;
    return conditionClause(owner && { ...owner, identifies: true });
  }),
  /** In "my password expired, how do I reset it" the asker wrote no article. */
  myTrouble: costing(COST.preferred, "condition", ({ topic }, scope) =>
    scope.extends("kb_knowledge") && !scope.words.some(matches(/^table kb_/))
      ? textSearch(scope, containsText({ of: [topic] }))
      : undefined,
  ),
  /** An order that "hasn't turned up" is open, and such an asset is on order. */
  notDelivered: rule("condition", (_, scope) => {
    if (scope.extends("alm_asset")) return inState(scope, "on order");
    return scope.extends("sc_req_item") || scope.extends("sc_request") ? open(scope) : undefined;
  }),
  /** The requests that somebody "has got" are for them, where a ticket would be assigned to them. */
  hasOrders: costing(COST.preferred, "condition", ({ references }, scope) =>
    scope.column("requested_for") ? ownership(scope, references.of, "owner") : undefined,
  ),
  /** What somebody has "open with us" is what they reported. */
  openWithUs: costing(COST.preferred, "condition", ({ references }, scope) =>
    scope.extends("task")
      ? combined(and, [ownership(scope, references.of, "origin"), open(scope)])
      : undefined,
  ),
  /** "Waiting on something from me". */
  awaitingMyReply: costing(COST.preferred, "condition", (_, scope) =>
    scope.extends("incident")
      ? combined(and, [
          ownership(scope, [{ kind: "me" }], "origin"),
          inState(scope, "on hold"),
          inState(scope, "awaiting caller"),
        ])
      : undefined,
  ),
  /** "What is Ada waiting on approval for" asks for her orders, and not for what she must approve. */
  awaitsApproval: costing(COST.preferred, "condition", ({ optional: { references } }, scope) => {
    if (!scope.extends("sc_req_item")) return undefined;
    const owner = references ? ownership(scope, references.of, "owner") : mine(scope);
    return combined(and, [owner, inState(scope, "awaiting approval")]);
  }),
  /** A hold reason stays on a record after the wait is over. */
  stillWaiting: costing(
    COST.idiom,
    "condition",
    (
      {
        values: {
          of: [value, other],
        },
      },
      scope,
    ) => {
      const [concept] = value?.kind === "choice" && !other ? value.choices.concepts : [];
      const reason = concept ? inState(scope, concept) : undefined;
      return reason?.field === "hold_reason" ? combined(and, [reason, open(scope)]) : undefined;
    },
  ),
  /** "Which am I waiting on the vendor for": the asker's work that is held up so. */
  waitingOnOthers: costing(COST.preferred, "condition", ({ values }, scope) => {
    const reason = bareChoice(scope, values.of);
    return reason?.field === "hold_reason"
      ? combined(and, [conditionOn(scope, "assigned_to", refersTo([{ kind: "me" }])), reason, open(scope)])
      : undefined;
  }),
  /** "Who has to approve my order", and "who approved" it. */
  myApprovers: costing(COST.count, "clause", ({ optional: { topic, texts, verb } }, scope) => {
    if (!scope.extends(APPROVALS) || (verb && !isDecision(verb))) return undefined;
    const about = texts ?? (topic && { of: [topic] });
    const condition = combined(and, [
      conditionOn(scope, APPROVAL_OPENER, refersTo([{ kind: "me" }])),
      verb ? inState(scope, verb) : open(scope),
      ...(about ? [conditionOn(scope, "sysapproval.short_description", containsText(about))] : []),
    ]);
    return conditionClause(condition, { kind: "columns", fields: ["approver"] });
  }),
};
