import { Failure, ignoring, isFailure } from "../../failure.ts";
import { PERSONAL_COMPUTERS } from "../../itsm/filters.ts";
import { isComparedByName, isName } from "../../query/references.ts";
import { type Filter, isJunction, termsOf } from "../../query/tree.ts";
import { resolvePath } from "../../schema/paths.ts";
import type { TableSchema } from "../../schema/table.ts";
import { fold, quote } from "../../text/fold.ts";
import { meansMe } from "../../text/names.ts";
import type { Instance } from "../instance.ts";
import { chooseRecord, findName, type Named } from "./names.ts";

const MAX_LOOK_UPS = 3;
const EMPTY = ["", "NULL"];

/** A list or an aggregate. */
interface Answer {
  readonly rows?: number;
  readonly count?: number;
  readonly total?: number;
  readonly notes?: readonly string[];
}

/** A name in a filter. With neither a record nor a failure, the filter already finds the right records by it. */
interface CheckedName {
  readonly path: string;
  readonly name: string;
  readonly record?: Named;
  readonly failure?: Failure;
}

/**
 * Reads with a caller's own filter, which compares names just as they were typed. Its names are resolved only
 * where one of them may have matched nothing: an unknown one is reported, and with another spelling the read
 * is repeated. A read that is too costly to repeat passes `resolveFirst`.
 */
export async function readWithNames<Result extends Answer>(
  instance: Instance,
  schema: TableSchema,
  filter: Filter,
  read: (filter: Filter) => Promise<Result>,
  { resolveFirst = false } = {},
): Promise<Result> {
  const lookUp = (): Promise<CheckedName[]> => lookUpNames(instance, schema, filter);
  // Rows that come from one alternative say nothing about the names in the others.
  const [first, early] = await Promise.all([
    resolveFirst ? undefined : read(filter),
    hasAlternatives(filter) ? lookUp() : undefined,
  ]);
  const hasRows = Boolean(first?.rows ?? (first?.count || first?.total));
  const checked = early ?? (hasRows ? [] : await lookUp());
  const failures = checked.flatMap(({ failure }) => failure ?? []);
  if (failures[0] && !hasRows) throw failures[0];

  const isRewritten = checked.some(({ record }) => record);
  const result = first && !isRewritten ? first : await read(withSysIds(filter, checked));
  return withNotes(result, [
    ...checked.flatMap(({ record }) => record?.notes ?? []),
    ...failures.map(({ message }) => `${message} That name selected no rows.`),
  ]);
}

export function withNotes<Result extends object>(result: Result & Answer, notes: readonly string[]): Result {
  return notes.length > 0 ? { ...result, notes: [...notes, ...(result.notes ?? [])] } : result;
}

function hasAlternatives(filter: Filter): boolean {
  if (isJunction(filter)) return filter.kind === "or" || filter.of.some(hasAlternatives);
  return filter.kind === "condition" && filter.operator === "IN" && filter.values.length > 1;
}

function withSysIds(filter: Filter, checked: readonly CheckedName[]): Filter {
  if (isJunction(filter)) return { ...filter, of: filter.of.map((part) => withSysIds(part, checked)) };
  if (filter.kind !== "condition") return filter;
  const own = checked.filter(({ path }) => path === filter.field);
  const values = filter.values.map((value) => own.find(({ name }) => name === value)?.record?.sysId ?? value);
  return { ...filter, values };
}

/** Looks up the first few names that the filter compares with a reference or a class. */
async function lookUpNames(instance: Instance, schema: TableSchema, filter: Filter): Promise<CheckedName[]> {
  const conditions = termsOf(filter)
    .filter((term) => term.kind === "condition")
    .filter(({ operator }) => operator === "=" || operator === "IN");
  // Not against `schema` itself, which the query may just have found out of date.
  const names = await instance.metadata.using((schemaOf) =>
    conditions.flatMap(({ field: path, values }) => {
      const { field } = resolvePath(schemaOf, schema.name, path);
      if (field.kind !== "reference" && field.name !== "sys_class_name") return [];
      return values
        .filter(isName)
        .filter((name) => !EMPTY.includes(name) && !(field.reference === "sys_user" && meansMe(name)))
        .map((name) => ({ path, name, table: field.reference }));
    }),
  );
  const checked = names.slice(0, MAX_LOOK_UPS).map(async ({ table, ...one }): Promise<CheckedName> => {
    try {
      const { name } = one;
      const record = await (table
        ? resolveIfNeeded(instance, table, name)
        : requireClassName(instance, name));
      return { ...one, record };
    } catch (error) {
      if (isFailure(error, "FORBIDDEN", "REFUSED")) return one;
      if (!isFailure(error, "NOT_FOUND", "AMBIGUOUS", "INVALID_REQUEST")) throw error;
      return { ...one, failure: error };
    }
  });
  return Promise.all(checked);
}

/** `undefined` when the filter already finds the records by this name. */
async function resolveIfNeeded(instance: Instance, table: string, name: string): Promise<Named | undefined> {
  const found = await findName(instance, table, name);
  return found.records.some((record) => isComparedByName(name, record)) ? undefined : chooseRecord(found);
}

async function requireClassName(instance: Instance, typed: string): Promise<undefined> {
  if (typed === PERSONAL_COMPUTERS) return;
  const table = await instance.metadata.find(typed).catch(ignoring("AMBIGUOUS"));
  if (!table || table.name === fold(typed)) return;
  const message = `sys_class_name holds a table's name, and ${quote(typed)} is a label.`;
  throw new Failure("INVALID_REQUEST", message, { options: [table.name] });
}
