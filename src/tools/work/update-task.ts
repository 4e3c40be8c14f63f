import * as z from "zod";
import { Failure } from "../../failure.ts";
import type { TableSchema } from "../../schema/table.ts";
import { findByNumber } from "../../servicenow/records/by-number.ts";
import { findOne } from "../../servicenow/records/find.ts";
import { CANCELLED } from "../../servicenow/writes/rules/request.ts";
import { updateRecord } from "../../servicenow/writes/update.ts";
import type { RawValues } from "../../servicenow/writes/values.ts";
import { fold } from "../../text/fold.ts";
import { optionalText, recordNumber } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { changing, fields, optionalProse, updateOptions, writeResult } from "../writing.ts";
import { conflictKeys } from "./changes/conflicts.ts";
import { reportConflicts } from "./changes/report-conflicts.ts";

const SHOWN = `number short_description state active priority assigned_to assignment_group
  closed_at`.split(/\s+/);

export const updateTask = defineTool({
  name: "update_task",
  title: "Update a task",
  description:
    "Assign, annotate, move or close any task but an incident (use update_incident): a catalog task, " +
    "requested item, change or problem. States are the table's own. To approve, use decide_approval.",
  toolset: "work",
  effect: "change",
  input: () =>
    z.object({
      number: recordNumber,
      state: optionalText(),
      assigned_to: optionalText().describe('A person, "me" or "none"'),
      assignment_group: optionalText(),
      work_note: optionalProse.describe("Internal"),
      comment: optionalProse.describe("The customer sees it"),
      close_code: optionalText().describe("For closing a change"),
      close_notes: optionalProse,
      fields,
      ...changing,
    }),
  unsupportedArguments: {
    approval: "Use decide_approval.",
  },
  output: () => writeResult.extend(conflictKeys),
  async run(args, { instance }) {
    const { number, expected_version, dry_run, fields, work_note, comment, ...columns } = args;
    const { table, row } = await findByNumber(instance, number, (guess) =>
      findOne(instance, guess, { number }, []),
    );
    if (table === "task" && !row.sys_class_name) {
      throw new Failure("FORBIDDEN", `You may not read which table ${number} is in, so nothing was written.`);
    }
    // Only the record's own table has its states.
    const schema = await instance.metadata.schema(table);
    requireOtherTask(schema, number);
    return updateRecord(instance, {
      schema,
      values: {
        ...columns,
        ...cancellation(schema, columns.state),
        work_notes: work_note,
        comments: comment,
      },
      shown: SHOWN,
      report: reportConflicts,
      ...updateOptions(args),
    });
  },
});

/** A request's state has no Cancelled. Another column holds that. */
function cancellation(schema: TableSchema, state = ""): RawValues {
  const cancels = schema.chain.includes("sc_request") && /^(closed[ _])?cancel(l?ed)?$/.test(fold(state));
  return cancels ? { state: undefined, request_state: CANCELLED } : {};
}

function requireOtherTask({ chain, fields, label }: TableSchema, number: string): void {
  if (chain.includes("incident")) {
    throw new Failure("REFUSED", `${number} is an incident: use update_incident or resolve_incident.`, {
      hint: "add_incident_comment writes to its caller.",
    });
  }
  if (!chain.includes("task") && !fields.has("assigned_to")) {
    throw new Failure("REFUSED", `${number} is a ${label} record, not a task.`);
  }
}
