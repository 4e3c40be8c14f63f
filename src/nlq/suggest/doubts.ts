// The reasons for which a condition of a declined question may not mean what it was read as.

import { encodeFilter } from "../../query/encode.ts";
import { type Filter, termsOf } from "../../query/tree.ts";
import { isSysId } from "../../schema/table.ts";
import type { Understood } from "../reading.ts";
import { comparedEvents } from "./sides.ts";
import { isBeside, overlaps, smallWordsIn, tokensWithin, touches } from "./spans.ts";
import type { Surroundings } from "./surroundings.ts";

/** A question about the past may give these fields values that they no longer have. */
const CHANGEABLE =
  /^(state|active|priority|urgency|impact|assigned_to|assignment_group|manager|department|location)$/;
/** Beside words that were not understood, a value of these may be part of the same phrase: "disk full". */
const PART_OF_A_PHRASE = /^(category|subcategory|contact_type|stage|name|short_description|sys_created_on)$/;
const DATES = /_(at|on|time|date)$|^begin$/;
/** A condition of this many words says its own field: "assigned to me". */
const WORDS_OF_A_WHOLE_PHRASE = 3;
const MAX_WORDS_OF_A_TOPIC = 3;

type Doubt = (condition: Understood, around: Surroundings) => boolean;

/** Whether a condition holds a record that was found by its name or number. */
export function holdsRecord({ filter }: Understood): boolean {
  const isRecord = (term: Filter): boolean =>
    term.kind === "related"
      ? termsOf(term.filter).some(isRecord)
      : term.kind === "condition" &&
        (/(^|\.)number$/.test(term.field) || term.values.some((value) => isSysId(String(value))));
  return termsOf(filter).some(isRecord);
}

/** It has a problem itself, or stands in a remark that has one. */
const isTroubled: Doubt = ({ spans }, { clauses, troubled }) => {
  const request = clauses.find(({ namesRecords }) => namesRecords);
  const remarks = clauses.filter(
    (one) =>
      request && !one.namesRecords && (one.start < request.start || one.isWhole) && touches([one], troubled),
  );
  return touches(spans, [...troubled, ...remarks]);
};

const isAlternative: Doubt = ({ spans }, around) => {
  const alternatives = around.words.filter(
    (word) => word.category === "or" || (word.key === "comparison" && touches([word], around.troubled)),
  );
  return around.adjoins(spans, alternatives);
};

/** A negation that was not understood may reach to the end of its clause. */
const mayBeDenied: Doubt = (condition, around) => {
  const denied = around.words
    .filter((word) => /^(not|notAfter|without)$/.test(word.category) && touches([word], around.troubled))
    .map((word) => {
      const clause = around.clauses.find((one) => overlaps(one, word)) ?? word;
      const { start, end } = word;
      return word.category === "notAfter" ? { start: clause.start, end } : { start, end: clause.end };
    });
  return touches(condition.spans, denied) && !around.describesNoun(condition);
};

/** Its words may belong with the troubled ones beside them. */
const mayBePartOfPhrase: Doubt = (condition, around) => {
  const { field, spans, intent } = condition;
  if (!around.adjoins(spans, around.troubled)) return false;
  if (PART_OF_A_PHRASE.test(field) && !around.hasVerb(condition)) return true;
  const standsAlone =
    holdsRecord(condition) ||
    around.words.some(
      (word) => word.category === "choice" && word.text.includes(" ") && touches([word], spans),
    ) ||
    /\d/.test(intent) ||
    (around.hasVerb(condition) && spans.flatMap((span) => tokensWithin(around.question, span)).length > 1) ||
    intent.split(" ").length >= WORDS_OF_A_WHOLE_PHRASE;
  return !standsAlone && !around.describesNoun(condition);
};

/** A possessive belongs to the word after it: "tasks of my colleagues". */
const ownsUnknown: Doubt = ({ spans }, around) => {
  const owned = around.unknown.filter((span) => !around.modifiers.includes(span));
  return around.words.some(
    (word) =>
      word.key === "mine" && touches([word], spans) && owned.some((next) => around.leadsTo(word, next)),
  );
};

