import type { Match } from "../grammar/chart.ts";
import { negated } from "../meaning/conditions.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

/**
 * "Except" denies one condition, but people also let it reach over the next: "except closed P1",
 * "except the closed ones assigned to me". Where it may well do so that is a problem, and elsewhere stated.
 */
export function checkExceptions(builder: ReadingBuilder): void {
  const markers = builder.scope.words.filter(({ outcome }) => outcome.category === "except");
  for (const clause of builder.all("condition").filter(({ condition }) => condition.negated)) {
    const own = wholeOf(clause);
    const leading = markers.findLast(({ start }) => start === own.start);
    if (!leading && !markers.some(({ end }) => end === own.end)) continue;
    if (leading) extendToList(builder, clause);
    const other = nextCondition(builder, clause, leading ? 1 : -1);
    if (!other || other.condition.negated) continue;

    const [exception, kept] = [clause, other].map(({ ranges }) => builder.textOf(ranges));
    if (!reachesOver(builder, clause, other, leading)) {
      builder.assumptions.push(`"${exception}" does not apply to "${kept}", which holds for every row.`);
      continue;
    }
    builder.addProblem([own, wholeOf(other)], {
      kind: "ambiguous",
      message: `"${kept}" may hold for every row, or be part of the exception.`,
      options: [`${kept}, ${exception}`, "not … or not …"],
    });
  }
}

/** Whether the condition sets some records apart: "excluding P4". */
export function isException({ scope }: ReadingBuilder, clause: PlacedClause<"condition">): boolean {
  const own = wholeOf(clause);
  const marks = ({ start, end, outcome }: Match<Word>): boolean =>
    outcome.category === "except" && (start === own.start || end === own.end);
  return clause.condition.negated === true && scope.words.some(marks);
}

/** In "except those on hold and the P5s" a bare value after "and" is set apart too. */
function extendToList(builder: ReadingBuilder, clause: PlacedClause<"condition">): void {
  const [join, second, third] = [1, 2, 3].map((offset) => builder.beside(clause, offset));
  if (join?.kind !== "and" || !second) return;
  const isMore = namesOtherRecords(builder, join, second);
  const next = isMore && second.kind === "subject" ? third : second;
  if (next?.kind !== "condition") return;
  // So is the second owner of "except Ada's and May's".
  const isOwner = next.condition.isOwner === true && next.condition.field === clause.condition.field;
  const isListed = isOwner || isMore;
  if (!next.condition.exclusive && !isListed) return;
  const { field } = builder.scope.column(next.condition.field) ?? {};
  const words = { start: wholeOf(join).start, end: wholeOf(next).end };
  const isOwnClause = ["field", "is", "request"].some((category) => hasWordIn(builder, words, category));
  if (!isListed && (!field?.choices || isOwnClause)) return;
  const condition = negated(next.condition);
  // "Whatever Ada has" may or may not cover what she only reported.
  const hasTwoRoles = next.condition.isOwner && next.condition.filter.kind === "or";
  if (isMore && (!condition || hasTwoRoles || nextCondition(builder, next, 1))) {
    const message = "It is not clear how far the exception reaches.";
    builder.addProblem([wholeOf(next)], { kind: "ambiguous", message, options: ["not … and not …"] });
  } else if (condition) {
    if (second !== next) builder.replace(second);
    builder.replace(next, { ...next, condition });
    builder.assumptions.push(`"${builder.textOf(next.ranges)}" is left out too.`);
  }
}

/** "And the ones …" or "and whatever …" names more records, and says nothing of those that are kept. */
function namesOtherRecords(builder: ReadingBuilder, join: PlacedClause, next: PlacedClause): boolean {
  const { end } = wholeOf(join);
  const hasArticle = hasWordIn(builder, { start: end, end: end + 1 }, "the");
  const opening = { start: end, end: Math.min(end + (hasArticle ? 2 : 1), wholeOf(next).end) };
  return hasWordIn(builder, opening, "those");
}

/** The condition on that side, unless a comma, a conjunction or a new request ends the exception first. */
function nextCondition(
  builder: ReadingBuilder,
  clause: PlacedClause,
  step: 1 | -1,
): PlacedClause<"condition"> | undefined {
  const next = builder.beside(clause, step);
  if (next?.kind === "link" || next?.kind === "subject") return nextCondition(builder, next, step);
  if (next?.kind !== "condition") return undefined;
  const gap = gapBetween(wholeOf(clause), wholeOf(next));
  return hasWordIn(builder, gap, "request") ? undefined : next;
}

/** Two values side by side are one phrase, and so is whatever follows "except those". */
function reachesOver(
  builder: ReadingBuilder,
  clause: PlacedClause,
  other: PlacedClause<"condition">,
  marker?: TokenRange,
): boolean {
  const { start, end } = gapBetween(wholeOf(clause), wholeOf(other));
  const isValue = builder.scope.column(other.condition.field)?.field.choices !== undefined;
  if (start === end && isValue) return true;
  return marker !== undefined && hasWordIn(builder, { start: marker.end - 1, end }, "those");
}

function hasWordIn({ scope }: ReadingBuilder, within: TokenRange, category: string): boolean {
  return scope.words.some(
    ({ start, end, outcome }) => outcome.category === category && start >= within.start && end <= within.end,
  );
}

function gapBetween(a: TokenRange, b: TokenRange): TokenRange {
  return { start: Math.min(a.end, b.end), end: Math.max(a.start, b.start) };
}

function wholeOf({ ranges }: PlacedClause): TokenRange {
  return {
    start: Math.min(...ranges.map(({ start }) => start)),
    end: Math.max(...ranges.map(({ end }) => end)),
  };
}
