import { readablePath } from "../../allowlist/tables.ts";
import { Failure, isFailure } from "../../failure.ts";
import { requireTextIndex } from "../../itsm/profiles.ts";
import { caveatsOn } from "../../query/caveats.ts";
import { checkFilter } from "../../query/check.ts";
import { cutsDays, withMondayWeeks } from "../../query/days.ts";
import { encodeFilter } from "../../query/encode.ts";
import { and, type Filter } from "../../query/tree.ts";
import type { Path } from "../../schema/paths.ts";
import type { TableSchema } from "../../schema/table.ts";
import type { Interval } from "../../text/calendar.ts";
import { readableDuration, SECONDS_FIELDS, secondsIn } from "../../text/durations.ts";
import { quote } from "../../text/fold.ts";
import type { Labels } from "../../text/labels.ts";
import { isoForm } from "../../text/moment.ts";
import { pageOfList } from "../../text/paging.ts";
import { upstreamDetailsOf } from "../http/failures.ts";
import type { Instance } from "../instance.ts";
import { type Row, storedValueOf } from "../tables.ts";
import { groupable, measurable } from "./aggregable.ts";
import { between } from "./buckets.ts";
import { exclusionNotes } from "./exclusions.ts";
import { labelsFor } from "./labels.ts";
import { listUrl } from "./links.ts";
import { presentCell } from "./present.ts";
import { requireConditionsAllowed } from "./query-acls.ts";
import { statsOfReadableRows } from "./readable-stats.ts";
import { requireRelatedLists } from "./related-lists.ts";
import { fetchStats, keyOf, type Measure, type Stat, type StatsSource } from "./stats.ts";
import { requireSysIds } from "./sys-ids.ts";
import { withClassForState, withOwnStates } from "./task-states.ts";
import { measurePeriods, type Periods, type Trend } from "./trend.ts";
import { checkSearch } from "./unlisted-choices.ts";
import { type CallZone, cutIn, describeZone, zoneOfCall } from "./zone.ts";

const EMPTY_GROUP = "(empty)";

export interface AggregateRequest extends Measure {
  readonly schema: TableSchema;
  readonly filter: Filter;
  readonly groupBy?: readonly string[];
  /** Periods to measure one by one. Their groups keep this order. */
  readonly trend?: Trend;
  /** For a percentage, the part: all of its conditions, or `groups` for each group's share of the whole. */
  readonly share?: Filter | "groups";
  /** The zone in which days are cut, if it is not the caller's own. */
  readonly timeZone?: string;
  readonly smallestFirst?: boolean;
  /** `limit` and `offset` page through the groups. */
  readonly limit?: number;
  readonly offset?: number;
}

/** `value` is missing when no row has one. A duration's is in seconds, and `display` spells it out. */
type Figure = { value?: number | string; display?: string; share?: Share };
/** `percent` is missing when the whole is empty. */
type Share = { part: number; whole: number; percent?: number };
export type Group = { group: Record<string, string>; rows?: number } & Figure;
type KeyedGroup = Group & { key: string[] };

export type Aggregate = Figure & {
  table: string;
  encoded_query: string;
  aggregate: Measure;
  group_by: string[];
  share_query?: string;
  interval?: Interval;
  date_field?: string;
  time_zone?: string;
  groups?: Group[];
  /** For each group, the stored value of each of `group_by`. Two groups can share a label, but not these. */
  group_keys?: string[][];
  labels?: Labels;
  /** The number of groups shown. */
  count?: number;
  total?: number;
  next_offset?: number;
  truncated?: boolean;
  /** How many rows were measured. */
  rows: number;
  url: string;
  notes: string[];
};

/** A request, checked against the schema. */
interface Checked {
  /** The whole and, for a percentage, the part. */
  readonly filters: readonly [whole: Filter, ...part: Filter[]];
  readonly measured?: Path;
  readonly grouped: readonly Path[];
  readonly dated?: Path;
  /** Set where days are cut. */
  readonly zone?: CallZone;
}

