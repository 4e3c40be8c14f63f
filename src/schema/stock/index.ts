import { fieldMap, type TableSchema } from "../table.ts";
import { AROUND_TASK_TABLES } from "./around-tasks.ts";
import { CMDB_TABLES } from "./cmdb.ts";
import { field, fields, labelFor, type StockTable } from "./define.ts";
import { PEOPLE_TABLES } from "./people.ts";
import { TASK_TABLES } from "./tasks.ts";

export const STOCK_TABLES: readonly StockTable[] = [
  ...TASK_TABLES,
  ...AROUND_TASK_TABLES,
  ...CMDB_TABLES,
  ...PEOPLE_TABLES,
];

const SYSTEM_FIELDS = [
  field("GUID", "sys_id", "Sys ID"),
  field("integer", "sys_mod_count", "Updates"),
  ...fields("glide_date_time", "sys_created_on=Created, sys_updated_on=Updated"),
  ...fields("string", "sys_created_by=Created by, sys_updated_by=Updated by"),
];

/** Columns that identify a custom table's ancestor when the dictionary cannot be read. The first match wins. */
const ANCESTOR_COLUMNS: readonly [table: string, columns: string[]][] = [
  ["incident", ["number", "incident_state"]],
  ["incident", ["number", "parent_incident", "caller_id"]],
  ["incident", ["number", "hold_reason", "caller_id"]],
  ["change_request", ["number", "backout_plan", "implementation_plan", "test_plan"]],
  ["problem", ["number", "known_error", "problem_state"]],
  ["sc_request", ["number", "request_state", "requested_for"]],
  ["task", ["number", "assigned_to", "opened_at", "short_description", "sys_class_name"]],
  ["task", ["number", "approval", "sys_class_name"]],
  ["cmdb_ci", ["name", "operational_status", "install_status", "sys_class_name"]],
  ["alm_asset", ["display_name", "asset_tag", "install_status", "sys_class_name"]],
  ["kb_knowledge", ["number", "kb_knowledge_base", "workflow_state"]],
  ["sys_user", ["user_name", "first_name", "locked_out"]],
  ["sysapproval_approver", ["approver", "sysapproval"]],
];

const BY_NAME = new Map(STOCK_TABLES.map((table) => [table.name, table]));
const SCHEMAS = new Map<string, TableSchema>();

export function stockTable(name = ""): StockTable | undefined {
  return BY_NAME.get(name);
}

/** The table whose records usually carry this number. Prefixes are configurable, so it is only a first guess. */
export function stockTableOfNumber(number: string): string | undefined {
  const prefix = /^[A-Z]+/.exec(number)?.[0];
  return STOCK_TABLES.find((table) => prefix && table.prefix === prefix)?.name;
}

/** A table as the base system has it. For any other table, `columns` show which stock table it extends. */
export function stockSchema(name: string, columns: readonly string[] = []): TableSchema {
  const stock = stockSchemaOf(name);
  if (stock) return stock;
  const ancestor = ANCESTOR_COLUMNS.find(([, names]) => names.every((column) => columns.includes(column)));
  return schemaOf({ name, label: labelFor(name), parent: ancestor?.[0], fields: [] });
}

/** The same, or `undefined` if the base system has no such table. */
export function stockSchemaOf(name = ""): TableSchema | undefined {
  const table = stockTable(name);
  if (table && !SCHEMAS.has(name)) SCHEMAS.set(name, schemaOf(table));
  return SCHEMAS.get(name);
}

function schemaOf(table: StockTable): TableSchema {
  const lineage = lineageOf(table);
  return {
    name: table.name,
    label: table.label,
    chain: lineage.map(({ name }) => name),
    extendable: STOCK_TABLES.some(({ parent }) => parent === table.name),
    fields: fieldMap([...lineage.toReversed().flatMap(({ fields }) => fields), ...SYSTEM_FIELDS]),
    source: "built_in",
  };
}

function lineageOf(table: StockTable | undefined): StockTable[] {
  return table ? [table, ...lineageOf(stockTable(table.parent))] : [];
}
