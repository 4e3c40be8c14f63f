import type { Words } from "../grammar.ts";

const WEEKDAY = "(montag | dienstag | mittwoch | donnerstag | freitag)";
const HAPPENS =
  "(ist | sind | ruft | rufen | anruft | anrufen | geht | gehen | brennt | kommt | kommen | anfängt | anfangen | beginnt | tagt | ansteht)";
const SOMEONE =
  "(ein | eine | der | die | mein* | unser*) (anwender* | nutzer* | kunde | kundin | kollege | kollegin | anrufer*)";
const BOSS =
  "(mein* | unser* | der | die) (chef | chefin | vorgesetzte* | teamleiter* | geschäftsführung | revision)";

/** What people say around a question, and the pronouns with which it points back at that. */
export const remarks: Words = {
  remark: {
    circumstance: `ich (bin | war | habe | hab | hatte | komme | komm | kann | glaube | weiß | sitze | gehe | übernehme | vertrete | kriege
      | krieg | bekomme | fahre | fliege | warte | finde | sehe | höre | stehe | arbeite | treffe | telefoniere | spreche | rede | denke | fürchte
      | verliere | fange | starte | erreiche | versuche | wechsle | ziehe)
      | wir (sind | haben | hatten | waren | bekommen | kriegen | ziehen | stellen | saufen | kommen) | es (ist | war | geht | gab | gibt) | bin (gerade | neu | wieder | gleich) | hab (gerade | gleich)
      | (gleich | morgen | nachher | heute | hier | bei mir | bei uns | nächste woche | am ${WEEKDAY}) ${HAPPENS}
      | (er | sie | ${SOMEONE}) (fragt | ruft | anruft | meint | sagt | behauptet | meldet | wartet | will | möchte | hat)`,
    intention: `(ich | wir) (muss | müssen | will | wollen | möchte | soll | bereite | bereiten | plane | planen | mache | räume | schreibe)
      | bevor (ich | wir) | ${BOSS} (will | möchte | fragt | braucht)`,
    motive:
      "damit (ich | wir) | (weil | da) (ich | wir) | (ich brauche | brauche) das für | bevor (ich | wir)",
    predicate: `hat | ist | geht | spinnt | streikt | funktioniert | hängt | startet | meint | sagt | fragt | ruft | anruft | will | lässt
      | beschwert
      | war | wartet | steht | braucht | kommt | kann | fängt | verlässt | fällt | hatte | sitzt | stürzt | abstürzt | druckt | lädt | läuft | flackert | nervt | tagt | ansteht | wird | macht | zeigt | bleibt | friert | verliert | piept | reagiert | bricht | öffnet`,
    request: "(kannst | könntest) du | wie viele | gibt es",
    selection: `nur | besonders | vor allem | speziell | dringend* | wichtig* | eskaliert* | zuständig | wie (viele | lange)
      | ich meine | gemeint | interessier* | betrifft | filtern | eingrenzen`,
    time: "wochenende | über nacht",
    present: "gerade | aktuell | im moment | auf dem tisch",
    symptom: `ein problem mit | probleme mit | (geht | funktioniert | startet | druckt | lädt) nicht [mehr] | spinnt | streikt | kaputt | defekt | langsam | abgestürzt
      | nicht [mehr] (in | ins | auf | rein)
      | (kriege | krieg | bekomme) [seit heute | seit gestern] kein* | flackert | hängt | ausgefallen | down | tot | nicht erreichbar | (gehen | funktionieren) nicht
      | abstürzt | stürzt | heiß | schwarz | friert | eingefroren | piept | reagiert nicht [mehr] | bricht | abbricht | lahm`,
    smallTalk: `neu (hier | im team) | am telefon | in der leitung | angerufen | (aus dem | im | in den) urlaub [zurück] | zurück | krank
      | schon wieder | mal wieder | gleich | nachher | vergessen | den überblick verloren | geweckt [worden] | angerufen
      | [schon] zum (zweiten | dritten) mal
      | (im | in der) (meeting | termin | besprechung | pause) | unterwegs | außer haus | abwesend | nicht da | im homeoffice | am schalter
      | viel los | die hölle los | stress | zusammen | ein problem mit | probleme mit | den ganzen tag | schichtwechsel | dauernd | ständig | leute | weg | wegen | ein ticket (aufmache | eröffne | anlege)
      | eingeteilt | [die | der] hotline | bereitschaft | rufbereitschaft | [den] überblick | steht an | [neu] verteilen | ein (gespräch | meeting | termin | telefonat) | inventur | in den ferien | im krankenstand | krankgeschrieben | am apparat
      | neu (in der hotline | dabei) | auf (schulung | dienstreise | fortbildung) | in elternzeit | frei
      | (eine | zwei | drei | ein paar) (woche | wochen | tage) (im urlaub | in den ferien | weg | krank | nicht da)`,
  },
  anaphor: {
    person: "er | ihm | ihn | sie | ihr | von denen",
    possessive: "seine* | ihre*",
    time: "dann | seitdem | in der zeit | währenddessen | solange | in meiner abwesenheit",
    thing: "da | dort | dazu | dafür | darüber | deswegen",
  },
};
