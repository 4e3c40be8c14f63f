import { common } from "../../languages/common.ts";
import type { Grammar } from "../../languages/grammar.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { hasAccent } from "../../text/fold.ts";
import { isWordIn } from "../../text/words.ts";
import type { Vocabulary } from "../grammar/vocabulary.ts";
import { startsLowerCase } from "../text/letter-case.ts";
import { keysOf } from "../text/stems.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { Token } from "../text/tokens.ts";
import { CONTENT_WORDS, GRAMMAR_WORDS, LEXICON_WORDS, meaningsOfKey, type Word } from "./lexicon.ts";
import { CONNECTIVES } from "./word-classes.ts";

// Languages that share a script also share spellings: LA is a city, and "la" is a Spanish article.

/** A shorter word is too often an acronym to show a language. */
const MIN_EVIDENCE = 4;

/**
 * The languages that a question is in: those that know the most of its words, and any that knows a word
 * which they do not. Function words are no evidence. A language with a script of its own needs only that.
 * A confined one is among them unless it has been ruled out.
 */
export function detectLanguages(
  tokens: readonly Token[],
  typed: string,
  ruledOut: readonly Language[],
): Language[] {
  const possible = LANGUAGES.filter((language) => !ruledOut.includes(language));
  const evidence = possible.map((language) =>
    tokens.filter((token, at) => isEvidence(language, token, typed) || opensDate(tokens, at, language)),
  );
  const most = Math.max(...evidence.map((known) => known.length));
  const explained = evidence.filter((known) => known.length === most).flat();
  return possible.filter(
    ({ isConfined }, at) =>
      isConfined ||
      evidence[at]?.length === most ||
      evidence[at]?.some((token) => !explained.includes(token)),
  );
}

/** Whether this word alone shows a question to be in the language. */
export function isEvidence(language: Language, token: Token, typed: string): boolean {
  if (token.kind !== "latin") return language.scripts.some((script) => script === token.kind);
  if (language.isLinguaFranca && isTypedWithAccent(token, typed)) return false;
  // A capital inside a sentence makes it a name: Big Sur.
  const isPlain = token.start === 0 || startsLowerCase(typed.charAt(token.start));
  if (isPlain && isWordIn(token.text, language.markerWords))
    return token.start === 0 || !isDeterminer(token, language);
  if (isArticle(token, language) || isWordIn(token.text, language.sharedWords)) return false;
  const isKnown = (key: string): boolean =>
    CONTENT_WORDS.has(key, language) || GRAMMAR_WORDS.has(key, language);
  return token.text.length >= MIN_EVIDENCE && keysOf(token, [language]).some(isKnown);
}

/** With its accent, "chargé" is no English word. */
export function isTypedWithAccent({ start, end }: Token, typed: string): boolean {
  return hasAccent(typed.slice(start, end));
}

/** Whether a language that is not ruled out has this token among those words. */
export function isKnownIn(vocabulary: Vocabulary, { keys, grammars }: TokenizedText, at: number): boolean {
  return keys[at]?.some((key) => grammars.some((grammar) => vocabulary.has(key, grammar))) === true;
}

/** After a number, the word belongs to that one: "9 am 3 May". */
export function opensDate(tokens: readonly Token[], at: number, { datePrepositions }: Language): boolean {
  const isDigits = (where: number): boolean => /^\d/.test(tokens[where]?.text ?? "");
  return isDigits(at + 1) && !isDigits(at - 1) && isWordIn(tokens[at]?.text ?? "", datePrepositions);
}

/** An article or a possessive. Inside a question it is as likely another language's word: "mes a mes". */
function isDeterminer(token: Token, language: Language): boolean {
  return isArticle(token, language) || meaningsOfKey(token.text).some(({ key }) => key === "mine");
}

function isArticle({ text }: Token, language: Language): boolean {
  return meaningsOfKey(text).some(({ category, owner }) => category === "the" && owner === language);
}

/** Whether 03/04 is the third of April: some word is known only to languages that write the day first. */
export function isDayFirst({ keys, languages }: TokenizedText): boolean {
  return keys.some((own) => {
    const knowing = languages.filter((language) => own.some((key) => LEXICON_WORDS.has(key, language)));
    const isEnglish = LANGUAGES.some(
      (language) => language.isLinguaFranca && own.some((key) => LEXICON_WORDS.has(key, language)),
    );
    return !isEnglish && knowing.length > 0 && knowing.every((language) => language.isDayFirst);
  });
}

/** The languages in whose patterns a word, found with these meanings, may fill a slot. `undefined` for all. */
export function ownersOf(words: readonly Word[]): Grammar[] | undefined {
  const isShared = ({ owner, category }: Word): boolean =>
    owner === common ||
    (CONNECTIVES.includes(category) &&
      LANGUAGES.some((language) => language === owner && language.isLinguaFranca));
  const owners = words.flatMap(({ owner }) => owner ?? []);
  return owners.length === 0 || words.some(isShared) ? undefined : owners;
}

/** Whether a word is known only to a language that no other word of the question is in. */
export function isStray({ tokens, keys, languages, grammars }: TokenizedText, at: number): boolean {
  const knows = (grammar: Grammar, where: number): boolean =>
    keys[where]?.some((key) => CONTENT_WORDS.has(key, grammar)) === true;
  if (tokens[at]?.kind !== "latin" || knows(common, at)) return false;
  const knowing = LANGUAGES.filter((language) => grammars.includes(language) && knows(language, at));
  const isInUse = (language: Language): boolean =>
    language.isLinguaFranca ||
    (languages.includes(language) &&
      tokens.some(
        ({ text }, where) => where !== at && text.length >= MIN_EVIDENCE && knows(language, where),
      ));
  return knowing.length > 0 && !knowing.some(isInUse);
}
