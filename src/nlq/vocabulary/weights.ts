import { common } from "../../languages/common.ts";
import type { Grammar } from "../../languages/grammar.ts";
import { LANGUAGES } from "../../languages/index.ts";
import { fold } from "../../text/fold.ts";
import type { Category, Item } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import type { Vocabulary } from "../grammar/vocabulary.ts";
import { isTitleCase, startsLowerCase } from "../text/letter-case.ts";
import { covers } from "../text/ranges.ts";
import { FUSED_NEGATION, isJapanese, isWord, type Token } from "../text/tokens.ts";
import { hasTrait } from "../text/traits.ts";
import { isAcronym } from "./frames.ts";
import { isStray } from "./languages.ts";

const NAME = { known: 6, unknown: 0.25 };
export const TEXT = { noun: 3, field: 12, joining: 45, clause: 80 };
export const HEAVIEST = { name: 20, text: 140 };
const PLAIN_WORDS = new Map<Grammar, ReadonlySet<string>>(
  LANGUAGES.map((language) => [language, new Set(fold(language.plainWords ?? "").split(/\s+/))]),
);

const NOUNS: Category[] = ["table", "noun", "personal", "kind", "number", "choice"];
const JOINING: Category[] = [
  "link",
  "filler",
  "request",
  "referring",
  "asks",
  "the",
  "is",
  "not",
  "without",
  "did",
];
const IN_NAMES: Category[] = [
  ...NOUNS,
  "field",
  "month",
  "ordinal",
  "baseVerb",
  "refusal",
  "unit",
  "filler",
  "request",
];
const BETWEEN_NAMES: Category[] = ["link", "the", "and"];

/** How well a token fits into a name or a searched text. */
export interface Weight {
  /** What it costs a name, and a text, to take it in. A word with a meaning of its own costs more. */
  name: number;
  text: number;
  /** A `joiner` stands only inside a name, as in Research and Development. `grammar` is in none. */
  role: "unknown" | "noun" | "joiner" | "grammar";
  /** A word that a pattern spells out, typed without a capital. A name may end before it. */
  isPlain?: boolean;
  /** What it is to a topic, if a language pack says. */
  use?: "topic" | "qualifier" | "weak";
  /** Whether a word of several Japanese characters goes on after it, and whether one ends with it. */
  isMidWord?: boolean;
  endsWord?: boolean;
}

export function weigh(scope: Scope, terminals: readonly Item[], literals: Vocabulary): Weight[] {
  const { tokens } = scope.question;
  const weights = weighLiterals(scope, literals);
  weighTerminals(tokens, terminals, weights);
  lightenForeignWords(scope, terminals, literals, weights);
  if (scope.extends("kb_knowledge")) lightenActions(scope, terminals, weights);
  markUses(scope, weights);
  lightenNameParts(scope, weights);
  for (const indexes of identifiersIn(tokens)) weighAsOne(indexes, tokens, weights);
  return weights;
}

/** The weight of each token by itself, which depends on whether a pattern spells it out. */
function weighLiterals(scope: Scope, literals: Vocabulary): Weight[] {
  const { tokens, keys, languages, grammars } = scope.question;
  const isPlainWord = ({ text }: Token): boolean => grammars.some((one) => PLAIN_WORDS.get(one)?.has(text));
  // A word that only another language's patterns spell out is an ordinary word: "about the recycle bin".
  const spoken = [common, ...LANGUAGES.filter((one) => one.isLinguaFranca || languages.includes(one))];
  const isSpelled = (key: string): boolean => spoken.some((grammar) => literals.has(key, grammar));
  return tokens.map((token, at): Weight => {
    if (token.kind === "hiragana") return { name: NAME.known, text: TEXT.joining / 3, role: "noun" };
    const isLiteral = isWord(token) && !isPlainWord(token) && keys[at]?.some(isSpelled);
    if (isLiteral && !isAcronym(scope.question, { start: at, end: at + 1 }))
      return { name: NAME.known, text: TEXT.joining, role: "grammar" };
    const isPlain = isPlainWord(token) && startsLowerCase(scope.question.original.charAt(token.start));
    return { name: NAME.unknown, text: 0, role: token.kind === "symbol" ? "joiner" : "unknown", isPlain };
  });
}

