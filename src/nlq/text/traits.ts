// What the packs say of their languages' grammar, for rules that hold only in some.

import { LANGUAGES } from "../../languages/index.ts";
import type { Trait } from "../../languages/language.ts";
import { isWordIn, wordsIn } from "../../text/words.ts";
import type { Token } from "./tokens.ts";

const POSSESSIVE_ENDINGS = wordsIn((language) => language.possessiveEnding);
const PLURAL_ENDINGS = [...new Set(wordsIn((language) => language.pluralEnding))];

/** Whether every language that is written in the token's script has this trait. */
export function hasTrait(token: Token | undefined, trait: Trait): boolean {
  const writing = LANGUAGES.filter(({ scripts }) => scripts.some((script) => script === token?.kind));
  return writing.length > 0 && writing.every(({ traits }) => traits?.includes(trait));
}

/** The word without the ending of a regular plural, if it has one. */
export function singularOf(word = ""): string | undefined {
  const ending = PLURAL_ENDINGS.find((plural) => word.endsWith(plural));
  return ending && word.slice(0, -ending.length);
}

export function opensQuestion(token: Token | undefined): boolean {
  return LANGUAGES.some(({ openingMark }) => isWordIn(token?.text ?? "", openingMark));
}

/** Whether the token is the ending of "Ada's". */
export function isPossessiveEnding(token: Token | undefined): boolean {
  return token !== undefined && POSSESSIVE_ENDINGS.includes(token.text);
}
