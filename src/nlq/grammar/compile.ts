// Compiles the words and patterns of every language. The Worker does not run this file: the build stores its
// result in src/nlq/assets.js, and `browser` in package.json has that bundled instead.

import { common } from "../../languages/common.ts";
import type { Grammar } from "../../languages/grammar.ts";
import { GRAMMARS } from "../../languages/index.ts";
import { PACKS } from "../../languages/packs.ts";
import { CONDITIONS, FUNCTION_WORDS } from "../vocabulary/word-classes.ts";
import { type Element, encodePatterns, KeyTable, keysAmong } from "./encoding.ts";
import { parsePattern } from "./notation.ts";

/** Where a pattern is written: an index into `GRAMMARS`, a rule or a category of words, and which meaning of it. */
export type Source = readonly [grammar: number, name: string, key: string];

interface Parsed {
  readonly source: Source;
  readonly elements: readonly Element[];
}

export interface CompiledWords {
  readonly codes: string;
  readonly sources: readonly Source[];
}

const written = [common, ...PACKS];
const words = written.flatMap((grammar) =>
  Object.entries(grammar.words).flatMap(([category, entries]) =>
    parseEntries(grammar, category, typeof entries === "string" ? { "": entries } : entries),
  ),
);
const ruleNames = [...new Set(written.flatMap(({ patterns }) => Object.keys(patterns)))];
// A rule that a language does not word has an empty pattern, so a pattern's place says which rule it words.
const rules = written.map((grammar) =>
  ruleNames.flatMap((name) => parseEntries(grammar, name, { "": grammar.patterns[name] })),
);

// Compiling fills the table, so it comes before the owners of the keys are listed.
const table = new KeyTable();
const lexicon = compileWords(words);
const choices = compileWords(words.filter(({ source: [, name] }) => name === "choice"));
const compiledRules = rules.map(compile);

const compiled = {
  lexicon,
  choices,
  ruleNames,
  keys: table.keys.join(" "),
  owners: {
    words: ownersOf(words),
    contentWords: ownersOf(words.filter(({ source: [, name] }) => !FUNCTION_WORDS.includes(name))),
    conditionWords: ownersOf(words.filter(({ source: [, name] }) => CONDITIONS.includes(name))),
    rules: ownersOf(rules.flat()),
  },
};

/** The words of every language. The Worker unpacks these for its first question, since other tools need none. */
export function compiledWords(): typeof compiled {
  return compiled;
}

/** How one of `GRAMMARS` words the rules. The Worker unpacks this only once a question needs it. */
export function compiledRulesOf(grammar: number): string {
  return compiledRules[grammar] ?? "";
}

function parseEntries(owner: Grammar, name: string, entries: Record<string, string | undefined>): Parsed[] {
  return Object.entries(entries).map(([key, pattern = ""]) => ({
    source: [GRAMMARS.indexOf(owner), name, key],
    elements: parsePattern(pattern, owner),
  }));
}

function compile(patterns: readonly Parsed[]): string {
  const elements = patterns.map((pattern) => pattern.elements);
  return encodePatterns(elements, table);
}

function compileWords(patterns: readonly Parsed[]): CompiledWords {
  return { codes: compile(patterns), sources: patterns.map(({ source }) => source) };
}

/** For each key, a bit for each grammar that has it in one of these patterns. */
function ownersOf(patterns: readonly Parsed[]): number[] {
  const owners = new Map<string, number>();
  for (const { source, elements } of patterns) {
    const [grammar] = source;
    for (const key of keysAmong(elements)) owners.set(key, (owners.get(key) ?? 0) | (1 << grammar));
  }
  return table.keys.map((key) => owners.get(key) ?? 0);
}
