import type { Patterns } from "../grammar.ts";

const PERCENT = "(% | percent | per cent | pct)";
const USED = "[of (their | its | the) [sla] [time]] (elapsed | used | consumed | complete | through | gone)";
const THEIR = "[their | its | the | a]";
const MET = `(met | meet | meeting | achieved | hit | [resolved | responded to] within) ${THEIR}`;
const BREACHED = "(breached | missed | breaching | violated)";

/** How long things took or have left: outages, resolutions and SLAs. */
export const durations: Patterns = {
  lasting: `[lasted | lasting | last* | took | ran] [for] (<compare> <duration> | <duration> <bound>) [long]`,
  longest: "longest [lasting | running] [first] | (by | sorted by) length",
  shortest: "shortest [first]",
  totalDowntime: `[<fn> | how much | most | [total] (hours | minutes) of] (downtime | down time)
    | [<fn>] outage (time | minutes | hours) | <fn> outage (duration | length)`,

  anyDowntime: "any (downtime | down time)",

  bareAge: "[<compare>] <duration>",
  agingRecords: "aging | ageing | aged",
  resolvedIn: "(resolved | fixed | solved) in <compare> <duration>",
  typicalResolution: "time to (resolve | resolution) | resolution time*",

  slaElapsed: `<compare> <number> ${PERCENT} [${USED}] | <number> ${PERCENT} (<bound> [${USED}] | ${USED})
    | (used | consumed | elapsed | burned) [<compare>] <number> ${PERCENT} [of (their | its | the) (sla* [time] | time)]
    | <compare> <number> ${PERCENT} of (their | its | the) sla* [time]`,
  slaPast: `past <number> ${PERCENT} [${USED}]`,
  slaTimeLeft:
    "<compare> <duration> [of [sla] time] (left | remaining | to go) [(on | in) (their | its | the) sla*]",
  asksTimeLeft: "how (much time | long) [is | do (i | we) have] (left | remaining | remains)",
  breachesWhen: `will (breach | miss) [${THEIR} sla*] <when>`,
  responseSla: "response",
  resolutionSla: "resolution",
  metResponse: `${MET} response sla*`,
  metResolution: `${MET} resolution sla*`,
  breachedResponse: `${BREACHED} ${THEIR} response sla* | response sla* [is | was] (breach* | breached)`,
  breachedResolution: `${BREACHED} ${THEIR} resolution sla* | resolution sla* [is | was] (breach* | breached)`,
  pendingFor: `(pending | waiting | requested | outstanding) [for] <compare> <duration>
    | in [the] requested (state | status) (for | after) [<compare>] <duration>
    | for <compare> [a] <duration>`,
  outageLength: "how long [did | was | were | is]",
  bareSpan: "[for | over] <duration>",
  slaStage: "sla* [<is>] [still] <values>",
  tookLongest: "(took | taking) [the] <extreme> [time] to (resolve | fix)",
  missedMost:
    "(missed | breached | breach* | miss* | violated) [the] <extreme> sla* | (breach* | breaching) the <extreme>",
  outageHappened: "(happened | occurred | took place) <when>",
  neglectedRecords: `(stale | idle | untouched | neglected) (<table> | <noun>) [\\(] [for | over | more than]
      <duration> [or more]`,
  neglectedFor: "stale [for] [over | more than] <duration> [<bound>]",
  statusForDuration: "(sitting | sat) [there] for <compare> <duration>",
  endedFor: `[in [the]] <verb> [state | status] [[but | and] (not | never) [yet] closed] for <compare> <duration>
    | <verb> [but | and] not [yet] closed [for | after | in] [<compare>] <duration>`,
  unapprovedFor: "(awaiting | pending | waiting (for | on)) approval [for] <compare> <duration>",
  newFor:
    "[still] [in [the]] new [state | status] ((for | after) [<compare>] | <compare>) <duration> [after (creation | being (opened | created | raised))]",
  ageColumn: "how old (is | are)",
  leftFrom: "[has | have] been (open | unresolved | outstanding) since <period>",
  olderField: "<field> [<is>] (older than <duration> | (more than | over) <duration> old)",
  openForRange: "(open | unresolved) [for] (between <number> and | <number> (to | -)) <duration>",
};
