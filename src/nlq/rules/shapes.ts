import type { WordMeanings } from "../../languages/categories.ts";
import { isDateField } from "../../query/values.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { isScale } from "../meaning/choices.ts";
import { hasOwnNumber } from "../meaning/ownership.ts";
import { moneyField } from "../meaning/predicates.ts";
import { actorsOf, dateOf, isVerb } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import { isWord, type TokenRange } from "../text/tokens.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { endingAt, isA, means, startingAt } from "../vocabulary/words.ts";
import { clause, problemClause } from "./clauses.ts";
import { STATE_VERBS } from "./conditions.ts";
import { isCountedForHolder } from "./groupings.ts";

// Clauses that say what to do with the rows: count, group, measure, sort, limit or show.

const MAX_FIELDS = 6;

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

function focus(asked?: "which" | "of", extra: number = COST.none): Rule {
  return costing(COST.clause + extra, "clause", ({ field, range }, scope) => {
    const column = scope.named(field);
    // In "which published articles" and "which active users" the word describes the records.
    const isAdjective =
      asked === "which" &&
      (column?.field.kind === "boolean" ||
        scope.words.some(
          ({ end, outcome }) =>
            end === range.end && outcome.category === "verb" && /^date/.test(column?.field.kind ?? ""),
        ));
    // The "date" of "date de clôture" is no field of its own.
    const isCutShort = scope.words.some(
      ({ start, end, outcome }) =>
        outcome.category === "field" && start < range.end && range.end < end && scope.column(outcome.key),
    );
    // The "for" of "that nobody raised a problem for" leads to no record.
    const isStranded =
      asked === "of" &&
      endingAt(scope.words, range.end).some(isA("link")) &&
      isWord(scope.question.tokens[range.end - 1]) &&
      !scope.question.tokens.slice(range.end).some(isWord);
    if (isAdjective || isStranded || (asked === "which" && isCutShort)) return undefined;
    return column && { kind: "focus", field: column.path, asked };
  });
}

function isBeforePeriod({ words, question }: Scope, { start, end }: TokenRange): boolean {
  const followsComma = question.tokens[start - 1]?.text === ",";
  const isVerb = words.some(
    (word) => word.start === start && word.end === end && word.outcome.category === "verb",
  );
  const next = startingAt(words, end);
  const goesOn = isWord(question.tokens[end]) && !next.some(isA("and", "direction", "field", "cue"));
  return followsComma && isVerb && (goesOn || next.some(isA("link", "calendar", "shift")));
}

