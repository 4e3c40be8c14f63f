import type { Patterns } from "../grammar.ts";
import { ASSIGNED, EXCEPT, HAS, HAVE, IS, ITS, LINKED, MY, NOT, OF, TO } from "./phrases.ts";

const FILLED = "(renseigné* | rempli* | défini* | saisi* | documenté* | identifié* | indiqué*)";
const LATER = `(postérieur* ${TO} | après | dépasse | a dépassé)`;
const EARLIER = `(antérieur* ${TO} | avant)`;
const IMPERATIVE = `(ferme | clôture | crée | assigne | affecte | attribue | réassigne | réaffecte | annule
  | approuve | valide | rejette | refuse | modifie | passe | escalade | commande)`;

/** Conditions on fields, and requests that no query can answer. */
export const patterns: Patterns = {
  numberValue: "<number> (fois | reprises | euros | pour cent) | niveau <number>",
  decimalComma: "<number> , <number2>",
  gigabytes: "<number> go",
  priceComparison: "[à | de | coûtant | coûte | coûtent | coûté | valant] <compare> <number> (euros | €)",
  overAmount: "(coûtant | coûte | coûtent | coûté) <compare> <number>",
  costsMoreThan: "plus cher* que <number> [euros | €]",
  costsLessThan: "moins cher* que <number> [euros | €]",
  causeUnknown: `cause [racine] [${IS}] [encore | toujours] inconnue`,
  uncategorized: `${NOT} catégorisé*`,
  amountRange: "entre <number> [euros | €] et <number2> (euros | €)",
  named: `[<the>] <kind> ${OF} <name> | <name> [,] (il | elle | ça)`,
  described: `[<the>] <kind> [<constraint2>]
    (dont* [<the>] | avec [<the>] | qui ${IS} | dont* le compte est) <constraint>`,
  describedByPlace: `[<the>] <kind> [<constraint>] (${OF} | (basé* | situé*) à) <references>`,
  vip: "<the> vip*",
  references: `<reference> (<or> | <and> | ni) (${TO} | par | ${OF} | sur | chez) <references>
    | <reference> ni <references>`,
  values: "<value> (<or> | <and> | ni) (de | en | à) <values> | <value> ni <values>",
  isOneOf: "(de | en | à) <values>",
  genericField: "par <field> <values>",
  compares: "(de | à) (<compare> <value> | <value> <bound>)",
  isBetween: "[compris*] entre <value> et <value2> | [de] <value> à <value2>",
  isDuring: "compris* <when>",
  isEmpty: `vide* | manquant* | absent* | ${NOT} ${FILLED}`,
  isFilled: FILLED,
  isTrue: "<field> (<is> | à) (oui | vrai | coché*)",
  isFalse: "<field> (<is> | à) (faux | décoché*)",
  constraint: `champ <field> [<is>] <predicate>
    | <field> (actuel | actuelle | ${ASSIGNED}) [<is>] <predicate> | <field> vaut <predicate>`,
  dotWalk: `<field2> ${OF} [<the> | ${ITS}] <field>`,
  dateOfVerb: "quand [est-ce que] (a-t-on | on a | avons-nous | a été) <verb>",
  amountFirst: "<predicate> de <field>",
  amountAround: "<value> [de] <field> <bound>",
  bothFields: "<field> <and> [<the> | de | à] <field2> [<is>] <values>",
  hasField: `${HAVE} (un | une) <field> [${FILLED} | ${LINKED} | disponible]
    | ${LINKED} à (un | une) <field> | ${HAVE} [des] <field> (${FILLED} | ${LINKED} | disponible*)`,
  hasTask: `${LINKED} ${TO} [<the>] <field>`,
  hasBoth: `${HAVE} [à la fois] (un | une) <field> et (un | une) <field2>`,
  lacksField: `<without> [<the>] <field> (${FILLED} | ${ASSIGNED} | ${LINKED} | désigné* | attitré*)
    | ne ${IS} ${LINKED} à (aucun | aucune) <field> | [il] manque [<the>] <field>
    | (aucun | aucune) <field> ne est ${FILLED} | (on ne a | ne a | ne ont) pas ${FILLED} <the> <field>
    | sans (renseigner | remplir | saisir | indiquer) [<the>] <field>
    | (aucun | aucune) <field> ne a été ${FILLED}`,
  lacksBoth: "(<without> | ne (a | ont | ayant) ni) [<the>] <field> ni [<the> | de] <field2>",
  lacksEither: "[il] manque [soit] [<the>] <field> (ou | [,] soit) [<the>] <field2>",
  emptyOrFlag: "<field> [<is>] (vide | absent) ou [<is>] <constraint>",
  bySysId: "(sys_id | identifiant système) [<is>] <text>",
  ungrouped: `${NOT} ${ASSIGNED} à (un | une) <kind> | [ne ${IS}] ${ASSIGNED} à (aucun | aucune) <kind>`,
  noIndividual: `(sans | pas à une) personne (${ASSIGNED} | précise | en particulier)
    | [mais] à (personne | aucun technicien) en particulier`,
  several: "plusieurs [fois] | à plusieurs reprises",
  repeatCount: "<status> <predicate> | <status> <predicate> entre [les] (équipes | groupes)",
  neverReassigned: `du premier coup | sans [aucune] (réaffectation | réassignation)
    | sans [jamais] (être | avoir été) (réaffecté* | réassigné* | transféré*)`,
  including: `(y compris | [en] incluant | inclure) [<functionWords>] <condition>
    | <condition> (inclus* | compris*)`,
  regardless: `((quel | quelle) que soit | peu importe) (<the> | ${ITS}) <field>
    | [sur] (tous | toutes) [les] <field> [confondu*]`,
  negated: `${EXCEPT} [<the>] (<table> | <noun>) [<functionWords>] <condition>
    | <condition> (exclus | exclues | exceptés)`,
  either: "soit <condition> [,] soit [<functionWords>] <condition2>",
  neither: "[ne (est | sont)] ni <condition> [,] ni [<functionWords>] <condition2>",
  expiredField: `(hors | [ne ${IS}] plus sous) <field> | <field> ${HAS} [déjà] <status>
    | <status> ${ITS} <field> | ne ${IS} plus couvert* par (la | une) <field>`,
  notExpired: "<field> ne (a | est) pas [encore] expiré*",
  urgent: "urgent*",
  severe: "grave* | majeur* | sérieux | bloquant*",
  prioritized: "prioritaires",
  major: "majeur*",
  escalated: "escaladé* | en escalade",
  unapproved: `${NOT} (approuvé* | validé*) | sans (avoir été | être) (approuvé* | validé*)
    | [passé* | réalisé* | fait*] sans (approbation | validation)`,
  unbreached: `sla* ${NOT} (dépassé* | violé*)`,
  hasConflict: `(en | ${HAVE} [un | des]) conflit*
    [détecté* | de (planning | calendrier | planification) | (dans le | au) (planning | calendrier)]
    | conflits [de] (planning | calendrier)`,
  laterThanField: `<field> [<is>] ${LATER} [<the> | ${ITS}] <field2>`,
  earlierThanField: `<field> [<is>] ${EARLIER} [<the> | ${ITS}] <field2>`,
  sameAsField: `<field> <is> (aussi | également) <the> <field2>
    | <field> et <the> <field2> sont (identiques | la même personne)`,
  differsFromField: `<field> (<is> différent* ${OF} | ne est pas) [<the>] <field2>`,

  // Without accents an order looks like a participle, and only the article after it tells them apart.
  opensWithCommand: `${IMPERATIVE} [moi] (<the> | tous | toutes | ${MY} | ce | cet | cette | <record>)`,
  command: "je (dois | veux | voudrais) faire (un | une) (demande | ticket | commande)",
  pastState: "(était | étaient) [encore] <condition> <when>",
  pastTenseAsPresent: "(était | étaient) [encore] <condition>",
  history: `((mis | mise | mises | passé*) en attente | ${ASSIGNED}) <when>`,
  pendingAction: `à (fermer | clôturer | annuler)
    | (doit | doivent | va | vont) être (fermé* | clôturé* | résolu* | annulé*)`,
  fieldChanged: `qui a (changé | modifié | baissé | monté) (<the> | ${ITS}) <field>
    | <field> ${HAS} (changé | été (changé* | modifié*))`,
  averageAge: "âge moyen | ancienneté moyenne",
  otherInterval: "par (heure de la journée | tranche horaire | jour de la semaine) | quel jour de la semaine",
  ageBands: `(répartition | ventilation | réparti* | ventilé* | regroupé*)
    [${OF} (incidents | tickets | backlog) [ouverts]] par (âge | ancienneté)
    | (tranche* | pyramide) ${OF} (âge* | ancienneté)`,
  bareAverage: `(en | la) moyenne | moyenne ${OF} | nombre moyen`,
  unsaid: "mes collègues | (le | la | les) même*",
  withAttachment: "(avec | sans) [une | des] pièce* jointe*",
  colleaguesOf: "collègues de <references>",
  nearly: "presque | quasiment",
  whetherAll: "est-ce que (tous | toutes)",
  areAll: `(${IS} | ${HAS}) (tous | toutes) [été] (<values> | <status>)`,
  similarTo: `(similaire* | semblable* | identique* | ressemble | ressemblent | ressemblant) à [<the>]
    [<table>] <record> | comme <record>`,
};
