import { Failure } from "../../../failure.ts";
import type { Problem, Reading } from "../../../nlq/index.ts";
import { THINGS } from "../../../nlq/subjects/subject.ts";
import { certainPartOf } from "../../../nlq/suggest/certain.ts";
import { holdsRecord } from "../../../nlq/suggest/doubts.ts";
import {
  asksOfEvents,
  asksOfRecord,
  explainsMore,
  fitsTable,
  isTableInName,
} from "../../../nlq/suggest/likely-table.ts";
import { nameAlone, withoutDurations } from "../../../nlq/suggest/remnants.ts";
import { aboutIncidents } from "../../../nlq/suggest/rewrites.ts";
import { guessedTableOf } from "../../../nlq/suggest/understood.ts";
import { UnknownTable } from "../../../servicenow/metadata/reader.ts";
import type { ToolContext } from "../../tool.ts";
import { type Draft, otherToolDraft } from "./draft.ts";
import { unlessSignedOut } from "./optional.ts";
import { queryDraft } from "./query-draft.ts";
import { likelyTables, type QuestionReading, type ReadOptions, readQuestion } from "./read.ts";
import { type Suggestion, suggestionsFor } from "./suggestions.ts";

/** A name alone says which of these it is the value of. A person's name does not. */
const FIELDS_OF_A_NAME = /^(cmdb_ci|business_service|assignment_group|location|\w+\.department)$/;

export type Help = { suggestions: Suggestion[]; draft?: Draft; problems?: readonly Problem[] };

type Read = (text: string, table?: string) => Promise<QuestionReading | undefined>;

/** A way to read a declined question. `text` is the question, or holds it. */
interface Attempt {
  readonly text: string;
  readonly whole: QuestionReading;
  /** The reading to draft from, which may be of a part of the text. */
  readonly part: QuestionReading;
}

/** The ways on from a question that was declined. */
export async function helpWith(
  context: ToolContext,
  question: string,
  declined: QuestionReading,
  options: ReadOptions,
): Promise<Help> {
  const earlier = [...(declined.facts.searches ?? [])];
  const read: Read = async (text, table = options.table) => {
    const result = await readQuestion(context.instance, text, { ...options, table, earlier }).catch(
      unlessSignedOut,
    );
    earlier.push(...(result?.facts.searches ?? []));
    return result;
  };
  const zone = await options.zone;
  const draftOf = (text: string, part: QuestionReading): Promise<Draft | undefined> =>
    queryDraft(context, text, part, zone).catch(unlessSignedOut);
  if (declined.reading?.status === "partial")
    return { suggestions: [], draft: await draftOf(question, declined) };

  const guess = options.table ? undefined : await onLikelyTable(question, declined, read);
  const { text, whole, part } = guess?.fits ? guess : await attempt(question, declined, read);
  // Where no word is unknown, a suggestion may name the table that a draft could not assume.
  const isUnderstood = guess?.whole.reading?.problems.every(({ kind }) => !kind.startsWith("unknown"));
  const asked = isUnderstood && !declined.reading && guess ? guess.text : text;
  const guessed = asked === question ? undefined : asked;
  const suggestions = await suggestionsFor(question, declined, read, guessed);
  const ofName = await byNameAlone(question, text, part, read);
  const draft =
    (await otherToolDraft(context, question, ofName ?? whole, earlier)) ??
    (await (ofName ? draftOf(question, ofName) : draftOf(text, part)));
  // A guess too doubtful to draft from still shows which words a suggestion mends.
  const marked = !whole.reading && guess && suggestions.length > 0 ? guess : { text, whole };
  const problems = marked.whole.reading && problemsIn(question, marked.text, marked.whole.reading);
  return { suggestions, draft, problems };
}

/** A question about a table that the instance lacks may still be answered by a search, or by a record that it names. */
export async function withoutTable(context: ToolContext, question: string, error: unknown): Promise<never> {
  if (!(error instanceof UnknownTable)) throw error;
  const draft = await otherToolDraft(context, question, { facts: {} }, []);
  const tables = await context.instance.metadata.tables().catch(unlessSignedOut);
  throw new Failure(error.code, error.message, {
    hint: "Its plugin may not be installed. If another table holds these records, pass it as table.",
    options: [...new Set([...(error.advice.options ?? []), ...likelyTables(tables)])],
    details: { suggestions: [], draft },
  });
}

async function attempt(text: string, whole: QuestionReading, read: Read, table?: string): Promise<Attempt> {
  const rest = whole.reading && withoutDurations(text, whole.reading);
  const part = rest ? await read(rest, table) : undefined;
  return { text, whole, part: part?.reading ? part : whole };
}

/** A question with no table is most often about incidents. Read so, it also shows which names it holds. */
async function onLikelyTable(
  question: string,
  { reading }: QuestionReading,
  read: Read,
): Promise<(Attempt & { fits?: boolean }) | undefined> {
  const likely = guessedTableOf(question);
  const isOpen = !reading || (likely !== undefined && likely !== reading.table);
  if (!isOpen && !THINGS.test(reading.table)) return undefined;
  const table = isOpen && likely !== "incident" ? likely : undefined;
  const text = table ? question : aboutIncidents(question);
  const whole = await read(text, table);
  const guess = whole && (await attempt(text, whole, read, table));
  const guessed = guess?.part.reading;
  if (!guess || !guessed) return guess;
  if (isOpen) return { ...guess, fits: fitsTable(text, guessed) };
  const isOfThing = reading.columns.length > 0 || asksOfRecord(question);
  const isOfWork = !isOfThing && explainsMore(guessed, reading) && fitsTable(text, guessed);
  return { ...guess, fits: isOfWork || isTableInName(text, reading.table, guessed) };
}

/** Where no condition is certain, the work that belongs to a name among the unknown words. With no table, all of it. */
async function byNameAlone(
  question: string,
  text: string,
  { reading, schema }: QuestionReading,
  read: Read,
): Promise<QuestionReading | undefined> {
  const isOfWork =
    !reading || (schema.chain.includes("task") && !reading.problems.some(({ kind }) => kind === "history"));
  if (!isOfWork || (reading && certainPartOf(text, reading).conditions.length > 0)) return undefined;
  const name = nameAlone(question);
  const found = name ? await read(name, reading?.table ?? "task") : undefined;
  const [condition] = found?.reading?.status === "complete" ? found.reading.conditions : [];
  const isName = condition && holdsRecord(condition) && FIELDS_OF_A_NAME.test(condition.field);
  if (!isName || reading) return isName ? found : undefined;
  const isOfItsWork = asksOfEvents(question) || (condition.field !== "cmdb_ci" && !asksOfRecord(question));
  return isOfItsWork ? found : undefined;
}

/** The problems of `text`, which is the question or holds it, with their spans moved to the question. */
function problemsIn(question: string, text: string, { problems }: Reading): Problem[] {
  const shift = text.indexOf(question);
  const moved = (offset: number): number => Math.min(Math.max(offset - shift, 0), question.length);
  return problems.map((problem) => ({
    ...problem,
    spans: problem.spans.map(({ start, end }) => ({ start: moved(start), end: moved(end) })),
  }));
}
