// Groupings that the words imply: "servers with the most incidents", "team by team".

import { OUTAGES } from "../../itsm/filters.ts";
import type { WordMeanings } from "../../languages/categories.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { onClass } from "../meaning/classes.ts";
import { combined, negated } from "../meaning/conditions.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open, STATUSES } from "../meaning/statuses.ts";
import { GROUP, happened } from "../meaning/verbs.ts";
import type { TokenRange } from "../text/tokens.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { endingAt, isA, matches, means } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";
import { onField } from "./conditions.ts";

/** The values of a field, ranked by how many records each has. */
function ranking(field: string, extreme: WordMeanings["extreme"], limit: number | undefined): Clause[] {
  return [
    { kind: "limit", limit },
    { kind: "group", fields: [field] },
    { kind: "most", descending: extreme === "high" },
  ];
}

/** Resolving and closing have a date and a person of their own. */
export function mentionsEnding({ words }: Scope): boolean {
  return words.some(({ outcome }) => outcome.category === "verb" && /^(resolved|closed)$/.test(outcome.key));
}

/** "Which agent has the most reopened tickets" counts them, where "the most reopened tickets" puts them in order. */
export function isCountedForHolder(scope: Scope, range: TokenRange): boolean {
  const earlier = scope.words.filter(({ end }) => end < range.start);
  const isHad = endingAt(earlier, range.start - 1).some(isA("statement"));
  return isHad && earlier.some(isA("field", "asks")) && isSubjectAt(scope, range.end);
}

