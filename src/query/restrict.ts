import {
  BASE,
  CLASS,
  type Hop,
  hopsOf,
  isExcludedApplication,
  isStockParent,
  mixesBases,
  mixesClasses,
  ownersOf,
  type RowRules,
} from "../allowlist/rows.ts";
import {
  isListed,
  isReadableTable,
  requireReadableTable,
  SECRET_WORDS,
  type TablePatterns,
} from "../allowlist/tables.ts";
import { STOCK_TABLES } from "../schema/stock/index.ts";
import { isSysId, mayBeSysId, type TableSchema } from "../schema/table.ts";
import { matchesPatterns } from "./patterns.ts";
import {
  and,
  type Condition,
  clausesOf,
  type Filter,
  type Operator,
  oneOf,
  or,
  type Related,
  termsOf,
  where,
} from "./tree.ts";

/** On a reference, these compare the name of the record that it points to. */
const TEXT_OPERATORS: readonly Operator[] = ["LIKE", "NOT LIKE", "STARTSWITH", "ENDSWITH"];
/** These take another field as their first value. */
const FIELD_OPERATORS = /SAMEAS$|_FIELD$|THAN$/;
/** These can match a row whose reference is empty. */
const MATCHES_EMPTY = /^(ISEMPTY|EMPTYSTRING|ANYTHING|!=|NOT|NSAMEAS|SAMEAS)/;
/** Beyond this many clauses, alternatives are shorter as ^NQ blocks. */
const MAX_CLAUSES = 8;

/**
 * The filter to send in place of `filter`, so that no match or count depends on an excluded row. `ranked`
 * are the fields that rows are sorted, grouped or measured by: a row is left out if one leads to such a row.
 */
export function restrict(rules: RowRules, table: string, filter: Filter, ranked: readonly string[]): Filter {
  return restrictRows(rules, table, filter, [...ownersOf(rules.schemaOf(table)), ...ranked], MAX_CLAUSES);
}

function restrictRows(
  rules: RowRules,
  table: string,
  filter: Filter,
  followed: readonly string[],
  maxClauses: number,
): Filter {
  const forAllRows = uniqueHops(followed.flatMap((path) => hopsOf(rules, table, path, true)));
  const guardsOf = (part: Filter): Hop[] =>
    part.kind === "condition"
      ? hopsRead(rules, table, part).filter((hop) => !forAllRows.some(({ path }) => path === hop.path))
      : [];

  /** Alternatives that follow the same references share one guard. */
  const guardTogether = (same: readonly Filter[]): Filter => {
    const mayBeEmpty = same.some((one) => one.kind === "condition" && MATCHES_EMPTY.test(one.operator));
    const hops = same[0] ? guardsOf(same[0]) : [];
    return and(
      or(...same.map((one) => (one.kind === "condition" ? one : guard(one)))),
      ...hops.map((hop) => leadsToAllowed(rules, hop, mayBeEmpty)),
    );
  };
  const guard = (part: Filter): Filter => {
    if (part.kind === "related") return restrictRelated(rules, part);
    if (termsOf(part).every((term) => term.kind !== "related" && guardsOf(term).length === 0)) return part;
    if (part.kind === "and") return and(...part.of.map(guard));
    const alternatives = part.kind === "or" ? part.of : [part];
    const groups = Map.groupBy(alternatives, (one) => String(guardsOf(one).map(({ path }) => path)));
    return asClauses([...groups.values()].map(guardTogether), maxClauses);
  };

  return withoutRepeats(
    and(
      guard(filter),
      isAllowedRow(rules, rules.schemaOf(table), ""),
      ...forAllRows.map((hop) => leadsToAllowed(rules, hop, true)),
    ),
  );
}

/** The outer row is restricted already, so the link to it needs no guard. RLQUERY takes no ^NQ. */
function restrictRelated(rules: RowRules, related: Related): Related {
  const owners = ownersOf(rules.schemaOf(related.table)).filter((field) => field !== related.field);
  return { ...related, filter: restrictRows(rules, related.table, related.filter, owners, 50 * MAX_CLAUSES) };
}

function hopsRead(rules: RowRules, table: string, { field, operator, values: [other] }: Condition): Hop[] {
  const compared = FIELD_OPERATORS.test(operator) && typeof other === "string" ? other : "";
  return uniqueHops([
    ...hopsOf(rules, table, field, TEXT_OPERATORS.includes(operator)),
    ...hopsOf(rules, table, compared, false),
  ]);
}

function uniqueHops(hops: readonly Hop[]): Hop[] {
  return [...new Map(hops.map((hop) => [hop.path, hop])).values()];
}

/**
 * The reference is empty, or points to an allowed row. A missing task counts as excluded, so both look alike.
 * Throws if no row of the target is allowed.
 */
