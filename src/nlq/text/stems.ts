import type { Grammar } from "../../languages/grammar.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { isWordIn } from "../../text/words.ts";
import { isWord, type Token } from "./tokens.ts";

const MIN_STEM = 3;
const MAX_ENDING = 5;

/** Each ending, with what may replace it. */
type Endings = Map<string, string[]>;

/** The endings of each list in the packs, parsed on first use. */
const PARSED = new Map<string, Endings>();

type Forms = Map<string, string[]>;

/** The same for each pack's groups of equivalent forms. */
const FORMS = new Map<string, Forms>();

/** A word is looked up many times over while its question's language is worked out. */
const STEM_KEYS = new Map<Language, Map<string, string[]>>();
const MAX_CACHED_WORDS = 500;

/** A stem's key names its language, so that only that language's endings lead to it. */
export function stemKey(stem: string, { code }: Grammar): string {
  return `${stem}*${code}`;
}

/** The word itself, and each stem that it could be a form of in one of these languages. */
export function keysOf(token: Token, languages: readonly Language[]): string[] {
  const { text } = token;
  // A text that could be in any language, such as a label, has no false friends.
  const detected = languages.length < LANGUAGES.length ? languages : [];
  const owners = detected.filter(({ falseFriends }) => isWordIn(text, falseFriends));
  const stems = languagesWriting(token, owners.length > 0 ? owners : languages).flatMap((language) =>
    stemKeysOf(text, language),
  );
  const forms = detected.flatMap(({ equivalentForms }) => formsIn(equivalentForms).get(text) ?? []);
  return owners.length > 0 ? stems : [text, ...stems, ...forms];
}

function stemKeysOf(word: string, language: Language): string[] {
  const cache = STEM_KEYS.get(language) ?? new Map<string, string[]>();
  const known = cache.get(word);
  if (known) return known;
  const keys = [word, ...stripped(word, language.endings)].map((stem) => stemKey(stem, language));
  if (cache.size >= MAX_CACHED_WORDS) cache.clear();
  STEM_KEYS.set(language, cache.set(word, keys));
  return keys;
}

/** Each word of a pack's groups, with the other words of its group. */
function formsIn(groups = ""): Forms {
  const known = FORMS.get(groups);
  if (known) return known;
  const forms: Forms = new Map();
  for (const group of groups.split("|")) {
    const words = group.trim().split(/\s+/);
    for (const word of words)
      forms.set(
        word,
        words.filter((other) => other !== word),
      );
  }
  FORMS.set(groups, forms);
  return forms;
}

/** The keys that match every form of a word in a label, whichever language the label is in. */
export function labelKeysOf(token: Pick<Token, "text" | "kind">): string[] {
  const { text } = token;
  if (!isWord(token) || text.length < MIN_STEM) return [text];
  return languagesWriting(token, LANGUAGES).flatMap((language) => {
    const stems = stripped(text, language.baseEndings);
    return (stems.length > 0 ? stems : [text]).map((stem) => stemKey(stem, language));
  });
}

/** A word without the case ending that its cue put on it: "о почте" must find почта. */
export function searchable(text: string): string {
  return LANGUAGES.flatMap(({ obliqueEndings }) => stripped(text, obliqueEndings, 4)).at(-1) ?? text;
}

function languagesWriting(token: Pick<Token, "kind">, languages: readonly Language[]): Language[] {
  return languages.filter(({ scripts }) => isWord(token) && scripts.some((script) => script === token.kind));
}

/** The stems that are left when a word loses one of the listed endings, the longest first. */
function stripped(word: string, list = "", shortest = MIN_STEM): string[] {
  const endings = PARSED.get(list) ?? parseEndings(list);
  const stems = new Set<string>();
  for (let cut = word.length - 1; cut >= Math.max(1, word.length - MAX_ENDING); cut -= 1) {
    for (const rest of endings.get(word.slice(cut)) ?? []) stems.add(word.slice(0, cut) + rest);
  }
  return [...stems].filter((stem) => stem.length >= shortest);
}

function parseEndings(list: string): Endings {
  const endings: Endings = new Map();
  for (const written of list.split(/\s+/)) {
    const [ending = "", replacement = ""] = written.split(">");
    endings.set(ending, [...(endings.get(ending) ?? []), replacement]);
  }
  PARSED.set(list, endings);
  return endings;
}
