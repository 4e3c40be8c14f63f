// The seasons of the northern hemisphere, in whole months: "since the summer".

import { isoDay, partsOf } from "../../text/calendar.ts";
import { type Rule, rule } from "../grammar/rule.ts";
import { computedDays } from "../meaning/periods.ts";

/** On a date that looks ahead, a season this near is the coming one. */
const NEAR_MONTHS = 4;

/** The latest such season that has begun. Once it is over, an expiry or a deadline means the next. */
function season(firstMonth: number): Rule {
  return rule("period", (_, { facts: { today } }) => {
    const { year, month } = partsOf(today);
    const latest = year - Number(month < firstMonth);
    const lastDayIn = (one: number): string => isoDay(one, firstMonth + 3, 0);
    const daysIn = (one: number) => computedDays(isoDay(one, firstMonth, 1), lastDayIn(one), today);
    const next = lastDayIn(latest) < today ? daysIn(latest + 1) : undefined;
    const isNear = isoDay(latest + 1, firstMonth - NEAR_MONTHS, 1) <= today;
    return { ...daysIn(latest), ahead: isNear ? next : undefined, farAhead: next };
  });
}

export const SEASON_RULES = { spring: season(3), summer: season(6), autumn: season(9), winter: season(12) };
