import * as z from "zod";
import { Failure } from "../../failure.ts";
import { resolvedState } from "../../itsm/states.ts";
import type { TableSchema } from "../../schema/table.ts";
import { displayValueOf, type Row, storedValueOf } from "../../servicenow/tables.ts";
import { unsavedValues } from "../../servicenow/writes/compare.ts";
import { isResolved } from "../../servicenow/writes/states.ts";
import { updateRecord } from "../../servicenow/writes/update.ts";
import type { ResolvedValue } from "../../servicenow/writes/values.ts";
import { fold } from "../../text/fold.ts";
import { recordNumber, text } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { changing, fields, prose, updateOptions, writeResult } from "../writing.ts";
import { closeCode } from "./close-codes.ts";
import { REPORTED_ON_UPDATE } from "./incident.ts";

const MIN_LENGTH = 10;
const MIN_DIFFERENT_LETTERS = 5;

export const resolveIncident = defineTool({
  name: "resolve_incident",
  title: "Resolve an incident",
  description:
    "Resolve an incident that is really fixed. If it is waiting for someone, put it on hold with " +
    "update_incident instead. A wrong close_code is refused with this instance's list.",
  toolset: "incidents",
  effect: "change",
  input: () =>
    z.object({
      number: recordNumber,
      close_code: text().describe("Such as Solution provided"),
      close_notes: prose.describe("The cause and the fix; the caller can read it"),
      fields,
      ...changing,
    }),
  output: () => writeResult,
  async run(args, { instance }) {
    const { close_notes } = args;
    requireMeaningful(close_notes);
    const [schema, close_code] = await closeCode(instance, args.close_code);
    return updateRecord(instance, {
      ...updateOptions(args),
      schema,
      shown: REPORTED_ON_UPDATE,
      // A data policy requires all three in one request.
      values: { state: resolvedState(schema), close_code, close_notes },
      resolves: true,
      review: (row, values) => keepEarlierResolution(schema, row, values),
    });
  },
});

function requireMeaningful(notes: string): void {
  const visible = fold(notes.replace(/\p{Cf}/gu, ""));
  const letters = new Set(visible.match(/\p{L}/gu));
  if ([...visible].length >= MIN_LENGTH && letters.size >= MIN_DIFFERENT_LETTERS) return;
  const rule = `${MIN_LENGTH} characters at least, with ${MIN_DIFFERENT_LETTERS} different letters`;
  throw new Failure("INVALID_REQUEST", `close_notes must be meaningful: ${rule}.`, {
    hint: "Say in words what was wrong and what fixed it.",
  });
}

/** Repeating the same resolution changes nothing. Another one would overwrite someone's record of the fix. */
function keepEarlierResolution(schema: TableSchema, row: Row, values: readonly ResolvedValue[]): string[] {
  if (!isResolved(schema, row) || unsavedValues(row, values).length === 0) return [];
  const message = `${storedValueOf(row, "number")} is already resolved (${displayValueOf(row, "close_code")}).`;
  throw new Failure("REFUSED", message, {
    hint: "Add a work note with update_incident, or reopen it there first.",
  });
}
