import type { NamedRecord, Reading, Search, Span } from "../../../nlq/index.ts";
import { THINGS } from "../../../nlq/subjects/subject.ts";
import { certainPartOf } from "../../../nlq/suggest/certain.ts";
import { holdsRecord } from "../../../nlq/suggest/doubts.ts";
import { leftOutOfCall } from "../../../nlq/suggest/left-out.ts";
import {
  cueIn,
  fieldNamedIn,
  hasCue,
  isKeywords,
  namesTable,
  numbersIn,
  searchedTablesIn,
  topicOf,
} from "../../../nlq/suggest/understood.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { findByNumber } from "../../../servicenow/records/by-number.ts";
import { findOne } from "../../../servicenow/records/find.ts";
import { matchName } from "../../../text/names.ts";
import { searchCatalog } from "../../catalog/search-catalog.ts";
import { getCi } from "../../cmdb/get-ci.ts";
import { getCiRelationships } from "../../cmdb/get-ci-relationships.ts";
import { searchKnowledge } from "../../knowledge/search-knowledge.ts";
import { lookupUser } from "../../people/lookup-user.ts";
import { whoIsOnCall } from "../../people/who-is-on-call.ts";
import type { Tool, ToolContext } from "../../tool.ts";
import { getRecord } from "../get-record/index.ts";
import { getHistory } from "../history/index.ts";
import { naturalLanguageSearch } from "../keyword-search/index.ts";
import { queryRecords } from "../query-records.ts";
import { unlessSignedOut } from "./optional.ts";
import type { QuestionReading } from "./read.ts";

/** Another tool is tried only while this many requests or fewer have been made. */
const MAX_REQUESTS_BEFORE_TRIAL = 26;
/** Tables whose records have names, and no tool of their own. */
const NAMED_TABLES = ["sys_user_group", "cmn_department", "cmn_location"];
const IDENTIFIER = /\b[a-z]\w*(?:[-.]\w+)+/i;

/** A ready call that gets the asker further. `leaves_out` has the words that it does not account for. */
export interface Draft {
  readonly tool: string;
  readonly arguments: Record<string, unknown>;
  readonly leaves_out: readonly string[];
}

interface Call {
  readonly tool: Tool;
  readonly args: Record<string, unknown>;
  /** The name that the arguments stand for, and the words that the tool itself answers. */
  readonly name?: string;
  readonly answers?: readonly Span[];
  /** A search that is only a guess is offered if it finds something. */
  readonly needsHit?: boolean;
}

/** A call to the tool that suits a declined question better, if there is one. Never a write. */
export async function otherToolDraft(
  context: ToolContext,
  question: string,
  read: QuestionReading,
  searches: readonly Search[],
): Promise<Draft | undefined> {
  const numbers = numbersIn(question);
  const calls = [
    ...cuedCalls(question, searches),
    ...(numbers.length > 0 ? recordCalls(question, read, numbers) : searchCalls(question, read, searches)),
  ];
  for (const call of calls) {
    if (!(await runs(context, call))) continue;
    const { tool, args, name, answers = [] } = call;
    const said = name ? [name] : Object.values(args).filter((value) => typeof value === "string");
    return { tool: tool.name, arguments: args, leaves_out: leftOutOfCall(question, said, answers) };
  }
  return undefined;
}

/** The record with the longest name that the question holds, among those that were looked up. */
function named(searches: readonly Search[], table: RegExp): NamedRecord | undefined {
  return searches
    .filter((search) => table.test(search.table))
    .toSorted((a, b) => b.text.length - a.text.length)
    .map((search) => matchName(search.text, search).chosen)
    .find(Boolean);
}

function cuedCalls(question: string, searches: readonly Search[]): Call[] {
  const calls: Call[] = [];
  if (hasCue(question, "onCall")) {
    const group = named(searches, /^sys_user_group$/)?.name ?? topicOf(question, "onCall");
    calls.push({ tool: whoIsOnCall, args: { group }, answers: cueIn(question, "onCall") });
  }
  if (hasCue(question, "dependencies")) {
    const topic = topicOf(question, "dependencies");
    const name = named(searches, /^cmdb_ci/)?.name ?? IDENTIFIER.exec(topic)?.[0] ?? topic;
    calls.push({ tool: getCiRelationships, args: { name }, answers: cueIn(question, "dependencies") });
  }
  return calls;
}

