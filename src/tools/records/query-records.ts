import * as z from "zod";
import { readWithNames } from "../../servicenow/records/filter-names.ts";
import { listRecords } from "../../servicenow/records/list.ts";
import { encodedQuery, list, paging, text, word } from "../arguments.ts";
import { orderBy, sortedQuery } from "../ordering.ts";
import { labelledList } from "../results.ts";
import { defineTool } from "../tool.ts";

export const queryRecords = defineTool({
  name: "query_records",
  title: "Query records",
  description:
    "List a table's records with an encoded query, such as one copied from ServiceNow. Unknown fields, " +
    "operators and choices are refused, never ignored; a label stands for its value. " +
    "For a plain-language question use smart_query; to count use aggregate_records.",
  toolset: "records",
  effect: "read",
  input: () =>
    z.object({
      table: text(),
      encoded_query: encodedQuery,
      fields: list(text()).optional().describe("Columns or dot-walks, such as caller_id.email"),
      order_by: orderBy,
      display_value: word(["true", "false", "all"])
        .default("true")
        .describe("Labels, stored values, or both"),
      ...paging(10),
    }),
  output: labelledList,
  async run(args, { instance }) {
    const schema = await instance.metadata.find(args.table);
    const { filter, order } = sortedQuery(args.encoded_query, args.order_by);
    return readWithNames(instance, schema, filter, (filter) =>
      listRecords(instance, {
        schema,
        query: { filter, order },
        fields: args.fields?.length ? args.fields : undefined,
        display: args.display_value,
        isAnswer: true,
        limit: args.limit,
        offset: args.offset,
      }),
    );
  },
});
