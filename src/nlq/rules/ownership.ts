import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined } from "../meaning/conditions.ts";
import { mine, ownership, type Relation } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open } from "../meaning/statuses.ts";
import { isTitleCase } from "../text/letter-case.ts";
import { holds } from "../text/ranges.ts";
import { isPlural } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { isA } from "../vocabulary/words.ts";
import { doneBy, endsInAuxiliary, followsCue, hasName, isPlausible } from "./people.ts";

/** In "waiting for review by Ada" she is not who opened them. */
function followsState({ words }: Scope, { start }: TokenRange): boolean {
  const before = words.filter(({ end }) => end === start).map(({ outcome }) => outcome.category);
  return (
    before.some((category) => /^(choice|status)$/.test(category)) &&
    !before.some((category) => /^(table|noun)$/.test(category))
  );
}

export function ownershipRule(
  relation: Relation,
  isExplained = (_scope: Scope, _range: TokenRange): boolean => false,
): Rule {
  return rule("condition", ({ references, range }, scope) => {
    if (isExplained(scope, range)) return undefined;
    const condition = isPlausible(references.of) ? ownership(scope, references.of, relation) : undefined;
    return condition && new WithCost(condition, hasName(references.of) ? COST.looseName : COST.looseWording);
  });
}

/** Whose records they are, where no verb says what that person or team did. */
export const OWNERSHIP_RULES = {
  /** "Finance department", "the Osaka office". */
  nameBeforeField: costing(COST.impliedLink, "condition", ({ references, field }, scope) => {
    const isNamed = scope.named(field) && references.of.every(({ kind }) => kind === "name");
    return isNamed ? conditionOn(scope, field.columns, refersTo(references.of)) : undefined;
  }),

  forMe: rule("condition", (_, scope) => ({ ...mine(scope), mayBeCourtesy: true })),
  /** A pronoun that stands between spaces, as Japanese keywords do. */
  bareMe: costing(COST.weakCue, "condition", ({ range: { start, end } }, scope) => {
    const { tokens } = scope.question;
    const isApart = [start, end].every((at) => tokens[at - 1]?.end !== tokens[at]?.start);
    return isApart ? mine(scope) : undefined;
  }),
  ownedBy: ownershipRule("owner", endsInAuxiliary),
  /** What Ada "has open", where the word for open also says that she opened them. */
  openOf: costing(COST.weakCue, "condition", ({ references, range }, scope) =>
    isPlausible(references.of) && scope.extends("task") && !followsCue(scope, range, "perfect")
      ? combined(and, [open(scope), ownership(scope, references.of, "owner")])
      : undefined,
  ),
  /** "Concernant le Marketing" are that department's records. Only a name that no record has is searched for. */
  concerning: costing(COST.idiom, "condition", ({ name }, scope) => {
    const isTopic = scope.words.some((word) => isA("topic")(word) && holds(word, name));
    if (!scope.extends("task") || isTopic || !isTitleCase(name.text)) return undefined;
    const condition = ownership(scope, [{ kind: "name", name }], "owner");
    return condition?.problem && !condition.lookups?.length ? undefined : condition;
  }),
  comingFrom: ownershipRule("origin"),
  /** A group raises nothing, and the records that it is assigned are others. */
  raisedBy: rule("condition", ({ references }, scope) => {
    const condition = isPlausible(references.of) ? ownership(scope, references.of, "origin") : undefined;
    if (!condition || (condition.field === "assignment_group" && !condition.lookups?.length))
      return undefined;
    return new WithCost(condition, hasName(references.of) ? COST.looseName : COST.looseWording);
  }),
  byDefault: ownershipRule("origin", followsState),
  locatedIn: ownershipRule("place"),
  bareName: rule("condition", ({ references, range }, scope) => {
    const isSent = scope.words.some(
      ({ start, outcome }) => start === range.start && outcome.key === "sentTo",
    );
    if (isSent && isSubjectAt(scope, range.start - 1)) return doneBy(scope, "assigned", references.of);
    const standsAlone =
      isPlausible(references.of) && references.of.every(({ kind }) => /^(name|myGroups|own)$/.test(kind));
    const condition = standsAlone ? ownership(scope, references.of, "owner") : undefined;
    // "Admin users" are not the one user who is called admin.
    const isOne =
      condition?.field === "sys_id" && condition.filter.kind === "condition" && !condition.lookups?.length;
    const noun = { start: range.end, end: range.end + 1 };
    if (isOne && !condition.problem && isSubjectAt(scope, noun.start) && isPlural(scope.question, noun))
      return undefined;
    const bare = hasName(references.of);
    return condition && new WithCost({ ...condition, bare }, bare ? COST.bareName : COST.weakCue);
  }),
};
