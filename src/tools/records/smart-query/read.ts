import { type Advice, Failure, isFailure } from "../../../failure.ts";
import type { Facts, Interpretation, Needs, Reading, Search } from "../../../nlq/index.ts";
import { Question } from "../../../nlq/interpret.ts";
import { isCustom } from "../../../schema/custom.ts";
import type { TableSchema } from "../../../schema/table.ts";
import { outOfRequests, REQUESTS_PER_TABLE } from "../../../servicenow/http/request-budget.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { honoursRelatedLists } from "../../../servicenow/records/related-lists.ts";
import type { CallZone } from "../../../servicenow/records/zone.ts";
import { localTime } from "../../../text/time-zones.ts";
import { withNamedChoices } from "./long-lists.ts";
import { search } from "./search.ts";

const MAX_ROUNDS = 16;
/** The requests that a question may spend on its names, besides those for metadata that was not cached. */
const MAX_LOOK_UPS = 24;

const USUAL_TABLES = ["incident", "problem", "change_request", "sc_req_item", "task", "cmdb_ci", "sys_user"];
const MAX_CUSTOM_TABLES = 10;

const TOO_MUCH = "The question has more names than one call can look up.";
const SHORTEN = "Shorten it, or say what each name is, as in “assigned to Ada Okonkwo”.";

type KnownFacts = Omit<Facts, "today">;

/** A question that names no table has no reading. */
export type QuestionReading = {
  /** What the reading was made from. */
  readonly facts: KnownFacts;
} & (
  | { readonly reading: Reading; readonly schema: TableSchema }
  | { readonly reading?: undefined; readonly schema?: undefined }
);

export interface ReadOptions {
  readonly table: string | undefined;
  readonly zone: Promise<CallZone>;
  /** The look-ups of an earlier reading in this call. They are not made again, nor is the metadata reloaded. */
  readonly earlier?: readonly Search[];
}

/** Asks the engine, fetches what it needs side by side, and asks again. */
export async function readQuestion(
  instance: Instance,
  question: string,
  { table, zone, earlier }: ReadOptions,
): Promise<QuestionReading> {
  // The zone is awaited only beside the first look-ups, so that it adds no round trip.
  let timeZone = "UTC";
  const learnZone = async (): Promise<void> => {
    timeZone = (await zone).zone;
  };
  const today = (): string => localTime(instance.now(), timeZone).date;
  const asked = new Question(question);
  if (!asked.isOnlyEnglish) instance.metadata.needTranslations();
  const [hinted] = table === undefined ? [] : await Promise.all([instance.metadata.find(table), learnZone()]);
  let facts: KnownFacts = { table: hinted?.name, schemas: hinted ? [hinted] : [] };
  const refusals = new Map<string, Failure>();
  const denials: Failure[] = [];
  const tried = new Set<string>();
  const { budget } = instance;
  // Only a call's first reading is let off its metadata, so that suggestions look up few names.
  let forMetadata = earlier ? 0 : budget.requests;
  let isOutOfRequests = false;

  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    const answer = asked.interpret({ ...facts, today: today() });
    if (answer.kind === "needs") {
      if (answer.needs.searches && !facts.searches?.length && !earlier)
        facts = { ...facts, schemas: await withNamedChoices(instance, question, facts.schemas) };
      const before = budget.requests;
      // A suggestion may still load the table that it names, while the call has room for one.
      const mayLoad = earlier && !answer.needs.searches && budget.room >= REQUESTS_PER_TABLE;
      isOutOfRequests ||= !mayLoad && before - forMetadata > MAX_LOOK_UPS;
      if (!isOutOfRequests && budget.room < REQUESTS_PER_TABLE) throw outOfRequests();
      [facts] = await Promise.all([
        isOutOfRequests
          ? withNothingFound(facts, answer.needs)
          : withNeeds(instance, facts, answer.needs, refusals, denials, earlier),
        learnZone(),
      ]);
      if (!earlier && !answer.needs.searches) forMetadata += budget.requests - before;
      continue;
    }
    if (isOutOfRequests) return onlyUnknownWords(question, answer, facts);
    const [likeliest = ""] = answer.kind === "reading" ? answer.reading.candidates : answer.candidates;
    const isRead = answer.kind === "reading" && answer.reading.status === "complete";
    const refusal = refusals.get(likeliest);
    if (refusal && !isRead) throw refusal;

    // What is not understood may be a table, field or choice that is newer than the cache.
    if (answer.kind === "no_table") {
      if (earlier || !(await instance.metadata.refreshTables(question))) return { facts };
      facts = { ...facts, tables: undefined };
      continue;
    }
    const { reading } = answer;
    // If the look-up was denied, report the denial instead of "unknown name".
    const isNameless = reading.problems.some(
      ({ kind, options }) => kind === "unknown_name" && options.length === 0,
    );
    if (isNameless && denials[0]) throw denials[0];
    const schema = facts.schemas?.find(({ name }) => name === reading.table);
    if (schema && (earlier || !(await learnsMore(instance, question, reading, tried))))
      return { reading, schema, facts };
    const fresh = await instance.metadata.schema(reading.table);
    facts = { ...facts, schemas: facts.schemas?.map((old) => (old === schema ? fresh : old)) };
  }
  throw tooMuchToLookUp();
}

