// Whether a declined question is about a table that it does not name.

import type { Reading, Span, Understood } from "../reading.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { certainPartOf } from "./certain.ts";
import { holdsRecord } from "./doubts.ts";
import { tokenizeQuestion } from "./language.ts";
import {
  isBeside,
  sentencesOf,
  smallWordsIn,
  tableWordsIn,
  tokensWithin,
  touches,
  wordsWithin,
} from "./spans.ts";

const WORK_FIELDS = /^(state|active|priority|urgency|impact|task_sla|hold_reason|due_date|\w+_(at|count))$/;
const INCIDENT_FIELDS =
  /^(calendar_stc|reopen|hold_reason|resolved_by|caller_id\.vip|caller_id$|reassignment)/;
const DETAILS = /^(manager|email|phone|dept_head|street|owned_by)/;
const OWNERS = /^(assignment_group|cmdb_ci)$/;
const OF_EVENTS = /^(extreme|status|implies incident|(baseV|v)erb (opened|reported|created|resolved|closed))/;

/** Whether a reading asks what only its table can answer, and has no noun of its own: "update sets in progress". */
export function fitsTable(text: string, reading: Reading): boolean {
  const { table, aggregate, groupBy, columns, problems, unmatched } = reading;
  const question = tokenizeQuestion(text);
  const troubled = problems.flatMap(({ spans }) => spans);
  if (tableWordsIn(question).some((word) => word.category === "table" && touches([word], troubled)))
    return false;

  const { conditions } = certainPartOf(text, reading);
  // Any noun may be a kind of asset: "monitors in stock".
  if (table.startsWith("alm_")) return reading.conditions.length > 0;
  if (unmatched.length > 0) return false;
  if (isOnlyOfTable(question, reading, conditions)) return true;
  if (columns.length > 0) return false;
  const isOfEvents = asksOfEvents(text);
  if (table === "incident" && isOfEvents && conditions.some((one) => one.field === "cmdb_ci")) return true;

  const isTelling = (one: Understood): boolean =>
    tellsOfWork(one, table) ||
    (holdsRecord(one) && (isOfEvents || (problems.length === 0 && OWNERS.test(one.field))));
  const isOfWork =
    conditions.some(isTelling) ||
    aggregate?.field !== undefined ||
    (groupBy.length > 0 && problems.length === 0);
  return isOfWork && !hasOwnNoun(question, reading, reading.conditions.find(isTelling));
}

/** Whatever its other words are, only incidents have callers, a time to resolve or a reason for being on hold. */
function isOnlyOfTable(
  question: TokenizedText,
  { table, aggregate, groupBy }: Reading,
  certain: readonly Understood[],
): boolean {
  const fields = [...certain.map(({ field }) => field), ...groupBy, aggregate?.field ?? ""];
  const isImplied = wordsWithin(question).some(
    ({ category, key }) => category === "implies" && key === table,
  );
  return (
    (table === "incident" && fields.some((field) => INCIDENT_FIELDS.test(field))) ||
    (isImplied && certain.some((one) => !isTopic(one)))
  );
}

function isTopic({ field }: Understood): boolean {
  return field.endsWith("description");
}

/** Whether a reading of things such as groups or places gives way to one of the work that they do or have. */
export function explainsMore(work: Reading, things: Reading): boolean {
  const troubled = ({ problems }: Reading): number =>
    problems.reduce((sum, { text }) => sum + text.length, 0);
  return troubled(work) < troubled(things);
}

/** Whether a question asks what happened to the thing that it names, and not what that is. */
export function asksOfEvents(text: string): boolean {
  return wordsWithin(tokenizeQuestion(text)).some(({ category, key }) =>
    OF_EVENTS.test(`${category} ${key}`),
  );
}

/** Whether a question asks for a person or for one of a record's own details. */
export function asksOfRecord(text: string): boolean {
  return wordsWithin(tokenizeQuestion(text)).some(
    ({ category, key }) =>
      (category === "asks" && key === "who") ||
      /^(sys_user|sys_user_grmember)$/.test(key) ||
      (category === "field" && DETAILS.test(key)),
  );
}

/** Whether the word that was taken for a table is part of a name in another reading: "Field Services". */
export function isTableInName(text: string, table: string, reading: Reading): boolean {
  const words = tableWordsIn(tokenizeQuestion(text)).filter(({ key }) => key === table);
  const names = certainPartOf(text, reading)
    .conditions.filter(holdsRecord)
    .flatMap(({ spans }) => spans);
  return words.length > 0 && words.every((word) => touches([word], names));
}

function tellsOfWork({ field, filter }: Understood, table: string): boolean {
  const isUnassigned =
    field === "assigned_to" && filter.kind === "condition" && filter.operator === "ISEMPTY";
  return table !== "incident" || WORK_FIELDS.test(field) || isUnassigned;
}

/** An unknown noun leads the first condition, or is what that condition describes: "failed logins". */
function hasOwnNoun(question: TokenizedText, { problems, conditions }: Reading, first?: Understood): boolean {
  const small = smallWordsIn(question);
  const nouns = [...problems.filter(({ kind }) => kind.startsWith("unknown")), ...conditions.filter(isTopic)]
    .flatMap(({ spans }) => spans.slice(0, 1))
    .filter((span) => tokensWithin(question, span).some((token) => !touches([token], small)));
  const [place] = first?.spans ?? [];
  if (!first || !place) return nouns.length > 0;
  const clause = sentencesOf(question).filter((one) => touches([one], [place]));
  const isAdjective = !holdsRecord(first) && !first.field.endsWith("_at");
  const isOwn = (noun: Span): boolean =>
    noun.start < place.start ? touches([noun], clause) : isAdjective && isBeside(question, noun, place);
  return nouns.some(isOwn);
}
