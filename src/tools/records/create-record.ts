import * as z from "zod";
import { requireWritableTable } from "../../allowlist/writable.ts";
import { EVERYTHING } from "../../query/tree.ts";
import { defaultColumns } from "../../servicenow/records/columns.ts";
import { createRecord as create } from "../../servicenow/writes/create.ts";
import { text } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { creating, fieldValues, writeResult } from "../writing.ts";

export const createRecord = defineTool({
  name: "create_record",
  title: "Create a record",
  description:
    "Create a record that has no tool of its own: a change task, an outage (cmdb_ci_outage), " +
    "an article draft (kb_knowledge), a custom record. HTML fields take Markdown.",
  toolset: "records",
  effect: "add",
  input: () =>
    z.object({
      table: text(),
      fields: fieldValues.describe("Values as people type them, by column or label"),
      ...creating,
    }),
  output: () => writeResult,
  async run({ table, fields, idempotency_key, dry_run }, { instance }) {
    const schema = await instance.metadata.find(table);
    requireWritableTable(instance.settings.writableTables, schema);
    const result = await create(instance, {
      schema,
      values: {},
      fields,
      shown: [...defaultColumns(schema, { filter: EVERYTHING, order: [] }), "sys_id"],
      idempotencyKey: idempotency_key,
      dryRun: dry_run,
    });
    return { table: schema.name, ...result };
  },
});
