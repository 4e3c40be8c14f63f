import type { Patterns, Words } from "../grammar.ts";

const DUE_TO = "(due | set | scheduled | planned | going | supposed | meant | down | slated) to";
const RUN =
  "(go (in | live | out | ahead) | run | happen | take place | implement | be (implemented | deployed | done))";
const WINDOW = "[change | maintenance | implementation | planned] window*";
const SHOULD_HAVE = "(should | ought to | (was | were) (supposed | meant | due) to) have [already]";
const SYSTEMS = "(system* | ci | cis | configuration item*)";
const MOST_CHANGED = `${SYSTEMS} ((have | do | did) we | get | are | were) (change | changed) [the] most [often | frequently]
  | most [often | frequently] changed ${SYSTEMS}`;
const PAST_PLANNED = "(after | past | beyond | later than) [their | its | the] (planned | scheduled)";
const AWAITS = "(awaiting | waiting for | need* | pending) [a]";
const PIR = "(pir | post implementation review)";
const ANYONE = "(anyone | anybody | someone | somebody | we)";
const CHANGED = `((did | has | have) ${ANYONE} (change | changed) anything | (what | anything) [has | 's | was | got] [been] changed
  | (did | has) anything (change | changed))`;

export const changeWords: Words = {
  verb: {
    scheduled: `${DUE_TO} ${RUN} | running on | run on | being changed | will be (deployed | rolled out | released | done)`,
    ran: "ran | (was | were) run",
    starts: `${WINDOW} (start* | open* | begin*)`,
    ends: `${WINDOW} (end* | close*)`,
  },
  linking: "(went | go* | gone) through as",
  field: { close_code: "result", assigned_to: "change owner" },
  cue: {
    carriedOut:
      "(did | have | has) (we | each (team | group) | they) (do | done | make) | changes [that] (hit | touched | affected | impacted)",
  },
  baseVerb: { implemented: "implement* | deploy* | carry out" },
  status: {
    active: "still (not | arent | isnt | (havent | hasnt | not) been) closed [off | out]",
    upcoming: "ahead",
    expired: "[has | have | is] already (passed | gone by) | (has | have) gone by | is past",
  },
  choice: {
    scheduled: "(waiting | due) to be implemented",
    "awaiting approval": "(up | out | in) for approval",
    authorize: "ready for [the] cab [review | approval]",
    review: `${AWAITS} ${PIR} | pir (pending | outstanding)
      | (done | finished | completed | implemented) (but | and) [is | are] [still] ${AWAITS} (review | ${PIR})`,
    standard: "std",
    "very high": "very high",
    "successful with issues": "(completed | succeeded | closed) with issues",
    successful: `succeeded | went (well | smoothly | to plan)
      | (closed | completed) (without | with no) issues`,
    unsuccessful: `fail | rollbacks | unsuccessfully | (have | had) to be (backed out | rolled back)
      | (gone | go) wrong | (werent | wasnt | (were | was) not) successful | (didnt | did not) succeed`,
  },
  implies: {
    change_request: `deploying | rolling out | ${CHANGED} (on | in | with | to) | anything risky | ${MOST_CHANGED}
      | (did | have) we (deploy | deployed | implement | implemented | roll out | rolled out) | planning for | rollbacks | on the (calendar | schedule) | fsc | ${ANYONE} (booked | scheduled) anything | next ${WINDOW}`,
  },
};

/** Changes: their windows, their risk, and what they are made to. */
export const changes: Patterns = {
  nextWindow: `next ${WINDOW}`,
  changeCalendar: "fsc",
  recordEnd: "when (does | did | will) <reference> (finish | end)",
  willAffect: `(will | thatll | (going | due | set | scheduled | planned | about) to) (hit | affect | impact | touch) <references>`,
  changesMadeTo: `(${CHANGED} (on | in | with | to) | make (on | to)) <references>`,
  pastChanges: "past <table>",
  carriedOut: "[already] (implemented | deployed) | went ahead",
  history: `most recently (reassigned | escalated) | who (changed | moved | updated) the (planned | scheduled | actual) (dates | times | window)
    | changed (on | in) the <name> record`,
  implementing: "<references> (is | 's) planning | (is | 's) <references> planning",
  whoMustApprove: "who [still] (hasnt | has not) [yet] (approved | signed off [on])",

  risky: "risky",
  riskiest: "riskiest | most risky",
  lacksPlan: "<without> (planned | scheduled) (dates | times | window)",
  whoImplements: "(who [is | 's | has] | whos) (implementing | implements | deploying)",
  wasToStart: `${SHOULD_HAVE} (started | begun | gone in)`,
  wasToEnd: `${SHOULD_HAVE} (finished | ended) | (past | after | beyond | outside) (their | its | the) ${WINDOW}`,
  endedLate: `overran | (overrun | overran | exceeded | ran (over | past)) (their | its | the) ${WINDOW}
    | (finished | ended | completed) ${PAST_PLANNED} end [date | time]`,
  expiredField: "(after | beyond) (their | its) <field>",
  plannedDates: `[planned | scheduled] start (and | /) end [date* | time*] | (planned | scheduled) (dates | times)
    | (change | implementation | planned) window*`,
  actualDates: "actual (start (and | /) end [date* | time*] | dates | times)",
  actuallyStarted: "(actually | really) (start | started | begin | began | begun | kicked off) <when>",
  actuallyEnded: "(actually | really) (end | ended | finish | finished) <when>",
  outcomeColumn: "(<and> | <comma> [<and>]) did (they | it) (work | succeed)",
  hasCaused: "(cause | trigger | triggered | resulted in) [a | an | any] (<table> | <noun>)",
  notStarted: "(not | havent | hasnt) [yet] [been] (started | begun) | yet to (start | begin)",
  startedLate: `(started | began) (late | later than (planned | scheduled) | ${PAST_PLANNED} start [date | time])`,
  inWindow: `(happening | running | going (on | in) | taking place | in (their | its) ${WINDOW}) ([right] now | at the moment)
    | currently (running | happening)`,
  outsideWindow: `(implemented | deployed | executed | carried out | ran | done) outside [of] (their | its | the) ${WINDOW}`,
  hasConflict: "(schedule | scheduling) conflict* | conflicts | (clashes | conflicts) flagged",
  overlaps: "(overlap* | overlapping | clash* | clashing) [with] <period>",
  eventDates: "<verb> (and | /) <verb2> (dates | times | timestamps)",
  mostChanged: `[which | what] (${MOST_CHANGED})`,
};
