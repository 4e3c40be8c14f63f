// What the reading passes over, and the checks that it may.

import { isDateField } from "../../query/values.ts";
import type { Scope } from "../grammar/scope.ts";
import { isTextSearch } from "../meaning/predicates.ts";
import type { Shape } from "../reading.ts";
import { HISTORY } from "../rules/refusals.ts";
import { mainLanguageOf } from "../suggest/language.ts";
import type { TokenRange } from "../text/tokens.ts";
import { isJapanese, isWord } from "../text/tokens.ts";
import type { ReadingBuilder } from "./builder.ts";
import { namesRecord } from "./disambiguate.ts";
import type { ClauseItem } from "./segmentation.ts";

/** Nothing on the record says who last changed one of these, or when. */
const CHANGEABLE = /^(state|priority|impact|urgency|assigned_to|assignment_group|reassignment_count)$/;
const PEOPLE = ["sys_user", "sys_user_grmember", "sys_user_has_role", "sysapproval_approver"];

/** Each stretch of words that was passed over, as it was typed. */
export function ignoredIn({ question }: Scope, segmentation: readonly ClauseItem[]): string[] {
  const stretches: TokenRange[] = [];
  for (const { meaning, start, end, steppedOver = [] } of segmentation) {
    const isPassedOver = meaning.kind === "filler" || meaning.kind === "request";
    if (!isPassedOver) stretches.push(...steppedOver);
    if (!isPassedOver || !/\p{L}/u.test(question.textOf({ start, end }))) continue;
    const joined = stretches.at(-1)?.end === start ? stretches.pop() : undefined;
    stretches.push({ start: joined?.start ?? start, end });
  }
  return stretches.map((stretch) => question.textOf(stretch));
}

/** "Their" and "it" are passed over only once the question has said what they stand for. */
export function checkReferring(builder: ReadingBuilder, segmentation: readonly ClauseItem[]): void {
  for (const { meaning, start, end } of segmentation) {
    if (meaning.kind !== "filler" || meaning.role !== "referring") continue;
    const [before, after] = [
      segmentation.filter((other) => other.end <= start),
      segmentation.filter((other) => other.start >= end),
    ];
    const hasAntecedent =
      builder.scope.facts.table !== undefined ||
      before.some(({ meaning }) => /^(subject|condition)$/.test(meaning.kind));
    // "Dana closed their tickets" has one, but it may be somebody else.
    const ownsSubject =
      after.some(({ meaning }) => meaning.kind === "subject") &&
      !before.some(({ meaning }) => meaning.kind === "subject");
    if (hasAntecedent && !ownsSubject) continue;
    const message = "The question does not say who or what this is. Name them.";
    builder.addProblem([{ start, end }], { kind: "incomplete", message });
  }
}

/** A question that asks "who" or "when" of one record must show a person or a date. */
export function checkAsked(builder: ReadingBuilder, segmentation: readonly ClauseItem[], shape: Shape): void {
  const { scope } = builder;
  const shown = [...shape.columns, ...shape.groupBy].flatMap((path) => scope.column(path) ?? []);
  for (const clause of segmentation) {
    const { start, end } = clause;
    const role = roleOf(scope, clause);
    if (role !== "who" && role !== "when") continue;
    const follows = segmentation.some((other) => other.end <= start && other.meaning.kind === "subject");
    if (follows && !namesRecord(builder) && !isJapanese(scope.question.tokens[start])) continue;
    const isAnswered =
      role === "who"
        ? (PEOPLE.includes(scope.schema.name) &&
            !(namesRecord(builder) && scope.extends("sys_user") && shown.length > 0)) ||
          shown.some(({ path, field }) => field.reference?.startsWith("sys_user") || path.endsWith("_by"))
        : shown.some(({ field }) => isDateField(field)) || builder.has("sort");
    if (isAnswered) continue;
    if (namesRecord(builder) && shown.some(({ path }) => CHANGEABLE.test(path))) {
      builder.addProblem([{ start, end }], HISTORY);
      continue;
    }
    const message = `It is not clear which ${role === "who" ? "person" : "date"} is asked for. Name the field.`;
    builder.addProblem([{ start, end }], { kind: "incomplete", message });
  }
}

