import type { Patterns, Words } from "../grammar.ts";

const WILL_NOT = `(not | isnt | arent | doesnt | dont | wont | will not | does not | no longer | stopped | fails to | failed to
    | failing to)`;
const WORK = `(work* | working | start* | starting | load* | loading | opening | connect* | connecting | sync*
  | syncing | charge | charging
  | respond* | responding | (turn* | turning | switch | switching) on | boot* | booting | print | printing | launch
  | launching
  | showing [up] | appearing | arriving | updating | sending | receiving | scanning)`;
const AMISS = `(slow | terrible | awful | flaky | patchy | unstable | unusable | sluggish | broken | crashing | crashed
  | freezing | frozen | jammed | jamming | dead | failing | flickering
  | crawling | offline | unreachable | unresponsive | hanging | dropping [out] | disconnecting | timing out
  | (acting | playing) up | running slow*)`;
const FAULTY = "(broken | faulty | jammed | dead | cracked | damaged | frozen | slow)";
const UNABLE = `[i | we | people | someone | somebody | [the | a] (user* | caller)]
  (cant | cannot | can not | couldnt | [is | are | was | were | being] (unable | not able) to | not being able to)`;
const CANNOT = `${UNABLE}
  (access | open | use | reach | print to | (connect | log in | login | log on | sign in) to
  | (get | log | sign) (on | onto | into | in to | on to))`;
const SYMPTOM = `([is | are | was | 's | has | keeps | keep | seems] [really | very | so | super | all | still
  | being] ${AMISS}
  | [is | are | was | 's | has] [still] ${WILL_NOT} ${WORK} | (wont | doesnt | will not) open | crashes | disconnects
  | bouncing | freezes | hangs | drops)`;
const FOR_ALL = "for (me | us | (everyone | everybody | anyone) [else])";
const FLOOR = "(ground | first | second | third | fourth | fifth | top) floor";
const THING = `[the | my | our | his | her | their | a | an] [${FLOOR}] (<topic> | <quoted>
  | <name>) [on the ${FLOOR}]`;
const TROUBLE = "(issue* | problem* | trouble | error* | thing)";
const DESK = "(it [support] | [the] (help desk | helpdesk | service desk) | support)";
const ANYONE = "(anyone | anybody | someone | somebody | [other] (people | users) | others)";
const TOLD = `(reported | report | reporting | logged | raised | flagged | mentioned | had | seen | noticed
  | (told | tell) ${DESK} [about | that]
  | ((call | called | calling | phoned | rung | written) [in] | complain | complained | complaining | emailed | asked
  | asking) about)`;
const WAS_REPORTED = `(has | have | did | is | are) ${ANYONE} [else] [already] [been] ${TOLD}`;
const WE_HAVE_SEEN =
  "(have | has | did) (we | anyone | anybody) [ever] (seen | see | had | come across | run into | hit)";
const IS_KNOWN = `does it [already] know [about] | do (you | we | they) already know [about]
  | (is | are) (it | you | we | they) [already] aware [of] | what went wrong
  | [a | any] known (issue* | fault*) | (that | this | it) a known problem`;
const I_REPORTED = `(i | ive | i have | did i | have i) [already | ever] (reported | report | logged
  | (called | rang | phoned | emailed | complained) [${DESK}] about
  | told ${DESK} about)`;
const I_CONTACTED = `(i | did i | have i) [had to] (contact | contacted | call | called | phoned | email | emailed
  | rung) ${DESK}`;
const IS_BROKEN = "(anything | something | what) [is | 's] (broken | not working)";

export const faultWords: Words = {
  noun: {
    incident: `${IS_KNOWN} | (has | have) other (people | users) | is there a problem with
      | (has | have) ${ANYONE} [else] [already] told ${DESK}
    | (is | are) ${ANYONE} [else] (having | seeing | getting | experiencing)`,
  },
  cue: { fault: "problem", now: "on fire" },
  implies: {
    incident: `${SYMPTOM} [${FOR_ALL}] | ${CANNOT} | ${WE_HAVE_SEEN} | ${I_CONTACTED} | ${IS_BROKEN} | ${I_REPORTED}
      | open with it | on fire
      | (blow | blew | blown) up | failed before
      | (wifi | internet | network | vpn | email | phones) [is | are] down (in | at) | been reported
      | (did | have) we (fix | fixed) (the | this | that) | (calling | called | complaining) about`,
  },
  remark: {
    symptom: `${SYMPTOM} | (cant | cannot) (access | (log | sign) (in | on) to | login to) | down | stuck | cant
      | cannot | unable | ${AMISS} for them`,
  },
};

/** What people say is wrong, and whether it has been reported. */
export const faults: Patterns = {
  atFault: `[about | where | with | that] (${THING} [(in | at) <references>] ${SYMPTOM} [${FOR_ALL}]
    | ${CANNOT} ${THING} | <topic> failed | <topic> down (in | at) <references> | ${UNABLE} <topic>)`,
  faultReported: `(${WAS_REPORTED} | ${WE_HAVE_SEEN}
    | (is | are) ${ANYONE} [else] (having | seeing | getting | experiencing))
      [any | this | that] [${TROUBLE} with] [[a | an | the] ${FAULTY}] ${THING} [${TROUBLE} | ${SYMPTOM}]
    | (has | have) [[a | an | the] ${FAULTY}] ${THING} [${TROUBLE}] [already] been reported
    | (called | calling | complained | complaining) about (this | that | the) <topic> ${TROUBLE}`,
  faultFixed: `(have | has | did | how did) (we | anyone | anybody) [ever] (fixed | fix | solved | solve | resolved
    | resolve) [this | that] ${THING} [${TROUBLE}] [(in | at) <references>] (before | last time | in the past)`,
  faultReportedBy: `(${I_REPORTED} | [has | did] <references> [already | just] (called | call | rang | rung | phoned
    | emailed | contacted | complained | complain | been in touch)
      [us] [before] about | (is | are) <references> (having | seeing | experiencing) ${TROUBLE} with) [this | that] [a
      | an] [${TROUBLE} with] [[a | an | my | the] ${FAULTY}] ${THING} [${TROUBLE} | ${SYMPTOM}]`,
  aboutFrom: `(has | have) ${THING} [${TROUBLE}] (in | at) <references> [already] been reported
    | ((has | have | did | is | are) ${ANYONE} [else] | someone | somebody) (in | at | from) <references> [already]
    (${TOLD} | rang [about] | (having | seeing | getting)) [${TROUBLE} with] [[a | an | the] ${FAULTY}
    | ${FAULTY}] ${THING} [${TROUBLE} | ${SYMPTOM}]`,
  reportedBy:
    "(has | have | did) <references> [ever | already] (called | call | rung | phoned | been in touch) [in | us]",
  hasAny: "has <references> failed before",
  withDesk: "(with | to) it",
  iContacted: I_CONTACTED,
  anyFault: `${IS_BROKEN} [today | this (morning | afternoon)]`,
  inThePast: "before | in the past",
};
