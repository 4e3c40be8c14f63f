// The date that a period applies to when no verb says.

import { OUTAGES } from "../../itsm/filters.ts";
import type { Verb } from "../../languages/categories.ts";
import type { Condition, ParseProblem, Period } from "../grammar/meanings.ts";
import { unanswerable, withAssumption } from "../meaning/conditions.ts";
import { happened, lookingBack } from "../meaning/verbs.ts";
import { matches } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { endingOf, isOfUndatedEvent, RESOLUTION_TIMES } from "./events.ts";
import { eventMeant } from "./nearby-events.ts";

/** Words of a change that has no plan yet, or whose plan no longer matters. */
const OFF_CALENDAR =
  /^(choice (new|draft|canceled|rejected)|verb (created|opened|reported|requested)|cue origin)$/;

const PAST_STATE: ParseProblem = {
  kind: "history",
  message:
    "No field says how things stood then. Say what happened in this period, such as created or updated.",
};
const UNDATED_EVENT: ParseProblem = {
  kind: "history",
  message: "No field says when this happened. The period can be that of creation, or of the last update.",
  options: ["created …", "updated …"],
};

/** The condition for a period that no verb or field governs. */
export function onDefaultDate(builder: ReadingBuilder, period: PlacedClause<"when">): Condition | undefined {
  const { scope } = builder;
  const { when, ranges } = period;
  const says = (category: string): boolean =>
    scope.words.some(({ outcome }) => outcome.category === category);
  const hasPlan = scope.column("start_date planned_start_date") !== undefined;
  if (hasPlan && when.of.some(({ isTonight }) => isTonight) && !builder.has("condition") && !says("is")) {
    const message = "This could be when they are planned for, or when they were raised. Add a verb.";
    return unanswerable("", { kind: "unsupported", message, isInexactPeriod: true, range: ranges[0] });
  }

  // Nothing was created next week, but a change may be planned for it, and a task may be due by then.
  const { of } = says("past") ? lookingBack(when) : when;
  // Asked in November, "after 20 December" is not last year's.
  const isAfterDate = says("month") && of.every(({ strict, ahead }) => strict && ahead);
  const isPlanned = hasPlan && (isAfterDate || of.every(mayLieAhead) || isOnCalendar(builder, period));
  const isToDo = ({ from, ahead }: Period): boolean => !from && !!ahead && scope.schema.name.endsWith("task");
  const isDeadline = of.every((one) => endsAhead(one) || isToDo(one)) && scope.column("due_date");
  const usual =
    isPlanned || scope.extends(OUTAGES) ? "scheduled" : isDeadline ? "due" : eventAskedAbout(builder, period);
  const verb = usual === "created" ? eventMeant(builder, period) : usual;
  if (!verb) return unanswerable("", { ...PAST_STATE, range: ranges[0] });
  if (verb === "created" && isOfUndatedEvent(builder, period))
    return unanswerable("", { ...UNDATED_EVENT, range: ranges[0] });
  // What is "overdue since Monday" was due last Monday.
  const condition = happened(scope, verb, usual === "created" && verb === "due" ? lookingBack(when) : { of });
  return condition && withAssumption(condition, `"${builder.textOf(ranges)}" applies to ${condition.field}.`);
}

/** Changes "today", "yesterday" or "this week" are those on the calendar, unless a word says otherwise. */
function isOnCalendar(builder: ReadingBuilder, { when }: PlacedClause<"when">): boolean {
  const isAtHand = when.of.every(
    ({ from, to }) => to && /^gs.beginningOf(Today|Yesterday|ThisWeek)$/.test(from?.fn ?? ""),
  );
  return (
    isAtHand && builder.scope.extends("change_request") && !builder.scope.words.some(matches(OFF_CALENDAR))
  );
}

/** "By next Friday" and "by the end of the week" have no beginning, and can only end in the future. */
function endsAhead({ future, from, to, ahead }: Period): boolean {
  return !from && (future === true || (to !== undefined && ahead?.to === to));
}

function mayLieAhead({ future, isWindow, ahead, to, mayBeDuration }: Period): boolean {
  return Boolean(future || isWindow || (ahead && to && !mayBeDuration));
}

/** The event that a figure or a ranking is about: "top resolvers this month". Otherwise it is creation. */
function eventAskedAbout(builder: ReadingBuilder, period: PlacedClause<"when">): Verb {
  const { scope } = builder;
  const ranked = [
    ...builder.all("focus").map(({ field }) => field),
    ...builder.all("group").flatMap(({ fields }) => fields),
  ];
  const done = (["resolved", "closed"] as const).find((verb) => ranked.includes(`${verb}_by`));
  if (done) return done;
  if (scope.extends("change_request") && scope.hasCue("carriedOut")) return "ran";
  // "Last month's incidents by close code" are those created then.
  const isOfRecords =
    builder.beside(period, 1)?.kind === "subject" || builder.beside(period, -1)?.kind === "link";
  if (!isOfRecords && ranked.some((field) => /^(close|resolution)_code$/.test(field))) return endingOf(scope);

  // How a change went is recorded when it is closed.
  const hasOutcome = builder
    .all("condition")
    .some(({ condition }) => condition.field === "close_code" && !condition.negated);
  if (hasOutcome && scope.extends("change_request")) return "closed";

  const measures = builder.all("measure").map(({ measure }) => measure);
  if ([...measures, ...builder.all("extreme")].some(({ field = "" }) => RESOLUTION_TIMES.test(field)))
    return endingOf(scope);
  const isSpending = scope.column("purchase_date") && measures.some(({ field }) => field === "cost");
  return isSpending ? "purchased" : "created";
}
