import { OUTAGES } from "../../itsm/filters.ts";
import type { Verb } from "../../languages/categories.ts";
import { and, or, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import { bareChoice, inState, isEnding } from "../meaning/choices.ts";
import { combined, filled, forAny, negated, unanswerable, withAssumption } from "../meaning/conditions.ts";
import { ENDS_WORK, RUNS_OUT } from "../meaning/dates.ts";
import { ownership } from "../meaning/ownership.ts";
import { coming, dayOf, isUnfinished, NOW, past } from "../meaning/periods.ts";
import { conditionOn } from "../meaning/references.ts";
import { onSlaDue, open, STATUSES } from "../meaning/statuses.ts";
import { dateOf, happened, isDecision, isInPastTense, lookingBack, stillToRunOut } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import { endingAt, isA, matches, means, startingAt } from "../vocabulary/words.ts";
import { onField, STATE_VERBS } from "./conditions.ts";
import { doneBy } from "./people.ts";

// Conditions on when something happened, or how long ago.

const SOON = { count: 7, unit: "day" } as const;
const AHEAD_VERBS: readonly Verb[] = ["due", "expires", "ends", "scheduled"];

const SLA_RUNNING = and(where("stage", "=", "in_progress"), where("has_breached", "=", "false"));

function looksAhead(verb: Verb): boolean {
  return verb === "starts" || AHEAD_VERBS.includes(verb);
}

function endedWhen(cost: number): Rule {
  return costing(cost, "condition", ({ values, when, optional: { table } }, scope) =>
    isEnding(values.of) && scope.extends(table ?? scope.schema.name)
      ? combined(and, [bareChoice(scope, values.of), happened(scope, "closed", when)])
      : undefined,
  );
}

export const DATE_RULES = {
  happened: rule("condition", ({ when, range, oneOf: { verb, baseVerb } }, scope) => {
    // In "abiertas hay hoy" the word is the state, since the day does not follow it.
    const isState = startingAt(scope.words, range.start).some(means("open"));
    if (isState && startingAt(scope.words, range.start + 1).some(isA("filler"))) return undefined;
    const said = isInPastTense(scope, range) ? lookingBack(when) : when;
    // An outage that was "scheduled last month" is a planned one, unlike one that "took place" then.
    const isPlannedOutage =
      verb === "scheduled" &&
      scope.extends(OUTAGES) &&
      scope.words.some((word) => holds(range, word) && isA("choice")(word) && means("scheduled")(word));
    if (isPlannedOutage) {
      const dated = happened(scope, verb, said);
      return dated?.filter ? { ...dated, filter: and(where("type", "=", "planned"), dated.filter) } : dated;
    }
    if ((verb ?? baseVerb) !== "implemented") return happened(scope, verb ?? baseVerb, said);
    // What is "deployed next week" is only planned so far, and what was "deployed last week" is done.
    const isPlanned = said.of.every(({ future, ahead }) => future || (ahead && scope.hasCue("toCome")));
    const condition = happened(scope, isPlanned ? "scheduled" : "implemented", said);
    return condition && new WithCost(condition, -COST.tieBreak);
  }),
  /** "Cancelled yesterday": a state that ends the work, and when it did. */
  endedWhen: endedWhen(-COST.tieBreak),
  /** The same, with the records' noun between the two. */
  endedRecordsWhen: endedWhen(COST.weakCue),
  /** "Cerradas del mes pasado" were closed then, where "abiertas del mes pasado" are still open. */
  endedOfPeriod: rule("condition", ({ verb, when }, scope) =>
    verb === "resolved" || verb === "closed" ? happened(scope, verb, when) : undefined,
  ),
  /** «Решённые не Ольгой» were resolved, by somebody else. */
  endedByOther: costing(COST.preferred, "condition", ({ verb, references }, scope) => {
    const field = (verb === "resolved" || verb === "closed") && scope.column(`${verb}_at`)?.path;
    if (!field) return undefined;
    const ended = filled(field);
    return combined(and, [negated(doneBy(scope, verb, references.of)), ended]);
  }),
  /** What is "new on my tickets today" is an update of them, and no new ticket. */
  newsOfMine: costing(COST.idiom, "condition", ({ when, oneOf: { table, noun } }, scope) =>
    scope.extends(table ?? noun)
      ? combined(and, [ownership(scope, [{ kind: "me" }], "owner"), happened(scope, "updated", when)])
      : undefined,
  ),
  /** In "resolved or cancelled last week" each goes by its own date. */
  resolvedOrEndedWhen: costing(COST.preferred, "condition", ({ verb, values, when }, scope) =>
    verb === "resolved" && isEnding(values.of)
      ? combined(or, [
          happened(scope, verb, when),
          combined(and, [bareChoice(scope, values.of), happened(scope, "closed", when)]),
        ])
      : undefined,
  ),
  deadline: rule("condition", ({ verb, period }, scope) =>
    // After any other verb, "by May" is a person.
    verb === "due" || verb === "expires"
      ? happened(scope, verb, { of: [{ ...(period.ahead ?? period.farAhead ?? period), from: undefined }] })
      : undefined,
  ),
  /** "The warranty expires in May": the field picks the date, and the verb only goes with it. */
  dateFieldWithVerb: rule("condition", ({ field, verb, when, range }, scope) => {
    if (!AHEAD_VERBS.includes(verb) || field.columns === "sys_created_on") return undefined;
    const ahead = verb === "expires" || RUNS_OUT.test(field.columns) ? stillToRunOut(scope, when) : when;
    return onField(scope, field, {
      kind: "when",
      when: isInPastTense(scope, range) ? lookingBack(when) : ahead,
    });
  }),
  bothHappened: rule("condition", ({ verb, verb2, when, range, optional: { or: either } }, scope) =>
    // In "approved and start on Friday" and "not resolved and created in May" only the second verb is dated.
    (looksAhead(verb2) && !looksAhead(verb)) ||
    (either === undefined && endingAt(scope.words, range.start).some(isA("not")))
      ? undefined
      : combined(either === undefined ? and : or, [
          happened(scope, verb, when),
          happened(scope, verb2, when),
        ]),
  ),
  /** "That I approved or rejected in May": the person and the period hold for both. */
  iDidEither: costing(COST.preferred, "condition", ({ verb, verb2, optional: { when } }, scope) =>
    forAny([verb, verb2], (one) =>
      combined(and, [doneBy(scope, one, [{ kind: "me" }]), ...(when ? [happened(scope, one, when)] : [])]),
    ),
  ),
  resolutionTime: rule("condition", ({ predicate }, scope) =>
    conditionOn(scope, "calendar_stc calendar_duration", predicate),
  ),
  notHappened: rule("condition", ({ verb, when }, scope) => negated(happened(scope, verb, when))),
  notHappenedFor: costing(
    COST.preferred,
    "condition",
    ({ duration, optional: { verb, baseVerb, compare, bound } }, scope) =>
      // "Not resolved in 5 days" has a rule of its own, and "in less than 5 days" is about how long it took.
      (verb && STATE_VERBS.includes(verb)) || /^(less|below|<)/.test(compare ?? bound ?? "")
        ? undefined
        : negated(happened(scope, verb ?? baseVerb ?? "updated", { of: [past(duration)] })),
  ),
  /** What "must be done today" is due then, and not done yet. A change is planned for then. */
  dueOpen: rule("condition", ({ when }, scope) =>
    combined(and, [
      open(scope),
      happened(scope, scope.extends("change_request") ? "scheduled" : "due", when),
    ]),
  ),
  /** A task "for tomorrow" is due then. */
  dueFor: costing(COST.preferred, "condition", ({ period }, scope) => {
    const day = period.ahead ?? period;
    const { today } = scope.facts;
    const hasOtherDate = scope.words.some(({ outcome }) => /^(scheduled|created|updated)$/.test(outcome.key));
    if (!scope.schema.name.endsWith("task") || hasOtherDate) return undefined;
    return dayOf(day, today) && isUnfinished(day, today) ? happened(scope, "due", { of: [day] }) : undefined;
  }),
  /** Changes "for today" are planned for it, unless a verb or their ending has a date of its own. */
  plannedFor: costing(COST.preferredClause, "clause", ({ period }, scope): Clause | undefined => {
    const hasOtherDate = scope.words.some(matches(/^(verb |past |choice (canceled|rejected|completed))/));
    const isPlanned = scope.extends("change_request") && !hasOtherDate && !period.mayBeDuration;
    return isPlanned && isUnfinished(period, scope.facts.today)
      ? { kind: "when", when: { of: [{ ...period, isWindow: true }] } }
      : undefined;
  }),
  /** "Going to breach in the next two hours". */
  breachesWhen: rule("condition", ({ when }, scope) => onSlaDue(scope, SLA_RUNNING, when)),
  /** "Breaching today" is still to come, and "breaching yesterday" is not. */
  breachingWhen: costing(COST.preferred, "condition", ({ when, range }, scope) =>
    !isInPastTense(scope, range) && when.of.every((one) => isUnfinished(one.ahead ?? one, scope.facts.today))
      ? onSlaDue(scope, SLA_RUNNING, when)
      : undefined,
  ),
  notExpired: rule("condition", ({ field }, scope) =>
    onField(scope, field, { kind: "when", when: { of: [{ from: NOW }] } }),
  ),
  untouched: rule("condition", ({ when }, scope) => negated(happened(scope, "updated", when))),
  expiredField: rule("condition", ({ field, range, optional: { status = "expired" } }, scope) => {
    // What "I closed after its due date" is not compared with now.
    const followsEnding = endingAt(scope.words, range.start).some(matches(/^(baseV|v)erb (closed|resolved)/));
    if (followsEnding && !endingAt(scope.words, range.start).some(isA("status"))) return undefined;
    const when = { of: [{ to: NOW, strict: true }] };
    if (status !== "expired" && status !== "overdue") return undefined;
    const condition = onField(scope, field, { kind: "when", when });
    if (!condition || !ENDS_WORK.test(condition.field)) return condition;
    // "Closed late".
    const message = "This compares two dates of one record, which a question cannot do.";
    return {
      ...unanswerable(condition.field, { kind: "unsupported", message }),
      cost: COST.certain + COST.idiom,
    };
  }),
  /** "Not yet implemented", "never discovered": the date is not set. */
  notDone: costing(COST.weakCue, "condition", ({ verb }, scope) =>
    verb === "implemented" || verb === "discovered"
      ? conditionOn(scope, dateOf(scope, verb) ?? "", { kind: "empty" })
      : undefined,
  ),
  /** What "got fixed" may have been closed since, so its date tells, and not its state. */
  wasResolved: costing(COST.preferred, "condition", (_, scope) => {
    const isFigure = scope.hasCue("howMany") && scope.column("resolved_at");
    const condition = isFigure ? happened(scope, "resolved", { of: [{}] }) : undefined;
    return condition && { ...condition, verb: "resolved", replacedByPeriod: true };
  }),
  /** A period elsewhere in "han reabierto algún ticket hoy" is when they did. */
  wasReopened: costing(COST.preferred, "condition", (_, scope) => {
    const condition = scope.column("reopened_time") && STATUSES.reopened(scope);
    return condition && { ...condition, verb: "reopened", replacedByPeriod: true };
  }),
  /** The same for a decision: "han rechazado algún cambio este mes". */
  wasDecided: costing(COST.preferred, "condition", ({ verb }, scope) => {
    const condition = isDecision(verb) ? inState(scope, verb) : undefined;
    return condition && { ...condition, verb, replacedByPeriod: true };
  }),
  /** The same for a verb that ends the work: "se completaron cada semana". */
  wasEnded: costing(COST.preferred, "condition", ({ values, range }, scope) => {
    const isVerb = scope.words.some(({ end, outcome }) => end === range.end && outcome.category === "past");
    const condition = isVerb && isEnding(values.of) ? bareChoice(scope, values.of) : undefined;
    return condition && { ...condition, verb: "closed" };
  }),
  /** "Due < 24h", "warranty expiring 30 days". */
  happensWithin: costing(
    COST.weakCue,
    "condition",
    ({ verb, duration, range, optional: { field } }, scope) => {
      const when = { of: [coming(duration)] };
      if (!looksAhead(verb) || isInPastTense(scope, range)) return undefined;
      return field ? onField(scope, field, { kind: "when", when }) : happened(scope, verb, when);
    },
  ),
  /** "Not due until next month". */
  notUntil: costing(COST.preferred, "condition", ({ verb, period }, scope) => {
    const { from, assumptions, problem } = period.ahead ?? period;
    return from && looksAhead(verb)
      ? happened(scope, verb, { of: [{ from, assumptions, problem }] })
      : undefined;
  }),
  dueSoon: rule("condition", (_, scope) => {
    const condition = combined(and, [happened(scope, "due", { of: [coming(SOON)] }), open(scope)]);
    return (
      condition && withAssumption(condition, `"Due soon" means open, and due in the next ${SOON.count} days.`)
    );
  }),
  /** Here "not resolved" does not mean open. */
  closedUnresolved: rule("condition", (_, scope) =>
    combined(and, [inState(scope, "closed"), conditionOn(scope, "resolved_at", { kind: "empty" })]),
  ),
  updateCount: rule("condition", ({ predicate }, scope) => conditionOn(scope, "sys_mod_count", predicate)),
  neverUpdated: rule("condition", (_, scope) =>
    scope.column("sys_mod_count")
      ? { field: "sys_mod_count", filter: where("sys_mod_count", "=", "0") }
      : undefined,
  ),
};
