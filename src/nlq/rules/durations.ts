import {
  APPROVALS,
  OUTAGES,
  SLA_BREACHED,
  SLA_COMPLETED,
  SLA_MET,
  SLA_RUNNING_IN_TIME,
} from "../../itsm/filters.ts";
import type { Comparison } from "../../languages/categories.ts";
import { and, type Filter, or, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause, Duration, Predicate } from "../grammar/meanings.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, inState, operatorOf } from "../meaning/choices.ts";
import { combined, withAssumption } from "../meaning/conditions.ts";
import { aged, past } from "../meaning/periods.ts";
import { conditionOn } from "../meaning/references.ts";
import { valuesIn } from "../meaning/related.ts";
import { onSla, open } from "../meaning/statuses.ts";
import { happened } from "../meaning/verbs.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { endingAt, isA, matches, startingAt } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";

// How long things took or have left: outages, resolutions and SLAs.

const RESOLUTION_TIME = "calendar_stc calendar_duration";
/** The states and values beside which a length of time can only be a record's age. */
const AGELESS = /^(open|opened|active|unassigned|mine|critical|high|moderate|low)$/;

function lasts(comparison: Comparison, duration: Duration): Predicate {
  return { kind: "compare", comparison, value: { kind: "duration", duration } };
}

/** "30+ days". */
function isOpenEnded({ question }: Scope, range: TokenRange): boolean {
  return question.textOf(range).includes("+");
}

/** Whether a word for waiting opens the range. With "for" alone, the length of time may be that of another state. */
function isOrderWaiting({ schema, words }: Scope, range: TokenRange): boolean {
  const isBare = startingAt(words, range.start).some(isA("link"));
  const hasState = words.some(({ outcome }) => outcome.key === "awaiting approval");
  return /^sc_req(uest|_item)$/.test(schema.name) && !isBare && !hasState;
}

/** A length of time that ends a question with no state or verb is the period that has just passed. */
function closingSpan(scope: Scope, duration: Duration, range: TokenRange): Clause | undefined {
  const isLast = scope.question.tokens.slice(range.end).every(({ kind }) => kind === "symbol");
  const isPlain = !scope.words.some(({ outcome }) =>
    /^(status|choice|verb|baseVerb|compare|not|without)$/.test(outcome.category),
  );
  return isLast && isPlain && !isOpenEnded(scope, range)
    ? { kind: "when", when: { of: [past(duration)] } }
    : undefined;
}

function isAboutSlas(scope: Scope): boolean {
  return scope.extends("task_sla") || scope.words.some(({ outcome }) => outcome.key === "task_sla");
}

/** A definition's target is optional, so its name counts too. */
function ofKind(target: "response" | "resolution"): Filter {
  return or(where("sla.target", "=", target), where("sla.name", "LIKE", target));
}

function slaFor(target: "response" | "resolution", isBreached: boolean): Rule {
  return rule("condition", ({ range }, scope) => {
    if (!isBreached && !scope.extends("task_sla")) return undefined;
    // In "the percentage of response SLAs breached" their kind is the whole, and the breach is the part.
    const isWhole = scope.words.some(
      ({ end, outcome }) => outcome.key === "howMany" && end === range.start - 1,
    );
    if (isBreached && isWhole && scope.extends("task_sla")) return undefined;
    const filter = and(isBreached ? SLA_BREACHED : undefined, ofKind(target));
    const condition = isBreached ? onSla(scope, filter) : { field: "sla.name", filter, exclusive: true };
    return withAssumption(condition, `A ${target} SLA has that target, or that word in its name.`);
  });
}

/** Tasks that met such an SLA, among those on which one has completed. */
function metSlaFor(target: "response" | "resolution"): Rule {
  return rule("condition", (_, scope) => {
    const kind = ofKind(target);
    const met = { ...onSla(scope, and(SLA_MET, kind)), among: onSla(scope, and(SLA_COMPLETED, kind)).filter };
    return scope.extends("task")
      ? withAssumption(met, `A ${target} SLA has that target, or that word in its name.`)
      : undefined;
  });
}

