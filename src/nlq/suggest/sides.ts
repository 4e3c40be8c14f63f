import { ONE_FIGURE } from "../compose/shape.ts";
import type { Reading, Span } from "../reading.ts";
import { TWO_FIGURES } from "../rules/refusals.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { wordsWithin } from "./spans.ts";

const EVENTS = [/^(verb (created|opened|reported)|status open)$/, /^verb (resolved|closed)$/];

/** The words for opening and for ending, in their order, if the question was declined for wanting a figure of each. */
export function comparedEvents(question: TokenizedText, { problems }: Reading): (Span & { text: string })[] {
  if (!problems.some(({ message }) => message === ONE_FIGURE || message === TWO_FIGURES.message)) return [];
  const words = wordsWithin(question).toSorted((a, b) => a.text.length - b.text.length);
  const events = EVENTS.flatMap(
    (event) => words.find(({ category, key }) => event.test(`${category} ${key}`)) ?? [],
  );
  return events.length === EVENTS.length ? events.toSorted((a, b) => a.start - b.start) : [];
}
