// Questions about one ticket that is known by what it is about: "the VPN incident".

import { COST } from "../grammar/costs.ts";
import type { Condition } from "../grammar/meanings.ts";
import { costing, type Slots } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { containsText, textSearch } from "../meaning/predicates.ts";
import { actorsOf } from "../meaning/verbs.ts";
import { conditionClause } from "./clauses.ts";
import { systemNamed } from "./faults.ts";

type Description = Pick<Slots["optional"], "topic" | "name">;

function about(scope: Scope, { topic, name }: Description): Condition | undefined {
  if (!scope.extends("task")) return undefined;
  return topic ? textSearch(scope, containsText({ of: [topic] })) : name && systemNamed(scope, name);
}

function showing(scope: Scope, description: Description, ...columns: string[]) {
  const fields = columns.flatMap((names) => scope.column(names)?.path ?? []);
  return fields.length > 0
    ? conditionClause(about(scope, description), { kind: "columns", fields })
    : undefined;
}

export const DESCRIBED_RECORD_RULES = {
  /** In "is the VPN incident resolved" what follows is asked of the record, and is no filter. */
  describedRecord: costing(COST.clause, "clause", ({ oneOf: { topic, name }, range }, scope) => {
    // In "what is the VPN incident that Ada raised" and "is the VPN incident from Ada" it still picks the record.
    const isStillPicking = scope.words.some(
      ({ start, end, outcome: { category } }) =>
        (end === range.start && /^(filler|field)$/.test(category)) ||
        (start === range.end && /^(link|thatIs|pronoun|qualifier)$/.test(category)),
    );
    const condition = isStillPicking ? undefined : about(scope, { topic, name });
    return conditionClause(condition && { ...condition, identifies: true });
  }),
  /** "Who is working on the VPN incident" shows its assignee, and counts nobody. */
  actorOfDescribed: costing(
    COST.clause,
    "clause",
    ({ oneOf: { topic, name }, optional: { verb, baseVerb } }, scope) =>
      showing(scope, { topic, name }, ...actorsOf(verb ?? baseVerb ?? "assigned").slice(0, 1)),
  ),
  resolutionOfDescribed: costing(COST.clause, "clause", ({ oneOf: { topic, name } }, scope) =>
    showing(scope, { topic, name }, "fix_notes close_notes", "state"),
  ),
  numberOfDescribed: costing(COST.clause, "clause", ({ oneOf: { topic, name } }, scope) =>
    showing(scope, { topic, name }, "number"),
  ),
};
