import { readablePath } from "../../allowlist/tables.ts";
import { requireTextIndex } from "../../itsm/profiles.ts";
import { check } from "../../query/check.ts";
import { type Query, type Sort, sortBy, termsOf } from "../../query/tree.ts";
import type { Path } from "../../schema/paths.ts";
import type { TableSchema } from "../../schema/table.ts";
import { upstreamDetailsOf } from "../http/failures.ts";
import type { Instance } from "../instance.ts";
import type { RowRange } from "../tables.ts";
import { defaultColumns } from "./columns.ts";
import { requireRelatedLists } from "./related-lists.ts";
import { requireSysIds } from "./sys-ids.ts";
import { withOwnStates } from "./task-states.ts";
import { checkSearch } from "./unlisted-choices.ts";

export interface SelectRequest {
  readonly schema: TableSchema;
  readonly query: Query;
  /** Columns that the caller asked for; an unknown one is refused. Defaults to the table's usual columns. */
  readonly fields?: readonly string[];
  /** More columns, read only if the table has them. With `fields: []`, these are the only columns. */
  readonly extraFields?: readonly string[];
  readonly limit: number;
  readonly offset?: number;
  /** For a look-up of a few rows, which is never paged and so needs no order. */
  readonly unsorted?: boolean;
  /** The most requests to spend on reading past hidden rows. */
  readonly maxPages?: number;
  /** Reads past hidden rows until `limit` is met, where a short page would otherwise do. */
  readonly fillsLimit?: boolean;
}

/** Checked rows, for a tool that shapes them itself. Each also has `sys_id`, and `sys_class_name` if it exists. */
export interface Selected extends RowRange {
  readonly schema: TableSchema;
  /** In column names and stored values. */
  readonly query: Query;
  readonly columns: readonly Path[];
}

/** The one read path: check against the schema and the allowlist, then fetch. */
export async function select(instance: Instance, request: SelectRequest): Promise<Selected> {
  requireTextIndex(request.schema, request.query.filter);
  const table = request.schema.name;
  const { schema, query, columns } = await checkSearch(instance, request.schema, (schemaOf) => {
    const schema = schemaOf(table);
    const query = check(schemaOf, table, request.query);
    const extra = (request.extraFields ?? []).filter((name) => schema.fields.has(name.split(".")[0] ?? ""));
    const names = new Set([...(request.fields ?? defaultColumns(schema, query)), ...extra]);
    return { schema, query, columns: [...names].map((name) => readablePath(schemaOf, table, name)) };
  });
  await requireRelatedLists(instance, schema, query.filter);
  await requireSysIds(instance, schema, query.filter);

  const fields = [
    "sys_id",
    ...(schema.fields.has("sys_class_name") ? ["sys_class_name"] : []),
    ...columns.map(({ name }) => name),
  ];
  const limit = Math.min(request.limit, instance.settings.maxResults);
  const { maxPages, offset } = request;
  const minRows = request.fillsLimit ? limit : undefined;
  const read = (order: readonly Sort[]): Promise<RowRange> =>
    instance.tables.range(table, { filter: query.filter, order, fields, maxPages, minRows }, limit, offset);
  const order = request.unsorted ? query.order : stableOrder(schema, query);
  const window = await read(order).catch((error: unknown) => {
    // Sorting has its own ACL. If it denies the sort that we added, read without it.
    const mayBeOurSort = order.length > query.order.length && upstreamDetailsOf(error).queryDenied;
    if (!mayBeOurSort) throw error;
    return read(query.order);
  });

  return { ...window, rows: await withOwnStates(instance, schema, window.rows), schema, query, columns };
}

/** Paging needs a total order. A keyword search with no sort keeps the instance's order of relevance. */
function stableOrder(schema: TableSchema, { filter, order }: Query): Sort[] {
  if (order.length > 0) return [...order, sortBy("sys_id")];
  if (termsOf(filter).some((term) => term.kind === "keywords")) return [];
  return schema.fields.has("sys_created_on")
    ? [sortBy("-sys_created_on"), sortBy("sys_id")]
    : [sortBy("sys_id")];
}
