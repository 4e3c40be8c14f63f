import type { Patterns, Words } from "../grammar.ts";

const WHO_IS = "(who (is | 's) | whos)";
const IS_BUSIEST = `${WHO_IS} [the] (busiest [person | one] | [most] (overloaded | swamped | stretched))`;
const HOW_BUSY = "how (busy | swamped | overloaded) (is | are)";
const KEEPS_BREAKING =
  "(what | (which | what) (systems | services | apps)) (keep* (breaking | failing | going wrong) [over and over] | breaks [the] most [often])";
const MOST_TROUBLE = `([been] (give* | giving | gave | given | cause* | causing | caused | having | has | have | had) [us] the most
  (trouble | grief | pain | headaches | hassle | noise) | (lean* | rely | relies) on (it | us | the (help | service) desk) [the] most
  | (call* | contact*) (it | us | the (help | service) desk) [the] most)`;
const PEOPLE_ORDER = "(do | are) (people | users | staff) (order | ordering | request | requesting)";
const MAINTENANCE = "maintenance [work | window*]";
const WORK_ON = `(is | are) (anyone | anybody | someone | we)
  ((planning | going | due) (to (touch | change | patch) | (work | anything) on) | doing (work | anything) (on | to) | touching | patching)`;

export const workloadWords: Words = {
  implies: {
    incident: `${IS_BUSIEST} | ${HOW_BUSY} | ${KEEPS_BREAKING} | anything [serious] (break | broke | go wrong) | ${MOST_TROUBLE} | the lightest (load | workload | queue) | sitting on`,
    change_request: `cab | (any | planned | scheduled | upcoming | what) maintenance
      | ${MAINTENANCE} (planned | scheduled | tonight | today | tomorrow | this | next | coming) | ${WORK_ON} | (anything | anyone | anybody) touching | implementing`,
    sysapproval_approver: "waiting to approve | anything to approve",
    sc_req_item: PEOPLE_ORDER,
    cmdb_rel_ci: "what ('s | is) connected to",
    cmdb_ci_outage: "next down | be (down | offline | unavailable) | out for ?",
    alm_hardware: "(spend | spent) with | checked out | signed out | on loan | any spare | spares | we own",
  },
  cue: {
    toResolve: "(tickets | incidents) [usually | normally] take",
    now: `(sitting | sits | stuck | still) with | sitting in | (working | work) on (? | right | at) | (nobody | no one) ['s | has] picked up
      | got that ('s | is) | (have | got) anything (urgent | high | critical | important) | hand (over | to someone) | (is | are | still) waiting (on | for)`,
  },
  extreme: { high: "heaviest", low: "lightest" },
  table: {
    alm_hardware:
      "(bit* | piece*) of (hardware | kit | equipment) | company (kit | equipment | devices | hardware)",
    alm_asset: "asset register",
    syslog: "error logs",
  },
  field: {
    justification: "business (justification | case)",
    sys_class_name: "(kind | sort) of (ci | thing | device)",
  },
  noun: { change_request: "deployments" },
};

/** How busy people are, where the trouble comes from, and what work is planned. */
export const workload: Patterns = {
  whoIsBusiest: IS_BUSIEST,
  howBusy: `${HOW_BUSY} <references>`,
  keepsBreaking: KEEPS_BREAKING,
  most: MOST_TROUBLE,
  lastRaised: "when did (<references> | i) last <baseVerb> [a | an]",
  undecided:
    "missing | waiting | stuck | sitting | undecided | (waiting (on | for) | need* | awaiting) a decision",
  approvalsWith: "in <references> ['s | '] approval* [queue | inbox]",
  maintenance: `[planned | scheduled] ${MAINTENANCE} [planned | scheduled]`,
  changesMadeTo: `(${WORK_ON} | touching) <references>`,
  mostIncidents:
    "(have | has | with) the <extreme> (incidents | tickets) (hanging off | under | against | behind) (it | them)",
  count: "(have we got | do we have | are there) (many | a lot of | lots of)",
  subject: "<table> [that] we own",
  hardware: "(everything | anything | what | things | stuff) [that | do] we own",
  mostOrdered: `${PEOPLE_ORDER} [from the (catalog | catalogue)] [the] most [often]`,
  newlyCreated: "new",
  mineInState: "do i have <values> (<table> | <noun>)",
  lately: "(lately | recently) [[,] say]",
  workload: "workload like",
  byLastUpdate: "with the <age> (activity | update*)",
  recordsOverTime: "history of (<table> | <noun>)",
  nextDown: `when (is | 's) <references> next down [for maintenance]
    | (will | is) <references> [going to] be (down | offline | unavailable) [for maintenance] [<when>]`,
  situation: "(from | at) home | while (travelling | traveling)",
  severe: "serious | severe",
  filler: `(is | are) (anyone | anybody | we) planning [to (make | do)]`,
  holding:
    "<references> (has | have) [got] [any] (<table> | <noun>) (assigned | checked out) to (them | him | her)",
  missedMost:
    "(miss* | missing | missed | breach* | breaching | breached) (its | their) sla* the <extreme> [often]",
  whoInGroup: "(each | which) <references> (has | have | [has | have] (<verb> | <baseVerb>))",
  lastTime:
    "how (long | many days) (has it been | is it) since (the | our) last | when did we last (need | do | raise)",
  downFor: "how long (was | were) <references> out for",
  relationshipsOf: "connected to <references>",
  howTheyWent: "how did <when> (<table> | <noun>) (go | turn out)",
  unnamedTeam: "the team",
  askedBy:
    "<name> (is asking | are asking | (want* | need* | would like) to know) [me | us] | <name> (need* | want* | would like | (has | have) asked for) a (list | report)",
  mostOpen: "the <extreme> [work] load",
  whatElse: "(what | anything | which) else | any other",
};
