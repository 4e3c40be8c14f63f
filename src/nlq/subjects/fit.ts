// Whether a table that was only guessed stands, once the question has been parsed on it.

import { type Term, termsOf } from "../../query/tree.ts";
import type { Composed } from "../compose/index.ts";
import type { ClauseItem } from "../compose/segmentation.ts";
import type { Clause, Condition } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { isTextSearch } from "../meaning/predicates.ts";
import type { Problem } from "../reading.ts";
import { isPlural } from "../text/tokenized-text.ts";
import { isJapanese, isWord } from "../text/tokens.ts";
import { capitalisesNouns } from "../vocabulary/capitals.ts";
import { endingAt, implies, isA, means, startingAt } from "../vocabulary/words.ts";
import { ARTICLES, type Subject } from "./subject.ts";

const LOWER_CASE_WORDS = /^[\p{Ll} ]+$/u;

/** A guess stands only if it explains every word, and a record's table only if a name picks the record. */
export function fitsGuess(
  { isGuess, isFallback }: Subject,
  segmentation: readonly ClauseItem[],
  scope: Scope,
): boolean {
  const clauses = segmentation.map(({ meaning }) => meaning);
  if (clauses.some(isUnexplained)) return false;
  if (isGuess === "record") return clauses.some(identifies);
  // People are not "about" anything.
  if (
    scope.extends("sys_user") &&
    conditionsIn(clauses).some(({ filter }) => termsOf(filter).some(searchesName))
  )
    return false;
  if (isOfDevice(scope, clauses) || segmentation.some((clause) => namesThings(scope, clause))) return false;
  if (isFallback) return tellsOfWork(clauses);
  if (scope.words.some(implies("incident"))) return true;
  return (
    !isAboutThings(clauses) &&
    !isOfPerson(clauses) &&
    !asksOfName(scope, segmentation) &&
    !segmentation.some((clause) => isOwnNoun(scope, clause))
  );
}

/** With no word for tickets, the phone of "print from phone" is no channel. */
function isOfDevice({ words }: Scope, clauses: readonly Clause[]): boolean {
  const conditions = conditionsIn(clauses);
  const hasChannel = conditions.some(({ field }) => field === "contact_type");
  return hasChannel && conditions.some(isTextSearch) && !words.some(isA("noun", "verb"));
}

/** "Kritische Server" asks for servers, and not for the incidents about them. */
function namesThings({ question, words }: Scope, { meaning, start, end }: ClauseItem): boolean {
  return (
    meaning.kind === "condition" &&
    isTextSearch(meaning.condition) &&
    capitalisesNouns(question) &&
    !isWord(question.tokens[end]) &&
    endingAt(words, start).some(isA("choice", "status")) &&
    endingAt(startingAt(words, start), end).some(isA("table"))
  );
}

/** Somebody raised or resolved the records, or has them in hand. A name or a topic alone does not show that. */
function tellsOfWork(clauses: readonly Clause[]): boolean {
  const conditions = conditionsIn(clauses);
  const isInHand = ({ filter, field, lookups }: Condition): boolean => {
    const fields = termsOf(filter).flatMap((term) => (term.kind === "condition" ? term.field : []));
    const isAssigned = lookups?.length || fields.some((name) => name.startsWith("assign"));
    return Boolean(isAssigned) && [field, ...fields].includes("active");
  };
  const isDone = ({ verb }: Condition): boolean => /^(opened|reported|resolved|closed)$/.test(verb ?? "");
  return !conditions.some(isTextSearch) && conditions.some((one) => isDone(one) || isInHand(one));
}

/** "Is the Osaka office open" asks about the office, and not for its open tickets. */
function asksOfName({ words }: Scope, segmentation: readonly ClauseItem[]): boolean {
  const [first, second] = segmentation.filter(({ meaning }) => meaning.kind !== "filler");
  const isNamed = first?.meaning.kind === "condition" && first.meaning.condition.name !== undefined;
  const isOpen = startingAt(words, second?.start).some(means("open"));
  return (
    endingAt(words, first?.start).some((word) => word.start === 0 && isA("is")(word)) && isNamed && isOpen
  );
}

