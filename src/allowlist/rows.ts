import { isCustom } from "../schema/custom.ts";
import type { SchemaOf } from "../schema/paths.ts";
import { STOCK_TABLES } from "../schema/stock/index.ts";
import type { TableSchema } from "../schema/table.ts";
import { isReadableTable, type TablePatterns } from "./tables.ts";

// A readable table can hold rows that are excluded: those of its child tables, and articles in other
// knowledge bases. This file says where such rows can be. `query/restrict.ts` keeps them out of a query.

export const CLASS = "sys_class_name";
export const BASE = "kb_knowledge_base";

export interface RowRules {
  readonly allowed: TablePatterns;
  /** `KNOWLEDGE_BASES`: titles and sys_ids. Empty for all. */
  readonly bases: readonly string[];
  readonly schemaOf: SchemaOf;
  /** For a caller whom a query ACL denied the usual conditions: names each class in full, and walks into no base. */
  readonly exact?: boolean;
  /** For an API that drops a denied condition in silence: names the stock classes beside the patterns that cover them. */
  readonly mayDropPatterns?: boolean;
}

/** A reference that a path follows, into a table that can hold excluded rows. */
export interface Hop {
  /** The path up to and including the reference. */
  readonly path: string;
  readonly target: TableSchema;
}

/** Tables whose rows only describe another record, with the references to it. They are excluded with it. */
const DETAIL_TABLES: Readonly<Record<string, readonly string[]>> = {
  task_sla: ["task"],
  task_ci: ["task"],
  task_cmdb_ci_service: ["task"],
  task_outage: ["task"],
  m2m_kb_task: ["task", "kb_knowledge"],
  kb_feedback: ["article"],
  kb_use: ["article"],
  kb_version: ["knowledge"],
};

const STOCK_PARENTS = new Set(STOCK_TABLES.map(({ parent }) => parent));

/** Whether other applications usually extend this table, as they do `task` and `cmdb_ci`. */
export function isStockParent(table: string): boolean {
  return STOCK_PARENTS.has(table);
}

/** Whether some of the table's rows may be of an excluded class. Only the dictionary knows that none can be. */
export function mixesClasses({ allowed }: RowRules, schema: TableSchema): boolean {
  const mayBeExtended = schema.extendable || !schema.source.endsWith("dictionary");
  const isQueried = schema.name === "task" || isReadableTable(allowed, schema.name);
  return mayBeExtended && isQueried && schema.fields.has(CLASS);
}

export function mixesBases({ bases }: RowRules, schema: TableSchema): boolean {
  return bases.length > 0 && schema.chain.includes("kb_knowledge");
}

/** An application's own table that is excluded as a whole, such as HR's. Not even its records' names may show. */
export function isExcludedApplication({ allowed }: RowRules, table: string): boolean {
  return (isCustom(table) || /^(sn|hr)_/.test(table)) && !isReadableTable(allowed, table);
}

/** The references by which a row belongs to another record. */
export function ownersOf({ chain }: TableSchema): readonly string[] {
  return chain.flatMap((table) => DETAIL_TABLES[table] ?? []);
}

/**
 * The hops at which a path can land on an excluded row. With `readsName`, a reference at its end counts too:
 * showing, matching, sorting or grouping it reads the record that it points to. That holds for `task`, CIs,
 * assets, articles and excluded applications. Any other name, such as a person's, counts as part of the record
 * that refers to it.
 */
export function hopsOf(rules: RowRules, table: string, path: string, readsName: boolean): Hop[] {
  const names = path.split(".");
  const hops: Hop[] = [];
  let schema = rules.schemaOf(table);
  for (const [i, name] of names.entries()) {
    const { kind, reference } = schema.fields.get(name) ?? {};
    if (!reference || kind !== "reference") break;
    schema = rules.schemaOf(reference);
    const isExcluded = isExcludedApplication(rules, reference);
    const isGuardedName = readsName && (isExcluded || isStockParent(reference) || mixesBases(rules, schema));
    const isRead = i < names.length - 1 || isGuardedName;
    if (isRead && (isExcluded || mixesClasses(rules, schema) || mixesBases(rules, schema))) {
      hops.push({ path: names.slice(0, i + 1).join("."), target: schema });
    }
  }
  return hops;
}
