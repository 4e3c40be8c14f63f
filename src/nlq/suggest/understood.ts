import { APPROVALS } from "../../itsm/filters.ts";
import type { SuggestionWords } from "../../languages/language.ts";
import type { TableSchema } from "../../schema/table.ts";
import { fold, tidy } from "../../text/fold.ts";
import { wordPattern } from "../../text/words.ts";
import { isDecision } from "../meaning/verbs.ts";
import type { Span } from "../reading.ts";
import { subjectsOf } from "../subjects/index.ts";
import type { Token } from "../text/tokens.ts";
import { labelsOf } from "../vocabulary/labels.ts";
import { findWords } from "../vocabulary/lexicon.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { tokenizeQuestion } from "./language.ts";
import { smallWordsIn, tableWordsIn, touches, wordsWithin } from "./spans.ts";

// What can still be used of a question that was declined.

const QUERY_WORDS = /^(refusal|status|verb|unit|calendar|shift|compare|extreme|fn|match|pronoun|referring)$/;
const MAX_KEYWORDS = 6;

type Cue = keyof SuggestionWords["cues"];

/** The table that a question's verbs and fields suggest, where it names none for certain. */
export function guessedTableOf(text: string): string | undefined {
  const question = tokenizeQuestion(text);
  const { subjects } = subjectsOf(question, findWords(question), { today: "" });
  const isOfDecisions = wordsWithin(question).some(
    ({ category, key }) => /^(baseV|v)erb$/.test(category) && isDecision(key),
  );
  const likeliest = subjects.find(({ isGuess, isFallback }) => isGuess === "work" && !isFallback)?.table;
  return (
    likeliest ?? (isOfDecisions && subjects.every(({ isFallback }) => isFallback) ? APPROVALS : undefined)
  );
}

export function namesTable(text: string): boolean {
  return tableWordsIn(tokenizeQuestion(text)).length > 0;
}

export function hasCue(text: string, cue: Cue): boolean {
  return cuePattern(cue).test(fold(text));
}

/** Where the question has the cue. */
export function cueIn(text: string, cue: Cue): Span[] {
  const { source, flags } = cuePattern(cue);
  const found = fold(text).matchAll(new RegExp(source, `${flags}g`));
  return [...found].map(({ 0: words, index }) => ({ start: index, end: index + words.length }));
}

/** The words for the knowledge base and the catalog, which have search tools of their own. */
export function searchedTablesIn(text: string): Span[] {
  return wordsWithin(tokenizeQuestion(text)).filter(({ key }) => /^(kb_knowledge|sc_cat_item)$/.test(key));
}

export function numbersIn(text: string): string[] {
  return [...new Set(recordNumbersIn(tokenizeQuestion(text)).map(({ meaning }) => meaning))];
}

/** The one field of the table that the question names, if there is one. */
export function fieldNamedIn(text: string, schema: TableSchema): string | undefined {
  const question = tokenizeQuestion(text);
  const labelled = labelsOf(schema)
    .match(question)
    .filter(({ outcome }) => outcome.value === undefined && !outcome.isHead);
  const worded = wordsWithin(question).filter(({ category }) => category === "field");
  const columns = [
    ...labelled.map(({ outcome }) => outcome.column),
    ...worded.flatMap(({ key }) => key.split(" ").find((name) => schema.fields.has(name)) ?? []),
  ];
  const [first, second] = new Set(
    columns.filter((name) => schema.fields.get(name)?.choices || /^assign/.test(name)),
  );
  return second ? undefined : first;
}

/** What a question is about: its words without the cue, the name of a table and the small words. */
export function topicOf(text: string, cue?: Cue): string {
  const question = tokenizeQuestion(tidy(text));
  const { tokens, original } = question;
  const negations = wordsWithin(question).filter(({ category }) => /^(not|notAfter|without)$/.test(category));
  const dropped = [
    ...smallWordsIn(question),
    ...negations,
    ...searchedTablesIn(original),
    ...(cue ? cueIn(original, cue) : []),
  ];
  const isKept = (token: Token | undefined): boolean =>
    token !== undefined && token.kind !== "symbol" && !touches([token], dropped);
  // Words with no space between them stay joined as they were: web-03.
  const pieces = tokens.map((token, at) => {
    const before = tokens.findLast(({ kind }, index) => index < at && kind !== "symbol");
    const gap = isKept(before) ? original.slice(before?.end, token.start) : " ";
    return isKept(token) ? (/^[-._]?$/.test(gap) ? gap : " ") + original.slice(token.start, token.end) : "";
  });
  return tidy(pieces.join(""));
}

/** Whether a text is a few things' names, with nothing that a keyword search would lose. */
export function isKeywords(text: string): boolean {
  const isQuery = wordsWithin(tokenizeQuestion(text)).some(({ category }) => QUERY_WORDS.test(category));
  return !isQuery && topicOf(text).split(" ").length <= MAX_KEYWORDS;
}

export function cuePattern(cue: Cue): RegExp {
  return wordPattern((language) => language.suggestions.cues[cue]);
}
