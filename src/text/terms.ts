import { LANGUAGES } from "../languages/index.ts";
import { lazy } from "../lazy.ts";
import { fold, tidy } from "./fold.ts";

/** A word that may tell one record from another. */
export interface Term {
  /** As written, in lower case. */
  readonly word: string;
  /** What its other forms share: "printing" and "printers" are "print". */
  readonly stem: string;
  /** An acronym or a code, such as VPN or 0x8004. */
  readonly isCode: boolean;
}

/** Hiragana is left out: it writes the particles and endings between the words. */
const WORD =
  /[\p{sc=Katakana}ー]{2,}|\p{sc=Han}+|(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])[\p{L}\p{M}\p{N}]){2,40}/gu;
const KANJI = /^\p{sc=Han}/u;
const JAPANESE = /^[\p{sc=Han}\p{sc=Katakana}ー]/u;
const ENDINGS = LANGUAGES.map(({ searchEnding }) => searchEnding);
const ENDING = new RegExp(`(?<=.{3})(${ENDINGS.join("|")})$`, "u");
const MAX_STEM_LENGTH = 7;
const stopWordLists = lazy(() =>
  LANGUAGES.map(({ stopWords, ambiguousStopWords = "" }) => ({
    evidence: new Set(fold(stopWords).split(" ")),
    all: new Set(fold(`${stopWords} ${ambiguousStopWords}`).split(" ")),
  })),
);

/** The distinctive words of a text, in order, one for each stem. */
export function termsIn(text: string): Term[] {
  const terms = new Map<string, Term>();
  const words = (tidy(text).match(WORD) ?? []).flatMap(inPairs);
  const stopWords = stopWordsOf(words);
  for (const written of words) {
    if (stopWords.some((list) => list.has(fold(written))) || /^\d{1,2}$/.test(written)) continue;
    const stem = stemOf(fold(written));
    const isCode = /\d|^[A-Z]{2,5}$/.test(written);
    if (!terms.has(stem)) terms.set(stem, { word: written.toLowerCase(), stem, isCode });
  }
  return [...terms.values()];
}

/**
 * The stop words of each language that the text uses. Capitals do not show a language, unless all the text
 * is in capitals, so the LA of "LA office" is no Spanish article.
 */
function stopWordsOf(words: readonly string[]): Set<string>[] {
  const notAcronyms = words.filter((word) => !/^\p{Lu}+$/u.test(word));
  const folded = (notAcronyms.length > 0 ? notAcronyms : words).map(fold);
  return stopWordLists()
    .filter(({ evidence }) => folded.some((word) => evidence.has(word)))
    .map(({ all }) => all);
}

/** The stem, with the accents that it was written with. */
export function writtenStem({ word, stem }: Term): string {
  return word.slice(0, stem.length);
}

/** Which terms a text has. Japanese joins its words, so there a part of a word counts. */
export function matcherFor(text: string): (term: Term) => boolean {
  const stems = new Set(termsIn(text).map(({ stem }) => stem));
  const whole = tidy(text);
  return ({ stem }) => (JAPANESE.test(stem) ? whole.includes(stem) : stems.has(stem));
}

/** Most kanji words have two characters, and nothing shows where one ends in 印刷設定. */
function inPairs(run: string): string[] {
  if (!KANJI.test(run) || run.length <= 2) return [run];
  const characters = [...run];
  return characters.slice(1).map((second, i) => `${characters[i]}${second}`);
}

function stemOf(word: string): string {
  if (/\d/.test(word)) return word;
  const bare = word.replace(ENDING, "").replace(/(?<=.{2})([a-z])\1$/, "$1");
  return JAPANESE.test(bare) ? bare : bare.slice(0, MAX_STEM_LENGTH);
}
