import type { WordMeanings } from "../../languages/categories.ts";
import { daysAfter, isoDay, mondayOf, partsOf } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { CalendarDate, Period } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import {
  aged,
  between,
  calendar,
  coming,
  computedDays,
  dated,
  dayOf,
  NOW,
  past,
  spanning,
  weekdayOf,
  weekend,
  withComingYear,
} from "../meaning/periods.ts";
import { hasTrait } from "../text/traits.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import { unitAndShift, wholeIn } from "./calendar.ts";

const LONGEST_SPAN = 9999;
const MAX_PERIODS = 4;

/** A span on either side of now, or how long something took. */
function within(duration: Parameters<typeof past>[0]): Period {
  return { ...past(duration), ahead: coming(duration), mayBeDuration: true };
}

function untilEnd(unit: WordMeanings["unit"], today: string): Period {
  const { to } = calendar(unit, 0, today);
  return { to, ahead: { to } };
}

/** A one-sided period that starts or stops at one end of another: "since March", "before today". */
function edge(side: "from" | "to", source: "from" | "to", mustEndClause = false): Rule {
  const half = ({ assumptions, problem, ahead, farAhead, future, ...edges }: Period): Period => ({
    [side]: edges[source],
    strict: side !== source,
    future,
    ahead: ahead && half(ahead),
    farAhead: farAhead && half(farAhead),
    assumptions,
    problem,
  });
  return costing(COST.general, "when", ({ period, range }, { question, words }) => {
    const next = question.tokens[range.end];
    // The "through" of "got through this month" belongs to the verb.
    const endsVerb = words.some(
      ({ start, end, outcome }) =>
        outcome.key === "resolved" && start < range.start && end === range.start + 1,
    );
    if (endsVerb) return undefined;
    if (mustEndClause && next && next.kind !== "symbol") return undefined;
    return period[source] && { of: [half(period)] };
  });
}

/** "Last week", "next Monday". Without a shift, a weekday is the nearest on the side that the field looks. */
function shifting(implied?: WordMeanings["shift"]): Rule {
  return rule("period", (slots, { facts: { today } }) => {
    const { unit, weekday } = slots.oneOf;
    const shift = implied ?? (weekday ? slots.optional : slots).shift;
    if (weekday) return weekdayOf(Number(weekday), shift === undefined ? undefined : Number(shift), today);
    const isRolling = (unit === "hour" || unit === "minute") && shift !== "0";
    return isRolling
      ? (shift === "1" ? coming : past)({ count: 1, unit })
      : calendar(unit, Number(shift), today);
  });
}

/** "Created this month and planned for the next": the unit is the one last named. */
function elided(implied?: WordMeanings["shift"]): Rule {
  return costing(COST.looseWording, "period", (slots, { question, words, facts }) => {
    const [shift, range] = [implied ?? slots.shift, slots.range];
    const next = question.tokens[range.end];
    const isLinked = startingAt(words, range.end).some(isA("link"));
    const isCompared =
      isLinked && words.some(({ end, outcome }) => end === range.end && outcome.key === "than");
    if (next && next.kind !== "symbol" && !isCompared) return undefined;
    // In "del mes pasado" no unit is left out.
    if (words.some((word) => word.end === range.start && isA("unit")(word))) return undefined;
    const unit = words.findLast(({ end, outcome }) => end <= range.start && outcome.category === "unit")
      ?.outcome.key;
    return unit ? calendar(unit as WordMeanings["unit"], Number(shift), facts.today) : undefined;
  });
}

/** The period, if it begins and ends on these days of the week. */
function onWeekdays(period: Period, ...weekdays: WordMeanings["weekday"][]): Period {
  const days = [period.from, period.to].map((edge) => String(edge?.args[0]));
  const wrong = days.find((day, at) => daysAfter(mondayOf(day), Number(weekdays[at]) - 1) !== day);
  const problem = { kind: "unknown_value", message: `${wrong} is another day of the week.` } as const;
  return wrong ? { ...period, problem: period.problem ?? problem } : period;
}

/** It beats a shift word: "this coming weekend" is this week's, though "this coming week" is the next. */
function weekendOf(shift: number): Rule {
  return costing(COST.general, "period", (_, { facts }) => weekend(shift, facts.today));
}

