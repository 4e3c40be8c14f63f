// Parts of a day: "this morning", "Friday afternoon", "last night".

import { daysAfter } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { Period } from "../grammar/meanings.ts";
import { costing, type Rule } from "../grammar/rule.ts";
import { atTime, dayOf } from "../meaning/periods.ts";

/** Each part's first and last second. A night ends on the next day. */
const PARTS = {
  morning: ["00:00:00", "11:59:59"],
  afternoon: ["12:00:00", "17:59:59"],
  evening: ["18:00:00", "23:59:59"],
  night: ["18:00:00", "07:59:59"],
} as const;

type Part = keyof typeof PARTS;

function partOf(part: Part, day: string, today: string): Period {
  const [first, last] = PARTS[part];
  const lastDay = daysAfter(day, Number(last < first));
  return {
    from: atTime(day, first),
    to: atTime(lastDay, last),
    future: day > today,
    isWindow: true,
    assumptions: [`The ${part} is taken as ${day} ${first} to ${lastDay} ${last}.`],
  };
}

/** That part of the day that is named, or else of today. */
function ofDay(part: Part): Rule {
  return costing(COST.preferred, "period", ({ optional: { period } }, { facts: { today } }) => {
    const day = period ? dayOf(period, today) : today;
    const comingDay = period?.ahead && dayOf(period.ahead, today);
    if (!day) return undefined;
    return { ...partOf(part, day, today), ahead: comingDay ? partOf(part, comingDay, today) : undefined };
  });
}

function fromToday(build: (today: string) => Period): Rule {
  return costing(COST.preferred, "period", (_, { facts }) => build(facts.today));
}

const lastNight = (today: string): Period => partOf("night", daysAfter(today, -1), today);
const tonight = (today: string): Period => partOf("night", today, today);

export const DAY_PART_RULES = {
  morning: ofDay("morning"),
  afternoon: ofDay("afternoon"),
  evening: ofDay("evening"),
  night: ofDay("night"),
  /** "Heute Abend ab 19 Uhr". An hour before noon is not read, since it would mean twelve hours later. */
  eveningFrom: costing(COST.idiom + COST.preferred, "period", ({ period, clock }, { facts }) => {
    const day = dayOf(period, facts.today);
    const comingDay = period.ahead && dayOf(period.ahead, facts.today);
    if (!day || clock < PARTS.afternoon[0]) return undefined;
    const restOf = (one: string): Period => ({ from: atTime(one, clock), to: atTime(one, PARTS.evening[1]) });
    return { ...restOf(day), ahead: comingDay ? restOf(comingDay) : undefined };
  }),
  pastNight: fromToday(lastNight),
  /** The night that has passed or, on a date that looks ahead, the one to come. */
  overnight: fromToday((today) => ({ ...lastNight(today), ahead: tonight(today) })),
  tonight: fromToday((today) => ({ ...tonight(today), isTonight: true })),
  /** "For tonight" and "tonight's" say that it is planned. */
  forTonight: costing(COST.preferred + COST.preferred, "when", (_, { facts }) => ({
    of: [tonight(facts.today)],
  })),
};
