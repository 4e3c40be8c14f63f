import { CLASS } from "../../../allowlist/rows.ts";
import { isReadableTable } from "../../../allowlist/tables.ts";
import { type Failure, ignoring, isFailure } from "../../../failure.ts";
import type { Lookup, Search } from "../../../nlq/index.ts";
import { OWN_FIELDS } from "../../../nlq/index.ts";
import { isLiteral } from "../../../query/encode.ts";
import { where } from "../../../query/tree.ts";
import { field } from "../../../schema/stock/define.ts";
import { stockSchema, stockTable } from "../../../schema/stock/index.ts";
import type { TableSchema } from "../../../schema/table.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import {
  countThatFitOneSearch,
  searchExact,
  searchSimilar,
} from "../../../servicenow/records/name-search.ts";
import { select } from "../../../servicenow/records/select.ts";
import { displayValueOf, storedValueOf } from "../../../servicenow/tables.ts";

const TABLES_WITH_NEAR_NAMES = 2;
const LOWER_CASE_WORDS = /^[a-z ]+$/;

/**
 * Makes the look-ups that the engine asked for, in one search for each table. The engine asks again for any
 * that did not fit. A table that is denied adds to `denials`.
 */
export async function search(
  instance: Instance,
  wanted: readonly Lookup[],
  denials: Failure[],
  earlier: readonly Search[] | undefined,
): Promise<Search[]> {
  const isSpared = sparedAmong(wanted, earlier !== undefined);
  const madeFor = (lookup: Lookup): Search | undefined => {
    const { table, text, match } = lookup;
    const made = earlier?.find((one) => one.table === table && one.text === text && one.match === match);
    return made ?? (isSpared(lookup) ? { ...lookup, records: [] } : undefined);
  };
  const lookups = wanted.filter((lookup) => !madeFor(lookup));
  const byTable = [...Map.groupBy(lookups, ({ table, match }) => `${table} ${match}`).values()];
  const similarTables = new Set(lookups.filter(({ match }) => match === "similar").map(({ table }) => table));
  const suggesting = [...similarTables].slice(0, TABLES_WITH_NEAR_NAMES);
  const searches = byTable.map(async (all) => {
    const { table = "", match = "exact" } = all[0] ?? {};
    if (match === "own") return [{ table, text: "", match, records: await ownRecords(instance, table) }];
    const asked = all.slice(
      0,
      countThatFitOneSearch(
        all.map(({ text }) => text),
        match,
      ),
    );
    const texts = asked.map(({ text }) => text).filter(isLiteral);
    const schema = await schemaToSearch(instance, table);
    const searching =
      match === "exact"
        ? schema && searchExact(instance, schema, texts)
        : schema && searchSimilar(instance, schema, texts, { suggest: suggesting.includes(table) });
    const found = await searching?.catch((error: unknown) => {
      // On a table with many classes, the allowlist's conditions can make a search for near names too long.
      const isTooLong = match === "similar" && isFailure(error, "PAYLOAD_TOO_LARGE");
      if (isTooLong) return [];
      if (!isFailure(error, "FORBIDDEN", "NOT_FOUND")) throw error;
      if (error.code === "FORBIDDEN") denials.push(error);
      return [];
    });
    return asked.map((lookup) => ({
      ...lookup,
      records: [],
      ...found?.find(({ text }) => text === lookup.text),
    }));
  });
  return [...wanted.flatMap((lookup) => madeFor(lookup) ?? []), ...(await Promise.all(searches)).flat()];
}

/** The caller's department or location, unless it is not set or they may not read it. */
async function ownRecords(instance: Instance, table: string): Promise<Search["records"]> {
  const field = OWN_FIELDS[table];
  const schema = await schemaToSearch(instance, "sys_user");
  if (!field || !schema) return [];
  const query = { filter: where("sys_id", "=", (await instance.me()).sysId), order: [] };
  const found = await select(instance, { schema, query, fields: [field], limit: 1, unsorted: true }).catch(
    ignoring("FORBIDDEN"),
  );
  return (found?.rows ?? [])
    .map((row) => ({ sysId: storedValueOf(row, field), name: displayValueOf(row, field) }))
    .filter(({ sysId }) => sysId !== "");
}

/**
 * Which look-ups are answered with nothing, because `LIKE` scans a whole table. Lower-case words that could name
 * anything are seldom a name, and are compared only with people. A suggested question must match exactly.
 */
function sparedAmong(wanted: readonly Lookup[], isSuggestion: boolean): (lookup: Lookup) => boolean {
  const tables = new Set(wanted.filter(({ match }) => match === "similar").map(({ table }) => table));
  const couldNameAnything = tables.size > TABLES_WITH_NEAR_NAMES;
  return ({ table, text, match }) =>
    match === "similar" &&
    (isSuggestion || (couldNameAnything && table !== "sys_user" && LOWER_CASE_WORDS.test(text)));
}

/** A stock table's naming fields are known without asking, and the engine checks every row that comes back. */
async function schemaToSearch(
  { settings, metadata }: Instance,
  table: string,
): Promise<TableSchema | undefined> {
  if (!isReadableTable(settings.allowedTables, table)) return undefined;
  if (stockTable(table)) return withClass(stockSchema(table));
  return metadata.schema(table).catch(ignoring("NOT_FOUND", "FORBIDDEN", "REFUSED"));
}

/** Applications extend users and companies with their customers, whom only the class tells apart. */
function withClass(schema: TableSchema): TableSchema {
  if (!["sys_user", "core_company"].includes(schema.name)) return schema;
  return { ...schema, fields: new Map(schema.fields).set(CLASS, field(CLASS, CLASS)) };
}
