import { fold, tidy } from "./fold.ts";
import { nearest } from "./nearest.ts";
import { isUnspacedName, nominativesOf, romanized, withSingleLetters } from "./spellings.ts";
import { wordsIn } from "./words.ts";

// Decides which records a typed name means. `servicenow/records/name-search.ts` fetches the candidates.

const ME = wordsIn((language) => language.me);
const SEPARATORS = /[ '・,-]/g;
const MAX_NEAR_NAMES = 5;
const MAX_DETAILS = 2;

export interface NamedRecord {
  readonly sysId: string;
  readonly name: string;
  readonly userName?: string;
  readonly email?: string;
  /** First and last name. */
  readonly nameParts?: readonly string[];
  /** What else identifies it, such as a service's number. */
  readonly aliases?: readonly string[];
  /** What may tell it from a namesake, such as its department. The same order for each record of a table. */
  readonly details?: readonly string[];
  readonly inactive?: boolean;
}

/** The records that a search brought back. */
export interface Candidates<Item extends NamedRecord = NamedRecord> {
  readonly records: readonly Item[];
  /** How many records have the name, when that is more than were read. */
  readonly total?: number;
}

export interface NameMatch<Item extends NamedRecord = NamedRecord> {
  /** Every candidate that has the name, active ones first. */
  readonly records: readonly Item[];
  /** How many records have the name, read or not. */
  readonly count: number;
  /** The record that is meant: the only one, or else the only active one. */
  readonly chosen?: Item;
  /** False when the match is by part of a name, a declined, reordered or romanized form, or other separators. */
  readonly isExact: boolean;
}

export function meansMe(typed: string): boolean {
  return ME.includes(fold(typed));
}

/** Tries each way of naming a record, surest first, and stops at the first that fits any candidate. */
export function matchName<Item extends NamedRecord>(typed: string, found: Candidates<Item>): NameMatch<Item> {
  if (found.records.length === 0) return { records: [], count: 0, isExact: false };
  const wanted = fold(typed);
  const forms = wanted
    .split(/[ ,]+/)
    .map((word) => [...nominativesOf(word), ...withSingleLetters(word).map(fold)]);
  const latinForms = forms.map((words) => words.map(romanized));
  const [key, optionKey, wantedJoined] = [tidy(typed), keyInOption(typed), joined(wanted)];
  const isJoined = (name: string): boolean => joined(name) === wantedJoined;
  const isSame = isUnspacedName(wanted) ? isJoined : (name: string): boolean => fold(name) === wanted;
  const isAlike = (name: string, spelled = forms): boolean => {
    const words = fold(name).split(/[ ,]+/);
    const fits = (order: string[]): boolean => order.every((word, at) => spelled[at]?.includes(word));
    return words.length === forms.length && (fits(words) || fits(words.toReversed()));
  };
  const exact: ((record: NamedRecord) => boolean)[] = [
    (record) => hasKey(record, key),
    ({ name, aliases = [] }) => [name, ...aliases].some(isSame),
    (record) => optionKey !== undefined && hasKey(record, optionKey) && isOptionFor(record, wanted),
  ];
  const loose: typeof exact = [
    ({ name }) => isJoined(name),
    ({ name }) => isAlike(name),
    ({ nameParts = [] }) => nameParts.some((part) => isAlike(part) || isJoined(part)),
    ({ name, nameParts = [] }) => [name, ...nameParts].some((one) => isAlike(one, latinForms)),
  ];

  const candidates = [...new Map(found.records.map((record) => [record.sysId, record])).values()];
  const test = [...exact, ...loose].find((one) => candidates.some(one));
  if (!test) return { records: [], count: 0, isExact: false };
  const matches = candidates.filter(test);
  const active = matches.filter(({ inactive }) => !inactive);
  const records = [...active, ...matches.filter(({ inactive }) => inactive)];
  // A key is unique, but any other name may also belong to records that were not read.
  const count = test === exact[0] ? records.length : (found.total ?? records.length);
  const isSettled = count === records.length && (count === 1 || active.length === 1);
  return { records, count, chosen: isSettled ? records[0] : undefined, isExact: exact.includes(test) };
}

function joined(name: string): string {
  return fold(name).replace(SEPARATORS, "");
}

/** A sys_id that is a word must match in letter case too, so that it does not hide another record's name. */
function hasKey({ sysId, userName, email }: NamedRecord, key: string): boolean {
  const keys = [userName, email, /\d/.test(sysId) ? sysId : undefined];
  return sysId === key || keys.some((one) => one?.toLowerCase() === key.toLowerCase());
}

/** The key in an option that came back as we offered it: "Chris Lee (chris.lee2)". */
export function keyInOption(typed: string): string | undefined {
  return /\(([\w.@-]+)\)$/.exec(tidy(typed))?.[1];
}

/** The name must agree with the key: "Pat Example (admin)" is not the user admin. */
function isOptionFor({ name }: NamedRecord, folded: string): boolean {
  return folded.startsWith(fold(name)) || folded.startsWith("(");
}

/** A record's name, with what tells it from its namesakes: "Network, Osaka, inactive". */
export function labelAmong(record: NamedRecord, namesakes: readonly NamedRecord[]): string {
  const differences = (record.details ?? []).filter(
    (detail, at) => detail !== "" && namesakes.some(({ details = [] }) => details[at] !== detail),
  );
  const status = record.inactive ? ["inactive"] : [];
  return [record.name, ...differences.slice(0, MAX_DETAILS), ...status].join(", ");
}

/** The names that a misspelt one most likely meant. A single word is also compared with first and last names. */
export function nearestNames(typed: string, records: readonly NamedRecord[]): string[] {
  const textsOf = ({ name, nameParts = [] }: NamedRecord): string[] =>
    tidy(typed).includes(" ") ? [name] : [name, ...nameParts.filter(Boolean)];
  const closest = nearest(typed, records.flatMap(textsOf)).flatMap((text) =>
    records.filter((record) => textsOf(record).includes(text)),
  );
  const names = (closest.length > 0 ? closest : records).map(({ name }) => name);
  return [...new Set(names)].slice(0, MAX_NEAR_NAMES);
}

/** `#inc 0010001` and ＩＮＣ００１０００１ are INC0010001. `undefined` for what cannot be a record's number. */
export function readRecordNumber(typed: string): string | undefined {
  const number = tidy(typed).replace(/^#|\s/g, "").toUpperCase();
  return /^[A-Z][A-Z0-9_-]{1,39}$/.test(number) ? number : undefined;
}
