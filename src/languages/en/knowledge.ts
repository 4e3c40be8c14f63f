import type { Patterns, Words } from "../grammar.ts";

export const knowledgeWords: Words = {
  implies: { kb_knowledge: "troubleshooting (steps | tips)" },
};

/** How people say what an article should be about. */
export const knowledge: Patterns = {
  articlesOn: `(to | that [can | could | will | would | might]) help* [me] (with | fix | resolve | troubleshoot) [<the> | my] <texts>
    | (for | with | giving | containing) (instructions | guidance | steps | information | help | advice)
      (on | for | about) [how to] [<the>] <texts>
    | is <texts> (covered | documented) in | (called | named) <texts> | (written [down | up] | documented) (about | on | for) [<the>] <texts>
    | (troubleshooting (steps | tips) | [a] (solution* | fix | answer*)) (for | to) [<the>] <texts>`,
};