/** Where one word is both "who" and "that", it asks for a person when it opens the question. */
function roleOf({ question, words }: Scope, { meaning, start, end }: ClauseItem): string | undefined {
  if (meaning.kind !== "filler") return undefined;
  const opens = question.tokens.slice(0, start).every(({ kind }) => kind === "symbol");
  const asks = words.find(
    (word) => word.start === start && word.end === end && word.outcome.category === "asks",
  );
  return meaning.role ?? (opens ? asks?.outcome.key : undefined);
}

/** Beside a topic, "list" and "data" may be its last word: "about the price list". */
export function checkTopicEdges(builder: ReadingBuilder, segmentation: readonly ClauseItem[]): void {
  const { question, words } = builder.scope;
  const isContainer = (clause: ClauseItem | undefined): clause is ClauseItem =>
    clause?.meaning.kind === "filler" &&
    words.some(
      ({ start, end, outcome }) =>
        start === clause.start && end === clause.end && outcome.category === "container",
    );
  for (const [at, { meaning, start, end }] of segmentation.entries()) {
    if (meaning.kind !== "condition" || !isTextSearch(meaning.condition)) continue;
    const [before, next, afterNext] = [-1, 1, 2].map((offset) => segmentation[at + offset]);
    const followsSubject = segmentation.slice(0, at).some((other) => other.meaning.kind === "subject");
    const isOpenEnded =
      followsSubject && isWord(question.tokens[end - 1]) && !isJapanese(question.tokens[end - 1]);
    const last = next?.meaning.kind === "link" && !mainLanguageOf(question).isLinguaFranca ? afterNext : next;
    // A Japanese compound may begin with such a word: データ消失.
    const isCompound = [start - 1, start].every((one) =>
      /^(kanji|katakana)$/.test(question.tokens[one]?.kind ?? ""),
    );
    const touches = isCompound && question.tokens[start - 1]?.end === question.tokens[start]?.start;
    const edge = isOpenEnded ? last : touches ? before : undefined;
    if (!isContainer(edge)) continue;
    const message = "This may be part of the text to search for. Put that text in quotes.";
    builder.addProblem([edge], { kind: "ambiguous", message });
  }
}

/** "Who last updated the priority" is not whoever last updated the record. */
export function checkLastUpdate(
  builder: ReadingBuilder,
  segmentation: readonly ClauseItem[],
  shape: Shape,
): void {
  const [updates, others] = [true, false].map((wanted) =>
    shape.columns.filter((path) => path.startsWith("sys_updated_") === wanted),
  );
  const verb = builder.scope.words.find(
    ({ outcome }) => outcome.category === "verb" && outcome.key === "updated",
  );
  const isList = segmentation.some(({ meaning }) => /^(and|comma|columns)$/.test(meaning.kind));
  if (verb && updates?.length && others?.length && !isList && namesRecord(builder))
    builder.addProblem([verb], HISTORY);
}

/** "Split" and "sort" only announce a grouping or an order, or else open the request. */
export function checkShaping(
  builder: ReadingBuilder,
  segmentation: readonly ClauseItem[],
  isShaped: boolean,
): void {
  for (const [at, { meaning, start, end }] of segmentation.entries()) {
    const opens = segmentation
      .slice(0, at)
      .every((other) => /^(filler|request|comma)$/.test(other.meaning.kind));
    const announces = meaning.kind === "sorting" || (meaning.kind === "filler" && meaning.role === "shaping");
    if (!announces || isShaped || opens) continue;
    builder.addProblem([{ start, end }], { kind: "incomplete", message: "By which field?" });
  }
}
