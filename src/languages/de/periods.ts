import type { Patterns, Words } from "../grammar.ts";
import { THE } from "./phrases.ts";

const LAST = "(letzte* | vergangen* | vorige* | zurückliegend* | vorherig*)";
const NEXT = "(nächste* | kommend*)";
const UNTIL = "bis [zum | zur | einschließlich | spätestens]";
const START = "(anfang | beginn)";
const HOUR = "<number> [: <number2>] [uhr]";

/** The words of the calendar. Months that are spelt as in English are not repeated. */
export const periodWords: Words = {
  month: {
    1: "januar | jänner",
    2: "februar | feber",
    3: "märz | mrz",
    5: "mai",
    6: "juni",
    7: "juli",
    10: "oktober | okt",
    12: "dezember | dez",
  },
  weekday: {
    1: "montag",
    2: "dienstag",
    3: "mittwoch",
    4: "donnerstag",
    5: "freitag",
    6: "samstag | sonnabend",
    7: "sonntag",
  },
  unit: {
    minute: "minuten",
    hour: "stunde* | std",
    day: "tag* | kalendertag*",
    week: "woche* | kalenderwoche* | kw",
    month: "monat* | kalendermonat*",
    quarter: "quartal* | vierteljahr*",
    year: "jahr* | kalenderjahr*",
  },
  past: `war | waren | wurde | wurden | gab | hatte | hatten | lief | liefen | gelaufen* | begonnen* | gestartet* | endete* | abgelaufen*
      | kam | kamen`,
  shift: { "0": "diese* | lfd [.] | laufend* | aktuell*", "-1": LAST, "1": NEXT },
  calendar: {
    "day 0": "heute | heutig* [tag*]",
    "day -1": "gestern | gestrig* [tag*] | vortag*",
    "day 1": "morgen | morgig* [tag*]",
    "day -2": "vorgestern",
    "day 2": "übermorgen",
    "week 0": "seit (wochenanfang | wochenbeginn)",
    "week -1": "vorwoche",
    "week -2": "vorletzte* woche",
    "week 2": "übernächste* woche",
    "month -1": "vormonat*",
    "month -2": "vorletzte* monat*",
    "quarter -1": "vorquartal*",
    "quarter -2": "vorletzte* quartal*",
    "quarter 0": "im quartal bisher | quartal bis heute",
    "year 0": "heuer | diesjährig*",
    "year -1": "vorjahr* | letztjährig*",
    "year -2": "vorletzte* jahr*",
  },
};

/** "Ende des Monats", or the compound "Monatsende". */
function edgeOfUnit(edge: string): string {
  return `(${edge} [der | des] <unit> | <unit> ${edge})`;
}

