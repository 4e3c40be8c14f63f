import * as z from "zod";
import { linkRecords as link } from "../../servicenow/writes/links/index.ts";
import { LINK_NAMES } from "../../servicenow/writes/links/kinds.ts";
import { text, word } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { dryRun, writeResult } from "../writing.ts";

const SYNONYMS = {
  "caused by": "caused_by",
  "fixed by": "fixed_by",
  "affected ci": "affected_ci",
  duplicate: "parent",
  parent_incident: "parent",
} as const;

export const linkRecords = defineTool({
  name: "link_records",
  title: "Link two records",
  description:
    "Link a ticket to an article, its parent (for a duplicate), a problem, the change that caused or " +
    "fixes it, an affected CI, an outage or a watcher. A repeat adds nothing.",
  toolset: "records",
  effect: "add",
  input: () =>
    z.object({
      record: text().describe("The ticket's number"),
      to: text().describe("A number, name or sys_id"),
      as: word(LINK_NAMES, SYNONYMS),
      dry_run: dryRun,
    }),
  output: () =>
    writeResult.extend({
      record: z.string(),
      to: z.string(),
      as: z.string(),
      repeated: z.boolean().optional(),
    }),
  run: ({ dry_run, ...ends }, { instance }) => link(instance, { ...ends, dryRun: dry_run }),
});
