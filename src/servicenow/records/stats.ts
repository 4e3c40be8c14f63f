import * as z from "zod";
import type { Filter } from "../../query/tree.ts";
import { secondsIn } from "../../text/durations.ts";
import { scalarText as text } from "../http/scalar.ts";
import type { Row, Tables } from "../tables.ts";

export const AGGREGATE_FUNCTIONS = ["count", "avg", "sum", "min", "max"] as const;
export type AggregateFunction = (typeof AGGREGATE_FUNCTIONS)[number];

export interface Measure {
  readonly fn: AggregateFunction;
  readonly field?: string;
}

export interface Stat {
  readonly group: Row;
  readonly count: number;
  /** The measure as the instance wrote it; empty when no row has a value. */
  readonly measured: string;
}

const ByField = z.record(z.string(), text).optional();
const StatsEntry = z.object({
  stats: z.object({ count: z.coerce.number(), avg: ByField, sum: ByField, min: ByField, max: ByField }),
  groupby_fields: z.array(z.object({ field: z.string(), value: text, display_value: text })).default([]),
});
/** An array when grouped, else one object. */
const StatsEntries = z.union([z.array(StatsEntry), StatsEntry.transform((entry) => [entry])]);

export type StatsSource = typeof fetchStats;

/** One request to the Aggregate API. It counts rows that ACLs hide from the caller. */
export async function fetchStats(
  tables: Tables,
  table: string,
  filter: Filter,
  { fn, field }: Measure,
  groupBy: readonly string[],
): Promise<Stat[]> {
  const params = {
    sysparm_count: true,
    ...(fn !== "count" && { [`sysparm_${fn}_fields`]: field }),
    sysparm_group_by: groupBy.join(","),
    sysparm_display_value: groupBy.length > 0 ? "all" : "false",
  };
  const ranked = field ? [...groupBy, field] : groupBy;
  const result = await tables.stats(table, { filter, ranked }, params, StatsEntries);
  return result.map(({ stats, groupby_fields: cells }) => {
    const group = Object.fromEntries(
      cells.map(({ field: name, value, display_value: display }) => [
        name,
        { value, display: display || value },
      ]),
    );
    return {
      group: tables.restriction?.screenSubject(table, group) ?? group,
      count: stats.count,
      measured: fn === "count" ? String(stats.count) : (stats[fn]?.[field ?? ""] ?? ""),
    };
  });
}

/** What tells one group from another. */
export function keyOf({ group }: Stat, groupBy: readonly string[]): string {
  return JSON.stringify(groupBy.map((field) => group[field]?.value));
}

/** Adds up finer groups into those of `groupBy`, as the instance would have given them. */
export function mergeStats(stats: readonly Stat[], { fn }: Measure, groupBy: readonly string[]): Stat[] {
  const groups: Iterable<readonly Stat[]> =
    groupBy.length > 0 ? Map.groupBy(stats, (stat) => keyOf(stat, groupBy)).values() : [stats];
  return [...groups].map((some) => {
    const count = some.reduce((sum, stat) => sum + stat.count, 0);
    return {
      group: some[0]?.group ?? {},
      count,
      measured: fn === "count" ? String(count) : merged(some, fn, count),
    };
  });
}

function merged(stats: readonly Stat[], fn: AggregateFunction, count: number): string {
  if (stats.length === 0) return "";
  // Numbers, durations and times all read as seconds. A date without a time does not.
  const amountOf = ({ measured }: Stat): number => secondsIn(measured) ?? Date.parse(measured);
  if (fn === "min" || fn === "max") {
    return stats.toSorted((a, b) => amountOf(a) - amountOf(b)).at(fn === "min" ? 0 : -1)?.measured ?? "";
  }
  const total = stats.reduce((sum, stat) => sum + amountOf(stat) * (fn === "avg" ? stat.count : 1), 0);
  return (fn === "avg" ? total / count : total).toFixed(4);
}
