import { type Call, DYNAMIC_FILTERS } from "../allowlist/scripts.ts";

export type { Call };

/** A condition's value: literal text, or a call to an allowlisted function. */
export type Value = string | Call;

/** Each operator with what follows it: nothing, one value, a comma list, or parts joined by `@`. */
export const OPERATORS = {
  "=": "one",
  "!=": "one",
  "<": "one",
  "<=": "one",
  ">": "one",
  ">=": "one",
  LIKE: "one",
  "NOT LIKE": "one",
  STARTSWITH: "one",
  ENDSWITH: "one",
  DYNAMIC: "one",
  INSTANCEOF: "one",
  IN: "list",
  "NOT IN": "list",
  ISEMPTY: "none",
  ISNOTEMPTY: "none",
  EMPTYSTRING: "none",
  ANYTHING: "none",
  BETWEEN: "parts",
  ON: "parts",
  NOTON: "parts",
  DATEPART: "parts",
  RELATIVEGT: "parts",
  RELATIVEGE: "parts",
  RELATIVELT: "parts",
  RELATIVELE: "parts",
  RELATIVEEE: "parts",
  MORETHAN: "parts",
  LESSTHAN: "parts",
  SAMEAS: "parts",
  NSAMEAS: "parts",
  GT_FIELD: "parts",
  LT_FIELD: "parts",
  GT_OR_EQUALS_FIELD: "parts",
  LT_OR_EQUALS_FIELD: "parts",
} as const;

export type Operator = keyof typeof OPERATORS;

export interface Condition {
  readonly kind: "condition";
  /** A column name or dot-walk. */
  readonly field: string;
  readonly operator: Operator;
  readonly values: readonly Value[];
}

/** A search of the table's text index. */
export interface Keywords {
  readonly kind: "keywords";
  readonly words: string;
}

/** A related-list condition (RLQUERY). It counts the rows of `table` that match `filter` and refer by `field`. */
export interface Related {
  readonly kind: "related";
  readonly table: string;
  readonly field: string;
  /** A comparison such as `>=1` or `=0`. */
  readonly count: string;
  readonly filter: Filter;
}

export interface Junction {
  readonly kind: "and" | "or";
  readonly of: readonly Filter[];
}

export type Term = Condition | Keywords | Related;
export type Filter = Term | Junction;

export interface Sort {
  readonly field: string;
  readonly descending: boolean;
}

export interface Query {
  readonly filter: Filter;
  readonly order: readonly Sort[];
}

export const EVERYTHING: Filter = { kind: "and", of: [] };

export function where(field: string, operator: Operator, ...values: Value[]): Condition {
  return { kind: "condition", field, operator, values };
}

/** `=` for one value, `IN` for several. */
export function oneOf(field: string, values: readonly string[]): Condition {
  return where(field, values.length === 1 ? "=" : "IN", ...values);
}

/** A `gs` function: `gs("daysAgo", 7)`. */
export function gs(name: string, ...args: (string | number)[]): Call {
  return { fn: `gs.${name}`, args };
}

export function isMe(field: string): Condition {
  return where(field, "=", gs("getUserID"));
}

export function isOneOfMyGroups(field: string): Condition {
  return where(field, "DYNAMIC", DYNAMIC_FILTERS.myGroups);
}

/** Joins filters. `and` and `or` skip `undefined`, so an optional condition can be written inline. */
export function and(...parts: (Filter | undefined)[]): Filter {
  return join("and", parts);
}

export function or(...parts: (Filter | undefined)[]): Filter {
  return join("or", parts);
}

function join(kind: Junction["kind"], parts: (Filter | undefined)[]): Filter {
  const of = parts
    .filter((part) => part !== undefined)
    .flatMap((part) => (part.kind === kind ? part.of : [part]));
  return of.length === 1 && of[0] ? of[0] : { kind, of };
}

/** A sort from its short form: `-opened_at` is descending, and `number` is ascending. */
export function sortBy(spelling: string): Sort {
  return { field: spelling.replace(/^-/, ""), descending: spelling.startsWith("-") };
}

export function isJunction(filter: Filter): filter is Junction {
  return filter.kind === "and" || filter.kind === "or";
}

export function termsOf(filter: Filter): Term[] {
  return isJunction(filter) ? filter.of.flatMap(termsOf) : [filter];
}

/** The parts that must all hold: those of an AND, or else the filter itself. */
export function clausesOf(filter: Filter): readonly Filter[] {
  return filter.kind === "and" ? filter.of : [filter];
}
