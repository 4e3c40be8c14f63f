import type { Words } from "../grammar.ts";
import { STILL, WHAT_NOW } from "./phrases.ts";

const FETCH = `(zeig | zeige | gib | such | suche | finde | liste | nenn | nenne | hol | sag | schick | schicke
  | lies | reih | zieh | ziehe | schau | guck | prüf | prüfe | ermittle | bestimme | identifiziere | ruf | rufe | liefere | liefer | recherchiere | überprüfe | checke | führe | berechne | verrat | verrate | stell | stelle | exportiere
  | (zeigen | schauen | finden | geben | suchen | nennen | listen | sagen | schicken | prüfen | ermitteln | stellen) sie)`;
const CAN_YOU = "((kannst | könntest | würdest | magst) du | kannste | (können | könnten | würden) sie)";
const OF_WHAT = "[team | abteilungs | monats | quartals | jahres | budget]";
/** Occasions that say nothing about which records are wanted. */
const MEETING = `(${OF_WHAT} (bericht | sitzung | besprechung | runde | planung) | statusbericht | reporting | monatsreporting | monatsreport
  | wochenreport | wochenbericht | wochenplanung | teammeeting | jour fixe | daily | weekly | standup | meeting | leitungsrunde | führungsrunde | übergabe | schichtübergabe
  | präsentation | folie* | inventur | audit | revision | geschäftsführung | vorstand | monatsabschluss | jahresabschluss | quartalsgespräch*
  | jahresinventur | servicereview | gerätetausch | wochenrückblick | budget | austauschplanung | kapazitätsplanung | einsatzplanung
  | urlaubsplanung | mitarbeitergespräch* | jahresgespräch* | retro | review meeting | management | dashboard | controlling | newsletter
  | wirtschaftsprüfer* | geschäftsleitung | lenkungskreis | statistik | auswertung | bereichsleitung | it leitung | monatsreview | quartalsreview
  | prüfer* | auditor* | jahresrückblick | lagebesprechung | morgenrunde | frühbesprechung | dienstplan | schichtplan* | unterlagen)`;
const GLADLY = "(gern | gerne)";
const WISH = `(brauche | bräuchte | benötige | suche | möchte | will | wollte | muss | (hätte | würde | wüsste) ${GLADLY})`;

