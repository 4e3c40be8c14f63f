import * as z from "zod";
import { parse } from "../../query/parse.ts";
import { aggregate } from "../../servicenow/records/aggregate.ts";
import { readWithNames } from "../../servicenow/records/filter-names.ts";
import { tidy } from "../../text/fold.ts";
import { commaSeparated, encodedQuery, paging } from "../arguments.ts";
import { aggregateResult } from "../results.ts";
import { defineTool } from "../tool.ts";

const USUAL_GROUPING = "assignment_group";
const USUAL_QUERY = "active=true";

export const getIncidentStats = defineTool({
  name: "get_incident_stats",
  title: "Count incidents",
  description:
    "Count incidents by group, assignee, priority, state or category, largest first. " +
    "For averages, trends or other tables use aggregate_records.",
  toolset: "incidents",
  effect: "read",
  input: () =>
    z.object({
      group_by: commaSeparated.default(USUAL_GROUPING),
      encoded_query: encodedQuery.default(USUAL_QUERY).describe("active=true includes Resolved"),
      ...paging(100),
    }),
  output: () => aggregateResult().omit({ labels: true, group_keys: true }),
  async run({ group_by = USUAL_GROUPING, encoded_query = USUAL_QUERY, limit, offset }, { instance }) {
    const { filter } = parse(encoded_query);
    const groupBy = tidy(group_by).split(",").map(tidy).filter(Boolean);
    const schema = await instance.metadata.schema("incident");
    const stats = await readWithNames(instance, schema, filter, (filter) =>
      aggregate(instance, { schema, filter, fn: "count", groupBy, limit, offset }),
    );
    // Only a view needs these, and this tool has none.
    return { ...stats, labels: undefined, group_keys: undefined };
  },
});
