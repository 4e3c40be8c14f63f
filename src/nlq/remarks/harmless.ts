// Whether a remark can be left out without changing which records are asked for.
import type { Match } from "../grammar/chart.ts";
import { covers, encloses, holds, indexesOf } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isWord, type TokenRange } from "../text/tokens.ts";
import { exonymsIn } from "../vocabulary/exonyms.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, isA, matches, means, startingAt, type Words } from "../vocabulary/words.ts";
import { mentionsIn } from "./mentions.ts";
import { isCue, isDeterminer, type Remark } from "./remark.ts";

const MAX_UNKNOWN_WORDS = 6;
const MAX_UNKNOWN_CHARACTERS = 10;
/** A remark may hold one of these only if the question itself repeats it. */
const NARROWING =
  /^((table|personal|topic|choice|status|field|except|match|compare|month|age|extreme|direction) |pronoun myGroups)/;
/** The same, where the words might be part of the request. */
const NARROWING_IN_REQUEST =
  /^((kind|not|notAfter|without|bound|fn|implies|refusal|pronoun) |remark honorific)/;
/** A question with one of these is about how things stand, whatever day a remark speaks of. */
const ABOUT_NOW =
  /^(status |choice |remark present|(baseV|v)erb assigned|personal|table (kb_|sys_user|alm_|cmdb_ci$|sysapproval))/;

const isRecords = isA("table", "noun");

/** A remark in its question. */
interface Setting extends Remark {
  readonly question: TokenizedText;
  readonly inside: Words;
  readonly outside: Words;
}

/** It is harmless if no known word in it chooses records, and no unknown one may be what they are about. */
export function isHarmless(question: TokenizedText, words: Words, remark: Remark): boolean {
  const inside = words.filter((word) => holds(remark, word));
  const outside = words.filter(({ start, end }) => end <= remark.start || start >= remark.end);
  const setting = { ...remark, question, inside, outside };
  if (remark.end - remark.start === question.tokens.length) return false;

  const explained = [...remark.framing, ...remark.mentions];
  const known = inside.filter((word) => !explained.some((range) => holds(range, word)));
  // Nothing narrows a question about one record, but a remark may ask for more of it.
  if (remark.isStatement && asksOfOneRecord(question, words, [remark]))
    return !known.some((word) => isA("field", "refusal")(word) || isCue(word, "selection"));

  const isNamed = remark.mentions.length > 0 || isAfterthought(question, words, remark);
  const hidesFault = !isNamed && inside.some((word) => isCue(word, "symptom"));
  return !hidesFault && !known.some((word) => narrows(setting, word)) && !hidesSubject(setting);
}

/** Whether the question, without these remarks, has a record's number and asks for no other records. */
export function asksOfOneRecord(
  question: TokenizedText,
  words: Words,
  remarks: readonly TokenRange[],
): boolean {
  const isAsked = ({ start }: TokenRange): boolean => !remarks.some(covers(start));
  const records = recordNumbersIn(question).filter(isAsked);
  const isTitle = (noun: TokenRange): boolean =>
    records.some(({ start }) => start === noun.end || start === noun.start);
  return records.length > 0 && words.filter(isRecords).filter(isAsked).every(isTitle);
}

/** In "Is Payroll down? I can't see my payslip" a whole question has named its subject before these words. */
export function isAfterthought(question: TokenizedText, words: Words, { start }: TokenRange): boolean {
  const end = question.tokens.findIndex(({ text }) => text === "?");
  return end >= 0 && end < start && mentionsIn(question, words, { start: 1, end }).length > 0;
}

function narrows(setting: Setting, word: Match<Word>): boolean {
  const { question, inside, isStatement, isPurpose } = setting;
  // A lone kanji is nearly always part of a longer word, unless it is the subject of a verb.
  const isActor = isA("pronoun")(word) && inside.some(isA("verb"));
  const isFragment = word.end - word.start === 1 && isJapanese(question.tokens[word.start]) && !isActor;
  if (isCue(word, "selection"))
    return (
      !isFragment ||
      !inside.some(
        (whole) => isA("container", "pronoun")(whole) && whole.end - whole.start > 1 && holds(whole, word),
      )
    );
  if (isFragment || isRepeated(setting, word)) return false;
  if (isA("calendar", "shift", "weekday")(word) || isCue(word, "time", "ago"))
    return mayDateQuestion(setting, word);
  if (isA("verb", "baseVerb")(word)) return !isPurpose;
  if (isA("noun")(word)) return mayBeAskedFor(setting);
  if (means("mine")(word)) return !isStatement;
  return matches(NARROWING)(word) || (!isStatement && matches(NARROWING_IN_REQUEST)(word));
}

