import * as z from "zod";
import { Failure } from "../../../failure.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { ARTICLES } from "../../../servicenow/knowledge/fields.ts";
import { searchUrl } from "../../../servicenow/records/links.ts";
import { fold } from "../../../text/fold.ts";
import { list, paging, searchText, text } from "../../arguments.ts";
import { partKeys } from "../../parts.ts";
import { flatRecord, notes, pageKeys } from "../../results.ts";
import { defineTool } from "../../tool.ts";
import { searchTables, USUAL_TABLES } from "./search.ts";

const MAX_TABLES = USUAL_TABLES.length;
/** Tables by the everyday words that this tool's description uses. */
const EVERYDAY_NAMES = new Map([
  ["change", ["change_request"]],
  ["request", ["sc_req_item", "sc_request"]],
  ["article", [ARTICLES]],
  ["knowledge", [ARTICLES]],
  ["kb", [ARTICLES]],
]);

export const naturalLanguageSearch = defineTool({
  name: "natural_language_search",
  title: "Search by keywords",
  description:
    "Keyword search across incidents, problems, changes, requests and articles, open or closed, when you " +
    "do not know where something is. Words are never read as filters: for states, dates or people use smart_query.",
  toolset: "records",
  effect: "read",
  input: () =>
    z.object({
      query: searchText,
      tables: list(text(), MAX_TABLES).optional(),
      ...paging(10),
    }),
  output: () =>
    z.object({
      tables: z.array(z.string()),
      ...pageKeys,
      records: z.array(flatRecord),
      url: z.string(),
      ...partKeys,
      notes,
    }),
  async run({ query, tables: typed = [], limit, offset }, { instance }) {
    const tables = typed.length > 0 ? await tablesAmong(instance, typed) : USUAL_TABLES;
    const { items, ...page } = await searchTables(instance, {
      query,
      tables,
      limit,
      offset,
      present: ({ record, url }) => ({ ...record, url }),
    });
    const url = searchUrl(instance.settings.instanceUrl, "textsearch", query);
    return { tables, ...page, records: items, url };
  },
});

async function tablesAmong(instance: Instance, typed: readonly string[]): Promise<string[]> {
  const tables = new Set<string>();
  for (const name of typed) for (const table of await tablesCalled(instance, name)) tables.add(table);
  if (tables.size <= MAX_TABLES) return [...tables];
  throw new Failure("INVALID_REQUEST", `One search takes at most ${MAX_TABLES} tables.`, {
    options: [...tables],
  });
}

/** Tables that extend `kb_knowledge` are searched as knowledge, so that `KNOWLEDGE_BASES` applies. */
async function tablesCalled(instance: Instance, typed: string): Promise<string[]> {
  const everyday = EVERYDAY_NAMES.get(fold(typed).replace(/s$/, ""));
  if (everyday) return everyday;
  const { name, chain } = await instance.metadata.find(typed);
  return [chain.includes(ARTICLES) || name.startsWith("kb_template") ? ARTICLES : name];
}
