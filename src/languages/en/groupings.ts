import type { Patterns, Words } from "../grammar.ts";

const HAVING = "(with | having | (that | which) (have | had) | have | has | had | generating | causing)";
const MEMBER = "(member | technician | tech | agent | engineer | analyst | person)";
const LOAD =
  "(backlog | workload | load | queue | (pile | backlog | amount) of (open | unresolved | outstanding | unfinished) work)";
const COMPLAIN_MOST = "(people | users) (complain | call | ask | contact us) about [the] most [often]";
const SEVERAL = "(more than | over | at least | multiple | (two | three | 2 | 3) or more)";
const SORTED = "(sorted | sort | ordered | order | ranked | rank | arranged | listed)";

export const groupingWords: Words = {
  cue: {
    now: `(right | as of | there | have | has | is | are) now | now ? | at (the | this) moment | at present | atm
      | currently | presently | plate* | sitting on | juggling | carrying`,
    waiting: "untouched | idle | stale | older | old",
    nowadays: "these days | nowadays",
    toCome: "will | being | going to | (is | are) getting | gets",
    allTime:
      "in total | in all | overall | altogether | ever | all time | so far | to date | historically | had",
    whichOnes: "(what | which [ones] | who) (are | were) they | which ones",
    counts: "counts | totals | volumes",
    only: "only | ones",
    origin: "from (today | yesterday | this week)",
    rank: "rank",
    sorted: "sort | sorted | order | ordered",
    spread: "distributed | spread | split | divided | (break* | broken) down | down (by | into)",
    tally: "trend* | count* | totals | volume* | number of | how many",
  },
  baseVerb: { resolved: "fixes | solves", approved: "approves", rejected: "rejects" },
  field: {
    hold_reason: "reasons",
    "type sys_class_name": "kinds",
    "price cost": "order value",
    country: "country*",
    city: "city*",
    "support_group assignment_group": "support teams | responsible (team | group)",
    cmdb_ci: "[affected | impacted] system*",
    assigned_to: "(team | each | every | per) member | techs | tech",
  },
  noun: { incident: "noisiest" },
  opener: `trying to [work out] | how to (list | count | report on | find out | get the (total | number | count))
    | any way to | (what 's | whats | what is) the (simplest | easiest | quickest) way to`,
  closer: "whatsoever",
  filler: "at a glance | [of | for] all time",
  implies: {
    incident: `${COMPLAIN_MOST} | busiest | on (its | their) plate* | (biggest | largest | heaviest | smallest) ${LOAD}
      | (average | avg | mean) (time to (resolve | resolution) | resolution time) | (repeat | most active) callers | most (affected | impacted) (locations | sites | offices) | services ${HAVING} the most [open] p (1 | 2) (s | 's)
      | (category | priority | state) breakdown | (average | avg) turnaround
      | top [3 | 5 | 10 | 20 | three | five | ten] (cis | configuration items | [assignment] groups | teams | services)`,
    sys_user: `(callers | requesters) (with | who (have | had | raised | logged | reported | opened | submitted | created))
      | (which | what) (callers | requesters) [have] (raised | logged | reported | opened | submitted) ${SEVERAL}
      | how many (callers | requesters | agents | technicians) | (distinct | unique | different) (callers | requesters) who
      | (who | anyone | anybody) ['s | has] (has | have | got | with | raised | logged | reported | opened | sitting on) ${SEVERAL}`,
    sc_req_item:
      "(catalog | catalogue) (spend | spending) | top (3 | 5 | 10 | 20 | three | five | ten) requesters",
    alm_hardware: "(spend* | spent) the most on hardware",
    cmdb_ci_computer: "most common (os | operating system*)",
    sys_user_grmember: "headcount (per | by | for each | of each) [support | assignment] (group | team)",
  },
};

