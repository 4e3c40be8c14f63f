import type { Patterns } from "../grammar.ts";

const ONE = "(ticket | incident | issue | problem | change [request] | request)";
const THE_RECORD = `the ((<topic> | <name>) ${ONE} | ${ONE} (about | for | regarding) [the] <topic>)`;

/** Questions about one ticket that is known by what it is about. */
export const describedRecords: Patterns = {
  describedRecord: `(is | was | has | does | did) ${THE_RECORD}`,
  actorOfDescribed: `(who ['s | is | has] | whos) (<verb> | <baseVerb>) ${THE_RECORD}
    | (who (has | 's got | 's on | is on) | whos (got | on)) ${THE_RECORD}`,
  resolutionOfDescribed: `how was ${THE_RECORD} (resolved | fixed | solved)
    | how (did we (resolve | fix | solve) | we (resolved | fixed | solved)) ${THE_RECORD}
    | the (resolution | fix | solution) (for | of | to) ${THE_RECORD}`,
  numberOfDescribed: `the number (of | for) ${THE_RECORD}`,
};
