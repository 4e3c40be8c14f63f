import { type ListOf, wordsIn } from "../../text/words.ts";

/** A regular expression for any word of one list. With no such words it matches nothing, not the empty text. */
function anyOf(listOf: ListOf): string {
  return wordsIn(listOf).join("|") || "(?!)";
}

const MODIFIERS = anyOf(({ compounds }) => compounds?.modifiers);
const HEADS = anyOf(({ compounds }) => compounds?.heads);
const BORROWED_HEADS = anyOf(({ compounds }) => compounds?.borrowedHeads);
const ANY_HEAD = `(?:${HEADS}|${BORROWED_HEADS})(?![a-z])`;

/** The first half of a compound that is written as one word, in folded text. It is a token of its own. */
export const COMPOUND_MODIFIER = new RegExp(`(?<![a-z])(?:${MODIFIERS})(?=${ANY_HEAD})`);

const LAST_HEAD = new RegExp(`(?:-|(?<=${MODIFIERS}))(?:(${BORROWED_HEADS})|${HEADS})$`);

/** A folded word without the head of its compound. After a hyphen, a borrowed head counts only with a capital. */
export function withoutHead(word: string, isCapital: (at: number) => boolean): string {
  const head = LAST_HEAD.exec(word);
  if (!head) return word;
  const isForeign = head[1] !== undefined && head[0].startsWith("-") && !isCapital(head.index + 1);
  return isForeign ? word : word.slice(0, head.index);
}
