import type { Patterns, Words } from "../grammar.ts";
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
  ITS,
  LINKED,
  MEANS_TO,
  NOT,
  NOW,
  OF,
  SLA,
  TAKEN,
  TO,
  UPDATE,
  WHICH,
} from "./phrases.ts";

const BREACHED = `(dépassé* | violé* | enfreint* | explosé* | raté* | manqué* | non (respecté* | tenu*)
  | en (dépassement | violation | échec))`;
const BREACH = "(dépasser | exploser | rater | manquer | violer | sauter | être (dépassé* | violé*))";
const ABOUT_TO = `(${doing("risqu")} de | sur le point de | (près | proche*) de | va | vont)`;
const DEADLINE = "([date de] échéance | date (limite | butoir))";
const NOBODY_HAS = "personne ne (a | les a | le a) [encore]";
const WORKS_ON = `(se ${doing("occup")} [${OF}] | ${doing("travaill", "boss")} (sur | dessus))`;
const WILL = "[va | vont | doit | doivent]";
const FOR = "depuis [<compare>] <duration> [<bound>]";
const NEWS = `(${UPDATE} | activité | modification* | mouvement | nouvelle* | évolution | suivi)`;
const UNTOUCHED = `(<without> ${NEWS} | ${NOT} (bougé | évolué | avancé | (eu | reçu) de ${NEWS})
  | ne (bouge | bougent) (pas | plus))`;
const QUEUE = "(file* [de attente] | bannette* | corbeille* | pile* | backlog | périmètre)";
const LEFT_TO_ME = `(${I_HAVE} | il me reste | me reste ${INVERTED})`;
const ADVERB = "[déjà | encore | actuellement | bien]";
const PEOPLE = "(technicien* | utilisateur* | agent* | personne* | collaborateur* | intervenant*)";

