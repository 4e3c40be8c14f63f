import { COST } from "../grammar/costs.ts";
import type { Constraint, Predicate, Text } from "../grammar/meanings.ts";
import { costing, rule, WithCost } from "../grammar/rule.ts";
import { dotWalked, type Scope } from "../grammar/scope.ts";
import { containsText, hasValue, refersTo } from "../meaning/predicates.ts";
import { holds } from "../text/ranges.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { isPossessiveEnding, singularOf } from "../text/traits.ts";
import { endingAt, isA } from "../vocabulary/words.ts";

// Constraints: a field, and what is said of it.

const MAX_FLAG_TOKENS = 8;
export const TRUE: Predicate = { kind: "flag", value: true };

/** "Services owned by Ada with open incidents" asks for the services, which are then no field of incidents. */
function opensWithThings({ words, question }: Scope, { start }: TokenRange): boolean {
  const [first] = words.filter(({ outcome }) => /^(table|noun)$/.test(outcome.category));
  const isActor = words.some((word) => word.start === first?.end && word.outcome.category === "verb");
  return first?.start === start && isActor && singularOf(question.textOf(first)) !== undefined;
}

/** In "tickets with no assignee created today" the verb is said of the tickets, and is no field of the assignee. */
function endsInVerb({ words, question }: Scope, { end }: TokenRange): boolean {
  return endingAt(words, end)
    .filter(isA("verb"))
    .some(
      ({ start }) => isWord(question.tokens[start - 1]) && !isPossessiveEnding(question.tokens[start - 1]),
    );
}

/** With no cue and no quotes, "tickets" is the question itself, and "without filling" holds a verb. */
function mayBeUncued({ words }: Scope, text: Text): boolean {
  const has = (category: "noun" | "without" | "topic"): boolean =>
    words.filter(isA(category)).some((word) => holds(text, word));
  const followsDenial = words.filter(isA("without")).some(({ end }) => end === text.start);
  return !text.words || !(has("noun") || has("without") || (followsDenial && !has("topic")));
}

export const CONSTRAINT_RULES = {
  isTrue: rule("constraint", ({ field }) => ({ field, predicate: TRUE })),
  isFalse: rule("constraint", ({ field }) => ({ field, predicate: { kind: "flag", value: false } })),
  flagNot: costing(COST.weakCue, "constraint", ({ constraint: { field, predicate }, range }) =>
    predicate.kind === "flag" && range.end - range.start <= MAX_FLAG_TOKENS
      ? { field, predicate: { ...predicate, value: !predicate.value } }
      : undefined,
  ),

  dotWalk: costing(COST.impliedLink, "field", ({ field, field2, range }, scope) => {
    if (opensWithThings(scope, range) || endsInVerb(scope, range)) return undefined;
    // In "no problem state closed" the second field is the subject's own.
    const isLacking = endingAt(scope.words, range.start).some(isA("without")) && scope.named(field2);
    const near = isLacking && range.end - range.start === 2 ? undefined : scope.named(field);
    const far = near && scope.column(dotWalked(near.path, field2.columns));
    return far && { columns: far.path };
  }),
  /** In "reopenings 2026" the number is a year, and no count of them. */
  constraint: rule("constraint", ({ field, predicate }) => {
    const [value] = predicate.kind === "values" ? predicate.values : [];
    const isYear = value?.kind === "number" && value.number > 2000;
    return isYear && /^(reopen|reassignment)_count$/.test(field.columns) ? undefined : { field, predicate };
  }),
  negatedConstraint: costing(COST.general, "constraint", ({ field, predicate }) => ({
    field,
    predicate: { ...predicate, negated: !predicate.negated },
  })),
  /** "High priority", "3 reassignments". In "5 priority 1 tickets" the 5 is no priority. */
  valuesFirst: rule("constraint", ({ values, field, range }, scope) => {
    // The "outage" of "outage types" is the subject, though it is one of the types too.
    const isSubject = scope.words.some(
      ({ start, end, outcome }) =>
        start === range.start &&
        end === range.end - 1 &&
        outcome.category === "table" &&
        outcome.key === scope.schema.name,
    );
    if (isSubject) return undefined;
    const column = scope.column(field.columns);
    const isCount = values.of.some(({ kind }) => kind === "number");
    return isCount &&
      column?.field.kind !== "duration" &&
      (column?.field.kind !== "number" || column.field.choices)
      ? undefined
      : { field, predicate: hasValue(values.of) };
  }),
  ordinalValues: rule(
    "constraint",
    ({ field, oneOf: { ordinal, number }, optional: { ordinal2, number2 } }) => {
      const values = [ordinal, ordinal2, number, number2]
        .filter(Boolean)
        .map((said) => ({ kind: "level", number: Number(said) }) as const);
      return { field, predicate: { kind: "values", values } };
    },
  ),
  amountFirst: rule("constraint", ({ predicate, field }) =>
    predicate.kind === "compare" || predicate.kind === "range" ? { field, predicate } : undefined,
  ),
  /** P3より優先度が高い. */
  outranks: rule("constraint", ({ value, field, extreme }) => ({
    field,
    predicate: { kind: "compare", comparison: extreme === "high" ? "above" : "below", value },
  })),
  amountAround: rule("constraint", ({ value, field, bound }) => ({
    field,
    predicate: { kind: "compare", comparison: bound, value },
  })),
  textIn: rule("constraint", ({ field, texts, optional: { match } }, scope) => {
    const { kind = "text", choices } = scope.column(field.columns)?.field ?? {};
    if (choices || (kind !== "text" && kind !== "journal")) return undefined;
    if (!match && !texts.of.every((text) => mayBeUncued(scope, text))) return undefined;
    const constraint: Constraint = { field, predicate: { kind: "text", operator: match ?? "LIKE", texts } };
    return new WithCost(constraint, match ? 0 : (texts.lead ?? 0));
  }),
  whenFirst: rule("constraint", ({ field, when }) => ({ field, predicate: { kind: "when", when } })),
  /** What is "running slow" runs no system of that name. */
  runsOs: rule("constraint", ({ texts }, scope) => {
    const isNamed =
      scope.hasCue("os") || texts.of.every(({ text, words }) => !words || /[\p{Lu}\d]/u.test(text));
    return isNamed ? { field: { columns: "os" }, predicate: containsText(texts) } : undefined;
  }),
  iAm: rule("constraint", ({ field }) => ({
    field,
    predicate: { kind: "references", references: [{ kind: "me" }] },
  })),
  referenceIsField: costing(
    COST.looseWording,
    "constraint",
    ({ field, references }, scope) =>
      scope.column(field.columns) && { field, predicate: refersTo(references.of) },
  ),
  flag: rule("constraint", ({ field }, scope) => {
    const column = scope.column(field.columns);
    return !column || column.field.kind === "boolean" ? { field, predicate: TRUE } : undefined;
  }),
  activeFlag: rule("constraint", ({ status }) =>
    status === "active" || status === "inactive"
      ? { field: { columns: "active" }, predicate: { kind: "flag", value: status === "active" } }
      : undefined,
  ),
};
