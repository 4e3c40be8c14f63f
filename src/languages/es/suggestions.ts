import type { SuggestionWords } from "../language.ts";

export const suggestions: SuggestionWords = {
  createdIn: "creados …",
  aboutIncidents: "incidencias: …",
  definitePeriods: [
    ["madrugada", "en las últimas 12 horas | desde ayer"],
    ["esta noche", "hoy | en las próximas 12 horas"],
    ["próximas horas", "próximas 6 horas"],
    ["próximos días", "próximos 7 días"],
    ["próximas semanas", "próximas 4 semanas"],
    ["próximos meses", "próximos 3 meses"],
    ["últimas horas", "últimas 6 horas"],
    ["últimos días", "últimos 7 días"],
    ["últimas semanas", "últimas 4 semanas"],
    ["últimos meses", "últimos 3 meses"],
  ],
  cues: {
    onCall: "de guardia | guardia | de turno",
    dependencies: "depend* | relaciones | conectad* a | se cae",
    history:
      "historial | historia | auditoría | cronología | antes | quién cambió | cuándo cambió | anterior* | reasign* | quién tenía | ha pasado por | pasó por | desde cuándo",
    versus: "frente a | comparad* con",
    howTo: "cómo se | cómo puedo | guía | manual | instrucciones | procedimiento | pasos para",
  },
};
