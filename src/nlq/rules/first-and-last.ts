// In Japanese "next" and "last" may stand far from the noun or the verb that they are said of.

import { OUTAGES } from "../../itsm/filters.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { means } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";

export const FIRST_AND_LAST_RULES = {
  /** 次の計画停止: the first that is still to begin. */
  theNext: costing(COST.twoClauses, "clause", (_, scope) => {
    const upcoming = ["change_request", OUTAGES].includes(scope.schema.name) && STATUSES.upcoming(scope);
    if (!upcoming) return undefined;
    const soonest = { kind: "sort", field: upcoming.field, descending: false } as const;
    return conditionClause(upcoming, soonest, { kind: "limit", limit: 1 });
  }),
  /** 最後に…のはいつ: the newest record, with its date. Any other event than its coming in has a rule of its own. */
  theLast: costing(COST.twoClauses, "clause", (_, scope): Clause | undefined => {
    const date = scope.column("begin opened_at")?.path;
    const isOtherEvent = scope.words.some(
      means("updated", "resolved", "closed", "approved", "implemented", "ran"),
    );
    if (!date || isOtherEvent || recordNumbersIn(scope.question).length > 0) return undefined;
    return {
      kind: "several",
      of: [
        { kind: "limit", limit: 1, newest: true },
        { kind: "columns", fields: [date] },
      ],
    };
  }),
};
