import type { Verb } from "../../languages/categories.ts";
import { type DaySpan, spansOf } from "../../query/days.ts";
import { and, type Filter, termsOf } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import { daysAfter, firstDayOf, INTERVALS, type Interval, lastDayOf } from "../../text/calendar.ts";
import { during } from "../meaning/dates.ts";
import { happened } from "../meaning/verbs.ts";
import type { Trend } from "../reading.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { placePeriods } from "./periods.ts";
import { groupCompared } from "./versus.ts";

const ANY_TIME = { of: [{}] };
const ALWAYS_SET = /^(sys_created_on|sys_updated_on|opened_at)$/;
/** Where no interval is named, the first of these that suits the period's length in days. */
const USUAL_INTERVALS = [
  ["day", 31],
  ["week", 100],
] as const;

/** Sets out as clauses what a trend's or a percentage's own words imply: a count, a grouping, periods, a part. */
export function expandFigures(builder: ReadingBuilder): void {
  groupCompared(builder);
  for (const clause of builder.all("count")) expandCountedVerb(builder, clause);
  for (const clause of builder.all("trend")) {
    const { fields, verb, when, ranges } = clause;
    if (verb) builder.replace(clause, { kind: "verb", verb, ranges }, clause);
    if (fields) builder.replace(clause, clause, { kind: "group", fields, ranges });
    if (when) builder.replace(clause, clause, { kind: "when", when, ranges });
  }
  if (builder.all("trend").some(({ isComparison }) => isComparison)) joinComparedPeriods(builder);
  if (builder.has("trend")) takeGroupedDate(builder);
  if (builder.has("trend") || asksWhenCreated(builder)) takeNewAsCreated(builder);
  for (const clause of builder.all("share")) {
    const { part: condition, highestFirst, ranges } = clause;
    if (highestFirst !== undefined)
      builder.replace(clause, { kind: "most", descending: highestFirst, ranges }, clause);
    if (condition) builder.replace(clause, clause, { kind: "condition", condition, ranges });
  }
  const [figure] = [...builder.all("trend"), ...builder.all("share")];
  if (figure && !builder.has("count", "measure"))
    builder.clauses.push({ kind: "count", ranges: figure.ranges });
}

/** A count of what was resolved goes by that date. With no period, it counts all that ever were. */
function expandCountedVerb(builder: ReadingBuilder, count: PlacedClause<"count">): void {
  const { verb, ranges } = count;
  if (!verb) return;
  const condition = builder.has("when", "trend") ? undefined : happened(builder.scope, verb, ANY_TIME);
  const event = condition ? ({ kind: "condition", condition } as const) : ({ kind: "verb", verb } as const);
  builder.replace(count, { ...event, ranges }, count);
}

/** "Came in yesterday", or a period with no verb at all. */
function asksWhenCreated(builder: ReadingBuilder): boolean {
  const isPlain = builder
    .all("when")
    .some(({ when }) => when.of.every(({ future, from }) => from && !future));
  const isCreation = ({ condition: { field, filter } }: PlacedClause<"condition">): boolean =>
    /^(sys_created_on|opened_at)$/.test(field) &&
    filter.kind === "condition" &&
    /^(BETWEEN|>=)$/.test(filter.operator);
  const isTied = builder.all("when").some((period) => builder.beside(period, -1)?.kind === "link");
  return (isPlain && !isTied && !builder.has("verb")) || builder.all("condition").some(isCreation);
}

/** "New incidents per day" are those created each day, whatever their state is now. */
function takeNewAsCreated(builder: ReadingBuilder): void {
  const said = builder.scope.words.find(
    ({ outcome }) => outcome.category === "choice" && outcome.key === "new",
  );
  const clause = builder
    .all("condition")
    .find(({ ranges: [own] }) => own?.start === said?.start && own?.end === said?.end);
  const later = builder.clauses.slice(clause ? builder.clauses.indexOf(clause) : 0);
  if (!clause || later.find(({ kind }) => kind !== "condition")?.kind !== "subject") return;
  // In "open or new incidents" it is a state among others.
  if (/^(or|and)$/.test(builder.beside(clause, -1)?.kind ?? "")) return;
  builder.replace(clause);
  builder.assumptions.push(`"${builder.textOf(clause.ranges)}" means newly created, and not the state.`);
}

