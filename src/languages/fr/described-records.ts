import type { Patterns } from "../grammar.ts";
import { DID, HAS, OF } from "./phrases.ts";

const ONE = "(ticket | incident | problème | changement | demande)";
const THE_RECORD = `(le | la) ${ONE} [(${OF} | sur | pour | concernant | au sujet ${OF}) [<the>]] <topic>`;
const RESOLVED = "(résolu* | réglé* | corrigé*)";

/** Questions about one ticket or article that is known by what it is about. */
export const describedRecords: Patterns = {
  describedRecord: `est-ce que ${THE_RECORD} (est | a été)
    | ${THE_RECORD} (est (il | elle) | a t (il | elle) été)`,
  actorOfDescribed: `qui [a] ${DID} ${THE_RECORD}`,
  resolutionOfDescribed: `comment* ((a été | on a | a-t-on) ${RESOLVED} ${THE_RECORD}
    | ${THE_RECORD} ${HAS} été ${RESOLVED}) | la solution ${OF} ${THE_RECORD}`,
  numberOfDescribed: `le numéro (de ${THE_RECORD} | du ${ONE} (sur | pour | concernant) [<the>] <topic>)`,
  asksAuthor: "qui a (écrit | rédigé) (le | la)",
  theArticle: "(date | remonte) le article (sur | concernant) [<the>] <texts>",
};
