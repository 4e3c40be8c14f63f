// A word such as "share" or "list" is passed over only where it can mean nothing else.

import { LANGUAGES } from "../../languages/index.ts";
import { fold } from "../../text/fold.ts";
import type { Match } from "../grammar/chart.ts";
import { encloses } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isPause, type TokenRange } from "../text/tokens.ts";
import { hasTrait } from "../text/traits.ts";
import type { Word } from "./lexicon.ts";
import { isAsker, isFault, isOrder, isProduct, isRhetorical } from "./senses.ts";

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

/** The words of a question, without the frame words that are out of their place. */
export function inPlace(question: TokenizedText, words: readonly Match<Word>[]): Match<Word>[] {
  const { tokens } = question;
  const isA = ({ outcome }: Match<Word>, categories: readonly Category[]): boolean =>
    categories.includes(outcome.category);
  const startsAt = (at: number, categories: readonly Category[]): boolean =>
    words.some((word) => word.start === at && isA(word, categories));
  const endsAt = (at: number, categories: readonly Category[]): boolean =>
    words.some((word) => word.end === at && isA(word, categories));

  // The places that only frame words and function words separate from the start, or the end, of a clause.
  const [opens, closes] = [new Set([0]), new Set([tokens.length])];
  for (const [at, token] of tokens.entries()) {
    if (!isPause(token)) continue;
    opens.add(at + 1);
    closes.add(at);
  }
  for (const word of words) {
    // A request may also follow an exception: "excluding closed show P1s".
    const isExcepted = words.some((other) => other.end === word.start && isA(other, ["except"]));
    if (isExcepted || isA(word, ["and"]) || (opens.has(word.start) && isA(word, [...OPENING, ...PASSABLE])))
      opens.add(word.end);
  }
  for (const word of words.toReversed()) {
    if (closes.has(word.end) && isA(word, [...CLOSING, ...PASSABLE, "link", "did"])) closes.add(word.start);
  }

  const isBeforePredicate = (at: number): boolean =>
    closes.has(at) ||
    startsAt(at, PREDICATES) ||
    /\d/.test(`${tokens[at]?.text}${tokens[at + 1]?.text}`) ||
    words.some((word) => word.start === at && isA(word, ["filler", "the"]) && isBeforePredicate(word.end));

  /** Only the name of a thing may stand between a possessive and its noun. */
  const isOwned = ({ start, end }: TokenRange): boolean => {
    const possessive = tokens.findLastIndex(
      ({ text }, at) =>
        at < start &&
        (text === "'s" || words.some((word) => word.end === at + 1 && word.outcome.key === "mine")),
    );
    const isCutOff = words.some(
      (word) =>
        word.start > possessive && word.end <= start && isA(word, ["table", "noun", "link", "comma", "and"]),
    );
    return possessive >= 0 && !isCutOff && start - possessive <= MAX_OWNED_WORDS && !tokens[end]?.continues;
  };

  const fits = ({ start, end, outcome: { category } }: Match<Word>): boolean => {
    switch (category) {
      case "request":
      case "opener":
        return opens.has(start);
      case "closer":
        return closes.has(end);
      case "courtesy":
        return opens.has(start) || closes.has(end);
      case "linking":
        // In "flagged articles" it says which records are wanted.
        if (
          startsAt(end, RECORDS) &&
          (opens.has(start) || tokens[start - 1]?.kind === "number" || endsAt(start, ["status", "choice"]))
        )
          return false;
        return isJapanese(tokens[start]) || isBeforePredicate(end) || startsAt(end - 1, ["link"]);
      case "container":
        // The запись of "блокировка учётной записи" is part of the topic.
        if (words.some((word) => isA(word, ["topic"]) && encloses(word, { start, end }))) return false;
        // A request and "its items" are two things.
        if (endsAt(start, ["referring"]) && startsAt(start, ["part"])) return false;
        if (
          endsAt(start, ["verb"]) &&
          !endsAt(start, ["status", "choice", ...RECORDS]) &&
          !isJapanese(tokens[start])
        )
          return false;
        if (opens.has(start) && startsAt(start, ["request"]) && !startsAt(end, ["link"])) return false;
        // In "data incidents" it says what the records are about.
        return !startsAt(end, RECORDS) || end - start > 1 || hasTrait(tokens[start], "caseEndings");
      case "table":
      case "field":
      case "baseVerb":
      case "kind":
        return !isParticiple(question, { start, end }) && !isProduct(question, words, { start, end });
      case "verb":
      case "choice":
        if (endsComparison(words, { start, end })) return false;
        // Without that accent, it is the noun where it comes first or after an article.
        return !(
          BARE_PARTICIPLES.has(question.textOf({ start, end })) &&
          (start === 0 || endsAt(start, ["the", "link"]))
        );
      case "owned":
        return isOwned({ start, end }) && !isParticiple(question, { start, end });
      case "imperative":
        return start === 0 && startsAt(end, ["topic"]);
      case "cue":
        return !isInsideKana(question, words, { start, end });
      case "remark":
      case "anaphor":
        // These have done their work before the question is parsed.
        return false;
      case "filler":
      case "referring":
        // IT and US are no pronouns.
        return !isAcronym(question, { start, end });
      default:
        return true;
    }
  };
  const isRelative = (word: Match<Word>): boolean =>
    isA(word, ["or"]) &&
    !opens.has(word.start) &&
    !closes.has(word.end) &&
    RELATIVES.includes(question.textOf(word).normalize().toLowerCase());
  const placed = words.filter(fits).map((word): Match<Word> => {
    if (isOrder(words, word)) return { ...word, outcome: { ...word.outcome, key: "sc_req_item" } };
    if (isFault(question, words, word))
      return { ...word, outcome: { ...word.outcome, category: "noun", key: "incident" } };
    const category =
      isRelative(word) || isRhetorical(question, words, word) ? "filler" : IN_PLACE[word.outcome.category];
    return category ? { ...word, outcome: { ...word.outcome, category } } : word;
  });
  // The "me" of "show me" did nothing to the records.
  const isAddressed = (word: Match<Word>): boolean =>
    isA(word, ["pronoun"]) &&
    placed.some((frame) => isA(frame, ["opener"]) && frame.start <= word.start && word.end <= frame.end);
  const askers = words
    .filter((word) => isAsker(question, words, word))
    .map((word): Match<Word> => ({ ...word, outcome: { ...word.outcome, category: "pronoun", key: "me" } }));
  return [...placed.filter((word) => !isAddressed(word)), ...askers];
}

/** "Oder niedriger" ends a comparison, unless its noun follows: "hoher oder niedriger Priorität". */
export function endsComparison(words: readonly Match<Word>[], { start, end }: TokenRange): boolean {
  return (
    words.some((word) => word.end === end && word.outcome.category === "bound") &&
    words.some((word) => word.end === start && /^(or|and)$/.test(word.outcome.category)) &&
    !words.some((word) => word.start === end && word.outcome.category === "field")
  );
}

/** Kana that only spell a cue, inside an ending: the いま of ています. */
function isInsideKana({ tokens }: TokenizedText, words: readonly Match<Word>[], range: TokenRange): boolean {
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
