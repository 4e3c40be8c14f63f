// A Japanese word for a table may be only the stem of another word: the 依頼 of 依頼日 and of 依頼した.

import type { Match } from "../grammar/chart.ts";
import { encloses } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { endingAt, isA, startingAt, type Words } from "../vocabulary/words.ts";
import { THINGS } from "./subject.ts";

/** The words for tables without such stems, which name a table only where nothing else does. */
export function withoutStems(question: TokenizedText, words: Words, named: Words, hasNumber: boolean): Words {
  const isCharacters = (word: Match<Word>): boolean => isJapanese(question.tokens[word.start]);
  const apart = named.filter((word) => !(isCharacters(word) && isInField(question, words, word)));
  const kept = apart.length > 0 || hasNumber ? apart : named;
  const nouns = kept.filter((word) => !isVerb(question, words, word));
  return nouns.some(({ outcome }) => !THINGS.test(outcome.key)) ? nouns : kept;
}

/** Whether a field's name begins with the word or, after a space, inside it: 変更 申請者別. */
function isInField({ tokens }: TokenizedText, words: Words, word: Match<Word>): boolean {
  const longer = startingAt(words, word.start).filter((other) => encloses(other, word));
  if (longer.some(isA("table", "noun", "part"))) return false;
  const cutsIn = ({ start, end }: Match<Word>): boolean =>
    word.start < start &&
    start < word.end &&
    word.end < end &&
    tokens[start - 1]?.end !== tokens[start]?.start;
  return longer.some(isA("field")) || words.filter(isA("field")).some(cutsIn);
}

function isVerb({ tokens }: TokenizedText, words: Words, { start, end }: Match<Word>): boolean {
  const isInflected = tokens[end]?.kind === "hiragana" && startingAt(words, end).some(isA("did"));
  return isInflected && endingAt(startingAt(words, start), end).some(isA("verb"));
}
