import { and, type Call, type Filter, or, type Value, where } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Period, When } from "../grammar/meanings.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { combined, unanswerable } from "./conditions.ts";
import { NOW } from "./periods.ts";

export const LOOKS_AHEAD =
  /due|expir|valid_to|(?<!work_)(start|end)|follow_up|deliver|renew|next|planned|deadline/;
const MAY_LIE_AHEAD = /due|expir|valid_to|(start|end)_date|planned|^begin$/;
export const RUNS_OUT = /expir|valid_to|renew/;
const NEVER_AHEAD = /^(sys_created_on|sys_updated_on|opened_at|resolved_at|closed_at|approval_set)$/;
export const ENDS_WORK = /^(resolved_at|closed_at)$/;

export function isOnDate(scope: Scope, { field }: Condition): boolean {
  const column = scope.column(field);
  return column !== undefined && isDateField(column.field);
}

/** The date in this column falls in one of these periods. */
export function during(column: Column, when: When): Condition | undefined {
  if (column.field.kind !== "date" && column.field.kind !== "datetime") return undefined;
  const conditions = when.of.map((period) => duringOne(column, period));
  return combined(or, conditions);
}

function duringOne(column: Column, said: Period): Condition {
  const { path: field } = column;
  const { name } = column.field;
  const period = asMeantOn(name, said);
  if (period.future && period.from && NEVER_AHEAD.test(name)) {
    const message = "Only records that exist can be found, and this period has not begun.";
    return unanswerable(field, { kind: "forecast", message });
  }
  if (period.mayBeDuration && ENDS_WORK.test(name)) {
    const message = "This could be how long the work took, or how recently it ended.";
    return unanswerable(field, {
      kind: "ambiguous",
      message,
      options: ["in the last …", "duration under …"],
    });
  }
  if (period.problem) return { ...unanswerable(field, period.problem), cost: COST.certain };
  const endsNow = period.isPast && period.from && !period.to && MAY_LIE_AHEAD.test(name);
  const filter = bounds(column, endsNow ? { ...period, to: NOW } : period);
  return { field, filter, assumptions: period.assumptions };
}

/** "Expires in June" and "due before March" look further ahead than "planned in March" does. */
function asMeantOn(field: string, period: Period): Period {
  if (!LOOKS_AHEAD.test(field)) return period;
  const looksFar = RUNS_OUT.test(field) || !period.from;
  return period.ahead ?? (looksFar ? period.farAhead : undefined) ?? period;
}

function bounds({ path, field }: Column, { from, to, strict }: Period): Filter {
  // A field without a time has no time zone either, so a named day stands as it is.
  const edge = (call: Call | undefined): Value =>
    field.kind === "date" && call?.fn === "gs.dateGenerate" ? String(call.args[0]) : (call ?? "");
  if (!from && !to) return where(path, "ISNOTEMPTY");
  if (from && to && strict) return and(where(path, ">=", edge(from)), where(path, "<", edge(to)));
  if (from && to) return where(path, "BETWEEN", edge(from), edge(to));
  return from ? where(path, strict ? ">" : ">=", edge(from)) : where(path, strict ? "<" : "<=", edge(to));
}

/** The assumption for a "today" that dates nothing. */
export function takenAsNow(said: string): string {
  return `"${said}" was taken to mean now, and not a date of creation.`;
}
