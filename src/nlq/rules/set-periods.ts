// Periods that a set phrase names.

import { partsOf } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { Period } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { between, calendar, coming, dated, past } from "../meaning/periods.ts";
import { holds } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { matches } from "../vocabulary/words.ts";
import { monthOf, unitAndShift, wholeIn } from "./calendar.ts";

/** The first year of Reiwa. */
const ERA_BEGINS = 2019;
const ONE_YEAR = { count: 1, unit: "year" } as const;

/** "The same month" is this one only where the question names no other. */
function namesOtherMonth({ words }: Scope, range: TokenRange): boolean {
  return words
    .filter(matches(/^(cue monthByNumber|calendar month -?[12])/))
    .some((word) => !holds(range, word));
}

/** The months of 昨年度（4月〜6月） would be read as this year's, which share no day with the period that they restate. */
function mayRestate(loose: Period, exact: Period): boolean {
  if (/(Last|Next)Year/.test(loose.from?.fn ?? "")) return false;
  const dayAt = (edge: Period["from"]): unknown =>
    edge?.fn === "gs.dateGenerate" ? edge.args[0] : undefined;
  const isBefore = (one: Period, other: Period): boolean => {
    const [last, first] = [dayAt(one.to), dayAt(other.from)];
    return typeof last === "string" && typeof first === "string" && last < first;
  };
  const overlaps = (one: Period, other: Period): boolean => !isBefore(one, other) && !isBefore(other, one);
  return overlaps(loose, exact) || overlaps(loose.ahead ?? loose, exact.ahead ?? exact);
}

export const SET_PERIOD_RULES = {
  /** 去年1年間: the length only repeats the period's own. */
  wholePeriod: rule("period", ({ calendar: named, duration }, { facts }) => {
    const [unit, shift] = unitAndShift(named);
    return duration.count === 1 && duration.unit === unit ? calendar(unit, shift, facts.today) : undefined;
  }),
  /** 上期（4月〜9月）: the words in brackets say exactly which period is meant. */
  restatedPeriod: costing(COST.preferred, "when", ({ period, when }) =>
    when.of.every((said) => mayRestate(period, said)) ? when : undefined,
  ),
  /** 21日から23日: with no month, the nearest such days on the side that the field looks. */
  dayRange: costing(COST.secondChoice, "period", ({ day, day2 }, { facts: { today } }) => {
    const inMonth = (shift: number): Period => {
      const month = monthOf(`month ${shift}`, today);
      return between({ ...month, day }, { ...month, day: day2 }, today);
    };
    const now = partsOf(today).day;
    return day < day2 ? { ...inMonth(-Number(day > now)), ahead: inMonth(Number(day2 < now)) } : undefined;
  }),
  /** 前年同月: this month, a year ago. */
  sameMonthLastYear: rule("period", ({ range }, scope) =>
    namesOtherMonth(scope, range) ? undefined : calendar("month", -12, scope.facts.today),
  ),
  /** 前年同月比: this month, or the one that is named, beside the same month a year earlier. */
  yearOnYear: costing(
    COST.preferredClause,
    "clause",
    ({ range, optional: { date, calendar: named } }, scope) => {
      const { facts } = scope;
      if (namesOtherMonth(scope, range)) return undefined;
      const month = date ?? monthOf(named ?? "month 0", facts.today);
      if (!month?.month || month.day) return undefined;
      const later = dated(month, facts.today);
      const year = partsOf(String(later.from?.args[0])).year - 1;
      const of = [dated({ month: month.month, year }, facts.today), later];
      return { kind: "trend", isComparison: true, when: { of } };
    },
  ),
  /** "Le dernier trimestre" is the calendar's, where "la dernière heure" ends now. */
  latestUnit: rule("period", ({ unit }, { facts }) =>
    unit === "quarter" ? calendar(unit, -1, facts.today) : past({ count: 1, unit }),
  ),
  /** "Sur un an", whose words could all be passed over: the last is an English article. */
  overOneYear: costing(COST.idiom, "period", () => ({ ...past(ONE_YEAR), ahead: coming(ONE_YEAR) })),
  /** "La rentrée": work begins again on 1 September. */
  endOfSummerBreak: rule("period", (_, { facts }) => {
    const period = dated({ month: 9, day: 1 }, facts.today);
    return { ...period, assumptions: ["The return from the summer break is taken as 1 September."] };
  }),
  /** 令和8年: the years of the present era. */
  eraYear: rule("year", ({ number }) =>
    wholeIn(1, 99, number) ? { year: ERA_BEGINS + number - 1 } : undefined,
  ),
};
