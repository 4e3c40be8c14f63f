import type { TableSchema } from "../../schema/table.ts";
import type { Instance } from "../instance.ts";

const NAMED_CLASSES_ONLY =
  "ServiceNow lets you match a class only by its full name, so records of custom and rare classes are left out.";

/**
 * Says what the restriction left out, beyond the excluded rows themselves. `ranked` are the fields that were
 * sorted, grouped or measured by. It never tells whether such a row exists.
 */
export function exclusionNotes(
  { tables: { restriction } }: Instance,
  { name }: TableSchema,
  ranked: readonly string[],
): string[] {
  const fields = ranked.filter((field) => restriction?.narrows(name, [field]));
  return [
    fields.length > 0 &&
      `Any row whose ${fields.join(" or ")} leads to a record that this server may not read is left out.`,
    restriction?.missedClasses(name) === true && NAMED_CLASSES_ONLY,
  ].filter((note) => note !== false);
}
