import { isCustom } from "../../schema/custom.ts";
import { wordsIn } from "../../text/words.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause, Condition } from "../grammar/meanings.ts";
import { type Build, costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { COMPUTERS, personalComputers } from "../meaning/statuses.ts";
import type { ProblemKind } from "../reading.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { isInJapaneseField } from "./bare-choices.ts";

/** What "including" may widen. After it, any other value is a text to search for. */
const WIDENED = /^(active|priority|assigned_to|(\w+_)?(state|status))$/;
/** Prepositions that end a field's label, such as "Assigned to". */
const DANGLING = wordsIn((language) => language.labelPrepositions);

export function clause(build: Build<"clause">): Rule {
  return costing(COST.clause, "clause", build);
}

export function problemClause(kind: ProblemKind, message: string, options?: string[]): Clause {
  return { kind: "problem", problem: { kind, message, options } };
}

function costOf({ problem, missing, lookups, cost = 0 }: Condition): number {
  if (problem) return COST.problem + cost;
  return cost + (missing ? COST.missingField : 0) + (lookups?.length ? COST.unsearched : 0);
}

/** A condition that is a whole clause, with the further clauses that its words make. */
export function conditionClause(condition: Condition | undefined, ...alongside: Clause[]) {
  return condition && new WithCost<Clause>({ kind: "condition", condition, alongside }, costOf(condition));
}

/** In "people with no open incidents" it is the incidents that are lacking, and no "open" is denied. */
function lacksRecords(scope: Scope, range: TokenRange): boolean {
  const opens = scope.words.some(
    ({ start, outcome }) => start === range.start && outcome.category === "without",
  );
  const followsOthers = scope.words.some(
    ({ end, outcome }) =>
      end <= range.start &&
      (outcome.key === "who" || (outcome.category === "table" && !scope.extends(outcome.key))),
  );
  const isOfPeople = scope.words.some(
    ({ end, outcome }) => end <= range.start && /^(who|heldBy)$/.test(outcome.key),
  );
  return opens && (followsOthers || isOfPeople) && isSubjectAt(scope, range.end);
}

export const CLAUSE_RULES = {
  filler: costing(COST.filler, "clause", () => ({ kind: "filler" })),
  /** "Break down", "rank". */
  shaping: costing(COST.filler, "clause", () => ({ kind: "filler", role: "shaping" })),
  referring: costing(COST.filler, "clause", () => ({ kind: "filler", role: "referring" })),
  asks: costing(COST.filler, "clause", ({ asks }) => ({ kind: "filler", role: asks })),
  request: costing(COST.filler, "clause", () => ({ kind: "request" })),
  /** A verb only as the first word: "group incidents by state". */
  openingVerb: costing(COST.clause + COST.link, "clause", ({ range }) =>
    range.start === 0 ? { kind: "filler" } : undefined,
  ),
  link: costing(COST.link, "clause", () => ({ kind: "link" })),
  and: costing(COST.link, "clause", () => ({ kind: "and" })),
  or: costing(COST.link, "clause", () => ({ kind: "or" })),
  comma: costing(COST.filler, "clause", () => ({ kind: "comma" })),
  subject: costing(COST.keyword, "clause", ({ oneOf: { table, noun } }, scope) => {
    // "Server tickets" are not servers.
    const isWork = scope.extends("task") || scope.extends("task_sla") || scope.facts.table !== undefined;
    if (noun) return isWork ? { kind: "subject" } : undefined;
    // Every SLA is that of a task.
    if (table === scope.schema.name || (table === "task" && scope.extends("task_sla")))
      return { kind: "subject" };
    if (!scope.facts.table) return undefined;
    const assumption = `The table argument, ${scope.schema.name}, was used in place of ${table}.`;
    return scope.extends(table)
      ? { kind: "subject" }
      : new WithCost<Clause>({ kind: "note", assumption }, COST.overriddenTable);
  }),

  /** A custom table's records are often called tasks or requests too: "facility repair requests". */
  customSubject: rule("clause", ({ table, table2 }, { schema }) =>
    table === schema.name && isCustom(table) && /^(task|sc_request)$/.test(table2)
      ? { kind: "subject" }
      : undefined,
  ),

  /** "Help desk tickets" are all tickets, unless a group has that name. */
  deskTickets: costing(
    COST.clause + COST.topic + COST.keyword + COST.impliedLink,
    "clause",
    ({ noun }, scope) => (scope.extends(noun) ? { kind: "subject" } : undefined),
  ),
  personalComputers: clause((_, { schema }) =>
    schema.name === COMPUTERS ? { kind: "condition", condition: personalComputers() } : undefined,
  ),

  condition: clause(({ condition, range }, scope) => {
    const { tokens } = scope.question;
    // In "group active incidents" the first word is a verb, and it is the incidents that are active.
    const isOpening = range.start === 0 && range.end === 2 && isSubjectAt(scope, range.end);
    if (isOpening && condition.field === "assignment_group.active") return undefined;
    if (lacksRecords(scope, range)) return undefined;
    const split = tokens[range.start]?.continues ? COST.midWord : 0;
    // In "from Ada assigned to Network" the "to" belongs with what follows.
    const dangles =
      DANGLING.includes(tokens[range.end - 1]?.text ?? "") && tokens[range.end]?.kind === "latin";
    const cost = costOf(condition) + split + (dangles ? COST.unlikely : 0);
    return new WithCost<Clause>({ kind: "condition", condition }, cost);
  }),
  including: costing(
    COST.preferredClause,
    "clause",
    ({ condition: { field, filter, problem, missing, lookups } }) =>
      WIDENED.test(field) && !problem && !missing && !lookups?.length
        ? { kind: "including", field, filter }
        : undefined,
  ),
  /** "In any state", "regardless of priority". */
  regardless: clause(({ field }, scope) => {
    const column = scope.named(field);
    const hasKinds =
      column?.field.choices || /^(sys_class_name|assignment_group|location)$/.test(column?.path ?? "");
    return column && hasKinds ? { kind: "including", field: column.path } : undefined;
  }),
  /** A month's name alone, right before a verb, is a person or a verb: "April resolved", "may affect". */
  period: clause(({ when, range }, { words, question }) => {
    const isMonth = words.some(
      ({ start, end, outcome }) => start === range.start && end === range.end && outcome.category === "month",
    );
    const isInClause = words.some(
      ({ start, end, outcome }) =>
        (start === range.end && /^(verb|baseVerb)$/.test(outcome.category)) ||
        (end === range.start &&
          outcome.category === "filler" &&
          isWord(question.tokens[start]) &&
          isWord(question.tokens[range.end])),
    );
    // The year of "Windows Server 2012" is a version.
    const isVersion =
      words.some(({ end, outcome }) => end === range.start && outcome.key === "os") &&
      question.tokens[range.start]?.kind === "number";
    return isVersion || (isMonth && isInClause && range.start > 0) ? undefined : { kind: "when", when };
  }),
  verb: costing(COST.clause + COST.noCue, "clause", ({ range, oneOf: { verb, baseVerb } }, scope) =>
    isInJapaneseField(scope, range) ? undefined : { kind: "verb", verb: verb ?? baseVerb },
  ),
};
