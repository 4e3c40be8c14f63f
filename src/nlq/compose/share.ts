import { and, type Filter, termsOf, where } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import { breachedSla } from "../meaning/rates.ts";
import { STATUSES } from "../meaning/statuses.ts";
import type { Reading } from "../reading.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { isException } from "./exceptions.ts";
import { filterOf } from "./logic.ts";
import type { ClauseItem } from "./segmentation.ts";
import { eventPeriodIn } from "./shared-periods.ts";
import { describesTopic } from "./trend.ts";

type ConditionClause = PlacedClause<"condition">;

/** The question's filter and, for a percentage, its part. `implied` holds for both. */
export function wholeAndPart(
  builder: ReadingBuilder,
  segmentation: readonly ClauseItem[],
  implied: Filter | undefined,
): { filter: Filter; share?: Reading["share"] } {
  const [share, ...others] = builder.all("share");
  if (!share) return { filter: and(implied, filterOf(builder)) };
  const named = [share, ...others].filter(({ part }) => part);
  for (const other of [...named.slice(1), ...builder.all("measure")]) {
    builder.refuse(other, "unsupported", "One question gives one figure.");
  }

  if (describesTopic(builder, share, [-1])) {
    builder.refuse(
      share,
      "ambiguous",
      "This could ask for a percentage, or be part of a text to search for.",
    );
  }

  const part = withPeriodOnWhole(builder, partOf(builder, segmentation));
  if (part.length === 0) {
    const isDistribution = builder.has("group");
    if (!isDistribution)
      builder.refuse(share, "incomplete", "It is not clear which records are the part, and which the whole.");
    return { filter: and(implied, filterOf(builder)), share: isDistribution ? "groups" : undefined };
  }
  const inPart = withConnectives(builder, part);
  const whole = and(
    implied,
    filterOfSome(builder, (clause) => !inPart.includes(clause)),
  );
  const among = part.length === 1 && part[0] ? amongOf(builder, part[0]) : undefined;
  for (const absent of part.filter(({ condition }) => condition.missing)) {
    builder.refuse(absent, "unsupported", "The table has no such field.");
  }
  const asked = builder.textOf(part.flatMap(({ ranges }) => ranges));
  builder.assumptions.push(
    `The percentage is of "${asked}", among the records that meet the other conditions.`,
  );
  return {
    filter: and(whole, among),
    share: and(
      whole,
      filterOfSome(builder, (clause) => inPart.includes(clause)),
    ),
  };
}

/** "The percentage approved this year" is of that year's records, and not of all that there ever were. */
function withPeriodOnWhole(builder: ReadingBuilder, part: ConditionClause[]): ConditionClause[] {
  const [event, other] = part;
  const period = event && !other ? eventPeriodIn(event.condition.filter) : undefined;
  const isWholeDated = builder.all("condition").some((one) => one !== event && isDated(builder, one));
  // What was only updated in a period may be of any age.
  const isUpdate = period?.field === "sys_updated_on" && event?.condition.filter === period;
  if (!event || !period || isUpdate || isWholeDated || event.condition.among) return part;

  const happened =
    period.field === "reopened_time"
      ? STATUSES.reopened(builder.scope)?.filter
      : where(period.field, "ISNOTEMPTY");
  const rest = termsOf(event.condition.filter).filter((term) => term !== period);
  const undated = {
    ...event,
    condition: { ...event.condition, filter: rest.length > 0 ? and(...rest) : and(happened) },
  };
  const field = "sys_created_on";
  const created = { field, filter: { ...period, field }, assumptions: [`The period applies to ${field}.`] };
  builder.replace(event, undated, { ...event, condition: created });
  return [undated];
}

/** The only records that could meet the part, where that is fewer than all. */
function amongOf(
  builder: ReadingBuilder,
  { condition: { field, among } }: ConditionClause,
): Filter | undefined {
  if (among || (field !== "task_sla" && field !== "close_code")) return among;
  const isOnSlas = field === "task_sla";
  builder.assumptions.push(`Records with no ${isOnSlas ? "SLA" : "close code"} are left out.`);
  return isOnSlas ? breachedSla(builder.scope).among : where(field, "ISNOTEMPTY");
}

