import type { Verb, WordMeanings } from "../../languages/categories.ts";
import type { Grammar } from "../../languages/grammar.ts";
import type { Call, Filter } from "../../query/tree.ts";
import type { Interval } from "../../text/calendar.ts";
import type { Lookup } from "../facts.ts";
import type { Measure, ProblemKind } from "../reading.ts";
import type { TokenRange } from "../text/tokens.ts";

/** Each category of the grammar, and what its items carry. A pattern's slots are named after these. */
export interface Meanings extends Omit<WordMeanings, "field" | "choice" | "number" | "topic"> {
  number: number;
  field: FieldName;
  choice: Choices;
  record: string;
  name: Phrase;
  text: Phrase;
  quoted: Phrase;
  /** A text that may be searched for with no cue. */
  topic: Phrase;
  functionWords: true;

  duration: Duration;
  year: Pick<CalendarDate, "year" | "isRelative">;
  quarter: number;
  day: number;
  date: CalendarDate;
  /** As HH:MM:SS. */
  clock: string;
  moment: Moment;
  period: Period;
  when: When;

  value: Value;
  values: { readonly of: readonly Value[] };
  reference: Reference;
  references: { readonly of: readonly Reference[] };
  /** `lead` is what the first word costs where no cue stands right before it. */
  texts: { readonly of: readonly Text[]; readonly all?: boolean; readonly lead?: number };
  predicate: Predicate;
  constraint: Constraint;
  fields: { readonly of: readonly string[] };
  condition: Condition;
  clause: Clause;
}

export type Category = keyof Meanings;

/** A range of the question, understood in one way. */
export type Item<C extends Category = Category> = {
  [K in C]: TokenRange & {
    readonly category: K;
    readonly meaning: Meanings[K];
    readonly cost: number;
    /** On a function word, the languages whose patterns may use it. */
    readonly owners?: readonly Grammar[];
    /** Whether the question is in none of those languages. */
    readonly isForeign?: boolean;
    /** The adverbs in its range that no pattern accounts for. */
    readonly steppedOver?: readonly TokenRange[];
  };
}[C];

/** Column names or dot-walks, separated by spaces. The first that the table has is meant. */
export type Columns = string;

export interface FieldName {
  readonly columns: Columns;
  /** The label of a related table's field, which means nothing on the subject. */
  readonly far?: boolean;
}

/** The stored values that a word stands for, by field. `concepts` are its English names. */
export interface Choices {
  readonly byField: ReadonlyMap<string, readonly string[]>;
  readonly concepts: readonly string[];
}

export interface Text extends TokenRange {
  readonly text: string;
  /** Of an unquoted text, the words to find in any order. */
  readonly words?: readonly string[];
  /** What English calls some of those words, and whether that is searched for too or only mentioned. */
  readonly english?: { readonly of: ReadonlyMap<string, readonly string[]>; readonly isSearched: boolean };
}

export interface Phrase extends Text {
  /** The cost of reading known words as part of this name, or as the first word of this text. */
  readonly weight: number;
  /** Only known words, and no capital: a name only where a cue demands one. */
  readonly isCommon?: boolean;
}

export interface Duration {
  readonly count: number;
  readonly unit: WordMeanings["unit"];
}

/** A date, with only the parts that the question gave. */
export interface CalendarDate extends Caveats {
  readonly year?: number;
  readonly quarter?: number;
  readonly month?: number;
  readonly day?: number;
  /** The year was not typed, but counted from this one: "March last year". */
  readonly isRelative?: boolean;
}

/** `ahead` is the same time on the coming day of that name. */
export type Moment = Call & { readonly ahead?: Call };

export interface Period extends Caveats {
  readonly from?: Call;
  readonly to?: Call;
  /** Whether a one-sided period excludes its bound. */
  readonly strict?: boolean;
  readonly future?: boolean;
  /** With no `to`, it ends now. That needs saying only on a date that may lie ahead. */
  readonly isPast?: boolean;
  /** For "within 3 days": what it means on a field that looks ahead. */
  readonly ahead?: Period;
  /** The coming month of that name, where it is so far off that only an expiry or a deadline means it. */
  readonly farAhead?: Period;
  /** "In 2 hours" may say how long something took. */
  readonly mayBeDuration?: boolean;
  /** "Changes this weekend" are those planned for it, even once it has begun. */
  readonly isWindow?: boolean;
  /** Little has been raised "tonight", so it points to planned work. */
  readonly isTonight?: boolean;
}

/** Any of some periods. */
export interface When {
  readonly of: readonly Period[];
}

export type Value =
  | { readonly kind: "choice"; readonly choices: Choices }
  | { readonly kind: "number"; readonly number: number; readonly inGigabytes?: boolean }
  | { readonly kind: "level"; readonly number: number }
  | { readonly kind: "duration"; readonly duration: Duration };

/** A person, group or record that a reference field may point to. */
export type Reference =
  | { readonly kind: "me" | "myGroups" | "anybody" | "nobody" }
  | { readonly kind: "name"; readonly name: Phrase; readonly table?: string }
  | { readonly kind: "other"; readonly than: readonly Reference[]; readonly isSomeone?: boolean }
  /** The asker's department or location. */
  | { readonly kind: "own"; readonly table: string }
  | { readonly kind: "record"; readonly number: string }
  | { readonly kind: "described"; readonly table: string; readonly constraints: readonly Constraint[] };

/** A test on a field's value, such as "is empty" or "is over 3". */
export type Predicate = { readonly negated?: boolean } & (
  | { readonly kind: "values"; readonly values: readonly Value[] }
  | { readonly kind: "compare"; readonly comparison: WordMeanings["compare"]; readonly value: Value }
  | { readonly kind: "range"; readonly from: Value; readonly to: Value }
  | { readonly kind: "empty" }
  | { readonly kind: "flag"; readonly value: boolean }
  | {
      readonly kind: "text";
      readonly operator: WordMeanings["match"] | "=";
      readonly texts: Meanings["texts"];
    }
  | { readonly kind: "when"; readonly when: When }
  | { readonly kind: "references"; readonly references: readonly Reference[] }
);

