// A word such as "share" or "list" is passed over only where it can mean nothing else.

import { LANGUAGES } from "../../languages/index.ts";
import { fold } from "../../text/fold.ts";
import type { Match } from "../grammar/chart.ts";
import { encloses, holds } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isPause, type TokenRange } from "../text/tokens.ts";
import { hasTrait, isPossessiveEnding } from "../text/traits.ts";
import type { Word } from "./lexicon.ts";
import { isAsker, isFault, isOrder, isProduct, isRhetorical } from "./senses.ts";
import { endingAt, isA, means, startingAt, type Words } from "./words.ts";

type Category = Word["category"];

/** The categories whose words count only in their place. There they are filler. */
export const FRAMES: readonly Category[] = ["opener", "closer", "courtesy", "container", "linking"];

const PARTICIPLES = new Set(
  LANGUAGES.flatMap((language) => language.accentedParticiples?.split(" | ") ?? []),
);
const RELATIVES = LANGUAGES.flatMap((language) => language.accentedRelatives?.split(" | ") ?? []);
const BARE_PARTICIPLES = new Set([...PARTICIPLES].map(fold));
/** What these words are once they stand in their place. */
const IN_PLACE: Partial<Record<Category, Category>> = { owned: "table", imperative: "implies" };

const MAX_OWNED_WORDS = 4;
/** What may stand between a clause's edge and a frame word. */
const PASSABLE: readonly Category[] = ["filler", "the", "is", "container", "referring"];
const OPENING: readonly Category[] = ["request", "opener", "courtesy"];
const CLOSING: readonly Category[] = ["closer", "courtesy"];
const RECORDS: readonly Category[] = ["table", "noun", "personal"];
/** What can be said of records, and so may follow "remain" or "marked as". */
const PREDICATES: readonly Category[] = [
  ...RECORDS,
  ...([
    "status",
    "choice",
    "field",
    "verb",
    "link",
    "not",
    "without",
    "extreme",
    "compare",
    "number",
  ] as const),
];

/** A question's words, and the places that only frame words and function words separate from a clause's edge. */
interface Setting {
  readonly question: TokenizedText;
  readonly words: Words;
  readonly opens: ReadonlySet<number>;
  readonly closes: ReadonlySet<number>;
}

/** The words of a question, without the frame words that are out of their place. */
export function inPlace(question: TokenizedText, words: Words): Match<Word>[] {
  const setting = settingOf(question, words);
  const placed = words.filter((word) => fits(setting, word)).map((word) => withSense(setting, word));
  // The "me" of "show me" did nothing to the records.
  const openers = placed.filter(isA("opener"));
  const isAddressed = (word: Match<Word>): boolean =>
    isA("pronoun")(word) && openers.some((opener) => holds(opener, word));
  const askers = words
    .filter((word) => isAsker(question, words, word))
    .map((word) => readAs(word, { category: "pronoun", key: "me" }));
  return [...placed.filter((word) => !isAddressed(word)), ...askers];
}

function settingOf(question: TokenizedText, words: Words): Setting {
  const [opens, closes] = [new Set([0]), new Set([question.tokens.length])];
  for (const [at, token] of question.tokens.entries()) {
    if (!isPause(token)) continue;
    opens.add(at + 1);
    closes.add(at);
  }
  for (const word of words) {
    // A request may also follow an exception: "excluding closed show P1s".
    const isExcepted = endsAt(words, word.start, "except");
    const continuesOpening = opens.has(word.start) && isA(...OPENING, ...PASSABLE)(word);
    if (isExcepted || isA("and")(word) || continuesOpening) opens.add(word.end);
  }
  for (const word of words.toReversed()) {
    if (closes.has(word.end) && isA(...CLOSING, ...PASSABLE, "link", "did")(word)) closes.add(word.start);
  }
  return { question, words, opens, closes };
}

function fits(setting: Setting, word: Match<Word>): boolean {
  const { question, words, opens, closes } = setting;
  switch (word.outcome.category) {
    case "request":
    case "opener":
      return opens.has(word.start);
    case "closer":
      return closes.has(word.end);
    case "courtesy":
      return opens.has(word.start) || closes.has(word.end);
    case "linking":
      return isLinking(setting, word);
    case "container":
      return isContainer(setting, word);
    case "table":
    case "field":
    case "baseVerb":
    case "kind":
      return !isParticiple(question, word) && !isProduct(question, words, word);
    case "verb":
    case "choice":
      return !endsComparison(words, word) && !isUnaccentedNoun(setting, word);
    case "owned":
      return isOwned(setting, word) && !isParticiple(question, word);
    case "imperative":
      return word.start === 0 && startsAt(words, word.end, "topic");
    case "cue":
      return !isInsideKana(question, words, word);
    case "remark":
    case "anaphor":
      // These have done their work before the question is parsed.
      return false;
    case "filler":
    case "referring":
      // IT and US are no pronouns.
      return !isAcronym(question, word);
    default:
      return true;
  }
}

/** The word as it is meant in its place. */
function withSense(setting: Setting, word: Match<Word>): Match<Word> {
  const { question, words } = setting;
  if (isOrder(words, word)) return readAs(word, { key: "sc_req_item" });
  if (isFault(question, words, word)) return readAs(word, { category: "noun", key: "incident" });
  if (isRelative(setting, word) || isRhetorical(question, words, word))
    return readAs(word, { category: "filler" });
  const category = IN_PLACE[word.outcome.category];
  return category ? readAs(word, { category }) : word;
}

