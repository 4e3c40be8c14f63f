import type { Script } from "../../languages/language.ts";
import { fold } from "../../text/fold.ts";
import { wordsIn } from "../../text/words.ts";
import { COMPOUND_MODIFIER, withoutHead } from "./compounds.ts";
import { separateElisions } from "./elisions.ts";

/** The smallest unit of a question. Every visible character belongs to one. */
export interface Token {
  /** Folded. Paired quotation marks of any style are `"`. */
  readonly text: string;
  readonly kind: Script | "number" | "date" | "symbol";
  /** UTF-16 offsets into the original. */
  readonly start: number;
  readonly end: number;
  /** Whether it continues an identifier, such as web-03 or pat.lee@example.com. */
  readonly continues: boolean;
  /** On an opening quotation mark, the index of its partner. */
  readonly closedBy?: number;
}

/** Token indexes, the end excluded. */
export interface TokenRange {
  readonly start: number;
  readonly end: number;
}

/** Text that needs no folding but lower case. */
const PLAIN = /^[ -~а-яА-Яぁ-ゖァ-ヺー一-鿿]*$/;
const GRAPHEME = /[^\p{M}ﾞﾟ][\p{M}ﾞﾟ]*|[\p{M}ﾞﾟ]+/gu;
/** A negation at the start of a longer word, which is a token of its own: the "non" of "noncritical". */
export const FUSED_NEGATION = new RegExp(
  `(?<![a-zа-я])(?:${wordsIn((language) => language.fusedNegation).join("|")})(?=[a-zа-я]{3})`,
);
const TOKEN_KINDS: [Token["kind"], RegExp][] = [
  ["date", /\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)|\d\d?[-/.]\d\d?[-/.]\d{4}(?!\d)/],
  ["number", /[1-9]\d{0,2}(?:[,. ]\d{3})+(?!\d)|\d+(?:\.\d+)?/],
  ["kanji", /[\p{sc=Han}ヶ]/u],
  ["hiragana", /\p{sc=Hiragana}/u],
  ["katakana", /[\p{sc=Katakana}ー]/u],
  ["cyrillic", wordIn("Cyrillic", /\p{sc=Cyrillic}+/u)],
  [
    "latin",
    wordIn(
      "Latin",
      /(?<=[\p{L}\d])'s(?!\p{sc=Latin})|\p{sc=Latin}+(?:'(?!s(?!\p{sc=Latin}))\p{sc=Latin}+)*/u,
    ),
  ],
  ["symbol", /[<>!]=|<>|==|\S/],
];
const TOKEN = new RegExp(TOKEN_KINDS.map(([, { source }]) => `(${source})`).join("|"), "gu");
const PUNCTUATION = /^[.,;:!?¿¡。、…()-]$/;
const JOINER = /(?<=[\p{sc=Latin}\p{sc=Cyrillic}])-(?=[\p{L}\d])|(?<=[\p{L}\d])_(?=[\p{L}\d])/gu;
const IDENTIFIER = /[\p{sc=Latin}\p{sc=Cyrillic}\d]+(?:[-_.@+'][\p{sc=Latin}\p{sc=Cyrillic}\d]+)*/gu;
/** What ends an identifier without being part of it: Ada's, VPN-related. */
const DETACHED = new RegExp(`('s|-(${wordsIn((language) => language.detachedSuffixes).join("|")}))$`);
const CLOSERS = new Map(['""', "''", "``", "“”", "„“", "«»", "「」", "『』"].map(([a, b]) => [a, b]));

function wordIn(script: string, word: RegExp): RegExp {
  return new RegExp(
    `(?=\\p{sc=${script}})(?:${FUSED_NEGATION.source}|${COMPOUND_MODIFIER.source})|${word.source}`,
    "u",
  );
}

export function tokenize(original: string): Token[] {
  const { text: folded, starts, ends } = normalise(original);
  const { text, fullForms } = separateElisions(folded, (index) => original.slice(starts[index]));
  const inIdentifier = new Uint8Array(text.length);
  for (const { 0: found, index } of text.matchAll(IDENTIFIER)) {
    const isCapital = (at: number): boolean => /[A-Z]/.test(original.charAt(starts[index + at] ?? 0));
    inIdentifier.fill(1, index + 1, index + withoutHead(found.replace(DETACHED, ""), isCapital).length);
  }
  const tokens = [...text.replace(JOINER, " ").matchAll(TOKEN)].map((match): Token => {
    const kind =
      TOKEN_KINDS[match.findIndex((group, i) => i > 0 && group !== undefined) - 1]?.[0] ?? "symbol";
    return {
      text: fullForms.get(match.index) ?? (kind === "latin" ? match[0].replace(/(?<=.)'/g, "") : match[0]),
      kind,
      start: starts[match.index] ?? 0,
      end: ends[match.index + match[0].length - 1] ?? 0,
      continues: inIdentifier[match.index] === 1,
    };
  });
  return pairQuotes(tokens);
}

/** Whether a token is a whole word, as it is in scripts that put spaces between words. */
export function isWord(token: Pick<Token, "kind"> | undefined): boolean {
  return token?.kind === "latin" || token?.kind === "cyrillic";
}

/** Punctuation between clauses, and not inside a word such as "web-03". */
export function isPause(token: Token | undefined): boolean {
  return token !== undefined && PUNCTUATION.test(token.text) && !token.continues;
}

export function isJapanese(token: Token | undefined): boolean {
  return token?.kind === "kanji" || token?.kind === "hiragana" || token?.kind === "katakana";
}

/** Folds the text one grapheme at a time, because NFKC changes lengths and offsets must lead back to the original. */
function normalise(original: string): { text: string; starts: number[]; ends: number[] } {
  if (PLAIN.test(original)) {
    const starts = Array.from(original, (_, index) => index);
    return { text: original.toLowerCase(), starts, ends: starts.map((start) => start + 1) };
  }
  const starts: number[] = [];
  const ends: number[] = [];
  const text = original.replace(GRAPHEME, (grapheme, index: number) => {
    const folded = foldGrapheme(grapheme);
    for (let i = 0; i < folded.length; i += 1) {
      starts.push(index);
      ends.push(index + grapheme.length);
    }
    return folded;
  });
  return { text, starts, ends };
}

function foldGrapheme(grapheme: string): string {
  if (PLAIN.test(grapheme)) return grapheme.toLowerCase();
  if (/^\p{Cf}$/u.test(grapheme)) return "";
  return fold(grapheme.replace("´", "'")).replace(/[‐‑–—−]/g, "-") || " ";
}

function pairQuotes(tokens: Token[]): Token[] {
  for (let at = 0; at < tokens.length; at += 1) {
    const opening = tokens[at];
    const closer = opening && CLOSERS.get(opening.text);
    // The apostrophe of "users' tickets" opens nothing.
    const isPossessive =
      closer === "'" && tokens[at - 1]?.kind === "latin" && tokens[at - 1]?.end === opening?.start;
    if (!closer || isPossessive) continue;
    const closedBy = tokens.findIndex(({ text }, i) => i > at + 1 && text === closer);
    const closing = tokens[closedBy];
    if (!closing) continue;
    tokens[at] = { ...opening, text: '"', closedBy };
    tokens[closedBy] = { ...closing, text: '"' };
    at = closedBy;
  }
  return tokens;
}
