import type { Patterns, Words } from "../grammar.ts";
import { A, GAP, HAS, SOMEBODY, SOMETHING, STILL, THE } from "./phrases.ts";

const ANYBODY_ELSE = `[sonst] ${STILL} (jemand | irgendjemand | irgendwer | schon wer) [anderes | anders | sonst] ${STILL}`;
const TROUBLE_WITH = `(wegen | [${A}] (problem* | ärger | schwierigkeiten) (mit | beim))`;
const SYMPTOM = `((geht | gehen | funktioniert | funktionieren | startet | druckt | lädt) [gar] nicht [mehr] | defekt | kaputt | spinnt | streikt | flackert | reagiert nicht [mehr] | friert [ständig | dauernd | immer] ein | bricht [ständig | dauernd | immer] ab | stürzt [ständig | dauernd | immer] ab | abstürzt [ständig | dauernd | immer] | ist ${STILL} (tot | kaputt | defekt | langsam)
  | nicht [mehr] (geht | funktioniert | startet | druckt | lädt | reagiert) | (kaputt | defekt | langsam) ist)`;
const ON_FIRE = `brennt [es | 's] ${STILL} [irgendwo] [was* | etwas | irgendwas]`;

export const faultWords: Words = {
  cue: { fault: `(problem | probleme | problemen) [(mit | beim) ${THE}]`, now: "brennt" },
  noun: { incident: `${ANYBODY_ELSE} [${A}] problem* (mit | beim)` },
  implies: {
    kb_knowledge: `${SYMPTOM} [,] (lösung | hilfe | was tun)`,
    incident: `folgestörungen | folgeincidents | ${SYMPTOM} | langsam | lahm | ${ANYBODY_ELSE} [${SOMETHING}] ${TROUBLE_WITH} | ${ON_FIRE}`,
  },
};

/** Whether anything is wrong, and whether it has been reported. */
export const faults: Patterns = {
  faultReported: `${ANYBODY_ELSE} [${SOMETHING}] ${TROUBLE_WITH} [<the>] (<topic> | <quoted> | <name>)
    [(gemeldet | angerufen | beschwert) [hat]]
      | (hatten wir | gab (es | 's) | gabs) [schon mal] (das | so was | sowas | (den | diesen) fehler | (das | dieses) problem) mit [<the>] (<topic> | <quoted>)`,
  severe: `[wo] ${ON_FIRE} [, also]`,
  faultReportedBy: `(ich ${HAS} | ${HAS} <references>) ${GAP} [${A}] [(problem* | störung) (mit | beim)] [<the> | mein*] (<topic> | <quoted>) gemeldet`,
  faultFixed: `(wie haben wir | haben wir) [das (problem | thema) mit] [<the>] (<topic> | <quoted>) (damals | letztes mal | schon mal) (gelöst | behoben)`,
  atFault: `[dass | wenn] [<the> | mein*] (<topic> | <quoted>) [(in | im | am) <references>] ${GAP} ${SYMPTOM} [[,] (hilfe | lösung) | , gibt (es | 's) ${GAP} (eine lösung | einen tipp | tipps | abhilfe)]
      | (defekte* | kaputte* | langsame* | lahme*) <topic> | <topic> (fehler | fehlermeldung* | langsam | lahm)`,
  aboutFrom: `${SOMEBODY} (in | aus) <references> ${GAP} ${TROUBLE_WITH} [<the>] (<topic> | <quoted> | <name>) [gemeldet | angerufen]`,
  reportedBy: `hat <references> ${GAP} (angerufen | sich gemeldet) | hat sich <references> ${GAP} gemeldet`,
};
