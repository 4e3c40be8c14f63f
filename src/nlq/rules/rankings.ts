import { APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import { where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause, Condition } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, isEnding } from "../meaning/choices.ts";
import { filled } from "../meaning/conditions.ts";
import { ownership } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { slaStillRunning } from "../meaning/rates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { actorsOf, dateColumnOf, dateOf, GROUP } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { singularOf } from "../text/traits.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, means } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";
import { isCountedForHolder, mentionsEnding } from "./groupings.ts";
import { doneBy } from "./people.ts";

// What a list is ranked by, where no field is named.

const MAX_MODIFIERS = 3;
const NAME = "name display_name title short_description";
const DATED_EVENTS = /^(created|updated|resolved|closed|published|purchased|implemented)$/;
const NEXT_DATES =
  "start_date planned_start_date planned_end_time begin due_date valid_to warranty_expiration";

/** Whether the range ends with the subject's name, in the singular. */
function isOneOfSubject({ question, schema }: Scope, { end }: TokenRange, table: string): boolean {
  return table === schema.name && singularOf(question.tokens[end - 1]?.text) === undefined;
}

/** The first records that meet a condition on a date, in the order of that date. */
function firstOf(condition: Condition, descending: boolean, limit = 1) {
  return conditionClause(
    condition,
    { kind: "sort", field: condition.field, descending },
    { kind: "limit", limit },
  );
}

