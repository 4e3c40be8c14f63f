// Carries what a remark brought up into the question: "Ada is out. What is assigned to her?"

import { LANGUAGES } from "../../languages/index.ts";
import type { Match } from "../grammar/chart.ts";
import type { Span } from "../reading.ts";
import { encloses, holds } from "../text/ranges.ts";
import { searchable } from "../text/stems.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isWord, type TokenRange } from "../text/tokens.ts";
import { translationsIn } from "../vocabulary/glossary.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { isA, matches, startingAt, type Words } from "../vocabulary/words.ts";
import { isCue, type Mention } from "./remark.ts";

/** Words of the question, and those from a remark that are read in their place. */
export interface Substitution extends Span {
  readonly text: string;
  readonly assumption: string;
}

const isRecords = isA("table", "noun");

/** Where each mention goes in the question, from left to right. If one has no place, none is carried. */
export function substitutionsFor(
  question: TokenizedText,
  words: Words,
  asked: Words,
  mentions: readonly Mention[],
): Substitution[] {
  const isAtFault = words.some((word) => isCue(word, "symptom") && !asked.includes(word));
  // In "I can't get into Payroll to see my payslip" the system is at fault, and what follows only says how.
  const system =
    isAtFault && !asked.some(matches(/^anaphor person/)) && mentions.find(({ kind }) => kind === "name");
  // In "they are calling from Osaka because they can't print" the fault comes after the name, in a clause of its own.
  const saysHow = ({ kind, start }: Mention): boolean =>
    kind === "topic" &&
    !!system &&
    start > system.start &&
    !words.some((word) => isCue(word, "motive") && word.start >= system.end && word.end <= start);
  const wanted = mentions.filter((mention) => !saysHow(mention));
  // A pronoun could stand for either of two names, but two topics are both searched for.
  const kinds = wanted.map(({ kind }) => kind).filter((kind) => kind !== "topic");
  if (new Set(kinds).size < kinds.length) return [];

  const pronouns: Match<Word>[] = [];
  const substitutions = wanted.flatMap((mention) => {
    const pronoun = asked.find(
      (word) =>
        word.start >= mention.end && !pronouns.includes(word) && standsFor(question, asked, word, mention),
    );
    if (!pronoun) return isImplied(question, asked, mention, isAtFault) ? added(question, mention) : [];
    pronouns.push(pronoun);
    return inPlaceOf(question, asked, pronoun, mention);
  });
  return substitutions.length === wanted.length ? substitutions.sort((a, b) => a.start - b.start) : [];
}

/** Quotes make a topic a search wherever it lands, with no word such as "about". */
function textOf(question: TokenizedText, mention: Mention): string {
  const text = question.textOf(mention);
  if (mention.kind !== "topic") return text;
  const term = translationsIn(question).find((one) => holds(one, mention) && one.language.hasEnglishRecords);
  const others = term?.english.map((word) => ` or "${word}"`) ?? [];
  // A term of the glossary is one search, however many words it has: "mot de passe".
  if (term?.start === mention.start && term.end === mention.end)
    return `"${searchable(text)}"${others.join("")}`;
  return text.replace(/\S+/g, (word) => `"${searchable(word)}"`);
}

function inPlaceOf(
  question: TokenizedText,
  asked: Words,
  pronoun: Match<Word>,
  mention: Mention,
): Substitution {
  const [text, typed, span] = [textOf(question, mention), question.textOf(pronoun), question.spanOf(pronoun)];
  if (pronoun.outcome.key === "verb") {
    const assumption = `"${typed}" was taken to be said of ${text}.`;
    return { start: span.end, end: span.end, text: ` ${text}`, assumption };
  }
  const ending = mention.kind === "name" ? possessiveEnding(asked, pronoun) : "";
  const assumption = `"${typed}" was taken to mean ${text}.`;
  // "Qu'il" becomes "que Ada".
  const before = question.tokens[pronoun.start - 1];
  if (before && /^['’]$/.test(question.original.slice(before.end, span.start)))
    return { start: before.start, end: span.end, text: `${before.text} ${text}`, assumption };
  return { ...span, text: text + ending, assumption };
}

/** "Her account" becomes "Ada's account". */
function possessiveEnding(asked: Words, { start, end }: TokenRange): string {
  const owner = startingAt(asked, start).find(matches(/^anaphor possessive/))?.outcome.owner;
  const isOwned = startingAt(asked, end).some(
    isA("table", "noun", "personal", "topic", "field", "list", "status"),
  );
  return (isOwned && LANGUAGES.find((language) => language === owner)?.possessiveEnding) || "";
}

/** With no pronoun, it goes at the end. In Japanese what a question is about comes first. */
function added(question: TokenizedText, mention: Mention): Substitution {
  const text = textOf(question, mention);
  const assumption = `The question was taken to be about ${text}.`;
  if (question.tokens.some(isJapanese)) return { ...question.spanOf(mention), text, assumption };
  const { end } = question.spanOf({
    start: 0,
    end: question.tokens.findLastIndex(({ kind }) => kind !== "symbol") + 1,
  });
  return { start: end, end, text: ` ${text}`, assumption };
}

/** "The wifi is down. Is there a guide?", "A user is chasing INC0001, what's the latest?" */
function isImplied({ tokens }: TokenizedText, asked: Words, mention: Mention, isAtFault: boolean): boolean {
  const { kind } = mention;
  const asksFor = (table: string): boolean => asked.some(({ outcome }) => outcome.key === table);
  if (kind === "record") return !asked.some(isRecords);
  if (kind === "period") return !asked.some(matches(/^anaphor time/));
  // Nobody names a server in passing: "We are moving web-03. Any open incidents?"
  const isHost = tokens
    .slice(mention.start, mention.end)
    .some(({ kind, continues }) => continues && kind === "number");
  if (kind === "name" && isHost && asked.some(isRecords)) return true;
  // Japanese leaves out the "her" of "I want to call Ada, what is her number?"
  if (kind === "name" && tokens.some(isJapanese) && asked.some(isA("field")) && !asked.some(isRecords))
    return true;
  if (kind === "topic" && asksFor("kb_knowledge")) return true;
  if (kind === "name" && isAtFault && asked.some(({ outcome }) => outcome.key === "ran")) return true;
  // One word may be both a topic and the outages that are asked for.
  const hasTopic = asked.some(
    (word) =>
      isA("topic")(word) &&
      !asked.some((table) => table.outcome.key === "cmdb_ci_outage" && holds(table, word)),
  );
  return isAtFault && ["incident", "problem", "cmdb_ci_outage"].some(asksFor) && !hasTopic;
}

function standsFor({ tokens }: TokenizedText, words: Words, word: Match<Word>, { kind }: Mention): boolean {
  if (word.outcome.category !== "anaphor") return false;
  // The "there" of "is there" stands for nothing.
  if (words.some((other) => encloses(other, word))) return false;
  if ((kind === "period") !== (word.outcome.key === "time")) return false;
  const followsRecords = words.some((other) => other.end <= word.start && isRecords(other));
  const endsClause =
    !isWord(tokens[word.end]) ||
    words.some(
      (next) => next.start === word.end && (isA("calendar", "shift")(next) || isCue(next, "afterObject")),
    );
  switch (word.outcome.key) {
    case "person":
      return kind === "name";
    case "possessive":
      return kind !== "topic" && !followsRecords;
    case "verb":
      return kind === "name" && endsClause;
    case "final":
      return endsClause;
    default:
      return true;
  }
}
