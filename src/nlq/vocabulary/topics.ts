// Unquoted text is a topic: a few words for what the records are about. It never takes in what failed to parse.

import { COST } from "../grammar/costs.ts";
import type { Item, Phrase } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { isTitleCase, startsLowerCase } from "../text/letter-case.ts";
import { holds } from "../text/ranges.ts";
import { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isWord, type TokenRange } from "../text/tokens.ts";
import { singularOf } from "../text/traits.ts";
import { valuesOf } from "./concepts.ts";
import { leavesTopic } from "./describing.ts";
import { translationsIn } from "./glossary.ts";
import { findWords } from "./lexicon.ts";
import { mayBeSlip } from "./slips.ts";
import { TEXT, type Weight } from "./weights.ts";
import { endingAt, isA, startingAt } from "./words.ts";

/** More unquoted words than this are a sentence, and no topic. */
const MAX_SEARCHED = 4;

/** The kana after a Japanese verb's stem. */
const INFLECTION = /(?<=\p{sc=Han})\p{sc=Hiragana}{2,}$/u;

/** A shorter singular is part of too many other words: "app". */
const MIN_SINGULAR = 5;

/** What is ordered goes by the catalog's names, which are seldom translated. */
const CATALOG = /^sc_/;

/** An English verb's stem, without a consonant that its ending doubles. */
const GERUND = /^([a-z]{2,}?([a-z]))(?:(?<![dls])\2)?ing$/i;

/** The texts that may be searched for after a cue, and as `topic` those that need no cue. */
export function topicsAmong(
  scope: Scope,
  weights: readonly Weight[],
  texts: readonly Item<"text">[],
): Item[] {
  return texts.flatMap((text): Item[] => {
    const words = wordsOf(scope, weights, text);
    if (!holdsOnlyTopic(scope, weights, text, words) || endsInLanguage(scope, weights, text)) return [];
    const meaning: Phrase = { ...text.meaning, ...searchedFor(scope, text, words) };
    // A text that keeps its article yields to the same text after a cue that has taken it.
    const opensWeakly = weights[text.start]?.use === "weak";
    const searched = { ...text, meaning, cost: text.cost + (opensWeakly ? COST.tieBreak : COST.none) };
    if (!needsNoCue(scope, weights, text, words)) return [searched];
    return [searched, { ...searched, category: "topic", cost: text.cost + meaning.weight }];
  });
}

/** In "articles about VPN in Spanish" the last word is the article's language. */
function endsInLanguage({ schema, words }: Scope, weights: readonly Weight[], text: TokenRange): boolean {
  return endingAt(words, text.end)
    .filter(isA("choice"))
    .filter(({ start }) => start > text.start && weights[start - 1]?.use === "weak")
    .some(({ outcome }) => valuesOf(schema, outcome.key).has("language"));
}

/** The words as they are searched for, with what English calls them. */
function searchedFor(scope: Scope, text: TokenRange, words: TokenRange[]): Pick<Phrase, "words" | "english"> {
  const written = (word: TokenRange): string => stemOf(scope, word).replace(INFLECTION, "");
  const terms = translationsIn(scope.question).filter((term) => holds(text, term));
  if (terms.length === 0) return { words: words.map(written) };

  const isSearched =
    CATALOG.test(scope.schema.name) || terms.some(({ language }) => language.hasEnglishRecords);
  return {
    words: (isSearched ? aroundTerms(words, terms) : words).map(written),
    english: { of: new Map(terms.map((term) => [written(term), term.english])), isSearched },
  };
}

/** The terms, and what they leave of the words: "mot de passe" is one word, and "VPN-Zugang" is two. */
function aroundTerms(words: readonly TokenRange[], terms: readonly TokenRange[]): TokenRange[] {
  const rests = words.flatMap(({ start, end }) => {
    const edges = terms.flatMap((term) => [term.start, term.end]).filter((at) => start < at && at < end);
    const cuts = [...new Set([start, ...edges])];
    return cuts.map((from, at) => ({ start: from, end: cuts[at + 1] ?? end }));
  });
  const others = rests.filter((rest) => !terms.some((term) => holds(term, rest)));
  return [...terms, ...others].sort((a, b) => a.start - b.start);
}

