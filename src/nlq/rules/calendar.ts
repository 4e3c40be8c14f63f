import type { WordMeanings } from "../../languages/categories.ts";
import { partsOf } from "../../text/calendar.ts";
import type { CalendarDate } from "../grammar/meanings.ts";
import { rule } from "../grammar/rule.ts";
import { dayAndMonth } from "../text/dates.ts";
import { isJapanese } from "../text/tokens.ts";
import { isDayFirst } from "../vocabulary/languages.ts";

// The parts of a date, before it is made into a period.

export const wholeIn = (least: number, most: number, number: number): number | undefined =>
  Number.isInteger(number) && number >= least && number <= most ? number : undefined;

export function unitAndShift(named: WordMeanings["calendar"]): [WordMeanings["unit"], number] {
  const [unit, shift] = named.split(" ");
  return [unit as WordMeanings["unit"], Number(shift)];
}

/** The month that a word such as "last month" stands for. */
export function monthOf(named: WordMeanings["calendar"], today: string): CalendarDate | undefined {
  const [unit, shift] = unitAndShift(named);
  const now = partsOf(today);
  const months = 12 * now.year + now.month - 1 + shift;
  return unit === "month"
    ? { year: Math.floor(months / 12), month: (months % 12) + 1, isRelative: true }
    : undefined;
}

export const CALENDAR_RULES = {
  year: rule("year", ({ number }) => (wholeIn(1970, 2100, number) ? { year: number } : undefined)),
  shiftedYear: rule("year", ({ optional: { calendar: named, shift = "-1" } }, { facts }) => {
    const [unit, years] = named ? unitAndShift(named) : ["year", Number(shift)];
    return unit === "year" ? { year: partsOf(facts.today).year + years, isRelative: true } : undefined;
  }),
  quarter: rule("quarter", ({ oneOf: { number, ordinal } }) => wholeIn(1, 4, number ?? Number(ordinal))),
  month: rule("month", ({ number }) => (wholeIn(1, 12, number) ? (`${number}` as const) : undefined)),
  day: rule("day", ({ oneOf: { number, ordinal } }) => wholeIn(1, 31, number ?? Number(ordinal))),
  date: rule("date", ({ oneOf: { year, quarter, month, day } }) => ({
    ...year,
    quarter,
    month: month && Number(month),
    day,
  })),
  bareYear: rule("date", ({ number, range }, { question }) => {
    // The year of "Q2 2026" belongs to its quarter.
    const [letter, digit] = question.tokens.slice(Math.max(range.start - 2, 0), range.start);
    const isOfQuarter = letter?.text.length === 1 && digit?.continues && wholeIn(1, 4, Number(digit.text));
    return wholeIn(2001, 2100, number) && !isOfQuarter ? { year: number } : undefined;
  }),
  yearAndMonth: rule("date", ({ number, number2 }) =>
    wholeIn(1970, 2100, number) && wholeIn(1, 12, number2) ? { year: number, month: number2 } : undefined,
  ),
  /** People write the month first in Japanese. A date with a leading zero may be pasted from anywhere. */
  dayAndMonth: rule("date", ({ day, day2, range }, { facts, question }) => {
    if (isDayFirst(question) && day2 <= 12) return { month: day2, day };
    const isMonthFirst = question.tokens.some(isJapanese) && !question.textOf(range).startsWith("0");
    return isMonthFirst && day <= 12
      ? { month: day, day: day2 }
      : dayAndMonth(day, day2, undefined, facts.today);
  }),
  /** "24/12/26", which would otherwise be a list of two days. */
  shortYearDate: rule("date", ({ day, day2, number, range }, { question }) => {
    const isShort = /\/\d\d$/.test(question.textOf(range));
    return isShort && isDayFirst(question) && day2 <= 12
      ? { year: 2000 + number, month: day2, day }
      : undefined;
  }),
  /** "24.12.", which is tokenized as a decimal number and a full stop. */
  dayDotMonth: rule("date", ({ number, range }, { question }) => {
    const [day, month] = [Math.trunc(number), Number(question.tokens[range.start]?.text.split(".")[1])];
    return wholeIn(1, 31, day) && wholeIn(1, 12, month) ? { month, day } : undefined;
  }),
  /** "24.12.26", whose year is of this century. */
  shortDottedDate: rule("date", ({ number, number2, range }, { question }) => {
    const month = /^\d\d?\.(\d\d?)\.\d\d$/.exec(question.textOf(range))?.[1];
    return month ? { year: 2000 + number2, month: Number(month), day: Math.trunc(number) } : undefined;
  }),
  /** "The 5th of last month". */
  dayOfMonth: rule("date", ({ calendar: named, day }, { facts }) => {
    const month = monthOf(named, facts.today);
    return month && { ...month, day };
  }),
  lastNamedMonth: rule("date", ({ month }, { facts, words }) => {
    const now = partsOf(facts.today);
    // Beside "this October", "last October" is a year earlier.
    const isNamedTwice =
      words.filter(({ outcome }) => outcome.category === "month" && outcome.key === month).length > 1;
    return {
      month: Number(month),
      year: Number(month) < now.month && !isNamedTwice ? now.year : now.year - 1,
      isRelative: true,
    };
  }),
  namedThisYear: rule("date", ({ month }, { facts }) => ({
    month: Number(month),
    year: partsOf(facts.today).year,
    isRelative: true,
  })),
};
