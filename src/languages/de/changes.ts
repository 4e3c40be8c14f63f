import type { Patterns, Words } from "../grammar.ts";
import { A, GAP, MUST, NOW, RECORDS, SOMETHING, STILL, THE } from "./phrases.ts";

const MAINTENANCE = "(wartung | wartungen | wartungsarbeiten | wartungstermin*)";
const AT = "(an | am | auf | bei | beim | in | im)";
const ALTERED = "(geändert | verändert | ausgerollt | eingespielt | umgestellt | deployt | gemacht)";
const BY_PLAN = `[laut plan | planmäßig | eigentlich] ${STILL}`;
const DONE = "(fertig | abgeschlossen | beendet | durch | umgesetzt | erledigt)";
const WINDOW = "(zeitfenster* | wartungsfenster* | umsetzungsfenster* | [change] fenster*)";
const THAN_PLANNED = "später als geplant";
const START_AND_END = "(start | beginn | anfang) [-] (und | /) (ende | enddatum | endzeit | endtermin)";
const MOST_CHANGED = `(systeme* | cis) (wird | werden | wurde | wurden | haben wir) am (häufigsten | meisten) [etwas] geändert
  | am (häufigsten | meisten) geänderte* (systeme* | cis)`;

export const changeWords: Words = {
  choice: {
    "very high": "sehr (hoch | hohe*)",
    authorize: `${MUST} ${STILL} (ins | durchs | durch das) cab | im cab (besprochen | freigegeben) werden ${MUST} | auf der cab (agenda | tagesordnung)`,
  },
  verb: {
    scheduled: `(umgesetzt | durchgeführt | eingespielt | ausgerollt) werden (soll | sollen) | umzusetzen
      | (laufen | stattfinden) (soll | sollen) | eingetaktet* | plant jemand | planen wir | angekündigt*`,
  },
  implies: {
    change_request: `was (wurde | hat sich) (zuletzt | als letztes) ${AT} | ${SOMETHING} an | (wurde | wird | jemand) [heute | gestern] ${SOMETHING} am | ${SOMETHING} (geändert | verändert) | ausgerollt | eingespielt | (geändert | verändert) ?
      | ${MAINTENANCE} | wartungsfenster | fertig sein ${MUST} | ${MOST_CHANGED} | (ins | durchs) cab`,
  },
};

/** Changes: their windows, their risk, and what they are made to. */
export const changes: Patterns = {
  changeCalendar: `[geplante* | anstehende* | angekündigte*] (${MAINTENANCE} | wartungsfenster) [geplant]`,
  changesMadeTo: `[[hat] jemand] [${SOMETHING}] ${AT} <references> ${GAP} [${SOMETHING}] ${ALTERED}`,
  lastChanged: `was (wurde | hat sich) (zuletzt | als letztes) | zuletzt (etwas | was) geändert | wann wurde zuletzt [etwas | was]
      | wann (gab es | war | lief) (den | der | die) letzte* (change | änderung)
      | (was | welche*) war (der | die) letzte (change | änderung) | letzte* (change | änderung) (an | am | auf)`,
  willAffect:
    "<references> (betreffen | treffen) (wird | werden) | (wird | werden) <references> (betreffen | treffen)",
  wasToStart: `${BY_PLAN} (hätte | hätten) ${GAP} (beginnen | starten | anfangen) ${MUST}
    | ${BY_PLAN} (begonnen | gestartet | angefangen) (haben | sein) ${MUST}
      | (sollte | sollten | müsste | müssten) ${BY_PLAN} (laufen | (begonnen | gestartet | angefangen) (haben | sein))`,
  wasToEnd: `${BY_PLAN} ${DONE} sein ${MUST} | (sollte | sollten | müsste | müssten) ${BY_PLAN} ${DONE} sein
    | ${BY_PLAN} (hätte | hätten) ${GAP} (fertig | abgeschlossen | beendet) sein ${MUST}
    | ${THE} ${WINDOW} ${GAP} (vorbei | abgelaufen | verstrichen) | über ${THE} [ihr*] geplante* ende [hinaus]`,
  endedLate: `(ihr | sein | das) [geplante*] ${WINDOW} (überzogen | überschritten) | überzogen*
    | (${THAN_PLANNED} | zu spät | verspätet) (fertig [geworden] | beendet* | geendet) | länger als geplant [gedauert]
    | länger gedauert [haben | hat] als geplant`,
  startedLate: `(zu spät | verspätet | ${THAN_PLANNED}) (begonnen* | gestartet* | angefangen*)`,
  inWindow: `(laufen | läuft) ${NOW} | ${NOW} (laufen | läuft | laufend*)`,
  plannedDates: `[geplante*] ${START_AND_END} | [geplante*] (${WINDOW} | zeitraum | zeiten | termine*)
    | geplante* (start | beginn) und geplante* ende`,
  actualDates: `tatsächliche* (${START_AND_END} | zeiten)`,
  asksActualDates: `tatsächlich (gelaufen | umgesetzt | begonnen und (geendet | beendet))
      | tatsächlich (angefangen | begonnen | gestartet | beendet | geendet | fertig)`,
  overlaps:
    "(sich mit <period> | mit <period>) (überschneiden | überschneidet | kollidieren) | (überschneiden sich | kollidieren) mit <period>",
  eventDates: "wann [sie] <verb> und [wann] <verb2> (wurden | wurde)",
  mostChanged: `[[an] welche*] (${MOST_CHANGED})`,
  notDone: `${GAP} (nicht | nie) <verb>`,
  outcomeColumn:
    "und (ob sie erfolgreich waren | wie sie (gelaufen | ausgegangen) sind) | (mit | samt) ergebnis",
  implementing:
    "macht <references> | (setzt | setze) <references> um | umsetzt <references> | <references> (umsetzt | umsetzen muss)",
  asksJustification: `(warum | wozu | wofür) (brauchen | machen) wir | was ist der grund für`,
  asksTestPlan: "wie (wird | wurde) | getestet",
  asksPlan: `(was ist | wie lautet) der plan (für | bei) | ${A} plan für`,
  howTheyWent: `wie (sind | liefen) die ${RECORDS} <when> [gelaufen | ausgegangen]`,
  asksBackout: "plan b | wie rollen wir | zurückrollen | wenn (es | was | etwas) schiefgeht | was passiert",
  asksCab: "[eine] cab (freigabe | genehmigung | zustimmung) | (ins | durchs) cab",
  asksPunctuality:
    "pünktlich [gestartet | fertig | gelaufen] | im (zeitplan | zeitfenster | wartungsfenster) [geblieben] | planmäßig",
  outsideWindow:
    "außerhalb (des | ihres | seines) [geplanten] (wartungsfensters | zeitfensters | change fensters | fensters) [umgesetzt* | durchgeführt* | gelaufen* | liefen]",
  inEnvironment: "(in | auf) [der] <values> [umgebung]",
  riskiest: "[am] (riskanteste* | risikoreichste*)",
  lacksPlan: "<without> [geplante*] (zeitfenster | wartungsfenster | termine)",
  actuallyStarted:
    "<when> tatsächlich (begonnen* | gestartet* | angefangen*) | tatsächlich <when> (begonnen* | gestartet* | angefangen*)",
  actuallyEnded:
    "<when> tatsächlich (beendet* | geendet | fertig) | tatsächlich <when> (beendet* | geendet | fertig)",
  endedOnTime: "(pünktlich | termingerecht | planmäßig) (abgeschlossen* | beendet* | geliefert* | fertig)",
};
