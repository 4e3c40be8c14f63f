import { fold } from "../../text/fold.ts";
import { wordsIn } from "../../text/words.ts";
import { Automaton } from "../grammar/automaton.ts";
import { type Match, matchWords } from "../grammar/chart.ts";
import {
  BAR,
  CLOSE,
  type Element,
  encodePatterns,
  KeyTable,
  OPEN,
  OPEN_OPTIONAL,
} from "../grammar/encoding.ts";
import { labelKeysOf } from "../text/stems.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { FUSED_NEGATION, tokenize } from "../text/tokens.ts";

const MAX_LABEL = 80;
const PLAIN_WORDS = /^[a-z]+([ _][a-z]+)*$/i;
const FIRST_LETTER = /^[\p{L}\d]/u;
const COMPOUND_PARTICLES = wordsIn((language) => language.compoundParticles);

interface Bucket<Outcome> {
  readonly labels: [text: string, outcome: Outcome][];
  automaton?: Automaton<Outcome>;
}

/**
 * Finds an instance's labels in a question, in any language and inflection. There can be thousands, so they are
 * filed by their first letters, and compiled only once a question has a word that begins so.
 */
export class LabelIndex<Outcome> {
  readonly #buckets = new Map<string, Bucket<Outcome>>();

  add(texts: readonly string[], outcome: Outcome): void {
    for (const text of new Set(texts)) {
      // A label without a letter, such as "5", would capture every number.
      if (text.length > MAX_LABEL || !/\p{L}/u.test(text)) continue;
      const initials = initialsOf(text);
      const bucket = this.#buckets.get(initials) ?? { labels: [] };
      bucket.labels.push([text, outcome]);
      this.#buckets.set(initials, bucket);
    }
  }

  /** Every place where the question has a label. */
  match(question: TokenizedText): Match<Outcome>[] {
    const initials = new Set([
      "",
      ...question.tokens.flatMap(({ text }) => [text.slice(0, 1), text.slice(0, 2)]),
    ]);
    const matches = [...initials].flatMap((start) => {
      const bucket = this.#buckets.get(start);
      if (!bucket) return [];
      bucket.automaton ??= compile(bucket.labels);
      return matchWords(question, bucket.automaton);
    });
    return matches.sort((a, b) => a.start - b.start || a.end - b.end);
  }
}

/** How every form of a label's first word begins. It is empty if that is a symbol, which may be left out. */
function initialsOf(label: string): string {
  if (/^[a-z]{2}/i.test(label)) return label.slice(0, 2).toLowerCase();
  return FIRST_LETTER.exec(fold(label.slice(0, 3)))?.[0] ?? "";
}

function compile<Outcome>(labels: Bucket<Outcome>["labels"]): Automaton<Outcome> {
  const patterns = labels.map(([text]) => patternOf(text));
  const keys = new KeyTable();
  return new Automaton(keys, encodePatterns(patterns, keys), (at) => labels[at]?.[1] as Outcome);
}

function patternOf(label: string): Element[] {
  // Most labels are plain English words, which need no tokenizer.
  const tokens =
    PLAIN_WORDS.test(label) && !FUSED_NEGATION.test(label.toLowerCase())
      ? label
          .toLowerCase()
          .split(/[ _]/)
          .map((word) => ({ text: word, kind: "latin" }) as const)
      : tokenize(label);
  return tokens.flatMap((token, i) => {
    const isLongVowel = token.text === "ー" && i === tokens.length - 1;
    const word = anyOf(token.kind === "symbol" || isLongVowel ? OPEN_OPTIONAL : OPEN, labelKeysOf(token));
    const previous = tokens[i - 1]?.kind;
    const isSeam = i > 1 && (token.kind === "kanji" || (token.kind === "katakana" && previous === "kanji"));
    return isSeam ? [...anyOf(OPEN_OPTIONAL, COMPOUND_PARTICLES), ...word] : word;
  });
}

function anyOf(bracket: number, keys: readonly string[]): Element[] {
  return [bracket, ...keys.flatMap((key, at) => (at === 0 ? [key] : [BAR, key])), CLOSE];
}
