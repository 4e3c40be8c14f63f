// How busy people are, what is waiting for them, and where the trouble comes from.
import { APPROVALS } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import { bareChoice } from "../meaning/choices.ts";
import { combined, withAssumption } from "../meaning/conditions.ts";
import { takenAsNow } from "../meaning/dates.ts";
import { mine } from "../meaning/ownership.ts";
import { open } from "../meaning/statuses.ts";
import { RAISING } from "../meaning/verbs.ts";
import { startsUpperCase } from "../text/letter-case.ts";
import { encloses, holds } from "../text/ranges.ts";
import { isPossessiveEnding } from "../text/traits.ts";
import { endingAt, implies, isA, matches, startingAt } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";
import { doneBy } from "./people.ts";

const IN_HAND = /^(status (open|unassigned|myApproval|mine)|baseVerb assigned)/;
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
  /** Tickets that "we received" were created, but equipment arrives on another day than its record. */
  received: costing(COST.filler, "clause", (_, scope) =>
    scope.extends("alm_asset") || scope.extends("cmdb_ci") ? undefined : { kind: "filler" },
  ),
  /** An approval that is "waiting" has not been decided. */
  undecided: costing(COST.idiom, "condition", (_, scope) =>
    scope.extends(APPROVALS) ? open(scope) : undefined,
  ),
  /** "Leavers still have kit assigned to them". */
  holding: costing(
    COST.preferredClause,
    "clause",
    ({ references, oneOf: { table, noun }, optional: { verb = "assigned" } }, scope) =>
      scope.extends(table ?? noun)
        ? conditionClause(doneBy(scope, verb, references.of), { kind: "subject" })
        : undefined,
  ),
  /** What is "open this morning" is in hand now, whenever it was created. */
  inHandToday: costing(COST.count, "clause", ({ range }, scope) => {
    const followsState = endingAt(scope.words, range.start).some(matches(IN_HAND));
    // In "open today's tickets" it describes the records.
    const describes = startingAt(scope.words, range.end + 1).some(isA("table", "noun"));
    if (!followsState || describes || scope.words.some(isA("past")) || !scope.column("active state"))
      return undefined;
    // Changes go by their plan.
    if (scope.extends("change_request")) return undefined;
    const said = scope.question.textOf(range);
    return conditionClause(withAssumption(open(scope), takenAsNow(said)));
  }),
  /** "My tasks for today" are those in hand, whenever they were created. Changes go by their plan. */
  myDay: costing(COST.count, "clause", ({ oneOf: { table, noun } }, scope) =>
    scope.extends("task") && scope.extends(table ?? noun) && !scope.extends("change_request")
      ? conditionClause(
          withAssumption(open(scope), takenAsNow("Today")),
          { kind: "condition", condition: mine(scope) },
          { kind: "subject" },
        )
      : undefined,
  ),
  /** "The team", with nothing after it to say which, is the asker's. */
  unnamedTeam: rule("reference", ({ range }, { question, words }) => {
    const isNamed = startsUpperCase(question.original.slice(question.tokens[range.end]?.start ?? Infinity));
    const followsVerb =
      endingAt(words, range.start).some(isA("statement", "link")) ||
      startingAt(words, range.end).some(isA("statement")) ||
      isPossessiveEnding(question.tokens[range.end]);
    const isDescribed = startingAt(words, range.end).some(isA("link", "qualifier", "field"));
    return followsVerb && !isNamed && !isDescribed ? { kind: "myGroups" } : undefined;
  }),
  /** "Anything new since Friday" and "new P1s today" came in then, whatever their state is now. */
  newlyCreated: costing(COST.count, "clause", ({ range }, { words, schema }) => {
    // In "my groups new today" it is their work that is new.
    if (schema.name === "sys_user_group" && words.some(matches(/ myGroups$/))) return undefined;
    const isEvent = words.some((word) => matches(/^verb created/)(word) && encloses(word, range));
    const isOfPriority = startingAt(words, range.end).some(implies("incident"));
    // Spanish puts the word between the records and their period: "problemas nuevos del mes".
    const leadsToPeriod =
      endingAt(words, range.start).some(isA("table", "noun")) &&
      [0, 1].some((gap) =>
        startingAt(words, range.end + gap).some(isA("calendar", "shift", "unit", "month")),
      );
    const hasPeriod = words.some(isA("calendar", "weekday", "unit", "month", "shift"));
    const hasVerb = words.some(
      (word) => isA("verb")(word) && !holds(word, range) && word.outcome.key !== "assigned",
    );
    return (isEvent || isOfPriority || leadsToPeriod) && hasPeriod && !hasVerb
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
};
