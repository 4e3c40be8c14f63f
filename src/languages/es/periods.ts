import type { Patterns, Words } from "../grammar.ts";

const TO = "(a | al | hasta) [<the>]";
const START = "(principios | principio | inicio | inicios | comienzo | comienzos)";
const END = "(fin | final | finales | cierre)";
const WEEKEND = "(fin de semana | finde)";
const HOUR = "(las | la) <number> [: <number2>]";
const FROM_NOW = "((de | desde) (aquí | acá | ahora) (a | al | hasta [el]))";
const LATER = "(tarde | noche)";

/** The words of the calendar. */
export const periodWords: Words = {
  month: {
    1: "enero | ene",
    2: "febrero",
    3: "marzo",
    4: "abril | abr",
    5: "mayo",
    6: "junio",
    7: "julio",
    8: "agosto",
    9: "septiembre | setiembre",
    10: "octubre",
    11: "noviembre",
    12: "diciembre | dic",
  },
  weekday: { 1: "lunes", 2: "martes", 3: "miércoles", 4: "jueves", 5: "viernes", 6: "sábado", 7: "domingo" },
  unit: {
    minute: "minuto*",
    hour: "hora* | hrs | hs",
    day: "día* | día* (natural* | corrid* | calendario)",
    week: "semana* | sem",
    month: "mes | meses",
    quarter: "trimestre*",
    year: "año*",
  },
  shift: {
    "-1": "pasad*",
    0: "este | esta | presente | lo (que (va | llevamos) | corrido) (de | del) [este | esta]",
    1: "próxim* | próx | que viene",
  },
  calendar: {
    "day 0": "[[el] día de] hoy | hoy mismo | lo que va (de | del) día",
    "day -1": "[[el] día de] ayer",
    "day 1": "mañana",
    "day -2": "anteayer | antier | antes de ayer",
    "day 2": "pasado mañana",
    "week -2": "semana antepasada",
    "month -2": "mes antepasado",
    "year -2": "año antepasado",
  },
};

