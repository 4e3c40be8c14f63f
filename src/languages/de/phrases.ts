// Pieces of patterns that several files share.

export const THE = "[der | die | das | den | dem | des]";
export const A = "(ein | eine* | irgendein*)";
export const OF = "(von | vom | des | der | für | zu | zum | zur | bei | beim)";
export const BY = "(von | vom | durch)";
export const HAS = "(hat | habe | hab | haben | hatte | hatten)";
export const IS = "(ist | sind)";
export const WAS = "(wurde | wurden)";

/** Adverbs that mean nothing to a query, and that may stand inside almost any phrase. */
const ADVERB = `(noch | schon | gerade | aktuell | eigentlich | denn | bisher
  | bislang | immer | alles | insgesamt | überhaupt | jetzt | gar | inzwischen | mittlerweile | längst | weiterhin)`;
export const STILL = `[${ADVERB} [${ADVERB}]]`;

/** The same in a rule's pattern, where any words that mean nothing may stand: "laufen bei uns eigentlich noch mit". */
export const GAP = "[<filler> [<filler> [<filler>]]]";

export const WAITING = "(warte | wartet | warten | wartend* | gewartet)";
export const APPROVAL = "(genehmigung | freigabe | zustimmung | unterschrift | approval)";
export const APPROVE = "(genehmigen | freigeben | absegnen | abzeichnen | zustimmen)";
export const SOLVED = "(gelöst* | behoben* | erledigt* | abgeschlossen* | abgearbeitet*)";
export const SLA =
  "[das | die | den | der | des | dem | ihr* | sein* | ein | eine*] (sla | slas) [zeit | frist | ziel | vorgabe*]";
export const BROKEN =
  "(verletzt* | gerissen* | überschritten* | verfehlt* | gebrochen* | nicht (eingehalten* | erfüllt*))";

/** How a question about a procedure opens. Its verb is too general, or too inflected, to search for. */
export const HOW_DO_I = `wie (richte | gebe | erstelle | lösche | teile | buche | drucke | setze | installiere | beantrage | verbinde | ändere | bekomme | komme | komm | erhalte | nutze
  | benutze | konfiguriere | aktiviere | entsperre | melde | greife | kriege) ich [mich | mir]`;

/** "Wartet auf den Anrufer", with the verb at either end. */
export function waitingFor(what: string): string {
  return `${WAITING} [wir | ich | etwas | jemand | irgendwer | die it | der support] ${STILL} auf ${what} | [ich ${STILL}] auf ${what} ${WAITING}`;
}

export const FOR_CAB = `(vor dem | für das | fürs) [morgige* | heutige* | nächste*] cab
  [am (montag | dienstag | mittwoch | donnerstag | freitag) | morgen]`;

export const WHAT_NOW =
  "was ((muss | kann | soll) ich [jetzt | da] (tun | machen) | mache ich [jetzt | da] | nun)";
export const NOW = "([jetzt] gerade | jetzt | aktuell | im (moment | augenblick))";
export const SOMETHING = "(etwas | was | irgendwas | irgendetwas)";
export const SOMEBODY = "(jemand | wer | irgendwer | irgendjemand)";
export const MY = "(mein | meine | meinem | meinen | meiner | meines)";
export const MUST = "(muss | müssen | müsste | müssten | soll | sollen | sollte | sollten)";
export const DESK = "[die | der | den | dem] (it | support | helpdesk | hotline)";
/** A name, with or without a noun that says what it names. */
export const ONE = "(<reference> | [<the>] <kind> <reference>)";
export const RECORDS = "(<table> | <noun>)";
