import * as z from "zod";
import { listLanguages } from "../../../languages/index.ts";
import {
  LONGEST_QUESTION,
  PROBLEM_KINDS,
  SHAPING_KINDS,
  STATUSES,
  TABLE_RESOLUTIONS,
} from "../../../nlq/index.ts";
import { explain } from "../../../nlq/interpret.ts";
import { cutsDays } from "../../../query/days.ts";
import { encode, encodeFilter } from "../../../query/encode.ts";
import { and, type Filter } from "../../../query/tree.ts";
import { aggregate } from "../../../servicenow/records/aggregate.ts";
import { listUrl } from "../../../servicenow/records/links.ts";
import { listRecords } from "../../../servicenow/records/list.ts";
import { withClassForState } from "../../../servicenow/records/task-states.ts";
import { cutIn, describeZone, zoneOfCall } from "../../../servicenow/records/zone.ts";
import { localTime, readTimeZone } from "../../../text/time-zones.ts";
import { flag, list, optionalText, paging, text, timeZone as timeZoneArgument } from "../../arguments.ts";
import { aggregateResult, recordList } from "../../results.ts";
import { defineTool } from "../../tool.ts";
import { type Help, helpWith, withoutTable } from "./help.ts";
import { labelsIn } from "./labels.ts";
import { noTable, readQuestion } from "./read.ts";
import { describeShaping } from "./shaping.ts";
import { summarise } from "./summary.ts";

const USUAL_ROWS = 10;
const USUAL_GROUPS = 100;

const words = z.array(z.string()).readonly();
const spans = z.array(z.object({ start: z.number(), end: z.number() })).readonly();

const output = () =>
  z.object({
    ...aggregateResult().partial().shape,
    ...recordList().partial().shape,
    status: z.enum(STATUSES),
    summary: z.string(),
    table: z.string(),
    table_resolution: z.enum(TABLE_RESOLUTIONS),
    candidate_tables: words,
    inheritance_chain: words,
    conditions: z.array(z.object({ intent: z.string(), field: z.string(), fragment: z.string(), spans })),
    shaping: z
      .array(z.object({ kind: z.enum(SHAPING_KINDS), intent: z.string(), meaning: z.string(), spans }))
      .optional(),
    unmatched_intents: words,
    ignored: words,
    assumptions: words,
    problems: z
      .array(
        z.object({
          text: z.string(),
          kind: z.enum(PROBLEM_KINDS),
          message: z.string(),
          options: words,
          spans,
        }),
      )
      .readonly(),
    suggestions: z.array(z.object({ question: z.string(), summary: z.string() })).optional(),
    draft: z.object({ tool: z.string(), arguments: z.looseObject({}), leaves_out: words }).optional(),
    encoded_query: z.string(),
    limit: z.number(),
    limit_from_question: z.boolean().optional(),
    executed: z.boolean(),
  });

