import type { Patterns } from "../grammar.ts";
import { A, BY, GAP, IS, SOLVED, THE } from "./phrases.ts";

const LIES = "[liegt | lag | liegen | ist | war]";
const LINKED = "(verknüpft* | verbunden* | verlinkt*)";

/** Conditions that compare two fields, or that assistants write for a list. */
export const filters: Patterns = {
  laterThanField: `<field> ${LIES} (nach | später als | hinter) ${THE} <field2> ${LIES}`,
  earlierThanField: `<field> ${LIES} (vor | früher als) ${THE} <field2> ${LIES}`,
  sameAsField: `<field> [ist] (auch | zugleich | gleichzeitig) ${THE} <field2> | <field> und ${THE} <field2> (identisch | gleich | dieselbe person) ${IS}
    | ${BY} ${THE} <field2> selbst <verb>`,
  differsFromField: `<field> nicht (der | die) <field2> ist | <field> (vom | von der) <field2> abweicht
    | nicht (vom | von der) <field2> [selbst] <verb> | <field> und <field2> (verschieden | unterschiedlich) sind`,
  whenFirst: "<when> liegende* <field>",
  constraint: "<field> <predicate> (liegt | liegen | lag | beträgt | lautet | steht | fällt)",
  emptyOrFlag: "<field> (leer | fehlt) oder <constraint> | <field> <constraint> oder leer",
  lacksEither: "<field> oder [<the>] <field2> (fehlt | fehlen) | (leere* | fehlende*) <field> oder <field2>",
  closedUnresolved: `geschlossen* [wurden] [,] (aber nie ${SOLVED} | ohne [je] gelöst (worden zu sein | zu werden))`,
  neverUpdated: `${GAP} nie (aktualisiert* | geändert* | angefasst*)`,
  updateCount: "<predicate> (aktualisiert* | geändert*)",
  several: "mehrfach | mehrmals | wiederholt",
  causeUnknown: `(unbekannte* | ungeklärte*) ursache | ursache ${GAP} (unbekannt | unklar | ungeklärt)`,
  contains: `(in denen | wo) [${A}] <texts> (steht | genannt wird)`,
  hasTask: `mit <field> ${LINKED}`,
  relatedToRecords: `mit <references> (zusammenhängen | zusammenhängt | zu tun haben)`,
  areChildren: "untergeordnete* (incidents | tickets | störungen)",
  areParents: "übergeordnete (incidents | tickets | störungen) | sammelticket* | mastertickets",
  articleAsOne: "ein | eine | einen | einem | einer | einmal",
  endedFor: `(seit [<compare>] | <compare>) <duration> <verb> [,] [aber] ${GAP} nicht geschlossen`,
};
