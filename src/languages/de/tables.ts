import type { Words } from "../grammar.ts";
import { APPROVAL, HOW_DO_I, STILL, WHAT_NOW } from "./phrases.ts";

const TROUBLE = "(gestört | kaputt | defekt)";
const PEOPLE =
  "(benutzer* | nutzer* | anwender* | mitarbeiter* | mitarbeitende* | kollege* | kollegin* | kolleginnen und kollegen | mitarbeiterinnen und mitarbeiter* | leute* | usern)";
const ORDER_NUMBER = "[den | die | das] (chg | ritm | req)";

/** What people call the stock tables. The English names count in every language, and are not repeated. */
export const tables: Words = {
  table: {
    incident: `[it] störung* | störungs (meldung* | ticket*) | vorfall | vorfälle* | störfall | störfälle*
      | zwischenfall | zwischenfälle* | incident ticket*`,
    problem: "probleme | problemen | problem (ticket* | datensätze* | datensatz)",
    problem_task: "problem aufgabe*",
    change_request: `änderung* | änderungs (antrag | anträge* | anforderung* | anfrage*)
      | change (anforderung* | antrag | anträge* | anfrage* | ticket*)`,
    change_task: "(change | änderungs) aufgabe*",
    sc_request: "[service | katalog] (anforderung* | anfrage* | antrag | anträge*) | servicerequest*",
    sc_req_item: `(angefordert* | bestellt* | angefragt*) (element* | artikel* | position* | items)
      | [katalog] bestellung* | anforderungselement* | bestellposition* | anforderungsposition*
     `,
    sc_task: "katalog (aufgabe* | tasks) | katalogtask*",
    sc_category:
      "katalogkategorien | katalog kategorien | kategorien (im | des) (katalog* | servicekatalog*)",
    sc_cat_item: `katalog [artikel* | element* | eintrag | einträge* | angebot*] | katalogelement* | katalogeinträge*
      | servicekatalog* | service katalog* | bestellkatalog | (artikel* | element*) (im | aus dem) (katalog | servicekatalog)
      | kann (ich | man) ${STILL} bestellen | bestellen`,
    task: "aufgabe* | todos | to dos | to do liste",
    sysapproval_approver: `genehmigung* | freigabe* | (genehmigungs | freigabe) (anfrage* | anforderung*)`,
    kb_knowledge: `[kb | knowledge [base] | wissens | hilfe] (artikel* | anleitung*) | wissensdatenbank* | wissensbasis
      | wissensdatenbankartikel* | wissensbeiträge* | (kb | wissens) (eintrag | einträge*) | doku | dokumentation* | leitfaden
      | bedienungsanleitung* | merkblatt | merkblätter* | howto* | leitfäden | handbuch | handbücher`,
    kb_knowledge_base: "wissensdatenbanken",
    cmdb_ci: "konfigurationselement* | konfigurationsobjekt*",
    cmdb_ci_server: "servern | servers",
    cmdb_ci_linux_server: "linuxserver* | linux servern",
    cmdb_ci_win_server: "windowsserver* | windows servern",
    cmdb_ci_computer: "kisten | rechner* | computern",
    cmdb_ci_printer: "drucker*",
    cmdb_ci_database: "datenbanken | datenbankinstanz*",
    cmdb_ci_appl: "anwendungen | fachanwendung* | applikationen | geschäftsanwendung*",
    cmdb_ci_service: "dienste* | geschäftsservices",
    cmdb_ci_ip_router: "routern",
    cmdb_ci_netgear: "netzwerk gerät* | netzwerkgerät | netzwerkkomponente*",
    cmdb_ci_outage: "abschaltung* | unterbruch | unterbrüche* | ausfall | ausfalls | ausfälle*",
    cmdb_rel_ci: "[ci] beziehungen | betroffen , wenn",
    alm_license: "softwarelizenz* | [software] lizenzen | lizenz (bestand | inventar)",
    alm_consumable: "verbrauchsmaterial* | verbrauchsmaterialien",
    alm_stockroom: "lagerräume* | lagerorte*",
    alm_asset: "anlagegüter* | betriebsmittel* | vermögenswerte* | inventar",
    alm_hardware: `gerät* | endgerät* | (welche | meine | unsere | gesamte | zugewiesene | zugeordnete ) hardware | hardware (bestand | inventar)
      | (welche | meine) [it] ausstattung | firmengerät* | dienstgerät* | firmenhardware`,
    ast_contract: "vertrag | verträge* | wartungsverträge*",
    cmn_cost_center: "kostenstellen",
    sys_user: `${PEOPLE} | mitarbeiterinnen | beschäftigte* | angestellte* | mitglied* | (teammitglied | team mitglied*) | (gruppenmitglied | gruppen mitglied*) | personen
      | benutzerkonten | nutzerkonten | benutzer liste | mitarbeiter liste | telefon liste | kontaktliste`,
    sys_user_group: `gruppe* | zuweisungsgruppen | supportgruppen | support gruppen
      | (in | zu) welche* (team | gruppe) (ist | gehört | bin | gehöre)
      | welche* (team | gruppe) (angehört | angehöre) `,
    sys_user_has_role: "rollen",
    sys_user_grmember: "mitgliedschaft* | gruppenmitgliedschaft*",
    cmn_department: "abteilungen",
    cmn_location: "standorte | standorten",
    core_company: "firmen | unternehmen",
    sys_report: "(der | die | alle | welche | meine) berichte",
    sn_vul_vulnerable_item: "schwachstelle* | sicherheitslücke* | angreifbar* element*",
  },
  noun: {
    incident: `meldung* | fälle* | support (fälle* | anfrage*) | supportfälle* | vorgang | vorgänge* | beschwerde*
     `,
  },
  implies: {
    kb_knowledge: `wie (kann | muss | soll) (ich | man) | ${HOW_DO_I}
      | wo (steht | finde ich | kann ich nachlesen) ${STILL} [,] wie
      | was* (tun | mache ich | muss ich tun) [,] (wenn | bei) | richtlinie* | was tun | hilfe
      | (vergessen | abgelaufen | gesperrt) [,] ${WHAT_NOW} | , was (kann | soll) ich [jetzt | da] tun | , gibt (es | 's) [da | dazu | dafür] (eine lösung | einen tipp | tipps | abhilfe)`,
    sys_user: `wer ${STILL} (ist | sitzt | arbeitet | gehört) ${STILL} [aller] (in | im | bei | beim | am | zu | zum | zur) | wer berichtet | wer hat ${STILL} kein* (vorgesetzte* | abteilung | telefonnummer)
      | (gesperrt* | aktiv* | inaktiv* | deaktiviert*) konten | unterstellt* | unter sich | wer hat ${STILL} mehr als (einen | ein | eine | zwei | drei) (laptop* | notebook* | rechner | computer | gerät*) | (unsere | die) vips | wie groß ist (das team | die gruppe) | wer ist [${STILL} (diese* | letzte*) (woche | monat | jahr)] neu
      | konten`,
    sc_req_item: `bestellt | meistbestellt* | am (häufigsten | meisten) (bestellt* | angefordert*) | beantragt
      | beliebteste* (katalog artikel* | katalogelement*)
      | (laptop* | notebook* | rechner | computer | drucker*) [(wurden | haben wir) [(diese* | letzte*) (woche | monat | quartal | jahr) | ${STILL}]] (bestellt | beantragt | angefordert)
      | (im | aus dem) katalog am (meisten | häufigsten) bestellt
      | bestellen (die (leute | mitarbeiter | kollegen) | wir) am (häufigsten | meisten | liebsten)`,
    sc_cat_item: `bestellbar* | zum bestellen | (brauche | benötige) (ein | eine*) neue* | kostet (ein | eine) | lieferzeit*
      | (laptop | notebook | handy | diensthandy | firmenhandy | monitor | bildschirm | headset | tablet) (beantragen | anfordern)
      | zur auswahl | im angebot | wie bestelle ich
      | (wo | wie) (kann ich (das | den | die) beantragen | beantrage ich (das | den | die))`,
    sysapproval_approver: `wer hat ${ORDER_NUMBER} | wer muss | ablehnungsquote | genehmigungsquote
      | was* (habe | hab) ich [heute | gestern | (diese* | letzte*) (woche | monat | jahr)] ${STILL} (genehmigt | freigegeben | abgelehnt)
      | bei wem (liegt | hängt) ${STILL} mein* (antrag | bestellung | anfrage) ${STILL} zur (freigabe | genehmigung)`,
    sys_user_grmember: `(mitglieder | benutzer | personen | leute) ((pro | je) | hat jede | (sind | gibt es | haben wir) in jeder) [support] gruppe | mitgliederzahl*
      | gruppe* (hat | haben | mit) (die | den) (meisten | wenigsten) mitglieder* | größte* gruppe*`,
    incident: `${TROUBLE} | wiedereröffnungsquote | wiedereröffnungsrate | ausgelastet | bis zur lösung | altlast* | auslastung | arbeitslast | rückstand
      | am meisten zu tun | auf [eine] lösung
      | was kam | ticket rückstand | auf dem (tisch | zettel) | am meisten (los | reinkommt) | ärger | beim lösen | weggeschafft | lösungsquote | erstlösungsquote | schon mal (was | etwas) (mit | zu | zum | zur)
      | hatten wir (das | so was | sowas | schon mal) | ist (das | dazu (was | etwas) | da (was | etwas)) ${STILL} (bekannt | gemeldet)
      | lösungszeit* | lösungsdauer | weggearbeitet | fleißigste* melder | langläufer | (gab (es | 's) | gabs) (den | das | diesen | dieses) (fehler | problem) | (braucht | brauchen) am längsten | (innerhalb | außerhalb | im rahmen) des (sla | slas) (gelöste* | geschlossene*) | dauert die (lösung | bearbeitung) | am wenigsten zu tun
      | (macht | machen) uns | (vorkommt | vorkommen) am häufigsten | unbearbeitet* | unberührt* | häufigste* themen
      | eskalationen | pendenzen | altfälle* | backlog | was (ist | wurde | liegt) ${STILL} (in | bei) meiner gruppe
      | am (schnellsten | langsamsten) | hat das ${STILL} jemand gemeldet | einser | rückstau`,
    problem: "bekannt* fehler*",
    cmdb_ci_computer: `betriebssysteme | wer (hat | nutzt | benutzt | verwendet) ${STILL} windows`,
    alm_hardware: `hardware* | inventarisiert* | (auf | an) mich (eingetragen | ausgegeben) | ausgegeben
      | (hat | haben) ${STILL} (ausgeschiedene* | ehemalige* | inaktive*) (mitarbeiter* | kollege* | benutzer* | leute)`,
    task_sla: `die lösungszeit eingehalten | einhaltungsquote | erfüllungsquote | verletzungsquote
      | sla (quote | einhaltung | erfüllung | erfüllungsgrad | erreichung | zeit)
      | wie viel zeit (bleibt | haben wir | habe ich)`,
    cmdb_rel_ci: "was (hängt | läuft) [alles] (an | auf) | abhängen | abhängt | abhängig* | abhängigkeit*",
    cmdb_ci_outage:
      "(ausfallzeit* | ausfalldauer) (je | pro | nach) (service | dienst | anwendung | ci) | ausgefallen* | ausfallzeit* | ausfalldauer | ausfallstunden | (server | service | services | dienste) (ausfallen | ausfällt | ausfiel | ausfielen) | ausfallen | ausfällt | ausfiel | ausfielen | wie oft war | nicht (erreichbar | verfügbar)",
  },
  part: {
    sc_req_item: "artikel* | position* | element* | was wurde (mit | in) | enthalten",
    sysapproval_approver: `genehmiger* | freigeber* | (warum | wieso | weshalb) wurde ${ORDER_NUMBER} | wessen ${APPROVAL}`,
    task_ci:
      "betroffen* (cis | konfigurationselemente | systeme) | (cis | konfigurationselemente | systeme) sind betroffen",
  },
  owned: { incident: "anliegen" },
  list: "liste | tabelle | warteschlange",
  kind: {
    sys_user: `${PEOPLE} | mitarbeiterin | benutzerin | anwenderin | benutzerkonto | jemand*`,
    sys_user_group: "gruppe | zuweisungsgruppe | support gruppe | warteschlange",
    cmdb_ci: "anwendung | applikation | dienst | datenbank | rechner | gerät",
    cmn_location: "standort | standorts | büro* | niederlassung | rechenzentrum | gebäude | werk | filiale",
    cmn_department: "abt . | abteilung | bereich* | fachbereich",
  },
  personal:
    "arbeitsplatzrechner* | notebook | firmenlaptop* | dienstlaptop* | firmenrechner* | firmennotebook*",
};