/** Counts and measures on the instance or, where it refuses, over every readable row. Never over one page. */
export async function aggregate(instance: Instance, request: AggregateRequest): Promise<Aggregate> {
  const { schema, fn, trend } = request;
  const checked = await checkRequest(instance, request);
  const { filters, measured, grouped, dated, zone } = checked;
  const measure = { fn, field: measured?.name };
  const groupBy = grouped.map((path) => path.name);
  const spansClasses = schema.extendable && schema.fields.has("sys_class_name");

  let isOfReadableRows = false;
  const measureAll = async (source: StatsSource): Promise<Periods> => {
    if (trend && dated && zone) {
      return measurePeriods(instance, { ...trend, schema, dated, zone, filters, measure, groupBy, source });
    }
    const stats = filters.map((filter) => source(instance.tables, schema.name, filter, measure, groupBy));
    return { periods: [{ label: "", key: "", stats: await Promise.all(stats) }], notes: [] };
  };
  const anyDay = { date: "2000-01-01" };
  const [, { periods, narrowing, notes }] = await Promise.all([
    requireConditionsAllowed(instance, schema, and(filters.at(-1), dated && between(dated, anyDay, anyDay))),
    measureAll(fetchStats).catch((error: unknown) => {
      if (!isFailure(error, "FORBIDDEN") || upstreamDetailsOf(error).queryDenied) throw error;
      isOfReadableRows = true;
      return measureAll(statsOfReadableRows);
    }),
  ]);
  const groups = await groupsOf(instance, request, checked, periods);

  const [encodedQuery = "", shareQuery] = filters.map((filter) => encodeFilter(and(filter, narrowing)));
  const { value, display, share } = groups[0] ?? {};
  const { time_zone, notes: zoneNotes = [] } = zone ? describeZone(zone) : {};
  return {
    table: schema.name,
    encoded_query: encodedQuery,
    share_query: shareQuery,
    aggregate: measure,
    group_by: dated ? [dated.name, ...groupBy] : groupBy,
    interval: trend?.interval,
    date_field: dated?.name,
    time_zone,
    ...(groupBy.length > 0 || dated ? pageOf(groups, request, instance) : { value, display, share }),
    labels: labelsFor(
      schema,
      [dated, ...grouped, measured].filter((path) => path !== undefined),
      periods.flatMap(({ stats: [wholes = []] }) => wholes.map(({ group }) => group)),
    ),
    rows: groups.reduce((sum, group) => sum + (group.rows ?? 0), 0),
    url: listUrl(instance.settings.instanceUrl, schema.name, encodedQuery),
    notes: [
      isOfReadableRows
        ? "Only the records that you may read are counted."
        : "The instance also counts rows that you may not read.",
      ...(spansClasses
        ? ["Kinds of record that this server may not read are not counted (ALLOWED_TABLES)."]
        : []),
      ...exclusionNotes(instance, schema, [...groupBy, measured?.name ?? "", dated?.name ?? ""]),
      ...caveatsOn(schema, and(...filters), groupBy),
      ...notes,
      ...zoneNotes,
    ],
  };
}

async function checkRequest(instance: Instance, request: AggregateRequest): Promise<Checked> {
  const { schema, filter, share, trend } = request;
  if (share && request.fn !== "count") {
    throw new Failure("INVALID_REQUEST", `A percentage counts rows, so it cannot go with ${request.fn}.`);
  }
  const part = typeof share === "object" ? share : undefined;
  requireTextIndex(schema, and(filter, part));
  const [{ given, ...paths }, zone] = await Promise.all([
    checkSearch(instance, schema, (schemaOf) => {
      const path = (name: string): Path => readablePath(schemaOf, schema.name, name);
      const grouped = groupable((request.groupBy ?? []).map(path)).map(({ name }) => name);
      return {
        given: [filter, ...(part ? [part] : [])].map((one) => checkFilter(schemaOf, schema.name, one)),
        measured: measurable(request, request.field ? path(request.field) : undefined),
        grouped: withClassForState(schema, grouped).map(path),
        dated: trend && path(trend.field),
      };
    }),
    trend || request.timeZone || cutsDays(and(filter, part))
      ? zoneOfCall(instance, request.timeZone)
      : undefined,
  ]);
  const cut = async (one: Filter): Promise<Filter> =>
    zone ? cutIn(instance, schema, zone, trend ? withMondayWeeks(one, zone) : one) : one;
  const [whole = filter, ...parts] = await Promise.all(given.map(cut));
  await requireRelatedLists(instance, schema, and(whole, ...parts));
  await requireSysIds(instance, schema, and(whole, ...parts));
  return { ...paths, filters: [whole, ...parts], zone };
}

