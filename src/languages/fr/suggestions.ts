import type { SuggestionWords } from "../language.ts";

export const suggestions: SuggestionWords = {
  createdIn: "créés …",
  aboutIncidents: "incidents : …",
  definitePeriods: [
    ["ce soir", "aujourd'hui | 12 prochaines heures"],
    ["prochains jours", "7 prochains jours"],
    ["prochaines semaines", "4 prochaines semaines"],
    ["dernières heures", "6 dernières heures"],
    ["derniers jours", "7 derniers jours"],
    ["dernières semaines", "4 dernières semaines"],
    ["derniers mois", "3 derniers mois"],
  ],
  cues: {
    onCall: "astreinte | de garde",
    dependencies: "dépendent | dépendances | tombe",
    history:
      "historique | chronologie | qui a changé | qui a modifié | auparavant | précédent* | est passé* | réaffecté* | qui avait | depuis quand",
    versus: "par rapport | comparé à",
    howTo: "comment faire | comment puis-je | mode opératoire | marche à suivre",
  },
};
