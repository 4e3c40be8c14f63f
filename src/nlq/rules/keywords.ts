// Names and nouns that stand side by side with no word to relate them, as in a search box.

import { and, or, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Phrase } from "../grammar/meanings.ts";
import { costing } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined, withAssumption } from "../meaning/conditions.ts";
import { ownership } from "../meaning/ownership.ts";
import { actorsOf } from "../meaning/verbs.ts";
import { searchable } from "../text/stems.ts";
import type { TokenRange } from "../text/tokens.ts";

const MAX_WORDS = 4;
/** A place and a department or a system may describe one record. Two parts of a person's name do not. */
const PLACES = /(^|\.)(location|department|cmdb_ci|assignment_group)$/;

function bound(scope: Scope, range: TokenRange): Condition | undefined {
  const name = { ...range, text: scope.question.textOf(range), weight: 0 };
  return ownership(scope, [{ kind: "name", name }], "place");
}

/** Whether the name has been searched for in vain, even by similar spellings. */
function namesNothing({ facts }: Scope, name: Phrase): boolean {
  const searches = facts.searches?.filter(({ text }) => text === name.text) ?? [];
  return searches.some(({ match }) => match === "similar") && searches.every(({ records }) => !records[0]);
}

/** Each way to cut a name in two at a space. */
function halvesOf({ question: { tokens } }: Scope, { start, end }: Phrase): TokenRange[][] {
  const isAfterSpace = (at: number): boolean => tokens[at - 1]?.end !== tokens[at]?.start;
  const cuts = [...tokens.keys()].filter((at) => start < at && at < end && isAfterSpace(at));
  const halvesAt = (at: number): TokenRange[] => [
    { start, end: at },
    { start: at, end },
  ];
  return cuts.length < MAX_WORDS ? cuts.map(halvesAt) : [];
}

function isCue({ words }: Scope, cue: "device" | "maker", range: TokenRange): boolean {
  return words.some(
    ({ start, end, outcome }) => outcome.key === cue && start === range.start && end === range.end,
  );
}

export const KEYWORD_RULES = {
  /** "Users Marketing Chicago", once it is known that nothing has the whole name. */
  twoNames: costing(COST.twoClauses, "condition", ({ name }, scope) => {
    // Each half costs requests, so only wholly unknown words are cut, and only on tables that are listed by place.
    const isListed = ["task", "sys_user", "alm_asset", "cmdb_ci_hardware"].some((table) =>
      scope.extends(table),
    );
    if (!isListed || name.weight >= COST.secondChoice || !namesNothing(scope, name)) return undefined;
    const pairs = halvesOf(scope, name).map((pair) => pair.map((half) => bound(scope, half)));
    const fits = ([one, other]: (Condition | undefined)[]): boolean =>
      one?.field !== other?.field && [one, other].every((half) => half?.name && PLACES.test(half.field));
    const isPending = (pair: (Condition | undefined)[]): boolean =>
      pair.some((half) => half?.lookups?.length) && pair.every((half) => half?.name || half?.lookups?.length);
    const condition = combined(and, pairs.find(fits) ?? pairs.find(isPending) ?? []);
    // A half that is still to be looked up among the rarer kinds of name has not failed yet.
    return condition && { ...condition, problem: undefined };
  }),
  /** "MacBooks in use", "monitors in stock": an asset's name holds its model. */
  assetKind: costing(COST.articleTopic, "condition", ({ topic }, scope) => {
    const field =
      scope.extends("alm_asset") && isCue(scope, "device", topic) && scope.column("display_name")?.path;
    if (!field || !topic.words) return undefined;
    const forms = topic.words.map((word) => [searchable(word), ...(topic.english?.of.get(word) ?? [])]);
    const filter = and(...forms.map((some) => or(...some.map((word) => where(field, "LIKE", word)))));
    const words = forms.map((some) => some.join(" or ")).join(" and ");
    return withAssumption({ field, filter }, `These are the assets with ${words} in their name.`);
  }),
  /** "Dell laptops", where no company has exactly that name. */
  ofMaker: costing(COST.topic, "condition", ({ text }, scope) => {
    const isEquipment = scope.extends("alm_asset") || scope.extends("cmdb_ci_hardware");
    const maker = isEquipment && isCue(scope, "maker", text) && scope.column(actorsOf("made")[0] ?? "");
    if (!maker) return undefined;
    const condition = {
      field: maker.path,
      filter: where(`${maker.path}.name`, "LIKE", text.text),
      exclusive: true,
    };
    return withAssumption(condition, `${text.text} was taken as part of the manufacturer's name.`);
  }),
};
