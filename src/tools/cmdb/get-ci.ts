import * as z from "zod";
import { readableFields } from "../../allowlist/tables.ts";
import { ignoring, isFailure } from "../../failure.ts";
import { OUTAGES, openFilter, outageUnderWay } from "../../itsm/filters.ts";
import { and, type Filter, oneOf, or, sortBy, where } from "../../query/tree.ts";
import { CI_TABLE } from "../../servicenow/cmdb/classes.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { withNotes } from "../../servicenow/records/filter-names.ts";
import { type Found, findOne } from "../../servicenow/records/find.ts";
import { type Named, resolveName } from "../../servicenow/records/names.ts";
import { select } from "../../servicenow/records/select.ts";
import { storedValueOf } from "../../servicenow/tables.ts";
import { storedAt } from "../../text/moment.ts";
import { text } from "../arguments.ts";
import { gatherOptional, listPart, type Part, partKeys } from "../parts.ts";
import { flatRecord, notes } from "../results.ts";
import { defineTool } from "../tool.ts";
import { presentWholeRecord } from "../whole-record.ts";

const MAX_INCIDENTS = 25;
const MAX_OUTAGES = 10;
const AFFECTING_UNREAD = "Outages of other CIs that list this one as affected could not all be read.";
const BOOKKEEPING = /^sys_(?!id$|class_name$|updated_on$)/;

const ownKeys = {
  open_incidents: z.array(flatRecord).optional(),
  outages: z.array(flatRecord).optional(),
  ...partKeys,
  url: z.string(),
  notes,
};

export const getCi = defineTool({
  name: "get_ci",
  title: "Read a configuration item",
  description:
    "Read one CI or service: its details, support group, open incidents and current outages. Use it to " +
    'answer "is it down?" or "whom do I call?". For what it needs or would break use get_ci_relationships.',
  toolset: "cmdb",
  effect: "read",
  input: () => z.object({ name: text().describe("Exact name or sys_id") }),
  output: () => z.looseObject({ name: z.string(), ...ownKeys }),
  async run(args, { instance }) {
    const ci = await resolveName(instance, CI_TABLE, args.name);
    const [{ schema, columns, row, url }, parts] = await Promise.all([
      readCi(instance, ci),
      gatherOptional({ open_incidents: openIncidents(instance, ci), outages: currentOutages(instance, ci) }),
    ]);
    const remarks = schema.name === ci.table ? [] : [`Only the columns of ${CI_TABLE} could be read.`];
    const fields = presentWholeRecord(Object.keys(ownKeys), columns, row);
    return withNotes({ name: ci.name, ...fields, ...parts, url }, [...ci.notes, ...remarks]);
  },
});

/** Reads the CI from its own class, or from `cmdb_ci` if the caller may not read that class's table. */
async function readCi(instance: Instance, ci: Named): Promise<Found> {
  const own = await readFrom(instance, ci.table, ci).catch(ignoring("FORBIDDEN", "NOT_FOUND"));
  return own ?? readFrom(instance, CI_TABLE, ci);
}

async function readFrom(instance: Instance, table: string, { sysId }: Named): Promise<Found> {
  const schema = await instance.metadata.schema(table);
  const readable = readableFields(schema).map(({ name }) => name);
  const fields = readable.filter((name) => !BOOKKEEPING.test(name));
  return findOne(instance, schema, { sysId }, fields);
}

async function openIncidents(instance: Instance, { sysId }: Named): Promise<Part> {
  const schema = await instance.metadata.schema("incident");
  const isItsService = schema.fields.has("business_service")
    ? where("business_service", "=", sysId)
    : undefined;
  const isOnIt = or(where("cmdb_ci", "=", sysId), isItsService);
  return listPart(instance, {
    table: schema.name,
    filter: and(isOnIt, openFilter(schema)),
    order: [sortBy("priority"), sortBy("-opened_at")],
    limit: MAX_INCIDENTS,
  });
}

/** Outages of the CI itself, and of other CIs that list it as affected. */
async function currentOutages(instance: Instance, { sysId }: Named): Promise<Part> {
  const now = storedAt(instance.now().getTime());
  const outagesOf = (which: Filter): Promise<Part> =>
    listPart(instance, {
      table: OUTAGES,
      filter: and(which, outageUnderWay(now)),
      fields: ["number", "type", "short_description", "begin", "end", "task_number"],
      limit: MAX_OUTAGES,
    });
  const isOwn = where("cmdb_ci", "=", sysId);
  const [own, links] = await Promise.all([outagesOf(isOwn), affectingOutages(instance, sysId, now)]);
  const part = links.ids.length > 0 ? await outagesOf(or(isOwn, oneOf("sys_id", links.ids))) : own;
  if (links.isAll) return part;
  return { ...part, more: { ...part.more, notes: [...(part.more?.notes ?? []), AFFECTING_UNREAD] } };
}

async function affectingOutages(
  instance: Instance,
  ci: string,
  now: string,
): Promise<{ ids: string[]; isAll: boolean }> {
  try {
    const schema = await instance.metadata.schema("cmdb_outage_ci_mtom");
    const query = { filter: and(where("ci_item", "=", ci), outageUnderWay(now, "outage.")), order: [] };
    const request = { schema, query, fields: ["outage"], limit: MAX_OUTAGES, unsorted: true };
    const { rows, total = rows.length } = await select(instance, request);
    return {
      ids: rows.map((row) => storedValueOf(row, "outage")).filter(Boolean),
      isAll: total <= rows.length,
    };
  } catch (error) {
    if (!isFailure(error, "NOT_FOUND", "FORBIDDEN", "REFUSED", "INVALID_REQUEST")) throw error;
    // An instance without the table has no such lists.
    return { ids: [], isAll: error.code === "NOT_FOUND" };
  }
}
