import * as z from "zod";
import { type Item, itemSummary, searchItems } from "../../servicenow/catalog/items.ts";
import { searchUrl } from "../../servicenow/records/links.ts";
import { pageOfList } from "../../text/paging.ts";
import { MAX_SEARCH_LENGTH, optionalText, paging } from "../arguments.ts";
import { searchOrTryEnglish } from "../english-fallback.ts";
import { notes, pageKeys } from "../results.ts";
import { defineTool } from "../tool.ts";

export const searchCatalog = defineTool({
  name: "search_catalog",
  title: "Search the catalog",
  description:
    "Find things that the person can order (hardware, software, access) or forms, by keywords; without, browse. " +
    "For something broken use create_incident; for an order already placed, get_my_work.",
  toolset: "catalog",
  effect: "read",
  input: () => z.object({ query: optionalText(MAX_SEARCH_LENGTH), category: optionalText(), ...paging(10) }),
  output: () =>
    z.object({
      ...pageKeys,
      items: z.array(itemSummary),
      /** When browsing: how many items each category has. */
      categories: z.record(z.string(), z.number()).optional(),
      url: z.string(),
      notes,
    }),
  async run({ query, category, limit, offset }, { instance }) {
    const { instanceUrl, maxResults } = instance.settings;
    const searched = await searchOrTryEnglish(
      query ?? "",
      (words) => searchItems(instance, words || undefined, category),
      ({ items }) => items.length === 0,
    );
    const { items: found, isAll } = searched.found;
    const cut = isAll
      ? []
      : [`Only the first ${found.length} matches were read. Narrow the search for the rest.`];
    const remarks = [...searched.notes, ...cut];
    const { items, ...page } = pageOfList(found, Math.min(limit, maxResults), offset);
    return {
      ...page,
      items,
      categories: query || category ? undefined : countByCategory(found),
      url: query ? searchUrl(instanceUrl, "catalog_find", searched.query) : `${instanceUrl}/catalog_home.do`,
      notes: remarks.length > 0 ? remarks : undefined,
    };
  },
});

function countByCategory(items: readonly Item[]): Record<string, number> {
  const groups = [...Map.groupBy(items, ({ category }) => category)];
  return Object.fromEntries(groups.flatMap(([title, members]) => (title ? [[title, members.length]] : [])));
}
