import type { Patterns } from "../grammar.ts";
import {
  APPROVAL,
  APPROVE,
  GAP,
  HAS,
  MUST,
  MY,
  OF,
  ONE,
  RECORDS,
  SOMEBODY,
  THE,
  WAITING,
} from "./phrases.ts";

const AT = "(in | im | an | am | bei | zu | auf | unter | aus | von)";
const LATEST = "[letzte* | neueste* | aktuell*]";

/** Questions about one record or one person. */
export const records: Patterns = {
  fieldsOfOne: `[wer ist] [<the>] <fields> ${OF} ${ONE} | [${AT}] welche* <fields> (hat | ist | arbeitet | sitzt | steht | gehört | läuft [auf] | nutzt | verwendet | stammt | kommt) ${GAP} ${ONE}
    | [wer ist] mein* <fields> | [${AT}] welche* <fields> (habe | bin | arbeite) ich | <fields> ${ONE} | ${ONE} <fields>
      | (wie (viel | viele) | wieviel) <fields> hat ${ONE} | wie heißt ${ONE} mit <fields>
      | welche* <fields> (läuft | ist) ${GAP} auf ${ONE} [installiert]
      | welche* <fields> (bin ich | ist ${ONE}) (zugeordnet | zugewiesen)
      | [${AT}] welche* <fields> ${ONE} ${GAP} (hat | arbeitet | sitzt | steht | gehört | nutzt | ist)
      | (bis wann | wie lange) (läuft | gilt | geht | reicht) ${GAP} <the> <fields> ${OF} ${ONE} | (bis wann | wie lange) hat ${ONE} ${GAP} <fields>`,
  actorOfOne: `wer (<baseVerb> ${GAP} ${ONE} | hat ${ONE} <verb>) | wem (ist | wurde) ${ONE} ${GAP} <verb>
      | wer ${ONE} ${GAP} (<baseVerb> | <verb> hat)`,
  ownerOfOne: `wem gehört ${GAP} ${ONE} | wer ist ${GAP} (für ${ONE} (zuständig | verantwortlich) | (zuständig | verantwortlich) für ${ONE})
      | wer ist [der | die | mein*] (ansprechpartner* | ansprechperson) für ${ONE}
      | wer ist ${GAP} (fachlich | technisch | geschäftlich) ${GAP} (für ${ONE} (zuständig | verantwortlich) | (zuständig | verantwortlich) für ${ONE})
      | wem ${ONE} gehört | wer ${GAP} für ${ONE} (zuständig | verantwortlich) ist`,
  groupOfOne: `welche* <field> <baseVerb> ${ONE} | welche* <field> ${ONE} <baseVerb>`,
  dateOfOne: `wann (wurde | ist | hat sich | war | haben wir) ${ONE} [das letzte mal] <verb> | wann <verb> (${ONE} | <the> <field> ${OF} ${ONE})
      | wann ${ONE} <verb> (wurde | ist | hat) | an welchem tag (wurde | ist) ${ONE} <verb>`,
  placeOfOne: `wo (ist | steht | sitzt | arbeitet | befindet sich) ${GAP} ${ONE} | wo ${ONE} ${GAP} (steht | sitzt | arbeitet)`,
  managerOfOne: `an wen (berichtet ${ONE} | berichte ich) | wem ist ${ONE} unterstellt`,
  priceOfOne: `(was* | wie viel | wieviel) kostet ${ONE} | wie teuer ist ${ONE}
    | (was* | wie viel) hat ${ONE} [in der anschaffung | beim kauf] gekostet`,
  theOne: `(wer ist ${GAP} | was ist | (details | infos | informationen | alles) (zu | zum | zur | über) | was* (weißt du | wissen wir) über) ${ONE}`,
  holdsOfOne: `(sitzt | arbeitet | steht) <reference> ${GAP} <condition> | läuft <reference> (als | in) <condition>
    | ist <reference> ${GAP} [ein | eine | als] <condition>
      | hat <reference> ${GAP} [ein | eine | einen] <condition> | gehört <reference> ${GAP} (zu | zum | zur) <condition>`,
  contactOfOne: `wie (erreiche ich | erreicht man) ${ONE} | wie kann ich ${ONE} (erreichen | kontaktieren) | kontaktdaten [${OF}] ${ONE}
      | wie ich ${ONE} (erreiche | erreichen kann)`,
  phoneOfOne: `nummer von ${ONE} | unter welcher nummer erreiche ich ${ONE}
      | unter welcher (handynummer | telefonnummer | durchwahl) erreiche ich ${ONE}
      | wie erreiche ich ${ONE} (telefonisch | per telefon | mobil)`,
  jobOfOne: `was macht ${ONE} [beruflich | bei uns] | welche (position | rolle) hat ${ONE}
      | [<the>] (position | rolle | tätigkeit) von ${ONE} | <reference> position`,
  isEmployed: `(arbeitet | ist) ${ONE} noch (hier | bei uns | im unternehmen | in der firma)`,
  supportOfOne: `an wen (wende ich mich | kann ich mich wenden) (bei | für | wegen) ${ONE}
    | wer kümmert sich um ${ONE} | wer ist [der] technische* ansprechpartner für ${ONE}
      | welche* (support gruppe | gruppe | team) ist ${GAP} (für ${ONE} (zuständig | verantwortlich) | (zuständig | verantwortlich) für ${ONE})`,
  addressOfOne: `(adresse | anschrift) [${OF}] ${ONE} | (adresse | anschrift) ${OF} <kind> in <reference>`,
  criticalityOfOne: `wie (kritisch | wichtig | geschäftskritisch) ist ${ONE} [eingestuft]`,
  bareOne: "[<the>] <kind> <reference>",
  healthOfOne: `(läuft | funktioniert) ${ONE} ${GAP} | (läuft | funktioniert) ${ONE} ${GAP} wieder`,

  records: `(${OF} | an | am | in | im | mit | über | unter) <references> [gehören | gehört | verknüpft* | hängen]
    | (gehören | gehört | hängen | hängt) (zu | zum | zur | an) <references> | mein* <references>
    | (ticket | vorgang | nummer | gehört | öffne) <references> | <references> gelandet
    | was wurde (mit | in) <references> bestellt | was ist in <references> (enthalten | drin)
      | handelt es sich bei <references> [um] | ging <references> auf | (muss | liegt) <references>`,
  linkedRecord:
    "(zugehörig* | verknüpft* | zugrunde liegend*) <field> | <field> [steckt] hinter | zu welche* <field> gehört",
  whoMustApprove: `${APPROVE} [muss] | fehlen | fehlt | wessen ${APPROVAL} (fehlt | aussteht)`,
  whyOnHold: `(warum | wieso | weshalb) (ist | steht | wurde) <reference> ${GAP} [auf] <values>
      | (warum | wieso | weshalb) (ist | steht) <reference> ${GAP} im status <values>`,
  asksState: `[wie (ist | war) der] ${LATEST} (stand | sachstand) [${OF}] | (neues | neuigkeiten) [${OF}] | wie weit (ist | sind wir [mit | bei])
    | wie steht (es | 's) (um | mit) | was* (ist | wurde) (aus | mit) | was* macht | fertig | durch | geliefert | unterwegs
    | fass* [mir] [mal] [kurz] | zusammenfassen | zusammenfassung [${OF}] | fass* [mir] ${GAP} | geworden
      | wie weit | wie [der] stand | kurzfassung [${OF}] | kurzversion [${OF}] | überblick (über | zu)`,
  asksProgress: `wo (bleibt | bleiben) | (kümmert sich | arbeitet) ${GAP} ${SOMEBODY} [darum | drum | daran | dran | um | an] | tut sich [${GAP} (was* | etwas)]
    | hat sich ${GAP} (was* | etwas) getan
      | wo (hängt | steht | steckt) [es | das] | (ist | sind) (der | die | das | er | sie | es) ${GAP} (unterwegs | da)
      | wie (ist | war) ${GAP} der (stand | status)
      | (schon | inzwischen | mittlerweile) bearbeitet | (ist | wurde) (das | es) ${GAP} (erledigt | behoben | gelöst | bearbeitet) | gibt es ${GAP} neues
      | (was | etwas) getan | was ist ${GAP} daraus geworden | hängt (das | es) ${GAP}`,
  asksAge: "wie alt | seit wann | wie lange | wie lange läuft",
  asksDuration: `wie lange ${HAS} ${THE} (lösung | behebung | bearbeitung) | wie lange (dauerte [es] | hat es gedauert) [[,] bis] | gedauert
      | von der (meldung | eröffnung) bis zur lösung | zwischen [der] (meldung | eröffnung | erstellung) und [der | dem] (lösung | behebung | abschluss)
      | wie viel zeit (lag | verging | ist vergangen) | wie lange hat es | (in | nach) wie vielen (stunden | tagen | minuten)`,
  asksAssignee: `übernommen | wer (ist ${GAP} [für] | sitzt ${GAP} an) | (zuständig | verantwortlich) [für] | dran | bei wem (liegt | hängt)
      | wer ${GAP} (dran | daran) (ist | sitzt | arbeitet) | wer sich ${GAP} um | kümmert`,
  asksPrice: "(was* | wie viel) kostet | wie teuer",
  asksDelivery: "wann (kommt | ankommt | wird | bekomme ich) | liefertermin",
  asksRecipient: "für wen",
  asksDeadline: "bis wann | wann abläuft | (behoben | gelöst | erledigt | fertig) sein | bis wann muss",
  asksValidity: "gültig",
  asksResolution: `wie (wurde | haben wir) | [am ende] ${THE} lösung [${OF}] | als lösung | was hat (der support | man)`,
  asksCause: `was* (war | ist) die ursache [${OF}] | kennen wir | woran (liegt | lag) es | woran es (lag | liegt)`,
  asksComments: `[was* steht in ${THE}] ${LATEST} (kommentar* | antwort | rückmeldung)
      | hat ${GAP} (jemand | der (anrufer | kunde)) ${GAP} [geantwortet] | geantwortet | reagiert | zurückgeschrieben
      | was hat (der | die) (anwender* | anrufer* | kunde | nutzer* | benutzer*) [zuletzt] | [zuletzt] geschrieben`,
  asksWorkNotes: `[was* steht in ${THE}] ${LATEST} (arbeitsnotiz* | notiz*) | gemacht | unternommen
      | was* (ist | wurde) zuletzt | [zuletzt] passiert`,
  asksDescription: `worum (geht | ging) (es | 's) | worum gehts | um was* geht es
    | genau gemeldet | was ist das problem (bei | mit) | worum es | geht | was [genau] (wird | soll) | gemacht werden`,
  asksTopic: "was steht (in | im)",
  asksPriority: "wie (dringend | wichtig | kritisch | schlimm) | priorisiert",
  asksRisk: "wie riskant | riskant",
  asksOutcome:
    "geklappt | (gut | glatt) (gelaufen | gegangen) | ergebnis | [sauber] durchgelaufen | funktioniert | gut gegangen",
  asksAffected:
    "betroffen | betrifft | bezieht sich | fasst | welche (systeme | server | services) | mitbetroffen",
  asksWindow: `wartungsfenster | zeitfenster | umsetzungsfenster | change fenster | zeitplan | wie lang
      | (umgesetzt | durchgeführt | eingespielt | ausgerollt) werden | wie lange dauert | dauern | (start | beginn) und ende`,
  asksHoldReason: `worauf ${WAITING} | woran (hängt | hakt)`,
  asksTimeLeft: `wie (viel zeit | lange) (bleibt | haben wir | habe ich) [uns | mir] noch
      | wie viel (zeit | sla zeit) [bleibt | ist] | bis zur [sla] verletzung | übrig | bis zum sla | ausgeht sich`,
  asksStart: "wann (startet | beginnt | anfängt | losgeht) | losgehen",
  asksCaller: "von wem (ist | kommt | stammt | kam | reinkam)",
  asksConflict:
    "konflikte | (ein | einen) konflikt | (kollidiert | überschneidet sich) | mit [einem] anderen (change | changes)",
  asksCausingChange: "(durch welchen | welcher) change [hat] | verursacht | ausgelöst",
  numberRange: "[von] <record> bis <record2> | zwischen <record> und <record2>",
  recordChannel:
    "wie (reinkam <reference> | (ist | wurde) <reference> (reingekommen | eingegangen | gemeldet))",
  recordUpdater: `wer hat <reference> (zuletzt | als letzte*) (aktualisiert | geändert | bearbeitet | angefasst)
      | wer hat ${GAP} zuletzt (an | in) <reference> (gearbeitet | geändert | etwas geändert) | wer hat zuletzt <reference> (aktualisiert | geändert | bearbeitet | angefasst)`,
  recordUpdates: `wie oft wurde <reference> ${GAP} (aktualisiert | geändert)`,
  recordOutcome: "wie (ist <reference> (gelaufen | ausgegangen) | lief <reference>)",
  isDown: `[ist] <references> ${GAP} (ausgefallen | nicht erreichbar | down)`,
  isTroubled: `ist <references> ${GAP} gestört`,
  isTopicDown: `ist [<the>] <topic> ${GAP} (ausgefallen | nicht erreichbar | down)`,
  atFault: `ist [<the>] <topic> ${GAP} gestört`,
  history: "verlauf (von | des | zu) [dem | der] (inc | chg | prb | ritm | req)",
  fieldChanged:
    "wer hat [<the>] <field> [(von | bei) <record>] (geändert | gesetzt | angepasst | erhöht | herabgesetzt)",
  actorField: "(person | kollege* | mitarbeiter*) [,] (die | der) (es | das | ihn) <verb> hat",
  actorOfRelated: "wer <baseVerb> [<the>] <field>",
  fieldsOfRelated: `[<the>] <fields> (${MY} <field> | (von | vom | des | der) (${MY} <field> | [<the>] <field> von ${ONE}))`,
  relatedAndFields: `wer ist (${MY} <field> | [<the>] <field> von ${ONE}) [,] und (wie (ist | lautet) | was ist) (seine* | ihre*) <fields>`,
  fieldOfRecord: `[${AT} | mit] welche* <field> (ist | liegt | hängt | bearbeitet | betreut | gehört | kümmert sich ${GAP} um | arbeitet ${GAP} an) ${GAP} <reference> ${GAP} [zugewiesen | zugeordnet]`,
  placeOfRelated: `wo (sitzt | arbeitet) [<the>] <field> ${OF} <reference>`,
  recordFor: "für wen (ist | war | wurde) <reference> [bestellt | gedacht | angelegt]",
  recordAbout: "(wovon handelt | was steht in) <reference> [drin]",
  recordWith: `bei wem (liegt | hängt | ist) ${GAP} <reference>`,
  recordPublished: "wann wurde <reference> veröffentlicht",
  recordProblem: `zu welchem problem gehört <reference> | (hängt | gehört) <reference> ${GAP} (mit | an | zu) einem problem`,
  asksFuture: "soll | sollen | wird",
  asksItem: "was (wurde | habe ich) (bestellt | angefordert)",
  asksApproval: "grünes licht | abgenickt | schon (durchs | durch das) cab",
  asksViews: "wie oft (aufgerufen | gelesen) | aufgerufen | gelesen",
  asksCallerContact:
    "wie (erreiche ich | erreicht man) (den | die) (anrufer* | melder*) | kontaktdaten des (anrufers | melders)",
  numberEnding: `${RECORDS} [nummer | nr [.] | #] <number> | [nummer] (endet auf | mit der endung) <number>`,
  purposeOfOne: `(wofür | wozu) (ist | wird | dient) ${ONE} [da | genutzt | verwendet | zuständig]`,
  hasLoggedIn: `hat sich ${ONE} ${GAP} [mal | jemals] (angemeldet | eingeloggt)`,
  myDecision: "(habe | hab) ich [schon | bereits] (zugestimmt | entschieden)",
  whoDecided: "wer hat [schon | bereits] <verb>",
  allPartsDone: `(sind | wurden) ${GAP} (${AT} <record> ${GAP} alle <table> | alle <table> (${OF} | in) <record>) ${GAP} (erledigt | fertig | abgeschlossen | geschlossen | da | erteilt)`,
  whyRejected: "(warum | wieso | weshalb) wurde [der | mein] [change | antrag] <record> abgelehnt",
  ageOfOne: `wie alt ist ${ONE}`,
  ofProblem: `(durch | von) <record> verursacht* | (gehen | geht) auf <record> zurück | hinter <record>`,
  recordDuration: `wie lange (war | blieb) <reference> ${GAP} offen`,
  asksParent: "(ein | einem) (kind | untergeordnete* | folge) (ticket | incident) | unterticket",
  asksChannel: "auf welchem weg",
  asksFirstReport: "zuerst (gemeldet | aufgetreten)",
  asksUpdater:
    "zuletzt (was | etwas) getan | wer (war | hat) zuletzt (dran | daran gearbeitet) | zuletzt (aktualisiert | geändert)",
  asksBreachTime: "(reißt | abläuft | ausläuft) ?",
  aroundField: `am ende | eingeplant | was sagt | braucht | benötigt | ${MUST} | gefunden | geklärt | ermittelt | festgelegt | vorgesehen | vermerkt | dokumentiert | angegeben | definiert`,
  sameField:
    "[vom | von | mit | bei | zum | zur] (denselben | dieselbe | dasselbe | demselben | derselben | selben | gleichen) <fields>",
  asksGroup: "welches team | bei welchem team",
  theirDecision: `hat <references> ${GAP} (zugestimmt | genehmigt | freigegeben | abgelehnt)`,
  vendorOfOne: `(wo | bei wem) (haben wir | wurde) ${ONE} (gekauft | beschafft) | wer hat ${ONE} geliefert`,
  recordEnd: "wann (endet <reference> | ist <reference> (fertig | zu ende | vorbei))",
  recordDate: `wann (wurde | ist) <reference> ${GAP} <verb>`,
  recordApproved: "wann wurde <reference> (genehmigt | freigegeben)",
  recordResult: "(warum | wieso | weshalb) ist <reference> (fehlgeschlagen | gescheitert | schiefgegangen)",
  recordSla: `wie (nah | knapp) ist <reference> (an der | vor der | am) (sla verletzung | verletzung | sla)
      | wie viel (sla zeit | vom sla | prozent des slas) (hat | ist bei) <reference> ${GAP} (verbraucht | verstrichen)`,
  specsOfOne: `[<the>] (ausstattung | spezifikation* | technische* daten) ${OF} ${ONE} | wie ist ${ONE} ausgestattet`,
  alsoAsked: `(und | ,) [${AT}] (welche* | wie viel | wie viele) <fields> (hat | ist | nutzt | kommt | arbeitet | gehört | läuft auf) (er | sie | es | ihm)
    | (und | ,) wann (abläuft | ausläuft | endet) (<the> | seine | ihre) <fields>`,
};
