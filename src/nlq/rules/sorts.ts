// Clauses that put the rows in order, or limit their number.

import type { WordMeanings } from "../../languages/categories.ts";
import { isDateField } from "../../query/values.ts";
import { COST } from "../grammar/costs.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { isScale } from "../meaning/choices.ts";
import { hasOwnNumber } from "../meaning/ownership.ts";
import { moneyField } from "../meaning/predicates.ts";
import { dateColumnOf } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";
import { clause, problemClause } from "./clauses.ts";
import { isCountedForHolder } from "./groupings.ts";

/** Highest first is ascending on a scale that runs backwards. */
function isDescending(column: Column, extreme: WordMeanings["extreme"]): boolean {
  return (extreme === "high") !== isScale(column);
}

function extremeRule(implied: WordMeanings["extreme"] = "high"): Rule {
  return clause(({ field, optional: { extreme = implied } }, scope) => {
    const column = scope.named(field);
    if (column?.field.kind !== "number" && column?.field.kind !== "duration") return undefined;
    // States and reasons are stored as numbers, but none is higher than another.
    if (column.field.choices && !isScale(column)) return undefined;
    return { kind: "extreme", field: column.path, descending: isDescending(column, extreme) };
  });
}

/** An adjective that implies its field, such as "cheapest". */
function superlative(fieldOf: (scope: Scope) => string | undefined, descending: boolean): Rule {
  return clause((_, scope) => {
    const field = fieldOf(scope);
    return field ? { kind: "sort", field, descending } : undefined;
  });
}

/** Equipment is as old as its purchase. */
function ageDateOf(scope: Scope): string {
  const isEquipment = scope.extends("alm_asset") || scope.extends("cmdb_ci_hardware");
  const asksOfRecord = scope.words.some(
    ({ outcome }) => outcome.category === "verb" && outcome.key === "created",
  );
  return isEquipment && !asksOfRecord ? "purchase_date sys_created_on" : "begin sys_created_on";
}

/** The "last" of "the last 3 days" is no order. */
function beginsPeriod({ words, question }: Scope, { end }: TokenRange): boolean {
  return question.tokens[end]?.kind === "number" && startingAt(words, end + 1).some(isA("unit"));
}

function byAge(implied?: WordMeanings["age"]): Rule {
  return costing(COST.preferredClause, "clause", (slots, scope) => {
    const [age, { field, table }] = [implied ?? slots.age, slots.optional];
    if ((table && table !== scope.schema.name) || beginsPeriod(scope, slots.range)) return undefined;
    const column = field ? scope.named(field) : scope.column(ageDateOf(scope));
    if (!column || !isDateField(column.field)) return undefined;
    return { kind: "sort", field: column.path, descending: age === "newest", assumed: !field };
  });
}

/** "High to low". Cheap, because it is also a range of values. */
function rankDirectionRule(descending: boolean): Rule {
  return rule("clause", () => ({ kind: "direction", descending, byRank: true }));
}