/** In "per month by resolved date" the date is no grouping. The trend and its period go by it. */
function takeGroupedDate(builder: ReadingBuilder): void {
  const groups = builder.all("group").filter(({ fields }) => fields.length === 1);
  for (const group of [...groups, ...builder.all("focus")]) {
    const column = builder.scope.column((group.kind === "focus" ? group.field : group.fields[0]) ?? "");
    if (!column || !isDateField(column.field)) continue;
    for (const clause of [group, ...(builder.has("verb") ? [] : builder.all("when"))]) {
      const condition = during(column, clause.kind === "when" ? clause.when : ANY_TIME);
      if (condition) builder.replace(clause, { kind: "condition", condition, ranges: clause.ranges });
    }
  }
}

/** "How many in May and how many in June" is one count, over both periods. */
function joinComparedPeriods(builder: ReadingBuilder): void {
  const [first, ...others] = builder.all("when");
  if (!first || others.length === 0) return;
  const of = [first, ...others].flatMap(({ when }) => when.of);
  builder.replace(first, {
    ...first,
    when: { of },
    ranges: [first, ...others].flatMap(({ ranges }) => ranges),
  });
  for (const repeated of [...others, ...builder.all("count").slice(1)]) builder.replace(repeated);
}

/** The interval and the date field of a trend. Its periods must have been placed. */
export function trendOf(builder: ReadingBuilder): Trend | undefined {
  const trends = builder.all("trend");
  const named = trends.filter(({ interval }) => interval);
  const trend = named[0] ?? trends[0];
  if (!trend) return undefined;
  for (const other of named.filter(({ interval }) => interval !== trend.interval)) {
    builder.refuse(other, "unsupported", "A trend has one interval.");
  }
  for (const rank of [...builder.all("limit"), ...builder.all("most")]) {
    builder.refuse(rank, "unsupported", "A trend gives every period, in order.");
  }
  for (const adjective of trends.filter((one) => one.isAdjective && describesTopic(builder, one))) {
    builder.refuse(adjective, "ambiguous", "This could ask for a trend, or be part of a text to search for.");
  }

  if (!trend.interval && builder.all("condition").some(({ condition }) => condition.field === "active")) {
    const message = "No field says how many were open at an earlier time. Ask for those opened per month.";
    builder.refuse(trend, "history", message);
  }
  const field = dateFieldOf(builder, trend);
  if (!field) return undefined;
  const filter = and(...builder.all("condition").map(({ condition }) => condition.filter));
  const { today } = builder.scope.facts;
  const spans = spansOf(filter, field, { now: new Date(`${today}T12:00Z`), zone: "UTC" });
  const compared = trends.some(({ isComparison }) => isComparison) && !trend.interval;
  const interval = trend.interval ?? (compared ? comparedInterval(spans) : usualInterval(spans, today));
  if (!interval) {
    builder.refuse(
      trend,
      "unsupported",
      "Only whole days, weeks, months, quarters or years can be compared.",
    );
    return undefined;
  }
  builder.assumptions.push(`The trend gives one figure for each ${interval} of ${field}.`);
  return { interval, field };
}

/** Whether a searched text touches the clause on one of these sides, so that its words may belong to the text. */
export function describesTopic(builder: ReadingBuilder, adjective: PlacedClause, sides = [-1, 1]): boolean {
  return sides.some((offset) => {
    const next = builder.beside(adjective, offset);
    const [own, other] = [adjective.ranges[0], next?.ranges[0]];
    const touches = own?.end === other?.start || own?.start === other?.end;
    return touches && next?.kind === "condition" && /description$/.test(next.condition.field);
  });
}

