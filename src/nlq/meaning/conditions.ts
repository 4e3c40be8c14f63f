import { and, type Condition as Comparison, EVERYTHING, type Filter, or, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Columns, Condition, ParseProblem } from "../grammar/meanings.ts";

const OPPOSITES = {
  "=": "!=",
  IN: "NOT IN",
  LIKE: "NOT LIKE",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
} as const;
const NEVER_EMPTY = ["sys_id", "sys_created_on", "sys_updated_on", "sys_class_name", "number"];

export function missing(columns: Columns): Condition {
  return { field: columns.split(" ")[0] ?? "", filter: EVERYTHING, missing: true };
}

/** The condition that the field has a value. */
export function filled(field: string): Condition {
  return { field, filter: where(field, "ISNOTEMPTY") };
}

export function unanswerable(field: string, problem: ParseProblem): Condition {
  return { field, filter: EVERYTHING, problem };
}

export function withAssumption(condition: Condition, assumption: string): Condition {
  return { ...condition, assumptions: [...(condition.assumptions ?? []), assumption] };
}

/** Joins conditions into one, which keeps all their problems, assumptions and look-ups. */
export function combined(join: typeof and, all: readonly (Condition | undefined)[]): Condition | undefined {
  const conditions = all.filter((condition) => condition !== undefined);
  const [first, second] = conditions;
  if (!first || conditions.length < all.length) return undefined;
  if (!second) return first;
  return {
    field: first.field,
    filter: join(...conditions.map(({ filter }) => filter)),
    exclusive: join === or && conditions.every(({ exclusive, field }) => exclusive && field === first.field),
    missing: conditions.some((condition) => condition.missing),
    cost: conditions.reduce((sum, { cost = 0 }) => sum + cost, 0),
    problem: conditions.find(({ problem }) => problem)?.problem,
    assumptions: conditions.flatMap(({ assumptions = [] }) => assumptions),
    lookups: conditions.flatMap(({ lookups = [] }) => lookups),
  };
}

type ToCondition<T> = (item: T) => Condition | undefined;

export const forAny = <T>(items: readonly T[], build: ToCondition<T>) => combined(or, items.map(build));
export const forAll = <T>(items: readonly T[], build: ToCondition<T>) => combined(and, items.map(build));

/** The opposite condition, which includes rows where the field is empty. */
export function negated(condition: Condition | undefined): Condition | undefined {
  // Where only some records could meet a condition, the others do not fail it.
  if (!condition || condition.negated || condition.among) return undefined;
  const negatesAction = condition.verb !== undefined && condition.field.endsWith("_by");
  const opposite = {
    ...condition,
    negated: true,
    exclusive: false,
    isOwner: false,
    identifies: false,
    verb: undefined,
    replacedByPeriod: false,
    negatesAction,
  };
  if (condition.filter === EVERYTHING) return opposite;
  const filter = complement(condition.filter);
  const problem = { kind: "unsupported", message: "ServiceNow has no opposite of this condition." } as const;
  // No looser reading may win: read apart, "not assigned to my group" is my group's unassigned records.
  return filter ? { ...opposite, filter } : { ...opposite, problem, cost: COST.certain };
}

function complement(filter: Filter): Filter | undefined {
  switch (filter.kind) {
    case "and":
    case "or": {
      const parts = filter.of.map(complement);
      return parts.includes(undefined) ? undefined : (filter.kind === "and" ? or : and)(...parts);
    }
    case "related":
      return { ...filter, count: oppositeCount(filter.count) };
    case "keywords":
      return undefined;
    case "condition":
      return complementOf(filter);
  }
}

function oppositeCount(count: string): string {
  if (count === "=0" || count === ">=1") return count === "=0" ? ">=1" : "=0";
  return count.replace(/^[<>=]+/, (operator) => OPPOSITES[operator as keyof typeof OPPOSITES]);
}

function complementOf({ field, operator, values }: Comparison): Filter | undefined {
  const [first = "", second = ""] = values;
  const orEmpty = (...parts: Filter[]): Filter =>
    or(...parts, NEVER_EMPTY.includes(field) ? undefined : where(field, "ISEMPTY"));

  if (operator === "ISEMPTY") return where(field, "ISNOTEMPTY");
  if (operator === "ISNOTEMPTY") return where(field, "ISEMPTY");
  if (operator === "BETWEEN") return orEmpty(where(field, "<", first), where(field, ">", second));
  if (operator === "!=") return where(field, "=", first);
  if (operator === "NOT IN") return where(field, "IN", ...values);
  if (operator === "=" && (first === "true" || first === "false")) {
    // A flag is never empty, but the reference on the way to it may be.
    // An owner who is not active is still an owner.
    const hop =
      field.includes(".") && !field.endsWith(".active")
        ? where(field.split(".")[0] ?? "", "ISEMPTY")
        : undefined;
    return or(where(field, "=", String(first === "false")), hop);
  }
  if (!(operator in OPPOSITES)) return undefined;
  return orEmpty(where(field, OPPOSITES[operator as keyof typeof OPPOSITES], ...values));
}
