import * as z from "zod";
import { findForm, itemSummary } from "../../servicenow/catalog/items.ts";
import { describeVariable, needsOwnPage } from "../../servicenow/catalog/variables.ts";
import { toMarkdown } from "../../text/markdown/index.ts";
import { pageOfText } from "../../text/paging.ts";
import { text } from "../arguments.ts";
import { partKeys } from "../parts.ts";
import { flatRecord } from "../results.ts";
import { defineTool } from "../tool.ts";

export const itemName = text().describe("Exact name or id");

const MAX_DESCRIPTION_LENGTH = 8000;
const NO_FORM = {
  part: "variables",
  code: "UPSTREAM_ERROR",
  reason: "The instance did not send this item's form.",
};

export const getCatalogItem = defineTool({
  name: "get_catalog_item",
  title: "Read a catalog item",
  description:
    "Read an item's price and its form: variables, which are mandatory, and their choices. " +
    "Use it before order_catalog_item, to know what to ask the person.",
  toolset: "catalog",
  effect: "read",
  input: () => z.object({ item: itemName }),
  output: () =>
    itemSummary.extend({
      takes_quantity: z.boolean().optional(),
      description: z.string().optional(),
      truncated: z.boolean().optional(),
      variables: z.array(flatRecord).optional(),
      unavailable: partKeys.unavailable,
      url: z.string(),
    }),
  async run(args, { instance }) {
    const { html, variables, takesQuantity, ...item } = await findForm(instance, args.item);
    const markdown = toMarkdown(html, instance.settings.instanceUrl);
    const description = pageOfText(markdown, 0, MAX_DESCRIPTION_LENGTH);
    return {
      ...item,
      orderable: variables?.some(needsOwnPage) ? false : item.orderable,
      takes_quantity: takesQuantity ? undefined : false,
      description: description.text || undefined,
      truncated: description.next === undefined ? undefined : true,
      variables: variables?.map(describeVariable),
      unavailable: variables ? undefined : [NO_FORM],
    };
  },
});