export const SORT_RULES = {
  extreme: extremeRule(),
  earliest: clause(({ age, field, range }, scope) => {
    // In "the oldest resolved incidents" the word is a state, and not the date of that name.
    if (isSubjectAt(scope, range.end) && endingAt(scope.words, range.end).some(isA("verb"))) return undefined;
    const column = scope.named(field);
    return column && isDateField(column.field)
      ? { kind: "extreme", field: column.path, descending: age === "newest" }
      : undefined;
  }),
  highest: extremeRule("high"),
  lowest: extremeRule("low"),
  mostExpensive: superlative(moneyField, true),
  cheapest: superlative(moneyField, false),
  slowest: superlative((scope) => scope.column("calendar_stc calendar_duration")?.path, true),
  mostViewed: superlative((scope) => scope.column("sys_view_count")?.path, true),
  /** "Top" and "rated" would otherwise both be passed over. */
  bestRated: costing(COST.filler, "clause", (_, scope) =>
    scope.column("rating")
      ? { kind: "sort", field: "rating", descending: true }
      : problemClause("unsupported", "This table has no rating."),
  ),
  mostOften: clause(({ status, range, optional: { extreme = "high" } }, scope) => {
    if (isCountedForHolder(scope, range)) return undefined;
    const field = { reopened: "reopen_count", reassigned: "reassignment_count" }[status as string];
    return field && scope.column(field)
      ? { kind: "extreme", field, descending: extreme === "high" }
      : undefined;
  }),

  sort: clause(
    ({ oneOf: { field, verb: said, baseVerb }, range, optional: { direction, age, extreme } }, scope) => {
      const verb = said ?? baseVerb;
      const column = verb ? dateColumnOf(scope, verb) : scope.named(field);
      if (!column || (age && !isDateField(column.field))) return undefined;
      // "The oldest open" and "the latest closed" are states, whatever else the words could be.
      if (age && ["opened", "closed", "resolved", "published"].includes(verb)) return undefined;
      // "By number of views" puts the most first, as it does where the words are not the field's own.
      const isByNumber =
        field &&
        scope.words.some(
          (word) => word.outcome.key === "tally" && holds(range, word) && word.end < range.end,
        );
      if (isByNumber && !direction && column.field.kind === "number")
        return { kind: "extreme", field: column.path, descending: true };
      const stated = direction ? direction === "descending" : age && age === "newest";
      return {
        kind: "sort",
        field: column.path,
        descending: extreme ? isDescending(column, extreme) : stated,
      };
    },
  ),
  recently: costing(COST.preferredClause, "clause", ({ verb, range, optional: { table, noun } }, scope) => {
    // One Japanese word says both planned and carried out, and the past tense decides.
    if (verb === "scheduled" && scope.words.some((word) => means("implemented")(word) && holds(range, word)))
      return undefined;
    if (!scope.extends(table ?? noun ?? scope.schema.name) || hasOwnNumber(scope)) return undefined;
    const field = dateColumnOf(scope, verb)?.path;
    return field
      ? { kind: "sort", field, descending: true, happened: !/^(sys_|opened_at)/.test(field) }
      : undefined;
  }),
  /** "Lately it has been busy: how many this month?" The period says what the word means. */
  lately: costing(COST.keyword, "clause", ({ range }, { words, question }) => {
    const pause = question.tokens.findIndex(({ kind }, at) => at >= range.end && kind === "symbol");
    const hasPeriod = words.some(
      ({ start, outcome }) => start > pause && /^(calendar|unit)$/.test(outcome.category),
    );
    const isRemark = words.some(({ end, outcome }) => end === pause && outcome.category === "purpose");
    return hasPeriod && isRemark ? { kind: "filler" } : undefined;
  }),
  /** What "got sorted" was resolved, and is in no order. */
  sorting: costing(COST.keyword, "clause", ({ range }, { words }) =>
    words.some((word) => holds(word, range) && means("resolved")(word)) ? undefined : { kind: "sorting" },
  ),
  byAge: byAge(),
  newestFirst: byAge("newest"),
  oldestFirst: byAge("oldest"),
  lastFew: clause(({ number, optional: { table, noun } }, scope) =>
    scope.extends(table ?? noun ?? scope.schema.name)
      ? { kind: "limit", limit: number, newest: true }
      : undefined,
  ),
  direction: clause(({ direction }) => ({ kind: "direction", descending: direction === "descending" })),
  ranking: clause(({ extreme }) => ({ kind: "direction", descending: extreme === "high", byRank: true })),
  highToLow: rankDirectionRule(true),
  lowToHigh: rankDirectionRule(false),
  limit: clause(({ optional: { number } }) => ({ kind: "limit", limit: number })),
  bareNumber: costing(COST.clause + COST.weakCue, "clause", ({ number, range }, { question }) => {
    // The 30 of "30d" counts days.
    const next = question.tokens[range.end];
    return next?.continues && next.kind === "latin"
      ? undefined
      : { kind: "limit", limit: number, bare: true };
  }),
};
