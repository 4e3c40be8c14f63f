// Conditions on how old a record is, or how long it has been left alone.

import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Duration, Period } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { inState } from "../meaning/choices.ts";
import { combined, negated, withAssumption } from "../meaning/conditions.ts";
import { aged, ago, past } from "../meaning/periods.ts";
import { open, overdue, STATUSES } from "../meaning/statuses.ts";
import { happened } from "../meaning/verbs.ts";
import { conditionClause } from "./clauses.ts";
import { onField, STATE_VERBS } from "./conditions.ts";

/** Equipment is as old as its purchase, and anything else as its record. */
function ofAge(scope: Scope, period: Period): Condition | undefined {
  const isEquipment = scope.extends("alm_asset") || scope.extends("cmdb_ci_hardware");
  if (!isEquipment || !scope.column("purchase_date")) return happened(scope, "created", { of: [period] });
  const condition = happened(scope, "purchased", { of: [period] });
  return condition && withAssumption(condition, "Its age is counted from the purchase date.");
}

function agedBetween(scope: Scope, least: number, most: Duration): Condition | undefined {
  const period = { from: ago(most), to: ago({ ...most, count: least }) };
  return least < most.count ? happened(scope, "created", { of: [period] }) : undefined;
}

export const AGE_RULES = {
  age: rule("condition", ({ duration, optional: { compare, bound } }, scope) =>
    ofAge(scope, aged(compare ?? bound ?? "more", duration)),
  ),
  /** "The last update is older than a week". */
  olderField: rule(
    "condition",
    ({ field, duration }, scope) =>
      scope.named(field) && onField(scope, field, { kind: "when", when: { of: [aged("more", duration)] } }),
  ),
  /** "Stale tickets 5+ days". */
  neglectedRecords: costing(COST.clause, "clause", ({ duration, oneOf: { table, noun } }, scope) => {
    if (!scope.extends(table ?? noun)) return undefined;
    const idle = happened(scope, "updated", { of: [aged("more", duration)] });
    return conditionClause(scope.extends("task") ? combined(and, [idle, open(scope)]) : idle, {
      kind: "subject",
    });
  }),
  /** What has been left lying for a week is still open. */
  neglectedFor: costing(COST.preferred, "condition", ({ duration, optional: { bound = "more" } }, scope) =>
    /^(less|below)/.test(bound)
      ? undefined
      : combined(and, [happened(scope, "updated", { of: [aged("more", duration)] }), open(scope)]),
  ),
  /** "Has gone the longest without an update". */
  idleLongest: costing(COST.clause, "clause", (_, scope) =>
    conditionClause(open(scope), { kind: "sort", field: "sys_updated_on", descending: false }),
  ),
  /** "That discovery has not seen for a month". */
  undiscoveredFor: rule("condition", ({ duration }, scope) =>
    negated(happened(scope, "discovered", { of: [past(duration)] })),
  ),
  /** "Still unassigned after 2 hours". */
  unassignedAfter: rule("condition", ({ duration }, scope) =>
    combined(and, [
      STATUSES.unassigned(scope),
      open(scope),
      happened(scope, "created", { of: [aged("more", duration)] }),
    ]),
  ),
  /** "Resolved for more than 5 days": a date says since when it has been in that state. */
  endedFor: costing(
    COST.preferred,
    "condition",
    ({ verb, duration, optional: { compare = "more" } }, scope) =>
      STATE_VERBS.includes(verb)
        ? combined(and, [inState(scope, verb), happened(scope, verb, { of: [aged(compare, duration)] })])
        : undefined,
  ),
  /** An order waits for approval from the moment that it is placed. */
  unapprovedFor: costing(COST.idiom, "condition", ({ compare, duration }, scope) => {
    if (!scope.extends("sc_request") && !scope.extends("sc_req_item")) return undefined;
    const condition = combined(and, [
      inState(scope, "awaiting approval"),
      ofAge(scope, aged(compare, duration)),
    ]);
    return condition && withAssumption(condition, "The wait is counted from when the order was placed.");
  }),
  /** What is "left from last week" is still open, and was there by the end of that week. */
  leftFrom: costing(COST.preferred, "condition", ({ period: { to, assumptions, problem } }, scope) => {
    const raised = to && happened(scope, "created", { of: [{ to, assumptions, problem }] });
    const condition = raised && scope.extends("task") ? combined(and, [open(scope), raised]) : undefined;
    return condition && withAssumption(condition, "Open records from then or earlier are meant.");
  }),
  /** "Not fixed in 10 days". */
  unresolvedFor: costing(
    COST.preferred,
    "condition",
    ({ duration, optional: { compare = "more" } }, scope) => {
      const condition = combined(and, [
        happened(scope, "created", { of: [aged("more", duration)] }),
        open(scope),
      ]);
      const assumption = "Records that are still open, and older than that, are meant.";
      return condition && /^(more|above)/.test(compare) ? withAssumption(condition, assumption) : undefined;
    },
  ),
  /** "Four years since it was bought". Yields to `age`, which words a record's creation. */
  elapsedSince: costing(COST.secondChoice, "condition", ({ verb, duration, optional: { bound } }, scope) =>
    happened(scope, verb, { of: [aged(bound ?? "more", duration)] }),
  ),
  /** "Between 7 and 30 days old". */
  ageRange: rule("condition", ({ number, duration }, scope) => agedBetween(scope, number, duration)),
  openForRange: rule("condition", ({ number, duration }, scope) =>
    combined(and, [agedBetween(scope, number, duration), open(scope)]),
  ),
  newerThan: rule("condition", ({ duration }, scope) => ofAge(scope, aged("less", duration))),
  /** "Open for a month", "overdue by two days". */
  statusForDuration: costing(
    COST.preferred,
    "condition",
    ({ duration, optional: { status = "open", compare, bound } }, scope) => {
      const period = aged(compare ?? bound ?? "more", duration);
      if (status === "overdue") return period.to && overdue(scope, period);
      const state =
        status === "open" ? open(scope) : status === "active" ? STATUSES.active(scope) : undefined;
      return combined(and, [happened(scope, "created", { of: [period] }), state]);
    },
  ),
  /** 期限を3日以上過ぎた, where the length of time stands inside the word for overdue. */
  overdueBy: costing(COST.preferred, "condition", ({ duration }, scope) =>
    overdue(scope, aged("more", duration)),
  ),
};
