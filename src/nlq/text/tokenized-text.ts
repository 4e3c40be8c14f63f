import type { Grammar } from "../../languages/grammar.ts";
import { GRAMMARS, LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import type { Span } from "../reading.ts";
import { withJoinedVerbs } from "./separable-verbs.ts";
import { keysOf } from "./stems.ts";
import { type Token, type TokenRange, tokenize } from "./tokens.ts";

interface Detected {
  readonly languages: readonly Language[];
  readonly grammars?: readonly Grammar[];
}

/** A text as tokens, with the way back to the words as they were typed. */
export class TokenizedText {
  readonly original: string;
  readonly tokens: readonly Token[];
  /** For each token, the keys under which a pattern may know it. */
  readonly keys: readonly (readonly string[])[];
  /** The languages that the text may be in. */
  readonly languages: readonly Language[];
  /** Those whose words and patterns apply to it: all but the languages that are ruled out. */
  readonly grammars: readonly Grammar[];

  constructor(
    original: string,
    detect = (_tokens: readonly Token[]): Detected => ({ languages: LANGUAGES }),
  ) {
    this.original = original;
    this.tokens = tokenize(original);
    const { languages, grammars = GRAMMARS } = detect(this.tokens);
    this.languages = languages;
    this.grammars = grammars;
    const inflected = LANGUAGES.filter(
      (language) => language.isLinguaFranca || this.languages.includes(language),
    );
    this.keys = withJoinedVerbs(this.tokens, this.languages).map((token) => keysOf(token, inflected));
  }

  spanOf({ start, end }: TokenRange): Span {
    return { start: this.tokens[start]?.start ?? 0, end: this.tokens[end - 1]?.end ?? 0 };
  }

  textOf(range: TokenRange): string {
    const { start, end } = this.spanOf(range);
    return this.original.slice(start, end);
  }
}

/** Whether the first word has an ending that its stem lacks: "certificates", "printers". */
export function isPlural({ tokens, keys, languages }: TokenizedText, { start }: TokenRange): boolean {
  const word = tokens[start]?.text ?? "";
  if (languages.some(({ singularEnding }) => singularEnding && word.endsWith(singularEnding))) return false;
  return keys[start]?.some((key) => !key.startsWith(word)) === true;
}
