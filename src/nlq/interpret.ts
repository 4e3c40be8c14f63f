import { Failure } from "../failure.ts";
import { termsOf } from "../query/tree.ts";
import { isCustom } from "../schema/custom.ts";
import { type Composed, compose } from "./compose/index.ts";
import { type ClauseItem, Segmenter } from "./compose/segmentation.ts";
import { explainParse } from "./explain.ts";
import type { Facts, Needs } from "./facts.ts";
import type { Derivations } from "./grammar/chart.ts";
import { buildChart, type Match } from "./grammar/chart.ts";
import type { Item } from "./grammar/meanings.ts";
import { Scope } from "./grammar/scope.ts";
import type { Interpretation, Reading } from "./reading.ts";
import { type BareQuestion, withRemarks } from "./remarks/bare-question.ts";
import { bareQuestionsOf, stands } from "./remarks/index.ts";
import { grammarFor } from "./rules/worded.ts";
import { fitsGuess, isWorthReporting } from "./subjects/fit.ts";
import { subjectsOf } from "./subjects/index.ts";
import type { Subject } from "./subjects/subject.ts";
import { isOnlyEnglish, tokenizeQuestion } from "./suggest/language.ts";
import { covers } from "./text/ranges.ts";
import type { TokenizedText } from "./text/tokenized-text.ts";
import { inPlace } from "./vocabulary/frames.ts";
import { findWords, GRAMMAR_WORDS, type Word } from "./vocabulary/lexicon.ts";
import { phrasesOf } from "./vocabulary/phrases.ts";
import { terminalsOf } from "./vocabulary/terminals.ts";

export const LONGEST_QUESTION = 500;
/** Problems that trying another table cannot fix. */
const REFUSED = ["command", "history", "cause", "forecast", "unsupported"];
const MAX_RELATED_SCHEMAS = 3;

/** Reads a question, or says what must be fetched first. Pure: the same question and facts, the same answer. */
export function interpret(text: string, facts: Facts): Interpretation {
  return new Question(text).interpret(facts);
}

/** How `interpret` parses the question on this table, given the facts that led to its reading. */
export function explain(text: string, facts: Facts, table: string): string | undefined {
  const trees = new Map<string, string>();
  new Question(text).interpret(facts, trees);
  return trees.get(table);
}

/** A question whose words have been looked up once, so that it can be read again as facts arrive. */
export class Question {
  readonly #whole: LookedUp;
  /** The question without its remarks, if it has any. */
  readonly #bare: readonly (BareQuestion & LookedUp)[];

