// A remark that is known by the occasion that it names: "I'm preparing for the CAB, so …", "… for my stand-up".

import type { Match } from "../grammar/chart.ts";
import { covers, holds, indexesOf } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isPause, type TokenRange } from "../text/tokens.ts";
import { hasTrait } from "../text/traits.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { endingAt, isA, matches, means, startingAt, type Words } from "../vocabulary/words.ts";
import { isHarmless } from "./harmless.ts";
import { mentionsIn } from "./mentions.ts";
import { isCue, type Remark } from "./remark.ts";

/** The day of an occasion that is still to come. */
const AHEAD = /^(weekday |calendar day 0|(calendar \w+|shift) [12])/;

/** The stretches of the question that only say why it is asked. */
export function occasionsIn(question: TokenizedText, words: Words): Remark[] {
  const remarks: Remark[] = [];
  for (const occasion of words.filter(isA("occasion"))) {
    const clause = !remarks.some((one) => holds(one, occasion)) && clauseAround(question, words, occasion);
    if (!clause) continue;
    const stretchesIn = question.tokens.some(isJapanese) ? endingInCue : openingWithCue;
    const remark = stretchesIn(question, words, clause, occasion)
      .map((stretch) => remarkAt(question, words, stretch))
      .find((one) => isHarmless(question, words, one));
    if (remark && !remarks.some(({ end }) => end > remark.start)) remarks.push(remark);
  }
  return remarks;
}

/** From the punctuation before the occasion to the next, or to where the request begins. None inside quotes. */
function clauseAround({ tokens }: TokenizedText, words: Words, occasion: TokenRange): TokenRange | undefined {
  if (tokens.some(({ closedBy = -1 }, at) => at < occasion.start && occasion.end <= closedBy))
    return undefined;
  const occasions = words.filter(isA("occasion"));
  const breaks = tokens.map((token, at) => isPause(token) && !occasions.some(covers(at)));
  const start = breaks.lastIndexOf(true, occasion.start) + 1;
  const stop = breaks.indexOf(true, occasion.end);
  const end = stop < 0 ? tokens.length : stop;
  if (isJapanese(tokens[end - 1])) return { start, end };

  const request = words
    .filter(isA("opener", "request", "courtesy"))
    .find((word) => word.start >= occasion.end && word.end <= end && !occasions.some(covers(word.start)));
  return { start, end: request?.start ?? end };
}

/** What could be the remark, the longest first. In Japanese it runs up to a word that says it is one. */
function endingInCue(
  { tokens }: TokenizedText,
  words: Words,
  clause: TokenRange,
  occasion: TokenRange,
): TokenRange[] {
  const inside = words.filter((word) => holds(clause, word));
  const following = startingAt(inside, occasion.end);
  const isCompound = /kanji|katakana/.test(tokens[occasion.end]?.kind ?? "");
  if (isCompound && !following.some(isA("occasion"))) return [];
  return [...inside.filter(isA("purpose")), ...endingAt(following, clause.end).filter(isA("purposeLink"))]
    .filter(({ end }) => end > occasion.end && (end === clause.end || tokens[end]?.kind !== "hiragana"))
    .map(({ end }) => ({ start: clause.start, end }))
    .reverse();
}

/** The same in other languages, where it is the whole clause or runs on from such a word. */
function openingWithCue(
  { tokens }: TokenizedText,
  words: Words,
  clause: TokenRange,
  occasion: TokenRange,
): TokenRange[] {
  const inside = words.filter((word) => holds(clause, word));
  const [cues, links] = [inside.filter(isA("purpose")), inside.filter(isA("purposeLink"))];
  const isQuestion = tokens[clause.end]?.text === "?";
  // "CAB is tomorrow".
  const isAnnounced = occasion.start <= clause.start + 1 && inside.some(isA("calendar", "weekday", "unit"));
  const isWhole = !isQuestion && (cues.length > 0 || isAnnounced || links[0]?.start === clause.start);

  // A short remark such as "for tomorrow's meeting" holds little besides its occasion.
  const plain = inside.filter(
    isA("occasion", "the", "filler", "status", "calendar", "weekday", "shift", "number"),
  );
  const isShort = ({ start, end }: TokenRange): boolean =>
    (end < occasion.start || hasTrait(tokens[start], "noArticles")) &&
    indexesOf({ start: end, end: clause.end }).every((at) => plain.some(covers(at)));
  // In "scheduled before the audit" the occasion is a date.
  const datesVerb = (cue: TokenRange): boolean =>
    endingAt(inside, cue.start).some(isA("verb")) && startingAt(inside, cue.start).some(isA("qualifier"));
  const starts = [
    ...cues.filter((cue) => cue.start > clause.start && !datesVerb(cue)),
    ...links.filter(isShort),
  ];
  return [
    ...(isWhole ? [clause] : []),
    ...starts.filter(({ start }) => start <= occasion.start).map(({ start }) => ({ start, end: clause.end })),
  ];
}

function remarkAt(question: TokenizedText, words: Words, stretch: TokenRange): Remark {
  const inside = words.filter((word) => holds(stretch, word));
  const own = inside.filter(
    (word) => isA("occasion", "purpose", "purposeLink")(word) || isCue(word, "smallTalk"),
  );
  const belongs = (word: Match<Word>): boolean =>
    matches(AHEAD)(word) ||
    means("me")(word) ||
    (means("mine")(word) && startingAt(own, word.end).length > 0) ||
    (isA("refusal")(word) && word.start > stretch.start);
  // "For my meeting with Ada, what has she closed?"
  const isReferredTo = words.some((word) => matches(/^anaphor person/)(word) && word.start >= stretch.end);
  return {
    ...stretch,
    mentions: isReferredTo ? mentionsIn(question, words, stretch) : [],
    framing: [...own, ...inside.filter(belongs)],
    isStatement: false,
    isPurpose: true,
  };
}
