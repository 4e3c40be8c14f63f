import * as z from "zod";
import { JOURNAL_FIELDS, readJournals } from "../../servicenow/journal/index.ts";
import { findOne } from "../../servicenow/records/find.ts";
import { labelsFor } from "../../servicenow/records/labels.ts";
import { MAX_VALUE_LENGTH, presentRow, unreadableIn } from "../../servicenow/records/present.ts";
import { recordVersion, VERSION_FIELDS } from "../../servicenow/records/version.ts";
import { storedValueOf } from "../../servicenow/tables.ts";
import { HOUR, storedTime } from "../../text/moment.ts";
import { paging, recordNumber } from "../arguments.ts";
import { gatherOptional, mergeGaps, partKeys } from "../parts.ts";
import { attachmentsPart } from "../records/attachments/part.ts";
import { variablesOfRecord } from "../records/get-record/variables.ts";
import { flatRecord, labels } from "../results.ts";
import { defineTool } from "../tool.ts";
import { INCIDENT_SUMMARY } from "./incident.ts";

const DETAILS = `description active subcategory contact_type business_service location parent_incident rfc
  caused_by close_notes opened_by resolved_by closed_at sys_updated_on`.split(/\s+/);
const SHOWN = [...INCIDENT_SUMMARY, ...DETAILS];
/** Every instance has these, so a schema without one was read by someone who may not read it. */
const ALWAYS_THERE = "short_description description close_notes caller_id assigned_to assignment_group".split(
  " ",
);

export const getIncident = defineTool({
  name: "get_incident",
  title: "Read an incident",
  description:
    "Read one incident with its work notes (internal) and comments (customer-visible), newest first. " +
    "Read it before changing it. It names its attachments. For its SLAs, or any other record, use get_record.",
  toolset: "incidents",
  effect: "read",
  input: () =>
    z.object({ number: recordNumber, offset: paging(1).offset.describe("Read on through older notes") }),
  output: () =>
    z.looseObject({
      number: z.string(),
      age_hours: z.number().optional(),
      work_notes: z.array(flatRecord).optional(),
      comments: z.array(flatRecord).optional(),
      attachments: z.array(flatRecord).optional(),
      labels,
      variables: z.array(flatRecord).optional(),
      ...partKeys,
      truncated: z.boolean().optional(),
      next_offset: z.number().optional(),
      url: z.string(),
      record_version: z.string().optional(),
    }),
  async run({ number, offset }, { instance }) {
    const schema = await instance.metadata.schema("incident");
    const fields = [...SHOWN, ...JOURNAL_FIELDS, ...VERSION_FIELDS];
    const { row, columns, url, sysId } = await findOne(instance, schema, { number }, fields);
    const journals = readJournals(schema, row, offset);
    const files = await gatherOptional({
      attachments: attachmentsPart(instance, sysId),
      variables: variablesOfRecord(instance, sysId),
    });
    const shown = columns.filter(({ name }) => SHOWN.includes(name));
    const age = instance.now().getTime() - storedTime(storedValueOf(row, "opened_at"));
    const record = presentRow(shown, row, "true", MAX_VALUE_LENGTH);
    return {
      number,
      ...record,
      ...unreadableIn(
        row,
        SHOWN.filter((name) => schema.fields.has(name) || ALWAYS_THERE.includes(name)),
      ),
      labels: labelsFor(
        schema,
        shown.filter(({ name }) => name in record),
      ),
      age_hours: Number.isNaN(age) ? undefined : Math.round((age / HOUR) * 10) / 10,
      url,
      record_version: recordVersion(row),
      ...journals,
      ...files,
      ...mergeGaps(journals, files),
    };
  },
});
