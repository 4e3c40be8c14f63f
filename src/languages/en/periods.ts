import type { Patterns, Words } from "../grammar.ts";

const DURING = "(in | on | during | for | within | throughout)";
const THROUGH = "(to | through | thru | until | till)";
const HOUR = "<number> [: <number2>] [oclock]";
const LATER = "(afternoon | evening | night)";
const WORKING_DAYS = "((business | working | work) days | weekdays | workdays)";
const LATELY = "[the] (last | past | previous | preceding)";

function partOfDay(part: string): string {
  return `([earlier | later | early] this | <period> [in the]) ${part} | the ${part} of <period>`;
}

/** The words of the calendar. */
export const periodWords: Words = {
  cue: {
    habit: `(every | each | a | any) ([typical | normal] (monday | tuesday | wednesday | thursday | friday | saturday | sunday))
      | do we (get | receive | see) | (that | which | tickets | incidents) (come | comes | arrive) [in] | usually | typically`,
    handover:
      "(got | been | newly) assigned | routed | sent | escalated | allocated | dispatched | handed | passed | given | issued | linked | attached",
  },
  month: {
    1: "january | jan",
    2: "february | feb",
    3: "march | mar",
    4: "april | apr",
    5: "may",
    6: "june | jun",
    7: "july | jul",
    8: "august | aug",
    9: "september | sept | sep",
    10: "october | oct",
    11: "november | nov",
    12: "december | dec",
  },
  weekday: {
    1: "monday | mon",
    2: "tuesday | tue | tues",
    3: "wednesday | wed",
    4: "thursday | thu | thur | thurs",
    5: "friday | fri",
    6: "saturday",
    7: "sunday",
  },
  unit: {
    minute: "minute* | min | mins",
    hour: "hour* | hr | hrs | h",
    day: "day* | d | calendar day*",
    week: "week* | wk | wks | calendar week*",
    month: "month* | mo | mos | calendar month*",
    quarter: "quarter* | qtr | calendar quarter*",
    year: "year* | yr | yrs | calendar year*",
  },
  shift: {
    "0": "this | [the] current | [the] present | earlier this",
    "-1": "last | [the] (previous | prior) | prev",
    "1": "next | [the] following | this coming",
  },
  past: `was | were | did | had | started | began | begun | ended | finished | expired | ran | kicked off | happened
    | (the | these) (most recent | latest) <duration> | [a] rolling <duration>`,
  calendar: {
    "day 0": "today | earlier today | [the] end of [the] day | eod | close of business",
    "day -1": "yesterday | yday",
    "day 1": "tomorrow | tmrw",
    "day -2": "[the] day before yesterday",
    "day 2": "[the] day after tomorrow",
    "week -2": "[the] week before last",
    "month -2": "[the] month before last",
    "week 0": "week to date | wtd",
    "week 2": "[the] week after next",
    "year 0": "year to date | ytd",
    "month 0": "month to date | mtd",
    "quarter 0": "quarter to date | qtd",
    "year -2": "[the] year before last",
  },
};

