import * as z from "zod";
import { Failure } from "../failure.ts";
import { encode, encodeFilter } from "../query/encode.ts";
import { and, EVERYTHING, type Filter, oneOf, type Sort, sortBy, where } from "../query/tree.ts";
import type { Client, Endpoint } from "./http/client.ts";
import { scalarText } from "./http/scalar.ts";
import type { Restriction, Usage } from "./restriction.ts";

export interface Cell {
  /** The stored value: a sys_id, a choice's value, or a time in UTC. */
  readonly value: string;
  /** The display value. A date is in the user's format and time zone, so never parse it. */
  readonly display: string;
  /** The table that a reference points to, when links were asked for. */
  readonly target?: string;
}

/** A record's fields. One that does not exist, or that the user may not read, is absent. */
export type Row = Readonly<Record<string, Cell | undefined>>;

export interface TableRequest {
  readonly filter?: Filter;
  readonly order?: readonly Sort[];
  /** The fields to return. Omit it only to discover which fields exist. */
  readonly fields?: readonly string[];
  /** `false` skips display values, which are slow for the instance to render. */
  readonly display?: boolean;
  readonly links?: boolean;
  /** How many requests `range` may make to get past rows that ACLs hide. */
  readonly maxPages?: number;
  /** How many rows `range` reads on for. By default, half of its limit will do. */
  readonly minRows?: number;
}

export interface Page {
  readonly rows: Row[];
  /** The instance's count, which includes rows that the user may not read. */
  readonly total?: number;
}

export interface RowRange extends Page {
  /** The offset to continue from, if more rows may remain. */
  readonly next?: number;
}

const MAX_RANGE_PAGE_SIZE = 1000;
const MAX_RANGE_PAGES = 7;
const MAX_METADATA_ROWS = 25_000;
const METADATA_PAGE_SIZE = 5000;
const MAX_FIELD_LIST_LENGTH = 4000;

const Pair = z.object({ value: scalarText, display_value: scalarText, link: z.string().nullish() });
export const CellShape = z.union([Pair, scalarText]).transform((cell): Cell => {
  if (typeof cell === "string") return { value: cell, display: cell };
  const { value, display_value: display, link } = cell;
  const target = link && /\/table\/(\w+)\//.exec(link)?.[1];
  return { value, display: display || value, ...(target && { target }) };
});
const RowShape = z.unknown().transform(readRow);
const Rows = z
  .custom<unknown[]>(Array.isArray)
  .transform((rows, context) => rows.map((row) => readRow(row, context)));

/** Rows and the two usual kinds of cell bypass zod, because a reply can have tens of thousands of them. */
function readRow(cells: unknown, context: z.RefinementCtx): Row {
  const row: Record<string, Cell | undefined> = {};
  if (!isRecord(cells)) {
    context.addIssue("is not a row");
    return row;
  }
  for (const name in cells) {
    row[name] = usualCell(cells[name]) ?? CellShape.safeParse(cells[name]).data;
    if (!row[name]) context.addIssue(`${name} is not a cell`);
  }
  return row;
}

