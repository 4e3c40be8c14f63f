import * as z from "zod";
import { Failure } from "../../failure.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { localeOf, readLocalMoment, standardTimeFor } from "../../servicenow/locale.ts";
import { lineUpOf } from "../../servicenow/on-call.ts";
import { findRows } from "../../servicenow/records/find.ts";
import { resolveName } from "../../servicenow/records/names.ts";
import { displayValueOf, type Row, storedValueOf } from "../../servicenow/tables.ts";
import { fold, quote } from "../../text/fold.ts";
import { isoForm, storedAt, storedForm } from "../../text/moment.ts";
import { optionalText, text } from "../arguments.ts";
import { gatherOptional, type Part, partKeys } from "../parts.ts";
import { notes } from "../results.ts";
import { defineTool } from "../tool.ts";

const MAX_PEOPLE = 50;
const CONTACT_FIELDS = ["name", "email", "mobile_phone", "phone", "active"];

const person = z.object({
  name: z.string().optional(),
  order: z.number(),
  email: z.string().optional(),
  phone: z.string().optional(),
  inactive: z.boolean().optional(),
  sys_id: z.string().optional(),
});

export const whoIsOnCall = defineTool({
  name: "who_is_on_call",
  title: "Find who is on call",
  description: "Who is on call for a group: the person on duty first, then the escalation order.",
  toolset: "people",
  effect: "read",
  input: () => z.object({ group: text(), at: optionalText().describe("Date and time; default now") }),
  output: () => z.object({ group: z.string(), at: z.string(), people: z.array(person), notes, ...partKeys }),
  async run(args, { instance }) {
    const [group, at] = await Promise.all([
      resolveName(instance, "sys_user_group", args.group),
      readTime(instance, args.at),
    ]);
    const steps = await lineUpOf(instance, group.sysId, at);
    const lineUp = steps.flatMap(({ order, userIds }) => userIds.map((sysId) => ({ order, sysId })));
    const shown = lineUp.slice(0, MAX_PEOPLE);
    const ids = [...new Set(shown.map(({ sysId }) => sysId))];
    const { contacts = [], ...gaps } = await gatherOptional({ contacts: contactsOf(instance, ids) });
    const people = shown.map(({ order, sysId }) => {
      const row = contacts.find((contact) => storedValueOf(contact, "sys_id") === sysId);
      return row ? contactIn(row, order) : { order, sys_id: sysId };
    });

    const shifts = new Set(steps.map(({ shift }) => shift)).size;
    const remarks = [
      ...group.notes,
      steps.length === 0 && "Nobody is on call then, or the group has no schedule that you may read.",
      shifts > 1 && `${shifts} shifts overlap, and each has its own order.`,
      ...steps.map(
        ({ order, userIds }) => !userIds[0] && `Step ${order} calls a device or a group, not a person.`,
      ),
      lineUp.length > shown.length && `These are the first ${shown.length} of ${lineUp.length}.`,
      at &&
        "The time was sent as UTC, and the reply does not confirm it. Near a handover, check the calendar.",
    ].filter((remark) => typeof remark === "string");
    return {
      group: group.name,
      at: isoForm(at ?? storedAt(instance.now().getTime())),
      people,
      notes: remarks.length > 0 ? remarks : undefined,
      ...gaps,
    };
  },
});

/** The time asked about, as stored, or `undefined` for now. */
async function readTime(instance: Instance, typed: string | undefined): Promise<string | undefined> {
  if (!typed || fold(typed) === "now") return undefined;
  const locale = await localeOf(instance);
  const moment = readLocalMoment(locale, standardTimeFor(locale, instance.now(), typed));
  if (moment.time) return storedForm(moment);
  throw new Failure("INVALID_REQUEST", `${quote(typed)} has no time, and shifts can change during a day.`, {
    hint: `Add one, as in ${moment.date} 09:00.`,
  });
}

async function contactsOf(instance: Instance, ids: string[]): Promise<Part<Row>> {
  if (ids.length === 0) return { items: [] };
  const match = { column: "sys_id", values: ids, limit: ids.length };
  const { rows } = await findRows(
    instance,
    await instance.metadata.schema("sys_user"),
    match,
    CONTACT_FIELDS,
  );
  const unread = { total: ids.length, notes: ["Those who could not be read have only a sys_id."] };
  return { items: rows, more: rows.length < ids.length ? unread : undefined };
}

function contactIn(row: Row, order: number): z.infer<typeof person> {
  return {
    name: displayValueOf(row, "name"),
    order,
    email: displayValueOf(row, "email") || undefined,
    phone: displayValueOf(row, "mobile_phone") || displayValueOf(row, "phone") || undefined,
    inactive: storedValueOf(row, "active") === "false" || undefined,
  };
}
