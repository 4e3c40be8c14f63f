import { isDateField } from "../../query/values.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { actorsOf, dateOf, isVerb } from "../meaning/verbs.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";
import { clause } from "./clauses.ts";
import { STATE_VERBS } from "./conditions.ts";

// Clauses that say what to do with the rows: count, group, measure or show.

const MAX_FIELDS = 6;

function focus(asked?: "which" | "of", extra: number = COST.none): Rule {
  return costing(COST.clause + extra, "clause", ({ field, range }, scope) => {
    const column = scope.named(field);
    // In "which published articles" and "which active users" the word describes the records.
    const isAdjective =
      asked === "which" &&
      (column?.field.kind === "boolean" ||
        scope.words.some(
          ({ end, outcome }) =>
            end === range.end && outcome.category === "verb" && /^date/.test(column?.field.kind ?? ""),
        ));
    // The "date" of "date de clôture" is no field of its own.
    const isCutShort = scope.words.some(
      ({ start, end, outcome }) =>
        outcome.category === "field" && start < range.end && range.end < end && scope.column(outcome.key),
    );
    // The "for" of "that nobody raised a problem for" leads to no record.
    const isStranded =
      asked === "of" &&
      endingAt(scope.words, range.end).some(isA("link")) &&
      isWord(scope.question.tokens[range.end - 1]) &&
      !scope.question.tokens.slice(range.end).some(isWord);
    if (isAdjective || isStranded || (asked === "which" && isCutShort)) return undefined;
    return column && { kind: "focus", field: column.path, asked };
  });
}

function isBeforePeriod({ words, question }: Scope, { start, end }: TokenRange): boolean {
  const followsComma = question.tokens[start - 1]?.text === ",";
  const isVerb = words.some(
    (word) => word.start === start && word.end === end && word.outcome.category === "verb",
  );
  const next = startingAt(words, end);
  const goesOn = isWord(question.tokens[end]) && !next.some(isA("and", "direction", "field", "cue"));
  return followsComma && isVerb && (goesOn || next.some(isA("link", "calendar", "shift")));
}

export const SHAPE_RULES = {
  count: costing(COST.count, "clause", () => ({ kind: "count" })),
  /** "Last month's resolution count": the period or the trend is the verb's. */
  countedVerb: costing(COST.count, "clause", ({ verb }) =>
    STATE_VERBS.includes(verb) ? { kind: "count", verb } : undefined,
  ),
  /** Costs more than `count`, so that "total view count" is a sum. */
  total: costing(COST.preferredClause, "clause", () => ({ kind: "count" })),
  fields: rule("fields", ({ field, range, optional: { fields } }, scope) => {
    const column = scope.named(field);
    // In "the distribution of active incidents" the flag describes the records, as it does in "active only".
    const describes = isSubjectAt(scope, range.end) || startingAt(scope.words, range.end).some(means("only"));
    if (!fields && column?.field.kind === "boolean" && describes) return undefined;
    // In "by state, created on or after May" the last word is a verb, and its period follows.
    const leadsPeriod = !fields && column?.field.kind === "datetime" && isBeforePeriod(scope, range);
    // The "SLA" of "by SLA breaches" begins a condition.
    const leadsStatus =
      !fields &&
      startingAt(scope.words, range.start).some((word) => isA("status")(word) && word.end > range.end);
    if (leadsPeriod || leadsStatus) return undefined;
    const rest = fields?.of ?? [];
    return column && rest.length < MAX_FIELDS ? { of: [column.path, ...rest] } : undefined;
  }),
  group: clause(({ fields, optional: { fields2 } }) => ({
    kind: "group",
    fields: [...fields.of, ...(fields2?.of ?? [])],
  })),
  groupOrSort: costing(
    COST.clause + COST.secondChoice,
    "clause",
    ({ fields, range, optional: { fields2 } }, scope) => {
      // In "top agents by resolved incidents" the word is a state, and not the date of that name.
      const isState =
        /^(resolved|closed|opened)_at$/.test(fields.of.at(-1) ?? "") && isSubjectAt(scope, range.end);
      return isState
        ? undefined
        : { kind: "group", fields: [...fields.of, ...(fields2?.of ?? [])], maySort: true };
    },
  ),
  measure: clause(({ field, optional: { fn = "sum", table } }, scope) => {
    const column = scope.named(field);
    if (!column || (table && !scope.extends(table))) return undefined;
    const { kind, choices, label } = column.field;
    const isAmount = (kind === "number" && !(choices && fn === "sum")) || kind === "duration";
    if (isAmount || (isDateField(column.field) && (fn === "min" || fn === "max"))) {
      // "Prioridad media" is a priority before it is an average.
      return new WithCost<Clause>(
        { kind: "measure", measure: { fn, field: column.path } },
        choices ? COST.link : 0,
      );
    }
    const problem = { kind: "unsupported", message: `${label} is not a number or a duration.` } as const;
    return new WithCost<Clause>({ kind: "problem", problem }, COST.problem);
  }),
  /** The "by" of "top groups by open incidents". */
  rankedBy: costing(COST.twoClauses, "clause", () => ({ kind: "most", descending: true })),
  meanResolution: clause(({ optional: { table, fn = "avg" } }, scope) => {
    if (table && !scope.extends(table)) return undefined;
    const field = scope.column("calendar_stc calendar_duration")?.path;
    return field ? { kind: "measure", measure: { fn, field } } : undefined;
  }),
  most: clause(({ optional: { extreme = "high" } }) => ({ kind: "most", descending: extreme === "high" })),

  bareField: focus(undefined, COST.bareField),
  whichField: focus("which"),
  fieldOf: focus("of", COST.fieldOf),
  /** In Japanese the verb of "who … the most" comes at the end of the question. */
  whoMost: costing(COST.general, "clause", ({ range, optional: { verb, table, noun } }, scope) => {
    const later = scope.words.filter(
      ({ start, outcome }) => start >= range.end && outcome.category === "verb",
    );
    const last = later.toSorted((a, b) => a.end - b.end || b.start - a.start).at(-1)?.outcome.key ?? "";
    const did = verb ?? (isVerb(last) ? last : "assigned");
    const field = scope.column(actorsOf(did)[0] ?? "")?.path;
    // Apart from this phrase, "resolved" would be read as a state.
    const fits = (verb || !STATE_VERBS.includes(did)) && scope.extends(table ?? noun ?? scope.schema.name);
    return field && fits
      ? { kind: "focus", field, asked: "which", verb: verb && dateOf(scope, verb) ? verb : undefined }
      : undefined;
  }),
  whoDid: costing(COST.askedActor, "clause", ({ optional: { verb, baseVerb } }, scope) => {
    const did = verb ?? baseVerb ?? "assigned";
    const column = scope.column(actorsOf(did)[0] ?? "");
    return (
      column && {
        kind: "focus",
        field: column.path,
        asked: "which",
        verb: dateOf(scope, did) ? did : undefined,
      }
    );
  }),
};
