import type { Patterns, Words } from "../grammar.ts";
import { ITS, OF } from "./phrases.ts";

const TREND = `(tendance | évolution | courbe) ${OF}`;

export const comparisonWords: Words = {
  cue: {
    compare: "comparer | compare* | comparaison | comparatif | côte à côte",
    badFigure: "taux de (échec* | réouverture* | dépassement* | réaffectation* | rejet | annulation) | mttr",
    goodFigure: "taux de (réussite | succès | résolution | clôture | approbation)",
    howChanged: "comment* (a | ont | est | sont)",
    rank: "classer | classement",
    sorted: "trié*",
    spread: "réparti* | répartit | répartissent | ventilé*",
    tally: "tendance | nombre de | volume | combien | nb",
    whichOnes: "lesquels | lesquelles | [ce est | ce sont] lesquels",
  },
};

/** How a figure is divided up, how it moves, and how it compares with another. */
export const comparisons: Patterns = {
  hasMoved: "changé | bougé | varié | progressé",
  eachOfPast: "(pour | sur) (chacun | chacune) des <duration> (passés | écoulé*)",
  comparedWith: "à | au | avec",
  comparedBetween: "entre",
  versusName: "(plus | moins) de (tickets | incidents | demandes | changements) que",
  periodsCompared: "entre [<the>] <period> et [<the>] <period2>",
  howSpread: "comment*",
  eachInTurn: "<fields> par <fields2>",
  ratioOfValues: "ratio [de | des] <value> (/ | sur) <value2>",
  withCounts: `<fields> (et | avec) ${ITS}`,
  totalBy: "<field> (par | pour chaque) <fields>",
  countAndList: "combien [de]",
  spanOfFigure: "<duration>",
  inUnit: "[exprimé*] en (heures | jours | minutes)",
  openingShare: "% [de | des]",
  closingShare: "%",
  creationTrend: `${TREND} (créations | ouvertures | entrées)`,
  resolutionTrend: `${TREND} résolutions`,
  closureTrend: `${TREND} (clôtures | fermetures)`,
};
