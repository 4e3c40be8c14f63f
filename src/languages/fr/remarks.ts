import type { Words } from "../grammar.ts";
import { AUDIENCE, COMPANY, OF, WE_HAVE } from "./phrases.ts";

const QUESTION = `(quel | quels | quelle | quelles | combien | est-ce | il y a | y a | tu peux | peux-tu
  | montre | donne | sors | liste | que est-ce | qui)`;
const MEETING = `(réunion* | comité | meeting | kick-off | déjeuner | échange | tête-à-tête | one-to-one
  | call | conf | visio | rapport | bilan | point* | revue | reporting | présentation | atelier | séminaire
  | rendez-vous | rdv | entretien | brief | débrief | compte rendu | synthèse)
  [hebdo | hebdomadaire | mensuel | mensuelle | trimestriel | trimestrielle | annuel | annuelle | budgétaire
  | individuel | de (équipe | pilotage | direction | service | suivi | crise | exploitation | production
  | fin de (mois | année))]`;
const AWAY = `(en (congé* | vacances | arrêt [maladie] | réunion | déplacement | formation | rtt
  | télétravail | pause) | absent* | souffrant* | malade | off)`;
const HOUR = "(8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18) (h | heures) [15 | 30 | 45]";
const SOON = `((à | de | vers) (${HOUR} | midi) | tout à le heure
  | dans (un | une | cinq | dix | 5 | 10 | 15 | 30) (instant | heure | minutes))`;
const FOLLOW_UP = `(relancer | féliciter | prévenir | remercier | rappeler | répartir | redistribuer
  | dispatcher | reprendre | anticiper | prioriser | nettoyer | purger | vérifier | aider | partir | rentrer
  | me organiser | rééquilibrer | équilibrer | réaffecter | informer | avertir | comprendre | boucler)`;

