import type { Patterns, Words } from "../grammar.ts";

const YEAR = "(год* | г [.])";
const TO = "(по | до)";

/** The words of the calendar. */
export const periodWords: Words = {
  month: {
    1: "январ* | январск* | янв [.]",
    2: "феврал* | февральск* | фев [.]",
    3: "март* | мартовск*",
    4: "апрел* | апрельск* | апр [.]",
    5: "май | мая | мае | маю | майск*",
    6: "июн* | июньск*",
    7: "июл* | июльск*",
    8: "август* | августовск* | авг [.]",
    9: "сентябр* | сентябрьск* | сент [.]",
    10: "октябр* | октябрьск* | окт [.]",
    11: "ноябр* | ноябрьск* | нояб [.]",
    12: "декабр* | декабрьск* | дек [.]",
  },
  weekday: {
    1: "понедельник*",
    2: "вторник*",
    3: "среду | среды | среда | среде",
    4: "четверг*",
    5: "пятниц*",
    6: "суббот*",
    7: "воскресень*",
  },
  unit: {
    minute: "минут* | мин",
    hour: "час* | ч | часик*",
    day: "день | дня | дней | дню | дням | дн [.] | сутки | суток | календарн* (день | дня | дней) | денёк",
    week: "недел* | нед [.]",
    month: "месяц* | мес [.]",
    quarter: "квартал*",
    year: "год* | лет",
  },
  shift: {
    0: "этот | эта | эту | этой | этом | этого | текущ* | нынешн* | тек [.]",
    "-1": "прошл* | предыдущ* | минувш* | истёкш* | прошедш* | той | прош [.] | пред [.]",
    1: "следующ* | будущ* | след [.]",
  },
  calendar: {
    "day 0": "сегодня | сегодняшн* [день] | сегодняшн* (дня | сутки)",
    "day -1": "вчера | вчерашн* [день | дня] | вчерашн* сутки",
    "day 1": "завтра | завтрашн* [день]",
    "day -2": "позавчера",
    "day 2": "послезавтра",
    "week -2": "позапрошл* недел*",
    "month -2": "позапрошл* месяц*",
    "year -2": "позапрошл* год*",
  },
  past: `был* | начался | началась | началось | начались | закончил* | завершил* | прошла | прошло | прошли
    | прошёл | проходил* | проводил* | истёк | истекл* | случил* | произошл*`,
};