function readAs(word: Match<Word>, sense: Partial<Word>): Match<Word> {
  return { ...word, outcome: { ...word.outcome, ...sense } };
}

function startsAt(words: Words, at: number, ...categories: Category[]): boolean {
  return words.some(({ start, outcome }) => start === at && categories.includes(outcome.category));
}

function endsAt(words: Words, at: number, ...categories: Category[]): boolean {
  return words.some(({ end, outcome }) => end === at && categories.includes(outcome.category));
}

/** Whether a word such as "remain" or "marked as" only leads to what is said of the records. */
function isLinking(setting: Setting, { start, end }: TokenRange): boolean {
  const { words, opens } = setting;
  const { tokens } = setting.question;
  // In "flagged articles" it says which records are wanted.
  const mayDescribe =
    opens.has(start) || tokens[start - 1]?.kind === "number" || endsAt(words, start, "status", "choice");
  if (mayDescribe && startsAt(words, end, ...RECORDS)) return false;
  return isJapanese(tokens[start]) || isBeforePredicate(setting, end) || startsAt(words, end - 1, "link");
}

function isBeforePredicate(setting: Setting, at: number): boolean {
  const { question, words, closes } = setting;
  return (
    closes.has(at) ||
    startsAt(words, at, ...PREDICATES) ||
    /\d/.test(`${question.tokens[at]?.text}${question.tokens[at + 1]?.text}`) ||
    startingAt(words, at).some((word) => isA("filler", "the")(word) && isBeforePredicate(setting, word.end))
  );
}

/** Whether a word such as "list" or "data" only stands for the records. */
function isContainer({ question: { tokens }, words, opens }: Setting, range: TokenRange): boolean {
  const { start, end } = range;
  // The запись of "блокировка учётной записи" is part of the topic.
  if (words.some((word) => isA("topic")(word) && encloses(word, range))) return false;
  // A request and "its items" are two things.
  if (endsAt(words, start, "referring") && startsAt(words, start, "part")) return false;
  const followsVerb = endsAt(words, start, "verb") && !endsAt(words, start, "status", "choice", ...RECORDS);
  if (followsVerb && !isJapanese(tokens[start])) return false;
  if (opens.has(start) && startsAt(words, start, "request") && !startsAt(words, end, "link")) return false;
  // In "data incidents" it says what the records are about.
  return !startsAt(words, end, ...RECORDS) || end - start > 1 || hasTrait(tokens[start], "caseEndings");
}

/** Only the name of a thing may stand between a possessive and its noun. */
function isOwned({ question: { tokens }, words }: Setting, { start, end }: TokenRange): boolean {
  const possessive = tokens.findLastIndex(
    (token, at) => at < start && (isPossessiveEnding(token) || endingAt(words, at + 1).some(means("mine"))),
  );
  const isCutOff = words
    .filter(isA("table", "noun", "link", "comma", "and"))
    .some((word) => word.start > possessive && word.end <= start);
  return possessive >= 0 && !isCutOff && start - possessive <= MAX_OWNED_WORDS && !tokens[end]?.continues;
}

/** A participle without its accent is the noun, where it comes first or after an article. */
function isUnaccentedNoun({ question, words }: Setting, range: TokenRange): boolean {
  return (
    BARE_PARTICIPLES.has(question.textOf(range)) &&
    (range.start === 0 || endsAt(words, range.start, "the", "link"))
  );
}

/** Inside a clause, an accent makes a relative pronoun of the word for "or". */
function isRelative({ question, opens, closes }: Setting, word: Match<Word>): boolean {
  return (
    isA("or")(word) &&
    !opens.has(word.start) &&
    !closes.has(word.end) &&
    RELATIVES.includes(question.textOf(word).normalize().toLowerCase())
  );
}

/** "Oder niedriger" ends a comparison, unless its noun follows: "hoher oder niedriger Priorität". */
export function endsComparison(words: Words, { start, end }: TokenRange): boolean {
  return (
    words.some((word) => word.end === end && word.outcome.category === "bound") &&
    words.some((word) => word.end === start && /^(or|and)$/.test(word.outcome.category)) &&
    !words.some((word) => word.start === end && word.outcome.category === "field")
  );
}

/** Kana that only spell a cue, inside an ending: the いま of ています. */
function isInsideKana({ tokens }: TokenizedText, words: Words, range: TokenRange): boolean {
  const [before, first, after] = [range.start - 1, range.start, range.end].map(
    (at) => tokens[at]?.kind === "hiragana",
  );
  const isEnclosed = words.some((word) => encloses(word, range) && word.outcome.category === "filler");
  return first === true && after === true && (before === true || isEnclosed);
}

function isParticiple(question: TokenizedText, range: TokenRange): boolean {
  return PARTICIPLES.has(question.textOf(range).normalize().toLowerCase());
}

/** Two capitals in a question that is not all capitals: IT, US, LA. */
export function isAcronym(question: TokenizedText, range: TokenRange): boolean {
  return /^\p{Lu}{2}$/u.test(question.textOf(range)) && /\p{Ll}/u.test(question.original);
}
