import type { WordMeanings } from "../../languages/categories.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause, Condition, ParseProblem } from "../grammar/meanings.ts";
import { type Build, costing, type Rule, rule, type Slots } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, ENDINGS } from "../meaning/choices.ts";
import { withAssumption } from "../meaning/conditions.ts";
import { ownership } from "../meaning/ownership.ts";
import { NOW } from "../meaning/periods.ts";
import { isDecision } from "../meaning/verbs.ts";
import { encloses } from "../text/ranges.ts";
import { isJapanese } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, means, startingAt } from "../vocabulary/words.ts";
import { clause, problemClause } from "./clauses.ts";

// Requests that are understood but that no query can answer.

const DATED = /^(new|open|resolved|closed|completed|incomplete|skipped|canceled|scheduled)$/;
const TRANSIENT = /^(state|active|assigned_to|assignment_group)$/;
const SET_LATER = /^(assigned_to|assignment_group|known_error|workaround|problem_id|escalation)$/;
const READ_AS_NOW = "The past tense was read as now, because past values cannot be searched.";

export const HISTORY: ParseProblem = {
  kind: "history",
  message: "Only current values can be searched, not past ones.",
  options: ["get_history"],
};

export const TWO_FIGURES: ParseProblem = {
  kind: "unsupported",
  message: "One question gives one count, average, trend or percentage. Ask for each side separately.",
};

const REFUSALS: Record<WordMeanings["refusal"], ParseProblem> = {
  command: {
    kind: "command",
    message: "This asks for a change, and a question only reads.",
    options: ["update_incident", "resolve_incident", "create_incident", "update_task", "decide_approval"],
  },
  history: HISTORY,
  cause: {
    kind: "cause",
    message: "A query finds records, not reasons.",
    options: ["get_record", "find_related_changes"],
  },
  forecast: { kind: "forecast", message: "Only records that exist can be found." },
  comparison: TWO_FIGURES,
};

/** Refuses a phrase that would otherwise parse as a query, such as "open a ticket". */
function refusalRule(kind: WordMeanings["refusal"], fits: Build<"functionWords"> = () => true): Rule {
  return costing(COST.idiom, "clause", (slots, scope) =>
    fits(slots, scope) ? { kind: "problem", problem: REFUSALS[kind] } : undefined,
  );
}

/** A period with no exact bounds. It still parses as a period, so that only these words are reported. */
function inexact(message: string): Rule {
  return costing(COST.preferred, "period", ({ range }) => {
    return { from: NOW, to: NOW, problem: { kind: "unsupported", message, isInexactPeriod: true, range } };
  });
}

/** States whose beginning no field records. */
function isUndated({ oneOf: { status, values } }: Slots, scope: Scope): boolean {
  return status ? status === "unassigned" : isUndatedState(scope, values);
}

function isUndatedState(scope: Scope, values: Slots["values"]): boolean {
  const isDated = values.of.some(
    (value) => value.kind === "choice" && value.choices.concepts.some((concept) => DATED.test(concept)),
  );
  return !isDated && /^(state|hold_reason)$/.test(bareChoice(scope, values.of)?.field ?? "");
}

/** Declines a question on whether something holds for every record. */
export function forAllProblem(record?: string): Clause {
  const message = `A query cannot say whether this holds for all${record ? ` on ${record}` : ""}. Ask for the exceptions.`;
  return problemClause("unsupported", message);
}

/** Whether the condition is on a field whose earlier values cannot be searched. */
function isTransient({ verb, field, problem, lookups }: Condition): boolean {
  return TRANSIENT.test(field) && !verb && !problem && !lookups?.length;
}

