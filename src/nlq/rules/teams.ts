// How one team is doing: "how is the load spread in Network", "how is my team doing on SLAs".
import { COST } from "../grammar/costs.ts";
import { costing } from "../grammar/rule.ts";
import { ownership } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { metSla } from "../meaning/rates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open } from "../meaning/statuses.ts";
import { GROUP } from "../meaning/verbs.ts";
import { clause, conditionClause } from "./clauses.ts";

export const TEAM_RULES = {
  /** A team's open records, counted for each assignee. */
  loadOfTeam: clause(({ references }, scope) =>
    scope.extends("task")
      ? conditionClause(
          conditionOn(scope, GROUP, refersTo(references.of)),
          { kind: "condition", condition: open(scope) },
          { kind: "group", fields: ["assigned_to"] },
        )
      : undefined,
  ),
  /** The share of a team's SLAs that were met, where its name stands inside the phrase. */
  attainmentOf: costing(COST.count, "clause", ({ references }, scope) => {
    const part = scope.extends("task_sla") ? metSla(scope) : undefined;
    return part && conditionClause(ownership(scope, references.of, "owner"), { kind: "share", part });
  }),
};
