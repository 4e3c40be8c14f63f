// Unquoted words that go on describing the records, and so are neither a topic nor a field's value.
import type { Scope } from "../grammar/scope.ts";
import { startsLowerCase } from "../text/letter-case.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { TEXT, type Weight } from "./weights.ts";
import { isA, startingAt } from "./words.ts";

/** A shorter word only looks as if it had an ending: "red", "fly". */
const SHORTEST_STEM = 4;

/** Whether the token is a participle or an adverb, typed without a capital: "forwarded", "briefly". */
export function hasDescribingForm({ question }: Scope, at: number): boolean {
  const typed = question.textOf({ start: at, end: at + 1 });
  const endings = question.languages.flatMap(
    ({ describingEndings }) => describingEndings?.split(" | ") ?? [],
  );
  return (
    startsLowerCase(typed) &&
    endings.some((ending) => typed.endsWith(ending) && typed.length - ending.length >= SHORTEST_STEM)
  );
}

/** Whether a word of a text belongs to the question around it: "about VPN forwarded to the vendor", "about that". */
export function leavesTopic(
  scope: Scope,
  weights: readonly Weight[],
  word: TokenRange,
  isFirst: boolean,
): boolean {
  const { question, words } = scope;
  const weight = weights[word.start];
  const isOrdinary = word.end - word.start === 1 && startsLowerCase(question.textOf(word));
  if (!weight || weight.use === "topic" || !isOrdinary || !isWord(question.tokens[word.start])) return false;
  const senses = startingAt(words, word.start).filter(({ end }) => end === word.end);
  if (weight.text > 0 && senses.some(isA("filler", "pronoun", "referring", "shift", "calendar"))) return true;
  // After a preposition or an article, a participle is an adjective: "access to a shared calendar".
  if (isFirst || weights[word.start - 1]?.use === "weak") return false;
  // An article may be about anything that people do, so a word of the grammar may be part of its topic.
  const isGrammar = weight.text === TEXT.joining && !scope.extends("kb_knowledge");
  return isGrammar || hasDescribingForm(scope, word.start);
}
