import * as z from "zod";
import { download } from "../../servicenow/attachments/download.ts";
import { findArticle } from "../../servicenow/knowledge/article.ts";
import { attachmentsOf } from "../../servicenow/knowledge/attachments.ts";
import { integer, MAX_OFFSET, text } from "../arguments.ts";
import { chooseAttachment, fileContent, presentContent } from "../records/attachments/read.ts";
import { defineTool } from "../tool.ts";

export const getKnowledgeAttachment = defineTool({
  name: "get_knowledge_attachment",
  title: "Download an article's attachment",
  description:
    "Read a file that get_knowledge_article listed. Pass offset 0: without it, the whole file also comes as base64.",
  toolset: "knowledge",
  effect: "read",
  input: () =>
    z.object({
      article_sys_id: text(),
      attachment_sys_id: text(),
      offset: integer(0, MAX_OFFSET).optional(),
    }),
  output: () =>
    z.object({
      filename: z.string(),
      content_type: z.string(),
      size_bytes: z.number(),
      ...fileContent.shape,
      content_base64: z.string().optional(),
    }),
  binaryKey: "content_base64",
  async run(args, { instance }) {
    const files = await attachmentsOf(instance, await findArticle(instance, args.article_sys_id));
    const file = chooseAttachment(files, args.attachment_sys_id, "This article");
    const { bytes, contentType } = await download(instance, file);
    const { filename, declaredBytes = bytes.length } = file;
    const content = presentContent(file, bytes, args.offset ?? 0);
    const notes = [
      ...(content?.notes ?? []),
      ...(content || args.offset === undefined
        ? []
        : ["This kind of file comes only as base64, without offset."]),
      ...(declaredBytes === bytes.length ? [] : [`The instance declared ${declaredBytes} bytes.`]),
    ];
    return {
      filename,
      content_type: contentType,
      size_bytes: bytes.length,
      ...content,
      notes: notes.length > 0 ? notes : undefined,
      content_base64: args.offset === undefined ? bytes.toString("base64") : undefined,
    };
  },
});
