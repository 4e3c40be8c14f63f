// A remark that is known by how it opens: "It's been a long day.", "… so I can warn the business",
// "Dana just called, does she have any tickets?".
import type { Match } from "../grammar/chart.ts";
import { covers, holds } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isPause, type TokenRange } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { isA, matches, startingAt, type Words } from "../vocabulary/words.ts";
import { mentionsIn } from "./mentions.ts";
import { isCue, isDeterminer, isFraming, type Mention, type Remark } from "./remark.ts";

const ROLES = /^(table sys_user$|field (name|caller_id|dept_head|manager)|except)/;

/** The clauses that are statements, whether or not they can be left out. */
export function statementsIn(question: TokenizedText, words: Words): Remark[] {
  if (!words.some(isA("remark", "anaphor"))) return [];
  const clauses = clausesOf(question, words);
  if (clauses.length < 2) return [];
  return clauses.flatMap((clause) => statementAt(question, words, clause) ?? []);
}

function statementAt(question: TokenizedText, words: Words, clause: TokenRange): Remark | undefined {
  const inside = words.filter((word) => holds(clause, word));
  const mentions = mentionsIn(question, words, clause);
  const cue = cueOf(question, inside, clause, mentions);
  const isIntroduction = introducesName(question, words, clause, mentions);
  if (!cue && !isIntroduction) return undefined;
  // In "the head of Finance says we ignore her people" these only say who is meant.
  const roles = isIntroduction ? inside.filter(matches(ROLES)) : [];
  return {
    ...clause,
    mentions,
    framing: [...inside.filter(isFraming), ...roles],
    isStatement: true,
    isPurpose: cue !== undefined && isCue(cue, "intention", "motive"),
  };
}

/** A clause that asks nothing, and names whom or what a later "she" or "it" stands for. */
function introducesName(
  { tokens }: TokenizedText,
  words: Words,
  clause: TokenRange,
  mentions: readonly Mention[],
): boolean {
  return (
    mentions.some(({ kind }) => kind === "name") &&
    /^[.,;:!-]$/.test(tokens[clause.end]?.text ?? "") &&
    !startingAt(words, clause.start).some(
      isA("request", "opener", "asks", "filler", "statement", "table", "noun"),
    ) &&
    words.some((word) => word.start > clause.end && matches(/^anaphor (person|possessive|thing)/)(word))
  );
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
    // A Japanese statement is known by how it ends, and not by how it opens.
    const isBreak = isPause(tokens[at]) && !/[。、]/.test(tokens[at]?.text ?? "");
    if (isBreak && !words.filter(isA("occasion")).some(covers(at))) cut(at, at + 1);
    else if (words.some((word) => word.start === at && isCue(word, "motive", "request"))) cut(at, at);
  }
  cut(tokens.length, tokens.length);
  return clauses;
}

/** The words that show a clause to be a statement. They open it, or follow the thing that it is about. */
function cueOf(
  { tokens }: TokenizedText,
  inside: Words,
  clause: TokenRange,
  mentions: readonly Mention[],
): Match<Word> | undefined {
  const starts = openingsOf(inside, clause);
  const opening = inside.findLast(
    (word) => starts.has(word.start) && isCue(word, "circumstance", "intention", "motive"),
  );
  if (opening && isCue(opening, "motive")) return opening;
  if (tokens[clause.end]?.text === "?") return undefined;
  if (opening) return beginsRequest(inside, opening) ? undefined : opening;

  const determiners = inside.filter((word) => starts.has(word.start) && isDeterminer(word));
  const subjects = [...mentions, ...inside.filter(isA("occasion"))].filter(
    ({ start }) => starts.has(start) || determiners.some(({ end }) => end === start),
  );
  return inside.findLast(
    (word) => isCue(word, "predicate") && subjects.some(({ end }) => end === word.start),
  );
}

/** Where a clause may be said to open. Small words can come first: "ok so I'm off soon". */
function openingsOf(inside: Words, clause: TokenRange): Set<number> {
  const starts = new Set([clause.start]);
  for (const { start, end } of inside.filter(isA("opener", "courtesy", "and", "filler"))) {
    if (starts.has(start) && end - start === 1 && !startingAt(inside, start).some(isA("request")))
      starts.add(end);
  }
  return starts;
}

/** "I'm looking for" and "I need to know" begin as statements do. "I need to send an update" asks for nothing. */
function beginsRequest(inside: Words, cue: TokenRange): boolean {
  const isIdiom = (verb: TokenRange): boolean =>
    startingAt(inside, verb.end).some((word) => isFraming(word) || isA("referring")(word));
  return (
    startingAt(inside, cue.end).some((word) => isA("request")(word) && !isIdiom(word)) ||
    inside.filter(isA("opener")).some(({ start, end }) => start <= cue.start && end > cue.end)
  );
}
