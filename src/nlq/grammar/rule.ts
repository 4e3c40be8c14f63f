import type { Language } from "../../languages/language.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Category, Meanings } from "./meanings.ts";
import type { Scope } from "./scope.ts";

type SlotMeanings = { readonly [C in Category as C | `${C}2`]: Meanings[C] };

/**
 * What a pattern's slots matched. A rule declares its slots by destructuring these, and a test holds every
 * pattern to that: each slot read directly must be there, and at least one of each `oneOf`.
 */
export interface Slots extends SlotMeanings {
  readonly optional: Partial<SlotMeanings>;
  readonly oneOf: SlotMeanings;
  readonly range: TokenRange;
}

/** A meaning with a cost on top of its rule's own. */
export class WithCost<Meaning> {
  readonly meaning: Meaning;
  readonly cost: number;

  constructor(meaning: Meaning, cost: number) {
    this.meaning = meaning;
    this.cost = cost;
  }
}

type Built<Meaning> = Meaning | WithCost<Meaning> | (Meaning | WithCost<Meaning>)[] | undefined;

/** What a construct means. The language packs say how it is worded, so one rule serves every word order. */
export interface Rule {
  /** Its key in its group of rules, which is set when the grammar is compiled. */
  readonly name?: string;
  readonly makes: Category;
  readonly cost: number;
  /** The language of the pattern, unless every language shares it. */
  readonly language?: Language;
  /** Whether the pattern may be used on these tokens at all. */
  holdsAt?(question: TokenizedText, start: number, end: number): boolean;
  build(slots: Slots, scope: Scope): unknown;
}

export type Build<C extends Category> = (slots: Slots, scope: Scope) => Built<Meanings[C]>;

export function rule<C extends Category>(makes: C, build: Build<C>): Rule {
  return costing(0, makes, build);
}

/** A rule that yields to cheaper readings of the same words. */
export function costing<C extends Category>(cost: number, makes: C, build: Build<C>): Rule {
  return { makes, build, cost };
}
