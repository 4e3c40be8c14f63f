import type { Grammar } from "../../languages/grammar.ts";
import { GRAMMARS, LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { Automaton } from "../grammar/automaton.ts";
import { compiledRulesOf, compiledWords } from "../grammar/compile.ts";
import type { Rule } from "../grammar/rule.ts";
import { keyTable } from "../grammar/vocabulary.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { maySpell, meaningsOfKey, speaks } from "../vocabulary/lexicon.ts";
import { RULE_GROUPS } from "./index.ts";

/** An automaton for each mix of languages that questions have had. Each grows with use, so only so many are kept. */
const AUTOMATA = new Map<string, Automaton<Rule>>();
const MAX_AUTOMATA = 24;

/** The rules as they are worded by the languages that some word of the question is in, and by all in common. */
export function grammarFor(question: TokenizedText): Automaton<Rule> {
  const absent: Grammar[] = LANGUAGES.filter(
    (language) => !question.grammars.includes(language) || !tokensIn(language, question).includes(true),
  );
  const present = GRAMMARS.flatMap((grammar, at) => (absent.includes(grammar) ? [] : at));
  const automaton = AUTOMATA.get(present.join()) ?? automatonOf(present);
  if (AUTOMATA.size > MAX_AUTOMATA) AUTOMATA.clear();
  AUTOMATA.set(present.join(), automaton);
  return automaton;
}

function automatonOf(grammars: readonly number[]): Automaton<Rule> {
  const { ruleNames } = compiledWords();
  return new Automaton(keyTable(), grammars.map(compiledRulesOf).join(""), (at) =>
    ruleOf(grammars[Math.floor(at / ruleNames.length)] ?? 0, ruleNames[at % ruleNames.length] ?? ""),
  );
}

function ruleOf(grammar: number, name: string): Rule {
  const found = RULE_GROUPS.findLast((group) => name in group)?.[name];
  const rule = found && { ...found, name };
  if (!rule) throw new Error(`A language words the rule ${name}, which does not exist.`);
  const language = LANGUAGES.find((one) => one === GRAMMARS[grammar]);
  return language ? confined(rule, language) : rule;
}

/** A function word that several languages spell alike, such as "de", belongs to those that the question is in. */
function isWordOf(language: Language, { keys, languages }: TokenizedText, at: number): boolean {
  const own = keys[at] ?? [];
  const isInUse = (one: Language): boolean => one.isLinguaFranca || languages.includes(one);
  if (!own.some((key) => speaks(language, key))) return false;
  if (isInUse(language)) return true;
  const meanings = own.flatMap(meaningsOfKey);
  return !meanings.some(({ owner }) => LANGUAGES.some((one) => one === owner && isInUse(one)));
}

const OWN_TOKENS = new WeakMap<TokenizedText, Map<Language, boolean[]>>();

/** Which tokens are in the language's own script, or are words of it. */
function tokensIn(language: Language, question: TokenizedText): boolean[] {
  const byLanguage = OWN_TOKENS.get(question) ?? new Map<Language, boolean[]>();
  const known = byLanguage.get(language);
  if (known) return known;
  const own = question.tokens.map(
    ({ kind }, at) =>
      language.scripts.some((script) => script !== "latin" && script === kind) ||
      (isWordOf(language, question, at) && maySpell(language, question, { start: at, end: at + 1 })),
  );
  OWN_TOKENS.set(question, byLanguage.set(language, own));
  return own;
}

/** A language's word order holds only where some word is in that language. */
function confined(rule: Rule, language: Language): Rule {
  const holdsAt = (question: TokenizedText, start: number, end: number): boolean => {
    const own = tokensIn(language, question);
    const first = own.indexOf(true, start);
    if (first < 0 || first >= end) return false;
    // "VIP ouverts" is French throughout, though its first word is English too.
    const host = language.isLinguaFranca && question.languages.find(({ isConfined }) => isConfined);
    if (!host) return true;
    const [english, hosts] = [own.slice(start, end), tokensIn(host, question).slice(start, end)];
    return english.some((is, at) => is && !hosts[at]) || !hosts.some((is, at) => is && !english[at]);
  };
  return { ...rule, language, holdsAt };
}
