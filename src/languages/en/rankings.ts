import type { Patterns } from "../grammar.ts";

const TOOK = "how long (did | does | do) (it take [us] | we take) to (resolve | fix)";

/** Rankings, measures and orders that name no field. */
export const rankings: Patterns = {
  latestOne: `(last | latest | most recent | newest) (<table> | <noun>)
      | (last | [most] recently) <verb> (<table> | <noun>)
    | (last | latest | most recent) (<table> | <noun>) <verb> | very (last | latest) (<table> | <noun>)`,
  nextOne: "next [upcoming] [planned | scheduled] <table>",
  mostOften: "(keep* | kept) (getting | being) <status>",
  latestOfKind: "latest | most recent | newest | the last",
  mostOverdue: "(most | longest) overdue [first]",
  soonestFirst: "(soonest | nearest | closest | next one) (first | (on | at the) top)",
  byAge: "then by <age> [first]",
  oldestFirst: "(waiting | pending) [for] the longest | then age",
  recently: "(sorted | sort | ordered | order) by [the] most recently <verb> [first]",
  recentlyEnded: "[most] recently <values>",
  alphabetical: "alphabetically | in alphabetical order | alphabetical | alphabetized | a [to | -] z",
  mostUrgent: `most (urgent | important | critical | severe | pressing) [ones] (first | (on | at the) top) | by (importance | how urgent they are)
    | most (urgent | important | critical | severe | pressing) | priority [,] high to low`,
  ageBands: `(breakdown | distribution | break down | broken down | grouped | split)
      [[of] [the | my | our] [open | active] (incidents | tickets | backlog)] by age | age (bands | buckets | brackets)`,
  mostExpensive: "(most expensive | priciest) first",
  cheapest: "cheapest first",
  mostViewed: `most (viewed | read | popular) first
    | popular | (get | gets | are | is) (read | viewed) [the] most`,
  longestRunning: "longest (running | lived | lasting) [first]",
  leastViewed: "least (viewed | read | popular) [first]",
  closestToBreach: "(closest | nearest | next) to (breach | breaching) [[their | its] sla*] [first]",
  bottomFew: "bottom <number>",
  most: `frequent | recurring | (raise | create | log | submit) the <extreme>
    | (order | sort | rank) (them | the groups | the results) by [the] count
    | (generate* | generating | (give* | gave | send* | sent) us) the <extreme>
    | (cause | causes | caused) the <extreme>`,
  rankedBy: "causing | generating",
  mostOrdered: `[the] most [often | frequently | commonly] (ordered | requested | popular) [catalog | catalogue] [item* | things | product*]
      [(from | in) the [service] (catalog | catalogue)]
    | what (people | users | we) (order | request) [the] most [often] [from the (catalog | catalogue)] | top [<number>] (items | products)
    | [<number>] [catalog] (item* | things) [that] [people | users | we] [is | are | was | were | get*] (order | ordered | request | requested) [the] most [often] [from the (catalog | catalogue)]
    | popular (catalog | catalogue) items
    | (ordered | requested) (catalog | catalogue) items`,
  commonIssues: `(most (common | frequent) | top | commonest) [types of | kinds of] (issues | issue types | incident types)
    | (people | users | callers) (calling | complaining | asking | contacting us) about [the] most`,
  whichBase: "(which | what) knowledge (base (has | contains) | bases (have | contain))",
  byClass: "(by | per | for each | which | what) <table>",
  byApplication: "(by | per | for each) (application | app) | (which | what) (application | app) (has | had)",
  byDatabase: "(by | per | for each) database | (which | what) database (has | had)",
  whoInGroup: "who (in | on | from) <references> (has | have | [has | have] (<verb> | <baseVerb>))",
  whoHoldsApprovals: "(who [is | 's] | whos) sitting on",
  measure: "<fn> <table> <field>",
  meanResolution: `mean time to (repair | restore | recover | recovery) | [on average [,]] ${TOOK} [on average]
    | (average | avg | mean) ((fix | fulfilment | fulfillment | completion) time | turnaround [time]) | slowest (at resolving | to resolve)
    | (average | avg | mean) <table> (fix | fulfilment | fulfillment | completion | turnaround) time
    | take* [the] longest to (resolve | fix)`,
  meanClosure: "<fn> time to (close | closure | complete | fulfil | fulfill)",
  totalSpent: "how much (have | has | did | do) we (spent | spend) | total (spend | spending)",
  nextFew: "next <number> [upcoming] [planned | scheduled] <table>",
};
