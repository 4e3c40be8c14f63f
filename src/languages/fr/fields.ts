import type { Words } from "../grammar.ts";
import { LINKED, RAISES } from "./phrases.ts";

const INNER_DE = /(?<=[\p{L})*\]])\s+de\s+(?=[\p{L}(])/gu;

/** In a search box people leave out the "de" of a name: "date ouverture", "code clôture". */
function withOptionalDe(names: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(names).map(([key, name]) => [key, name.replace(INNER_DE, " [de] ")]),
  );
}

/** What people call the stock fields, by their columns. */
export const fields: Words = {
  field: withOptionalDe({
    "change_request rfc": "changement* [parent | associé | lié]",
    "state workflow_state stage operational_status install_status": "état* | statut | statuts",
    operational_status: "(état | statut) opérationnel",
    install_status: "(état | statut) de installation",
    "stage state": "étape* | stade",
    priority: "[niveau de] priorité*",
    "severity priority": "sévérité | gravité",
    "risk risk_rating": "[niveau de] risque*",
    risk_score: "score de risque",
    urgency: "urgence | niveau de urgence",
    impact: "niveau de impact",
    "category kb_category": "catégorie* | sujets | thèmes | thématique*",
    subcategory: "sous-catégorie*",
    "type change_task_type problem_task_type sys_class_name": "type de changement",
    sys_class_name: "classe | classes*",
    "cmdb_ci.sys_class_name ci.sys_class_name sys_class_name": `(classe | type) de
      (ci | élément de configuration)`,
    contact_type: "canal | canaux | (type | moyen | canal) de contact",
    assigned_to: `technicien* | intervenant* | personne (assignée | affectée | en charge) | assigné
      | technicienne* | attributaire* | détenteur*
      | (technicien* | intervenant* | agent*) (en charge | assigné* | affecté*) | coordinateur*
      | personne qui se en occupe | analyste* | personne* responsable* | techos | tête
      | (technicien | personne) qui (le | la | les) (suit | traite)`,
    "assigned_to approver": "personne",
    "assigned_to manager dept_head": "responsable*",
    "support_group assignment_group": `groupe*
      [de (affectation | assignation | support | résolution | traitement) | assigné* | affecté*]
      | équipe* [de support] | file* de attente | (groupe* | équipe*) (responsable | en charge | résolveur*)
      | groupe chargé de la résolution | groupe* support`,
    "caller_id requested_for requested_by opened_by": `appelant* | demandeur* | déclarant*
      | utilisateur* (concerné* | impacté*)`,
    requested_for: "(demandé* | commandé*) pour | bénéficiaire*",
    "owned_by owner assigned_to": "propriétaire* | (propriétaire* | responsable*) (métier | fonctionnel)",
    "manager managed_by": `gestionnaire* | chef [de équipe] | (responsable | supérieur) hiérarchique | n + 1
      | supérieur`,
    "opened_by author sys_created_by": "créateur*",
    approver: "approbateur* | valideur*",
    author: "auteur*",
    cmdb_ci: `élément* de configuration | (ci | élément de configuration) (concerné* | impacté* | affecté*)
      | systèmes | (élément | équipement) (concerné | impacté | touché)`,
    problem_id: "problème [associé | lié]",
    caused_by: "causé par le changement",
    "problem problem_id": "problème parent",
    request: "demande (parente | de origine)",
    related_incidents: `nombre de incidents [${LINKED}]`,
    department: "département* | service* | direction*",
    "caller_id.department requested_for.department": `(service* | direction* | département*) [qui]
      ([nous] ${RAISES} | nous (sollicite | sollicitent | appelle | appellent))`,
    location: "emplacement* | localisation* | lieu | bureau* | agence*",
    company: "société* | entreprise*",
    "manufacturer model.manufacturer": "fabricant* | constructeur* | marque | marques",
    "vendor manufacturer": "fournisseur* | revendeur*",
    "model_id model": "modèle*",
    short_description: "(brève | courte) description | description (brève | courte) | objet | sujet | résumé",
    "title short_description": "titre* | intitulé",
    title: "fonction | poste | intitulé de poste",
    "text description": "contenu",
    description: "description (détaillée | longue | complète)",
    name: "nom | noms",
    first_name: "prénom*",
    last_name: "nom de famille",
    user_name: "nom de utilisateur | identifiant | identifiant de connexion | nom de connexion",
    email: `courriel | adresse (mail | e-mail | email) | mail | mails | e-mails
      | adresse (électronique | de messagerie)`,
    "phone mobile_phone": `numéro de téléphone | téléphone | tél | [numéro de | téléphone] fixe
      | numéro de poste | ligne directe`,
    number: "numéro*",
    "task.number sysapproval.number": "numéro* de ticket",
    os: "système* de exploitation | tourne sous quoi",
    ram: "mémoire [vive]",
    cpu_count: "[nombre de] (processeurs | cpu)",
    cpu_core_count: "[nombre de] (cœurs | coeurs)",
    ip_address: "(adresse | adresses) ip",
    environment: "environnement*",
    virtual: "virtuel | virtuels | virtuelle*",
    "language preferred_language": "langue*",
    sys_created_on: "date de création | heure de création | date de (saisie | demande)",
    sys_updated_on: "[date de] dernière (mise à jour | modification) | date de (mise à jour | modification)",
    opened_at: "date* de ouverture | heure de ouverture",
    resolved_at: "date de résolution | heure de résolution",
    closed_at: "[date | heure] de (fermeture | clôture)",
    due_date: "[date de] échéance | date limite",
    planned_end_time: "(échéance | fin) [du] sla | (date | heure) de dépassement",
    "start_date planned_start_date start_time": `date de début [prévue | planifiée]
      | début (prévu | planifié) | début | heure de début | date (prévue | planifiée)`,
    "end_date planned_end_date end_time": `date de fin [prévue | planifiée] | fin (prévue | planifiée)
      | heure de fin`,
    reassignment_count: `[nombre de] (réaffectation* | réassignation*)
      | [nombre de] (réattribution* | transferts)`,
    reopen_count: "[nombre de] réouverture*",
    sys_view_count: "[nombre de] (vue | vues) | [nombre de] (consultations | lectures)",
    "calendar_stc calendar_duration": `(temps | délai | durée) de résolution
      | (temps | délai | durée) de traitement`,
    "calendar_duration duration": "durée*",
    "business_stc business_duration": `(temps | durée) (ouvré* | de résolution ouvré*)
      | (temps | durée | délai) de résolution en (heures | jours | temps) (ouvré* | ouvrable*)`,
    "close_code resolution_code": `code* de (fermeture | clôture | résolution)
      | (motif* | raison*) de (fermeture | clôture) | le code`,
    "close_code resolution_code state": "issue finale | dénouement | résultat",
    close_notes: `notes de (fermeture | clôture | résolution) | note de (fermeture | clôture | résolution)
      | solution apportée | commentaire* de (fermeture | clôture | résolution) | compte rendu [de clôture]`,
    hold_reason: "(motif | raison) de [le | [la] mise en] attente | motif*",
    known_error: "erreur* connue* | problème* connu*",
    major_problem: "majeur*",
    cab_required: `cab (requis | obligatoire) | (nécessitant | nécessitent) [un | le] cab
      | (nécessite | nécessitent | nécessitant | (doit | doivent | devant) passer) [un passage] (en | au)
      cab | soumis au cab | (nécessite | nécessitent | nécessitant) (le | la | une)
      (approbation | validation) du cab`,
    locked_out: "verrouillé* | bloqué* | compte* [est] (verrouillé* | bloqué*)",
    "price cost": "prix | coût* | montant* | (prix | coût* | valeur) de achat | valeur",
    recurring_price: "(prix | coût) récurrent",
    quantity: "quantité*",
    last_login_time: "dernière connexion | date de dernière connexion",
    warranty_expiration: "garantie* | [date de] (fin | expiration) de [la] garantie | date de garantie",
    approval: "(état | statut) de approbation",
    work_notes: "notes de travail | [dernière*] note* de travail",
    watch_list: "liste de (surveillance | suivi) | observateurs",
    comments: "commentaire* | dernier commentaire",
    business_service: "service* (métier | impacté* | concerné* | touché* | affecté*)",
    workaround: `[solution* de] contournement* | solution* (provisoire* | temporaire* | palliative*)
      | palliatif*`,
    justification: "justification*",
    implementation_plan: "plan de (implémentation | déploiement | réalisation | mise en (œuvre | oeuvre))",
    backout_plan: `plan de (retour arrière | repli) | plan de (rollback | retour en arrière)
      | retour arrière | rollback`,
    test_plan: "plan de test*",
    conflict_status: "(état | statut) de conflit",
    cat_item: `(élément | article) (de | du) catalogue | (élément* | article*) [de | du] catalogue
      | (élément | article) (demandé | commandé) | article`,
    serial_number: "numéro* de série",
    time_zone: "fuseau [horaire]",
    city: "ville*",
    country: "pays",
    purchase_date: "date de achat",
    install_date: `date de (mise en service | installation) | (mis | mise | mises) en service | installés
      | installées`,
    cause_notes: "cause (racine | première)",
    mobile_phone: `[numéro de] (portable | mobile) | [numéro de] téléphone (portable | mobile)
      | téléphone (pro | professionnel) | [numéro de] (gsm | cellulaire | natel)`,
    "parent_incident parent": "(incident | ticket) (père | parent) | groupe parent",
    group: "équipe* [de support] | groupe* de support",
    resolved_by: "résolveur*",
    asset_tag: "(numéro* | étiquette* | code*) de (inventaire | actif | immobilisation) | étiquette",
    cost_center: "centre* de coût*",
    stockroom: "entrepôt* | lieu de stockage",
    model_category: "catégorie* de modèle*",
    os_version: "version (de le os | du système [de exploitation]) | version* de os",
    sla: "définition* (de | du) sla",
    version: "version*",
    host_name: "nom de hôte",
    busines_criticality: "[niveau de] criticité [métier]",
    "business_time_left time_left": "(temps | délai) restant",
    business_percentage: "pourcentage [du sla] (écoulé | consommé)",
    valid_to: "date de (validité | fin de validité | expiration) | fin de validité | validité",
    "valid_to warranty_expiration": "date* de expiration",
    published: "date de publication",
    estimated_delivery: "date de livraison [prévue | estimée] | livraison estimée",
    delivery_time: "délai* de livraison",
    backordered: "en rupture [de stock]",
    unauthorized: "non autorisé* | sauvage*",
    follow_up: "date de (relance | suivi)",
    work_start: "[date de] début (réel | réelle | effectif | effective)",
    work_end: "[date de] fin (réelle | effective)",
    last_discovered: "dernière (découverte | détection)",
    sys_mod_count: "nombre de mises à jour",
    dept_head: "(chef | responsable | directeur | directrice) (de | du) (département | service)",
    fix_notes: "correctif* | notes de correction | correction",
    street: "adresse postale",
    employee_number: "matricule*",
    rating: "note moyenne | évaluation",
    kb_knowledge_base: "base de connaissances | base",
  }),
};
