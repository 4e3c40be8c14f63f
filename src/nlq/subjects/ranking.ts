// Which of the tables that a question mentions it is about.
import { APPROVALS } from "../../itsm/filters.ts";
import type { Match } from "../grammar/chart.ts";
import { pointsAt } from "../meaning/links.ts";
import { isDecision } from "../meaning/verbs.ts";
import { encloses } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { hasTrait } from "../text/traits.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { endingAt, implies, isA, matches, means, startingAt, type Words } from "../vocabulary/words.ts";
import { articlesAskedFor } from "./implied.ts";
import { isInName } from "./mentions.ts";
import { type Mention, type Subject, THINGS } from "./subject.ts";

/** Tables whose rows stand for another table's records: orders, memberships, outages, relationships, changes, assets and known errors. */
const COUNTED =
  /^(sc_req_item|sys_user_grmember|cmdb_ci_outage|cmdb_rel_ci|change_request|alm_hardware|problem)$/;
/** Those of them that a hint also points to from before the other table's word. */
const HINTED_EARLY = /^(sc_req_item|alm_hardware|problem)$/;
const EQUIPMENT = /^(cmdb_ci_|alm_)/;

/** All that a question says about tables. */
export interface Clues {
  readonly question: TokenizedText;
  readonly words: Words;
  /** The head of the phrase comes first. */
  readonly mentions: readonly Mention[];
  readonly implied: readonly Subject[];
  readonly records: readonly TokenRange[];
  /** The table of those record numbers. */
  readonly numbered: string | undefined;
}

/** The tables that are named, each once and the likeliest first. */
export function ranked(clues: Clues): Subject[] {
  const { question, words, mentions, numbered } = clues;
  const work = workIn(clues);
  const all: Subject[] = [
    ...articlesAskedFor(question, words, mentions),
    ...aroundRecord(clues),
    ...(asksForMyApprovers(words) ? clues.implied : []),
    ...(asksForItems(clues) ? clues.implied : []),
    ...rankedWork(clues, work),
    ...(work.length === 0 ? mentions.filter((mention) => isHeadOfThings(mention, mentions)) : []),
    ...(numbered ? [{ table: numbered, resolution: "number" } as const] : []),
    ...rankedThings(clues),
  ];
  return all.filter(({ table }, at) => all.findIndex((other) => other.table === table) === at);
}

/** The mentions of tickets and other work, as against the things that those point to. */
export function workIn(clues: Clues): Mention[] {
  const { words, mentions, records } = clues;
  // "The approval status of my requests" is a field of the requests.
  const isFieldName = (mention: Mention): boolean =>
    mention.table === APPROVALS &&
    (mentions.length > 1 ||
      (records.length > 0 && (isInJapaneseWord(clues, mention) || words.some(means("cab_required"))))) &&
    words.some((word) => isA("field")(word) && encloses(word, mention));
  return mentions.filter((mention) => !THINGS.test(mention.table) && !isFieldName(mention));
}

/** "Who approved CHG0001" is in its approvals. So is "has Ada approved CHG0001", but not "is CHG0001 approved". */
function aroundRecord({ words, implied, records, numbered }: Clues): Subject[] {
  const pointsBack = ({ table }: Subject): boolean =>
    table !== numbered && pointsAt(table, numbered) && !(table === APPROVALS && numbered === "incident");
  const isDecided = endingAt(words, records[0]?.start)
    .filter(isA("verb", "baseVerb"))
    .some(({ start, outcome }) => start > 1 && isDecision(outcome.key));
  const asksWhyRejected = records.length > 0 && words.some(means("cause")) && words.some(means("rejected"));
  return [
    ...implied.filter(pointsBack),
    ...(isDecided || asksWhyRejected ? [{ table: APPROVALS, resolution: "keyword" } as const] : []),
  ];
}

/** "Requests by catalog item" are counted on the requested items, since only those have one. */
function asksForItems({ words, mentions, implied }: Clues): boolean {
  const isOfRequests = mentions.some(({ table }) => table === "sc_request");
  const hints = words.filter(implies("sc_req_item"));
  const namesItem = words
    .filter(means("cat_item"))
    .some((field) => hints.some((hint) => encloses(hint, field)));
  return isOfRequests && namesItem && implied[0]?.table === "sc_req_item";
}

/** "Who has to approve my request" is in its approvals. */
function asksForMyApprovers(words: Words): boolean {
  const [who, mine] = [words.find(means("who")), words.find(means("mine"))];
  if (!who || !mine || mine.start < who.end) return false;
  // The hint may also close the question: "bei wem liegt mein Antrag zur Genehmigung".
  const isPlaced = (hint: TokenRange): boolean =>
    (hint.start === who.start && hint.end === mine.start) ||
    (hint.start > mine.end && endingAt(words, who.start).some(means("heldBy")));
  return words.filter(implies(APPROVALS)).some(isPlaced);
}

function rankedWork(clues: Clues, work: readonly Mention[]): Subject[] {
  const { words, implied, numbered } = clues;
  // "The problem behind INC0001" is a field of the incident.
  const isField = ({ table }: Mention): boolean => pointsAt(numbered, table) && !pointsAt(table, numbered);
  return [
    ...work.filter((mention) => mention.isNoun && isResolvedRequest(words, work, mention)),
    ...(work.length > 0 && prioritiesLead(clues, work) ? implied : []),
    ...work.filter((mention) => isCompoundHead(mention, work) && !isInOtherPhrase(clues, mention)),
    ...ungoverned(words, work)
      .filter((mention) => !isField(mention))
      .toSorted(lastIf((mention) => isInWord(words, mention))),
  ];
}

