import type { Patterns } from "../grammar.ts";

const NOT = "(not | hasnt | havent | wasnt | werent | nobody has | no one has)";
const SORTED = "(sorted | sort | ordered | order | ranked | rank | arranged) [them | it] (by | on) [the]";
const GROUPED =
  "(grouped | group | split | [broken] down | breakdown | summarized | summarised | summarize) [them | it] by";
const FILLED = "(set | filled [in] | populated | specified)";
const THAT_IS = "(that | which) (is | was | has been | got) [still]";

export const patterns: Patterns = {
  numberValue: "<number> (times | dollars | usd | euros | miles | kilometers | kilometres | percent)",
  values: "either <value> <or> <values>",
  described: "[<the>] [<constraint2>] <kind> (who are | who is | that are | whose | with [a]) <constraint>",
  describedByPlace: `[<the>] [<constraint>] <kind> [who (work* | are) | working]
      (in | from | at | (based | located) (in | at)) <references> | [<the>] <references> <kind>`,
  isOneOf: "(of | in) <values>",
  compares: `of (<compare> <value> | <value> <bound>)
    | <value> <bound> times`,
  isBetween: "between <value> and <value2> | [from] <value> (to | through) <value2>",
  lacksText: `(doesnt | does not | dont | do not | not)
      (contain* | containing | mention | mentioning | include) <texts>
    | without (the (word* | text | phrase) | mentioning) <texts>`,
  isEmpty: "empty | blank | missing | null | unset",
  isFilled: FILLED,
  isTrue: "<field> <is> (yes | checked | enabled)",
  isFalse: "<field> <is> (no | unchecked)",
  dotWalk: `<field> ' <field2> | <field2> of [the] <field>
    | (which | what) <field2> (is | does) the <field>`,
  constraint:
    "<field> (that | which) [<is>] <predicate> | <field> field [<is>] <predicate> | <field> assigned <is> <predicate>",
  valuesFirst: "<values> <field> field",
  amountAround: "<value> <bound> <field>",
  textIn: `[<match> | the word*] <texts> in [the | their | its] <field> [field]
    | <texts> (appears | is mentioned | shows up | occurs) in [the | their | its] <field> [field]`,

  bothFields: "<values> <field> and <field2> | <field> and <field2> [<is>] [both] <values>",
  equalsText: "[anyone | anybody | someone | somebody] (named | called) <texts>",
  hasField: `(with | has | have | having | (linked | attached | tied | related) to) (a | an | any) <field>
    | <field> assigned
    | (with | has | have | having) [a | an | any] [linked | related | associated] <field>
      (attached | linked | associated)
    | (with | has | have) [a | an] (linked | related | associated) <field>
    | (with | has | have) [a | an] (documented | known | recorded) <field>
    | associated with (a | an | any) <field>`,
  lacksField: `<without> [<the>] <field> (${FILLED} | assigned)
    | <without> [<the>] (<field> (attached | linked) | (linked | related | associated) <field>)
    | <without> [<the>] <field> (recorded | given | entered | listed)
    | (need* | needing | awaiting | waiting for | in need of) (a | an) <field>
    | <field> left (blank | empty) | (empty | blank) <field> field`,
  repeatCount: "<status> <predicate>",
  about: `(about | regarding | concerning | referencing | on the (topic | subject) of | to do with
      | with the (word* | text | phrase | keyword) | that (say | talk about)) [<the> | my | his | her | their] <texts>
    | (re : | abt | with regard to | in regard* to) <texts>
    | (dealing with | pertaining to | touching on | covering | on the matter of) [<the>] <texts>
    | (explaining | describing | discussing | that (explain | describe | discuss | cover)) [<the>] <texts>
    | (walk* | walking) [you | me] through [<the>] <texts>
    | (complaining | complain*) (about | of) [<the>] <texts>
    | that reference [<the>] <texts> | (talk* | talking) about [<the>] <texts>
    | for the (word* | phrase | term | keyword* | text | string) <texts>`,

  relatedConstraint: `<field> ([<is>] (in | from | at | part of | (based | located | work*) (in | at)
      | belong* to) <references> | (whose | who is | who are | with [a] | has [a]) <constraint>)
    | <field> (sits | sit | lives) (in | at) <references>
    | (with | has | have) (a | an) <field> ${THAT_IS} <constraint>`,
  records: "(about | number) <references> | open <references>",
  relatedToRecords: "(related | linked | connected) to <references>",
  children: `(child | children | sub) [<table> | <noun>] (of | for | under) [<table2>] <record>
    | (under | linked to) [<table2>] <record>
    | (does | did | has) <record> (have | got) [any | a] (child (<table> | <noun>) | children) | <record> ['s] (child (<table> | <noun>) | children)`,

  count: `how many | count* [up] | [total] (number | count | amount) of | no . of | # of | tally
    | volume | no of | num of | nr of | headcount [of] | how (big | large) is | size of
    | (ballpark | rough) (number | count) of | count me | totals`,
  group: `(${GROUPED} | per | [for | in | by | of] each | for every | (breakdown | distribution) (of
      | across)) [the] <fields>
    | ((split | spread | distributed) (across | among | between | over) | distributed by | per each
      | bucketed by | segmented by | tallied by) [the] <fields>
    | (sliced | divided [up] | carved up | broken out | itemized) by [the] <fields> | across <fields>`,
  groupOrSort: "by [the | their] <fields> | (according to | based on) [the | their] <fields>",
  filler: "how (are | do | does | is)",
  shaping: `break down | breakdown | breakup | break up of | broken down | summarize | summarise | distribution | split
    | group (the | all | them | these | those) | break (them | it | these) down | rank
    | (bucket | tally | categorize) (the | all) | slice | carve up
    | divide [up]`,
  measure: `<fn> [of] [the] [number of] <field> | <field> <fn> | <field> on <fn>
    | how (many | much) <field> on <fn> | add up [the] <field>`,
  extreme: "<extreme> number of <field>",
  mostOften: "<extreme> [often | frequently] <status> | <status> [the] <extreme> [times | often]",
  most: `<extreme> [number of | count of | common | frequent | often] | busiest | commonest
    | by [the] [<noun> | <table>] (number of | count [of] | volume) | (sorted | ordered | ranked) by count`,
  sort: `${SORTED} (<field> | <verb>) [[in] <direction> | <age> first] | <age> <verb> [first] | <age> <baseVerb> first | <verb> <age>
    | <extreme> <field> first | in [<direction>] order of <field> | in <field> order | <age> <field> first
    | ${SORTED} when (they were | it was) <verb>`,
  byAge: `<age> (first | to (oldest | newest)) | ${SORTED} <age> [first] | <age> (created | raised | logged)
    | <age> (on | at the) top | (sorted | ordered | arranged | listed) from <age> to (oldest | newest)`,
  ranking: "<extreme> (first | to (lowest | highest))",
  limit: `(first | limit [to] | limited to | up to | at most | max) <number>
    | <number> (results | rows | records) | top [<number>]`,
  lastFew: "last <number> | <number> last",
  whichField: "(which | what) <field>",
  fieldOf: `<field> (of | for)
    | [last | latest | recent] <field> on
    | <field> (given | recorded | entered) (for | on)`,

  opensWithCommand: `[please | (can | could) you [please]]
      (close | resolve | fix | put | make | (open | raise | log | file | submit | order | report) (a | an)
      | change (the | all | my))`,
  history: `(was | were | been) (previously | once) | (put | placed | went) on hold <when>
    | assigned <when> | as of (<date> | yesterday | last <unit>)
    | no longer (in | at | with) <name>`,
  pastState: "(was | were) [still] <condition> <when> | had been <condition>",
  pastTenseAsPresent: "(was | were | (has | have) been) [still] <condition>",
  amountFirst: "<predicate> (in | of) <field>",
  runsOs: "(running | run | runs) [on] <texts>",
  iAm: "(i am | im | am i | me as) [<the>] <field>",
  referenceIsField: `<references> (is | was | as) [<the>] <field>
    | <references> [is] (acting | serving | listed | named | down) as [<the>] <field>
    | (is | are) <references> [<the>] <field> (of | for | on)`,
  request: "<request>",
  negated: "(<table> | <noun>) but [<functionWords>] <condition>",
  relatedTo: "(related | relating) to [<the>] <texts> [problems | system | service] | <texts> related",
  mostExpensive: "most (expensive | costly) | priciest | costliest",
  cheapest: "cheapest | least expensive",
  mostViewed: "most (viewed | read | popular)",
  otherThan: `(anyone | anybody | everyone | people | users | groups)
      (other than | but | except | besides) <references>`,
  references: `<reference> (<or> | <and>) (to | by) <references> | <reference> nor [to | by] <references>
    | either <reference> <or> [to] <references>`,
  either: "either <condition> or [<functionWords>] <condition2>",
  isEither: "(i am | im | <references> is) [either] [<the>] <field> <or> [<the>] <field2>",
  sorting: "sort | sorted | order (them | these | those | the | all)",
  openingVerb: "group | break | organize",
  someoneElse: `(someone | somebody) (else | other than <references>)
    | [a | any] group (other than | but | except | besides) <references>`,
  earliest: "<age> <field>",
  rankedBy: "by",
  relatedState: `(with | of | for | on | under | (linked | related) to | has | have) [<the>]
      (<status> | <values>) <field> | [linked | related | associated] <field> is [still | already] (<status> | <values>)
    | (with | has | have | (linked | attached | tied | related) to) (a | an) <field> ${THAT_IS}
      (<status> | <values>)`,
  articlesOn: `on <texts>
    | [on | about | for | explaining | that (explains | tells me)] how (to | (do | can | should) (i | we | you)) <texts>
    | <texts> how to
    | (for | to) [<the>] <texts>`,
  linkedTopic: `(with | for | on | involving | affecting) [<the> | my] <topic> [system | service]
    | where (someone | somebody | (a | the) (user | caller) | users | people) (is | 's | are | was | were | got) <topic>`,
  troubleWith: `with [the] <topic> | <topic> issue*
    | <topic> (reports | calls) | (search | look) for <topic> in`,
  titled: "(titled | entitled) <texts>",
  meanResolution: "mttr",
  highest: "top <field>",
  including: `(including | include | incl [.] | counting | even | inclusive of) [<functionWords>] <condition>
    | <condition> [<functionWords>] included`,
  regardless: `(regardless of | irrespective of | no matter | whatever) [the | their] <field>
    | (in | of) any <field> | (in | across | of) all <field>`,
  timeInState:
    "(<status> | <values>) [state | status | stage] ((for [<compare>] | <compare>) <duration> [<bound>] | since <period>)",
  aboutButNot: "(about | <match>) <texts> [,] but not [about | <match>] <texts2>",
  expiredField: `out of <field>
    | [gone] past [their | its | the] <field>`,
  unbreached: "sla* [is | was | has] (not | never) [been] breached",
  costsMoreThan: "(more expensive | dearer | pricier) than [$ | € | £] <number>",
  costsLessThan: "(cheaper | less expensive) than [$ | € | £] <number>",
  priceComparison: "<compare> <number> (dollars | euros | usd)",
  relatedLack: "<field> (has | have) <without> <field2>",
  contains: "(says | say | saying) <texts>",
  oldestFirst: `in chronological order | chronologically | (${SORTED} | by) age [descending | desc]`,
  newestFirst: `in reverse chronological order | last (<table> | <noun>)
    | (${SORTED} | by) age [,] (ascending | asc | (newest | youngest) first)`,
  whenFirst: "<field> will be <when>",
  relatedFlag: `<field> assigned [to (it | them)] <is> [<the>] <constraint>
    | <field> 's account <is> <constraint>`,
  handedOver:
    "(reassigned | moved | transferred | passed | handed [over]) from <references> to <references2>",
  enteredState:
    "(became | (raised | upgraded | downgraded | escalated | moved | bumped) to) [a] <values> <when>",
  assignedBy: `(assigned | reassigned | allocated | routed) by <references>
    | (reassigned | transferred | escalated | bounced) [away] from <references>
    | who [last | originally | first] (assigned | reassigned | allocated | routed) [<the>] <references>`,
  deskTickets: "(help desk | helpdesk) <noun>",
  nearly: "almost | nearly",
  subject: "(<table> | <noun>) queue",
  pendingAction: `(need* | needing | have | has) to [be] (close | closed | cancel | cancelled | canceled)
    | (need* | needing | have | has | yet) to [be] (resolve | resolved | fix | fixed | completed) <when>
    | being (resolved | closed | cancelled | canceled) | about to [be] (<verb> | <baseVerb>)`,
  bareChoice: "(ranked | (fall* | falling | filed) (under | into)) [<the>] <values> [category]",
  causedByChange: `((caused | triggered) by | resulting from) ([a | an | any] [<status> | <values>] <table>
      | a <table> ${THAT_IS} (<status> | <values>) | [<table>] <record>)`,
  hasTask: "(linked | attached | tied | related) to <field>",
  ofTableInState: "(of | for | on) [the] (<status> | <values>) <table>",
  ungrouped: `${NOT} [yet] [been] assigned to (a | any) <kind>`,
  currentOutage: "current | currently | right now | is there an outage ?",
  bestRated: "(top | best | highest) rated",
  whetherAll: "(are | were | have | do) all | (is | was | has | does) (every | each)",
  similarTo: "(like | similar to) <record>",
  unapproved: "unapproved",
  changesTo: "<table> to <references>",
  highToLow: "[from] high to low",
  lowToHigh: "[from] low to high",
  nameWithTitle: "(mr | mrs | ms | miss | mx | dr | doctor | prof | professor) [.] <name>",
  lacksBoth: "<without> [<the>] <field> nor [<without> | <the>] <field2>",
  vip: "<the> vip*",
  gigabytes: "<number> gigs",
  fieldChanged: `who (changed | updated | modified | edited | set | lowered) [the | its | <record> 's] <field>
    | when (did | was) [the | its | <record> 's] <field> [of [<table>] <record2>] [last] (change | changed | updated | set)
    | <field> (was | has been | got) (changed | lowered | raised)`,
  urgent: "urgent",
  major: "major",
  unsaid:
    "his | her | him | the same | that (one | list | person) | (from | in) there | since then | (didnt | did not) open",
  colleaguesOf: "colleagues of <references> | <references> 's colleagues",
  notExpired: "<field> (hasnt | havent | (has | have | is) not | not) [yet] expired",
  without: "without (being | having been) <condition>",
  escalated: "[get | got] escalated",
  lacksEither: `(missing | lacking | empty | blank | null | unset) [either] [<the>] <field>
    or [<the>] [missing | empty | blank] <field2>`,
  noIndividual: `(not [assigned] to | no | without) [a | an | any] [specific | named]
    (individual [assignee | assigned] | person [assigned])
    | not (assigned | allocated | issued) to (a | any) (user | employee | agent | technician)`,
  neverReassigned: "(on | at) [the] first assignment",
  workload: "workload* | work load",
  areChildren: "child (incidents | tickets)",
  areParents: "parent (incidents | tickets)",
  changesMadeTo: "(made | applied | done) (to | on) <references>",
  eitherTopic: "<topic> (or | and | /) <topic2>",
  inBoth: "(in | member* of | belong* to | part of) both <reference> and <reference2>",
};