/** Dates, periods and times of day. */
export const periods: Patterns = {
  duration: "(a | an) <unit> | <number> (+ | or more) <unit>",
  halfYear: "half a year",
  fortnight: "[a] fortnight",
  shiftedYear: "<shift> year",
  quarter: "[the] (<ordinal> | <number> (st | nd | rd | th)) quarter | quarter <number>",
  day: "[the] <number> (st | nd | rd | th) | the <ordinal>",
  date: "<day> of <month> [[,] <year>] | (<month> | <quarter>) of <year> | [the] month of <month> [<year>]",
  bareYear:
    "[the] year <number> | [the] calendar [year] <number> | cy <number> | [the] <number> calendar year",
  lastNamedMonth: "last <month>",
  dateRange: `between (<date> | <day>) and (<date2> | <day2> [[,] <year>])
    | [from] (<date> | <day>) ${THROUGH} (<date2> | <day2> [[,] <year>])`,
  periodRange: `between <period> and <period2> | from <period> ${THROUGH} <period2>`,
  past: `${LATELY} <duration> | over (last | past) <duration> | [the | a] (trailing | rolling) <duration>`,
  pastUnit: "([the] past | the last) <unit>",
  coming: "[the] (next | coming | upcoming) <duration> | (the next | [the] (coming | upcoming)) <unit>",
  within: "within <duration> | in <duration> | in (less than | under) <duration>",
  ago: "<duration> ago | <duration> back",
  later: "<duration> from now",
  aged: "<compare> <duration> ago | <duration> <bound> ago | <duration> ago <bound> | <compare> <duration> back",
  when: `${DURING} <period> | <period> 's | (over | in | during) the course of <period> | over <period>
    | (during | over | in) the (whole | entirety) of <period> | all of <period> | back in <period>
    | <period> [,] inclusive | <period> \\( inclusive \\)`,
  whenEither: `${DURING} <period> (<and> | <or>) <when>`,
  sinceThen: "since [the (start | beginning) of] <period>",
  since: `on or after <period>
    | [from] <period> (onward* | or later) | starting [from | on] <period>
    | from <period> (to | until | till) now | from the (start | beginning) of <period> (onward* | on)
    | (any time | anytime) since <period>
    | [from] <period> (to | until | till | through) (date | [the] present) | from <period> forward | going back to <period> | as of <period> onward*`,
  onward: "from <period> on",
  after: "(after | later than) <period> | (any time | anytime) after <period>",
  before: `(before | prior to | earlier than) [the (start | beginning) of] <period> | (any time | anytime) before <period>
    | since before <period>`,
  until: `(until | till | up to | through | on or before | no later than) [[the] end of] <period>
    | before [the] end of <period> | <period> or earlier | up (to | until) and including <period>`,
  untilEnd: `(before | until | through | by) [the] end of [the] <unit>
    | (by | before) <unit> end
    | (before | by) the <unit> (ends | is out | is over)`,
  sinceStart: `since the (start | beginning) of the <unit>
    | from the (start | beginning) of the <unit> [(until | to) now]
    | so far in the <unit>
    | since (start | beginning) of [the] <unit>`,
  half: "([the] <ordinal> half | h <number>) [of (the year | <year>) | <year>]",
  weekdayOfWeek: "<weekday> [of] <shift> <unit>",
  monthsOfYear: "[in | during] <month> (<and> | <or>) <month2> [of] <year>",
  weekend: "(<shift> | the) weekend",
  lastWeekend: "(this | the) past weekend",
  thisWeekend: "(this | the) (coming | upcoming) weekend",
  timeOfDay: `<number> [: <number2>] (am | pm) [<calendar>]
    | <calendar> (at | after | before) <number> [: <number2>] (am | pm)`,
  morning: partOfDay("morning"),
  afternoon: partOfDay("afternoon"),
  evening: partOfDay("evening"),
  night: "<period> (night | overnight) | the night of <period> | overnight [on] <period>",
  pastNight: "[overnight] last (night | evening) | (this | the) past night",
  overnight: "overnight | over night | the night",
  tonight: "[later | overnight] (tonight | tonite)",
  vaguePeriod: `[the] (last | past | next | coming | recent) [few | several] (hours | days | weeks | months)
    | (at | around | toward*) the (start | beginning | end) of <period>
    | ${LATELY} <number> calendar (weeks | months | quarters | years)
    | (early | mid) <month> | <shift> (fiscal | financial) <unit> | fy <number>
    | the other day | a (while | few (hours | days | weeks | months)) (ago | back) | ages ago | lunch | lunchtime
    | a couple [of] (days | weeks | months) (ago | back) | (the | this | last) (summer | winter | spring | autumn)`,
  shifted: "<shift> <unit> (till | until | up to) (now | date)",
  elidedUnit: "[the] <shift> [one]",
  calendar: "<calendar> itself",
  thisUnit: "earlier in the <unit> | the <unit> so far",
  morningClock: "<number> [: <number2>] am",
  afternoonClock: "<number> [: <number2>] pm",
  moment: "<period> at <clock> | <clock> on <period>",
  sinceMoment: "(since | after | from) <moment>",
  beforeMoment: "(before | until | till) <moment>",
  clockRange: `<period> (between <clock> and | from <clock> (to | until)) <clock2>
    | (between <clock> and | from <clock> (to | until)) <clock2> [on] <period>`,
  earlierThatDay: "(before | by) <clock> [on] <period> | <period> by <clock>",
  noon: "[12] (noon | midday)",
  midnight: "midnight [last night]",
  morningMoment: `${HOUR} [am] (this | [on] <period>) morning | (this | <period>) morning at ${HOUR} [am]`,
  eveningMoment: `${HOUR} [pm] (tonight | (this | [on] <period>) ${LATER}) | (tonight | (this | <period>) ${LATER}) at ${HOUR} [pm]`,
  lastNightMoment: `${HOUR} [pm] last (night | evening) | last night at ${HOUR} [pm]`,
  momentRange: `between <moment> and <moment2> | from <moment> ${THROUGH} <moment2>`,
  restOfUnit: `later (today | this <unit> | in the <unit>) | [the] (rest | remainder) of (today | (the | this) <unit>)
    | (between now and | from now ${THROUGH}) [the] end of (the | this) <unit>`,
  ordinalDay: "the <number> (st | nd | rd | th)",
  weekOfDay: `[the] week (of | commencing | beginning | starting) <period>
    | [the] week ending [on] <period> | w / c <period>`,
  weekOfMonth: "[the] <ordinal> week (of | in) <date>",
  fromNow: `(between now and | from now ${THROUGH}) [[the] end of] <period>`,
  forTonight: "for tonight | tonight 's",
  halfOfMonth: "[the] <ordinal> half of <date>",
  wholeUnits: `${LATELY} <number> (full | whole | complete | completed) [calendar] <unit>`,
  pastWorkingDays: `${LATELY} <number> ${WORKING_DAYS}`,
  comingWorkingDays: `[the] (next | coming) <number> ${WORKING_DAYS}`,
  dayUntil: "<period> before <clock>",
  dayFrom: "<period> after <clock>",
  halfHour: "half [an] hour",
  lastWeekOfMonth: "[the] (last | final) week (of | in) <date>",
  namedThisYear: "this <month>",
  happensWithin: "[<field>] <verb> [\\< | <=] <duration>",
  weekNumber: "(week | wk | cw) [number] <number> [[of | ,] <year>]",
  unitBefore: "the <unit> (before [that] | prior)",
  notUntil: "(not | isnt | arent) <verb> (until | till) <period>",
  dueSoon: "[coming] due soon",
  unassignedAfter: "(unassigned | not [been] (assigned | picked up)) after [more than | over] <duration>",
  christmasDay: "(christmas | xmas) [day]",
  christmasEve: "(christmas | xmas) eve",
  christmas: "over (christmas | xmas)",
  newYearsEve: "new (year 's | years) eve",
  newYearsDay: "new (year 's | years) [day] | the new year",
  thanksgiving: "thanksgiving [day]",
  thanksgivingWeekend: "[the] thanksgiving (weekend | break | holiday*) | over thanksgiving",
  thanksgivingWeek: "thanksgiving week",
  cyberMonday: "cyber monday",
  sameMonthLastYear: "([the] same | this) month (last year | a year (ago | earlier))",
  spanOfFigure: "<duration>",
};
