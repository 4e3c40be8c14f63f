import { LONGEST_QUESTION } from "../../../nlq/index.ts";
import { type Rewrite, rewritesOf, rewritesWithTable } from "../../../nlq/suggest/rewrites.ts";
import type { QuestionReading } from "./read.ts";
import { summarise } from "./summary.ts";

const MAX_SUGGESTIONS = 3;
/** Each try reads a whole question, so these bound the time that a decline takes. */
const MAX_TRIES = 6;

export interface Suggestion {
  readonly question: string;
  readonly summary: string;
}

/**
 * Rewrites of a declined question that come back complete. `read` must read each as a new call would.
 * `guess` is a question with no table, given the likeliest one.
 */
export async function suggestionsFor(
  question: string,
  declined: QuestionReading,
  read: (question: string) => Promise<QuestionReading | undefined>,
  guess?: string,
): Promise<Suggestion[]> {
  const pending: Rewrite[] = declined.reading
    ? rewritesOf(question, declined.reading)
    : rewritesWithTable(question);
  if (guess && pending.length === 0) pending.push({ question: guess });
  const tried = new Set([question]);
  const byReading = new Map<string, Suggestion>();

  for (const rewrite of pending) {
    if (tried.size > MAX_TRIES || byReading.size === MAX_SUGGESTIONS) break;
    if (tried.has(rewrite.question) || rewrite.question.length > LONGEST_QUESTION) continue;
    tried.add(rewrite.question);
    const { reading, schema } = (await read(rewrite.question)) ?? {};
    const withNote = (text?: string): string => [text, rewrite.note].filter(Boolean).join(" ");
    if (reading?.status === "unclear") {
      // Mending one problem may bring another to light.
      pending.push(
        ...rewritesOf(rewrite.question, reading).map((next) => ({ ...next, note: withNote(next.note) })),
      );
    }
    if (!schema || reading?.status !== "complete") continue;
    const { table, query, aggregate, groupBy, trend, share } = reading;
    // A list of everything is no help where words were left out, or where only the table was added.
    const isEverything = reading.conditions.length === 0 && !aggregate;
    if (isEverything && (rewrite.note?.startsWith("Leaves out") || rewrite.question === guess)) continue;
    const key = JSON.stringify([table, query, aggregate, groupBy, trend, share]);
    if (!byReading.has(key))
      byReading.set(key, { question: rewrite.question, summary: withNote(summarise(reading, schema)) });
  }
  return [...byReading.values()];
}
