import type { Words } from "../grammar.ts";

const ASKING = `(quel | quels | quelle | quelles | combien | est-ce | il y a | y a | tu peux | peux-tu
  | montre | donne | sors)`;

/** What people say around a question, and the pronouns with which it points back at that. */
export const remarks: Words = {
  remark: {
    circumstance: `je [ne] [me | te | le | la | les | lui | vous]
      | je (suis | viens de | arrive | reviens | rentre | pars | prends | reprends | commence | finis
      | termine) | je (ai | crois | pense | vois | ne (sais | arrive | trouve) (pas | plus) [à])
      | on (est | vient de | me (dit | signale | demande)) | nous sommes | ce est | il (paraît | semble) que
      | apparemment | (un | une) (utilisateur | utilisatrice | collègue | client)
      | ça (fait | râle | rame | coince | chauffe) | (il | elle) (dit | me (dit | relance) | attend | râle)
      | je (ai | avais) (un | une) (utilisateur | utilisatrice | collègue) | il me manque`,
    intention: `je (dois | vais | prépare | fais) | on (doit | va | prépare) | il faut que je | avant de
      | (mon | ma | le | la) (chef | responsable | directeur | directrice | direction | dsi | auditeur*)
      [me] (veut | demande | réclame) | je (voudrais | veux | aimerais | dois)
      (relancer | faire | préparer | prévenir | organiser | planifier | nettoyer)
      | je (voudrais | veux | aimerais) (le | la | les | lui) (féliciter | relancer | prévenir | remercier)`,
    motive: `(pour | afin) que (je | on) | que je (les | le | la | puisse) | afin de | parce que (je | on)
      | car (je | on) | histoire de | ce est pour | au cas où`,
    predicate: `[me | nous] (est | a | vient de | appelle | relance | demande | dit | part* | arrive | rame
      | plante | ne (marche | fonctionne | répond) (pas | plus))
      | [me | nous] (a (appelé | écrit | relancé) | quitte | revient | reprend | se plaint | râle | attend
      | commence | sera)`,
    request: `(alors | donc | du coup) ${ASKING} | (tu peux | peux-tu | pouvez-vous)`,
    selection: `seulement | uniquement | ceux | celles | surtout | notamment | intéresse | intéressent
      | trie | filtre | urgent* | escaladé* | combien | moyenne | comparer`,
    present: "en ce moment | actuellement | en cours | reste",
    afterObject: "déjà | récemment | avant",
    smallTalk: `en ligne | au (téléphone | bout du fil | guichet) | absent* | malade
      | en (congé* | vacances | arrêt | réunion) | de (astreinte | garde | permanence | retour)
      | (nouveau | nouvelle) [ici] | ma journée | mon (poste | service) | appelé | relancé
      | après la pause [déjeuner | déj] | pendant mon absence | un chiffre | des chiffres
      | relancer les utilisateurs | le entretien [annuel]
      | (part* | est | sera) en (congé* | vacances | déplacement | formation) | [après] (ma | la) pause
      | tout à le heure | (un | une) (mail | appel | message) | ma (semaine | tournée)`,
  },
  anaphor: {
    person: "il | elle | lui",
    possessive: "ses | son* | sa | leur | leurs",
    thing: "(ce | cette | le même) (problème | souci | erreur)",
    final: "ça | cela | dessus | là-dessus",
    time: `à ce moment-là | pendant (ce temps | cette période | mon absence | son absence)
      | sur cette période | ce jour-là | cette semaine-là`,
  },
};
