import { LANGUAGES } from "../../languages/index.ts";
import { slipsBetween } from "../../text/nearest.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { CONDITION_WORDS } from "./lexicon.ts";

/** A shorter word is one letter away from too many others. */
const MIN_LETTERS = 5;
const REAL_WORDS = new Set(LANGUAGES.flatMap(({ suggestions }) => suggestions.realWords?.split(/\s+/) ?? []));

/** Whether an unknown word is one typing slip away from a word that makes a condition: "opend", "toady". */
export function mayBeSlip({ tokens, grammars }: TokenizedText, at: number): boolean {
  const typed = tokens[at]?.text ?? "";
  if (typed.length < MIN_LETTERS || REAL_WORDS.has(typed)) return false;
  const isNear = (word: string): boolean => {
    // Another last letter is an ending, and no slip.
    const isInflected = word.slice(0, -1) === typed.slice(0, -1) || word === typed.slice(0, -1);
    if (isInflected || Math.abs(word.length - typed.length) > 1) return false;
    return slipsBetween(typed, word) === 1;
  };
  return CONDITION_WORDS.withInitial(typed.charAt(0)).some(
    (key) => isNear(key.replace(/\*.*/, "")) && grammars.some((grammar) => CONDITION_WORDS.has(key, grammar)),
  );
}