function usualCell(cell: unknown): Cell | undefined {
  if (typeof cell === "string") return { value: cell, display: cell };
  if (!isRecord(cell) || cell.link !== undefined) return undefined;
  const { value, display_value: display } = cell;
  return typeof value === "string" && typeof display === "string"
    ? { value, display: display || value }
    : undefined;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function storedValueOf(row: Row, field: string): string {
  return row[field]?.value ?? "";
}

export function displayValueOf(row: Row, field: string): string {
  return row[field]?.display ?? "";
}

/**
 * The Table and Aggregate APIs. Table and field names from a caller must go through `records/`, which validates
 * them. Every read of records passes the restriction here. Only the dictionary is read without one.
 */
export class Tables {
  readonly restriction: Restriction | undefined;
  readonly #client: Client;

  constructor(client: Client, restriction?: Restriction) {
    this.#client = client;
    this.restriction = restriction;
  }

  /** Reads one page. The limit applies before ACLs, so a page can be short while readable rows remain. */
  page(table: string, request: TableRequest, limit: number, offset = 0): Promise<Page> {
    const { order = [] } = request;
    const sorted = order.map(({ field }) => field);
    return this.#restricted(table, request.filter ?? EVERYTHING, { ranked: sorted }, async (filter) => {
      const params = {
        sysparm_query: encode({ filter, order }),
        sysparm_limit: limit,
        sysparm_offset: offset || undefined,
        sysparm_suppress_pagination_header: true,
      };
      const path = `/api/now/v2/table/${table}`;
      const { result, headers } = await this.#client.get(
        endpoint(path, this.#withEvidence(table, request), params),
        Rows,
      );
      const total = Number.parseInt(headers.get("x-total-count") ?? "", 10);
      const rows = result.filter((row) => this.restriction?.allows(table, row) ?? true);
      return {
        rows: await this.#screened(table, request, rows),
        total: Number.isNaN(total) ? undefined : total,
      };
    });
  }

  /** One request to the Aggregate API. `ranked` are the fields that `params` groups and measures by. */
  stats<T>(
    table: string,
    { filter, ranked }: { filter: Filter; ranked: readonly string[] },
    params: Endpoint["params"],
    shape: z.ZodType<T>,
  ): Promise<T> {
    return this.#restricted(table, filter, { ranked, mayDropPatterns: true }, async (sent) => {
      const all = { sysparm_query: encodeFilter(sent), ...params };
      return (await this.#client.get({ path: `/api/now/stats/${table}`, params: all }, shape)).result;
    });
  }

  /** Sends a query that matches no row, to learn whether the instance refuses the caller or the conditions. */
  async probe(table: string, ...conditions: Filter[]): Promise<void> {
    const filter = and(where("sys_id", "ISEMPTY"), ...conditions);
    await this.page(table, { filter, fields: ["sys_id"], display: false }, 1);
  }

  /**
   * Reads up to `limit` rows from `offset`. If ACLs leave a page mostly empty, it continues with larger
   * pages. A page with too many rows is read again at half the size: the offsets inside a page are unknown.
   */
  async range(table: string, request: TableRequest, limit: number, offset = 0): Promise<RowRange> {
    const rows: Row[] = [];
    let next = offset;
    let pageSize = limit;
    let total: number | undefined;
    let overflowOffset = Infinity;
    const { maxPages = MAX_RANGE_PAGES, minRows = limit / 2 } = request;
    for (let pages = 0; pages < maxPages && rows.length < minRows; pages += 1) {
      const page = await this.page(table, request, pageSize, next);
      total = page.total;
      if (rows.length + page.rows.length > limit) {
        overflowOffset = Math.min(next + pageSize, total ?? Infinity);
      } else {
        rows.push(...page.rows);
        next += pageSize;
        if (total === undefined ? page.rows.length === 0 : next >= total) return { rows, total };
      }
      const halfway = Math.floor((overflowOffset - next) / 2);
      pageSize = Math.max(limit - rows.length, Math.min(halfway, pageSize * 20, MAX_RANGE_PAGE_SIZE));
    }
    return { rows, total, next };
  }

  /** Reads every readable row, or fails past `maxRows`. It is for metadata, where a partial list would be wrong. */
  async all(table: string, request: TableRequest, maxRows = MAX_METADATA_ROWS): Promise<Page> {
    const sorted = { ...request, order: [...(request.order ?? []), sortBy("sys_id")] };
    const rows: Row[] = [];
    for (let offset = 0; offset < maxRows; offset += METADATA_PAGE_SIZE) {
      const { total, ...page } = await this.page(table, sorted, METADATA_PAGE_SIZE, offset);
      if (total !== undefined && total > maxRows) break;
      rows.push(...page.rows);
      const isLast =
        total === undefined
          ? page.rows.length < METADATA_PAGE_SIZE / 2
          : offset + METADATA_PAGE_SIZE >= total;
      if (isLast) return { rows, total };
    }
    throw new Failure("PAYLOAD_TOO_LARGE", `More than ${maxRows} rows of ${table} match.`);
  }

  /** Creates a record, without retrying, and returns `fields` as the instance saved them. */
  create(table: string, values: Record<string, string>, fields: readonly string[]): Promise<Row> {
    return this.#write("POST", table, "", values, fields);
  }

  update(
    table: string,
    sysId: string,
    values: Record<string, string>,
    fields: readonly string[],
  ): Promise<Row> {
    return this.#write("PATCH", table, `/${encodeURIComponent(sysId)}`, values, fields);
  }

  async #write(
    method: "POST" | "PATCH",
    table: string,
    suffix: string,
    values: Record<string, string>,
    fields: readonly string[],
  ): Promise<Row> {
    const target = endpoint(`/api/now/v2/table/${table}${suffix}`, this.#withEvidence(table, { fields }));
    const row = await this.#client.write(method, target, values, RowShape);
    return this.restriction?.screen(table, [row])[0] ?? row;
  }

  #restricted<T>(
    table: string,
    filter: Filter,
    usage: Usage,
    send: (filter: Filter) => Promise<T>,
  ): Promise<T> {
    return this.restriction ? this.restriction.send(table, filter, usage, send) : send(filter);
  }

  #evidenceFor(table: string, { fields = [], display = true }: TableRequest): string[] {
    return this.restriction?.evidenceFor(table, fields, display) ?? [];
  }

  #withEvidence(table: string, request: TableRequest): TableRequest {
    if (!request.fields || !fieldList(request.fields)) return request;
    return { ...request, fields: [...request.fields, ...this.#evidenceFor(table, request)] };
  }

  /** A request for all columns can name no dot-walk, so its evidence takes a second one, if any reference is set. */
  async #screened(table: string, request: TableRequest, rows: Row[]): Promise<Row[]> {
    if (!this.restriction) return rows;
    const isSet = (path: string): boolean => rows.some((row) => storedValueOf(row, path.split(".")[0] ?? ""));
    const missing = fieldList(request.fields ?? [])
      ? []
      : this.#evidenceFor(table, request).filter((path) => path.includes(".") && isSet(path));
    if (missing.length === 0) return this.restriction.screen(table, rows);

    const ids = rows.map((row) => storedValueOf(row, "sys_id"));
    const second = { filter: oneOf("sys_id", ids), fields: ["sys_id", ...missing] };
    const evidence = await new Tables(this.#client).page(table, second, ids.length);
    const byId = new Map(evidence.rows.map((row) => [storedValueOf(row, "sys_id"), row]));
    return this.restriction.screen(
      table,
      rows.map((row, i) => ({ ...row, ...byId.get(ids[i] ?? "") })),
    );
  }
}

function endpoint(path: string, request: TableRequest, more?: Endpoint["params"]): Endpoint {
  const params = {
    ...more,
    sysparm_fields: request.fields && fieldList(request.fields),
    sysparm_display_value: request.display === false ? "false" : "all",
    sysparm_exclude_reference_link: !request.links,
  };
  return { path, params };
}

/**
 * The value of `sysparm_fields`. A list too long for a URL is omitted, which returns all of the table's
 * columns.
 */
function fieldList(fields: readonly string[]): string | undefined {
  const list = [...new Set(fields)].join(",");
  return list.length > MAX_FIELD_LIST_LENGTH && !list.includes(".") ? undefined : list;
}
