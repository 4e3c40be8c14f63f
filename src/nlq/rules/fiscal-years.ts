// Japan's fiscal year, 年度, which begins in April and goes by the year in which it begins.

import { partsOf } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { Meanings } from "../grammar/meanings.ts";
import { costing, type Rule, type Slots } from "../grammar/rule.ts";
import { between } from "../meaning/periods.ts";

const FIRST_MONTH = 4;
const BEGINS_IN_APRIL = "The fiscal year is taken to begin in April.";

/** Until April, "this fiscal year" is the one that began last year. */
function startingYear(said: Meanings["year"] | undefined, today: string): number {
  const now = partsOf(today);
  const lag = Number((!said || said.isRelative === true) && now.month < FIRST_MONTH);
  return (said?.year ?? now.year) - lag;
}

/** Some months of the fiscal year that is named, or else of this one. Its first month is 0. */
function fiscalMonths(monthsOf: (said: Slots["optional"]) => [first: number, last: number]): Rule {
  return costing(COST.preferred, "period", ({ optional: { year, quarter } }, { facts: { today } }) => {
    const dateOf = (months: number) => ({
      year: startingYear(year, today) + Math.floor((FIRST_MONTH - 1 + months) / 12),
      month: ((FIRST_MONTH - 1 + months) % 12) + 1,
      isRelative: true,
    });
    const [first, last] = monthsOf({ quarter });
    const { assumptions = [], ...period } = between(dateOf(first), dateOf(last), today);
    return { ...period, assumptions: [BEGINS_IN_APRIL, ...assumptions] };
  });
}

export const FISCAL_YEAR_RULES = {
  /** The whole year, or one of its quarters. */
  fiscalYear: fiscalMonths(({ quarter }) => (quarter ? [3 * quarter - 3, 3 * quarter - 1] : [0, 11])),
  firstFiscalHalf: fiscalMonths(() => [0, 5]),
  secondFiscalHalf: fiscalMonths(() => [6, 11]),
};
