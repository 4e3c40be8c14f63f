// A period with no verb is when the records were created, unless other words of the question make that unlikely.

import { APPROVALS } from "../../itsm/filters.ts";
import type { Verb } from "../../languages/categories.ts";
import { termsOf } from "../../query/tree.ts";
import { ENDINGS } from "../meaning/choices.ts";
import { within } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { datedEventOf, endingOf } from "./events.ts";

type Period = PlacedClause<"when">;
type Said = PlacedClause<"condition">;

const THINGS = ["sys_user", "cmdb_ci", "alm_asset"];
/** These change long after a person or a thing was entered. */
const CHANGING = /^(active|locked_out|operational_status|install_status|assigned_to)$/;
const PASSING_STATES = ["in progress", "on hold"];

/** The event that the period dates. There is none where it asks how things stood then. */
export function eventMeant(builder: ReadingBuilder, period: Period): Verb | undefined {
  const { scope } = builder;
  const conditions = builder.all("condition").filter(({ condition }) => !condition.negated);
  const says = (key: string): boolean => conditions.some((one) => keysOf(builder, one).includes(key));
  if (scope.extends("change_request") && says("scheduled")) return "scheduled";

  // "Completed per month" goes by the month of closing.
  const besideTrend = builder
    .all("trend")
    .flatMap((trend) => [-1, 1].map((side) => builder.beside(trend, side)));
  const hasEnded = (one: Said): boolean =>
    one.condition.field === "state" && keysOf(builder, one).some((key) => ENDINGS.includes(key));
  // So do "completed requests for Marketing in October", however far the period stands from the state.
  const isDated = (one: Said): boolean =>
    besideTrend.includes(one) || keysOf(builder, one).includes("completed");
  if (scope.extends("task") && conditions.some((one) => hasEnded(one) && isDated(one))) return "closed";

  // What "slipped past its deadline this week" was due then.
  const before = builder.beside(period, -1);
  const isOfLateness = isBare(builder, period) || builder.beside(period, 1)?.kind === "subject";
  if (before && keysOf(builder, before).includes("overdue") && isOfLateness) return "due";

  const event = predicatesBefore(builder, period).flatMap((one) => eventOf(builder, one) ?? [])[0];
  if (event) return event;
  // The period of "reopened incidents last week" is that event's too, unless it is the part of a percentage.
  const isTied = builder.beside(period, -1)?.kind === "link" || builder.has("share");
  const [own, another] = isTied
    ? []
    : conditions.flatMap(({ condition }) => datedEventOf(scope, condition) ?? []);
  if (own && !another) return own;
  return asksHowThingsStood(builder, period) ? undefined : "created";
}

/** What is said of the records between their noun and the period, the nearest first. */
function predicatesBefore(builder: ReadingBuilder, period: Period): Said[] {
  const earlier = builder.clauses.slice(0, builder.clauses.indexOf(period));
  const edge = earlier.findLastIndex(({ kind }) => kind !== "condition");
  if (earlier[edge]?.kind !== "subject") return [];
  return builder
    .all("condition")
    .filter((one) => earlier.indexOf(one) > edge && !one.condition.negated)
    .reverse();
}

/** "Approved for Marketing last month" and "closed with a workaround last month" were approved and closed then. */
function eventOf(builder: ReadingBuilder, clause: Said): Verb | undefined {
  const { field } = clause.condition;
  const keys = keysOf(builder, clause);
  if (field === "approval") return (["approved", "rejected"] as const).find((verb) => hasValue(clause, verb));
  if (field === "work_end") return "implemented";
  const isCancelled = field === "state" && keys.includes("canceled") && builder.scope.extends("task");
  if (isCancelled) return "closed";
  if (field !== "close_code" || !clause.condition.exclusive) return undefined;
  // A code is given when the work ends.
  return keys.includes("closed") ? "closed" : endingOf(builder.scope);
}

/** "Servers down yesterday", "incidents on hold last week", "the most viewed this month", "to approve today". */
function asksHowThingsStood(builder: ReadingBuilder, period: Period): boolean {
  const { scope } = builder;
  const conditions = builder.all("condition");
  if (THINGS.some((table) => scope.extends(table))) {
    const isMembership = ({ condition }: Said): boolean =>
      termsOf(condition.filter).some((term) => term.kind === "related" && term.table === "sys_user_grmember");
    return conditions.some((one) => CHANGING.test(one.condition.field) || isMembership(one));
  }
  if (scope.extends(APPROVALS)) {
    const isWaiting = conditions.some((one) => hasValue(one, "requested"));
    return isWaiting && isBare(builder, period) && keysOf(builder, period).includes("day 0");
  }
  const ranks = [...builder.all("sort"), ...builder.all("extreme"), ...builder.all("focus")];
  if (ranks.some(({ field }) => field === "sys_view_count")) return true;
  const predicates = predicatesBefore(builder, period);
  const [nearest] = predicates;
  const isPassing = nearest && keysOf(builder, nearest).some((key) => PASSING_STATES.includes(key));
  return isPassing === true && isBare(builder, period);
}

/** With "from" or "of", the period belongs to the records themselves. */
function isBare(builder: ReadingBuilder, period: Period): boolean {
  const { start = 0 } = period.ranges[0] ?? {};
  return !builder.scope.words.some(
    (word) => word.outcome.category === "link" && (word.start === start || word.end === start),
  );
}

function hasValue({ condition }: Said, value: string): boolean {
  return termsOf(condition.filter).some(
    (term) => term.kind === "condition" && term.operator === "=" && term.values[0] === value,
  );
}

function keysOf({ scope }: ReadingBuilder, { ranges }: PlacedClause): string[] {
  return within(scope.words, ranges).map(({ outcome }) => outcome.key);
}
