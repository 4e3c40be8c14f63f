import * as z from "zod";
import { paging, searchText } from "../arguments.ts";
import { partKeys } from "../parts.ts";
import { searchTables, USUAL_TABLES } from "../records/keyword-search/search.ts";
import { notes, pageKeys } from "../results.ts";
import { defineTool } from "../tool.ts";

export const search = defineTool({
  name: "search",
  title: "Search ServiceNow",
  description:
    "Search ServiceNow's knowledge articles, incidents, problems, changes and requests by keywords. " +
    "Results are titles only: read one with fetch before citing it.",
  toolset: "research",
  effect: "read",
  input: () => z.object({ query: searchText, ...paging(10) }),
  output: () =>
    z.object({
      results: z.array(z.object({ id: z.string(), title: z.string(), url: z.string() })),
      ...pageKeys,
      ...partKeys,
      notes,
    }),
  async run({ query, limit, offset }, { instance }) {
    const { items, ...page } = await searchTables(instance, {
      query,
      tables: USUAL_TABLES,
      limit,
      offset,
      present: ({ table, sysId, name, title, url }) => ({
        id: `${table}:${sysId}`,
        title: [name, title].filter(Boolean).join(": "),
        url,
      }),
    });
    return { results: items, ...page };
  },
});