/** Dates, periods and times of day. */
export const periods: Patterns = {
  duration: "<number> [-] (х | ти) <unit> | <number> календарн* <unit> | <unit> <number>",
  oneUnit: "<unit> | один <unit>",
  halfYear: "полгода | полугода | пол года | полугодие",
  year: `<number> ${YEAR} | <number> (годы | годах | гг [.])`,
  shiftedYear: "<shift> год*",
  quarter: `(<ordinal> | <number> [[-] (й | м | ом | го)]) (квартал | квартале | кв [.])
    | (<ordinal> | <number> [-] го) квартала`,
  day: "<number> [-] (го | е)",
  bareYear: `<number> ${YEAR}`,
  date: "<month> месяц* | (<month> | <quarter>) <year> | <day> числа <month> | <month> месяц* <year>",
  dateRange: `[период] (с | от) (<date> | <day>) ${TO} <date2> | между (<date> | <day>) и <date2>
    | (за | в) период с (<date> | <day>) ${TO} <date2>`,
  periodRange: `с <period> ${TO} <period2>`,
  past: "(последн* | прошедш*) <duration> | <number> последн* <unit> | истёкш* <number> <unit>",
  coming: `ближайш* <duration> | следующ* <number> <unit> | предстоящ* <duration> | <duration> вперёд
    | <number> ближайш* <unit>`,
  within: "в течение <duration>",
  ago: "<duration> назад",
  later: "через <duration>",
  aged: "(<compare> <duration> | <duration> <bound>) назад",
  when: `(за | в | на | в течение) <period> | (за | в | на) (период | весь | всю) <period>
    | (по итогам | на протяжении | в ходе | в рамках) <period> | в течение (всего | всей) <period>`,
  since: `[начиная] с [начала] <period> | [начиная] с <period> и далее
    | [начиная] с <period> (по (сегодня | настоящее время | сей день) | до (сегодня | сегодняшнего
      дня)) | не (ранее | раньше) <period>`,
  sinceStart: "с начала <unit> | (за период | начиная) с начала <unit>",
  after: "(после | позже | позднее) <period>",
  before: "(до | раньше | ранее) <period>",
  until: "(по | до конца | не позднее) <period> | (не позже | к концу) <period> | до <period> включительно",
  untilEnd: "до конца <unit> | к концу <unit> | до нового <unit> | к новому <unit>",
  half: "<ordinal> полугоди* [<year>] | <number> [[-] (е | ое | м | ом)] полугоди* [<year>]",
  weekdayOfWeek: "<weekday> [на] <shift> <unit>",
  monthsOfYear: "[в | за] <month> (<and> | <or>) <month2> <year>",
  weekend: "[<shift>] (выходные | выходных)",
  thisWeekend: "(эти | этих | ближайш*) (выходные | выходных) | (предстоящ* | грядущ*) (выходные | выходных)",
  lastWeekend: "прошедш* (выходные | выходных)",
  timeOfDay: "(с | после | до) обеда",
  vaguePeriod: `(последние | ближайшие) (дни | недели | месяцы | часы | несколько <unit>)
    | прошл* (лето | зиму | весну | осень | летом | зимой | весной | осенью) | на днях
    | несколько <unit> назад | (начале | середине | конце) [<shift>] <unit>
    | (прошл* | предыдущ* | эт* | ночн* | мою | моей) (смен* | дежурств*)
    | (новогодн* | майск* | январск* | ноябрьск*) (праздник* | каникул*) | ближайшее время | нерабочее время
    | ноч* на (понедельник | вторник | среду | четверг | пятницу | субботу | воскресенье)`,
  elidedUnit: "<shift>",
  moment: "<period> в <clock> | <clock> <period>",
  sinceMoment: "(с | после) <moment>",
  beforeMoment: "до <moment>",
  clockRange: `<period> с <clock> до <clock2> | с <clock> до <clock2> <period>
    | <period> между <clock> и <clock2>`,
  lastNamedMonth: "прошл* <month>",
  weekNumber: "<number> [-] (й | ю | ой) недел* [<year>]",
  weekOfDay: "(неделя | недели | неделе | неделю) с <period>",
  weekOfMonth: "<ordinal> недел* <date>",
  ordinalDay: "<number> [[-] го] числа | <number> [[-] е] число",
  restOfUnit: "(остаток | оставш* част*) <unit>",
  nextWeekend: "следующ* (выходные | выходных)",
  clock: "<number> (часов | часа | час) <number2> минут*",
  morningClock: "<number> [: <number2>] [часов | часа] (утра | ночи)",
  afternoonClock: "<number> [: <number2>] [часов | часа] (вечера | часов дня | часа дня)",
  noon: "полудня | полдень",
  midnight: "полуночи",
  momentRange: `с <moment> ${TO} <moment2>`,
  morning: "<period> (утром | с утра | в первой половине дня) | утр* <period> | [эт* | сегодняшн*] утр*",
  afternoon: "<period> (днём | после обеда | во второй половине дня) | во второй половине дня",
  evening: "<period> вечер* | вечер* <period> | [эт* | сегодняшн*] вечер*",
  night: `<period> ночью | ночью <period>
    | [в] ночь с <period> на (понедельник | вторник | среду | четверг | пятницу | субботу | воскресенье)`,
  pastNight: "(прошл* | прошедш* | минувш* | вчерашн*) ноч*",
  overnight: "([эт* | сегодняшн*] ноч* | сегодня ночью) [[,] пока (меня не было | я спал*)]",
  tonight: "(ближайш* | предстоящ*) ноч*",
  pastWorkingDays: "(последн* | за) <number> рабоч* (день | дня | дней)",
  comingWorkingDays: "(ближайш* | следующ*) <number> рабоч* (день | дня | дней)",
  wholeUnits: "(последн* <number> | <number> последн*) полн* <unit>",
  halfOfMonth: "<ordinal> половин* <date>",
  lastWeekOfMonth: "последн* недел* <date>",
  halfHour: "полчаса | получаса",
  dayFrom: "<period> после <clock>",
  dayUntil: "<period> до <clock>",
  forTonight: "на (эту | сегодняшнюю | ближайшую) ночь",
  pastSpan: "за <duration>",
  dayDotMonth: "<number> .",
  dottedDays: `за <number> | с <number> ${TO} <number2>`,
  twoQuarters: "[в | за] <ordinal> (<and> | <or>) <ordinal2> квартал* [<year>]",
  restatedPeriod: "<period> [,] \\( <when> \\)",
  twoDays: "[за | на] <day> (<and> | <or>) <date>",
  twoShifts: "[в | на | за] <shift> (<and> | <or>) [в | на | за] <shift2> <unit>",
  earlyThird: "(начале | начало | первой декаде) <date>",
  middleThird: "(середине | второй декаде) <date>",
  lateThird: "(конце | третьей декаде) <date>",
  spring: "[эт*] (весна | весны | весне | весну | весной)",
  summer: "[эт*] (лето | лета | летом)",
  autumn: "[эт*] (осень | осени | осенью)",
  winter: "[эт*] (зима | зимы | зиму | зимой)",
};