/** The words that a request is wrapped in, by where they may stand. */
export const frames: Words = {
  request: `${FETCH} | ${CAN_YOU}`,
  opener: `(${FETCH} | ${CAN_YOU}) [bitte | mal | doch] ((mir | uns) [bitte] [mal] | mal)
    | (mache | erstell | erstelle) [mir | uns] [bitte | mal] eine (liste | übersicht | auswertung | aufstellung)
    | (ich ${WISH} | ${WISH} ich) [mal | nur | kurz | noch] [wissen | sehen | nach | gewusst] | wir (brauchen | benötigen | suchen | bräuchten)
    | mich (interessiert | interessieren | würde [mal] interessieren) | (kann | könnte | darf) ich | wo (finde ich | steht) | und jetzt | (weißt | hast) du
    | ich meine (die | alle) | (wissen | haben) sie | [eine] (kurze | schnelle | andere) frage | frage | suche nach | sag mal | also | ach ja | übrigens | okay
    | ich (bin auf der suche nach | frage mich) | lass [mich] [mal] sehen | her mit | wie (sieht | schaut) es (aus mit | mit)
      | wie (sieht | schaut) (es | 's) (bei | mit) | wie siehts (bei | mit) | findest du
      | (gibt es | gab es | haben wir) ([denn | noch | gar | wirklich] kein* | nicht (noch | schon | auch))
    | erzähl* (mir | uns) [mal] [was* | etwas | mehr] [über | von | zu] | anfangen wir [mal] [ganz] einfach | was (steht | gibt es | gibts)
      | ich ${WISH} (bis | für) (mittag* | nachher | gleich | morgen [früh] | heute (mittag | abend) | feierabend)
      | wie (stehen | standen) wir
      | (die | der | das | mein* | unser*) (geschäftsführung | geschäftsleitung | revision | vorstand | chef | chefin | management | controlling | auditor* | prüfer* | it leitung)
      (will | möchte | braucht | fragt | hätte gern) [wissen | nach] | wissen wir
      | (fehlt | fehlen) mir | mir (fehlt | fehlen) | ich bitte um | (lässt sich | kann man) (sagen | sehen | herausfinden | feststellen)
      | (wären sie | wärst du) so (nett | gut | lieb) und (sagen | zeigen | sagst | zeigst) mir | es nimmt mich wunder
      | ${CAN_YOU} [mir] [bitte] [mal] [kurz | rasch | schnell] (sagen | zeigen | schauen | gucken | nachsehen | nachschauen | prüfen | verraten)
      | wie (sieht | schaut) (es | 's) aus | (sieh | schau | guck) [bitte] [mal] nach | (weiß | kennt) jemand | ist bekannt
      | am besten | (es wäre | wäre) (super | toll | nett | schön | gut) [,] wenn du (mir | uns) | (falls | wenn) ja
      | (prüfen | nachsehen | feststellen | herausfinden | ermitteln) [,] ob | wo stehen wir (bei | mit)`,
  // A separable verb leaves its prefix at the end: "zeig mir die Störungen an".
  closer: `an | ab | auf | aus | raus | heraus | zusammen | nach | anzeigen | zeigen | auflisten | ausgeben | suchen | finden | heraussuchen
    | raussuchen | sehen | geben | nennen | sagen | ermitteln | abrufen | berechnen | auswerten | zusammenstellen | schicken
    | nachschauen | nachsehen | schauen | prüfen | rausziehen | ziehen | exportieren | darstellen | wissen | bekommen
    | vorhanden | hinterlegt | eingetragen | (reicht | reichen | genügt | genügen) [mir | uns] | dabei | zurück | gegeben | rum | herum | nachzusehen | mitteilen | zusammensuchen | rausfinden | herausfinden | findest du | durchsuchen | drin | was* tun
      | bestimmen | identifizieren | überprüfen | recherchieren | abfragen | aufzeigen | angeben | aufführen
      | (von (denen | der | dem) | die | das) (ich | wir) (wissen | kennen | (im (auge | blick) | auf dem schirm) (haben | behalten)) (sollte | sollten | muss | müssen | müsste)
      | , ${WHAT_NOW}
      | vor | benötigt | gesucht | gewünscht | zu sehen | bestehen | besteht | gerechnet
      | verzeichnet | vermerkt | gelistet | geführt | und ${STILL} nichts [mehr] [davon] gehört
      | (raussuchen | heraussuchen | zeigen | auflisten | sagen | geben) (könntest | würdest | kannst) | stimmt das | oder täusche ich mich
      | , hat das ${STILL} jemand gemeldet
      | drauf | als stichprobe | ausweisen | gesamt | auf (ihrem | ihren | seinem | seinen) namen | von uns`,
  courtesy: `danke [dir | ihnen | schön | sehr] [im voraus] | dankeschön | (vielen | besten | herzlichen) dank [im voraus]
    | (hallo | moin | servus | grüezi) [zusammen] | guten (morgen | tag | abend) | grüß (gott | dich) | [ganz] (kurz | schnell) | wenn möglich
    | entschuldigung | (viele | liebe | beste) grüße | aus (neugier | interesse) | sei so (nett | gut) [und]
      | (für (den | die | das | mein* | unser*) | fürs) [nächste*] ${MEETING} | [kurz] vor feierabend | sorry
    | (dumme | blöde | doofe | kleine) frage | (hilf | helfen sie) mir [bitte] [mal] | [mal] ganz (grob | kurz | allgemein) | nur zur (info | sicherheit)
    | bevor ich (es vergesse | gehe | in den urlaub gehe | feierabend mache)
      | (eilt | es eilt) nicht | (wo | wenn | da) (wir | du | ich) [gerade | mal] (zeit (haben | hast | habe) | dabei (sind | bist | bin)) | keine eile
    | rein aus (neugier | interesse) | nur (so | mal so) | ganz nebenbei | nebenbei | mahlzeit | hi | hey | mfg | lg | vg
      | morgen zusammen | tach | hi zusammen
      | hoi | merci | rasch | gschwind | guten morgen zusammen | nur (kurz | interessehalber) | interessehalber | sicherheitshalber | zur sicherheit
      | bei gelegenheit | auf die schnelle | wenn (es | 's) geht | falls (möglich | vorhanden) | das wäre (super | toll | nett | klasse)
      | ich (will | möchte | muss) [mal] aufräumen
      | [nur] damit ich bescheid weiß | hilf mir [bitte] [mal] beim (priorisieren | aufräumen | sortieren) | ich habe (das gefühl | den eindruck)
      | hilfe ,`,
  container: `[komplette* | vollständige* | kurze* | aktuelle*] (liste | übersicht | überblick | auflistung | aufstellung | auswertung)
      [über | zu | zum | zur] | (infos | informationen | daten | bericht | report) (über | zu | zum | zur)
    | einträge* | datensätze* | datensatz | daten | infos | informationen | einzelheiten | sachen | dinge | kram | dinger | bestand | bestände*
      | kreuztabelle | angabe | angaben | verzeichnis | jahres übersicht | monats übersicht`,
  linking: `stehen | steht | liegen | liegt | befinden | befindet | markiert* | eingestuft* | gekennzeichnet* | klassifiziert*
    | kommen | kommt | entfallen | entfällt | fallen | erzeugen | erzeugt | bekommt | bekommen | erhalten | gesetzt
      | bleiben | hängen | hängt | (stapeln | häufen | sammeln | stauen) sich | kriegen | kriegt | bekamen | stecken | steckt
      | machen | macht | gekommen`,
  ours: "unser*",
  referring: "ihr | ihre* | sein | seine* | sie | davon | darunter | dazu",
  // Auxiliaries stand second or last, far from their participle.
  filler: `bitte | mal* | (bitte | noch) einmal | schon einmal | doch [mal] | denn | eigentlich | genau | ungefähr | einfach | überhaupt | vielleicht | zufällig | so | ja | gern | gerne
    | alle* | sämtliche* | nur | auch | jeweils | einzelnen | irgendwelche* | irgendein* | irgendwas | irgendetwas | etwas | irgendwo
    | welche* | was* | deren | dessen | [bei | in] denen | ob | es | 's | sich | wir | [bei] uns | hier*
    | gibt | gibts | gab | gabs | existieren | existiert | vorliegen | vorliegt
    | wurde | wurden | worden | wird | werden | hat | habe | hab | haben | hatte | hatten | war | waren | gehabt
    | noch | immer noch | noch immer | weiterhin | nach wie vor | schon | bereits | aktuell* | derzeit* | momentan* | gerade
    | zurzeit | zur zeit | jetzt | im moment | im augenblick | bisher | bislang | bis jetzt | insgesamt | im system | (laut | in [der]) (cmdb | servicenow) | laut system
      | unser* | inzwischen | mittlerweile | [sonst] noch | längst | tatsächlich | wirklich | kam | kamen | da | bekannt | kurz
      | aktuell noch | im grunde | halt | wohl | eben | nochmal | dann | ein paar | einige
      | mussten | nun | grob | laut (benutzerprofil | profil) | komplett | zu welche* | an welche*
      | drum | eins | eines von | einer von | eine von | endlich | gewesen
      | summieren | aufsummieren | (das | im) feld | noch mehr | habt ihr
      | eh | effektiv | eher | allfällige* | trotzdem | alles in allem | gegenwärtig | letztlich | letztendlich | konkret | exakt | allgemein | generell | beide
      | etwa | circa | ca . | nochmals | total | überall | ansonsten | eventuell | evtl . | möglicherweise | offiziell
      | stand (heute | jetzt) | zum (jetzigen | aktuellen) zeitpunkt | firmenweit | unternehmensweit | im (ticketsystem | tool)
      | (schon | noch) (mehrere | weitere*)
      | über alle (teams | gruppen) [hinweg] | unsere ganze*`,
  adverb:
    "noch | schon | bereits | eigentlich | denn | überhaupt | wirklich | tatsächlich | genau | bitte | mal | inzwischen | mittlerweile",
  occasion: `${MEETING} | runde | termin | sitzung | mein* (chef | chefin)
    | cab [sitzung | meeting] | schichtwechsel | schicht | frühschicht | spätschicht | feierabend | urlaub | mittagspause | vorbereitung | aufräumen
    | dienstreise | ferien`,
  purpose: `ich (bin | muss | habe | hab | bereite | sitze) | damit ich | zur vorbereitung | wir haben gleich
      | ich (plane | mache | schreibe | fahre | gehe) | (gleich | morgen | nachher) ist`,
  purposeLink: "für | fürs",
  cue: {
    handover: "weitergeleitet* | übergeben*",
    habit: "jeden (montag | dienstag | mittwoch | donnerstag | freitag | samstag | sonntag)",
    now: "wer bearbeitet mein* | (hängt | hängen | wartet) von mir | gerade | gegenwärtig | jetzt [noch] (bei | beim) | aktuell | derzeit | momentan | zurzeit | zur zeit | im (moment | augenblick) | auf dem (tisch | zettel)",
    waiting: "unverändert* | unberührt* | unbearbeitet* | älter | alt",
    allTime: "insgesamt | bisher | bislang | jemals | hatte*",
    unrecorded: `abgebrochen | storniert | abgesagt | eskaliert | weitergeleitet | weitergereicht | zurückgestellt | pausiert
      | angehalten | ausgemustert | deaktiviert | gesperrt | weitergegeben | übergeben`,
    howLong: "wie (lange | schnell)",
    toResolve: `gelöst | lösen | löst | behoben | beheben | lösung | behebung
      | (für (ein | einen) | pro | je) (ticket | incident) | für eine störung | brauchen wir | wir brauchen | (braucht | brauchen) (der | die | das | mein | unser)`,
    toClose: "geschlossen | schließen | abgeschlossen | abschluss",
    howMany: "wie viele | wieviele | anzahl | prozent | anteil",
    howChanged: "wie (hat | haben) sich | wie sich",
    genitive: "des | unseres",
    order: "antrag | anträge* | antrags | anforderung* | anfrage*",
    origin: "von (heute | gestern) | (von | aus) dieser woche",
    workload: "bekommen | erhalten | gekriegt | auslastung | arbeitslast | rückstand | rückstau",
    nowadays: "heutzutage | dieser tage",
    heldBy: "bei | beim",
    sentTo: "an",
    than: "als (im | in | letzte* | gestern | vorige*) | als",
  },
  asks: { who: "wer | wem | wen | von wem | wer muss", when: "[bis | ab | für] wann | um wie viel uhr" },
};
