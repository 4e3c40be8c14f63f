import type { Words } from "../grammar.ts";
import { APPROVAL, APPROVE, AWAITING, IS, NOT, OF } from "./phrases.ts";

const AWAITING_A = `${AWAITING} [côté | chez
  | [une | un | le | la] (réponse | retour | infos | information* | action | intervention | confirmation)
  [${OF} | de la part ${OF}]] [le | la | un]`;

/** What people call the stock choices, by their English names. */
export const choices: Words = {
  choice: {
    open: "ouvert*",
    new: "nouveau* | nouvel | nouvelle*",
    "in progress": "en cours [de traitement]",
    "on hold": `[mis | mise | mises] en (attente | pause | suspens | stand-by) | suspendu* | gelé*
      | [mis | mise | mises] en (veille | sommeil)`,
    pending: "en attente",
    resolved: "résolu*",
    closed: "fermé* | clos | clôturé*",
    completed: "[fermé*] terminé* | achevé* | livré* | finalisé* | fini* | traitée | traitées",
    incomplete: "fermé* incomplet*",
    skipped: "fermé* ignoré*",
    canceled: "annulé* | abandonné* | cancellé*",
    assess: `évaluer | en évaluation | à évaluer | en cours de évaluation | évaluation
      | ${AWAITING} évaluation`,
    authorize: `autoriser | en autorisation | à autoriser
      | [${AWAITING} [encore | toujours] [une | leur]] autorisation | ${AWAITING} [le] cab
      | à (approuver | valider | passer | présenter | examiner) [par le | au | en] cab
      | ${AWAITING} [encore | toujours] [le | la] ${APPROVAL} [du] cab
      | [pour le | à le ordre du jour du] prochain cab`,
    scheduled: "planifié* | programmé* | cédulé*",
    implement: `implémenter | en [cours de] implémentation | implémentation
      | en cours de (déploiement | exécution | réalisation | mise en (œuvre | oeuvre))
      | mise en (œuvre | oeuvre)`,
    review: `[en] revue | en cours de revue | à (revoir | réviser) | en (révision | relecture)
      | [en] revue post-implémentation | ${AWAITING} (relecture | revue) | ${AWAITING} publication`,
    "root cause analysis": `analyse de [la] cause (racine | première)
      | en [cours de] analyse de [la] cause [racine] | en [cours de] analyse | en [cours de] investigation`,
    "fix in progress": "(correction | correctif) en cours | en cours de correction",
    requested: "demandé*",
    "awaiting approval": `${AWAITING} [encore | toujours] [une | un | leur] ${APPROVAL} | à ${APPROVE}
      | en cours de (approbation | validation) | (doit | doivent) [encore] être (approuvé* | validé*)
      | ${APPROVAL} ${IS} [encore | toujours] en attente
      | (bloqué* | coincé*) (en | à le) (approbation | validation) | en (approbation | validation)`,
    approved: "approuvé* | validé* | accordé* | (approuvé* | validé*) (par le | en | au) cab",
    rejected: "rejeté* | refusé* | (rejeté* | refusé*) (par le | en | au) cab",
    critical: "critique*",
    high: "haut* | élevé* | fort*",
    "very high": "très (haut* | élevé* | fort*)",
    moderate: "modéré* | moyen | moyens | moyenne*",
    low: "bas | basse* | faible* | mineur*",
    planning: "planification",
    emergency: "de urgence | urgent* | en urgence",
    normal: "normale | normaux | normales",
    standard: "standard | standards",
    network: "réseau*",
    hardware: "matériel | matériels | matérielle*",
    software: "logiciel* | logicielle*",
    database: "base* de données | bdd",
    inquiry: "demande de (aide | information) | renseignement*",
    email: "courriel | mail | courrier électronique",
    "self-service": `libre-service | self-service | portail (utilisateur* | de service*) | portail
      | portail [en] libre-service`,
    "walk-in": "sur place | en personne | guichet",
    "awaiting caller": `${AWAITING_A} (appelant | demandeur | utilisateur | client)
      | le (appelant | demandeur | utilisateur | client) ne a [toujours] pas [encore] répondu`,
    "awaiting vendor": `${AWAITING_A} (fournisseur | prestataire | éditeur) | (motif | raison) fournisseur
      | (bloqué* | en attente) (côté | chez le | par le) (fournisseur | prestataire | éditeur)
      | je attends (le | un retour du) (fournisseur | prestataire)`,
    "awaiting problem": `${AWAITING_A} problème`,
    "awaiting change": `${AWAITING_A} changement`,
    duplicate: "[en] doublon*",
    successful: `réussi* | avec succès | bien (passé* | déroulé*)
      | (se est | se sont) bien (passé* | déroulé*)`,
    unsuccessful: `échoué* | en échec | raté* | (a | ont | ayant) échoué | sans succès | mal passé* | échec*
      | mal tourné | (avec | [a | ont | ayant] (subi | nécessité | fait le objet de)) un
      (retour arrière | rollback) | (se est | se sont) mal (passé* | déroulé*) | infructueux | foiré*
      | capoté* | (se est | se sont) soldé* par un échec`,
    draft: "brouillon* | (en | à le état de) brouillon",
    published: "publié*",
    retired: `retiré* | mis hors service | archivé* | réformé* | décommissionné*
      | [mis | mise | mises] au rebut | sorti* du parc | déclassé* | retiré* du (service | parc)`,
    outdated: "périmé* | obsolète*",
    operational: "opérationnel | opérationnels | opérationnelle*",
    "non-operational": "non (opérationnel | opérationnels | opérationnelle*) | hors service | en panne",
    installed: "installé* | en service",
    "in stock": "[dispo | dispos | disponible*] en (stock | magasin)",
    "in use": "en (service | utilisation) | en cours de utilisation | utilisé*",
    "in maintenance": "en maintenance | en [cours de] réparation",
    "on order": `en commande | en cours de commande | ${AWAITING} (livraison | réception)
      | [commandé*] ${NOT} (réceptionné* | reçu*) | commandé* que on ne a [toujours] pas [encore] reçu*`,
    missing: "[porté* | déclaré*] (perdu* | manquant* | égaré* | disparu*)",
    test: "recette",
    production: "production | prod",
    development: "développement",
    paused: "en pause",
    deferred: "reporté* | différé*",
    "under investigation": "en [cours de] (investigation | analyse)",
    fulfillment: "réalisation | exécution",
    delivery: `[en [cours de]] livraison | ${AWAITING} livraison`,
    phone: "téléphone",
    "virtual agent": "agent virtuel",
    wireless: "sans fil",
    disk: "disque",
    memory: "mémoire",
    "solution provided": "solution fournie",
    "workaround provided": "[solution de] contournement fourni*",
    "user error": "erreur [de le] utilisateur",
    "risk accepted": "risque accepté",
    "fix applied": "(correctif | correction) appliqué*",
    "no longer required": "plus nécessaire",
    "awaiting implementation": `${AWAITING} (implémentation | mise en (œuvre | oeuvre))`,
    "successful with issues": "[réussi*] avec [des] réserves | réussi* avec [des] (problèmes | incidents)",
    "repair in progress": "en [cours de] réparation",
    stolen: "[déclaré*] volé*",
    degradation: "dégradation*",
    "planned outage": "(interruption* | coupure* | indisponibilité*) (planifié* | programmé*)",
    english: "anglais",
    french: "français",
    german: "allemand",
    japanese: "japonais",
    spanish: "espagnol",
    russian: "russe",
  },
};
