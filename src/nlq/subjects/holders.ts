// A question with no table may be about one person or thing: "Ada's phone number", "who owns web-03".
import { stockSchemaOf } from "../../schema/stock/index.ts";
import { actorsOf, isVerb } from "../meaning/verbs.ts";
import { isTitleCase } from "../text/letter-case.ts";
import { covers, encloses, holds } from "../text/ranges.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, isWord, type TokenRange } from "../text/tokens.ts";
import { labelsOf } from "../vocabulary/labels.ts";
import { isKnownIn } from "../vocabulary/languages.ts";
import { GRAMMAR_WORDS } from "../vocabulary/lexicon.ts";
import { endingAt, isA, means, startingAt, type Words } from "../vocabulary/words.ts";

const MAX_HOLDERS = 4;
const PRIORITY_CODE = /^(p|sev)[1-5]$/i;
/** The tables whose records people call by name, the likelier first. */
const NAMED = `sys_user cmdb_ci sys_user_group cmn_department cmdb_ci_server sc_cat_item cmn_location
  cmdb_ci_service cmdb_ci_database`.split(/\s+/);

/** Fields that most instances have, though the stock schema leaves them out. */
const CLASS_FIELDS: Record<string, string> = {
  busines_criticality: "cmdb_ci_service",
  version: "cmdb_ci_database",
};

/** Whether some word has a capital, is an identifier, or is in no language's vocabulary. */
export function hasName(question: TokenizedText, words: Words): boolean {
  const { original, tokens } = question;
  const priorities = tokens
    .map((_, start) => ({ start, end: start + 2 }))
    .filter((range) => PRIORITY_CODE.test(question.textOf(range)));
  return tokens.some((token, at) => {
    if (priorities.some(covers(at))) return false;
    // The first word has a capital anyway, also after "¿".
    const isFirst = !tokens.slice(0, at).some(isWord) && !tokens.some(isJapanese);
    if (!isFirst && isTitleCase(original.slice(token.start))) return true;
    if (token.continues) return true;
    // Two general nouns make a Japanese name: 情報システム.
    if (
      isJapanese(token) &&
      endingAt(words, at).some(isA("container")) &&
      startingAt(words, at).some(isA("kind"))
    )
      return true;
    if (words.some((word) => covers(at)(word) && !isA("topic")(word))) return false;
    return isJapanese(token) || (isWord(token) && !isKnownIn(GRAMMAR_WORDS, question, at));
  });
}

/** "My manager" is a field of the asker, but "with my name on it" is not. */
export function isOfMyself(words: Words): boolean {
  const mine = words.filter(means("mine", "me"));
  return mine.length > 0 && words.filter(isA("field")).some((word) => !mine.some((one) => holds(one, word)));
}

/** The tables that have the most of what is asked for. */
export function holdersOf(question: TokenizedText, words: Words): string[] {
  const scores = new Map(NAMED.map((table) => [table, scoreOf(question, words, table)]));
  const score = (table: string): number => scores.get(table) ?? 0;
  // A server is found among all CIs too, unless only servers have the field.
  const useful = NAMED.filter(
    (table, at) => at < 2 || score(table) > (table.startsWith("cmdb_ci_") ? score("cmdb_ci") : 0),
  );
  return useful.sort((a, b) => score(b) - score(a)).slice(0, MAX_HOLDERS);
}

/** Each field that is asked for counts. A noun such as "group" counts more, and an identifier breaks a tie. */
function scoreOf(question: TokenizedText, words: Words, table: string): number {
  const schema = stockSchemaOf(table);
  if (!schema) return 0;
  const asked = words.filter(({ outcome: { category, key } }) => {
    const columns = category === "field" ? [key] : isVerb(key) ? actorsOf(key).slice(0, 1) : [];
    return columns
      .flatMap((names) => names.split(" "))
      .some((name) => schema.fields.has(name) || CLASS_FIELDS[name] === table);
  });
  const places = new Set([...asked, ...labelsOf(schema).match(question)].map(({ end }) => end));
  // The "system" of "operating system" is no such noun.
  const isInField = (kind: TokenRange): boolean =>
    words.some((field) => means("os")(field) && encloses(field, kind));
  const isCalled = words.filter(isA("kind")).some((kind) => means(table)(kind) && !isInField(kind));
  const hasIdentifier = question.tokens.some(
    ({ continues, start }) => continues && /^[\da-z]/.test(question.original.charAt(start)),
  );
  return 2 * places.size + 3 * Number(isCalled) + Number(hasIdentifier && schema.chain.includes("cmdb_ci"));
}
