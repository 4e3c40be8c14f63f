import { LANGUAGES } from "../../languages/index.ts";
import { wordPattern } from "../../text/words.ts";
import { COST } from "../grammar/costs.ts";
import type { Constraint, Predicate, Reference, Text } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { isNumberOf } from "../meaning/links.ts";
import { containsText, hasValue, lacksText, refersTo } from "../meaning/predicates.ts";
import { OWN_FIELDS } from "../names/own.ts";
import { covers, holds } from "../text/ranges.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { singularOf } from "../text/traits.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { TEXT } from "../vocabulary/weights.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";

// What conditions are made of: values, references, texts, predicates and constraints.

const MAX_VALUES = 12;
const MAX_NAMES = 5;
const MAX_TEXTS = 4;
const MAX_FLAG_TOKENS = 8;
/** "No. of open incidents", "aren't there any P1s?", "не осталось ли". */
const NEGATES_NOTHING = wordPattern((language) => language.rhetoricalWords);
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const TRUE: Predicate = { kind: "flag", value: true };

function listed<Member>(first: Member, rest: readonly Member[], most: number): { of: Member[] } | undefined {
  return rest.length < most ? { of: [first, ...rest] } : undefined;
}

function described(table: string, ...constraints: (Constraint | undefined)[]): Reference {
  return {
    kind: "described",
    table,
    constraints: constraints.filter((constraint) => constraint !== undefined),
  };
}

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
    .some(({ start }) => isWord(question.tokens[start - 1]) && question.tokens[start - 1]?.text !== "'s");
}

/** Without `joinsAll`, the commas of "A, B or C", which follow the last conjunction. */
function textListRule(joinsAll?: boolean): Rule {
  return rule("texts", ({ text, texts }) => {
    const all = joinsAll ?? texts.all;
    const list = listed<Text>(text, texts.of, MAX_TEXTS);
    // In "about Outlook but not Teams" the second text is not "not Teams".
    if (texts.lead === TEXT.joining) return undefined;
    if (!list || all === undefined || (texts.of.length > 1 && texts.all !== all)) return undefined;
    return new WithCost({ ...list, all, lead: text.weight }, COST.clause + (texts.lead ?? 0));
  });
}

function followsName({ question, words }: Scope, range: TokenRange): boolean {
  return question.tokens
    .slice(0, range.start)
    .some(
      (token, at) =>
        at > 0 && /^\p{Lu}\p{Ll}/u.test(question.original.slice(token.start)) && !words.some(covers(at)),
    );
}

function otherThanRule(isSomeone: boolean): Rule {
  return rule("reference", ({ range, optional: { references } }, scope) => {
    // In "Ada is the caller, but someone else opened it" it is someone other than Ada.
    if (!references && followsName(scope, range)) return undefined;
    const than = references?.of ?? [{ kind: "me" }];
    return than.some(({ kind }) => kind === "other") ? undefined : { kind: "other", than, isSomeone };
  });
}

/** With no cue and no quotes, "tickets" is the question itself, and "without filling" holds a verb. */
function mayBeUncued({ words }: Scope, text: Text): boolean {
  const has = (category: "noun" | "without" | "topic"): boolean =>
    words.filter(isA(category)).some((word) => holds(text, word));
  const followsDenial = words.filter(isA("without")).some(({ end }) => end === text.start);
  return !text.words || !(has("noun") || has("without") || (followsDenial && !has("topic")));
}

/** In "not closed, resolved more than a week ago" the comma begins a clause, and lists no second state. */
function endsInNewClause({ words }: Scope, { end }: TokenRange): boolean {
  const followsComma = ({ start }: TokenRange): boolean => endingAt(words, start).some(isA("comma"));
  return (
    endingAt(words, end).filter(isA("verb")).some(followsComma) &&
    startingAt(words, end).some(isA("compare", "shift", "calendar", "qualifier"))
  );
}

