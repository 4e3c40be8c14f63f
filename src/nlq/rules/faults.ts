// What people say is wrong, and their questions about whether it has been reported.
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Meanings, Phrase, Reference } from "../grammar/meanings.ts";
import { costing, rule, type Slots } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined, withAssumption } from "../meaning/conditions.ts";
import { ownership } from "../meaning/ownership.ts";
import { containsText, refersTo, textSearch } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open } from "../meaning/statuses.ts";
import { CALLER } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import { isAcronym } from "../vocabulary/frames.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA } from "../vocabulary/words.ts";
import { HISTORY } from "./refusals.ts";

const SYMPTOM_LEFT_OUT = "Only what is at fault was looked for, since people word a symptom in many ways.";

/** The records about a topic, or about the CI with this name. */
function concerning(scope: Scope, { topic, quoted, name }: Slots["optional"]): Condition | undefined {
  if (!["incident", "problem", "kb_knowledge"].some((table) => scope.extends(table))) return undefined;
  const text = topic ?? quoted;
  const search = text && textSearch(scope, containsText({ of: [text] }));
  // Of "Outlook error" and "Outlook", the shorter finds more of the same fault.
  if (text) return search && { ...search, cost: (text.end - text.start) * COST.tieBreak };
  return name && systemNamed(scope, name);
}

export function systemNamed(scope: Scope, name: Phrase): Condition | undefined {
  if (name.isCommon) return undefined;
  const system = ownership(scope, [{ kind: "name", name, table: "cmdb_ci" }], "place");
  return system?.problem && !system.lookups?.length ? undefined : system;
}

/** The same, where a place is named too: "the wifi in Osaka". */
function concerningAt(
  scope: Scope,
  thing: Slots["optional"],
  place?: Meanings["references"],
): Condition | undefined {
  return combined(and, [concerning(scope, thing), ...(place ? [ownership(scope, place.of, "place")] : [])]);
}

function reportedBy(scope: Scope, people: readonly Reference[] = [{ kind: "me" }]): Condition | undefined {
  const caller = scope.extends("task") && conditionOn(scope, `requested_for ${CALLER}`, refersTo(people));
  return caller ? { ...caller, verb: "reported" } : undefined;
}

export const FAULT_RULES = {
  /** "Outlook is not syncing". */
  atFault: costing(
    COST.clause,
    "condition",
    ({ range, optional: { topic, quoted, name, references } }, scope) => {
      const condition = concerningAt(scope, { topic, quoted, name }, references);
      // An article is on one fault, so a symptom that is a topic itself is searched for too.
      const symptom = scope.words.filter((word) => topic && word.start >= topic.end && holds(range, word));
      const isSpecific = symptom.some(isA("topic")) && !symptom.some(isA("not"));
      if (isSpecific && scope.extends("kb_knowledge")) return undefined;
      return condition && withAssumption(condition, SYMPTOM_LEFT_OUT);
    },
  ),
  /** Where one word is both "about" and "on", a CI's name means that CI and not its mention. */
  aboutSystem: costing(COST.idiom, "condition", ({ name }, scope) => {
    const isTopic = scope.words.some((word) => word.outcome.category === "topic" && holds(word, name));
    return scope.extends("task") && !isTopic ? systemNamed(scope, name) : undefined;
  }),
  /** "Has anyone reported the printer". */
  faultReported: costing(COST.clause, "condition", ({ optional: { topic, quoted, name } }, scope) =>
    scope.extends("incident") ? concerning(scope, { topic, quoted, name }) : undefined,
  ),
  /** "Has anyone in Osaka reported slow internet". */
  aboutFrom: costing(COST.clause, "condition", ({ references, optional: { topic, quoted, name } }, scope) =>
    scope.extends("incident") ? concerningAt(scope, { topic, quoted, name }, references) : undefined,
  ),
  /** "I reported a broken headset". */
  faultReportedBy: costing(
    COST.clause,
    "condition",
    ({ optional: { topic, quoted, name, references } }, scope) => {
      const condition = combined(and, [
        reportedBy(scope, references?.of),
        concerning(scope, { topic, quoted, name }),
      ]);
      return condition && { ...condition, verb: "reported" };
    },
  ),
  /** "Have we fixed that before", whether the record is resolved or closed by now. */
  faultFixed: costing(COST.clause, "condition", ({ optional: { topic, quoted, name, references } }, scope) =>
    combined(and, [
      concerningAt(scope, { topic, quoted, name }, references),
      conditionOn(scope, "resolved_at", { kind: "empty", negated: true }),
    ]),
  ),
  /** "Open with IT": what the asker has brought to the service desk. Without its capitals, "it" is a pronoun. */
  withDesk: rule("condition", ({ range }, scope) => {
    const isDesk = isAcronym(scope.question, { start: range.end - 1, end: range.end });
    const isAsker = scope.words.some(({ outcome }) => outcome.key === "mine" || outcome.key === "me");
    return isDesk && isAsker ? reportedBy(scope) : undefined;
  }),
  /** "I contacted the help desk". */
  iContacted: costing(COST.preferred, "condition", (_, scope) => reportedBy(scope)),
  /** "Is anything broken". */
  anyFault: rule("condition", (_, scope) => (scope.extends("incident") ? open(scope) : undefined)),
  /** A closing "before" adds nothing to a question about every record there has been. Of one record's field, it asks for history. */
  inThePast: costing(COST.clause, "clause", ({ range }, { question, words }) => {
    if (!/^[,.?!]?$/.test(question.tokens[range.end]?.text ?? "")) return undefined;
    const isOfField =
      recordNumbersIn(question).length > 0 && words.some(({ outcome }) => outcome.category === "field");
    return isOfField ? { kind: "problem", problem: HISTORY } : { kind: "filler" };
  }),
};
