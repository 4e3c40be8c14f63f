import { stockSchemaOf, stockTableOfNumber } from "../../schema/stock/index.ts";
import type { Field, TableSchema } from "../../schema/table.ts";
import type { Scope } from "../grammar/scope.ts";

// Which tables point to which.

/** The fields of `from` that can hold a record of `to`, those made for it first. A task's `parent` says too little. */
export function linksBetween(from: TableSchema, to: TableSchema): Field[] {
  const references = [...from.fields.values()].filter(
    ({ kind, name }) => kind === "reference" && name !== "parent",
  );
  return to.chain.flatMap((table) => references.filter(({ reference }) => reference === table));
}

/** Whether one stock table has a field for a record of another. */
export function pointsAt(from: string | undefined, to: string | undefined): boolean {
  const [near, far] = [stockSchemaOf(from), stockSchemaOf(to)];
  return near !== undefined && far !== undefined && linksBetween(near, far).length > 0;
}

/** Whether a record with this number may be called by this table's name. People say "request" of its items too. */
export function isNumberOf(scope: Scope, number: string, table: string | undefined): boolean {
  const own = stockTableOfNumber(number);
  if (!table || !own || scope.related(own)?.chain.includes(table)) return true;
  return table === "sc_request" && (own === "sc_req_item" || own === "change_request");
}
