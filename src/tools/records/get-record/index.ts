import * as z from "zod";
import { Failure } from "../../../failure.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { JOURNALS, readJournals } from "../../../servicenow/journal/index.ts";
import type { Found } from "../../../servicenow/records/find.ts";
import { labelsFor } from "../../../servicenow/records/labels.ts";
import type { Column } from "../../../servicenow/records/present.ts";
import { recordVersion } from "../../../servicenow/records/version.ts";
import { fold } from "../../../text/fold.ts";
import { optionalRecordNumber, optionalText, paging } from "../../arguments.ts";
import { gatherOptional, mergeGaps } from "../../parts.ts";
import { flatRecord, labels } from "../../results.ts";
import { defineTool } from "../../tool.ts";
import { presentWholeRecord } from "../../whole-record.ts";
import { conflictKeys } from "../../work/changes/conflicts.ts";
import { readField } from "./field.ts";
import { readByNumber, readWhole } from "./locate.ts";
import { outlookOf } from "./outlook.ts";
import { parentOf, relativesOf, tablesAround } from "./relatives.ts";

const JOURNAL_CHARACTERS = 20_000;
/** Shown in another form, or of no use to a reader. */
const LEFT_OUT = [
  "comments_and_work_notes",
  "sys_mod_count",
  "sys_domain",
  "sys_domain_path",
  "sys_class_path",
];

const input = () =>
  z.object({
    number: optionalRecordNumber,
    table: optionalText().describe("With sys_id, or with the number of a record that is not a task"),
    sys_id: optionalText(),
    field: optionalText().describe("Only this one, for a long text"),
    offset: paging(1).offset.describe("Read on through older notes, or the field"),
  });
const records = z.array(flatRecord).optional();
const output = () =>
  z.looseObject({
    table: z.string(),
    parent: z.string().optional(),
    work_notes: records,
    // On a CI, `comments` is plain text.
    comments: z.union([z.array(flatRecord), z.string()]).optional(),
    variables: records,
    approvals: records,
    slas: records,
    attachments: records,
    children: records,
    next_states: records,
    state_note: z.string().optional(),
    ...conflictKeys,
    labels,
    next_offset: z.number().optional(),
    url: z.string(),
    record_version: z.string().optional(),
  });

/** `parent` and `comments` are the record's own columns, and two parts come only with some tables. */
function ownKeys(): string[] {
  const keys = [...Object.keys(getRecord.output.shape), "incidents", "affected_cis"];
  return keys.filter((key) => key !== "parent" && key !== "comments");
}

export const getRecord = defineTool({
  name: "get_record",
  title: "Read any record",
  description:
    "Read one record of any kind (request, item, task, change, problem…) with its notes, form answers, " +
    "approvals, SLAs, attachments, parent and children. A change also shows its conflicts and next states. " +
    "get_incident is quicker for an incident; use get_knowledge_article for an article.",
  toolset: "records",
  effect: "read",
  input,
  output,
  async run(args, { instance }) {
    const found = await locate(instance, args);
    if (args.field) {
      return {
        table: found.table,
        ...(await readField(instance, found, args.field, args.offset)),
        url: found.url,
      };
    }
    await instance.metadata.preload(tablesAround(found.schema));
    const { schema, row } = found;
    const shown = found.columns.filter((column) => !isLeftOut(column));
    const journals = readJournals(schema, row, args.offset, JOURNAL_CHARACTERS);
    const [parts, outlook] = await Promise.all([
      gatherOptional(relativesOf(instance, found)),
      outlookOf(instance, found),
    ]);
    const record = presentWholeRecord(ownKeys(), shown, row);
    return {
      ...record,
      labels: labelsFor(
        schema,
        shown.filter(({ name }) => name in record),
        [row],
      ),
      table: found.table,
      parent: parentOf(found),
      ...journals,
      ...parts,
      ...outlook,
      ...mergeGaps(journals, parts, outlook),
      url: found.url,
      record_version: recordVersion(row),
    };
  },
});

async function locate(
  instance: Instance,
  { number, table, sys_id }: z.output<ReturnType<typeof input>>,
): Promise<Found> {
  if (number && !sys_id && !table) return readByNumber(instance, number);
  if (number && !sys_id && table) return readWhole(instance, await instance.metadata.find(table), { number });
  if (sys_id && !number && table)
    return readWhole(instance, await instance.metadata.find(table), { sysId: fold(sys_id) });
  throw new Failure("INVALID_REQUEST", "Give a number, or a table and a sys_id.");
}

function isLeftOut({ name, field }: Column): boolean {
  return (
    LEFT_OUT.includes(name) || (field.kind === "journal" && JOURNALS.some((journal) => journal === name))
  );
}
