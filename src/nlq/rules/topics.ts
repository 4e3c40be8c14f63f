// Searches for a topic that no cue announces: "printer tickets".

import { COST } from "../grammar/costs.ts";
import type { Phrase } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { withAssumption } from "../meaning/conditions.ts";
import { ownership } from "../meaning/ownership.ts";
import { containsText, textSearch } from "../meaning/predicates.ts";
import { isTitleCase, startsUpperCase } from "../text/letter-case.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { mayBeSlip } from "../vocabulary/slips.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import { describesMyRecords, hasTopics } from "./texts.ts";

function topicRule(cost: number, fits: (scope: Scope, topic: Phrase) => boolean = () => true): Rule {
  return rule("condition", ({ topic }, scope) => {
    const condition =
      hasTopics(scope) && fits(scope, topic) && textSearch(scope, containsText({ of: [topic] }));
    const isArticle = scope.extends("kb_knowledge");
    return condition
      ? new WithCost(condition, isArticle ? Math.min(cost, COST.articleTopic) : cost)
      : undefined;
  });
}

/** Whether the words stand between spaces, as those typed into a search box do. */
function isKeyword({ tokens }: Scope["question"], { start, end }: TokenRange): boolean {
  return [start, end].every((at) => tokens[at - 1]?.end !== tokens[at]?.start);
}

/** In "servidores con incidencias abiertas" the servers are asked for, and are no topic. */
function headsPhrase(scope: Scope, { start, end }: TokenRange): boolean {
  if (isJapanese(scope.question.tokens[end])) return false;
  const isTable = startingAt(scope.words, start).some(
    (word) => isA("table", "personal")(word) && word.end === end,
  );
  const link = startingAt(scope.words, end).find(isA("link", "without"));
  return isTable && link !== undefined && [0, 1].some((gap) => isSubjectAt(scope, link.end + gap));
}

/** Before its noun, or in a language that also puts it after. What follows a preposition or a field is a name. */
function standsAlone(scope: Scope, { start, end }: Phrase): boolean {
  const { question, words } = scope;
  // The "not" of "not printing, knowledge base" is part of the fault, and leaves no articles out.
  const isDenied = words.some((word) => word.end === start && word.outcome.category === "not");
  if (isDenied && scope.extends("kb_knowledge")) return false;
  if (isSubjectAt(scope, end) || scope.extends("kb_knowledge")) return true;
  // "DNS known errors".
  const precedesHint = words.some(
    ({ start: at, outcome }) => at === end && outcome.category === "implies" && outcome.key === "problem",
  );
  if (precedesHint) return true;
  if (question.tokens.some(isJapanese) && isKeyword(question, { start, end })) return true;
  if (isJapanese(question.tokens[end])) return isSubjectAt(scope, end + 1);
  const isGoverned = words.some(
    (word) =>
      word.end === start &&
      // In "changements pare-feu" the first word names the records, though a field has that name too.
      !isSubjectAt(scope, word.start) &&
      (/^(link|weak|qualifier|kind)$/.test(word.outcome.category) ||
        (word.outcome.category === "field" && scope.column(word.outcome.key)?.field.kind !== "boolean")),
  );
  const precedesSubject = words.some(
    (word) =>
      word.start === end && /^(status|choice)$/.test(word.outcome.category) && isSubjectAt(scope, word.end),
  );
  const namesRecords = words.some(
    (word) => /^(table|noun)$/.test(word.outcome.category) && (word.end <= start || word.start >= end),
  );
  // One keyword may not show its language: "incidents wifi". Several are leftovers.
  const followsSubject = start === 1 && end === 2 && isSubjectAt(scope, 0);
  const isOnlySubject = !namesRecords && !scope.facts.table && scope.extends("incident");
  return (
    !isGoverned &&
    (precedesSubject ||
      followsSubject ||
      isOnlySubject ||
      question.languages.some(({ isLinguaFranca }) => !isLinguaFranca))
  );
}

/** Unknown words with capitals, which neither open a sentence nor stand in a title. */
function isProperNoun({ question, words }: Scope, name: Phrase): boolean {
  const before = question.tokens[name.start - 1];
  const opensSentence = (!before || before.kind === "symbol") && !question.tokens.some(isJapanese);
  const isKnown = words.some(({ start, end }) => start < name.end && name.start < end);
  const shape = opensSentence ? /^\p{L}\p{Ll}+\p{Lu}\p{L}*$/u : /^(\p{Lu}\p{Ll}\p{L}+ ?)+$/u;
  const isInTitle = startsUpperCase(question.textOf({ start: name.end, end: name.end + 1 }));
  return !isKnown && !isInTitle && shape.test(name.text) && !mayBeSlip(question, name.start);
}

/** «На проверке безопасности» may be a state whose translation the caller cannot read. */
function opensWithState({ words }: Scope, { start }: TokenRange): boolean {
  const first = startingAt(words, start);
  return first.some(isA("choice")) && !first.some(isA("topic"));
}

export const TOPIC_RULES = {
  /** "Printer tickets". */
  bareTopic: topicRule(COST.topic, (scope, topic) => standsAlone(scope, topic) && !headsPhrase(scope, topic)),
  /** "Zoom or Teams tickets". */
  eitherTopic: costing(COST.topic, "condition", ({ topic, topic2 }, scope) =>
    hasTopics(scope) && standsAlone(scope, topic2)
      ? textSearch(scope, containsText({ of: [topic, topic2] }))
      : undefined,
  ),
  /** "Any Kronos tickets?": a capital shows a product, once it is known that nothing has that name or one like it. */
  namedTopic: costing(COST.topic, "condition", ({ name, optional: { table } }, scope) => {
    if (!hasTopics(scope) || !isProperNoun(scope, name) || (table && table !== scope.schema.name))
      return undefined;
    const named = ownership(scope, [{ kind: "name", name }], "owner");
    if (named?.lookups?.length) return named;
    if (named?.problem?.kind !== "unknown_name" || named.problem.options?.length) return undefined;
    const search = textSearch(scope, containsText({ of: [{ ...name, words: name.text.split(" ") }] }));
    return search && withAssumption(search, `Nothing is named ${name.text}, so it was taken as a topic.`);
  }),
  /** "Tickets for the VPN". */
  linkedTopic: topicRule(
    COST.topic,
    (scope, topic) => !describesMyRecords(scope, topic) && !opensWithState(scope, topic),
  ),
  /** In "problems with email" it is what is wrong, and not the channel. */
  troubleWith: topicRule(COST.none, ({ question }, topic) => !isTitleCase(question.textOf(topic))),
};
