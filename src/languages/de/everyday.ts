import type { Patterns, Words } from "../grammar.ts";
import {
  A,
  APPROVE,
  BY,
  DESK,
  GAP,
  HAS,
  MUST,
  MY,
  NOW,
  RECORDS,
  SOMETHING,
  STILL,
  WAITING,
} from "./phrases.ts";

const I_HAVE = "(ich | (habe | hab) ich)";
const RAISED = "(gemeldet | eröffnet | aufgemacht | erstellt | angelegt | aufgegeben | erfasst)";
const TOUCHED = "(angefasst | aktualisiert | bearbeitet | angeschaut | angesehen)";
const PICK_UP = `(kann | könnte) ich ${STILL} [mir] (übernehmen | nehmen | schnappen) | ich [mir] ${STILL} (übernehmen | nehmen) (kann | könnte)`;
const QUEUE = "(queue | warteschlange)";

export const everydayWords: Words = {
  implies: {
    incident: `${PICK_UP} | los ? | (jemand | wer) angerufen | an ${DESK} gewendet`,
    sysapproval_approver: `(vorher | vor (meinem | dem) (urlaub | feierabend)) ${STILL} [${SOMETHING}] ${APPROVE}`,
  },
  owned: { sc_req_item: "auftrag" },
};

/** People asking after their own work, and their team's. */
export const everyday: Patterns = {
  myOpenWork: `(${MUST} ich mich | ich mich) ${GAP} kümmern [${MUST}] | (worum | um die) (${MUST} ich mich | ich mich) ${GAP} kümmern [${MUST}]
      | (womit | wo) (soll | sollte) ich [heute] ${GAP} (anfangen | beginnen | starten)`,
  toApprove: `(${MUST} ich | (habe | hab) ich) [heute] ${GAP} [${SOMETHING}] [zu | zum] ${APPROVE}
      | ${MUST} ich (vorher | vor (meinem | dem) (urlaub | feierabend)) ${GAP} [${SOMETHING}] ${APPROVE}`,
  haveToApprove: `(habe | hab) ich ${GAP} [${A}] <table> (zu genehmigen | freizugeben)`,
  toPickUp: PICK_UP,
  leftUntouched: `${I_HAVE} (seit [über | mehr als] <duration> | <when>) ${GAP} nicht [mehr] ${TOUCHED}`,
  iRaisedFor: `${I_HAVE} (für | im namen von | im auftrag von) <references> [[${A}] ${RECORDS}] ${RAISED}`,
  iContacted: `${I_HAVE} mich an ${DESK} gewendet | ${I_HAVE} (bei der | beim) (it | support | hotline) angerufen`,
  withDesk: "bei der it",
  notDoneBy: `nicht ${BY} <references> <verb>`,
  sentTo: `(an | bei) <references> (gegangen* | gingen | ging | eingegangen* | angekommen*) | (gingen | ging) an <references>`,
  hasAny: "ob <references>",
  pastRecords: "frühere* | bisherige* | vorherige* | alten",
  leftAs: "<status> (geblieben* | gelassen*)",
  teamWork: "team rückstand | teamauslastung",
  teamRecords: `team [-] ${RECORDS}`,
  inOurQueue: `bei uns ${GAP} in der ${QUEUE} | in der ${QUEUE} meines teams
      | bei uns (hängt | hängen | liegt | liegen) ${GAP} in der ${QUEUE}`,
  currentOfPriority: `(aktuelle* | (gibt es | gibts | haben wir) ${NOW}) ${GAP} [${A} | irgendwelche] <values> [<table> | <noun>]`,
  stillWaiting: `(noch | immer noch | weiterhin) <values>`,
  awaitsApproval: `(worauf | wofür) ${WAITING} (ich | <references>) ${GAP} auf [eine] (genehmigung | freigabe)`,
  whoOrdered: `wer hat ${GAP} [${A}] [neue*] <topic> (bestellt | angefordert | beantragt)`,
  namedTopic: "(probleme* | ärger) mit <name> | <name> (<table> | tickets)",
  eitherTopic: "<topic> [-] (oder | /) <topic2>",
  relatedTo: "<texts> bezogene*",
  inThePast: "schon (mal | einmal) | in der vergangenheit",
  iOrdered: `ich (habe | hab | hatte) [mir] ${GAP} [<when>] ${GAP} [${A}] [neue* | zweite* | zusätzliche*] <texts> (bestellt | angefordert | beantragt)
      | <the> [neue*] <texts> [,] (das | den | die) ich [mir] [<when>] (bestellt | angefordert | beantragt)`,
  whoIsBusiest: `wer (ist ${GAP} (am stärksten | am meisten) (ausgelastet | belastet) | ist ${GAP} überlastet)
      | bei wem (stauen | staut | stapeln | türmen) sich [die arbeit]`,
  howBusy: "wie (viel | voll) (hat | ist) <references> (zu tun | ausgelastet)",
  keepsBreaking: `was (geht | fällt | ausfällt) ${GAP} (ständig | dauernd | immer wieder | am häufigsten) [kaputt]`,
  undecided: `${WAITING} | unentschieden* | unbeantwortet* | unbearbeitet*`,
  whatElse: "was sonst [noch] | sonst noch (was | etwas)",
  lastRaised: `wann (hat <references> | habe ich) (zuletzt | das letzte mal) [${A}] (ticket | incident | störung) <verb>`,
  openWithUs: `${HAS} <references> ${GAP} bei (uns | der it) ${GAP} offen`,
  unnamedTeam: "(das | dem | im) team",
  askedBy: "<name> (fragt | will wissen | möchte wissen)",
  holding: `hat <references> ${GAP} ${RECORDS} (zugewiesen | zugeordnet | ausgeliehen)`,
  situation: `(im | aus dem | vom) homeoffice | von (zu hause | zuhause | unterwegs) [aus]
      | hilfe | [eine] lösung | abhilfe | [einen] tipp* | tun`,
  severe: "schwere* | schwerwiegend* | ernste* | gravierend* | major | größere*",
  iDidEither: "ich [<when>] <verb> <or> <verb2> [habe]",
  tookUnder: "in (unter | weniger als) <duration>",
  whoIsOnSystem: `wer (hat | nutzt | benutzt | verwendet) ${GAP} <text>`,
  nextDown: "wann ist <references> (das nächste mal | wieder) (offline | nicht verfügbar | in wartung)",
  myCharge: `ich (leite | betreue | verantworte) <references> (. | , | -) | ich bin (für <references> zuständig | (teamleiter* | leiter*) (von | vom | des) <references>) (. | , | -)`,
  newsOfMine: `(was | etwas) neues (bei | zu) ${MY} ${RECORDS} <when> | hat sich <when> ${GAP} (an | bei | in) ${MY} ${RECORDS} ${GAP} getan`,
  troubledPlace: `was ist ${GAP} (in | am) <references> ${GAP} los`,
  mostOverdue: "am (längsten | stärksten | weitesten) überfällig*",
  untriaged: `${STILL} nicht (angefangen* | begonnen* | gesichtet*) | ungesichtet*`,
};
