import type { Patterns } from "../grammar.ts";
import { doing, I_HAVE, ITS, LINKED, MY, OF, TO, WHAT_TO_DO } from "./phrases.ts";

const ARTICLE = `[<the> | ${MY} | ${ITS}]`;
const WORD = "(le | les) (mot* [clé*] | texte | terme* | expression*)";
const ON = `(${doing("concern")} | ${doing("port")} sur)`;
const PROBLEM = `((problème* | souci* | panne* | dysfonctionnement*) ${OF})`;
const EXPLAINING = `(${doing("expliqu", "indiqu")} | (décrit | décrivant))`;

/** The cues that make words a text to search for. */
export const texts: Patterns = {
  about: `((à propos | au sujet) ${OF} | (${doing("parl")} | parlait | parlaient | où on (parle | parlait)
    | traitant | traitent | il est question) ${OF} | sur le (thème | sujet) ${OF} | avec ${WORD}
    | mot* clé* [:]) ${ARTICLE} <texts>`,
  // A CI may have this name, and is tried first. "Sur" alone opens too many idioms to be a cue for any text.
  relatedTo: `((${ON} | en (lien | rapport) avec | autour ${OF}) ${ARTICLE}
    | (${LINKED} | relatif* | relative*) ${TO} [<the>]) [${PROBLEM}] <texts>`,
  aboutAtLast: "sur (un | une) <texts>",
  matches: "<match> <the> <texts>",
  anyText: `<text> ou (${OF} | ${TO} | sur) [<the>] <texts>`,
  mailDomain: "<match> @ <text>",
  prefixWithJoiner: "<match> <text> (- | _)",
  aboutButNot: `(sur | ${ON} | <match> | ${doing("parl")} ${OF}) ${ARTICLE} <texts> [,] mais pas
    [sur | ${OF} | <match>] ${ARTICLE} <texts2>`,
  textIn: `[<match> | ${WORD}] <texts> [apparaît | figure] dans [<the> | ${ITS}] <field>`,
  textInEither: `[<match> | ${WORD}] <texts> dans [<the> | ${ITS}] <field> ou [dans] [<the> | ${ITS}]
    <field2>`,
  equalsText: "(nommé* | appelé* | se appelle | se appellent | se appelant) <texts>",
  contains: "(nommé* | appelé*) (quelque chose | un truc) comme <texts>",
  titled: "intitulé* <texts>",
  lacksText: `(sans ${WORD} | ne (contient | contiennent | contenant | ${doing("mentionn")}) pas [${WORD}]
    | ne ${doing("parl")} pas ${OF}) <texts>`,
  articlesOn: `([sur | pour savoir | ${EXPLAINING}] comment*
    [faire pour | je fais pour | on fait pour | fait-on pour | puis-je | je peux]
    [avoir | obtenir | demander] | pour | sur | ${EXPLAINING} | que faire (si | quand | en cas de))
    ${ARTICLE} <texts> | ${WHAT_TO_DO} <texts>
    | (aide [pour | sur] | où demander | ${I_HAVE} (oublié | perdu)) ${ARTICLE} <texts>`,
  articlesOnFault: `${MY} <texts> (est | a [été]) <texts2> [,] ${WHAT_TO_DO}`,
  linkedTopic: `(${OF} | sur | pour | avec) ${ARTICLE} <topic>
    | (pour | avec | sur) [<the>] ${PROBLEM} <topic>`,
  eitherTopic: "<topic> ou <topic2>",
  troubleWith: "(avec [<the>] | sur <the>) <topic>",
  situation: `en télétravail | depuis (chez moi | la maison) | à la maison | en déplacement | de le étage
    | ${WHAT_TO_DO} | du (premier | deuxième | troisième | quatrième) étage
    | qui (explique | dit) (quoi | comment*) faire`,
  similar: "similaire* | semblable* | du même (genre | type) | comme ça",
  namedTopic: "(<table> | ticket*) <name> | sur <name>",
  runsOs: `[${doing("tourn")} [encore | toujours] | fonctionnant] sous <texts>`,
};