/** Looks for what was not understood among the choices that were not loaded, and then in newer metadata. */
async function learnsMore(
  { metadata }: Instance,
  question: string,
  { table, problems }: Reading,
  tried: Set<string>,
): Promise<boolean> {
  const isFirstTry = (step: string): boolean => {
    const isNew = !tried.has(`${table} ${step}`);
    tried.add(`${table} ${step}`);
    return isNew;
  };
  const texts = [...problems.map(({ text }) => text), question];
  if (problems.length > 0 && isFirstTry("choices") && (await metadata.lookUpChoices(table, texts)))
    return true;
  const unknown = problems.find(({ kind }) => kind === "unknown_words" || kind === "unknown_value");
  if (!unknown || !isFirstTry("refresh")) return false;
  return metadata.refresh(table, unknown.text, { isGuess: true });
}

/** Answers every need with nothing, so that the engine can finish when no requests are left. */
function withNothingFound(facts: KnownFacts, needs: Needs): KnownFacts {
  return {
    ...facts,
    tables: facts.tables ?? (needs.tables ? [] : undefined),
    honoursRelatedLists: facts.honoursRelatedLists ?? true,
    closedTables: [...(facts.closedTables ?? []), ...(needs.schemas ?? [])],
    searches: [...(facts.searches ?? []), ...(needs.searches ?? []).map((one) => ({ ...one, records: [] }))],
  };
}

/** Marks a reading made without look-ups as unclear. Only its unknown words are reliable. */
function onlyUnknownWords(question: string, answer: Interpretation, facts: KnownFacts): QuestionReading {
  // The look-ups went on guessing a table, so what helps is to name one.
  if (answer.kind === "no_table" && answer.candidates.length === 0) return { facts };
  const reading = answer.kind === "reading" ? answer.reading : undefined;
  const problems = reading?.problems.filter(({ kind }) => kind === "unknown_words") ?? [];
  const schema = facts.schemas?.find(({ name }) => name === reading?.table);
  if (!reading || !schema) throw tooMuchToLookUp();
  const spans = [{ start: 0, end: question.length }];
  const message = `${TOO_MUCH} ${SHORTEN}`;
  const whole = { text: question, kind: "unsupported", message, options: [], spans } as const;
  return {
    reading: { ...reading, status: "unclear", problems: problems.length > 0 ? problems : [whole] },
    schema,
    facts,
  };
}

async function withNeeds(
  instance: Instance,
  facts: KnownFacts,
  needs: Needs,
  refusals: Map<string, Failure>,
  denials: Failure[],
  earlier: readonly Search[] | undefined,
): Promise<KnownFacts> {
  const { metadata } = instance;
  const schemaOf = (table: string): Promise<TableSchema[]> =>
    metadata.schema(table).then(
      (schema) => [schema],
      (error: unknown) => {
        if (!isFailure(error, "NOT_FOUND", "REFUSED", "FORBIDDEN")) throw error;
        refusals.set(table, error);
        return [];
      },
    );
  const probe = async ({ parent, ...list }: NonNullable<Needs["relatedList"]>): Promise<boolean> => {
    const [schema] = await Promise.all([metadata.schema(parent), metadata.schema(list.table)]);
    return honoursRelatedLists(instance, schema, list);
  };

  const [schemas, tables, searches, honours] = await Promise.all([
    Promise.all((needs.schemas ?? []).map(schemaOf)),
    needs.tables ? metadata.tables() : facts.tables,
    search(instance, needs.searches ?? [], denials, earlier),
    needs.relatedList ? probe(needs.relatedList) : facts.honoursRelatedLists,
  ]);
  return {
    table: facts.table,
    schemas: [...(facts.schemas ?? []), ...schemas.flat()],
    closedTables: [...refusals.keys()],
    tables,
    searches: [...(facts.searches ?? []), ...searches],
    honoursRelatedLists: honours,
  };
}

/** The tables to offer where a question's own is unknown: the usual ones, and the company's. */
export function likelyTables(tables: KnownFacts["tables"] = []): string[] {
  const custom = tables.map(({ name }) => name).filter((name) => isCustom(name));
  return [...USUAL_TABLES, ...custom.slice(0, MAX_CUSTOM_TABLES)];
}

export function noTable({ tables }: KnownFacts, details: Advice["details"]): Failure {
  return new Failure("NOT_FOUND", "The question names no table.", {
    hint: "Say which records you mean, such as incidents or changes, or pass table.",
    options: likelyTables(tables),
    details,
  });
}

function tooMuchToLookUp(): Failure {
  return new Failure("INVALID_REQUEST", TOO_MUCH, { hint: SHORTEN });
}
