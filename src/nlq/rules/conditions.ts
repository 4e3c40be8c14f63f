// Conditions on a field that the question names, and their negations.

import type { Comparison, Verb } from "../../languages/categories.ts";
import { and, or } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, FieldName, Predicate, Value } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice } from "../meaning/choices.ts";
import { combined, forAll, forAny, negated } from "../meaning/conditions.ts";
import { hasValue, moneyField } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { holds } from "../text/ranges.ts";
import { isPlural } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";

export const STATE_VERBS: readonly Verb[] = ["resolved", "closed"];

export function onField(
  scope: Scope,
  field: FieldName | undefined,
  predicate: Predicate,
): Condition | undefined {
  return field && !field.far ? conditionOn(scope, field.columns, predicate) : undefined;
}

function isValueNext(scope: Scope, field: FieldName, { end }: TokenRange): boolean {
  if (!scope.column(field.columns)?.field.choices) return false;
  const isChoice = scope.words.some(({ start, outcome }) => start === end && outcome.category === "choice");
  return isChoice || scope.question.tokens[end]?.kind === "number";
}

/** A field that the table lacks is left out, so it must not take words with it that the table can answer. */
function meansSomethingAlone(field: FieldName | undefined, predicate: Predicate): boolean {
  if (predicate.kind === "when") return !/date|time|_(at|on|to)\b|expir|published/.test(field?.columns ?? "");
  if (predicate.kind === "text") return predicate.texts.of.some(({ words }) => words);
  if (predicate.kind === "references") return predicate.references.some(({ kind }) => kind === "described");
  const isAnswerable = (value: Value): boolean =>
    value.kind === "choice" &&
    (value.choices.concepts.includes("open") || value.choices.byField.has("state"));
  return predicate.kind === "values" && predicate.values.some(isAnswerable);
}

function pricing(implied?: Comparison): Rule {
  return costing(
    implied ? COST.none : COST.impliedLink,
    "condition",
    ({ number, optional: { bound, compare = bound ?? implied ?? "more" } }, scope) => {
      const value = { kind: "number", number } as const;
      return conditionOn(scope, moneyField(scope) ?? "price", {
        kind: "compare",
        comparison: compare,
        value,
      });
    },
  );
}

