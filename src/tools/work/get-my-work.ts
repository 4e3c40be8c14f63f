import * as z from "zod";
import { ignoring, isFailure } from "../../failure.ts";
import { ACTIVE, openTasksFilter, SLA_AT_RISK } from "../../itsm/filters.ts";
import { and, type Filter, isMe, isOneOfMyGroups, or, sortBy, where } from "../../query/tree.ts";
import { stockSchema } from "../../schema/stock/index.ts";
import type { TableSchema } from "../../schema/table.ts";
import { readSince } from "../../servicenow/history/since.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { integer, optionalText } from "../arguments.ts";
import { gather, gatherWithin, listPart, mergeGaps, type Part, partKeys } from "../parts.ts";
import { flatRecord } from "../results.ts";
import { defineTool } from "../tool.ts";
import { catchUp, update } from "./catch-up.ts";
import { myApprovals } from "./my-approvals.ts";

const MAX_ROWS_PER_PART = 30;
const USUAL_ROWS_PER_PART = 20;
/** Without a `limit`, the parts are cut to this, which keeps the result under 8 KB. */
const USUAL_BYTES = 7800;

const MOST_URGENT_FIRST = [sortBy("priority"), sortBy("opened_at")];
const TASK_FIELDS = [
  "number",
  "short_description",
  "state",
  "priority",
  "assignment_group",
  "opened_at",
  "due_date",
];
const ITEM_FIELDS = "number cat_item short_description state stage approval request opened_at".split(" ");
const SLA_FIELDS = `task task.short_description task.assigned_to
  sla business_percentage planned_end_time`.split(/\s+/);

const DAY_TABLES = ["task", "incident", "problem", "sc_req_item", "task_sla", "sysapproval_approver"];
/** The other usual kinds of ticket, and the tables of the names in a history. */
const CATCH_UP_TABLES = ["sc_request", "sc_task", "change_request", "sys_user", "sys_user_group", "cmdb_ci"];

const records = z.array(flatRecord).optional();

export const getMyWork = defineTool({
  name: "get_my_work",
  title: "Get my work",
  description:
    "The person's day in one call: open tasks assigned to them, their groups' unassigned queue, approvals " +
    "waiting for them, items they ordered, incidents they reported, and their and their groups' SLAs at " +
    "risk. Use it to start a shift, or to find an order. For any other filter use smart_query.",
  toolset: "work",
  effect: "read",
  input: () =>
    z.object({
      limit: integer(1, MAX_ROWS_PER_PART).optional().describe("Rows in each part"),
      since: optionalText().describe("Adds what others did on their tickets since a date, time or span (2d)"),
    }),
  output: () =>
    z.object({
      user: z.object({ name: z.string(), user_name: z.string() }),
      assigned: records,
      group_queue: records,
      approvals: records,
      requested: records,
      reported: records,
      sla_at_risk: records,
      since: z.string().optional(),
      updates: z.array(update).optional(),
      ...partKeys,
    }),
  async run(args, { instance }) {
    const tables = args.since ? [...DAY_TABLES, ...CATCH_UP_TABLES] : DAY_TABLES;
    await instance.metadata.preload(tables);
    const [me, open, since] = await Promise.all([
      instance.me(),
      openTasks(instance),
      args.since && readSince(instance, args.since),
    ]);
    const parts = partsOfTheDay(instance, open, args.limit ?? USUAL_ROWS_PER_PART);
    const [work, news] = await Promise.all([
      args.limit ? gather(parts) : gatherWithin(parts, USUAL_BYTES),
      since ? catchUp(instance, me, since) : undefined,
    ]);
    return { user: { name: me.name, user_name: me.userName }, ...news, ...work, ...mergeGaps(work, news) };
  },
});

function partsOfTheDay(instance: Instance, open: Filter, limit: number): Record<string, Promise<Part>> {
  const tasks = (filter: Filter): Promise<Part> =>
    listPart(instance, {
      table: "task",
      filter: and(open, filter),
      order: MOST_URGENT_FIRST,
      fields: TASK_FIELDS,
      limit,
    });
  return {
    assigned: tasks(isMe("assigned_to")),
    group_queue: tasks(and(where("assigned_to", "ISEMPTY"), isOneOfMyGroups("assignment_group"))),
    approvals: myApprovals(instance, limit),
    requested: requestedItems(instance, limit),
    reported: listPart(instance, {
      table: "incident",
      filter: and(ACTIVE, isMe("caller_id")),
      fields: ["number", "short_description", "state", "assigned_to", "opened_at"],
      limit,
    }),
    sla_at_risk: listPart(instance, {
      table: "task_sla",
      filter: and(SLA_AT_RISK, or(isMe("task.assigned_to"), isOneOfMyGroups("task.assignment_group"))),
      order: [sortBy("-business_percentage")],
      fields: SLA_FIELDS,
      limit,
    }),
  };
}

/** Incidents and problems stay active once they are resolved, so their own states are needed. */
async function openTasks({ metadata }: Instance): Promise<Filter> {
  const schemaOf = async (table: string): Promise<TableSchema> =>
    (await metadata.schema(table).catch(ignoring("FORBIDDEN", "REFUSED", "NOT_FOUND"))) ?? stockSchema(table);
  return openTasksFilter(await Promise.all(["incident", "problem"].map(schemaOf)));
}

/** Older releases, and the items that they made, say whom an order is for only on its request. */
async function requestedItems(instance: Instance, limit: number): Promise<Part> {
  const schema = await instance.metadata.schema("sc_req_item");
  const onItem = schema.fields.has("requested_for") ? isMe("requested_for") : undefined;
  const itemsFor = (recipient: Filter): Promise<Part> => {
    const filter = and(ACTIVE, or(recipient, isMe("opened_by")));
    return listPart(instance, { table: schema.name, filter, fields: ITEM_FIELDS, limit });
  };
  return itemsFor(or(onItem, isMe("request.requested_for"))).catch((error: unknown) => {
    // Requests can be closed while their items are open.
    if (!onItem || !isFailure(error, "FORBIDDEN", "REFUSED", "INVALID_REQUEST")) throw error;
    return itemsFor(onItem);
  });
}
