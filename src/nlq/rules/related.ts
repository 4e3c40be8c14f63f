import { and, or, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Reference } from "../grammar/meanings.ts";
import { costing, rule, type Slots } from "../grammar/rule.ts";
import { type Column, dotWalked, type Scope } from "../grammar/scope.ts";
import { bareChoice } from "../meaning/choices.ts";
import { onClass } from "../meaning/classes.ts";
import { combined, filled } from "../meaning/conditions.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn, pointsToAny, relatedRecordHas } from "../meaning/references.ts";
import { onRelatedRecord, valuesIn } from "../meaning/related.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { actorsOf, GROUP } from "../meaning/verbs.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";

// Conditions on what a record points to.

const CAUSE = "caused_by";
const PARENT = "parent_incident";
const TASK = "task sysapproval";

function relatedState(
  scope: Scope,
  column: Column | undefined,
  { status, values }: Slots["optional"],
  table?: string,
): Condition | undefined {
  const build = (far: Scope): Condition | undefined =>
    status ? STATUSES[status](far) : bareChoice(far, valuesIn(far, values?.of ?? []));
  return column && onRelatedRecord(scope, column, build, table);
}

/** The SLAs or approvals of one kind of task. */
function ofTable(scope: Scope, table: string): Condition | undefined {
  const task = scope.column("task.sys_class_name sysapproval.sys_class_name");
  const isTask = scope.related(table)?.chain.includes("task") && table !== "task";
  return task && isTask
    ? { field: task.path, filter: where(task.path, "=", table), exclusive: true }
    : undefined;
}

/** Whether the words around a noun say which one is meant: "a group in Osaka", VPN問題. */
function isQualified({ question: { tokens }, words }: Scope, { start, end }: TokenRange): boolean {
  if (isJapanese(tokens[start])) return start > 0 && !/hiragana|symbol/.test(tokens[start - 1]?.kind ?? "");
  return startingAt(words, end).some(isA("link"));
}

