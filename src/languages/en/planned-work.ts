import type { Patterns, Words } from "../grammar.ts";

const ANYONE = "(anyone | anybody | someone | we)";
const MAINTENANCE = "maintenance [work | window*]";
const WORK_ON = `(is | are) ${ANYONE} ((planning | going | due) (to (touch | change | patch) | (work | anything) on)
  | doing (work | anything) (on | to) | touching | patching)`;
const BE_DOWN = "be (down | offline | unavailable)";

export const plannedWorkWords: Words = {
  noun: { change_request: "deployments" },
  implies: {
    change_request: `cab | implementing | ${WORK_ON} | (anything | ${ANYONE}) touching
      | (any | planned | scheduled | upcoming | what) maintenance
      | ${MAINTENANCE} (planned | scheduled | tonight | today | tomorrow | this | next | coming)`,
    cmdb_ci_outage: `next down | ${BE_DOWN} | out for ?`,
  },
  field: { justification: "business (justification | case)" },
};

/** Changes and outages, as the people who depend on a system ask about them. */
export const plannedWork: Patterns = {
  approvedFor: "<verb> for <period>",
  maintenance: `[planned | scheduled] ${MAINTENANCE} [planned | scheduled]`,
  changesMadeTo: `(${WORK_ON} | touching) <references>`,
  filler: `(is | are) ${ANYONE} planning [to (make | do)]`,
  howTheyWent: "how did <when> (<table> | <noun>) (go | turn out)",
  nextDown: `when (is | 's) <references> next down [for maintenance]
    | (will | is) <references> [next] [going to] ${BE_DOWN} [for maintenance] [next | again | <when>]`,
  downFor: "how long (was | were) <references> out for",
};
