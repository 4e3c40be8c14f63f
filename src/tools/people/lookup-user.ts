import * as z from "zod";
import { oneOf } from "../../query/tree.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { withNotes } from "../../servicenow/records/filter-names.ts";
import { presentList } from "../../servicenow/records/list.ts";
import { select } from "../../servicenow/records/select.ts";
import { displayValueOf, storedValueOf } from "../../servicenow/tables.ts";
import { paging, text } from "../arguments.ts";
import { gatherOptional, hiddenRows, type Part, partKeys } from "../parts.ts";
import { recordList } from "../results.ts";
import { defineTool } from "../tool.ts";
import { findPeople } from "./find-people.ts";

/** Their sys_ids must fit the URL that asks for their groups. */
const MAX_PEOPLE = 50;
const MAX_MEMBERSHIPS = 500;

interface Membership {
  readonly user: string;
  readonly group: string;
}

export const lookupUser = defineTool({
  name: "lookup_user",
  title: "Look up a person",
  description:
    "Find people by name (or part of it), user name, email, or me: their department, manager, VIP flag and " +
    "groups. Use it to identify a caller or tell namesakes apart; other tools take names directly.",
  toolset: "people",
  effect: "read",
  input: () => z.object({ query: text(), ...paging(5) }),
  output: () => recordList().extend(partKeys),
  async run({ query, limit, offset }, { instance }) {
    const page = { limit: Math.min(limit, MAX_PEOPLE), offset };
    const { request, sysIds, selected, notes } = await findPeople(instance, query, page);
    const [people, { groups, ...gaps }] = await Promise.all([
      selected,
      gatherOptional({ groups: sysIds.length > 0 ? membershipsOf(instance, sysIds) : undefined }),
    ]);

    const list = presentList(instance, request, people);
    const records = list.records.map((person, i) => {
      const sysId = people.rows[i]?.sys_id?.value;
      const own = groups?.filter(({ user }) => user === sysId).map(({ group }) => group);
      // If some memberships are hidden, an empty list would be misleading.
      return {
        ...person,
        groups: own?.length || !gaps.incomplete ? own && [...new Set(own)].sort() : undefined,
      };
    });
    return withNotes({ ...list, records, ...gaps }, notes);
  },
});

async function membershipsOf(instance: Instance, users: readonly string[]): Promise<Part<Membership>> {
  const schema = await instance.metadata.schema("sys_user_grmember");
  const {
    rows,
    total = rows.length,
    next,
  } = await select(instance, {
    schema,
    query: { filter: oneOf("user", users), order: [] },
    fields: ["user", "group"],
    limit: MAX_MEMBERSHIPS,
    unsorted: true,
  });
  // Where the caller may not read a group, its display value is empty or the bare sys_id.
  const items = rows
    .filter((row) => displayValueOf(row, "group") !== storedValueOf(row, "group") && row.user)
    .map((row) => ({ user: storedValueOf(row, "user"), group: displayValueOf(row, "group") }));
  if (items.length === 0 && total > 0) throw hiddenRows(schema.name);
  return {
    items,
    more: items.length < total || next !== undefined ? { total, table: schema.name } : undefined,
  };
}
