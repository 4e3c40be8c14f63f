import {
  APPROVAL_PENDING,
  APPROVALS,
  AT_RISK_PERCENT,
  MY_PENDING_APPROVAL,
  OUTAGES,
  openFilter,
  outageUnderWay,
  PERSONAL_COMPUTERS,
  SLA_AT_RISK,
  SLA_BREACHED,
} from "../../itsm/filters.ts";
import type { Status, Verb } from "../../languages/categories.ts";
import { and, type Filter, where } from "../../query/tree.ts";
import type { Condition, Period, When } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined, missing, withAssumption } from "./conditions.ts";
import { mine } from "./ownership.ts";
import { ago, NOW } from "./periods.ts";
import { conditionOn } from "./references.ts";
import { happened } from "./verbs.ts";

export const COMPUTERS = "cmdb_ci_computer";

const OPEN_ON_TASK =
  'Across all kinds of task, "open" means active, which includes resolved incidents and problems.';
const STALE_DAYS = 7;
/** As in CMDB Health. */
const STALE_CI_DAYS = 60;
const BEFORE_NOW: Period = { to: NOW, strict: true };

/** Words that are a whole condition. */
export const STATUSES: Record<Status, (scope: Scope) => Condition | undefined> = {
  open,
  mine,
  active: (scope) =>
    scope.extends(OUTAGES) ? open(scope) : conditionOn(scope, "active", { kind: "flag", value: true }),
  inactive: (scope) => conditionOn(scope, "active", { kind: "flag", value: false }),
  assigned: (scope) => conditionOn(scope, "assigned_to", { kind: "empty", negated: true }),
  unassigned: (scope) => conditionOn(scope, "assigned_to", { kind: "empty" }),
  overdue: (scope) => overdue(scope, BEFORE_NOW),
  expired: (scope) => within(scope, "expires", BEFORE_NOW),
  upcoming: (scope) => within(scope, "starts", { from: NOW, strict: true }),
  reopened: (scope) => atLeastOnce(scope, "reopen_count"),
  reassigned: (scope) => atLeastOnce(scope, "reassignment_count"),
  breached: (scope) => onSla(scope, SLA_BREACHED),
  atRisk: (scope) =>
    withAssumption(onSla(scope, SLA_AT_RISK), `"At risk" means ${AT_RISK_PERCENT}% of an SLA is used.`),
  stale(scope) {
    if (scope.extends("cmdb_ci")) {
      const idle = within(scope, "updated", { to: ago({ count: STALE_CI_DAYS, unit: "day" }), strict: true });
      return idle && withAssumption(idle, `"Stale" means not updated in ${STALE_CI_DAYS} days.`);
    }
    const idle = within(scope, "updated", { to: ago({ count: STALE_DAYS, unit: "day" }), strict: true });
    const stale = combined(and, [idle, open(scope)]);
    return stale && withAssumption(stale, `"Stale" means open, and not updated in ${STALE_DAYS} days.`);
  },
  myApproval(scope) {
    const filter = MY_PENDING_APPROVAL;
    if (scope.extends(APPROVALS)) return { field: "approver", filter };
    return scope.extends("task") ? withApproval(filter) : missing("approver");
  },
};

/** Tasks that have such an approval. */
export function withApproval(filter: Filter): Condition {
  const related = { kind: "related", table: APPROVALS, field: "sysapproval", count: ">=1", filter } as const;
  return { field: APPROVALS, filter: related };
}

export function open(scope: Scope): Condition {
  if (scope.extends(OUTAGES)) return { field: "end", filter: outageUnderWay(NOW) };
  if (scope.extends(APPROVALS)) {
    return withAssumption({ field: "state", filter: APPROVAL_PENDING }, '"Open" means requested.');
  }
  // What people have "outstanding" is their work, and says nothing of their accounts.
  if (!scope.column("active") || scope.extends("sys_user")) return missing("active");
  const condition = { field: "active", filter: openFilter(scope.schema) };
  return scope.schema.name === "task" ? withAssumption(condition, OPEN_ON_TASK) : condition;
}

export function overdue(scope: Scope, period: Period): Condition | undefined {
  if (scope.extends("task_sla")) return onSla(scope, SLA_BREACHED);
  // What merely runs out, such as a permit, need not be open.
  if (!scope.column("due_date")) return within(scope, "due", period);
  return combined(and, [within(scope, "due", period), open(scope)]);
}

/** Servers are computers too, so only the two classes that hold people's machines are taken. */
export function personalComputers(): Condition {
  const field = "sys_class_name";
  const condition = { field, filter: where(field, "IN", COMPUTERS, PERSONAL_COMPUTERS) };
  return withAssumption(condition, "Laptops and desktops share a CMDB class, so both are included.");
}

function within(scope: Scope, verb: Verb, period: Period): Condition | undefined {
  return happened(scope, verb, { of: [period] });
}

function atLeastOnce(scope: Scope, field: string): Condition {
  return scope.column(field) ? { field, filter: where(field, ">", "0") } : missing(field);
}

export function onSla(scope: Scope, filter: Filter): Condition {
  if (scope.extends("task_sla")) return { field: "has_breached", filter, verb: "due" };
  if (!scope.extends("task")) return missing("task_sla");
  return {
    field: "task_sla",
    filter: { kind: "related", table: "task_sla", field: "task", count: ">=1", filter },
  };
}

/** The same, for an SLA whose time ran out, or will, in these periods. */
export function onSlaDue(scope: Scope, filter: Filter, when: When): Condition | undefined {
  const schema = scope.extends("task_sla") ? scope.schema : scope.related("task_sla");
  const ahead = { of: when.of.map((period) => (period.mayBeDuration && period.ahead) || period) };
  const due = schema && happened(scope.about(schema), "due", ahead);
  if (!due || due.problem || due.missing) return due;
  return { ...onSla(scope, and(filter, due.filter)), verb: undefined, assumptions: due.assumptions };
}
