import type { Patterns } from "../grammar.ts";
import { GAP } from "./phrases.ts";

const NOUN = "(ticket | tickets | incident | störung | problem | change | anfrage)";
const THE_RECORD = `(der | die | das | den | dem | des) (<topic> ${NOUN} | ${NOUN} (zum | zur | zu | wegen | mit) [<the>] <topic>)`;

/** Questions about one ticket or article that is known by what it is about. */
export const describedRecords: Patterns = {
  describedRecord: `(ist | wurde) ${THE_RECORD}`,
  actorOfDescribed: `wer (<baseVerb> ${GAP} ${THE_RECORD} | hat ${THE_RECORD} <verb>)`,
  resolutionOfDescribed: `wie (wurde | haben wir) ${THE_RECORD} (gelöst | behoben) | [die] lösung (für | zu) ${THE_RECORD}`,
  numberOfDescribed: `[die] nummer [von | für] ${THE_RECORD} | welche nummer hat ${THE_RECORD}`,
  theArticle:
    "(ist | wurde) (der | die) (<texts> (artikel | anleitung) | (artikel | anleitung) (zu | zum | zur | über) <texts>)",
  asksAuthor: "wer ist der (autor | verfasser) | von wem (ist | stammt) der",
};
