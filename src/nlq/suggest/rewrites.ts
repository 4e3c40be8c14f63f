import { quote } from "../../text/fold.ts";
import { isRespelling } from "../../text/nearest.ts";
import type { Problem, Reading, Span } from "../reading.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { findWords } from "../vocabulary/lexicon.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { certainPartOf } from "./certain.ts";
import { mainLanguageOf, tokenizeQuestion } from "./language.ts";
import { definitePeriods } from "./periods.ts";
import { comparedEvents } from "./sides.ts";
import { overlaps, sentencesOf, tableWordsIn, touches, wordsWithin } from "./spans.ts";
import { respellings } from "./spelling.ts";
import { cuePattern } from "./understood.ts";

const MAX_CHOICES = 3;
/** Fewer words between commas are more likely a condition than a remark. */
const MIN_REMARK_LENGTH = 12;
const ONE_SIDE = "This is one side of the comparison.";
const ASIDES = /^(filler|opener|closer|courtesy|remark|weak|qualifier)$/;
const CONDITION_WORDS = /^(not|notAfter|without|status|choice)$/;

/** Another way to put a question, which may or may not be understood. */
export interface Rewrite {
  readonly question: string;
  /** What the asker should know about the difference. */
  readonly note?: string;
}

interface Edit extends Span {
  /** What may stand in place of the span. */
  readonly choices: readonly string[];
  readonly note?: string;
}

/** Ways to put an unclear question that mean the same, or one of the things that it could mean. */
export function rewritesOf(text: string, reading: Reading): Rewrite[] {
  const question = tokenizeQuestion(text);
  const mended = reading.problems.flatMap(
    (problem) => eachSide(question, problem, reading) ?? editFor(question, problem) ?? [],
  );
  const remarks = remarksIn(question, reading).filter(
    (remark) => !mended.some((edit) => overlaps(edit, remark)),
  );
  const edits = [...(mended.length > 0 ? mended : eachEvent(question, reading)), ...remarks];
  return [
    ...applied(text, edits.length > 0 ? edits : strayWord(question, reading)),
    ...eachQuestion(question),
  ];
}

