import type { Patterns, Words } from "../grammar.ts";
import {
  A,
  APPROVAL,
  APPROVE,
  DESK,
  GAP,
  HAS,
  MY,
  OF,
  ONE,
  RECORDS,
  SOMETHING,
  STILL,
  waitingFor,
} from "./phrases.ts";

const NEW = "(neue* | bestellte* | zweite* | zusätzliche*)";
const NOUN =
  "(ticket | tickets | incident | störung | anfrage | anforderung | antrag* | bestellung | change)";
/** One record of the asker's: "meine Laptop-Bestellung", "meinem Ticket zum VPN". */
const MINE = `${MY} ([<topic>] ${NOUN} | ${NOUN} (zum | zur | zu | wegen | für | fürs | auf | über | mit) [<the>] [${NEW}] <topic>)`;
const ARRIVES = `(wann (kommt | ankommt | bekomme ich | kriege ich) | wo bleibt) ${STILL} [endlich]`;
const FROM_ME = waitingFor(
  "(mein* (antwort | rückmeldung) | [eine] (antwort | rückmeldung | infos | was | etwas) von mir)",
);
const MY_REPLY = "(meine (antwort | rückmeldung) | [eine] (antwort | rückmeldung) von mir)";
const SHIPPED = "(unterwegs | verschickt | versendet | versandt | geliefert | angekommen)";
const FOR_A_WHILE =
  "seit [über] [einer | zwei | drei | vier | fünf | zehn | vierzehn] (tagen | woche | wochen)";
const STILL_WAITING = `ich warte ${STILL} [${FOR_A_WHILE}] auf mein*`;
const COMPUTER = "(laptop* | notebook* | rechner* | computer* | pc)";

export const ownRecordWords: Words = {
  implies: {
    sc_req_item: `${ARRIVES} mein* | ${STILL_WAITING} | ${SHIPPED} | (liefertermin | lieferdatum | lieferstatus) [für | von] mein*`,
    incident: `${FROM_ME} | ${SOMETHING} wegen mein* | gemeldet , (ist | wurde | hat | wie | gibt | was | kümmert | arbeitet | tut)`,
    sysapproval_approver: `zur ${APPROVAL}`,
  },
};

/** People asking after one ticket or order of their own. */
export const ownRecords: Patterns = {
  myRecord: `(ist | wurde | ob) ${MINE} [(von | vom) <period>]`,
  myProgress: `(wie weit ist | [wie ist der] (stand | status) [von | bei | zu] | was* macht | [${SOMETHING}] (neues | neuigkeiten) (zu | bei)) ${MINE}
      | (wo (bleibt | hängt | steht | steckt) | bei wem (liegt | hängt) | wie steht es (um | mit) | was ist ${GAP} (mit | aus)) ${GAP} ${MINE} [(von | vom) <period>] [geworden] | ist ${MINE} ${GAP} (durch | fertig)
      | ich ${HAS} [<when> | neulich | letztens | vorhin] [[${SOMETHING} | ${A} ${NOUN}] (wegen | zu | zum | zur)] [<the> | mein*] <topic> <verb>`,
  whoHasMine: `wer (bearbeitet | kümmert sich ${GAP} um | arbeitet ${GAP} an) ${MY}`,
  myOutcome: `(warum | wieso | weshalb) (ist | wurde) ${MINE} ${GAP} (geschlossen | abgelehnt | storniert | angehalten)
    | warum (steht | ist) ${MINE} ${GAP} (auf (warten | wartend) | pausiert | zurückgestellt)`,
  myActor: `wer hat ${MY} [<topic>] (ticket | incident | störung) <verb>`,
  myReplies: `hat ${GAP} (jemand | ${DESK}) (auf | zu) ${MINE} ${GAP} (geantwortet | reagiert | gemeldet)`,
  myApprovers: `wer muss ${MINE} ${GAP} ${APPROVE}
      | (bei wem (liegt | hängt) | auf wen wartet) ${GAP} ${MINE} ${GAP} zur ${APPROVAL} | wer (genehmigt | muss) ${MINE} [frei]`,
  myDelivery: `${ARRIVES} mein* [${NEW}] <topic> | (ist | wurde) mein* [${NEW}] <topic> ${GAP} ${SHIPPED}
    | wann wird mein* [${NEW}] <topic> ${GAP} geliefert | ${STILL_WAITING} [${NEW}] <topic>
      | (liefertermin | lieferdatum | lieferstatus) [für | von] mein* [${NEW}] <topic>`,
  awaitingMyReply: `${FROM_ME} | (wartet | warten) [eins | eines | welche] [von] ${MY} (tickets | incidents) ${GAP} auf ${MY_REPLY} | ${A} rückfrage an mich [offen]
      | wartet ${DESK} ${GAP} bei ([einem] ${MY} | ${A}) (ticket* | incident* | störung*) ${GAP} auf ${MY_REPLY}`,
  myApprovalState: `hat (${MY} (chef | chefin | vorgesetzte*) | jemand) ${MINE} ${GAP} (genehmigt | freigegeben)
      | ich ${HAS} [<when>] ${A} [${NEW}] <topic> <verb> , (ist | wurde) (der | die | das | er | sie | es) (genehmigt | freigegeben)`,
  approvalsSought: `von mir ${STILL} ${SOMETHING} | (zu | für) ${MY} (anträge* | antrag | anforderungen | anfragen | bestellung*)`,
  myTrouble: "mein* <topic>",
  myNumber: `[<the>] (nummer | ticket nummer) (von | zu | für) ${MINE} | welche (nummer | ticket nummer) hat ${MINE}`,
  notDelivered: "nicht (angekommen* | eingetroffen* | erhalten)",
  onMyBehalf: "in meinem (namen | auftrag)",
  computerOf: `${MY} ${COMPUTER} | [<the>] ${COMPUTER} von <reference> | <reference> ${COMPUTER}`,
  warrantyOfOne: `(wie lange | bis wann) (hat | habe ich (auf | für)) ${ONE} ${GAP} garantie | (hat | ist) ${ONE} ${GAP} [in der | unter] garantie
    | wann (abläuft | ausläuft | endet) <the> garantie [${OF} | auf] ${ONE}`,
  mineInState: `(habe | hab) ich ${GAP} <values> ${RECORDS}`,
};
