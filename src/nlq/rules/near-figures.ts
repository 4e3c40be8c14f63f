// Figures that ServiceNow cannot work out. Each is declined, with the trend that it can be reckoned from as its draft.

import type { Interval } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { endingAt, isA, startingAt } from "../vocabulary/words.ts";
import { problemClause } from "./clauses.ts";

/** Declines the question, and leaves a trend by this interval for its draft. */
function insteadPer(interval: Interval, message: string, verb?: "created" | "purchased"): Clause {
  return { kind: "several", of: [problemClause("unsupported", message), { kind: "trend", interval, verb }] };
}

/** Equipment is as old as its purchase. */
function byAge(scope: Scope, reason: string): Clause {
  return scope.extends("alm_asset") || scope.extends("cmdb_ci_hardware")
    ? insteadPer("year", `${reason} Count the records by the year of purchase.`, "purchased")
    : insteadPer("month", `${reason} Count the records by the month of creation.`, "created");
}

export const NEAR_FIGURE_RULES = {
  /** "The average age of open tickets". */
  averageAge: costing(COST.idiom, "clause", (_, scope) => byAge(scope, "No field holds an age to average.")),
  /** "A breakdown by age" is no sorted list. */
  ageBands: costing(COST.idiom, "clause", (_, scope) => byAge(scope, "Records cannot be grouped by age.")),
  /** "By weekday", "per hour". "Cada día de la semana pasada" goes by date. */
  otherInterval: costing(COST.idiom, "clause", ({ range }, { words }) =>
    startingAt(words, range.end).some(isA("shift"))
      ? undefined
      : insteadPer(
          "day",
          "A trend goes by day, week, month, quarter or year. For weekdays, add up the days.",
        ),
  ),
  /** The "average" of "average incidents per day". */
  averagePerPeriod: costing(COST.problem, "clause", ({ fn }, scope) => {
    const { words } = scope;
    const hasInterval = words
      .filter(isA("unit"))
      .some(({ start }) => !endingAt(words, start).some(isA("shift")));
    return fn === "avg" && hasInterval && !scope.hasCue("howLong")
      ? problemClause("unsupported", "Counts are not averaged. Divide the total by the number of periods.")
      : undefined;
  }),
};
