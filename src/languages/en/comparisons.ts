import type { Patterns, Words } from "../grammar.ts";

const RISING =
  "((becoming | getting) more (frequent | common) | (going | heading) up | rising | increasing | growing | climbing | improving | getting better | trending up)";
const FALLING = `((going | heading | coming) down | falling | dropping | decreasing | declining | shrinking | getting worse
  | (tailing | tapering | dropping | easing) off | slowing down)`;
const MORE = "(more | fewer | less) [or (more | fewer | less)]";
const RATE = "(rate* | ratio | percentage)";

export const comparisonWords: Words = {
  cue: {
    than: "than [last | in | yesterday | we | there | they | the (previous | day | week | month | quarter | year)]",
    compare: "side by side | compare* | comparison | comparing",
    spread: "(stack* | measure*) up | compare* | trended | trending",
    goodFigure: `(success | approval | resolution | closure | completion) ${RATE} | attainment | compliance | adherence
      | sla* (performance | achievement)`,
    badFigure: `(failure | fail | reopen | breach | reassignment | rejection | cancellation) ${RATE} | mttr
      | (resolution | resolve) time* | time to resolve`,
    moves: `${RISING} | ${FALLING} | (go | gone | went) (up | down) | trend* | daily | weekly | monthly | quarterly | yearly
      | inflow | intake | influx | (on | for | are) (ticket | incident) numbers | numbers (by | per) | compare* | vs | versus`,
    howChanged: "how (has | have | did | is | are)",
  },
  verb: { resolved: "of resolution | resolutions", closed: "of closure | closures", purchased: "purchases" },
  linking: `remained | stayed | stay* | end* up | wind* up | wound up | fall* (into | under)
    | (look* like | looking [like] | shaping up) (for | in | on | at)`,
  statement: "came | come* | went | belong* | involve* | affect* | originate* | originated",
  closer: "look* like | shaping up",
  implies: {
    change_request: `(success | failure) ${RATE}`,
    incident:
      "reopen (% | percentage) | (resolution | closure) rate* | closures | resolutions | volume* | (high | low | medium) (urgency | impact) | did we (close | resolve) (more | fewer)",
  },
};

/** How a figure moves, and how it compares with another or with a whole. */
export const comparisons: Patterns = {
  rises: `${RISING} | ${FALLING}
    | (${RISING} | ${FALLING}) or (${RISING} | ${FALLING} | up | down | worse)
    | (gone | went) (up | down) [or (up | down)]
    | (increased | decreased | risen | grown | dropped | fallen) [or (increased | decreased | fallen)]
    | go (up | down) | improved | worsened | (got | gotten) (better | worse)`,
  lacksBaseline: "(go | went | gone) (up | down) (after | yesterday | last week)",
  hasMoved: `changed | changing | change over time | moved | moving | developed | shifted | varied
    | tracking`,
  filler:
    "how (has | have) | how 's | (doing | performing) (on | with) | (look* like | looking) (over | so far)",
  overTime: "over the months | by period | trendline | (historical | rolling) trend",
  eachOfPast: "(for | in | over) each of the (last | past | previous) <duration>",

  comparison: `(are | were | have | did | do) we [been] (getting | get | got | have | had | seeing |
      see | seen) ${MORE}
    | (are | were | have) there [been] ${MORE}
    | (carrying | holding | handling | sitting on) ${MORE}
    | (which | who) [one | day | week | month | quarter | year] (has | had | has had | have | gets | got) ${MORE} | side by side [on]
    | [the] (split | balance) between | [the] difference (between | in) | bigger | smaller | larger
    | how (does | did) (that | this | it) compare (to | with)`,
  comparedPeriods: `[in] <period> than [we (did | had | were | got) | there were] [in] <period2>
    | [how (did | does | do)] <period> (stack* | measure*) up (against | to) <period2>`,
  periodsCompared: "between <period> and <period2>",
  comparedWithNow: `(than | vs [.] | versus | compare* (to | with) | (up | down) [or (up | down)] (on | from)
      | (better | worse | higher | lower) [or (better | worse | higher | lower)] than)
    [(we | they) (did | had | were | got)] [in] (<calendar> | (last | the previous) <unit>)`,
  moreOrFewer: `[get | got | have | had | see | seen] ${MORE}`,
  versus: "than | compare* (to | with | against) | (stack* | measure*) up (against | to)",
  countOf:
    "(<table> | <noun>) (numbers | inflow | intake) | (inflow | intake | influx) of (<table> | <noun>)",
  comparedWith: "to | against",
  comparedBetween: "between | across",

  share: "rate | how much of",
  closingShare: "% | in % | pct | percent | share",
  ratioOfValues: "ratio of <value> [<table> | <noun>] to <value2>",
  outOf: "to all",
  reassignmentRate: `(reassignment | reassign | bounce) ${RATE}`,
  cancellationRate: `(cancellation | cancelation | cancel) ${RATE}`,
  approvalRate: `approval ${RATE}`,
  rejectionRate: `(rejection | reject | denial) ${RATE}`,
  resolutionRate: "resolution rate*",
  closureRate: "(closure | completion) rate*",
  failureRate: "how often do [our] changes fail",
  reopenRate: "how often (are | do) [our] (tickets | incidents) [get] reopened",
};
