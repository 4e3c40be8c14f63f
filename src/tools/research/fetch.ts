import * as z from "zod";
import { Failure } from "../../failure.ts";
import { stockTableOfNumber } from "../../schema/stock/index.ts";
import { ARTICLES } from "../../servicenow/knowledge/fields.ts";
import { fold, quote } from "../../text/fold.ts";
import { readRecordNumber } from "../../text/names.ts";
import { pageOfText } from "../../text/paging.ts";
import { integer, text } from "../arguments.ts";
import { readArticle } from "../knowledge/read-article.ts";
import { getRecord } from "../records/get-record/index.ts";
import { flatRecord } from "../results.ts";
import { defineTool, type ToolContext } from "../tool.ts";

const PAGE_CHARACTERS = 50_000;
const TABLE_AND_SYS_ID = /^(\w+):([\w.-]{1,32})$/;

const output = () =>
  z.object({
    id: z.string(),
    title: z.string(),
    text: z.string(),
    url: z.string(),
    metadata: flatRecord,
    truncated: z.boolean().optional(),
    next_offset: z.number().optional(),
  });
type DocumentKey = { article: string } | { number: string } | { table: string; sys_id: string };
type FetchedDocument = Omit<z.infer<ReturnType<typeof output>>, "id">;

export const fetchDocument = defineTool({
  name: "fetch",
  title: "Fetch a document",
  description:
    "Read the full text of a search result, or of any article or ticket by its number, with a URL to cite. " +
    "A long one comes in pages: pass next_offset as offset.",
  toolset: "research",
  effect: "read",
  input: () => z.object({ id: text(), offset: integer(0, 100_000_000).default(0) }),
  output,
  async run({ id, offset }, context) {
    const key = await keyOf(context, id);
    const document =
      "article" in key ? articleAt(context, key.article, offset) : recordAt(context, key, offset);
    return { id, ...(await document) };
  },
});

/** Parses an id. Any kind of article is read as knowledge, so that `KNOWLEDGE_BASES` applies. */
async function keyOf({ instance }: ToolContext, id: string): Promise<DocumentKey> {
  const [, table, sys_id = ""] = TABLE_AND_SYS_ID.exec(fold(id)) ?? [];
  if (table) {
    const isArticle =
      table.startsWith("kb_") || (await instance.metadata.find(table)).chain.includes(ARTICLES);
    return isArticle ? { article: `${ARTICLES}:${sys_id}` } : { table, sys_id };
  }
  const number = readRecordNumber(id);
  if (number) return stockTableOfNumber(number) === ARTICLES ? { article: number } : { number };
  throw new Failure("INVALID_REQUEST", `${quote(id)} is not an id from search, or a record's number.`);
}

async function articleAt({ instance }: ToolContext, id: string, offset: number): Promise<FetchedDocument> {
  const article = await readArticle(instance, id, offset);
  const { id: _, title, content, url, truncated, next_offset, ...metadata } = article;
  return { title: `${metadata.number}: ${title}`, text: content, url, metadata, truncated, next_offset };
}

async function recordAt(context: ToolContext, key: DocumentKey, offset: number): Promise<FetchedDocument> {
  const whole = await getRecord.run({ ...key, offset: 0 }, context);
  const { url, record_version: _, next_offset: olderNotes, ...record } = whole;
  const lines = Object.entries(record).flatMap(([name, value]) => linesFor(name, value));
  if (olderNotes) lines.push(`\nOlder notes are left out. get_record reads them from offset ${olderNotes}.`);
  const { text, next } = pageOfText(lines.join("\n"), offset, PAGE_CHARACTERS);

  const { table, number, name, short_description, state, sys_updated_on: updated_on, unavailable } = record;
  return {
    title: [number ?? name, short_description].filter(Boolean).join(": "),
    text,
    url: String(url),
    metadata: { table, number, state, updated_on, unavailable },
    truncated: next !== undefined || olderNotes !== undefined || undefined,
    next_offset: next,
  };
}

/** A field is a line, and a list such as the comments is a section. A value's own lines are indented. */
function linesFor(name: string, value: unknown): string[] {
  const shown = (one: unknown): string =>
    String(typeof one === "object" ? JSON.stringify(one) : one).replaceAll("\n", "\n  ");
  if (!Array.isArray(value)) return value === undefined ? [] : [`${name}: ${shown(value)}`];
  const entryOf = (item: unknown): string =>
    typeof item === "object" && item !== null
      ? Object.entries(item)
          .flatMap(([key, one]) => (one === undefined ? [] : `${key}: ${shown(one)}`))
          .join("; ")
      : shown(item);
  return value.length > 0 ? [`\n## ${name}`, ...value.map((item) => `- ${entryOf(item)}`)] : [];
}
