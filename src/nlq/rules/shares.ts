import type { Verb } from "../../languages/categories.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, inState } from "../meaning/choices.ts";
import { combined } from "../meaning/conditions.ts";
import { breachedSla, closedAs, decidedAs, metSla, missedSla, slaStillRunning } from "../meaning/rates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { happened } from "../meaning/verbs.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, isA, startingAt } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";

// Clauses that ask for a percentage, and the conditions that the usual rates are made of.

/** A percentage that has a name of its own, such as "SLA attainment". */
function rate(partOf: (scope: Scope) => Condition | undefined, highestFirst?: boolean): Rule {
  return costing(COST.preferredClause, "clause", (_, scope) => {
    const part = partOf(scope);
    return part && !part.missing ? { kind: "share", part, highestFirst } : undefined;
  });
}

function hasHappened(scope: Scope, verb: Verb): Condition | undefined {
  return happened(scope, verb, { of: [{}] });
}

/** "Best" and "worst" rank a figure by whether more of it is better. */
function byMerit(isBest: boolean): Rule {
  return costing(COST.clause, "clause", (_, scope) => {
    const [isGood, isBad] = [scope.hasCue("goodFigure"), scope.hasCue("badFigure")];
    return isGood === isBad ? undefined : { kind: "most", descending: isGood === isBest };
  });
}

export const SHARE_RULES = {
  share: costing(COST.keyword, "clause", () => ({ kind: "share" })),
  /** A sign that anywhere else is a unit: "% reopened". */
  openingShare: costing(COST.keyword, "clause", ({ range }) =>
    range.start === 0 ? { kind: "share" } : undefined,
  ),
  /** "Make up", which only ties the part to the whole. */
  shareVerb: costing(COST.link, "clause", () => ({ kind: "link" })),
  /** The whole follows: "P1s as a percentage of all incidents". */
  shareOfWhole: costing(COST.keyword, "clause", () => ({ kind: "share", wholeFollows: true })),
  /** The same, apart from the word for a percentage: "the share of P1s out of all incidents". */
  outOf: costing(COST.keyword, "clause", () => ({ kind: "link", isOutOf: true })),
  slaAttainment: rate(metSla),
  /** "How are we doing on SLAs", whose words could all be passed over one by one. */
  asksAttainment: costing(COST.keyword, "clause", (_, scope) =>
    scope.extends("task_sla") && recordNumbersIn(scope.question).length === 0
      ? { kind: "share", part: metSla(scope) }
      : undefined,
  ),
  bestAttainment: rate(metSla, true),
  worstAttainment: rate(metSla, false),
  best: byMerit(true),
  worst: byMerit(false),
  breachRate: rate(breachedSla),
  reopenRate: rate(STATUSES.reopened),
  reassignmentRate: rate(STATUSES.reassigned),
  cancellationRate: rate((scope) => inState(scope, "canceled")),
  approvalRate: rate((scope) => decidedAs(scope, "approved")),
  rejectionRate: rate((scope) => decidedAs(scope, "rejected")),
  resolutionRate: rate((scope) => hasHappened(scope, "resolved")),
  closureRate: rate((scope) => hasHappened(scope, "closed")),
  successRate: rate((scope) => closedAs(scope, "successful")),
  failureRate: rate((scope) => closedAs(scope, "unsuccessful")),

  /** What is still open has not met its SLA yet, and can only be within it so far. */
  metSla: rule("condition", ({ optional: { verb } }, scope) => {
    const isOpen = scope.words.some(
      ({ outcome }) => outcome.category === "status" && /^(open|active)$/.test(outcome.key),
    );
    if (verb && verb !== "resolved" && verb !== "closed") return undefined;
    return isOpen && !verb ? slaStillRunning(scope) : metSla(scope, verb);
  }),
  /** The opposite of meeting an SLA is breaching one. A record with none did neither. */
  missedSla: rule("condition", ({ optional: { verb } }, scope) =>
    verb && verb !== "resolved" && verb !== "closed" ? undefined : missedSla(scope, verb),
  ),
  /** "Resolved without a reassignment". A percentage of it is among the resolved records. */
  resolvedFirstTime: costing(COST.preferred, "condition", (_, scope) => {
    const resolved = hasHappened(scope, "resolved");
    const condition = combined(and, [resolved, conditionOn(scope, "reassignment_count", { kind: "empty" })]);
    return condition && { ...condition, among: resolved?.filter, verb: "resolved" };
  }),
  resolvedOnTime: costing(COST.preferred, "condition", (_, scope) => metSla(scope, "resolved")),
  resolvedLate: costing(COST.preferred, "condition", (_, scope) => missedSla(scope, "resolved")),
  stillWithinSla: rule("condition", (_, scope) => slaStillRunning(scope)),
  /** "Met" needs no more words where the records are SLAs. */
  met: rule("condition", (_, scope) => (scope.extends("task_sla") ? metSla(scope) : undefined)),
  /** The same sign at the end, after no number: "priority mix last quarter %". */
  closingShare: costing(COST.keyword, "clause", ({ range }, { question: { tokens } }) =>
    range.end === tokens.length && tokens[range.start - 1]?.kind !== "number" ? { kind: "share" } : undefined,
  ),
  /** カテゴリの割合: each value's share of the records. */
  sharesBy: costing(COST.clause, "clause", ({ field }, scope) => {
    const column = scope.named(field);
    const isGroupable = column?.field.choices || column?.field.reference;
    return isGroupable
      ? { kind: "several", of: [{ kind: "group", fields: [column.path] }, { kind: "share" }] }
      : undefined;
  }),
  /** "The ratio of P1s to P2s" is how many there are of each, and no range. */
  ratioOfValues: costing(COST.count, "clause", ({ value, value2, optional: { table, noun } }, scope) => {
    const both = scope.extends(table ?? noun ?? scope.schema.name)
      ? bareChoice(scope, [value, value2])
      : undefined;
    return both?.exclusive ? conditionClause(both, { kind: "group", fields: [both.field] }) : undefined;
  }),
  /** 電話とメールの比率: of values that are listed, a ratio is how many there are of each. */
  ratio: costing(COST.filler, "clause", (_, { words }) => {
    const isList = words
      .filter(isA("and"))
      .some(({ start, end }) =>
        [endingAt(words, start), startingAt(words, end)].every((side) => side.some(isA("choice"))),
      );
    return isList ? { kind: "trend", isComparison: true } : undefined;
  }),
};
