import type { SuggestionWords } from "../language.ts";

export const suggestions: SuggestionWords = {
  createdIn: "erstellt …",
  aboutIncidents: "Störungen: …",
  definitePeriods: [
    ["heute abend | heute nacht | heute mittag", "heute | in den nächsten 12 Stunden"],
    ["nächsten tagen | demnächst", "in den nächsten 7 Tagen"],
    ["letzten tagen | kürzlich | neulich | in letzter zeit", "in den letzten 7 Tagen"],
    ["letzten wochen", "in den letzten 4 Wochen"],
    ["letzten monaten", "in den letzten 3 Monaten"],
  ],
  cues: {
    onCall: "bereitschaft | rufbereitschaft | bereitschaftsdienst",
    dependencies: "abhängig* | beziehungen",
    history:
      "historie | änderungsverlauf | ursprünglich | vorher | verlauf | wer hatte | zuvor | früher | weitergeleitet | weitergegeben | wer hat geändert | seit wann",
    versus: "im vergleich | verglichen mit",
    howTo: "wie kann ich | wie kann man | anleitung | handbuch",
  },
};