/** What happens to a record, and the states that it leaves it in. */
export const eventWords: Words = {
  status: {
    open: `ouvert* | ${NOT} (résolu* | terminé* | traité* | réglé* | soldé* | fini* | livré* | finalisé*
      | corrigé* | réparé* | achevé* | pris en compte) | à (écluser | traiter | résoudre | faire | terminer)
      | reliquat | en (souffrance | instance) | encours | ${AWAITING} (résolution | traitement)
      | [qui] (reste | restent) à (traiter | résoudre | corriger | régler | livrer | faire)`,
    active: "actif* | activé* | en activité",
    inactive: "inactif* | inactive* | désactivé*",
    assigned: ASSIGNED,
    unassigned: `${NOT} (${ASSIGNED} | ${TAKEN} [en charge]) [à (quelqu'un | personne)]
      | à (assigner | affecter | attribuer | dispatcher | prendre [en charge])
      | [ne ${IS} [encore]] (${ASSIGNED} | ${TAKEN} en charge) (à | par)
      (personne | (aucun | aucune) ${PEOPLE})
      | (sans | ${AWAITING}) (affectation | assignation | attribution | prise en charge) | orphelin*
      | ${NOBODY_HAS} ${TAKEN} [en charge] | personne ne (se occupe | traite | est (dessus | ${ASSIGNED}))
      | sans personne [dessus | de ${ASSIGNED}] | (traité* | utilisé* | suivi*) par personne
      | sans (titulaire | preneur) | ${NOBODY_HAS} (récupéré* | regardé*) | à prendre
      | (aucun | aucune) ${PEOPLE} ne (est | a été) ${ASSIGNED} | sans (utilisateur | personne) ${ASSIGNED}
      | (attend | attendent) de être (${TAKEN} en charge | ${ASSIGNED})`,
    mine: `mes [propres] | mon | ma | (le | les | la) (mien | miens | mienne*) | jai
      | sous ma responsabilité | (qui sont | sont) à moi`,
    overdue: `en retard | échu* | hors délai* | ${DEADLINE} [est] [déjà] (dépassée | passée | échue)
      | dépassé (${ITS} | le | la) ${DEADLINE}`,
    expired: `expiré* | [est] [déjà] (dépassée | passée | échue) | (a | ont | ayant) dépassé
      | (arrivé* | venu*) à expiration`,
    stale: `stagnant* | stagne | stagnent | oublié* | ${doing("traîn")} | dorment | dormants | à l'abandon`,
    upcoming: "à venir | prochain* | futurs | futures*",
    reopened: "rouvert* | réouvert* | ré-ouvert*",
    reassigned: `réassigné* | réaffecté* | réattribué* | changé de (groupe | équipe | main*)
      | (fait | font) du ping-pong | (fait | font) le tour des (équipes | groupes) | baladé*`,
    breached: `sla* [${IS} | ${HAS} [été]] [déjà] ${BREACHED} | ${BREACHED} ${SLA}
      | sla* ${NOT} (respecté* | tenu*) | (hors | dépassement* | violation*
      | en (dépassement | violation | rupture | retard)) ${SLA} | ${NOT} (respecté | tenu) ${SLA}
      | ne (respecte | respectent | respectant) pas ${SLA} | (dépassent | dépassant | explosent) ${SLA}
      | en dépassement`,
    atRisk: `sla* [${IS}] (à risque | en (danger | péril) | menacé* | bientôt ${BREACHED})
      | [sla* [qui] [${IS}]] ${ABOUT_TO} [bientôt] ${BREACH} [${SLA}]
      | (proche* | près | à risque) (du | de) (dépassement | violation) [${SLA}] | bientôt hors ${SLA}`,
    myApproval: `(${AWAITING} | ${doing("nécessit")} | (soumis | soumise*) à) (mon | ma) ${APPROVAL}
      | ${AWAITING} ${APPROVAL} de ma part | (je dois | dois-je | il me reste à | me reste ${INVERTED} à)
      [encore] ${APPROVE} | ${LEFT_TO_ME} [encore] [quoi | quelque chose | des (choses | trucs)] à
      ${APPROVE} [aujourd'hui | ce matin] | à ${APPROVE} (par moi | de mon côté)
      | on me demande de ${APPROVE} | je peux ${APPROVE}`,
  },
  verb: {
    created: `créé* | arrivé* | arrivent | survenu* | ajouté* | rentré* | entrés | entrants | généré*
      | saisi* | tombé* | nous (est | sont) arrivé*`,
    opened: "ouvert* | ouvrent",
    reported: `signalé* | signalent | déclaré* | déclarent | remonté* | remontent | soumis* | enregistré*
      | déposé* | logué* | loggé* | nous a [déjà] (contacté* | appelé*)`,
    requested: "demandé* | commandé* | commandent | faites | passé commande",
    updated: `[(reçu | eu) une] ${UPDATE} [en dernier]
      | (modifié* | actualisé* | touché*) [en dernier | pour la dernière fois] | bougé`,
    resolved: `résolu* | résout | résolvent | réglé* | corrigé* | solutionné*
      | (passé* | mis) (à le état | en) résolu`,
    closed: `fermé* | ferment | clos | closes* | clôturé* | clôturent | soldé* | bouclé*
      | (passé* | mis) (à le état | en) (fermé | clos)`,
    reopened: "rouvert* | réouvert*",
    assigned: `${ASSIGNED} | (${TAKEN} | prend | prennent) en charge | ${WORKS_ON}`,
    owned: "détenu* | détient | possède | possèdent",
    managed: "géré* | gèrent | dirigé* | encadré* | managé* | piloté* | administré*",
    supported: `supporté* | maintenu* | maintient
      | (assure | assurent | fait) (le support | la maintenance) ${OF}`,
    made: "fabriqué*",
    written: "écrit* | rédigé*",
    approved: `approuvé* | validé* | accepté* | accordé* | signé*
      | (approuvé* | validé*) (par le | en | au) cab`,
    rejected: "rejeté* | refusé* | (rejeté* | refusé*) (par le | en | au) cab",
    published: "publié*",
    purchased: "acheté* | acquis | acquise*",
    discovered: "découvert* | scanné* | détecté* | détecté* par la découverte",
    implemented: `déployé* | implémenté* | réalisé* | effectué* | exécuté*
      | (mis | mise | mises) en (œuvre | oeuvre) | (mis | été (mise | mises)) en (prod | production)`,
    loggedIn: "[se (est | sont)] connecté*",
    due: `(${doing("arriv")} | vient | viennent | venant | ${WILL} arriver) à échéance
      | à (rendre | échéance) | dus | dues*`,
    scheduled: `planifié* | programmé* | prévu* | (a | ont | aura | auront) lieu | passent
      | au (planning | programme | calendrier) | (passe | passent | part | partent) en (prod | production)
      | (met | mettent) en (prod | production) | se (déroule | déroulent | déroulera | dérouleront) | calé*
      | positionné* | ${MEANS_TO} (déployer | livrer | mettre en (prod | production))
      | à (passer | réaliser | déployer | implémenter) | (quelqu'un a | on a) (planifié | programmé | prévu)
      | mises en (prod | production) | mep | intervention* | de prévu*
      | (est | sont | sera | seront) déployé* | annoncé* | (quelqu'un | on) prévoit [de faire]`,
    ran: `eu lieu | (passés | passées) en (prod | production)
      | (parti | partis | parties) en (prod | production)`,
    starts: `${doing("commenc", "début", "démarr")} | ${WILL} (commencer | débuter | démarrer) | commencés
      | démarrés | débutés`,
    ends: `se ${doing("termin", "achèv")} ${INVERTED} | finit | finissent | finissant
      | (prend | prennent | prenant) fin | ${WILL} (se terminer | finir)`,
    expires: `expiré* | expirent | expirant | expirera | expireront | ${WILL} expirer
      | ${doing("arriv")} (à expiration | en fin de validité)`,
  },
  past: "était | étaient | avait | avaient | eu* | été | commencés | démarrés | passés | se est passé",
  baseVerb: {
    opened: "ouvre",
    resolved: "résoudre | régler",
    assigned: `porte | traité* | traitent | utilisé* | utilisent | (en charge | chargé*) (de | du | des)
      | sur quoi (travaille | bosse)`,
  },
};

