import type { Verb } from "../../languages/categories.ts";
import { termsOf } from "../../query/tree.ts";
import { inState, isScale } from "../meaning/choices.ts";
import { filled, forAny } from "../meaning/conditions.ts";
import { isOnDate, LOOKS_AHEAD } from "../meaning/dates.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { isDecision, RAISING } from "../meaning/verbs.ts";
import { isJapanese } from "../text/tokens.ts";
import { keepBreakdown } from "./breakdown.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { readVerbsOfGroups } from "./group-verbs.ts";
import { keepDecisionOfLatest, sortLatest } from "./latest.ts";

const CIRCUMSTANCES = /^(cmdb_ci|business_service|location|short_description|category|contact_type)$/;
/** Numbers that differ from row to row, so that "by" one of them is an order and no breakdown. */
const AMOUNTS = /^(sys_view_count|rating|cost|price)$/;

/** Decides the clauses whose meaning depends on the rest of the question. */
export function disambiguate(builder: ReadingBuilder): void {
  addImplied(builder);
  sortByComingDate(builder);
  disambiguateExtremes(builder);
  keepBreakdown(builder);
  continueSorts(builder);
  disambiguateGroups(builder);
  readVerbsOfGroups(builder);
  sortByLoneGroup(builder);
  disambiguateVerbs(builder);
  keepDecision(builder);
}

export function namesRecord(builder: ReadingBuilder): boolean {
  return builder
    .all("condition")
    .some(({ condition }) => condition.identifies || (condition.field === "number" && condition.exclusive));
}

/** "The last 5" are the newest, and "recently closed" leaves out what never was. */
function addImplied(builder: ReadingBuilder): void {
  for (const clause of builder.all("limit").filter(({ isBottom }) => isBottom)) {
    builder.replace(clause, { kind: "most", descending: false, ranges: clause.ranges }, clause);
  }
  keepDecisionOfLatest(builder);
  sortLatest(builder);
  for (const clause of builder.all("sort").filter(({ happened }) => happened)) {
    const condition = filled(clause.field);
    builder.replace(clause, clause, { kind: "condition", condition, ranges: clause.ranges });
  }
}

/** In "scheduled next week, earliest first" the order is that of the date that lies ahead, not of creation. */
function sortByComingDate(builder: ReadingBuilder): void {
  const ahead = builder.all("condition").find(({ condition }) => {
    const { field, filter, negated } = condition;
    const isPeriod = filter.kind === "condition" && /^(BETWEEN|>|>=)$/.test(filter.operator);
    // Equipment is as old as its purchase.
    return (
      isOnDate(builder.scope, condition) &&
      !negated &&
      (field === "purchase_date" || (isPeriod && LOOKS_AHEAD.test(field)))
    );
  });
  if (!ahead) return;
  for (const sort of builder.all("sort").filter(({ assumed, descending }) => assumed && !descending)) {
    builder.replace(sort, { ...sort, field: ahead.condition.field });
  }
}

function isSameEvent(said: Verb | undefined, verb: Verb): boolean {
  return said === verb || [said, verb].every((one) => one && RAISING.includes(one));
}

/** With no period or person, "that we fixed" is a state, and "logged against web-03" is only the CI. */
function disambiguateVerbs(builder: ReadingBuilder): void {
  if (namesRecord(builder) || builder.has("group", "focus")) return;
  for (const clause of builder.all("verb")) {
    const { verb, ranges } = clause;
    const isPlaced = [-1, 1]
      .map((offset) => builder.beside(clause, offset))
      .some((next) => next?.kind === "condition" && CIRCUMSTANCES.test(next.condition.field));
    const isEnding = verb === "resolved" || verb === "closed";
    const isCharacters = isJapanese(builder.scope.question.tokens[ranges[0]?.start ?? 0]);
    const isPlanned =
      (isPlaced || isCharacters) && verb === "scheduled" && builder.scope.extends("change_request");
    const condition = isPlanned ? STATUSES.upcoming(builder.scope) : isEnding && inState(builder.scope, verb);
    // A Japanese subject may stand far from its verb, and its condition has already said what was done.
    const isSaid = builder.all("condition").some(({ condition }) => isSameEvent(condition.verb, verb));
    if (isSaid && isCharacters) builder.replace(clause);
    else if (condition) builder.replace(clause, { kind: "condition", condition, ranges });
    else if (isPlaced && (verb === "created" || verb === "reported")) builder.replace(clause);
  }
}