export const REFUSAL_RULES = {
  timeOfDay: inexact("A period is whole days, or hours counted from now."),
  vaguePeriod: inexact("This period has no fixed first and last day."),
  /** "On hold for a week". */
  timeInState: clause((slots, scope) => {
    const message =
      "No field says how long a record has been like this. Its age or last update can be asked.";
    const options = ["… older than …", "… not updated in …"];
    return isUndated(slots, scope) ? problemClause("history", message, options) : undefined;
  }),
  refusal: costing(COST.problem, "clause", ({ refusal }) => ({
    kind: "problem",
    problem: REFUSALS[refusal],
  })),
  command: refusalRule("command"),
  opensWithCommand: refusalRule("command", ({ range }, { words }) => {
    // "Make a list of" changes nothing.
    const isRequest = words.some(
      ({ start, end, outcome }) => outcome.category === "opener" && start < range.end && end > range.end,
    );
    return range.start === 0 && !isRequest ? true : undefined;
  }),
  endsWithCommand: refusalRule("command", ({ range }, { question }) =>
    question.tokens.slice(range.end).every(({ kind }) => kind === "symbol") ? true : undefined,
  ),
  history: refusalRule("history"),
  /** "Who changed the priority". Of a date or a related task, the same words are about the record itself. */
  fieldChanged: refusalRule("history", ({ field }, scope) => {
    const column = scope.named(field)?.field;
    const isTask = scope.related(column?.reference)?.chain.includes("task");
    return column && !isTask && !column.name.startsWith("sys_") ? true : undefined;
  }),
  /** "His", "the same": something that was said before this question. */
  unsaid: costing(COST.none, "clause", () =>
    problemClause("incomplete", "The question does not say who or what this is. Name them."),
  ),
  /** "Solicitudes de alta" are seldom of high priority, and a "cambio de contraseña" is seldom a change request. */
  twoSenses: costing(COST.none, "clause", ({ range, optional: { table } }, scope) => {
    const goesOn = startingAt(scope.words, range.end).some(isA("field", "or", "and"));
    const fits = table ? table === "change_request" && scope.extends(table) : !goesOn;
    const message = "These words have two meanings. Name the table and the field, or quote a text to find.";
    return fits ? problemClause("ambiguous", message) : undefined;
  }),
  /** "Какой процент по почте, а какой по телефону". */
  secondShare: costing(COST.none, "clause", (_, scope) =>
    scope.hasCue("howMany") ? { kind: "problem", problem: TWO_FIGURES } : undefined,
  ),
  /** "With an attachment" is no topic. */
  withAttachment: costing(COST.none, "clause", () =>
    problemClause("unsupported", "No field says whether a record has attachments."),
  ),
  /** Somebody's colleagues may share a group, a department or a manager. */
  colleaguesOf: costing(COST.none, "clause", ({ references }, scope) => {
    const filter = scope.extends("sys_user") ? ownership(scope, references.of, "owner")?.filter : undefined;
    return filter?.kind === "condition" && filter.field === "sys_id"
      ? problemClause("ambiguous", "Ask for the people of a group, a department or a manager.")
      : undefined;
  }),
  /** Who did the assigning is only in the history. "Assigned by priority" groups. */
  assignedBy: refusalRule("history", ({ references }) =>
    references.of.some((one) => one.kind === "name" && one.name.isCommon) ? undefined : true,
  ),
  /** "That need to be closed" are not the closed ones. */
  pendingAction: costing(COST.idiom, "clause", () => {
    const message = "No field says what is about to be done, or ought to be. Ask what is open or due.";
    return problemClause("unsupported", message, ["open", "due …"]);
  }),
  /** An average of nothing, in a language where the word is also a medium priority. */
  bareAverage: costing(COST.clause + COST.looseWording, "clause", () =>
    problemClause("unsupported", "An average needs a field that holds a number or a duration."),
  ),
  /** "Almost overdue". */
  nearly: costing(COST.preferredClause, "clause", () => {
    const message = "This does not say how near. Give a period or an amount.";
    return problemClause("unsupported", message);
  }),
  severalTables: costing(
    COST.idiom,
    "clause",
    ({ range, oneOf: { table, noun }, oneOf: { table2, noun2 } }, { schema, words, question }) => {
      // In "count incidents and group them" the second is a verb.
      const hasObject = words.some(
        ({ start, outcome }) =>
          (start === range.end && outcome.category === "referring") ||
          (start === range.end + 1 && outcome.category === "field"),
      );
      // In 問題と担当グループ it is a column.
      const isColumn = isJapanese(question.tokens[range.start]) && schema.chain.includes("task");
      if (table2 === "sys_user_group" && (hasObject || isColumn)) return undefined;
      const options = [table ?? noun, table2 ?? noun2];
      if (options[0] === options[1] || !options.includes(schema.name)) return undefined;
      return problemClause("unsupported", "One question is about one table.", options);
    },
  ),
  /** "Groups with at least 10 incidents". */
  bareComparison: costing(COST.clause + COST.looseWording, "clause", () => {
    const message = "This amount has no field beside it, and groups cannot be filtered by their size.";
    return problemClause("incomplete", message);
  }),
  /** "Like INC0010001" is no text to search for. */
  similarTo: costing(COST.idiom, "clause", () => {
    const message = "No query says how alike two records are.";
    return problemClause("unsupported", message, ["find_similar_incidents"]);
  }),
  /** "Are all P1s assigned" is answered by those that are not, and a list of those that are would mislead. */
  whetherAll: costing(COST.idiom, "clause", ({ range, optional: { record } }, { question }) => {
    const opens = question.tokens.slice(0, range.start).every(({ kind }) => kind === "symbol");
    const isOfNumbered = recordNumbersIn(question).length > 1;
    return opens && !isOfNumbered ? forAllProblem(record) : undefined;
  }),
  /** The same, where "all" follows the records: P1は全部解決済みですか. */
  allAre: costing(COST.idiom, "clause", ({ condition }, { question }) =>
    condition.problem || recordNumbersIn(question).length > 0 ? undefined : forAllProblem(),
  ),
  /** 昨日保留になった: only a state that ends or decides the work has a date. */
  enteredState: refusalRule("history", ({ values, when }, scope) => {
    const isRanked = /^(priority|impact|urgency)$/.test(bareChoice(scope, values.of)?.field ?? "");
    return when.of.length > 0 && scope.extends("task") && (isRanked || isUndatedState(scope, values))
      ? true
      : undefined;
  }),
  /** The same of anything else that is set in the course of the work: 今日未割り当てになった. */
  becameSo: refusalRule("history", ({ condition, when }) =>
    when.of.length > 0 && SET_LATER.test(condition.field) && !condition.lookups?.length ? true : undefined,
  ),
  /** AさんからBさんに回された: who had it before is only in the history. */
  handedOver: refusalRule("history", ({ references, references2 }) =>
    [...references.of, ...references2.of].some((one) => one.kind === "name" && one.name.isCommon)
      ? undefined
      : true,
  ),
  why: refusalRule("cause"),
  /** "Was on hold last week". "Was closed last week" is a date. */
  pastState: refusalRule("history", ({ condition, range }, { words }) => {
    if (startingAt(words, range.start).some(means("had"))) return undefined;
    // The 解決 of 未解決 ends nothing.
    const opens = words.filter(({ outcome }) => outcome.category === "status" && outcome.key === "open");
    const hasEnded = words
      .filter((word) => !opens.some((whole) => encloses(whole, word)))
      .some(
        ({ start, end, outcome }) =>
          start >= range.start &&
          end <= range.end &&
          (ENDINGS.includes(outcome.key) ||
            isDecision(outcome.key) ||
            /^(resolved|closed)$/.test(outcome.key)),
      );
    return (isTransient(condition) && !hasEnded) || undefined;
  }),
  /** "That were on hold" often means now, so it is read that way, with an assumption. */
  pastTenseAsPresent: rule("condition", ({ condition }) =>
    isTransient(condition) ? withAssumption(condition, READ_AS_NOW) : undefined,
  ),
};
