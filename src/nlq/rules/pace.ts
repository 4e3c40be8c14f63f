// How long work takes: "how long does the Network team usually take to fix a P1".

import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { withAssumption } from "../meaning/conditions.ts";
import { conditionOn } from "../meaning/references.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";

const MAX_MODIFIERS = 3;
const TIME_TO = { resolved: "calendar_stc calendar_duration", closed: "calendar_duration" };

/** The field that the question asks the average of, if it has both "how long" and the work. */
function timeAskedFor(scope: Scope): string | undefined {
  if (!scope.hasCue("howLong") || scope.hasCue("soFar") || recordNumbersIn(scope.question).length > 0)
    return undefined;
  if (scope.hasCue("toResolve")) return scope.column(TIME_TO.resolved)?.path;
  return scope.hasCue("toClose") ? scope.column(TIME_TO.closed)?.path : undefined;
}

/** The average time to resolve, the shortest first. */
function fastest(...grouping: Clause[]): Rule {
  return costing(COST.clause, "clause", (_, scope) => {
    const field = scope.column(TIME_TO.resolved)?.path;
    const average: Clause = { kind: "measure", measure: { fn: "avg", field } };
    const of: Clause[] = [...grouping, average, { kind: "most", descending: false }];
    return field ? { kind: "several", of } : undefined;
  });
}

/** 解決が遅いチーム: the values of a field, ranked by their average time to resolve. */
function byPace(descending: boolean): Rule {
  return costing(COST.clause, "clause", ({ fields }, scope): Clause | undefined => {
    const field = scope.column("calendar_stc")?.path;
    const average: Clause = { kind: "measure", measure: { fn: "avg", field } };
    const of: Clause[] = [{ kind: "group", fields: fields.of }, average, { kind: "most", descending }];
    return field ? { kind: "several", of } : undefined;
  });
}

/** "Within the hour" has no number. */
const ONE_HOUR = { count: 1, unit: "hour" } as const;

export const PACE_RULES = {
  asksPace: costing(COST.clause, "clause", (_, scope) => {
    const field = timeAskedFor(scope);
    return field ? { kind: "measure", measure: { fn: "avg", field } } : undefined;
  }),
  /** The rest of that question, wherever it stands: "take to fix", "usually". */
  paceWords: costing(COST.general, "clause", (_, scope) =>
    timeAskedFor(scope) ? { kind: "filler" } : undefined,
  ),
  /** "Resolved within 4 hours". Of several days, it could as well say how recently, unless a period does. */
  endedWithin: costing(
    COST.preferred,
    "condition",
    ({ verb, optional: { duration = ONE_HOUR }, range }, scope) => {
      if (verb !== "resolved" && verb !== "closed") return undefined;
      // What was "not resolved within 4 hours" may still be open, and so have no duration yet.
      if (scope.words.some(({ end, outcome }) => end === range.start && outcome.category === "not"))
        return undefined;
      const dates = scope.words.filter(({ outcome }) => /^(calendar|unit|month)$/.test(outcome.category));
      const hasPeriod = new Set(dates.map(({ end }) => end)).size > 1;
      if (!hasPeriod && !/^(minute|hour)$/.test(duration.unit) && duration.count > 1) return undefined;
      const value = { kind: "duration", duration } as const;
      const condition = conditionOn(scope, TIME_TO[verb], { kind: "compare", comparison: "less=", value });
      return (
        condition && withAssumption({ ...condition, verb }, "The length of time is how long the work took.")
      );
    },
  ),
  /** "Are we getting faster": the average time to resolve, period by period. */
  paceTrend: costing(COST.clause, "clause", (_, scope): Clause | undefined => {
    const field = scope.column(TIME_TO.resolved)?.path;
    const average: Clause = { kind: "measure", measure: { fn: "avg", field } };
    return field ? { kind: "several", of: [average, { kind: "trend" }] } : undefined;
  }),
  /** The same, apart from its verb: "resolved by my team in under 15 minutes". */
  tookUnder: costing(COST.preferred, "condition", ({ duration }, scope) => {
    const isResolved = scope.words.some(
      ({ outcome }) => outcome.category === "verb" && outcome.key === "resolved",
    );
    const value = { kind: "duration", duration } as const;
    return isResolved && /^(minute|hour)$/.test(duration.unit)
      ? conditionOn(scope, TIME_TO.resolved, { kind: "compare", comparison: "less", value })
      : undefined;
  }),
  /** "Which takes longer to fix" needs two things to compare. */
  comparedPace: costing(COST.clause, "clause", (_, scope): Clause | undefined => {
    const field = scope.column(TIME_TO.resolved)?.path;
    const average: Clause = { kind: "measure", measure: { fn: "avg", field } };
    return field ? { kind: "several", of: [average, { kind: "trend", isComparison: true }] } : undefined;
  }),
  /** The "average" of "average P1 resolution time". */
  averageApart: costing(COST.twoClauses, "clause", ({ fn, range }, scope) => {
    const field = scope.column(TIME_TO.resolved)?.path;
    const later = scope.words.filter(({ start }) => start >= range.end && start <= range.end + MAX_MODIFIERS);
    const time = later.find(({ outcome }) => outcome.key === TIME_TO.resolved);
    const isCompound =
      time && !later.some((word) => word.start < time.start && word.outcome.category === "link");
    return fn === "avg" && field && isCompound ? { kind: "measure", measure: { fn, field } } : undefined;
  }),
  fastest: fastest(),
  whoIsFastest: fastest({ kind: "group", fields: ["assigned_to"] }),
  /** "Resolution time in hours". */
  inUnit: costing(COST.keyword, "clause", (_, scope) =>
    scope.words.some(({ outcome }) => outcome.category === "fn" || /_stc|duration/.test(outcome.key))
      ? { kind: "note", assumption: "A length of time is not converted to the unit that was asked for." }
      : undefined,
  ),
  slowestBy: byPace(true),
  fastestBy: byPace(false),
};
