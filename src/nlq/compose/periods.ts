import { SLA_BREACHED, SLA_RUNNING_IN_TIME } from "../../itsm/filters.ts";
import type { Verb } from "../../languages/categories.ts";
import { type Filter, termsOf } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import type { Condition } from "../grammar/meanings.ts";
import type { Column } from "../grammar/scope.ts";
import { ENDINGS } from "../meaning/choices.ts";
import { during } from "../meaning/dates.ts";
import { isTextSearch } from "../meaning/predicates.ts";
import { onSlaDue } from "../meaning/statuses.ts";
import { happened, lookingBack } from "../meaning/verbs.ts";
import { isJapanese } from "../text/tokens.ts";
import { isPossessiveEnding } from "../text/traits.ts";
import { means } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { onDefaultDate } from "./default-date.ts";
import { placeAsNow } from "./today.ts";

/** States that are also things that happen, with the verb whose date says when. */
const DATED_EVENTS = new Map<string, Verb>([
  ["approved", "approved"],
  ["rejected", "rejected"],
  ["completed", "closed"],
  ["successful", "closed"],
  ["unsuccessful", "closed"],
]);
const UNDATED_EVENTS = ["retired", "installed", "inactive", "reassigned", "locked_out"];

/** Gives each period that stands alone its date field: that of a verb elsewhere, else the creation date. */
export function placePeriods(builder: ReadingBuilder): void {
  for (const period of builder.all("when")) {
    const continued = continuedField(builder, period);
    // What is "overdue since Monday" was due last Monday.
    const isOverdue = continued?.path === "due_date" && builder.scope.words.some(means("overdue"));
    const same = continued && during(continued, isOverdue ? lookingBack(period.when) : period.when);
    if (same) {
      builder.replace(period, { kind: "condition", condition: same, ranges: period.ranges });
      continue;
    }
    const governor = governorOf(builder, period);
    if (placeAsNow(builder, period, governor) || placeOnComingBreach(builder, period)) continue;
    if (!governor && placeOnBreach(builder, period)) continue;
    const verb = governor ? verbOf(governor) : eventBeside(builder, period);
    if (!verb) checkVerbless(builder, period);
    const condition = verb ? happened(builder.scope, verb, period.when) : onDefaultDate(builder, period);
    if (!condition) continue;

    const isSpent =
      governor?.kind === "verb" || (governor?.kind === "condition" && governor.condition.replacedByPeriod);
    const ranges = [...period.ranges, ...(isSpent ? governor.ranges : [])];
    builder.replace(period, { kind: "condition", condition, ranges });
    if (isSpent) builder.replace(governor);
  }
}

/** Where a period with no verb may be of something else than creation. */
function checkVerbless(builder: ReadingBuilder, period: PlacedClause<"when">): void {
  if (followsPeriod(builder, period)) {
    builder.refuse(period, "ambiguous", "This follows another period, with no verb of its own.");
  }
  const before = builder.beside(period, -1);
  if (before?.kind === "condition" && before.condition.negatesAction) {
    builder.refuse(
      period,
      "ambiguous",
      "This could be when it was not done, or when the records were created.",
    );
  }
  if (
    before?.kind === "condition" &&
    before.condition.field === "active" &&
    period.when.of.some(({ mayBeDuration }) => mayBeDuration)
  ) {
    builder.refuse(period, "ambiguous", "This could be how long the work took, or how new the records are.");
  }
}

/** The filter on a task's SLAs, if it asks for a breached one and does not say when. */
function breachedSlasOf({ filter }: Condition): Filter | undefined {
  if (filter.kind !== "related" || filter.count !== ">=1") return undefined;
  const terms = termsOf(filter.filter);
  const isDated = terms.some((term) => term.kind === "condition" && term.field === "planned_end_time");
  return terms.includes(SLA_BREACHED) && !isDated ? filter.filter : undefined;
}

