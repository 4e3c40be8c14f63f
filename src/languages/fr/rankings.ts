import type { Patterns } from "../grammar.ts";
import { FIRST, HAS, HAVE, IS, LINKED, NOT, OF, SORTED_BY, THE_MOST, UPDATE, WHICH } from "./phrases.ts";

const SYSTEMS = `(système* | ci | cis | élément* de configuration | service* [métier*] | applis
  | applications)`;
const HAVING = `[qui] [nous] (${HAVE} [eu* | généré | causé | posé | connu | subi] | posent | génère
  | génèrent | générant)`;
const PILE_UP = "(bloquent | attendent | traînent | se (accumulent | entassent | empilent))";
const FASTEST = "[le | la | les] plus (vite | rapidement)";
const MEAN_TIME = `[qui] ${HAVE} le (temps | délai) [moyen] de (résolution | traitement) [moyen] le plus`;
const LINKED_INCIDENTS = `(incidents | tickets) [${LINKED}]`;

/** Rankings whose field is not named. */
export const rankings: Patterns = {
  ranking: `<extreme> (nombreux | nombreuses | fréquent* | gros) ${FIRST}`,
  rankedValues: `<fields> (classés | classées | triés | triées) (par | selon) [le] (nombre | volume) de
    | <fields> (récurrents | récurrentes) | ${WHICH} <fields> le plus de`,
  bottomFew: "flop <number>",
  fastest: `(résout | résolvent | traite | traitent) [les (tickets | incidents)] ${FASTEST}
    | ${THE_MOST} rapide* [(à | pour) résoudre]
    | (meilleur | plus court) (temps | délai) [moyen] de (résolution | traitement)`,
  whoIsFastest: `qui ((résout | traite) [les (tickets | incidents)] ${FASTEST}
    | est le plus rapide [(à | pour) résoudre])`,
  slowest: "résolu* le plus lentement",
  worst: "pire | plus mauvais | moins bon",
  best: "meilleur*",
  whichDid: `${WHICH} <field> [${HAS}] <verb>`,
  fastestBy: `[${WHICH}] <fields> ${MEAN_TIME} (court | bas | faible)`,
  slowestBy: `[${WHICH}] <fields> ${MEAN_TIME} (long | élevé)
    | ${WHICH} <fields> est ${THE_MOST} (long | longue) à résoudre`,
  longestRunning: "[qui] (a | ont) duré le plus longtemps",
  idleLongest: `(sans (${UPDATE} | activité) | ${NOT} bougé) depuis le plus longtemps`,
  whoResolvesMost: "qui (résout | règle)",
  whoIsBusiest: `qui a le plus de (travail | boulot) | qui croule sous (les tickets | le travail)
    | qui est (sous le eau | débordé* | surchargé*)`,
  howBusy: `où en est la charge ${OF} <references>
    | comment* (se porte | va) (le backlog | la file) ${OF} <references>`,
  loadOfTeam: `(comment* (se répartit | est répartie) | répartition de) la charge (${OF} | dans | chez)
    <references>`,
  whoHoldsApprovals: `qui (bloque | retient | fait attendre | laisse traîner)
    | chez qui ${PILE_UP}
    | chez qui [est-ce que] les (validations | approbations) ${PILE_UP}`,
  mostIncidents: `${HAVING} <extreme> de ${LINKED_INCIDENTS}`,
  mostOutages: `[[top] <number> [des]] services ${HAVING} <extreme> de`,
  mostDowntime: `[top [<number>] [des]] ${SYSTEMS} [classés] par (temps | durée) de
    (arrêt | indisponibilité | interruption)`,
  mostBreached: `${WHICH} sla* [${IS}] ${THE_MOST} [souvent] (dépassé* | violé* | raté*)
    | sla* ${THE_MOST} [souvent] (dépassé* | violé* | raté*)`,
  mostChanged: `[${WHICH}] ${SYSTEMS} ([${IS}] ${THE_MOST} [souvent] (modifié* | changé*)
    | (change | changent) le plus)`,
  whichBase: `${WHICH} base* de connaissance* (a | contient | compte)`,
  byApplication: "(par | pour chaque) (appli | application)",
  byDatabase: "(par | pour chaque) base de données | quelle base de données a [eu]",
  sortedByName: `(${SORTED_BY} | par | dans le) ordre alphabétique`,
  byLastUpdate: `(${SORTED_BY} | par) activité <age>
    | (${SORTED_BY} | par) [date de] <age> (mise à jour | modification)`,
  agingRecords: "vieillissants | (vieux | anciens) en souffrance | vieux (tickets | incidents)",
};
