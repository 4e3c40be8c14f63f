import type { Patterns } from "../grammar.ts";

const GROUPED =
  "[grouped | group | split | broken (down | out) | breakdown | counted | bucketed | aggregated | summarized]";
const SHARE = "(percentage | percent | per cent | pct | % | share | proportion | fraction | portion)";
const RATE = `(rate* | ${SHARE} | ratio)`;
const SLA = "[their | its | the | our] sla*";
const WITHIN_SLA = `(within | inside) ${SLA} [target* | time]`;
const ATTAINMENT = `sla* (attainment | compliance | achievement | adherence | performance) [${RATE}]`;

const MOST = "(most | fewest | (highest | largest | lowest) (number | volume) of)";

function per(unit: string, adjective: string): string {
  const UNIT = `[calendar] ${unit}`;
  return `(${GROUPED} (by | per) | [for | in | by | on] each | [for] every | /) ${UNIT} [and [by | per] <fields>] | ${unit} wise
    | ${GROUPED} (by | per) <fields> (and | ,) ${UNIT} | ${GROUPED} by (<fields> ${UNIT} | (<verb> | <baseVerb>) ${UNIT} | ${UNIT} (<verb> | of creation))
    | <baseVerb> (per | each | every) ${UNIT} | (busiest | biggest | peak | quietest) ${unit}
    | (which | what) ${unit} [<when> | of <when>] ((had | has | saw | did we (get | have | see)) the ${MOST} | was [the] (busiest | quietest))
    | ${unit} [-] (by | on | over | to) [-] ${unit} [change in] | on a ${adjective} basis
    | ${adjective} (breakdown | trend* | totals | figures | numbers)`;
}

/** Trends, comparisons of periods, and percentages. */
export const trends: Patterns = {
  perDay: `${per("day", "daily")} | by date`,
  perWeek: per("(week | wk)", "weekly"),
  perMonth: `${per("month", "monthly")} | mom`,
  perQuarter: `${per("(quarter | qtr)", "quarterly")} | qoq`,
  perYear: `${per("year", "(yearly | annual)")} | yoy`,
  daily: "daily",
  weekly: "weekly",
  monthly: "monthly",
  quarterly: "quarterly",
  yearly: "yearly | annual | annually",
  otherInterval: `(per | by | each | which | what | busiest | quietest | peak) (hour [of [the] day] | minute | weekday*
    | day* of [the] week | time of day) | hourly`,
  averageAge: "(average | avg | mean | median) [ticket | incident | asset | backlog] age | age on average",
  overTime: `trend* [line] | trending [up | down] | trended | over time | time series | evolution | evolved
    | (increasing | rising | going up) or (decreasing | falling | [going] down)
    | growth`,
  comparison: "compare | comparison [of | between] | comparing",
  comparedPeriods: `[in | for | how (did | does | do)] <period> (vs [.] | versus | against | (compared | compare* | in comparison) (to | with))
    [in] <period2> | compare <period> (to | with | against) <period2>`,
  weekdayAndDate: "<weekday> [,] [the] <date>",
  weekdayRange: "[from] <weekday> <day> (to | through | until | -) <weekday2> <date>",

  share: `${SHARE} of [all] | how many percent | (what | which) ${SHARE} [of] | percentage* | (as a | in) (percentage | percent | %)
    | ratio of | (percentage | percent) wise`,
  openingShare: "percent | % | pct",
  shareOfWhole: `as a ${SHARE} of [the total [of]]`,
  outOf: "(out of | among | of) (all | the total [of]) | out of | relative to",
  slaAttainment: `${ATTAINMENT}
    | sla* (met | success | hit) ${RATE} | (attainment | compliance) [${RATE}] (of | with) ${SLA}`,
  best: "best",
  worst: "worst | poorest",
  breachRate: `[sla*] breach ${RATE} | ${RATE} of [sla] breaches`,
  reopenRate: `(reopen | reopening | re [-] open) ${RATE}`,
  successRate: `success ${RATE} | how often do [our] changes succeed`,
  failureRate: `(failure | fail) ${RATE}`,
  metSla: `[<verb>] ${WITHIN_SLA} | (met | meet | meeting | achieved | made | hit) ${SLA}
    | sla* (was | is) met | sla met`,
  missedSla: `<not> [<is>] [<verb>] ${WITHIN_SLA} | <verb> (outside [of] | out of | beyond | past | after) ${SLA}`,
  stillWithinSla: `still (within | inside) ${SLA} | (not | havent | hasnt) (yet [been] breached | breached yet)`,
  met: "met | meet | achieved | (completed | finished) (on | in) time",
  versus: "vs [.] | versus | compared (to | with)",
  creationTrend: "(creation | inflow | intake) [volume] trend*",
  resolutionTrend: "resolution [volume] trend*",
  closureTrend: "closure [volume] trend*",
};