/** One group for each figure: the periods in order, and each period's groups by size. */
async function groupsOf(
  instance: Instance,
  { schema, share, smallestFirst }: AggregateRequest,
  { measured, grouped, dated }: Checked,
  periods: Periods["periods"],
): Promise<KeyedGroup[]> {
  const groupBy = grouped.map(({ name }) => name);
  const rows = periods.flatMap(({ stats: [wholes = []] }) => wholes.map(({ group }) => group));
  const relabelled = await withOwnStates(instance, schema, rows, { includeCustom: true });
  const cellsOf = new Map(rows.map((row, index) => [row, relabelled[index]]));

  return periods.flatMap(({ label, key, stats: [wholes = [], parts = []] }) => {
    const total = wholes.reduce((sum, { count }) => sum + count, 0);
    const partCounts = new Map(parts.map((stat) => [keyOf(stat, groupBy), stat.count]));
    const shareOf = (stat: Stat): Share =>
      share === "groups"
        ? percentage(stat.count, total)
        : percentage(partCounts.get(keyOf(stat, groupBy)) ?? 0, stat.count);
    return wholes
      .map((stat) => ({
        group: { ...(dated && { [dated.name]: label }), ...labelsOf(grouped, cellsOf.get(stat.group)) },
        ...figureOf(measured, stat),
        share: share && shareOf(stat),
        rows: stat.count,
        key: [...(dated ? [key] : []), ...groupBy.map((name) => storedValueOf(stat.group, name))],
      }))
      .sort(bySize(smallestFirst));
  });
}

function percentage(part: number, whole: number): Share {
  return { part, whole, percent: whole > 0 ? Math.round((1000 * part) / whole) / 10 : undefined };
}

function pageOf(all: KeyedGroup[], request: AggregateRequest, { settings }: Instance): Partial<Aggregate> {
  const { offset = 0, limit = settings.maxResults } = request;
  const shown: KeyedGroup[] = request.fn === "count" ? all.map(({ rows: _, ...group }) => group) : all;
  const { items, ...page } = pageOfList(shown, Math.min(limit, settings.maxResults), offset);
  return {
    groups: items.map(({ key: _, ...group }) => group),
    group_keys: items.map(({ key }) => key),
    ...page,
  };
}

function labelsOf(grouped: readonly Path[], group: Row = {}): Record<string, string> {
  const labels = grouped.map(({ name, field }) => {
    if (!group[name]) throw new Failure("UPSTREAM_ERROR", `The instance did not group by ${name}.`);
    return [name, String(presentCell(field, group[name]) ?? EMPTY_GROUP)];
  });
  return Object.fromEntries(labels);
}

function figureOf(path: Path | undefined, { measured }: Stat): Figure {
  if (measured === "") return {};
  const kind = path?.field.kind;
  if (kind === "date" || kind === "datetime") return { value: isoForm(measured) };

  const number = kind === "duration" ? secondsIn(measured) : Number(measured);
  if (number === undefined || Number.isNaN(number)) {
    throw new Failure("UPSTREAM_ERROR", `The instance gave ${quote(measured)} where a figure was expected.`);
  }
  const isTime = kind === "duration" || SECONDS_FIELDS.includes(path?.field.name ?? "");
  return isTime ? { value: Math.round(number), display: readableDuration(number) } : { value: number };
}

function bySize(smallestFirst = false): (a: Group, b: Group) => number {
  return (first, second) => {
    const [a, b] = [first, second].map(({ share, value }) => (share ? share.percent : value));
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const ascending = Number(a > b) - Number(a < b);
    return smallestFirst ? ascending : -ascending;
  };
}
