import type { Patterns, Words } from "../grammar.ts";

const ANYONE = "(anyone | anybody | someone | somebody | people | users | others)";
const TROUBLE = "(issue* | problem* | trouble | difficulty* | error*)";
const REPORTS_IT = `((has | did | is | are) ${ANYONE} | have (people | users | others)) [else] [already | still] [been]
  (reported | report | reporting | logged | log | raised | raise | complain | complained | complaining
  | (call | called | calling | phoned | rung) [in])`;
const HAS_TROUBLE = `(is | are | has | have) ${ANYONE} [else] [still] (having | had | seeing | seen | experiencing
  | getting)`;
const I_ORDERED =
  "(i | ive | i have) (ordered | requested | asked for | put in for | put in (an order | a request) for)";
const AMISS_WITH = "(happening | going on | wrong | up) with";
const ASKED_IT_FOR = "(have | did) i (ask | asked) it for";
const IT = "(it | them | that | this)";
/** On a list of current work, these say "now", and no date. */
const NOW = "(today | this (morning | afternoon))";
const TODAY = `[[for] (${NOW} | this week)]`;
const WORKING_ON =
  "(work on | working on | handle | deal with | look at | tackle | pick up | focus on | get done)";

const MUST_DO = `(do i | i) (need | have) to (${WORKING_ON} | do | complete | finish)`;
const PICK_UP = "((i | we) (can | could) | (can | could) (i | we)) (pick up | grab)";

const CAN_ORDER =
  "((can | could | may) (i | we) | (am i allowed | i (want | need | would like) | id like) to) (order | request)";
const WANTS_NEW =
  "((can | could) i (get | have) | i need) (a | an) (new | second | replacement | extra | spare)";
const FORM = "((a | the | which | what) form (for | to) | where (do | can) i (request | order))";
const HOW_MUCH = "(how much (is | does | for | would) | the (price | cost) of) (a | an)";
const ADVICE = "(what (do | should | can) i do | what to do | any (tips | advice | suggestions))";
const WRITTEN = "(written [down | up] | documented | that (tells | shows) me (what to do | how))";

/** What people call their tickets and orders when they talk of them. */
export const everydayWords: Words = {
  noun: {
    incident: `complaint* | (someone | somebody | anyone | anybody) [else] has [already] (reported | logged | raised)
      | calls [did | have] | [support | helpdesk] cases | faults | ${REPORTS_IT} [[a | an | any] ${TROUBLE}]
      | (having | experiencing) [any] ${TROUBLE} | (acting | playing) up | ${HAS_TROUBLE} [a | an | any] ${TROUBLE}`,
  },
  part: { task_sla: "breach | to breaching" },
  table: {
    sc_cat_item: `[item*] ${CAN_ORDER} | available to (order | request)
      | (i | we) can (order | request)`,
    sys_user_group: "(which | what) (team | group) (is | does | am | do)",
    kb_knowledge: "guidance | guidelines | docs | runbook* | walkthrough* | tutorial* | how tos | checklist*",
  },
  owned: { task: "jobs", sc_req_item: "order", incident: "issue | case" },
  imperative: { sc_cat_item: "(order | request) [a | an] [new]" },
  implies: {
    incident: `${PICK_UP} | ('s | is | been) ${AMISS_WITH} | what ('s | is) happening (in | at)`,
    sc_cat_item: `${FORM} | ${WANTS_NEW} | ${HOW_MUCH}`,
    cmdb_ci_outage: "service* (has | have) had the most downtime",
    sys_user: `(department | office | location | time zone) am i | do i report to | who else reports
      | who (is | 's | are) [a | the] (inactive | active | vip*) | my (teammates | team mates) | who i am
      | (who | whos) ['s | has] (joined | started) | (do we have | have we got) ${ANYONE} (called | named)
      | (who (has | have | 's got) | does ${ANYONE} have
      | (who | whos) ['s | has] (raised | logged | reported)) (more than | at least | multiple
      | (two | 2 | three | 3) or more)`,
    sysapproval_approver: "to approve | i signed off | who (is | 's) approving",
    kb_knowledge: `${ADVICE} | forgot my | i lost my | policy* | procedure* | how (do | can) (i | we) get (a | an | access | my)
      | (anything | something) (${WRITTEN} | on (how | setting | getting | using | resetting | connecting))
      | help (with | on) | tips
      | the (process | steps) (for | to)`,
    sc_req_item: `${I_ORDERED} | ${ASKED_IT_FOR} | did i (order | ask for) | order (recently | lately) | asked for (this | last | today | yesterday) | (people | users) ordering
      | order (last | this | yesterday)`,
  },
  pronoun: {
    myGroups: `us | our (queue* | backlog | plate) | ours | my (guys | crew | squad | lot | teammates | team mates | colleagues) | as a team
        | of my (people | agents | techs)`,
  },
  status: {
    mine: `should i ${WORKING_ON} | [do] i (need | have) to (${WORKING_ON} | do) ${TODAY}
      | (im | i am) supposed to be doing`,
  },
  opener: `${ADVICE} | (no need for | i dont need | dont need) [the | a] (list | details) | if so | i only care about
    | (im | i am) only interested in`,
  filler: "looking like | as well | in the end | for sure | at last",
  closer: `${WRITTEN} | what to do | from it | looking [like]`,
  cue: { asker: "the user", order: "request*" },
  container: "thing",
  age: { newest: "lately | of late" },
};

