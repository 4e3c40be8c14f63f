import { stockTableOfNumber } from "../../schema/stock/index.ts";
import type { Match } from "../grammar/chart.ts";
import type { Item } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { groupBy } from "../group-by.ts";
import { orderShownBy, readDate } from "../text/dates.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import { meansEveryState, valuesOf } from "./concepts.ts";
import { endsComparison, FRAMES } from "./frames.ts";
import { type Label, labelsOf } from "./labels.ts";
import { isDayFirst, ownersOf } from "./languages.ts";
import type { Word } from "./lexicon.ts";

/** Two letters and a year, as in FY2026, are a period. */
const RECORD_NUMBER = /^(?![a-z]{2}20\d\d$)[a-z]{2,8}\d{4,12}$/;
/** These depend on the table, or are looked at only once the clauses are chosen. */
const NOT_PLAIN = [
  "field",
  "choice",
  "table",
  "implies",
  "part",
  "list",
  "except",
  "those",
  "thatIs",
  "statement",
  "past",
  "cue",
  "adverb",
  ...["occasion", "purpose", "purposeLink", "topic", "qualifier", "weak", "ours"],
];
/** The instance's own label outranks a language's word, and a verb outranks both. */
const FIELD_COST = { label: 0.5, word: 0.75, head: 5, subject: 6 };
/** A function word of a language that the question is not in. A name or a text takes it in for less. */
const FOREIGN_WORD_COST = 2;

/** Every word of the question that means something on this table. */
export function terminalsOf(scope: Scope, words: readonly Match<Word>[]): Item[] {
  const labels = labelsOf(scope.schema).match(scope.question);
  const alike = groupBy(
    words,
    ({ start, end, outcome }) => `${start} ${end} ${outcome.category} ${outcome.key}`,
  );
  const plain = [...alike.values()].flatMap((matches) => {
    const [{ start, end, outcome }] = matches as [Match<Word>];
    const { key } = outcome;
    const category = FRAMES.includes(outcome.category) ? "filler" : outcome.category;
    if (NOT_PLAIN.includes(category)) return [];
    // An instance may have a category called Print or a flag called Flagged, and only at the start is that a verb.
    const isFiller = category === "filler" || category === "request";
    const isLabel = ({ outcome, ...label }: Match<Label>): boolean =>
      label.start === start &&
      label.end === end &&
      (outcome.value !== undefined || scope.column(outcome.column)?.field.kind === "boolean");
    if (isFiller && start > 0 && labels.some(isLabel)) return [];
    const meaning = category === "number" ? Number(key) : key;
    const owners = ownersOf(matches.map((match) => match.outcome));
    const isForeign =
      end - start === 1 && owners && !scope.question.languages.some((one) => owners.includes(one));
    return {
      start,
      end,
      category,
      meaning,
      owners,
      isForeign,
      cost: isForeign ? FOREIGN_WORD_COST : 0,
    } as Item;
  });
  return [
    ...plain,
    ...fieldsIn(scope, words, labels),
    ...choicesIn(scope, words, labels),
    ...numbersIn(scope.question),
    ...datesIn(scope),
    ...recordNumbersIn(scope.question),
  ];
}

export function recordNumbersIn({ tokens }: TokenizedText): Item<"record">[] {
  return tokens.flatMap((token, start) => {
    const digits = tokens[start + 1];
    const number = `${token.text}${digits?.text}`;
    const isWhole = !token.continues && !tokens[start + 2]?.continues;
    // "INC 0010001" may have a space, but "since 2024" is no record.
    const isOneWord = digits?.start === token.end || /^0\d{5}/.test(digits?.text ?? "");
    if (!isWhole || !isOneWord || !RECORD_NUMBER.test(number)) return [];
    return { start, end: start + 2, category: "record", meaning: number.toUpperCase(), cost: 0 };
  });
}

function numbersIn({ tokens }: TokenizedText): Item<"number">[] {
  return tokens.flatMap(({ kind, text }, start) => {
    const isGrouped = /^[1-9]\d{0,2}([,. ]\d{3})+$/.test(text);
    const meaning = Number(isGrouped ? text.replace(/\D/g, "") : text);
    if (kind !== "number" || meaning > Number.MAX_SAFE_INTEGER) return [];
    return { start, end: start + 1, category: "number", meaning, cost: 0 };
  });
}

