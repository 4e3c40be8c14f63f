import { and, type Filter, isMe, oneOf, or, type Value, where } from "../query/tree.ts";
import { matchingChoices } from "../schema/choices.ts";
import type { TableSchema } from "../schema/table.ts";
import { fold } from "../text/fold.ts";
import { ENDINGS } from "./state-labels.ts";
import { endedButActive, statesMeaning, statesOf } from "./states.ts";

export const APPROVALS = "sysapproval_approver";
/** From an approval, whoever opened the task that it is about. */
export const APPROVAL_OPENER = "sysapproval.opened_by";
/** A class of computers that not every instance has. */
export const PERSONAL_COMPUTERS = "cmdb_ci_pc_hardware";
export const OUTAGES = "cmdb_ci_outage";

/** The stored state of an approval that waits for its approver. */
export const PENDING = "requested";
export const APPROVAL_PENDING = where("state", "=", PENDING);
export const MY_PENDING_APPROVAL = and(isMe("approver"), APPROVAL_PENDING);

/** The approvals that wait for the caller, or for one of the people whose delegate they are. */
export function pendingApprovals(delegators: readonly string[] = []): Filter {
  const delegated = delegators.length > 0 ? oneOf("approver", delegators) : undefined;
  return and(or(isMe("approver"), delegated), APPROVAL_PENDING);
}

export const AT_RISK_PERCENT = "75";
export const SLA_BREACHED = where("has_breached", "=", "true");
const SLA_UNBREACHED = where("has_breached", "=", "false");
export const SLA_COMPLETED = where("stage", "=", "completed");
export const SLA_MET = and(SLA_COMPLETED, SLA_UNBREACHED);
export const SLA_RUNNING_IN_TIME = and(where("stage", "IN", "in_progress", "paused"), SLA_UNBREACHED);
export const SLA_AT_RISK = and(
  where("stage", "=", "in_progress"),
  SLA_UNBREACHED,
  where("business_percentage", ">=", AT_RISK_PERCENT),
);

/** `walk` leads from another table to the outage, as in `outage.`. */
export function outageUnderWay(now: Value, walk = ""): Filter {
  const [begin, end] = [`${walk}begin`, `${walk}end`];
  return and(where(begin, "<=", now), or(where(end, "ISEMPTY"), where(end, ">", now)));
}

export const ACTIVE = where("active", "=", "true");

/** The open records of one table: active, and in no state that has ended. */
export function openFilter(schema: TableSchema): Filter {
  return and(ACTIVE, ...endedButActive(schema).map((value) => where("state", "!=", value)));
}

/** The records in any of these states, each a label, a stored value, or a meaning such as "open" or "resolved". */
export function inStates(schema: TableSchema, typed: readonly string[]): Filter {
  const isLabel = (text: string): boolean => matchingChoices(statesOf(schema), text).length > 0;
  const open = typed.filter((text) => fold(text) === "open" && !isLabel(text));
  const values = typed.flatMap((text) => (open.includes(text) ? [] : statesCalled(schema, text)));
  const listed = values.length > 0 ? oneOf("state", values) : undefined;
  return or(listed, open.length > 0 ? openFilter(schema) : undefined);
}

/** The name of an ending stands for every state that has it. Any other text stands for itself. */
function statesCalled(schema: TableSchema, text: string): string[] {
  const ending = ENDINGS.find((name) => matchingChoices([{ value: name, label: name }], text).length > 0);
  const states = ending ? statesMeaning(schema, ending) : [];
  return states.length > 0 ? states : [text];
}

/** The open rows of `task`. Each kind of task has its own state numbers, so each is judged by its own schema. */
export function openTasksFilter(kinds: readonly TableSchema[]): Filter {
  const isNotEnded = (kind: TableSchema): Filter[] =>
    endedButActive(kind).map((value) =>
      or(where("state", "!=", value), where("sys_class_name", "!=", kind.name)),
    );
  return and(ACTIVE, ...kinds.flatMap(isNotEnded));
}