/** The records that the question numbers, unless it asks for others that point to them. */
function recordCalls(question: string, { reading, schema }: QuestionReading, numbers: string[]): Call[] {
  const [number = ""] = numbers;
  const certain = reading ? certainPartOf(question, reading).conditions : [];
  const numbered = certain.filter((one) => holdsRecord(one) && one.intent.toUpperCase().includes(number));
  if (numbers.length > 1) {
    const args = { table: "task", encoded_query: `numberIN${numbers.join(",")}` };
    const isOneTable = schema && new Set(numbers.map((one) => one.replace(/\d+$/, ""))).size === 1;
    const table = isOneTable && reading.resolution === "number" ? schema.name : args.table;
    return numbered.length > 0
      ? []
      : [{ tool: queryRecords, args: { ...args, table }, name: numbers.join(" ") }];
  }
  const isOfOthers = numbered.some(({ field }) => field !== "number");
  const isAboutPast = hasCue(question, "history") || reading?.problems.some(({ kind }) => kind === "history");
  const field = schema && !isOfOthers ? fieldNamedIn(question, schema) : undefined;
  return [
    ...(isAboutPast
      ? [{ tool: getHistory, args: { number, field }, answers: cueIn(question, "history") }]
      : []),
    ...(isOfOthers ? [] : [{ tool: getRecord, args: { number } }]),
  ];
}

function searchCalls(question: string, { reading }: QuestionReading, searches: readonly Search[]): Call[] {
  const args = { query: topicOf(question, "howTo") };
  const answers = [...cueIn(question, "howTo"), ...searchedTablesIn(question)];
  const asksHow = hasCue(question, "howTo");
  // Words that were not understood, with no condition beside them, are most likely what is looked for.
  const isSearch =
    !reading ||
    (!reading.aggregate &&
      reading.problems.every(({ kind }) => /^(unknown|ambiguous)/.test(kind) || asksHow) &&
      reading.conditions.every(({ field }) => /description|text|name|workflow_state|active/.test(field)));
  const calls: Call[] = [];
  if (isSearch && (reading?.table === "kb_knowledge" || asksHow))
    calls.push({ tool: searchKnowledge, args, answers, needsHit: reading !== undefined });
  if (isSearch && reading?.table === "sc_cat_item")
    calls.push({ tool: searchCatalog, args, answers, needsHit: true });
  // A list of every user or group helps less than the record that the question names.
  const isVague = reading && (THINGS.test(reading.table) || isAssumedWork(question, reading));
  if (reading && !(isVague && isBare(question, reading))) return calls;

  const [person, item] = [named(searches, /^sys_user$/), named(searches, /^cmdb_ci/)];
  if (person)
    calls.push({ tool: lookupUser, args: { query: person.userName ?? person.name }, name: person.name });
  if (item) calls.push({ tool: getCi, args: { name: item.name } });
  if (reading) return calls;
  if (isKeywords(question)) calls.push({ tool: naturalLanguageSearch, args, answers, needsHit: true });
  for (const table of NAMED_TABLES) {
    const { sysId, name } = named(searches, new RegExp(`^${table}$`)) ?? {};
    if (sysId) calls.push({ tool: queryRecords, args: { table, encoded_query: `sys_id=${sysId}` }, name });
  }
  return calls;
}

function isAssumedWork(question: string, { table }: Reading): boolean {
  return table === "task" && !namesTable(question);
}

function isBare(question: string, reading: Reading): boolean {
  return !reading.aggregate?.field && certainPartOf(question, reading).conditions.length === 0;
}

/** Only a trial shows that a name is known, and that the instance has what the tool needs. */
async function runs(context: ToolContext, { tool, args, needsHit }: Call): Promise<boolean> {
  const parsed = tool.input.safeParse(args);
  if (!parsed.success || !context.isEnabled(tool)) return false;
  if (typeof args.number === "string") return exists(context.instance, args.number);
  if (context.instance.budget.requests > MAX_REQUESTS_BEFORE_TRIAL) return false;
  const result = await tool.run(parsed.data, context).catch(unlessSignedOut);
  return result !== undefined && !(needsHit && result.count === 0);
}

async function exists(instance: Instance, number: string): Promise<boolean> {
  const finding = findByNumber(instance, number, (schema) =>
    findOne(instance, schema, { number }, ["number"]),
  );
  return (await finding.catch(unlessSignedOut)) !== undefined;
}