/** The one unknown word of a question, if the rest is certain and still reads as a sentence without it. */
function strayWord(question: TokenizedText, reading: Reading): Edit[] {
  const { problems, conditions, shaping = [] } = reading;
  const [span, other] = problems.flatMap(({ spans }) => spans);
  if (!span || other || problems[0]?.kind !== "unknown_words") return [];
  const { original, tokens } = question;
  const word = original.slice(span.start, span.end);
  const understood = [...conditions, ...shaping].flatMap(({ spans }) => spans);
  const [before, after] = [
    tokens.findLast(({ end }) => end <= span.start),
    tokens.find(({ start }) => start >= span.end),
  ];
  const isLoose = [before, after].every(
    (token) => !token || token.kind === "symbol" || touches([token], understood),
  );
  const mayGo =
    isLoose &&
    recordNumbersIn(question).length === 0 &&
    // A word that opens the question is likely the noun that it asks for.
    (before !== undefined || after?.kind === "symbol") &&
    /^[\p{sc=Latin}\p{sc=Cyrillic}]+$/u.test(word) &&
    word === word.toLowerCase() &&
    !/['’]s?$/.test(original.slice(0, span.start).trim()) &&
    wordsWithin(question, span).every(({ category }) => ASIDES.test(category)) &&
    !mainLanguageOf(question).stopWords.split(/\s+/).includes(word.toLowerCase()) &&
    certainPartOf(original, reading).conditions.length === conditions.length;
  const start = original[span.start - 1] === " " ? span.start - 1 : span.start;
  return mayGo ? [{ start, end: span.end, choices: [""], note: `Leaves out ${quote(word)}.` }] : [];
}

/** Where several whole sentences name records, each may be a question of its own. */
function eachQuestion(question: TokenizedText): Rewrite[] {
  const asked = sentencesOf(question).filter(
    ({ isWhole, namesRecords, end }) =>
      isWhole && namesRecords && question.original[end - 1]?.normalize("NFKC") === "?",
  );
  const note = "Leaves out the other sentences.";
  return asked.length < 2
    ? []
    : asked.map(({ start, end }) => ({ question: question.original.slice(start, end).trim(), note }));
}

/** In "opened vs resolved", each of the two. A side is a whole name or condition, or else one word. */
function eachSide(
  { original, tokens }: TokenizedText,
  { spans: [span] }: Problem,
  { conditions }: Reading,
): Edit | undefined {
  const said = span ? original.slice(span.start, span.end) : "";
  const cue = cuePattern("versus").exec(said.toLowerCase());
  if (!span || !cue) return undefined;
  const inside = [said.slice(0, cue.index), said.slice(cue.index + cue[0].length)].map((side) => side.trim());
  if (inside.every(Boolean)) return { ...span, choices: inside, note: ONE_SIDE };

  const sidesAmong = (spans: readonly Span[]): Span[] => [
    ...spans.filter(({ end }) => end <= span.start && original.slice(end, span.start).trim() === ""),
    ...spans.filter(({ start }) => start >= span.end && original.slice(span.end, start).trim() === ""),
  ];
  const whole = sidesAmong(conditions.flatMap(({ spans }) => (spans.length === 1 ? spans : [])));
  const [left, right] = whole.length === 2 ? whole : sidesAmong(tokens);
  if (!left || !right) return undefined;
  return {
    start: left.start,
    end: right.end,
    choices: [left, right].map(({ start, end }) => original.slice(start, end)),
    note: ONE_SIDE,
  };
}

/** In "how many were opened and how many closed", each verb alone. */
function eachEvent(question: TokenizedText, reading: Reading): Edit[] {
  const [first, second] = comparedEvents(question, reading);
  if (!first || !second) return [];
  const span = { start: first.start, end: second.end };
  const choices = [first.text, second.text];
  return touches([span], tableWordsIn(question)) ? [] : [{ ...span, choices, note: ONE_SIDE }];
}

/** Ways to put a question that names no table, if a table's name was mistyped. */
export function rewritesWithTable(text: string): Rewrite[] {
  const question = tokenizeQuestion(text);
  const namesTable = (word: string): boolean =>
    findWords(tokenizeQuestion(word)).some(({ outcome }) => /^(table|noun)$/.test(outcome.category));
  const slips = question.tokens.flatMap(({ start, end }, at): Edit | never[] => {
    const choices = respellings(question, { start: at, end: at + 1 }).filter(namesTable);
    return choices.length > 0 ? { start, end, choices } : [];
  });
  return applied(text, slips.slice(0, 1));
}

/** The question as one about incidents, in its own language. */
export function aboutIncidents(text: string): string {
  return mainLanguageOf(tokenizeQuestion(text)).suggestions.aboutIncidents.replace("…", () => text);
}

/** The first edit that has several choices makes a rewrite for each. The others take their first. */
function applied(text: string, all: readonly Edit[]): Rewrite[] {
  const edits = all
    .filter((edit, index) => !all.slice(0, index).some((earlier) => overlaps(earlier, edit)))
    .toSorted((a, b) => a.start - b.start);
  const varied = edits.find(({ choices }) => choices.length > 1) ?? edits[0];
  const note = edits.flatMap((edit) => edit.note ?? []).join(" ") || undefined;
  return (varied?.choices ?? []).slice(0, MAX_CHOICES).map((choice) => ({
    question: edits
      .reduceRight(
        (done, edit) =>
          done.slice(0, edit.start) + (edit === varied ? choice : edit.choices[0]) + done.slice(edit.end),
        text,
      )
      .trim(),
    note,
  }));
}

function editFor(question: TokenizedText, problem: Problem): Edit | undefined {
  const [span, other] = problem.spans;
  const choices = span && !other ? choicesFor(question, problem, span) : [];
  return span && choices.length > 0 ? { ...span, choices } : undefined;
}

function choicesFor(question: TokenizedText, { kind, text, options }: Problem, span: Span): string[] {
  const inAnyLanguage = (option: string): string =>
    mainLanguageOf(question).isLinguaFranca ? option : option.replace(" is ", " = ");
  switch (kind) {
    case "ambiguous_name":
      return options.map(inAnyLanguage);
    case "unknown_words":
    case "unknown_name":
      return options.filter((option) => isRespelling(text, option));
    case "ambiguous":
      return options.flatMap((option) => {
        if (/^\w+ is …$/.test(option)) return inAnyLanguage(option).replace("…", () => text);
        return /^\w+ \d+ \d{4}$/.test(option) ? new Date(`${option} UTC`).toISOString().slice(0, 10) : [];
      });
    case "history": {
      const { createdIn } = mainLanguageOf(question).suggestions;
      return createdIn && options.includes("created …") ? [createdIn.replace("…", () => text)] : [];
    }
    case "unsupported":
      return [
        ...eachTable(question, options, span),
        ...definitePeriods(question, span).filter((one) => options.includes(one)),
      ];
    default:
      return [];
  }
}

/** In "incidents and problems", each of the two. */
function eachTable(question: TokenizedText, tables: readonly string[], span: Span): string[] {
  return tables.flatMap(
    (table) =>
      wordsWithin(question, span)
        .filter(({ category, key }) => key === table && /^(table|noun)$/.test(category))
        .map(({ text }) => text)
        .toSorted((a, b) => b.length - a.length)[0] ?? [],
  );
}

/** Sentences, and remarks that lead up to the request, in which nothing was understood. */
function remarksIn(question: TokenizedText, { problems, conditions }: Reading): Edit[] {
  const sentences = sentencesOf(question);
  const request = sentences.find((sentence) => sentence.namesRecords);
  return sentences.flatMap((sentence) => {
    const text = question.original.slice(sentence.start, sentence.end);
    const own = problems.filter(({ spans }) => spans.some((span) => overlaps(span, sentence)));
    const isApart = request && (sentence.start < request.start || sentence.isWhole);
    const isIdle =
      !sentence.namesRecords &&
      !wordsWithin(question, sentence).some(({ category }) => CONDITION_WORDS.test(category)) &&
      !conditions.some(({ spans }) => spans.some((span) => overlaps(span, sentence)));
    const isRemark =
      isApart &&
      isIdle &&
      text.length >= MIN_REMARK_LENGTH &&
      own.some(({ kind }) => kind.startsWith("unknown"));
    return isRemark
      ? { start: sentence.start, end: sentence.end, choices: [""], note: `Leaves out ${quote(text.trim())}.` }
      : [];
  });
}
