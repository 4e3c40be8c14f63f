// A confined pack must not change how other languages are read, though it spells some words as they do.

import { common } from "../../languages/common.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { isWordIn } from "../../text/words.ts";
import { keysOf } from "../text/stems.ts";
import { isJapanese, type Token } from "../text/tokens.ts";
import { isEvidence, isTypedWithAccent, opensDate } from "./languages.ts";
import { meaningsOfKey, speaks } from "./lexicon.ts";

/** Capitalised words inside a sentence, with the particles between them: "Inmaculada de los Ríos". */
const NAME = /(?<=\p{L} )\p{Lu}\p{L}+(?:(?: \p{Ll}{2,3}){0,2} \p{Lu}\p{L}+)*/gu;

/** The words of a question that one language knows. */
interface Claim {
  readonly language: Language;
  readonly known: readonly Token[];
  /** Those that English does not know too. */
  readonly own: readonly Token[];
}

/**
 * The languages that a question is not in. To be in a confined one, it must have a word of it that is not
 * English, and no other language may explain more of it. One that it is in rules out its weaker rivals too.
 */
export function ruleOutLanguages(tokens: readonly Token[], typed: string): Language[] {
  const words = wordsOf(tokens, typed);
  const possible = words.map((word) => languagesSpelling(word, typed));
  const knownTo = (language: Language): Token[] =>
    words.filter((word, at) => possible[at]?.includes(language) && knows(language, word));
  const english = LANGUAGES.filter(({ isLinguaFranca }) => isLinguaFranca).flatMap(knownTo);
  const claims = LANGUAGES.filter(({ isLinguaFranca }) => !isLinguaFranca).map((language): Claim => {
    const known = knownTo(language);
    return { language, known, own: known.filter((word) => !english.includes(word)) };
  });
  const rivals = claims.filter(
    (claim) =>
      !claim.language.isConfined ||
      !isMoreEnglish(english, claim, typed) ||
      hasMarkerPair(tokens, claim.language, typed),
  );
  const kept = rivals.filter(
    (claim) =>
      claim.language.isConfined && !rivals.some((rival) => rival !== claim && outdoes(rival, claim, typed)),
  );
  const isOutdone = (claim: Claim): boolean =>
    claim.known.every(({ kind }) => kind === "latin") && kept.some((rival) => outdoes(rival, claim, typed));
  return claims
    .filter((claim) => (claim.language.isConfined ? !kept.includes(claim) : isOutdone(claim)))
    .map(({ language }) => language);
}

/**
 * Quoted text is in no language, and nor is a short word with a capital (LA, Des Moines), unless a number
 * follows it: "KW 12". A run of Japanese is one word.
 */
function wordsOf(tokens: readonly Token[], typed: string): Token[] {
  const hasLowerCase = /\p{Ll}/u.test(typed);
  return tokens.filter((token, at) => {
    if (tokens.some(({ closedBy = -1 }, opening) => opening < at && at < closedBy)) return false;
    if (isJapanese(token)) return tokens[at - 1]?.kind !== token.kind;
    const isShortName = at > 0 ? /^\p{Lu}\p{L}{1,2}$/u : /^\p{Lu}{2}$/u;
    const isName = hasLowerCase && isShortName.test(typed.slice(token.start, token.end));
    return !isName || tokens[at + 1]?.kind === "number";
  });
}

/** The languages that a word could be in, going by its letters alone. */
function languagesSpelling(word: Token, typed: string): Language[] {
  const letters = [...typed.slice(word.start, word.end).normalize().toLowerCase()];
  const isElided = /^['’]\p{L}{2}/u.test(typed.slice(word.end));
  const marked = LANGUAGES.filter(
    ({ markerLetters = "", elisions }) =>
      (isElided && elisions !== undefined) || letters.some((one) => markerLetters.includes(one)),
  );
  return LANGUAGES.filter(
    (language) =>
      language.scripts.some((script) => script === word.kind) &&
      marked.every((other) => other === language) &&
      !(language.isLinguaFranca && isTypedWithAccent(word, typed)),
  );
}

function knows(language: Language, word: Token): boolean {
  return keysOf(word, [language]).some((key) => speaks(language, key) || speaks(common, key));
}

/** Everybody mixes in English nouns, so only its function words show a question to be in English. */
function isMoreEnglish(english: readonly Token[], claim: Claim, typed: string): boolean {
  const isFunctionWord = ({ text }: Token): boolean =>
    meaningsOfKey(text).some(({ owner }) => owner !== undefined);
  const against = english.filter((word) => !claim.known.includes(word) && isFunctionWord(word)).length;
  const own = claim.own.filter(
    (word) => isTypedWithAccent(word, typed) || !isWordIn(word.text, claim.language.sharedWords),
  ).length;
  const isSure = claim.own.some((word) => isEvidence(claim.language, word, typed));
  return own === 0 || own < against || (own === against && !isSure);
}

/** Of two that explain as many words, each keeps those that are only its own. Else the one not confined wins. */
function outdoes(rival: Claim, claim: Claim, typed: string): boolean {
  if (rival.own.length === 0) return false;
  const names = [...typed.matchAll(NAME)];
  const isInName = ({ start }: Token): boolean =>
    names.some(({ 0: name, index }) => index <= start && start < index + name.length);
  const theirs = rival.own.filter((word) => claim.own.includes(word) || !isInName(word));
  if (theirs.length === 0) return false;
  if (theirs.length !== claim.own.length) return theirs.length > claim.own.length;
  const hasProof = (own: readonly Token[], other: readonly Token[], language: Language): boolean =>
    own.some(
      (word) =>
        (!other.includes(word) || isWordIn(word.text, language.markerWords)) &&
        isEvidence(language, word, typed),
    );
  if (hasProof(claim.own, theirs, claim.language)) return false;
  if (hasProof(theirs, claim.own, rival.language)) return true;
  const lead = rival.known.length - claim.known.length;
  return rival.language.isConfined ? lead > 0 : lead >= 0;
}

/** Two words that show the language together, though English has each of them: "am 3. Mai", "Tickets an". */
function hasMarkerPair(tokens: readonly Token[], language: Language, typed: string): boolean {
  return tokens.some(
    ({ text, end }, at) =>
      (isWordIn(text, language.nounPrepositions) && /^ \p{Lu}/u.test(typed.slice(end))) ||
      opensDate(tokens, at, language) ||
      isWordIn(`${text} ${tokens[at + 1]?.text}`, language.markerWords),
  );
}
