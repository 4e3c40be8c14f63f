import * as z from "zod";
import { readablePath } from "../../../allowlist/tables.ts";
import { Failure } from "../../../failure.ts";
import { where } from "../../../query/tree.ts";
import { AUDIT } from "../../../servicenow/history/audit.ts";
import { notesOn } from "../../../servicenow/history/record.ts";
import { approvalEvents, attachmentEvents, slaEvents } from "../../../servicenow/history/related.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { JOURNALS } from "../../../servicenow/journal/index.ts";
import type { Found } from "../../../servicenow/records/find.ts";
import { pageOfList } from "../../../text/paging.ts";
import { optionalText, paging, recordNumber } from "../../arguments.ts";
import { mergeGaps, partKeys } from "../../parts.ts";
import { pageKeys } from "../../results.ts";
import { defineTool } from "../../tool.ts";
import { readByNumber } from "../get-record/locate.ts";
import { presentEvent, shownEvent, timelineOf } from "./timeline.ts";

/** get_record gives a longer note whole. */
const MAX_TEXT_LENGTH = 4000;
/** The instance fills these with what the timeline already has. */
const COPIED_JOURNALS = ["comments_and_work_notes", "approval_history"];
/** These tell of the state even when the audit is closed. */
const STATE_STAMPS = ["resolved", "reopened", "closed"];

export const getHistory = defineTool({
  name: "get_history",
  title: "Read a record's history",
  description:
    "A ticket's timeline: who changed which field and when, notes, SLAs, approvals, files. " +
    "Report what unavailable says; never guess who.",
  toolset: "records",
  effect: "read",
  input: () => z.object({ number: recordNumber, field: optionalText(), offset: paging(1).offset }),
  output: () =>
    z.object({
      number: z.string(),
      source: z.enum([AUDIT, "record"]),
      events: z.array(shownEvent),
      ...pageKeys,
      ...partKeys,
      url: z.string(),
    }),
  async run(args, { instance }) {
    const found = await readByNumber(instance, args.number);
    const field = args.field && (await readableColumn(instance, found, args.field));
    const row = { ...found.row, sys_class_name: { value: found.table, display: found.table } };
    const scope = { records: [row], field };
    const isTask = found.schema.chain.includes("task");
    const related = field
      ? {}
      : {
          slas: isTask ? slaEvents(instance, scope) : undefined,
          approvals: approvalEvents(
            instance,
            scope,
            isTask ? undefined : where("document_id", "=", found.sysId),
          ),
          attachments: attachmentEvents(instance, scope),
        };
    const timeline = await timelineOf(instance, {
      scope,
      rows: isTask ? [row] : [],
      notes: notesOn(row, otherJournals(found)),
      related,
      keep: (event) =>
        !field || event.field === field || (field === "state" && STATE_STAMPS.includes(event.kind)),
    });

    const events = timeline.events.map((event) => presentEvent(event, MAX_TEXT_LENGTH));
    const { items, ...page } = pageOfList(events, events.length, args.offset);
    const source = timeline.isAudited ? AUDIT : "record";
    return {
      number: args.number,
      source,
      ...mergeGaps(timeline),
      events: items,
      ...page,
      url: found.url,
    } as const;
  },
});

/** The journals that a timeline does not read by itself, such as a custom one. */
function otherJournals({ schema }: Found): string[] {
  const usual = schema.chain.includes("task") ? JOURNALS : [];
  const leftOut = [...usual, ...COPIED_JOURNALS];
  return [...schema.fields.values()]
    .filter(({ kind, name }) => kind === "journal" && !leftOut.includes(name))
    .map(({ name }) => name);
}

/** The column that a typed name or label means, if the caller can read it on this record. */
async function readableColumn(instance: Instance, { schema, row }: Found, typed: string): Promise<string> {
  const { name, hops } = await instance.metadata.using((schemaOf) =>
    readablePath(schemaOf, schema.name, typed),
  );
  if (hops.length > 0) throw new Failure("INVALID_REQUEST", "field must be one of the record's own fields.");
  if (COPIED_JOURNALS.includes(name)) {
    throw new Failure("INVALID_REQUEST", `Leave field out: the whole timeline has what ${name} holds.`);
  }
  if (!row[name]) throw new Failure("FORBIDDEN", `You may not read ${name} on this record.`);
  return name;
}