/** "Breached last month" is about the breach, unless "of" or "from" ties the period to the records. */
function placeOnBreach(builder: ReadingBuilder, period: PlacedClause<"when">): boolean {
  const isTied = [-1, 1].some((offset) => builder.beside(period, offset)?.kind === "link");
  const breach = builder.all("condition").find(({ condition }) => breachedSlasOf(condition));
  const slas = breach && breachedSlasOf(breach.condition);
  // A percentage needs its period on the whole as well as on the part.
  const condition =
    slas && !isTied && !builder.has("share") && onSlaDue(builder.scope, slas, lookingBack(period.when));
  if (!breach || !condition) return false;
  const assumption = `"${builder.textOf(period.ranges)}" is when the SLA was breached.`;
  const ranges = [...breach.ranges, ...period.ranges];
  const assumptions = [...(breach.condition.assumptions ?? []), ...(condition.assumptions ?? []), assumption];
  builder.replace(breach, { kind: "condition", condition: { ...condition, assumptions }, ranges });
  builder.replace(period);
  return true;
}

/** "Breaching in the next hour" are the SLAs that still run. */
function placeOnComingBreach(builder: ReadingBuilder, period: PlacedClause<"when">): boolean {
  const breach = builder
    .all("condition")
    .find(
      ({ condition: { filter } }) =>
        (filter.kind === "related" && filter.count === ">=1" ? filter.filter : filter) === SLA_BREACHED,
    );
  const isAhead = period.when.of.every(({ future }) => future);
  const condition = breach && isAhead && onSlaDue(builder.scope, SLA_RUNNING_IN_TIME, period.when);
  if (!condition) return false;
  builder.replace(breach, { kind: "condition", condition, ranges: [...breach.ranges, ...period.ranges] });
  builder.replace(period);
  return true;
}

/** In "items rejected last week" the period is when that happened. Where no field says when, it is refused. */
function eventBeside(builder: ReadingBuilder, period: PlacedClause<"when">): Verb | undefined {
  const event =
    eventAfter(builder, period) ??
    finalEvent(builder, period) ??
    eventBefore(builder, period) ??
    retirement(builder, period);
  if (!event) return undefined;
  const { condition, said } = event;
  if (builder.scope.extends("task_sla") && said.some((key) => ENDINGS.includes(key))) return "ends";
  // What is "approved for next week" is planned for then.
  if (said.includes("approved") && period.when.of.every(({ future }) => future)) return undefined;
  const verb = said.map((key) => DATED_EVENTS.get(key)).find(Boolean);
  const isUndated = condition.field === "escalation" || said.some((key) => UNDATED_EVENTS.includes(key));
  if (!verb && isUndated) {
    builder.refuse(
      period,
      "history",
      "No field says when this happened. Ask when the records were updated or created.",
    );
  }
  return verb;
}

/** A state that a period is said of, with the keys of the words for it. */
interface Event {
  readonly condition: Condition;
  readonly said: readonly string[];
}

function eventBefore(builder: ReadingBuilder, period: PlacedClause<"when">): Event | undefined {
  const before = builder.beside(period, -1);
  const [subject] = builder.all("subject");
  const range = before?.ranges[0];
  if (before?.kind !== "condition" || before.condition.negated || !range) return undefined;
  if ((subject?.ranges[0]?.end ?? Infinity) > range.start || isTextSearch(before.condition)) return undefined;
  const said = builder.scope.words.filter(({ end }) => end === range.end).map(({ outcome }) => outcome.key);
  return { condition: before.condition, said };
}

/** "Retired assets 2026" and what "we retired this year" were not created then. */
function retirement(builder: ReadingBuilder, period: PlacedClause<"when">): Event | undefined {
  const state = builder.beside(period, builder.beside(period, -1)?.kind === "subject" ? -2 : -1);
  const isRetired = builder.scope.words.some(
    ({ end, outcome }) => end === state?.ranges[0]?.end && outcome.key === "retired",
  );
  return isRetired && state?.kind === "condition"
    ? { condition: state.condition, said: ["retired"] }
    : undefined;
}

