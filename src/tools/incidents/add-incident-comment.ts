import * as z from "zod";
import { updateRecord } from "../../servicenow/writes/update.ts";
import { recordNumber } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { changing, prose, updateOptions, writeResult } from "../writing.ts";
import { REPORTED_ON_UPDATE } from "./incident.ts";

const USE_UPDATE = "A work note is internal: use update_incident.";

export const addIncidentComment = defineTool({
  name: "add_incident_comment",
  title: "Comment to the caller",
  description:
    "Add a comment that the caller sees and is usually emailed. It cannot be taken back. " +
    "For diagnostics and anything internal use update_incident's work_note.",
  toolset: "incidents",
  effect: "add",
  input: () => z.object({ number: recordNumber, comment: prose, ...changing }),
  unsupportedArguments: { work_note: USE_UPDATE, work_notes: USE_UPDATE },
  output: () => writeResult,
  async run(args, { instance }) {
    return updateRecord(instance, {
      ...updateOptions(args),
      schema: await instance.metadata.schema("incident"),
      shown: REPORTED_ON_UPDATE,
      values: { comments: args.comment },
    });
  },
});
