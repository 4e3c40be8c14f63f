import type { Patterns, Words } from "../grammar.ts";
import { HAS, HAVE, INVERTED, OF, RAISES, WE_HAVE, WHICH } from "./phrases.ts";

const HOW_LONG = "([en] combien de (temps | jours | heures) | en quel délai)";
const RESOLVE = "(résoudre | traiter | régler | corriger)";
const CLOSE = "(clôturer | fermer | livrer | terminer | réaliser | clore)";
const TAKES = `((met | mettent | prend | prennent | faut) ${INVERTED} | il [nous] faut
  | (mettons | prenons) nous | ça [nous] prend)`;
const RISING = `(en (hausse | baisse | augmentation | diminution)
  | (augmente | baisse | diminue | progresse | grossit | gonfle | monte | descend | redescend | recule
  | se (améliore | dégrade)) ${INVERTED} | augmentent | baissent | diminuent
  | (a | ont) ${INVERTED} (augmenté | baissé | diminué | progressé))`;
const MORE = "(plus | moins) [ou (plus | moins)] de";
const RATE = "(taux | pourcentage) [de]";
const MEMBER = "(membre | technicien | agent | personne | intervenant)";
const WITH_MOST = `[qui] [nous] (${HAVE} [eu* | généré | causé | posé | connu | subi] | causent | posent
  | génère | génèrent | générant) <extreme> de`;
const RAISED = `[qui] (${RAISES} | ayant (ouvert | créé | déclaré | signalé | soumis)) <extreme> de`;

export const measureWords: Words = {
  cue: {
    habit: "(le | les | chaque) (lundi* | mardi* | mercredi* | jeudi* | vendredi* | samedi* | dimanche*)",
    toCome: "sera | seront | (va | vont) être",
    nowadays: "ces temps-ci | ces derniers temps",
    now: `en ce moment | actuellement | pour le moment | à présent | sur les bras | maintenant
      | à le instant | à le heure actuelle | tout de suite`,
    allTime: "au total | en tout | depuis le début | eu",
    howLong: HOW_LONG,
    soFar: "depuis combien de temps | combien de temps [il] reste",
    toResolve: `${RESOLVE} | résolu* | résout | résolvons`,
    toClose: `${CLOSE} | livré* | clôturé*`,
    than: `que (hier | avant hier | en | au | le | la | ce | cette | lundi | mardi | mercredi | jeudi
      | vendredi)`,
    howMany: "combien | pourcentage | proportion",
    heldBy: "de | du | chez | affecté* | backlog | file",
    lasting: "depuis | après",
    recipient: "me",
  },
};

/** How long work takes, how figures move, and what they are ranked by. */
export const measures: Patterns = {
  asksPace: `[${TAKES}] ${HOW_LONG} [${TAKES}]`,
  paceWords: `(à | pour) (${RESOLVE} | ${CLOSE} | être (résolu* | traité* | livré*)) | ${TAKES}
    | résout ${INVERTED} | résolvons nous | sont ${INVERTED} résolu* | en (moyenne | général) | généralement
    | habituellement | de habitude | (attend | attendent) ${INVERTED} | pour que
    | (soit | soient) (résolu* | traité* | livré*) | ses (tickets | incidents)`,
  endedWithin: "<verb> (en | sous | dans les) <duration> [ou moins | maximum] | <verb> dans le heure",
  wasResolved: `(ont | a) ${INVERTED} été résolu* | ${WE_HAVE} résolu*`,
  rises: `[il | elle | ça] ${RISING} [ou [il | elle | ça] ${RISING}] | de (plus en plus | moins en moins) de`,
  comparedPace: `(résout | résolvons) ${INVERTED} [nous] [les (tickets | incidents)] plus
    (vite | rapidement | lentement) [ou (moins vite | plus lentement)]`,
  moreOrFewer: `[eu* | reçu | fait] ${MORE}`,
  comparedPeriods: "[en] <period> que [en | <the>] <period2>",
  reassignmentRate: `${RATE} (réaffectation* | réassignation*)`,
  cancellationRate: `${RATE} annulation*`,
  approvalRate: `${RATE} (approbation* | validation*)`,
  resolutionRate: `${RATE} résolution`,
  closureRate: `${RATE} clôture`,
  rejectionRate: `${RATE} (rejet* | refus)`,
  distinctValues: `<fields> (distincts | distinctes | différents | différentes)
    | (différents | différentes) <fields>`,
  perMember: `((par | [par | pour | de] chaque) ${MEMBER} | [par | pour | de] chacun) (${OF} | dans | chez)
    <references>`,
  perRecord: "par (<table> | <noun>)",
  topOfClass: `[[top] <number> [des] | ${WHICH} [sont les]] <table> ${WITH_MOST}
    | top <number> [des] <table> [par] | [<number>] <table> <extreme> (touché* | impacté*) par`,
  topUsers: `[[top] <number> [des] | ${WHICH}] (utilisateurs | collaborateurs) ${WITH_MOST}
    | top <number> [des] utilisateurs [par] | [<number>] (utilisateurs | collaborateurs | personnes) [qui]
    (nous | me) (sollicitent | appellent) <extreme>
    | (les | des | top) <number> [des] [premiers] (utilisateurs | collaborateurs | personnes) ${RAISED}`,
  mostOpen: "<extreme> gros backlog | <extreme> grosse charge [de travail]",
  commonIssues: `(types | sortes) de (incidents | tickets)
    | [types de] (incidents | tickets) les plus (fréquents | courants)
    | quel (type | genre) de (incidents | tickets)
    | [principal] (motif* | raison*) de appel [les plus (fréquents | courants)]
    | (incidents | tickets) par type | par type de (incident* | ticket*)`,
  lastTime: `(quand (a eu lieu | était | est survenu* | (a-t-on | avons-nous) eu*)
    | (de quand date | à quand remonte)) (le | la | notre) dernier*
    | [ça fait] combien de temps que on ne a pas eu de | ce était quand [,] (le | la | notre) dernier*`,
  hasPriorities: `${HAVE} [un | des] <values> [<status>]`,
  groupsIManage: `[<the>] (groupe* | équipe*)
    (que je (gère | dirige | encadre) | dont* je suis [le | la] (responsable | manager))`,
  missed: "dépassé* | raté* | manqué* | violé*",
  attainmentOf: `<references> (tient | respecte) ${INVERTED} [bien] (ses | les) sla*
    | comment* <references> se en sort ${INVERTED} (côté | sur | avec | niveau) [les | ses] sla*
    | (où en est <references> | <references> (se en sort comment* | en est où)) (côté | sur | avec | niveau)
    [les | ses] sla*`,
  openOf: `<references> (a | ont) [t (il | elle)] de ouvert* | <references> ${HAS} encore`,
};
