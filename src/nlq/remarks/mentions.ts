// The record numbers, names, topics and periods that a statement brings up.

import { isTitleCase } from "../text/letter-case.ts";
import { covers, holds, indexesOf } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { Token, TokenRange } from "../text/tokens.ts";
import { capitalisesNouns, isCommonNoun } from "../vocabulary/capitals.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, isA, matches, startingAt, type Words } from "../vocabulary/words.ts";
import { isCue, isDeterminer, isFraming, type Mention } from "./remark.ts";

const ACRONYM = /^\p{Lu}{2}/u;

/** Neighbouring tokens of one kind are one mention. */
export function mentionsIn(question: TokenizedText, words: Words, clause: TokenRange): Mention[] {
  const records = recordNumbersIn(question).filter((record) => holds(clause, record));
  const period = periodIn(question, words, clause);
  const mentions: Mention[] = period ? [period] : [];
  for (const at of indexesOf(clause).filter((one) => !period || !covers(one)(period))) {
    const last = mentions.at(-1);
    const previous = last?.end === at ? last.kind : undefined;
    const kind = records.some(covers(at)) ? "record" : kindOf(question, words, clause, at, previous);
    if (!kind) continue;
    const joined = kind === previous ? mentions.pop() : undefined;
    mentions.push({ kind, start: joined?.start ?? at, end: at + 1 });
  }
  return mentions;
}

/** The time that a statement ends with, if the question points back at one: "I'm away next week. What is due then?" */
function periodIn({ tokens }: TokenizedText, words: Words, clause: TokenRange): Mention | undefined {
  const isReferredTo = words.some((word) => word.start >= clause.end && matches(/^anaphor time/)(word));
  const isAbsence = words.some((word) => holds(clause, word) && isCue(word, "absence"));
  if (!isReferredTo && !(isAbsence && asksWhatHappened(tokens, words, clause.end))) return undefined;
  const parts = words.filter(
    (word) => holds(clause, word) && isA("calendar", "shift", "weekday", "month", "unit")(word),
  );
  const times = indexesOf(clause).filter(
    (at) => /^(number|date)$/.test(tokens[at]?.kind ?? "") || parts.some(covers(at)),
  );
  const [first] = times;
  if (first === undefined) return undefined;
  const preposition = endingAt(words, first).find(isA("link", "qualifier"));
  return { kind: "period", start: preposition?.start ?? first, end: clause.end };
}

/** After "I was off last week", a question with no period or state of its own asks about that week. */
function asksWhatHappened(tokens: readonly Token[], words: Words, from: number): boolean {
  const hasDate = tokens
    .slice(from)
    .some(({ kind, continues }) => /^(number|date)$/.test(kind) && !continues);
  const saysWhen = matches(/^((calendar|unit|month|weekday|status) |remark (time|present))/);
  return !hasDate && !words.some((word) => word.start >= from && saysWhen(word));
}

/** What a token is part of, given what the token before it is part of. */
function kindOf(
  question: TokenizedText,
  words: Words,
  clause: TokenRange,
  at: number,
  previous: Mention["kind"] | undefined,
): Mention["kind"] | undefined {
  const meanings = words.filter((word) => holds(clause, word) && covers(at)(word));
  const isTopic = meanings.some(isA("topic"));
  const isMidSentenceCapital = at > clause.start && isTitleCase(typedAt(question, at));
  if (isPersonReferredTo(question, words, clause, at)) return "name";
  // "Will" is a name in mid-sentence, though "will" is at home in a statement.
  if (
    meanings.some(
      (word) =>
        isFraming(word) && (!isMidSentenceCapital || isA("occasion")(word) || word.end - word.start > 1),
    )
  )
    return undefined;
  if (question.tokens[at]?.continues) return previous;
  if (previous === "name" && isNameParticle(question, meanings)) return "name";
  if (beginsIdentifier(question, words, at, isTopic)) return "name";

  const nameGoesOn = at + 1 < clause.end && isTitleCase(typedAt(question, at + 1));
  const isName =
    isTitleCase(typedAt(question, at)) &&
    (nameGoesOn || previous === "name" || !isPlainNoun(question, words, at)) &&
    !isCapitalExplained(words, meanings, { opensClause: at === clause.start, nameGoesOn });
  if (isName && (!isTopic || nameGoesOn || previous === "name")) return "name";
  if (isTopic) return "topic";
  return meanings.length === 0 && ACRONYM.test(typedAt(question, at)) ? "name" : undefined;
}

/** The "de los" of "Ana de los Santos": a surname follows it. */
function isNameParticle(question: TokenizedText, meanings: Words): boolean {
  return meanings.some((word) => isCue(word, "nameParticle") && isTitleCase(typedAt(question, word.end)));
}

/** Where the question says "he" or has the name again, the word that opens "Will's off sick" is a person. */
function isPersonReferredTo(question: TokenizedText, words: Words, clause: TokenRange, at: number): boolean {
  const own = endingAt(startingAt(words, at), at + 1);
  return (
    at === clause.start &&
    own.some(isA("refusal", "month")) &&
    startingAt(words, at + 1).some((word) => isCue(word, "predicate")) &&
    (words.some((word) => word.start >= clause.end && matches(/^anaphor person/)(word)) ||
      question.tokens.slice(clause.end).some(({ text }) => text === question.tokens[at]?.text)) &&
    isTitleCase(typedAt(question, at))
  );
}

/** Where every noun has a capital, one that is known, or that follows an article, is no name: "an den Einkauf". */
function isPlainNoun(question: TokenizedText, words: Words, at: number): boolean {
  return capitalisesNouns(question) && (isCommonNoun(question, at) || endingAt(words, at).some(isDeterminer));
}

/** Any word has a capital at the start of a sentence, and so have days and months. */
function isCapitalExplained(
  words: Words,
  meanings: Words,
  { opensClause, nameGoesOn }: { opensClause: boolean; nameGoesOn: boolean },
): boolean {
  if (nameGoesOn && !meanings.some(isA("remark", "the", "link", "status", "opener"))) return false;
  // Where the question says "she", April is a person.
  const asksOfPerson = words.some(
    ({ outcome }) => outcome.category === "anaphor" && outcome.key === "person",
  );
  if (asksOfPerson && meanings.some(isA("month"))) return false;
  return opensClause ? !meanings.every(isA("topic")) : meanings.some(isA("weekday", "month", "calendar"));
}

/** An identifier with a number in it, such as wms02. One that begins with a topic needs a separator: web-03, not O365. */
function beginsIdentifier(question: TokenizedText, words: Words, start: number, isTopic: boolean): boolean {
  let end = start + 1;
  while (question.tokens[end]?.continues) end += 1;
  // So does one with no number, whose last part is no topic: billing-pg.
  const isNoun = isTopic || startingAt(words, start).some(isA("table"));
  if (isNoun && end - start > 1 && !words.filter(isA("topic")).some(covers(end - 1))) return true;
  return (isTopic ? /[-_.].*\d/ : /\p{L}.*\d/u).test(question.textOf({ start, end }));
}

function typedAt(question: TokenizedText, at: number): string {
  return question.textOf({ start: at, end: at + 1 });
}
