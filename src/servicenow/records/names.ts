import { Failure, ignoring, isFailure } from "../../failure.ts";
import { encodeFilter, isLiteral } from "../../query/encode.ts";
import { where } from "../../query/tree.ts";
import type { TableSchema } from "../../schema/table.ts";
import { fold, quote, tidy } from "../../text/fold.ts";
import { labelAmong, matchName, meansMe, type NameMatch } from "../../text/names.ts";
import type { Instance } from "../instance.ts";
import { oncePerCall } from "../once-per-call.ts";
import { type Candidate, countThatFitOneSearch, searchExact, searchSimilar } from "./name-search.ts";

const MAX_OPTIONS = 10;
const STRICT = { strict: true };
/** An exact search, then three for similar names. */
const REQUESTS_PER_NAME = 4;

export interface Named {
  readonly sysId: string;
  readonly name: string;
  /** The name with a key that tells it from a namesake, such as a user name. */
  readonly description: string;
  /** False only for a record that is marked inactive or retired. */
  readonly active: boolean;
  /** The record's own class, which may be a child of the table that was searched. */
  readonly table: string;
  /** For the result's notes: which record was taken, when the name did not say so exactly. */
  readonly notes: readonly string[];
}

export interface FoundName extends NameMatch<Candidate> {
  readonly typed: string;
  readonly schema: TableSchema;
  /** Set when nothing has the name. */
  readonly nearNames?: readonly string[];
}

/**
 * The one record that a name, user name, email, number or sys_id means; otherwise a failure with options.
 * Writes pass `strict`: part of a name, or a declined or reordered one, is then offered but not taken.
 */
export async function resolveName(
  instance: Instance,
  table: string,
  typed: string,
  { strict = false } = {},
): Promise<Named> {
  if (table === "sys_user" && meansMe(typed)) {
    const { sysId, name } = await instance.me();
    return { sysId, name, description: name, active: true, table, notes: [] };
  }
  return chooseRecord(await findName(instance, table, typed), { strict });
}

/** The records that a write names, in order. Names that are spelt exactly share one request. */
export function resolveNames(instance: Instance, table: string, texts: readonly string[]): Promise<Named[]> {
  return oncePerCall(instance, JSON.stringify(["names", table, texts]), async () => {
    const together = texts.length > 1 ? await findTogether(instance, table, texts) : [];
    const named: Named[] = [];
    // One at a time, so that the first wrong name ends the search.
    for (const typed of texts) {
      const found = together.find((match) => match.typed === typed && match.count > 0);
      if (!found && named.length > 0) instance.budget.requireRoom(REQUESTS_PER_NAME, "Give fewer names.");
      named.push(found ? chooseRecord(found, STRICT) : await resolveName(instance, table, typed, STRICT));
    }
    return named;
  });
}

async function findTogether(
  instance: Instance,
  table: string,
  texts: readonly string[],
): Promise<FoundName[]> {
  const schema = await instance.metadata.schema(table);
  const names = texts.filter((typed) => isLiteral(tidy(typed)) && !meansMe(typed));
  const fitting = names.slice(0, countThatFitOneSearch(names, "exact"));
  const searches = await searchExact(instance, schema, fitting).catch(ignoring("FORBIDDEN"));
  return (searches ?? []).map((search) => ({
    ...matchName(search.text, search),
    typed: search.text,
    schema,
  }));
}

/** Every record that has this name. It takes one round trip, and a second if no spelling matches exactly. */
export async function findName(instance: Instance, table: string, typed: string): Promise<FoundName> {
  // Throws for text that would be read as a query.
  encodeFilter(where("name", "=", tidy(typed)));
  const schema = await instance.metadata.schema(table);
  const [exact] = await searchExact(instance, schema, [typed]).catch((error: unknown) => {
    if (!isFailure(error, "FORBIDDEN")) throw error;
    // Unexplained, this would read as a denial of the record that the call is about.
    const message = `${quote(typed)} could not be looked up in ${table}. ${error.message}`;
    throw new Failure("FORBIDDEN", message, error.advice);
  });
  const match = exact && matchName(typed, exact);
  if (match?.count) return { ...match, typed, schema };
  const [similar = { records: [], nearNames: [] }] = await searchSimilar(instance, schema, [typed]);
  return { ...matchName(typed, similar), typed, schema, nearNames: similar.nearNames };
}

export function chooseRecord(found: FoundName, { strict = false } = {}): Named {
  const { typed, schema, records, count, chosen, isExact } = found;
  if (count === 0) {
    throw new Failure("NOT_FOUND", `No ${schema.label} that you can read is called ${quote(typed)}.`, {
      options: found.nearNames,
    });
  }
  if (!chosen) throw ambiguous(found);

  const description = describe(chosen, records);
  if (strict && !isExact) {
    throw new Failure("NOT_FOUND", `No ${schema.label} is called exactly ${quote(typed)}.`, {
      hint: "A change needs the full name. Check that this is the one you mean, and give it.",
      options: [description],
    });
  }
  const reason = count > 1 ? `, the only active one of ${count} with that name` : "";
  const notes = isExact && count === 1 ? [] : [`${quote(typed)} was taken as ${description}${reason}.`];
  const { sysId, name, inactive, table } = chosen;
  return { sysId, name, description, active: !inactive, table, notes };
}

function ambiguous({ typed, schema, records, count }: FoundName): Failure {
  const shown = records.slice(0, MAX_OPTIONS);
  const labels = shown.map((record) => labelAmong(record, shown)).join("; ");
  const isAll = shown.length === count;
  const isFullName = shown.every(({ name }) => fold(name) === fold(typed));
  const message = `${count} ${schema.label} records are called ${quote(typed)}${isAll ? `: ${labels}` : ""}.`;
  return new Failure("AMBIGUOUS", message, {
    hint: isAll
      ? "Give the option that you mean, or only the part in brackets."
      : `The options are ${shown.length} of them. Give a ${isFullName ? "" : "full name, "}user name, email or sys_id.`,
    options: shown.map((record) => describe(record, shown)),
  });
}

/** A user name tells people apart. A sys_id says nothing to a reader, so it comes with what differs. */
function describe(record: Candidate, namesakes: readonly Candidate[]): string {
  const { userName, sysId } = record;
  return `${labelAmong(record, userName ? [] : namesakes)} (${userName ?? sysId})`;
}
