// Finds the words of a question that name tables.
import { profileOf } from "../../itsm/profiles.ts";
import { stockSchema } from "../../schema/stock/index.ts";
import { kindOfLabel, type LabelKind } from "../everyday-labels.ts";
import type { Facts } from "../facts.ts";
import type { Match } from "../grammar/chart.ts";
import { pointsAt } from "../meaning/links.ts";
import { COMPUTERS } from "../meaning/statuses.ts";
import { isTitleCase } from "../text/letter-case.ts";
import { covers, encloses } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isWord, type TokenRange } from "../text/tokens.ts";
import { capitalisesNouns, isCommonNoun } from "../vocabulary/capitals.ts";
import { tablesLabelled } from "../vocabulary/directory.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { endingAt, isA, matches, means, startingAt, type Words } from "../vocabulary/words.ts";
import { withoutStems } from "./stems.ts";
import { type Mention, THINGS } from "./subject.ts";

const DEVICES = /^table cmdb_ci_(computer|printer|\w*server|netgear|ip_\w+)$/;

/** The longest match wins: "change request" is not "request". Quoted text and record numbers name nothing. */
export function mentionsOf(
  question: TokenizedText,
  words: Words,
  facts: Facts,
  numbered?: string,
): Mention[] {
  const named = words.filter((word) => namesTable(question, words, word));
  const keywords = withoutStems(question, words, named, numbered !== undefined).map(mentionBy);
  const mentions = [...partsOf(words, numbered), ...keywords, ...labelsIn(question, words, facts, keywords)];
  const longer = [
    ...mentions.filter(({ isLastResort }) => !isLastResort),
    ...quotedTexts(question, words),
    ...recordNumbersIn(question),
  ];
  // The "tasks" of CHG0001 are change tasks.
  const tasks = profileOf(stockSchema(numbered ?? "")).tasks ?? "task";
  return mentions
    .filter((mention) => !longer.some((other) => encloses(other, mention)))
    .map((mention) => (mention.table === "task" ? { ...mention, table: tasks } : mention));
}

/** Whether capitals show a table's word to be part of a longer name: "Service Desk", "Field Services". */
export function isInName(question: TokenizedText, { start, end, table, isNoun }: Mention): boolean {
  if (capitalisesNouns(question) && (isNoun || !THINGS.test(table) || isCommonNoun(question, end - 1)))
    return false;
  const { original, tokens } = question;
  const isCapitalised = (at: number): boolean => isTitleCase(original.slice(tokens[at]?.start ?? Infinity));
  return (
    isCapitalised(start) &&
    ((isCapitalised(end) && end - start < 3) || (start > 1 && isCapitalised(start - 1)))
  );
}

function mentionBy({ start, end, outcome: { category, key } }: Match<Word>): Mention {
  const table = category === "personal" ? COMPUTERS : key;
  return { start, end, table, resolution: "keyword", isNoun: category !== "table" };
}

function namesTable(question: TokenizedText, words: Words, word: Match<Word>): boolean {
  if (!isA("table", "noun", "personal")(word)) return false;
  const next = question.tokens[word.end];
  // The "orders" of orders-db is part of a name.
  const isCompound = words.filter(covers(word.end)).some((other) => !isA("choice", "topic")(other));
  if (next?.continues && isWord(next) && !isCompound) return false;
  // "Created by the current user" asks for no users.
  const isAsker = words.some(
    (other) => means("me")(other) && encloses(other, word) && (other.start > 1 || next?.kind === "hiragana"),
  );
  if (isAsker) return false;
  // "The asset tag on Ada's laptop" is a field of that laptop.
  if (words.some(isA("personal")) && words.some((tag) => means("asset_tag")(tag) && encloses(tag, word)))
    return false;
  // In "mon chef me demande" the last word is a verb of the frame.
  if (endingAt(words, word.end).some((frame) => isA("opener")(frame) && encloses(frame, word))) return false;
  // In "mentioning laptop" the word is what to look for.
  if (endingAt(words, word.start).some(means("LIKE")) && startingAt(words, word.start).some(isA("topic")))
    return false;
  if (isAdjective(words, word) || isStateOfDevice(words, word)) return false;
  return !(THINGS.test(mentionBy(word).table) && isInJapanesePhrase(question, words, word));
}

