import type { Patterns, Words } from "../grammar.ts";
import { doing, HAS, I_HAVE, INVERTED, MY, OF, TO, WE_HAVE } from "./phrases.ts";

const WORKS = `(marche | marchent | fonctionne | fonctionnent | répond | démarre
  | se (ouvre | allume | lance | connecte | synchronise) | imprime | charge | scanne | sonne | réagit
  | se affiche | capte | envoie | reçoit | lit | tourne | passe)`;
const UNABLE = `([je | on | qui] [ne] ((arrive | arrivent | arrivait | parviens | parvient) (pas | plus) à
  | (peux | peut | peuvent | sais | sait | savent) (pas | plus) | suis (pas | plus) capable de
  | (ai | a | ont) [encore] du mal à) | impossible de)`;
const SYMPTOM = `([qui] ([ne] ${WORKS} (pas | plus) | ${doing("ram", "plant", "déconn")}
  | reste (noir* | bloqué* | figé* | éteint*) | coupe | clignote | bugue | buggue | freeze | décroche
  | a [encore] (planté | décroché | lâché)) | [qui] [est | sont] [très]
  (lent* | cassé* | hs | inaccessible* | instable* | figé* | planté* | injoignable*))
  [encore | depuis (tout à le heure | un moment)]`;
const CANNOT = `${UNABLE} (accéder ${TO} | (me | se) connecter (${TO} | sur) | ouvrir | utiliser | lancer
  | recevoir | envoyer | lire | démarrer | (entrer | rentrer) dans)`;
const THING = `[<the> | ${MY} | notre] (<topic> | <quoted> | <name>)`;
const TROUBLE = `(un | une | des | le | ce [genre de | type de]) (problème* | souci* | panne* | coupure*)
  [${OF} | avec | sur]`;
const SOMEBODY = "(quelqu'un [de autre] | de autres [personnes | utilisateurs | collègues | gens])";
const IS_KNOWN = `(ce est [déjà] (connu | signalé | remonté | déclaré)
  | ça a [déjà] été (signalé | remonté | déclaré)
  | ${SOMEBODY} le ${HAS} [déjà] (signalé | remonté | déclaré))`;
const WAS_REPORTED = `(${SOMEBODY} [qui] (${HAS} [déjà] (signalé | déclaré | remonté | appelé pour)
  | (signale | signalent) ${INVERTED} | se (plaint | plaignent) ${OF})
  | personne ne a [rien] (signalé | remonté))`;
const I_CONTACTED = `${I_HAVE} (contacté | appelé | sollicité) le (support | informatique)`;

export const faultWords: Words = {
  noun: {
    incident: `${WAS_REPORTED} [${TROUBLE}] | ${I_HAVE} [déjà] signalé un problème | ${IS_KNOWN}
      | ${SOMEBODY} ${HAS} [déjà] [eu] des (soucis | problèmes) | (appelé | contacté) pour un problème`,
  },
  implies: {
    incident: `${SYMPTOM} | ${CANNOT} | ${I_CONTACTED} | ${HAS} [déjà] (signalé | remonté) (un | une | des)
      | ${HAS} [déjà] (signalé | remonté) (un | une | des) | ${I_HAVE} [déjà] signalé
      | a ${INVERTED} [déjà] appelé | tombe (tout le temps | le plus souvent) en panne
      | ${HAS} déjà eu ce [genre de | type de] (problème | souci) | de autres cas`,
  },
  cue: { fault: "problème* (de | avec [le | la | les])" },
  remark: {
    symptom: `${SYMPTOM} | ${CANNOT} | ${UNABLE} | en panne | bloqué* | se (plaint | plaignent) ${OF}
      | (signale | signalent | remonte | remontent) (des lenteurs | ${TROUBLE})`,
  },
};

/** What people say is wrong, and whether it has been reported. */
export const faults: Patterns = {
  atFault: `[sur | pour | concernant | ${OF}]
    (${THING} [à <references>] ${SYMPTOM} | ${CANNOT} ${THING} | ${UNABLE} <topic>)`,
  faultReported: `${WAS_REPORTED} [${TROUBLE} | que | sur] ${THING} [${SYMPTOM}]
    | ${WE_HAVE} déjà (vu | rencontré) [${TROUBLE} | cette erreur | le erreur | ce message] ${THING}`,
  aboutFrom: `${SOMEBODY} (à | de | chez) <references> ${HAS} [déjà] (signalé | déclaré | remonté)
    [${TROUBLE} | que] ${THING} [${SYMPTOM}]`,
  merelyRaised: "de <verb>",
  keepsBreaking: `(que est-ce qui | ce qui) (tombe [tout le temps | le plus souvent] en panne
    | (casse | plante) (tout le temps | le plus [souvent]))
    | (que est-ce qui | ce qui) [nous] (génère | cause | provoque) le plus de (tickets | incidents)`,
  faultReportedBy: `(${I_HAVE} [déjà] (signalé | appelé pour) | <references> ${HAS} [déjà] appelé pour)
    [${TROUBLE} | que] ${THING} [${SYMPTOM}] | ${I_HAVE} [déjà] eu ${TROUBLE} ${THING}
    | <references> ${HAS} déjà eu ${TROUBLE} ${THING}`,
  faultFixed: `(${WE_HAVE} déjà | comment* (${WE_HAVE} | on avait | avait-on)) (résolu | réglé | corrigé)
    [${TROUBLE}] ${THING} [à <references>]`,
  withDesk: "(à | avec) la dsi",
  anyFault: "quelque chose (de cassé | qui ne (marche | fonctionne) pas)",
  iContacted: I_CONTACTED,
  inThePast: "par le passé",
};
