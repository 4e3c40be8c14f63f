import { Failure } from "../failure.ts";
import type { TableSchema } from "../schema/table.ts";
import { isListed, type TablePatterns } from "./tables.ts";

/** Each entry also covers the tables that extend it. */
export const DEFAULT_WRITABLE_TABLES: TablePatterns = ["task", "cmdb_ci_outage", "kb_knowledge"];

/** Tables that no setting makes writable, nor any table that extends them. */
const NEVER_WRITABLE: readonly [pattern: RegExp, reason: string][] = [
  [/^sysapproval(_|$)/, "holds approvals. A person decides their own with decide_approval"],
  [/^(task_sla|contract_sla|sla)(_|$)/, "holds SLAs, which the instance keeps"],
  [/^(sys_user|user_criteria|kb_uc)(_|$)/, "holds users, groups or their rights"],
  [/^sys_/, "is part of the platform"],
];

/** Refuses a table whose columns a caller may never choose to write. */
export function requireNotReserved({ name, chain }: TableSchema): void {
  const reserved = NEVER_WRITABLE.find(([pattern]) => chain.some((table) => pattern.test(table)));
  if (reserved) throw new Failure("REFUSED", `This server never writes to ${name}: it ${reserved[1]}.`);
}

/** Refuses a table that the tools for any table may not write to. */
export function requireWritableTable(writable: TablePatterns, schema: TableSchema): void {
  requireNotReserved(schema);
  if (schema.chain.some((table) => isListed(writable, table))) return;
  throw new Failure("REFUSED", `The table ${schema.name} is not among those this server may write to.`, {
    hint: `The server's administrator can add it with WRITABLE_TABLES=+${schema.name}, or at the end of the list if one is set.`,
  });
}