/** Who did what and when, and whose the records are. */
export const events: Patterns = {
  ongoing: "en cours",
  unclosed: `${NOT} (fermé* | clos | closes* | clôturé*)`,
  channel: `[<verb> | venu* | reçu* | passe | passent] (par | via) [<the>] <values>
    | (provenant | venant | issus | arrivés) (${OF} | depuis) [<the>] <values>`,
  happened: "<verb> (pour | à la date du) [<the>] <when>",
  notHappenedFor: `((${NOT} | ${NOBODY_HAS}) <verb> | ${UNTOUCHED})
    (${FOR} | <duration> | (dans | au cours de | pendant) les <duration>)`,
  notDone: `${NOT} <verb>`,
  notHappened: `${NOBODY_HAS} <verb> <when>`,
  untouched: `${UNTOUCHED} <when>`,
  neglectedFor: `(dorment | stagnent | à l'abandon) depuis [plus de | au moins] <duration>
    | (${doing("traîn")} | dorment) depuis [plus de] <duration> sans ${NEWS}`,
  unresolvedFor: `${NOT} (résolu* | traité* | réglé* | fermé* | clôturé*) (depuis | après | au bout de)
    [<compare>] <duration> | ${doing("traîn")} [chez nous | encore | toujours] depuis [<compare>] <duration>`,
  unassignedAfter: `${NOT} (${ASSIGNED} | ${TAKEN} [en charge]) (après | au bout de) [plus de] <duration>`,
  endedFor: `<verb> [(mais | et) ${NOT} (fermé* | clos | clôturé*)] depuis <compare> <duration>
    [(mais | et) ${NOT} (fermé* | clos | clôturé*)]`,
  newFor: `[resté* | encore | toujours] (à le état | au statut | en [état | statut]) nouveau
    (depuis | après) [<compare>] <duration>`,
  olderField: "<field> (date de | remonte à) plus de <duration>",
  openForRange: "(ouvert* | en cours) depuis entre <number> et <duration>",
  neglectedRecords: `(<table> | <noun>) (dormants | stagnants) [plus de] <duration>
    | <noun> inactifs [depuis] [plus de] <duration>`,
  bareAge: "[<compare>] <duration>",
  undiscoveredFor: `${NOT} (vu | vus) par (la découverte | discovery) depuis [plus de] <duration>`,
  age: `(de | ${doing("dat")} de | vieux de | vieille* de | âgé* de | (a | ont | ayant)) <compare>
    <duration> [de (ancienneté | âge)] | (vieux | vieille* | âgé*) de <duration> [<bound>]
    | de <duration> <bound> | plus (vieux | anciens | ancienne*) que <duration>`,
  ageRange: `(ouvert* depuis | (vieux | âgé* | datant) de) <number> à <duration>
    | (ont | ayant) entre <number> et <duration> | de <number> à <duration>`,
  elapsedSince: "<verb> depuis (plus de | au moins) <duration>",
  statusForDuration: `<status> (${FOR} | [de] <compare> <duration> | de <duration> [<bound>])
    | en cours ${FOR} | [avec] <compare> <duration> de <status>`,
  timeInState: `(<status> | <values>) (${FOR} | depuis [<the>] <period>)`,
  recently: `<verb> ([le plus] récemment | dernièrement)
    | (récemment | dernièrement | (vient | viennent) de être) <verb>
    | (derniers | dernières) (<table> | <noun>) <verb>`,
  wasReopened: "(on a | a-t-on | avons-nous) (rouvert | réouvert)",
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
  dateFieldWithVerb: `<field> (${HAS} | qui) <verb> <when>`,
  whenFirst: "<field> (tombe | tombent | tombant | arrive | se situe | [est] fixée) [à] <when>",
  neverLoggedIn: `[ne se (est | sont | étant)] [encore] jamais connecté* | sans aucune connexion
    | jamais (utilisé* | servi)`,
  notLoggedIn: `([ne se (est | sont | étant)] (pas | plus | non) connecté* | sans connexion) depuis
    [plus de] <duration> | (comptes | utilisateurs) inactifs [depuis] [plus de] <duration>`,
  leftCompany: `(a | ont | ayant) quitté (le entreprise | la société | la boîte) | partis [de le entreprise]
    | ne (travaille | travaillent) plus (ici | chez nous)`,
  joined: "(arrivé* | embauché* | recruté*) <when> | [qui] nous a rejoint <when>",

  doneBy: "<verb> par <references> | <verb> de la part de <references>",
  reportedBy: `<references> [nous] ${HAS} [déjà] (appelé* | contacté*)`,
  doneWhenName: "(a | ont) <verb> <when> <references>",
  doneWhenBy: `<verb> <when> par <references> | <references> (ai | ${HAS}) ${ADVERB} <verb> <when>`,
  nameWithVerb: `<references> ${HAS} ${ADVERB} (<verb> | <baseVerb>)
    | (a | ont) (<verb> | <baseVerb>) <references> | <baseVerb> par <references>`,
  eitherDoneBy: "<verb> [à | par] (<or> | <and>) <verb2> (à | par) <references>",
  endedBy: "<values> par <references>",
  stateSetBy: "([mis | mise | mises] <values> | <status>) par <references>",
  notDoneBy: `ne <references> (${IS} pas | ${HAS} pas été) [encore] <verb>
    | <references> ne (ai | ${HAS}) pas [encore] <verb>`,
  iDid: `(${I_HAVE} | je en ai | en ai-je) ${ADVERB} (<verb> | <baseVerb>)
    | ${I_HAVE} réussi à [en] <baseVerb>`,
  iCreated: `${I_HAVE} (fait | faits | faite*)`,
  iClosed: `${I_HAVE} (terminé* | fini* | achevé*)`,
  iOpened: "ouvert* par mes soins",
  iRequested: "(demandé* | commandé*) par mes soins",
  iDidNot: "je ne <baseVerb> pas",
  iRaisedFor: `${I_HAVE} (ouvert* | créé* | soumis* | saisi* | déclaré* | fait*)
    [(un | une) (<table> | <noun>)] (pour | au nom de | pour le compte de) <references>`,
  openedBy: "ouvre <references>",
  byDefault: "du côté de <references>",
  iAm: "(je suis | suis-je) [<the>] <field>",
  isEither: "je suis [soit] [<the>] <field> (<or> | [,] soit) [<the>] <field2>",
  referenceIsField: `<references> ${IS} [<the>] <field> | <references> (comme | en tant que) <field>`,
  assignedTo: `(${ASSIGNED} | confié* | escaladé* | transmis*) ${ADVERB} ${TO} <references>
    | me (${IS} | ${HAS} été | étant) ${ADVERB} (${ASSIGNED} | confié*)
    | (on me a | me a-t-on) (${ASSIGNED} | confié* | transféré* | passé* | envoyé*)
    | (dans | de) (ma | mes) ${QUEUE} | [dans] (la | le | les) ${QUEUE} ${OF} <references>
    | (chez | entre les mains de | à la charge de) <references> | à ma charge
    | me (était | étaient) ${ASSIGNED} | je me occupe | je (traite | gère | ai en charge)
    | (sur (lequel | laquelle | lesquels | lesquelles | quoi)
    (je travaille | ${doing("travaill", "boss")} <references>
    | <references> ${doing("travaill", "boss")} ${INVERTED})) | (se occupe | traite | gère) <references>
    | <references> (se occupe | traite | gère | a en charge) ${INVERTED}
    | <references> ${HAS} en (sa possession | charge) | (porté* | suivi* | piloté*) par <references>
    | (revient | reviennent) à <references> | envoyé* au <references> | ${doing("travaill")} <references>
    | <references> a dans sa ${QUEUE}`,
  sentTo: `<references> (ai | ${HAS}) reçu* | reçu* par <references>`,
  period: "reçu* <when>",
  filler: `(on a | a-t-on | avons-nous | nous avons | ont été) reçu*
    | (on reçoit | reçoit-on | recevons-nous)`,
  assignedBy: `(${ASSIGNED} | réaffecté* | réassigné*) par <references>
    | qui a (assigné | affecté | attribué | réassigné | réaffecté) [<the>] <references>`,
  ownedBy: `(${OF} | pour | (appartient | appartiennent | appartenant) ${TO}
    | (fait | font | faisant) partie ${OF} | au nom de) <references>
    | <references> (ai | ${HAS}) [eu | eus | eues] | (ai | a | possède | utilise) <references>
    | <references> (possède | utilise) ${INVERTED} | (compose | composent) <references>
    | <references> doit ${INVERTED} (restituer | rendre) | a t (il | elle) <references>
    | compte <references>`,
  comingFrom: `(reçu* | venant | venu* | provenant | (vient | viennent | provient | proviennent) | émanant
    | en provenance | de la part) ${OF} <references>
    | (ouvert* | créé* | déclaré*) (pour | au nom de | pour le compte de) <references>
    | (issu | issus | issue | issues*) ${OF} <references>
    | (signalé* | déclaré* | remonté*) par <references>`,
  orderedFor: "(demandé* | commandé*) (au nom | pour le compte) de <references>",
  forCaller: "(pour | de | du) [le] (appelant* | demandeur*) <references> | pour le compte de <references>",
  forMe: `pour moi | me (concerne | concernent | concernant) | [enregistré* | inscrit*] à mon nom
    | historique de mes`,
  openWithUs: `<references> ${HAS} [encore] [quoi] de ouvert chez nous`,
  lastRaised: `quand <references> ${HAS} <baseVerb> [un | une] pour la dernière fois`,
  onMyBehalf: "pour mon compte | en mon nom",
  locatedIn: `([situé* | basé* | localisé* | installé* | hébergé* | ${doing("travaill")}
    | se ${doing("trouv")}] (${TO} | en | dans | sur) | affectent | affectant
    | ${doing("impact", "touch", "concern")} | ${doing("port")} sur | ${LINKED} ${TO}) <references>`,
  otherThan: "(tout le monde | tous) (sauf | hors) <references>",
  someoneElse: `(quelqu'un de autre | (un | une) autre (personne | utilisateur | groupe | équipe))
    [que <references>]`,
  nameWithTitle: "(monsieur | madame | mme | mlle | m .) <name>",
  whoDid: `qui [(a | ont) ${ADVERB}] (<verb> | <baseVerb>) | qui (a | en a)
    | ${WHICH} ${PEOPLE} ((a | ont) [<verb> | <baseVerb>] | <verb> | <baseVerb>)
    | (qui | ${WHICH} ${PEOPLE} [qui] | ${PEOPLE} qui) [nous] ((a | ont) <verb> | <verb>)
    | chaque ${PEOPLE} ${HAS} (<verb> | <baseVerb>) | chacun (a | en a) ${INVERTED}
    | par qui ${HAS} été <verb>`,
  pendingWith: `${AWAITING} [le | la | une] ${APPROVAL} (${OF} | par | chez) <references>
    | à ${APPROVE} par <references> | <references> doit ${INVERTED} [encore] ${APPROVE}`,
  approvalsWith: `(en attente (chez | de | pour | auprès de) | attend | attendent) <references>
    | (bloqué* | coincé*) chez <references>`,
  undecided: `sans (réponse | décision) | bloqué* | ${AWAITING} [une] décision`,
  unapprovedFor: `${AWAITING} ${APPROVAL} depuis <compare> <duration>`,
  haveToApprove: `${LEFT_TO_ME} [encore] [des | un | une] <table> [en attente] à ${APPROVE}`,
  howManyToApprove: `${LEFT_TO_ME} combien de <table> à ${APPROVE}`,
  myOpenWork: `il me reste | me reste ${INVERTED} | par quoi je attaque [aujourd'hui | ce matin]`,
  inQueue: `dans (ma ${QUEUE} | la ${QUEUE} ${OF} <references>) [ce matin] | <references> a dans sa ${QUEUE}`,
  inOurQueue: `dans notre ${QUEUE} [ce matin]`,
  theTeam: `(de | dans | par | pour) le équipe [qui [sont] | ${NOW}]`,
  unnamedTeam: "le équipe",
  asOfToday: "à ce jour | à date",
  absence: "en (congé* | vacances | arrêt maladie) [aujourd'hui | cette semaine] ?",
  notAssignedTo: "mais pas à <references>",
  dueSoon: "bientôt (à échéance | dus | dues*) | (arrive | arrivent) bientôt à échéance",
  deadline: "<verb> de ici [à | au] [<the>] <period>",
  happensWithin: "[<field>] <verb> à <duration>",
  notUntil: "ne <verb> pas avant [<the>] <period>",
  closedUnresolved: "(fermé* | clos | clôturé*) sans (avoir été | être) résolu*",
  neverUpdated: `[ne (a | ont)] jamais [été] (${UPDATE} | modifié*)`,
  updateCount: `(${UPDATE} | modifié*) <predicate>`,
  newerThan: "plus (récent* | jeune*) que <duration>",
  stillOpen: `[il] [nous] reste ${INVERTED} | restent | restant* | stock de`,
  newlyCreated: "nouveaux | nouvelles",
  mineInState: `${I_HAVE} des (<table> | <noun>) de <values>`,
  hasAssignee: `avec (un | une) (utilisateur | personne) ${ASSIGNED}`,
  iDidEither: `${I_HAVE} <verb> <or> <verb2> [<when>]`,
  leftFrom: `(reste | restent) ${OF} [<the>] <period>`,
  toApprove: `${ASKING} (quelque chose | des (choses | trucs)) à ${APPROVE}`,
};
