// Words that have another sense in some places.
import type { Match } from "../grammar/chart.ts";
import { isTitleCase, startsUpperCase } from "../text/letter-case.ts";
import { covers } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { isPossessiveEnding } from "../text/traits.ts";
import type { Word } from "./lexicon.ts";
import { endingAt, isA, matches, means, startingAt, type Words } from "./words.ts";

/** In "Hasn't Ada any tickets?" the negation only expects a yes. Before a verb it is meant: "haven't been updated?" */
export function isRhetorical(question: TokenizedText, words: Words, word: Match<Word>): boolean {
  if (word.start > 0 || word.outcome.category !== "not" || question.tokens.at(-1)?.text !== "?") return false;
  const next = startingAt(words, word.end);
  const precedesPerson =
    next.some(means("mine")) || startsUpperCase(question.textOf({ start: word.end, end: word.end + 1 }));
  return word.end === 1 && precedesPerson && startingAt(words, 0).some(means("rhetorical"));
}

/** The capital of "issues with Teams" shows the product, unless it opens the question or is a loan word's. */
export function isProduct(question: TokenizedText, words: Words, range: TokenRange): boolean {
  return (
    range.start > 0 &&
    endingAt(startingAt(words, range.start), range.end).some(means("product")) &&
    isTitleCase(question.textOf(range)) &&
    question.languages.every(({ isLinguaFranca }) => isLinguaFranca)
  );
}

/** In "printer problem" and "problèmes d'imprimante", with only a topic, the noun is a fault and no problem record. */
export function isFault({ tokens }: TokenizedText, words: Words, word: Match<Word>): boolean {
  const cue = isA("table")(word) && startingAt(words, word.start).findLast(means("fault"));
  if (!cue) return false;
  const topics = words.filter(isA("topic"));
  // A cue that ends in a preposition has its topic after it.
  if (cue.end > word.end) {
    const rest = words.filter((other) => other.start >= cue.end && !topics.some(covers(other.start)));
    return startingAt(topics, cue.end).length > 0 && !rest.some(isA("field", "table", "noun"));
  }
  if (word.start === 0) return false;
  // In a compound, such as Druckerprobleme, it is one wherever it stands.
  const isJoined = (tokens[word.start]?.start ?? 0) === tokens[word.start - 1]?.end;
  if (isJoined && isWord(tokens[word.start - 1])) return true;
  const periods = words.filter(isA("calendar"));
  return tokens.every((token, at) =>
    at < word.start
      ? topics.some(covers(at))
      : token.kind === "symbol" || [word, ...periods].some(covers(at)),
  );
}

/** An assistant calls the asker "the user". Beside a record's number, or with a name after it, that is somebody else. */
export function isAsker(question: TokenizedText, words: Words, word: Match<Word>): boolean {
  if (!means("asker")(word) || /\p{L}{2}\d{4}/u.test(question.original)) return false;
  const next = question.tokens[word.end];
  const isFirstNoun = !words.some((other) => other.end <= word.start && isA("table", "noun")(other));
  const isOwner = isPossessiveEnding(next) || startingAt(words, word.end).some(isA("statement"));
  const isActor =
    endingAt(words, word.start - 1).some(matches(/^verb (opened|reported|created|requested|assigned)/)) &&
    (!isWord(next) || startingAt(words, word.end).some(isA("link", "qualifier", "shift", "calendar")));
  return isActor || (isOwner && isFirstNoun);
}

/** What was asked for is on the requested item, so a "laptop request" and a "request for a laptop" are items. */
export function isOrder(words: Words, word: Match<Word>): boolean {
  const same = endingAt(startingAt(words, word.start), word.end);
  if (!matches(/^table sc_request/)(word) || !same.some(means("order"))) return false;
  const leadsToTopic = (at: number): boolean =>
    startingAt(words, at).some((next) => isA("topic")(next) || (isA("the")(next) && leadsToTopic(next.end)));
  return (
    endingAt(words, word.start).some(isA("topic")) ||
    startingAt(words, word.end).some((link) => isA("purposeLink")(link) && leadsToTopic(link.end))
  );
}
