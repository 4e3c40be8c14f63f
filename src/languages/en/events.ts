import type { Patterns, Words } from "../grammar.ts";

const NOT = "(not | isnt | arent | wasnt | werent | hasnt | havent | hadnt | dont | doesnt | didnt)";
const SLA = "[their | its | the | an | a] sla*";
const NOBODY = "(nobody | no one | noone)";
const ANYBODY = "(anyone | anybody | someone | somebody)";
const HAS_NOT = "(not | hasnt | havent | wasnt | werent | nobody has | no one has)";
const A_SPAN_OF = "(in | for | within | over) [<compare>] [the (last | past)]";
const I = "(i | ive | i have | did i | have i)";

/** What happens to a record, and the states that it leaves it in. */
export const eventWords: Words = {
  status: {
    open: `open | unresolved | unsolved | outstanding | ongoing | unfinished | backlog
      | ${NOT} [yet] [been] (resolved | solved | finished | done | completed)
      | [still] (yet | waiting) to be resolved | ${NOT} [yet] [been] (fixed | sorted out) | unfixed
      | still being worked [on] | in flight | going on | yet to (resolve | fix | solve | finish)
      | (awaiting | waiting (for | on)) [a] (fix | resolution) | ${NOT} [yet] [been] dealt with
      | (need* | needing) (to be (resolved | fixed | solved) | resolving | fixing) | need to (resolve | fix)
      | remain* to be (resolved | fixed)
      | (something | anything) wrong | ${NOT} [yet] [been] (delivered | fulfilled | shipped | actioned | sorted)
      | (yet | waiting) to be (fulfilled | delivered | completed | done | finished | fixed | actioned)
      | (awaiting | waiting for) (fulfilment | fulfillment) | left to (do | clear | fix | close) | on the go
      | in the works
      | we (havent | have not) (finished | done | completed)`,
    active: "active | enabled | available | (work | working) (here | for us | at the company)",
    inactive: "inactive | deactivated | disabled | former | terminated | departed",
    assigned: "assigned",
    unassigned: `unassigned | un assigned | unowned | unclaimed
      | ${NOBODY} [is | has] (assigned [to] | working on | picked up) | ownerless | up for grabs
      | ${NOT} [yet] [been] (picked up | claimed)
      | ${NOBODY} [is | has] (claimed | taken | handling | looking at)
      | (awaiting | pending | waiting for | need* | needing) assignment
      | (belong* | belonging) to ${NOBODY} | with ${NOBODY} (on (it | them) | assigned)
      | (yet | waiting | need* | needing) to be (assigned | picked up | claimed) | ${NOBODY} [has] grabbed
      | orphaned | ${NOBODY} is (responsible for | looking after | in charge of)
      | ${NOBODY} ('s | has) (picked up | grabbed | claimed | taken [on] | taken ownership of | got)
      | ${NOBODY} 's (working on | handling | looking at)
      | ${NOT} [yet] [been] (picked up | claimed | taken) by ${ANYBODY}
      | (without | with no) [an] owner yet | waiting (for | on) ${ANYBODY} to (pick (it | them) up | take (it | them))
      | ${NOBODY} ('s | is) on (it | them)
      | ${NOBODY} ('s | has) been assigned [to]
      | (${NOT} have | without) ${ANYBODY} 's name on (it | them)`,
    mine: `my [own] | mine | [do] i [still | currently] have [got] | have i [still] got | ive [still] got
      | (with | got | has | have) my name on (it | them)
      | [(does it | do you) have] [down | listed | registered] (under my name | as mine)`,
    overdue: `overdue | past due | past [their | its | the] (due date* | deadline*) | late
      | (run | ran | gone | went | slipped) past [their | its | the] (due date* | deadline*)
      | (missed | blew | blown) (their | its | the) (due date* | deadline*) | running late
      | behind schedule | (due date* | deadline*) (has | have) come and gone
      | (blown | blew | sailed) past (their | its | the) (due date* | deadline*)
      | (due date* | deadline*) (has | have) already passed`,
    expired: "expired | lapsed | out of date | (has | have) passed | in the past",
    stale: `stale | neglected | dormant | stagnant
      | (gone | went | going) (stale | cold) | forgotten [about]
      | (fallen | fell | slipped | slipping) through the cracks`,
    upcoming: `upcoming | coming up
      | in the pipeline | on the horizon`,
    reopened: `reopened | re opened | opened (again | back up) | had to be reopened
      | (came | come | bounce | bounced) back open | reopened again
      | (came | come | coming) back`,
    reassigned: `reassigned | re assigned | bounced [around] | passed around | changed hands
      | (bounced | ping ponged | shuffled) between (teams | groups) | ping ponged
      | (bouncing | bounce*) (around | between (teams | groups)) | passed (back and forth | from team to team)`,
    breached: `breached [${SLA}]
      | (breach | breaching | missed | violated | broke | broken | blew | out of | outside | past
        | in breach of) ${SLA}
      | sla* [is | was | has | have] [been] (breach* | breached | violation* | violated | missed)
      | (crossed | blown | busted | exceeded | overran | failed | went over | gone over | blew through) ${SLA}
      | ${NOT} (meet | make) ${SLA} | (past | missed | blew | blown) ${SLA} (deadline* | target*)
      | (breach | breached) anything | breaching | ${NOT} (hit | met) ${SLA}`,
    atRisk: `[sla* [is | are]] at risk [sla* | of [an | a] sla breach
        | of (breach | breaching | missing) [${SLA}]]
      | [sla* [is | are]] (about to | close to | near | nearing | approaching | in danger of) [sla]
        (breach | breaching) [${SLA}] | likely to (breach | miss) [${SLA}] | about to miss ${SLA}
      | on the (verge | brink) of (breach | breaching) [${SLA}]
      | (almost | nearly) (breached | breaching | out of) [${SLA}]`,
    myApproval: `(awaiting | pending | waiting (for | on) | need* | needing)
        (my (approval | decision) | me [to approve]) | [do] i (need | have) to approve
      | (awaiting | pending | waiting (for | on) | need* | needing | require* | requiring) my
        (sign off | signoff | ok) | (require* | requiring) my approval
      | (for me | [do] i have (anything | something) [left]) to (approve | sign off [on])
      | [do] i [still] (need | have) to (approve | sign off [on] | authorize | authorise)
      | (awaiting | pending | waiting (for | on) | need* | needing) me to (sign off [on] | authorize | authorise)
      | (am i | im | i am) (supposed | meant) to (approve | sign off [on])
      | (sitting | waiting | stuck) (with | on | for) me for [my] (approval | sign off | a decision)
      | (am i | i am | im) (holding [anything | anyone] up [with] | blocking)`,
  },
  calendar: { "day 0": "before i (leave | go | finish | log off) [home] (today | tonight)" },
  choice: {
    "awaiting approval": "need* (approving | signing off)",
    "awaiting vendor":
      "waiting (for | on) (vendors | suppliers) [for] | (stuck | sitting) with [the | a] (vendor* | supplier*)",
    "awaiting caller":
      "waiting (for | on) (callers | users | customers | (a | the) (caller | user | customer)) [for]",
    email: "emailed [-] in",
    phone: "phoned - in",
    approved: "ever [been | get] approved | authorized | authorised",
    completed: "delivered | fulfilled | fulfiled",
    unsuccessful: "[had to be] (rolled back | backed out) | (have | had) to (roll back | back out)",
  },
  verb: {
    created: `created | (came | come | coming) (in | into) | received | added | creates | arrived | landed
      | generated | entered | recorded | occurred | cropped up | popped up | (rolled | trickled | poured) in
      | (showed | turned) up | surfaced
      | (did | do) we (get | receive) | hit the (queue | desk) | (came | come) through | dropped in | flooded in
      | joined
      | been added | comes in | (blow | blew | blown) up
      | (what 's | whats | what is | anything) new`,
    opened: "opened | opens | did we open",
    reported: `ever (reported | raised | logged) | reported | raised | logged | submitted | filed | reports | raises
      | logs | submits | lodged
      | did we (log | raise) | flagged up | put in | called in | sent in | phoned in
      | rang in | wrote in | put through | reported in
      | contacted us | called us | (someone | somebody) (rang | called | phoned) [in]`,
    requested: "requested | ordered | placed | did (people | users | we) order",
    updated: `[last] (updated | modified | changed | edited | touched) | amended | revised | altered
      | (saw | had | got | received) (an update | updates | activity) | with activity`,
    resolved: `[ever [been | get]] (resolved | solved | fixed) | sorted out | knocked out | put to bed | remedied
      | dealt with | took care of | taken care of | (got | get | gotten) through | cleared`,
    closed: `closed [out] | closed (off | down) | wrapped up
      | finished off`,
    reopened: "reopened",
    assigned: "assigned | handled | [being] worked [on] | looked after | picked up",
    owned: "owned",
    managed: "managed",
    supported: "supported",
    made: "made | manufactured | built",
    written: "written | authored | been writing | wrote | penned",
    approved: "approved | signed off [on] | okayed",
    rejected: "rejected | turned down | declined | denied | refused",
    published: "published",
    discovered: "[last] (discovered | scanned | seen by discovery)",
    implemented: "implemented | deployed | rolled out | carried out | executed",
    purchased: "purchased | bought",
    loggedIn: "logged (in | on) | signed in",
    due: "[coming | falling] due | will be due",
    scheduled: `scheduled | planned | happening | taking place
      | will (happen | take place | run | be implemented) | slated | lined up | penciled in | pencilled in
      | (going | go | goes) (in | live | out | ahead) | on the (calendar | schedule | docket) | booked [in]
      | set for | (has | have | did) (${ANYBODY} | we) (book | booked | scheduled | planned)
      | (rolled | rolling | carried | pushed) out
      | deployed | being (deployed | rolled out) | going into (production | prod)`,
    ran: "(went | gone) (in | live | out | ahead) | took place | went into (production | prod)",
    starts: `[will | (scheduled | planned | due | going | set | supposed | meant | expected) to] (start* | begin*)
      | starting | beginning
      | (kick* | kicking) off | started | began | begun | kicked off`,
    ends: `[will | (scheduled | planned | due | going | set | supposed | meant | expected) to] (end* | finish*)
      | ending | finishing | ended`,
    expires: "[will | (due | set) to] expire* | expiring | expired | (run* | running) out",
  },
  baseVerb: {
    created: "create | break | broke",
    reported: `report | raise | log | submit
      | file | put in | send in | (call | phone) in`,
    resolved: `resolve* | solve
      | fix | sort out | knock out | get through | clear`,
    closed: `close* [out | off] | (was | were) closing
      | finish | complete | wrap up | (get | got) done | knock* off | knocked off`,
    assigned: `(is | are | am) (working on | handling) | working on | handling
      | [is | are | am] (looking after | dealing with | in charge of) | handle* | look* after
      | (take* | taking) care of | [is | are] responsible for
      | use* | using
      | [is | are | am] (investigating | looking into | carrying | holding | leading | fixing)`,
    owned: "own*",
    managed: "in charge of | manage* | leads | heads [up] | runs | supervise* | oversee*",
    supported: "support*",
    made: "makes",
    written: "write",
    requested: "ask for | asked for | ordering",
    updated: "touch",
    loggedIn: "log (in | on) | sign in | login",
    approved: "approve",
    rejected: "reject",
  },
};

/** Who did what and when, and whose the records are. */
export const events: Patterns = {
  unclosed: "unclosed | (yet | still | waiting) to be closed | yet to close",
  channel: `[(raised | reported | submitted | logged | created | opened | received | came in | come in)]
      (via | by | through | over) [<the>] <values> | (originated | originating) (from | via | by) <values>`,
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
    | (in my (queue | name) | (i am | im | am i) (assigned [to] | responsible for)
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
    | (<references2> [has] <verb> | <verb> by <references2>) (for | on behalf of) <references>`,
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
