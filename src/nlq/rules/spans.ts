// Periods that are worked out from the calendar: half a month, whole months, working days.

import type { WordMeanings } from "../../languages/categories.ts";
import { daysAfter, mondayOf, partsOf } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { CalendarDate, Duration, Period } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import { between, calendar, computedDays, dated, past, withComingYear } from "../meaning/periods.ts";
import { happened } from "../meaning/verbs.ts";
import { monthOf, wholeIn } from "./calendar.ts";

const MAX_COUNT = 260;
const SMALLER_UNITS: Partial<Record<WordMeanings["unit"], Duration>> = {
  hour: { count: 60, unit: "minute" },
  day: { count: 24, unit: "hour" },
  week: { count: 168, unit: "hour" },
  month: { count: 30, unit: "day" },
  year: { count: 12, unit: "month" },
};

function lastDayOf(month: CalendarDate, today: string): number {
  return partsOf(String(dated(month, today).to?.args[0])).day;
}

function daysOf(month: CalendarDate, first: number, last: number, today: string): Period {
  return withComingYear(month, today, (year) => {
    const inYear = year ? { ...month, year, isRelative: true } : month;
    return between({ ...inYear, day: first }, { ...inYear, day: last }, today);
  });
}

function isWeekend(day: string): boolean {
  return day >= daysAfter(mondayOf(day), 5);
}

/** The day that lies so many working days on, or back where `count` is negative. */
function workingDaysAfter(day: string, count: number): string {
  if (count === 0) return day;
  const next = daysAfter(day, Math.sign(count));
  return workingDaysAfter(next, isWeekend(next) ? count : count - Math.sign(count));
}

function workingDaysFrom(today: string, count: number): Period | undefined {
  if (!wholeIn(1, MAX_COUNT, Math.abs(count))) return undefined;
  const [from = today, to = today] = [today, workingDaysAfter(today, count)].sort();
  const { assumptions = [], ...period } = computedDays(from, to, today);
  return {
    ...period,
    assumptions: [...assumptions, "Working days are Monday to Friday, holidays included."],
  };
}

function workingDays(sign: 1 | -1): Rule {
  return costing(COST.preferred, "period", ({ number }, { facts }) =>
    workingDaysFrom(facts.today, sign * number),
  );
}

/** Some days of a month that is named, or is this, last or next month. With no last day, they run to its end. */
function partOfMonth(first: number, last?: number): Rule {
  return costing(COST.preferred, "period", ({ oneOf: { date, calendar: named } }, { facts: { today } }) => {
    const month = named ? monthOf(named, today) : date;
    return month?.month && !month.day
      ? daysOf(month, first, last ?? lastDayOf(month, today), today)
      : undefined;
  });
}

