import type { Patterns } from "../grammar.ts";
import { A, GAP, HAS, THE } from "./phrases.ts";

const AMOUNT = `(<compare> <number> | <number> [<bound>] | ${A})`;
const LINKED = "(verknüpft* | zugehörig* | zugeordnet* | verbunden*)";
const ROWS = `[${LINKED}] [<status>] [<values>] (<table> | <noun> | <personal>)`;
const CHILDREN = "(untergeordnet* | kind | child) (<table> | <noun>)";
const CAUSED = "(verursacht* | ausgelöst*)";
const IN_TEAM = "(in | zu) welche* (gruppe* | team | teams)";
const IN_CATALOG = "((im | über den | aus dem) (katalog | servicekatalog) | (im | übers | über das) portal)";
const DOWN = "(ausgefallen | nicht (erreichbar | verfügbar) | down | gestört | offline | weg)";
const SOON = "(bald | demnächst | in kürze | in nächster zeit)";
const EXPIRES = "(abläuft | ablaufen | ausläuft | auslaufen)";
const ORDER = "(bestellen | anfordern | beantragen)";

/** The records that point to a record, the people around a person, and what only one kind of record has. */
export const relations: Patterns = {
  hasRelated: `(mit | ${HAS}) ${GAP} [${AMOUNT}] ${ROWS} [<when>] | [${AMOUNT}] ${ROWS} (${HAS} | hängen | ${LINKED})
    | (${HAS} [<when>] | <when>) ${AMOUNT} ${ROWS} <verb> | ${AMOUNT} ${ROWS} <verb> ${HAS}
      | (zu | für) (denen | die) [es] ${GAP} [${AMOUNT}] ${ROWS} (gibt | existieren)
      | ${HAS} <when> [${AMOUNT}] ${ROWS} | <when> [${AMOUNT}] ${ROWS} ${HAS}
      | (in | mitglied in) (irgendwelchen | irgendeiner | ${AMOUNT}) <table>`,
  lacksRelated: `<without> ${ROWS} [${LINKED} | [<when>] <verb>] | in keiner <table>
      | (zu | für) (denen | die) [es] ${GAP} <without> ${ROWS} (gibt | existieren)
      | ${HAS} <when> ${GAP} [gar] kein* ${ROWS} | <when> ${GAP} [gar] kein* ${ROWS} ${HAS}`,
  hasChildren: `(mit | ${HAS}) [${AMOUNT}] [<status>] ${CHILDREN}`,
  lacksChildren: `<without> [<status>] ${CHILDREN}`,
  children: `${CHILDREN} (von | zu | des) <record> | hat <record> ${CHILDREN}`,
  hasCaused: `[${AMOUNT} | zu] ${ROWS} (${CAUSED} | geführt | nach sich gezogen) [${HAS}]`,
  causedByChange: `(durch | von) (${A} <table> | <table> | [[<the>] <table>] <record>) ${CAUSED} | ${CAUSED} durch (${A} <table> | <record>)
    | nach <record> (folgestörungen | folgeincidents) | wegen [<table>] <record> | hat <record> ${CAUSED} | hat <record> ${GAP} (störungen | incidents | tickets | eine störung | einen incident) (${CAUSED} | nach sich gezogen)
      | (gehen | geht) auf ${A} <table> zurück | auf ${A} <table> (zurückgehen | zurückgeht | zurückzuführen)`,
  onClass: "(auf | an) <table>",
  ofTableInState: "(von | zu | für | der) (<status> | <values>) <table>",
  changesTo: "<table> (an | am) <references>",
  changesMadeTo: `(an | am | auf) <references> (durchgeführt* | vorgenommen* | gemacht*)
      | (an | am | auf) <references> ${GAP} (geändert | verändert)`,
  ungrouped: "keiner <kind> (zugewiesen* | zugeordnet*)",
  ofClass: "(der | vom) <field> <table>",
  dependents: `von <references> (abhängen | abhängt | abhängig*) | (abhängen | abhängt | abhängig) ${GAP} von <references>
      | (hängen | hängt) ${GAP} (an | am) <references> | an <references> (hängen | hängt) | (laufen | läuft) auf <references>
      | (betroffen | beeinträchtigt) [,] wenn <references> (ausfällt | ausfiele)
      | <table> (laufen | läuft) auf <references> | <table> (hängen | hängt) ${GAP} (an | am) <references> | <table> (abhängen | abhängt) ${GAP} von <references> | <table> (sind | wären) betroffen [,] wenn <references> (ausfällt | ausfiele)
      | (systeme | cis) (abhängen | abhängt) ${GAP} von <references> | (systeme | cis) (hängen | hängt) ${GAP} (an | am) <references>
      | <table> (sind | ist) ${GAP} von <references> abhängig`,
  dependencies: "wovon abhängt <references> | abhängigkeiten (von | des | der) <references>",
  relationshipsOf: "(von | des | der) <references>",

  reportsOf: `meine* [direkten] (mitarbeiter* | mitarbeitenden) | [direkte*] (mitarbeiter* | mitarbeitende*) von <reference>
    | (mitarbeiter* | personen | benutzer*) [,] die (an <reference> berichten | <reference> unterstellt sind)`,
  areReports: "[wer sind] <reference>",
  managedPeople: `wer berichtet ${GAP} [direkt] an <references> | wer ist <references> unterstellt | wen hat <references> unter sich
      | wer (ist | arbeitet) ${GAP} (im team von | für | unter) <references>`,
  watchedByMe: `ich (beobachte | verfolge) | (beobachte | verfolge) ich | auf meiner (beobachtungsliste | watchlist)
    | (ich | (stehe | bin) ich) auf der (beobachtungsliste | watchlist) [stehe | bin] | von mir beobachtet*`,
  groupsIManage:
    "[<the>] (gruppen | teams) [,] die ich (leite | führe) | von mir geleitet* (gruppen | teams)",
  teamsOf: `${IN_TEAM} (ist | gehört | steckt) <references> [mitglied] | ${IN_TEAM} (bin | gehöre) ich [mitglied]
      | welche* (gruppe* | team | teams) (angehört <references> | angehöre ich)`,
  groupsOf: "ist <references> mitglied | <references> mitglied ist",
  myGroups: "bin ich [mitglied] | ich [mitglied] bin",
  childGroups: "untergruppen (von | der | des) <references>",
  emptyGroups: "leere*",
  memberCounts: "größte* gruppe* | mitgliederzahl*",
  accounts: "konten",

  canOrder: `ich brauche [${A}] [neue* | zweite*] <texts> , (wo | wie) (kann ich (das | den | die) ${ORDER} | (bestelle | beantrage) ich (das | den | die))
      | wie (bestelle | bekomme | kriege) ich ${GAP} ${A} [neue* | zweite*] <texts> | [wo] kann (ich | man) ${GAP} [mir] [${IN_CATALOG}] [${A}] [neue*] <texts> [${IN_CATALOG}] ${ORDER} | <texts> (bestellen | anfordern)
    | [neue*] <topic> (beantragen | anfordern) | [ich] (brauche | benötige) ${A} neue* <texts> | im katalog ${A} <texts>
      | (zweite* | neue* | zusätzliche*) <texts> (bestellen | anfordern | beantragen)`,
  orderable: `zum bestellen | kann (ich | man) ${GAP} [im katalog] ${ORDER} | (ich | man) ${ORDER} kann | kann man | bestellbar*
      | zur auswahl [stehen | steht] | stehen ${GAP} zur auswahl | im angebot`,
  notOrdered: `[<when>] (nie | kein einziges mal) (bestellt | angefordert)`,
  orderedThing: "<topic> [wurden] (bestellt | angefordert)",
  free: "kostenlos* | gratis",
  catalogPrice: `((was* | wie viel | wieviel) kostet | wie teuer ist) ${GAP} ${A} [neue* | zweite* | zusätzliche*] <topic> [${IN_CATALOG}]`,
  inCategory: "<table> [in | aus] der kategorie <name>",
  pendingRequests: "ausstehend*",
  unpublished: "unveröffentlicht*",
  neverViewed: "nie (aufgerufen* | gelesen* | angesehen*) | ungelesen*",
  inLanguage: "(auf | in) <values> [sprache]",
  expiringSoon: `[${THE} <field>] ${SOON} (${EXPIRES} | ablaufend* | auslaufend* | endet)
    | ${EXPIRES} ([<the> <field>] ${SOON} | ${SOON} <the> <field>) | ${SOON} (<the> <field> ${EXPIRES} | (ablaufend* | auslaufend*) <field>)`,
  outOfWarranty: "(ohne | keine) (garantie | gewährleistung) [mehr]",
  underWarranty: "noch [in der | unter] garantie [haben | hat] | (in der | unter | mit) garantie",
  boughtFrom: "bei <references> (gekauft* | beschafft*)",
  wentDown: `(war | ist) <references> ${GAP} <when> ${GAP} ${DOWN}`,
  downFor: `wie (lange | viele (stunden | minuten)) (war | ist) <references> [${DOWN}]`,
  lastDown: `wann (war | ist) <references> (zuletzt | das letzte mal) ${DOWN}
      | wie lange war <references> (beim letzten (ausfall | mal) | zuletzt | das letzte mal) ${DOWN}`,
  businessCritical: "geschäftskritisch* | unternehmenskritisch*",
  physical: "physisch*",
  spare: "freie* | ersatz | verfügbar* | frei | übrig | in reserve",
  unplanned: "ungeplant*",
  currentOutage: "aktuell* | gerade | derzeit* | momentan*",
  whatIsDown: `${GAP} ausgefallen*`,
  outageLength: "wie lange [dauerte | dauerten] | dauer",
  holdsRelated: `wer hat ${GAP} (<compare> <number> | <number> <bound>) ${ROWS}`,
};
