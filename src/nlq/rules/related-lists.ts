import { APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import { profileOf } from "../../itsm/profiles.ts";
import type { Status, Verb } from "../../languages/categories.ts";
import { and, gs, termsOf, where } from "../../query/tree.ts";
import type { TableSchema } from "../../schema/table.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Constraint, Reference } from "../grammar/meanings.ts";
import { costing, type Rule, rule, type Slots } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, operatorOf } from "../meaning/choices.ts";
import { ofClass } from "../meaning/classes.ts";
import { combined, unanswerable } from "../meaning/conditions.ts";
import { linksBetween, pointsAt } from "../meaning/links.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { valuesIn } from "../meaning/related.ts";
import { COMPUTERS, personalComputers, STATUSES } from "../meaning/statuses.ts";
import { actorsOf, happened } from "../meaning/verbs.ts";
import type { TokenRange } from "../text/tokens.ts";
import { conditionClause } from "./clauses.ts";

// Conditions on the records that point to a record, and on the people around a person.

const MEMBERSHIPS = "sys_user_grmember";
/** Where several fields could link two tables, the one that is meant if no verb says. */
const USUAL_LINKS = "caller_id requested_for assigned_to support_group assignment_group cmdb_ci".split(" ");
const ME: readonly Reference[] = [{ kind: "me" }];

/** The table that people mean: a change's "tasks" are change tasks, and a group's "users" its memberships. */
function relatedTable({ schema }: Scope, table: string): string {
  if (table === "task") return profileOf(schema).tasks ?? table;
  return [table, schema.name].sort().join() === "sys_user,sys_user_group" ? MEMBERSHIPS : table;
}

/** "Incidents with no problem" is about their own field, which has the table's name. */
function isOwnField(scope: Scope, table: string, range: TokenRange): boolean {
  return scope.words.some(
    ({ start, end, outcome }) =>
      outcome.category === "field" &&
      start >= range.start &&
      end <= range.end &&
      scope.column(outcome.key)?.field.reference === table,
  );
}

type CountSlots = Pick<Slots, "optional" | "range"> & { readonly oneOf: Slots["optional"] };

/** Whether what is said of another table's rows can be asked by counting them. */
function isCountable(
  scope: Scope,
  schema: TableSchema,
  named: string,
  { optional, range }: CountSlots,
): boolean {
  const { status, when, number } = optional;
  if (isOwnField(scope, named, range)) return false;
  // "With a breached SLA" is a status, after which the question goes on about the task.
  if (number === undefined && (status === "breached" || status === "atRisk") && named === "task_sla")
    return false;
  if (scope.extends("sys_user") && schema.name === MEMBERSHIPS && status) return false;
  if (number !== undefined && !Number.isInteger(number)) return false;
  // In "changes without approval this quarter" the period is that of the changes.
  if (schema.name === APPROVALS && when) return false;
  // A CI may be on either side of a relationship, and one related list counts only one side.
  return schema.name !== "cmdb_rel_ci";
}

/** What the counted rows must meet. With `did`, the period is that verb's. */
function conditionsOnRows(
  far: Scope,
  { personal, status, values, when }: Slots["optional"],
  did: Verb | undefined,
): (Condition | undefined)[] {
  const usual = far.extends(OUTAGES) ? "starts" : "created";
  return [
    ...(personal === undefined ? [] : [personalComputers()]),
    ...(status ? [statusOf(far, status)] : []),
    ...(values ? [bareChoice(far, valuesIn(far, values.of))] : []),
    ...(when ? [happened(far, did && did !== "assigned" ? did : usual, when)] : []),
  ];
}

function ambiguousLink({ name, label }: TableSchema, links: readonly string[]): Condition {
  return unanswerable(name, { kind: "ambiguous", message: `${label} points here by ${links.join(" or ")}.` });
}

