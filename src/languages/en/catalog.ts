import type { Patterns, Words } from "../grammar.ts";

const CATALOG = "the [service] (catalog | catalogue)";
const COMPUTER = "(laptop | computer | desktop | pc)";
const SOME = "[a | an | any | some] [new]";
const ANYONE_ORDERED =
  "(has | have | did) (anyone | anybody | someone | somebody | we) (ordered | order | requested)";

export const catalogWords: Words = {
  implies: {
    sc_req_item: `${ANYONE_ORDERED} | did (people | users) order | ${COMPUTER} been ordered
      | my ${COMPUTER} (arrive | ship | be (here | delivered))`,
    sc_cat_item: "(delivery | lead) time (for | of)",
  },
};

/** What the catalog offers, who has ordered it, and who has yet to approve. */
export const catalog: Patterns = {
  inCatalog: "<texts> [in [the]] (catalog | catalogue) | (catalog | catalogue) [:] <texts>",
  canOrder: ` <topic> [options] [(is | are) [there]] [available] in ${CATALOG}
    | does ${CATALOG} (have | offer | include | contain) ${SOME} <texts>
    | (do (we | you) (offer | have) | (is | are) there) ${SOME} <texts> in ${CATALOG}`,
  orderedThing: `${ANYONE_ORDERED} ${SOME} <topic> | has ${SOME} <topic> been (ordered | requested)`,
  whoOrdered: `who [has | 's] (ordered | requested) ${SOME} <topic>`,
  approvalsWith: "is <references> (sitting on | holding up)",
};
