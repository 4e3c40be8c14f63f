/** The categories that a language lists words for, each with the keys that it files them under. */
export interface WordMeanings {
  /** A table's name. */
  table: string;
  /** A noun for records that names no table of its own, such as "tickets". The key is its usual table. */
  noun: string;
  /** Words that point to this table when none is named, and keep their own meaning. */
  implies: string;
  /** A noun that names this table only beside the number of a record that it belongs to: "items in REQ0001". */
  part: string;
  /** A noun that names this table only after a possessive: "my laptop order". */
  owned: string;
  /** A verb that points to this table only as the first word, before a topic: "order headset". */
  imperative: string;
  /** Columns, separated by spaces. */
  field: string;
  /** A stock choice's English label. */
  choice: string;
  verb: Verb;
  /** A verb's dictionary form, as in "did Ada close". */
  baseVerb: Verb;
  status: Status;
  /** A noun that says what a name names. The key is a table. */
  kind: string;
  /** A word that stands for a person or group. */
  pronoun: "me" | "myGroups" | "anybody" | "nobody";

  number: `${number}`;
  ordinal: `${number}`;
  month: `${number}`;
  /** Monday is 1. */
  weekday: `${number}`;
  unit: "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
  /** This, last or next. */
  shift: `${number}`;
  /** A period that is one word, as a unit and a shift: yesterday is `day -1`. */
  calendar: `${WordMeanings["unit"]} ${number}`;

  /** Before its value. */
  compare: Comparison;
  /** After its value. */
  bound: Comparison;
  match: "LIKE" | "STARTSWITH" | "ENDSWITH";
  fn: "avg" | "sum" | "min" | "max";
  /** "Highest" and "lowest". */
  extreme: "high" | "low";
  direction: "ascending" | "descending";
  age: "newest" | "oldest";
  refusal: "command" | "history" | "cause" | "forecast" | "comparison";

  /** A question word that asks for a person or a date. */
  asks: "who" | "when";
  /** The words by which a statement around the question is known. */
  remark: RemarkWord;
  /** Words that only let a rule apply elsewhere in the question. */
  cue: Cue;
  /** A pronoun for what a remark brought up. A `final` one counts only at the end of its clause: "about that".
   * So does a `verb` whose subject is left out: "¿qué tiene abierto?" A `time` stands for a period: "then". */
  anaphor: "person" | "possessive" | "thing" | "final" | "verb" | "time";

  // Words that are all alike within their category.
  /** A function word, which may be passed over anywhere. A word with a meaning of its own needs a place. */
  filler: "";
  /** May be stepped over inside any pattern, so it must change nothing there: "actually". */
  adverb: "";
  /** Passed over at the start of a clause: "I would like". */
  opener: "";
  /** Passed over at the end of a clause: "out there". */
  closer: "";
  /** Passed over at either: "thanks". */
  courtesy: "";
  /** A noun for any records or their listing: "details", "list". */
  container: "";
  /** A verb that only leads to what is said of the records: "remain", "marked as". */
  linking: "";
  /** A pronoun for something that the question has already named. */
  referring: "";
  /** What people prepare for, or do with an answer: "stand-up", "audit". */
  occasion: "";
  /** Shows that a clause with an occasion gives the reason for asking: "I am", "so I can". */
  purpose: "";
  /** The same for an occasion alone: the "for" of "for my stand-up". */
  purposeLink: "";
  /** What records are often about. Only such a word is searched for without a cue. */
  topic: "";
  /** Says which records are wanted, and so is never part of a topic. */
  qualifier: "";
  /** May stand inside a topic, and is not searched for. */
  weak: "";
  /** "List" or "table", beside which quoted words name a table. */
  list: "";
  /** Filler too, but it could mean the asker's team. */
  ours: "";
  /** Laptops and the like, which the CMDB files under computers. */
  personal: "";
  /** An opener after which "for me" is only courtesy. */
  request: "";
  /** A preposition or particle that only ties a clause on. */
  link: "";
  the: "";
  is: "";
  not: "";
  /** Negates what stands before it. */
  notAfter: "";
  /** Those of `not` and `notAfter` that set some records apart. */
  except: "";
  /** Stands for the records set apart, so that what follows may describe them. */
  those: "";
  /** Opens a clause about the one thing before it. */
  thatIs: "";
  /** A verb in the past tense. The date that it is said of does not lie ahead: "started on Friday". */
  past: "";
  /** Begins what a percentage says of its records: the "were" of "what share of incidents were P1". */
  statement: "";
  without: "";
  /** What follows a verb, as its ending or its auxiliary, and the same negated. */
  did: "";
  didNot: "";
  and: "";
  or: "";
  comma: "";
}

/** `more` and `less` are about amounts, `above` and `below` about rank; symbols are always numeric. */
export type Comparison = "<" | "<=" | ">" | ">=" | `${"more" | "less" | "above" | "below"}${"" | "="}`;

export type Verb =
  | "created"
  | "opened"
  | "reported"
  | "requested"
  | "updated"
  | "resolved"
  | "closed"
  | "reopened"
  | "assigned"
  | "owned"
  | "managed"
  | "supported"
  | "made"
  | "written"
  | "approved"
  | "rejected"
  | "published"
  | "purchased"
  | "discovered"
  | "implemented"
  | "loggedIn"
  | "due"
  | "scheduled"
  | "ran"
  | "starts"
  | "ends"
  | "expires";

