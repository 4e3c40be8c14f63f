// A participle after a name says how the records stand, and not what that person did: "заявки Ольги закрыты".

import { wordsIn } from "../../text/words.ts";
import type { Scope } from "../grammar/scope.ts";
import type { Token, TokenRange } from "../text/tokens.ts";
import { hasTrait } from "../text/traits.ts";
import { endingAt, isA } from "./words.ts";

const ENDINGS = wordsIn((language) => language.participleEndings);

export function isParticiple(token: Token | undefined): boolean {
  return ENDINGS.some((ending) => token?.text.endsWith(ending));
}

/** Whether the range ends with a verb in that form. */
export function endsInParticiple({ question, words }: Scope, { end }: TokenRange): boolean {
  const last = question.tokens[end - 1];
  return hasTrait(last, "caseEndings") && isParticiple(last) && endingAt(words, end).some(isA("verb"));
}
