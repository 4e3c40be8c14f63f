import { tidy } from "../../text/fold.ts";
import { COST } from "../grammar/costs.ts";
import type { Item } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import type { Vocabulary } from "../grammar/vocabulary.ts";
import { startsLowerCase, startsUpperCase } from "../text/letter-case.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, type Token, type TokenRange } from "../text/tokens.ts";
import { isPossessiveEnding } from "../text/traits.ts";
import { storedNames } from "./exonyms.ts";
import { topicsAmong } from "./topics.ts";
import { HEAVIEST, TEXT, type Weight, weigh } from "./weights.ts";

const MAX_TOKENS = 24;
const MAX_WORDS = 8;
const INFLECTED = ["verb", "did", "didNot", "status", "filler"];
const INSIDE_NAMES = /^[-.@&/'+#・]$/;

/** The ranges that could be a name or a text to search for. Only a rule with a cue for one can use it. */
export function phrasesOf(scope: Scope, terminals: readonly Item[], literals: Vocabulary): Item[] {
  const { question } = scope;
  const { tokens } = question;
  const weights = weigh(scope, terminals, literals);
  const phrases: Item[] = [];
  for (let start = 0; start < tokens.length; start += 1) {
    const closedBy = tokens[start]?.closedBy;
    if (closedBy === undefined) {
      if (canBegin(tokens, weights, start)) {
        const found = phrasesFrom(question, weights, start);
        const texts = found.filter((phrase) => phrase.category === "text");
        phrases.push(
          ...found.filter(
            (phrase) => phrase.category === "name" && !takesInEnding(tokens, terminals, phrase),
          ),
          ...topicsAmong(scope, weights, texts),
        );
      }
      continue;
    }
    const end = closedBy + 1;
    const text = tidy(question.original.slice(tokens[start]?.end, tokens[closedBy]?.start));
    const quoted = { start, end, meaning: { start, end, text, weight: 0 }, cost: 0 };
    phrases.push(...(["quoted", "text", "name"] as const).map((category) => ({ ...quoted, category })));
    start = closedBy;
  }
  return [...phrases, ...storedNames(question, phrases)].map((phrase) =>
    phrase.category === "name" && isUnlikelyName(scope, terminals, phrase)
      ? { ...phrase, meaning: { ...phrase.meaning, isCommon: true }, cost: phrase.cost + COST.unlikely }
      : phrase,
  );
}

/** A Japanese name holds no inflected word, whole or in part. Before an honorific, any kana may be a name. */
function takesInEnding(tokens: readonly Token[], terminals: readonly Item[], name: TokenRange): boolean {
  const isNoun = ({ start, end }: TokenRange): boolean =>
    terminals.some((word) => word.category === "noun" && word.start === start && word.end === end);
  if (terminals.some(({ category, start }) => category === "kind" && start === name.end)) return false;
  return terminals.some(
    (word) =>
      INFLECTED.includes(word.category) &&
      word.end - word.start > 1 &&
      word.start >= name.start &&
      word.start < name.end &&
      tokens[Math.min(word.end, name.end) - 1]?.kind === "hiragana" &&
      !isNoun(word),
  );
}

/** A field, a number, or words that take in the subject are not worth a request unless a cue demands a name. */
function isUnlikelyName({ question, schema }: Scope, terminals: readonly Item[], name: TokenRange): boolean {
  return terminals.some(({ category, meaning, start, end }) => {
    if (start < name.start || end > name.end) return false;
    if (question.tokens[start]?.continues || question.tokens[end]?.continues) return false;
    if (category === "field" || category === "number") return start === name.start && end === name.end;
    const isSubject = category === "noun" || (category === "table" && meaning === schema.name);
    // Change Management and 問題管理チーム begin with the subject, and are names all the same.
    return isSubject && (end === name.end || startsLowerCase(question.textOf({ start, end })));
  });
}

function phrasesFrom(question: TokenizedText, weights: readonly Weight[], start: number): Item[] {
  const { tokens } = question;
  // "Open Systems" is a name all the same, and its capitals say so.
  const roleAt = (at: number): Weight["role"] | undefined =>
    startsUpperCase(question.original.charAt(tokens[at]?.start ?? 0)) ? "noun" : weights[at]?.role;
  // After a cue, the first word is searched for whatever else it means. In Japanese the cue comes last.
  const lead = isJapanese(tokens[start]) ? 0 : (weights[start]?.text ?? 0);

  const phrases: Item[] = [];
  let [name, text, words] = [
    roleAt(start) === "joiner" ? Infinity : 0,
    lead === TEXT.joining ? COST.link - lead : -lead,
    0,
  ];
  for (let end = start + 1; end <= start + MAX_TOKENS; end += 1) {
    const [token, weight, role] = [tokens[end - 1], weights[end - 1], roleAt(end - 1)];
    if (
      !token ||
      !weight ||
      isPossessiveEnding(token) ||
      (token.kind === "symbol" && !INSIDE_NAMES.test(token.text))
    )
      break;
    words += Number(!token.continues && !isJapanese(token));
    name += role === "grammar" ? Infinity : weight.name;
    text += weight.text;
    if (words > MAX_WORDS || (name > HEAVIEST.name && text > HEAVIEST.text)) break;
    if (!canEnd(tokens, weights, end)) continue;

    const typed = question.textOf({ start, end });
    const isCommon = /^[\p{Ll}\d\s]+$/u.test(typed) && !weights.slice(start, end).some(isUnknown);
    const isEnding = end === start + 1 && token.kind === "hiragana";
    if (name <= HEAVIEST.name && role !== "joiner" && !isEnding) {
      phrases.push({
        start,
        end,
        category: "name",
        meaning: { start, end, text: typed, weight: name, isCommon },
        cost: name,
      });
    }
    const isWord = end === start + 1 && role === "noun";
    if (text <= HEAVIEST.text && !isEnding && (weight.text !== TEXT.joining || isWord)) {
      phrases.push({
        start,
        end,
        category: "text",
        meaning: { start, end, text: typed, weight: lead },
        cost: text,
      });
    }
  }
  return phrases;
}

function canBegin(tokens: readonly Token[], weights: readonly Weight[], start: number): boolean {
  const token = tokens[start];
  // Kana right after a word in another script are its ending, or a particle.
  const [before, weight] = [tokens[start - 1], weights[start]];
  const isAttached = before?.end === token?.start && !/hiragana|symbol/.test(before?.kind ?? "symbol");
  const isParticle =
    token?.kind === "hiragana" && (weight?.role === "grammar" || (isAttached && weight?.use !== "topic"));
  if (
    !token ||
    isParticle ||
    token.kind === "symbol" ||
    token.continues ||
    splitsUnknownWords(tokens, weights, start)
  )
    return false;
  return !isMidRun(tokens, start) || weights[start - 1]?.endsWord === true;
}

function canEnd(tokens: readonly Token[], weights: readonly Weight[], end: number): boolean {
  const [last, weight] = [tokens[end - 1], weights[end - 1]];
  if (last?.kind === "symbol" || tokens[end]?.continues || splitsUnknownWords(tokens, weights, end))
    return false;
  if (weight?.isMidWord && !weight.endsWord && last?.kind !== "hiragana") return false;
  // A run of katakana breaks only where a known word begins.
  return last?.kind !== "katakana" || !isMidRun(tokens, end) || weights[end]?.role === "noun";
}

function isUnknown({ role }: Weight): boolean {
  return role === "unknown";
}

function isMidRun(tokens: readonly Token[], at: number): boolean {
  const [previous, token] = [tokens[at - 1], tokens[at]];
  return isJapanese(token) && previous?.kind === token?.kind && previous?.end === token?.start;
}

/** Two unknown words in a row are one phrase: "Ada Lindqvist" is nobody, not Ada and also a Lindqvist. */
function splitsUnknownWords(tokens: readonly Token[], weights: readonly Weight[], at: number): boolean {
  const isSpaced = tokens[at - 1]?.end !== tokens[at]?.start;
  const isTopicEdge = (weights[at - 1]?.use === "topic") !== (weights[at]?.use === "topic");
  // Japanese keywords stand between spaces, and one name seldom changes its script or its kind of word at one.
  const pair = [tokens[at - 1], tokens[at]];
  const isEdge = pair[0]?.kind !== pair[1]?.kind || weights[at - 1]?.use !== weights[at]?.use;
  if (pair.some(isJapanese) && isEdge) return false;
  if (weights[at - 1]?.isPlain || weights[at]?.isPlain) return false;
  return isSpaced && !isTopicEdge && weights[at - 1]?.role === "unknown" && weights[at]?.role === "unknown";
}
