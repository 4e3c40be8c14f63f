// Which conditions of a question are the part of its percentage.

import { ENDS_WORK, isOnDate } from "../meaning/dates.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { isException } from "./exceptions.ts";
import type { ClauseItem } from "./segmentation.ts";

type ConditionClause = PlacedClause<"condition">;

/** The conditions that the percentage is of, or "groups" if each group is a part. There are none if it is unclear. */
export function partOf(
  builder: ReadingBuilder,
  segmentation: readonly ClauseItem[],
): ConditionClause[] | "groups" {
  const all = builder.all("condition");
  const rate = all.find(({ condition }) => builder.all("share").some(({ part }) => part === condition));
  if (rate) return [rate];
  // An exception, the date of a trend, or a period that stands alone, says which records are looked at.
  const conditions = all.filter(
    (clause) =>
      !isException(builder, clause) &&
      !builder.all("trend").some((trend) => startOf(trend) === startOf(clause)) &&
      !segmentation.some(({ meaning, start }) => meaning.kind === "when" && start === startOf(clause)),
  );
  const whole = [
    ...builder.all("link").filter(({ isOutOf }) => isOutOf),
    // "Network's share of the open tickets".
    ...builder.all("share").filter((share) => share.wholeFollows || followsPossessive(builder, share)),
  ][0];
  if (areGroupsTheParts(builder, conditions)) return "groups";
  const leading = conditions.filter((clause) => whole && startOf(clause) < startOf(whole));
  if (leading.length > 0) return leading;
  // "By phone rather than by email" only says what the others are.
  const [chosen, denied, third] = conditions;
  if (chosen && denied?.condition.negated && !third && chosen.condition.field === denied.condition.field)
    return [chosen, denied];
  const rated = conditions.filter(({ condition }) => condition.among);
  if (rated.length === 1) return rated;
  if (conditions.length === 1) return conditions;
  return saidBeforeLevel(builder, conditions) ?? saidOfNoun(builder, conditions);
}

/** In 再オープンされたP1の割合 the priority stands for the noun, which follows what is said of it. */
function saidBeforeLevel(
  builder: ReadingBuilder,
  conditions: ConditionClause[],
): ConditionClause[] | undefined {
  const level = conditions.at(-1);
  if (level?.condition.field !== "priority" || builder.has("subject")) return undefined;
  const isLast = builder.scope.question.tokens[startOf(level) - 1]?.kind === "hiragana";
  if (!isLast || statementStart(builder, 0) !== undefined) return undefined;
  const said = conditions.filter(
    (clause, index) => clause !== level && !isSetting(builder, clause, false, index),
  );
  if (said.length === 0) return undefined;
  // After の either could be the part.
  return said.length === 1 && builder.beside(level, -1) === said[0] ? said : [];
}

function areGroupsTheParts(builder: ReadingBuilder, conditions: readonly ConditionClause[]): boolean {
  const [group] = builder.all("group");
  if (!group) return false;
  const statement = statementStart(builder, 0);
  const allStandBefore = (place: number): boolean => conditions.every((clause) => startOf(clause) < place);
  // "Open incidents by state as a percentage of the total".
  const areOfWhole = statement === undefined && conditions.every((clause) => describesWhole(builder, clause));
  // "P1s by group, with percentages".
  const isAfterthought = builder.all("share").every((share) => startOf(share) >= startOf(group));
  // "The share by email against phone".
  const [only, other] = conditions;
  if (only && !other && group.fields.includes(only.condition.field)) return true;
  // "What share of P1s is in each group".
  const isStated = statement !== undefined && statement <= startOf(group) && allStandBefore(statement);
  return (
    conditions.length === 0 || areOfWhole || isStated || (isAfterthought && allStandBefore(startOf(group)))
  );
}

function followsPossessive({ scope: { question } }: ReadingBuilder, clause: PlacedClause): boolean {
  const before = question.tokens[startOf(clause) - 1]?.text;
  return question.languages.some(
    ({ possessiveEnding }) => before !== undefined && before === possessiveEnding,
  );
}

function describesWhole(builder: ReadingBuilder, clause: ConditionClause): boolean {
  return isAttribute(builder, clause) || isSetting(builder, clause, false, 0);
}

/** What stands before the noun describes the whole, and what is said of the noun is the part. */
function saidOfNoun(builder: ReadingBuilder, conditions: ConditionClause[]): ConditionClause[] {
  const noun = builder.all("subject")[0] ?? conditions[0];
  const nounEnd = noun?.ranges[0]?.end ?? 0;
  const statement = statementStart(builder, nounEnd);
  const said = conditions.filter(({ ranges }) => ranges.some(({ end }) => end > (statement ?? nounEnd)));
  const proper = said.filter((clause, index) => !isSetting(builder, clause, statement !== undefined, index));
  // In "the percentage of reopened incidents in Network" the group only says where.
  const before = conditions.filter((clause) => !said.includes(clause) && !describesWhole(builder, clause));
  const isCircumstance = (clause: ConditionClause): boolean =>
    isDated(builder, clause) ||
    !startingAt(builder.scope.words, startOf(clause)).some(isA("verb", "baseVerb"));
  const onlySaysWhere = said.length > 0 && proper.length === 0 && said.every(isCircumstance);
  if (onlySaysWhere && statement === undefined && before.length === 1) {
    // But in "the percentage of P1s resolved this month" either could be the part.
    return said.some(({ condition }) => ENDS_WORK.test(condition.field)) ? [] : before;
  }
  const part = proper.length > 0 ? proper : said;
  if (statement !== undefined || part.length === 1 || isJoined(builder, part)) return part;
  // In "porcentaje de problemas cerrados con causa" a state right after the noun describes the whole.
  const [state, ...rest] = part;
  const isAdjective = state && startOf(state) === nounEnd && /^(state|active)$/.test(state.condition.field);
  return isAdjective && rest.length === 1 ? rest : [];
}

/** Where the statement about the noun begins: at "were" or "that". */
function statementStart(builder: ReadingBuilder, from: number): number | undefined {
  const { scope } = builder;
  const isOwn = (owner: unknown): boolean => scope.question.languages.some((language) => language === owner);
  const verb = scope.words.find(
    ({ start, outcome }) => start >= from && outcome.category === "statement" && isOwn(outcome.owner),
  )?.start;
  if (!verb || !scope.question.languages.some(({ hasFinalVerbs }) => hasFinalVerbs)) return verb;
  // Where verbs come last, it begins at the comma: "Tickets, die ohne Weiterleitung gelöst wurden".
  const commas = builder.all("comma").map(startOf);
  return commas.findLast((start) => from <= start && start < verb) ?? verb;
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

export function isDated({ scope }: ReadingBuilder, { condition }: ConditionClause): boolean {
  const isPeriod = condition.filter.kind === "condition" && /^(BETWEEN|>=)$/.test(condition.filter.operator);
  return isPeriod && isOnDate(scope, condition);
}

function isJoined(builder: ReadingBuilder, part: readonly ConditionClause[]): boolean {
  return part.slice(1).every((clause) => /^(and|or)$/.test(builder.beside(clause, -1)?.kind ?? ""));
}

function startOf({ ranges }: PlacedClause): number {
  return ranges[0]?.start ?? 0;
}
