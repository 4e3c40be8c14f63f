import { GRAMMARS, LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { startsUpperCase } from "../text/letter-case.ts";
import { TokenizedText } from "../text/tokenized-text.ts";
import type { Token } from "../text/tokens.ts";
import { detectLanguages } from "../vocabulary/languages.ts";
import { speaks } from "../vocabulary/lexicon.ts";
import { ruleOutLanguages } from "../vocabulary/ruled-out.ts";

/** A name outweighs one word of another language, and not two. */
const WEIGHT_OF_A_NAME = 1.5;

/** What is left of a `whole` question is read with the same grammars, though it may have too few words to show them. */
export function tokenizeQuestion(text: string, whole?: TokenizedText): TokenizedText {
  return new TokenizedText(text, (tokens) => {
    const ruledOut = whole
      ? LANGUAGES.filter((language) => !whole.grammars.includes(language))
      : ruleOutLanguages(tokens, text);
    const grammars = GRAMMARS.filter((grammar) => !ruledOut.some((language) => language === grammar));
    return { languages: detectLanguages(tokens, text, ruledOut), grammars };
  });
}

/** The one language in which to answer: that of a script of its own, or else the one that knows most words. */
export function mainLanguageOf({ tokens, keys, original }: TokenizedText): Language {
  // A word in kanji or with a Cyrillic capital may be only a name: "servers in Казань".
  const weightOf = ({ kind, start }: Token): number =>
    kind === "kanji" || startsUpperCase(original.charAt(start)) ? WEIGHT_OF_A_NAME : tokens.length;
  const scoreOf = (language: Language): number =>
    tokens.reduce((score, token, at) => {
      if (token.kind !== "latin")
        return score + (language.scripts.some((script) => script === token.kind) ? weightOf(token) : 0);
      return score + Number(keys[at]?.some((key) => speaks(language, key)));
    }, 0);
  return LANGUAGES.reduce((best, language) => (scoreOf(language) > scoreOf(best) ? language : best));
}

/** Whether nothing in a text, neither a letter nor a word, points to another language. */
export function isOnlyEnglish(question: TokenizedText): boolean {
  if (/(?![a-z])\p{L}/iu.test(question.original.normalize("NFKC"))) return false;
  return mainLanguageOf(question).isLinguaFranca === true;
}