function leadsToAllowed(rules: RowRules, { path, target }: Hop, mayBeEmpty: boolean): Filter {
  if (isExcludedApplication(rules, target.name)) requireReadableTable(rules.allowed, target.name);
  const isStrict = target.name === "task" || mixesBases(rules, target);
  const isEmpty =
    isStrict && !mayBeEmpty ? undefined : where(isStrict ? path : `${path}.${CLASS}`, "ISEMPTY");
  return and(...clausesOf(isAllowedRow(rules, target, `${path}.`)).map((clause) => or(clause, isEmpty)));
}

function isAllowedRow(rules: RowRules, schema: TableSchema, prefix: string): Filter {
  return and(
    mixesClasses(rules, schema) ? isAllowedClass(rules, schema.name, prefix + CLASS) : undefined,
    mixesBases(rules, schema) ? isAllowedBase(rules, prefix + BASE) : undefined,
  );
}

function isAllowedBase({ bases, exact }: RowRules, field: string): Filter {
  const ids = bases.filter(mayBeSysId);
  const titles = bases.filter((key) => !isSysId(key));
  // A caller who may not read the table of bases can still match the name that an article shows.
  const hasTitle = (title: string): Filter =>
    exact
      ? and(where(field, "STARTSWITH", title), where(field, "ENDSWITH", title))
      : where(`${field}.title`, "=", title);
  const alternatives = [...(ids.length > 0 ? [oneOf(field, ids)] : []), ...titles.map(hasTitle)];
  return asClauses(alternatives, MAX_CLAUSES);
}

/** The allowlist's own patterns are sent, so the query does not grow with the number of tables. */
function isAllowedClass(rules: RowRules, table: string, field: string): Filter {
  const patterns = patternsUnder(rules, table);
  // A row that was loaded without a class belongs to the table itself. Every task has one.
  const unclassed = field === CLASS && table !== "task" ? where(field, "ISEMPTY") : undefined;
  const listed = patterns.includes("*") ? undefined : or(matchesPatterns(field, patterns), unclassed);
  if (table !== "task" || !patterns.some(isPattern)) return and(listed);

  // A pattern such as u_* does not open a table whose name says that it holds secrets.
  const secrets = SECRET_WORDS.map((word) => {
    const named = patterns.filter((name) => !isPattern(name) && name.includes(`_${word}`));
    return or(where(field, "NOT LIKE", `_${word}`), named.length > 0 ? oneOf(field, named) : undefined);
  });
  return and(listed, ...secrets);
}

/** The allowlist, without the entries that cannot be this table or extend it. */
function patternsUnder({ allowed, exact, mayDropPatterns }: RowRules, table: string): TablePatterns {
  const family = stockFamily(table);
  const isOtherFamily = (pattern: string): boolean =>
    STOCK_TABLES.some(({ name }) => isListed([pattern], name)) &&
    ![table, ...family].some((name) => isListed([pattern], name));
  // Applications add tasks and CIs under any prefix, such as kb_feedback_task.
  const patterns = exact
    ? []
    : allowed.filter(isPattern).filter((pattern) => isStockParent(table) || !isOtherFamily(pattern));
  const named = allowed.filter((name) => !isPattern(name) && !isOtherFamily(name));
  const names = [table, ...family, ...named].filter(
    (name) =>
      isReadableTable(allowed, name) &&
      (mayDropPatterns || named.includes(name) || !isListed(patterns, name)),
  );
  return [...new Set(names), ...patterns];
}

/** The stock tables that extend this one, at any depth. */
function stockFamily(table: string): string[] {
  const children = STOCK_TABLES.filter(({ parent }) => parent === table);
  return children.flatMap(({ name }) => [name, ...stockFamily(name)]);
}

function isPattern(entry: string): boolean {
  return entry.endsWith("*");
}

/** Rewrites (a AND b) OR c as (a OR c) AND (b OR c), which needs no ^NQ, unless that takes too many clauses. */
function asClauses(alternatives: readonly Filter[], maxClauses: number): Filter {
  const lists = alternatives.map(clausesOf);
  const isFlat = (clause: Filter): boolean =>
    (clause.kind === "or" ? clause.of : [clause]).every(({ kind }) => kind === "condition");
  const count = lists.reduce((product, list) => product * list.length, 1);
  if (lists.length < 2 || count > maxClauses || !lists.flat().every(isFlat)) return or(...alternatives);
  return and(...lists.reduce((left, right) => left.flatMap((a) => right.map((b) => or(a, b)))));
}

function withoutRepeats(filter: Filter): Filter {
  return and(...new Map(clausesOf(filter).map((clause) => [JSON.stringify(clause), clause])).values());
}
