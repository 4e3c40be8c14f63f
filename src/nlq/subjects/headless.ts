// A question may leave out its noun: "the ones in my group", "las de la oficina de Osaka".
import type { TokenRange } from "../text/tokens.ts";
import { endingAt, isA, means, startingAt, type Words } from "../vocabulary/words.ts";
import { type Mention, THINGS } from "./subject.ts";

/** The mentions that may be what is asked for. After "the ones", a preposition's object only says which ones. */
export function possibleHeads(words: Words, mentions: readonly Mention[]): readonly Mention[] {
  const first = Math.min(...mentions.map(({ start }) => start));
  const isHeadless = words
    .filter(isA("those"))
    .some(({ end }) => end < first && startingAt(words, end).some(isA("link", "statement")));
  const isObject = (mention: Mention): boolean => THINGS.test(mention.table) && followsLink(words, mention);
  return isHeadless ? mentions.filter((mention) => !isObject(mention)) : mentions;
}

function followsLink(words: Words, { start }: TokenRange): boolean {
  return endingAt(words, start).some(
    (word) =>
      isA("link")(word) || ((isA("the", "ours")(word) || means("mine")(word)) && followsLink(words, word)),
  );
}
