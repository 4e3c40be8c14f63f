import type { Patterns } from "../grammar.ts";
import {
  APPROVAL,
  APPROVE,
  ASKING,
  ASSIGNED,
  AWAITING,
  doing,
  HAS,
  I_HAVE,
  INVERTED,
  IS,
  LEFT_TO_ME,
  LINKED,
  NOW,
  OF,
  PEOPLE,
  TO,
  UPDATE,
  WE_HAVE,
  WHICH,
} from "./phrases.ts";

const QUEUE = "(file* [de attente] | bannette* | corbeille* | pile* | backlog | périmètre)";
const ADVERB = "[déjà | encore | actuellement | bien]";

/** Who did what, and whose the records are. */
export const people: Patterns = {
  doneBy: "<verb> par <references> | <verb> de la part de <references>",
  reportedBy: `<references> [nous] ${HAS} [déjà] (appelé* | contacté*)`,
  doneWhenName: "(a | ont) <verb> <when> <references>",
  doneWhenBy: `<verb> <when> par <references> | <references> [nous] (ai | ${HAS}) ${ADVERB} <verb> <when>`,
  nameWithVerb: `<references> [nous] ${HAS} ${ADVERB} (<verb> | <baseVerb>)
    | (a | ont | que) <verb> <references> | a t (il | elle) <references> (<verb> | <baseVerb>)
    | <baseVerb> par <references>`,
  eitherDoneBy: "<verb> [à | par] (<or> | <and>) <verb2> (à | par) <references>",
  endedBy: "<values> par <references>",
  stateSetBy: "([mis | mise | mises] <values> | <status>) par <references>",
  notDoneBy: `ne <references> (${IS} pas | ${HAS} pas été) [encore] <verb>
    | <references> ne (ai | ${HAS}) pas [encore] <verb>`,
  iDid: `(${I_HAVE} | je en ai | en ai-je) ${ADVERB} (<verb> | <baseVerb>)
    | ${I_HAVE} réussi à [en] <baseVerb>`,
  iCreated: `${I_HAVE} (fait | faits | faite*)`,
  iClosed: `${I_HAVE} (terminé* | fini* | achevé*)`,
  iResolved: `${I_HAVE} traité`,
  iOpened: "ouvert* par mes soins",
  iRequested: "(demandé* | commandé*) par mes soins",
  iDidNot: "je ne <baseVerb> pas",
  iRaisedFor: `${I_HAVE} (ouvert* | créé* | soumis* | saisi* | déclaré* | fait*)
    [(un | une) (<table> | <noun>)] (pour | au nom de | pour le compte de) <references>`,
  openedBy: `ouvre <references> | <references> ${HAS} ouvert`,
  byDefault: "du côté de <references>",
  iAm: "(je suis | suis-je) [<the>] <field>",
  isEither: "je suis [soit] [<the>] <field> (<or> | [,] soit) [<the>] <field2>",
  referenceIsField: `<references> ${IS} [<the>] <field> | <references> (comme | en tant que) <field>`,
  assignedTo: `(${ASSIGNED} | confié* | remis* | escaladé* | transmis*) ${ADVERB} ${TO} <references>
    | me (${IS} | ${HAS} été | étant) ${ADVERB} (${ASSIGNED} | confié*)
    | (on me a | me a-t-on) (${ASSIGNED} | confié* ) | (dans | de) (ma | mes) ${QUEUE}
    | [dans] (la | le | les) ${QUEUE} ${OF} <references>
    | (chez | entre les mains de | à la charge de) <references> | à ma charge
    | me (était | étaient) ${ASSIGNED} | je me occupe | je (traite | gère | ai en charge)
    | (sur (lequel | laquelle | lesquels | lesquelles | quoi)
    (je travaille | ${doing("travaill")} <references> | <references> ${doing("travaill")} ${INVERTED}))
    | (se occupe | que traite | gère) <references>
    | <references> (se occupe | traite | gère | a en charge) ${INVERTED}
    | <references> ${HAS} en (sa possession | charge) | (porté* | suivi* | piloté*) par <references>
    | (revient | reviennent) à <references> | envoyé* au <references> | ${doing("travaill")} <references>
    | <references> a dans sa ${QUEUE} | je détiens | (${IS} | actuellement) traité* par <references>`,
  sentTo: `<references> (ai | ${HAS}) reçu* | reçu* par <references>`,
  period: "reçu* <when>",
  received: `(on a | a-t-on | avons-nous | nous avons | ont été) reçu*
    | (on reçoit | reçoit-on | recevons-nous) | [il | elle] nous (fait | envoie | remonte | adresse)
    | on se est pris | ${WE_HAVE} absorbé*`,
  assignedBy: `(${ASSIGNED} | réaffecté* | réassigné*) par <references>
    | qui a (assigné | affecté | attribué | réassigné | réaffecté) [<the>] <references>
    | me ${HAS} ${ASSIGNED} <references>`,
  ownedBy: `(${OF} | pour | (appartient | appartiennent | appartenant) ${TO}
    | (fait | font | faisant) partie ${OF} | au nom de) <references>
    | <references> (ai | ${HAS}) [eu | eus | eues] | (ai | a | possède | utilise) <references>
    | (dispose <references> | <references> dispose ${INVERTED})
    | <references> (possède | utilise) ${INVERTED} | (compose | composent) <references>
    | <references> doit ${INVERTED} [nous] (restituer | rendre) | a t (il | elle) <references>
    | compte <references> | (doit-on | faut-il | on doit | dois-je | je dois | à) récupérer
    (auprès de | chez) <references>`,
  comingFrom: `(reçu* | venant | venu* | provenant
    | (vient | viennent | provient | proviennent | venaient | provenaient) | émanant | en provenance
    | de la part) ${OF} <references> | (été ouvert* | créé* | déclaré*) pour <references>
    | (ouvert* | créé* | déclaré*) (au nom de | pour le compte de) <references>
    | (issu | issus | issue | issues*) ${OF} <references>
    | (signalé* | déclaré* | remonté*) (par | depuis) <references>
    | (nous ${HAS} envoyé* | envoyé* par) <references>`,
  concerning: `${doing("concern")} [<the>] <name>`,
  orderedFor: "(demandé* | commandé*) (au nom | pour le compte) de <references>",
  orderedBy: "(article* | élément* | item*) (commandé* | demandé*) par <references>",
  forCaller: "(pour | de | du) [le] (appelant* | demandeur*) <references> | pour le compte de <references>",
  forMe: "historique de mes",
  openWithUs: `<references> ${HAS} [encore] [quoi] de ouvert chez nous`,
  lastRaised: `quand <references> ${HAS} <baseVerb> [un | une] pour la dernière fois`,
  onMyBehalf: "pour mon compte | en mon nom",
  locatedIn: `([situé* | basé* | localisé* | installé* | hébergé* | ${doing("travaill")}
    | se ${doing("trouv")}] (${TO} | en | dans | sur | chez) | affectent | affectant
    | ${doing("impact", "touch", "concern", "vis", "cibl")} | ${doing("port")} sur | ${LINKED} ${TO})
    <references>`,
  otherThan: "(tout le monde | tous) (sauf | hors) <references>",
  someoneElse: `(quelqu'un de autre | (un | une) autre
    (collègue | personne | utilisateur | groupe | équipe)) [que <references>]
    | (un | une) (personne | groupe | équipe) autre que <references> | de autres (personnes | utilisateurs)`,
  nameWithTitle: "(monsieur | madame | mme | mlle | m .) <name>",
  whoDid: `qui [[le | les] (a | avait) ${ADVERB}] (<verb> | <baseVerb>) | qui (a | en a)
    | ${WHICH} ${PEOPLE} ((a | ont) [<verb> | <baseVerb>] | <verb> | <baseVerb>) | qui nous [a] <verb>
    | (${WHICH} ${PEOPLE} [qui] | ${PEOPLE} qui) [nous] [a | ont] <verb> | ${PEOPLE} ayant <verb>
    | chaque ${PEOPLE} ${HAS} (<verb> | <baseVerb>) | chacun (a | en a) ${INVERTED} [<verb>]
    | par qui ${HAS} été <verb> | qui (a reçu | reçoit)`,
  pendingWith: `${AWAITING} [le | la | une] ${APPROVAL} (${OF} | par | chez) <references>
    | à ${APPROVE} par <references> | <references> doit ${INVERTED} [encore] ${APPROVE}
    | <references> ${HAS} [encore] (des | un | une) (demande* | changement* | approbation* | validation*) à
    ${APPROVE}`,
  approvalsWith: `(en attente (chez | de | pour | auprès de) | attend | attendent) <references>
    | (bloqué* | coincé*) chez <references>`,
  undecided: `sans (réponse | décision) | bloqué* | ${AWAITING} [une] décision | qui le attendent`,
  myCharge: `je (gère | dirige | encadre | pilote | suis [le | la] responsable ${OF}) <references>`,
  approvalsSought: `(pour | sur | de) mes [propres] (demandes | commandes) | ${I_HAVE} demandées
    | (demandées | sollicitées) par <references>`,
  unapprovedFor: `(${AWAITING} | [bloqué* | coincé*] en) ${APPROVAL} [depuis] <compare> <duration>`,
  haveToApprove: `${LEFT_TO_ME} [encore] [des | un | une] <table> [en attente] à ${APPROVE}
    | mes <table> à ${APPROVE}`,
  howManyToApprove: `${LEFT_TO_ME} combien de <table> à ${APPROVE}`,
  myOpenWork: `il me reste | me reste ${INVERTED} | par quoi je attaque [aujourd'hui | ce matin]
    | je en ai de ouvert* | (je dois | dois-je) (terminer | finir | boucler)`,
  inQueue: `dans (ma ${QUEUE} | la ${QUEUE} ${OF} <references>) [ce matin | aujourd'hui]
    | <references> a dans sa ${QUEUE} | [la] file [de attente] [${OF}] <references>`,
  inOurQueue: `dans notre ${QUEUE} [ce matin | aujourd'hui]`,
  theTeam: `(de | dans | par | pour) le équipe [qui [sont] | ${NOW}]`,
  unnamedTeam: "le équipe",
  asOfToday: "à ce jour | à date | à le heure actuelle",
  absence: "en (congé* | vacances | arrêt maladie) [aujourd'hui | cette semaine] ?",
  notAssignedTo: "mais pas à <references>",
  dueSoon: `bientôt (à échéance | dus | dues*) | (arrive | arrivent) bientôt à échéance
    | proche* de (le | leur | son) échéance`,
  deadline: "<verb> de ici [à | au] [<the>] <period>",
  happensWithin: "[<field>] <verb> à <duration>",
  notUntil: "ne <verb> pas avant [<the>] <period>",
  closedUnresolved: "(fermé* | clos | clôturé*) sans (avoir été | être) résolu*",
  neverUpdated: `[ne (a | ont)] jamais [été] (${UPDATE} | modifié*)`,
  updateCount: `(${UPDATE} | modifié*) <predicate>`,
  newerThan: "plus (récent* | jeune*) que <duration>",
  stillOpen: `[il] [nous] reste ${INVERTED} | restent | restant* | stock de
    | ((encore | toujours) ouvert* | à traiter) (aujourd'hui | ce matin | cet après-midi)`,
  newlyCreated: "nouveaux | nouvelles",
  mineInState: `${I_HAVE} des (<table> | <noun>) de <values>`,
  hasAssignee: `avec (un | une) (utilisateur | personne) ${ASSIGNED}`,
  iDidEither: `${I_HAVE} <verb> <or> <verb2> [<when>]`,
  leftFrom: `(reste | restent) ${OF} [<the>] <period>
    | (est | sont | reste | restent) [toujours | encore] ouvert* depuis [<the>] <period>`,
  toApprove: `${ASKING} (quelque chose | des (choses | trucs)) à ${APPROVE}`,
};
