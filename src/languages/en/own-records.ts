import type { Patterns, Words } from "../grammar.ts";

const ONE = "(ticket | incident | request | order | case | issue | change | requested item)";
const NEW = "(new | second | replacement | extra | spare)";
const RAISED = "[from <period>]";
/** One record of the asker's: "my laptop request", "the ticket I raised about the VPN". */
const MINE = `((my | <references> ('s | ')) [it] [${NEW}] [<topic>] ${ONE} ${RAISED}
  | ((my | <references> ('s | ')) ${ONE} | (the | that) ${ONE} [that] i <verb> [<when>])
    [(for | about | regarding | on) [a | an | the | my] [${NEW}] <topic>] ${RAISED})`;
const I_ORDERED = "i (ordered | requested | asked for)";
const SOMEONE = "(anyone | anybody | someone | somebody | it | support | the (help | service) desk) [ever]";
const BOSS = "(my (manager | boss) | anyone | anybody | someone)";
const DELIVERED = `(ship | shipped | arrive | arrived | arriving | [been | be | get] (ordered | shipped | delivered | dispatched | sent)
    | (turn | turned | show | showed) up | get here | be here | coming | on its way)`;
const FROM_ME = `waiting to hear [back] from me | (waiting | wait) (on | for) ((something | anything | [a] (reply | response) | [more] (info | information)
    | input) from me | my (reply | response | input | answer) | me to (reply | respond))`;
const IT_WAITS = `it [still] waiting ((on | for) | to hear [back] from) me [(for | on | to (answer | do | provide | confirm)) (anything | something)]
    | (does | do) it need (anything | something) from me`;
const APPROVED = "[ever | already] (approve | approved | (sign | signed) off [on] | okayed)";
const FOR_APPROVAL = "waiting (on | for) (approval | sign off) (for | on)";

export const ownRecordWords: Words = {
  table: { sc_req_item: FOR_APPROVAL },
  implies: {
    sc_req_item: `eta (on | for | of) my | shipped | dispatched | be delivered
      | (where (is | 's) | wheres | when (will | does | do | is)) (my | i get my) ${NEW}
      | (been | get) delivered | on (its | the) way | still waiting (for | on) my | thing i ordered
      | (have i got | do i have) on order | my (manager | boss) ${APPROVED} | (has | did) my ${NEW}
      | (arrive | arrived) (yet | ?) | going to arrive`,
    incident: `(get | got) back to me | ${FROM_ME} | ${IT_WAITS} | (open | outstanding) with us
      | (going | due) to breach`,
    alm_hardware: "registered (under | to | in) my name",
    sysapproval_approver: "who [still] (needs | has) to sign off on",
    cmdb_rel_ci: "(would | will) (be (affected | impacted | hit) | break) if",
  },
};

/** People asking after one ticket or order of their own. */
export const ownRecords: Patterns = {
  myRecord: `(is | has | was | did | does | will) ${MINE}`,
  newsOfMine:
    "((anything | what 's | whats | what is) new | [any] (news | updates)) (on | with) my (<table> | <noun>) <when>",
  myProgress: `(where (is | 's) | wheres | (status | state | progress) (of | on) | how (is | 's) | hows) ${MINE} [at
    | going | up to | coming along]
    | (has | did | is) ${SOMEONE} (picked up | pick up | looked at | look at | looking (at | into) | working on
    | started on) ${MINE}
    | who (do | should | can) i (chase | nudge | ask | contact | talk to | speak to | call | ping) (about | for
    | on) ${MINE}
    | who ((is | 's) (sitting on | holding up) | has) ${MINE} | who (is | 's) ${MINE} (with | assigned to)
    | when (will | is) ${MINE} (be | going to be) (fixed | resolved | done | completed | ready | looked at)
    | (is | has) ${MINE} [been] (sorted | done | finished | fixed | dealt with | picked up | looked at | ready)
    | how long (until | till | before) ${MINE} (is | gets) (fixed | resolved | done | ready)`,
  myApprovalState: `(has | was | is) my ${NEW} <topic> [been] approved
    | (has | did) ${BOSS} ${APPROVED} (${MINE} | my [${NEW}] <topic> | the [${NEW}] <topic> ${I_ORDERED})
    | (where (is | 's) | wheres) ${MINE} in [the] approval [process]`,
  myOutcome: `why (is | was | has | did | 's) ${MINE} [been | get | got] [still]
      (closed | cancelled | canceled | rejected | denied | declined | [put] on hold | stuck | pending | delayed
      | taking so long)
    | why did (they | it | you | someone) (close | cancel | reject) ${MINE}
    | what ('s | is) (holding up | delaying | blocking) ${MINE} | how was ${MINE} (resolved | fixed)`,
  myActor: `who [last] <verb> (my | <references> ('s | ')) [<topic>] (ticket | incident | case)`,
  myNumber: `the [ticket] number (of | for | on) ${MINE}`,
  myReplies: `(has | did) ${SOMEONE} (get | got | come) back to me (about | on) my <topic>
    | (has | did) ${SOMEONE} (reply | replied | respond | responded | comment | commented | (get | got) back to me) (to
    | on | about) ${MINE}
    | [the] [last | latest] (comment* | reply* | notes) (on | to) ${MINE}`,
  myDelivery: `[when] (has | did | will | is | does) (my | <references> ('s | ')) [${NEW}] <topic> [going to] ${DELIVERED}
    | (where (is | 's) | wheres) (my ${NEW} <topic> | the [${NEW}] <topic> [that] ${I_ORDERED})
    | when (will | do) i (get | receive) my [${NEW}] <topic>
    | (im | i am) still waiting (for | on) my [${NEW}] <topic> | [the] eta (on | for | of) my [${NEW}] <topic> [order]`,
  computerOf: "(my | <reference> ['s | ']) [work] (laptop | computer | desktop | pc | machine | device)",
  hasOrders: "(has | have) <references> got",
  myTrouble: "[(im | i am) locked out of] my <topic>",
  openWithUs: `(has | have | 's | does | do) <references> [['s] (people | staff)] (got | have) [anything | any [tickets | incidents]]
    [still] (open | outstanding) with (us | it)
    | (has | have | does | do) <references> (got | have) [any] open (tickets | incidents) with us`,
  stillOpen: "on order",
  notDelivered: "(hasnt | havent | not) [yet] (arrived | (turned | shown) up | been (delivered | received))",
  awaitingMyReply: `${FROM_ME} | ${IT_WAITS}`,
  awaitsApproval: `((is | 's | are) <references> | am i) [still] ${FOR_APPROVAL}`,
  stillWaiting: "still <values>",
  myApprovers: `who ([still] (needs | has) to (approve | sign off [on]) | (is | 's) approving | (must | should) approve
      | <verb>) (my [${NEW}] [<topic>] ${ONE} | the <texts> i (asked for | ordered | requested))`,
};
