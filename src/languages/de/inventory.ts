import type { Patterns, Words } from "../grammar.ts";
import { A, BY, GAP, HAS, MY, NOW, STILL, THE } from "./phrases.ts";

const PEOPLE =
  "(leute* | personen | mitarbeiter* | mitarbeitende* | benutzer* | nutzer* | kollege* | jemand*)";
const GONE = `(${STILL} nicht mehr (aktiv | da | hier | bei uns | im unternehmen | in der firma) (sind | ist | arbeiten | arbeitet)
  | (das unternehmen | die firma | uns) ${STILL} verlassen ${HAS} | ${STILL} (ausgeschieden | ausgetreten | weg) (sind | ist))`;
const THINGS = "(services | dienste | systeme | anwendungen | cis)";
const DOWNTIME = "(ausfallzeit* | ausfalldauer | ausfallstunden)";
const ON = "(auf | an | am | bei | für | zu)";

export const inventoryWords: Words = {
  cue: {
    toCome: "wird | werden",
    device:
      "monitore* | bildschirm* | handy* | diensthandy* | firmenhandy* | smartphone* | natel* | tablets | kopfhörer* | dockingstation* | handscanner*",
  },
  table: {
    cmdb_ci_ip_switch: "netzwerkswitches",
    cmdb_model: "produktmodelle* | geräte modelle",
    kb_category: "wissenskategorien",
    contract_sla: "sla definitionen",
  },
  field: {
    cpu_core_count: "kerne* | prozessorkerne*",
    host_name: "hostname*",
    version: "version* | firmware | firmwarestand",
    last_discovered: "letzte* (discovery | erkennung)",
    "valid_to warranty_expiration": "ablauf",
    duration: "länge",
    backordered: "nachbestellt* | im lieferrückstand",
    delivery_time: "lieferzeit* | lieferdauer",
  },
  choice: {
    "in stock":
      "(auf | im) lager (liegen | liegt | liegend*) | auf vorrat | im regal | unbenutzt* | ungenutzt*",
    "repair in progress": "in [der] reparatur",
    degradation: "beeinträchtigung* | einschränkung*",
  },
  implies: {
    core_company: "(welche | alle | unsere) (hersteller | lieferanten)",
    alm_asset: `garantien | diensthandys | firmenhandys | in [der] reparatur
      | anschaffungskosten | anschaffungswert* | kaufpreis* | lagerbestand* [(pro | je | nach) standort]
      | welches (handy | diensthandy | firmenhandy | smartphone | tablet) (hat | habe | nutzt)`,
    cmdb_ci_computer: "virtuelle* maschinen",
  },
};

/** Everything but tickets: CIs, assets, outages and places. */
export const inventory: Patterns = {
  classSubject: "<table> [-] <table2>",
  assetsOfClass: "(<table> | <personal>) [-] <table2>",
  allClasses: "(ci | cmdb) (klassen | typen)",
  hardware: "hardware*",
  inCityOrCountry: "in <name>",
  onClassIn: `${ON} [<the>] <values> <table>`,
  onSystem: `[mit | unter | auf] <text> (laufen | läuft) | [(laufen | läuft) ${GAP}] (mit | unter | auf) <text> | läuft ${GAP} <text>`,
  onRedHat: "(mit | unter | auf) (red hat [enterprise] [linux] | redhat | rhel) [laufen | läuft]",
  isOutOfService: "ausgefallen* | nicht erreichbar*",
  leavers: `[<the>] ${PEOPLE} [gebucht | eingetragen | zugewiesen | zugeordnet | registriert] [,] (die | der) ${GONE} | ehemalige* | (ehemalige* | ausgeschiedene*) ${PEOPLE}`,
  offWarranty: `<when> aus der garantie (fallen | fällt | laufen | läuft | gefallen) | (fallen | fällt | laufen | läuft) <when> aus der garantie
    | garantieablauf <when>`,
  undiscoveredFor: `(seit | in den letzten) [über | mehr als] <duration> nicht [mehr] ${BY} [der] discovery (gesehen | gefunden | erfasst)
    | die discovery seit [über | mehr als] <duration> nicht [mehr] (gesehen | gefunden | erfasst)`,
  onLookedAfter: `${ON} ${MY} <field> | ${ON} ${THE} <field> [,] (die | den | das) <references> (<baseVerb> | <verb>)
    | ${ON} ${THE} ${BY} <references> <verb> <field> | ${ON} ${THE} <field> [,] für die ich (verantwortlich | zuständig) bin`,
  ownPlace: `${MY} [eigen*] <kind> | [<the>] (selben | gleichen | demselben | derselben) <kind> wie ich`,
  inBoth: "sowohl (in | im | bei) <reference> als auch (in | im | bei) <reference2>",
  hasPriorities: `(mit | ${HAS}) ${GAP} [${A}] [<status>] <values> [<when>]`,

  outageHappened: `<when> ${GAP} (ausgefallen | aufgetreten | passiert | down | offline | nicht (erreichbar | verfügbar) | gestört) | ${THINGS} (waren | sind) <when> (ausgefallen | down)`,
  outagesOf: `${HAS} <references> | (von | vom | bei | beim | für | des) <references>`,
  unplannedDowntime: `[wie viel | gesamte*] ungeplante* ${DOWNTIME}`,
  mostDowntime: `[top] [<number>] ${THINGS} (mit | ${HAS}) (der | die | den) (meisten | meiste | höchsten | längsten) ${DOWNTIME}
    | [top] [<number>] ${THINGS} nach ${DOWNTIME}`,
  mostOutages: `[top] [<number>] (services | dienste) (mit | ${HAS}) (den | die) <extreme>
      | [welche*] (${THINGS} | service | system | server | dienst) (ausfallen | ausfällt | ausfiel | ausfielen) ${GAP} <extreme>`,
  whatIsDown: `(was | ${THINGS}) (ist | sind) [${NOW}] (ausgefallen | down | nicht erreichbar)`,
  longestRunning: "am längsten laufende*",
  madeBy: "(der marke | vom hersteller | des herstellers) <references>",
  ofMaker: "(von | vom hersteller | des herstellers | der marke) <text>",
  stockLevels: "lagerbestände* | bestandszahlen",
  inCatalog: "<texts> [im] katalog | katalog [:] <texts>",
};
