import { inEnglish } from "../nlq/translate.ts";

interface Searched<Found> {
  readonly found: Found;
  /** The keywords that were used in the end. */
  readonly query: string;
  readonly notes: string[];
}

/** Searches for the keywords as typed. If that finds nothing, it tries their English words, and says so. */
export async function searchOrTryEnglish<Found>(
  query: string,
  search: (query: string) => Promise<Found>,
  isEmpty: (found: Found) => boolean,
): Promise<Searched<Found>> {
  const found = await search(query);
  const english = isEmpty(found) ? inEnglish(query) : undefined;
  if (!english) return { found, query, notes: [] };
  const notes = [`Nothing matched the words as typed, so "${english}" was searched for.`];
  return { found: await search(english), query: english, notes };
}
