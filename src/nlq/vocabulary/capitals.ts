// In some languages every noun has a capital, so a capital alone shows no name.

import { LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { LEXICON_WORDS } from "./lexicon.ts";

export function capitalisesNouns({ languages }: TokenizedText): boolean {
  return languages.length < LANGUAGES.length && languages.some((language) => language.capitalisesNouns);
}

/** Whether this token is a word of such a language, and not one that it has borrowed: Bestellung, but not Services. */
export function isCommonNoun({ keys }: TokenizedText, at: number): boolean {
  const knows = (language: Language): boolean =>
    keys[at]?.some((key) => LEXICON_WORDS.has(key, language)) === true;
  return (
    LANGUAGES.some((one) => one.capitalisesNouns && knows(one)) &&
    !LANGUAGES.some((one) => one.isLinguaFranca && knows(one))
  );
}
