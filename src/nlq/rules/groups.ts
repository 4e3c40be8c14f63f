import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import { costing, rule } from "../grammar/rule.ts";
import { withAssumption } from "../meaning/conditions.ts";
import { mine, ownership } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { happened } from "../meaning/verbs.ts";
import { startsUpperCase } from "../text/letter-case.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { clause, conditionClause } from "./clauses.ts";

// Users, groups and their members.

/** What may follow "the team" where no name does. */
const AFTER_TEAM = /^(verb|status|calendar|shift|extreme)$/;
/** After "the team that", a verb would say which team it is. */
const AFTER_RELATIVE = /^status$/;

export const GROUP_RULES = {
  /** "The team" is the asker's, unless a name follows. */
  theTeam: costing(COST.secondChoice, "condition", ({ range }, scope) => {
    const { question, words } = scope;
    const rest = question.tokens.slice(range.end);
    const isCapitalised = startsUpperCase(question.textOf({ start: range.end, end: range.end + 1 }));
    const isRelative = words.some(
      ({ end, outcome }) => end === range.end && outcome.category === "statement",
    );
    const expected = isRelative ? AFTER_RELATIVE : AFTER_TEAM;
    const goesOn = words.some(({ start, outcome }) => start === range.end && expected.test(outcome.category));
    const isUnnamed = rest.every(({ kind }) => kind === "symbol") || (goesOn && !isCapitalised);
    if (!isUnnamed || !scope.extends("task") || recordNumbersIn(question).length > 0) return undefined;
    const condition = conditionOn(scope, "assignment_group", refersTo([{ kind: "myGroups" }]));
    return condition && withAssumption(condition, `"${question.textOf(range)}" means your groups.`);
  }),
  /** "Groups that Ada is a member of". */
  groupsOf: rule("condition", ({ references }, scope) =>
    scope.extends("sys_user_group") ? ownership(scope, references.of, "owner") : undefined,
  ),
  myGroups: rule("condition", (_, scope) => (scope.extends("sys_user_group") ? mine(scope) : undefined)),
  childGroups: costing(COST.clause, "clause", ({ references }, scope) =>
    scope.extends("sys_user_group")
      ? conditionClause(conditionOn(scope, "parent", refersTo(references.of)), { kind: "subject" })
      : undefined,
  ),
  emptyGroups: costing(COST.secondChoice, "condition", (_, scope) => {
    const filter = {
      kind: "related",
      table: "sys_user_grmember",
      field: "group",
      count: "=0",
      filter: and(),
    } as const;
    return scope.extends("sys_user_group") ? { field: filter.table, filter } : undefined;
  }),
  memberCounts: clause((_, scope) =>
    scope.extends("sys_user_grmember") ? { kind: "group", fields: ["group"] } : undefined,
  ),
  accounts: costing(COST.count, "clause", (_, scope) =>
    scope.extends("sys_user") ? { kind: "subject" } : undefined,
  ),
  joined: rule("condition", ({ when }, scope) => {
    const condition = scope.extends("sys_user") ? happened(scope, "created", when) : undefined;
    return (
      condition &&
      withAssumption(condition, "People are taken to have joined when their account was created.")
    );
  }),
};
