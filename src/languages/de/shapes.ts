import type { Patterns } from "../grammar.ts";
import { GAP, SLA, THE } from "./phrases.ts";

const SORTED = "(sortiert | sortiere | sortier | sortieren | geordnet | ordnen | sortierung)";
const GROUPED = `(gruppiert | gruppiere | gruppieren | aufgeschlüsselt | aufschlüsseln | aufgeteilt | aufteilen | verteilt
  | gezählt | aufdröseln | aufgedröselt | runterbrechen | heruntergebrochen | zusammenfassen | zusammengefasst | unterteilt | getrennt | gegliedert | aufgesplittet | gestaffelt)`;
const FIRST = "(an den anfang | nach oben | zuerst | oben | zuoberst | vorne | als erstes)";
// The stem stands for "je" where it is kept apart from the French for "I".
const PER = "(pro | je | je*)";
const EACH = `(${PER} | ${PER} nach | [für] (jede* | die einzelnen) | (in | an | bei) (jede* | den einzelnen))`;
const PER_OR_BY = `(${PER} | [${GROUPED}] nach)`;
const THEN = "(und [dann | danach | anschließend] | , (dann | danach | anschließend))";
const OFTEN = "am (häufigsten | meisten | öftesten | liebsten)";
const ITEMS = "([katalog] (artikel* | element*) | katalogelement* | produkte*)";
const COLUMNS = "(spalten | felder* | spalte)";
const CHART =
  "(diagramm | balkendiagramm | säulendiagramm | kreisdiagramm | tortendiagramm | liniendiagramm | grafik)";
const CHANGED_TO = "(mehr | weniger | besser | schlechter | schneller | langsamer)";
const KEPT = "(eingehalten* | erfüllt* | gehalten*)";
const WITHIN_SLA = `((innerhalb | im rahmen | im | in) ${SLA} | fristgerecht* | sla konform*)`;
const ATTAINMENT =
  "(sla (einhaltung | erfüllung | quote | erfüllungsgrad | erreichung) | [sla] (einhaltungsquote | erfüllungsquote) | einhaltung der slas)";
const HAD_MOST =
  "(hatte | hatten [wir] | gab es | kamen | wurden | haben wir) [bisher | bislang] die meisten";

function per(unit: string): string {
  return `(${EACH} | [${GROUPED}] nach) ${unit} [und [nach | pro] <fields>] [${GROUPED}]
    | ${PER_OR_BY} <fields> und ${unit} | ${unit} für ${unit} | (auf | über) die [einzelnen] ${unit} | von ${unit} zu ${unit} | [in | an] welche* ${unit}`;
}