export const SPAN_RULES = {
  /** Japanese divides a month into halves, and into three parts of ten days. */
  earlyHalf: partOfMonth(1, 15),
  lateHalf: partOfMonth(16),
  earlyThird: partOfMonth(1, 10),
  middleThird: partOfMonth(11, 20),
  lateThird: partOfMonth(21),
  /** "Not updated for five working days". */
  idleWorkingDays: costing(
    COST.preferred,
    "condition",
    ({ number, optional: { verb = "updated" } }, scope) => {
      const period = verb === "updated" ? workingDaysFrom(scope.facts.today, -number) : undefined;
      if (!period) return undefined;
      return happened(scope, verb, {
        of: [{ to: period.from, strict: true, assumptions: period.assumptions }],
      });
    },
  ),
  /** "The first half of May" ends with the 15th. */
  halfOfMonth: costing(COST.preferred, "period", ({ ordinal, date }, { facts: { today } }) => {
    if (!date.month || date.day || Number(ordinal) > 2) return undefined;
    const [first, last] = ordinal === "1" ? [1, 15] : [16, lastDayOf(date, today)];
    return daysOf(date, first, last, today);
  }),
  /** "The last three full months" end before this one begins. */
  wholeUnits: costing(COST.preferred, "period", ({ number: count, unit }, { facts: { today } }) => {
    if (!wholeIn(1, MAX_COUNT, count)) return undefined;
    const [first, last] = [calendar(unit, -count, today), calendar(unit, -1, today)];
    return { from: first.from, to: last.to };
  }),
  /** Yields to a date in the same words: the second quarter, and not the last two. */
  pastSpan: costing(COST.general, "period", ({ duration }) => past(duration)),
  /** The last half of a named year is its second, and no rolling period. */
  pastHalfYear: rule("period", (_, { question }) =>
    question.tokens.some(({ text }) => /^\d{4}$/.test(text)) ? undefined : past({ count: 6, unit: "month" }),
  ),
  pastWorkingDays: workingDays(-1),
  comingWorkingDays: workingDays(1),
  /** "Oct-Nov", whose hyphen is read as joining one word. */
  hyphenedMonths: rule("period", ({ month, month2, range, optional: { year } }, { question, facts }) =>
    question.tokens[range.start + 1]?.continues
      ? between({ month: Number(month) }, { ...year, month: Number(month2) }, facts.today)
      : undefined,
  ),
  /** "An hour and a half", counted in the next smaller unit. */
  andAHalf: rule("duration", ({ unit, optional: { number = 1 } }) => {
    const smaller = SMALLER_UNITS[unit];
    return smaller && wholeIn(1, MAX_COUNT, number)
      ? { ...smaller, count: smaller.count * (number + 0.5) }
      : undefined;
  }),
  /** "This half of the year", "last half". */
  shiftedHalf: rule("period", ({ shift }, { facts: { today } }) => {
    const now = partsOf(today);
    const halves = 2 * now.year + Number(now.month > 6) + Number(shift);
    const [year, month] = [Math.floor(halves / 2), 6 * (halves % 2) + 1];
    return between({ year, month, isRelative: true }, { year, month: month + 5, isRelative: true }, today);
  }),
  /** Unlike "from January on", "since January" looks back, even of a planned date. */
  sinceThen: costing(COST.tieBreak, "when", ({ period: { from, assumptions, problem } }) =>
    from ? { of: [{ from, assumptions, problem }] } : undefined,
  ),
  /** "Changes from 15 December on" are those planned from the coming one, unless a verb says otherwise. */
  plannedFrom: costing(COST.preferred, "when", ({ period: { ahead }, range }, scope) => {
    // In "ab dem 18. bis zum 22." the period has an end, which must not be lost.
    const hasEnd = scope.words.some(
      ({ start, end, outcome }) => outcome.category === "qualifier" && range.start < start && end < range.end,
    );
    if (hasEnd) return undefined;
    const looksBack = scope.words.some(
      ({ outcome }) =>
        outcome.category === "past" || (outcome.category === "verb" && outcome.key !== "scheduled"),
    );
    return ahead?.from && scope.extends("change_request") && !looksBack
      ? { of: [{ ...ahead, to: undefined, future: true }] }
      : undefined;
  }),
  halfHour: rule("duration", () => ({ count: 30, unit: "minute" })),
  /** "The last week of May" is its last seven days. */
  lastWeekOfMonth: costing(COST.preferred, "period", ({ date }, { facts: { today } }) => {
    if (!date.month || date.day) return undefined;
    const lastDay = lastDayOf(date, today);
    return daysOf(date, lastDay - 6, lastDay, today);
  }),
  /** "The month before" is the one before the month that was last named. */
  unitBefore: costing(COST.preferred, "period", ({ range, optional: { unit: said } }, { words, facts }) => {
    const shift = words.findLast(({ end, outcome }) => end <= range.start && outcome.category === "shift");
    const unit = words.find(
      ({ start, end, outcome }) =>
        outcome.category === "unit" && (start === shift?.end || end === shift?.start),
    )?.outcome.key as WordMeanings["unit"] | undefined;
    return unit && unit === (said ?? unit)
      ? calendar(unit, Number(shift?.outcome.key) - 1, facts.today)
      : undefined;
  }),
};
