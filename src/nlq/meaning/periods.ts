import type { Comparison } from "../../languages/categories.ts";
import { type Call, gs } from "../../query/tree.ts";
import { daysAfter, isoDay, mondayOf, partsOf } from "../../text/calendar.ts";
import type { CalendarDate, Duration, Period } from "../grammar/meanings.ts";

const MAX_MONTHS_AHEAD = { near: 3, far: 7 };

type Unit = Duration["unit"];

/** ServiceNow has no weeksAgo, and its yearsAgo is ill defined. */
const COUNTED_IN: Record<Unit, [unit: string, times: number]> = {
  minute: ["minutes", 1],
  hour: ["hours", 1],
  day: ["days", 1],
  week: ["days", 7],
  month: ["months", 1],
  quarter: ["months", 3],
  year: ["months", 12],
};
/** A month with no year that begins this soon is the coming one, on a date that looks ahead. */
const NEAR_MONTHS = 2;
const NAMED_DAYS = ["Yesterday", "Today", "Tomorrow"];
const NAMED_SHIFTS = ["Last", "This", "Next"];

export const NOW = gs("nowNoTZ");

export function ago({ count, unit }: Duration, sign = 1): Call {
  const [counted, times] = COUNTED_IN[unit];
  return gs(`${counted}Ago`, sign * count * times);
}

export function past(duration: Duration): Period {
  return { from: ago(duration), isPast: true };
}

export function coming(duration: Duration): Period {
  return { from: NOW, to: ago(duration, -1), future: true };
}

/** The period in which something older, or newer, than this duration happened. */
export function aged(comparison: Comparison, duration: Duration): Period {
  return /^(more|above|>)/.test(comparison) ? { to: ago(duration), strict: true } : past(duration);
}

/** A whole unit of the calendar, `shift` units from the current one. */
export function calendar(unit: Unit, shift: number, today: string): Period {
  const future = shift > 0;
  const capitalised = unit.replace(/^./, (letter) => letter.toUpperCase());
  if (Math.abs(shift) <= 1 && unit !== "minute" && unit !== "hour") {
    const name = unit === "day" ? NAMED_DAYS[shift + 1] : `${NAMED_SHIFTS[shift + 1]}${capitalised}`;
    return { from: gs(`beginningOf${name}`), to: gs(`endOf${name}`), future };
  }
  if (unit === "year") return dated({ year: partsOf(today).year + shift, isRelative: true }, today);
  if (unit !== "week")
    return { from: gs(`${unit}sAgoStart`, -shift), to: gs(`${unit}sAgoEnd`, -shift), future };
  const monday = daysAfter(mondayOf(today), 7 * shift);
  return computedDays(monday, daysAfter(monday, 6), today);
}

export function weekdayOf(weekday: number, shift: number | undefined, today: string): Period {
  const inThisWeek = daysAfter(mondayOf(today), weekday - 1);
  const weeksOn = (weeks: number): Period =>
    computedDays(daysAfter(inThisWeek, 7 * weeks), daysAfter(inThisWeek, 7 * weeks), today);
  if (shift === undefined)
    return { ...weeksOn(-Number(inThisWeek > today)), ahead: weeksOn(Number(inThisWeek < today)) };
  const isOnThatSide = shift < 0 ? inThisWeek < today : inThisWeek > today;
  return weeksOn(isOnThatSide ? 0 : shift);
}

/** The Saturday and Sunday that end a week. With no shift, the nearest on the side that the field looks. */
export function weekend(shift: number | undefined, today: string): Period {
  const saturday = daysAfter(mondayOf(today), 5 + 7 * (shift ?? 0));
  const period = { ...computedDays(saturday, daysAfter(saturday, 1), today), isWindow: true };
  return shift === undefined && period.future ? { ...weekend(-1, today), ahead: period } : period;
}

/** Whole local days. Without a year, the latest such month or quarter that has begun. */
export function dated(date: CalendarDate, today: string): Period {
  const now = partsOf(today);
  const first = date.month ?? (date.quarter ? 3 * date.quarter - 2 : 1);
  const last = date.month ?? (date.quarter ? 3 * date.quarter : 12);
  const year = date.year ?? (first <= now.month ? now.year : now.year - 1);
  const from = isoDay(year, first, date.day ?? 1);
  const to = date.day ? from : isoDay(year, last + 1, 0);

  if (date.problem) return { ...days(today, today, today), problem: date.problem };
  if (partsOf(from).month !== first || partsOf(from).year !== year || date.day === 0) {
    const problem = { kind: "unknown_value", message: "The calendar has no such day." } as const;
    return { ...days(today, today, today), problem };
  }
  // In December, a change that is planned for January is not eleven months old.
  const isNear = date.year === undefined && first - now.month + 12 * (year + 1 - now.year) <= NEAR_MONTHS;
  if (isNear) {
    const ahead = dated({ ...date, year: year + 1, isRelative: true }, today);
    return { ...computedDays(from, to, today), ahead };
  }
  return date.year === undefined || date.isRelative ? computedDays(from, to, today) : days(from, to, today);
}

