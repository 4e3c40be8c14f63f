// "My approvals" are the asker's to give, but those of "my request" are given by others.
import { APPROVAL_OPENER, APPROVALS } from "../../itsm/filters.ts";
import { where } from "../../query/tree.ts";
import { isDecision } from "../meaning/verbs.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

/** In "who approved my request" the asker opened the request, and the approvers are shown and not counted. */
export function readOwnRequest(builder: ReadingBuilder): void {
  if (!builder.scope.extends(APPROVALS) || !builder.scope.column(APPROVAL_OPENER)) return;
  const owner = builder.all("condition").find((clause) => ownsRequest(builder, clause));
  const request = owner && builder.beside(owner, 1);
  if (!request || owner.condition.filter.kind !== "condition") return;
  const filter = { ...owner.condition.filter, field: APPROVAL_OPENER };
  const ranges = [...owner.ranges, ...request.ranges];
  builder.replace(owner, { kind: "condition", condition: { field: APPROVAL_OPENER, filter }, ranges });
  builder.replace(request);

  const who = builder.all("focus").find(({ field }) => field === "approver");
  if (!who || builder.has("most", "count")) return;
  const decision = builder.scope.words.find(({ outcome }) => isDecision(outcome.key))?.outcome.key;
  const shown: PlacedClause = { kind: "columns", fields: ["approver"], ranges: who.ranges };
  if (decision) {
    const condition = { field: "state", filter: where("state", "=", decision) };
    builder.replace(who, { kind: "condition", condition, ranges: who.ranges }, shown);
  } else builder.replace(who, shown);
}

/** In "my change approvals" the noun after the possessive only says which approvals. */
function ownsRequest(builder: ReadingBuilder, clause: PlacedClause<"condition">): boolean {
  const { field, isOwner, bare } = clause.condition;
  const [noun, head] = [1, 2].map((offset) => builder.beside(clause, offset));
  const isTask = noun?.kind === "condition" && noun.condition.field === "sysapproval.sys_class_name";
  return field === "approver" && isOwner === true && !bare && isTask && head?.kind !== "subject";
}
