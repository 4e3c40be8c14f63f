import type { Words } from "../grammar.ts";
import {
  APPROVE,
  CAN_ORDER,
  DOWN,
  HAS,
  I_HAVE,
  INVERTED,
  IS,
  MEANS_TO,
  MY,
  NOT,
  THE_MOST,
  TO,
  WE_HAVE,
  WHAT_TO_DO,
} from "./phrases.ts";

const PLANNED_WORK = `(intervention* | travaux | maintenance* | opération* | bascule*) [${IS} | de]
  (prévu* | planifié* | programmé*)`;
const CATALOG = "[de | du | au] catalogue [de service*]";
const KNOWLEDGE = "[la] [base* de] connaissance*";

/** What people call the stock tables. */
export const tables: Words = {
  table: {
    incident: "incident | incidents",
    problem: "problème* | pb | pbs",
    rm_enhancement: "demande* de évolution",
    problem_task: "tâche* [de] problème*",
    change_request: `changement* | demande* de (changement* | change) | mise* en (prod | production) | mep
      | meps | chgt | chgts | maintenances | bascules | intervention* | (une | la) maintenance`,
    change_task: "tâche* [de] (changement* | change)",
    sc_request: `(demande | demandes) [de service* | ${CATALOG}] | requête* | demande* de achat`,
    sc_req_item: `(élément* | article* | item*) (demandé* | commandé* | de (demande* | commande))
      | commandes | (élément* | article*) ${CATALOG} (demandé* | commandé*)
      | (ligne* | article*) de commande* | (suivi [de] | une | la) commande`,
    sc_task: `tâche* (${CATALOG} | de (exécution | réalisation))`,
    sc_cat_item: `(élément* | article* | item* | produit* | offre*) ${CATALOG} | [le] catalogue de service*
      | (le | au) catalogue | (un | le) formulaire | (articles | éléments) (actifs | disponibles) ${CATALOG}
      | (prix de | combien coûte) (un | une) | le catalogue [de service*] (les | des) (articles | éléments)`,
    sc_category: `catégories ${CATALOG}`,
    task: "tâche*",
    sysapproval_approver: `approbations | (une | le | la | mon | quelle) (approbation | validation)
      | validations | demande* de (approbation | validation) | appro | appros`,
    task_sla: "(accord* | entente* | contrat* | engagement*) de niveau de service | sla* de tâche*",
    contract_sla: "définition* de sla",
    kb_knowledge: `base de connaissance* | (article* | fiche*) ([de] ${KNOWLEDGE} | [de la] kb | de aide)
      | tutoriel* | tuto | tutos | mode* (opératoire* | de emploi)
      | (une | des | les) (fiche | fiches | notice) | fiche* (pratique* | réflexe*) | connaissances
      | procédure* | doc | documentation* | guides | (un | le) guide | (un | le) tutoriel | modop
      | consignes | politique [de]`,
    kb_knowledge_base: "bases de connaissance*",
    kb_category: `catégories de ${KNOWLEDGE}`,
    cmdb_ci: "élément* de (configuration | config | la cmdb)",
    cmdb_ci_hardware: "(ci | éléments de configuration) matériel*",
    cmdb_rel_ci: "relations [entre ci | de ci]",
    cmdb_model: "modèles de (produit* | matériel*)",
    cmdb_ci_server: "serveur*",
    cmdb_ci_linux_server: "serveur* [sous] linux",
    cmdb_ci_win_server: "serveur* [sous] windows",
    cmdb_ci_computer: "ordinateur* | ordi | ordis | poste* de travail | postes | pc fixe* | machines",
    cmdb_ci_printer: "imprimante*",
    cmdb_ci_database: "bases de données",
    cmdb_ci_appl: "applis | applicatifs | applications métier*",
    cmdb_ci_service: "services (métier* | applicatifs)",
    cmdb_ci_ip_router: "routeur*",
    cmdb_ci_ip_switch: "commutateur* | switchs",
    cmdb_ci_netgear: "équipement* réseau*",
    cmdb_ci_outage: `panne* | indisponibilité* | indispo | indispos | coupure* | interruption* de service
      | interruptions* | (une | la) interruption | arrêts [de service]`,
    alm_asset: "actifs [informatiques] | (le | un | quel) actif | immobilisations | biens",
    alm_hardware: `actif* matériel* | matériel* [informatique*] | matos | équipement* [informatique*]
      | parc [informatique | matériel] | appareils | flotte`,
    alm_license: "licence* (logicielle* | de logiciel*) | licences*",
    alm_consumable: "consommables",
    alm_stockroom: "entrepôts",
    ast_contract: "contrats",
    cmn_cost_center: "centres de coût*",
    sys_user: `[compte*] utilisateur* | utilisatrice* | employés | collaborateur* | collaboratrice*
      | salariés | personnes | membre* | collègues | gens | comptes | effectif* | annuaire | tout le monde
      | agents actifs | (fiche* | profil*) utilisateur* | nouveaux arrivants | [nouveaux] embauchés
      | usager* | techniciens (de | du)`,
    sys_user_group: `groupe* [de (affectation | assignation | support | résolution | utilisateurs)]
      | équipes`,
    sys_user_has_role: "rôles | le rôle",
    sys_user_grmember: "appartenances [aux groupes]",
    cmn_department: "départements",
    cmn_location: "emplacements | les sites",
    core_company: "sociétés | entreprises",
    sys_report: "(les | des | mes | quels) rapports",
    syslog: "(journal | journaux) système",
    sys_ui_policy: "(politiques | règles) de interface [utilisateur]",
    sys_data_policy2: "politiques de données",
    sn_vul_vulnerable_item: "élément* vulnérable* | vulnérabilité*",
    sn_vul_vulnerability: "tâche* de (correction | remédiation)",
  },
  noun: {
    incident: `ticket | tickets | billet* | dossiers | souci* | signalement* | dysfonctionnement*
      | ticket* (de incident* | de support | informatique*)
      | quelqu'un a [t il] [déjà] (ouvert | créé | déclaré | fait) un (ticket | incident) | sollicitations
      | (des | les | de | de autres) appels | anomalies
      | eu (un | des | ce [genre de]) problème* (de | avec) | (vieux | dernier) dossier`,
  },
  owned: { sc_req_item: "commande", incident: "dossier" },
  imperative: { sc_cat_item: "commander | demander | réserver | prix" },
  implies: {
    kb_knowledge: `comment* [faire [pour] | puis-je | (on fait | fait-on) [pour] | je (fais | peux)]
      | configurer | paramétrer | marche à suivre | que faire | aide | où demander | charte
      | (, | . | :) ${WHAT_TO_DO} | ${WHAT_TO_DO} (pour | si | quand | en cas de) | politique de
      | [il y a | existe ${INVERTED}] une solution`,
    problem: "erreur* connue* | problème* connu*",
    sys_user: `qui (est (dans | membre | basé*) | sont dans | fait partie
      | travaille (${TO} | dans | chez | pour | sous) | compose | (reporte | rapporte) à
      | (relève | relèvent) de) | subordonnés | rattaché* hiérarchiquement | (sont | sommes) combien
      | combien sont-ils | qui composent | me (reporte | reportent | sont rattaché*)
      | qui est sous ma responsabilité | (nos | les) vip* | quelqu'un (du nom de | qui se appelle)
      | mon profil | qui suis-je | combien sommes-nous | qui nous a rejoint | qui a plus de (un | une)
      | qui ne a pas de (manager | chef) | qui est vip
      | qui parle (anglais | français | espagnol | allemand | japonais | russe)`,
    sys_user_grmember: `(membres | utilisateurs | personnes | effectif*)
      [on a | a-t-on | avons-nous | y a t il] (par | (de | dans) chaque) (groupe | équipe)
      | (groupe* | équipe*) [qui] (a | ont | avec | ayant | compte | comptent) le (plus | moins) de
      (membres | utilisateurs | personnes)`,
    sysapproval_approver: `qui (a [déjà] (approuvé | validé | rejeté | refusé)
      | (doit | doivent) [encore] ${APPROVE} | ne a pas [encore] (approuvé | validé))
      | ${I_HAVE} [déjà] (approuvé* | validé* | rejeté* | refusé*) | à qui est-ce le tour de ${APPROVE}
      | (approuvé | validé | refusé | rejeté) par qui
      | par qui ${HAS} été (approuvé | validé | refusé | rejeté)`,
    cmdb_ci_computer: `(série | garantie | modèle | inventaire) (du | de mon) portable
      | qui est [encore] sous | qui utilise [encore] windows`,
    alm_hardware: `écrans | moniteurs | casques | téléphones | smartphones | tablettes | stations de accueil
      | gsm | cellulaires | (un | une) (écran | tablette | téléphone | smartphone | casque) à
      (son | mon | leur) nom | stock (par | à) | stock de (claviers | souris)`,
    task_sla: `dépassements | taux de dépassement | (le délai | les délais) ${HAS} été (respecté* | tenu*)
      | dépasse* le plus [souvent] (les | ses | leurs) délais`,
    core_company: "fabricants | fournisseurs",
    cmdb_rel_ci: `dépend | dépendent | dépendances | (reposent | tournent | se appuient) sur
      | (sont | seraient) (touché* | impacté*) si | sur quoi (repose | se appuie) | qui tourne sur`,
    sys_user_group: `(dans | de | à) quelle équipe (est | travaille | fait | appartient | suis)
      | (est | travaille) dans quelle équipe
      | qui (dirige | gère | encadre | est [le | la] (responsable | manager | chef) de) mon
      (équipe | groupe)`,
    cmdb_ci_outage: `indisponible* | ${IS} tombé* | ${IS} (resté* hors service | rétabli* | revenu*)
      | ${IS} [encore | toujours] ${DOWN}`,
    sc_req_item: `(ai | a | ont) [été] commandé | que a demandé
      | ${THE_MOST} [souvent] (commandé* | demandé*)
      | (article* | élément*) [${CATALOG}] ${THE_MOST} [souvent] (commandé* | demandé*) | on me a refusé
      | (articles | éléments | produits) [que] (on commande | les gens commandent)
      | (portables | écrans | ordinateurs | téléphones | pc) [ont été] commandés
      | ${I_HAVE} demandé (un | une | des) | demandes par (article | élément) | je attends [toujours] ${MY}`,
    sc_cat_item: `${CAN_ORDER} | commandable* | délai de livraison
      | (commander | combien [ça] coûte [,]) (un | une | des)
      | besoin de (un | une) (nouveau | nouvel | nouvelle) | prix | tarif | formulaire`,
    change_request: `(que est-ce qui a changé | quelqu'un a touché) (sur | à)
      | (parti* | passé* | mis | mise) en (prod | production) | ${PLANNED_WORK}
      | (met | mettent | passe | part) en (prod | production) | qui intervient | fenêtre* de maintenance
      | ${MEANS_TO} (déployer | livrer | mettre en (prod | production))
      | ((quelqu'un | on) a | a-t-on) (modifié | changé | touché | prévu) quelque chose (sur | à)
      | (va | vont) (toucher | impacter) | cab | ${WE_HAVE} touché à`,
    incident: `charge de travail | grosse charge | (plus | moins) (chargé* | surchargé* | débordé*)
      | qui est (sous le eau | débordé* | surchargé*)
      | taux de réouverture | (je en ai | en ai-je) [déjà] (résolu* | fermé* | clôturé*)
      | (principaux | top [3 | 5 | 10 | 20] [des]) (appelants | demandeurs) | sous le eau | sur les bras
      | (temps | délai* | durée) [moyen* | moyenne] [de] résolution | (délai | temps) [moyen] de traitement
      | qui traîne | traînent | nous a [déjà] (contacté* | appelé*) | qui (est | sont) tombé*
      | (les | des | de | nos | mes | quels) p (1 | 2 | 3 | 4 | 5) | escalades
      | (nous | me) (sollicite | sollicitent | appelle | appellent) | de temps (à | pour) résoudre
      | charge (par | de chaque) | (posé | posent) le plus de (soucis | problèmes) | (on a | a-t-on) reçu
      | [ci] [les] plus (impacté* | touché* | sollicité*) | [encore] de ouvert
      | ci [qui] tombent [le plus souvent] en panne | quelque chose de (grave | sérieux) | réouvertures
      | ceux de (mon | ma | notre) | que est-ce qui (est | reste) [encore] ouvert
      | (revient | reviennent) le plus [souvent] | nous (est | sont) tombé* dessus
      | (résout | résolvons) ${INVERTED} [nous] plus (vite | rapidement | lentement)
      | (services | applis | applications | systèmes | sites) les plus (touché* | impacté*)
      | (sollicite | sollicitent) le (plus | moins) | ${NOT} dispatché*
      | comment* (va | vont | est | sont | se appelle | évolue | évoluent | a évolué
      | se (porte | répartit | répartissent)) | (motif* | raison*) de appel | en ai de ouverts
      | accumule le plus | (causé | provoqué) le plus | plus (long* | longue* | lent*) à résoudre`,
  },
  part: {
    sc_req_item: "éléments | articles* | que contient | mon accès | par article",
    sysapproval_approver: "approbateur* | valideur*",
    task_ci: "(ci | cis | éléments de configuration) [sont] (impacté* | affecté* | concerné* | touché*)",
  },
  list: "liste [de | des] | file [de attente]",
  kind: {
    sys_user: `utilisateur* | utilisatrice* | personne* | gens | collaborateur* | employés | appelant*
      | demandeur* | technicien* | quelqu'un | usager*`,
    sys_user_group: `groupe* [de (affectation | assignation | support)] | équipe* | file [de attente]
      | gars de`,
    cmdb_ci: `serveur | appli | système | élément de configuration | base [de données] | routeur | machine*
      | service métier`,
    cmn_location: "bureau* [de] | emplacement | ville | agence | locaux | usine",
    cmn_department: "département | service* | direction*",
  },
  personal: "(ordinateur* | pc | ordi | ordis) portable* | portables | (le | quel | de un) portable",
};
