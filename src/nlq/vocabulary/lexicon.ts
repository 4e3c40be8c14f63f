import type { WordMeanings } from "../../languages/categories.ts";
import type { Grammar } from "../../languages/grammar.ts";
import { GRAMMARS, LANGUAGES } from "../../languages/index.ts";
import { lazy } from "../../lazy.ts";
import { hasAccent } from "../../text/fold.ts";
import { Automaton } from "../grammar/automaton.ts";
import { type Match, matchWords } from "../grammar/chart.ts";
import { type CompiledWords, compiledWords, type Source } from "../grammar/compile.ts";
import { keyTable, Vocabulary } from "../grammar/vocabulary.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import { FUNCTION_WORDS } from "./word-classes.ts";

export interface Word {
  readonly category: keyof WordMeanings;
  readonly key: string;
  /** Set on a function word, which means something only in its own language. */
  readonly owner?: Grammar;
}

/** A word as one pack lists it. */
interface Entry extends Word {
  readonly grammar: Grammar | undefined;
  /** The same object for every pack that has this meaning. */
  readonly word: Word;
}

/** The words of every language. */
const lexicon = lazy(() => automatonOf(compiledWords().lexicon, entryOf));
/** Only the words for stock choices, which lead to their concepts. Every label of a table is read with these. */
export const choiceWords = lazy(() => automatonOf(compiledWords().choices, meaningOf));
export const LEXICON_WORDS = new Vocabulary("words");
/** Those that are not function words. */
export const CONTENT_WORDS = new Vocabulary("contentWords");
/** Those that make conditions, whose misspellings must not be taken for a topic. */
export const CONDITION_WORDS = new Vocabulary("conditionWords");
/** The words that the rules' patterns spell out. */
export const GRAMMAR_WORDS = new Vocabulary("rules");

/** Whether a word or a pattern of this language has the key. */
export function speaks(language: Grammar, key: string): boolean {
  return LEXICON_WORDS.has(key, language) || GRAMMAR_WORDS.has(key, language);
}

/** What a key means as a word by itself. */
export function meaningsOfKey(key: string): readonly Word[] {
  return lexicon().startWith(key)?.outcomes ?? [];
}

/** Every word of a text, in the languages that apply to it. */
export function findWords(text: TokenizedText): Match<Word>[] {
  const found: Match<Word>[] = [];
  for (const { start, end, outcome: entry } of matchWords(text, lexicon())) {
    if (!text.grammars.some((grammar) => grammar === entry.grammar)) continue;
    if (!maySpell(entry.grammar, text, { start, end })) continue;
    const outcome = entry.word;
    const isFound = found.some(
      (word) => word.outcome === outcome && word.start === start && word.end === end,
    );
    if (!isFound) found.push({ start, end, outcome });
  }
  return found;
}

/** In a confined language an accent shows a word to be no English one: "raté" is no rate. */
export function maySpell(grammar: Grammar | undefined, text: TokenizedText, range: TokenRange): boolean {
  const isEnglish = LANGUAGES.some((language) => language === grammar && language.isLinguaFranca);
  if (!isEnglish || !text.languages.some(({ isConfined }) => isConfined)) return true;
  return !hasAccent(text.textOf(range));
}

function automatonOf<Outcome>(
  { codes, sources }: CompiledWords,
  outcomeOf: (source: Source) => Outcome,
): Automaton<Outcome> {
  return new Automaton(keyTable(), codes, (at) => outcomeOf(sources[at] as Source));
}

function entryOf(source: Source): Entry {
  const word = meaningOf(source);
  const [grammar] = source;
  return { ...word, word, grammar: GRAMMARS[grammar] };
}

/** A meaning has one object, so that a word which two languages share is found once. */
const MEANINGS = new Map<string, Word>();

function meaningOf([grammar, name, key]: Source): Word {
  const owner = FUNCTION_WORDS.includes(name) ? GRAMMARS[grammar] : undefined;
  const identity = `${name} ${key} ${owner?.code}`;
  const word = MEANINGS.get(identity) ?? { category: name as Word["category"], key, owner };
  MEANINGS.set(identity, word);
  return word;
}
