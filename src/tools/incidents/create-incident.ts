import * as z from "zod";
import { PRIORITY_IS_DERIVED } from "../../itsm/guards.ts";
import { createRecord } from "../../servicenow/writes/create.ts";
import { optionalText } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { creating, fields, optionalProse, prose, writeResult } from "../writing.ts";
import { INCIDENT_SUMMARY } from "./incident.ts";

export const createIncident = defineTool({
  name: "create_incident",
  title: "Create an incident",
  description:
    "Log a new incident: something is broken. Check search_incidents for an open duplicate first. " +
    "Priority follows from impact and urgency (1 High, 2 Medium, 3 Low). " +
    "To ask for something new, use search_catalog.",
  toolset: "incidents",
  effect: "add",
  input: () =>
    z.object({
      short_description: prose.describe("One line"),
      description: optionalProse,
      caller: optionalText().describe("Name, user name or email; yourself if left out"),
      category: optionalText(),
      impact: optionalText(),
      urgency: optionalText(),
      cmdb_ci: optionalText(),
      assignment_group: optionalText(),
      fields,
      ...creating,
    }),
  unsupportedArguments: {
    priority: PRIORITY_IS_DERIVED,
  },
  output: () => writeResult,
  async run({ caller, fields, idempotency_key, dry_run, ...values }, { instance }) {
    return createRecord(instance, {
      schema: await instance.metadata.schema("incident"),
      values: { ...values, caller_id: caller },
      fields,
      shown: INCIDENT_SUMMARY,
      idempotencyKey: idempotency_key,
      dryRun: dry_run,
    });
  },
});
