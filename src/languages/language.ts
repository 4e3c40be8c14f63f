import type { Grammar, Wording } from "./grammar.ts";

/** Words or phrases separated by `|`. Letter case and accents do not matter, and `stem*` takes any ending. */
export type WordList = string;

/** A language pack: every word of one language, for every layer. */
export type Pack = Language & Wording;

/** What code may read of a pack while it runs. */
export interface Language extends Grammar, Morphology {
  readonly name: string;
  readonly nativeName: string;
  /** Questions that the console offers. A test checks that each finds something in the simulator. */
  readonly examples: readonly string[];
  readonly yes: WordList;
  readonly no: WordList;
  /** What a person types for an empty value. */
  readonly none: WordList;
  /** The present moment, as the value of a date and time. */
  readonly now: WordList;
  /** What a person types in place of their own name. */
  readonly me: WordList;
  readonly states: StateWords;
  readonly suggestions: SuggestionWords;
  readonly journal: JournalWords;
  readonly times: TimeWords;
  /** The days, hours, minutes and seconds of a duration that is written to a field. */
  readonly durationUnits: Readonly<Record<"d" | "h" | "m" | "s", WordList>>;
  /** Function words, and the words that every ticket has, separated by spaces. A search leaves them out. */
  readonly stopWords: string;
  /** Stop words that are words of other languages too. They count only beside one of `stopWords`. */
  readonly ambiguousStopWords?: string;
  /** A regular expression for the ending that a search cuts off a word, so that its other forms match too. */
  readonly searchEnding: string;
  readonly glossary?: Glossary;
  /** Whether its speakers' tickets and articles are often in English. A catalog may be in any company. */
  readonly hasEnglishRecords?: boolean;
}

/** Everyday words for things, by the English words to search for beside them. `|` separates both. */
export type Glossary = Readonly<Record<string, WordList>>;

/** How the words of a question are written and inflected. Endings are separated by spaces. */
export interface Morphology {
  readonly scripts: readonly Script[];
  /** Whether speakers of every language mix this one in, so that its endings and connectives always count. */
  readonly isLinguaFranca?: boolean;
  /** Whether its words and patterns apply only to questions that are in it, so that it changes no other's readings. */
  readonly isConfined?: boolean;
  readonly traits?: readonly Trait[];
  /** What makes a regular plural of a noun. */
  readonly pluralEnding?: string;
  /** The mark that stands before a question: "¿". */
  readonly openingMark?: string;
  /** What may follow a `stem*`. `ies>y` also restores the end of the stem. */
  readonly endings?: string;
  /** The endings that a label's words lose to become stems. */
  readonly baseEndings?: string;
  /** The case endings that a searched word loses. */
  readonly obliqueEndings?: string;
  /** Groups of words, separated by `|`, of which a pattern need spell out only one: the forms of a verb. */
  readonly equivalentForms?: string;
  /** How names decline, as `ending>nominative ending`. */
  readonly nameEndings?: string;
  /** How a name is usually written in Latin letters, as `letters>Latin letters`. */
  readonly romanization?: string;
  /** The endings of an adjective that stands before its noun. */
  readonly adjectiveEndings?: WordList;
  /** The endings of a participle that describes the records, and not the name before it. */
  readonly participleEndings?: WordList;
  /** The endings of past participles and adverbs, which describe the records and are no part of a topic. */
  readonly describingEndings?: WordList;
  /** A negation that is written as one word with what it negates. */
  readonly fusedNegation?: string;
  /** Any modifier may be written as one word with any head. Borrowed heads are English words. */
  readonly compounds?: Readonly<Record<"modifiers" | "heads" | "borrowedHeads", WordList>>;
  /** Whether every noun begins with a capital. */
  readonly capitalisesNouns?: boolean;
  /** Whether a participle follows the period that it is said of: "gestern abgelehnt". */
  readonly hasFinalVerbs?: boolean;
  /** Each prefix that a verb may leave at the end of its clause, with those verbs' forms, separated by spaces. */
  readonly separableVerbs?: Readonly<Record<string, string>>;
  /** The conjunctions before which such a prefix may stand, as it does before punctuation. */
  readonly conjunctions?: WordList;
  /** An ending that singular nouns have as often as plural ones: Drucker. */
  readonly singularEnding?: string;
  /** Words too short to show a question to be in this language, except before a date: "am 3. Mai". */
  readonly datePrepositions?: WordList;
  /** Words that are English words too, and so do not show a question to be in this language. */
  readonly sharedWords?: WordList;
  /** Short words, and pairs of words that English has too, which show a question to be in this language. */
  readonly markerWords?: WordList;
  /** Words that English has too, but never before a capital: "im Marketing". */
  readonly nounPrepositions?: WordList;
  /** Letters that no other language has. A word that is typed with one is unknown to the others. */
  readonly markerLetters?: string;
  /** Participles that only an accent tells from a noun. Typed with it, they name no table and no field. */
  readonly accentedParticiples?: WordList;
  /** Words that only an accent tells from "or". Typed with it inside a clause, they are function words. */
  readonly accentedRelatives?: WordList;
  /** The ending that makes a person's name the owner of the noun after it: "Adas Tickets". */
  readonly genitiveEnding?: string;
  /** What a name takes when it is put in the place of a possessive pronoun. */
  readonly possessiveEnding?: string;
  /** Whether the day always comes first in a date such as 03/04. */
  readonly isDayFirst?: boolean;
  /** Words that lose their vowel to an apostrophe, as `short>full`. Each is read as its full form. */
  readonly elisions?: string;
  /** Words that stay words of their own after a hyphen: "VPN-related". */
  readonly detachedSuffixes?: WordList;
  /** Words that show a negation to negate nothing: "aren't there any P1s?" */
  readonly rhetoricalWords?: WordList;
  /** Prepositions that end a field's label, such as "Assigned to". */
  readonly labelPrepositions?: WordList;
  /** A particle that may be said between the halves of a compound: 設備修理, 設備の修理. */
  readonly compoundParticles?: WordList;
  /** Names that an instance may store in another script, as `typed>stored`. */
  readonly exonyms?: WordList;
  /** Words that a pattern spells out, and that may be part of a name or a searched text all the same. */
  readonly plainWords?: string;
}