/** Unquoted words are a topic only if they are few, and stand by the noun. */
const mayBeProse: Doubt = (condition, around) => {
  if (condition.field !== "short_description" || /["“«「]/.test(condition.intent)) return false;
  const small = smallWordsIn(around.question);
  const tokens = condition.spans.flatMap((span) => tokensWithin(around.question, span));
  const telling = tokens.filter((token) => !touches([token], small));
  const isProse = telling.length === 0 || (!around.isHeadFinal && telling.length > MAX_WORDS_OF_A_TOPIC);
  return isProse || !around.describesNoun(condition);
};

/** What follows other records may be said of them: "tickets routed to groups we've deactivated". */
const followsOthers: Doubt = (condition, around) => {
  const { question, reading, subject, nouns, troubled } = around;
  const isOwnDate = /_(at|time|date)$/.test(condition.field) && around.hasVerb(condition);
  if (around.isHeadFinal || holdsRecord(condition) || isOwnDate) return false;
  return around.tables.some(
    (word) =>
      !touches([word], subject) &&
      !reading.conditions.some((other) => other !== condition && touches([word], other.spans)) &&
      nouns.some((noun) => noun.end <= word.start) &&
      condition.spans.some((span) => word.start < span.end) &&
      around.sharesClause([word], condition.spans) &&
      troubled.some(
        (span) =>
          (overlaps(span, word) || isBeside(question, span, word)) &&
          condition.spans.some(({ end }) => span.start < end),
      ),
  );
};

/** An unknown verb may say which date a period is of: "incidents handed over last week". */
const mayHaveOtherVerb: Doubt = (condition, around) => {
  if (condition.field !== "sys_created_on" || around.hasVerb(condition)) return false;
  // Few questions ask when the record of a thing was made, so there any unknown word may say more.
  const isOfThings = /^(alm_|cmdb_|cmn_|sc_cat|sys_user)/.test(around.reading.table);
  const verbs = around.unknown.filter(
    ({ start }) => around.isHeadFinal || isOfThings || around.nouns.every((noun) => noun.start < start),
  );
  return around.sharesClause(condition.spans, verbs);
};

/** The words before a day may be the other end of its range, or turn it round: "from … to Sunday". */
const mayBeHalfOfPeriod: Doubt = (condition, around) =>
  DATES.test(condition.field) &&
  !around.hasVerb(condition) &&
  around.troubled
    .filter(
      (span) =>
        !around.reading.shaping?.some(({ kind, spans }) => kind === "trend" && touches([span], spans)),
    )
    .some((span) => condition.spans.some((own) => around.leadsTo(span, own)));

/** With a period that was lost, "resolved" said what happened then, and not what the state is now. */
const mayBeEvent: Doubt = ({ field, spans }, { words, troubled }) =>
  field === "state" &&
  words.some((word) => /^(resolved|closed|scheduled)$/.test(word.key) && touches([word], spans)) &&
  words.some(
    (word) => /^(unit|calendar|month|weekday|shift)$/.test(word.category) && touches([word], troubled),
  );

/** Of a comparison, one period or one name may be all that was read. */
const mayBeOneSide: Doubt = (condition, around) => {
  const { reading, words } = around;
  const isCompared = words.some(({ category, key }) => category === "cue" && /^(than|compare)$/.test(key));
  const isBothSides = reading.trend !== undefined && encodeFilter(condition.filter).includes("^OR");
  return (
    isCompared &&
    DATES.test(condition.field) &&
    /BETWEEN/.test(encodeFilter(condition.filter)) &&
    !isBothSides
  );
};

/** Of "opened against closed", no record is both. */
const isOneOfTwoEvents: Doubt = ({ field }, { question, reading }) =>
  /^(state|active|(closed|resolved)_at)$/.test(field) && comparedEvents(question, reading).length > 0;

const mayHaveChanged: Doubt = (condition, around) =>
  around.reading.problems.some(({ kind }) => kind === "history") &&
  CHANGEABLE.test(condition.field) &&
  !around.describesNoun(condition);

export const DOUBTS: readonly Doubt[] = [
  isTroubled,
  isAlternative,
  mayBeDenied,
  mayBePartOfPhrase,
  ownsUnknown,
  mayBeProse,
  followsOthers,
  mayHaveOtherVerb,
  mayBeHalfOfPeriod,
  mayBeEvent,
  mayBeOneSide,
  isOneOfTwoEvents,
  mayHaveChanged,
];
