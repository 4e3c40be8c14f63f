import type { Language } from "../../languages/language.ts";
import { slipsBetween } from "../../text/nearest.ts";
import { singularOf } from "../text/traits.ts";

// Many real words are one letter from a word of the grammar: "chance" and "change", "rest" and "reset".
// Only the slips that fingers and ears really make are put right.

/** In a shorter word, a changed or missing letter too often makes another word. */
const MIN_LETTERS = { dropped: 5, mistaken: 6 };

/** Whether `typed`, which is a slip or two from `word`, is more likely that slip than a word of its own. */
export function isLikelySlip(typed: string, word: string, language: Language): boolean {
  const { keyboard, soundAlikes = [], realWords = "", endingLetters = "" } = language.suggestions;
  if (realWords.split(/\s+/).some((real) => real === typed || real === singularOf(typed))) return false;
  if (!keyboard) return true;
  if (slipsBetween(typed, word) > 1) return hasSameLetters(typed, word) && typed.slice(-3) === word.slice(-3);

  const at = [...typed, ""].findIndex((letter, index) => letter !== word.charAt(index));
  const [wrong, right] = [typed.charAt(at), word.charAt(at)];
  // One more letter at the end is an ending, or makes another word: "route" and "router".
  if (at === Math.min(typed.length, word.length) && endingLetters.includes(wrong || right)) return false;
  if (typed.length < word.length) return typed.length >= MIN_LETTERS.dropped || right === word.charAt(at - 1);
  if (typed.length > word.length) {
    const isBrushed = [at - 1, at + 1].some((beside) => areNeighbours(keyboard, wrong, typed.charAt(beside)));
    return isBrushed || word.length >= MIN_LETTERS.mistaken;
  }
  const isSwap = wrong === word.charAt(at + 1) && right === typed.charAt(at + 1);
  const soundsAlike = soundAlikes.some((letters) => letters.includes(wrong) && letters.includes(right));
  return (
    isSwap || areNeighbours(keyboard, wrong, right) || (soundsAlike && typed.length >= MIN_LETTERS.mistaken)
  );
}

/** Two slips that double, drop or swap letters leave a word's letters nearly the same. */
function hasSameLetters(typed: string, word: string): boolean {
  const unshared = (some: string, others: string): string[] =>
    [...some].filter((letter) => !others.includes(letter));
  return unshared(typed, word).length + unshared(word, typed).length <= 1;
}

/** Whether two letters are on one key, or on keys side by side. */
function areNeighbours(rows: readonly string[], a: string, b: string): boolean {
  return b !== "" && (a === b || rows.some((row) => row.includes(a + b) || row.includes(b + a)));
}
