// Days that go by a name: "before Christmas", "over Thanksgiving weekend".

import { daysAfter, isoDay, mondayOf, partsOf } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { Period } from "../grammar/meanings.ts";
import { costing, type Rule } from "../grammar/rule.ts";
import { computedDays } from "../meaning/periods.ts";

/** On a date that looks ahead, a holiday this near is the coming one. Any other is the last. */
const NEAR_DAYS = 120;

type DayOf = (year: number) => string;

const christmas: DayOf = (year) => isoDay(year, 12, 25);

/** The fourth Thursday of November, as in the United States. */
const thanksgiving: DayOf = (year) => daysAfter(mondayOf(isoDay(year, 11, 25)), 3);

/** The days from `first` to `last`, counted from the holiday itself. */
function holiday(dayOf: DayOf, first = 0, last = first): Rule {
  // Several days beat the one that they are named after: "over Christmas".
  return costing(last > first ? COST.preferred : COST.none, "period", (_, { facts: { today } }) => {
    const { year } = partsOf(today);
    const days = (one: number): Period => ({
      ...computedDays(daysAfter(dayOf(one), first), daysAfter(dayOf(one), last), today),
      isWindow: true,
    });
    const latest = [year, year - 1].find((one) => daysAfter(dayOf(one), first) <= today) ?? year - 2;
    const isNear = dayOf(latest + 1) <= daysAfter(today, NEAR_DAYS);
    return { ...days(latest), ahead: isNear ? days(latest + 1) : undefined };
  });
}

export const HOLIDAY_RULES = {
  christmasDay: holiday(christmas),
  christmasEve: holiday(christmas, -1),
  christmas: holiday(christmas, -1, 1),
  newYearsEve: holiday(christmas, 6),
  newYearsDay: holiday(christmas, 7),
  /** 年末年始: 29 December to 3 January, when Japan's public offices close. */
  newYearHoliday: { ...holiday(christmas, 4, 9), cost: COST.none },
  thanksgiving: holiday(thanksgiving),
  thanksgivingWeekend: holiday(thanksgiving, 0, 3),
  thanksgivingWeek: holiday(thanksgiving, -3, 3),
  blackFriday: holiday(thanksgiving, 1),
  cyberMonday: holiday(thanksgiving, 4),
};
