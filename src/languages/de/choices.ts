import type { Words } from "../grammar.ts";
import { APPROVAL, APPROVE, FOR_CAB, NOW, STILL, waitingFor } from "./phrases.ts";

const ANY = "[den | die | das | dem | der | des | ein | eine | einen]";
const ANSWER = "(antwort | rückmeldung | feedback | infos | informationen)";
const CALLER = "(anrufer* | aufrufer* | anwender* | benutzer* | nutzer* | kunde* | melder* | user)";
const VENDOR = "(lieferant* | hersteller* | dienstleister* | anbieter*)";

/** Waiting for someone, or for their answer. */
function awaiting(who: string): string {
  return waitingFor(`${ANY} [${ANSWER} [von | vom] ${ANY}] ${who}`);
}

/** What people call the stock choices, by their English names. */
export const choices: Words = {
  choice: {
    open: "offen*",
    new: "neu | neue* | unbearbeitet*",
    "in progress": "in (bearbeitung | arbeit) [befindlich*]",
    "on hold": `zurückgestellt* | angehalten* | pausiert* | sistiert* | wartend* | in (warteposition | wartestellung)
      | im (wartezustand | wartestatus) | auf (eis | warten | halten) [gelegt* | gesetzt*] | (status | zustand) warten`,
    pending: "ausstehend* | aussteht | ausstehen",
    resolved: "gelöst* | behoben*",
    closed: "geschlossen* | abgeschlossen* | beendet* | (jetzt | schon | inzwischen | bereits) zu",
    completed:
      "abgeschlossen* | erledigt* | abgehakt | fertig | fertige* | fertiggestellt* | geliefert* | ausgeliefert*",
    incomplete: "unvollständig* [geschlossen* | abgeschlossen*]",
    skipped: "übersprungen*",
    canceled: "abgebrochen* | storniert* | abgesagt* | zurückgezogen*",
    assess: "[in [der] | zur] bewertung | bewerten | zu bewerten | bewertet werden (muss | müssen)",
    authorize: `[in [der] | zur] autorisierung | autorisieren | ${waitingFor("[das | die] cab [freigabe | genehmigung]")}`,
    scheduled: "geplant* | eingeplant* | terminiert*",
    implement: `[in [der]] (umsetzung | implementierung) | implementieren | ${NOW} umgesetzt werden
      | (wird | werden) ${STILL} ${NOW} umgesetzt`,
    review: `[in [der]] (überprüfung | prüfung) | überprüfen
      | (fertig | umgesetzt*) [sind] [,] aber ${STILL} nicht (geschlossen* | abgeschlossen*) | ${waitingFor("[das | ein] review")} | fehlt [nur] ${STILL} das review | review ${STILL} (aussteht | ausstehend | fehlt | offen ist)`,
    "root cause analysis": "[in [der]] ursachenanalyse | in der analyse",
    "fix in progress": "in [der] behebung | behebung läuft",
    "under investigation": "in [der] untersuchung",
    paused: "pausiert* | angehalten*",
    requested: "angefordert* | angefragt*",
    "awaiting approval": `${waitingFor(`[die | eine | ihre] ${APPROVAL} [(vom | des | durch das) cab]`)} | (ausstehend* | offener) ${APPROVAL}
      | ${APPROVAL} ${STILL} (aussteht | ausstehend) | (genehmigt | freigegeben) werden (muss | müssen)
      | (muss | müssen) [${FOR_CAB}] ${STILL} (genehmigt | freigegeben) werden | zur ${APPROVAL} [anstehen* | anstehend* | ansteht | vorliegen]
      | (zu | zum) (${APPROVE} | genehmigende*) | freizugebende* | in [der] ${APPROVAL} | ${APPROVAL} ${STILL} (offen | fehlt)`,
    approved:
      "genehmigt* | freigegeben* | bewilligt* | durchgewinkt | durchgewunken | durchwinken | abgenickt | abgesegnet* | erteilt*",
    rejected: "abgelehnt* | zurückgewiesen*",
    critical: "kritisch* | einser [prio | prios]",
    high: "hoch | hohe | hohem | hohen | hoher | hohes | hoch priorisiert* | hochprior*",
    moderate: "mittel | mittlere* | moderat | moderater | moderatem | mäßig*",
    low: "niedrig | niedrige* | gering | geringe*",
    planning: "planung",
    emergency: "notfall | notfälle",
    normal: "normale*",
    network: "netzwerk | netz",
    database: "datenbank",
    inquiry: "anfrage (/ | und) hilfe",
    phone: "telefon | telefonisch* | anruf",
    email: "per mail",
    "self-service": "selfservice | self service portal | (über das | übers | per) [self service] portal",
    "walk-in": "persönlich",
    "awaiting caller": `${awaiting(CALLER)} | ${waitingFor("[eine] (rückmeldung | kundenrückmeldung | kundenantwort)")}`,
    "awaiting vendor": `beim (lieferanten | hersteller | dienstleister) (liegen | liegt | hängen | hängt) | ${awaiting(VENDOR)} | wegen [eines | des] ${VENDOR} (angehalten* | pausiert* | zurückgestellt*)`,
    "awaiting change": waitingFor(`${ANY} (änderung | change)`),
    "awaiting problem": waitingFor(`${ANY} problem`),
    duplicate: "duplikat* | dublette*",
    successful: `erfolgreich* [abgeschlossen* | umgesetzt* | durchgeführt* | gelaufen* | durchgelaufen* | verlaufen*]
      | (gut | glatt | problemlos) (durchgelaufen* | gelaufen* | verlaufen*)`,
    unsuccessful: `fehlgeschlagen* | gescheitert* | erfolglos* | schiefgegangen* | schiefgelaufen* | schief (gegangen* | gelaufen*) | schiefgeht
      | zurückgerollt* | nicht erfolgreich* [abgeschlossen* | umgesetzt*]
      | in die hose (gegangen | gingen | ging) | schiefgehen | schiefging | schiefgingen | zurückrollen [mussten]
      | (deren | dessen) (umsetzung | implementierung) (fehlgeschlagen | gescheitert | schiefgegangen | fehlschlug)`,
    "successful with issues": "erfolgreich mit problemen",
    "workaround provided": "(mit | per) [einem] workaround [gelöst (wurde | wurden)]",
    "user error": "anwenderfehler* | benutzer fehler* | bedienfehler*",
    "risk accepted": "risiko akzeptiert | akzeptiert* risiko",
    draft: "entwurf | entwürfe* | entwurfsstatus",
    published: "veröffentlicht*",
    retired:
      "ausgemustert* | stillgelegt* | archiviert* | ausrangiert* | außer dienst | verschrottet* | entsorgt*",
    outdated: "veraltet*",
    operational: "in betrieb | betriebsbereit*",
    "non-operational": "außer betrieb [genommen*]",
    installed: "installiert*",
    "in stock": "[auf | im | am] lager | vorrätig* | lagernd* | lagerbestand* | eingelagert*",
    "in use": `genutzte* | verwendete* | in (verwendung | gebrauch | benutzung | nutzung) | im einsatz | in betrieb
      | (benutzt | genutzt | verwendet) werden | werden ${STILL} (benutzt | genutzt) | [noch] (benutzt | genutzt)`,
    "in maintenance": "(in [der] | zur) (wartung | reparatur)",
    production: "produktion | produktions | produktivsystem* | produktiv*",
    development: "entwicklung | entwicklungs",
    "on order": `bestellt* | in bestellung | bestellt* [,] [aber] ${STILL} nicht (geliefert* | da | eingetroffen* | angekommen*)`,
    missing: "(vermisst* | verloren* | verschwunden*) [gemeldet* | gegangen*] | abhanden [gekommen*]",
    stolen: "(gestohlen* | geklaut*) [gemeldet*]",
    "planned outage": "geplant* | angekündigt*",
    deferred: "aufgeschoben* | vertagt*",
    fulfillment: "erfüllung",
    delivery: "lieferung | auslieferung | [im] versand",
    english: "englisch* | englischsprachig*",
    german: "deutsch* | deutschsprachig*",
    french: "französisch*",
    japanese: "japanisch*",
    spanish: "spanisch*",
    russian: "russisch*",
  },
};