export const OPERAND_RULES = {
  functionWords: rule("functionWords", ({ range: { start, end } }, { question }) => {
    const words = question.tokens.slice(Math.max(start - 1, 0), end).map(({ text }) => text);
    return NEGATES_NOTHING.test(words.join(" ")) ? undefined : true;
  }),

  choiceValue: rule("value", ({ choice }) => ({ kind: "choice", choices: choice })),
  numberValue: rule("value", ({ number }) => ({ kind: "number", number })),
  gigabytes: rule("value", ({ number }) => ({ kind: "number", number, inGigabytes: true })),
  ordinalValue: costing(COST.secondChoice, "value", ({ ordinal }) => ({
    kind: "number",
    number: Number(ordinal),
  })),
  durationValue: rule("value", ({ duration }) => ({ kind: "duration", duration })),
  level: rule("value", ({ number }) => (number < 10 ? { kind: "level", number } : undefined)),
  /** "P1 P2", with nothing between them. */
  levels: rule("values", ({ value, values }) =>
    [value, ...values.of].every(({ kind }) => kind === "level")
      ? listed(value, values.of, MAX_VALUES)
      : undefined,
  ),
  values: rule("values", ({ value, range, optional: { values } }, scope) =>
    values?.of.length === 1 && endsInNewClause(scope, range)
      ? undefined
      : listed(value, values?.of ?? [], MAX_VALUES),
  ),

  /** Without its accent, the "mí" that means "me" is also the "my" of "aprobaron mi solicitud". */
  pronoun: rule("reference", ({ pronoun, range }, { words }) => {
    const isPossessive =
      endingAt(startingAt(words, range.start), range.end).some(means("mine")) &&
      startingAt(words, range.end).some(isA("table", "noun", "personal", "topic"));
    return isPossessive ? undefined : { kind: pronoun };
  }),
  // In "Sales users" the noun is the subject, and says nothing of the name.
  named: rule("reference", ({ name, range, optional: { kind } }, { schema, question }) => {
    if (kind === schema.name) return undefined;
    // The capital of "Customer Success" may make the noun part of the name.
    const mayBeInName =
      kind === "sys_user" && CAPITALISED.test(question.textOf(range)) && name.start > range.start;
    return new WithCost<Reference>(
      { kind: "name", name, table: kind },
      mayBeInName ? COST.unlikely : COST.none,
    );
  }),
  /** "Adas Tickets". A capital on the noun is enough to show the language. */
  genitiveName: costing(COST.weakCue, "reference", ({ name }, scope) => {
    const next = scope.question.textOf({ start: name.end, end: name.end + 1 });
    const isBeforeNoun = CAPITALISED.test(next) && isSubjectAt(scope, name.end);
    const languages = isBeforeNoun ? LANGUAGES : scope.question.languages;
    const ending = languages.find((one) => one.genitiveEnding)?.genitiveEnding;
    if (!ending || !name.text.endsWith(ending) || !CAPITALISED.test(name.text)) return undefined;
    if (!isWord(scope.question.tokens[name.end]) || name.weight >= COST.weakCue) return undefined;
    return { kind: "name", name: { ...name, text: name.text.slice(0, -ending.length) }, table: "sys_user" };
  }),
  /** "Des Shipment Trackers": after such an article, a name may have taken the same ending. */
  inflectedName: costing(COST.secondChoice, "name", ({ name }, { question, words }) => {
    const ending = question.languages.find((one) => one.genitiveEnding)?.genitiveEnding;
    if (!ending || !name.text.endsWith(ending) || name.text !== question.textOf(name)) return undefined;
    return words.some(({ end, outcome }) => end === name.start && outcome.key === "genitive")
      ? { ...name, text: name.text.slice(0, -ending.length) }
      : undefined;
  }),
  /** "Dr Okonkwo". The cost keeps "MS Teams" one name. */
  nameWithTitle: costing(COST.secondChoice, "reference", ({ name }) => ({
    kind: "name",
    name,
    table: "sys_user",
  })),
  /** In "problem INC0001" the noun is no title of the number, so the two are read apart. */
  numbered: rule("reference", ({ record, optional: { table } }, scope) =>
    isNumberOf(scope, record, table) ? { kind: "record", number: record } : undefined,
  ),
  described: rule("reference", ({ kind, constraint, optional: { constraint2 } }) =>
    described(kind, constraint, constraint2),
  ),
  describedByFlag: rule("reference", ({ kind, constraint }) =>
    constraint.predicate.kind === "flag" ? described(kind, constraint) : undefined,
  ),
  /** "My department", "my office". It is no guess at a name, so its look-up costs nothing. */
  ownPlace: costing(-COST.unsearched, "reference", ({ kind }) =>
    kind in OWN_FIELDS ? { kind: "own", table: kind } : undefined,
  ),
  otherThan: otherThanRule(false),
  someoneElse: otherThanRule(true),
  vip: rule("reference", () => described("sys_user", { field: { columns: "vip" }, predicate: TRUE })),
  describedByPlace: costing(COST.weakCue, "reference", ({ kind, references, optional: { constraint } }) =>
    references.of.every((one) => one.kind === "name" || one.kind === "own")
      ? described(kind, constraint, { predicate: refersTo(references.of) })
      : undefined,
  ),
  references: rule("references", ({ reference, optional: { references, and } }) =>
    // In "from a VIP and nobody is on it" a new clause begins.
    and !== undefined && references?.of[0]?.kind === "nobody"
      ? undefined
      : listed(reference, references?.of ?? [], MAX_NAMES),
  ),

  text: rule("texts", ({ text }) => ({ of: [text], lead: text.weight })),
  anyText: textListRule(false),
  listedText: textListRule(),
  everyText: textListRule(true),

  isOneOf: rule("predicate", ({ values }) => hasValue(values.of)),
  isReference: rule("predicate", ({ references }) => refersTo(references.of)),
  isDuring: rule("predicate", ({ when }) => ({ kind: "when", when })),
  compares: rule("predicate", ({ value, oneOf: { compare, bound } }) => ({
    kind: "compare",
    comparison: compare ?? bound,
    value,
  })),
  several: rule("predicate", () => ({
    kind: "compare",
    comparison: "more",
    value: { kind: "number", number: 1 },
  })),
  isBetween: rule("predicate", ({ value, value2 }) => ({ kind: "range", from: value, to: value2 })),
  matches: rule("predicate", ({ match, texts }) => ({
    kind: "text",
    operator: match,
    // The wildcards of SQL's '%vpn%' say no more than "contains" does.
    texts: { ...texts, of: texts.of.map((one) => ({ ...one, text: one.text.replace(/^%(.+)%$/, "$1") })) },
  })),
  lacksText: rule("predicate", ({ texts }) => lacksText(texts)),
  contains: rule("predicate", ({ texts }) => containsText(texts)),
  startsWith: rule("predicate", ({ texts }) => ({ kind: "text", operator: "STARTSWITH", texts })),
  endsWith: rule("predicate", ({ texts }) => ({ kind: "text", operator: "ENDSWITH", texts })),
  isEmpty: rule("predicate", () => ({ kind: "empty" })),
  isFilled: rule("predicate", () => ({ kind: "empty", negated: true })),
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
    const far = near && scope.column(field2.columns.replace(/\S+/g, (name) => `${near.path}.${name}`));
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
