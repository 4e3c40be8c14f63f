import { OUTAGES } from "../../itsm/filters.ts";
import type { Verb } from "../../languages/categories.ts";
import { INTERVALS, type Interval } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule } from "../grammar/rule.ts";
import { calendar, dayOf, past } from "../meaning/periods.ts";
import { startsUpperCase } from "../text/letter-case.ts";
import { holds } from "../text/ranges.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { isA } from "../vocabulary/words.ts";
import { unitAndShift } from "./calendar.ts";
import { clause, problemClause } from "./clauses.ts";

// Clauses that ask for a figure in each period.

/** "Per month", "by type and month", "by closed month". */
function per(interval: Interval): Rule {
  return clause(({ range, optional: { fields, verb, baseVerb, when } }, { words }) => {
    // The "year" of "per group, year to date" begins a period.
    const cutsPeriod = words.some(
      ({ start, end, outcome }) => outcome.category === "calendar" && start < range.end && range.end < end,
    );
    return cutsPeriod
      ? undefined
      : { kind: "trend", interval, fields: fields?.of, verb: verb ?? baseVerb, when };
  });
}

/** "Monthly", which may describe something else: "the monthly backup". */
function adjective(interval: Interval): Rule {
  return clause(() => ({ kind: "trend", interval, isAdjective: true }));
}

function trendOfEvent(verb: Verb, interval?: Interval): Rule {
  return costing(COST.clause, "clause", () => ({ kind: "trend", verb, interval }));
}