/** "Who rejected the most" counts rejections, and not every approval that was asked of them. */
function keepDecision(builder: ReadingBuilder): void {
  const { scope } = builder;
  const isOfApprovers = builder.all("group").some(({ fields }) => fields.includes("approver"));
  const hasState = builder
    .all("condition")
    .some(({ condition }) =>
      termsOf(condition.filter).some((term) => term.kind === "condition" && term.field === "state"),
    );
  if (!builder.has("most") || !isOfApprovers || hasState) return;
  const verbs = scope.words.filter(({ outcome }) => outcome.category === "verb" && isDecision(outcome.key));
  const condition = forAny([...new Set(verbs.map(({ outcome }) => outcome.key))], (verb) =>
    inState(scope, verb),
  );
  if (condition) builder.clauses.push({ kind: "condition", condition, ranges: verbs });
}

/** "The highest cost of changes" is a figure; "changes with the highest cost" is an order. */
function disambiguateExtremes(builder: ReadingBuilder): void {
  for (const clause of builder.all("extreme")) {
    const { field, descending, ranges } = clause;
    const place = builder.clauses.indexOf(clause);
    const leads = !builder.clauses.slice(0, place).some(({ kind }) => kind === "subject" || kind === "limit");
    const isOfMany = /^(link|group)$/.test(builder.beside(clause, 1)?.kind ?? "");
    const isFigure = leads && isOfMany && !builder.scope.column(field)?.field.choices;
    const measure = { fn: descending ? "max" : "min", field } as const;
    builder.replace(
      clause,
      isFigure ? { kind: "measure", measure, ranges } : { kind: "sort", field, descending, ranges },
    );
  }
}

/** In "sorted by priority, then by caller" and "sort the list by state and number" every field is a sort. */
function continueSorts(builder: ReadingBuilder): void {
  if (builder.has("count", "measure", "most")) return;
  let isSorting = false;
  for (const clause of builder.clauses) {
    const isLoose = (clause.kind === "focus" && !clause.asked) || (clause.kind === "group" && clause.maySort);
    if (isSorting && isLoose) {
      const fields = clause.kind === "group" ? clause.fields : [clause.field];
      builder.replace(
        clause,
        ...fields.map((field) => ({ kind: "sort", field, ranges: clause.ranges }) as const),
      );
    } else if (clause.kind === "sort") isSorting = !clause.assumed;
    else if (clause.kind === "group") isSorting = false;
    else if (clause.kind === "sorting") isSorting = true;
    else if (!/^(direction|and|comma|subject)$/.test(clause.kind)) isSorting = false;
  }
  // The word "sort" may stand anywhere: "sort the open incidents by state and number".
  for (const group of builder.has("sorting") ? builder.all("group").filter(({ maySort }) => maySort) : []) {
    builder.replace(
      group,
      ...group.fields.map((field) => ({ kind: "sort", field, ranges: group.ranges }) as const),
    );
  }
}

/** The "top 3" of "top 3 categories" and of "top 3 open incident categories". */
function limitBefore(
  builder: ReadingBuilder,
  focus: PlacedClause<"focus">,
): PlacedClause<"limit"> | undefined {
  const earlier = builder.clauses.slice(0, builder.clauses.indexOf(focus));
  const last = earlier.at(-1);
  const isCompound =
    last?.kind === "subject" && last.ranges[0]?.end === focus.ranges[0]?.start && !focus.asked;
  const before = isCompound ? earlier.slice(0, -1).findLast(({ kind }) => kind !== "condition") : last;
  return builder.all("limit").find((limit) => limit === before && !(isCompound && limit.newest));
}

