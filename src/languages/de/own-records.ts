import type { Patterns, Words } from "../grammar.ts";
import { APPROVE, MY, STILL, waitingFor } from "./phrases.ts";

const NOUN =
  "(ticket | tickets | incident | störung | anfrage | anforderung | antrag* | bestellung | change)";
/** One record of the asker's: "meine Laptop-Bestellung", "meinem Ticket zum VPN". */
const MINE = `${MY} ([<topic>] ${NOUN} | ${NOUN} (zum | zur | wegen | für) [<the>] <topic>)`;
const ARRIVES = "(wann (kommt | ankommt | bekomme ich) | wo bleibt)";
const FROM_ME = waitingFor(
  "(mein* (antwort | rückmeldung) | [eine] (antwort | rückmeldung | infos) von mir)",
);
const MY_COMPUTER = "mein* (laptop* | notebook* | rechner* | computer* | pc)";

export const ownRecordWords: Words = {
  implies: { sc_req_item: `${ARRIVES} mein* neue*`, incident: FROM_ME },
};

/** People asking after one ticket or order of their own. */
export const ownRecords: Patterns = {
  myRecord: `(ist | wurde) ${MINE}`,
  myProgress: `(wie weit ist | [wie ist der] (stand | status) [von | bei | zu] | was* macht | neues zu) ${MINE}`,
  whoHasMine: `wer (bearbeitet | kümmert sich ${STILL} um | arbeitet ${STILL} an) ${MY}`,
  myOutcome: `(warum | wieso | weshalb) (ist | wurde) ${MINE} ${STILL} (geschlossen | abgelehnt | storniert | angehalten)`,
  myReplies: `hat ${STILL} jemand auf ${MINE} (geantwortet | reagiert)`,
  myApprovers: `wer muss ${MINE} ${STILL} ${APPROVE}`,
  myDelivery: `${ARRIVES} mein* neue* <topic>`,
  myEquipmentField: `[<the>] <fields> (von ${MY_COMPUTER} | meines (laptops | notebooks | rechners | computers))
    | welche* <fields> hat ${MY_COMPUTER}`,
  awaitingMyReply: FROM_ME,
  myApprovalState: `hat (${MY} (chef | chefin | vorgesetzte*) | jemand) ${MINE} ${STILL} (genehmigt | freigegeben)`,
};
