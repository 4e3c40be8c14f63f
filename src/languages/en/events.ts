import type { Patterns } from "../grammar.ts";
import { NOBODY } from "./event-words.ts";

const HAS_NOT = "(not | hasnt | havent | wasnt | werent | nobody has | no one has)";
const A_SPAN_OF = "(in | for | within | over) [<compare>] [the (last | past)]";
const I = "(i | ive | i have | did i | have i)";

/** Who did what and when, and whose the records are. */
export const events: Patterns = {
  unclosed: "unclosed | (yet | still | waiting) to be closed | yet to close",
  channel: `[(raised | reported | submitted | logged | created | opened | received | came in | come in)]
      (via | by | through | over) [<the>] <values> | (originated | originating | came [in] | come [in] | received) (from | via | by) <values>`,
  happened: "<baseVerb> <when> | <verb> to (run | happen | go in) <when>",
  notHappenedFor: `${HAS_NOT} [been] <verb> ${A_SPAN_OF} <duration> [<bound>]
    | (<without> [had] [any | an] (update* | activity) | ${HAS_NOT} had (any | an) update* | untouched | idle
      | unchanged) ${A_SPAN_OF} <duration> [<bound>]
    | (${HAS_NOT} [been] (seen [an | any] (update* | activity) | moved | worked on) | quiet | silent)
      ${A_SPAN_OF} <duration> [<bound>]
    | (${HAS_NOT} (budged | progressed) | (gathering | collecting) dust | <without> (movement | progress))
      ${A_SPAN_OF} <duration> [<bound>]
    | (${HAS_NOT} [been] (updated | touched | modified) | <without> (update* | activity)
    | untouched) [<compare>] <duration> [<bound>]
    | (gone | went) [<compare>] <duration> [<bound>] without [an | any] (update* | activity)
    | ((gone | went | been) (quiet | silent | cold) | sitting (idle | untouched) | stalled
    | (nobody | no one) [has | 's] (looked at | worked on)) ${A_SPAN_OF} <duration> [<bound>]`,
  untouched: `(<without> [any | an] (update* | activity) | untouched) <when>
    | (<without> (movement | progress) | idle | unchanged | quiet | ${HAS_NOT} (moved | budged)) <when>`,
  age: `older than <duration> | [aged] <compare> <duration> old | aged [<compare>] <duration> [<bound>]
    | <duration> (old <bound> | <bound> old) | <duration> [old] or older | <duration> old
    | [an] age [of] <compare> <duration>
    | (dating | date* | going | go | goes) back [<compare>] <duration> [<bound>]`,
  ageRange: `(between <number> and | <number> (to | -)) <duration> old
    | aged (between <number> and | <number> (to | -)) <duration>`,
  newerThan: "(newer | younger) than <duration>",
  statusForDuration: `<status> ([for | by] <compare> <duration> | (for | by) <duration> [<bound>])
    | <compare> <duration> <status>
    | <status> [after] <duration> [<bound>]
    | ((hanging | kicking | lying | sitting) around | lingering | dragging on | been around) [for] <compare>
      <duration>`,
  doneBy: "<verb> by <references>",
  doneWhenBy: "<verb> <when> by <references>",
  nameWithVerb: `[did | has | have | does | is] <references> [has | have | 's] [ever] (<verb> | <baseVerb>)
    | (has | have) <references> been <baseVerb>`,
  iDid: `${I} [already | just | ever | managed to | manage to] (<verb> | <baseVerb>) [myself] | im <baseVerb>
    | am i <baseVerb>`,
  lacksField: `[with] nothing [(written | entered | filled)] in [the | their] <field> [field]
      | (didnt | without) (fill | filling) in [the] <field>`,
  iLogged: `${I} logged`,
  iOpened: "did i open",
  assignedTo: `(assigned | allocated | routed) to <references> | (assigned | sitting | sits | is | are) with <references>
    | in <references> 's (queue | name)
    | (with me | in my (queue | name) | (i am | im | am i) (assigned [to] | responsible for)
      | i work on) | (does | do) <references> have assigned [to (him | her | them)]
      | <references> has assigned [to (him | her | them)]
    | <references> (is | was | has been) assigned [to]
    | (on | in) <references> ['s] (plate | desk) | on my plate
    | (escalated | sent | given | handed | passed | dispatched) to <references> | under <references> ['s] name
    | in <references> ('s | ') (hands | court | bucket | inbox) | in the hands of <references>
    | ((checked | signed) out | registered) (to <references> | (in | under) my name) | in my (hands | court | bucket) | with my name on (it | them) | (landed | lands) (on | with) <references>
    | <references> ['s | is] (juggling | on the hook for) | (on | in) [the] <references> (queue | backlog)
    | stuck (with | in | at) <references> | <references> ('s | ') responsibility | (fall* | falling) to <references>
    | entrusted to <references> | my responsibility | my assigned
    | ended up with <references> | (kicked | sent | passed | bounced | handed) (back | over) to <references>
    | (has | have | 's) <references> got [assigned to (him | her | them)]
    | (has | have) <references> been (given | issued) | <references> (was | has been) (given | issued)
    | (does | do) <references> have (checked | signed) out | against <references> 's name`,
  ownedBy: `(for | of | (belong* | belonging) to | with) <references> | <references> ('s | ')
    | (does | do) [any] <references> have | <references> has | members of <references>
    | (held by | issued to | involving | related to) <references>
    | (did | does) <references> generate | (has | have) <references> had`,
  comingFrom: `from <references> | (raised | logged | opened | created | submitted) for <references>
    | (originated | originating) (with | from) <references>
    | (raised | logged | opened | submitted) (on behalf of <references> | on <references> ('s | ') behalf)`,
  locatedIn: `(in | at | on | (located | based | working | work*) (in | at) | affecting | affect*
      | impacting | against | involving | (linked | related) to) <references>
    | (is | are | 's) part of <references> | (live* | living | housed | hosted | situated | sit*) (in | at) <references>
    | (work* | working | based) (out of | from) <references>`,
  whoDid: `who [has | 's] (<verb> | <baseVerb>) | who (has | have | 's got)
    | (which | what) (user* | person | people | agent* | technician* | engineer* | analyst*)
      ([has | have] (<verb> | <baseVerb>) | has | have) | who (has been | is | was | gets | got) assigned
    | who [is | 's] (sitting on | carrying | juggling | holding) | who (holds | carries)`,
  deadline: "<verb> by [[the] end of [[the] day [on]] | (eod | cob | close of business) [on]] <period>",
  recently: "([most] recently | just | newly) <verb> | <verb> [most] recently",
  forMe: "for me",
  resolutionTime: "(took | taking) <predicate> to (resolve | fix)",
  doneByOthers: "<verb> [,] but not by <references>",
  openedAndDone: `${I} [both] (open | opened) and (<verb> | <baseVerb>) [<when>]`,
  byOrFor: "<verb> (by or (for | on behalf of) | for or by) <references>",
  eitherDoneBy: "<verb> [to | by] (<or> | <and>) <verb2> (to | by) <references>",
  endedWhen: "<values> <when>",
  iClosed: "i (completed | finished | fulfilled)",
  iCreated: "i made",
  forCaller: `(for | of | from) [the] (caller | requester) <references>
    | (does | do) <references> have as [a | the] (caller | requester)`,
  orderedFor: "(ordered | requested | placed) on behalf of <references>",
  iDidNot: "i (didnt | did not) <baseVerb>",
  notDoneBy: "<references> (did not | didnt) <baseVerb>",
  leftCompany: `who (has | have) left [the company]
    | (whove | that have | who | who have) left the (company | business | organization | organisation) | whove left
    | leavers | no longer (work* here | with us | employed)`,
  notHappened: "(nobody | no one) [has] <verb> <when>",
  myOpenWork: "i (need | have) to (work on | handle | deal with | look at)",
  stuckIn: "stuck [<functionWords>] <condition>",
  leftAs: "left <status>",
  endedBy: "<values> by <references>",
  stateSetBy: "([put | placed] <values> | <status>) by <references>",
  neverLoggedIn: "[have | has] never (logged | signed) (in | on)",
  pendingWith: `(awaiting | pending | waiting (for | on) | need* | needing)
      ([an] (approval | sign off) (by | from) <references> | <references> (('s | ') (approval | decision | sign off) | to approve))
    | (waiting | yet | need* | needing) to be approved by <references>
    | (is | 's) <references> waiting to approve | does <references> have (anything | something) to approve
    | (has | 's) <references> been asked to approve | does <references> (need | have) to approve`,
  unresolvedFor: `${HAS_NOT} [yet] [been] (fixed | resolved | solved | closed | completed) (in
    | for) [<compare>] <duration>`,
  byDefault: "by <references>",
  breachesWhen:
    "[sla*] (going to | due to | about to | set to) (breach | miss) [[their | its | the] sla*] <when>",
  notLoggedIn: "(no | without [a]) (login* | logon*) [in | for] [the (last | past)] <duration>",
  implementing: `([is | are] <references> | <references> (is | are)) (implementing | deploying | doing | rolling out)
      | (am i | i am | im) (implementing | deploying)`,
  iRaisedFor: `${I} (put in | raised | raise | logged | log | opened | submitted | submit
    | created) [[a | an] (<table> | <noun>)]
    (for | on behalf of) <references>
    | ((i | <references2> [has]) <verb> | <verb> by <references2>) (for | on behalf of) <references>`,
  approvalsSought: `(for | on | of) my [own] (requests | orders | requested items)
    | (i | <references>) (requested | asked for | submitted)
    | (for | on) (requests | orders | requested items) (submitted | raised | opened | made) by <references>`,
  myCharge: `(i (manage | run | lead | own | look after | support | work (in | at)) | (im | i am) (the (owner | manager | lead) (of | for)
    | in charge of | responsible for | [based | working] (in | at))) <references> (. | , | -)`,
  forUs: "for us | we own",
  waitingOnOthers: "(am i | i am | im) <values>",
  stillOpen: "(is | are) left (on | in | under)",
  toApprove:
    "[do] i (need | have) to (approve | sign off [on]) [anything] (today | this (morning | afternoon | week))",
  myGroups: "have i been added to",
  expiredField: "(run | ran | running) past [their | its | the] <field>",
  neverUpdated: `${NOBODY} ('s | has) (touched | updated) [yet] | still untouched`,
  wasToEnd: `should have (finished | ended | been (done | finished)) by now
    | [after | even though | although] (its | their | the) window [has] (ended | closed | passed)`,
  offWarranty: "(drop* | dropping) (off | out of) warranty <when>",
  openedBy: "did <references> open",
};