export const PERIOD_RULES = {
  duration: rule("duration", ({ unit, optional: { number = 1 } }) =>
    // 2023年 is a year, and no length of time.
    wholeIn(1, LONGEST_SPAN, number) && !(unit === "year" && number > 1900)
      ? { count: number, unit }
      : undefined,
  ),
  /** A lone unit, where there is no article to put before it. */
  oneUnit: costing(COST.secondChoice, "duration", ({ unit, range }, { question }) =>
    hasTrait(question.tokens[range.start], "noArticles") ? { count: 1, unit } : undefined,
  ),
  pastUnit: rule("period", ({ unit }) => past({ count: 1, unit })),
  halfYear: rule("duration", () => ({ count: 6, unit: "month" })),
  fortnight: rule("duration", () => ({ count: 2, unit: "week" })),
  dated: rule("period", ({ date, range }, { facts }) => {
    const period = withComingYear(date, facts.today, (year) =>
      dated(year ? { ...date, year, isRelative: true } : date, facts.today),
    );
    return period.problem ? { ...period, problem: { ...period.problem, range } } : period;
  }),
  /** "За 17.11", "с 01.11 по 15.11": dates that are tokenized as decimal numbers. */
  dottedDays: costing(
    COST.idiom,
    "period",
    ({ number, range, optional: { number2 } }, { facts, question }) => {
      const months = question.textOf(range).match(/(?<=\d\.)(0[1-9]|1[0-2])\b/g) ?? [];
      if (months.length !== (number2 === undefined ? 1 : 2)) return undefined;
      const first = { day: Math.trunc(number), month: Number(months[0]) };
      const last = { day: Math.trunc(number2 ?? number), month: Number(months.at(-1)) };
      return between(first, last, facts.today);
    },
  ),
  dateRange: rule(
    "period",
    ({ oneOf: { date, day }, oneOf: { date2, day2 }, optional: { year } }, { facts }) => {
      const [first, last] = [date ?? { day }, date2 ?? { ...year, day: day2 }];
      // A day without its month takes that of the other end.
      const lacksMonth = (end: CalendarDate, other: CalendarDate): boolean =>
        Boolean(end.day && !end.month && !(other.day && other.month));
      return lacksMonth(first, last) || lacksMonth(last, first)
        ? undefined
        : withComingYear(
            { year: first.year ?? last.year, month: first.month ?? last.month },
            facts.today,
            (next) => between(next ? { ...first, year: next, isRelative: true } : first, last, facts.today),
          );
    },
  ),
  weekdayAndDate: rule("period", ({ weekday, date }, { facts }) =>
    date.day ? onWeekdays(dated(date, facts.today), weekday, weekday) : undefined,
  ),
  /** "From Monday 8 to Sunday 14 June". */
  weekdayRange: rule("period", ({ weekday, day, weekday2, date }, { facts }) =>
    date.day ? onWeekdays(between({ day }, date, facts.today), weekday, weekday2) : undefined,
  ),
  /** An ISO 8601 week, of this year unless another is said. Week 1 has 4 January, and the last has 28 December. */
  weekNumber: rule("period", ({ number, optional: { year } }, { facts: { today } }) => {
    if (!wholeIn(1, 53, number)) return undefined;
    const inYear = year?.year ?? partsOf(today).year;
    const monday = daysAfter(mondayOf(isoDay(inYear, 1, 4)), 7 * (number - 1));
    return monday <= isoDay(inYear, 12, 28) ? computedDays(monday, daysAfter(monday, 6), today) : undefined;
  }),
  half: rule("period", ({ oneOf: { number, ordinal }, optional: { year } }, { facts }) => {
    const half = wholeIn(1, 2, number ?? Number(ordinal));
    return half
      ? between({ ...year, month: 6 * half - 5 }, { ...year, month: 6 * half }, facts.today)
      : undefined;
  }),
  periodRange: costing(COST.secondChoice, "period", ({ period, period2 }, scope) =>
    // After "compare", "from this month to the last" are the two sides.
    period.from && period2.to && !scope.hasCue("compare") ? spanning(period, period2) : undefined,
  ),
  calendar: rule("period", ({ calendar: named }, { facts }) => calendar(...unitAndShift(named), facts.today)),
  shifted: shifting(),
  weekdayOfWeek: rule(
    "period",
    ({ weekday, oneOf: { calendar: named, unit }, optional: { shift = "-1" } }, { facts }) => {
      const [said, weeks] = named ? unitAndShift(named) : [unit, Number(shift)];
      const day = daysAfter(mondayOf(facts.today), 7 * weeks + Number(weekday) - 1);
      return said === "week" ? computedDays(day, day, facts.today) : undefined;
    },
  ),
  /** "Monday to Wednesday of last week". */
  weekdaysOfWeek: costing(COST.preferred, "period", ({ calendar: named, weekday, weekday2 }, { facts }) => {
    const [unit, weeks] = unitAndShift(named);
    const dayOf = (said: string): string => daysAfter(mondayOf(facts.today), 7 * weeks + Number(said) - 1);
    return unit === "week" && weekday < weekday2
      ? computedDays(dayOf(weekday), dayOf(weekday2), facts.today)
      : undefined;
  }),
  weekend: costing(COST.secondChoice, "period", ({ optional: { shift } }, { facts }) =>
    weekend(shift && Number(shift), facts.today),
  ),
  lastWeekend: weekendOf(-1),
  thisWeekend: weekendOf(0),
  nextWeekend: weekendOf(1),
  elidedUnit: elided(),
  elidedNext: elided("1"),
  lastUnit: shifting("-1"),
  thisUnit: shifting("0"),
  nextUnit: shifting("1"),
  past: rule("period", ({ oneOf: { duration, number, unit } }) =>
    duration || wholeIn(1, LONGEST_SPAN, number) ? past(duration ?? { count: number, unit }) : undefined,
  ),
  coming: rule("period", ({ oneOf: { duration, unit }, optional: { number = 1 } }) =>
    wholeIn(1, LONGEST_SPAN, number) ? coming(duration ?? { count: number, unit }) : undefined,
  ),
  pastOrComing: costing(COST.general, "period", ({ duration }) => ({
    ...past(duration),
    ahead: coming(duration),
  })),
  within: rule("period", ({ duration }) => within(duration)),
  /** "Within the hour" is sixty minutes, and not the hour on the clock. */
  withinHour: costing(COST.preferred, "period", () => within({ count: 1, unit: "hour" })),
  ago: rule("period", ({ duration }, { facts }) => calendar(duration.unit, -duration.count, facts.today)),
  later: rule("period", ({ duration }, { facts }) => calendar(duration.unit, duration.count, facts.today)),
  /** Cheaper, because "over a week ago" is not "over last week". */
  aged: costing(-COST.tieBreak, "when", ({ duration, optional: { compare, bound } }) => ({
    of: [aged(compare ?? bound ?? "more", duration)],
  })),
  younger: rule("when", ({ duration }) => ({ of: [past(duration)] })),

  when: rule("when", ({ period }) => ({ of: [period] })),
  /** Costs a little, so that the year of "November 30, 2026" is no second period. */
  whenEither: costing(COST.tieBreak, "when", ({ period, when }) =>
    when.of.length < MAX_PERIODS ? { of: [period, ...when.of] } : undefined,
  ),
  /** "March or May 2025": the year is said once, for both. */
  monthsOfYear: costing(COST.preferred, "when", ({ month, month2, year }, { facts }) => ({
    of: [month, month2].map((one) => dated({ ...year, month: Number(one) }, facts.today)),
  })),
  /** "Im zweiten und dritten Quartal": the noun and the year are said once, for both. */
  twoQuarters: costing(COST.preferred, "when", ({ ordinal, ordinal2, optional: { year } }, { facts }) => ({
    of: [ordinal, ordinal2].map((one) => dated({ ...year, quarter: Number(one) }, facts.today)),
  })),
  /** "This and last week": the unit is said once, for both. */
  twoShifts: costing(COST.preferred, "when", ({ shift, shift2, unit }, { facts }) => ({
    of: [shift, shift2].map((one) => calendar(unit, Number(one), facts.today)),
  })),
  /** "12 and 13 November": the month is said once, for both days. */
  twoDays: costing(COST.preferred, "when", ({ day, date }, { facts }) =>
    date.day ? { of: [{ ...date, day }, date].map((one) => dated(one, facts.today)) } : undefined,
  ),
  since: edge("from", "from"),
  /** "From March on", but not "from March on web-03". */
  onward: edge("from", "from", true),
  after: edge("from", "to"),
  before: edge("to", "from"),
  until: edge("to", "to"),
  sinceStart: rule("when", ({ unit }, { facts }) => ({
    of: [{ from: calendar(unit, 0, facts.today).from }],
  })),
  untilEnd: rule("when", ({ unit }, { facts }) => ({ of: [untilEnd(unit, facts.today)] })),
  /** "By tonight" is a deadline: the end of today. */
  byTonight: costing(COST.preferred, "when", (_, { facts }) => ({
    of: [untilEnd("day", facts.today)],
  })),
  /** "Later today", "the rest of the week". It is cheap, so that "d'ici ce soir" ends with the day. */
  restOfUnit: costing(COST.idiom, "period", ({ optional: { unit = "day" } }, { facts }) => ({
    from: NOW,
    to: calendar(unit, 0, facts.today).to,
    future: true,
  })),
  /** "The 20th" is the nearest on the side that the field looks. */
  ordinalDay: costing(COST.looseWording, "period", ({ number: day, range }, { facts: { today }, words }) => {
    // In "nach dem 1. Mai" it is the day of that month.
    if (startingAt(words, range.end).some(isA("month"))) return undefined;
    const now = partsOf(today);
    const monthsOn = (months: number): Period => {
      const { year, month } = partsOf(isoDay(now.year, now.month + months, 1));
      return dated({ year, month, day, isRelative: true }, today);
    };
    return { ...monthsOn(-Number(day > now.day)), ahead: monthsOn(Number(day < now.day)) };
  }),
  /** "The week of 9 November". */
  weekOfDay: rule("period", ({ period }, { facts: { today } }) => {
    const day = dayOf(period, today);
    return day ? computedDays(mondayOf(day), daysAfter(mondayOf(day), 6), today) : undefined;
  }),
  /** "The first week of May" is its first seven days. */
  weekOfMonth: rule("period", ({ ordinal, date }, { facts }) =>
    date.month && !date.day
      ? withComingYear(date, facts.today, (year) => {
          const month = year ? { ...date, year, isRelative: true } : date;
          const last = 7 * Number(ordinal);
          return between({ ...month, day: last - 6 }, { ...month, day: last }, facts.today);
        })
      : undefined,
  ),
  /** "Between now and Friday". */
  fromNow: costing(COST.preferred, "period", ({ period }) => {
    const { to, assumptions, problem } = period.ahead ?? period.farAhead ?? period;
    return to && { from: NOW, to, future: true, assumptions, problem };
  }),
};