/** The condition that so many rows of another table point to the record. */
function counting(
  scope: Scope,
  slots: CountSlots,
  countOf: (said: string | undefined) => string,
  link?: string,
): Condition | undefined {
  const { table, noun, personal } = slots.oneOf;
  const { status, values, when, verb, baseVerb, number, compare, bound } = slots.optional;
  const named = personal === undefined ? (table ?? noun ?? "") : COMPUTERS;
  const isChild = link === "parent_incident";
  const schema = scope.related(relatedTable(scope, named));
  if (!schema || (schema.name === scope.schema.name) !== isChild) return undefined;
  if (!isCountable(scope, schema, named, slots)) return undefined;

  const far = scope.about(schema);
  const did = verb ?? baseVerb;
  const links = linksBetween(schema, scope.schema).map(({ name }) => name);
  const wanted = link ? [link] : actorLinks(far, did, links);
  const field = (wanted ?? (links.length === 1 ? links : usualLinks(scope))).find((name) =>
    links.includes(name),
  );
  if (!field) return links.length > 1 && !wanted ? ambiguousLink(schema, links) : undefined;
  // An incident's problem is in its own field, and is not the one that it first reported.
  if (far.column(field)?.field.reference === "task" && pointsAt(scope.schema.name, schema.name))
    return undefined;
  // A verb that links nothing says when, or else what state the rows are in.
  if (did && !wanted && !when) return undefined;
  const inner = conditionsOnRows(far, { personal, status, values, when }, did);
  const all = combined(and, inner);
  const filter = all?.filter ?? and();
  const isNested = termsOf(filter).some(({ kind }) => kind === "related");
  if ((inner.length > 0 && !all) || all?.missing || all?.problem || isNested) return undefined;

  const comparison = compare ?? bound;
  const count = countOf(
    number === undefined ? undefined : `${comparison ? operatorOf(comparison) : "="}${number}`,
  );
  const assumptions = [...(all?.assumptions ?? []), `Rows of ${schema.name} are counted by their ${field}.`];
  return {
    field: schema.name,
    filter: { kind: "related", table: schema.name, field, count, filter },
    counts: schema.name,
    assumptions,
  };
}

/** The tickets of a group's members are those that they work on. */
function usualLinks({ words, facts }: Scope): string[] {
  const namesGroup =
    words.some(({ outcome }) => outcome.key === "myGroups") ||
    facts.searches?.some(
      ({ table, text, records }) => table === "sys_user_group" && records.some(({ name }) => name === text),
    );
  return namesGroup ? ["assigned_to", ...USUAL_LINKS] : USUAL_LINKS;
}

/** A membership is not active or inactive, but its user is. */
function statusOf(far: Scope, status: Status): Condition | undefined {
  const isOfUser = far.extends(MEMBERSHIPS) && (status === "active" || status === "inactive");
  return isOfUser
    ? conditionOn(far, "user.active", { kind: "flag", value: status === "active" })
    : STATUSES[status](far);
}

/** The links that a verb picks: "raised" is the caller. */
function actorLinks(far: Scope, verb: Verb | undefined, links: string[]): string[] | undefined {
  const actors = verb ? actorsOf(verb).flatMap((columns) => far.column(columns)?.path ?? []) : [];
  return actors.some((actor) => links.includes(actor)) ? actors : undefined;
}

function countRule(
  countOf: (said: string | undefined) => string,
  link?: string,
  cost: number = COST.secondChoice,
): Rule {
  return costing(cost, "condition", (slots, scope) => counting(scope, slots, countOf, link));
}

const atLeastOne = (said = ">=1"): string => said;
const none = (): string => "=0";

function managedBy(references: readonly Reference[]): Constraint {
  return { field: { columns: "manager" }, predicate: refersTo(references) };
}

