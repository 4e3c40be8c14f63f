import type { Patterns } from "../grammar.ts";
import {
  APPROVAL,
  APPROVE,
  ASKING,
  ASSIGNED,
  COMPANY,
  DID,
  DOWN,
  HAS,
  I_HAVE,
  INVERTED,
  IS,
  LINKED,
  MY,
  OF,
  TAKEN,
  TO,
  UPDATE,
  WE_HAVE,
  WHICH,
} from "./phrases.ts";

/** A name, with or without a noun that says what it names. */
const ONE = "(<reference> | [<the>] <kind> <reference> | [le] compte de <reference>) [dans la cmdb]";
const WHO_IS = "(qui est | ce est qui | qui est-ce)";
const WHEN = "(quand | à quelle (date | heure))";
const AT_WHICH = `(dans | à | sur | sous | de | pour) ${WHICH} <fields>`;
const STANDS = `(est | travaille | tourne | se trouve | appartient | dépend) ${INVERTED} [physiquement]
  [parti* | basé* | situé* | installé* | hébergé* | rattaché* | imputé*]`;
const LATEST = "[le | la | les] [dernier*]";
const SENT = `(${ASSIGNED} | transféré* | transmis* | envoyé* | escaladé* | classé* | parti*)`;
const GIVEN = `(donné* | apporté* | renseigné* | indiqué* | saisi* | choisi* | retenu* | utilisé* | défini*
  | appliqué* | trouvé* | identifié* | encodé* | fourni* | proposé*)`;