/** Dates, periods and times of day. */
export const periods: Patterns = {
  duration: "(ein | eine*) <unit>",
  halfYear: "[ein | eine*] halbe* jahr* | halbjahr*",
  shiftedYear: "[des] (<shift> jahr* | <calendar>)",
  quarter: "(<ordinal> | <number> .) quartal* | quartal <number>",
  day: "<number> .",
  dayDotMonth: "<number> .",
  shortDottedDate: "<number> . <number2>",
  date: "monat <month> [<year>]",
  weekNumber: "(kw | kalenderwoche | woche) <number> [[/] <year>] | <number> . (kw | kalenderwoche) [<year>]",
  bareYear: "(jahr | jahre | jahres | kalenderjahr) <number>",
  lastNamedMonth: `${LAST} <month>`,
  dateRange: `zwischen [dem] (<date> | <day>) und [dem] <date2> | [vom | von | (ab | seit) [dem]] (<date> | <day>) ${UNTIL} <date2>
      | in der woche (vom | von) (<date> | <day>) ${UNTIL} <date2>`,
  periodRange: `zwischen <period> und <period2> | [von | vom | ab | seit] <period> ${UNTIL} <period2>
      | zwischen <period> und dem <period2> | in der woche vom <period> bis <period2>`,
  past: `${LAST} <duration>`,
  coming: `(${NEXT} | in) <duration>`,
  within: "(innerhalb [von] | binnen) <duration> | in (weniger als | unter) <duration>",
  later: "(heute in | in genau) <duration>",
  ago: "vor <duration>",
  aged: "vor <compare> <duration> | <compare> <duration> (her | zurückliegt | zurückliegen)",
  younger: "seit <duration>",
  when: `(in | im | am | an | für | während | innerhalb | von | vom | aus | über | im (laufe | zeitraum) [von | vom]) ${THE} [ganze* | gesamte*] <period>
    | (der | des | übers | fürs | zeitraum [:]) <period>`,
  sinceThen: `seit [${START}] ${THE} <period>`,
  since: `ab [${START}] ${THE} <period> | (von | vom) [${START}] <period> bis (heute | jetzt)
    | am oder nach ${THE} <period>`,
  plannedFrom: `ab [${START}] ${THE} <period>`,
  after: `nach ${THE} <period>`,
  before: `vor ${THE} <period>`,
  until: `${UNTIL} [ende] ${THE} <period> | per ende <period> | am oder vor ${THE} <period>`,
  untilEnd: `vor [dem] ${edgeOfUnit("ende")}`,
  sinceStart: `seit [dem] ${edgeOfUnit(START)}`,
  restOfUnit: `diese* <unit> noch . | rest (der | des) <unit> | restlich* <unit> | ${edgeOfUnit("ende")}`,
  fromNow: `(von | ab) (jetzt | heute) ${UNTIL} <period>`,
  halfHour: "[einer | eine] halbe* stunde",
  pastWorkingDays: `${LAST} <number> (werktage* | arbeitstage*)`,
  comingWorkingDays: `${NEXT} <number> (werktage* | arbeitstage*)`,
  halfOfMonth: "<ordinal> hälfte [des | von] <date>",
  weekOfMonth: "<ordinal> woche (im | des | vom) <date>",
  lastWeekOfMonth: "letzte* woche (im | des | vom) <date>",
  wholeUnits: `${LAST} <number> (vollen | ganzen | kompletten) <unit>`,
  dayFrom: "<period> (ab | nach) <clock>",
  eveningFrom: "<period> (abend | abends | nachmittag) (ab | nach) <clock>",
  dayUntil: "<period> (vor | bis) <clock>",
  half: "(<ordinal> | <number> .) (halbjahr* | jahreshälfte | semester*) [<year>]",
  weekdayOfWeek: "<weekday> [in] [der] <shift> <unit> | <shift> <unit> [am] <weekday>",
  weekdayAndDate: "<weekday> [,] [den | dem] <date>",
  weekOfDay: "woche (vom | ab [dem]) <period>",
  monthsOfYear: "[im] <month> (<and> | <or>) <month2> <year>",
  weekend: "wochenende*",
  lastWeekend: `${LAST} wochenende*`,
  nextWeekend: "nächste* wochenende*",
  // Said during the week, the weekend that is coming is this week's.
  thisWeekend: "(diese* | kommend*) wochenende*",
  elidedUnit: "[im | in [der]] <shift>",
  morning: "<period> (früh | in der früh | [am] (morgen | vormittag) | morgens | vormittags)",
  afternoon: "<period> ([am] nachmittag | nachmittags)",
  evening: "<period> ([am] abend | abends)",
  night: "<period> (nachts | nacht) | nacht (vom | von) <period>",
  pastNight: "(letzte* | vergangen* | gestern) nacht",
  // "Heute Nacht" is the night that is over, or the one to come, as the verb says.
  overnight: "(über | heute | in der) nacht | übernacht",
  timeOfDay: "(<calendar> | <weekday>) mittag",
  vaguePeriod: `[in den | der] (${LAST} | ${NEXT}) [paar] (tage | tagen | wochen | monate | monaten | stunden)
    | (mitte | von anfang) <month> | neulich | in letzter zeit | seit (tagen | wochen | monaten | langem)
    | <number> (werktage* | arbeitstage*) | <shift> geschäftsjahr* | ${LAST} <number> , 5 <unit>`,
  clock: "<number> [: <number2>] uhr",
  noon: "mittag",
  midnight: "mitternacht",
  moment: "<period> um <clock>",
  morningMoment: `<period> (früh | morgen | vormittag) [um] ${HOUR}`,
  eveningMoment: `<period> (nachmittag | abend) [um] ${HOUR}`,
  sinceMoment: "(seit | ab | nach) <moment>",
  beforeMoment: "(vor | bis) <moment>",
  clockRange: "<period> (zwischen <clock> und | von <clock> bis) <clock2>",
  momentRange: "zwischen <moment> und <moment2> | von <moment> bis <moment2>",
  onward: "(von | vom) <period> an",
  thisUnit: "(bisher | bislang) (im | in der) <unit> | (übers | über das | im (laufe des | lauf des)) <unit>",
  ordinalDay: "(am | dem | zum) <number> .",
  namedThisYear: "diese* <month>",
  unitBefore: "[der | die | dem | den] <unit> (davor | zuvor)",
  weekdayRange: `[von] <weekday> [,] [dem] <day> [,] ${UNTIL} <weekday2> [,] [den | dem] <date>`,
  earlierThatDay: "<period> bis spätestens <clock>",
  lastNightMoment: `(letzte | gestern) nacht [um] ${HOUR}`,
  forTonight: "für heute nacht",
  tonight: "kommende nacht",
  morningClock: `${HOUR} (morgens | früh | vormittags)`,
  afternoonClock: `${HOUR} (abends | nachmittags)`,
  sameMonthLastYear: "vorjahresmonat*",
  dayOfMonth: "<day> (des | vom) <calendar>",
  shortYearDate: "<day> / <day2> / <number>",
  twoQuarters: "[im | für das | aus dem] <ordinal> (<and> | <or>) [im | dem] <ordinal2> quartal* [<year>]",
  spring: "frühling* | frühjahr*",
  summer: "sommer*",
  autumn: "herbst*",
  winter: "winter*",
  christmasDay: "[dem | der] erste* weihnachtstag* | weihnachtstag",
  christmasEve: "heiligabend | heilig abend",
  christmas: "[über] weihnachten | [über] [die | den] weihnachtsfeiertage*",
  newYearsEve: "silvester",
  newYearsDay: "neujahr | neujahrstag",
  hourRange: "<period> (zwischen <number> und | von <number> bis) <clock>",
};
