// 三連休: a weekend with one of Japan's national holidays on its Friday or its Monday.

import { daysAfter, isoDay, mondayOf, partsOf } from "../../text/calendar.ts";
import type { Period } from "../grammar/meanings.ts";
import { rule } from "../grammar/rule.ts";
import { computedDays } from "../meaning/periods.ts";

/** The holidays with a fixed date, as month and day. Those of early May make a longer break than a weekend. */
const FIXED = [
  [2, 11],
  [2, 23],
  [4, 29],
  [8, 11],
  [11, 3],
  [11, 23],
] as const;
/** Those that fall on a Monday, as the month and which of its Mondays. */
const MONDAYS = [
  [1, 2],
  [7, 3],
  [9, 3],
  [10, 2],
] as const;
/** The equinoxes of 1980, as the month and its day with the fraction, which each year moves on. */
const EQUINOXES = [
  [3, 20.8431],
  [9, 23.2488],
] as const;
const YEARLY_DRIFT = 0.242194;

function holidaysOf(year: number): string[] {
  const years = year - 1980;
  return [
    ...FIXED.map(([month, day]) => isoDay(year, month, day)),
    ...MONDAYS.map(([month, nth]) => mondayOf(isoDay(year, month, 7 * nth))),
    ...EQUINOXES.map(([month, day]) =>
      isoDay(year, month, Math.floor(day + YEARLY_DRIFT * years) - Math.floor(years / 4)),
    ),
  ];
}

/** The first day of the long weekend that a holiday makes. One on a Sunday is made up for on the Monday. */
function firstDayOf(holiday: string): string | undefined {
  const dayOfWeek = (days: number): string => daysAfter(mondayOf(holiday), days);
  if (holiday === dayOfWeek(0)) return dayOfWeek(-2);
  if (holiday === dayOfWeek(4)) return holiday;
  return holiday === dayOfWeek(6) ? dayOfWeek(5) : undefined;
}

/** The last long weekend that has ended, and the first that has not. */
function around(today: string): { last?: Period; next?: Period } {
  const { year } = partsOf(today);
  const firstDays = [year - 1, year, year + 1]
    .flatMap(holidaysOf)
    .flatMap((day) => firstDayOf(day) ?? [])
    .sort();
  const hasEnded = (first: string): boolean => daysAfter(first, 2) < today;
  const periodOf = (first: string | undefined): Period | undefined =>
    first ? { ...computedDays(first, daysAfter(first, 2), today), isWindow: true } : undefined;
  return {
    last: periodOf(firstDays.findLast(hasEnded)),
    next: periodOf(firstDays.find((first) => !hasEnded(first))),
  };
}

export const LONG_WEEKEND_RULES = {
  nextLongWeekend: rule("period", (_, { facts }) => around(facts.today).next),
  lastLongWeekend: rule("period", (_, { facts }) => around(facts.today).last),
  /** With no word to say which, it is the nearest on the side that the field looks. */
  longWeekend: rule("period", (_, { facts }) => {
    const { last, next } = around(facts.today);
    return last && { ...last, ahead: next };
  }),
};