export const RELATED_RULES = {
  relatedState: costing(COST.relatedRecord, "condition", ({ field, oneOf: { status, values } }, scope) =>
    relatedState(scope, scope.named(field), { status, values }),
  ),
  /** "Related to problems" is no search for that word, and is just cheaper than one. */
  hasTask: costing(COST.bareName + COST.preferred, "condition", ({ field, range }, scope) => {
    const column = isQualified(scope, range) ? undefined : scope.named(field);
    const isTask = scope.related(column?.field.reference)?.chain.includes("task");
    return isTask ? conditionOn(scope, field.columns, { kind: "empty", negated: true }) : undefined;
  }),
  /** "Not assigned to a group". */
  ungrouped: rule("condition", ({ kind, range }, scope) =>
    kind === "sys_user_group" && !isQualified(scope, range)
      ? conditionOn(scope, GROUP, { kind: "empty" })
      : undefined,
  ),
  /** By any change, by the one with this number, or by one in this state. */
  causedByChange: rule("condition", ({ optional: { table, record, status, values } }, scope) => {
    if (!scope.column(CAUSE) || (table && table !== "change_request")) return undefined;
    if (status ?? values) return relatedState(scope, scope.column(CAUSE), { status, values });
    const reference: Reference = record ? { kind: "record", number: record } : { kind: "anybody" };
    return conditionOn(scope, CAUSE, { kind: "references", references: [reference] });
  }),
  /** "Changes to web-03". */
  changesTo: rule("condition", ({ table, references }, scope) =>
    table === "change_request" && scope.extends(table)
      ? conditionOn(scope, "cmdb_ci", refersTo(references.of))
      : undefined,
  ),
  onClass: costing(COST.tableAsCondition, "condition", ({ table }, scope) => onClass(scope, table)),
  /** "In production": a task has the environment of its CI. */
  inEnvironment: costing(COST.tableAsCondition, "condition", ({ values, range }, scope) => {
    // Alone, "test" and "development" say what kind of work it is.
    const isProduction = scope.words.some(
      ({ start, outcome }) => start === range.start && outcome.key === "production",
    );
    if (range.end - range.start === 1 && !isProduction) return undefined;
    const environment = relatedState(scope, scope.column("cmdb_ci"), { values });
    return environment?.field === "cmdb_ci.environment" ? environment : undefined;
  }),
  /** "On production servers". */
  onClassIn: costing(COST.tableAsCondition, "condition", ({ values, table }, scope) => {
    const environment = relatedState(scope, scope.column("cmdb_ci"), { values });
    return environment?.field === "cmdb_ci.environment"
      ? combined(and, [environment, onClass(scope, table)])
      : undefined;
  }),
  ofTable: costing(COST.tableAsCondition, "condition", ({ table }, scope) => ofTable(scope, table)),
  /** In "SLAs of closed incidents" it is the incidents that are closed. */
  ofTableInState: costing(
    COST.tableAsCondition,
    "condition",
    ({ table, oneOf: { status, values } }, scope) => {
      const state = relatedState(scope, scope.column(TASK), { status, values }, table);
      const isState = /\.(state|active)$/.test(state?.field ?? "");
      return isState ? combined(and, [state, ofTable(scope, table)]) : undefined;
    },
  ),
  /** "Child incidents", with no parent named. */
  areChildren: costing(COST.clause + COST.noCue, "clause", (_, scope) =>
    scope.column(PARENT) ? conditionClause(filled(PARENT), { kind: "subject" }) : undefined,
  ),
  areParents: costing(COST.clause, "clause", ({ range }, scope) => {
    const isField = scope.words.some(({ outcome, end }) => outcome.key === "incident" && end < range.start);
    if (!scope.column(PARENT) || isField) return undefined;
    const filter = {
      kind: "related",
      table: "incident",
      field: PARENT,
      count: ">=1",
      filter: and(),
    } as const;
    return conditionClause({ field: "incident", filter }, { kind: "subject" });
  }),
  /** A period after "changes made to web-03" is when they were carried out. */
  changesMadeTo: rule("condition", ({ references }, scope) => {
    const isDone = scope.words.some(isA("past")) && !scope.hasCue("toCome");
    const condition =
      scope.extends("change_request") && conditionOn(scope, "cmdb_ci", refersTo(references.of));
    return condition ? { ...condition, verb: isDone ? "ran" : "scheduled" } : undefined;
  }),
  /** In "open tickets with their SLAs" it is the tickets that are open. */
  ofOpenTickets: costing(COST.preferred, "condition", ({ status, noun }, scope) =>
    status === "open" && scope.extends("task_sla")
      ? combined(and, [relatedState(scope, scope.column(TASK), { status }, noun), ofTable(scope, noun)])
      : undefined,
  ),
  /** "The manager is empty or inactive". */
  emptyOrFlag: rule("condition", ({ field, constraint }, scope) => {
    const column = constraint.predicate.kind === "flag" ? scope.named(field) : undefined;
    return (
      column &&
      combined(or, [
        conditionOn(scope, column.path, { kind: "empty" }),
        relatedRecordHas(scope, column, constraint),
      ])
    );
  }),
  /** "On services owned by Ada", "against CIs that my team supports", "on my services". */
  onLookedAfter: costing(
    COST.secondChoice,
    "condition",
    ({ field, optional: { verb, baseVerb, references } }, scope) => {
      const column = scope.named(field);
      const did = verb ?? baseVerb ?? "owned";
      if (!column?.field.reference?.startsWith("cmdb_ci") || !/^(owned|managed|supported)$/.test(did))
        return undefined;
      const actors = actorsOf(did).flatMap((names) => scope.column(dotWalked(column.path, names)) ?? []);
      return pointsToAny(scope, actors, references?.of ?? [{ kind: "me" }]);
    },
  ),
};