/** A field and a predicate, not yet tied to a table. With no field, it names a place or department. */
export interface Constraint {
  readonly field?: FieldName;
  readonly predicate: Predicate;
}

/** Why something that parsed cannot be answered. */
export interface ParseProblem {
  readonly kind: ProblemKind;
  readonly message: string;
  readonly options?: readonly string[];
  /** The options are then the nearest definite periods, in the question's language. */
  readonly isInexactPeriod?: boolean;
  /** The words at fault, when they are fewer than the clause's. */
  readonly range?: TokenRange;
}

export interface Caveats {
  readonly assumptions?: readonly string[];
  readonly problem?: ParseProblem;
}

/** A verb that stands at the end of its clause, apart from whoever did it. */
export interface ClosingVerb extends TokenRange {
  readonly verb: Verb;
}

export interface Condition extends Caveats {
  readonly field: string;
  readonly filter: Filter;
  /** The table has no such field. */
  readonly missing?: boolean;
  /** A row can have only one such value, so two of these on one field are a set. */
  readonly exclusive?: boolean;
  /** Says whose the records are, so two of these joined by "and" are a union: "mine and my team's". */
  readonly isOwner?: boolean;
  readonly negated?: boolean;
  /** It picks the one record that the question is about, by its number or its name. */
  readonly identifies?: boolean;
  /** It counts the related rows of this table, which a condition beside it might be about. */
  readonly counts?: string;
  /** A verb in it that can also govern a period elsewhere in the question. */
  readonly verb?: Verb;
  readonly closedBy?: ClosingVerb;
  /** Whether that period replaces this condition: "resolved last month" says nothing of the state now. */
  readonly replacedByPeriod?: boolean;
  /** It denies an action ("not closed by Ada"), so a period after it is not the creation date. */
  readonly negatesAction?: boolean;
  /** The cost that its names add or save, once they have been looked up. */
  readonly cost?: number;
  readonly lookups?: readonly Lookup[];
  /** Where its name is in the question, if it has exactly one. */
  readonly name?: TokenRange;
  /** Its name has no word beside it to say what kind of thing it names. */
  readonly bare?: boolean;
  /** It stands for a vague word, which gives way to a value that the question names. */
  readonly isVague?: boolean;
  /** It may be mere politeness, like the "for me" of "list them for me". */
  readonly mayBeCourtesy?: boolean;
  /** The only records that could meet it, and so the whole of its percentage. */
  readonly among?: Filter;
}

/** A clause of the question. */
export type Clause =
  | {
      readonly kind: "request" | "and" | "comma" | "subject" | "sorting";
    }
  /** `verb` is the event that is counted. */
  | { readonly kind: "count"; readonly verb?: Verb }
  | { readonly kind: "or"; readonly isVersus?: boolean }
  /** With a `role`, it is passed over only if the rest of the question accounts for it. */
  | { readonly kind: "filler"; readonly role?: WordMeanings["asks"] | "referring" | "shaping" }
  /** `alongside` are further clauses that the same words make: "Ada's email" picks a record and a column. */
  | { readonly kind: "condition"; readonly condition: Condition; readonly alongside?: readonly Clause[] }
  /** Several clauses that the same words make: "the last time" is a limit and a column. */
  | { readonly kind: "several"; readonly of: readonly Clause[] }
  | { readonly kind: "columns"; readonly fields: readonly string[] }
  | { readonly kind: "including"; readonly field: string; readonly filter?: Filter }
  | { readonly kind: "when"; readonly when: When }
  | { readonly kind: "verb"; readonly verb: Verb }
  | {
      readonly kind: "group";
      readonly fields: readonly string[];
      readonly maySort?: boolean;
      readonly isDistinct?: boolean;
    }
  /** With `isOutOf`, what follows is the whole of a percentage. */
  | { readonly kind: "link"; readonly isOutOf?: boolean }
  | {
      readonly kind: "trend";
      readonly interval?: Interval;
      /** A grouping, a verb or periods that are said in one breath with it: "by type and month". */
      readonly fields?: readonly string[];
      readonly verb?: Verb;
      readonly when?: When;
      readonly isAdjective?: boolean;
      readonly isComparison?: boolean;
    }
  | {
      readonly kind: "share";
      readonly part?: Condition;
      readonly wholeFollows?: boolean;
      readonly highestFirst?: boolean;
    }
  | { readonly kind: "measure"; readonly measure: Measure }
  | {
      readonly kind: "sort";
      readonly field: string;
      readonly descending?: boolean;
      readonly assumed?: boolean;
      /** The date must be set: "recently closed" leaves out records that never closed. */
      readonly happened?: boolean;
    }
  | { readonly kind: "direction"; readonly descending: boolean; readonly byRank?: boolean }
  | { readonly kind: "most"; readonly descending: boolean }
  | { readonly kind: "extreme"; readonly field: string; readonly descending: boolean }
  | {
      readonly kind: "limit";
      readonly limit?: number;
      readonly newest?: boolean;
      readonly bare?: boolean;
      readonly isBottom?: boolean;
    }
  | {
      readonly kind: "focus";
      readonly field: string;
      readonly asked?: "which" | "of";
      readonly verb?: Verb;
      readonly closedBy?: ClosingVerb;
    }
  | { readonly kind: "note"; readonly assumption: string }
  | { readonly kind: "problem"; readonly problem: ParseProblem }
  | { readonly kind: "unknown" };
