import type { Words } from "../grammar.ts";
import { periodWords } from "./periods.ts";
import { AUDIENCE, I_HAVE, INVERTED, OF, TO } from "./phrases.ts";

const MONTH = `(${Object.values(periodWords.month ?? {}).join(" | ")})`;
const GLANCE = `[coup de] (œil | oeil) [${TO} | sur]`;
const INFINITIVES = `montrer | afficher | donner | dire | chercher | rechercher | trouver | retrouver
  | lister | sortir | ressortir | voir | savoir | connaître | avoir | obtenir | indiquer | récupérer
  | extraire | vérifier | calculer | consulter | regarder | fournir | identifier | remonter | préparer
  | envoyer | présenter | rappeler | exporter | visualiser | recenser | relire | revoir | analyser
  | examiner | retourner | renvoyer | confirmer | générer | checker | contrôler | repérer | détailler
  | comprendre | suivre | parcourir | passer en revue | établir | dresser | produire | jeter un ${GLANCE}
  | préciser | communiquer | transmettre | mesurer | estimer | rapporter | y voir [plus] clair (sur | dans)
  | relever | énumérer`;
const IMPERATIVES = `montre | montrez | affiche | affichez | donne | donnez | dis | dites | cherche
  | cherchez | recherche | recherchez | trouve | trouvez | retrouve | retrouvez | liste | listez | sors
  | sortez | ressors | indique | indiquez | récupère | récupérez | vérifie | vérifiez | calcule | calculez
  | regarde | regardez | extrais | fournis | rappelle | envoie | renvoie | retourne | identifie | fais voir
  | lis | lisez | balance | exporte | exportez | checke | repère | détaille | précise | présente | remonte
  | dresse | dressez | établis | ramène | prépare | préparez | (jette | jetez) un ${GLANCE} | confirme
  | confirmez | transmets | communique`;
const WISH = `je [te | vous] (veux | voudrais | voulais | souhaite | souhaiterais | aimerais [bien]
  | cherche | recherche | me demande | me demandais | dois (savoir | voir | vérifier | retrouver))
  | (je (ai | aurais) | on (a | aurait) | nous (avons | aurions)) [juste] besoin [${OF}] | besoin ${OF}
  | il (me | nous) faut | il [me | nous] faudrait | (peux | pourrais | saurais | sais) tu
  | (pouvez | pourriez | savez) vous | tu (peux | pourrais | saurais | sais | aurais | as)
  | vous (pouvez | pourriez | auriez | avez) | (as | aurais) tu | (avez | auriez) vous | puis-je
  | pourrais-je | je (peux | pourrais) | on (peut | pourrait | voudrait | aimerait | souhaite | cherche)
  | (peut | pourrait) on | nous (voudrions | aimerions | souhaitons | souhaiterions | cherchons)
  | ((est | serait) il | (il | ce) (est | serait)) (possible | utile | bien | pratique | intéressant) de
  | [il] y (a | aurait) ${INVERTED} moyen de | ça me (intéresse | intéresserait | arrangerait | aiderait) de
  | je (suis | serais) (curieux | curieuse) de | (es | serais) tu capable de
  | je (essaie | essaye | tente) de | je suis à la recherche ${OF}
  | je ne (sais | me (souviens | rappelle)) (pas | plus) | me aider à | je veux bien | une idée ${OF}
  | merci de [bien vouloir] | je (te | vous) serais (reconnaissant* | gré) de | je me intéresse ${TO}
  | ce qui me intéresse | (sait | dispose) ${INVERTED} [de] | est-ce (vrai | normal | exact) que
  | il me semble que | veuillez | aide-moi à
  | tu (me | nous) (sors | donnes | montres | trouves | listes | dis | fais | prépares | calcules | affiches
  | confirmes | rappelles | ressors | regardes | vérifies | cherches | indiques | envoies | récupères
  | précises) | vous (me | nous) (sortez | donnez | montrez | trouvez | listez | dites | faites | préparez)
  | (aurions | aurait) (nous | on) | jveux | jvoudrais | t'as`;
const LISTING = `(liste | listing | récap | récapitulatif | résumé | synthèse | aperçu | vue de ensemble
  | état | point* | topo | bilan | extraction | export* | portrait | tour de horizon)`;