/** Counts and totals, what they are grouped by, and how the groups or rows are ranked. */
export const groupings: Patterns = {
  count: `volumes | (show | give | get | list) [me] the (number | count) of
    | (along with | together with) [the | a] count*
    | [as] a single (number | figure)
    | (showing | displaying | that shows) the [total] (number | count) of`,
  measure: "<fn> of [the] <table> <field>",
  totalSpent: `[catalog | catalogue] (spend | spending) | (how much | what) did we pay | total (amount spent | expenditure)
    | (what | how much) [have | did] we (spent | spend) | spent | spends | (did | do) we spend | by spend
    | cost [us] (in total | altogether | overall | in all)`,
  totalBy: "<field> (by | per | for each) <fields>",
  perRecord: "per (<table> | <noun>)",

  group: `(counted | aggregated | aggregate | totalled | totaled | categorized | categorised |
      organized | organised | subtotaled | rolled up | split out | split up | pivoted) by
      [the] <fields>
    | [on a] per <fields> basis | <fields> wise | summary by <fields>
    | [with] <fields> down the side [and | ,] [and] <fields2> (across | along) the top
    | <fields> (x | ×) <fields2> | (numbers | figures) (by | per) <fields> | (per | for each) (incident | ticket | change | problem | request) <fields>
    | (work* | are | sit*) (in | at) each <fields> | (linked | related | attached) to each <fields> | <and> group [them | it | the results] by [the] <fields>`,
  shaping:
    "cross (tabulate | tab) | crosstab | aggregate | break out | roll up | mix | makeup | make up of | composition | break",
  howSpread: "how",
  eachInTurn: "<fields> [-] by [-] <fields2>",
  distinctValues: `(distinct | unique | (the | what | which) different) [values (of | for)] <fields>
      [values] [used | in use]
    | (what | which) <fields> (is | are) (used | in use)`,
  perMember: `(per | by [each] | for each | for every | (assigned | allocated) to each) (<references> [team] ${MEMBER} | [team] member (of |
      in) <references>)`,
  whichDid: "(which | what) <field> [has | have] (<verb> | <baseVerb>)",
  mostHarmful:
    "[which | what | [top] <number>] change* [that] [has | have] (caused | cause* | causing | triggered) the <extreme>",
  withCounts: "<fields> (and | with | along with) (their | its)",
  whichField: `(which | what) <field> (do | are) [our | the] (servers | computers | machines) (run |
      running | use | using)`,
  commonIssues: `(what | which) (kind* | sort*) of (incidents | tickets | issues) | ${COMPLAIN_MOST}`,

  most: `(account* for | (is | are) behind | handle*) [the] most [of] | (cost* | caused | causes | causing) us the <extreme> | leaderboard [of | for] | league table [of] | noisiest | worst offending
    | <extreme> [commonly | frequently] used | most popular`,
  rankedBy: "(ranked | sorted | ordered) by",
  ranking: `<extreme> (count* | number* | total* | volume) first
    | [from] <extreme> to (least | most | fewest | smallest | largest)
    | <extreme> (common | frequent) first`,
  topOfClass: `[[top] <number>] <table> ${HAVING} the <extreme> [number of]
    | top [<number>] <table> [by [number of]] | [[top] <number>] noisiest <table>`,
  topUsers: `[[top] <number>] (users | employees) ${HAVING} the <extreme> [number of]
    | top [<number>] (users | employees) [by [number of]]`,
  groupExcept: "[grouped] (by | per) <field> [,] <not> <predicate>",
  rankedValues: `<fields> ${SORTED} by [the] (number | count | volume) of | (repeat | frequent | most (active | affected | impacted)) <fields>`,
  accounts:
    "[distinct | unique | different] (callers | requesters | agents | technicians) | (distinct | unique | different) (users | people)",
  mostOpen: `the <extreme> on (its | their | his | her) plate* | the <extreme> ${LOAD}`,
  mostIncidents: `[${SORTED}] by ([related | linked] incident count | [the] number of [related | linked] incidents) [,] [descending | desc]
    | ${HAVING} [the] <extreme> [linked | related | associated] (incidents | tickets) [(linked
      | attached | related) [to (it | them)] | hanging off (it | them)]`,
  mostOutages: `[[top] <number>] services ${HAVING} the <extreme>`,
  mostBreached: `(which | what) sla* [definition*] (is | are | get* | do we) (breached | breach | missed | miss) [the]
      most [often]
    | most (often | frequently | commonly) (breached | missed) sla*`,
  whoInGroup: `who (in | on | from) <references> (is | 's) (carrying | juggling | holding | sitting on)`,
  whoHoldsApprovals: "(who [is | 's] | whos) holding up",

  sort: `${SORTED} by [the] number of <field> [,] <direction>
    | ${SORTED} <direction> (by | on) [the] <field> | <direction> by [the] <field>`,
  highest: `${SORTED} by [the] number of <field>`,
  sortedByName: `${SORTED} (alphabetically | a to z | in alphabetical order)`,
  byLastUpdate: `[${SORTED}] by [the] <age> (update | activity | modification)`,
  lastTime: `when (was | is) (the | our) (last | latest | most recent) [time (we (had | got | saw) |
      there was)]
    | when did (we | <references>) last (have | get | see) | (days | time) since [the | our] last`,
  limit: "maximum [of] <number> | max of <number>",
  listInstruction: "[the] first page of",
  extreme: `[${SORTED}] by [the] <extreme> <field>`,
};