/** "Open invoices" asks for invoices, and not for the incidents about them. */
function isOwnNoun({ question, words, schema }: Scope, { meaning, start, end }: ClauseItem): boolean {
  const isOfThings = schema.name === ARTICLES || schema.chain.includes("alm_asset");
  if (meaning.kind !== "condition" || !isTextSearch(meaning.condition) || isOfThings) return false;
  const isBare = endingAt(startingAt(words, start), end).some(isA("topic"));
  const isHead = isJapanese(question.tokens[start])
    ? question.tokens[start - 1]?.kind === "hiragana" &&
      question.tokens.slice(end).every(({ kind }) => kind === "symbol")
    : isPlural(question, { start: end - 1, end });
  return isBare && isHead;
}

/** "Is Ada on holiday" and "Ada's badge" are about her. Only a verb or a state would make them about her tickets. */
function isOfPerson(clauses: readonly Clause[]): boolean {
  const conditions = conditionsIn(clauses);
  const isPerson = ({ isOwner, field, lookups }: Condition): boolean =>
    isOwner === true && field === "assigned_to" && !lookups?.length;
  return (
    conditions.some(isPerson) &&
    conditions.some(isTextSearch) &&
    !conditions.some(({ field }) => /^(state|priority)$/.test(field))
  );
}

function searchesName(term: Term): boolean {
  return term.kind === "condition" && term.field === "name" && term.operator === "LIKE";
}

function conditionsIn(clauses: readonly Clause[]): Condition[] {
  return clauses.flatMap((clause) => (clause.kind === "condition" ? clause.condition : []));
}

/** "How many Adobe licences", "maintenance tonight" and "what software is on web-03" ask for no tickets. */
function isAboutThings(clauses: readonly Clause[]): boolean {
  const conditions = conditionsIn(clauses);
  const isCountedOrAhead = clauses.some(
    (clause) =>
      clause.kind === "count" ||
      (clause.kind === "when" && clause.when.of.some(({ isTonight }) => isTonight)),
  );
  const isOfWork = conditions.some(({ field }) =>
    /^(state|active|priority|assign|caller|resolved|closed)/.test(field),
  );
  const isPartOfSystem = [/category$/, /^cmdb_ci$/].every((name) =>
    conditions.some(({ field }) => name.test(field)),
  );
  // A search of the assets' names, in two languages, is one for the things themselves.
  const hasTopic = conditions.some((one) => isTextSearch(one) && one.field !== "display_name");
  return !isOfWork && (isPartOfSystem || (isCountedOrAhead && hasTopic));
}

/** A name that is not found may only be misspelt. Nothing that is looked up can mend the rest. */
function isUnexplained(clause: Clause): boolean {
  if (clause.kind !== "condition") return clause.kind === "unknown" || clause.kind === "problem";
  const { missing, problem } = clause.condition;
  return missing === true || (problem !== undefined && !problem.kind.endsWith("_name"));
}

function identifies(clause: Clause): boolean {
  return (
    clause.kind === "condition" &&
    (clause.condition.identifies === true || (clause.alongside ?? []).some(identifies))
  );
}

/** A guess that fails says nothing about the question, unless only the choice among names is left. */
export function isWorthReporting({ status, problems, conditions, aggregate, query }: Composed): boolean {
  const isName = ({ kind, text }: Problem): boolean =>
    kind === "ambiguous_name" || (kind === "unknown_name" && !LOWER_CASE_WORDS.test(text));
  const isChoice = problems.every((problem) => isName(problem) && problem.options.length > 0);
  // "Is it resolved?" chooses no records at all.
  const isEmpty = conditions.length === 0 && !aggregate && query.order.length === 0;
  return (status === "complete" && !isEmpty) || (status === "unclear" && isChoice);
}