/** Gives each token its share of the known words that cover it. */
function weighTerminals(tokens: readonly Token[], terminals: readonly Item[], weights: Weight[]): void {
  const choices = new Set(
    terminals.filter(({ category }) => category === "choice").map(({ start, end }) => `${start} ${end}`),
  );
  const covered = new Set<Weight>();
  for (const terminal of terminals.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    const own = weights.slice(terminal.start, terminal.end);
    const isCharacters = isJapanese(tokens[terminal.start]);
    // A lone kanji or kana, such as the 高 of 高橋, is more often part of a word than a word.
    if (isCharacters && own.length === 1 && !standsApart(tokens, terminal.start)) continue;

    const share = isCharacters ? 1 / own.length : 1;
    const role = roleOf(terminal, tokens[terminal.start]);
    // "Memory" is a value as well as a field, and as a value it goes on with a text: "about low memory".
    const isValue = terminal.category === "field" && choices.has(`${terminal.start} ${terminal.end}`);
    for (const weight of own) {
      // The longest terminal over a token comes last, and decides its share.
      weight.name = NAME.known * share;
      weight.text = Math.max(weight.text, (isValue ? TEXT.noun : textWeight(terminal)) * share);
      if (!covered.has(weight) || role === "noun" || weight.role === "grammar") weight.role = role;
      weight[weight === own.at(-1) ? "endsWord" : "isMidWord"] ||= isCharacters;
      covered.add(weight);
    }
  }
}

/** The function words of a language that the question is not in are ordinary words: "about the LA office". */
function lightenForeignWords(
  scope: Scope,
  terminals: readonly Item[],
  literals: Vocabulary,
  weights: Weight[],
): void {
  const { keys, languages } = scope.question;
  const inUse = [common, ...languages];
  for (const { start: at } of terminals.filter(({ isForeign }) => isForeign)) {
    const isOwnWord =
      terminals.some(({ start, end, isForeign }) => !isForeign && start <= at && at < end) ||
      keys[at]?.some((key) => inUse.some((grammar) => literals.has(key, grammar)));
    if (!isOwnWord) weights[at] = { name: NAME.unknown, text: 0, role: weights[at]?.role ?? "noun" };
  }
  // So is a lone word of one: "about printer media" is not about a Spanish priority.
  for (const [at, weight] of weights.entries())
    if (weight.text > 0 && isStray(scope.question, at)) weight.text = 0;
}

/** A function word is an ordinary word where its capital makes it part of a name: "about Han Solo". */
function lightenNameParts(scope: Scope, weights: Weight[]): void {
  const hasCapital = (at: number): boolean => isTitleCase(scope.question.textOf({ start: at, end: at + 1 }));
  for (const [at, weight] of weights.entries()) {
    const isInName = at > 1 && weight.text === TEXT.joining && hasCapital(at) && hasCapital(at - 1);
    if (isInName && / \p{Ll}/u.test(scope.question.original))
      Object.assign(weight, { text: 0, use: undefined });
  }
}

/** An article may be about anything that people do: "how to submit an order", "how to approve a change". */
function lightenActions({ words, question }: Scope, terminals: readonly Item[], weights: Weight[]): void {
  for (const [at, weight] of weights.entries()) {
    const meanings = terminals.filter(covers(at));
    const isAction = meanings.every(
      ({ category, meaning }) =>
        category === "baseVerb" ||
        category === "request" ||
        NOUNS.includes(category) ||
        (category === "refusal" && meaning === "command"),
    );
    const isState = meanings.some(
      (meaning) => meaning.category === "choice" && meaning.meaning.byField.size > 0,
    );
    const isQualifier = words.some((word) => covers(at)(word) && word.outcome.category === "qualifier");
    if (isAction && !isState && !isQualifier && isWord(question.tokens[at]))
      weight.text = Math.min(weight.text, TEXT.field);
  }
}

