// Beside work that is in hand, "today" means now. Elsewhere it is the day on which something happened.
import { SLA_AT_RISK } from "../../itsm/filters.ts";
import { termsOf } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import { takenAsNow } from "../meaning/dates.ts";
import { open } from "../meaning/statuses.ts";
import { isJapanese } from "../text/tokens.ts";
import { isPossessiveEnding } from "../text/traits.ts";
import { endingAt, isA, matches, means, startingAt, within } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

type Period = PlacedClause<"when">;

/** Reads a period as now, if it is a "today" that says nothing of when the records were created. */
export function placeAsNow(builder: ReadingBuilder, period: Period, governor?: PlacedClause): boolean {
  if (!builder.scope.extends("task") || !isLooseToday(builder, period)) return false;
  if (governor && !isOpenAndApart(builder, governor, period)) return false;
  const conditions = builder.all("condition").map(({ condition }) => condition);
  const isInHand = isUnderWay(builder, conditions);
  const isOpen = isInHand || conditions.some(saysOpen);
  const isNow = isInHand || (isOpen ? !describesSubject(builder, period) : asksWhoHas(builder));
  if (!isNow && !conditions.some(isPressing)) return false;

  const { ranges } = period;
  builder.assumptions.push(takenAsNow(builder.textOf(ranges)));
  if (isOpen) builder.replace(period);
  else builder.replace(period, { kind: "condition", condition: open(builder.scope), ranges });
  return true;
}

/** "Today's tickets" and "tickets from today" are tied to their day, and so is whatever is told in the past. */
function isLooseToday(builder: ReadingBuilder, { when, ranges: [range] }: Period): boolean {
  const { words, question } = builder.scope;
  if (!range || !when.of.every(({ from, to }) => from?.fn === "gs.beginningOfToday" && to)) return false;
  const edges = [...endingAt(words, range.start), ...startingAt(words, range.start)];
  const isTied =
    [...edges, ...endingAt(words, range.end)].some(isA("link")) ||
    isPossessiveEnding(question.tokens[range.end - 1]) ||
    startingAt(words, range.end).some((word) => isA("link")(word) && isJapanese(question.tokens[word.start]));
  return !isTied && !words.some(matches(/^(past |cue perfect|choice new)/)) && !builder.has("trend", "share");
}

/** Where "open" and "opened" are one word, it is the verb only right before its day: "abiertas hoy". */
function isOpenAndApart(builder: ReadingBuilder, governor: PlacedClause, period: Period): boolean {
  const isState = governor.kind === "condition" && governor.condition.field === "active";
  return isState && builder.has("count", "most") && governor.ranges[0]?.end !== period.ranges[0]?.start;
}

function saysOpen({ filter, negated }: Condition): boolean {
  return (
    !negated &&
    termsOf(filter).some(
      (term) => term.kind === "condition" && term.field === "active" && term.values[0] === "true",
    )
  );
}

/** What is in progress or on hold is open too. */
function isUnderWay({ scope }: ReadingBuilder, conditions: readonly Condition[]): boolean {
  const hasState = conditions.some(({ field, negated }) => field === "state" && !negated);
  return hasState && scope.words.some(means("in progress", "on hold"));
}

/** What is overdue or at risk is so now, and is seldom new. */
function isPressing({ filter }: Condition): boolean {
  return termsOf(filter).some((term) =>
    term.kind === "related"
      ? term.filter === SLA_AT_RISK
      : term.kind === "condition" && term.field === "due_date" && term.operator === "<",
  );
}

/** In "open incidents today" and "how many tickets today are still open" the day describes its noun. */
function describesSubject(builder: ReadingBuilder, period: Period): boolean {
  const subject = builder.beside(period, -1);
  if (subject?.kind !== "subject" || subject.ranges[0]?.end !== period.ranges[0]?.start) return false;
  const isWorkload =
    builder.has("count", "most") || builder.all("condition").some(({ condition }) => condition.isOwner);
  return !isWorkload || builder.beside(period, 1)?.kind === "condition";
}

/** "Who has the most tickets" and "how many does Ada have", with no other verb and no state. */
function asksWhoHas(builder: ReadingBuilder): boolean {
  const { words } = builder.scope;
  const conditions = builder.all("condition");
  const verbs = words
    .filter(isA("verb"))
    .filter((verb) => !startingAt(words, verb.start).some(means("holds")));
  if (verbs.length > 0 || conditions.some(({ condition }) => condition.field === "state")) return false;
  const ranked = [
    ...builder.all("focus").map(({ field }) => field),
    ...builder.all("group").flatMap(({ fields }) => fields),
  ];
  const hasOwner = conditions.some(
    ({ condition, ranges }) =>
      condition.isOwner && condition.field === "assigned_to" && within(words, ranges).some(isA("statement")),
  );
  return hasOwner || (builder.has("most") && ranked.includes("assigned_to"));
}
