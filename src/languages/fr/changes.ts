import type { Patterns } from "../grammar.ts";
import { doing, HAS, INVERTED, IS, ITS, NOT, OF, THE_MOST, WHICH } from "./phrases.ts";

const SHOULD_HAVE = "(aurait | auraient) [déjà] dû";
const WINDOW = "(créneau* | fenêtre*) [de (intervention | maintenance | changement)]";
const BOTH_DATES = "(dates | heures) de début et [de] fin";

/** Changes: their windows, their risk, and what they are made to. */
export const changes: Patterns = {
  changeCalendar: `(calendrier | planning | agenda) [${OF}] (changement* | changes | mep)`,
  changesMadeTo: `(fait* | apporté* | appliqué* | passé*) (sur | à) <references> | <references> ${HAS} subi
    | (que est-ce qui a changé | ((quelqu'un | on) a | a-t-on) (touché | (modifié | changé) quelque chose))
    (sur | à) <references> | ${doing("touch", "impact")} <references>`,
  willAffect: `(va | vont | ${doing("risqu")} de | peuvent | pourraient | susceptible* de)
    (toucher | impacter | affecter) <references>
    | (touchera | toucheront | impactera | impacteront) <references> | prévu* [sur] <references>
    | (intervenir | toucher) (sur | à) <references> | on a prévu quelque chose sur <references>`,
  maintenance: `(maintenance* | travaux | (fenêtre* | créneau*) de maintenance)
    [prévu* | planifié* | programmé*]`,
  risky: "risqués | risquées | à risque",
  mostHarmful: `${WHICH} changement* ${HAS} (causé | provoqué | généré) <extreme>`,
  whoImplements: "qui (déploie | réalise | implémente)",
  lacksPlan: `<without> (date | dates | ${WINDOW}) [prévu* | planifié*]`,
  nextWindow: `prochain* ${WINDOW}`,
  riskiest: `${THE_MOST} (risqué* | à risque)`,
  carriedOut: "réalisés | effectués | déployés | exécutés",
  notStarted: `${NOT} (démarré* | commencé* | débuté*)
    | ne (a | ont) [toujours] pas [encore] (démarré | commencé)`,
  hasBegun: "déjà (démarré* | commencé*)",
  inWindow: `(se déroule | se déroulent | (a | ont) lieu) (en ce moment | actuellement | maintenant)
    | en train de (tourner | se dérouler | être (déployé* | réalisé*))`,
  startedLate: "(démarré* | commencé*) en retard",
  wasToStart: `${SHOULD_HAVE} (commencer | démarrer | débuter)`,
  wasToEnd: `${SHOULD_HAVE} (finir | se terminer | être (terminé* | fini* | achevé*))
    | ${WINDOW} ${IS} (terminé* | passé* | dépassé* | écoulé*)`,
  endedLate: `(terminé* | fini*) en retard | (dépassé | débordé de) ${ITS} ${WINDOW}`,
  outsideWindow: `(réalisé* | déployé* | exécuté* | passé* | fait*) (hors | en dehors) [${OF}] [${ITS}]
    ${WINDOW}`,
  howTheyWent: `(comment* se (est | sont) (passé* | déroulé*) | ça se est bien passé [,]) <the>
    (<table> | <noun>) [de] <when>`,
  plannedDates: `${BOTH_DATES} [prévues | planifiées] | dates (prévues | planifiées) | ${WINDOW}`,
  actualDates: `(${BOTH_DATES} | dates) (réelles | effectives)`,
  overlaps: `(${doing("chevauch")} | (empiète | empiètent) sur | à cheval sur) [<the>] <period>`,
  eventDates: "(dates | heures) (auxquelles | où) (ils | elles) ont été <verb> et <verb2>",
  implementing: `<references> (déploie | réalise | implémente | met en (prod | production)) ${INVERTED}
    | je (déploie | réalise | implémente)`,
  pendingAction: "à (passer | présenter | examiner) (au | en) cab (de | du | le | demain)",
  forTonight: "[de | pour] ce soir",
};
