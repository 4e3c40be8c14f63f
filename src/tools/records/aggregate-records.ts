import * as z from "zod";
import { Failure } from "../../failure.ts";
import { parse } from "../../query/parse.ts";
import { and, type Filter } from "../../query/tree.ts";
import { type Aggregate, aggregate } from "../../servicenow/records/aggregate.ts";
import { readWithNames } from "../../servicenow/records/filter-names.ts";
import { AGGREGATE_FUNCTIONS } from "../../servicenow/records/stats.ts";
import type { Trend } from "../../servicenow/records/trend.ts";
import { INTERVALS } from "../../text/calendar.ts";
import { readMoment } from "../../text/moment.ts";
import { readTimeZone } from "../../text/time-zones.ts";
import { encodedQuery, list, optionalText, paging, text, timeZone, word } from "../arguments.ts";
import { aggregateResult } from "../results.ts";
import { defineTool } from "../tool.ts";

const input = () =>
  z.object({
    table: text(),
    encoded_query: encodedQuery,
    fn: word(AGGREGATE_FUNCTIONS, { average: "avg", total: "sum", minimum: "min", maximum: "max" }).default(
      "count",
    ),
    field: optionalText().describe("What avg, sum, min or max measures"),
    group_by: list(text()).optional(),
    interval: word(INTERVALS, {
      daily: "day",
      weekly: "week",
      monthly: "month",
      quarterly: "quarter",
      yearly: "year",
    })
      .optional()
      .describe("One group per period of date_field"),
    date_field: optionalText(),
    from: optionalText().describe("First day, as 2026-03-01"),
    to: optionalText().describe("Last day, included"),
    share_query: encodedQuery.describe("Gives the percentage of the rows that also match this"),
    time_zone: timeZone,
    ...paging(100),
  });

export const aggregateRecords = defineTool({
  name: "aggregate_records",
  title: "Count and measure records",
  description:
    "Count, average, sum, or take the minimum or maximum over a whole table, optionally by group (largest " +
    "first) or by period. Use it instead of counting listed rows, and for trends and percentages. " +
    "smart_query does the simple cases from plain language.",
  toolset: "records",
  effect: "read",
  input,
  output: aggregateResult,
  async run(args, { instance }) {
    const { filter } = parse(args.encoded_query ?? "");
    const { fn, field, limit, offset } = args;
    const part = args.share_query ? parse(args.share_query).filter : undefined;
    const trend = requestedTrend(args);
    const zone = args.time_zone && readTimeZone(args.time_zone);
    const schema = await instance.metadata.find(args.table);
    const request = { schema, fn, field, groupBy: args.group_by, trend, timeZone: zone, limit, offset };
    // Periods may use up the call's requests, and an empty part is no sign of a wrong name. So names go first.
    const resolveFirst = trend !== undefined || part !== undefined;
    const measure = (whole: Filter): Promise<Aggregate> =>
      part
        ? readWithNames(
            instance,
            schema,
            part,
            (named) => aggregate(instance, { ...request, filter: whole, share: within(whole, named) }),
            { resolveFirst },
          )
        : aggregate(instance, { ...request, filter: whole });
    return readWithNames(instance, schema, filter, measure, { resolveFirst });
  },
});

/** The rows of the whole that match the part. A part that repeats the whole's conditions holds each once. */
function within(whole: Filter, part: Filter): Filter {
  const both = and(whole, part);
  return both.kind === "and"
    ? and(...new Map(both.of.map((one) => [JSON.stringify(one), one])).values())
    : both;
}

function requestedTrend({
  interval,
  date_field,
  from,
  to,
}: z.output<ReturnType<typeof input>>): Trend | undefined {
  if (!interval && !date_field && !from && !to) return undefined;
  if (!interval || !date_field || !from !== !to) {
    throw new Failure("INVALID_REQUEST", "A trend needs interval and date_field. from and to go together.", {
      hint: "For one figure over a period, put the dates in encoded_query instead.",
    });
  }
  return {
    interval,
    field: date_field,
    span: from && to ? { from: readMoment(from), to: readMoment(to) } : undefined,
  };
}
