import * as z from "zod";
import { createRecord } from "../../servicenow/writes/create.ts";
import { list, optionalText, recordNumber } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { creating, fields, optionalProse, prose, writeResult } from "../writing.ts";
import { MAX_INCIDENTS, prepareLinks } from "./link-incidents.ts";

export const createProblem = defineTool({
  name: "create_problem",
  title: "Raise a problem",
  description:
    "Raise a problem for the cause behind repeat incidents, and link them; check linked and not_linked. " +
    "To link one to an existing problem use update_incident.",
  toolset: "work",
  effect: "add",
  input: () =>
    z.object({
      short_description: prose.describe("One line"),
      description: optionalProse,
      cmdb_ci: optionalText(),
      assignment_group: optionalText(),
      incidents: list(recordNumber, MAX_INCIDENTS).optional().describe(`Up to ${MAX_INCIDENTS} numbers`),
      fields,
      ...creating,
    }),
  unsupportedArguments: { priority: "Priority is derived: set impact and urgency in fields." },
  output: () =>
    writeResult.extend({
      linked: z.array(z.string()).optional(),
      not_linked: z.array(z.object({ number: z.string(), code: z.string(), reason: z.string() })).optional(),
    }),
  async run({ incidents: numbers = [], fields, idempotency_key, dry_run, ...values }, { instance }) {
    return createRecord(instance, {
      schema: await instance.metadata.schema("problem"),
      values,
      fields,
      shown: ["number", "state", "priority", "assigned_to", "assignment_group", "cmdb_ci", "opened_at"],
      idempotencyKey: idempotency_key,
      dryRun: dry_run,
      prepare: numbers.length > 0 ? () => prepareLinks(instance, [...new Set(numbers)], dry_run) : undefined,
    });
  },
});
