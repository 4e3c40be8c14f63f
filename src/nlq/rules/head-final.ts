// Japanese puts a verb, or the noun that a phrase describes, after all that is said of it.

import type { Verb } from "../../languages/categories.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined, forAll } from "../meaning/conditions.ts";
import { ownership } from "../meaning/ownership.ts";
import { containsText, lacksText, refersTo } from "../meaning/predicates.ts";
import { actorsOf, happened, isVerb } from "../meaning/verbs.ts";
import { OWN_FIELDS } from "../names/own.ts";
import { holds } from "../text/ranges.ts";
import { endingAt, isA, matches, startingAt } from "../vocabulary/words.ts";
import { conditionClause, problemClause } from "./clauses.ts";
import { onField } from "./conditions.ts";
import { doneBy } from "./people.ts";

const EQUIPMENT = /^(personal|cue device|table (cmdb_ci|alm_))/;

/** The last verb before this token that somebody can do to the records. */
function verbBefore(scope: Scope, at: number): Verb | undefined {
  return scope.words
    .filter(({ end, outcome }) => end <= at && outcome.category === "verb")
    .map(({ outcome }) => outcome.key)
    .filter(isVerb)
    .findLast((verb) => scope.column(actorsOf(verb)[0] ?? ""));
}

export const HEAD_FINAL_RULES = {
  /** 問い合わせが多い人: after "many" or "few", the people are those who did the verb before it. */
  whoRanked: costing(COST.askedActor, "clause", ({ range }, scope): Clause | undefined => {
    const isRanked = scope.words.some(
      ({ end, outcome }) => end === range.start && outcome.category === "extreme",
    );
    const isOfField = scope.words.some(
      ({ end, outcome }) =>
        outcome.category === "field" &&
        scope.column(outcome.key)?.field.kind === "number" &&
        end < range.start,
    );
    if (!isRanked || !scope.extends("task")) return undefined;
    if (isOfField) return problemClause("unsupported", "People are ranked by their records, not by a field.");
    const field = scope.column(actorsOf(verbBefore(scope, range.start) ?? "assigned")[0] ?? "")?.path;
    return field ? { kind: "focus", field, asked: "which" } : undefined;
  }),
  /** に関する means both "about" and "related to". A name in Latin letters is first tried as a record's. */
  aboutNamed: costing(COST.preferred - COST.unsearched, "condition", ({ name }, scope) => {
    const isTopic = scope.words.some((word) => word.outcome.category === "topic" && holds(word, name));
    const fits = scope.extends("task") && !isTopic && /^[a-z]+[ -][a-z\d -]+$/i.test(name.text);
    const isQuoted = scope.question.tokens[name.start]?.closedBy !== undefined;
    const named = fits && !isQuoted ? ownership(scope, [{ kind: "name", name }], "place") : undefined;
    // Known words in the name must not keep it from being looked up.
    return named && new WithCost(named, named.lookups?.length ? -name.weight : 0);
  }),
  /** A verb's ending says nothing alone, but 済み and 中 say what state the records are in. */
  verbEnding: costing(COST.filler, "clause", ({ range }, { question }) =>
    question.tokens[range.start]?.kind === "hiragana" ? { kind: "filler" } : undefined,
  ),
  /** 件名に〜を含む. In 承認段階にある the records are in that stage, which does not say that the field is set. */
  constraintAt: rule("constraint", ({ field, predicate }) =>
    predicate.kind === "empty" ? undefined : { field, predicate },
  ),
  /** 佐藤さんが先月対応した: no date says when work was assigned, so the period goes by the usual one. */
  handledWhen: costing(COST.twoClauses, "clause", ({ references, when, verb }, scope) =>
    verb === "assigned"
      ? conditionClause(
          doneBy(scope, verb, references.of),
          { kind: "when", when },
          { kind: "note", assumption: "No date says when work was handled." },
        )
      : undefined,
  ),
  /** No incident is called complete, so whoever "completed" one resolved it. */
  completedBy: costing(COST.preferred, "condition", ({ references, optional: { when } }, scope) => {
    const dates = when ? [happened(scope, "resolved", when)] : [];
    return scope.extends("incident")
      ? combined(and, [doneBy(scope, "resolved", references.of), ...dates])
      : undefined;
  }),
  /** 同じ部署 is the asker's, unless と has just said whose it is. */
  samePlace: costing(-COST.unsearched, "reference", ({ kind, range }, { words }) =>
    kind in OWN_FIELDS && !endingAt(words, range.start).some(isA("and"))
      ? { kind: "own", table: kind }
      : undefined,
  ),
  /** 私がマネージャーを務めるグループ. */
  groupsLedBy: rule("reference", ({ references }) => ({
    kind: "described",
    table: "sys_user_group",
    constraints: [{ field: { columns: "manager" }, predicate: refersTo(references.of) }],
  })),
  /** 説明に「A」を含み「B」を含まない: the field is said once, and holds for both texts. */
  textInButNot: costing(COST.preferred, "condition", ({ field, texts, texts2 }, scope) =>
    forAll([containsText(texts), lacksText(texts2)], (predicate) => onField(scope, field, predicate)),
  ),
  /** 一番 may stand far from its adjective. It is passed over only where the reading ranks something. */
  superlative: costing(COST.clause, "clause", () => ({ kind: "sorting" })),
  /** In 新しいPCの設定手順 it is the computer that is new, so the records are in no order. */
  ageOfThing: costing(COST.keyword, "clause", ({ range }, scope) => {
    const describesThing = startingAt(scope.words, range.end).some(matches(EQUIPMENT));
    const isOfWork = scope.extends("task") || scope.extends("kb_knowledge");
    const assumption = `"${scope.question.textOf(range)}" was taken to describe the equipment, and is not searched for.`;
    return describesThing && isOfWork ? { kind: "note", assumption } : undefined;
  }),
  /** 重要度の高い, where the field has no such value, is no count by that field. */
  unknownLevel: costing(COST.twoClauses, "clause", ({ field }, scope) => {
    const column = scope.named(field)?.field;
    const options = column?.choices?.map(({ label }) => label);
    return options && problemClause("unknown_value", `${column?.label} has no such value.`, options);
  }),
};
