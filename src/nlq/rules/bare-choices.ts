// A value that stands without its field: "critical", "on hold", "Network".

import { COST } from "../grammar/costs.ts";
import type { Condition, Value } from "../grammar/meanings.ts";
import { costing, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, hasChoice } from "../meaning/choices.ts";
import { withAssumption } from "../meaning/conditions.ts";
import { isTitleCase, startsUpperCase } from "../text/letter-case.ts";
import { holds } from "../text/ranges.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { valuesOf } from "../vocabulary/concepts.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { endingAt, isA, startingAt } from "../vocabulary/words.ts";
import { STATE_VERBS } from "./conditions.ts";

/** The 計画 of 実施計画 is part of a field's name, and no value. */
export function isInJapaneseField(scope: Scope, range: TokenRange): boolean {
  const isLongerField = (word: Scope["words"][number]): boolean =>
    word.outcome.category === "field" && holds(word, range) && !holds(range, word);
  return isJapanese(scope.question.tokens[range.start]) && scope.words.some(isLongerField);
}

/** Where one word says both "medium" and "average", it is a priority only beside the records or another value. */
function isAverage(scope: Scope, range: TokenRange): boolean {
  const { words } = scope;
  const neighbours = [...endingAt(words, range.start), ...startingAt(words, range.end)];
  return (
    startingAt(words, range.start).some((word) => isA("fn")(word) && word.end === range.end) &&
    !neighbours.some(isA("table", "noun", "choice", "status"))
  );
}

/** Groups are often named after a category: "incidents in Software". */
function mayNameGroup({ question, words }: Scope, range: TokenRange): boolean {
  const isGoverned = endingAt(words, range.start).some(isA("link"));
  return isGoverned || startsUpperCase(question.textOf(range));
}

function hasWord({ words }: Scope, side: "start" | "end", at: number, category: string): boolean {
  return words.some((word) => word[side] === at && word.outcome.category === category);
}

/** "VPN tickets" are those about it, whether or not somebody picked that subcategory. */
function isTopic(scope: Scope, field: string, range: TokenRange): boolean {
  // "Phone tickets" came in by phone, but "phone issues" are about one.
  const isChannel = scope.extends("incident") && !hasWord(scope, "start", range.end, "weak");
  if (field !== "subcategory" && (field !== "contact_type" || isChannel)) return false;
  const isSearch =
    scope.words.some(isA("match")) || endingAt(scope.words, range.start).some(isA("request", "link", "not"));
  const precedesSubject = isSubjectAt(
    scope,
    range.end + Number(scope.question.tokens[range.end]?.kind === "hiragana"),
  );
  const followsSubject = scope.words.some(
    ({ start, end, outcome }) =>
      end === range.start && /^(table|noun)$/.test(outcome.category) && isSubjectAt(scope, start),
  );
  return (
    (precedesSubject || followsSubject || (isSearch && field === "subcategory")) &&
    hasWord(scope, "start", range.start, "topic")
  );
}

/** A category's name is a group's in "did Network resolve" and "does Network have". */
function isActor(scope: Scope, range: TokenRange): boolean {
  const isSubjectOfVerb =
    startsUpperCase(scope.question.textOf(range)) &&
    hasWord(scope, "end", range.start, "filler") &&
    hasWord(scope, "start", range.end, "statement") &&
    !hasWord(scope, "start", range.end, "is");
  const isHolder = scope.words.some(
    ({ start, end, outcome: { key } }) =>
      end === range.start && (key === "heldBy" || (key === "sentTo" && isSubjectAt(scope, start - 1))),
  );
  return isSubjectOfVerb || isHolder || hasWord(scope, "start", range.end, "baseVerb");
}

/** So it is in "more than Software has", where no second category is compared with it. */
function isComparedWithName(scope: Scope, range: TokenRange): boolean {
  const isCategory = ({ start, outcome }: Scope["words"][number]): boolean =>
    start !== range.start &&
    outcome.category === "choice" &&
    valuesOf(scope.schema, outcome.key).has("category");
  const isCue = ({ start, end, outcome }: Scope["words"][number]): boolean =>
    /^(than|comparison)$/.test(outcome.key) && (end === range.start || start === range.end);
  return scope.words.some(isCue) && !scope.words.some(isCategory);
}

