import { CLASS } from "../../allowlist/rows.ts";
import { caveatsOn } from "../../query/caveats.ts";
import { encode } from "../../query/encode.ts";
import { termsOf } from "../../query/tree.ts";
import type { TableSchema } from "../../schema/table.ts";
import type { Labels } from "../../text/labels.ts";
import { countThatFits } from "../../text/paging.ts";
import type { Instance } from "../instance.ts";
import { type Row, storedValueOf } from "../tables.ts";
import { exclusionNotes } from "./exclusions.ts";
import { labelsFor } from "./labels.ts";
import { listUrl } from "./links.ts";
import { type Display, type FlatRecord, presentRow, unreadableIn } from "./present.ts";
import { type Selected, type SelectRequest, select } from "./select.ts";

export interface ListRequest extends SelectRequest {
  readonly display?: Display;
  /** For a list that is a tool's whole answer. It gains `labels`, and its `total` leaves out known hidden rows. */
  readonly isAnswer?: boolean;
}

export type RecordList = {
  table: string;
  encoded_query: string;
  count: number;
  total?: number;
  next_offset?: number;
  truncated?: boolean;
  records: FlatRecord[];
  labels?: Labels;
  url: string;
  notes?: string[];
};

export async function listRecords(instance: Instance, request: ListRequest): Promise<RecordList> {
  return presentList(instance, request, await select(instance, request));
}

/** Turns selected rows into the list that tools return, with notes on anything missing. */
export function presentList(instance: Instance, request: ListRequest, selected: Selected): RecordList {
  const { schema, columns, rows } = selected;
  // A note names the columns that no row has.
  const partlyReadable = columns.map(({ name }) => name).filter((name) => rows.some((row) => row[name]));
  const all = rows.map((row) => {
    const record: FlatRecord = {
      ...presentRow(columns, row, request.display),
      ...unreadableIn(row, partlyReadable),
    };
    return isKnownByNumber(schema, row) ? record : { ...record, sys_id: storedValueOf(row, "sys_id") };
  });
  const records = all.slice(0, countThatFits(all));
  const isCut = records.length < all.length;

  const encodedQuery = encode(selected.query);
  const notes = notesOn(instance, request, selected);
  return {
    table: schema.name,
    encoded_query: encodedQuery,
    count: records.length,
    total: isWhole(request, selected) ? rows.length : selected.total,
    // Hidden rows shift the offsets, so the next page may repeat a row, but never skips one.
    next_offset: isCut ? (request.offset ?? 0) + records.length : selected.next,
    truncated: isCut || records.some((record) => record.truncated_fields) || undefined,
    records,
    labels: request.isAnswer ? labelsFor(schema, columns, rows) : undefined,
    url: listUrl(instance.settings.instanceUrl, schema.name, encodedQuery),
    notes: notes.length > 0 ? notes : undefined,
  };
}

/** An article's number means its published version, so any other version needs its sys_id. */
function isKnownByNumber({ fields, chain }: TableSchema, row: Row): boolean {
  const state = chain.includes("kb_knowledge") ? row.workflow_state?.value : undefined;
  return fields.has("number") && row.number?.value !== "" && (state ?? "published") === "published";
}

/** Whether the rows are all that the caller may read. Their number then replaces the instance's count. */
function isWhole({ isAnswer = false, offset }: ListRequest, { total, next }: Selected): boolean {
  return isAnswer && !offset && total !== undefined && next === undefined;
}

function notesOn(instance: Instance, request: ListRequest, selected: Selected): string[] {
  const { settings } = instance;
  const { schema, columns, rows, total, next } = selected;
  const scanned = total === undefined ? 0 : (next ?? total) - (request.offset ?? 0);
  const namesClass = termsOf(selected.query.filter).some((term) => "field" in term && term.field === CLASS);
  const spansKinds = schema.name === "task" && !namesClass;
  const hidden = scanned - rows.length;
  const unreadable = columns.filter(({ name }) => rows.length > 0 && rows.every((row) => !row[name]));
  return [
    ...caveatsOn(schema, selected.query.filter),
    ...exclusionNotes(
      instance,
      schema,
      selected.query.order.map(({ field }) => field),
    ),
    spansKinds && "Kinds of task that this server may not read are left out (ALLOWED_TABLES).",
    hidden > 0 &&
      (isWhole(request, selected)
        ? `Left out: ${hidden} more that you may not read.`
        : `The total includes ${next ? "at least " : ""}${hidden} rows that you may not read.`),
    unreadable.length > 0 &&
      `Not readable by you, so not shown: ${unreadable.map(({ name }) => name).join(", ")}.`,
    request.limit > settings.maxResults &&
      `At most ${settings.maxResults} rows come at a time (MAX_RESULTS).`,
    schema.source === "built_in" &&
      "You may not read the instance's metadata, so the built-in schema was used. Its choices may differ.",
  ].filter((note) => note !== false);
}