/** The relationships in which a CI is on this side. The other side is the answer. */
function dependency(side: "parent" | "child"): Rule {
  return costing(COST.preferredClause, "clause", ({ references, optional: { table } }, scope) => {
    if (!scope.extends("cmdb_rel_ci") || (table && !table.startsWith("cmdb_ci"))) return undefined;
    // "Which services depend on it" wants only one class on the other side.
    const field = `${side === "parent" ? "child" : "parent"}.sys_class_name`;
    const classes = table && table !== "cmdb_ci" ? [ofClass(field, table)] : [];
    const condition = combined(and, [conditionOn(scope, side, refersTo(references.of)), ...classes]);
    const note = `These are the direct relationships in which it is the ${side}. Read each one's type.`;
    return conditionClause(condition, { kind: "note", assumption: note });
  });
}

export const RELATED_LIST_RULES = {
  hasRelated: countRule(atLeastOne),
  lacksRelated: countRule(none),
  /** "How many people raised a ticket", "which callers raised more than 10". */
  didRelated: costing(COST.secondChoice, "condition", (slots, scope) => {
    const condition = counting(scope, slots, atLeastOne);
    return scope.extends("sys_user") && (scope.hasCue("howMany") || slots.optional.number !== undefined)
      ? condition
      : undefined;
  }),
  /** "Catalog items that have not been ordered this year". */
  notOrdered: costing(COST.preferred, "condition", ({ range, optional: { when } }, scope) =>
    scope.extends("sc_cat_item")
      ? counting(scope, { optional: { when }, oneOf: { table: "sc_req_item" }, range }, none, "cat_item")
      : undefined,
  ),
  /** What somebody "has" is assigned to them, where "users with" it may only have reported it. */
  holdsRelated: countRule(atLeastOne, "assigned_to", COST.none),
  /** "Services with open P1s": what has a priority is an incident. */
  hasPriorities: costing(
    COST.secondChoice,
    "condition",
    ({ values, range, optional: { status, when } }, scope) => {
      const said = { optional: { values, status, when }, oneOf: { noun: "incident" }, range };
      const isLevel = values.of.every(({ kind }) => kind === "level");
      return isLevel && !scope.column("priority") ? counting(scope, said, atLeastOne) : undefined;
    },
  ),
  hasChildren: countRule(atLeastOne, "parent_incident"),
  lacksChildren: countRule(none, "parent_incident"),
  hasCaused: countRule(atLeastOne, "caused_by"),

  /** "Ada's direct reports", as the people that a field points to. */
  reportsOf: rule("reference", ({ optional: { reference } }) =>
    reference?.kind === "described"
      ? undefined
      : { kind: "described", table: "sys_user", constraints: [managedBy(reference ? [reference] : ME)] },
  ),
  groupsIManage: rule("reference", () => ({
    kind: "described",
    table: "sys_user_group",
    constraints: [managedBy(ME)],
  })),
  /** A person's reports, as the records that are asked for. */
  areReports: costing(COST.preferredClause, "clause", ({ reference }, scope) => {
    const [only, other] = reference.kind === "described" ? reference.constraints : [];
    if (!scope.extends("sys_user") || only?.field?.columns !== "manager" || other) return undefined;
    return conditionClause(conditionOn(scope, "manager", only.predicate));
  }),
  /** "Who does Ada manage". */
  managedPeople: costing(COST.count, "clause", ({ references }, scope) =>
    scope.extends("sys_user")
      ? conditionClause(conditionOn(scope, "manager", refersTo(references.of)))
      : undefined,
  ),
  watchedByMe: rule("condition", (_, scope) =>
    scope.column("watch_list")
      ? { field: "watch_list", filter: where("watch_list", "LIKE", gs("getUserID")) }
      : undefined,
  ),
  dependents: dependency("child"),
  dependencies: dependency("parent"),
  /** A list of memberships or roles is a list of users too: "users with the admin role". */
  linkedPeople: costing(COST.keyword, "clause", ({ table }, { schema }) =>
    table === "sys_user" && /^sys_user_(grmember|has_role)$/.test(schema.name)
      ? { kind: "subject" }
      : undefined,
  ),
};
