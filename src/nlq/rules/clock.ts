// Times of day: "since 5pm yesterday", "on 17 November between 14:00 and 16:00".

import { daysAfter } from "../../text/calendar.ts";
import { COST } from "../grammar/costs.ts";
import type { Moment, Period } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { atTime, dayOf } from "../meaning/periods.ts";
import type { TokenRange } from "../text/tokens.ts";
import { endingAt, isA } from "../vocabulary/words.ts";
import { wholeIn } from "./calendar.ts";
import { followsCue } from "./people.ts";

const EVENING = 5;
const NOON = 12;
const LAST_UNCLEAR_HOUR = 6;

/** `half` is the hour at which that half of the day begins, where the clock has twelve hours. */
function timeOf(hours: number, minutes: number, half?: 0 | 12): string | undefined {
  const hour = half === undefined ? wholeIn(0, 23, hours) : wholeIn(1, 12, hours);
  if (hour === undefined || wholeIn(0, 59, minutes) === undefined) return undefined;
  const parts = [half === undefined ? hour : half + (hour % 12), minutes, 0];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

function clockRule(half?: 0 | 12): Rule {
  return rule("clock", ({ number, optional: { number2 = 0 } }) => timeOf(number, number2, half));
}

/** An hour whose half of the day is given by a word. With no day said, it is `shift` days from today. */
function partOfDay(half: 0 | 12, shift = 0): Rule {
  return rule("moment", ({ number, optional: { number2 = 0, period } }, { facts }) => {
    const day = period ? dayOf(period, facts.today) : daysAfter(facts.today, shift);
    // Twelve, or two, "last night" is already the next day.
    const time = number === 12 || (shift < 0 && number < EVENING) ? undefined : timeOf(number, number2, half);
    return day && time ? atTime(day, time) : undefined;
  });
}

/** "Friday 6pm to Monday 6am" is the last such span, or the next on a date that looks ahead. */
function betweenMoments(from: Moment, to: Moment): Period | undefined {
  if (from.args.join() >= to.args.join()) return undefined;
  return { from, to, ahead: from.ahead && betweenMoments(from.ahead, to.ahead ?? to) };
}

/** "Depuis 4 h" and "depuis 8 heures" are likelier a number of hours than a time of day, unlike "depuis 8 h". */
function isLengthOfTime(scope: Scope, range: TokenRange, clock: string): boolean {
  const isSpelledOut = /\p{L}{2}$/u.test(scope.question.textOf(range));
  const latest = isSpelledOut ? NOON : LAST_UNCLEAR_HOUR;
  const endsInUnit = endingAt(scope.words, range.end).some(isA("unit"));
  return followsCue(scope, range, "lasting") && endsInUnit && Number.parseInt(clock, 10) <= latest;
}

function oneSided(side: "from" | "to"): Rule {
  const edgeAt = (moment: Moment): Period => ({ [side]: moment, strict: side === "to" });
  return costing(COST.idiom, "when", ({ moment }): { of: Period[] } => {
    // What starts "before Friday at 5" does so by the coming Friday.
    const ahead = side === "to" && moment.ahead ? edgeAt(moment.ahead) : undefined;
    return { of: [{ ...edgeAt(moment), ahead }] };
  });
}

function withinDay(build: (day: string, clock: string) => Period): Rule {
  return costing(COST.idiom + COST.preferred, "period", ({ period, clock }, { facts }) => {
    const day = dayOf(period, facts.today);
    const comingDay = period.ahead && dayOf(period.ahead, facts.today);
    return day ? { ...build(day, clock), ahead: comingDay ? build(comingDay, clock) : undefined } : undefined;
  });
}

/** Read apart, "from 22:00" and "resolved until 6:00" would go by different dates. */
const WHOLE_SPAN = COST.idiom + COST.idiom + COST.preferred;

/** From one time of that day to another. An end that is earlier on the clock is the next day's. */
function hoursOf(period: Period | undefined, from: string, to: string, today: string): Period | undefined {
  const day = period && dayOf(period, today);
  if (!day) return undefined;
  const ahead = hoursOf(period.ahead, from, to, today);
  return { from: atTime(day, from), to: atTime(daysAfter(day, Number(to < from)), to), ahead };
}

export const CLOCK_RULES = {
  clock: clockRule(),
  /** In "antes de las tres" an early hour is likelier to be in the afternoon, so it is not read. */
  wholeHour: rule("clock", ({ number }) => (number > LAST_UNCLEAR_HOUR ? timeOf(number, 0) : undefined)),
  morningClock: clockRule(0),
  afternoonClock: clockRule(12),
  moment: rule("moment", ({ period, clock }, { facts }) => {
    const day = dayOf(period, facts.today);
    const comingDay = period.ahead && dayOf(period.ahead, facts.today);
    return day ? { ...atTime(day, clock), ...(comingDay && { ahead: atTime(comingDay, clock) }) } : undefined;
  }),
  /** A time with no day is today's. */
  momentToday: costing(COST.noCue, "moment", ({ clock, range }, scope) =>
    isLengthOfTime(scope, range, clock) ? undefined : atTime(scope.facts.today, clock),
  ),
  /** "Last night at 10". An hour after midnight is today's. */
  lastNight: costing(COST.idiom, "moment", ({ clock }, { facts }) => {
    const hour = Number.parseInt(clock, 10);
    if (hour < 6) return atTime(facts.today, clock);
    const evening = hour < 12 ? `${hour + 12}${clock.slice(2)}` : clock;
    return hour === 12 ? undefined : atTime(daysAfter(facts.today, -1), evening);
  }),
  sinceMoment: oneSided("from"),
  beforeMoment: oneSided("to"),
  /** "Starts before noon today" does not mean last year's, and "before 8am tomorrow" takes in today. */
  earlierThatDay: costing(COST.idiom + COST.preferred, "when", ({ period, clock }, { facts }) => {
    const day = dayOf(period, facts.today);
    if (!day) return undefined;
    const to = atTime(day, clock);
    const firstDay = day === daysAfter(facts.today, 1) ? facts.today : day;
    return { of: [{ to, strict: true, ahead: { from: atTime(firstDay, "00:00:00"), to } }] };
  }),
  /** "Yesterday before 9am" and "yesterday after 5pm" stay within that day. */
  dayUntil: withinDay((day, clock) => ({ from: atTime(day, "00:00:00"), to: atTime(day, clock) })),
  dayFrom: withinDay((day, clock) => ({ from: atTime(day, clock), to: atTime(day, "23:59:59") })),
  /** The hours share their noun: "zwischen 8 und 12 Uhr". */
  hourRange: rule("period", ({ period, number, clock }, { facts }) => {
    const day = dayOf(period, facts.today);
    const from = `${String(number).padStart(2, "0")}:00:00`;
    return day && Number.isInteger(number) && from < clock && number < 24
      ? { from: atTime(day, from), to: atTime(day, clock) }
      : undefined;
  }),
  clockRange: rule("period", ({ period, clock, clock2 }, { facts }) =>
    hoursOf(period, clock, clock2, facts.today),
  ),
  /** 昨日の9時から17時: the day is said once, and holds for the end too. */
  clockSpan: costing(WHOLE_SPAN, "when", ({ period, clock, clock2 }, { facts }) => {
    const hours = hoursOf(period, clock, clock2, facts.today);
    return hours && { of: [hours] };
  }),
  /** 午後1時から3時: so does the half of the day. */
  afternoonSpan: costing(WHOLE_SPAN + COST.preferred, "when", ({ period, number, number2 }, { facts }) => {
    const [from, to] = [timeOf(number, 0, 12), timeOf(number2, 0, 12)];
    const hours = from && to && from < to ? hoursOf(period, from, to, facts.today) : undefined;
    return hours && { of: [hours] };
  }),
  momentSpan: costing(WHOLE_SPAN, "when", ({ moment, moment2 }) => {
    const period = betweenMoments(moment, moment2);
    return period && { of: [period] };
  }),
  lastSecond: rule("clock", () => "23:59:59"),
  noon: rule("clock", () => "12:00:00"),
  /** "Since midnight" is since today began. */
  midnight: rule("moment", (_, { facts }) => atTime(facts.today, "00:00:00")),
  /** "8 this morning", "3 yesterday afternoon", "10 last night". */
  morningMoment: partOfDay(0),
  eveningMoment: partOfDay(12),
  lastNightMoment: partOfDay(12, -1),
  momentRange: costing(COST.secondChoice, "period", ({ moment, moment2 }) => betweenMoments(moment, moment2)),
};