export const TREND_RULES = {
  perDay: per("day"),
  perWeek: per("week"),
  perMonth: per("month"),
  perQuarter: per("quarter"),
  perYear: per("year"),
  daily: adjective("day"),
  weekly: adjective("week"),
  monthly: adjective("month"),
  quarterly: adjective("quarter"),
  yearly: adjective("year"),
  overTime: clause(() => ({ kind: "trend" })),
  /** "Compare" needs two periods somewhere in the question. */
  comparison: clause(() => ({ kind: "trend", isComparison: true })),
  /** "How many of each" compares the values or periods that the question lists. */
  countOfEach: costing(COST.keyword, "clause", () => ({ kind: "trend", isComparison: true })),
  comparedPeriods: costing(COST.preferredClause, "clause", ({ period, period2 }) => ({
    kind: "trend",
    isComparison: true,
    when: { of: [period, period2] },
  })),
  /** The same, where one word is both "with" and "since", so that only "compare" tells which. */
  periodWithPeriod: costing(COST.preferredClause, "clause", ({ period, period2 }, scope) =>
    scope.hasCue("compare")
      ? { kind: "trend", isComparison: true, when: { of: [period, period2] } }
      : undefined,
  ),
  /** After "compare", "between May and June" is two periods, and no range. */
  periodsCompared: costing(COST.count, "clause", ({ period, period2 }, scope) => {
    const isDay = [period, period2].some((one) => dayOf(one, scope.facts.today));
    return scope.hasCue("compare") && !isDay
      ? { kind: "trend", isComparison: true, when: { of: [period, period2] } }
      : undefined;
  }),
  /** "Up on last month" compares it with this one, unless the question names another period. */
  comparedWithNow: costing(COST.preferredClause, "clause", ({ range, oneOf }, { facts, words }) => {
    const { calendar: named, unit: said } = oneOf;
    const [unit, shift] = named ? unitAndShift(named) : [said, -1];
    const hasAnother = words.some(
      (word) => /^(calendar|unit|month)$/.test(word.outcome.category) && !holds(range, word),
    );
    if (shift !== -1 || hasAnother) return undefined;
    const of = [shift, 0].map((by) => calendar(unit, by, facts.today));
    return { kind: "trend", isComparison: true, when: { of } };
  }),
  /** "P1 vs P2". */
  versus: costing(COST.link, "clause", () => ({ kind: "or", isVersus: true })),
  /** The same, where the word for "than" is also "that": a name must follow "más tickets que". */
  versusName: costing(COST.link, "clause", ({ range: { end } }, { question }) =>
    startsUpperCase(question.textOf({ start: end, end: end + 1 }))
      ? { kind: "or", isVersus: true }
      : undefined,
  ),
  /** "Going up", which may also be said of a topic: "VPN going down". */
  rises: clause((_, scope) =>
    ["task", "task_sla", OUTAGES].some((table) => scope.extends(table))
      ? { kind: "trend", isAdjective: true }
      : undefined,
  ),
  /** "Did it go down last week" is not answered by that week alone. */
  lacksBaseline: costing(COST.idiom, "clause", ({ range }, scope) =>
    !scope.extends("task") ||
    scope.words.some((word) => word.start >= range.end && isA("cue", "refusal")(word))
      ? undefined
      : problemClause(
          "incomplete",
          "This needs an earlier period to compare with. Name both, or ask for a trend.",
        ),
  ),
  /** The verb of "how has the volume changed", which is no update. */
  hasMoved: costing(COST.idiom, "clause", (_, scope) =>
    scope.hasCue("howChanged") && recordNumbersIn(scope.question).length === 0
      ? { kind: "trend" }
      : undefined,
  ),
  /** The "more" of "more incidents this month than last", and of "who closed more, Ada or Lucía". */
  moreOrFewer: clause(({ range }, scope) => {
    const offersChoice = scope.words.some(
      ({ start, outcome }) => start > range.end && outcome.category === "or",
    );
    return scope.hasCue("than") || offersChoice ? { kind: "trend", isComparison: true } : undefined;
  }),
  /** "For each of the last 3 months". */
  eachOfPast: costing(COST.preferredClause, "clause", ({ duration }) => {
    const interval = INTERVALS.find((one) => one === duration.unit);
    return interval && { kind: "trend", interval, when: { of: [past(duration)] } };
  }),
  /** The "to" of "compare this week to last week", and the "between" of "compare it between A and B". */
  comparedWith: costing(COST.link + COST.general, "clause", (_, scope) =>
    scope.hasCue("compare") ? { kind: "and" } : undefined,
  ),
  comparedBetween: costing(COST.link, "clause", (_, scope) =>
    scope.hasCue("compare") ? { kind: "link" } : undefined,
  ),
  /** The "how" of "show how they are distributed". */
  howSpread: costing(COST.keyword, "clause", (_, scope) =>
    scope.hasCue("spread") ? { kind: "filler", role: "shaping" } : undefined,
  ),
  /** "A 30-day trend", "the 7-day incident count". */
  spanOfFigure: clause(({ duration, range }, scope) => {
    const isFigureNext = scope.words.some(
      ({ start, outcome }) => start === range.end && outcome.key === "tally",
    );
    const isWork = scope.extends("task") && isSubjectAt(scope, range.end);
    return scope.hasCue("tally") && (isFigureNext || isWork) && duration.count > 1
      ? { kind: "when", when: { of: [past(duration)] } }
      : undefined;
  }),
  /** "Ticket numbers" are a count only where they move or are compared. Elsewhere they are a column. */
  countOf: costing(COST.count, "clause", ({ oneOf: { table, noun } }, scope): Clause | undefined =>
    scope.extends(table ?? noun) && scope.hasCue("moves")
      ? { kind: "several", of: [{ kind: "count" }, { kind: "subject" }] }
      : undefined,
  ),
  /** "Resolution trend": a noun says which event is counted. */
  creationTrend: trendOfEvent("created"),
  resolutionTrend: trendOfEvent("resolved"),
  closureTrend: trendOfEvent("closed"),
  /** "Nach Abschlussmonat": one word names the event and the interval. */
  creationMonths: trendOfEvent("created", "month"),
  /** "Par semaine de création". */
  perCreation: clause(({ unit }) => {
    const interval = INTERVALS.find((one) => one === unit);
    return interval && { kind: "trend", verb: "created", interval };
  }),
  resolutionMonths: trendOfEvent("resolved", "month"),
  closureMonths: trendOfEvent("closed", "month"),
};
