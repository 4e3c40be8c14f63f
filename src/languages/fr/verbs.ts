import type { Words } from "../grammar.ts";
import {
  APPROVAL,
  APPROVE,
  ASSIGNED,
  AWAITING,
  doing,
  HAS,
  INVERTED,
  IS,
  ITS,
  LEFT_TO_ME,
  MEANS_TO,
  NOBODY_HAS,
  NOT,
  OF,
  PEOPLE,
  SLA,
  TAKEN,
  UPDATE,
  WE_HAVE,
} from "./phrases.ts";

const BREACHED = `(dépassé* | violé* | enfreint* | explosé* | crevé* | défoncé* | pété* | raté* | manqué*
  | non (respecté* | tenu*) | en (dépassement | violation | échec))`;
const BREACH = `(dépasser | exploser | rater | manquer | violer | sauter | expirer
  | être (dépassé* | violé*))`;
const ABOUT_TO = `(${doing("risqu")} ${INVERTED} de | sur le point de | (près | proche*) de | va | vont)`;
const DEADLINE = "([date de] échéance | date (limite | butoir))";
const WORKS_ON = `(se ${doing("occup")} [${OF}] | ${doing("travaill")} (sur | dessus))`;
const WILL = "[va | vont | doit | doivent]";

/** What happens to a record, and the states that it leaves it in. */
export const verbs: Words = {
  status: {
    open: `ouvert* | ${NOT} (résolu* | terminé* | traité* | réglé* | soldé* | fini* | livré* | finalisé*
      | corrigé* | réparé* | achevé* | exécuté* | pris en compte)
      | à (écluser | traiter | résoudre | faire | terminer) | reliquat | en (souffrance | instance)
      | encours | ${AWAITING} (résolution | traitement)
      | [qui] (reste | restent) à (traiter | résoudre | corriger | régler | livrer | faire)
      | ${NOBODY_HAS} (résolu* | traité* | terminé* | réglé* | corrigé*) | arriéré | arrérage | de actualité`,
    active: "actif* | activé* | en activité",
    inactive: "inactif* | inactive* | désactivé*",
    assigned: ASSIGNED,
    unassigned: `${NOT} (${ASSIGNED} | dispatché* | ${TAKEN} [en (charge | main)])
      [à (quelqu'un | personne)] | à (assigner | affecter | attribuer | dispatcher | prendre [en charge])
      | [ne ${IS} [encore]] (${ASSIGNED} | ${TAKEN} en charge) (à | par)
      (personne | (aucun | aucune) ${PEOPLE})
      | (sans | ${AWAITING}) (affectation | assignation | attribution | prise en charge) | orphelin*
      | ${NOBODY_HAS} ${TAKEN} [en charge] | personne ne (se occupe | traite | est (dessus | ${ASSIGNED}))
      | sans personne [dessus | de ${ASSIGNED}] | (traité* | utilisé* | suivi*) par personne
      | sans (titulaire | preneur) | ${NOBODY_HAS} (récupéré* | regardé*) | à prendre
      | (aucun | aucune) ${PEOPLE} ne (est | a été) ${ASSIGNED} | sans (utilisateur | personne) ${ASSIGNED}
      | (attend | attendent) de être (${TAKEN} en charge | ${ASSIGNED})
      | (a | ont) personne (de ${ASSIGNED} | dessus) | ne ${HAS} jamais été ${TAKEN} [en (charge | main)]`,
    mine: `mes [propres] | mon | ma | (le | les | la) (mien | miens | mienne*) | jai
      | sous ma responsabilité | (qui sont | sont) à moi | [enregistré* | inscrit*] à mon nom
      | me (concerne | concernent | concernant)`,
    overdue: `en retard | échu* | hors délai* | ${DEADLINE} [est] [déjà] (dépassée | passée | échue)
      | dépassé (${ITS} | le | la) ${DEADLINE} | du retard`,
    expired: `expiré* | [est] [déjà] (dépassée | passée | échue) | (a | ont | ayant) dépassé
      | (arrivé* | venu*) à expiration`,
    stale: `stagnant* | stagne | stagnent | oubliés | oubliées | ${doing("traîn")} | dorment | dormants
      | à l'abandon`,
    upcoming: "à venir | prochain* | futurs | futures* | qui se en (vient | viennent)",
    reopened: "rouvert* | réouvert* | ré-ouvert*",
    reassigned: `réassigné* | réaffecté* | réattribué* | changé de (groupe | équipe | main*)
      | (fait | font) du ping-pong | (fait | font) le tour des (équipes | groupes) | baladé*
      | ((fait | font) du ping-pong | baladé*) entre [les | plusieurs] (équipes | groupes) | renvoyé*
      | rebondi`,
    breached: `sla* [de tâche*] [${IS} | ${HAS} [été]] [déjà] ${BREACHED} | ${BREACHED} ${SLA}
      | (délai | temps) de résolution ${IS} dépassé | sla* ${NOT} (respecté* | tenu*)
      | (hors | dépassement* | violation* | en (dépassement | violation | rupture | retard)) ${SLA}
      | ${NOT} (respecté | tenu) ${SLA} | ne (respecte | respectent | respectant) pas ${SLA}
      | (dépassent | dépassant | explosent) ${SLA} | en dépassement`,
    atRisk: `sla* [${IS}] (à risque | en (danger | péril) | menacé* | bientôt ${BREACHED})
      | [sla* [qui] [${IS}]] ${ABOUT_TO} [bientôt] ${BREACH} [${SLA}]
      | (proche* | près | à risque) (du | de) (dépassement | violation) [${SLA}] | bientôt hors ${SLA}
      | (va | vont) [bientôt] sortir du sla`,
    myApproval: `(${AWAITING} | ${doing("nécessit")} | (soumis | soumise*) à) (mon | ma) ${APPROVAL}
      | ${AWAITING} ${APPROVAL} de ma part | (je dois | dois-je | il me reste à | me reste ${INVERTED} à)
      [encore] ${APPROVE} | ${LEFT_TO_ME} [encore] [quoi | quelque chose | un truc | des (choses | trucs)] à
      ${APPROVE} [aujourd'hui | ce matin] | à ${APPROVE} (par moi | de mon côté)
      | on me demande de ${APPROVE} | je peux ${APPROVE}`,
  },
  verb: {
    created: `créé* | arrivé* | arrivent | survenu* | ajouté* | rentré* | entrés | entrants | généré*
      | saisi* | tombé* | nous (est | sont) arrivé* | nous (est | sont) tombé* dessus
      | (qui est | quoi de) nouveau`,
    opened: "ouvert* | ouvrent",
    reported: `signalé* | signalent | déclaré* | déclarent | remonté* | remontent | soumis* | enregistré*
      | déposé* | logué* | loggé* | nous a [déjà] (contacté* | appelé*) | introduit* | introduisent
      | encodé* | soumet | soumettent`,
    requested: `demandé* | commandé* | commandent | faites | passé commande | ${WE_HAVE} (passée | passées)`,
    updated: `[(reçu | eu) une] ${UPDATE} [en dernier]
      | (modifié* | actualisé* | touché*) [en dernier | pour la dernière fois] | bougé | revu | revus`,
    resolved: `résolu* | résout | résolvent | ${HAS} traité* | réglé* | corrigé* | solutionné*
      | (passé* | mis) (à le état | en) résolu | traités`,
    closed: `fermé* | ferment | clos | closes* | clôturé* | clôturent | soldé* | bouclé*
      | (passé* | mis) (à le état | en) (fermé | clos)`,
    reopened: "rouvert* | réouvert*",
    assigned: `${ASSIGNED} | (${TAKEN} | prend | prennent) en charge | ${WORKS_ON}`,
    owned: "détenu* | détient | possède | possèdent | détiens",
    managed: `géré* | gèrent | dirigé* | encadré* | managé* | piloté* | administré* | à la tête ${OF}
      | chapeaute | supervise | supervisent | supervisé*`,
    supported: `supporté* | maintenu* | maintient
      | (assure | assurent | fait) (le support | la maintenance) ${OF}`,
    made: "fabriqué*",
    written: "écrit* | rédigé*",
    approved: `approuvé* | validé* | accepté* | accordé* | signé*
      | (approuvé* | validé*) (par le | en | au) cab`,
    rejected: "rejeté* | refusé* | (rejeté* | refusé*) (par le | en | au) cab",
    published: "publié*",
    purchased: `acheté* | acquis | acquise* | (achats | acquisitions) [de] (matériel* | équipement*)
      | (nos | les) achats`,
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
      | (est | sont | sera | seront) déployé* | annoncé* | (quelqu'un | on) prévoit [de faire] | cédulé*
      | (mise en (œuvre | oeuvre) | implémentation | déploiement | réalisation | exécution) [est]
      (prévu* | planifié* | programmé*) | tombent
      | (fenêtre | créneau) [de (intervention | maintenance | changement)] [planifié* | prévu*]
      (tombe | se situe) | posé*`,
    ran: `eu lieu | (est | sont) passé* | (passés | passées) en (prod | production)
      | (parti | partis | parties) en (prod | production) | ${WE_HAVE} (passé | passés) | faits`,
    starts: `${doing("commenc", "début", "démarr")} | ${WILL} (commencer | débuter | démarrer) | commencés
      | démarrés | débutés`,
    ends: `se ${doing("termin", "achèv")} ${INVERTED} | finit | finissent | finissant
      | (prend | prennent | prenant | (a | ont) pris) fin | ${WILL} (se terminer | finir)`,
    expires: `expiré* | expirent | expirant | expirera | expireront | ${WILL} expirer
      | ${doing("arriv")} (à expiration | en fin de validité)`,
  },
  past: "était | étaient | avait | avaient | eu* | été | commencés | démarrés | passés | se est passé",
  baseVerb: {
    opened: "ouvre",
    resolved: "résoudre | régler",
    assigned: `porte | traite | traitent | utilisé* | utilisent | (en charge | chargé*) (de | du | des)
      | sur quoi travaille`,
  },
};
