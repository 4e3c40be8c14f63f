// In a pattern, `a | b` are alternatives, `( )` groups, `[ ]` is optional, `stem*` takes any ending,
// `<period>` and `<period2>` are slots, and `\` escapes.

import type { Grammar } from "../../languages/grammar.ts";
import { fold } from "../../text/fold.ts";
import { stemKey } from "../text/stems.ts";
import { FUSED_NEGATION, tokenize } from "../text/tokens.ts";
import { BAR, CLOSE, type Element, OPEN, OPEN_OPTIONAL } from "./encoding.ts";

const MARKS = new Map(Object.entries({ "(": OPEN, "[": OPEN_OPTIONAL, "|": BAR, ")": CLOSE, "]": CLOSE }));
const SYNTAX = /<[a-zA-Z]+\d?>|[()[\]|]|(?:\\.|<(?![a-z])|[^\s()[\]|<])+/g;
const SLOT = /^<\w+>$/;
const PLAIN_WORD = /^[a-zа-я]+$/;
const PLAIN_JAPANESE = /^[ぁ-ゖァ-ヺー一-鿿]+$/;

export function parsePattern(pattern: string, owner: Grammar): Element[] {
  const written = withRespellings(withFalseFriends(pattern, owner), owner).match(SYNTAX) ?? [];
  return written.flatMap((part): Element | Element[] => MARKS.get(part) ?? keysIn(part, owner));
}

/** A false friend has only its stem once its language is detected, and only its spelling until then. */
function withFalseFriends(pattern: string, { falseFriends }: Grammar): string {
  if (!falseFriends) return pattern;
  const words = falseFriends.split(" | ");
  return pattern.replace(/[\p{L}<*'-]+/gu, (word) =>
    words.includes(fold(word)) ? `(${word} | ${word}*)` : word,
  );
}

/** The pattern with a second spelling of each word that has a letter which people may type another way. */
function withRespellings(pattern: string, { respellings }: Grammar): string {
  if (!respellings) return pattern;
  return pattern.replace(/[a-zß-ÿ]+\*?/g, (word) => {
    const respelled = word.replace(/[ß-ÿ]/g, (letter) => respellings[letter] ?? letter);
    return respelled === word ? word : `(${word} | ${respelled})`;
  });
}

function keysIn(element: string, owner: Grammar): string[] {
  if (element.endsWith("*")) {
    const keys = keysIn(element.slice(0, -1), owner);
    return keys.with(-1, stemKey(keys.at(-1) ?? "", owner));
  }
  // Most words are plain, and tokenizing thousands of them would be slow.
  if (SLOT.test(element) || element === "'s" || (PLAIN_WORD.test(element) && !FUSED_NEGATION.test(element)))
    return [element];
  if (PLAIN_JAPANESE.test(element)) return [...element];
  return tokenize(element.replaceAll("\\", "")).map(({ text }) => text);
}
