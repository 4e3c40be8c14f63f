import type { Morphology } from "../language.ts";

const RUNS = "läuft laeuft laufen";
const COMES = "kam kamen kommt kommen";
const STANDS = "steht stehen";
const HANGS = "hängt haengt hängen haengen";

/** How German words inflect, join and come apart. */
export const morphology: Morphology = {
  scripts: ["latin"],
  endings: "e en er es em n m r s",
  describingEndings: "t | te | ten | lich",
  baseEndings: "e en n",
  equivalentForms: `gerade grad derzeit momentan zurzeit | habe hab | schon bereits | mal einmal | nicht nich | heute heut | rein herein hinein
    | genehmigt bewilligt visiert | genehmigen bewilligen visieren | genehmigung bewilligung | zugewiesen zugeteilt
    | warum wieso weshalb weswegen | innerhalb innert | zuletzt letztmals | lange lang | rum herum | mache mach | brauche brauch`,
  compounds: {
    modifiers: `netzwerk | netz | hardware | software | datenbank | drucker | passwort | notfall | standard | mail | wlan | vpn
      | service | katalog | wissens | hilfe | ticket | incident | change | problem | störungs | stoerungs | änderungs
      | aenderungs | genehmigungs | freigabe | anmelde | ersatz | team | lizenz | berechtigungs | zugangs | zugriffs | telefon | sicherheits | geräte | geraete | support | monats | quartals | jahres
      | artikel | standort | mitarbeiter | benutzer | nutzer | abteilungs | gruppen | server | laptop | notebook | rechner | asset
      | budget | produktiv | produktions | test | entwicklungs
      | montag | dienstag | mittwoch | donnerstag | freitag | samstag | sonntag
      | durchschnitts | aufgaben | ausfall | outlook | login | zertifikats | bildschirm | handy | lieferanten | hersteller | kategorie | prioritäts | prioritaets`,
    heads: `störung | stoerung | störungen | stoerungen | vorfälle | vorfaelle | probleme | problemen | änderung | aenderung
      | änderungen | aenderungen | meldung | meldungen | artikel | artikeln | anleitung | anleitungen | aufgabe | aufgaben
      | anfrage | anfragen | anforderung | anforderungen | antrag | anträge | antraege | anträgen | antraegen | bestellung
      | bestellungen | aufkommen | volumen | zahlen | anzahl | anfang | beginn | ende | eingang | geräte | geraete | geräten | geraeten
      | rückstand | rueckstand | gruppe | abteilung | warteschlange | mitglieder | mitarbeiter | liste | kalender | statistik | übersicht | uebersicht | verlauf | entwicklung | verteilung
      | entwurf | entwürfe | entwuerfe | angabe | angaben | ausgaben | kosten | zahl | bestand | inventar | fehler | ausfall | ausfälle | ausfaelle
      | sitzung | besprechung | runde | bericht | planung | modell | modelle | umgebung
      | preis | server | servern | rechner | abend | nachmittag | vormittag | morgen | nacht
      | historie | auswertung | verzeichnis | vorfall | zugang | zugriff | themen`,
    borrowedHeads:
      "ticket | tickets | incident | incidents | change | changes | laptops | notebooks | assets | team | queue",
  },
  separableVerbs: {
    ab: `${RUNS} ${HANGS} stürzt stuerzt nimmt nehmen`,
    herum: "liegt liegen",
    an: `${STANDS} fängt faengt fangen kommt liegt ruft rufen gehört gehöre`,
    auf: "traten schlüssel schluessel schlüssle schluessle",
    aus: `${RUNS} ${STANDS} geht fiel fielen fallen fällt faellt`,
    ein: "gingen gehen",
    live: "gehen geht ging gingen",
    fest: `${HANGS} stecken`,
    los: "geht gehen",
    rein: COMES,
    herein: COMES,
    rum: "liegt liegen",
    schief: "geht gehen ging gingen",
    statt: "findet finden fanden",
    um: "setzt setzen",
    zu: "nimmt nehmen",
    vor: "liegt liegen kommt kommen",
  },
  conjunctions: "als | oder | und | obwohl",
  singularEnding: "er",
  datePrepositions: "am | vom | bis | ab | zum | dem | den | kw",
  genitiveEnding: "s",
  capitalisesNouns: true,
  hasFinalVerbs: true,
  isDayFirst: true,
  labelPrepositions: "an | von | für",
  plainWords: `stand verlauf anteil statistik tabelle grafik diagramm mitglied treffer zeilen spalten login slas
    ticket tag updates firma ranking liste kind man alt euro bin lang lösung antwort zeit katalog konten los`,
  sharedWords: `alter | asset | backlog | base | change | chef | cmdb | details | egal | element | elements | email | euro
    | fallback | fallen | feedback | firma | gratis | hardware | hier | incident | items | kind | knowledge | land | lang
    | linux | login | mail | mails | maximal | mind | multi | notebook | notebooks | person | persons | plan | portal
    | position | positions | problem | queue | quote | quotes | ranking | reopen | rest | review | ritm | self | servers
    | service | services | signature | signatures | slas | software | stand | start | status | support | system | tags
    | tasks | team | teams | text | ticket | tickets | update | updates | user | volumen | windows | workaround | discovery`,
};
