// How busy people are, and where the trouble comes from.

import { APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import { bareChoice } from "../meaning/choices.ts";
import { combined } from "../meaning/conditions.ts";
import { mine } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open, STATUSES } from "../meaning/statuses.ts";
import { happened, RAISING } from "../meaning/verbs.ts";
import { encloses, holds } from "../text/ranges.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, implies, isA, matches, startingAt } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";
import { doneBy } from "./people.ts";

const MOST: Clause = { kind: "most", descending: true };

export const WORKLOAD_RULES = {
  /** "Who is the busiest" has the most open records. */
  whoIsBusiest: costing(COST.count, "clause", (_, scope) =>
    scope.extends("task")
      ? conditionClause(open(scope), { kind: "focus", field: "assigned_to", asked: "which" }, MOST)
      : undefined,
  ),
  /** "How busy is Network" counts its open records. */
  howBusy: costing(COST.count, "clause", ({ references }, scope) => {
    const assigned = scope.extends("task") ? doneBy(scope, "assigned", references.of) : undefined;
    return conditionClause(assigned, { kind: "condition", condition: open(scope) }, { kind: "count" });
  }),
  /** "What keeps breaking" ranks the CIs by their incidents, unless the question goes on to say what to rank. */
  keepsBreaking: clause(({ range }, scope): Clause | undefined => {
    if (!scope.extends("incident")) return undefined;
    const isRanked = scope.words.some((word) => word.start >= range.end && isA("extreme")(word));
    return isRanked
      ? { kind: "filler" }
      : { kind: "several", of: [{ kind: "group", fields: ["cmdb_ci"] }, MOST] };
  }),
  /** "When did Ada last raise a ticket". */
  lastRaised: costing(
    COST.count,
    "clause",
    ({ oneOf: { verb, baseVerb }, optional: { references } }, scope) => {
      if (!scope.extends("task") || !RAISING.includes(verb ?? baseVerb)) return undefined;
      return conditionClause(
        doneBy(scope, verb ?? baseVerb, references?.of ?? [{ kind: "me" }]),
        { kind: "limit", limit: 1, newest: true },
        { kind: "columns", fields: ["sys_created_on"] },
      );
    },
  ),
  /** An approval that is "waiting" has not been decided. */
  undecided: costing(COST.idiom, "condition", (_, scope) =>
    scope.extends(APPROVALS) ? open(scope) : undefined,
  ),
  /** "Any maintenance tonight" asks for the changes that are planned for then. */
  maintenance: clause((_, scope): Clause | undefined => {
    const isTopic = scope.words.some(isA("table", "noun"));
    if (!scope.extends("change_request") || isTopic) return undefined;
    const note = { kind: "note", assumption: "Maintenance was taken to mean changes." } as const;
    const hasPeriod = scope.words.some(isA("calendar", "shift", "weekday", "month", "unit"));
    return { kind: "several", of: hasPeriod ? [note, { kind: "verb", verb: "scheduled" }] : [note] };
  }),
  /** "When is Payroll next down". A period says how far ahead. */
  nextDown: costing(COST.keyword, "clause", ({ references, optional: { when } }, scope) => {
    if (!scope.extends(OUTAGES)) return undefined;
    const ahead = when
      ? [happened(scope, "starts", { of: when.of.map((period) => period.ahead ?? period) })]
      : [];
    const coming = combined(and, [
      conditionOn(scope, "cmdb_ci", refersTo(references.of)),
      STATUSES.upcoming(scope),
      ...ahead,
    ]);
    return conditionClause(coming, {
      kind: "sort",
      field: "begin",
      descending: false,
    });
  }),
  /** "Leavers still have kit assigned to them". */
  holding: costing(COST.preferredClause, "clause", ({ references, oneOf: { table, noun } }, scope) =>
    scope.extends(table ?? noun)
      ? conditionClause(doneBy(scope, "assigned", references.of), { kind: "subject" })
      : undefined,
  ),
  /** "How did last night's changes go". */
  howTheyWent: clause(({ when, oneOf: { table, noun } }, scope) => {
    const outcome: Clause = { kind: "columns", fields: ["close_code", "state"] };
    return (table ?? noun) === "change_request" && scope.extends("change_request")
      ? conditionClause(happened(scope, "ran", when), outcome, { kind: "subject" })
      : undefined;
  }),
  /** "The team", with nothing after it to say which, is the asker's. */
  unnamedTeam: rule("reference", ({ range }, { question, words }) => {
    const isNamed = /^\p{Lu}/u.test(question.original.slice(question.tokens[range.end]?.start ?? Infinity));
    const followsVerb =
      endingAt(words, range.start).some(isA("statement", "link")) ||
      startingAt(words, range.end).some(isA("statement"));
    const isDescribed = startingAt(words, range.end).some(isA("link", "qualifier", "field"));
    return followsVerb && !isNamed && !isDescribed ? { kind: "myGroups" } : undefined;
  }),
  /** Who wants the answer does not change it: "Finance is asking how many". */
  askedBy: costing(COST.clause, "clause", ({ name, range }) =>
    range.start === 0 && !name.isCommon ? { kind: "filler" } : undefined,
  ),
  /** "Anything new since Friday" and "new P1s today" came in then, whatever their state is now. */
  newlyCreated: costing(COST.count, "clause", ({ range }, { words }) => {
    const isEvent = words.some((word) => matches(/^verb created/)(word) && encloses(word, range));
    const isOfPriority = startingAt(words, range.end).some(implies("incident"));
    const hasPeriod = words.some(isA("calendar", "weekday", "unit", "month", "shift"));
    const hasVerb = words.some(
      (word) => isA("verb")(word) && !holds(word, range) && word.outcome.key !== "assigned",
    );
    return (isEvent || isOfPriority) && hasPeriod && !hasVerb
      ? { kind: "note", assumption: '"New" means newly created, and not the state.' }
      : undefined;
  }),
  /** In "do I have resolved tickets" the asker did not resolve them. */
  mineInState: costing(COST.preferredClause, "clause", ({ values, oneOf: { table, noun } }, scope) => {
    const state = scope.extends(table ?? noun) ? bareChoice(scope, values.of) : undefined;
    return state?.field === "state"
      ? conditionClause(combined(and, [mine(scope), state]), { kind: "subject" })
      : undefined;
  }),
  /** Articles seldom say where their reader is, so "from home" is not searched for beside a topic. */
  situation: costing(COST.filler, "clause", ({ range }, scope): Clause | undefined =>
    scope.extends("kb_knowledge") && scope.words.some((word) => isA("topic")(word) && word.end <= range.start)
      ? { kind: "filler" }
      : undefined,
  ),
  /** "What else" adds nothing, unless it sets one record apart. */
  whatElse: costing(COST.filler, "clause", (_, { question }) =>
    recordNumbersIn(question).length === 0 ? { kind: "filler" } : undefined,
  ),
};
