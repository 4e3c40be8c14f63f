import type { Patterns } from "../grammar.ts";
import {
  APPROVAL,
  ASKING,
  CAN_ORDER,
  DOWN,
  HAS,
  I_HAVE,
  INVERTED,
  IS,
  MY,
  NOT,
  NOW,
  OF,
  TAKEN,
  UPDATE,
} from "./phrases.ts";

const A_NEW = "[<the>] [nouveau* | nouvel | nouvelle* | deuxième | second | seconde | autre]";
/** On a list of current work, these say "now", and no date. */
const TODAY = "[[pour] aujourd'hui | ce matin | cet après-midi]";
const TO_DO = "(faire | traiter)";

/** People asking after their own work and orders. */
export const everyday: Patterns = {
  iOrdered: `${I_HAVE} (commandé | demandé) ${A_NEW} <texts> | ma commande ${OF} <texts>`,
  canOrder: `(${CAN_ORDER} | (pour | permettant de | permet de) (commander | demander)) [quoi] [comme]
    ${A_NEW} <texts> | (commander (un | une | des) [nouveau | nouvel | nouvelle]
    | ${I_HAVE} besoin de (un | une) (nouveau | nouvel | nouvelle)) <texts>
    | (formulaire [de demande] (pour | de) | ${CAN_ORDER} comme) ${A_NEW} <texts>
    | (commander | demander | réserver) <texts> | catalogue [de service*] (un | une | des) <texts>
    | formulaire <texts> | ${CAN_ORDER} ${A_NEW} <texts> (via | dans | sur | depuis) le catalogue`,
  inCatalog: "<texts> [au | dans le | du | via le | sur le] catalogue | catalogue [de service*] [:] <texts>",
  orderable: `${CAN_ORDER} | commandable* | disponible* [à la commande]
    | (articles | éléments) (actifs | disponibles) (du | de | au) catalogue`,
  catalogPrice: `(combien [ça] coûte [,] | [quel est le] prix de) [un | une] <topic>
    [(au | dans le) catalogue] | prix <topic> | <topic> (prix | tarif)`,
  orderedThing: `<topic> [${HAS} été] (commandé* | demandé*)`,
  whoOrdered: `qui a (commandé | demandé) ${A_NEW} <topic>`,
  deliveryColumn:
    "(ça | il | elle) (arrive | arrivera | sera livré*) quand | quand (ça | il | elle) (arrive | arrivera | sera livré*)",
  awaitsApproval: `(<references> attend ${INVERTED} | je attends) [encore] (une | la) ${APPROVAL} pour`,
  asksProgress: `où en ${IS} | (ça | il | elle) en est où | où (ça | il | elle) en est | en (est | sont) où
    | ça avance | (avance | avancent) ${INVERTED} | du (nouveau | neuf) [sur | pour] | des nouvelles [${OF}]
    | (état de avancement | avancement | suivi) ${OF} | [vous savez | tu sais] où ça en est
    | ça bloque (où | chez qui) | ${HAS} été ${TAKEN} en charge | [et] toujours rien
    | [et] je ne ai [toujours] (pas de nouvelles | rien reçu)
    | ${ASKING} quelqu'un se en (occupe | charge) ${INVERTED} | où ça (coince | bloque)
    | (ça | il | elle) ${HAS} été traité*`,
  notDelivered: `${NOT} (arrivé* | réceptionné*)`,
  onPlate: `(${I_HAVE} | il me reste | me reste ${INVERTED}) [quoi | encore] à ${TO_DO} ${TODAY}
    | (je dois | dois-je) ${TO_DO} [quoi] ${TODAY} [en (premier | priorité)]
    | ma (charge [de travail] | file [de attente] | to do [list] | todo)
    | charge [de travail] ${OF} <references> | <references> ${HAS} en charge | ${I_HAVE} en charge
    | (${I_HAVE} | <references> ${HAS}) sur le dos
    | sur quoi (travaille <references> | je travaille | <references> travaille ${INVERTED})
    | <references> travaille sur quoi | <references> a (quoi | quelque chose)
    (à ${TO_DO} | sur le feu | dans sa (file | pile)) | ${I_HAVE} [quoi] sur le feu
    | <references> a [encore] sur les bras | (${I_HAVE} | il me reste) [quoi] sur les bras
    | <references> reste [quoi | encore] [à ${TO_DO} | sur les bras] | mes priorités [du jour] ${TODAY}
    | <references> est occupé* (sur | à) quoi
    | je ne ai [toujours] pas [encore] (résolu* | traité* | terminé* | fermé* | clôturé*)
    | à (faire | traiter) par <references> | il me reste [quoi] de`,
  waitingForMe: `me (attend | attendent) ${TODAY}
    | (en attente de | attend | attendent) (mon | une) (action | intervention) [de ma part]
    | en attente de (ma part | mon côté)`,
  leftUntouched: `je ne ai pas (touché* | ${UPDATE} | regardé*) (depuis [plus de] <duration> | <when>)`,
  toPickUp: `(je peux | puis-je | je pourrais) (prendre | récupérer) [en charge]
    | je (peux | pourrais) reprendre`,
  inHandToday: "aujourd'hui | ce matin | cet après-midi",
  hasAny: "si <references> a [déjà]",
  pastRecords: "anciens | anciennes | précédents | précédentes",
  teamWork: "(backlog | charge [de travail]) [de] équipe",
  teamRecords: "(<table> | <noun>) de équipe",
  whoHasMine: `qui (se occupe de | traite | travaille sur | a pris [en charge] | gère | suit) ${MY}`,
  possessive: "mon",
  workload: "charge de travail | la charge | charge (actuelle | en cours) | charge | charge de chacun",
  currentWork: `(il y a | y a ${INVERTED} | on a | a-t-on)
    ((des | un | une) (<table> | <noun>) ${NOW} | ${NOW} (des | un | une) (<table> | <noun>))`,
  currentOfPriority: `[<table> | <noun>] <values> ${NOW}`,
  ownPlace: "(mon | ma) <kind> | (le | la) même <kind> que moi",
  isTroubled: `${ASKING} <references> ${HAS} (un | des) (souci* | problème*)`,
  isTopicDown: `${ASKING} <the> <topic> ${IS} [encore | toujours] ${DOWN}`,
};
