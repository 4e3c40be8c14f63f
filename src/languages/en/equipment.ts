import type { Patterns, Words } from "../grammar.ts";

const KIT = "(hardware | kit | equipment)";
const PEOPLE_ORDER = "(do | are) (people | users | staff) (order | ordering | request | requesting)";
const FROM_CATALOG = "[from the (catalog | catalogue)]";

export const equipmentWords: Words = {
  table: {
    alm_hardware: `(bit* | piece*) of ${KIT} | company (${KIT} | devices)`,
    alm_asset: "asset register",
  },
  implies: {
    alm_hardware: "checked out | signed out | on loan | any spare | spares | we own | (spend | spent) with",
    alm_asset: "(is | 's | anything) on order",
    sc_req_item: PEOPLE_ORDER,
    cmdb_rel_ci: "what ('s | is) connected to",
  },
  field: { sys_class_name: "(kind | sort) of (ci | thing | device)" },
  cue: { delivered: "receive | received | arrived" },
  closer: "we own",
};

/** What the company owns, who has it, and what people order. */
export const equipment: Patterns = {
  subject: "<table> [that] we own",
  hardware: "(everything | anything | what | things | stuff) [that | do] we own",
  holding: `<references> (has | have) [got] [any] (<table> | <noun>) (assigned | checked out) to (them | him | her)
    | <references> (havent | hasnt) (returned | handed (back | in)) (their | his | her) (<table> | <noun>)`,
  mostOrdered: `${PEOPLE_ORDER} ${FROM_CATALOG} [the] most [often] ${FROM_CATALOG}`,
  relationshipsOf: "connected to <references>",
};
