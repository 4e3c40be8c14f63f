import type { Patterns, Words } from "../grammar.ts";

const RESOLVED = "[were | did we] (resolved | resolve | fixed | fix)";
const THEIR_SLA = "[their | its | the | an] sla*";

export const slaWords: Words = {
  implies: { task_sla: "breaches" },
  status: {
    breached: `(miss | missed | breach | breached | blow | blown) any sla* | (miss | blow | break | fail) ${THEIR_SLA}
      | (over | beyond | out of) ${THEIR_SLA} [target | time] | sla* (miss | misses | failure*)
      | in breach`,
    atRisk: `(running out of | low on) [sla] time | in jeopardy | (close to | near | nearing | approaching) ${THEIR_SLA} (deadline* | target* | limit*)
      | about to (blow | break | bust | run out of) ${THEIR_SLA}`,
  },
};

/** SLAs that were missed, or soon will be. */
export const slas: Patterns = {
  missed: "miss | missed | breach | violated | failed | breaches",
  breachingWhen: `(breaching | (that | which) (breach | breaches) | (run* | running) out) [${THEIR_SLA}] <when>`,
  slaAttainment: `(are | did) we (meeting | hitting | meet | hit) our slas
    | (doing | performing) (on | against | with) [our | their | its] sla*`,
  responseSla: "first response",
  asksAttainment: `(are | did) we (meeting | hitting | meet | hit) our | sla (% | percentage | percent | rate | score) [met]
    | how (are | did | have) we (doing | do | done | performing | perform) (on | against | with) [our | the] sla*`,
  asksTimeLeft: "how much sla time [is] (left | remaining)",
  resolvedOnTime: `${RESOLVED} (on | in) time`,
  resolvedLate: `${RESOLVED} late`,
  breachesWhen: `(at risk of | in danger of | close to | likely to) (breach | breaching | miss | missing) [${THEIR_SLA}] <when>
    | (with | whose | where) [a | an | the] sla* [is | are] (due | expires | expiring | runs out | breaches) <when>
    | (with | whose | where) [a | an | the] [active | running] sla* [that | which] (will | [is | are] (due | going | set | about) to) breach <when>`,
};
