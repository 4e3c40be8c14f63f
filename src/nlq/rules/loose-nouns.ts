// Japanese nouns whose sense depends on the table, or on the words around them.

import { COST } from "../grammar/costs.ts";
import { costing } from "../grammar/rule.ts";
import { hasOwnNumber } from "../meaning/ownership.ts";
import { THINGS } from "../subjects/subject.ts";
import { endingAt, isA } from "../vocabulary/words.ts";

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
};
