import type { Words } from "../grammar.ts";

const BOSS =
  "(mein* | unser* | der | die) (chef | chefin | vorgesetzte* | teamleiter* | geschäftsführung | revision)";

/** What people say around a question, and the pronouns with which it points back at that. */
export const remarks: Words = {
  remark: {
    circumstance: `ich (bin | war | habe | hab | komme | kann | glaube | weiß | sitze | gehe | übernehme | vertrete | kriege | bekomme)
      | wir (sind | haben gleich) | bin (gerade | neu | wieder | gleich) | (gleich | morgen | nachher) ist
      | ich (krieg | komm | fahre | fliege | warte | finde | sehe | höre | hatte | stehe | arbeite) | (er | sie) (sagt | meint | fragt | behauptet)
      | (bei mir | bei uns | hier | heute) (ruft | rufen | geht | gehen | ist | sind | brennt) | (mein | unser) (kollege | chef) (sagt | meint)
      | ich (treffe | telefoniere | spreche | rede) | (ein | eine | der | die) (anwender* | nutzer* | kunde | kundin | kollege | kollegin | anrufer*)
      (fragt | ruft | meint | sagt | meldet | wartet | will | möchte | hat)`,
    intention: `(ich | wir) (muss | müssen | will | wollen | möchte | soll | bereite | bereiten | plane | planen | mache | räume | schreibe)
      | bevor (ich | wir) | ${BOSS} (will | möchte | fragt | braucht)`,
    motive: "damit (ich | wir) | (weil | da) (ich | wir) | (ich brauche | brauche) das für",
    predicate: `hat | ist | geht | spinnt | streikt | funktioniert | hängt | startet | meint | sagt | fragt | ruft | anruft | will | lässt
      | beschwert
      | war | wartet | steht | braucht | kommt | kann | fängt | verlässt | fällt | hatte | sitzt | stürzt | abstürzt | druckt | lädt | läuft | flackert | nervt`,
    request: "(kannst | könntest) du | wie viele | gibt es",
    selection:
      "nur | besonders | vor allem | speziell | dringend* | wichtig* | eskaliert* | zuständig | wie (viele | lange)",
    present: "gerade | aktuell | im moment | auf dem tisch",
    symptom: `(geht | funktioniert | startet | druckt | lädt) nicht [mehr] | spinnt | streikt | kaputt | defekt | langsam | abgestürzt
      | nicht [mehr] (in | ins | auf | rein)
      | (kriege | krieg | bekomme) [seit heute | seit gestern] kein* | flackert | hängt | ausgefallen | down | tot | nicht erreichbar | (gehen | funktionieren) nicht
      | abstürzt | stürzt`,
    smallTalk: `neu (hier | im team) | am telefon | in der leitung | angerufen | (aus dem | im | in den) urlaub [zurück] | zurück | krank
      | schon wieder | mal wieder | gleich | nachher | vergessen | den überblick verloren | geweckt [worden] | angerufen
      | [schon] zum (zweiten | dritten) mal
      | (im | in der) (meeting | termin | besprechung | pause) | unterwegs | außer haus | abwesend | nicht da | im homeoffice | am schalter
      | viel los | die hölle los | stress | den ganzen tag | dauernd | ständig`,
  },
  anaphor: {
    person: "er | ihm | ihn | sie | ihr",
    possessive: "seine* | ihre*",
    time: "dann | seitdem | in der zeit | währenddessen | solange | in meiner abwesenheit",
    final: "dort",
    thing: "dazu | dafür | darüber | deswegen",
  },
};
