import type { Patterns } from "../grammar.ts";
import {
  ASSIGNED,
  FIRST,
  HAS,
  I_HAVE,
  INVERTED,
  ITS,
  OF,
  RAISES,
  SORTED_BY,
  THE_MOST,
  TO,
  WE_HAVE,
  WHICH,
} from "./phrases.ts";

const ALSO = "(<and> | <comma> [<and>] | avec)";
const ARTICLE = `[${ITS} | <the>]`;
const BY = `(par | selon | suivant | en fonction ${OF})`;
const SORTED = `${SORTED_BY} ${ARTICLE}`;
const GROUPED = `(groupé* | regroupé* | réparti* | ventilé* | grouper | regrouper | répartir | ventiler
  | détaillé* | croisé* | croiser | décliné* | éclaté*) [les]`;
const CHART = "(graphique | graphe | diagramme | histogramme | camembert | tableau [croisé | de bord])";
const BIG = "(haut* | élevé* | grand* | gros | grosse* | long* | longue* | important*)";
const TIME = "(temps | tps | délai* | durée*)";
const COMMON = `(touché | chargé | fréquent | sollicité | répandu | courant | représenté | utilisé
  | nombreux)`;
const RESOLUTION = "[de] (résolution | traitement)";

/** Counts, groups, order, columns and charts. */
export const lists: Patterns = {
  count: `combien [de] | nombre [total] [${OF}] | (nb | nbre | nbr) [de] | compte (moi | les) | compter
    | comptez | décompte | comptage | dénombrer | volumétrie | quantité de | (sont | sommes) combien
    | combien (sont-ils | sommes-nous) | (en | en termes de) (nombre | volume) de
    | (fais | faites) [moi] (un | le) (décompte | comptage | compte) [${OF}] | compte combien de
    | me compter | (${WE_HAVE} | il y a | y a ${INVERTED}) [eu | reçu] beaucoup de
    | [il] y en a ${INVERTED} beaucoup | tu me comptes`,
  whatElse: "(quoi | que est-ce que il y a) de autre | de autres",
  lately: "ces derniers temps",
  askedBy: "<name> (me | nous) demande | <name> (veut | voudrait | aimerait) savoir",
  group: `((${GROUPED} | compté* | agrégé* | totalisé*) ${BY}
    | (pour | dans | de | par | à | sur) (chaque | (chacun | chacune) des) | entre les) ${ARTICLE} <fields>
    [(et | puis) par <fields2>] | (croiser | croisement ${OF}) [<the>] <fields>
    (avec [<the>] <fields2> | et [<the>] <fields2>) | / <fields> | chaque <fields> ${HAS}`,
  groupOrSort: `(par [${ITS}] | (selon | suivant | en fonction ${OF}) ${ARTICLE}) <fields>
    [et par <fields2>]`,
  shaping: `répartition | ventilation | regroupe | regrouper | regroupez | grouper | répartis | répartir
    | ventile | ventiler | statistiques | classement | palmarès | classer | podium`,
  byClass: `(par | ${WHICH}) <table>`,
  userField: "utilisateur*",
  contactDetails: "coordonnées",
  ageField: "ancienneté | âge",
  measure: `<fn> (${OF} [<the>] | <the>) <field> | <field> (<fn> | total)
    | (nombre | montant) <fn> de <field>`,
  meanResolution: `${TIME} (moyen* | moyenne*) ${RESOLUTION}
    | (temps | délai | durée) de traitement (moyen | moyenne)
    | (temps | délai | durée) (moyen | moyenne) de résolution en (heures | jours)
    | (met | mettent | prend | prennent) le plus de temps (à | pour) résoudre [${ITS}]
    | ${TIME} moyen* entre (la création | le ouverture) et la résolution
    | ${THE_MOST} lent* (à | pour) résoudre`,
  meanClosure: `(temps | délai | durée) <fn> de (clôture | fermeture | livraison | réalisation)
    | (temps | délai | durée) <fn> entre la (création | ouverture) et la (clôture | fermeture)
    | délai moyen (livraison | clôture) | combien de temps se écoule ${INVERTED} en moyenne entre la
    (création | ouverture) et la (clôture | fermeture)`,
  totalSpent: `combien [a-t-on | on a | avons-nous] dépensé | dépensé combien | dépense* [totale*]
    | pour combien | combien en valeur | acheté pour combien [de] | (combien | [ce] que) (vaut | valent)
    | valeur (du | de le | de la | des) | ça (vaut | représente en valeur) combien
    | combien [nous] (a | ont) ${INVERTED} coûté | [ça] [nous] (a | ont) coûté combien
    | ${WE_HAVE} payé combien | combien ${WE_HAVE} payé | (coût | valeur) [du] parc
    | quel budget ${WE_HAVE} consacré ${TO}`,
  highest: `<field> ${THE_MOST} ${BIG} | plus ${BIG} <field> | ${SORTED} nombre de <field>`,
  lowest: `<field> ${THE_MOST} (bas | basse* | faible* | court* | petit*)`,
  extreme: "<extreme> de <field>",
  earliest: "<field> <age>",
  mostOften: "<extreme> [souvent] <status> | <status> <extreme> [souvent | de fois]",
  most: `<extreme> [fréquent* | courant* | souvent | représenté* | touché* | impacté* | sollicité* | gros
    | répandu* | utilisé* | récurrent*] | le plus grand nombre de
    | (${SORTED} | par) (nombre | volume) [de | décroissant]
    | [nous] [a | ont | ayant] (généré* | génèrent | générant | causé* | causent | concentre | concentrent
    | compte | comptent | comptant | totalisent | totalisant | cumulant | concentrant | enregistrent
    | cumulent | subi | connu | reçoit | reçoivent | envoie | envoient) <extreme> [de]
    | (fait | font | revient | reviennent) <extreme> [souvent] | surtout | principalement | majoritairement
    | [nous] (sollicite | sollicitent | appelle | appellent) <extreme> [le (support | informatique)]
    | la (plupart | majorité) [${OF}] | ayant ouvert <extreme> [de] | a <extreme> souffert
    | [notre] plus gros | <extreme> (élevé* | haut*)`,
  sort: `${SORTED} <field> [[,] <direction>] | <verb> <age> [${FIRST}] | par ordre [<direction>] de <field>
    | [${SORTED} | par] <field> [,] (${OF} | de la) <age> ${TO} [la]
    (plus (récent* | ancien | ancienne) | moins récent*)`,
  sorting: "trie | trier | triez | trié* | tu me tries",
  rankedBy: "par | selon | causant",
  byAge: `[trié* | classé*] ${OF} <age> ${TO} <age2> | <age> ${FIRST} | en commençant par <age>`,
  oldestFirst: `[${SORTED} | par | dans le] ordre chronologique
    | (${SORTED} | par) ancienneté [décroissante]`,
  newestFirst: `[${SORTED} | par | dans le] ordre
    (chronologique inverse | antéchronologique | antichronologique)
    | (${SORTED} | par) ancienneté croissante`,
  highToLow: `${OF} [la] plus (${BIG} | fort*) ${TO} [la]
    (plus (bas | basse | faible | petit*) | moins ${BIG}) | (le | la | les) plus (haut* | élevé*) ${FIRST}
    | du plus ${COMMON} au moins ${COMMON}`,
  lowToHigh: `${OF} [la] plus (bas | basse | faible | petit*) ${TO} [la] plus ${BIG}
    | (le | la | les) plus (bas | basse* | faible*) ${FIRST}`,
  alphabetical: `[${SORTED} | par | dans le] ordre alphabétique | liste alphabétique`,
  limit: `<number> (premiers | premières | résultats | lignes | principaux | principales) [résultats]
    [maximum | max | suffiront | suffisent] | (limité* | limiter) [à | aux] <number> [premiers | premières]
    [résultats | lignes] | principaux | principales | top <number> ${OF}
    | (les | top) <number> (articles | éléments | produits) [de | du] catalogue`,
  lastFew: "<number> dernier*",
  latestOne: `(dernier | dernière) (<table> | <noun>) [<verb>]
    | (<table> | <noun>) (le | la) plus (récent | récente)`,
  nextOne: `[(pour quand | quand) est (prévu* | planifié*) (le | la)] (prochain | prochaine) <table>
    [planifié* | prévu* | programmé*]`,
  nextFew: "<number> prochain* <table> [planifié* | prévu* | programmé*]",
  soonestFirst: `[[${SORTED} | par] (échéance | date)] ${THE_MOST} proche* ${FIRST}`,
  mostLoaded: `[qui est | est] <extreme> (chargé* | surchargé* | débordé* | occupé* | sous le eau)
    | [qui en a | a] <extreme> sur les bras`,
  mostUrgent: `${THE_MOST} (urgent* | prioritaire* | critique* | grave* | important*) [${FIRST}]
    | [trié*] du plus (urgent | prioritaire | critique) au moins (urgent | prioritaire | critique)
    | en commençant par les (p 1 | critiques | plus (urgents | prioritaires))
    | [les] (p 1 | critiques) ${FIRST}`,
  leastUrgent: `<the> moins (urgent* | prioritaire* | critique*) [${FIRST}]`,
  mostExpensive: `${THE_MOST} (cher* | coûteux | coûteuse* | onéreux) [${FIRST}]
    | [trié*] du plus cher au moins cher`,
  cheapest: `<the> moins cher* [${FIRST}] | [trié*] du moins cher au plus cher`,
  mostViewed: `${THE_MOST} (vu | vus | vues | lu | lus | lues | consulté* | populaire*) [${FIRST}]
    | [trié*] du plus (consulté | lu | vu) au moins (consulté | lu | vu)`,
  leastViewed: "<the> moins (vu | vus | vues | lu | lus | lues | consulté*)",
  bestRated: "<the> mieux (noté* | évalué*)",
  mostOrdered: `[(article* | élément* | produit*) [[de | du] catalogue [de service*]]] [qui] [sont]
    ${THE_MOST} [souvent] (commandé* | demandé*) [(dans le | au | du) catalogue]
    | top <number> [des] (articles | éléments | produits) [[de | du] catalogue] (commandés | demandés)
    | demandes par (article | élément) [[de | du] catalogue]`,
  whichField: `${WHICH} [(est | sont) <the>] <field> | ce est ${WHICH} <field> | ${WHICH} <field> ${RAISES}`,
  fieldOf: `<field> ${OF}`,
  whoInGroup: `qui [,] (dans | chez | ${OF} | au sein ${OF}) <references> [,]
    (a [<verb> | <baseVerb>] | <verb>)`,
  fields: `<field> (<and> | <comma> [<and>]) ${ITS} <fields>
    | <field> (actuel | actuelle | ${ASSIGNED} | concerné* | associé*)
    [(<and> | <comma>) ${ARTICLE} <fields>] | <field> <and> de <fields>`,
  columns: `(y compris | en (affichant | indiquant | montrant | précisant | incluant)
    | (et | <comma>) (affiche | afficher | montre | montrer | indique | indiquer | donne | donner | précise
    | préciser | inclure | retourner) [moi]) [seulement | uniquement] ${ARTICLE} <fields>
    | (avec | et) ${ITS} <fields> | (avec | ainsi que) (le | la | les) <fields>
    | [avec] [<the>] (colonne* | champs) [:] <fields> | <fields> (de | pour) (chacun | chacune)`,
  listedColumns: "avec <fields>",
  withField: "avec <field>",
  whoColumn: `${ALSO} [me dire | dis-moi] (qui
    (se en occupe | les (traite | utilise | porte | pilote | gère | suit | réalise | détient | a [<verb>])
    | en est (responsable | chargé) | travaille dessus | est dessus) | à qui (ils | elles) sont ${ASSIGNED})
    | ${ALSO} (le technicien | la personne) qui (se en occupe | les traite) | ${ALSO} chez qui`,
  whenColumn: `${ALSO} (quand | la date à laquelle) (il | elle | ils | elles) ${HAS} été <verb>`,
  outcomeColumn: `${ALSO} (comment ça se est passé | se ils ont réussi | leur résultat)`,
  closingColumn: "<and> <field>",
  datesOf: `<fields> ${OF}`,
  withDetail: "avec <field>",
  byWhom: "(<and> | <comma> [<and>]) par qui",
  whereColumn: `${ALSO} où (ils | elles) (sont | se trouvent)`,
  ageColumn: `${ALSO} depuis (quand | combien de temps)`,
  whyColumn: `(<and> | <comma> [<and>]) (pourquoi | pour quelle raison)
    | (<and> | <comma> [<and>]) (pour quel motif | (ce est quoi | quelle est) la raison)`,
  durationColumn: "<and> (combien de temps (ça a | ils ont) pris | en combien de temps)",
  resolutionColumn: `${ALSO} (comment* (ça a | il a | ils ont) été (résolu* | réglé*)
    | la solution [apportée]) | , ${I_HAVE} besoin de la solution`,
  priceColumn: `<and> (pour combien | à quel prix | combien (ça | il | elle) (coûte | a coûté))
    | pour combien [,] (en tout | au total)`,
  allColumns: "avec (tous les champs | toutes les colonnes) | tous les champs",
  chart: `[en | sous forme de | dans un | (fais | faites) [moi] (un | une) | un | une] ${CHART}
    [(à | en) (barres | secteurs) | circulaire] [${OF}]`,
  fileFormat: "(au format | en | dans un fichier) (csv | json | markdown | excel | pdf)",
  deskTickets: "<noun> (du support | de la (hotline | assistance))",
  quotedTableName: "<quoted>",
  makeChart: `(crée | créer | génère | trace) [moi] (un | une) ${CHART}`,
  openingVerb: "groupe | classe | range",
  openAsVerb: "ouvre | ouvrir | ouvrez",
  request: "<request>",
  allWork: "travail | boulot",
  recordsOverTime: `historique ${OF} (<table> | <noun>)`,
  quotedTable: '" <table> "',
  listInstruction: `(filtre | filtrer | filtrez | filtré*) [sur | par] | [<the>] inventaire ${OF}
    | état des lieux ${OF} | bilan [${OF}]`,
};