export const GROUPING_RULES = {
  /** "Servers with the most incidents", "top 5 applications". */
  topOfClass: clause(({ table, optional: { extreme = "high", number } }, scope) => {
    if (!/^cmdb_ci(?!_service)/.test(table) || !scope.column("cmdb_ci")) return undefined;
    if (table === "cmdb_ci") return { kind: "several", of: ranking("cmdb_ci", extreme, number) };
    return conditionClause(onClass(scope, table), ...ranking("cmdb_ci", extreme, number));
  }),
  /** "The ten users with the most": those whom the records are for. */
  topUsers: clause(({ optional: { extreme = "high", number } }, scope) => {
    const field = scope.column("caller_id requested_for requested_by approver")?.path;
    if (!field || mentionsEnding(scope)) return undefined;
    const note = { kind: "note", assumption: `Users are counted as the ${field}.` } as const;
    return { kind: "several", of: [...ranking(field, extreme, number), note] };
  }),
  /** "Which team closes the most" counts what it has closed. */
  whichDid: costing(COST.preferredClause, "clause", ({ field, oneOf: { verb, baseVerb } }, scope) => {
    const did = verb ?? baseVerb;
    const column = scope.named(field);
    // A person who did it has a field of their own.
    const isTeam = column?.field.reference === "sys_user_group";
    if (!isTeam || !/^(resolved|closed|implemented)$/.test(did) || !scope.words.some(isA("extreme")))
      return undefined;
    const done = happened(scope, did, { of: [{}] });
    const team = { kind: "focus", field: column.path, asked: "which" } as const;
    return conditionClause(done && { ...done, verb: did, replacedByPeriod: true }, team);
  }),
  /** "Which change caused the most incidents". */
  mostHarmful: costing(COST.count, "clause", ({ extreme, optional: { number } }, scope) =>
    scope.column("caused_by")
      ? conditionClause(
          conditionOn(scope, "caused_by", { kind: "empty", negated: true }),
          ...ranking("caused_by", extreme, number),
        )
      : undefined,
  ),
  /** "Agents ranked by number of incidents". */
  rankedValues: clause(({ fields }) => ({
    kind: "several",
    of: [
      { kind: "group", fields: fields.of },
      { kind: "most", descending: true },
    ],
  })),
  /** "Has the most on its plate", "the biggest backlog". */
  mostOpen: clause(({ extreme }, scope) =>
    scope.extends("task")
      ? conditionClause(open(scope), { kind: "most", descending: extreme === "high" })
      : undefined,
  ),
  /** "Acumula más tickets de hace más de un mes": what has piled up is still open. */
  mostAged: clause(({ extreme, when, oneOf: { table, noun } }, scope) => {
    const isAge = scope.extends("task") && scope.extends(table ?? noun) && when.of.every(({ from }) => !from);
    const aged = isAge ? combined(and, [open(scope), happened(scope, "created", when)]) : undefined;
    return conditionClause(aged, { kind: "subject" }, { kind: "most", descending: extreme === "high" });
  }),
  /** "Which SLA is breached most often" ranks the definitions. */
  mostBreached: costing(COST.count, "clause", (_, scope) =>
    scope.extends("task_sla")
      ? conditionClause(STATUSES.breached(scope), ...ranking("sla", "high", undefined))
      : undefined,
  ),
  /** "Services with the most outages". An outage has one field for what was down. */
  mostOutages: clause(({ extreme, optional: { number } }, scope) =>
    scope.extends(OUTAGES) ? { kind: "several", of: ranking("cmdb_ci", extreme, number) } : undefined,
  ),
  mostDowntime: clause(({ optional: { number } }, scope) => {
    const total = { kind: "measure", measure: { fn: "sum", field: "duration" } } as const;
    return scope.extends(OUTAGES)
      ? { kind: "several", of: [total, ...ranking("cmdb_ci", "high", number)] }
      : undefined;
  }),
  /** "By group, except Network" groups by the field, and leaves that value out. */
  groupExcept: costing(COST.preferredClause, "clause", ({ field, predicate }, scope) => {
    const path = scope.words.some(isA("except", "comma")) && scope.named(field)?.path;
    const others = path && negated(onField(scope, field, predicate));
    return others ? conditionClause(others, { kind: "group", fields: [path] }) : undefined;
  }),
  /** "Team by team". */
  eachInTurn: costing(COST.preferredClause, "clause", ({ fields, fields2 }) =>
    fields.of.join() === fields2.of.join() ? { kind: "group", fields: fields.of } : undefined,
  ),
  /** "The distinct categories" are the groups of a count. */
  distinctValues: clause(({ fields }) => ({ kind: "group", fields: fields.of, isDistinct: true })),
  /** The last word of "welche Systeme haben die meisten Incidents verursacht" adds nothing to the ranking. */
  causingVerb: clause(({ range }, scope) => {
    const before = scope.words.filter(({ end }) => end <= range.start);
    const ranksCis = before.some(isA("extreme")) && before.some(matches(/^(table|field|kind) .*cmdb_ci/));
    const namesChange = scope.words.some(means("change_request"));
    return scope.extends("incident") && ranksCis && !namesChange ? { kind: "filler" } : undefined;
  }),
  /** "Per Network engineer", "for each member of Network". Work that is spread over "my people" is my groups'. */
  perMember: clause(({ range, optional: { references } }, scope) => {
    if (!references && !scope.hasCue("spread")) return undefined;
    const groups = references?.of ?? [{ kind: "myGroups" }];
    const did = scope.words.find(
      ({ end, outcome }) =>
        end === range.start && outcome.category === "verb" && /^(resolved|closed)$/.test(outcome.key),
    );
    const member = scope.column(did ? `${did.outcome.key}_by` : "assigned_to")?.path;
    if (!member || !scope.extends("task")) return undefined;
    return conditionClause(conditionOn(scope, GROUP, refersTo(groups)), {
      kind: "group",
      fields: [member],
    });
  }),
  /** The "per incident" of an average. */
  perRecord: costing(COST.keyword, "clause", ({ oneOf: { table, noun } }, scope) =>
    scope.extends(table ?? noun) && scope.words.some(({ outcome }) => outcome.key === "avg")
      ? { kind: "subject" }
      : undefined,
  ),
  /** "Cost by department" names no function. */
  totalBy: costing(COST.twoClauses + COST.noCue, "clause", ({ field, fields }, scope) => {
    const path = scope.named(field)?.path ?? "";
    const total = { kind: "measure", measure: { fn: "sum", field: path } } as const;
    const note = { kind: "note", assumption: `The figure is the total of ${path}.` } as const;
    const addsUp =
      /^(cost|price|quantity|(sys_view|reopen|reassignment|cpu\w*)_count)$/.test(path) &&
      !scope.extends("sc_cat_item");
    return addsUp ? { kind: "several", of: [total, { kind: "group", fields: fields.of }, note] } : undefined;
  }),
  /** "Groups and their open incident counts". */
  withCounts: clause(({ fields, range }, scope) => {
    const follows = (category: RegExp): boolean =>
      scope.words.some(({ start, outcome }) => start >= range.end && category.test(outcome.category));
    return scope.hasCue("tally") && follows(/^cue$/) && follows(/^(table|noun)$/)
      ? { kind: "group", fields: fields.of }
      : undefined;
  }),
};
