import * as z from "zod";
import { SOURCES } from "../../servicenow/knowledge/api.ts";
import { searchArticles } from "../../servicenow/knowledge/search.ts";
import { searchUrl } from "../../servicenow/records/links.ts";
import { countThatFits } from "../../text/paging.ts";
import { optionalText, paging, searchText } from "../arguments.ts";
import { searchOrTryEnglish } from "../english-fallback.ts";
import { notes, pageKeys } from "../results.ts";
import { defineTool } from "../tool.ts";

const MAX_RESULT_CHARACTERS = 50_000;

const hit = z.looseObject({
  id: z.string(),
  number: z.string(),
  title: z.string(),
  snippet: z.string(),
  rank: z.number(),
  url: z.string(),
  knowledge_base: z.string().optional(),
});

export const searchKnowledge = defineTool({
  name: "search_knowledge",
  title: "Search knowledge",
  description:
    "Find published knowledge articles (how-tos, fixes, policies) by keywords, in ServiceNow's order. " +
    "Snippets are not the answer: read a hit with get_knowledge_article. " +
    "For how past tickets were fixed use find_similar_incidents.",
  toolset: "knowledge",
  effect: "read",
  input: () =>
    z.object({
      query: searchText,
      knowledge_base: optionalText().describe("Title or sys_id"),
      category: optionalText(),
      language: optionalText().describe("Code such as ja, or all"),
      ...paging(5),
    }),
  output: () =>
    z.object({ source: z.enum(SOURCES), ...pageKeys, results: z.array(hit), url: z.string(), notes }),
  async run({ knowledge_base: knowledgeBase, ...args }, { instance }) {
    const searched = await searchOrTryEnglish(
      args.query,
      (query) => searchArticles(instance, { ...args, query, knowledgeBase }),
      ({ hits, total }) => hits.length === 0 && !total,
    );
    const { source, hits, total, next } = searched.found;
    const notes = [...searched.notes, ...searched.found.notes];
    const results = hits.slice(0, countThatFits(hits, MAX_RESULT_CHARACTERS));
    const isTruncated = results.length < hits.length;
    return {
      source,
      count: results.length,
      total,
      next_offset: isTruncated ? results.at(-1)?.rank : next,
      truncated: isTruncated || undefined,
      results,
      url: searchUrl(instance.settings.instanceUrl, "kb_find", searched.query),
      notes: notes.length > 0 ? notes : undefined,
    };
  },
});
