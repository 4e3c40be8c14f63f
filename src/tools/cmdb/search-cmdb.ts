import * as z from "zod";
import { and, where } from "../../query/tree.ts";
import { CI_TABLE, findCiClass } from "../../servicenow/cmdb/classes.ts";
import { readWithNames, withNotes } from "../../servicenow/records/filter-names.ts";
import { listRecords } from "../../servicenow/records/list.ts";
import { resolveName } from "../../servicenow/records/names.ts";
import { tidy } from "../../text/fold.ts";
import { encodedQuery, optionalText, paging } from "../arguments.ts";
import { sortedQuery } from "../ordering.ts";
import { recordList } from "../results.ts";
import { defineTool } from "../tool.ts";

export const searchCmdb = defineTool({
  name: "search_cmdb",
  title: "Search the CMDB",
  description:
    "List configuration items (CIs: services, servers, laptops…) that match every filter given. " +
    "For a person's hardware pass encoded_query assigned_to=<name>. With an exact name use get_ci.",
  toolset: "cmdb",
  effect: "read",
  input: () =>
    z.object({
      name: optionalText().describe("Any part of it"),
      ci_class: optionalText().describe("Table or label; includes subclasses"),
      environment: optionalText(),
      support_group: optionalText(),
      encoded_query: encodedQuery,
      ...paging(10),
    }),
  unsupportedArguments: { query: "Put any part of the CI's name in name." },
  output: recordList,
  async run({ name, ci_class, environment, support_group, encoded_query, limit, offset }, { instance }) {
    const { filter: own, order } = sortedQuery(encoded_query);
    const [schema, group] = await Promise.all([
      ci_class ? findCiClass(instance, ci_class) : instance.metadata.schema(CI_TABLE),
      support_group ? resolveName(instance, "sys_user_group", support_group) : undefined,
    ]);
    const conditions = and(
      name ? where("name", "LIKE", tidy(name)) : undefined,
      environment ? where("environment", "=", tidy(environment)) : undefined,
      group && where("support_group", "=", group.sysId),
    );
    const found = await readWithNames(instance, schema, own, (filter) =>
      listRecords(instance, { schema, query: { filter: and(conditions, filter), order }, limit, offset }),
    );
    return withNotes(found, group?.notes ?? []);
  },
});
