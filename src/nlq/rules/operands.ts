import { LANGUAGES } from "../../languages/index.ts";
import { wordPattern } from "../../text/words.ts";
import { COST } from "../grammar/costs.ts";
import type { Constraint, Reference, Text } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { isNumberOf } from "../meaning/links.ts";
import { containsText, hasValue, lacksText, refersTo } from "../meaning/predicates.ts";
import { OWN_FIELDS } from "../names/own.ts";
import { isTitleCase } from "../text/letter-case.ts";
import { covers } from "../text/ranges.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { TEXT } from "../vocabulary/weights.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";
import { TRUE } from "./constraints.ts";

// What conditions are made of: values, references, texts and predicates.

const MAX_VALUES = 12;
const MAX_NAMES = 5;
const MAX_TEXTS = 4;
/** "No. of open incidents", "aren't there any P1s?", "не осталось ли". */
const NEGATES_NOTHING = wordPattern((language) => language.rhetoricalWords);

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
      (token, at) => at > 0 && isTitleCase(question.original.slice(token.start)) && !words.some(covers(at)),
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
      kind === "sys_user" && isTitleCase(question.textOf(range)) && name.start > range.start;
    return new WithCost<Reference>(
      { kind: "name", name, table: kind },
      mayBeInName ? COST.unlikely : COST.none,
    );
  }),
  /** "Adas Tickets". A capital on the noun is enough to show the language. */
  genitiveName: costing(COST.weakCue, "reference", ({ name }, scope) => {
    const next = scope.question.textOf({ start: name.end, end: name.end + 1 });
    const isBeforeNoun = isTitleCase(next) && isSubjectAt(scope, name.end);
    const languages = isBeforeNoun ? LANGUAGES : scope.question.languages;
    const ending = languages.find((one) => one.genitiveEnding)?.genitiveEnding;
    if (!ending || !name.text.endsWith(ending) || !isTitleCase(name.text)) return undefined;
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
};
