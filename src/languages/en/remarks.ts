import type { Patterns, Words } from "../grammar.ts";

const I_AM = "(im | i am | we are | ive been | i have been | weve been | we have been | i was | we were)";
const WE = "(i | we)";
const AUDIENCE = `(boss | manager | director | supervisor | [team] lead | vp | cio | cto | cfo | ceo | coo | ciso
  | exec*
  | executive* | management | leadership | board | auditor* | stakeholder* | business | client* | colleague*
  | coworker* | (day | night | next | late | early | evening | morning) shift | guests | visitors | audience)`;
const SOMEONE = `(someone | somebody | (user | caller | customer) ('s | is | says | wants | cant)
  | (a | the | my | this | one) (user | caller | customer | lady | guy | woman | man
  | person | colleague | employee | driver | manager | director | exec | rep | worker)
  | (a few | several | some | lots of | a lot of | a couple of) (users | people))`;
const ASKING = `(what | whats | which | who | whos | when | where | how | is | are | do | does | did | has | have | any
  | anything | can | could | show | list | give | get | pull | find | tell | please | i need | id like)`;

/** What people say around a question, and the pronouns with which it points back at that. */
export const remarks: Words = {
  remark: {
    circumstance: `${I_AM} | were | wondering (if | whether) | (the phones | phones | things) are | seeing as
      | [getting | seeing] (a lot | lots | loads) of
      | ${WE} [just | only just | think | believe | cant | cannot | couldnt | dont (know | remember | understand) | got
      | had]
      | (ive | weve | ${WE} have) [got | just | had | lost | forgotten] | it ('s | is | was | looks | seems)
      | (this | that) ('s | is | might | may | will) | today ('s | is) | just logged (on | in)
      | [just] (got | back | been | started | joined) | [just] (starting | finishing) my
      | (heading | going | running | walking | jumping) (into | in to | to | out | home) | about to | not sure
      | (sorry | apologies) (if | for) | (looks | seems | sounds) like | apparently | ${SOMEONE} | (day | night) shift
      | (busy | long | quiet | crazy | rough | slow) (day | morning | night | week) | (first | last) day | new here
      | got (a | an) (user | caller | customer)
      | (he | she | they) [just | also] (say* | said | reckon* | think* | keep* (asking | chasing | calling)
      | (is | 's | are) (asking | chasing | waiting | off | out | on the (phone | line)))
      | (i | we) cant get (to | into | on | onto)
      | [${I_AM}] (heading | going | flying | travelling | traveling) [over | out | up | down] to
      | end of [my | the] (shift | day) | it (wont | doesnt | isnt | keeps | still | just)
      | [${I_AM}] (visiting | covering | away | off)`,
    absence: "(i was | ive been | i have been) (off | away | out | on (leave | holiday | vacation)) [sick]",
    intention: `${WE} [just | also | really] (need | want | have | would like | plan | promised | ought) to
      | (id | wed) like to | (ive | weve) got to | (ill | i will) | [${I_AM}] (trying | hoping) to
      | were (trying | hoping | preparing | planning | looking) [to] | (need | want) to
      | [${I_AM}] (preparing | prepping | putting | pulling together | writing | drafting | building | planning | doing
        | cleaning | tidying | reviewing | auditing | checking [on] [the | our] data | covering | filling in
        | taking over | getting ready | catching up | wrapping up)
      | (before | after | while | once) ${WE} | (my | our | the) ${AUDIENCE} (wants | needs | asked | is asking
      | will ask)
      | let 's | imagine | suppose | pretend`,
    motive: `[i] need (it | them | this | that | something) for
      | so [that] (i | we | they) (can | could | know | dont | have | need | want)
      | (because | cause) (i | im | we | ive | my | the)
      | (as | since) (im | i am | we are | ${WE} (need | want | have to)) | as it (might | may | could) | in order to
      | before (i | we | people) | in case`,
    predicate: `[just | still | also] (is | 's | was | are | has | have | keeps | keep | looks | seems | says | said
      | called [in sick] | rang | phoned | emailed | messaged | pinged | asked | mentioned | told | wants | needs | will
      | wont | isnt | doesnt | cant | stopped | went | crashed | died | broke | froze | starts | leaves | left | quit)
      | (is | 's) ([really | very] slow | leaving) | fell over | went down | rebooted | reckons | thinks | claims
      | reports that | sent me | is chasing | just rang`,
    request: `(so | but | and) ${ASKING} | (can | could) you | how many | (is | are) there`,
    selection: `only | (those | these | the) ones | care | interested | mean | focus | focusing | ignore | specifically
      | especially | particularly | mainly | mostly | limit | filter | narrow | sort | group | ones | responsible
      | watching | following | escalated | urgent | important | mine
      | before i (leave | go | finish | log off) [home] (today | tonight)
      | had a (bad | rough | busy | quiet) (day | week | month) | count | how (many | much | long) | total | average
      | compare`,
    time: "overnight | tonight | weekend",
    ago: "(day* | week* | month*) (ago | back)",
    present: "plate | right now | at the moment | currently | outstanding | waiting",
    afterObject: "before | already | yet | recently | lately | too",
    smallTalk: `[a | the | my] [crazy | busy | long | quiet | rough | hectic | slow | bad | good] (day | morning
      | afternoon | night | week)
      | [a] (silly | dumb | stupid | basic | simple | quick | daft | odd) (question | one) | first (day | week) | last day
      | (my | his | her) last week
      | new (here | to this | around here) | (on | off | over) the (phone | line) | at (the | my) desk
      | out of [the] office
      | called in sick | (off | out | away | on leave) [sick] [today | this week | from (tomorrow | monday | next week)]
      | (heading | going | flying) (over | up | down) | for a (bit | while) | a deadline | chase (people | users)
      | (dead | slow) in here | due (a new one | an upgrade | a refresh) | we freeze | fell over | went down
      | my timesheet* | some capacity | on (leave | holiday | vacation | call | duty) | in a (hurry | rush)
      | (just | only just) got in
      | [a] (feeling | hunch) | [a] (handle | grip) on [the backlog | things] | coming up | (start | starting) simple
      | (get | getting) (on | onto | into) | connect to
      | (an | a) (email | mail | message | notification | call) (about | on)
      | (reminder | notification) emails | again | (missed | miss | missing) (anyone | anything) | (a | my) new
      | and now
      | [a | an] (status | quick | short) update
      | (update | email | brief | warn | tell | call) (the | my | our) ${AUDIENCE}
      | [handover | summary | status] (mail | email) to | handover (mail | email)
      | (close | assign | approve) (them | some) | reassign
      | patching | upgrading | rebooting | restarting | migrating | replacing | decommissioning | retiring
      | shadowing | covering for | whose | for (me | us) | (get | getting) in to
      | a new (employee | starter | hire)
      | (month | quarter | year) end | it keeps happening | asking (about | after) | chasing [me | us]
      | data (quality | hygiene) | given the [ticket] number`,
  },
  anaphor: {
    person: "he | she | him | her | his | they",
    possessive: "their | its | them | his | her",
    thing: `it | (this | that | the same) (issue | problem | thing | error) | the office
        | that (office | site | team | group | department | system | server | app)`,
    final: "that | this | [from | in | over] there | that one",
    time: `then | in there | (in | during | over) (that | this) (time | period | window | freeze)
      | that (day | week | weekend | month)
      | while (im | i am | we are | he 's | she 's | he is | she is) (away | off | out | gone)
      | while i was (away | off | out | gone)`,
  },
  occasion: `${AUDIENCE} | [conference | bridge] call | catch up | check in | demo | workshop | town hall | all hands
    | (hand | handing) (over | off) | (go | going | head | heading) home | (log | logging | sign | signing | clock) off
    | (sanity | spot) check | (month | quarter | year) end (report* | review | pack | close | numbers) | write up
    | 1 (: | on | -) 1 | 1 - 2 - 1 | [weekly | monthly | quarterly | board | exec | management] (pack | readout)
    | steerco | appraisal
    | [change] freeze (notice | comms) | [hardware] refresh (budget | plan) | scorecard
    | (cleaning | tidying) up (groups | users)`,
};

/** Asides inside the question, which only some questions can do without. */
export const asides: Patterns = {
  askedBy: `<name> (is asking | are asking | (want* | need* | would like) to know) [me | us]
    | <name> (need* | want* | would like | (has | have) asked for) a (list | report)`,
  similar: "similar",
  missedWhileAway: "(did | have) i (miss | missed) | while i was (away | off | out)",
  whatElse: "(what | anything | which) else | any other",
  situation: "(from | at) home | while (travelling | traveling)",
  periodName: "(lately | recently) [,] say | (during | in | into | over) the [change] freeze",
};
