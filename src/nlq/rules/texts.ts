import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Text } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined, forAll, forAny, negated } from "../meaning/conditions.ts";
import { hasOwnNumber } from "../meaning/ownership.ts";
import { containsText, lacksText, textSearch } from "../meaning/predicates.ts";
import { startsUpperCase } from "../text/letter-case.ts";
import { covers, holds, indexesOf } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { isPossessiveEnding } from "../text/traits.ts";
import { hasDescribingForm } from "../vocabulary/describing.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { TEXT } from "../vocabulary/weights.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";
import { onField } from "./conditions.ts";

// Conditions on text. Only a cue or a field makes these words into a search.

/** What the unquoted values of some fields look like. "Phones are busy" and "the email is wrong" give none. */
const FORMATS: readonly (readonly [field: RegExp, value: RegExp])[] = [
  [/phone$/, /\d/],
  [/email$/, /^\S+@\S+$/],
  [/(ip_address|mac_address|serial_number|asset_tag)$/, /^\S*\d\S*$/],
];

/** Unquoted words are a field's value only if they look like one, and do not go on with the question. */
function mayBeValue(scope: Scope, path: string, { text, words, start, end }: Text): boolean {
  if (!words) return true;
  if (hasDescribingForm(scope, start)) return false;
  const goesOn = scope.words.some(
    (word) => word.start === start && word.end < end && /^(and|or|qualifier)$/.test(word.outcome.category),
  );
  const isName = startsUpperCase(text) || scope.question.tokens[start + 1]?.continues === true;
  return (isName || !goesOn) && FORMATS.every(([field, value]) => !field.test(path) || value.test(text));
}

/** In 回避策が見つかっていない and 原因が特定された the kana show a verb, and no value. */
function isJapaneseVerb({ question, words }: Scope, text: Text): boolean {
  const [last, next] = [text.end - 1, text.end].map((at) => question.tokens[at]?.kind === "hiragana");
  return Boolean(text.words && (last || (next && startingAt(words, text.end).some(isA("did", "didNot")))));
}

/** Text that a field equals. A number or a person has a rule of its own. */
function equalsTextRule(cost: number, isNegated = false): Rule {
  return costing(
    cost,
    "condition",
    ({ texts, range, optional: { field = { columns: "name display_name" } } }, scope) => {
      const path = scope.column(field.columns)?.path;
      if (!path || path.startsWith("sys_") || path === "number") return undefined;
      if (!texts.of.every((text) => mayBeValue(scope, path, text))) return undefined;
      // In "no workaround web-03" the last word is not the workaround.
      const isLacking = scope.words.some(
        ({ end, outcome }) => end === range.start && outcome.category === "without",
      );
      if (isLacking && cost === COST.unlikely) return undefined;
      if (texts.of.some((text) => isJapaneseVerb(scope, text))) return undefined;
      const isPerson = path === "name" && scope.extends("sys_user");
      const paths = isPerson ? ["name", "first_name", "last_name"] : [path];
      // A description is matched as a substring, since nobody types one in full.
      const isLong = /^(description|text|workaround|\w+_(notes|plan))$/.test(path);
      const isProse = cost === COST.unlikely && (isLong || path.endsWith("description"));
      // With no quotes, "with the description of the cause" asks to see it, and "the fix is scheduled" gives no text.
      if ((isProse || isLong) && texts.of.some(({ words }) => words) && !scope.words.some(isA("topic")))
        return undefined;
      const predicate = { kind: "text", operator: isProse ? "LIKE" : "=", texts } as const;
      const condition = forAny(paths, (columns) => onField(scope, { ...field, columns }, predicate));
      const said = isNegated ? negated(condition) : condition;
      return said && new WithCost(said, cost === COST.unlikely ? (texts.lead ?? 0) : 0);
    },
  );
}

function searchRule(cost: number): Rule {
  return rule("condition", ({ oneOf: { texts, quoted }, range }, scope) => {
    const said = texts ?? { of: [quoted] };
    if (said.of.some((text) => describesMyRecords(scope, text) || leadsToSubject(scope, range, text)))
      return undefined;
    const condition = textSearch(scope, containsText(said));
    return condition && new WithCost(condition, said.of.some(({ words }) => words) ? cost : 0);
  });
}

/** After a preposition of many uses, a word with a meaning of its own begins no search: "über alle Changes". */
function looseSearchRule(cost: number): Rule {
  return rule("condition", ({ texts }, scope) => {
    // In "Changes zur Prüfung" the word says what is to be done with them.
    const isPurpose = startingAt(scope.words, texts.of[0]?.start ?? 0).some(isA("qualifier"));
    if (isPurpose || (texts.lead ?? 0) >= TEXT.field) return undefined;
    const condition = textSearch(scope, containsText(texts));
    return condition && new WithCost(condition, texts.of.some(({ words }) => words) ? cost : 0);
  });
}