/** The date of the verb beside the trend, else the date that the question limits, else that of its event. */
function dateFieldOf(builder: ReadingBuilder, trend: PlacedClause<"trend">): string | undefined {
  const [lone] = builder.all("verb");
  const state = [-1, 1]
    .map((offset) => builder.beside(trend, offset))
    .find((clause) => clause?.kind === "condition" && clause.condition.replacedByPeriod);
  if (lone && happened(builder.scope, lone.verb, ANY_TIME)) {
    return dateOfVerb(builder, lone.verb, lone);
  }
  if (state?.kind === "condition" && state.condition.verb)
    return dateOfVerb(builder, state.condition.verb, state);

  if (limitedDates(builder).length === 0) {
    if (builder.all("condition").some(({ condition }) => limitsRelatedDate(condition.filter))) {
      builder.refuse(
        trend,
        "unsupported",
        "The date is that of related records. Ask for their trend: “breached SLAs per month”.",
      );
      return undefined;
    }
    builder.clauses.unshift({ kind: "when", when: ANY_TIME, ranges: trend.ranges });
    placePeriods(builder);
  }
  const dates = limitedDates(builder);
  const [field, other] = new Set(dates.map(({ condition }) => condition.field));
  if (!field || other) {
    builder.refuse(
      trend,
      "ambiguous",
      "It is not clear which date the periods go by. Name it, as in “opened per month”.",
    );
    return undefined;
  }
  for (const idle of dates.filter(
    ({ ranges }) => ranges[0] === trend.ranges[0] && !trend.when && ALWAYS_SET.test(field),
  )) {
    builder.replace(idle);
  }
  return field;
}

/** Puts "it happened" in place of a clause, and gives the field that says when. */
function dateOfVerb(builder: ReadingBuilder, verb: Verb, clause: PlacedClause): string | undefined {
  const condition = happened(builder.scope, verb, ANY_TIME);
  if (!condition || condition.missing) {
    builder.refuse(clause, "unsupported", "No field says when this happened.");
    return undefined;
  }
  const added = ALWAYS_SET.test(condition.field)
    ? []
    : [{ kind: "condition", condition, ranges: clause.ranges } as const];
  builder.replace(clause, ...added);
  return condition.field;
}

/** The conditions that give a date a period. "Overdue" and "not updated this week" give none. */
function limitedDates(builder: ReadingBuilder): PlacedClause<"condition">[] {
  return builder.all("condition").filter(({ condition: { field, filter, negated } }) => {
    const column = builder.scope.column(field);
    const isUntilNow = termsOf(filter).some(
      (term) =>
        term.kind === "condition" && term.operator === "<" && /nowNoTZ/.test(JSON.stringify(term.values)),
    );
    return column && isDateField(column.field) && !negated && !isUntilNow;
  });
}

function limitsRelatedDate(filter: Filter): boolean {
  const related = termsOf(filter).flatMap((term) => (term.kind === "related" ? termsOf(term.filter) : []));
  return related.some((term) => term.kind === "condition" && /_(time|at|on|date)$/.test(term.field));
}

function usualInterval(spans: readonly DaySpan[], today: string): Interval {
  const fits = (days: number): boolean =>
    spans.every(({ from, to = today }) => from && daysAfter(from, days) >= to);
  return USUAL_INTERVALS.find(([, days]) => fits(days))?.[0] ?? "month";
}

/** The interval of which each compared period is exactly one. */
function comparedInterval(spans: readonly DaySpan[]): Interval | undefined {
  const isOne = (interval: Interval, { from, to }: DaySpan): boolean =>
    from !== undefined && from === firstDayOf(interval, from) && to === lastDayOf(interval, from);
  const areSeveral = new Set(spans.map(({ from }) => from)).size > 1;
  return INTERVALS.find((interval) => areSeveral && spans.every((span) => isOne(interval, span)));
}
