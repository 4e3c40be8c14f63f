import * as z from "zod";
import { readableFields, readablePath } from "../../allowlist/tables.ts";
import { type Field, SCHEMA_SOURCES, type TableSchema } from "../../schema/table.ts";
import { pageOfList } from "../../text/paging.ts";
import { optionalText, paging, text } from "../arguments.ts";
import { notes, pageKeys } from "../results.ts";
import { defineTool } from "../tool.ts";

/** Long choice lists, such as time zones, are shown only when that field is asked for. */
const MAX_CHOICES_IN_A_LIST = 30;

const SOURCE_NOTES = {
  dictionary: undefined,
  integration_dictionary: ["Read by the integration identity, so it may list fields that you cannot read."],
  ui_meta: ["You may not read the dictionary, so the inheritance chain is inferred."],
  built_in: [
    "The instance's metadata is closed to you. This is the built-in schema, checked against sampled rows.",
  ],
};

const describedField = z.object({
  name: z.string(),
  label: z.string(),
  type: z.string(),
  reference: z.string().optional(),
  mandatory: z.boolean().optional(),
  read_only: z.boolean().optional(),
  choices: z
    .array(z.object({ value: z.string(), label: z.string(), retired: z.boolean().optional() }))
    .optional(),
  more_choices: z.number().optional(),
});

export const describeTable = defineTool({
  name: "describe_table",
  title: "Describe a table",
  description:
    "A table's fields on this instance, inherited ones included, with types, references and choices. " +
    "Use it before writing an encoded query, or to see the valid values of one field.",
  toolset: "records",
  effect: "read",
  input: () =>
    z.object({
      table: text().describe("Name or label"),
      field: optionalText().describe("Only this field, with all its choices"),
      ...paging(500),
    }),
  output: () =>
    z.object({
      table: z.string(),
      label: z.string(),
      inheritance_chain: z.array(z.string()),
      source: z.enum(SCHEMA_SOURCES),
      ...pageKeys,
      fields: z.array(describedField),
      notes,
    }),
  async run({ table, field, limit, offset }, { instance }) {
    const schema = await instance.metadata.find(table);
    const asked =
      field && (await instance.metadata.using((of) => readablePath(of, schema.name, field), [schema]));
    const all = asked
      ? [await instance.metadata.withFirstChoices(asked.schema.name, asked.field)]
      : readableFields(schema);

    const maxChoices = asked ? Infinity : MAX_CHOICES_IN_A_LIST;
    const described = all.map((each) => describe(each, maxChoices));
    const { items: fields, ...page } = pageOfList(described, limit, offset);
    return {
      table: schema.name,
      label: schema.label,
      inheritance_chain: [...schema.chain],
      source: schema.source,
      ...page,
      fields,
      notes: notesOn(schema, all),
    };
  },
});

function notesOn({ source }: TableSchema, fields: Field[]): string[] | undefined {
  const long = fields.filter(({ longList }) => longList).map(({ name }) => name);
  if (long.length === 0) return SOURCE_NOTES[source];
  const note = `Not every choice is listed for ${long.join(", ")}. Any whole label or stored value is looked up when it is used.`;
  return [...(SOURCE_NOTES[source] ?? []), note];
}

function describe(field: Field, maxChoices: number): z.input<typeof describedField> {
  const { name, label, type, reference, mandatory, readOnly, choices } = field;
  const unlisted = (choices?.length ?? 0) - maxChoices;
  return {
    name,
    label,
    type,
    reference,
    mandatory,
    read_only: readOnly,
    choices: choices?.slice(0, maxChoices).map(({ value, label, retired }) => ({ value, label, retired })),
    more_choices: unlisted > 0 ? unlisted : undefined,
  };
}
