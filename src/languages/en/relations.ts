import type { Patterns } from "../grammar.ts";

const HAVE = "(with | has | have | having | had | referenced by | (linked | related | tied) to)";
const AMOUNT = "(<compare> <number> | <number> [<bound>] | a | an | any | some)";
const LINKED = "(linked | related | associated | attached)";
const WHAT = `[${LINKED}] [<status>] [<values>] (<table> | <noun> | <personal>)`;
const AFTER = `[${LINKED} [(to | with) (it | them)] | ([logged | raised | open] against | on | under | hanging off) (it | them)]`;
const ROWS = `${WHAT} ${AFTER} [<verb> [to them] | as caller] [<when>]`;
const NEVER = "(never | not | havent | hasnt | didnt) [yet | ever]";
const DID = "(<verb> | <baseVerb>)";
const REPORTS = "[direct] (reports | reportees | subordinates)";

/** The records that point to a record, and the people around a person. */
export const relations: Patterns = {
  hasRelated: `[who] ${HAVE} [${AMOUNT}] ${ROWS}
    | (who | anyone | anybody) [has | have | 's] ${DID} [${AMOUNT}] ${WHAT} [<when>]
    | [who] [are] [still] (in | [a] member* of) [<compare> <number> | <number> <bound> | a | any] <table>`,
  didRelated: `[have] ${DID} [${AMOUNT}] ${WHAT} [<when>]`,
  notOrdered: `(${NEVER} [been] | (nobody | no one) [has | 's] [ever]) (ordered | requested) [<when>]`,
  holdsRelated: `(who | anyone | anybody | (agents | technicians | engineers) [that | who]) (has | have | with | ['s | has] got | [is | 's] (sitting on | carrying | holding | handling))
    (<compare> <number> | <number> <bound>) ${WHAT} [checked out | assigned [to them]]`,
  lacksRelated: `[who] [${HAVE}] <without> [a | an | a single] ${ROWS}
    | [who] [has | have] ${NEVER} ${DID} (a | an | any) ${WHAT} [<when>]
    | [who] (are not | arent | not) (in | [a] member* of | part of) (a | any) <table>`,
  hasChildren: `${HAVE} [${AMOUNT}] [<status>] child (<table> | <noun>)`,
  lacksChildren: "<without> [<status>] child (<table> | <noun>)",
  hasCaused: `(caused | [(end* | ended) up] causing | led to) [${AMOUNT}] ${WHAT}`,
  causedByChange: `[did] [<table>] <record> (cause | caused | trigger | lead to)
    | (blamed on | due to | down to | attributed to) <record>`,
  children: "rolled up (under | into) <record> | child (<table> | <noun>) (does | did) <record> have",

  reportsOf: `my ${REPORTS} | <reference> ('s | ') ${REPORTS} | [the] ${REPORTS} of <reference>
    | [the] (people | users | employees | staff | anyone | someone | everyone) [who | that] (report*
    | reporting) [directly] to <reference>`,
  areReports: "<reference> | who are <reference>",
  managedPeople: `(who | whom) does <references> (manage | supervise)
    | who [else] (reports [directly] to | works (for | under)) <references>
    | ${REPORTS} does <references> have | does <references> have [any] ${REPORTS}`,
  watchedByMe: `(i am | im | am i) (watching | following | subscribed to | on the watch list [of | for])
    | i (watch | follow)
    | (with | where) (me | the current user) [is] (on | in) the watch list | watched by me | [on] my (watch list | watchlist) | my watched`,
  dependents:
    "[<table> [that]] (depend* | relies | rely | run*) on <references> | dependents of <references>",
  dependencies: `[<table>] does <references> (depend | rely | run) on | dependencies (of | for) <references>
    | <references> ['s] dependencies`,
  groupsIManage: "[the | a | any] (group* | team*) [that] i (manage | run | lead | own)",
  ownPlace: "my [own] <kind> | the same <kind> as me",
};