export const smartQuery = defineTool({
  name: "smart_query",
  title: "Ask a question",
  description:
    `Find, count, group or average any table's records, with trends and percentages, from a question in ${listLanguages()}, ` +
    "such as “open P1 incidents assigned to my team, oldest first”. Try it first, in the " +
    "person's own words. Status partial left a condition out; unclear did not run: ask one of its " +
    "suggestions, or complete and call its draft. It only reads.",
  toolset: "records",
  effect: "read",
  input: () =>
    z.object({
      description: text(LONGEST_QUESTION).describe("The question"),
      table: optionalText().describe("If the question does not name it"),
      execute: flag().default(true).describe("false returns only the reading"),
      fields: list(text()).optional().describe("Columns or dot-walks to return"),
      limit: paging(USUAL_ROWS).limit.unwrap().optional().describe("10 rows, or 100 groups"),
      offset: paging(USUAL_ROWS).offset,
      time_zone: timeZoneArgument,
    }),
  unsupportedArguments: {
    query: "Put the question in description.",
    question: "Put the question in description.",
  },
  output,
  async run(args, context) {
    const { instance, onExplain } = context;
    const timeZone = args.time_zone && readTimeZone(args.time_zone);
    const findingZone = zoneOfCall(instance, timeZone);
    const options = { table: args.table, zone: findingZone };
    const asking = readQuestion(instance, args.description, options).catch((error: unknown) =>
      args.table ? Promise.reject(error) : withoutTable(context, args.description, error),
    );
    const [read, zone] = await Promise.all([asking, findingZone]);
    const { reading, schema, facts } = read;
    const help = (): Promise<Help> => helpWith(context, args.description, read, options);
    if (!reading) throw noTable(facts, await help());
    onExplain?.(
      explain(args.description, { ...facts, today: localTime(zone.now, zone.zone).date }, reading.table),
    );
    const { aggregate: measure, smallestFirst, trend } = reading;
    const groupBy = withClassForState(schema, reading.groupBy);
    const part = typeof reading.share === "object" ? reading.share : undefined;
    const cut = (filter: Filter): Promise<Filter> => cutIn(instance, schema, zone, filter);
    const query = { ...reading.query, filter: await cut(reading.query.filter) };
    const inZone = trend || cutsDays(and(reading.query.filter, part)) ? describeZone(zone) : undefined;
    // Groups get a higher default limit, because ten of them could pass for the whole breakdown.
    const limit = reading.limit ?? args.limit ?? (groupBy.length > 0 || trend ? USUAL_GROUPS : USUAL_ROWS);
    const executed = args.execute && reading.status !== "unclear";
    const explained = {
      status: reading.status,
      summary: summarise(reading, schema),
      table: schema.name,
      table_resolution: reading.resolution,
      candidate_tables: reading.candidates,
      inheritance_chain: schema.chain,
      conditions: reading.conditions.map(({ intent, field, filter, spans }) => ({
        intent,
        field,
        fragment: encodeFilter(filter),
        spans,
      })),
      shaping: describeShaping(reading, schema),
      labels: labelsIn(reading, schema),
      unmatched_intents: reading.unmatched,
      ignored: reading.ignored,
      assumptions: [...reading.assumptions, ...(inZone?.notes ?? [])],
      problems: reading.problems,
      encoded_query: encode(query),
      limit,
      limit_from_question: reading.limit === undefined ? undefined : true,
      executed,
      ...(measure && { aggregate: measure, group_by: trend ? [trend.field, ...groupBy] : groupBy }),
      share_query: part && encodeFilter(await cut(part)),
      interval: trend?.interval,
      date_field: trend?.field,
      time_zone: inZone?.time_zone,
    };
    if (reading.status === "unclear") return { ...explained, ...(await help()) };
    const draft = reading.status === "partial" ? (await help()).draft : undefined;
    if (!executed) {
      return {
        ...explained,
        draft,
        url: listUrl(instance.settings.instanceUrl, schema.name, explained.encoded_query),
      };
    }

    // A limit in the question is for the whole answer, however many pages that takes.
    const remaining =
      reading.limit !== undefined && reading.limit > args.offset ? reading.limit - args.offset : undefined;
    const page = { schema, limit: remaining ?? limit, offset: args.offset };
    const fields = args.fields?.length ? args.fields : undefined;
    const answer = measure
      ? await aggregate(instance, {
          ...page,
          ...measure,
          filter: reading.query.filter,
          groupBy,
          smallestFirst,
          trend,
          share: reading.share,
          timeZone,
        })
      : await listRecords(instance, {
          ...page,
          query,
          fields,
          extraFields: reading.columns,
          fillsLimit: remaining !== undefined,
          isAnswer: true,
        });
    return {
      ...explained,
      ...answer,
      draft,
      labels: explained.labels ? { ...explained.labels, ...answer.labels } : answer.labels,
      next_offset: answer.count === remaining ? undefined : answer.next_offset,
    };
  },
});