/** A date with no year is the latest that has begun. On a field that looks ahead, it is the next if that is near. */
export function withComingYear(
  { year, quarter, month = quarter && 3 * quarter - 2 }: CalendarDate,
  today: string,
  inYear: (year?: number) => Period,
): Period {
  const now = partsOf(today);
  const monthsAhead = ((month ?? now.month) - now.month + 12) % 12;
  if (year !== undefined || monthsAhead === 0 || monthsAhead > MAX_MONTHS_AHEAD.far) return inYear();
  const next = inYear(now.year + Number(now.month + monthsAhead > 12));
  return { ...inYear(), ...(monthsAhead > MAX_MONTHS_AHEAD.near ? { farAhead: next } : { ahead: next }) };
}

/** From one date through another. Each takes its missing parts from the other: "1 to 15 June 2026". */
export function between(first: CalendarDate, last: CalendarDate, today: string): Period {
  const lent = (date: CalendarDate, other: CalendarDate): CalendarDate => ({
    ...date,
    month: date.month ?? (date.day ? other.month : undefined),
    year: date.year ?? other.year,
  });
  const [from, to] = [lent(first, last), lent(last, first)];
  const wraps = Number((from.month ?? from.quarter ?? 0) > (to.month ?? to.quarter ?? 12));
  const start = dated(last.year && !first.year ? { ...from, year: last.year - wraps } : from, today);
  const end = dated({ ...to, year: last.year ?? partsOf(String(start.from?.args[0])).year + wraps }, today);
  const period = through(start, end);
  const { assumptions } = computedDays(String(period.from?.args[0]), String(period.to?.args[0]), today);
  const isRelative = from.year === undefined || first.isRelative || last.isRelative;
  return { ...period, assumptions: isRelative ? assumptions : undefined };
}

/** From one period through another. Weekdays and days of the month are taken on the side that the field looks. */
export function spanning(start: Period, end: Period): Period {
  const firstSound = (...spans: Period[]): Period | undefined => spans.find(({ problem }) => !problem);
  const [nextStart, nextEnd] = [start.ahead ?? start, end.ahead ?? end];
  const behind = firstSound(through(start, end), through(start, nextEnd)) ?? through(start, end);
  if (!start.ahead && !end.ahead) return behind;
  return { ...behind, ahead: firstSound(through(nextStart, nextEnd), through(start, nextEnd)) };
}

/** Whether some of the period is still to come. */
export function isUnfinished({ to, future }: Period, today: string): boolean {
  if (to?.fn === "gs.dateGenerate") return String(to.args[0]) >= today;
  return future === true || /^gs\.endOf(Today|This)/.test(to?.fn ?? "");
}

function through(start: Period, end: Period): Period {
  const [from, to] = [start.from?.args[0], end.to?.args[0]];
  const isBackwards = typeof from === "string" && typeof to === "string" && from > to;
  const backwards = { kind: "unknown_value", message: "The period ends before it begins." } as const;
  return {
    from: start.from,
    to: end.to,
    future: start.future,
    assumptions: [...(start.assumptions ?? []), ...(end.assumptions ?? [])],
    problem: start.problem ?? end.problem ?? (isBackwards ? backwards : undefined),
  };
}

/** Days worked out from the date that is taken as today. Both are stated. */
export function computedDays(from: string, to: string, today: string): Period {
  const period = [...new Set([from, to])].join(" to ");
  return {
    ...days(from, to, today),
    assumptions: [`The period is ${period}, taking today as ${today}.`],
  };
}

function days(from: string, to: string, today: string): Period {
  return {
    from: atTime(from, "00:00:00"),
    to: atTime(to, "23:59:59"),
    future: from > today,
  };
}

export function atTime(day: string, time: string): Call {
  return gs("dateGenerate", day, time);
}

/** The day, if the period is exactly one. */
export function dayOf({ from, to, problem }: Period, today: string): string | undefined {
  const named = NAMED_DAYS.findIndex(
    (name) => from?.fn === `gs.beginningOf${name}` && to?.fn === `gs.endOf${name}`,
  );
  if (named >= 0) return daysAfter(today, named - 1);
  const isWhole = from?.args[1] === "00:00:00" && to?.args[1] === "23:59:59";
  const isOneDay = isWhole && from.args[0] === to.args[0] && !problem;
  return isOneDay ? String(from.args[0]) : undefined;
}
