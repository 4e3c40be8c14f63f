import type { Patterns } from "../grammar.ts";
import {
  ASSIGNED,
  COMPANY,
  doing,
  HAS,
  I_HAVE,
  IS,
  NOBODY_HAS,
  NOT,
  OF,
  TAKEN,
  THE_MOST,
  TO,
  UPDATE,
  WE_HAVE,
} from "./phrases.ts";

const FOR = "depuis [<compare>] <duration> [<bound>]";
const NEWS = `(${UPDATE} | activité | modification* | mouvement | nouvelle* | évolution | suivi)`;
const UNCLOSED = `(${NOT} | ${NOBODY_HAS}) (fermé* | clos | closes* | clôturé*)`;
const UNTOUCHED = `(<without> ${NEWS} | ${NOT} (bougé | évolué | avancé | (eu | reçu) de ${NEWS})
  | ne (bouge | bougent) (pas | plus))`;

/** What happened to the records and when, and how long they have been left. */
export const events: Patterns = {
  ongoing: "en cours [ce matin | aujourd'hui | cet après-midi]",
  unclosed: UNCLOSED,
  stillActive: UNCLOSED,
  periodOfRecords: `${OF} [<the>] <period>`,
  missedWhileAway: `${I_HAVE} (raté | loupé | manqué)`,
  approvedFor: "<verb> pour [<the>] <period>",
  completedIncidents: "terminés | finis | finalisés",
  openSince: "depuis <duration>",
  openedThereThen: `ouvert* (${TO} | sur | pour) <references> [en | pendant | au cours ${OF}] [<the>]
    <period>`,
  wasOpened: `(${HAS} été | ${WE_HAVE}) ouvert*`,
  unresolvedFrom: `${NOT} (résolu* | traité* | réglé* | terminé* | fermé* | clos | clôturé*)
    [${OF} | en | pour | à] [<the>] <period>`,
  channel: `[<verb> | venu* | reçu* | passe | passent | ${IS} passé*] (par | via) [<the>] <values>
    | (provenant | venant | issus | arrivés) (${OF} | depuis) [<the>] <values> | <verb> en <values>`,
  happened: "<verb> (pour | à la date du) [<the>] <when>",
  notHappenedFor: `((${NOT} | ${NOBODY_HAS}) <verb> | ${UNTOUCHED})
    (${FOR} | <duration> | (dans | au cours de | pendant) les <duration>)`,
  notDone: `${NOT} <verb>`,
  notHappened: `${NOBODY_HAS} <verb> <when>`,
  untouched: `${UNTOUCHED} <when>`,
  neglectedFor: `(dorment | pourrissent | stagnent | à l'abandon) depuis [plus de | au moins] <duration>
    | (${doing("traîn")} | dorment) depuis [plus de] <duration> sans ${NEWS}`,
  unresolvedFor: `${NOT} (résolu* | traité* | réglé* | fermé* | clôturé*) (depuis | après | au bout de | en)
    [<compare>] <duration> | ${doing("traîn")} [chez nous | encore | toujours] depuis [<compare>] <duration>`,
  unassignedAfter: `${NOT} (${ASSIGNED} | ${TAKEN} [en charge]) (après | au bout de) [plus de] <duration>`,
  endedFor: `<verb> [(mais | et) ${NOT} (fermé* | clos | clôturé*)] depuis <compare> <duration>
    [(mais | et) ${NOT} (fermé* | clos | clôturé*)]`,
  newFor: `[resté* | encore | toujours | ${doing("traîn")} | (bloqué* | coincé*)]
    (à le état | au statut | en [état | statut]) nouveau (depuis | après) [<compare>] <duration>`,
  olderField: `<field> (date de | remonte à) plus de <duration>
    | <field> [${HAS} | ${IS}] (expiré* | échu* | dépassé* | passé*) depuis plus de <duration>`,
  openForRange: "(ouvert* | en cours) depuis entre <number> et <duration>",
  neglectedRecords: `(<table> | <noun>) (dormants | stagnants) [plus de] <duration>
    | <noun> inactifs [depuis] [plus de] <duration>`,
  bareAge: "[[depuis] <compare>] <duration>",
  undiscoveredFor: `${NOT} (vu | vus) (par (la découverte | discovery) | sur le réseau) depuis [plus de]
    <duration>`,
  age: `(de | ${doing("dat")} de | vieux de | vieille* de | âgé* de | (a | ont | ayant)) <compare>
    <duration> [de (ancienneté | âge)] | (vieux | vieille* | âgé*) de <duration> [<bound>]
    | de <duration> <bound> | plus (vieux | anciens | ancienne*) que <duration>`,
  ageRange: `(ouvert* depuis | (vieux | âgé* | datant) de) <number> à <duration>
    | (ont | ayant) entre <number> et <duration> | de <number> à <duration>`,
  elapsedSince: "<verb> depuis (plus de | au moins) <duration>",
  statusForDuration: `<status> (${FOR} | <compare> <duration> | de <duration> [<bound>]) | en cours ${FOR}
    | [avec] <compare> <duration> de <status>`,
  overdueBy: "en retard de (plus de | au moins) <duration>",
  timeInState: `(<status> | <values>) (${FOR} | depuis [<the>] <period>)`,
  recently: `<verb> ([le plus] récemment | dernièrement)
    | ([${THE_MOST}] récemment | dernièrement | (vient | viennent) de être) <verb>
    | (derniers | dernières) (<table> | <noun>) <verb>`,
  wasReopened: `${WE_HAVE} (rouvert | réouvert) | réouvertures | rouvert* | réouvert*`,
  wasDecided: `${WE_HAVE} <verb>`,
  recentlyEnded: "<values> (récemment | dernièrement) | récemment <values>",
  endedWhen: "<values> <when>",
  dueOpen: "à (faire | traiter | terminer | finir | résoudre) <when>",
  dueFor: "pour <period>",
  stuckIn: "(bloqué* | coincé*) [<functionWords>] <condition>",
  leftAs: "laissé* <status>",
  stillWaiting: "(encore | toujours) <values>",
  mineRejected: "(on me a | me a-t-on | me (a | ont) été) (refusé* | rejeté*) [<when>]",
  mineApproved: "(on me a | me a-t-on | me (a | ont) été) (accordé* | validé* | approuvé*) [<when>]",
  mineClosed: "(on me a | me a-t-on) (fermé* | clôturé*) [<when>]",
  mineResolved: "(on me a | me a-t-on) (résolu* | réglé*) [<when>]",
  dateFieldWithVerb: `<field> (${HAS} | qui) <verb> <when>`,
  whenFirst: "<field> (de | tombe | tombent | tombant | arrive | se situe | [est] fixée) [à] <when>",
  neverLoggedIn: `[ne se (est | sont | étant)] [encore] jamais connecté* | sans aucune connexion
    | jamais (utilisé* | servi)`,
  notLoggedIn: `([ne se (est | sont | étant)] (pas | plus | non) connecté* | sans connexion) [depuis]
    [plus de] <duration> | (comptes | utilisateurs) inactifs [depuis] [plus de] <duration>`,
  leftCompany: `(a | ont | ayant) quitté ${COMPANY} | partis [de le entreprise]
    | ne (travaille | travaillent) plus (ici | chez nous)`,
  joined: "(arrivé* | embauché* | recruté*) <when> | [qui] nous a rejoint <when>",
};