const ANY_AT_ALL = `([il] y (aurait | aura) ${INVERTED} | [il] [ne] y (a | aurait) ${INVERTED} pas [eu] [de]
  | (on | tu) [ne] (aurait | aurais) pas | on ne a pas (un | une | des)
  | (vérifie | vérifier | me assurer) que il ne (reste | y a) (pas | plus) de | il ne (y a | reste) plus de)`;

/** The words that a request is wrapped in, by where they may stand. */
export const frames: Words = {
  request: `${INFINITIVES} | ${IMPERATIVES}`,
  opener: `[me | nous] (${INFINITIVES}) [si | se] | (${IMPERATIVES}) [moi | nous] [un peu | voir] [si | se]
    | (${WISH}) [si | me | nous] | (fais | faites) (moi | nous)
    | [[tu | vous] me] (fais | faites | faire | prépare) [moi | nous] (un | une | le | la) [petit* | rapide]
    ${LISTING} [rapide] [sur] | (un | une) [petit*]
    (récap | récapitulatif | aperçu | point* | topo | synthèse) (${OF} | sur) | alors | bon | donc | sinon
    | au fait | du coup | dis donc | [une] (petite | autre | dernière) question | juste | ça donne quoi
    | où (puis-je | je peux) (trouver | voir) | (ils | elles | nous) | pour info
    | par [simple | pure] curiosité | entre nous | à vue de nez | en deux mots | sans vouloir insister
    | pour (commencer | finir | terminer) | [tout] de abord | ensuite | simplement | tant que on y est
    | quid | ça dit quoi | tu me | ce sont | il [nous] reste | on (est | en est) à | mets-moi
    | (tu trouves | tu vois | il me manque) | (par quoi je commence | je commence par quoi)
    [ce matin | aujourd'hui] | [me] faire | tu (retrouves | me retrouves) | (parle | parlez) moi ${OF}
    | commençons (simple | simplement | par [du | le plus] simple) | je (ai | aurais) une question
    | vous savez [si] | je te (prie | demande) de | euh | tiens
    | je ne (retrouve | trouve | vois) (pas | plus) | allez | [un] exemple [simple]
    | tant que (on a le temps | je y (suis | pense)) | pendant que je y (suis | pense) | rien de urgent
    | au passage | à propos | où [est-ce que (je peux | on peut) | peut-on] trouver | ce est bon
    | ((mon | ma | le | la | les | notre) (${AUDIENCE} | responsable | manager) [me | nous]
    | on (me | nous)) (demande | veut | voudrait | réclame | souhaite) [de] | quoi de neuf
    | je aurais (voulu | aimé) | il (faut | faudrait) que je (voie | sache | regarde | vérifie)
    | je aimerais ça | coudonc | fait que | (ok | bref | au juste | concrètement) | sauf erreur [de ma part]
    | [tout] ce que (on sait | tu (sais | as)) (sur | de) | il (paraît | semble) que | apparemment
    | ${I_HAVE} le impression que | question (bête | rapide | idiote | [toute] simple)
    | (encore une | autre | [une] dernière) chose | encore une question | à (ton | votre) avis | vite
    | niveau | en ce qui concerne | pour ce qui est ${OF}
    | (un | une) (ordre de grandeur | vue | vision | idée) [global* | rapide] ${OF} | mets-moi ça
    | maintenant [,] (${IMPERATIVES}) [moi] | ${ANY_AT_ALL}
    | (la | le) (situation | état des lieux) (${OF} | sur) | un (coup de main | chiffre)
    | comment* se appelle | à quoi ressemble`,
  closer: `ou (pas | non) | quelque part | en tout | au juste | par hasard | déjà
    | pour le (moment | instant) | en question | exactement | dispo | ou tout est (réglé | bon | ok)
    | ou ce est (juste | que) [chez] moi | dedans | là-dedans | aide
    | (dont* | que) (je (dois | devrais) | on (doit | devrait)) (être (au courant | informé*) | connaître)
    | tu (sais | crois) | vous savez | ce est (vrai | ça) | pour voir | ou quoi | en fait
    | il y a une solution | existe ${INVERTED} une solution
    | tu (le | la | les) (retrouves | trouves | vois | as)
    | pour les (arrivées | nouveaux arrivants | embauches | recrues)
    [de (${MONTH} | lundi | la semaine prochaine) | du mois prochain] | oui ou non | alors | du coup
    | (ce est | ce était) (à quel sujet | sur quoi)
    | ou (je dois | dois-je | il faut | faut-il) (faire | ouvrir | créer) un (ticket | incident)
    | (pouvez-vous | peux-tu | tu peux) me (le | la | les)
    (lister | rappeler | sortir | donner | montrer | retrouver) | tu confirmes | vous confirmez
    | ce est urgent | tu peux (vérifier | regarder) | ce est général | moi | , moi | remonte à quand`,
  courtesy: `(bonjour | bonsoir | salut | coucou | hello) [à (toi | vous | tous)] | re | rebonjour | super
    | parfait | génial | très bien | de accord | tu as (une | deux | cinq) minute*
    | (quand | si) tu (peux | as (le temps | un moment)) | dès que possible
    | ce serait (top | super | gentil | sympa) | ce est (assez | très | un peu | plutôt) urgent
    | [un grand] merci [beaucoup | bien] [de avance | par avance] [pour (ton | votre) aide] | cordialement
    | stp | svp | se il (te | vous) plaît | désolé* [de (te | vous) déranger] | excuse-moi | excusez-moi
    | bonne journée | si possible | rapidement | vite fait | allô`,
  container: `enregistrement* | résultats | liste [complète | détaillée] | fiche | détail* [complet*]
    | infos | trucs | choses | ensemble | totalité | vue de ensemble | éléments | enregistrements | chiffres
    | chiffres clés`,
  linking: `[il] [nous] reste ${INVERTED} | restent | resté* | restant* | se (trouve | trouvent)
    | (marqué* | classé* | catégorisé* | considéré*) [comme] | (déclaré* | renseigné* | indiqué*) comme
    | figure | figurent | figurant | présents | présentes | existant* | recensé* | répertorié* | référencé*
    | enregistré* comme | travaillent | parti* | passé* à le état`,
  ours: "notre | nos | chez nous",
  adverb: `déjà | encore | toujours | vraiment | réellement | exactement | précisément | actuellement | donc
    | aussi | effectivement | officiellement | au juste | en ce moment | chez nous | t (il | elle)
    | désormais | finalement | quand même | bien | absolument | impérativement | ils | elles`,
  referring: `ça | leur | leurs | ses | sa | son* | eux | à (son | leur) nom | là-bas | là-dessus
    | à ce (sujet | propos)`,
  filler: `stp | svp | se il (te | vous) plaît | (dans | sur) (le (système | outil) | servicenow | la cmdb)
    | de la cmdb | quel | quels | quelle | quelles | lequel | laquelle | lesquels | lesquelles | qui | que
    | dont* | quoi | ceux | celles | celui | celle | [que] est-ce (que | qui) | ce est quoi | ce (qui | que)
    | il y (a | en a | avait) [[déjà] eu] | y (a | en a) ${INVERTED} [[déjà] eu] | [il] existe ${INVERTED}
    | existent | (a | ont) ${INVERTED} [eu | eue | eus | eues] | avons [nous] [[déjà] eu]
    | nous avons [[déjà] eu] | on (a | en a) [[déjà] eu] | nous | ayant [eu] | notre | nos | chez nous
    | quelque chose | genre | bien | en gros | physiquement | tous | toutes | tout | seulement | uniquement
    | aussi | également | à la fois | exactement | actuel | actuelle | actuels | actuelles | encore
    | toujours | déjà | actuellement | en ce moment | maintenant | à le heure actuelle | à présent
    | au total | en tout | jusque (ici | à (présent | maintenant))
    | auprès (de le informatique | du support) | quelques | certains | certaines | moi-même
    | (travaillent | travaille) (ici | chez nous) | ça (fait | représente | donne) | là | donc | vraiment
    | précisément | ce était | on (compte | dénombre | recense) | (compte | dénombre) t on
    | dans notre (outil | instance | servicenow) | éventuellement | (tous | toutes) les deux | il est
    | quelque part | tout de suite | enfin | [il] se est [t il] passé | auquel | auxquels | auxquelles
    | désormais | finalement | au final | quand même | à ce stade | concrètement | globalement | à peu près
    | (ayant | a | ont) subi | (a-t-on | on a | avons-nous | nous avons) (connu* | rencontré*) | au fait | simplement
    | à le heure que il est | ce est quoi qui | sûrement | sans doute | t (il | elle | on)`,
  asks: { who: "qui", when: "quand | à quelle (heure | date) | quel jour" },
};
