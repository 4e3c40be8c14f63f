// Japanese puts a verb, or the noun that a phrase describes, after all that is said of it.

import type { Verb } from "../../languages/categories.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { bareChoice, inState } from "../meaning/choices.ts";
import { combined, forAny, withAssumption } from "../meaning/conditions.ts";
import { hasOwnNumber, ownership } from "../meaning/ownership.ts";
import { NOW } from "../meaning/periods.ts";
import { refersTo } from "../meaning/predicates.ts";
import { actorsOf, dateOf, happened, isVerb } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { conditionClause, problemClause } from "./clauses.ts";
import { doneBy } from "./people.ts";

const LABELLED = /^(state|priority|type|hold_reason|approval|stage|\w+_(state|status))$/;

/** The last verb before this token that somebody can do to the records. */
function verbBefore(scope: Scope, at: number): Verb | undefined {
  return scope.words
    .filter(({ end, outcome }) => end <= at && outcome.category === "verb")
    .map(({ outcome }) => outcome.key)
    .filter(isVerb)
    .findLast((verb) => scope.column(actorsOf(verb)[0] ?? ""));
}

/** 解決が遅いチーム: the values of a field, ranked by their average time to resolve. */
function byPace(descending: boolean): Rule {
  return costing(COST.clause, "clause", ({ fields }, scope): Clause | undefined => {
    const field = scope.column("calendar_stc")?.path;
    const average: Clause = { kind: "measure", measure: { fn: "avg", field } };
    const of: Clause[] = [{ kind: "group", fields: fields.of }, average, { kind: "most", descending }];
    return field ? { kind: "several", of } : undefined;
  });
}

export const HEAD_FINAL_RULES = {
  slowestBy: byPace(true),
  fastestBy: byPace(false),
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
  /** 最後に変更が入ったのはいつ: the last change that was carried out. Actual dates are often left empty. */
  lastChanged: costing(COST.count, "clause", (_, scope) => {
    const field = "start_date";
    if (!scope.extends("change_request") || recordNumbersIn(scope.question).length > 0) return undefined;
    const begun = combined(and, [
      forAny(["implement", "review", "closed"], (state) => inState(scope, state)),
      happened(scope, "starts", { of: [{ to: NOW }] }),
    ]);
    return conditionClause(
      begun && withAssumption(begun, "A change is dated by its planned start."),
      { kind: "sort", field, descending: true },
      { kind: "limit", limit: 1 },
      { kind: "columns", fields: [field] },
    );
  }),
  /** A verb's ending says nothing alone, but 済み and 中 say what state the records are in. */
  verbEnding: costing(COST.filler, "clause", ({ range }, { question }) =>
    question.tokens[range.start]?.kind === "hiragana" ? { kind: "filler" } : undefined,
  ),
  /** 恒久対策は決まった？ Of one record, it asks to see that field. */
  fieldIsSet: costing(COST.clause, "clause", ({ field }, scope) => {
    const path = hasOwnNumber(scope) ? scope.named(field)?.path : undefined;
    return path ? { kind: "columns", fields: [path] } : undefined;
  }),
  /** 「保留」のチケット: Japanese puts a label in quotes, so a state or a priority there is no text to search for. */
  quotedLabel: costing(COST.preferred, "condition", ({ choice }, scope) => {
    const condition = bareChoice(scope, [{ kind: "choice", choices: choice }]);
    return LABELLED.test(condition?.field ?? "") ? condition : undefined;
  }),
  /** 件名に〜を含む. In 承認段階にある the records are in that stage, which does not say that the field is set. */
  constraintAt: rule("constraint", ({ field, predicate }) =>
    predicate.kind === "empty" ? undefined : { field, predicate },
  ),
  /** カテゴリの割合: each value's share of the records. */
  sharesBy: costing(COST.clause, "clause", ({ field }, scope) => {
    const column = scope.named(field);
    const isGroupable = column?.field.choices || column?.field.reference;
    return isGroupable
      ? { kind: "several", of: [{ kind: "group", fields: [column.path] }, { kind: "share" }] }
      : undefined;
  }),
  /** 佐藤さんが先月対応した: no date says when work was assigned, so the period goes by the usual one. */
  handledWhen: costing(COST.twoClauses, "clause", ({ references, when, verb }, scope) =>
    verb === "assigned"
      ? conditionClause(doneBy(scope, verb, references.of), { kind: "when", when })
      : undefined,
  ),
  /** 佐藤さんはどのPCを使っている: the records stand between a person and the verb. */
  doneToWhich: costing(
    COST.clause,
    "clause",
    ({ references, oneOf: { table, noun }, optional: { verb } }, scope) =>
      scope.extends(table ?? noun)
        ? conditionClause(doneBy(scope, verb ?? "assigned", references.of), { kind: "subject" })
        : undefined,
  ),
  /** 誰がいつクローズした: one verb is asked of twice. What is only planned is the assignee's to do. */
  whoAndWhen: costing(COST.filler, "clause", ({ optional: { verb = "scheduled" } }, scope) => {
    const asked = [actorsOf(verb)[0] ?? "assigned_to", dateOf(scope, verb) ?? ""];
    const fields = asked.flatMap((columns) => scope.column(columns)?.path ?? []);
    return hasOwnNumber(scope) && fields.length === asked.length ? { kind: "columns", fields } : undefined;
  }),
  /** 本日の変更作業: work is dated by when it is done, and not by when it was asked for. */
  workPlannedFor: costing(COST.preferred, "condition", ({ when }, scope) =>
    scope.extends("change_request") ? happened(scope, "scheduled", when) : undefined,
  ),
  /** 私がマネージャーを務めるグループ. */
  groupsLedBy: rule("reference", ({ references }) => ({
    kind: "described",
    table: "sys_user_group",
    constraints: [{ field: { columns: "manager" }, predicate: refersTo(references.of) }],
  })),
  /** 重要度の高い, where the field has no such value, is no count by that field. */
  unknownLevel: costing(COST.twoClauses, "clause", ({ field }, scope) => {
    const column = scope.named(field)?.field;
    const options = column?.choices?.map(({ label }) => label);
    return options && problemClause("unknown_value", `${column?.label} has no such value.`, options);
  }),
};
