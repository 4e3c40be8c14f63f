import { ignoring } from "../../failure.ts";
import { isLiteral } from "../../query/encode.ts";
import { where } from "../../query/tree.ts";
import { UnlistedChoice } from "../../schema/choices.ts";
import type { SchemaOf } from "../../schema/paths.ts";
import type { TableSchema } from "../../schema/table.ts";
import { fold } from "../../text/fold.ts";
import type { Instance } from "../instance.ts";
import { storedValueOf } from "../tables.ts";

const MAX_LOOK_UPS = 3;
/** More than one, since ACLs may hide the first. */
const ROWS_TO_SEE = 100;

/**
 * Runs the check of a search, as `Metadata.using` does. A value that is in no list of choices passes if a
 * record holds it: imports write such values, and deleting a choice leaves it on the old records.
 */
export async function checkSearch<T>(
  instance: Instance,
  schema: TableSchema,
  check: (schemaOf: SchemaOf) => T,
  held: readonly UnlistedChoice[] = [],
): Promise<T> {
  try {
    return await instance.metadata.using(
      (schemaOf) => check((table) => held.reduce(withChoice, schemaOf(table))),
      [schema],
    );
  } catch (error) {
    const mayLookUp = error instanceof UnlistedChoice && held.length < MAX_LOOK_UPS;
    if (!mayLookUp || !(await isHeld(instance, error))) throw error;
    return checkSearch(instance, schema, check, [...held, error]);
  }
}

async function isHeld({ tables }: Instance, { table, field, missing }: UnlistedChoice): Promise<boolean> {
  const mayBeStored = field.kind === "number" ? /^-?\d+$/.test(missing) : isLiteral(missing);
  if (!mayBeStored) return false;
  const request = { filter: where(field.name, "=", missing), fields: [field.name], display: false };
  const page = await tables.page(table, request, ROWS_TO_SEE).catch(ignoring("FORBIDDEN"));
  return page?.rows.some((row) => fold(storedValueOf(row, field.name)) === fold(missing)) ?? false;
}

function withChoice(schema: TableSchema, { table, field, missing }: UnlistedChoice): TableSchema {
  const known = schema.name === table && schema.fields.get(field.name);
  if (!known) return schema;
  const choices = [...(known.choices ?? []), { value: missing, label: missing, retired: true }];
  return { ...schema, fields: new Map(schema.fields).set(field.name, { ...known, choices }) };
}