/** People asking after their own work and orders. */
export const everyday: Patterns = {
  iOrdered: `${I_ORDERED} [a | an | some | the] [new | second | replacement] <texts>`,
  asksProgress: `(has | have | did | is) (anyone | anybody | someone | somebody) [ever]
      ((looked | look | looking) (at | into) | (responded | respond | replied | reply | got back | get back) (to
      | about | on)
        | (picked | pick) ${IT} up | started [work] on | (done | do) anything (about | with)) [${IT}]
    | [i] (havent | have not | never | not) heard [anything] [back] [since] | (heard | hear) nothing [back] [since]
    | nothing (has | 's) happened | no (news | update | response | reply) (since | yet)
    | (where (has | 's | is | did | have) | wheres) (it | that | they) [(got | get | gotten) to | at | up to | stand]
    | where (it | that) ('s | is) (at | up to) | where (did | have) we (get | got) to [with | on]
    | is (anyone | anybody) doing anything (about | on | with) | what can i tell (them | him | her)
    | (gone | going) anywhere
    | (an | the) [latest] update (on | about | for) | where (does | do) (it | they) stand
    | any (news | update* | progress | movement | word) [(on | about | for | with) [${IT}]]
    | what ('s | is) (happening | going on | the (deal | story | latest | holdup | hold up | situation)) (with
    | on) [${IT}]
    | (what | whatever) (happened | became) (to | of | with) [${IT}] | how ('s | is) (it | that) (going | coming along | progressing)
    | (coming | getting) along | progressing | chase [up] | (follow | following) up on | (check | checking) (on | up on)
    | (has | did) it (shipped | ship | arrived | arrive
    | been (shipped | sent | dispatched | delivered | approved | fixed))
    | when is it (coming | arriving | due) | is it (stuck [with someone] [for approval] | on (its | the) way | approved
    | fixed | done | ready) | on (its | the) way
    | when (itll | will it | it will | is it going to) (arrive | ship | be (here | delivered | ready | fixed | done))
    | (go | gone | went) through | is (anyone | anybody | someone | somebody) (working on | dealing with) [${IT}]
    | (is | was | has | did) (it | that) [ever] [been | get] (sorted | fixed | resolved | closed | dealt with
    | looked at | picked up)
    | [and] it [still] (hasnt | has not) (arrived | (turned | showed | shown) up | come | been (delivered | fixed))
    | where is (it | that)
    | (got | gotten) to ?`,
  onPlate: `on (my | <references> ['s | ']) (plate | [to do | todo] list) ${TODAY}
    | (do i have | have i got | (does | has) <references> (have | got)) on (my | his | her | their) (plate
    | list) ${TODAY}
    | (need* | needing) <references> ('s | ') attention | (has | 's) <references> got on ? | (has | 's) <references> got on (at the moment | right now | today)
    | <references> (is | 's) sitting on | is <references> sitting on
    | (should | must | do) i [need to | have to] [be] ${WORKING_ON} [first | next] ${TODAY}
    | ${MUST_DO} ${TODAY}
    | i (should | need to | have to | have left to) [be] ${WORKING_ON} ${TODAY}
    | (am i working on | on my agenda) [for] today | in my queue for today | (pending | lying) with (me | <references>)
    | should i (prioritize | prioritise | do) [first | next] ${TODAY} | my to do [list] | my todo*
    | (am i | is <references>) on the hook for ${TODAY} | left (for me | in my queue)
    | (has | 's) <references> got on (his | her | their) plate | <references> has on (his | her | their) plate
    | i (havent | have not) [yet] (finished | done | completed | closed | resolved | fixed)
    | (im | i am) supposed to be doing | how (does | is) my day (look | looking)`,
  waitingForMe: `i (need | have) to action | (waiting | wait) (for | on) me ${TODAY}
    | (need* | needing | require*) my attention ${TODAY}`,
  openLongest: `(open | unresolved | outstanding | waiting | sitting [around | there] | (hanging | kicking) around
    | around
    | in the queue) [for] [the] longest
    | longest (open | unresolved)`,
  linkedTopic: `(${REPORTS_IT} | ${HAS_TROUBLE}) [a | an | any] <topic>
    | for (a | an) (new | second | replacement) <topic>`,
  namedTopic: "<name> (<table> | ticket* | issues) | (issues | trouble) with <name>",
  filler: `about [again] ? | on their plate* | [that] i can (send | give | share with | forward to) (a | the
    | my) (user | caller | customer | colleague)
    | [that] (i | we) (should | need to | ought to) (hand (over | off | out | to someone [else]) | reassign | cover)`,
  whoHasMine: `(who | whos) ['s | is | has] (dealing with | working on | handling | looking (at | into | after) | got
    | on | picked up) my
    | who has my`,
  troubledPlace:
    "what ('s | is) happening (in | at) <references> | (is | are) <references> [still] (having | experiencing)",
  isTroubled: `what ('s | is) ${AMISS_WITH} <references>
    | (is | are) <references> [still] ((having | experiencing) [any] ${TROUBLE} | (acting | playing) up)`,
  teamsOf: `(which | what) (team* | group*) ((is | does) <references> | (am | do) i) (on | in | part of | [a] member of
    | belong to | work in)`,
  canOrder: `${CAN_ORDER} [a | an | some] [new | second
    | replacement] <texts> [(through | from | in | via) the (catalog | catalogue)]
    | (for | to) (requesting | ordering | request | order | getting) [a | an | some] [new] <texts>
    | ${FORM} [request | order | requesting | ordering] [a | an] [new] <texts>
    | (${WANTS_NEW} | (order | request) [a | an] [new]) <texts>`,
  articlesOn: `how (do | can) (i | we) (get | request | order) [a | an | my] [new | replacement] <texts>
    | (for | on | about) (getting | how to get) (on | onto) [<the>] <texts>
    | (help | tips | advice) (with | on | for) <texts>
    | (cover* | explain*) <texts> | i lost my <texts>
    | the (process | procedure | steps) (for | to) [requesting | ordering | getting | request | get] [a
    | an] [new] <texts>`,
  about: "(about | regarding) (his | her | their | our) <texts>",
  contains: `[where] (someone | somebody | anyone | they | the (user | caller | customer)) (mention* | mentioned | say*
    | said)
    [<the>] <texts>`,
  catalogPrice: `${HOW_MUCH} [new] <topic> [cost [me | us | my department]] [in the (catalog | catalogue)]`,
  accounts: "anyone | anybody",
  joined: "(who | whos) ['s | has] (started | joined [the (company | business)]) <when>",
  inLanguage: "<values> (version | translation) of",
  orderedBy: "did <references> order",
  iRequested: `did i (order | request) | ${ASKED_IT_FOR}`,
  isTopicDown: `(is | are) [the] <topic> [still | currently] (down | offline
      | unavailable) [for (everyone | everybody | anyone) [else]]`,
  inQueue: `[in] (my | <references> ('s | ') | [the] <references>) queue [${NOW}]`,
  inOurQueue: `in (our | my team 's) queue* [${NOW}]`,
  notAssignedTo: "but not to <references>",
  leftUntouched: `(i (havent | have not) | havent i) (touched | updated | looked at | worked on)
    ((in | for) [over | more than | the (last | past)] <duration> | <when>)`,
  toPickUp: PICK_UP,
  stillOpen: "to (do | work on)",
  hasAny: "(if | whether) <references> has [got] | been happening with <references>",
  sentTo: "did <references> (get | receive) | (has | have) <references> received",
  pastRecords: "past | previous | prior | earlier",
  currentWork: "(current | live) (<table> | <noun>)",
  currentOfPriority: `(current | live) <values> [priority] [<table> | <noun>]
    | <values> [priority] [<table> | <noun>] [do we have | are there] (right now | at the moment | at present
    | currently ?)`,
};
