import type { Language } from "../../languages/language.ts";
import { fold } from "../../text/fold.ts";
import { isWordIn } from "../../text/words.ts";
import type { Token } from "./tokens.ts";

const PAUSE = /^[.,;:!?]$/;

/**
 * The tokens, with each verb joined to the prefix that it left at the end of its clause: "läuft morgen ab" is
 * read as "abläuft morgen". The prefix becomes a full stop, so every token keeps its place.
 */
export function withJoinedVerbs(tokens: readonly Token[], languages: readonly Language[]): readonly Token[] {
  let joined = tokens;
  for (const [at, prefix] of tokens.entries()) {
    const next = tokens[at + 1]?.text ?? ".";
    const endsClause = PAUSE.test(next) || languages.some(({ conjunctions }) => isWordIn(next, conjunctions));
    if (prefix.continues || !endsClause) continue;
    const forms = languages.flatMap(({ separableVerbs = {} }) =>
      Object.hasOwn(separableVerbs, prefix.text) ? fold(separableVerbs[prefix.text] ?? "").split(" ") : [],
    );
    if (forms.length === 0) continue;
    const found = tokens.findLastIndex(
      ({ text }, before) => before < at && (forms.includes(text) || /^[,;!?]$/.test(text)),
    );
    const verb = tokens[found];
    if (!verb || verb.kind === "symbol") continue;
    joined = joined
      .with(found, { ...verb, text: prefix.text + verb.text })
      .with(at, { ...prefix, text: "." });
  }
  return joined;
}