/** "Related to" a name that is known means that record, so the name is tried first. */
function relatedToRule(): Rule {
  return rule("condition", ({ texts, range }, scope) => {
    const isQuoted = texts.of.every(({ words }) => !words);
    // One CI is related to another by a relationship, and never by its text.
    if (!isQuoted && !hasTopics(scope)) return undefined;
    // Where the cue comes last, it does not excuse the first word: "open VPN-related".
    const isCueLast = texts.of.some((text) => text.start === range.start);
    const condition = textSearch(scope, containsText(texts));
    return (
      condition && new WithCost(condition, isQuoted ? 0 : COST.bareName + (isCueLast ? (texts.lead ?? 0) : 0))
    );
  });
}

/** In "news on my laptop request" the "my" belongs to the request, and no cue may take it in. */
export function describesMyRecords(scope: Scope, { start, end }: Text): boolean {
  return (
    isSubjectAt(scope, end) && scope.words.some((word) => word.end === start && word.outcome.key === "mine")
  );
}

/** In "tell me about the open incidents" the cue belongs to the request, and what follows is the records. */
function leadsToSubject(scope: Scope, cue: TokenRange, text: Text): boolean {
  const subject = scope.question.tokens.findIndex((_, at) => isSubjectAt(scope, at));
  if (!text.words || cue.start === text.start || subject < text.start) return false;
  return !scope.words.some(
    ({ start, end, outcome }) =>
      start >= text.end &&
      end <= subject &&
      /^(link|comma|is|filler)$/.test(outcome.category) &&
      !isPossessiveEnding(scope.question.tokens[start]),
  );
}

/** The "neue" of "wie bekomme ich eine neue" may stand in a topic, but is none. */
function isOnlyWeak({ words }: Scope, text: Text): boolean {
  const isWeakAt = (at: number): boolean => words.filter(isA("weak")).some(covers(at));
  return indexesOf(text).every(isWeakAt) && !words.some((word) => isA("topic")(word) && holds(text, word));
}

/** "Including the caller" and "including the latest comment" ask to see something, and are no search. */
function namesField(scope: Scope, text: Text): boolean {
  const own = scope.words.filter(({ start }) => text.words && start === text.start);
  if (own.some(({ outcome }) => /^(age|shift|extreme|fn)$/.test(outcome.category))) return true;
  return (
    own.some(({ outcome }) => outcome.category === "field" && scope.column(outcome.key)) &&
    !own.some(isA("topic"))
  );
}

/** Whether the subject's records are about something, as tickets and articles are. */
export function hasTopics(scope: Scope): boolean {
  return ["task", "task_sla", "kb_knowledge", "sc_cat_item", "cmdb_ci_outage"].some((table) =>
    scope.extends(table),
  );
}

export const TEXT_RULES = {
  equalsText: equalsTextRule(COST.impliedLink),
  differsFromText: equalsTextRule(COST.impliedLink, true),
  fieldThenText: equalsTextRule(COST.unlikely),
  about: searchRule(COST.general),
  aboutLoosely: looseSearchRule(COST.general),
  /** The same, where an amount or a name is likelier to follow. */
  aboutAtLast: looseSearchRule(COST.bareName),
  relatedTo: relatedToRule(),
  aboutButNot: costing(COST.twoClauses, "condition", ({ texts, texts2 }, scope) =>
    // In "but not closed" the word is a state.
    (texts2.lead ?? 0) >= TEXT.joining
      ? undefined
      : combined(and, [textSearch(scope, containsText(texts)), textSearch(scope, lacksText(texts2))]),
  ),
  articlesOn: costing(COST.clause, "condition", ({ texts }, scope) => {
    // "Articles to update" and "articles on hold" say how they stand.
    const isStanding =
      (texts.lead ?? 0) >= TEXT.field && texts.of.every(({ start, end }) => end - start === 1);
    const hasTopic = !isStanding && !texts.of.some((text) => isOnlyWeak(scope, text));
    return scope.extends("kb_knowledge") && hasTopic ? textSearch(scope, containsText(texts)) : undefined;
  }),
  /** "My account is locked, what do I do" searches for the thing and for what is wrong with it. */
  articlesOnFault: rule("condition", ({ texts, texts2 }, scope) =>
    scope.extends("kb_knowledge")
      ? forAll([texts, texts2], (some) => textSearch(scope, containsText(some)))
      : undefined,
  ),
  lacksIn: rule("condition", ({ field, texts }, scope) => onField(scope, field, lacksText(texts))),
  titled: rule("condition", ({ texts }, scope) =>
    onField(scope, { columns: "short_description" }, containsText(texts)),
  ),
  containing: rule("condition", ({ predicate }, scope) => {
    if (predicate.kind !== "text") return undefined;
    // In "wann beginnt CHG0000001" the record begins, and no text.
    if (/^(STARTS|ENDS)WITH$/.test(predicate.operator) && hasOwnNumber(scope)) return undefined;
    // With no field and no quotes, what "acaba en Help Desk" only ends up there.
    if (predicate.operator === "ENDSWITH" && predicate.texts.of.some(({ words }) => words)) return undefined;
    const isAdded = ({ start, words }: Text): boolean =>
      Boolean(words) && endingAt(scope.words, start).some(means("addition"));
    return predicate.texts.of.some((text) => namesField(scope, text) || isAdded(text))
      ? undefined
      : textSearch(scope, predicate);
  }),
};