/** Marks the packs' words for topics. A topic word costs a text little. */
function markUses(scope: Scope, weights: Weight[]): void {
  const { tokens, languages } = scope.question;
  // Articles are asked for in whole sentences: "how to set up email on my phone".
  const weakWeight = scope.extends("kb_knowledge") ? TEXT.noun : TEXT.joining;
  for (const use of ["weak", "topic", "qualifier"] as const) {
    for (const { start, end, outcome } of scope.words) {
      const isOwn = !outcome.owner || languages.some((language) => language === outcome.owner);
      const isMidWord = tokens[start]?.kind === "hiragana" && tokens[start - 1]?.kind === "hiragana";
      if (outcome.category !== use || !isOwn) continue;
      if (use === "weak" && (isMidWord || isAcronym(scope.question, { start, end }))) continue;
      // The "from" of "working from home" is part of the topic.
      const isInTopic =
        weights[start - 1]?.use === "topic" &&
        scope.words.some((word) => word.outcome.category === "topic" && word.start < start && end < word.end);
      if (use === "qualifier" && isInTopic) continue;
      // An article adds little to the preposition before it: "access to the portal".
      const isArticle =
        weights[start - 1]?.use === "weak" &&
        scope.words.some((word) => word.start === start && word.outcome.category === "the");
      for (const weight of weights.slice(start, end)) {
        weight.use = use;
        if (use === "weak") weight.text = Math.min(weight.text, isArticle ? TEXT.noun : weakWeight);
        if (use === "topic") weight.text = Math.min(weight.text, TEXT.noun);
      }
    }
  }
}

/** An identifier is one word, and is known only if all its tokens are: P1 is, web-03 is not. */
function weighAsOne(indexes: number[], tokens: readonly Token[], weights: Weight[]): void {
  const letters = indexes.filter((at) => isWord(tokens[at]));
  const deciding = (letters.length > 0 ? letters : indexes).flatMap((at) => weights[at] ?? []);
  // A known word with its negation, such as нерешённые, is no part of a name.
  const isNegated =
    indexes.length === 2 &&
    hasTrait(tokens[indexes[0] ?? 0], "negatesAnyWord") &&
    FUSED_NEGATION.test(indexes.map((at) => tokens[at]?.text).join(""));
  const known = isNegated ? "grammar" : "noun";
  const role = deciding.some((weight) => weight.role === "unknown") ? "unknown" : known;
  const lightest = (use: "name" | "text"): number => Math.min(...deciding.map((weight) => weight[use]));
  const use = deciding.every((weight) => weight.use === "topic") ? "topic" : undefined;
  const whole: Weight = { name: lightest("name"), text: lightest("text"), role, use };
  for (const at of indexes) weights[at] = at === indexes[0] ? whole : { name: 0, text: 0, role };
}

function identifiersIn(tokens: readonly Token[]): number[][] {
  const words: number[][] = [];
  for (const [at, { continues }] of tokens.entries()) {
    if (continues) words.at(-1)?.push(at);
    else words.push([at]);
  }
  return words.filter((indexes) => indexes.length > 1);
}

function roleOf({ category, start, end }: Item, first: Token | undefined): Weight["role"] {
  if (isJapanese(first)) return first?.kind !== "hiragana" || category === "filler" ? "noun" : "grammar";
  // The "to" of "assigned to" is no noun, though the label is.
  if (IN_NAMES.includes(category) && (category !== "field" || end - start === 1)) return "noun";
  return BETWEEN_NAMES.includes(category) || category === "field" ? "joiner" : "grammar";
}

function textWeight({ category, meaning }: Item): number {
  if (category === "choice" && (meaning.byField.has("state") || meaning.byField.has("priority"))) {
    return TEXT.clause;
  }
  if (category === "field") return TEXT.field;
  if (NOUNS.includes(category)) return TEXT.noun;
  return JOINING.includes(category) ? TEXT.joining : TEXT.clause;
}

/** A particle between two words in other scripts. */
function standsApart(tokens: readonly Token[], at: number): boolean {
  return [-1, 0, 1].every((offset) => (tokens[at + offset]?.kind === "hiragana") === (offset === 0));
}
