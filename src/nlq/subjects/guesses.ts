// The tables to try for a question that names none.
import type { Match } from "../grammar/chart.ts";
import { isTitleCase } from "../text/letter-case.ts";
import { encloses, holds } from "../text/ranges.ts";
import { isPlural, type TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isWord, type TokenRange } from "../text/tokens.ts";
import { capitalisesNouns } from "../vocabulary/capitals.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { endingAt, implies, isA, means, startingAt, type Words } from "../vocabulary/words.ts";
import { hasName, holdersOf, isOfMyself } from "./holders.ts";
import { isInName } from "./mentions.ts";
import { ARTICLES, type Mention, type Subject } from "./subject.ts";
import { namesQueue, tablesOfWork } from "./usual-work.ts";

/** The tables to try before those that the question mentions, when its mentions may mean something else. */
export function guessesFor(question: TokenizedText, words: Words, mentions: readonly Mention[]): Subject[] {
  if (!mentions.every((mention) => isIncidental(question, words, mention)) || asksHowTo(words)) return [];
  const own = words.filter((word) => !isInCompound(question, words, word) && !isSplitVerb(words, word));
  // Where every noun has a capital, that alone is not worth the look-ups for a record with the noun in its name.
  const mayBeNamed =
    !capitalisesNouns(question) ||
    mentions.every((mention) => isInName(question, mention) || isInPhrase(question, words, mention));
  // A queue and an average are of many records.
  const isOfMany = namesQueue(words) || (words.some(means("avg")) && words.some(implies("incident")));
  const holders =
    mayBeNamed && hasName(question, words) && !isOfMany
      ? holdersOf(question, words)
      : isOfMyself(own)
        ? ["sys_user"]
        : [];
  // The "Services" of "Field Services" says nothing of what is asked for.
  const nouns = mentions.filter((mention) => !isInName(question, mention));
  const work = [...new Set(tablesOfWork(question, own, nouns))];
  return [
    ...holders.map((table) => ({ table, resolution: "keyword", isGuess: "record" }) as const),
    ...work.map((table) => ({ table, resolution: "keyword", isImplied: true, isGuess: "work" }) as const),
  ];
}

/** Whether a table's word may be part of a name, a field or a fault: "the printer is jammed" asks for no printers. */
function isIncidental(question: TokenizedText, words: Words, mention: TokenRange): boolean {
  const hasCapital = mention.start > 0 && isTitleCase(question.textOf(mention));
  // The "services" of "field services" may end a group's name.
  const mayEndName =
    startingAt(words, mention.start).some(means("cmdb_ci_service")) &&
    isWord(question.tokens[mention.start - 1]) &&
    !endingAt(words, mention.start).some(isA("the", "link", "filler", "choice", "status", "number", "topic"));
  return hasCapital || mayEndName || isInPhrase(question, words, mention);
}

function isInPhrase(question: TokenizedText, words: Words, mention: TokenRange): boolean {
  const around = words.filter((word) => holds(word, mention));
  const mayBeAtFault = words.some(implies("incident")) && !isPlural(question, mention);
  return (
    around.some(isA("field", "kind", "pronoun")) ||
    around.some(implies("incident")) ||
    (mayBeAtFault && around.some(isA("topic")))
  );
}

/** "How do I install Office" is about no record by that name. */
function asksHowTo(words: Words): boolean {
  return words
    .filter(implies(ARTICLES))
    .some(({ end }) => endingAt(words, end).some(isA("opener")) && startingAt(words, end).some(isA("topic")));
}

/** The words inside a Japanese compound say nothing of their own: the 緊急 of 緊急度. */
function isInCompound({ tokens }: TokenizedText, words: Words, word: TokenRange): boolean {
  return (
    isJapanese(tokens[word.start]) &&
    words.filter(isA("field", "status", "pronoun")).some((whole) => encloses(whole, word))
  );
}

/** The verb of "starts with" says nothing of a change's start, and "logged in the past month" is no login. */
function isSplitVerb(words: Words, word: Match<Word>): boolean {
  if (!isA("verb")(word)) return false;
  const endsInPreposition =
    endingAt(words, word.end).some(isA("link")) && startingAt(words, word.end).some(isA("the"));
  if (means("loggedIn")(word) && endsInPreposition) return !words.some(means("who", "sys_user"));
  return words.filter(isA("match")).some((whole) => holds(whole, word));
}