/** The question may have the same word, or another for the same table: パソコン is also a topic. */
function isRepeated(setting: Setting, word: Match<Word>): boolean {
  const { question, inside, outside } = setting;
  const senses = [word, ...inside.filter((table) => isA("table")(table) && holds(table, word))];
  return (
    senses.some((sense) => outside.some(({ outcome }) => outcome === sense.outcome)) ||
    (isJapanese(question.tokens[word.start]) && restOf(setting).includes(question.textOf(word)))
  );
}

/** "It's busy today. How many incidents have we had?" is about today, and so are the changes of one who is on call. */
function mayDateQuestion({ inside, outside }: Setting, day: Match<Word>): boolean {
  if (outside.some((word) => isA("calendar", "unit", "month", "weekday")(word) || isCue(word, "time")))
    return false;
  const isPast =
    (day.outcome.key.includes("-") || isCue(day, "ago")) && !inside.some((word) => isCue(word, "absence"));
  const isAboutNow =
    outside.some(matches(ABOUT_NOW)) && !outside.some(means("change_request", "scheduled", "created"));
  return isPast || !isAboutNow;
}

/** The "tickets" of "I have two tickets, which are open?" are the ones that are asked for. */
function mayBeAskedFor({ question, outside, mentions, isStatement, isPurpose }: Setting): boolean {
  if (mentions.some(({ kind }) => kind === "name")) return false;
  const namesRecords = outside.some(isRecords) || recordNumbersIn(question).length > 0;
  return !isPurpose || !(isStatement || namesRecords);
}

function hidesSubject(setting: Setting): boolean {
  const { question, inside, mentions, framing } = setting;
  const { tokens } = question;
  const unknown = indexesOf(setting).filter(
    (at) => tokens[at]?.kind !== "hiragana" && ![...inside, ...mentions].some(covers(at)),
  );
  const characters = unknown.filter((at) => isJapanese(tokens[at]));
  const others = unknown.filter((at) => !isJapanese(tokens[at]));
  const isNewPlace = (name: string): boolean =>
    !restOf(setting).includes(name) && !framing.some((range) => question.textOf(range).includes(name));
  return (
    others.length > MAX_UNKNOWN_WORDS ||
    characters.length > MAX_UNKNOWN_CHARACTERS ||
    others.some((at) => mayBeSubject(setting, at)) ||
    characters.some((at) => characters.includes(at + 1) && precedesRecords(setting, at)) ||
    exonymsIn(question, setting).some(isNewPlace)
  );
}

/** Whether a word that no language knows may be what the question is about: "I'm working on the forklift". */
function mayBeSubject(setting: Setting, at: number): boolean {
  const { question, inside, isStatement, isPurpose } = setting;
  const { tokens } = question;
  const token = tokens[at];
  if (token?.kind === "symbol") return token.text === '"';
  const isAside = isStatement && isSpecific(setting);
  if (!isWord(token)) return !isAside && (!isStatement || token?.text.length !== 1);
  if (tokens.some((other, where) => other.text === token?.text && !covers(where)(setting))) return false;

  const isName = at > setting.start && /^\p{Lu}./u.test(question.textOf({ start: at, end: at + 1 }));
  if ((isName && !isStatement) || tokens.some(isJapanese) || followsPreposition(inside, at)) return true;
  const before = endingAt(inside, at);
  const isModifier = startingAt(inside, at + 1).some(isStatement ? isRecords : isA("occasion"));
  // The object of a purpose is what the answer is for: "so I can warn the warehouse".
  return (
    (isModifier && before.some(isA("the"))) ||
    (!isPurpose && !isAside && before.some(isA("the", "ours", "status")))
  );
}

/** Whether the question chooses its own records, unlike "any open tickets?", which may leave that to the remark. */
function isSpecific({ outside }: Setting): boolean {
  const hasPeriod = outside.some(isA("calendar", "unit", "month", "weekday"));
  const signs = [
    hasPeriod,
    outside.some(isA("choice", "field", "extreme", "verb")),
    outside.some(isA("table", "topic", "pronoun")),
  ];
  return signs.filter(Boolean).length > 1;
}

/** Whether this token is a preposition's object: "on the forklift". */
function followsPreposition(words: Words, at: number): boolean {
  return endingAt(words, at).some(
    (word) => isA("link", "qualifier")(word) || (isDeterminer(word) && followsPreposition(words, word.start)),
  );
}

/** An unknown Japanese noun may say whose the records or the occasion after it are, or where an event happened. */
function precedesRecords({ inside, framing }: Setting, at: number): boolean {
  const later = inside.filter(({ start }) => start > at);
  const isClause = later.some((word) => isCue(word, "ending", "fullStop"));
  if (!isClause && later.some(isA("occasion"))) return true;
  return later
    .filter((word) => !framing.some((range) => encloses(range, word)))
    .some((word) => isRecords(word) || means("created", "reported", "assigned")(word));
}

function restOf(setting: Setting): string {
  const { original } = setting.question;
  const { start, end } = setting.question.spanOf(setting);
  return original.slice(0, start) + original.slice(end);
}