export type Trait =
  | "caseEndings" // do the work of word order and of "of", so two nouns side by side make no compound
  | "noArticles" // stand before a noun, so a bare one is as good as "a week" or "the meeting"
  | "negatesAnyWord"; // with its `fusedNegation`, which therefore makes no new word

export type Script = "latin" | "cyrillic" | "kanji" | "hiragana" | "katakana";

/** The words with which a declined question is put another way, or handed to another tool. */
export interface SuggestionWords {
  /** Makes the question that stands for `…` one about incidents. */
  readonly aboutIncidents: string;
  /** How a period, which stands for the dots, is said to be that of creation. */
  readonly createdIn?: string;
  /** Periods with no fixed edges, each with the definite ones that come nearest. The first match counts. */
  readonly definitePeriods: readonly (readonly [vague: WordList, definite: WordList])[];
  /** The keyboard's rows, and sets of letters that people spell for one another. Without rows, any slip counts. */
  readonly keyboard?: readonly string[];
  readonly soundAlikes?: readonly string[];
  /** Letters that make another word when they are added to one. */
  readonly endingLetters?: string;
  /** Ordinary words that look like a slip for a word of the pack, separated by spaces. They are never corrected. */
  readonly realWords?: string;
  /** Words that show another tool to suit the question better, or the question to be two. */
  readonly cues: Readonly<Record<"onCall" | "dependencies" | "history" | "howTo" | "versus", WordList>>;
}

/** The words of a time that is given as an argument, such as `since`. Questions have their own, richer ones. */
export interface TimeWords {
  readonly ago: WordList;
  readonly last: WordList;
  readonly week: WordList;
  /** From the day before yesterday to the day after tomorrow. */
  readonly nearDays: readonly WordList[];
  /** From Monday. */
  readonly weekdays: readonly WordList[];
  /** From one to ten. */
  readonly counts: readonly WordList[];
}

/** The words in the header of a journal entry. */
export interface JournalWords {
  /** The word that all labels of the comments journal share. */
  readonly comments: WordList;
  /** How the twelve months' names begin, separated by spaces, with `|` between two forms of one. */
  readonly months?: string;
  readonly am?: WordList;
  readonly pm?: WordList;
  /** The words that follow each number of a date or time, where others write `-` or `:`. */
  readonly units?: Readonly<Record<"year" | "month" | "day" | "hour", WordList>>;
}

/** The words that show what a state's label means, for states that an instance has added or renamed. */
export interface StateWords {
  /** Anywhere in a label, these end the work on any table. */
  readonly ended: EndingWords;
  /** These end an incident too, but other tables use them for steps on the way. */
  readonly incidentEnded: EndingWords;
  /** A label that starts or ends with one of these is open, whatever else it says: "Waiting to be closed". */
  readonly waitingPrefixes?: WordList;
  readonly waitingSuffixes?: WordList;
  /** A label that starts with one of these is not the ending that it names: "Not resolved". */
  readonly negations: WordList;
  /** Negates a label only when a single word follows, since longer labels use it in other senses. */
  readonly shortNegations?: WordList;
  /** A label that starts or ends with one of these, and names no ending, is open. */
  readonly underWay: WordList;
}

export type EndingWords = Readonly<Record<"resolved" | "closed" | "cancelled", WordList>>;
