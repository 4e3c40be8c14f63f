import { APPROVALS, PENDING } from "../../itsm/filters.ts";
import { statesMeaning } from "../../itsm/states.ts";
import { LANGUAGES } from "../../languages/index.ts";
import { bareLabel, matchingChoices } from "../../schema/choices.ts";
import { stockSchema } from "../../schema/stock/index.ts";
import type { Choice, Field, TableSchema } from "../../schema/table.ts";
import { isWordIn } from "../../text/words.ts";
import { matchWords } from "../grammar/chart.ts";
import { TokenizedText } from "../text/tokenized-text.ts";
import { choiceWords } from "./lexicon.ts";

/** For each concept, such as "on hold", the stored values that mean it, by field. */
type Concepts = ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;

/** The concept for each way in which a state can end the work. The ITSM layer says which states those are. */
const ENDING_CONCEPTS = { resolved: "resolved", closed: "closed", canceled: "cancelled" } as const;

const BY_SCHEMA = new WeakMap<TableSchema, Concepts>();

/** The values of a table's fields that a language's word for a stock choice stands for. */
export function valuesOf(schema: TableSchema, concept: string): ReadonlyMap<string, readonly string[]> {
  const concepts = BY_SCHEMA.get(schema) ?? conceptsOf(schema);
  BY_SCHEMA.set(schema, concepts);
  return concepts.get(concept) ?? new Map();
}

/** "Failed", of "Closed Failed", in any language. */
export function closeReasonOf(label: string): string[] {
  const [, first = "", rest = ""] = /^([^\s(（]+)[\s(（-]+(.+?)[)）]?$/.exec(label) ?? [];
  return rest && namesOf({ value: "", label: first }).includes("closed") ? [rest] : [];
}

/** "Resolved" means every resolved state, even where it is one state's label. "Solved" then means only its own. */
export function meansEveryState(schema: TableSchema, concept: string, labelled: readonly string[]): boolean {
  if (concept === "closed") return true;
  const states = concept in ENDING_CONCEPTS ? (schema.fields.get("state")?.choices ?? []) : [];
  return matchingChoices(states, concept).some(({ value }) => labelled.includes(value));
}

function conceptsOf(schema: TableSchema): Concepts {
  const concepts = new Map<string, Map<string, string[]>>();
  const add = (concept: string, field: string, value: string): void => {
    const byField = concepts.get(concept) ?? new Map<string, string[]>();
    concepts.set(concept, byField.set(field, [...new Set([...(byField.get(field) ?? []), value])]));
  };
  const mayNameConcept = firstWordFilter();
  for (const field of schema.fields.values()) {
    for (const choice of field.choices?.filter(mayNameConcept) ?? []) {
      const named = namesOf(choice).filter((name) => field.name !== "state" || !(name in ENDING_CONCEPTS));
      for (const concept of named) add(concept, field.name, choice.value);
    }
  }
  for (const [concept, meaning] of Object.entries(ENDING_CONCEPTS)) {
    for (const value of statesMeaning(schema, meaning)) add(concept, "state", value);
  }

  if (schema.name === APPROVALS) {
    for (const concept of ["pending", "awaiting approval"]) add(concept, "state", PENDING);
  }
  if (schema.fields.has("approval")) add("awaiting approval", "approval", PENDING);

  // Priorities are known by their stock value too, in case their labels are renamed or in a language that we lack.
  const priority = schema.fields.get("priority");
  for (const choice of stockSchema(schema.name).fields.get("priority")?.choices ?? []) {
    const concept = namesOf(choice).find((name) => !concepts.get(name)?.has("priority"));
    if (concept && hasUnknownLabel(priority, choice.value)) add(concept, "priority", choice.value);
  }
  return concepts;
}

/** Rules out choices by their first word, which costs far less than reading thousands of whole labels. */
function firstWordFilter(): (choice: Choice) => boolean {
  const known = new Map<string, boolean>();
  const mayStart = (label: string): boolean => {
    const word = /^\p{L}+(?= )/u.exec(label)?.[0];
    if (word && !known.has(word)) {
      const [keys = []] = new TokenizedText(word).keys;
      known.set(
        word,
        keys.some((key) => choiceWords().startWith(key)),
      );
    }
    return !word || known.get(word) === true;
  };
  return ({ label, translations = [] }) => mayStart(label) || translations.some(mayStart);
}

function hasUnknownLabel(field: Field | undefined, value: string): boolean {
  const choice = field?.choices?.find((candidate) => candidate.value === value);
  return choice !== undefined && namesOf(choice).length === 0;
}

/** The concepts that a choice's label is a word for. Translations count only where the label says nothing. */
function namesOf({ label, translations = [] }: Choice): string[] {
  for (const text of [label, ...translations]) {
    // A label with a word such as "issues" is in English, though French has that word too.
    const question = new TokenizedText(bareLabel(text), (tokens) => ({
      languages: LANGUAGES.filter(
        ({ falseFriends }) => !tokens.some((token) => isWordIn(token.text, falseFriends)),
      ),
    }));
    const names = matchWords(question, choiceWords())
      .filter(({ start }) => start === 0)
      // Any label that starts with Closed is closed.
      .filter(({ end, outcome }) => end === question.tokens.length || outcome.key === "closed")
      .map(({ outcome }) => outcome.key);
    if (names.length > 0) return names;
  }
  return [];
}