function datesIn({ question, facts }: Scope): Item<"date">[] {
  const order = orderShownBy(question.tokens.flatMap(({ kind, text }) => (kind === "date" ? text : [])));
  return question.tokens.flatMap(({ kind, text }, start) =>
    kind === "date"
      ? {
          start,
          end: start + 1,
          category: "date",
          meaning: readDate(text, facts.today, isDayFirst(question) ? "day" : order),
          cost: 0,
        }
      : [],
  );
}

/** An incident's parent is its Parent Incident, unless the question names a record of another kind. */
function parentColumns({ question }: Scope): string {
  const areIncidents = recordNumbersIn(question).every(
    ({ meaning }) => stockTableOfNumber(meaning) === "incident",
  );
  return areIncidents ? "parent_incident parent" : "parent";
}

function fieldsIn(scope: Scope, words: readonly Match<Word>[], labels: Match<Label>[]): Item<"field">[] {
  const terminals = new Map<string, Item<"field">>();
  // "Changes" is a field of incidents, but on changes it is the subject. So is the "SLAs" of "active SLAs".
  const subjects = words.filter(
    ({ outcome }) => outcome.category !== "field" && outcome.key === scope.schema.name,
  );
  const isSubject = ({ start, end }: TokenRange): boolean =>
    subjects.some((subject) => subject.start === start && subject.end === end);
  const add = ({ start, end }: TokenRange, columns: string, usualCost: number, far?: boolean): void => {
    const identity = `${start} ${end} ${scope.column(columns)?.path ?? columns}`;
    const meaning = { columns, far };
    const cost = isSubject({ start, end }) ? FIELD_COST.subject : usualCost;
    if (!terminals.has(identity)) terminals.set(identity, { start, end, category: "field", meaning, cost });
  };
  const isField = (label: Match<Label>): boolean => label.outcome.value === undefined;

  for (const label of labels.filter(isField)) {
    const { column, isHead } = label.outcome;
    add(
      label,
      column === "parent" ? parentColumns(scope) : column,
      isHead ? FIELD_COST.head : FIELD_COST.label,
    );
  }
  for (const word of words) {
    const { category, key } = word.outcome;
    if (category === "field" && (scope.column(key) || !isSubject(word))) add(word, key, FIELD_COST.word);
  }
  for (const schema of scope.facts.schemas ?? []) {
    if (schema === scope.schema) continue;
    for (const label of labelsOf(schema).match(scope.question).filter(isField)) {
      add(label, label.outcome.column, FIELD_COST.label, true);
    }
  }
  return [...terminals.values()];
}

/** One token for each range, with all that it could be: the field beside it decides. */
function choicesIn(scope: Scope, words: readonly Match<Word>[], labels: Match<Label>[]): Item<"choice">[] {
  const found = [
    ...labels.filter((label) => label.outcome.value !== undefined && !endsComparison(words, label)),
    ...words.filter(({ outcome }) => outcome.category === "choice"),
  ];
  return [...groupBy(found, ({ start, end }) => `${start} ${end}`).values()].map((matches) => {
    const byField = new Map<string, readonly string[]>();
    const concepts: string[] = [];
    for (const { outcome } of matches) {
      if ("column" in outcome) {
        const { column, value = "" } = outcome;
        byField.set(column, [...new Set([...(byField.get(column) ?? []), value])]);
        continue;
      }
      concepts.push(outcome.key);
      for (const [column, values] of valuesOf(scope.schema, outcome.key)) {
        // An exact label beats a synonym, unless the word stands for a whole kind of state.
        const labelled = byField.get(column);
        if (!labelled || meansEveryState(scope.schema, outcome.key, labelled)) byField.set(column, values);
      }
    }
    const { start = 0, end = 0 } = matches[0] ?? {};
    return { start, end, category: "choice", meaning: { byField, concepts }, cost: 0 };
  });
}
