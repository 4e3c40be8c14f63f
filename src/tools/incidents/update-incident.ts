import * as z from "zod";
import { PRIORITY_IS_DERIVED, USE_RESOLVE } from "../../itsm/guards.ts";
import { updateRecord } from "../../servicenow/writes/update.ts";
import { optionalText, recordNumber } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { changing, fields, optionalProse, updateOptions, writeResult } from "../writing.ts";
import { REPORTED_ON_UPDATE } from "./incident.ts";

export const updateIncident = defineTool({
  name: "update_incident",
  title: "Update an incident",
  description:
    "Assign, reclassify, hold or reopen an incident, or add an internal work note. Priority follows from " +
    "impact and urgency. It cannot resolve (resolve_incident), close or cancel.",
  toolset: "incidents",
  effect: "change",
  input: () =>
    z.object({
      number: recordNumber,
      state: optionalText().describe("Such as In Progress or On Hold"),
      hold_reason: optionalText().describe("With On Hold, such as Awaiting Caller"),
      assigned_to: optionalText().describe('A person, "me" or "none"'),
      assignment_group: optionalText(),
      impact: optionalText().describe("1 High, 2 Medium, 3 Low; urgency too"),
      urgency: optionalText(),
      category: optionalText(),
      cmdb_ci: optionalText(),
      short_description: optionalProse,
      problem: optionalText().describe("Number of a problem to link"),
      work_note: optionalProse.describe("Internal: the caller does not see it"),
      comment: optionalProse.describe("The caller sees it"),
      fields,
      ...changing,
    }),
  unsupportedArguments: {
    priority: PRIORITY_IS_DERIVED,
    close_code: USE_RESOLVE,
    close_notes: USE_RESOLVE,
    comments: "Use comment to write to the caller, or work_note for an internal note.",
    description: "The description is the caller's own account: add to it with work_note.",
  },
  output: () => writeResult,
  async run(args, { instance }) {
    const { number, expected_version, dry_run, fields, problem, work_note, comment, ...columns } = args;
    return updateRecord(instance, {
      ...updateOptions(args),
      schema: await instance.metadata.schema("incident"),
      shown: REPORTED_ON_UPDATE,
      values: { ...columns, problem_id: problem, work_notes: work_note, comments: comment },
    });
  },
});
