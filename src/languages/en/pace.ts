import type { Patterns, Words } from "../grammar.ts";

const IS = "(is | are | 's | been)";
const RESOLVE = "(resolve | fix | solve | sort out | restore)";
const RESOLVING = "(resolving | fixing | solving)";
const CLOSE = "(close [out] | complete | finish | fulfil | fulfill | deliver | turn around)";
const CLOSING = "(closing | completing | fulfilling | getting through)";
const DONE = "(resolved | fixed | solved | closed | completed | fulfilled | delivered)";
const HOW_LONG = "(how (long | quickly | fast | quick | soon) | how (much time | many (hours | days)))";
const FASTER = "(faster | slower | quicker) [or (slower | faster)]";
const SPAN = "(time | duration | [number of] (days | hours))";
const RESOLUTION_TIME = "((resolution | fix) time* | time to (resolve | resolution))";
const FROM_OPEN = "from (open | opened | opening | creation | created | submission | submitted | start)";

export const paceWords: Words = {
  cue: {
    howLong: HOW_LONG,
    soFar: "how long (has | have | do (i | we) have)",
    toResolve: `${RESOLVE} | ${RESOLVING} | resolved | fixed | solved | (stay* | remain*) open`,
    toClose: `${CLOSE} | ${CLOSING} | closed | completed | fulfilled | delivered`,
    howMany: "how many | percent | percentage | % | share | proportion | fraction",
  },
  field: { "business_stc business_duration": "business (resolution | resolve) time*" },
  status: {
    reopened: "ever [been | get] reopened",
    reassigned: "ever [been | get] reassigned",
    open: `(nobody | no one) ('s | has) (fixed | resolved | solved) [yet]
      | (is | are | still) open (today | this (morning | afternoon | evening))`,
  },
  verb: {
    created: "land",
    closed: "did we (finish | complete | close) | are we closing",
    resolved: "(were | was | got | [did we] get) sorted | did we resolve | are we resolving",
  },
  baseVerb: {
    resolved: "end up (resolving | fixing) | (manage* | managed) to (resolve | fix | solve)",
    closed: `${IS} closing | (manage* | managed) to (close | finish)`,
    reported: `${IS} (raising | logging | submitting)`,
    assigned: "end* up (handling | with)",
  },
  implies: {
    sc_req_item: "(fulfilment | fulfillment) time*",
    incident: `(take* | taking | took) [us | longer] to (fix | resolve) | time to close
      | (longest | shortest | highest | lowest | slowest | fastest | quickest) [average] (${RESOLUTION_TIME} | to ${RESOLVE})
      | [(which | what) (team | group) (is | 's) [the]] (fastest | quickest | slowest | ${FASTER}) (resolver | at ${RESOLVING})`,
  },
};

/** How work gets done, and how long it takes. */
export const pace: Patterns = {
  asksPace: `${HOW_LONG} [does | did | do | is | are | has | have] [it] [we] [(take* | taking |
      taken) [us | for]]`,
  paceWords: `[take* | taking | took] [us] to (${RESOLVE} | ${CLOSE} | (be | get) ${DONE})
    | ${RESOLVE} | ${RESOLVING} | ${CLOSE} | ${CLOSING} | [being | getting | get] ${DONE} | take* [us]
    | taking | at ${RESOLVING} | usually | typically | normally | generally | on average | tend* to
    | (a | the) (typical | average) | (stay* | remain*) open [for]`,
  endedWithin: "<verb> (within | inside [of] | in) <duration> [or less]",
  took: "took <compare> <duration>",
  tookUnder: "in (under | less than) <duration>",
  resolvedIn: "(resolved | fixed | solved) (in <duration> <bound> | <compare> <duration>)",
  resolutionTime: "(take* | needed) <predicate> to (resolve | fix)",
  paceTrend: `(getting | got | gotten | become) [any] ${FASTER} at ${RESOLVING}`,
  comparedPace: `${FASTER} at ${RESOLVING} | (resolve* | fix*) [tickets | incidents | things] ${FASTER}
    | (get* | are) (resolved | fixed | solved) ${FASTER} | take* (longer | less time) to ${RESOLVE}`,
  meanResolution: `(average | avg | mean) ${SPAN} ${FROM_OPEN} to (resolved | resolution | resolve | fix)
    | (average | avg | mean) (time (taken | it takes | it took) to (resolve | fix) | time to fix | ttr |
      (resolve | repair) time* | resolution [hours | days])
    | (average | avg | mean) (hours | days | minutes) to (resolve | resolution | fix)
    | (average | avg | mean) number of (hours | days | minutes) (to | it (takes | took) to) (resolve |
      fix)
    | wait* [the] longest (to get [its | their] (tickets | incidents) (fixed | resolved) | for a (fix |
      resolution))`,
  meanClosure: `<fn> ${SPAN} (${FROM_OPEN} to (close | closed | closure | completion) | (taken | it takes)
      to ${CLOSE})
    | <fn> (closure | close | cycle | lead) time* | time to (close | fulfil | fulfill)
    | <fn> [number of] (hours | days) to ${CLOSE}`,
  averageApart: "<fn>",
  inUnit: "in (hours | days | minutes)",

  fastest: `(resolve* | fix* | solve*) [tickets | incidents | things] [the] (fastest | quickest)
    | (fastest | quickest) (at ${RESOLVING} | to ${RESOLVE} | ${RESOLVING})`,
  whoIsFastest: `(who [is | 's] | whos) [the | our] (fastest | quickest) (resolver | at ${RESOLVING} | to
      ${RESOLVE})
    | who (resolves | fixes) [tickets | incidents | things] [the] (fastest | quickest)`,
  slowest: "slowest resolved",
  lowToHigh: "(fastest | quickest) (first | to slowest)",
  highToLow: "slowest (first | to (fastest | quickest))",
  whoResolvesMost: `(who (is | 's) | whos) [been] ${RESOLVING}`,

  slowestBy: `(which | what) <fields> (take* [us] [the] longest (to ${RESOLVE} | to be ${DONE})
      | (is | are | 's) [the] slowest [at ${RESOLVING} | to ${RESOLVE}] | (has | have | had) the (longest | highest | slowest) [average] ${RESOLUTION_TIME})
    | slowest <fields> ((at | when it comes to) ${RESOLVING} | to ${RESOLVE})`,
  fastestBy: `(which | what) <fields> ((is | are | 's) [the] (fastest | quickest)
      | (has | have | had) the (shortest | lowest | fastest | quickest) [average] ${RESOLUTION_TIME})
    | (fastest | quickest) <fields> ((at | when it comes to) ${RESOLVING} | to ${RESOLVE})`,

  wasResolved: `(were | got | get | gets | (have | has) [already] been | (were | are) already | (did | have) we
      [get]) (resolved | resolve | fixed | fix | solved | solve | sorted [out])`,
  neverReassigned: `without [ever] (being | getting) (reassigned | (passed | transferred | handed) [on |
      over] to another (team | group))
    | (without [a | any] | with no) (reassignment* | hand off* | handoff*)`,
  closureTime: `(took | take* | taking) <predicate> to ${CLOSE}`,
};