/** Counts, groups, orders, limits and columns. */
export const shapes: Patterns = {
  // "Was wurde gestern an Tickets gelöst": the preposition only brings in the records.
  subject: "an (<table> | <noun>)",
  perRecord: `${PER} (<table> | <noun>)`,
  count: `wie (viele* | viel) | wieviele | wieviel | [wie (hoch | groß) (ist | war) die] (anzahl | gesamtzahl | gesamtanzahl | zahl) [der | an | von]
    | auszählen | zähl | zähle | zählen | gezählt | wie (oft | häufig) | aufkommen | volumen | zahlen [zu | zum | zur] | häufigkeit | eingang
      | wie (groß | hoch | lang) ist`,
  group: `(${GROUPED} nach | ${EACH}) ${THE} <fields> [${THEN} (nach | ${PER}) <fields2>] | nach ${THE} <fields> [und nach <fields2>] ${GROUPED}
    | [wie (verteilen | verteilt) (sich [die | das] | (die | sie) sich)] (auf | über) die [einzelnen | verschiedenen] <fields> [verteilt | verteilen | aufteilen] | (arbeiten in | aus) den einzelnen <fields>`,
  groupOrSort: `nach ${THE} <fields> [und nach <fields2>]`,
  shaping: `verteilung | aufschlüsselung | aufteilung | statistik* [über | zu | zum | zur] | rangliste | rangfolge | ranking
    | aufschlüssel | aufschlüssle | gruppiere | gruppier`,
  sorting: `${SORTED} | ${GROUPED}`,
  measure: `<fn> [der | des | von | aller] [(anzahl | zahl) [der | an | von]] <field> | <field> <fn>`,
  asksPace: "wie (lange | schnell) [dauert | dauern | dauerte | braucht | brauchen | geht] [es]",
  paceWords: `[bis zur | für die | zur | zum] (lösung | behebung | lösen | beheben) | [bis zum] abschluss | gelöst | behoben | geschlossen | löst
    | [,] (bis | um) | dauert | brauchen | braucht | normalerweise | üblicherweise | typischerweise | in der regel | durchschnittlich
    | im (schnitt | durchschnitt | mittel) | zu (lösen | beheben | schließen)
      | (für | pro | je) [ein | einen | eine] (ticket | incident | störung) | gebraucht | ihre | seine`,
  meanResolution: `dauert [die (lösung | bearbeitung)] [im (schnitt | durchschnitt)] am längsten | (braucht | brauchen) [im (schnitt | durchschnitt)] am längsten [bis zur lösung | [,] bis ein (<table> | ticket) gelöst (ist | wird) | für die lösung | zur lösung | zum lösen
    | für (seine | ihre) (tickets | incidents)]
      | beim lösen`,
  typicalResolution: "lösungszeit* | lösungsdauer | bearbeitungszeit* | bearbeitungsdauer",
  totalDowntime: `[<fn> [der] | wie (viel | viele)] (ausfallzeit* | ausfalldauer | ausfallstunden)
      | wie viele (stunden | minuten) (ausfall | ausfallzeit | downtime)`,
  totalSpent: `gesamtanschaffungskosten | gesamtanschaffungswert | wie viel (geld | kapital) | gesamtkosten | gesamtwert | gesamtausgaben
      | [wie viel | was*] (haben wir | wurde) [insgesamt] ausgegeben | ausgaben | was* (kostet | kosten) uns
      | gekostet | wert (aller | der | unserer) | [insgesamt | laut (anschaffungspreis | kaufpreis)] wert ? | insgesamt wert | ausgegeben`,
  extreme: "<extreme> anzahl [der | an | von] <field>",
  most: `<extreme> [anzahl [der | an | von] | teil] | häufigste* | fleißigste* | aktivste* | ${OFTEN} [vorkommen | vorkommt | betroffen]
    | (vorkommt | vorkommen) ${OFTEN} [vor]
    | [${SORTED}] nach [der] (anzahl | zahl | häufigkeit) [der | an] [${SORTED}]
      | (macht | machen | verursacht | verursachen | produziert | erzeugt | meldet | melden | schickt) [uns] [<the>] <extreme>
      | [uns] <extreme> ärger | (macht | machen) uns <extreme> arbeit | [uns] (den | die) <extreme> (ärger | arbeit | probleme) [gemacht | machen | macht | bereitet]`,
  distinctValues: "(unterschiedlich* | verschieden*) <fields>",
  topOfClass:
    "[<number>] <table> (mit | hat | haben | hatte | hatten) (den | die) <extreme> | top <number> <table> nach",
  topUsers: `[<number>] (benutzer* | anwender* | nutzer*) mit den <extreme> | von wem (kommen | stammen | kamen) ${GAP} die <extreme>
    | für wen (wird | wurde) ${GAP} <extreme>`,
  lastTime:
    "wann (war | hatten wir | gab es) ((der | die | das | den | unser*) letzte* | zuletzt | das letzte mal)",
  mostOften: `${OFTEN} <status>`,
  mostOrdered: `[<number>] meistbestellt* [${ITEMS}] | [<number>] [${ITEMS}] [werden | wurden] ${OFTEN} (bestellt* | angefordert*) [${ITEMS}]
      | top <number> [der] (bestellte* | angeforderte* | meistbestellte*) ${ITEMS} | [<number>] beliebteste* (katalog artikel* | katalogelement*)
      | (im | aus dem) katalog ${OFTEN} (bestellt* | angefordert*) | ${OFTEN} (im | aus dem | über den) katalog bestellt
      | bestellen (die (leute | mitarbeiter | kollegen) | wir) ${OFTEN}`,
  sort: `${SORTED} nach ${THE} (<field> | <verb>) [[,] <direction>] | (<direction> | alphabetisch) [${SORTED}] nach ${THE} <field> [${SORTED}]
    | nach ${THE} <field> ((<direction> | alphabetisch) [${SORTED}] | ${SORTED} [[,] <direction>]) | (<extreme> | <age>) <field> ${FIRST}`,
  direction: `<direction> ${SORTED}`,
  byAge: `<age> ${GAP} ${FIRST} | beginnend mit ${THE} <age>`,
  ranking: `<extreme> [anzahl | rückstand | werte* | zahlen] ${GAP} ${FIRST}`,
  oldestFirst: `chronologisch [${SORTED}] | in (zeitlicher | chronologischer) reihenfolge | [${SORTED}] nach [dem] alter [absteigend] [${SORTED}] | von alt nach neu | längste (wartezeit | liegezeit) ${FIRST}
      | absteigend nach [dem] alter [${SORTED}] | nach [dem] alter , (älteste | die ältesten) ${FIRST}`,
  newestFirst: `von neu nach alt | letzte* (<table> | <noun>)
      | aufsteigend nach [dem] alter [${SORTED}] | nach [dem] alter aufsteigend [${SORTED}]`,
  mostUrgent: `(dringendste* | wichtigste* | kritischste* | am (dringendsten | wichtigsten)) [${GAP} ${FIRST}]`,
  mostExpensive: `[am] teuerste* [${FIRST}]`,
  cheapest: `[am] (billigste* | günstigste*) [${FIRST}]`,
  mostViewed: `meistgelesen* | meistaufgerufen* | meistgenutzt* | [am] beliebteste* | beliebte | ${OFTEN} (aufgerufen* | gelesen* | angesehen*)`,
  leastViewed: "am (wenigsten | seltensten) (aufgerufen* | gelesen* | angesehen*)",
  bestRated: "am besten bewertet* | bestbewertet*",
  longest: `längste* | längste* ${FIRST}`,
  shortest: "kürzeste*",
  limit: `ersten <number> | [maximal | höchstens] <number> (ergebnisse | treffer | zeilen | einträge)
    | (begrenzt | beschränkt | limitiert) auf <number> [ergebnisse | treffer | einträge] | auf <number> [ergebnisse | treffer | einträge] (begrenzt | begrenzen)`,
  lastFew: "(letzte | letzten) <number> | <number> letzten",
  latestOne: `((der | die | das) (letzte | neueste | jüngste) | letzter | letztes | neuester | neuestes) [<verb>] (<table> | <noun>)`,
  soonestFirst: `[die] nächste* ${FIRST}`,
  nextOne:
    "((der | die | das) nächste | nächster) [geplante*] (<table> | wartung | wartungsfenster | wartungstermin | downtime)",
  nextFew: "(nächsten <number> | <number> nächsten) [geplanten | anstehenden] <table>",
  fieldOf: "<field> (des | der | von | vom | aller)",
  whichField: `[in | an | aus | bei | von | über | zu | für | auf] welche* <field> | was* für <field>
      | [mit | nach | unter] welche* <field>`,
  columns: `mit [den] ${COLUMNS} [:] <fields> | ${COLUMNS} : <fields> | (samt | nebst | inklusive | inkl [.] | einschließlich | jeweils mit | mit angabe (von | der | des)) ${THE} <fields>
    | (mit | und) (ihre* | deren | (dem | der) (jeweiligen | jeweils)) <fields> | mit zuständig* <fields>
    | [suchen | finden | auflisten] und [dazu | jeweils] ${THE} <fields> [mit] (anzeigen | zeigen | ausgeben | angeben)
      | und (welche* | wie viel | wie viele) <fields> (hat | nutzt) (er | sie | es) | und (wer | was | wie) (ist | lautet) (der | die | das | sein*) <fields>`,
  closingColumn: "<field>",
  listedColumns: "(mit | nur) <fields>",
  withField: "mit [dem | der | den] <field> | mit (betroffene* | zugehörige* | aktuelle*) <field>",
  withDetail: "mit <field>",
  whoColumn: `(und | ,) wer (sie | die) ${GAP} (<baseVerb> | <verb> hat) | (und | ,) wer ${GAP} (dafür zuständig ist | daran arbeitet | dran ist)
      | (und | ,) wer (ist ${GAP} (dran | zuständig) | (bearbeitet | hat) (sie | die) | kümmert sich [darum] | arbeitet daran)
      | (und | ,) wer (<baseVerb> ${GAP} [ihn | sie | es | das | den] | hat (ihn | sie | es | das) <verb> | (ihn | es) ${GAP} (<baseVerb> | <verb> hat)) [um]
      | (und | ,) wer (macht | erledigt) (ihn | es | das | die | sie) | (und | ,) wer ist ${GAP} dafür (zuständig | verantwortlich)`,
  byWhom: "und von wem",
  whyColumn: "und (warum | wieso | weshalb)",
  whereColumn: `und wo sie (sind | stehen | sitzen)
      | und wo (steht | sitzt | ist | arbeitet | stehen | sitzen) (er | sie | es | die) | und wo (er | sie | es) (steht | sitzt | ist)`,
  ageColumn: "und (seit wann | wie alt sie sind) | wie alt (ist | sind)",
  allColumns: "mit allen (feldern | spalten) | alle (felder | spalten)",
  fileFormat: "als (csv | json | markdown | excel | pdf) [datei | tabelle]",
  byClass: `(${PER} | nach | welche*) <table>`,
  perMember: `${PER} (mitglied | mitarbeiter | bearbeiter) (im | in | von | vom | der | des) <references>
    | (hat | haben) (jeder | jede) (im | in | von | vom | bei) <references>
    | (auf | über) (meine | unsere) (leute | mitarbeiter | mitarbeitenden | team mitglieder | kollegen) [verteilen | verteilt]`,
  causingVerb: "verursacht | ausgelöst | erzeugt | produziert | verursachen",
  mostOpen: `<extreme> (zu tun | rückstand | auslastung) | <extreme> (auf dem (tisch | zettel) | arbeit)
      | (schiebt | hat) den <extreme> rückstand vor sich her`,
  commonIssues: "häufigste* (themen | [arten von] (incidents | tickets | störungen))",
  meanClosure: `<fn> (zeit | dauer) bis zum abschluss | <fn> (lieferzeit | lieferdauer | bereitstellungszeit)
      | <fn> durchlaufzeit | durchlaufzeit <fn>`,
  highToLow: "von hoch nach niedrig",
  lowToHigh: "von niedrig nach hoch",
  ageField: "alter*",
  userField: "benutzer* | nutzer* | anwender*",
  changeCalendar: "(change | änderungs) (kalender | planung) | forward schedule",
  chart: `(als | in einem) ${CHART} | als (tabelle | liste) | ${CHART} | grafisch | tabellarisch`,
  filler:
    "wie steht [es (um | mit)] | wie (hoch | ist | lautet | lauten | heißt | war | sind) | wie sieht | arbeiten (hier | bei uns) | (macht | machen) uns",
};