export const SHAPE_RULES = {
  count: costing(COST.count, "clause", () => ({ kind: "count" })),
  /** "Last month's resolution count": the period or the trend is the verb's. */
  countedVerb: costing(COST.count, "clause", ({ verb }) =>
    STATE_VERBS.includes(verb) ? { kind: "count", verb } : undefined,
  ),
  /** Costs more than `count`, so that "total view count" is a sum. */
  total: costing(COST.preferredClause, "clause", () => ({ kind: "count" })),
  fields: rule("fields", ({ field, range, optional: { fields } }, scope) => {
    const column = scope.named(field);
    // In "the distribution of active incidents" the flag describes the records, as it does in "active only".
    const describes = isSubjectAt(scope, range.end) || startingAt(scope.words, range.end).some(means("only"));
    if (!fields && column?.field.kind === "boolean" && describes) return undefined;
    // In "by state, created on or after May" the last word is a verb, and its period follows.
    const leadsPeriod = !fields && column?.field.kind === "datetime" && isBeforePeriod(scope, range);
    // The "SLA" of "by SLA breaches" begins a condition.
    const leadsStatus =
      !fields &&
      startingAt(scope.words, range.start).some((word) => isA("status")(word) && word.end > range.end);
    if (leadsPeriod || leadsStatus) return undefined;
    const rest = fields?.of ?? [];
    return column && rest.length < MAX_FIELDS ? { of: [column.path, ...rest] } : undefined;
  }),
  group: clause(({ fields, optional: { fields2 } }) => ({
    kind: "group",
    fields: [...fields.of, ...(fields2?.of ?? [])],
  })),
  groupOrSort: costing(
    COST.clause + COST.secondChoice,
    "clause",
    ({ fields, range, optional: { fields2 } }, scope) => {
      // In "top agents by resolved incidents" the word is a state, and not the date of that name.
      const isState =
        /^(resolved|closed|opened)_at$/.test(fields.of.at(-1) ?? "") && isSubjectAt(scope, range.end);
      return isState
        ? undefined
        : { kind: "group", fields: [...fields.of, ...(fields2?.of ?? [])], maySort: true };
    },
  ),
  measure: clause(({ field, optional: { fn = "sum", table } }, scope) => {
    const column = scope.named(field);
    if (!column || (table && !scope.extends(table))) return undefined;
    const { kind, choices, label } = column.field;
    const isAmount = (kind === "number" && !(choices && fn === "sum")) || kind === "duration";
    if (isAmount || (isDateField(column.field) && (fn === "min" || fn === "max"))) {
      // "Prioridad media" is a priority before it is an average.
      return new WithCost<Clause>(
        { kind: "measure", measure: { fn, field: column.path } },
        choices ? COST.link : 0,
      );
    }
    const problem = { kind: "unsupported", message: `${label} is not a number or a duration.` } as const;
    return new WithCost<Clause>({ kind: "problem", problem }, COST.problem);
  }),
  extreme: extremeRule(),
  earliest: clause(({ age, field, range }, scope) => {
    // In "the oldest resolved incidents" the word is a state, and not the date of that name.
    if (isSubjectAt(scope, range.end) && endingAt(scope.words, range.end).some(isA("verb"))) return undefined;
    const column = scope.named(field);
    return column && isDateField(column.field)
      ? { kind: "extreme", field: column.path, descending: age === "newest" }
      : undefined;
  }),
  /** The "by" of "top groups by open incidents". */
  rankedBy: costing(COST.twoClauses, "clause", () => ({ kind: "most", descending: true })),
  meanResolution: clause(({ optional: { table, fn = "avg" } }, scope) => {
    if (table && !scope.extends(table)) return undefined;
    const field = scope.column("calendar_stc calendar_duration")?.path;
    return field ? { kind: "measure", measure: { fn, field } } : undefined;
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
  most: clause(({ optional: { extreme = "high" } }) => ({ kind: "most", descending: extreme === "high" })),

  sort: clause(
    ({ oneOf: { field, verb: said, baseVerb }, range, optional: { direction, age, extreme } }, scope) => {
      const verb = said ?? baseVerb;
      const column = verb ? scope.column(dateOf(scope, verb) ?? "") : scope.named(field);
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
    const field = scope.column(dateOf(scope, verb) ?? "")?.path;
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

  bareField: focus(undefined, COST.bareField),
  whichField: focus("which"),
  fieldOf: focus("of", COST.fieldOf),
  /** In Japanese the verb of "who … the most" comes at the end of the question. */
  whoMost: costing(COST.general, "clause", ({ range, optional: { verb, table, noun } }, scope) => {
    const later = scope.words.filter(
      ({ start, outcome }) => start >= range.end && outcome.category === "verb",
    );
    const last = later.toSorted((a, b) => a.end - b.end || b.start - a.start).at(-1)?.outcome.key ?? "";
    const did = verb ?? (isVerb(last) ? last : "assigned");
    const field = scope.column(actorsOf(did)[0] ?? "")?.path;
    // Apart from this phrase, "resolved" would be read as a state.
    const fits = (verb || !STATE_VERBS.includes(did)) && scope.extends(table ?? noun ?? scope.schema.name);
    return field && fits
      ? { kind: "focus", field, asked: "which", verb: verb && dateOf(scope, verb) ? verb : undefined }
      : undefined;
  }),
  whoDid: costing(COST.askedActor, "clause", ({ optional: { verb, baseVerb } }, scope) => {
    const did = verb ?? baseVerb ?? "assigned";
    const column = scope.column(actorsOf(did)[0] ?? "");
    return (
      column && {
        kind: "focus",
        field: column.path,
        asked: "which",
        verb: dateOf(scope, did) ? did : undefined,
      }
    );
  }),
};