export const RANKING_RULES = {
  /** "The last incident" is one record, and "the last incidents" are several. */
  latestOne: costing(COST.count, "clause", ({ range, oneOf: { table, noun }, optional: { verb } }, scope) => {
    const head = scope.words.findLast((word) => isA("table", "noun")(word) && holds(range, word)) ?? range;
    if (!isOneOfSubject(scope, head, noun ? scope.schema.name : table)) return undefined;
    if (!verb) return { kind: "limit", limit: 1, newest: true };
    const field = dateColumnOf(scope, verb)?.path;
    return field ? firstOf({ field, filter: where(field, "ISNOTEMPTY"), verb }, true) : undefined;
  }),
  /** "Закрыла последними": those that it was done to last, however many are asked for. */
  doneLast: costing(COST.count, "clause", (_, { words }) =>
    words.some(means("resolved", "closed")) ? { kind: "limit", limit: undefined, newest: true } : undefined,
  ),
  /** "Zuletzt von Ada gelöst": who did it stands between the two words. */
  lastDoneBy: costing(COST.clause, "clause", ({ references, verb }, scope) => {
    const field = dateColumnOf(scope, verb)?.path;
    if (!field) return undefined;
    return conditionClause(doneBy(scope, verb, references.of), { kind: "sort", field, descending: true });
  }),
  /** "Der zuletzt gelöste Incident", where the pattern has the noun in the singular. */
  lastOneDone: costing(COST.count, "clause", ({ verb, optional: { references } }, scope) => {
    const field = dateColumnOf(scope, verb)?.path;
    if (!field) return undefined;
    const done = references ? doneBy(scope, verb, references.of) : filled(field);
    return conditionClause(done, { kind: "sort", field, descending: true }, { kind: "limit", limit: 1 });
  }),
  /** "The last five resolved" go by when that happened. */
  latestDone: costing(COST.count, "clause", ({ verb, optional: { number } }, scope) => {
    const field = DATED_EVENTS.test(verb) && dateColumnOf(scope, verb)?.path;
    if (!field) return undefined;
    const sort = { kind: "sort", field, descending: true, happened: !field.startsWith("sys_") } as const;
    return { kind: "several", of: number ? [sort, { kind: "limit", limit: number }] : [sort] };
  }),
  /** The same, where a few words describe it: "my most recent software request". */
  latestOfKind: costing(COST.count, "clause", ({ range }, scope) => {
    const noun = scope.words.findLast(
      ({ start, outcome }) =>
        start > range.end &&
        start <= range.end + MAX_MODIFIERS &&
        /^(table|noun)$/.test(outcome.category) &&
        scope.extends(outcome.key),
    );
    const isPlain = scope.words.every(
      ({ start, outcome }) =>
        start < range.end ||
        start >= (noun?.start ?? 0) ||
        !/^(number|link|field|verb)$/.test(outcome.category),
    );
    return noun && isPlain && isOneOfSubject(scope, noun, scope.schema.name)
      ? { kind: "limit", limit: 1, newest: true }
      : undefined;
  }),
  /** "The next change". */
  nextOne: costing(COST.count, "clause", ({ range, optional: { table = "change_request" } }, scope) => {
    const upcoming = isOneOfSubject(scope, range, table) ? STATUSES.upcoming(scope) : undefined;
    return upcoming && !upcoming.missing ? firstOf(upcoming, false) : undefined;
  }),
  nextFew: costing(COST.count, "clause", ({ number, table }, scope) => {
    const upcoming = table === scope.schema.name ? STATUSES.upcoming(scope) : undefined;
    return upcoming && !upcoming.missing ? firstOf(upcoming, false, number) : undefined;
  }),
  /** The date that the question looks ahead to takes this one's place, if it has one. */
  soonestFirst: costing(COST.count, "clause", (_, scope) => {
    const field = scope.column(NEXT_DATES)?.path;
    return field ? { kind: "sort", field, descending: false, assumed: true } : undefined;
  }),
  /** "Recently completed" goes by when they closed. */
  recentlyEnded: costing(COST.clause, "clause", ({ values }, scope) =>
    isEnding(values.of) && scope.column("closed_at")
      ? conditionClause(bareChoice(scope, values.of), { kind: "sort", field: "closed_at", descending: true })
      : undefined,
  ),
  leastUrgent: costing(COST.count, "clause", (_, scope) =>
    scope.column("priority") ? { kind: "sort", field: "priority", descending: true } : undefined,
  ),
  mostUrgent: costing(COST.count, "clause", (_, scope) =>
    scope.column("priority") ? { kind: "sort", field: "priority", descending: false } : undefined,
  ),
  /** "The most loaded" person or group has the most open work. */
  mostLoaded: costing(COST.clause, "clause", ({ extreme, range }, scope) => {
    const isWho = scope.words.some(({ start, outcome }) => start <= range.start && outcome.key === "who");
    const most = { kind: "most", descending: extreme === "high" } as const;
    const who = { kind: "focus", field: "assigned_to", asked: "which" } as const;
    return scope.extends("task")
      ? conditionClause(STATUSES.open(scope), most, ...(isWho ? [who] : []))
      : undefined;
  }),
  /** The "longest-running" of finished work took longest. Otherwise it is the oldest that is still open. */
  longestRunning: costing(COST.preferredClause, "clause", (_, scope) => {
    if (!scope.extends("task")) return undefined;
    const says = (kinds: RegExp): boolean =>
      scope.words.some(({ outcome }) => kinds.test(`${outcome.category} ${outcome.key}`));
    const isOpen = says(/^status (open|active)$/);
    const field = scope.column("calendar_stc calendar_duration")?.path;
    if (field && !isOpen && (mentionsEnding(scope) || says(/^(choice completed|calendar|unit|month)/)))
      return { kind: "sort", field, descending: true };
    const oldest = { kind: "sort", field: "sys_created_on", descending: false, assumed: true } as const;
    return isOpen ? oldest : conditionClause(STATUSES.open(scope), oldest);
  }),
  mostOverdue: clause(({ range }, scope) => {
    const overdue = STATUSES.overdue(scope);
    return overdue?.field === "due_date" && !isCountedForHolder(scope, range)
      ? conditionClause(overdue, { kind: "sort", field: overdue.field, descending: false })
      : undefined;
  }),
  leastViewed: clause((_, scope) =>
    scope.column("sys_view_count") ? { kind: "sort", field: "sys_view_count", descending: false } : undefined,
  ),
  /** With a field beside it, "alphabetically" is only that field's direction. */
  alphabetical: costing(COST.preferredClause, "clause", (_, scope) => {
    const hasField = scope.words.some(
      ({ outcome }) => outcome.category === "field" && scope.column(outcome.key),
    );
    const field = hasField ? undefined : scope.column(NAME)?.path;
    return field ? { kind: "sort", field, descending: false } : undefined;
  }),
  closestToBreach: costing(COST.clause, "clause", (_, scope) =>
    scope.extends("task_sla")
      ? conditionClause(slaStillRunning(scope), {
          kind: "sort",
          field: "planned_end_time",
          descending: false,
        })
      : undefined,
  ),
  bottomFew: clause(({ number }) => ({ kind: "limit", limit: number, isBottom: true })),
  mostOrdered: costing(
    COST.preferredClause,
    "clause",
    ({ optional: { number } }, scope): Clause | undefined => {
      if (!scope.column("cat_item")) return undefined;
      const group: Clause = { kind: "group", fields: ["cat_item"] };
      return number ? { kind: "several", of: [group, { kind: "limit", limit: number }] } : group;
    },
  ),
  commonIssues: clause((_, scope) =>
    scope.column("category") && scope.extends("task") ? { kind: "group", fields: ["category"] } : undefined,
  ),
  /** Elsewhere "knowledge base" is a word for the articles themselves. */
  whichBase: costing(COST.filler, "clause", (_, scope) =>
    scope.column("kb_knowledge_base")
      ? { kind: "focus", field: "kb_knowledge_base", asked: "which" }
      : undefined,
  ),
  /** "Who in Network has the most". With no name, the group is the asker's. */
  whoInGroup: costing(COST.clause, "clause", ({ optional: { references, verb, baseVerb, when } }, scope) => {
    const did = verb ?? baseVerb ?? "assigned";
    const field = scope.column(actorsOf(did)[0] ?? "")?.path;
    if (!field || !scope.column(GROUP)) return undefined;
    const who = { kind: "focus", field, asked: "which", verb: dateOf(scope, did) ? did : undefined } as const;
    const group = conditionOn(scope, GROUP, refersTo(references?.of ?? [{ kind: "myGroups" }]));
    return conditionClause(group, who, ...(when ? [{ kind: "when", when } as const] : []));
  }),
  /** The approvals that somebody is "sitting on" are those not yet decided. */
  whoHoldsApprovals: costing(COST.filler, "clause", (_, scope) =>
    scope.extends(APPROVALS)
      ? conditionClause(STATUSES.open(scope), { kind: "focus", field: "approver", asked: "which" })
      : undefined,
  ),
  sortedByName: costing(COST.preferredClause, "clause", (_, scope) => {
    const field = scope.column(NAME)?.path;
    return field ? { kind: "sort", field, descending: false } : undefined;
  }),
  /** "When was the last P1", "when did Payroll last have an outage". */
  lastTime: costing(COST.count, "clause", ({ optional: { references } }, scope) => {
    const date = scope.column("begin opened_at sys_created_on")?.path;
    const isEvent = scope.extends("task") || scope.extends(OUTAGES);
    if (!date || !isEvent || mentionsEnding(scope) || recordNumbersIn(scope.question).length > 0)
      return undefined;
    const latest: Clause[] = [
      { kind: "limit", limit: 1, newest: true },
      { kind: "columns", fields: [date] },
    ];
    return references
      ? conditionClause(ownership(scope, references.of, "owner"), ...latest)
      : { kind: "several", of: latest };
  }),
  byLastUpdate: costing(COST.preferredClause, "clause", ({ optional: { age = "newest" } }) => ({
    kind: "sort",
    field: "sys_updated_on",
    descending: age === "newest",
  })),
  /** A problem keeps a count of its incidents. */
  mostIncidents: clause(({ optional: { extreme = "high" } }, scope) =>
    scope.column("related_incidents")
      ? { kind: "sort", field: "related_incidents", descending: extreme === "high" }
      : undefined,
  ),
  /** "Who is resolving the most". Without a ranking, it asks who has the work now. */
  whoResolvesMost: costing(COST.askedActor, "clause", (_, scope) =>
    scope.column("resolved_by") && scope.words.some(({ outcome }) => outcome.category === "extreme")
      ? { kind: "focus", field: "resolved_by", asked: "which", verb: "resolved" }
      : undefined,
  ),
};
