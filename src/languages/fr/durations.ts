import type { Patterns } from "../grammar.ts";
import { AWAITING, FIRST, HAS, INVERTED, IS, ITS, NOT, OF, SLA, THE_MOST } from "./phrases.ts";

const PERCENT = "(% | pour cent)";
const OF_SLA = `[${OF} [${ITS}] (sla* | temps | délai) [imparti | alloué]]`;
const USED = "(consommé* | écoulé* | utilisé*)";
const BREACHED = `(dépassé* | violé* | raté* | manqué* | ${NOT} (respecté* | tenu*))`;
const RESPONSE = "[de] (réponse | prise en charge)";
const OF_DOWNTIME = "de (arrêt | indisponibilité | interruption | coupure | panne)";
const TO_RESOLVE = "(à | pour) (être (résolu* | traité*) | résoudre)";

function breached(target: string): string {
  return `sla* ${target} [est | a été] ${BREACHED} | (${BREACHED} | hors) ${SLA} ${target}`;
}

/** How long things took or have left: outages, resolutions and SLAs. */
export const durations: Patterns = {
  lasting: `(de | ${HAS} | ayant | [${HAS} | ayant] duré | durant)
    (<compare> <duration> | <duration> <bound>)`,
  longest: `${THE_MOST} (long* | longue*) [${FIRST}] | plus (long* | longue*)`,
  shortest: `${THE_MOST} (court* | brève*)`,
  totalDowntime: `(temps | durée | heures | minutes)
    ([total | <fn>] ${OF_DOWNTIME} | ${OF_DOWNTIME} (total | <fn>))
    | combien de (heures | minutes) ${OF_DOWNTIME}`,
  unplannedDowntime: `(temps | durée) [total | totale] ${OF_DOWNTIME} (non (planifié* | prévu*) | imprévu*)`,
  outageLength: `combien de temps [${HAS} duré]`,
  outageHappened: "(eu lieu | survenu*) <when>",
  unplanned: "non (planifié* | prévu* | programmé*) | imprévu*",
  currentOutage: "actuelles | actuellement | en ce moment",
  whatIsDown: `[services | applications | applis] [qui] [est | sont] [actuellement]
    (en panne | indisponible*) | en cours`,

  resolvedIn: "(résolu* | traité* | réglé*) en (<compare> <duration> | <duration> <bound>)",
  tookUnder: "en moins de <duration>",
  resolutionTime: `(mis | pris) <predicate> ${TO_RESOLVE} | résolution a (pris | duré) <predicate>`,
  closureTime: "(mis | pris) <predicate> (à | pour) être (fermé* | clôturé* | livré*)",
  resolvedOnTime: "résolu* à temps",
  resolvedLate: "résolu* en retard",
  mostOverdue: `${THE_MOST} en retard [${FIRST}]`,
  endedOnTime: "(terminé* | livré* | fini*) (à temps | à le heure)",
  ofOpenTickets: "<noun> [encore] <status>",
  bareSpan: "<duration>",
  typicalResolution: "(temps | tps | délai*) [de] résolution",
  tookLongest: `(mis | pris) <extreme> de temps ${TO_RESOLVE} | <extreme> (long* | longue*) à résoudre
    | (mis | pris) <extreme> de temps (à | pour) être (fermé* | clôturé*)
    | (mis | pris) <extreme> longtemps ${TO_RESOLVE}`,
  openLongest: `(ouvert* | en souffrance | (traîne | traînent | attend | attendent)) depuis le plus
    longtemps`,
  pendingFor: `(${AWAITING} | traînent) depuis <compare> <duration>
    | sans réponse depuis <compare> <duration>`,

  slaElapsed: `[${USED}] [à] <compare> <number> ${PERCENT} ${OF_SLA} [[${IS}] ${USED}]
    | ${USED} [à] <number> ${PERCENT} [<bound>] ${OF_SLA}`,
  slaPast: `[${HAS}] (dépassé | franchi) [les] <number> ${PERCENT} ${OF_SLA}`,
  slaTimeLeft: `[il] reste <compare> <duration> [de sla | avant [le] (dépassement | échéance)]
    | <compare> <duration> restant*`,
  asksTimeLeft: `combien de temps [il] reste ${INVERTED}
    | il reste combien de temps [avant le (échéance | dépassement)] | sla restant`,
  breachesWhen: `(va | vont | risque de | risquent de) (dépasser | exploser | être dépassé*) [${SLA}] <when>
    | (va | vont) passer hors (délai* | sla) <when> | (va | vont) sortir du sla <when>`,
  breachingWhen: `(dépassent | explosent | expirent | (arrive | arrivent) à échéance) ${SLA} <when>
    | sla* (expire | expirent | saute | tombe | (arrive | arrivent) à échéance) <when>`,
  closestToBreach: `${THE_MOST} proche* (du dépassement | de la violation)`,
  responseSla: RESPONSE,
  resolutionSla: "de résolution",
  breachedResponse: breached(RESPONSE),
  breachedResolution: breached("de résolution"),
  slaStage: "sla* [<is>] [encore] <values>",
  runningSlas: "(court* | courent | tournent) [encore]",
  missedMost: `(dépassé* | dépassent | explosé* | explosent | raté* | ratent) <extreme> [souvent]
    (${SLA} | (les | ${ITS}) délais)`,
};
