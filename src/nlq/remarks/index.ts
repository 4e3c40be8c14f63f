// People say things around their question. Those remarks are taken out before it is parsed.
import { encode } from "../../query/encode.ts";
import type { Reading } from "../reading.ts";
import { THINGS } from "../subjects/subject.ts";
import { mainLanguageOf } from "../suggest/language.ts";
import { covers, holds } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, type Token, type TokenRange } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, type Words } from "../vocabulary/words.ts";
import { type BareQuestion, without } from "./bare-question.ts";
import { endingsIn } from "./endings.ts";
import { asksOfOneRecord, isAfterthought, isHarmless } from "./harmless.ts";
import { occasionsIn } from "./occasions.ts";
import { type Substitution, substitutionsFor } from "./pronouns.ts";
import { isCue, type Mention, type Remark } from "./remark.ts";
import { statementsIn } from "./statements.ts";

/** The ways to read the question without its remarks, in the order in which to try them. */
export function bareQuestionsOf(question: TokenizedText, found: Words): BareQuestion[] {
  const words = withoutFalseFriends(question, found);
  const occasions = occasionsIn(question, words);
  const isApart = (remark: Remark): boolean => !occasions.some((occasion) => holds(occasion, remark));
  const statements = statementsIn(question, words).filter(isApart);
  const harmless = [
    ...occasions,
    ...statements.filter((statement) => isHarmless(question, words, statement)),
    ...endingsIn(question, words).filter(isApart),
  ];
  const { spent, substitutions } = carried(question, words, harmless);
  const isAllSpent = statements.every((statement) => spent.includes(statement));
  return [
    ...(isAllSpent ? [] : aboutThings(question, words, [...occasions, ...statements])),
    ...(spent.length > 0
      ? [{ ...without(question, spent, substitutions), table: tableOf(words, spent) }]
      : []),
  ];
}

/** A word of the question's own language is no cue of another: the German "im" is not "I'm". */
function withoutFalseFriends(question: TokenizedText, words: Words): Words {
  const cues = words.filter(isA("remark", "purpose"));
  if (cues.length === 0) return words;
  const language = mainLanguageOf(question);
  const own = words.filter(({ outcome }) => outcome.owner === language);
  const foreign = cues.filter(
    (cue) => cue.outcome.owner !== language && own.some((word) => holds(word, cue)),
  );
  return words.filter((word) => !foreign.includes(word));
}

/** Whether a reading of a bare question may answer the whole one. */
export function stands({ isOnlyOfThings, substitutions }: BareQuestion, reading: Reading): boolean {
  const { status, table, query, groupBy, conditions } = reading;
  // If nothing else chooses the records, then the remarks do: "changes for the CAB".
  if (!isOnlyOfThings) return status !== "complete" || encode(query) !== "" || groupBy.length > 0;
  const isOfOne = conditions.some(({ field, filter }) => field === "sys_id" && filter.kind === "condition");
  return status === "complete" && THINGS.test(table) && (isOfOne || substitutions.length > 0);
}

/** What is waiting "ahead of the CAB" is changes. */
function tableOf(words: Words, remarks: readonly Remark[]): string | undefined {
  const occasions = words.filter(
    (word) => isA("occasion")(word) && remarks.some((remark) => holds(remark, word)),
  );
  return words.filter(isA("implies")).find((hint) => occasions.some((occasion) => holds(occasion, hint)))
    ?.outcome.key;
}

/** What a remark brings up must not be lost: the question repeats it, or a pronoun stands for it. */
function carried(
  question: TokenizedText,
  words: Words,
  remarks: readonly Remark[],
): { spent: readonly Remark[]; substitutions: Substitution[] } {
  const mentions = newMentions(question, remarks);
  if (mentions.length === 0) return { spent: remarks, substitutions: [] };
  const substitutions = substitutionsFor(question, words, outside(words, remarks), mentions);
  if (substitutions.length > 0) return { spent: remarks, substitutions };

  const isOfOneRecord = asksOfOneRecord(question, words, remarks);
  const isAside = (mention: Mention): boolean =>
    mention.kind === "topic"
      ? isOfOneRecord || isAfterthought(question, words, mention)
      : isOfOneRecord && mention.kind !== "record";
  const lost = mentions.filter((mention) => !isAside(mention));
  return {
    spent: remarks.filter((remark) => !remark.mentions.some((one) => lost.includes(one))),
    substitutions,
  };
}

/** In "Ada can't log in. Is her account locked?" only the name matters, whatever else the statement says. */
function aboutThings(question: TokenizedText, words: Words, remarks: readonly Remark[]): BareQuestion[] {
  const asked = outside(words, remarks);
  const asksForWork = asked.filter(isA("table", "noun")).some(({ outcome }) => !THINGS.test(outcome.key));
  const isUnframed = (word: TokenRange): boolean =>
    remarks.some(
      (remark) =>
        holds(remark, word) && ![...remark.framing, ...remark.mentions].some((own) => holds(own, word)),
    );
  const selects = words.some((word) => (isCue(word, "selection") || isA("field")(word)) && isUnframed(word));
  if (asksForWork || selects || recordNumbersIn(question).length > 0) return [];
  const names = newMentions(question, remarks).filter(({ kind }) => kind === "name");
  const substitutions = substitutionsFor(question, words, asked, names);
  return substitutions.length === names.length
    ? [{ ...without(question, remarks, substitutions), isOnlyOfThings: true }]
    : [];
}

/** One word of a name in the question repeats it, but one character of a Japanese name does not. */
function newMentions({ tokens }: TokenizedText, remarks: readonly Remark[]): Mention[] {
  const isAsked = ({ text }: Token): boolean =>
    tokens.some((token, at) => token.text === text && token.kind !== "symbol" && !remarks.some(covers(at)));
  return remarks
    .flatMap(({ mentions }) => mentions)
    .filter(({ start, end }) => {
      const own = tokens.slice(start, end);
      return own.some(isJapanese) ? !own.every(isAsked) : !own.some(isAsked);
    });
}

function outside(words: Words, remarks: readonly Remark[]): Words {
  return words.filter(({ start }) => !remarks.some(covers(start)));
}
