import type { Patterns, Words } from "../grammar.ts";
import { A, GAP, HAS, OF, RECORDS, THE } from "./phrases.ts";

const SORTED = "(sortiert | sortieren | sortiere | geordnet)";
const AND = "(und | , [und] | sowie)";
const EACH = "(pro | je | nach)";
const CHART = "(diagramm | balkendiagramm | säulendiagramm | kreisdiagramm | liniendiagramm | grafik)";
const TICKETS = "(incidents | tickets | störungen)";
const LINKED = "(verknüpfte* | zugehörige* | zugeordnete* | verbundene*)";
const BY_NUMBER = `[${SORTED}] nach [der] (anzahl | zahl) [der | an]`;
const PILE_UP = "(stauen | staut | stapeln | türmen | sammeln | häufen) sich";
const UPDATE = "(aktualisierung | änderung | aktivität)";
const RATHER = "(häufigsten | meisten | öftesten)";

export const listWords: Words = {
  cue: {
    compare: "vergleich* | gegenüberstellen | gegenüberstellung",
    spread: "verteilen | verteilt | aufgeteilt",
    sorted: "sortiert",
    tally: "anzahl | zahl | trend | verlauf | aufkommen",
    toCome: "wird | werden | soll | sollen",
    whichOnes: "und welche [sind (das | es)]",
  },
  field: {
    "task.number sysapproval.number": "vorgangsnummer* | ticketnummer*",
    "cmdb_ci.sys_class_name ci.sys_class_name sys_class_name": "ci klasse*",
    related_incidents: `(anzahl | zahl) [der] ${LINKED} ${TICKETS} | incident anzahl`,
    follow_up: "wiedervorlage*",
    fix_notes: "(dauerhafte* | endgültige* | permanente*) (lösung | behebung)",
  },
};

/** Columns, rankings and instructions about a list. */
export const lists: Patterns = {
  columns: `mit [dem | der | den] (aktuelle* | derzeitige* | jeweilige* | zugehörige*) <fields> | , mit <fields>
    | <fields> (für jede* | jedes | jeder) | (mit | samt) <fields> (anzeigen | auflisten | ausgeben | abrufen)`,
  fields: `<field> (<and> | <comma> [<and>]) (aktuelle* | jeweilige* | zugehörige* | ihre* | deren) <fields>`,
  contactDetails: "kontaktdaten | kontaktinformationen",
  datesOf: `<fields> ${OF}`,
  whenColumn: `${AND} wann (sie | es | er) ${GAP} (<verb> | <baseVerb>) [wurde | wurden | sind | ist]
      | ${AND} wann (wurde | wurden | ist) (sie | es | er) ${GAP} <verb> | ${AND} wann <verb> (er | sie | es)`,
  deliveryColumn:
    "wann (kommt | kommen) (sie | die | der | das | er | es) | wann (sie | er | es) (kommt | kommen | geliefert (wird | werden))",
  priceColumn: `und was (sie | die) kosten
      | und (was* | wie viel) (hat (er | sie | es) gekostet | kostet (er | sie | es) | (er | sie | es) gekostet hat)`,
  countAndList: "wie viele",
  makeChart: `(mach | mache | erstell | erstelle | zeichne) [mir] [bitte | mal] ${A} ${CHART}`,
  quotedTable: '(tabelle | liste) " <table> "',
  quotedTableName: "(tabelle | liste) <quoted>",
  listInstruction: `(gefiltert | eingeschränkt | beschränkt | filtere | filtern) (nach | auf) | (in | aus) der tabelle
    | (erstell | erstelle) einen filter für`,
  openingVerb: "öffne | lade",
  allWork: "(vorgänge* | aufgaben) aller art | alle arten von aufgaben | arbeitsvorrat | pendenzen",
  recordsOverTime: `${RECORDS} historie`,
  bySysId: "(mit | zur) [der] sys_id <text>",
  mailDomain: "(mit | auf) @ <text> <match>",
  prefixWithJoiner: "mit <text> (- | _) <match>",

  earliest: "<age> <field>",
  highest: `[absteigend] ${BY_NUMBER} <field> [absteigend] [${SORTED}]`,
  rankedBy: "nach | gemessen an",
  bottomFew: "(unteren | untersten | schlechtesten) <number>",
  sortedByName: `[${SORTED}] von a (bis | nach) z
    | alphabetisch [${SORTED}] | in alphabetischer reihenfolge | alphabetische [liste]`,
  byLastUpdate: `<age> ${UPDATE} (zuerst | oben) | [${SORTED}] nach [der] letzte* ${UPDATE} [${SORTED}]`,
  mostIncidents: `(mit | ${HAS}) (den | die) <extreme> [${LINKED}] ${TICKETS} | (an denen | hängen) die <extreme> ${TICKETS} [hängen]
      | (verursachen | verursacht | erzeugen) die <extreme> ${TICKETS}`,
  mostBreached: `welche* (sla | slas) (wird | werden | wurde | wurden | reißen wir) am ${RATHER} [verletzt | gerissen]
    | am ${RATHER} (verletzte* | gerissene*) (sla | slas)`,
  mostHarmful: `[welche* | [top] <number>] change* (hat | haben) die <extreme> ${TICKETS} (verursacht | ausgelöst)`,
  ratioOfValues: `verhältnis [von] <value> [-] [${RECORDS}] zu <value2>`,
  mostLoaded: "<extreme> (ausgelastet | belastet)",
  whichBase: "(welche* wissensdatenbank (hat | enthält) | welche wissensdatenbanken (haben | enthalten))",
  byApplication: `${EACH} (anwendung | applikation) | welche (anwendung | applikation) (hat | hatte | macht | verursacht | erzeugt)`,
  byDatabase: `${EACH} datenbank | welche datenbank (hat | hatte)`,
  whoHoldsApprovals: `bei wem (hängen | hängt | liegen | liegt | bleiben | stecken | warten | ${PILE_UP}) | wo ${PILE_UP} | wer (sitzt auf | blockiert)`,
  totalBy: `<field> ${EACH} <fields>`,
  eachInTurn: "<fields> für <fields2>",
  withCounts: "<fields> (mit | und | samt) (ihrer | deren | der jeweiligen)",
  howSpread: "wie",

  eachOfPast: "(für | in) jede* der letzten <duration>",
  comparedWith: `mit ${THE}`,
  comparedBetween: "zwischen",
  shareOfWhole: "(als anteil | in prozent | prozentual) (an | von | aller)",
  shareVerb: "ausmachen | machen | entfallen auf",
  creationTrend: "(entwicklung | verlauf | trend) der (neueingänge | eingänge)",
  resolutionTrend: "(entwicklung | verlauf | trend) der lösungen",
  closureTrend: "(entwicklung | verlauf | trend) der abschlüsse",
  spanOfFigure: "<duration>",
  bareSpan: "[über | für] <duration>",
  resolutionColumn: `(${AND} | ?) (was war [da] die lösung | wie (wurde es | wurden sie) ${GAP} (gelöst | behoben))
      | , ich brauche die lösung* | (mit | samt) lösung*`,
};
