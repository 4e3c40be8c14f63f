// A remark that is known by how it opens: "It's been a long day.", "… so I can warn the business",
// "Dana just called, does she have any tickets?".
import type { Match } from "../grammar/chart.ts";
import { covers, holds } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { isA, startingAt, type Words } from "../vocabulary/words.ts";
import { isHarmless } from "./harmless.ts";
import { mentionsIn } from "./mentions.ts";
import { isCue, isDeterminer, isFraming, type Remark } from "./remark.ts";

const PUNCTUATION = /^[.,;:!?¿¡…()-]$/;
/** What may come before a remark's cue: "ok so I'm off soon". */
const LEADING = /^(opener|courtesy|and|filler)$/;

export function statementsIn(question: TokenizedText, words: Words): Remark[] {
  if (!words.some(isA("remark"))) return [];
  const clauses = clausesOf(question, words);
  if (clauses.length < 2) return [];
  return clauses.flatMap((clause) => {
    const cue = cueOf(question, words, clause);
    if (!cue) return [];
    const remark = {
      ...clause,
      mentions: mentionsIn(question, words, clause),
      framing: words.filter((word) => holds(clause, word) && isFraming(word)),
      isStatement: true,
      isPurpose: isCue(cue, "intention", "motive"),
    };
    return isHarmless(question, words, remark) ? remark : [];
  });
}

/** Cut at punctuation, before a motive, and where the request begins. Nothing is cut inside quotes. */
function clausesOf({ tokens }: TokenizedText, words: Words): TokenRange[] {
  const clauses: TokenRange[] = [];
  let start = 0;
  const cut = (end: number, next: number): void => {
    if (end > start) clauses.push({ start, end });
    start = next;
  };
  for (let at = 0; at < tokens.length; at = (tokens[at]?.closedBy ?? at) + 1) {
    const isPause = PUNCTUATION.test(tokens[at]?.text ?? "") && !tokens[at]?.continues;
    if (isPause && !words.filter(isA("occasion")).some(covers(at))) cut(at, at + 1);
    else if (words.some((word) => word.start === at && isCue(word, "motive", "request"))) cut(at, at);
  }
  cut(tokens.length, tokens.length);
  return clauses;
}

/** The words that show a clause to be a statement. They open it, or follow the thing that it is about. */
function cueOf(question: TokenizedText, words: Words, clause: TokenRange): Match<Word> | undefined {
  const inside = words.filter((word) => holds(clause, word));
  const starts = new Set([clause.start]);
  for (const { start, end, outcome } of inside) {
    if (
      starts.has(start) &&
      LEADING.test(outcome.category) &&
      end - start === 1 &&
      !startingAt(inside, start).some(isA("request"))
    )
      starts.add(end);
  }
  const opening = inside.findLast(
    (word) => starts.has(word.start) && isCue(word, "circumstance", "intention", "motive"),
  );
  // "Send a status update" and "give them a call" ask for nothing.
  const isIdiom = (at: number): boolean =>
    inside.some((word) => word.start === at && (isFraming(word) || word.outcome.category === "referring"));
  // "I'm looking for" and "I need to know" begin alike, and are the request itself.
  const isAsking = (cue: TokenRange): boolean =>
    inside.some(
      ({ start, end, outcome }) =>
        (outcome.category === "request" && start === cue.end && !isIdiom(end)) ||
        (outcome.category === "opener" && start <= cue.start && end > cue.end),
    );
  if (opening && isCue(opening, "motive")) return opening;
  if (question.tokens[clause.end]?.text === "?") return undefined;
  if (opening) return isAsking(opening) ? undefined : opening;

  const leading = inside.filter((word) => starts.has(word.start) && isDeterminer(word));
  for (const { end } of leading) starts.add(end);
  const subjects = [
    ...mentionsIn(question, words, clause),
    ...inside.filter(({ outcome }) => outcome.category === "occasion"),
  ].filter(({ start }) => starts.has(start));
  return inside.findLast(
    (word) => isCue(word, "predicate") && subjects.some(({ end }) => end === word.start),
  );
}
