// Fields that a noun stands for, though it is not their label.

import { COST } from "../grammar/costs.ts";
import { costing, rule } from "../grammar/rule.ts";
import { dateColumnOf } from "../meaning/verbs.ts";

export const FIELD_NOUN_RULES = {
  /** 部署名: a record that a field points to is shown by its name. */
  nameOfField: costing(COST.general, "field", ({ field }, scope) =>
    scope.named(field)?.field.reference ? field : undefined,
  ),
  /** グループ名, in a list of groups. */
  ownName: rule("field", ({ table }, scope) =>
    scope.extends(table) && scope.column("name") ? { columns: "name" } : undefined,
  ),
  /** クローズされた日: the date on which it was closed. */
  dateOfVerb: costing(COST.secondChoice, "field", ({ verb }, scope) => {
    const columns = dateColumnOf(scope, verb)?.path;
    return columns ? { columns } : undefined;
  }),
  /** 障害が多いシステム. Anywhere but in a list of fields, the word is as often part of a name. */
  systemField: costing(COST.weakCue, "fields", (_, scope) =>
    scope.column("cmdb_ci") ? { of: ["cmdb_ci"] } : undefined,
  ),
  /** どのシステム asks for the CI. */
  whichSystem: costing(COST.clause, "clause", (_, scope) =>
    scope.column("cmdb_ci") ? { kind: "focus", field: "cmdb_ci", asked: "which" } : undefined,
  ),
  /** メンバーごと: on tasks, a team's members are the assignees. */
  memberField: costing(COST.weakCue, "fields", (_, scope) =>
    scope.extends("task") ? { of: ["assigned_to"] } : undefined,
  ),
  /** In 合計金額が1000ドルを超える the total is one record's, and nothing is added up. */
  ownTotal: rule("constraint", ({ field, predicate }) =>
    predicate.kind === "compare" || predicate.kind === "range" ? { field, predicate } : undefined,
  ),
};
