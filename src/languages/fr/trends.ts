import type { Patterns } from "../grammar.ts";
import { IS, NOT, OF, SLA, THE_MOST, TO, WHICH } from "./phrases.ts";

const RATE = "(taux | pourcentage | %) [global] [de]";
const VERSUS = `(vs [.] | versus | contre | (par rapport | comparé* | comparativement | face) ${TO}
  | plutôt que)`;
const ATTAINMENT = `([${RATE}] (respect | conformité | tenue | atteinte) [aux]
  (${SLA} | des (accords | ententes | engagements) de niveau de service) | taux sla*)`;
const IN_TIME = `dans (${SLA} | les (délais | temps) [${SLA}] | le respect ${SLA})`;

function per(unit: string): string {
  return `([groupé* | regroupé* | réparti* | ventilé* | reçu* | <verb>] par | [pour] chaque
    | ${unit} (par | après)) ${unit}
    [et par <fields>] | par <fields> et [par] ${unit}
    | de (un | une) ${unit} (sur | à) le autre | de ${unit} en ${unit}
    | ${WHICH} ${unit} [,] (le | notre) pic de | ${unit} ${THE_MOST} chargé*
    | (le | la | notre) (plus (gros | grosse) | pire) ${unit}
    | ${WHICH} ${unit} a été (le | la) (pire | plus chargé*)
    | ${WHICH} ${unit} [a-t-on | a | on a] [eu | compté | connu | reçu | enregistré] le plus de`;
}

/** Trends, comparisons of periods, and percentages. */
export const trends: Patterns = {
  perDay: per("(jour | jours | journée)"),
  perWeek: per("semaine"),
  perMonth: per("mois"),
  perCreation: "[groupé* | regroupé* | réparti* | ventilé*] par <unit> de (création | ouverture)",
  perQuarter: per("trimestre"),
  perYear: per("(an | année)"),
  daily: "quotidien* | quotidienne* | journalier* | quotidiennement | suivi (quotidien | journalier)",
  weekly: "hebdomadaire* | hebdo | suivi (hebdomadaire | hebdo)",
  monthly: "mensuel* | mensuelle* | mensuellement | historique mensuel | suivi mensuel",
  quarterly: "trimestriel* | trimestrielle*",
  yearly: "annuel* | annuelle*",
  overTime: `tendance* | évolution | (dans le | au fil du) temps
    | [comment] (évolue | évoluent | (a | ont) évolué) | courbe`,
  comparison: "comparer | comparez | comparaison | comparatif | compare | compare-moi",
  paceTrend: "(on résout | résout-on) de plus en plus (vite | lentement)",
  yearOnYear: `[<date> | <calendar>] ${VERSUS} [le] même mois [de] le (an | année) (dernier* | passé*)`,
  countOfEach: "[comment] se (répartit | répartissent) | comment* sont réparti*",
  comparedPeriods: `[en | de] [<the>] <period> ${VERSUS} [<the> | en] <period2>
    | (compare | comparer | comparez) [<the>] <period> (à | au | avec | et) [<the>] <period2>
    | [en] <period> (à | avec) (celui | celle | ceux) ${OF} [<the>] <period2>`,
  comparedWithNow: `(${VERSUS} | que [au | en]
    | [on] (fait | est) (mieux | moins bien | pire) [ou (mieux | moins bien | pire)] que) [<the>] <calendar>`,
  versus: VERSUS,
  share: `[quel | en] pourcentage | quelle (part | proportion) | [quelle est] la (part | proportion)
    | (part* | proportion* | taux) ${OF} | en % | (avec | et) (le | les | leur | leurs) pourcentage*
    | proportion | pèse combien [en pourcentage] | [quel est] le poids ${OF}`,
  shareOfWhole: `répartition en (pourcentage | %) [${OF}]`,
  shareVerb: "représente | représentent | pèse | pèsent",
  outOf: `(sur | dans | par rapport ${TO} | parmi) [le] (total | ensemble) [${OF}]
    | (dans | parmi | sur) (les | nos | (tous | toutes) les)`,
  slaAttainment: `${ATTAINMENT} | ${RATE} sla* [respecté* | tenu*] | performance* ${SLA}
    | (on (tient | respecte) | (tient | respecte) on | (tenons | respectons) nous) [bien] (nos | les) sla*`,
  asksAttainment: `où (en est-on | on en est | en sommes-nous) (côté | sur | avec | niveau) [les | nos] sla*
    | on (est | se en sort) comment* | comment* on (est | se en sort) | taux [de] sla*`,
  bestAttainment: `meilleur* ${ATTAINMENT} | (respecte | respectent) le mieux ${SLA}`,
  worstAttainment: `(pire | plus mauvais | moins bon) ${ATTAINMENT}
    | (respecte | respectent) le moins ${SLA}`,
  breachRate: `${RATE} (dépassement* | violation* | non-respect) [${SLA}]
    | ${RATE} sla* (dépassé* | violé* | raté* | manqué* | non (respecté* | tenu*))`,
  reopenRate: `${RATE} réouverture* | (${RATE} | (part | proportion) ${OF}) (incidents | tickets)
    (rouverts | réouverts)`,
  successRate: `${RATE} (réussite | succès)`,
  failureRate: `${RATE} échec*`,
  metSla: `[<verb>] ${IN_TIME} | (respecté | respectent | respectant | tenu) ${SLA}
    | sla* [${IS} | (a | ont) été] (respecté* | tenu*)`,
  metResponse: `(respecté | tenu | dans) ${SLA} de (réponse | prise en charge)`,
  metResolution: `(respecté | tenu | dans) ${SLA} de résolution`,
  missedSla: `${NOT} <verb> ${IN_TIME} | <verb> (hors | en dehors | au-delà) (${SLA} | [des] délai*)`,
  stillWithinSla: `(encore | toujours) ${IN_TIME}`,
  met: "respecté* | tenu* | atteint*",
};
