/**
 * Every cost that a rule may add. The cheapest segmentation of a question wins. Each clause has a cost, so one
 * long construct beats two short ones, and anything that is understood beats anything that is not.
 */
export const COST = {
  // What a whole clause costs.
  filler: 1,
  askedActor: 1.5, // "who closed"
  keyword: 2, // the table's name, or "sorted"
  link: 3,
  count: 5,
  preferredClause: 9, // beats an ordinary clause on the same words
  clause: 10,
  twoClauses: 20,
  problem: 70,
  unknownToken: 130,

  // What ranks one reading of some words against another.
  certain: -60, // lowers a problem's cost when its words have no other reading
  idiom: -10, // cancels a clause's cost, so that a set phrase beats its words read one by one
  preferred: -1,
  none: 0,
  tieBreak: 0.25,
  general: 0.5, // yields to a more specific rule
  secondChoice: 1,
  adverb: 1.25, // stepped over inside a pattern, which costs more than passing over it between clauses
  looseWording: 2,
  weakCue: 3,
  impliedLink: 4, // no word says how the operands relate: "Finance department"
  neither: 5,
  tableAsCondition: 5, // "on servers"
  fieldPresence: 6, // "with a problem"
  noCue: 8,
  relatedRecord: 12, // more than a second clause
  fieldOf: 14, // "the state of"
  midWord: 15, // a condition that begins inside an identifier, which is more likely a name: orders-db
  bareField: 18,
  unlikely: 25,
  articleTopic: 12, // words beside "articles"
  topic: 28, // words beside any other noun, which are first tried as a name
  missingField: 30,
  overriddenTable: 50, // the question names one table and the table argument another

  // What a name costs.
  unsearched: 3, // not looked up yet, so it is requested only if it would win
  uncheckedNameFactor: 4, // times its weight, where no search will check it
  looseName: 14, // its role is not stated: "tickets for Osaka"
  bareName: 22,
} as const;
