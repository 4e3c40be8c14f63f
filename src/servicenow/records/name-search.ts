import { isReadableTable } from "../../allowlist/tables.ts";
import { ignoring } from "../../failure.ts";
import { isLiteral } from "../../query/encode.ts";
import { and, type Filter, oneOf, or, where } from "../../query/tree.ts";
import { identifyingFields, mayBeSysId, namingField, type TableSchema } from "../../schema/table.ts";
import { tidy } from "../../text/fold.ts";
import { type Candidates, keyInOption, matchName, type NamedRecord, nearestNames } from "../../text/names.ts";
import { fragmentsOf, spellingsOf } from "../../text/spellings.ts";
import { upstreamDetailsOf } from "../http/failures.ts";
import type { Instance } from "../instance.ts";
import { displayValueOf, type Row, storedValueOf } from "../tables.ts";
import { select } from "./select.ts";

// Fetches the records that a typed name could mean. `text/names.ts` decides which of them it does mean.

const MAX_CANDIDATES = 100;
/** A URL over about 8,000 bytes is refused. */
const MAX_FILTER_BYTES = 6000;
/** The most ^NQ blocks, and the longest name, that fit in a URL. Each block repeats the allowlist's conditions. */
const MAX_TYPO_PLACES = 8;
const MAX_TYPO_LENGTH = 40;
const NAME_PARTS = ["first_name", "last_name"];
const DETAILS = ["sys_class_name", "department", "location", "parent", "manager", "title", "description"];
const MAX_DETAIL_LENGTH = 60;

export interface Candidate extends NamedRecord {
  /** The record's own class, which may be a child of the table that was searched. */
  readonly table: string;
}

export interface NameSearch extends Candidates<Candidate> {
  readonly text: string;
  readonly nearNames?: readonly string[];
}

/**
 * Searches for every spelling of these names in one request, with only `=` and `IN`, which instances allow
 * where they deny `LIKE`. If too many records come back, a common name may have crowded out the others,
 * so the search is repeated in narrower parts.
 */
export async function searchExact(
  instance: Instance,
  schema: TableSchema,
  texts: readonly string[],
): Promise<NameSearch[]> {
  const wholeNames = wholeNameFilters(schema, texts);
  const nameParts = namePartFilters(schema, texts);
  const found = await readAnyOf(instance, schema, [...wholeNames, ...nameParts]);
  const [text = "", another] = texts;
  if (found.total === undefined) return texts.map((text) => ({ ...found, text }));
  if (another !== undefined) {
    return (await Promise.all(texts.map((one) => searchExact(instance, schema, [one])))).flat();
  }
  const whole = nameParts.length > 0 ? await readAnyOf(instance, schema, wholeNames) : found;
  return [{ ...(matchName(text, whole).count > 0 ? whole : found), text }];
}

/**
 * Searches with `LIKE`, which finds these names with other accents or in another order. With `suggest`, it
 * also looks for misspellings of the first one. An instance that denies `LIKE` gives nothing.
 */
export async function searchSimilar(
  instance: Instance,
  schema: TableSchema,
  texts: readonly string[],
  { suggest = true } = {},
): Promise<NameSearch[]> {
  const naming = namingField(schema);
  const [first] = texts;
  if (!naming || !first) return texts.map((text) => ({ text, records: [] }));

  const containsAny = (parts: string[]): Filter => or(...parts.map((part) => where(naming, "LIKE", part)));
  const fragments = texts.map(fragmentsOf).filter((words) => words.length > 0);
  // Names with every word, names one typo away, and names with any word.
  const alternatives = [
    fragments.map((words) => and(...words.map(containsAny))),
    suggest ? oneTypoFilters(schema, naming, tidy(first)) : [],
    suggest && fragmentsOf(first).length > 1 ? fragmentsOf(first).map(containsAny) : [],
  ];
  const pages = await Promise.all(
    alternatives.map((filters, at) =>
      // Only the first decides what a name means. A search for suggestions may fail for its length.
      read(instance, schema, filters).catch(
        at === 0 ? ignoring("FORBIDDEN") : ignoring("FORBIDDEN", "PAYLOAD_TOO_LARGE"),
      ),
    ),
  );
  const seen = pages.flatMap((page) => page?.records ?? []);
  // Where rows were left unread, a name that looks unique may not be, so it is only suggested.
  const records = pages[0]?.total === undefined ? seen : [];
  return texts.map((text) => ({ text, records, nearNames: suggest ? nearestNames(text, seen) : [] }));
}

/** How many of these names, at least one, fit in the URL of one search. */
export function countThatFitOneSearch(texts: readonly string[], match: "exact" | "similar"): number {
  const valuesOf = (text: string): string[] =>
    match === "exact"
      ? spellingsOf(text)
      : fragmentsOf(text).flatMap((parts) => parts.map((part) => `^ORnameLIKE${part}`));
  return Math.max(1, withinUrl(texts, valuesOf).length);
}

