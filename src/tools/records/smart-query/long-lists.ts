import type { TableSchema } from "../../../schema/table.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { fold } from "../../../text/fold.ts";

/**
 * The schemas, with the choices that the question names in a long list whose field it also names. Without
 * them, such a choice would be searched for as a name, which can take every request that a call has.
 */
export function withNamedChoices(
  { metadata }: Instance,
  question: string,
  schemas: readonly TableSchema[] = [],
): Promise<TableSchema[]> {
  const typed = fold(question);
  return Promise.all(
    schemas.map(async (schema) => {
      const lists = [...schema.fields.values()].filter(({ longList }) => longList);
      const isNamed = lists.some(({ label }) => typed.includes(fold(label)));
      const hasGrown = isNamed && (await metadata.lookUpChoices(schema.name, [question]));
      return hasGrown ? metadata.schema(schema.name) : schema;
    }),
  );
}
