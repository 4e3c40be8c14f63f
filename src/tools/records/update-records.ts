import * as z from "zod";
import { listUrl } from "../../servicenow/records/links.ts";
import { type Pending, updateRecords as update } from "../../servicenow/writes/bulk/index.ts";
import { list, optionalText, text } from "../arguments.ts";
import { flatRecord, notes } from "../results.ts";
import { type Confirmation, defineTool } from "../tool.ts";
import { reportConflicts } from "../work/changes/report-conflicts.ts";
import { dryRun, fieldValues, NOT_A_CONFIRMATION, writeResult } from "../writing.ts";

const MAX_RECORDS = 25;
const MAX_UNCONFIRMED = 5;

const needsConfirmation = ({ records }: { records: string[] }): boolean => records.length > MAX_UNCONFIRMED;

export const updateRecords = defineTool({
  name: "update_records",
  title: "Update records",
  description:
    `Set the same fields on 1 to ${MAX_RECORDS} records, across tables. All are checked first; over ` +
    `${MAX_UNCONFIRMED} need the person's confirmation. Read each of results. To revert, call it with each of undo. ` +
    "It cannot resolve an incident, approve or publish.",
  toolset: "records",
  effect: "change",
  input: () =>
    z.object({
      records: list(text(), MAX_RECORDS)
        .refine((records) => records.length > 0, "is empty")
        .describe("Numbers; with table, names or sys_ids too"),
      table: optionalText(),
      fields: fieldValues.describe('Values by column or label; "" empties one'),
      only_if: fieldValues.optional().describe("Skip a record that lacks these values"),
      dry_run: dryRun,
    }),
  unsupportedArguments: { ...NOT_A_CONFIRMATION, expected_version: "Use only_if." },
  output: () =>
    z.looseObject({
      results: z.array(writeResult.partial().extend({ record: z.string(), error: flatRecord.optional() })),
      undo: z.array(flatRecord).optional(),
      cannot_undo: z.array(z.string()).optional(),
      dry_run: z.boolean().optional(),
      notes,
    }),
  needsConfirmation,
  async run(args, { instance, confirm }) {
    const ask = (pending: readonly Pending[]): void =>
      confirm(confirmationOf(pending, instance.settings.instanceUrl));
    return update(instance, {
      records: args.records,
      table: args.table ? await instance.metadata.find(args.table) : undefined,
      fields: args.fields,
      onlyIf: args.only_if,
      dryRun: args.dry_run,
      // Checking one change takes about a dozen requests.
      report: args.records.length === 1 ? reportConflicts : undefined,
      confirm: needsConfirmation(args) ? ask : undefined,
    });
  },
});

/** Records that get the same changes are listed together. */
function confirmationOf(pending: readonly Pending[], instanceUrl: string): Confirmation {
  const describe = ({ changes }: Pending): string =>
    changes.map(({ field, to }) => `${field}: ${to ?? "(empty)"}`).join("\n");
  const tables = new Set(pending.map(({ record }) => record.schema.chain.at(-1) ?? ""));
  const [root = "task"] = tables;
  return {
    question: `Change ${pending.length === 1 ? "this record" : `these ${pending.length} records`}?`,
    details: [...Map.groupBy(pending, describe)].flatMap(([changes, same]) => [
      ["Records", same.map(({ record }) => record.name).join(", ")] as const,
      ["New values", changes] as const,
    ]),
    url: listUrl(instanceUrl, root, `sys_idIN${pending.map(({ record }) => record.sysId)}`),
    versions: pending.map(({ version = "" }) => version),
  };
}