/** In Japanese the event follows its period, and has a verb's ending: 先月失敗した変更. */
function eventAfter(builder: ReadingBuilder, period: PlacedClause<"when">): Event | undefined {
  const { words } = builder.scope;
  for (const clause of builder.clauses.slice(builder.clauses.indexOf(period) + 1)) {
    if (clause.kind === "link") continue;
    const [range] = clause.ranges;
    if (clause.kind !== "condition" || clause.condition.negated || !range) return undefined;
    const isVerb = words.some(
      ({ start, end, outcome }) => outcome.category === "did" && end === range.end && end - start > 1,
    );
    const said = words.filter(({ start }) => start === range.start).map(({ outcome }) => outcome.key);
    if (isVerb) return { condition: clause.condition, said };
    if (!isJapanese(builder.scope.question.tokens[range.start])) return undefined;
  }
  return undefined;
}

/** Where verbs come last, the event is anywhere in the rest of the clause: "ist gestern ein Change gescheitert". */
function finalEvent(builder: ReadingBuilder, period: PlacedClause<"when">): Event | undefined {
  const { question, words } = builder.scope;
  if (!question.languages.some(({ hasFinalVerbs }) => hasFinalVerbs)) return undefined;
  for (const clause of builder.clauses.slice(builder.clauses.indexOf(period) + 1)) {
    if (/^(comma|and|or)$/.test(clause.kind)) return undefined;
    if (clause.kind !== "condition" || clause.condition.negated) continue;
    const { condition, ranges } = clause;
    const said = words.filter(({ end }) => end === ranges[0]?.end).map(({ outcome }) => outcome.key);
    const isEvent = said.some((key) => DATED_EVENTS.has(key) || UNDATED_EVENTS.includes(key));
    if (isEvent || condition.field === "escalation") return { condition, said };
  }
  return undefined;
}

/** In "resolved after March and before June" the second period goes on with the first one's field. */
function continuedField(builder: ReadingBuilder, period: PlacedClause<"when">): Column | undefined {
  const isJoined = /^(and|or)$/.test(builder.beside(period, -1)?.kind ?? "");
  const isBound = period.when.of.every(({ from, to }) => !from || !to);
  return isJoined || isBound ? dateOf(builder, builder.beside(period, isJoined ? -2 : -1)) : undefined;
}

function dateOf(builder: ReadingBuilder, clause: PlacedClause | undefined): Column | undefined {
  const column = clause?.kind === "condition" ? builder.scope.column(clause.condition.field) : undefined;
  return column && isDateField(column.field) ? column : undefined;
}

function followsPeriod(builder: ReadingBuilder, period: PlacedClause<"when">): boolean {
  const before = builder.beside(period, -1);
  const filter = before?.kind === "condition" ? before.condition.filter : undefined;
  return (
    filter?.kind === "condition" &&
    /^(BETWEEN|<=)$/.test(filter.operator) &&
    dateOf(builder, before) !== undefined
  );
}

function verbOf(clause: PlacedClause): Verb | undefined {
  if (clause.kind === "condition") return clause.condition.verb;
  return clause.kind === "verb" || clause.kind === "focus" ? clause.verb : undefined;
}

/** The verb that a period belongs to: the nearest, but not a state where "of" ties it to the noun. */
function governorOf(builder: ReadingBuilder, period: PlacedClause<"when">): PlacedClause | undefined {
  const isTied = [-1, 1].some((offset) => builder.beside(period, offset)?.kind === "link");
  const distance = (clause: PlacedClause): number =>
    Math.abs(builder.clauses.indexOf(clause) - builder.clauses.indexOf(period));
  // "Last month's tickets" are those created then, whoever resolved them and when.
  const isPossessive = isPossessiveEnding(builder.scope.question.tokens[(period.ranges[0]?.end ?? 0) - 1]);
  if (isPossessive && builder.beside(period, 1)?.kind === "subject" && builder.has("share")) return undefined;
  const isState = (clause: PlacedClause): boolean =>
    clause.kind === "condition" && clause.condition.replacedByPeriod === true;
  return builder.clauses
    .filter((clause) => verbOf(clause) && !(isTied && isState(clause)))
    .sort((a, b) => Number(isState(a)) - Number(isState(b)) || distance(a) - distance(b))[0];
}
