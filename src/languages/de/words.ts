import type { Words } from "../grammar.ts";
import { HAS } from "./phrases.ts";

const EXCEPT = `(außer | ausgenommen | [mal] abgesehen (von | vom) | bis auf | mit ausnahme (von | der | des) | exklusive | exkl [.]
  | ohne (die | den))`;
const LEFT_OUT =
  "ausgenommen | ausgeschlossen | ausschließen | weglassen | rauslassen | ausblenden | nicht (mitgezählt | mitzählen | eingerechnet | berücksichtigen)";
const TEAM = "(team | teams | gruppe* | zuweisungsgruppe* | queue | warteschlange)";

/** Function words, numbers and comparisons. */
export const words: Words = {
  the: "der | die | das | den | dem | des | ein | eine | einen | einem | einer | eines",
  link: "mit | in | im | von | vom | aus | bei | beim | für | auf | unter | als | trotz | fürs",
  is: "ist | sind | gleich | lautet | (ist | sind) gleich | (steht | stehen) auf",
  not: `[gar] nicht [mehr] | nie | niemals | weder | ungleich | noch nie | ${EXCEPT} | außerhalb [von]`,
  those: "alles [,] was",
  notAfter: LEFT_OUT,
  except: `${EXCEPT} | ${LEFT_OUT}`,
  statement: "ist | sind | wurde | wurden | worden | hat | haben | war | waren | hatten | werden",
  did: HAS,
  without: "[ganz] ohne | [gar | überhaupt] kein* | fehlend* | leere*",
  and: "und | aber | sowie | jedoch | und (zwar | dabei | gleichzeitig | trotzdem | außerdem) | und (anschließend | danach | zusätzlich | zugleich) | obwohl | trotz",
  or: "oder | bzw [.] | beziehungsweise | und / oder",
  pronoun: {
    me: "(mir | mich | ich) [selbst | persönlich] | [dem | den | der] (aktuell* | [aktuell] angemeldet*) (benutzer* | nutzer*)",
    myGroups: `[eine* [von]] (mein* | unser*) [eigen*] ${TEAM} | mein* (truppe | mannschaft | leute*) | uns im team | bei uns im team | wir (im | als) team | im team (die | den | am)`,
    anybody: "jemand* | irgendwem | irgendwer | irgendjemand*",
    nobody: "niemand*",
  },

  number: {
    0: "null",
    1: "eins",
    2: "zwei | zweimal | beiden",
    3: "drei | dreimal",
    4: "vier | viermal",
    5: "fünf | fünfmal",
    6: "sechs",
    7: "sieben",
    8: "acht",
    9: "neun",
    10: "zehn",
    11: "elf",
    12: "zwölf",
    13: "dreizehn",
    14: "vierzehn",
    15: "fünfzehn",
    16: "sechzehn",
    17: "siebzehn",
    18: "achtzehn",
    20: "zwanzig",
    24: "vierundzwanzig",
    25: "fünfundzwanzig",
    30: "dreißig",
    40: "vierzig",
    48: "achtundvierzig",
    50: "fünfzig",
    60: "sechzig",
    70: "siebzig",
    80: "achtzig",
    90: "neunzig",
    100: "hundert | einhundert",
    1000: "tausend | eintausend",
  },
  ordinal: { 1: "erste*", 2: "zweite*", 3: "dritte*", 4: "vierte*" },

  compare: {
    more: "(mehr | größer | länger | öfter | häufiger) als | über | größer",
    "more=": "nicht weniger als | größer [oder] gleich",
    less: "(weniger | kleiner | kürzer) als | unter | kleiner",
    "less=": "bis zu | nicht mehr als | kleiner [oder] gleich",
    above: "(höher | dringender | wichtiger) als",
    "above=": "mindestens | wenigstens | mind .",
    below: "(niedriger | geringer) als",
    "below=": "höchstens | maximal",
  },
  bound: {
    "above=": "(oder | und) (höher | darüber | schlimmer | dringender) | aufwärts",
    "below=": "(oder | und) (niedriger | geringer | tiefer | darunter) | abwärts",
    "more=": "(oder | und) (mehr | länger | öfter | häufiger)",
    "less=": "(oder | und) (weniger | kürzer)",
  },
  match: {
    LIKE: "(enthält | enthalten | beinhaltet | erwähnt | erwähnen) [das wort | den (text | begriff)]",
    STARTSWITH: "(beginnt | beginnen | beginnend) mit | beginnt | beginnen | anfängt | anfangen",
    ENDSWITH: "(endet | enden | endend) [mit | auf]",
  },
  fn: {
    avg: "durchschnitt* | durchschnittlich* | mittelwert | mittlere* | schnitt | im (schnitt | durchschnitt | mittel) | ø",
    sum: "summe | gesamt | gesamte* | gesamtsumme | summiert*",
    min: "minimale*",
    max: "maximale*",
  },
  extreme: {
    high: "am (häufigsten | öftesten) | [am] (höchste* | meiste* | größte* | längste*)",
    low: "[am] (niedrigste* | wenigste* | kleinste* | geringste* | kürzeste*)",
  },
  direction: {
    ascending: "aufsteigend* | in aufsteigender reihenfolge",
    descending: "absteigend* | in absteigender reihenfolge",
  },
  age: { newest: "neueste* | neuste* | jüngste* | aktuellste*", oldest: "älteste* | früheste*" },
  refusal: {
    command: `lösch | lösche | löschen | entferne | entfernen | weis | weise | zuweisen | schließ | schließe | schließen
      | erstell | erstelle | erstellen | anlegen | eröffne | aktualisiere | ändere (die | den | das | bitte) | genehmige | lehne | storniere
      | eskaliere | setz | setze`,
    history: "jemals | früher | ursprünglich* | vorher | zuvor | historie | damals",
    cause: "warum | wieso | weshalb | woran (liegt | lag)",
    forecast: "voraussichtlich | prognose | vorhersage | wahrscheinlich | zu erwarten",
    comparison: "verglichen | verhältnis | um (wie viel | wieviel) (prozent | %)",
  },
};