/** "Who has the oldest ticket" and "which SLAs apply to INC0001" are about so few records that they are shown. */
function areFew(builder: ReadingBuilder): boolean {
  const isOfOneRecord = builder
    .all("condition")
    .some(({ condition }) => /^task(\.number)?$/.test(condition.field));
  return isOfOneRecord || builder.all("sort").some(({ assumed }) => assumed);
}

/** "Which group has the most" groups. "Top 5 incidents by age" sorts. */
function disambiguateGroups(builder: ReadingBuilder): void {
  const isRanked = builder.has("most");
  const isTop = builder.has("limit");
  const isFigure = builder.has("count", "measure");
  const isCounted = isRanked || isFigure;
  // "A breakdown of incident priorities".
  const isBrokenDown = builder.isShaping && !builder.has("group", "sort") && !namesRecord(builder);
  for (const clause of builder.all("focus")) {
    // The three of "three people" is no ranking.
    const limit = limitBefore(builder, clause);
    const follows = limit !== undefined && !limit.bare;
    const isAsked = clause.asked === "which" && !namesRecord(builder);
    const { kind, choices } = builder.scope.column(clause.field)?.field ?? {};
    const [most] = builder.all("most");
    if ((isTop || most) && !isFigure && !choices && (kind === "number" || kind === "duration")) {
      const descending = most?.descending ?? true;
      builder.replace(clause, { kind: "sort", field: clause.field, descending, ranges: clause.ranges });
      if (most) builder.replace(most);
    } else if (isAsked && !isCounted && areFew(builder)) {
      builder.replace(clause, { kind: "columns", fields: [clause.field], ranges: clause.ranges });
    } else if (isBrokenDown || isRanked || isAsked || follows || (isTop && isCounted)) {
      // The limit counts the field's values, so it goes beside them.
      if (follows) builder.replace(limit);
      builder.replace(clause, ...(follows ? [limit] : []), {
        kind: "group",
        fields: [clause.field],
        ranges: clause.ranges,
      });
    }
  }
}

/** "By" one field is an order where there is a limit, a direction, or no way to group. */
function sortByLoneGroup(builder: ReadingBuilder): void {
  const isTop = builder.has("limit");
  const isCounted = builder.has("most", "count", "measure");
  const [group, other] = builder.all("group");
  const column = builder.scope.column(group?.fields[0] ?? "");
  if (!group?.maySort || other || group.fields.length > 1 || !column) return;
  // "The largest server by RAM".
  const [most] = builder.all("most");
  if (most && column.field.kind === "number" && !column.field.choices && !builder.has("count", "measure")) {
    builder.replace(group, {
      kind: "sort",
      field: column.path,
      descending: most.descending,
      ranges: group.ranges,
    });
    builder.replace(most);
    return;
  }
  if (isCounted) return;
  // "By cost, most expensive first" says one order twice.
  if (!column.field.choices && builder.all("sort").some(({ field }) => field === column.path)) {
    builder.replace(group);
    return;
  }
  // Names have no "largest", so there it is the counts that are ranked.
  const hasSize = isScale(column) || (!/^(reference|text)$/.test(column.field.kind) && !column.field.choices);
  const hasDirection = builder.all("direction").some(({ byRank }) => hasSize || !byRank);
  // In "by category, just the top five" it is the categories that are counted.
  const topFollows = builder.clauses
    .slice(builder.clauses.indexOf(group))
    .some(({ kind }) => kind === "limit");
  if (topFollows && !hasSize && !hasDirection && (column.field.choices || column.field.reference)) return;
  const isRanking = isTop || AMOUNTS.test(column.path);
  if (isRanking || hasDirection || /^(date|datetime|duration)$/.test(column.field.kind)) {
    const isUnsaid = hasDirection || !isRanking || column.field.kind === "text";
    const descending = isUnsaid ? undefined : !isScale(column);
    builder.replace(group, { kind: "sort", field: column.path, descending, ranges: group.ranges });
  }
}
