// Japanese nouns whose sense depends on the table, or on the words around them.

import { COST } from "../grammar/costs.ts";
import type { Value } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import { hasOwnNumber } from "../meaning/ownership.ts";
import { THINGS } from "../subjects/subject.ts";
import { valuesOf } from "../vocabulary/concepts.ts";
import { endingAt, isA, startingAt } from "../vocabulary/words.ts";

export const LOOSE_NOUN_RULES = {
  /** 案件 are any pieces of work, but never people or things. */
  cases: costing(COST.filler, "clause", (_, { schema }) =>
    THINGS.test(schema.name) ? undefined : { kind: "filler" },
  ),
  /** 問い合わせた件: after a verb, 件 is a noun for the records, and no counter. */
  matter: costing(COST.count, "clause", ({ range }, scope) => {
    const followsVerb = endingAt(scope.words, range.start).some(
      isA("verb", "did", "didNot", "status", "filler"),
    );
    const isInflected = scope.question.tokens[range.start - 1]?.kind === "hiragana";
    return followsVerb && isInflected && scope.extends("task") ? { kind: "subject" } : undefined;
  }),
  /** In INC0001の対応は the work is the record itself, and what follows is asked of that. */
  workOnRecord: costing(COST.keyword, "clause", (_, scope) =>
    hasOwnNumber(scope) ? { kind: "filler" } : undefined,
  ),
  /** 集計 asks for a count, unless the question names another figure to work out. */
  tallied: costing(COST.count, "clause", (_, { words }) =>
    words.some(isA("fn")) ? { kind: "filler" } : { kind: "count" },
  ),
  /** 電話とメールの比率: of values that are listed, a ratio is how many there are of each. */
  ratio: costing(COST.filler, "clause", (_, { words }) => {
    const isList = words
      .filter(isA("and"))
      .some(({ start, end }) =>
        [endingAt(words, start), startingAt(words, end)].every((side) => side.some(isA("choice"))),
      );
    return isList ? { kind: "trend", isComparison: true } : undefined;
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
