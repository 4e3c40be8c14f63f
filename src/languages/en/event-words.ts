import type { Words } from "../grammar.ts";

const NOT = "(not | isnt | arent | wasnt | werent | hasnt | havent | hadnt | dont | doesnt | didnt)";
const SLA = "[their | its | the | an | a] sla*";
export const NOBODY = "(nobody | no one | noone)";
const ANYBODY = "(anyone | anybody | someone | somebody)";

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
      | keep* (raising | logging | submitting | reporting) | file | put in | send in | (call | phone) in`,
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