/** The conditions that the percentage is of. It is empty where that is not certain. */
function partOf(builder: ReadingBuilder, segmentation: readonly ClauseItem[]): ConditionClause[] {
  const all = builder.all("condition");
  const rate = all.find(({ condition }) => builder.all("share").some(({ part }) => part === condition));
  if (rate) return [rate];
  // An exception, or a period that stands alone, says which records are looked at.
  const conditions = all.filter(
    (clause) =>
      !isException(builder, clause) &&
      !segmentation.some(({ meaning, start }) => meaning.kind === "when" && start === startOf(clause)),
  );
  const whole = [
    ...builder.all("link").filter(({ isOutOf }) => isOutOf),
    ...builder.all("share").filter(({ wholeFollows }) => wholeFollows),
  ][0];
  // In "open incidents by state as a percentage of the total" the groups are the parts.
  const describesWhole = (clause: ConditionClause): boolean =>
    isAttribute(builder, clause) || isSetting(builder, clause, false, 0);
  const isDistribution = builder.has("group") && statementStart(builder, 0) === undefined;
  if (isDistribution && conditions.every(describesWhole)) return [];
  // So they are where the percentage is an afterthought: "P1s by group, with percentages".
  const [group] = builder.all("group");
  const isBefore = (clause: PlacedClause): boolean => group !== undefined && startOf(clause) < startOf(group);
  if (group && conditions.every(isBefore) && !builder.all("share").some(isBefore)) return [];
  const leading = conditions.filter((clause) => whole && startOf(clause) < startOf(whole));
  if (leading.length > 0) return leading;
  // "By phone rather than by email" only says what the others are.
  const [chosen, denied, third] = conditions;
  if (chosen && denied?.condition.negated && !third && chosen.condition.field === denied.condition.field)
    return [chosen, denied];
  const rated = conditions.filter(({ condition }) => condition.among);
  if (rated.length === 1) return rated;
  if (conditions.length === 1) return conditions;

  // What stands before the noun describes the whole, and what is said of the noun is the part.
  const noun = builder.all("subject")[0] ?? conditions[0];
  const nounEnd = noun?.ranges[0]?.end ?? 0;
  const statement = statementStart(builder, nounEnd);
  const said = conditions.filter(({ ranges }) => ranges.some(({ end }) => end > (statement ?? nounEnd)));
  const proper = said.filter((clause, index) => !isSetting(builder, clause, statement !== undefined, index));
  // In "the percentage of reopened incidents in Network" the group only says where.
  const before = conditions.filter((clause) => !said.includes(clause) && !describesWhole(clause));
  if (said.length > 0 && proper.length === 0 && statement === undefined && before.length === 1) return before;
  const part = proper.length > 0 ? proper : said;
  if (statement !== undefined || part.length === 1 || isJoined(builder, part)) return part;
  // In "porcentaje de problemas cerrados con causa" a state right after the noun describes the whole.
  const [state, ...rest] = part;
  const isAdjective = state && startOf(state) === nounEnd && /^(state|active)$/.test(state.condition.field);
  return isAdjective && rest.length === 1 ? rest : [];
}

/** Where the statement about the noun begins: at "were" or "that". */
function statementStart({ scope }: ReadingBuilder, from: number): number | undefined {
  const isOwn = (owner: unknown): boolean => scope.question.languages.some((language) => language === owner);
  return scope.words.find(
    ({ start, outcome }) => start >= from && outcome.category === "statement" && isOwn(outcome.owner),
  )?.start;
}

/** In "the share of open incidents by group", "open" describes the whole, which the groups then divide. */
function isAttribute(builder: ReadingBuilder, clause: ConditionClause | undefined): boolean {
  return clause !== undefined && (clause.condition.field === "active" || isDated(builder, clause));
}

/** Whether a condition only says where or when: the "in Osaka" of "were reopened in Osaka". */
function isSetting(
  builder: ReadingBuilder,
  clause: ConditionClause,
  hasStatement: boolean,
  index: number,
): boolean {
  if (hasStatement && index === 0) return false;
  if (builder.beside(clause, -1)?.kind === "and" || builder.beside(clause, -1)?.kind === "or") return false;
  const { field, filter } = clause.condition;
  const isNamed = filter.kind === "condition" && /^(=|IN|DYNAMIC)$/.test(filter.operator);
  return isDated(builder, clause) || (isNamed && builder.scope.column(field)?.field.kind === "reference");
}

function isDated({ scope }: ReadingBuilder, { condition }: ConditionClause): boolean {
  const column = scope.column(condition.field);
  const isPeriod = condition.filter.kind === "condition" && /^(BETWEEN|>=)$/.test(condition.filter.operator);
  return isPeriod && column !== undefined && isDateField(column.field);
}

function isJoined(builder: ReadingBuilder, part: readonly ConditionClause[]): boolean {
  return part.slice(1).every((clause) => /^(and|or)$/.test(builder.beside(clause, -1)?.kind ?? ""));
}

/** The part's conditions, with the connectives between them. An "or" may not join the part to the whole. */
function withConnectives(builder: ReadingBuilder, part: readonly PlacedClause[]): PlacedClause[] {
  const conditions = builder.all("condition");
  return builder.clauses.filter((clause) => {
    if (!/^(and|or|comma)$/.test(clause.kind)) return part.includes(clause);
    const at = builder.clauses.indexOf(clause);
    const next = conditions.findIndex((one) => builder.clauses.indexOf(one) > at);
    const sides = [conditions[next - 1], conditions[next]].filter((one) => one && part.includes(one)).length;
    if (sides === 1 && clause.kind === "or")
      builder.refuse(clause, "ambiguous", "This joins the part to the whole.");
    return sides === 2;
  });
}

function filterOfSome(builder: ReadingBuilder, isChosen: (clause: PlacedClause) => boolean): Filter {
  const all = builder.clauses;
  builder.clauses = all.filter(isChosen);
  const filter = filterOf(builder);
  builder.clauses = all;
  return filter;
}

function startOf({ ranges }: PlacedClause): number {
  return ranges[0]?.start ?? 0;
}
