// Which tables to read a question on, and in which order.
import { APPROVALS } from "../../itsm/filters.ts";
import type { Facts } from "../facts.ts";
import type { Item } from "../grammar/meanings.ts";
import { encloses } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, means, type Words } from "../vocabulary/words.ts";
import { guessesFor } from "./guesses.ts";
import { possibleHeads } from "./headless.ts";
import { hintedTables, impliedBy } from "./implied.ts";
import { isInName, mentionsOf } from "./mentions.ts";
import { numberedTable } from "./numbers.ts";
import { type Clues, ranked, workIn } from "./ranking.ts";
import type { Mention, Subject } from "./subject.ts";

const MAX_NAMED = 3;
/** Tables that are tried after the named ones, where some words point to them. */
const TRIED_AFTER = ["sc_req_item", "sc_cat_item", APPROVALS, "incident", "cmdb_rel_ci"];
const FALLBACK: Subject = {
  table: "incident",
  resolution: "keyword",
  isImplied: true,
  isGuess: "work",
  isFallback: true,
};

/** The tables that the question could be about, likeliest first, and the words that name tables. */
export function subjectsOf(
  question: TokenizedText,
  words: Words,
  facts: Facts,
  ofOccasion?: string,
): { subjects: Subject[]; terminals: Item<"table">[] } {
  const records = recordNumbersIn(question);
  const numbered = numberedTable(words, records, facts.tables);
  const found = mentionsOf(question, words, facts, numbered);
  const certain = found.filter(({ isLastResort }) => !isLastResort);
  const terminals = certain
    .filter(({ isNoun }) => !isNoun)
    .map(({ start, end, table }) => ({ start, end, category: "table", meaning: table, cost: 0 }) as const);
  if (facts.table) return { subjects: [{ table: facts.table, resolution: "hint" }], terminals };

  const heads = headFirst(question, certain).filter((mention) => !isTitle(mention, records));
  const mentions = possibleHeads(words, heads);
  const clues = { question, words, mentions, implied: impliedBy(words), records, numbered };
  const isNamed = records.length > 0 || workIn(clues).length > 0;
  // The "approval" of "waiting for approval" is part of a state.
  const isInState = (mention: Mention): boolean =>
    words.filter(isA("choice")).some((word) => encloses(word, mention));
  const isLeftOpen =
    ofOccasion && records.length === 0 && mentions.every(isInState) && !words.some(means("myApproval"));
  const subjects: Subject[] = [
    ...(isLeftOpen
      ? [{ table: ofOccasion, resolution: "keyword", isImplied: true, isGuess: "work" } as const]
      : []),
    ...(isNamed ? [] : guessesFor(question, words, mentions)),
    ...namedOrImplied(clues, facts),
    ...found.filter(({ isLastResort }) => isLastResort).slice(0, 1),
  ];
  const isTried = subjects.some(({ table }) => table === FALLBACK.table);
  return { subjects: isTried || !pointsNowhere(clues) ? subjects : [...subjects, FALLBACK], terminals };
}

function pointsNowhere({ question, words, mentions, records }: Clues): boolean {
  return (
    records.length === 0 && !words.some(isA("implies")) && mentions.every((one) => isInName(question, one))
  );
}

/** A Japanese phrase ends with its head; the others begin with it. */
function headFirst({ tokens }: TokenizedText, mentions: Mention[]): Mention[] {
  const sign = tokens.some((token) => token.kind === "hiragana") || tokens.every(isJapanese) ? -1 : 1;
  return mentions.toSorted((a, b) => sign * (a.start - b.start));
}

/** In "ticket CHG0001" the noun is only a title. */
function isTitle({ isNoun, end }: Mention, records: readonly TokenRange[]): boolean {
  return isNoun === true && records.some(({ start }) => start === end);
}

/** An implied table stands in only once it is known that no label of the instance names one. */
function namedOrImplied(clues: Clues, facts: Facts): Subject[] {
  const { words, implied } = clues;
  const named = ranked(clues).slice(0, MAX_NAMED);
  // "What have my reports ordered" points to people, and then to what it asks for.
  const hinted = [...implied, ...hintedTables(words).slice(1, 2)];
  if (named.length === 0) return facts.tables ? hinted : [];

  // "Has my laptop shipped" names a table of things, and asks about an order.
  const others = hinted.filter(
    ({ table }) => TRIED_AFTER.includes(table) && !named.some((one) => one.table === table),
  );
  // An asset has no state for being stolen, but its CI has.
  if (named[0]?.table.startsWith("alm_") && words.some(means("stolen")))
    others.push({ table: "cmdb_ci_hardware", resolution: "keyword" });
  const work = namesOnlyAssignees(clues) ? implied.filter(({ isOpenWork }) => isOpenWork) : [];
  return [...(describesWork(words) ? [...work, ...named] : [...named, ...work]), ...others];
}

/** Whether each table's word may only say who has the work: "my groups", "Field Services", "assigned to people". */
function namesOnlyAssignees({ question, words, mentions }: Clues): boolean {
  const assigning = words.filter(means("assigned"));
  const isAssignee = (mention: Mention): boolean =>
    isInName(question, mention) ||
    words.filter(means("myGroups")).some((word) => encloses(word, mention)) ||
    (mention.table === "sys_user" && assigning.some(({ end }) => end < mention.start));
  return mentions.length > 0 && mentions.every(isAssignee);
}

/** "My groups" alone are groups, but what is assigned to them is work. So is what has "waited more than ten days". */
function describesWork(words: Words): boolean {
  const isAged = words.some(isA("compare")) && words.some(isA("unit")) && !words.some(isA("verb"));
  return isAged || words.some(means("assigned", "unassigned", "opened", "overdue", "due", "oldest"));
}