/** After a word for some records, "activos" says that they are active, and names no assets. */
function isAdjective(words: Words, { start, end }: TokenRange): boolean {
  return (
    endingAt(startingAt(words, start), end).some(means("active")) &&
    endingAt(words, start).some(isA("implies", "table", "noun"))
  );
}

/** "Imprimantes en panne" are printers, though the last word also means an outage. */
function isStateOfDevice(words: Words, range: TokenRange): boolean {
  const states = words.filter((state) => means("non-operational")(state) && encloses(state, range));
  const copulas = states.flatMap(({ start }) => endingAt(words, start).filter(isA("is")));
  return [...states, ...copulas].some(({ start }) => endingAt(words, start).some(matches(DEVICES)));
}

/** The サービス of セルフサービス names no table, and nor does the グループ of うちのグループに. */
function isInJapanesePhrase({ tokens }: TokenizedText, words: Words, range: TokenRange): boolean {
  if (!isJapanese(tokens[range.start])) return false;
  const hasPredicate = words.some(
    (word) =>
      (word.start >= range.end && isA("status", "verb", "unit", "calendar")(word)) ||
      means("open", "overdue", "unassigned")(word),
  );
  const isWhole = (word: Match<Word>): boolean =>
    isA("choice")(word) || (means("myGroups")(word) && hasPredicate);
  return words.some((word) => isWhole(word) && encloses(word, range));
}

/** The nouns that name a table only beside the record that they are part of: "items in REQ0001". */
function partsOf(words: Words, numbered: string | undefined): Mention[] {
  return words
    .filter(isA("part"))
    .filter(({ end, outcome }) => pointsAt(outcome.key, numbered ?? requestAfter(words, end)))
    .map(({ start, end, outcome }) => ({ start, end, table: outcome.key, resolution: "keyword" }));
}

/** The table of requests, if it is named later: the items of "what items did I request" are requested ones. */
function requestAfter(words: Words, at: number): string | undefined {
  const tables = words.filter(isA("table"));
  const isWhole = (word: Match<Word>): boolean => !tables.some((other) => encloses(other, word));
  return tables.filter(means("sc_request")).find((word) => word.start > at && isWhole(word))?.outcome.key;
}

/** What is in quotes, unless they hold a table's name: `the "incidents" list`. */
function quotedTexts(question: TokenizedText, words: Words): TokenRange[] {
  const isListName = (quote: TokenRange): boolean => {
    const following = startingAt(words, quote.end);
    return (
      [...endingAt(words, quote.start), ...following].some(isA("list")) ||
      (question.textOf(quote).includes("_") && following.some(isA("container")))
    );
  };
  return question.tokens
    .flatMap(({ closedBy }, start) => (closedBy ? { start, end: closedBy + 1 } : []))
    .filter((quote) => !isListName(quote));
}

/** Where the question has the label of one of the instance's tables, and may mean that table. */
function labelsIn(
  question: TokenizedText,
  words: Words,
  { table, tables, schemas = [] }: Facts,
  keywords: readonly Mention[],
): Mention[] {
  const kindOf = (label: TokenRange): LabelKind => kindOfLabel(question, words, label);
  const known = tables ?? schemas.filter(({ name }) => name === table);
  const labels = tablesLabelled(question, known, keywords, (label) => kindOf(label) !== "other").filter(
    ({ start, end }) => !keywords.some((keyword) => keyword.start === start && keyword.end === end),
  );
  const named = [
    ...keywords,
    ...recordNumbersIn(question),
    ...labels.filter((one) => kindOf(one) === "name"),
  ];
  return labels.flatMap(({ start, end, outcome }): Mention[] => {
    const mention = { start, end, table: outcome, resolution: "sys_db_object" } as const;
    if (outcome === table || kindOf(mention) === "name" || named.length === 0) return [mention];
    // "Risks on open incidents" may ask for risks, but "incidents by risk" and "VPN incidents" do not.
    const mayBeHead = kindOf(mention) === "compound" || named.every((other) => other.start > end);
    return mayBeHead ? [{ ...mention, isLastResort: true }] : [];
  });
}