function rankedThings(clues: Clues): Subject[] {
  const { question, words, mentions, implied } = clues;
  const hasEquipment = mentions.some(({ table }) => EQUIPMENT.test(table));
  // "Laptops in the catalog" are no CIs. A Japanese question may name the catalog first, and any thing last.
  const isCatalog = ({ table, start }: Mention): boolean =>
    table === "sc_cat_item" && (hasEquipment || isJapanese(question.tokens[start]));
  return [
    // "Who is in the Service Desk" asks for people, not for services.
    ...(mentions.length > 0 ? implied.filter(({ table }) => table === "sys_user") : []),
    ...(implied.some(({ table }) => table === "sc_req_item") ? [] : mentions.filter(isCatalog)),
    // "The most requested catalog items" and "I ordered a laptop" are about orders.
    ...implied.filter(({ table }) => COUNTED.test(table) && followsHint(words, mentions, table)),
    ...mentions.filter(({ table }) => THINGS.test(table)).toSorted(lastIf((one) => isModifier(clues, one))),
  ];
}

function lastIf(test: (mention: Mention) => boolean): (a: Mention, b: Mention) => number {
  return (a, b) => Number(test(a)) - Number(test(b));
}

/** The SLA of "SLA-breached incidents" is part of a longer word. */
function isInWord(words: Words, mention: Mention): boolean {
  return words.some((word) => encloses(word, mention));
}

function isInJapaneseWord({ question, words }: Clues, mention: Mention): boolean {
  return isJapanese(question.tokens[mention.start]) && isInWord(words, mention);
}

/** A noun with a case ending makes no compound: the SLA of "тикетам SLA нарушен" belongs with what follows. */
function isInOtherPhrase(clues: Clues, mention: Mention): boolean {
  const followsDeclined = hasTrait(clues.question.tokens[mention.start - 1], "caseEndings");
  return isInJapaneseWord(clues, mention) || (followsDeclined && isInWord(clues.words, mention));
}

/** Whether the words that point to this table hold a mention or, for some tables, come before them all. */
function followsHint(words: Words, mentions: readonly Mention[], table: string): boolean {
  const leads = (hint: Match<Word>): boolean =>
    (HINTED_EARLY.test(table) && hint.end <= (mentions[0]?.start ?? 0)) ||
    (table === "sc_req_item" && mentions.some(({ end, isNoun }) => isNoun && end === hint.start));
  return words
    .filter(isA("implies"))
    .some((hint) => leads(hint) || mentions.some((mention) => encloses(hint, mention)));
}

/** Whether a table's word only describes another: "Service Desk members", "group members", ユーザー 部門別. */
function isModifier({ question, words, mentions }: Clues, mention: Mention): boolean {
  const { start, end } = mention;
  if (isJapanese(question.tokens[start]))
    return startingAt(words, start).some((word) => isA("field")(word) && word.end >= end);
  return (
    isInName(question, mention) || mentions.some((other) => other.start === end && other.table === "sys_user")
  );
}

/** "Change approvals" are approvals, and "incident SLAs" are SLAs. */
function isCompoundHead({ start, table }: Mention, mentions: readonly Mention[]): boolean {
  const isAroundTasks = table === APPROVALS || table === "task_sla";
  return isAroundTasks && mentions.some((other) => other.end === start && pointsAt(table, other.table));
}

/** Where one word is both a request and any ticket, those that are resolved or reopened are incidents. */
function isResolvedRequest(words: Words, work: readonly Mention[], { start, end }: Mention): boolean {
  const isOneWord = work.every((other) => other.start === start && other.end === end);
  return isOneWord && words.some(matches(/^(verb resolved|cue toResolve|\w+ reopened)$/));
}

/** "P1s that missed their SLA" and "les P1 sans problème" are incidents. */
function prioritiesLead({ question, words }: Clues, work: readonly Mention[]): boolean {
  const isNoun = (word: Match<Word>): boolean => /\d'?s$|\s\p{L}\d$/u.test(question.textOf(word));
  // In SLA違反のP1 the priority is the noun too, and ends its phrase.
  const isLastNoun = (word: Match<Word>): boolean =>
    /\d$/.test(question.textOf(word)) && work.every((mention) => encloses(word, mention));
  return words
    .filter(isA("implies"))
    .some((word) => (isNoun(word) ? work.every(({ start }) => start > word.end) : isLastNoun(word)));
}

/** "Computer assets" are assets, and "CMDB servers" are servers. */
function isHeadOfThings({ start, table }: Mention, mentions: readonly Mention[]): boolean {
  const before = mentions.find(({ end }) => end === start)?.table ?? "";
  return table.startsWith("alm_")
    ? before.startsWith("cmdb_ci_")
    : before === "cmdb_ci" && table.startsWith("cmdb_ci_");
}

/** In "SLAs for incidents" a preposition shows that the second table is not the subject. */
function ungoverned(words: Words, mentions: readonly Mention[]): readonly Mention[] {
  const [head] = mentions;
  if (!head || head.isNoun) return mentions;
  const links = words.filter((word) => isA("link")(word) && word.start >= head.end);
  return mentions.filter(({ start }) => !links.some(({ end }) => end <= start));
}