/** Trends, comparisons of periods, and percentages. */
export const trends: Patterns = {
  perDay: `${per("(tag | tagen)")} | tageswerte | tageweise | tagesweise | auf tagesbasis | [an] welche* tag ${HAD_MOST} | der tag mit den meisten
      | [an | in] welche* tag (hatten wir | gab es | kamen) <when> die meisten`,
  perWeek: `${per("(woche* | kw | kalenderwoche*)")} | wochenwerte | wochenweise | auf wochenbasis | [im] (wochenverlauf | wochentrend | wochenvergleich)
      | [in] welche* (woche | kw) ${HAD_MOST} | die woche mit den meisten | [an | in] welche* (woche | kw) (hatten wir | gab es | kamen) <when> die meisten`,
  perMonth: `${per("monat*")} | monatswerte | monatsweise | auf monatsbasis | [im] (monats verlauf | monatstrend | monatsvergleich)
      | [in] welche* monat ${HAD_MOST} | der monat mit den meisten | [an | in] welche* monat (hatten wir | gab es | kamen) <when> die meisten`,
  creationMonths: `${PER_OR_BY} (erstellungsmonat | eingangsmonat | eröffnungsmonat)`,
  resolutionMonths: `${PER_OR_BY} lösungsmonat`,
  closureMonths: `${PER_OR_BY} abschlussmonat`,
  perQuarter: `${per("quartal*")} | quartalsweise`,
  perYear: `${per("jahr*")} | jahresweise`,
  daily: "täglich*",
  weekly: "wöchentlich*",
  monthly: "monatlich*",
  quarterly: "vierteljährlich*",
  yearly: "jährlich*",
  overTime:
    "[im] (zeitverlauf | zeitlich* verlauf) | verlauf | [zeitlich*] entwicklung | entwickelt | entwickeln | über die zeit | tendenz",
  shaping: "wie (hat | haben) sich | wie sich",
  rises: `gestiegen | gesunken | steigt | steigen | sinkt | sinken | zunehmen | zunimmt | abnehmen | abnimmt | zugenommen | abgenommen | zurückgegangen
      | ${CHANGED_TO} [oder ${CHANGED_TO}] geworden | gewachsen | häufen sich`,
  ageBands: "altersverteilung | altersstruktur | altersklassen",
  hasMoved: "verändert | geändert",
  moreOrFewer: `${CHANGED_TO} [oder ${CHANGED_TO}] [geworden]`,
  averageAge: "durchschnittsalter | (durchschnittlich* | mittlere*) alter",
  otherInterval: `(${PER} | nach | (an | zu | um) welche*) (stunde | wochentag* | uhrzeit | tageszeit)`,
  comparison: "vergleich | vergleiche | vergleichen | im vergleich | gegenüberstellen | gegenüberstellung",
  periodsCompared: "zwischen <period> und <period2>",
  countOfEach: "wie (verteil* | verteilt) sich",
  comparedPeriods: `[im | in der] <period> (im vergleich (zu | zum | zur | mit) | verglichen mit | gegenüber | gegen | als [im | in]) ${THE} <period2>`,
  comparedWithNow: `(im vergleich (zu | zum | zur | mit) | verglichen mit | gegenüber | als [im | in]) ${THE} <calendar>`,
  versus: "im vergleich zu | gegenüber",

  share: `[zu] (wie (viel | viele) | wieviel) (prozent | %) [der | aller | von]
    | [wie (hoch | groß) (ist | war) der | welche*] [prozentual*] (anteil | prozentsatz | prozentanteil) [der | an | von] | quote (der | an) | [in] prozent | prozentual*`,
  openingShare: "prozent | %",
  closingShare: "% | in %",
  outOf: "an [den | der] | (an | von) allen | gemessen an [allen]",
  approvalRate: "genehmigungsquote",
  resolutionRate: "lösungsquote",
  closureRate: "abschlussquote",
  rejectionRate: "ablehnungsquote",
  cancellationRate: "abbruchquote | stornoquote",
  reassignmentRate: "weiterleitungsquote",
  slaAttainment: `${ATTAINMENT}
      | halten wir [die | unsere] slas [ein] | wie gut halten wir [die | unsere] slas [ein]`,
  asksAttainment:
    "(beim | bei den | mit den) (sla | slas) da | wie (stehen wir | sieht es) (beim | bei den | mit den) (sla | slas) [da]",
  attainmentOf: "wie (steht | stehen) <references> (beim | bei den) (sla | slas) [da]",
  bestAttainment: `(ist | sind) bei den slas am besten | (beste* | höchste*) ${ATTAINMENT} | (hält | halten) die slas am besten [ein]`,
  worstAttainment: `(ist | sind) bei den slas am schlechtesten | (schlechteste* | niedrigste*) ${ATTAINMENT} | (hält | halten) die slas am (schlechtesten | seltensten) [ein]`,
  breachRate: "[sla] (verletzungsquote | verletzungsrate)",
  reopenRate: `wiedereröffnungsquote | wiedereröffnungsrate | reopen quote
      | (anteil | prozentsatz | quote) [der | an] (wiedereröffnete* | wiedergeöffnete*)`,
  successRate: "erfolgsquote | erfolgsrate",
  failureRate: "fehlerquote | fehlschlagquote | misserfolgsquote",
  metSla: `${WITHIN_SLA} [<verb> | ${KEPT}] | ${SLA} ${KEPT} | ${KEPT} (sla | slas)`,
  missedSla: `nicht ${WITHIN_SLA} [<verb>] | außerhalb ${SLA} <verb>`,
  stillWithinSla: `noch ${WITHIN_SLA}`,
  met: KEPT,
};