/** And so it is with a capital, after the records or in a question about people's work: "workload by agent Network". */
function isNamedApart(scope: Scope, range: TokenRange): boolean {
  const { question, words } = scope;
  if (!isTitleCase(question.textOf(range)) || isSubjectAt(scope, range.end)) return false;
  const isOfWorkers = words.some(
    ({ outcome: { category, key } }) => category === "field" && /^assigned_to\b/.test(key),
  );
  const isOfChanges = scope.extends("change_request") && hasWord(scope, "end", range.start, "link");
  return isOfWorkers || isOfChanges || hasWord(scope, "end", range.start, "status");
}

/** Of the fields that have "email", the one in "email vs phone" is that which has both. */
function asCompared(
  scope: Scope,
  values: readonly Value[],
  alone: Condition | undefined,
): Condition | undefined {
  const isCompared = scope.words.some(({ outcome }) => outcome.key === "comparison");
  if (alone?.problem?.kind !== "ambiguous" || !isCompared) return alone;
  const said = scope.words.flatMap(({ outcome: { category, key } }): Value[] =>
    category === "choice"
      ? [{ kind: "choice", choices: { byField: valuesOf(scope.schema, key), concepts: [key] } }]
      : [],
  );
  const shared = said
    .map((other) => bareChoice(scope, [...values, other]))
    .find((both) => both && !both.problem);
  const column = scope.column(shared?.field ?? "");
  return column ? hasChoice(column, values) : alone;
}

const LABELLED = /^(state|priority|type|hold_reason|approval|stage|\w+_(state|status))$/;

export const BARE_CHOICE_RULES = {
  bareChoice: costing(COST.general, "condition", ({ values, range }, scope) => {
    // A lone kanji is part of a longer word far more often than it is a priority.
    if (range.end - range.start === 1 && isJapanese(scope.question.tokens[range.start])) return undefined;
    if (isInJapaneseField(scope, range) || isAverage(scope, range)) return undefined;
    const condition = asCompared(scope, values.of, bareChoice(scope, values.of));
    if (!condition || isTopic(scope, condition.field, range)) return undefined;
    const [only, other] = values.of;
    const concepts = only?.kind === "choice" && !other ? only.choices.concepts : [];
    // The "requested" of "approvals for requested items" is part of a table's name.
    const isInName = scope.words.some(
      ({ start, end, outcome }) => outcome.category === "table" && start === range.start && end > range.end,
    );
    const isCharacters = isJapanese(scope.question.tokens[range.start]);
    if (isInName && (isCharacters || concepts.includes("requested"))) return undefined;

    // "Network's tickets" are a group's, where there is one, though Network is also a category.
    const isOwner = only?.kind === "choice" && /^'/.test(scope.question.tokens[range.end]?.text ?? "");
    const isCategory = condition.field === "category";
    // So is a word in Latin letters in a Japanese sentence, which has its own word for the category.
    const isBorrowed = !isCharacters && scope.question.tokens.some(isJapanese);
    if (isOwner || (isCategory && (isBorrowed || isActor(scope, range))))
      return new WithCost(condition, COST.unlikely);
    if (isCategory && (isComparedWithName(scope, range) || isNamedApart(scope, range)))
      return new WithCost(condition, COST.unlikely + COST.noCue);
    if (isCategory && mayNameGroup(scope, range)) {
      const word = scope.question.textOf(range);
      return withAssumption(
        condition,
        `"${word}" was read as the category. For a group, say "assigned to ${word}".`,
      );
    }
    const verb = [...STATE_VERBS, "scheduled" as const].find((name) => concepts.includes(name));
    // "Scheduled outages in May" are still of that type.
    return verb ? { ...condition, verb, replacedByPeriod: condition.field !== "type" } : condition;
  }),
  /** 「保留」のチケット: Japanese puts a label in quotes, so a state or a priority there is no text to search for. */
  quotedLabel: costing(COST.preferred, "condition", ({ choice }, scope) => {
    const condition = bareChoice(scope, [{ kind: "choice", choices: choice }]);
    return LABELLED.test(condition?.field ?? "") ? condition : undefined;
  }),
  /** 電話とポータル: beside another channel, the portal is self-service. Anywhere else it is a topic. */
  withPortal: rule("values", ({ values }, { schema }) => {
    const byField = valuesOf(schema, "self-service");
    const portal: Value = { kind: "choice", choices: { byField, concepts: ["self-service"] } };
    const areChannels = values.of.every(
      (one) => one.kind === "choice" && one.choices.byField.has("contact_type"),
    );
    return areChannels ? { of: [...values.of, portal] } : undefined;
  }),
};
