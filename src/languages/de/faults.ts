import type { Patterns, Words } from "../grammar.ts";
import { A, STILL } from "./phrases.ts";

const ANYBODY_ELSE = `[sonst] ${STILL} (jemand | irgendjemand | irgendwer) [anderes | anders | sonst] ${STILL}`;
const TROUBLE_WITH = `(wegen | [${A}] (problem* | ärger | schwierigkeiten) (mit | beim))`;
const ON_FIRE = `brennt [es | 's] ${STILL} [irgendwo] [was* | etwas | irgendwas]`;

export const faultWords: Words = {
  noun: { incident: `${ANYBODY_ELSE} [${A}] problem* (mit | beim)` },
  implies: { incident: `${ANYBODY_ELSE} ${TROUBLE_WITH} | ${ON_FIRE}` },
};

/** Whether anything is wrong, and whether it has been reported. */
export const faults: Patterns = {
  faultReported: `${ANYBODY_ELSE} ${TROUBLE_WITH} [<the>] (<topic> | <quoted> | <name>)
    [gemeldet | angerufen | beschwert]`,
  anyFault: `${ON_FIRE} [, also]`,
};