/** A search for "printer" finds "printers" too. Teams and Windows are no plurals, since their singulars are no topics. */
function stemOf(scope: Scope, word: TokenRange): string {
  const typed = scope.question.textOf(word);
  const singular = singularOf(typed) ?? "";
  if (singular.length >= MIN_SINGULAR && isKnownTopic(scope, singular)) return singular;
  // An article on "resetting a password" says how to reset one. A "standing desk" is a thing.
  const verb = scope.extends("kb_knowledge") ? GERUND.exec(typed)?.[1] : undefined;
  const hasObject = startingAt(scope.words, word.end).some(isA("the", "weak"));
  return verb && (hasObject || isKnownTopic(scope, verb)) ? verb : typed;
}

/** Only the question's own languages count: the Spanish "monitores" is no plural of the German "Monitore". */
function isKnownTopic(scope: Scope, text: string): boolean {
  const { languages, grammars } = scope.question;
  return scope.once(`topic:${text}`, () =>
    findWords(new TokenizedText(text, () => ({ languages, grammars }))).some(isA("topic")),
  );
}

/** Whether a word for the question's own records begins at this token. */
export function isSubjectAt({ words, schema }: Scope, at: number): boolean {
  return words.some(
    ({ start, outcome: { category, key } }) =>
      start === at && (category === "noun" || (category === "table" && key === schema.name)),
  );
}

/** The words to search for: all but articles, prepositions and the like, unless those are all there is. */
function wordsOf(
  { question, words: known }: Scope,
  weights: readonly Weight[],
  text: TokenRange,
): TokenRange[] {
  const { tokens } = question;
  // A cue takes its own language's article, so one that is left is part of a name: "about El Paso".
  const isArticle = known.some(({ start, outcome }) => start === text.start && outcome.category === "the");
  // The "de" of "copia de seguridad" is not searched for, though it is part of a known topic.
  const isInner = (at: number): boolean => text.start < at && at < text.end - 1 && !isJapanese(tokens[at]);
  const isWeak = (at: number): boolean =>
    weights[at]?.use === "weak" ||
    (isInner(at) && !tokens[at]?.continues && startingAt(known, at).some(isA("link")));
  const words: TokenRange[] = [];
  for (let at = text.start; at < text.end; at += 1) {
    const [previous, token] = [tokens[at - 1], tokens[at]];
    if (isWeak(at) && !(isArticle && at === text.start)) continue;
    const isSameWord =
      token?.continues || (previous?.end === token?.start && isJapanese(previous) === isJapanese(token));
    const goesOn = words.at(-1)?.end === at && isSameWord;
    const joined = goesOn ? words.pop() : undefined;
    words.push({ start: joined?.start ?? at, end: at + 1 });
  }
  return words.length > 0 ? words : [text];
}

function holdsOnlyTopic(
  scope: Scope,
  weights: readonly Weight[],
  text: TokenRange,
  words: readonly TokenRange[],
): boolean {
  const { question, words: known } = scope;
  // In "containing the word VPN" only VPN is the text.
  const beginsInCue = known
    .filter(isA("match"))
    .some(({ start, end }) => start < text.start && text.start < end && end < text.end);
  if (beginsInCue) return false;
  if (holdsVerbEnding(question, weights, text, words)) return false;
  if (words.some((word, at) => leavesTopic(scope, weights, word, at === 0))) return false;
  if (words.filter(({ start }) => isWord(question.tokens[start])).length > MAX_SEARCHED) return false;
  if (splitsTopic(scope, text) && isWord(question.tokens[text.start])) return false;
  const isLone = text.end - text.start === 1;
  // "What are people calling about most", "… about today".
  const isAdverb = known.some(
    ({ start, end, outcome }) =>
      start === text.start && end >= text.end && /^(extreme|calendar)$/.test(outcome.category),
  );
  if (isAdverb) return false;
  const first = weights[text.start];
  // "About to be replaced".
  if (!isLone && first?.text === TEXT.joining && words[0]?.start !== text.start) return false;
  if (
    weights
      .slice(text.start, text.end)
      .some(({ use }, at) => use === "qualifier" && (at > 0 || isJapanese(question.tokens[text.start])))
  )
    return false;

  return words.slice(1).every((word) => continuesTopic(scope, weights, text, word));
}

