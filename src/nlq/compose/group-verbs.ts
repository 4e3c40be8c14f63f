import { filled } from "../meaning/conditions.ts";
import { actorsOf, dateColumnOf } from "../meaning/verbs.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

/** Drops a verb that only repeats the grouped field, and makes a condition of one that ends the work. */
export function readVerbsOfGroups(builder: ReadingBuilder): void {
  // In "which caller raised the most" the verb only repeats the field.
  const grouped = builder.all("group").flatMap(({ fields }) => fields);
  for (const clause of builder.all("verb")) {
    const actors = actorsOf(clause.verb).map((columns) => builder.scope.column(columns)?.path ?? "");
    const isGrouped = (actor: string): boolean => grouped.some((path) => path.split(".")[0] === actor);
    const isSaidOfAll = grouped.length > 0 && /^(created|reported|opened)$/.test(clause.verb);
    if (isSaidOfAll || actors.some(isGrouped)) builder.replace(clause);
  }
  for (const clause of [...builder.all("verb"), ...builder.all("condition")])
    countAllResolved(builder, clause);
}

/** What a team "resolved" includes what has been closed since, which the state of that name leaves out. */
function countAllResolved(builder: ReadingBuilder, clause: PlacedClause<"verb" | "condition">): void {
  const verb =
    clause.kind === "verb" ? clause.verb : clause.condition.field === "state" && clause.condition.verb;
  const isSaidOfGroup =
    builder.beside(clause, -1)?.kind === "group" && builder.beside(clause, 1)?.kind === "most";
  if (!isSaidOfGroup || (verb !== "resolved" && verb !== "closed")) return;
  const field = dateColumnOf(builder.scope, verb)?.path;
  if (!field) return;
  const condition = filled(field);
  builder.replace(clause, { kind: "condition", condition, ranges: clause.ranges });
}
