import type { WordMeanings } from "../../languages/categories.ts";
import type { Grammar } from "../../languages/grammar.ts";
import { GRAMMARS } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { Automaton } from "../grammar/automaton.ts";
import { COMPILED, type Source } from "../grammar/compile.ts";
import { KEYS, Vocabulary } from "../grammar/vocabulary.ts";
import { FUNCTION_WORDS } from "./word-classes.ts";

export interface Word {
  readonly category: keyof WordMeanings;
  readonly key: string;
  /** Set on a function word, which means something only in its own language. */
  readonly owner?: Grammar;
}

const { codes, sources } = COMPILED.lexicon;

/** The words of every language. */
export const LEXICON = new Automaton(KEYS, codes, (at) => meaningOf(sources[at] as Source));
export const LEXICON_WORDS = new Vocabulary("words");
/** Those that are not function words. */
export const CONTENT_WORDS = new Vocabulary("contentWords");
/** Those that make conditions, whose misspellings must not be taken for a topic. */
export const CONDITION_WORDS = new Vocabulary("conditionWords");
/** The words that the rules' patterns spell out. */
export const GRAMMAR_WORDS = new Vocabulary("rules");

/** Whether a word or a pattern of this language has the key. */
export function speaks(language: Language, key: string): boolean {
  return LEXICON_WORDS.has(key, language) || GRAMMAR_WORDS.has(key, language);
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