/** Whether a word after the text's first may be part of its topic. */
function continuesTopic(
  { question, schema }: Scope,
  weights: readonly Weight[],
  text: TokenRange,
  { start, end }: TokenRange,
): boolean {
  const weight = weights[start];
  if (!isWord(question.tokens[start]) || weight?.use === "topic") return true;
  // A state or a verb may end a topic, as in "password expired", but nothing follows it.
  if (weight?.text === TEXT.clause) return end === text.end;
  if (weight?.role !== "unknown") return true;
  // In "about VPN for Chris Lee" the capital shows a name.
  const isName =
    weights[start - 1]?.use === "weak" &&
    isTitleCase(question.textOf({ start, end })) &&
    schema.name !== "kb_knowledge";
  return !isName && !(end - start === 1 && mayBeSlip(question, start));
}

/** Whether the text begins inside a topic of several words: the "office" of "out of office". */
function splitsTopic({ words }: Scope, text: TokenRange): boolean {
  return words.filter(isA("topic")).some(({ start, end }) => start < text.start && text.start < end);
}

/** Without a cue, some word must be a known topic, since "escalated" and "weird" are not what tickets are about. */
function needsNoCue(
  scope: Scope,
  weights: readonly Weight[],
  text: TokenRange,
  words: readonly TokenRange[],
): boolean {
  const isTopic = ({ start, end }: TokenRange): boolean =>
    weights.slice(start, end).some(({ use }) => use === "topic");
  const [first] = words;
  if (splitsTopic(scope, text) || weights[text.start]?.use === "weak") return false;
  if (!first || first.start !== text.start || words.at(-1)?.end !== text.end || !words.some(isTopic))
    return false;
  if (weights[text.start]?.use === "qualifier") return false;
  for (let at = text.start; at < text.end; at += 1)
    if (isSubjectAt(scope, at) && weights[at]?.use !== "topic") return false;
  const isUnbroken = weights.slice(text.start, text.end).every(({ use }) => use !== "weak");
  if (scope.extends("kb_knowledge"))
    return isTopic(first) || (isUnbroken && !mayBeSlip(scope.question, first.start));

  return words.every((word, at) => {
    const weight = weights[word.start];
    // The number of 502エラー is no count, which would have a counter after it.
    const [next] = scope.question.tokens.slice(word.end);
    if (next?.kind === "katakana" && words[at + 1] && /^\d{3,}$/.test(scope.question.textOf(word)))
      return true;
    if (weight?.use === "topic") {
      // A Japanese compound that only begins with a topic may be a state's label: セキュリティ審査中.
      const isWhole = weights.slice(word.start, word.end).every(({ use }) => use === "topic");
      return isWhole || !isJapanese(scope.question.tokens[word.start]);
    }
    if (weight?.role !== "unknown") {
      // A number is part of "error 404", but not of "5 VPN tickets".
      const isCount =
        /^\d/.test(scope.question.textOf(word)) && (word === first || scope.question.textOf(word).length < 3);
      return weight?.text === TEXT.noun && !isCount;
    }
    // "Disk full incidents".
    return word !== first && isSubjectAt(scope, text.end) && startsLowerCase(scope.question.textOf(word));
  });
}

/** Kana after a particle are the rest of some verb, and so is a lone kanji with its kana: the 関する of に関する. */
function holdsVerbEnding(
  question: Scope["question"],
  weights: readonly Weight[],
  text: TokenRange,
  words: readonly TokenRange[],
): boolean {
  const isEnding = ({ start }: TokenRange): boolean =>
    question.tokens[start]?.kind === "hiragana" && weights[start]?.use !== "topic";
  const isBareVerb = (word: TokenRange): boolean =>
    weights[word.start]?.use !== "topic" && /^\p{sc=Han}\p{sc=Hiragana}{2,}$/u.test(question.textOf(word));
  const followsKana = question.tokens[text.start - 1]?.kind === "hiragana";
  return words.slice(followsKana ? 0 : 1).some(isEnding) || words.some(isBareVerb);
}
