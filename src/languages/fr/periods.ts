import type { Patterns, Words } from "../grammar.ts";
import { OF, TO } from "./phrases.ts";

const UNTIL = `[jusque] ${TO} [<the>]`;
const WEEKEND = "(week-end | weekend | we)";
const LAST = "(dernier* | passé* | précédent* | écoulé*)";
const START = `[le] début [${OF}] [<the>]`;
const END = `[la] fin [${OF}] [<the>]`;
const BY = "(avant | jusque à)";

/** The words of the calendar. */
export const periodWords: Words = {
  month: {
    1: "janvier | janv",
    2: "février | févr | fév",
    3: "mars",
    4: "avril | avr",
    5: "mai",
    6: "juin",
    7: "juillet | juil",
    8: "août",
    9: "septembre",
    10: "octobre",
    11: "novembre",
    12: "décembre",
  },
  weekday: { 1: "lundi", 2: "mardi", 3: "mercredi", 4: "jeudi", 5: "vendredi", 6: "samedi", 7: "dimanche" },
  unit: {
    minute: "mn",
    hour: "heure*",
    day: "jour | jours | j | journée",
    week: "semaine*",
    month: "mois",
    quarter: "trimestre*",
    year: "année* [civile*] | an* | ans",
  },
  shift: { "0": "ce | cet | cette | celui-ci | celle-ci", "-1": "le précédent | la précédente" },
  calendar: {
    "day 0": "aujourd'hui | aujourd hui | auj | ajd | du jour | (dans | de) la journée",
    "day -1": "hier | la veille | j-1",
    "day 1": "demain",
    "day -2": "avant-hier",
    "day 2": "après-demain",
    "month 0": "ce mois-ci",
    "week 0": "cette semaine-ci",
    "month -1": "mois dernier",
    "week -1": "semaine dernière",
    "week 1": "semaine pro",
    "week -2": "avant-dernière semaine",
    "month -2": "avant-dernier mois",
    "quarter -1": "trimestre dernier",
    "year 0": "cette année-ci",
    "year -1": "an (dernier | passé)",
    "year 1": "an prochain",
  },
};