export const CONDITION_RULES = {
  fieldCondition: costing(COST.tieBreak, "condition", ({ constraint: { field, predicate } }, scope) => {
    // A field that the table lacks is reported, but its name alone is no condition.
    const isMention = predicate.kind === "flag" && !field?.columns.includes("vip");
    if (isMention && !scope.column(field?.columns ?? "")) return undefined;
    const condition = onField(scope, field, predicate);
    if (condition?.missing && meansSomethingAlone(field, predicate)) return undefined;
    // A name beside a missing field is never looked up, so known words cost more inside it.
    const names =
      condition?.missing && predicate.kind === "references"
        ? predicate.references.filter((one) => one.kind === "name")
        : [];
    return (
      condition &&
      new WithCost(
        condition,
        COST.uncheckedNameFactor * names.reduce((sum, { name }) => sum + name.weight, 0),
      )
    );
  }),
  /** "Type" and "status" are said of many fields: "of type van", "with status approved". */
  genericField: costing(COST.noCue, "condition", ({ field, values }, scope) => {
    const condition = /^(type |state\b)/.test(field.columns) ? bareChoice(scope, values.of) : undefined;
    const isStatus = field.columns.startsWith("state");
    const fits = condition?.field !== "priority" && !(isStatus && condition?.field === "category");
    return condition?.exclusive && fits ? condition : undefined;
  }),
  bothFields: rule("condition", ({ values, field, field2 }, scope) => {
    const predicate = hasValue(values.of);
    return combined(and, [onField(scope, field, predicate), onField(scope, field2, predicate)]);
  }),
  /** "The caller or the assignee is Ada". */
  eitherField: costing(
    COST.impliedLink,
    "condition",
    ({ field, constraint, optional: { or: either } }, scope) => {
      if (constraint.predicate.kind === "flag") return undefined;
      const both = [field, constraint.field].map((one) => onField(scope, one, constraint.predicate));
      // "Neither contains it" is what a denial of either means.
      return both.some((one) => one?.missing)
        ? undefined
        : combined(either === undefined || constraint.predicate.negated ? and : or, both);
    },
  ),
  either: costing(COST.clause, "condition", ({ condition, condition2 }) =>
    combined(or, [condition, condition2]),
  ),
  neither: costing(COST.neither, "condition", ({ condition, condition2 }) =>
    negated(combined(or, [condition, condition2])),
  ),
  /** "Over 2 and under 5". It yields to a range, whose ends are not ranks: "от 2 до 4". */
  bothBounds: costing(COST.general, "condition", ({ constraint, predicate }, scope) =>
    constraint.predicate.kind === "compare" && predicate.kind === "compare"
      ? forAll([constraint.predicate, predicate], (bound) => onField(scope, constraint.field, bound))
      : undefined,
  ),
  priceComparison: pricing(),
  costsMoreThan: pricing("more"),
  costsLessThan: pricing("less"),
  hasField: costing(COST.fieldPresence, "condition", ({ field, range }, scope) => {
    // Quoted text after the field is its value.
    if (scope.question.tokens[range.end]?.closedBy !== undefined) return undefined;
    const isFlag = scope.column(field.columns)?.field.kind === "boolean";
    return isFlag ? undefined : onField(scope, field, { kind: "empty", negated: true });
  }),
  lacksField: costing(COST.general, "condition", ({ field, range }, scope) => {
    // "Empty groups with open tickets" asks for groups.
    const namesRecords = range.start === 0 && endingAt(scope.words, range.end).some(isA("table"));
    if (
      namesRecords &&
      startingAt(scope.words, range.end).some(isA("link")) &&
      isPlural(scope.question, { ...range, start: range.end - 1 })
    )
      return undefined;
    const condition = onField(scope, field, { kind: "empty" });
    // "No cerradas" is about the state, though Cerrado is also the label of a date.
    return (
      condition &&
      new WithCost(condition, /^(closed|resolved)_at$/.test(condition.field) ? COST.looseWording : 0)
    );
  }),

  lacksBoth: rule("condition", ({ field, field2, range }, scope) =>
    // In "has no date and requires approval" or "no caller and urgency high" the second is a clause of its own.
    scope.column(field2.columns)?.field.kind === "boolean" || isValueNext(scope, field2, range)
      ? undefined
      : forAll([field, field2], (one) => onField(scope, one, { kind: "empty" })),
  ),

  /** "P2 or higher". */
  barePriorityRange: rule("condition", ({ predicate }, scope) => {
    const value =
      (predicate.kind === "compare" && predicate.value) || (predicate.kind === "range" && predicate.from);
    const isPriority = value && bareChoice(scope, [value])?.field === "priority";
    return isPriority ? conditionOn(scope, "priority", predicate) : undefined;
  }),
  /** With a verb, a period after it is when the record came in. */
  channel: rule("condition", ({ values, optional: { verb } }, scope) => {
    if (verb && !/^(created|opened|reported)$/.test(verb)) return undefined;
    const condition = conditionOn(scope, "contact_type", hasValue(values.of));
    return condition && verb ? { ...condition, verb } : condition;
  }),
  negated: costing(COST.secondChoice, "condition", ({ condition, range, optional: { table } }, scope) => {
    // "Hors SLA" says that they are breached, and leaves nothing out.
    const isStatus = startingAt(scope.words, range.start).some(means("breached"));
    return table && (isStatus || table !== scope.schema.name) ? undefined : negated(condition);
  }),
  /** "Without" negates a flag or an SLA, but "without a caller in Sales" is not one condition. */
  without: costing(COST.looseWording, "condition", ({ condition, range }, { words }) => {
    // In "with no code that were closed" the relative clause is about the records.
    const hasClause = words.some(
      (word) => isA("statement")(word) && word.start > range.start + 1 && holds(range, word),
    );
    return condition.field.includes(".") || hasClause ? undefined : negated(condition);
  }),
  /** "Missing a category or a group" lacks either, where "without" lacks both. */
  lacksEither: costing(COST.preferred, "condition", ({ field, field2 }, scope) =>
    forAny([field, field2], (one) => onField(scope, one, { kind: "empty" })),
  ),
  hasBoth: costing(COST.fieldPresence, "condition", ({ field, field2, range }, scope) =>
    isValueNext(scope, field2, range)
      ? undefined
      : forAll([field, field2], (one) => onField(scope, one, { kind: "empty", negated: true })),
  ),
};
