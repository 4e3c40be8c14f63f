import type { Patterns, Words } from "../grammar.ts";

const DESK = "(it | us | the (help | service) desk)";
const IS_BUSIEST = `(who (is | 's) | whos) [the] (busiest [person | one] | [most] (overloaded | swamped | stretched))`;
const HOW_BUSY = "how (busy | swamped | overloaded) (is | are)";
const KEEPS_BREAKING = `(what | (which | what) (systems | services | apps))
  (keep* (breaking | failing | going wrong) [over and over] | breaks [the] most [often])`;
const MOST_TROUBLE = `([been] (give* | giving | gave | given | cause* | causing | caused | having | has | have
  | had) [us]
    the most (trouble | grief | pain | headaches | hassle | noise)
  | ((lean* | rely | relies) on | call* | contact*) ${DESK} [the] most)`;

export const workloadWords: Words = {
  implies: {
    incident: `${IS_BUSIEST} | ${HOW_BUSY} | ${KEEPS_BREAKING} | ${MOST_TROUBLE}
      | (what | anything [serious]) (break | broke | go wrong)
      | (slowest | quickest | fastest) [team | group] (to | at | when it comes to) (resolve | resolving | fix | fixing)
      | the lightest (load | workload | queue) | sitting on`,
    sys_user: "(engineers | technicians | agents | analysts) (in | on | of)",
    sysapproval_approver: "(waiting | anything) to approve",
  },
  cue: {
    rhetorical: "dont | doesnt | didnt | hasnt | havent | isnt | arent | wasnt | werent",
    toResolve: "(tickets | incidents) [usually | normally] take",
    now: `(sitting | sits | stuck | still) with | sitting (in | without | unassigned)
      | (working | work) on (? | right | at)
      | (is | are | still) waiting (on | for) | (nobody | no one) ['s | has] picked up | hand (over | out | to someone)
      | got that ('s | is) | (have | got) anything (urgent | high | critical | important)
      | (should | need to) know about | holding ? | we own | known issue* | is (anyone | anybody) else (reporting | having | seeing)`,
    workload: "workload* | backlog",
  },
  extreme: { high: "heaviest", low: "lightest" },
};

/** How busy people are, what is waiting for them, and where the trouble comes from. */
export const workload: Patterns = {
  whoIsBusiest: IS_BUSIEST,
  howBusy: `${HOW_BUSY} <references>`,
  mostOpen: "the <extreme> [work] load",
  workload: "workload like",
  unnamedTeam: "the team",
  whoInGroup: "(each | which) <references> (has | have | [has | have] (<verb> | <baseVerb>))",
  mineInState: "do i have <values> (<table> | <noun>)",
  undecided:
    "missing | waiting | stuck | sitting | undecided | (waiting (on | for) | need* | awaiting) a decision",
  approvalsWith: "in <references> ['s | '] approval* [queue | inbox]",
  count: "(have we got | do we have | are there | have there been | were there) (many | a lot of | lots of)",
  myDay: "my (<table> | <noun>) for today",
  asOfToday: "for today",
  untriaged: `(not | hasnt | havent) [yet] [been] (started | triaged | acknowledged) | untriaged | unacknowledged | unstarted
    | (nobody | no one) [has | 's] started [on] | (yet | waiting) to be (started | triaged)`,
  staffOf: "(engineers | technicians | agents | analysts) (in | on | of) <references>",
  pendingWork: "pending",
  completedIncidents: "completed | finished | done",
  inHandToday: "today | this (morning | afternoon | week)",
  pendingAction: "(need* | needing) (an update | updating)",
  compares: "hitting <value> <bound>",
  attainmentOf:
    "how (did | is | 's | are | has | have) <references> (do | doing | done) (on | against | with) [its | their] sla*",
  newlyCreated: "new",
  byLastUpdate: "with the <age> (activity | update*)",

  keepsBreaking: KEEPS_BREAKING,
  most: MOST_TROUBLE,
  mostIncidents:
    "(have | has | with) the <extreme> (incidents | tickets) (hanging off | under | against | behind) (it | them)",
  missedMost:
    "(miss* | missing | missed | breach* | breaching | breached) (its | their) sla* the <extreme> [often]",
  commonIssues: "(complaining | calling | asking) about [the] most [[,] by category]",
  severe: "serious | severe | on fire [today | this (morning | afternoon)]",
  prioritized: "important",
  recordsOverTime: "history of (<table> | <noun>)",
  lastRaised: "when did (<references> | i) last <baseVerb> [a | an]",
  lastTime:
    "how (long | many days) (has it been | is it) since (the | our) last | when did we last (need | do | raise)",
};