function slaElapsed(implied: Comparison): Rule {
  return rule("condition", ({ number, optional: { compare, bound } }, scope) => {
    const filter = where("business_percentage", operatorOf(compare ?? bound ?? implied), String(number));
    return isAboutSlas(scope) ? { ...onSla(scope, filter), verb: undefined } : undefined;
  });
}

export const DURATION_RULES = {
  /** "Outages longer than an hour". */
  lasting: costing(COST.preferred, "condition", ({ duration, oneOf: { compare, bound } }, scope) =>
    scope.extends(OUTAGES) ? conditionOn(scope, "duration", lasts(compare ?? bound, duration)) : undefined,
  ),
  /** "Open tickets over 30 days". Beside any other state or verb, it could be how long that has lasted. */
  bareAge: costing(COST.bareField, "condition", ({ duration, range, optional: { compare: said } }, scope) => {
    const compare = said ?? (isOpenEnded(scope, range) ? "more" : undefined);
    // A few hours, said of a change, are more likely the length of its window.
    if (!compare || (scope.extends("change_request") && /^(minute|hour)$/.test(duration.unit)))
      return undefined;
    const isAge = scope.words.every(
      ({ outcome: { category, key } }) =>
        !/^(status|choice|verb|baseVerb)$/.test(category) || AGELESS.test(key),
    );
    const condition =
      isAge && scope.extends("task") && happened(scope, "created", { of: [aged(compare, duration)] });
    return condition
      ? withAssumption(condition, "The length of time is taken as the record's age.")
      : undefined;
  }),
  /** "Resolved incidents that took over 5 days". Any words after it could name another step. */
  took: rule("condition", ({ duration, compare, range }, scope) =>
    scope.extends("incident") &&
    scope.words.some(matches(/^verb resolved$/)) &&
    !scope.words.some(({ start, outcome }) => start >= range.end && outcome.category !== "filler")
      ? conditionOn(scope, RESOLUTION_TIME, lasts(compare, duration))
      : undefined,
  ),
  resolvedIn: costing(COST.preferred, "condition", ({ duration, oneOf: { compare, bound } }, scope) => {
    const condition = conditionOn(scope, RESOLUTION_TIME, lasts(compare ?? bound, duration));
    return condition && { ...condition, verb: "resolved" };
  }),
  /** The same, where "within" is part of the phrase. */
  resolvedWithin: costing(COST.preferred, "condition", ({ duration }, scope) =>
    conditionOn(scope, RESOLUTION_TIME, lasts("less=", duration)),
  ),
  /** "Time to resolve by group" names no function. "Incidents with time to resolve" asks to see each one's. */
  typicalResolution: costing(
    COST.clause + COST.bareField + COST.preferred,
    "clause",
    ({ range }, scope): Clause | undefined => {
      const field = scope.column(RESOLUTION_TIME)?.path;
      if (!field) return undefined;
      const link = endingAt(scope.words, range.start).find(isA("link"));
      const followsRecords = scope.words.some(
        ({ end, outcome }) => end === link?.start && /^(table|noun)$/.test(outcome.category),
      );
      const isColumn = followsRecords && !isJapanese(scope.question.tokens[range.start]);
      return isColumn
        ? { kind: "columns", fields: [field] }
        : { kind: "measure", measure: { fn: "avg", field } };
    },
  ),
  /** "More than 75% elapsed". */
  slaElapsed: slaElapsed("more="),
  slaPast: slaElapsed("more"),
  /** An SLA that has ended or been breached has no time left, and is not what is meant. */
  slaTimeLeft: rule("condition", ({ duration, oneOf: { compare, bound } }, scope) => {
    const schema = scope.extends("task_sla") ? scope.schema : scope.related("task_sla");
    const left =
      schema && conditionOn(scope.about(schema), "business_time_left", lasts(compare ?? bound, duration));
    if (!left || left.missing || !isAboutSlas(scope)) return undefined;
    return { ...onSla(scope, and(SLA_RUNNING_IN_TIME, left.filter)), verb: undefined };
  }),
  asksTimeLeft: clause((_, scope) =>
    scope.extends("task_sla") ? { kind: "columns", fields: ["business_time_left", "time_left"] } : undefined,
  ),
  responseSla: slaFor("response", false),
  resolutionSla: slaFor("resolution", false),
  metResponse: metSlaFor("response"),
  metResolution: metSlaFor("resolution"),
  breachedResponse: slaFor("response", true),
  breachedResolution: slaFor("resolution", true),
  /** An approval or an order is pending from the moment that it is created. */
  pendingFor: costing(
    COST.idiom,
    "condition",
    ({ duration, range, optional: { compare, bound = "more" } }, scope) =>
      scope.extends(APPROVALS) || isOrderWaiting(scope, range)
        ? combined(and, [open(scope), happened(scope, "created", { of: [aged(compare ?? bound, duration)] })])
        : undefined,
  ),
  /** "Aging tickets" are the open ones, the oldest first. */
  agingRecords: clause((_, scope) => {
    const oldestFirst = { kind: "sort", field: "sys_created_on", descending: false, assumed: true } as const;
    return scope.extends("task")
      ? { kind: "condition", condition: open(scope), alongside: [oldestFirst] }
      : undefined;
  }),
  /** "Top callers 30 days". Beside a state or a verb, it could be how long that has lasted. */
  bareSpan: costing(COST.clause + COST.unlikely, "clause", ({ duration, range }, scope) =>
    duration.count > 1 ? closingSpan(scope, duration, range) : undefined,
  ),
  /** The same of one unit, in a language that needs no article for it: "инциденты неделя". */
  bareUnit: costing(COST.clause + COST.unlikely, "clause", ({ unit, range }, scope) =>
    endingAt(scope.words, range.start).some(isA("link"))
      ? undefined
      : closingSpan(scope, { count: 1, unit }, range),
  ),
  /** "Incidents whose SLA is paused". */
  slaStage: rule("condition", ({ values }, scope) => {
    const schema = scope.extends("task") ? scope.related("task_sla") : undefined;
    const far = schema && scope.about(schema);
    const stage = far && bareChoice(far, valuesIn(far, values.of));
    return stage?.field === "stage" && !stage.problem ? onSla(scope, stage.filter) : undefined;
  }),
  tookLongest: clause(({ extreme }, scope) => {
    const field = scope.column(RESOLUTION_TIME)?.path;
    return field ? { kind: "extreme", field, descending: extreme === "high" } : undefined;
  }),
  missedMost: costing(COST.clause, "clause", ({ extreme }, scope) =>
    conditionClause(onSla(scope, SLA_BREACHED), { kind: "most", descending: extreme === "high" }),
  ),
  meanClosure: clause(({ optional: { fn = "avg" } }, scope) =>
    scope.column("calendar_duration")
      ? { kind: "measure", measure: { fn, field: "calendar_duration" } }
      : undefined,
  ),
  /** "Is there any downtime" asks for the outages, and not for their total. */
  anyDowntime: costing(COST.keyword, "clause", (_, scope) =>
    scope.extends(OUTAGES) ? { kind: "subject" } : undefined,
  ),
  runningSlas: rule("condition", (_, scope) =>
    scope.extends("task_sla") ? inState(scope, "in progress") : undefined,
  ),
  /** "Missed" needs no more words where the records are SLAs. */
  missed: rule("condition", (_, scope) =>
    scope.extends("task_sla") ? onSla(scope, SLA_BREACHED) : undefined,
  ),
  /** A record is New from its creation, so its age says for how long. */
  newFor: costing(COST.idiom, "condition", ({ duration, optional: { compare = "more" } }, scope) =>
    scope.extends("task")
      ? combined(and, [inState(scope, "new"), happened(scope, "created", { of: [aged(compare, duration)] })])
      : undefined,
  ),
  closureTime: rule("condition", ({ predicate }, scope) =>
    conditionOn(scope, "calendar_duration", predicate),
  ),
};
