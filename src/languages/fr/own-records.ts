import type { Patterns, Words } from "../grammar.ts";
import { APPROVE, ASKING, AWAITING, HAS, I_HAVE, INVERTED, IS, MY, OF, TAKEN } from "./phrases.ts";

const ONE = "(ticket | incident | demande | commande | dossier | changement)";
const NEW = "(nouveau | nouvel | nouvelle | deuxième)";
const ABOUT = `(${OF} | pour | sur | concernant | au sujet ${OF}) [<the> | ${MY}] [${NEW}] <topic>`;
/** One record of the asker's: "ma demande d'écran", "le ticket que j'ai ouvert pour le VPN". */
const MINE = `((mon | ma) ${ONE} [${ABOUT} | <topic>] [${OF} [<the>] <period>]
  | (le | la) ${ONE} que ${I_HAVE} <verb> [<when>] [${ABOUT}])`;
const MY_NEW = `${MY} [${NEW}] <topic>`;
const KIT = `(pc | laptop | ordinateur | ordi | poste de travail | portable)
  [portable | pro | professionnel]`;
const DELIVERED = `((sera | est | a) ${INVERTED} [été] (livré* | expédié* | envoyé*)
  | (arrive | arrivera) ${INVERTED} | va ${INVERTED} arriver | est ${INVERTED} parti*)`;
const FROM_ME = `[le (support | informatique) | on] ${AWAITING}
  ((ma | mon) (réponse | retour) | (une | un | des | quelque)
  (réponse | retour | infos | information* | chose) de (ma part | moi))`;
const WHY = `(pourquoi | pour quelle raison) ${ASKING}`;
const ENDED = "(fermé* | clôturé* | clos | annulé* | refusé* | rejeté* | [mis | mise] en attente | bloqué*)";

export const ownRecordWords: Words = {
  implies: {
    sc_req_item: `(sera | été) ${INVERTED} (livré* | expédié*)
      | (arrive | arrivera | où est | où en est) ${MY} ${NEW} | (vais-je | je vais) recevoir
      | suivi [de] commande`,
    incident: FROM_ME,
  },
};

/** People asking after one ticket or order of their own. */
export const ownRecords: Patterns = {
  myRecord: `est-ce que ${MINE} (est | a été) | ${MINE} (est (il | elle) | a ${INVERTED} été)`,
  myProgress: `(où en est | [le] (statut | état | avancement | suivi) de | des nouvelles de | que devient)
    ${MINE} | ${MINE} [,] (en est où | (ça | il | elle) (en est où | avance) | avance ${INVERTED})
    | (qui | quelqu'un) (se occupe ${INVERTED} de | traite | a ${INVERTED} pris en charge
    | travaille ${INVERTED} sur) ${MINE} | ${ASKING} ${MINE} ${HAS} été (traité* | ${TAKEN} en charge)
    | ${MINE} (${IS} (parti* | expédié*) | ${HAS} abouti)`,
  myNumber: `le numéro de ${MINE}`,
  myApprovalState: `(mon (manager | responsable | chef) | quelqu'un) ${HAS} [déjà] (approuvé | validé)
    ${MINE} | ${ASKING} ${MINE} (${HAS} été | ${IS}) (accepté* | accordé*)
    | ${ASKING} (ça | elle) ${HAS} été (validé* | approuvé* | accepté*)`,
  myOutcome: `${WHY} ${MINE} (${IS} | ${HAS} été) [encore | toujours] ${ENDED} | bloque ${MINE}
    | comment* (${MINE} ${HAS} été résolu* | a été résolu* ${MINE})`,
  myReplies: `(on me a | me a-t-on | (quelqu'un | le (support | technicien)) [me] ${HAS}) répondu
    (sur | à | pour) ${MINE} | [dernier*] (commentaire* | réponse*) (sur | de | à) ${MINE}`,
  myDelivery: `[quand] ${ASKING} (${MY_NEW} ${DELIVERED}
    | (arrive | arrivera | sera livré* | (vais-je | je vais) recevoir) ${MY_NEW})
    | ${MY_NEW} ${DELIVERED} quand | où [en] est ${MY} ${NEW} <topic>
    | je attends ${MY_NEW} [, (il | elle) arrive quand]`,
  myApprovers: `qui (doit [encore] ${APPROVE} | a <verb>)
    ((mon | ma) ${ONE} | mes (demandes | commandes | changements)) [${ABOUT}]`,
  computerOf: `mon ${KIT} | [le] ${KIT} ${OF} <reference>`,
  myTrouble: `${MY} <topic>`,
  hasOrders: "a passé* <references>",
  myActor: `qui a <verb> mon (ticket | incident) [(${OF} | sur | pour) [<the>] <topic>]`,
  myDay: "mes (<table> | <noun>) pour aujourd'hui",
  newsOfMine: `(quoi de (neuf | nouveau) | du (nouveau | neuf) | des nouvelles
    | il se est passé (quelque chose | quoi)) (sur | pour | de) mes (<table> | <noun>) <when>`,
  ofTheUser: "de le utilisateur",
  awaitingMyReply: FROM_ME,
};