function withinUrl(texts: readonly string[], valuesOf = (text: string) => [text]): string[] {
  let bytes = 0;
  return texts.filter((text) => {
    for (const value of valuesOf(text)) {
      // A single word is compared with up to four fields.
      bytes += (/[ ^]/.test(value) ? 1 : 4) * encodeURIComponent(`${value.toWellFormed()},`).length;
    }
    return bytes <= MAX_FILTER_BYTES;
  });
}

function spellingsToSearch(texts: readonly string[]): string[] {
  // "Lee, Chris" and "Lee Chris" are Chris Lee.
  const reversed = texts.map((text) => tidy(text).split(/[ ,]+/).toReversed().join(" "));
  return withinUrl([...new Set([...texts.flatMap(spellingsOf), ...reversed])]).filter(isLiteral);
}

function wholeNameFilters(schema: TableSchema, texts: readonly string[]): Filter[] {
  const keys = [...texts.map(tidy), ...texts.flatMap((text) => keyInOption(text) ?? [])];
  const valuesFor = (field: string): string[] => {
    if (field === "sys_id") return keys.filter(mayBeSysId);
    if (field === "email") return keys.filter((key) => key.includes("@"));
    return field === "user_name" ? keys : spellingsToSearch(texts);
  };
  return [...identifyingFields(schema), "sys_id"].flatMap((field) => anyValue(field, valuesFor(field)));
}

function namePartFilters(schema: TableSchema, texts: readonly string[]): Filter[] {
  const words = spellingsToSearch(texts).filter((spelling) => !/[ @]/.test(spelling));
  return NAME_PARTS.filter((field) => schema.fields.has(field)).flatMap((field) => anyValue(field, words));
}

function anyValue(field: string, values: readonly string[]): Filter[] {
  return values.length > 0 ? [oneOf(field, values)] : [];
}

/**
 * A name with one typo still begins and ends as typed, on either side of the typo. Few records pass such a
 * test even in a large company. A single word is taken for a last name.
 */
function oneTypoFilters(schema: TableSchema, naming: string, name: string): Filter[] {
  const letters = [...name];
  if (letters.length < 4 || letters.length > MAX_TYPO_LENGTH) return [];
  const field = !name.includes(" ") && schema.fields.has("last_name") ? "last_name" : naming;
  const step = Math.ceil(letters.length / MAX_TYPO_PLACES);
  // A longer name can spare one more letter, which also finds two that were swapped.
  const width = letters.length > 6 ? step + 1 : step;
  const places = [...letters.keys()].filter((at) => at % step === 0);
  return places.map((at) => {
    const [start, end] = [letters.slice(0, at), letters.slice(at + width)].map((part) =>
      part.join("").trim(),
    );
    return and(
      start ? where(field, "STARTSWITH", start) : undefined,
      end && isLiteral(end) ? where(field, "ENDSWITH", end) : undefined,
    );
  });
}

/** One column that the caller may not query denies the whole filter, so each is then tried on its own. */
async function readAnyOf(
  instance: Instance,
  schema: TableSchema,
  filters: readonly Filter[],
): Promise<Candidates<Candidate>> {
  try {
    return await read(instance, schema, filters);
  } catch (error) {
    if (filters.length === 1 || !upstreamDetailsOf(error).queryDenied) throw error;
    const pages = await Promise.all(
      filters.map((filter) => read(instance, schema, [filter]).catch(ignoring("FORBIDDEN"))),
    );
    const records = pages.flatMap((page) => page?.records ?? []);
    // The name may be in the column that is denied.
    if (records.length === 0) throw error;
    return { records, total: pages.find((page) => page?.total)?.total };
  }
}

async function read(
  instance: Instance,
  schema: TableSchema,
  alternatives: readonly Filter[],
): Promise<Candidates<Candidate>> {
  if (alternatives.length === 0) return { records: [] };
  const { rows, next, total } = await select(instance, {
    schema,
    query: { filter: or(...alternatives), order: [] },
    fields: [],
    extraFields: [...identifyingFields(schema), ...NAME_PARTS, ...DETAILS, "active", "install_status"],
    limit: MAX_CANDIDATES,
    unsorted: true,
  });
  // A search with the stock schema cannot filter on a class that it is not sure of.
  const records = rows
    .map((row) => toCandidate(schema, row))
    .filter(({ table }) => isReadableTable(instance.settings.allowedTables, table));
  return { records, total: next === undefined ? undefined : (total ?? rows.length + 1) };
}

function toCandidate(schema: TableSchema, row: Row): Candidate {
  const stored = (field: string): string => storedValueOf(row, field);
  const isRetiredCi = schema.chain.includes("cmdb_ci") && stored("install_status") === "7";
  return {
    sysId: stored("sys_id"),
    name: stored(namingField(schema) ?? "") || stored("sys_id"),
    userName: stored("user_name") || undefined,
    email: stored("email") || undefined,
    nameParts: NAME_PARTS.map(stored),
    aliases: identifyingFields(schema).map(stored),
    details: DETAILS.map((field) => tidy(displayValueOf(row, field)).slice(0, MAX_DETAIL_LENGTH)),
    inactive: stored("active") === "false" || isRetiredCi,
    table: stored("sys_class_name") || schema.name,
  };
}