/** What people say around a question, and the pronouns with which it points back at that. */
export const remarks: Words = {
  occasion: `${MEETING} | [mon | ma] ${AUDIENCE} | (mon | ma) (responsable | manager) | passation | relève
    | copil | codir | comex | comop | daily | stand-up | rétro | audit* | démo | astreinte | permanence
    | garde | inventaire | congés | vacances | pause [déjeuner | déj | café] | budget | renouvellement
    | clôture (mensuelle | annuelle) | [période de] gel | tableur | slide* | support de présentation
    | tableau de bord | ordre du jour | ménage | nettoyage | tri | relances | post-mortem | rex | newsletter
    | renouvellement du parc | plan de formation | cab | kpi | kpis | rtt | shift`,
  purpose: `je (prépare | prends | pars | reviens | rentre | dois | fais | vois | anime | présente)
    | je suis (en | de) | je ai (un | une | le | la | mon | ma) | ce est pour | avant
    | en (vue | prévision) (de | du) | afin de
    | pour (montrer | expliquer | préparer | alimenter | compléter | faire) | dans le cadre ${OF}
    | à le approche ${OF} | ${WE_HAVE} (un | une | le | la) | on (prépare | prévoit | approche ${OF})
    | je (boucle | finalise | rédige | monte | termine)`,
  purposeLink: "pour",
  remark: {
    circumstance: `je [ne] [me | te | le | la | les | lui | vous]
      | je (suis | profite (du calme | de une accalmie) | viens de | arrive | reviens | rentre | pars
      | prends | reprends | commence | finis | termine | remplace)
      | je (ai | avais | crois | pense | vois | ne (sais | arrive | trouve | peux) (pas | plus) [à])
      | on (est | vient de | me (dit | signale | demande | a dit) | a le impression) | nous sommes | ce est
      | il (paraît | semble) que | apparemment | visiblement | impossible de | il me manque
      | (un | une | des | plusieurs) (utilisateur* | utilisatrice* | collègue* | client* | personnes)
      | ça (ne | me | nous | a | fait | râle | rame | coince | chauffe | sonne | déborde | commence
      | devient | part | tombe | se) | on [ne] [me | nous | se] | tout le monde | le téléphone | pour info
      | (il | elle) (dit | me (dit | relance) | attend | râle)
      | (grosse | petite | longue | dure) (journée | matinée | semaine) | retour de | premier jour
      | ce était | les (utilisateurs | gens | collègues | métiers | équipes)
      (se | me | nous | râlent | disent | trouvent | appellent | attendent)
      | (la | le) (semaine | journée | matinée | nuit | mois) (a été | est | était | se annonce)
      | il me semble que | un nouveau collègue`,
    absence: `(je étais | je ai été) ${AWAY}`,
    intention: `je (dois | vais | prépare | fais) | on (doit | va | prépare) | il faut que je
      | il faut ${FOLLOW_UP} | (mon | ma | le | la | les | notre) (${AUDIENCE} | responsable | manager)
      [me | nous] (veut | veulent | voudrait | demande | demandent | réclame | relance | attend | a demandé)
      | je (voudrais | veux | aimerais | souhaite) [le | la | les | lui]
      (${FOLLOW_UP} | faire | préparer | organiser | planifier)
      | je (débute | découvre | me inquiète | soupçonne | reçois | rencontre | cherche à)
      | je (voudrais | veux | aimerais) (le | la | les | lui) | je en ai besoin pour`,
    motive: `(pour | afin | avant) que (je | on)
      | que je (les | le | la | lui | puisse | sache | voie | fasse) | afin de | parce que (je | on)
      | car (je | on) | histoire de | ce est pour (le | la | un | une | mon | ma | préparer) | au cas où
      | avant de | pour (pouvoir | [le | la | les] ${FOLLOW_UP})
      | (comme | vu que | puisque | étant donné que | sachant que) (je | on | nous)
      | pour (clôturer | boucler) le (mois | trimestre | année)`,
    predicate: `[me | nous] (est | sera | a | vient de | appelle | relance | demande | dit | part* | arrive
      | rame | plante | quitte | revient | reprend | se plaint | râle | attend | commence
      | a (appelé | écrit | relancé) | ne (marche | fonctionne | répond) (pas | plus)) | reste
      | (dit | affirme) que (il | elle) | (appelle | a appelé) pour | se | ne | me | nous | a lieu | passe
      | approche | veut | insiste`,
    request: `(alors | donc | du coup) ${QUESTION} | (tu peux | peux-tu | pouvez-vous)`,
    selection: `seulement | uniquement | ceux | celles | surtout | notamment | intéresse | intéressent
      | trie | filtre | urgent* | escaladé* | combien | moyenne | comparer | quel | quelle | quand | quoi`,
    present: "en ce moment | actuellement | en cours | reste | ses",
    time: "cette nuit | ce soir | week-end",
    afterObject: `déjà | récemment | avant | encore | en (cours | attente | retard) | ouvert* | résolu*
      | fermé* | clôturé* | traité* | créé* | déclaré* | signalé* | commandé* | demandé* | eu*`,
    smallTalk: `en ligne | au (téléphone | bout du fil | guichet) | [part*] ${AWAY}
      | de (astreinte | garde | permanence | retour) | ${SOON}
      | (nouveau | nouvelle) [ici | dans (le équipe | la boîte)] | je viens de arriver
      | ma (journée | semaine | tournée) | mon (poste | service | quart) | appelé | relancé
      | pendant (mon | son) absence | un chiffre | des chiffres
      | ${FOLLOW_UP} [les (utilisateurs | équipes | gens | techniciens)] [ce soir]
      | donner mon (feu vert | accord) | je ne ai (pas de nouvelles | rien reçu)
      | (un | une) (mail | appel | message | doute)
      | (deux | trois | quatre | cinq | plusieurs | des) (appels | arrivées) | quitte ${COMPANY}
      | de (partout | tous les côtés) | dans tous les sens | faire le (bilan | point | ménage | tri) | mort
      | calme | férié | déclarer les heures | noël | de fin de année | redémarrer | migrer | patcher
      | décommissionner | (la | le) (folie | rush | feu | cata | bazar | course | calme plat)
      | un peu de temps | (une | deux | cinq | dix | quelques) minute* | le impression
      | change de (poste | service | bureau | équipe) | le tour (de la cmdb | du parc)
      | une question [à (lui | te | vous) poser] | ${FOLLOW_UP} (la charge | le travail)
      | ne arrête pas de sonner | eu de (nouvelles | retour | réponse)
      | (deux | trois | quatre | cinq | des) (nouveaux | recrues | embauches) | boucle | a lieu | prévoit
      | sous le eau | dit que | (un | une) (oubli | idée | hésitation)
      | la tête (sous le eau | dans le guidon) | chargé* | (mettre | remettre) à jour
      | (relance | prévienne | informe | rappelle) les (utilisateurs | équipes | gens | techniciens)
      | un (nouvel arrivant | nouveau collègue) | en fin de (mois | semaine | journée) | au support
      | pour le backlog | de (raccrocher | parler | discuter | commencer | finir | rentrer | reprendre)
      | y perds [un peu]`,
  },
  anaphor: {
    person: "il | elle | lui | il lui | eux | ils",
    possessive: "ses | son* | sa | leur | leurs",
    thing: "(ce | cette | le même) (problème | souci | erreur)",
    final: "ça | cela | dessus | là-dessus | là-bas",
    verb: "a t (il | elle) | en est [le] responsable | se en occupe | en (dépend | dépendent)",
    time: `à ce moment-là | pendant (ce temps | cette période | mon absence | son absence)
      | sur cette période | ce jour-là | cette semaine-là | cette date`,
  },
};
