// In Japanese "next" and "last" may stand far from the noun or the verb that they are said of.

import { OUTAGES } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import { inState } from "../meaning/choices.ts";
import { combined, forAny, withAssumption } from "../meaning/conditions.ts";
import { NOW } from "../meaning/periods.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { happened } from "../meaning/verbs.ts";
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
  /** 最後に変更が入ったのはいつ: the last change that was carried out. Actual dates are often left empty. */
  lastChanged: costing(COST.count, "clause", (_, scope) => {
    const field = "start_date";
    if (!scope.extends("change_request") || recordNumbersIn(scope.question).length > 0) return undefined;
    const begun = combined(and, [
      forAny(["implement", "review", "closed"], (state) => inState(scope, state)),
      happened(scope, "starts", { of: [{ to: NOW }] }),
    ]);
    return conditionClause(
      begun && withAssumption(begun, "A change is dated by its planned start."),
      { kind: "sort", field, descending: true },
      { kind: "limit", limit: 1 },
      { kind: "columns", fields: [field] },
    );
  }),
};