/** Questions about one record or one person. */
export const records: Patterns = {
  fieldsOfOne: `[${WHO_IS}] [<the>] (<fields> [${OF}] ${ONE} | ${MY} <fields>)
    | [ce est] ${WHICH} <fields> [,] <reference> | ${AT_WHICH} (${STANDS} ${ONE} | ${ONE} ${STANDS})
    | ${ONE} ${STANDS} ${AT_WHICH} | ${ONE} (a | ce est) ${WHICH} <fields>
    | chez ${WHICH} <fields> ${WE_HAVE} acheté ${ONE}
    | ${WHICH} <fields> (a | occupe | utilise | parle | tourne sur) ${ONE}
    | combien de <fields> (a | sur | dans | pour) ${ONE}
    | jusque à quand (court | dure | va) la <fields> ${OF} ${ONE}
    | de ${WHICH} <fields> (fait partie ${ONE} | ${ONE} fait ${INVERTED} partie) | <reference> <fields>`,
  fieldsOfRelated: `[<the>] <fields> (${OF} [<the>] <field> ${OF} ${ONE} | de (mon | ma) <field>)`,
  relatedAndFields: `${WHO_IS} ((mon | ma) <field> | (le | la) <field> ${OF} ${ONE}) (et | , [et])
    [${WHICH} est] (son | sa | ses) <fields>`,
  actorOfOne: `([ce est] qui [qui] [a] ${DID} | à qui est <verb>) ${ONE}
    | ${ONE} (est | a été) <verb> (à | par) qui
    | [${WHO_IS}] [le | la] (responsable | chef | directeur | directrice | patron) [${OF}] ${ONE}
    | qui est à la tête ${OF} ${ONE}`,
  ownerOfOne: `à qui appartient ${ONE} | ${ONE} appartient à qui`,
  groupOfOne: `${WHICH} <field> ${DID} ${ONE}`,
  dateOfOne: `${WHEN} ${ASKING} ([a été | est | a] <verb> ${ONE}
    | ${ONE} (${HAS} été | se est ${INVERTED}) <verb> [pour la dernière fois]
    | <verb> <the> <field> ${OF} ${ONE} | <the> <field> ${OF} ${ONE} <verb> ${INVERTED})
    | <the> <field> ${OF} ${ONE} <verb> quand | ${WHEN} ${WE_HAVE} <verb> ${ONE}
    | ${ONE} [${HAS} été] <verb> quand`,
  placeOfOne: `où ${ASKING} (${STANDS} ${ONE} | ${ONE} ${STANDS}) | ${ONE} ${STANDS} où`,
  managerOfOne: `(à | de) qui (${STANDS} | reporte | relève) ${ONE}
    | ${ONE} (relève | dépend | reporte) ${INVERTED} (de | à) qui`,
  priceOfOne: `combien (coûte | a coûté | vaut) ${ONE} | ${ONE} (coûte | a coûté) combien
    | (${WE_HAVE} payé combien | combien ${WE_HAVE} payé) [pour] ${ONE}`,
  warrantyOfOne: `jusque à quand ${ONE} (est | reste) ${INVERTED} (sous garantie | garanti*)
    | ${ONE} ${IS} (sous garantie | garanti*) jusque à quand
    | quand (expire | se termine) la garantie ${OF} ${ONE}`,
  specsOfOne: `(caractéristiques | spécifications | config) [techniques] ${OF} ${ONE}`,
  vendorOfOne: `(qui nous a vendu | chez qui ${WE_HAVE} acheté) ${ONE}`,
  ageOfOne: `(quel âge a | de quand date | [quel est] le âge ${OF}) ${ONE}
    | ${ONE} (a quel âge | date de quand)`,
  theOne: `(${WHO_IS} | ce est quoi | que (sait-on | sais-tu) (sur | de) | que est-ce que [ce est que]
    | (fiche | profil | infos | informations | détails) (${OF} | sur)) ${ONE}`,
  holdsOfOne: `${ASKING} [le compte de | le (serveur | groupe | utilisateur)] <reference> ${IS}
    [encore | toujours | bien] [un | une] <condition>
    | ${ASKING} <reference> (fait ${INVERTED} [encore | toujours | bien] partie | ${IS} membre) <condition>`,
  contactOfOne: `(coordonnées ${OF} | comment [puis-je | je peux] (joindre | contacter)) ${ONE}`,
  phoneOfOne: `(numéro | ligne directe) ${OF} ${ONE}
    | (à | sur) quel numéro [puis-je | je peux] (joindre | appeler) ${ONE} | <reference> numéro`,
  jobOfOne: `(que fait | (métier | rôle) ${OF}) ${ONE} | ${ONE} fait quoi`,
  purposeOfOne: `à quoi sert ${ONE} | ${ONE} sert à quoi | de quoi se occupe ${ONE}
    | ça sert à quoi [,] ${ONE}`,
  hasLoggedIn: `${ONE} se est ${INVERTED} déjà connecté*`,
  isEmployed: `${ONE} ((travaille | fait) ${INVERTED} (encore | toujours)
    (ici | chez nous | partie de ${COMPANY})
    | ${IS} (encore | toujours) (là | chez nous | dans le entreprise) | ${HAS} quitté ${COMPANY})`,
  isDown: `<references> ${IS} [encore | toujours] (tombé* | ${DOWN})
    | <references> ${IS} (rétabli* | revenu*)
    | (il y a | y a ${INVERTED}) (une | des) (panne* | coupure*) sur <references> ?`,

  supportOfOne: `qui (contacter | appeler | (dois-je | faut-il) (contacter | appeler))
    (pour | au sujet ${OF} | en cas de (problème | souci) (sur | avec)) ${ONE} | qui se occupe ${OF} ${ONE}
    | qui (est [le] responsable ${OF} | maintient) ${ONE}
    | (je me adresse à (qui | quelle équipe) | à (qui | quelle équipe) (me | se) adresser) pour ${ONE}
    | qui (en est [le] responsable | se en occupe) ${ONE}
    | (${WHO_IS} | quel est) le [bon] (contact | interlocuteur) pour ${ONE}`,
  addressOfOne: `adresse [postale] [${OF}] (${ONE} | site de <reference>)`,
  bareOne: "[<the>] <kind> <reference>",
  healthOfOne: `${ASKING} ${ONE} (fonctionne | marche | tourne) ${INVERTED}
    [normalement | correctement | bien] [ce matin | aujourd'hui]
    | ${ASKING} ${ONE} ${IS} (disponible | accessible | en ligne)`,

  theirDecision: `<references> ${HAS} [déjà] (approuvé | validé | rejeté | refusé)`,
  numberRange: "[de] <record> à <record2> | entre <record> et <record2>",
  numberEnding: `(<table> | <noun>) [numéro | n °] <number>
    | (finit | finissant | se terminant) par <number>`,
  numbered: `<the> <record> | [<the> | ${MY}] (ticket | dossier | <table>) [numéro | n °] <record>`,
  asksConflict: `${IS} en conflit [avec (autre chose | un autre [changement])]`,
  asksFuture: `(va | vont) ${INVERTED}`,
  asksAmount: `il | elle | ça | resté* | apporté* | renseigné* | indiqué* | été (donné | donnée)
    | passé* (en | à) | en (deux mots | bref | résumé | quelques mots)`,
  asksApproval: `${HAS} (eu | obtenu | reçu) (le feu vert | son (accord | go))`,
  asksTestPlan: "comment* (on teste | va-t-on tester | sera testé)",
  asksPlan: `(le déroulé | le plan) ${OF}`,
  asksParent: `(dépend ${INVERTED} de | est ${INVERTED} le enfant de) un autre [incident | ticket]
    | est ${INVERTED} (un | le) doublon de quel (ticket | incident)`,
  asksBackout: "si ça (se passe | tourne) mal | comment* (on revient | revient-on) en arrière",
  asksCab: `doit ${INVERTED} passer (en | au) cab`,
  asksChannel: "par quel (moyen | biais)",
  asksFirstReport: "premier (signalement | incident signalé)",
  asksUpdater: `qui a (touché à | travaillé sur) en dernier
    | dernière personne à avoir (touché [à] | modifié) | ne a pas bougé depuis quand`,
  asksPunctuality: `((se est ${INVERTED} | ${HAS}) (terminé* | fini | démarré | commencé))
    (à le heure [prévue] | à temps | en retard) | ${HAS} débordé`,
  asksActualDates: `${HAS} (réellement | vraiment) (commencé | démarré | fini | eu lieu)`,
  asksCallerContact: `comment* (joindre | contacter) (le appelant | le demandeur)
    | coordonnées de le (appelant | demandeur) | et [quel est] son (numéro | téléphone | mail)`,
  asksCaller: `(ouvert* | déclaré*) à mon nom | qui est à l'origine ${OF}`,
  recordFor: "<reference> [,] (ce est | est) pour (qui | quel utilisateur)",
  recordWith: "<reference> est (chez qui | entre les mains de qui)",
  recordPublished: "quand (a été publié <reference> | <reference> a t il été publié)",
  fieldOfRecord: `((à | dans | chez) ${WHICH} <field>
    ((est [${SENT}] | (${WE_HAVE} | a été) ${SENT}) <reference>
    | <reference> (${IS} [${SENT}] | ${HAS} été ${SENT}))
    | <reference> est (${ASSIGNED} à | [parti] (dans | chez)) ${WHICH} <field>
    | ${WHICH} <field> (porte | est concerné par | traite | gère | est (affecté | impacté | touché) par)
    <reference> | sur ${WHICH} <field> (porte <reference> | <reference> porte ${INVERTED}))
    | <reference> (concerne | touche | impacte | vient de) ${WHICH} <field>`,
  placeOfRelated: `où (est | se trouve) [<the>] <field> ${OF} <reference>`,
  asksJustification: "à quoi sert | pourquoi (fait-on | on fait)",
  asksDeadline: "(pour | jusque à) quand | quand expire",
  asksViews: "combien de fois a été (lu | vu | consulté)",
  actorField: `(personne | celui | celle) qui a ${DID}`,
  actorOfRelated: `qui ${DID} (le | la | son | sa) <field>`,
  linkedRecord: `<field> (${LINKED} [${TO}] | derrière | à l'origine ${OF})
    | ${TO} ${WHICH} <field> (est ${LINKED} | appartient | correspond)
    | <field> (doit | va) (corriger | résoudre)`,
  records: `<references> ${IS} ${LINKED} [${TO}]`,
  whoDecided: `qui a [déjà] <verb> | (a été | est) <verb> par qui | par qui ${HAS} été <verb>`,
  whoMustApprove: `qui ((doit | doivent) [encore] ${APPROVE} | ne a pas [encore] (approuvé | validé))
    | à qui est-ce le tour de ${APPROVE} | [il] manque ${WHICH} ${APPROVAL}`,
  myDecision: `${I_HAVE} [déjà] (approuvé | validé | rejeté | refusé)`,
  whyOnHold: `(pourquoi | pour quelle raison) ${ASKING} [${MY}] [[<the>] <noun>] <reference>
    (${IS} | ${HAS} été) [encore | toujours | bloqué*] <values>`,
  whyRejected: `(pourquoi | pour (quelle raison | quel motif)) ${ASKING} [<the> | ${MY}]
    [changement | demande] <record> (${HAS} été | ${IS}) (refusé* | rejeté*)`,
  count: "combien de fois",

  asksState: `où en ${IS} | en (est | sont) où | [des] nouvelles ${OF}
    | (point* | résumé | synthèse | récap | topo) (sur | ${OF}) | résume* [moi] | que devient
    | quoi de neuf (sur | pour) | (livré* | traité* | prêt*) [ou pas] | (est | été | il | elle) terminé*
    | où en est le (analyse | traitement | résolution) ${OF} | est rendu où | que est devenu*
    | (a | ont) ${INVERTED} avancé | ${HAS} été traité*`,
  asksAge: `depuis (quand | combien de temps) | de quand date | [ça] date de quand | quel âge
    | depuis combien de jours [traîne] | quand a été ouvert* | a t (il | elle) été ouvert*
    | ça fait combien de (temps | jours | semaines) que
    | [ça] traîne ${INVERTED} [depuis (quand | combien de temps)]`,
  asksDuration: `(en combien de temps | combien de temps [a-t-il fallu | a pris | a duré | a-t-on mis])
    [pour (résoudre | traiter)] | [resté*] ouvert* combien de (temps | jours | heures)
    | temps [écoulé] entre (le ouverture | la création) et la (résolution | clôture) ${OF}
    | combien de temps a (pris | duré) (la résolution | le traitement) ${OF}`,
  asksPrice: "combien (coûte | a coûté) | (coûte | a coûté) combien",
  asksDelivery: `${WHEN} ${ASKING} (sera livré* | arrive | arrivera | (vais-je | je vais) recevoir)
    | sera ${INVERTED} livré* | (livraison | date de livraison) prévue`,
  asksRecipient: "pour qui | à qui est destiné* | pour quel utilisateur",
  asksAssignee: `(à | chez) qui [${IS} [${ASSIGNED}]] | ${ASSIGNED} à qui
    | qui (le (réalise | traite | fait) | est sur | a repris | reprend | a la main sur
    | mène (le analyse | le enquête) ${OF} | suit | réalise | implémente | intervient sur)
    | quelqu'un (se occupe ${INVERTED} ${OF} | travaille ${INVERTED} sur)
    | qui (contacter | relancer) (pour | sur | au sujet de) | qui est (en charge | chargé*) ${OF}
    | ${HAS} été ${TAKEN} en charge | qui se en (charge | occupe)
    | (qui | quelqu'un) ${HAS} ${TAKEN} [en charge]`,
  asksTopic: "de quoi (parle | traite) | que (dit | contient) | parle de quoi",
  asksDescription: `de quoi se agit-il | (en quoi consiste | sur quoi (porte | portait)
    | (porte | portait) sur quoi) | explique [moi] | décris [moi] | on me demande quoi
    | que demande le utilisateur | (quel est | ce est quoi) le (problème | souci) (sur | avec | de)`,
  recordAbout: "<reference> [,] (ce est | concerne) quoi",
  asksResolution: `comment* [${HAS} [été] (résolu* | réglé* | corrigé*)]
    | solution* [apportée | appliquée] (${OF} | pour | à | sur)
    | (ont | a) fait quoi pour (résoudre | corriger)
    | ${WHICH} solution [(${HAS} été | ${WE_HAVE}) ${GIVEN}]`,
  asksCause: `cause [racine | première] [${OF}] | qui a (causé | provoqué)`,
  asksComments: `${LATEST} (commentaire* | réponse | message* | échanges)
    | (on me a | me a-t-on | quelqu'un [me] a ${INVERTED}) répondu
    | que a (répondu | dit | écrit) (le | la) (technicien | utilisateur | appelant | support | client)
    | (me a ${INVERTED} | a ${INVERTED}) laissé un (commentaire | message) | quelqu'un ${HAS} commenté`,
  asksWorkNotes: `dernier* note* [de travail] | notes* internes
    | (a | ont) [déjà] été (tenté | fait | essayé) sur | dernier* action*
    | (${WE_HAVE} | a été) (fait | tenté | essayé) sur`,
  asksRisk: "risqué",
  asksOutcome: `se est ${INVERTED} bien (passé | déroulé) | ${HAS} (réussi | échoué | fonctionné)
    | résultat ${OF} | ça (se est bien passé | a (marché | fonctionné))`,
  recordOutcome: "comment se est (passé | déroulé) <reference>",
  asksAffected: `(impacté* | touché* | concerné*) par | (impacte | touche | concerne) quoi
    | ${WHICH} (serveur | système | application | appli | équipement) est (impacté* | touché* | concerné*)
    par | ${WHICH} service* est (affecté* | impacté* | touché*) par | sur quel ci ça porte
    | (concerne | touche | impacte | porte sur) ${WHICH}
    (serveur | système | application | appli | équipement)`,
  asksItem: "(a été | ai) (commandé | demandé) (dans | avec)",
  asksWindow: `(créneau | fenêtre | plage | horaires | dates)
    [horaire | de (intervention | maintenance | changement)] [prévu* | planifié*] | ${WHEN} se termine
    | se termine ${INVERTED} ${WHEN} | (doit | va) ${INVERTED}
    (être (déployé | réalisé | mis en (prod | production | œuvre | oeuvre)) | avoir lieu
    | passer [en (prod | production)]) | sera ${INVERTED} (déployé | réalisé)
    | combien de temps (doit | va) ${INVERTED} durer`,
  asksBreach: `[(le délai | les délais) ${HAS} été] (tenu* | respecté*) | dans les (temps | délais | clous)`,
  asksBreachTime: `(expire | saute) quand | (va ${INVERTED} | doit ${INVERTED}) (dépasser | exploser)
    [son sla | le sla] | ${WHEN} (expire | saute | tombe)`,
  asksGroup: `${WHICH} (équipe | groupe) (est dessus | a la main [sur] | se (occupe | charge) ${OF})`,
  asksDate: `${WHEN} [est-ce que] (a été | est | a-t-on) <verb>`,
  aroundField: `[${WE_HAVE} | ${HAS} été | ${IS}] ${GIVEN} | (${WE_HAVE} | ${HAS} été) (mis | mise | noté*)
    | que (dit | disent) | connaît-on | on connaît`,
  fieldIsSet: `<field> ${IS} (rempli* | renseigné* | connu* | identifié* | prévu*)`,
  sameField: `[${HAS} | ce est] (le | la | les) même* <fields>`,
  allPartsDone: `[est-ce que] (tous | toutes) les <table> ${OF} [<the>] <record> ${IS}
    (terminé* | fini* | fermé* | clôturé* | approuvé*)`,
  asksHoldReason: "(bloque | retient) | que attend",
  recordChannel: `(comment | par quel canal) (est arrivé <reference> | <reference> est-il arrivé)
    | <reference> (${IS} arrivé* | ${HAS} été (signalé | déclaré | ouvert | créé))
    (par quel (canal | moyen) | comment*)`,
  recordUpdater: "qui a (modifié | mis à jour) <reference> en dernier",
  recordApproved: `(quand | quel jour | à quelle date)
    (<reference> ${HAS} été (approuvé | validé) | a été (approuvé | validé) <reference>)`,
  recordResult: `pourquoi <reference> ${HAS} échoué`,
  recordSla: `${WHICH} pourcentage du sla est (consommé | écoulé) (sur | pour) <reference>`,
  alsoAsked: `(et | , [et]) (${WHICH} | combien de) <fields> (a ${INVERTED} | il a | elle a)`,
  recordDuration: `combien de (temps | jours | heures)
    (<reference> ${IS} resté* ouvert* | est resté* ouvert* <reference> | <reference> ${HAS} duré)`,
  recordUpdates: `combien de fois <reference> ${HAS} été (modifié* | ${UPDATE})`,
  asksCausingChange: `quel changement (a (causé | provoqué) | est à l'origine ${OF})`,
  asksPriority: `à quel point (est-ce | ce est) (urgent | grave) | ${IS} prioritaire`,
  asksValidity: "(encore | toujours) (valide | valable)",
  asksStart: "quand (commence | démarre | débute)",
};