export type Status =
  | "open"
  | "active"
  | "inactive"
  | "assigned"
  | "unassigned"
  | "mine"
  | "overdue"
  | "expired"
  | "stale"
  | "upcoming"
  | "reopened"
  | "reassigned"
  | "breached"
  | "atRisk"
  | "myApproval";

export type Cue =
  | "unrecorded" // is a participle whose actor no field records: "escalated"
  | "toCome" // is the auxiliary of what is done now or later: "wird eingespielt"
  | "howLong" // asks how long work takes
  | "soFar" // asks how long it has gone on, or may still: "how long has"
  | "toResolve" // says that the work is resolving
  | "toClose" // says that it is closing or fulfilling
  | "howChanged" // asks how a figure has moved: "how has"
  | "rhetorical" // denies nothing where it opens a question: the "don't" of "don't I have any?"
  | "inTotal" // asks what several records cost together
  | "howMany" // asks for a count or a percentage
  | "compare" // asks for a comparison
  | "habit" // makes a weekday or an hour that of every week: "every Monday", "do we get"
  | "recurring" // is a day or days of the week with nothing to say which week: 週末
  | "monthByNumber" // is a month in a language that numbers them: 10月
  | "handover" // says that records were passed on or tied to another, which no field dates: "routed"
  | "carriedOut" // says that changes were done, with a verb too plain to be one elsewhere: "did we do"
  | "delivered" // says that goods arrived: "received"
  | "addition" // adds to the answer, so that what follows is no text to search for: "including the"
  | "counts" // asks for several figures: "counts", "totals"
  | "only" // makes a condition of the flag before it: "active only"
  | "origin" // ties a period to when the records came in: the "from" of "changes from this week"
  | "moves" // shows that "numbers" are how many there are: "going up", "monthly"
  | "goodFigure" // names a figure of which more is better: "success rate"
  | "badFigure" // names one of which less is: "resolution time"
  | "rank" // asks for an order, which may be of the records or of their groups
  | "spread" // says that records are divided into groups
  | "sorted" // is a verb of sorting
  | "tally" // is any word for a count or a trend
  | "lasting" // opens a length of time as well as a time of day: "depuis"
  | "recipient" // is the one to whom a thing was done, and not who did it: the "me" of "me lo cerró"
  | "perfect" // is the auxiliary that makes an action of a participle: the "ha" of "ha abierto"
  | "acted" // is a verb in the singular and the active voice, whose subject may stand anywhere: «закрыла»
  | "describing" // is a participle that, with no auxiliary, says how records stand and not who did it: "aprobado"
  | "genitive" // is an article after which a name takes an ending: "des"
  | "heldBy" // says that the name after it is who has the records: "bei Software"
  | "had" // is "were with", which says who had the records and not how they stood: "были у Ольги"
  | "holds" // is a verb of assigning that says what somebody has now: 持っている
  | "sentTo" // says so right after the records, and is an article in another language: "Tickets an Ada"
  | "than" // brings in the second of two periods
  | "now" // says that work is in hand: "at the moment"
  | "workload" // makes a person's records those assigned to them: "backlog"
  | "waiting" // says that a period is how long records have waited: "untouched", "older"
  | "nowadays" // says that only recent records count, and not which: "these days"
  | "toCome" // puts a participle in the present or the future: "will be", "is being"
  | "allTime" // says that finished records count too: "in total"
  | "whichOnes" // asks for the records that were just counted: "and what are they"
  | "device" // is a kind of asset that has no table of its own: "monitors", "MacBooks"
  | "asker" // may be what an assistant calls the person for whom it asks: "the user"
  | "order" // names requests, and beside a topic their items: "laptop request"
  | "fault" // names a table, and is also any trouble: "problem"
  | "product" // is a product when it has a capital, and otherwise an ordinary word: "Teams"
  | "maker" // is a well-known maker of hardware
  | "os"; // begins the name of an operating system

export type RemarkWord =
  | "circumstance" // opens a statement of how things are: "I'm", "it's"
  | "absence" // opens one that the asker was away, whose period is then the question's: "I was off"
  | "intention" // opens one of what the asker means to do: "I need to"
  | "motive" // does the same, even in mid-sentence: "so I can"
  | "predicate" // follows the name or topic that opens a statement: "keeps", "just called"
  | "ending" // closes a Japanese statement and leads on: ので
  | "fullStop" // closes one only before punctuation, since it may also describe a noun: ました
  | "wish" // is an ending that says what the asker wants to do: たいので
  | "object" // follows what it is to be done to: を
  | "honorific" // follows a name: さん
  | "nameParticle" // may stand between two parts of a name: "de los"
  | "request" // ends a statement that has no punctuation: "so what"
  | "selection" // shows that a statement chooses records, and so is no remark: "only"
  | "symptom" // says that something is at fault, which the statement must then name: "down"
  | "time" // is a period that only a pattern knows: "overnight"
  | "ago" // is the same for a past one
  | "present" // shows the question to be about now, whatever day a statement speaks of: "at the moment"
  | "afterObject" // may follow a pronoun that ends its clause all the same: the "before" of "seen that before"
  | "smallTalk"; // may stand in a remark, whatever else it means: "on the phone"
