// People ask in their own language for what an instance describes in English: a Drucker is a printer.

import type { Language } from "../../languages/language.ts";
import { groupBy } from "../group-by.ts";
import { stemKey } from "../text/stems.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { type Token, type TokenRange, tokenize } from "../text/tokens.ts";

/** Words of a question, and what English calls the same thing. */
export interface Translation extends TokenRange {
  readonly english: readonly string[];
  readonly language: Language;
}

interface Entry {
  /** The key that each token must have. */
  readonly keys: readonly string[];
  readonly english: readonly string[];
}

/** Each language's entries by their first key. Parsed on first use. */
const PARSED = new Map<Language, Map<string, Entry[]>>();
const FOUND = new WeakMap<TokenizedText, Translation[]>();

/** The glossary's terms in a text, in order. The longest wins, and none is joined to a number, as in drucker-03. */
export function translationsIn(text: TokenizedText): Translation[] {
  const known = FOUND.get(text);
  if (known) return known;
  const found: Translation[] = [];
  for (const start of text.tokens.keys()) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    const terms = text.languages.flatMap((language) => termsAt(text, start, language));
    found.push(...terms.sort((a, b) => b.end - a.end).slice(0, 1));
  }
  FOUND.set(text, found);
  return found;
}

function termsAt({ keys, tokens }: TokenizedText, start: number, language: Language): Translation[] {
  const entries = PARSED.get(language) ?? parse(language);
  return (keys[start] ?? [])
    .flatMap((key) => entries.get(key) ?? [])
    .filter((entry) => entry.keys.every((key, offset) => keys[start + offset]?.includes(key)))
    .map((entry) => ({ start, end: start + entry.keys.length, english: entry.english, language }))
    .filter((term) => !isInIdentifier(tokens, term));
}

function isInIdentifier(tokens: readonly Token[], { start, end }: TokenRange): boolean {
  const first = tokens.findLastIndex(({ continues }, at) => at <= start && !continues);
  const next = tokens.findIndex(({ continues }, at) => at >= end && !continues);
  return tokens.slice(first, next < 0 ? undefined : next).some(({ text }) => /\d/.test(text));
}

function parse(language: Language): Map<string, Entry[]> {
  const entries = Object.entries(language.glossary ?? {}).flatMap(([english, terms]) =>
    terms
      .split("|")
      .flatMap((term) => spellingsOf(term.trim(), language))
      .map((term) => ({ keys: keysIn(term, language), english: english.split(" | ") })),
  );
  const byFirstKey = groupBy(entries, ({ keys: [first = ""] }) => first);
  PARSED.set(language, byFirstKey);
  return byFirstKey;
}

function spellingsOf(term: string, { respellings = {} }: Language): string[] {
  return [...new Set([term, term.replace(/./g, (letter) => respellings[letter] ?? letter)])];
}

function keysIn(term: string, language: Language): string[] {
  return term.split(" ").flatMap((word) => {
    const keys = tokenize(word.replace("*", "")).map(({ text }) => text);
    return word.endsWith("*") ? keys.with(-1, stemKey(keys.at(-1) ?? "", language)) : keys;
  });
}
