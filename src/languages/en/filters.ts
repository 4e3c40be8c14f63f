import type { Patterns } from "../grammar.ts";

const ENDED = "(finished | ended | completed | closed | delivered | fulfilled)";

/** Conditions as people and assistants write them for a list. */
export const filters: Patterns = {
  isEmpty: "isempty",
  isFilled: "isnotempty",
  hasField: `(with | has | have | having) [a | an] <field> (available | identified | documented | recorded | defined)
    | (with | has | have | having) [a | an] (documented | recorded | defined | identified) <field> | (that | which) include* (a | an) <field>`,
  uncategorized: "uncategorized | uncategorised",
  whetherAll: "(verify | confirm | check | ensure | make sure) (that | whether | if) (every | all | each)",
  hasBoth: "(with | has | have | having) [both] (a | an) <field> and (a | an) <field2>",
  lacksField: `<without> [<the>] <field> (available | identified | documented | defined)
    | (nobody | no one | we never | we (havent | have not | didnt)) [has | 's] (raised | raise | opened | logged | created) (a | an) <field> for
    | without (filling (in | out) | entering | setting | adding | giving | recording) [<the>] <field>`,
  expiredField: "<field> (has | have) [already] <status> | <field> (\\< | <= | [is] before) now",
  bySysId: "(sys_id | sysid) [<is>] <text>",
  about: "(with | by | for | using) [the] keyword* [: | =] <texts> | keyword* (: | =) <texts>",
  everyText: "both <text> and <texts>",
  equalsText: "by name <texts>",
  textInEither:
    "[<match> | the word*] <texts> in [the | their | its] <field> or [in] [the | their | its] <field2>",
  prefixWithJoiner: "<match> <text> (- | _)",
  orderedFor: "on <references> ('s | ') behalf",
  onMyBehalf: "on my behalf",
  comingFrom: "(come* | came | coming) [in] from <references>",
  hasAssignee:
    "(with | has | have) (a | an) (user | person | employee) assigned [to (it | them)] | assigned to (a | an) (user | person | employee)",
  iDidEither: "(i | ive | i have) [either] <verb> <or> <verb2> [<when>]",
  watchedByMe:
    "where (i am | im) on the watch list | watch list (contains | includes | has) (me | the current user)",
  onPlate:
    "((is | are) <references> | <references> (is | are)) (working on | handling) (today | this (morning | afternoon))",
  forCaller: "with [the] (caller | requester) <references>",
  inCategory: "<name> <table> | <table> (in | under) [the] (<name> category | category <name>)",
  repeatCount: "<status> <predicate> times",
  hasConflict:
    "(with | has | have | having | in) [a | any] [detected | known] [schedule | scheduling] conflict* [detected | flagged | found] | conflicting",
  notDone: "<not> [yet] [been] <verb>",
  teamWork: "team (backlog | workload | queue)",
  teamRecords: "team (<table> | <noun>)",
  awaitingMyReply:
    "(awaiting | (waiting | wait) (for | on) | need* | needing) my (response | reply | input | feedback | answer)",
  ofOpenTickets: "<status> <noun>",
  laterThanField: "<field> [<is>] (later than | after | past | >) [the | their | its] <field2>",
  earlierThanField: "<field> [<is>] (earlier than | before | \\<) [the | their | its] <field2>",
  sameAsField: `<field> <is> [also | the same as] the <field2> | <field> and [the] <field2> are the same [person | user | group]
    | <verb> by (the | their | its) [own] <field2>`,
  differsFromField: `<field> (<is> (not | different from) | differs from) the <field2>
    | <verb> by (someone | somebody | anyone) other than (the | their | its) <field2>`,
  endedLate: `${ENDED} (late | later than (planned | scheduled) | (after | past) [their | its | the] (due date* | deadline*))
    | overran [their | the] [planned] window | ran (over | late)`,
  endedOnTime: `${ENDED} (on time | on schedule | (before | by) (their | its | the) (due date* | deadline*))`,
  emptyOrFlag: `<field> [<is>] ((empty | blank | missing) or [<is>] <constraint> | <constraint> or
      (empty | blank | missing))`,
  lacksBoth: `[both] [the] <field> and [the] <field2> are [both] (empty | blank | missing | null)
    | <without> both [<the>] <field> and [<the>] <field2>`,
  closedUnresolved: "closed (but (not | never) | without (being | having been)) resolved",
  notExpired: "<field> ((> | >= | [is] after) now | [is] in the future)",
  neverUpdated: "never [been] (updated | modified | edited)",
  updateCount: "(updated | modified | edited) <predicate> times",
};
