import type { Patterns } from "../grammar.ts";

const WHO = "(who | whos | who 's | who is | who was | who has)";
const DID = "(<verb> | <baseVerb>)";
const AUX = "(is | 's | was | does | did | has | will)";
/** A name, with or without a noun that says what it names. */
const ONE = "(<reference> [<kind>] | [the] <kind> <reference>)";

/** Questions about one record or one person. */
export const records: Patterns = {
  fieldsOfOne: `[${WHO}] (${ONE} ['s | '] <fields> | [the] <fields> (of | for | on) ${ONE} | my <fields>)
    | (which | what) <fields> ${AUX} ${ONE} [based | located | work* | sit* | belong* | running | run*] [in | at | to
    | on | have]
    | ${ONE} (and | , | .) [tell me | show [me] | give me | get [me] | list | return] [(who | what) [is | 's]] (his
    | her | their | its) <fields>
    | (which | what) <fields> ((is | are) set for | supplied | sold us | made) ${ONE}
    | (which | what) <fields> did we (buy | get) ${ONE} from | (has ${ONE} got | does ${ONE} have) (a | an) <fields>
    | (which | what) <fields> (does ${ONE} (use | speak) | is (on | in) ${ONE})
    | (which | what) <fields> am i (in | at) | how (much | many) <fields> (does | has) ${ONE} (have | got)
    | (which | what) <fields> is ${ONE} ('s | ') (profile | account) set to`,
  actorOfOne: `${WHO} ${DID} ${ONE} | ${WHO} (running | leading | in charge of) ${ONE}
    | ${WHO} [the] (head | lead | leader | boss) of ${ONE} | (head | lead) of ${ONE}`,
  groupOfOne: `(which | what) <field> ${DID} ${ONE}`,
  dateOfOne: `when ${AUX} (${ONE} [last] ${DID} | ${ONE} ['s] <field> ${DID} | the <field> ${DID} (on | for) ${ONE}
    | the <field> (of | on | for) ${ONE} ${DID})
    | when ${AUX} ${ONE} ('s | ') account [last] ${DID} | when did we ${DID} ${ONE}
    | when ${AUX} the ${ONE} record [last] ${DID}`,
  warrantyOfOne: `(until when | till when | how long) (is | does) ${ONE} (under | in | covered by | have) warranty [for]
    | when ${AUX} ${ONE} (go | come) (out of | off) warranty`,
  vendorOfOne: `who (supplied | sold us) ${ONE} | (who | where) did we (buy | get) ${ONE} from`,
  datesOf: "<fields>",
  ageOfOne: `how old is ${ONE}`,
  placeOfOne: `(where ${AUX} | wheres) ${ONE} [physically] [based | located | installed | hosted | work* | sit*]`,
  managerOfOne: `(who | whom) (does ${ONE} | do i) report to | to whom does ${ONE} report`,
  priceOfOne: `how much (is ${ONE} | does ${ONE} cost) [in the [service] (catalog | catalogue)]
    | (how much | what) did (we pay for ${ONE} | ${ONE} cost [us])`,
  theOne: `(who is | who 's | whos | [full | complete | more] (details | info | information | profile) (of | for | on
    | about)
    | tell me [more] about | look up | lookup) ${ONE}
    | (what | anything) (can you tell me | do you know | do we know | do we have) (about | on) ${ONE}
    | (everything | anything | all) (you | we) (have | know) (on | about) ${ONE} | (what is | what 's | whats) ${ONE}
    | ${ONE} ('s | ') [user] (profile | details | information | info | record) | my [user] profile
    | my (user | account) (details | information | info | record) | who is the current user
    | [the] current user 's profile | who am i
    | who am i logged in as
    | who i am`,
  holdsOfOne: `(is | does | has) [the] <reference> [<kind>
      | 's account] [still] [(showing | marked | flagged | listed | classed) as] [a | an | been
      | in] <condition> [again]`,

  actorField: `(person | user | one | agent | engineer) (who | that) ${DID} | person <baseVerb> | whoever ${DID}`,
  actorOfRelated: `${WHO} ${DID} [the | its] <field>`,
  linkedRecord: `<field> (behind | underlying | (linked | related | tied | attached) to | associated with)
    | (linked | related | associated | underlying) <field>
    | <field> [that | is (supposed | meant | going) to] (fix* | fixed)
    | (bigger | larger | wider | known) <field>
    | <field> (raised | logged | opened | created) for | <field> [raised | planned | open] to (fix | address)`,
  records: `${AUX} <references> [(linked | related | tied | attached | belong*) to | part of | associated with]
    | (in | on | for | of) <references>
    | compare <references> | my (ticket | incident | request) [number] is <references>
    | is <references> (meant | supposed | going) to fix`,
  ofProblem: "(behind | caused by) <record> | (has | did) <record> (caused | cause)",

  whoDecided: `${WHO} [already] ${DID}`,
  whoMustApprove: `need | (has | have) (everyone | everybody | they all) (approved | signed off [on])
    | who [else] [still] (has | have | need*) [yet] to (approve | sign off [on]) | who (must | should) approve
    | who (hasnt | has not) [yet] approved | whose approval [is] (pending | needed | missing) | ${WHO} holding up`,

  asksState: `[any | the latest] (news | update* | progress) (on | of | for | about) | the latest on
    | what ('s | is) (happening | going on) with | where are we (on | with) | (what | whatever) happened (to | with)
    | where (do | does) (we | things | it) stand (on | with)
    | (finished | finish | done | completed | sorted | dealt with)
    | shipped | dispatched | delivered | arrived | ready | how far along | up to | going ahead
    | the short version of | [the] (latest | lowdown | scoop | gist | story | situation) [on | with]
    | (go | gone | went) through
    | (recap | summary | status update) (of | on | for) | brief me on | still (alive | live)
    | moved | in the approval process | being investigated | good to go`,
  asksAge: "how old | how long | since when",
  asksDuration: "how long did [it take to (resolve | fix | close)] | take to (resolve | fix | close)",
  whyOnHold: "why (is | was | 's | has | did) [my] [<noun>] <reference> [still | been | get] [put] <values>",
  recordApproved: "when (was | did) <reference> [get] (approved | signed off)",
  recordResult: "did <reference> work",
  recordSla: `how close is <reference> to (breach | breaching)
    | (how much | what (percentage | percent)) of [the | its] sla has <reference> used [up]`,
  specsOfOne: `[the] (spec | specs | specification*) (of | for | on) ${ONE} | ${ONE} ['s] specs`,
  recordDuration: `how long (was | did) <reference> (open | stay open | take) [for
      | before it (was | got) (resolved | fixed | closed)
      | from (open | opened | start) to (resolved | resolution | close | closed | finish)]`,
  asksParent: "a child [incident | ticket] [of (another | any other) [incident | ticket | one]]",
  asksBackout:
    "the (rollback | backout) (for | on | of) | how (do | would | will) we (roll | back) [it] (back | out) | [what happens] if it (goes wrong | fails)",
  asksCab: "(need* | require* | (have | need*) to go (to | through)) [the] cab [approval | review]",
  asksChannel: "how did (the (user | caller) | they) (contact | reach) us",
  asksFirstReport: "[incident] first reported [it | from | by | in]",
  asksUpdater: `${WHO} last (worked on | touched)`,
  asksPunctuality:
    "((go | went) in | start* | finish* | end* | run) (on time | on schedule | late) | overrun | overran | run over",
  asksBreachTime: "(breach | run* out | expire*) ?",
  aroundField:
    "against | doing | handling | (have we | did we | has anyone) (found | find | identified | identify) | text",
  sameField: "[have | from | by | for | with | on | in] the same <fields>",
  asksPrice: "how much | (come | came | add up) to",
  asksDelivery: `(be delivered | arrive | get here | ship) | eta
    | when (will | do | can) i (get | receive | have | expect) | expected to arrive | turn up
    | (itll | it will) (arrive | ship | be here)`,
  asksRecipient: "(who 's | whos | who is) it for | for whom",
  asksAssignee: `${WHO} (implementing | doing | fixing | fulfilling | on)
    | ${WHO} (working | looking (at | into) | investigating | dealing with | responsible for | leading | running)
    | who (do | should | can) i (chase | ask | contact | talk to | speak to | call) (about | for | on)
    | is (anyone | anybody | someone | somebody) (on | working [on] | investigating | assigned to)
    | ${WHO} (accountable for | helping [me] with)`,
  asksValidity: "valid | up to date | out of date",
  asksFuture: "will",
  count: "how many times | how often",
  myDecision: "(did | have) i [already] (approve | approved | reject | rejected)",
  isDown: `(is | are) <references> [still | currently] (down | offline | unavailable | having an outage)
    [or is it just me | for (everyone | everybody | anyone else)]`,
  asks: "<asks> else",
  // What a ticket's own fields tell.
  asksResolution: `how did (we | they | you) (fix | resolve | solve) | how (was | were)
    | [the] (fix | solution | resolution) [for | to | of | on]
    | what (fixed | solved | resolved | was done [to (fix | resolve)] | did (we | they) do to (fix | resolve | solve))
    | (actually | really) fixed | or did they just close it`,
  asksCause:
    "what (caused | causes | is causing | 's causing) | [the] root cause [of | for] | (turn | turned) out to be",
  asksComments: `[the] (last | latest | most recent | recent | newest) (comment* | reply | response | message)
    | (did | has) (the (customer | caller | user | requester) | they | anyone | anybody | someone | somebody) (say | said | reply | replied | respond
    | responded | write
      | comment | commented) [(on | to | in | about)] | [the] (conversation | correspondence | discussion) (on | in)
    | (did | has) it (say | said | reply | replied | respond | responded | comment | commented
    | (get | got) back to me) [on | to | in | about]
    | (has | have | did) (they | anyone | it) (left | leave | added | add) [me] (a | any) (comment* | message*
    | update*) [on | to]
    | (did | has) the (caller | user | customer) [ever] (get | got | come) back to (us | me) [on | about]
    | [what was] the last thing ((the (caller | user | customer) | they) (said | wrote) | we (said to | told) (them | the (caller | user | customer))) [on | in]
    | (did | has) (anyone | anybody | it | they) (reply | replied | respond | responded | (get | got) back) to me (on
    | about)`,
  asksWorkNotes:
    "[[the] (last | latest | most recent | recent | newest)] (work note* | worknote* | notes | note)",
  asksDescription:
    "what ('s | is) (wrong | the (issue | problem | matter | trouble | fault)) (with | in | on) | explain | describe",
  asksPriority: `how (urgent | serious | bad | important | critical | severe)
    | [a] (serious | big | major | bad) one | serious | what priority (did they give | was given to)`,
  asksRisk: "how (risky | dangerous | safe) | risky",
  asksOutcome: `(go | went) (well | ok | okay | smoothly | as planned | to plan | wrong) | succeed | fail | work out
    | close as (successful | unsuccessful) | (rolled | backed) (back | out) | [the] result of`,
  asksAffected: `changing | affect* | affecting | impacting | touch*
    | (which | what) (system* | service* | server*) (is | are | does)
    | (which | what) (system | service | server | ci | application | device) (is | was) | (logged | raised) against`,
  asksItem:
    "what (was | did i | did they) (ordered | requested | order | request | ask for) [in | on | with]",
  asksApproval: "[get] (the go ahead | the green light | sign off) | cleared",
  asksBreach: `[going to | about to] (breach | miss) [[its | the] sla]
    | (breach* | breached | miss | missed | meet | met | make | hit) (its | the)
    | [resolved | fixed] (within | inside) [its | the] sla`,

  // A person.
  contactOfOne: `(how (do | can | should) (i | we) | whats the best way to | what 's the best way to | how to)
      (reach | contact | get (hold of | in touch with | a hold of)) ${ONE}
    | ${ONE} ['s | '] contact (details | info | information)
    | contact (details | info | information) (for | of) ${ONE}`,
  phoneOfOne: `${ONE} ('s | ') [contact | desk | direct | work | cell | mobile] (number | line)
    | ${ONE} ('s | ') (cell | mobile)
    | (what number | how) (do | can | should) i (call | ring | phone) ${ONE} [on | at]
    | what number (do | can | should) i (reach | get) ${ONE} (on | at)`,
  jobOfOne: `what does ${ONE} do [here] | ${ONE} ('s | ') (job | position)`,
  isEmployed: `does ${ONE} still work (here | for us | at the company) | has ${ONE} left [the company]
    | does ${ONE} have an account | is ${ONE} still (here | around | employed | with (us | the company)
    | working here)`,
  recordFor: `${WHO} <reference> for`,
  recordAbout: "<reference> ([is | was] [all] about | say | involve)",
  recordOutcome: "how did <reference> (go | turn out | end)",
  recordDate: "the (date | time) [that | when] <reference> (was | got) <verb>",
  recordWith: `${WHO} <reference> ([sitting | stuck] with | [was] (given | passed | sent) to)
    | who (has | 's got | has got) <reference>`,
  recordChannel: `how (did <reference> (come in | get (to us | raised | logged))
    | was <reference> (raised | logged | reported | submitted))
    | (which | what) channel did <reference> come (in | through | in (through | by | on))`,
  asksWindow: `[change | maintenance | implementation] (window | slot | timing) | [the] schedule (for | of)
      | (dates | times) (for | of)`,
  asksJustification:
    "[the] (rationale | business case | reasoning) (for | behind) | why (do we need | are we doing)",
  asksTestPlan: "how (are (they | we) testing | will (they | we) test)",
  asksHoldReason: `what ('s | is) (holding up | blocking | delaying) | waiting (on | for) [anyone | anything]
    | (stuck | blocked) [on]
    | waiting (on | for) me [or (on | for) it]`,
  asksTopic: "say | cover",
  asksConflict: `(clash | conflict | overlap | collide) [with (anything | any other changes | another change)]
      | any (conflicts | clashes)`,
  asksActualDates: `actually (start* | begin | finish* | end* | run | happen) [and (finish | end)]
    | actual start and (end | finish) [date* | time*]`,
  asksCallerContact: `how (do | can) i (reach | contact | get hold of) (them | him | her | the caller)
    | contact (details | info | information) (for | of) the caller`,
  asksWatchers: `${WHO} (watching | following | on the watch list (of | for | on))`,
  asksCaller: "(logged | raised | opened) (under | in) my name",
  theirDecision:
    "(has | did) <references> [already] (approve | approved | reject | rejected | (sign | signed) off [on])",
  numberRange:
    "[numbered] [from] <record> (to | through | thru | -) <record2> | [numbered] between <record> and <record2>",
  numberEnding:
    "(<table> | <noun>) [number | no . | #] <number> | [number] (ending | ends) (in | with) <number>",

  // A system, a group or a place.
  supportOfOne: `who (do | should | can) (i | we) (contact | ask | call | talk to | speak to | go to
    | escalate to | page | wake up) (about | for | regarding) [getting (into | access to) | access to] ${ONE}
    | who (is | 's) (responsible for | the contact for) ${ONE} | who looks after ${ONE}`,
  purposeOfOne: `what (does | do) ${ONE} (do | handle | look after | cover) | what (is | 's) ${ONE} [used] for`,
  addressOfOne: `[the] [street | postal] address (of | for) ${ONE} | ${ONE} ['s] address
    | (where (is | 's) | wheres) the <reference> <kind>`,
  dependents: `(would | will) (be (affected | impacted | hit) | break) if <references> (went | goes) down`,
  bareOne: "<reference> <kind> | [the] <kind> [called | named] <reference> | the <reference> [<kind>]",
  criticalityOfOne: `how [business] (critical | important) is ${ONE}`,
  asksAuthor: "who (wrote | authored | published) the",
  asksDeadline: `(expected | supposed | likely | due) to be (done | fixed | resolved | completed | finished)
    | [an] eta`,
  healthOfOne: `is ${ONE} [fully] (ok | okay | [back] up | back | running | healthy | working | up and running)`,
  theArticle: "(is | was | does | did | has) the <texts> (article | guide | kb)",
  asksCausingChange: "(which | what) change (caused | triggered | led to)",
  recordUpdater: `${WHO} (touched | updated | edited | changed | worked on) <reference> last [and when]`,
  fieldsOfRelated: `(which | what) <fields> ${AUX} (my | ${ONE} ('s | ')) <field> [based | work*] [in | at | have]
    | [${WHO}] [the] <fields> (of | for) (my <field> | ${ONE} ('s | ') <field> | the <field> of ${ONE})`,
  columns: "(and | , [and] | ?) (what | who) (is | 's | are) (his | her | their | its) <fields>",
  alsoAsked: `(and | , [and] | ?) (what | which | how (much | many)) <fields> (is | 's | was | does | has | did) (it
    | he | she)
    [have | got | in | on | at | run | running | use | under]
    | (and | , [and] | ?) ((which | what) <fields> (supports | owns | manages | handles | looks after | supplied
    | made) it | when does (its | the) <fields> (run out | expire | end)
      | (what | who) (is | 's) the [(group | team) 's] <fields>)`,
  whenColumn:
    "(and | , [and] | ?) when (is | 's | was | does | did) (it | he | she) [last] (<verb> | <baseVerb>)",
  whereColumn: `(and | , [and] | ?) where (is | 's | does) (he | she | it) [based | located | sit | work]
      | (and | , [and]) (from where | where from)`,
  byWhom: "(and | , [and]) [if so [,]] by (who | whom)",
  resolutionColumn: `and what the (fix | solution | resolution) was | (was | is | 's) the (fix | solution | resolution) (for | to | of | on)
      | (and | , [and] | ?) (what (fixed | solved | resolved) (it | them) | how (was it | were they) (fixed | resolved)
      | what was the (fix | solution))`,
  durationColumn: "(and | , [and] | with) how long (each [one] | they | it) took [to (fix | resolve)]",
  outcomeColumn: "[all] go [through | in] (ok | okay | smoothly | alright)",
  priceColumn:
    "(and | ,) (what | how much) (did it cost | was it | are they | do they cost | did we pay [for it])",
  whoColumn: `(and | , [and]) whose (it is | is it | they (are | were) | (are | were) they)
    | (and | , [and] | ? | include | including | with) (who (is | 's) | whos) (on | doing | got | implementing) (them
    | it | each [one])`,
  limit: "<number> (is | are) (enough | plenty | fine) | <number> will do",
  allPartsDone: `(are | were | have) all [of] [the] <table> (on | for | under | of | in) <record> [been]
    (done | finished | complete | completed | closed [out] | approved | in)`,
  whyRejected:
    "why (was | did | has) [my] [change | request] <record> [get | been] (rejected | declined | denied | turned down)",
  asksPlan: "the plan (for | on)",
  fieldOfRecord: `(which | what) <field> (${AUX} <reference> [currently] [been] (assigned to | [sitting] with
    | (raised | logged) against)
    | ((is | was) (affected | impacted) by | owns | handles
    | is (working on | handling | responsible for | looking (at | into))) <reference>)`,
  placeOfRelated: `(where ${AUX} | wheres) the <field> (of | on | for) <reference> [based | located]`,
  recordPublished: `when ${AUX} <reference> published`,
  hasLoggedIn: `(has | did) ${ONE} [ever] (logged | log | signed | sign) (in | on)`,
  actorAndField: `${WHO} (${DID} [to] | the <field2> (of | on | for)) <record> (and | , [and] | ?)
    (what | who) (is | 's) (his | her | their) <field>`,
  myGroupsManager: `${WHO} (manages | leads | runs | heads | in charge of | the (manager | lead | head) of) my (team | group)
    | ${WHO} my (team | group) ['s] (lead | leader | manager)`,
  relatedAndFields: `${WHO} (my | ${ONE} ('s | ')) <field> (and | , [and] | ?) (what is | what 's | whats) (his | her
    | their) <fields>`,
};
