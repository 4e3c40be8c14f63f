// Asides inside the question, which only some questions can do without.
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, means } from "../vocabulary/words.ts";

export const ASIDE_RULES = {
  /** Who wants the answer does not change it: "Finance is asking how many". */
  askedBy: costing(COST.clause, "clause", ({ name, range }) =>
    range.start === 0 && !name.isCommon ? { kind: "filler" } : undefined,
  ),
  /** Articles seldom say where their reader is, so "from home" is not searched for beside a topic. */
  situation: costing(COST.filler, "clause", ({ range }, scope): Clause | undefined =>
    scope.extends("kb_knowledge") &&
    scope.words.some((word) => isA("topic")(word) && (word.end <= range.start || word.start >= range.end))
      ? { kind: "filler" }
      : undefined,
  ),
  /** What a period is called adds nothing where its dates follow: "during the freeze, 18 Dec to 4 Jan". */
  periodName: costing(COST.keyword, "clause", ({ range }, { words }) =>
    words.some((word) => word.start >= range.end && isA("calendar", "unit", "month")(word))
      ? { kind: "filler" }
      : undefined,
  ),
  /** Beside a topic, "similar" tickets are those about it. */
  similar: costing(COST.filler, "clause", (_, { question, words }) =>
    recordNumbersIn(question).length === 0 && (words.some(isA("topic")) || question.original.includes('"'))
      ? { kind: "filler" }
      : undefined,
  ),
  /** What "I missed" in some period is all that happened then, unless it is a target that can be missed. */
  missedWhileAway: costing(COST.clause, "clause", (_, scope) =>
    scope.extends("incident") &&
    scope.words.some(isA("calendar", "unit", "month", "weekday")) &&
    !scope.words.some(means("task_sla"))
      ? { kind: "filler" }
      : undefined,
  ),
  /** "What else" adds nothing, unless it sets one record apart. */
  whatElse: costing(COST.filler, "clause", (_, { question }) =>
    recordNumbersIn(question).length === 0 ? { kind: "filler" } : undefined,
  ),
};