/** Dates, periods and times of day. */
export const periods: Patterns = {
  duration: "(un | une) <unit>",
  fortnight: "une quinzaine [de jours]",
  halfYear: "un semestre",
  pastHalfYear: "dernier semestre | semestre écoulé",
  pastUnit: "<unit> glissant*",
  shiftedYear: "[<the>] année (dernière | passée) | <shift> année | <the> <calendar>",
  quarter: "<ordinal> trimestre | t <number> | trimestre <number>",
  date: "[mois de] <month> [<year>] | (<quarter> | [<day>] <month>) de [<the>] <year>",
  dayDotMonth: "<number> .",
  shortYearDate: "<day> / <day2> / <number>",
  dayOfMonth: `<day> ${OF} <calendar>`,
  bareYear: "année <number>",
  lastNamedMonth: "<month> dernier",
  namedThisYear: "ce mois de <month>",
  monthsOfYear: "[en | de] <month> (<and> | <or>) [en | de] <month2> <year>",
  twoDays: "[les] <day> (<and> | <or>) [le] <date>",
  twoQuarters: "[aux] <ordinal> (<and> | <or>) <ordinal2> trimestres [<year>]",
  dateRange: `entre [<the>] (<date> | <day>) et [<the>] <date2>
    | (de | du) (<date> | <day>) ${UNTIL} <date2>`,
  periodRange: `entre [<the>] <period> et [<the>] <period2>
    | (de | du | depuis [le]) <period> ${UNTIL} <period2>`,
  ordinalDay: "le <number>",
  weekNumber: "(semaine | sem | s) <number> [[de] <year>]",
  weekOfDay: "semaine du <period>",
  weekOfMonth: `<ordinal> semaine ${OF} <date>`,
  lastUnit: `(<unit> | <weekday>) ${LAST}`,
  nextUnit: "(<unit> | <weekday>) (prochain* | suivant* | qui vient | à venir) | prochain* <unit>",
  thisUnit: `<unit> (en cours | actuel | actuelle | courant*)
    | (du | de la | de le | dans le | dans la | sur le | sur la) <unit>`,
  elidedUnit: "<shift>",
  unitBefore: "(le | la) <unit> de avant",
  past: `[ces] <number> dernier* <unit> | [ces] dernier* <duration>
    | <duration> (écoulé* | précédent* | passés | glissant*)`,
  latestUnit: "(dernier | dernière) <unit>",
  overOneYear: "(sur | en | pendant | durant) (un | 1) an",
  christmasDay: "[le jour de] noël",
  christmasEve: "(veille | réveillon) de noël",
  christmas: "fêtes de noël",
  thanksgiving: "jour de thanksgiving",
  cyberMonday: "cyber monday",
  newYearsEve: "(saint-sylvestre | réveillon du nouvel an)",
  newYearsDay: "jour de le an | nouvel an",
  thanksgivingWeekend: `${WEEKEND} de thanksgiving`,
  thanksgivingWeek: "semaine de thanksgiving",
  sameMonthLastYear: "même mois [de] le (an | année) (dernier* | passé*)",
  earlyThird: `début [${OF}] <date>`,
  endOfSummerBreak: "la rentrée [scolaire | de septembre]",
  pastOrComing: "sur <duration> | en <duration>",
  coming: `[ces] <number> prochain* <unit> | [ces] prochain* <duration>
    | <duration> (à venir | qui viennent | suivant*) | dans le <unit> qui vient`,
  within: "(de ici [à] | sous | dans les | dans moins de) <duration>",
  later: "dans <duration>",
  ago: "il y a <duration>",
  aged: "il y a (<compare> <duration> | <duration> <bound>)",
  when: `[dans | pendant | durant | pour | sur | de | courant] <the> <period>
    | (en | au | du | pendant | durant | pour | sur | courant) <period>
    | (au cours | lors | au titre | en date | datant | dans le courant) ${OF} [<the>] <period>
    | (sur | pour | pendant) la période <period>`,
  since: `(depuis | à (partir | compter) ${OF}) [<the> | ${START}] <period>`,
  onward: "dès [<the>] <period>",
  younger: "depuis [moins de] <duration>",
  after: `(après | postérieur* ${TO}) [<the>] <period>`,
  before: `(avant | antérieur* ${TO}) [<the>] <period>`,
  until: `(jusque (${TO} | en) | au plus tard) [<the>] <period> | ${BY} ${END} <period>`,
  untilEnd: `${BY} ${END} <unit>`,
  sinceStart: `depuis ${START} <unit>`,
  restOfUnit: `[le] reste ${OF} [<the>] <unit> | de ici [à] ${END} <unit>`,
  fromNow: `(entre (maintenant | aujourd'hui) et | de ici [à | au]) [<the> | ${END}] <period>`,
  half: "<ordinal> semestre [[de] <year>]",
  halfOfMonth: `<ordinal> (quinzaine | moitié) ${OF} <date>`,
  lastWeekOfMonth: `dernière semaine ${OF} <date>`,
  wholeUnits: "<number> dernier* <unit> (complet* | entier* | plein*)",
  pastWorkingDays: "<number> derniers jours (ouvrés | ouvrables)",
  comingWorkingDays: "<number> prochains jours (ouvrés | ouvrables)",
  halfHour: "une demi-heure",
  dayUntil: "<period> avant <clock>",
  dayFrom: "<period> après <clock>",
  weekdayOfWeek: "<weekday> de la <unit> dernière",
  weekdayAndDate: "<weekday> <date>",
  weekdayRange: "du <weekday> <day> au <weekday2> <date>",
  weekend: `[<shift>] ${WEEKEND}`,
  lastWeekend: `${WEEKEND} (dernier | passé) | dernier ${WEEKEND}`,
  thisWeekend: `${WEEKEND} (prochain | qui vient) | prochain ${WEEKEND}`,
  morning: "(ce | <period> [au | dans la]) (matin | matinée) | dans la matinée",
  afternoon: "(cet | cette | <period> [dans le]) (après-midi | aprem)",
  evening: "<period> ([au] soir | (dans la | en) soirée)",
  night: "nuit (de | du) <period>",
  pastNight: "nuit (dernière | passée)",
  overnight: "cette nuit | (pendant | dans | durant) la nuit",
  tonight: "ce soir",
  vaguePeriod: `[ces] (derniers | dernières | prochains | prochaines) (heures | jours | semaines | mois)
    | (mi | fin) [de] <month> | <number> (jours | heures) (ouvré* | ouvrable*)
    | heures (ouvrées | ouvrables) | il y a quelques <unit> | en (début | fin | milieu) de <unit>
    | le autre jour | (cet | le) (été | hiver | automne | printemps) | ces (temps | jours) ci
    | exercice (en cours | précédent | fiscal) | s (1 | 2 | 3 | 4)`,
  timeOfDay: "heures (de pointe | creuses)",
  clock: "<number> (h | heure*) [<number2>]",
  morningClock: "<number> (h | heure*) [<number2>] du matin",
  afternoonClock: "<number> (h | heure*) [<number2>] (de le après-midi | du soir)",
  noon: "midi",
  midnight: "minuit",
  moment: "<period> (à | vers) <clock>",
  momentToday: "<clock> ce soir",
  morningMoment: `(ce | <period>) matin [à] <number> h [<number2>]
    | <number> h [<number2>] (ce | <period>) matin`,
  eveningMoment: "<number> h [<number2>] (ce | <period>) soir",
  lastNightMoment: "<number> h [<number2>] la nuit dernière",
  lastNight: "(cette nuit | hier soir) (à | vers) <clock>",
  sinceMoment: "(depuis | après | à partir de) [le] <moment>",
  beforeMoment: "(avant | jusque à) [le] <moment>",
  earlierThatDay: "(avant | de ici) <clock> <period>",
  clockRange: `<period> (entre <clock> et | de <clock> à) <clock2>
    | (entre <clock> et | de <clock> à) <clock2> [le] <period>`,
  momentRange: "entre <moment> et <moment2> | de <moment> à <moment2>",
};
