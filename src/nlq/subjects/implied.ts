// The table that some words point to, though they do not name it: "who approved", "how do I".
import { APPROVALS } from "../../itsm/filters.ts";
import type { Match } from "../grammar/chart.ts";
import { encloses } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, implies, isA, means, startingAt, type Words } from "../vocabulary/words.ts";
import { ARTICLES, type Mention, type Subject, THINGS } from "./subject.ts";

/** The tables that are pointed to, in the order of the question. */
export function hintedTables(words: Words): Subject[] {
  const hints = words.filter((word) => isA("implies")(word) && !isFalseCue(words, word));
  // Of "top 5 CIs" and "top 5 CIs by downtime", the longer says more.
  const isOutdone = (hint: Match<Word>): boolean => hints.some((other) => encloses(other, hint));
  const tables = hints.filter((hint) => !isOutdone(hint)).map(({ outcome }) => outcome.key);
  const likeliest = words.some(means("myApproval")) ? [APPROVALS] : [...new Set(tables)];
  return likeliest.map((table) => ({ table, resolution: "keyword", isImplied: true }));
}

/** The first of them. Asking what someone has to do points to every task. */
export function impliedBy(words: Words): Subject[] {
  const [first] = hintedTables(words);
  if (first) return [first];
  // One language's "my" may be another's "month".
  const isAboutWork = words
    .filter(means("assigned", "mine", "me", "myGroups", "overdue", "due"))
    .some(({ start }) => !startingAt(words, start).some(isA("unit")));
  return isAboutWork ? [{ table: "task", resolution: "keyword", isOpenWork: true }] : [];
}

/** "How do I list …" is a request and no how-to question, "UI policies" are no articles, and "me han pedido" orders nothing. */
function isFalseCue(words: Words, hint: Match<Word>): boolean {
  if (hint.outcome.key !== ARTICLES)
    return words.some(
      (whole) => (isA("opener")(whole) || means("awaiting vendor")(whole)) && encloses(whole, hint),
    );
  // "How to see my payslip" names no records to list.
  const isOfTopic = words.some(isA("topic")) && !words.some(isA("table", "noun"));
  return (
    (startingAt(words, hint.end).some(isA("request", "opener")) && !isOfTopic) ||
    startingAt(words, hint.end).some(means("compare")) ||
    words.some((other) => isA("table")(other) && other.outcome.key !== ARTICLES && encloses(other, hint))
  );
}

/** Other tables' words are only the topic of "the change password article" and "how do I add a printer". */
export function articlesAskedFor(
  question: TokenizedText,
  words: Words,
  mentions: readonly Mention[],
): Subject[] {
  const article = mentions.find(({ table }) => table === ARTICLES);
  if (!article) {
    const asks = mentions.length > 0 && asksHow(question, words, mentions);
    return asks ? impliedBy(words).filter(({ table }) => table === ARTICLES) : [];
  }
  const head = mentions.find(({ end }) => end <= article.start);
  if (!head) return [];
  const between = words.filter(({ start, end }) => start >= head.end && end <= article.start);
  return between.some(isA("link", "without", "and", "or")) ? [] : [article];
}

/** "How do I close an incident" asks how, and "how do I count incidents" asks for them. */
function asksHow(question: TokenizedText, words: Words, mentions: readonly Mention[]): boolean {
  const cue = words.find(implies(ARTICLES));
  if (!cue) return false;
  const isAboutThings = mentions.every(({ table }) => THINGS.test(table));
  if (!isJapanese(question.tokens[cue.start]))
    return (
      isAboutThings || startingAt(words, cue.end).some(isA("baseVerb", "refusal", "status", "table", "topic"))
    );

  // In Japanese the cue follows the verb, and may also end a field's label: 連絡方法.
  if (words.some(isA("list"))) return false;
  if (isAboutThings) return true;
  const isOfRecord = endingAt(words, cue.end).some(isA("field")) || recordNumbersIn(question).length > 0;
  return !isOfRecord && endingAt(words, cue.start).some(isA("verb", "choice", "topic", "table"));
}