/** Dates, periods and times of day. */
export const periods: Patterns = {
  duration: "(un | una) <unit>",
  halfYear: "medio año | un semestre",
  pastHalfYear: "último semestre",
  shiftedYear: "[el] (año pasado | año anterior) | <shift> año",
  quarter: "(<ordinal> | <number> [. | er | o]) trimestre | t <number> | <number> t",
  date: `<day> de <month> [(de | del) <year>] | [mes de] (<month> | <quarter>) (de | del) <year>
    | mes de <month> | día <day> de <month> [(de | del) <year>] | <quarter> (de | del) año <year>
    | lo que (va | llevamos) de <month>`,
  bareYear: "año <number> | ejercicio <number> | lo que (va | llevamos) (de | del) <number>",
  lastNamedMonth: "<month> pasado | pasado [mes de] <month>",
  dateRange: `entre [<the>] (<date> | <day>) y [<the>] <date2>
    | (de | del | desde [<the>]) (<date> | <day>) ${TO} <date2> | semana del <day> al <date2>`,
  periodRange: `entre [<the>] <period> y [<the>] <period2>
    | (de | del | desde [<the>]) <period> ${TO} <period2>`,
  lastUnit: "(<unit> | <weekday>) (pasad* | anterior)",
  nextUnit: "(<unit> | <weekday>) (que viene | próxim* | siguiente | entrante)",
  thisUnit: `<unit> (actual | en curso) | (del | de la) <unit> | en el <unit>
    | (de | en) tod* (el | la) <unit> | <unit> corriente`,
  past: `(últim* | pasad*) <duration> | <number> últim* <unit> | <duration> (anteriores | previos)
    | <duration> (para acá | a esta parte) | últ [.] <duration>`,
  pastUnit: "(último | última) <unit> | últ [.] <unit>",
  coming: "(próxim* | siguientes) <duration> | <duration> (próxim* | siguientes) | de aquí a <duration>",
  within: `(en | dentro de) <duration> | en menos de <duration>
    | en un plazo de <duration>`,
  ago: "hace <duration> | <duration> atrás",
  aged: "hace (<compare> <duration> | <duration> <bound>)",
  when: `[en | durante | para | a lo largo de | dentro de] <the> <period> | (en | durante | para) <period>
    | a lo largo (de | del) <period> | en el transcurso (de | del) [<the>] <period>
    | (en | durante) tod* [<the>] <period> | (correspondiente* | referente*) (a | al) <period>`,
  since: `(desde | a partir (de | del)) [<the>] [${START} (de | del)] <period>
    | (desde | a partir (de | del) | de | del) [<the>] <period> (en adelante | (a | hasta) (ahora
      | la fecha) | para acá) | desde que (empezó | comenzó) [<the>] <period>`,
  younger: "desde hace <duration>",
  after: "(después (de | del) | posterior* (a | al) | tras) [<the>] <period>",
  before: `(antes (de | del) | anterior* (a | al)) [<the>] <period>
    | desde antes (de | del) [<the>] <period>`,
  until: `hasta [<the>] <period> | (antes (de | del) | hasta [el]) ${END} (de | del) <period>
    | a más tardar [<the>] <period>`,
  untilEnd: `(antes (de | del) | hasta [el] | para) ${END} (de | del) <unit>
    | antes de que (acabe | termine) (el | la) <unit>`,
  sinceStart: `desde [el] ${START} (de | del | de la) <unit> | desde que (empezó | comenzó) (el | la) <unit>`,
  half: "<ordinal> (semestre | mitad) [(de | del) (año | <year>)]",
  weekdayOfWeek: "<weekday> de (la <unit> pasada | <shift> <unit>)",
  monthsOfYear: "[en] <month> (<and> | <or>) <month2> [de] <year>",
  weekend: `${WEEKEND}`,
  lastWeekend: `${WEEKEND} (pasado | anterior) | (pasado | último) ${WEEKEND}`,
  thisWeekend: `(este | próximo) ${WEEKEND} | ${WEEKEND} (que viene | próximo)`,
  timeOfDay: `la (mañana | tarde | noche) | (esta | la) madrugada
    | (<calendar> | <weekday>) (por | en | de | a) [la] madrugada | anteanoche | de la mañana`,
  vaguePeriod: `(últimos | últimas | próximos | próximas) (horas | días | semanas | meses) | el otro día
    | hace (un rato | unos (días | meses | minutos) | unas (horas | semanas)) | estos días | verano
    | invierno | primavera | otoño | navidades | semana santa | (el | este | próximo) puente
    | campaña (de navidad | navideña) | hace (días | semanas | meses | tiempo | mucho)
    | en (fin | fines) de semana | los fines de semana | en el [mismo] día
    | a (principios | mediados) de (mes | año | semana) | hace [unos] quince días`,
  fortnight: "quincena",
  elidedUnit: "<shift>",
  elidedNext: "que viene | siguiente",
  clock: "(las | la) <number> : <number2> [h | hs | horas] | las <number> (h | hs | horas)",
  wholeHour: "las <number>",
  moment: "<period> a <clock> | <clock> (de | del) <period>",
  sinceMoment: "(desde | después de | a partir de) [el] <moment>",
  beforeMoment: "(antes de | hasta) [el] <moment>",
  clockRange: `<period> (entre <clock> y | de <clock> a) <clock2>
    | (entre <clock> y | de <clock> a) <clock2> (de | del) <period>`,
  day: "día <number>",
  ordinalDay: `[el] día <number>
    | (lunes | martes | miércoles | jueves | viernes | sábado | domingo) <number>`,
  dayOfMonth: "<day> (de | del) <calendar>",
  restOfUnit: `[el] resto (de | del | de la | de (este | esta)) <unit>
    | lo que (queda | resta) (de | del | de la) <unit>
    | ${FROM_NOW} ${END} (de | del | de la) <unit>`,
  weekOfDay: "semana (de | del) <period>",
  weekOfMonth: "<ordinal> semana de <date>",
  fromNow: `(entre ahora y | ${FROM_NOW}) [<the>] [${END} (de | del)] <period>`,
  morningClock: `${HOUR} (am | a . m . | de la (mañana | madrugada))`,
  afternoonClock: `${HOUR} (pm | p . m . | de la ${LATER})`,
  noon: "[el] mediodía",
  midnight: "[la] medianoche",
  morningMoment: `${HOUR} de esta mañana | esta mañana a ${HOUR}`,
  eveningMoment: `${HOUR} de esta ${LATER} | esta ${LATER} a ${HOUR}`,
  lastNightMoment: `${HOUR} de anoche | anoche a ${HOUR}`,
  momentRange: "entre <moment> y <moment2> | desde <moment> hasta <moment2>",
  earlierThatDay: "<period> antes (de | del) <clock>",
  morning: "esta mañana | <period> (por | en | a) la mañana | [la] mañana (de | del) <period>",
  afternoon: "esta tarde | <period> (por | en | a) la tarde | [la] tarde (de | del) <period>",
  night: `<period> ((por | en | a) la | de) noche | [la] noche (de | del) <period>
    | [la] noche (de | del) <period> al (lunes | martes | miércoles | jueves | viernes | sábado | domingo)`,
  pastNight: "anoche | [la] (noche pasada | pasada noche)",
  overnight: "durante la noche | esta noche",
  forTonight: "para esta noche",
  halfOfMonth: "<ordinal> (quincena | mitad) de <date>",
  wholeUnits: "últim* <number> <unit> (complet* | enter*)",
  pastWorkingDays: "últim* <number> días (hábiles | laborables)",
  comingWorkingDays: "próxim* <number> días (hábiles | laborables)",
  halfHour: "media hora",
  lastWeekOfMonth: "última semana de <date>",
  dayFrom: "<period> (después de | a partir de | desde) <clock>",
  bareSpan: "<duration>",
  weekNumber: "semana [número] <number> [(de | del) <year>]",
  dayUntil: "<period> hasta <clock>",
  namedThisYear: "este <month>",
  unitBefore: "[<unit>] anterior",
  twoDays: "(el | los días) <day> y [el] <date>",
  christmasDay: "[el día de] navidad",
  christmasEve: "nochebuena",
  newYearsEve: "nochevieja",
  newYearsDay: "[el día de] año nuevo",
  cyberMonday: "cyber monday | ciberlunes",
  sameMonthLastYear: "[el] mismo mes del año (pasado | anterior)",
  andAHalf: "[un | una | <number>] <unit> y (medio | media)",
  shiftedHalf: "<shift> semestre | semestre <shift>",
  plannedFrom: "a partir (de | del) [<the>] <period> | (de | del | desde) [<the>] <period> en adelante",
  earlyThird: "(a | de) (principios | inicios | comienzos | primeros) de <date>",
  middleThird: "(a | de) mediados de <date>",
  lateThird: "(a | de) (finales | fines) de <date>",
};
