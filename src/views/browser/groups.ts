import { type Format, labelOf } from "./format.ts";
import type { Context } from "./host.ts";
import type { Aggregate, Group } from "./results.ts";

/** Where an encoded query starts another whose rows it adds. A `^^` is a caret in a value. */
const NEW_QUERY = /(?<=(?<!\^)(?:\^\^)*)\^NQ/;

/** A group, ready to draw. */
export interface Point {
  readonly label: string;
  /** In a trend: the period as the server names it, and the rest of the label. */
  readonly period: string;
  readonly series: string;
  /** Missing where there is nothing to draw: no value, or a date. */
  readonly size: number | undefined;
  readonly text: string;
  readonly detail?: string;
  readonly open: (() => void) | undefined;
}

export function pointsOf(result: Aggregate, context: Context): Point[] {
  const { groups = [], group_by: fields, group_keys: keys, interval, labels } = result;
  const { format } = context;
  return groups.map((group, index) => {
    const names = fields.map((field) => {
      const name = String(group.group[field]);
      // Beside another field, a bare Yes does not say what it answers.
      const lead = fields.length > 1 ? `${labelOf(field, labels)}: ` : "";
      if (name === "true" || name === "false") return lead + format.value(name === "true");
      return field === "sys_class_name" ? labelOf(name, labels) : name;
    });
    const period = (interval && names.shift()) ?? "";
    const label = [interval && periodLabel(period, interval, format), ...names].filter(Boolean).join(" · ");
    const size = group.share ? group.share.percent : group.value;
    const key = keys?.[index];
    return {
      label,
      period,
      series: names.join(" · "),
      size: typeof size === "number" ? size : undefined,
      ...figureOf(group, format),
      open: key && listOpener(result, context, label, conditionsOf(result, key)),
    };
  });
}

export function figureOf(
  { value, display, share }: Omit<Group, "group">,
  format: Format,
): { text: string; detail?: string } {
  if (share) {
    const text = share.percent === undefined ? "No value" : `${format.number(share.percent)}%`;
    return { text, detail: `${format.number(share.part)} of ${format.number(share.whole)}` };
  }
  if (value === undefined) return { text: "No value" };
  return { text: display ?? (typeof value === "number" ? format.number(value) : format.value(value)) };
}

/** Quarters and years are named well enough as they come. A short label leaves out the year. */
export function periodLabel(period: string, interval: string, format: Format, isShort = false): string {
  const year = isShort ? undefined : "numeric";
  if (interval === "month") return format.day(period, { month: "short", year });
  if (interval !== "day" && interval !== "week") return period;
  const day = format.day(period, { day: "numeric", month: "short", year });
  return interval === "week" && !isShort ? `Week of ${day}` : day;
}

/** What lists the records behind a figure. For a percentage, those are its part. */
export function listOpener(
  result: Aggregate,
  context: Context,
  title?: string,
  conditions: string[] = [],
): () => void {
  const query = (result.share_query ?? result.encoded_query)
    .split(NEW_QUERY)
    .map((part) => [...conditions, part].filter(Boolean).join("^"))
    .join("^NQ");
  const call = { name: "query_records", arguments: { table: result.table, encoded_query: query } };
  return () => context.open(call, { title });
}

function conditionsOf({ group_by: fields, interval }: Aggregate, key: readonly string[]): string[] {
  return fields.map((field, index) => {
    const value = key[index] ?? "";
    if (interval && index === 0) return `${field}BETWEEN${value.split("@").map(edge).join("@")}`;
    return value === "" ? `${field}ISEMPTY` : `${field}=${value.replaceAll("^", "^^")}`;
  });
}

/** A period's first or last moment. A day without a time is the person's own, which the instance works out. */
function edge(end: string, index: number): string {
  return end.includes(" ") ? end : `javascript:gs.dateGenerate('${end}','${index === 0 ? "start" : "end"}')`;
}
