import { mergePatterns, mergeWords } from "../grammar.ts";
import type { Pack } from "../language.ts";
import { changes } from "./changes.ts";
import { choices } from "./choices.ts";
import { durations } from "./durations.ts";
import { events } from "./events.ts";
import { everyday, everydayWords } from "./everyday.ts";
import { exonyms } from "./exonyms.ts";
import { faults } from "./faults.ts";
import { fields } from "./fields.ts";
import { frames } from "./frames.ts";
import { glossary } from "./glossary.ts";
import { inventory } from "./inventory.ts";
import { lists } from "./lists.ts";
import { measures, measureWords } from "./measures.ts";
import { ownRecords } from "./own-records.ts";
import { patterns } from "./patterns.ts";
import { periods, periodWords } from "./periods.ts";
import { rankings } from "./rankings.ts";
import { records } from "./records.ts";
import { relations } from "./relations.ts";
import { remarks } from "./remarks.ts";
import { slas } from "./slas.ts";
import { states } from "./states.ts";
import { statuses } from "./statuses.ts";
import { suggestions } from "./suggestions.ts";
import { tables } from "./tables.ts";
import { times } from "./times.ts";
import { topics } from "./topics.ts";
import { trends } from "./trends.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

const NOUN = "а я о е ь ы и у ю й ом ем ой ей ам ям ах ях ами ями ов ев ью";
const ADJECTIVE = "ый ая яя ое ее ые ого его ому ему ым им ую юю ых их ыми ими";
/** After most letters these end a noun, and изменение must not be a form of изменён. */
const SOFT =
  "кий>к кие>к гий>г гие>г ший>ш шие>ш щий>щ щие>щ чий>ч чие>ч жий>ж жие>ж дний>дн дние>дн рний>рн рние>рн шний>шн шние>шн нний>нн нние>нн вний>вн вние>вн йний>йн йние>йн";
/** A short participle in a label, such as Забронирован, and its long forms. */
const PARTICIPLE = "нный>н нная>н нное>н нные>н нных>н нным>н нными>н нной>н нного>н нную>н нном>н нному>н";
/** A label may be a verb, such as Затрагивает клиентов. */
const VERB =
  "ите те шиеся>ш шихся>ш шийся>ш шаяся>ш щиеся>щ щихся>щ щийся>щ ют>ет ющий>ет ющие>ет ющих>ет ющая>ет ат>ит ят>ит";
/** A reflexive verb and an active participle count as the plain past tense: обновлялся, нарушившие. */
const PAST = "лся>л лась>л лось>л лись>л вший>л вшая>л вшее>л вшие>л вших>л вшим>л";
const REFLEXIVE = "ются>ется ятся>ится атся>ится";
/** An adjective may stand for its city: казанский офис. */
const OF_A_CITY = ["ий", "ого", "ому", "ом"]
  .map((ending) => `ск${ending}>ь ковск${ending}>ква бургск${ending}>бург`)
  .join(" ");
const FLEETING_VOWEL = "ок>к ек>к ец>ц елец>ельц";

export const ru: Pack = {
  code: "ru",
  name: "Russian",
  nativeName: "русский",
  examples: ["инциденты, закрытые на прошлой неделе"],
  yes: "да",
  no: "нет",
  none: "никто",
  now: "сейчас",
  me: "я",
  states,
  suggestions,
  journal: { comments: "комментарии", months: "янв фев мар апр май|мая июн июл авг сен окт ноя дек" },
  times,
  glossary,
  durationUnits: { d: "день | дня | дней | дн", h: "час* | ч", m: "минут* | мин", s: "секунд* | сек" },
  stopWords: `без все для до его если за из или как когда меня мне могу может мой на не нет но от по
    пользователь после при проблема работает уже что это`,
  searchEnding: "[аеиоуыэюяйь]+[вмхт]?",

  scripts: ["cyrillic"],
  traits: ["caseEndings", "noArticles", "negatesAnyWord"],
  endings: `${NOUN} ${ADJECTIVE} ${SOFT} ${PARTICIPLE} ${VERB} ${PAST} ${REFLEXIVE} ${FLEETING_VOWEL}`,
  baseEndings: `а я о е ь ы и й ый ой ая яя ое ее ые ${SOFT} ${FLEETING_VOWEL}`,
  obliqueEndings: "а я е у ю ы и ой ом ем ов ах ях ам ям ами ями ить иться ять ого ому ый ая ую ые ых ым",
  nameEndings: `а> у> е> ом> ым> ем> ы>а и>а у>а е>а ой>а ей>а и>я ю>я е>я ей>я я>й ю>й е>й ем>й я>ь ю>ь е>ь
      ем>ь и>ь ью>ь е>о ого>ий ого>ой ого>ый ому>ий ому>ой ому>ый им>ий ом>ий ым>ой ой>ая ую>ая ии>ия ии>ий
      вла>вел влу>вел влом>вел ьва>ев ьву>ев ьвом>ев ${OF_A_CITY}`,
  romanization: `а>a б>b в>v г>g д>d е>e ё>e ж>zh з>z и>i й>y к>k л>l м>m н>n о>o п>p р>r с>s т>t у>u ф>f х>kh
    ц>ts ч>ch ш>sh щ>shch ъ> ы>y ь> э>e ю>yu я>ya кс>x ия>ia`,
  adjectiveEndings: "ый | ий | ой | ая | яя | ое | ые",
  participleEndings:
    "нные | нных | нный | нная | нное | тые | тых | тый | тая | тое | ны | ты | на | та | ено | ано | ыто | переоткрывали | переоткрыли",
  equivalentForms: "в во | с со | о об обо | к ко",
  describingEndings: "нные | нных | вшие | вших | вшиеся | ющие | ющих | щиеся",
  fusedNegation: "не",
  rhetoricalWords: "ли",
  plainWords:
    "управлением рабочие рабочих рабочая рабочий часы статистика график диаграмма фильтр поля лимит новости товар",
  exonyms,
  words: mergeWords(
    tables,
    fields,
    choices,
    words,
    statuses,
    verbs,
    periodWords,
    everydayWords,
    measureWords,
    frames,
    remarks,
    topics,
  ),
  patterns: mergePatterns(
    patterns,
    periods,
    events,
    durations,
    inventory,
    rankings,
    measures,
    ownRecords,
    changes,
    lists,
    records,
    relations,
    trends,
    everyday,
    faults,
    slas,
  ),
};
