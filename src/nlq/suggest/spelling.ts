import { LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { bareLabel } from "../../schema/choices.ts";
import type { TableSchema } from "../../schema/table.ts";
import { fold } from "../../text/fold.ts";
import { slipsBetween } from "../../text/nearest.ts";
import { groupBy } from "../group-by.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { Token, TokenRange } from "../text/tokens.ts";
import { isKnownIn } from "../vocabulary/languages.ts";
import { CONTENT_WORDS, GRAMMAR_WORDS, LEXICON_WORDS } from "../vocabulary/lexicon.ts";
import { mainLanguageOf } from "./language.ts";
import { isLikelySlip } from "./slips.ts";

const MAX_SPELLINGS = 2;

type LabelWords = Record<"english" | "translated", ReadonlyMap<string, readonly string[]>>;

const LABEL_WORDS = new WeakMap<TableSchema, LabelWords>();

/** The words of a range with their typing slips put right, in the question's own language. */
export function respellings(question: TokenizedText, range: TokenRange, schema?: TableSchema): string[] {
  const span = question.spanOf(range);
  const slips = question.tokens
    .map((token, at) => ({ token, at }))
    .slice(range.start, range.end)
    .map(({ token, at }) => ({
      token,
      words: isMisspelt(question, at) ? meantBy(question, token, schema) : [],
    }))
    .filter(({ words }) => words.length > 0);
  const count = Math.max(0, ...slips.map(({ words }) => words.length));
  return Array.from({ length: count }, (_, choice) =>
    slips.reduceRight(
      (text, { token, words }) =>
        text.slice(0, token.start - span.start) +
        (words[choice] ?? words[0]) +
        text.slice(token.end - span.start),
      question.textOf(range),
    ),
  );
}

function isKnown(question: TokenizedText, at: number): boolean {
  return isKnownIn(LEXICON_WORDS, question, at) || isKnownIn(GRAMMAR_WORDS, question, at);
}

function isMisspelt(question: TokenizedText, at: number): boolean {
  const { tokens } = question;
  const isIdentifier = tokens[at]?.continues || tokens[at + 1]?.continues;
  return !isKnown(question, at) && !isIdentifier && /^(latin|cyrillic)$/.test(tokens[at]?.kind ?? "");
}

/** The nearest words that mean something, in the first language that has any. */
function meantBy(question: TokenizedText, token: Token, schema: TableSchema | undefined): string[] {
  const { text, start } = token;
  // A slip rarely changes the first letter. Another last letter is an ending, and "retire" is a command.
  const mayBeMeant = (word: string): boolean =>
    word.slice(0, -1) !== text.slice(0, -1) && !(start === 0 && word === `${text}d`);
  for (const language of languagesOf(question, token)) {
    const labels = schema ? labelWords(schema, language, text.charAt(0)) : [];
    const words = new Set([...formsIn(language, text), ...labels].filter(mayBeMeant));
    const bySlips = groupBy(words, (word) => slipsBetween(text, word));
    const nearest = bySlips.get(1) ?? bySlips.get(2);
    const best = nearest?.filter((word) => isLikelySlip(text, word, language));
    if (best) return best.toSorted((a, b) => b.length - a.length).slice(0, MAX_SPELLINGS);
  }
  return [];
}

/** The languages that a word may be in: the question's own, unless no other word shows which that is. */
function languagesOf(question: TokenizedText, { kind }: Token): Language[] {
  const written = LANGUAGES.filter(({ scripts }) => scripts.some((script) => script === kind));
  const main = mainLanguageOf(question);
  if (!written.includes(main)) return written.filter(({ isLinguaFranca }) => isLinguaFranca);
  return question.tokens.every((_, at) => !isKnown(question, at)) ? written : [main];
}

/** A language's words. A stem takes the endings that the typed word has. */
function formsIn(language: Language, typed: string): string[] {
  const endings = (language.endings?.split(/\s+/) ?? []).filter((ending) => typed.endsWith(ending));
  return [CONTENT_WORDS, GRAMMAR_WORDS]
    .flatMap((words) => words.withInitial(typed.charAt(0), language))
    .flatMap((key) => {
      const [stem = "", code] = key.split("*");
      return code ? [stem, ...endings.map((ending) => stem + ending)] : key;
    });
}

/** The words of a table's labels that begin with this letter, in English or else in translation. */
function labelWords(schema: TableSchema, { isLinguaFranca }: Language, initial: string): readonly string[] {
  const words = LABEL_WORDS.get(schema) ?? wordsOfLabels(schema);
  LABEL_WORDS.set(schema, words);
  return (isLinguaFranca ? words.english : words.translated).get(initial) ?? [];
}

function wordsOfLabels({ fields }: TableSchema): LabelWords {
  const labelled = [...fields.values()].flatMap((field) => [field, ...(field.choices ?? [])]);
  const byInitial = (labels: string[]): ReadonlyMap<string, readonly string[]> =>
    groupBy(new Set(labels.flatMap((label) => fold(label).split(" "))), (word) => word.charAt(0));
  return {
    english: byInitial(labelled.map(({ label }) => bareLabel(label))),
    translated: byInitial(labelled.flatMap(({ translations = [] }) => translations)),
  };
}
