// A remark that is known by how it ends, as in Japanese: "…ので", "…んですが", "…ています。".

import type { Match } from "../grammar/chart.ts";
import { ARTICLES } from "../subjects/subject.ts";
import { covers, encloses, holds, indexesOf } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isPause, type Token, type TokenRange } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { implies, isA, means, startingAt, type Words } from "../vocabulary/words.ts";
import { isHarmless } from "./harmless.ts";
import { isCue, type Mention, type Remark } from "./remark.ts";

const NEGATIONS = ["not", "notAfter", "without"] as const;

/** The clauses that end as statements and choose no records, apart from what they mention. */
export function endingsIn(question: TokenizedText, words: Words): Remark[] {
  const { tokens } = question;
  const endings = words.filter((word) => closesStatement(word, tokens[word.end]));
  const remarks: Remark[] = [];
  for (const { end } of endings.toSorted((a, b) => a.end - b.end)) {
    const pause = tokens.findLastIndex((token, at) => at < end && isPause(token));
    const start = Math.max(pause + 1, remarks.at(-1)?.end ?? 0);
    if (start >= end) continue;
    const remark = [remarkAt(question, words, { start, end }), wishAt(question, words, { start, end })].find(
      (one) => one && isHarmless(question, words, one),
    );
    if (remark) remarks.push(remark);
  }
  return remarks;
}

function remarkAt(question: TokenizedText, words: Words, clause: TokenRange): Remark | undefined {
  const inside = words.filter((word) => holds(clause, word));
  const smallTalk = inside.filter((word) => isA("occasion")(word) || isCue(word, "smallTalk"));
  // A question may trail off as a statement does, so the last clause needs more than its ending.
  const isLast = question.tokens.slice(clause.end).every(({ kind }) => kind === "symbol");
  if (isLast && smallTalk.length === 0) return undefined;

  const fault = faultIn(question, words, clause);
  // What else a statement of trouble speaks of only says how the thing is at fault.
  const symptoms = fault ? inside.filter((word) => isCue(word, "symptom") || isA("topic")(word)) : [];
  const own = inside.filter((word) => isCue(word, "ending", "fullStop") || means("day 0")(word));
  // 障害が続いているので may name other records than the question does.
  const states = words.filter(isA("choice", "status"));
  const namesRecords = words
    .filter(isA("table", "noun"))
    .some((word) => !holds(clause, word) && !states.some((state) => encloses(state, word)));
  const asides = inside.filter(namesRecords ? isA("table", "noun", ...NEGATIONS) : isA(...NEGATIONS));
  return {
    ...clause,
    mentions: fault ? [fault] : mentionsIn(question, words, clause),
    framing: [...own, ...smallTalk, ...symptoms, ...asides],
    isStatement: false,
    isPurpose: true,
  };
}

/** In 古い変更を閉じたいので一覧を the records are asked for, and only what is to be done to them is a remark. */
function wishAt(question: TokenizedText, words: Words, clause: TokenRange): Remark | undefined {
  const inside = words.filter((word) => holds(clause, word));
  const object = inside.findLast((word) => isCue(word, "object"));
  const isWish = inside.some((word) => isCue(word, "wish") && word.end === clause.end);
  const followsRecords = inside.some((word) => isA("table", "noun")(word) && word.end === object?.start);
  // One who then asks how to do it wants no list.
  if (!object || !isWish || !followsRecords || words.some(implies(ARTICLES))) return undefined;
  const wish = remarkAt(question, words, { start: object.end, end: clause.end });
  const actions = inside.filter((word) => word.start >= object.end && isA("verb", "choice", "refusal")(word));
  return wish && { ...wish, framing: [...wish.framing, ...actions] };
}

function closesStatement(word: Match<Word>, next: Token | undefined): boolean {
  if (next?.text === "?") return false;
  if (isCue(word, "fullStop")) return !next || isPause(next);
  return isCue(word, "ending") && next?.kind !== "hiragana";
}

/** What a statement of trouble begins with, and so says to be at fault: the VPN of VPNがつながらないんですが. */
function faultIn({ tokens }: TokenizedText, words: Words, clause: TokenRange): Mention | undefined {
  const inside = words.filter((word) => holds(clause, word));
  if (!inside.some((word) => isCue(word, "symptom"))) return undefined;
  const start =
    inside.findLast((word) => word.start === clause.start && isCue(word, "smallTalk"))?.end ?? clause.start;
  const end = tokens.findIndex(({ kind }, at) => at >= start && kind === "hiragana");
  if (end <= start) return undefined;
  const own = indexesOf({ start, end });
  const topics = inside.filter(isA("topic"));
  if (own.every((at) => topics.some(covers(at)))) return { kind: "topic", start, end };
  return own.some((at) => isJapanese(tokens[at])) ? undefined : { kind: "name", start, end };
}

/** Record numbers, and the people who are named with an honorific at the start of the clause. */
function mentionsIn(question: TokenizedText, words: Words, clause: TokenRange): Mention[] {
  const records = recordNumbersIn(question).filter((record) => holds(clause, record));
  const [bare, withParticle] = words.filter((word) => isCue(word, "honorific") && holds(clause, word));
  // After "a call from her", "her tickets" are those from her.
  const asksForTickets = words.some(
    ({ start, outcome }) => start >= clause.end && outcome.key === "incident",
  );
  const honorific = asksForTickets && withParticle?.start === bare?.start ? withParticle : bare;
  // A day may come before the name: 明日中村さんが.
  const start = startingAt(words, clause.start).find(isA("calendar"))?.end ?? clause.start;
  const name = question.tokens.slice(start, honorific?.start);
  const isName = honorific && name.length > 0 && name.every(({ kind }) => kind !== "hiragana");
  return [
    ...records.map(({ start, end }) => ({ kind: "record", start, end }) as const),
    ...(isName ? [{ kind: "name", start, end: honorific.end } as const] : []),
  ];
}
