import * as z from "zod";
import { integer, text } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { articlePage, readArticle } from "./read-article.ts";

export const getKnowledgeArticle = defineTool({
  name: "get_knowledge_article",
  title: "Read a knowledge article",
  description:
    "Read an article as Markdown, with its validity and attachment ids. Check notes for draft or " +
    "expired before relying on it. A long one comes in pages: pass next_offset as offset.",
  toolset: "knowledge",
  effect: "read",
  input: () =>
    z.object({
      article_id: text().describe("KB number or sys_id"),
      offset: integer(0, 100_000_000).default(0),
    }),
  output: () => articlePage,
  run: (args, { instance }) => readArticle(instance, args.article_id, args.offset),
});
