import { APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import type { Verb } from "../../languages/categories.ts";
import { and, where } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import type { Columns, Condition, Period, When } from "../grammar/meanings.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { encloses } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { combined, missing, withAssumption } from "./conditions.ts";
import { during } from "./dates.ts";
import { isUnfinished, NOW } from "./periods.ts";

interface Fields {
  readonly date?: Columns;
  /** Where the table has none of those: the one date field whose name fits. */
  readonly dateLike?: RegExp;
  /** The fields that may hold the person or group that did it. */
  readonly actors?: readonly Columns[];
}

export const GROUP = "support_group assignment_group";
export const CALLER = "caller_id opened_by";
export const ASSIGNEE = "assigned_to approver task.assigned_to";
/** The verbs for bringing a record into being. */
export const RAISING: readonly Verb[] = ["reported", "opened", "created", "requested", "made"];

/** Matches the record's own expiry date, and not its warranty's. */
const EXPIRY = /^(?!warranty).*(expir|valid_to|valid_until)/;
const NEVER_ORDERS = ["cmdb_ci", "sc_cat_item", "alm_asset", "sys_user"];
const ORDERS = ["sc_request", "sc_req_item"];
const STARTS = "start_date planned_start_date start_time begin";

const VERBS: Record<Verb, Fields> = {
  created: { date: "sys_created_on", actors: ["opened_by author sys_created_by"] },
  opened: { date: "opened_at sys_created_on", actors: ["opened_by"] },
  reported: { date: "sys_created_on", actors: [CALLER] },
  requested: { date: "sys_created_on", actors: ["requested_by opened_by"] },
  updated: { date: "sys_updated_on", actors: ["sys_updated_by"] },
  resolved: { date: "resolved_at", actors: ["resolved_by"] },
  closed: { date: "closed_at", actors: ["closed_by"] },
  reopened: { date: "reopened_time", actors: ["reopened_by"] },
  assigned: { actors: [ASSIGNEE, `${GROUP} task.assignment_group`, "department"] },
  owned: { actors: ["owned_by owner assigned_to", GROUP, "department"] },
  managed: { actors: ["managed_by manager dept_head assigned_to", GROUP] },
  supported: { actors: ["supported_by", GROUP] },
  made: { actors: ["manufacturer model.manufacturer"] },
  written: { date: "sys_created_on", actors: ["author"] },
  approved: { date: "approval_set sys_updated_on", actors: ["approver"] },
  rejected: { date: "approval_set sys_updated_on", actors: ["approver"] },
  published: { date: "published", actors: ["author"] },
  purchased: { date: "purchase_date" },
  discovered: { date: "last_discovered" },
  implemented: { date: "work_end", actors: ["assigned_to", GROUP] },
  loggedIn: { date: "last_login_time" },
  due: { date: "due_date planned_end_time", dateLike: EXPIRY },
  scheduled: { date: STARTS },
  ran: { date: STARTS },
  starts: { date: STARTS, dateLike: /start/ },
  ends: { date: "end_date planned_end_date end_time end", dateLike: /(^|_)end|^u_.*expir/ },
  expires: { dateLike: EXPIRY },
};

export function actorsOf(verb: Verb): readonly Columns[] {
  return VERBS[verb].actors ?? [];
}

/** The date field that a verb picks. */
export function dateOf(scope: Scope, verb: Verb): Columns | undefined {
  const { date, dateLike } = VERBS[verb];
  // A laptop, a catalog item or a person was not created when somebody placed an order.
  if (verb === "requested" && NEVER_ORDERS.some((table) => scope.extends(table))) return undefined;
  // A person who "logged in today" was not logged.
  if (verb === "reported" && scope.extends("sys_user")) return undefined;
  // Incidents have an actual end too, but nobody deploys one.
  if (verb === "implemented" && scope.extends("incident")) return undefined;
  // An asset's record is made when it is ordered, before it arrives.
  if (verb === "created" && scope.extends("alm_asset") && scope.hasCue("delivered")) return "delivery_date";
  if (verb === "made" && scope.extends("change_request")) return STARTS;
  // A rejection closes a request, and not every workflow sets the date of the decision.
  if (verb === "rejected" && ORDERS.some((table) => scope.extends(table))) return "closed_at";
  if (!dateLike || (date && scope.column(date))) return date;
  const [only, other] = [...scope.schema.fields.values()].filter(
    (field) => isDateField(field) && dateLike.test(field.name),
  );
  return only && !other ? only.name : (date ?? dateOf(scope, "due"));
}

/** That date field, if the subject has it. */
export function dateColumnOf(scope: Scope, verb: Verb): Column | undefined {
  return scope.column(dateOf(scope, verb) ?? "");
}

export function happened(scope: Scope, verb: Verb, when: When): Condition | undefined {
  // What is "carried out tomorrow" has only its planned date so far.
  if (verb === "implemented" && (when.of.every(({ future }) => future) || scope.hasCue("toCome")))
    return happened(scope, "scheduled", when);
  if (verb === "resolved" && ORDERS.some((table) => scope.extends(table))) {
    const closed = happened(scope, "closed", when);
    return closed && withAssumption(closed, "A request counts as resolved when it is closed.");
  }
  const columns = dateOf(scope, verb);
  if (!columns) return undefined;
  const column = scope.column(columns);
  if (!column) return missing(columns);
  const condition = decided(scope, verb, during(column, asMeantWith(scope, verb, when)));
  const isApproximate = isDecision(verb) && column.path === "sys_updated_on";
  return condition && isApproximate
    ? withAssumption(condition, "The last update is taken as the time of the decision.")
    : condition;
}

/** The period, turned to the side that its verb looks to. */
function asMeantWith(scope: Scope, verb: Verb, when: When): When {
  // What "went in on Friday" did so last Friday, though its field looks ahead.
  if (verb === "ran") return lookingBack(when);
  if (verb === "scheduled") return asPlanned(scope, when);
  return verb === "expires" ? stillToRunOut(scope, when) : when;
}

/** What is planned "until Friday" does not reach into the past. An outage looks ahead only if it is called planned. */
function asPlanned({ facts, schema, words }: Scope, when: When): When {
  const isOutage = schema.name === OUTAGES;
  if (isOutage && !words.some(({ outcome }) => /^(scheduled|planned outage)$/.test(outcome.key))) return when;
  const planned = (said: Period): Period => {
    const period = said.ahead ?? said.farAhead ?? said;
    if (!period.from && !period.isPast && isUnfinished(period, facts.today)) return { ...period, from: NOW };
    return (isOutage && said.ahead) || said;
  };
  return { of: when.of.map(planned) };
}

/** What "runs out before March" has not run out yet. In the past tense it may have. */
export function stillToRunOut({ facts, words }: Scope, when: When): When {
  // The 切れ of 切れる is not in the past.
  const verbs = words.filter(({ outcome }) => outcome.key === "expires");
  const whole = words.filter((word) => !verbs.some((verb) => encloses(verb, word)));
  if (whole.some(({ outcome }) => outcome.category === "past" || outcome.key === "expired")) return when;
  const fromNow = (said: Period): Period => {
    const period = said.ahead ?? said.farAhead ?? said;
    const isAhead = !period.from && !period.isPast && isUnfinished(period, facts.today);
    const assumptions = [...(period.assumptions ?? []), "Those that have already expired are left out."];
    return isAhead ? { ...period, from: NOW, ahead: undefined, farAhead: undefined, assumptions } : said;
  };
  return { of: when.of.map(fromNow) };
}

export function lookingBack(when: When): When {
  return {
    of: when.of.map((period) => ({ ...period, ahead: undefined, farAhead: undefined, isPast: true })),
  };
}

/** Whether a verb in the past tense stands in the range, or just before it: "did we start on Friday". */
export function isInPastTense({ words }: Scope, range: TokenRange): boolean {
  return words.some(
    ({ start, end, outcome }) => outcome.category === "past" && end >= range.start - 1 && start < range.end,
  );
}

export function isDecision(verb: string): boolean {
  return verb === "approved" || verb === "rejected";
}

/** An approval and a rejection share their date and their approver, so the outcome must be said too. */
export function decided(scope: Scope, verb: Verb, condition: Condition | undefined): Condition | undefined {
  return isDecision(verb) ? combined(and, [condition, conditionOfDecision(scope, verb)]) : condition;
}

export function conditionOfDecision(scope: Scope, decision: string): Condition {
  const field = scope.column(scope.extends(APPROVALS) ? "state" : "approval")?.path;
  return field ? { field, filter: where(field, "=", decision) } : missing("approval");
}

export function isVerb(word: string): word is Verb {
  return Object.hasOwn(VERBS, word);
}