  constructor(text: string) {
    this.#whole = lookUp(text);
    this.#bare = bareQuestionsOf(this.#whole.question, this.#whole.found)
      .filter((bare) => bare.text.length <= LONGEST_QUESTION)
      .map((bare) => ({ ...bare, ...lookUp(bare.text, this.#whole.question) }));
  }

  get isOnlyEnglish(): boolean {
    return isOnlyEnglish(this.#whole.question);
  }

  interpret(facts: Facts, trees?: Map<string, string>): Interpretation {
    for (const bare of this.#bare) {
      const answer = parseQuestion(bare, facts, trees);
      if (answer.kind === "needs") return answer;
      if (answer.kind === "reading" && stands(bare, answer.reading))
        return { kind: "reading", reading: withRemarks(answer.reading, bare) };
    }
    return parseQuestion(this.#whole, facts, trees);
  }
}

interface LookedUp {
  readonly question: TokenizedText;
  readonly found: readonly Match<Word>[];
}

function lookUp(text: string, whole?: TokenizedText): LookedUp {
  const question = text.length <= LONGEST_QUESTION && tokenizeQuestion(text, whole);
  if (!question || question.tokens.length > LONGEST_QUESTION) {
    throw new Failure("INVALID_REQUEST", `A question is at most ${LONGEST_QUESTION} characters long.`);
  }
  return { question, found: findWords(question) };
}

function parseQuestion(
  { question, found, table }: LookedUp & Pick<BareQuestion, "table">,
  facts: Facts,
  trees?: Map<string, string>,
): Interpretation {
  const words = inPlace(question, found);
  const { subjects, terminals } = subjectsOf(question, words, facts, table);
  const candidates = subjects.filter(({ isGuess }) => !isGuess).map(({ table }) => table);
  const isUnknownNumber = subjects[0]?.resolution === "number" && subjects[0].table === "task";
  if (!facts.tables && (candidates.length === 0 || isUnknownNumber))
    return { kind: "needs", needs: { tables: true } };

  // The likeliest subject is kept unless only another one explains every word.
  let likeliest: Reading | undefined;
  for (const subject of subjects.filter(({ table }) => !facts.closedTables?.includes(table))) {
    const schema = facts.schemas?.find(({ name }) => name === subject.table);
    if (!schema) return { kind: "needs", needs: { schemas: [subject.table] } };

    const needsExactName = subject.isGuess === "record" && (candidates.length > 0 || subject !== subjects[0]);
    const scope = new Scope(question, words, schema, facts);
    const outcome = read(scope, { ...subject, isFirst: !likeliest, needsExactName }, terminals, trees);
    if (!outcome) continue;
    if (!("status" in outcome)) return { kind: "needs", needs: outcome };
    const reading = readingOf(outcome, subject, candidates);
    if (reading.status === "complete") return { kind: "reading", reading };
    if (!subject.isFallback) likeliest ??= reading;
    if (likeliest === reading && isFinal(reading)) break;
  }
  return likeliest ? { kind: "reading", reading: likeliest } : { kind: "no_table", candidates };
}

function readingOf(outcome: Composed, subject: Subject, candidates: readonly string[]): Reading {
  const implied = subject.isImplied ? [`No table is named, so ${subject.table} is assumed.`] : [];
  return {
    ...outcome,
    assumptions: [...implied, ...outcome.assumptions],
    resolution: subject.resolution,
    candidates: [...new Set([...candidates, subject.table])],
  };
}

/** Whether no other table is worth trying after this one. */
function isFinal({ status, problems }: Reading): boolean {
  return status === "partial" || problems.some(({ kind }) => REFUSED.includes(kind));
}

function read(
  scope: Scope,
  subject: Subject & { isFirst: boolean; needsExactName: boolean },
  tables: readonly Item[],
  trees?: Map<string, string>,
): Composed | Needs | undefined {
  const { question, words, facts } = scope;
  const terminals = [...terminalsOf(scope, words), ...tables];
  const derivations: Derivations | undefined = trees && new Map();
  const chart = buildChart(
    grammarFor(question),
    [...terminals, ...phrasesOf(scope, terminals, GRAMMAR_WORDS)],
    scope,
    derivations,
  );
  const segmenter = new Segmenter(chart ?? [tooManyReadings(question)], question.tokens.length);
  if (derivations) trees?.set(scope.schema.name, explainParse(scope, segmenter, derivations));
  const best = segmenter.best();
  const [segmentation = []] = best;

  // Words that nothing explains may be part of a table's label, or of a related table's field's.
  const hasUnknownWords = segmentation.some(
    ({ meaning }) => meaning.kind === "unknown" || (meaning.kind === "condition" && meaning.condition.bare),
  );
  if (hasUnknownWords && !subject.isFirst) return undefined;
  if (subject.isGuess && !fitsGuess(subject, segmentation, scope)) return undefined;
  const hasFailedCondition = segmentation.some(
    ({ meaning }) => meaning.kind === "condition" && (meaning.condition.missing || meaning.condition.problem),
  );
  if ((hasUnknownWords || hasFailedCondition) && !facts.tables && !facts.table) return { tables: true };
  const searches = segmenter.lookups(best.flat());
  // Looking for near names is costly, and worth it only for the likeliest guess, where no table is named.
  const isFutile = subject.needsExactName && searches.every(({ match }) => match === "similar");
  if (searches.length > 0) return isFutile ? undefined : { searches };

  const reading = compose(scope, best, subject.isOpenWork === true);
  if (isOnlyInName(subject, segmentation)) return undefined;
  if (subject.isOpenWork && reading.status === "complete" && reading.conditions.length === 0)
    return undefined;
  if (subject.isGuess && !isWorthReporting(reading)) return undefined;
  const hops =
    reading.status === "unclear" ? mentionedReferences(scope, terminals) : walkedReferences(reading);
  const walked = hops.flatMap((path) => scope.column(path)?.field.reference ?? []);
  const schemas = [...new Set([...countedTables(segmentation, tables, reading), ...walked])]
    .slice(0, MAX_RELATED_SCHEMAS)
    .filter(
      (table) => !facts.schemas?.some(({ name }) => name === table) && !facts.closedTables?.includes(table),
    );
  const related = termsOf(reading.query.filter).find((term) => term.kind === "related");
  const mustProbe = related && reading.status !== "unclear" && facts.honoursRelatedLists === undefined;
  const relatedList = mustProbe
    ? { parent: reading.table, table: related.table, field: related.field }
    : undefined;
  return schemas.length > 0 || relatedList ? { schemas, relatedList } : reading;
}

/** The "Services" of "Field Services" names no table, once a group is known to have that name. */
function isOnlyInName({ start = -1, table }: Subject, segmentation: readonly ClauseItem[]): boolean {
  const holdsIt = ({ meaning }: ClauseItem): boolean =>
    meaning.kind === "condition" &&
    !meaning.condition.identifies &&
    meaning.condition.name !== undefined &&
    covers(start)(meaning.condition.name);
  return (
    table.startsWith("cmdb_ci") &&
    segmentation.some(holdsIt) &&
    !segmentation.some(({ meaning }) => meaning.kind === "subject")
  );
}

function walkedReferences({ query, groupBy, columns, aggregate, share }: Composed): string[] {
  const filtered = termsOf(typeof share === "object" ? share : query.filter).flatMap((term) =>
    term.kind === "condition" ? term.field : [],
  );
  const paths = [
    ...filtered,
    ...query.order.map(({ field }) => field),
    ...groupBy,
    ...columns,
    aggregate?.field ?? "",
  ];
  return paths.flatMap((path) => [...path.matchAll(/\./g)].map(({ index }) => path.slice(0, index)));
}

/** The tables whose rows are counted, or may be once it is known what they point to. */
function countedTables(
  segmentation: readonly ClauseItem[],
  named: readonly Item[],
  { status }: Composed,
): string[] {
  const custom = named.flatMap(({ category, meaning }) =>
    category === "table" && isCustom(meaning) ? meaning : [],
  );
  return [
    ...segmentation.flatMap(
      ({ meaning }) => (meaning.kind === "condition" && meaning.condition.counts) || [],
    ),
    ...(status === "unclear" ? custom : []),
  ];
}

function mentionedReferences(scope: Scope, terminals: readonly Item[]): string[] {
  return terminals.flatMap(
    ({ category, meaning }) => (category === "field" && scope.column(meaning.columns)?.path) || [],
  );
}

function tooManyReadings({ tokens }: TokenizedText): ClauseItem {
  const problem = {
    kind: "unsupported",
    message: "The question has too many readings. Ask it in parts.",
  } as const;
  return { start: 0, end: tokens.length, category: "clause", meaning: { kind: "problem", problem }, cost: 0 };
}
