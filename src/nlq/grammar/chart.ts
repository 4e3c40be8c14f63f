import { groupBy } from "../group-by.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Automaton, State } from "./automaton.ts";
import { COST } from "./costs.ts";
import type { Category, Item, Meanings } from "./meanings.ts";
import { type Rule, type Slots, WithCost } from "./rule.ts";
import type { Scope } from "./scope.ts";

/** Keeps the work linear in the length of the question, whatever it says. */
const MAX_ITEMS_PER_TOKEN = 1500;

const NONE: never[] = [];

export interface Match<Outcome> extends TokenRange {
  readonly outcome: Outcome;
}

/** Every place where a pattern without slots matches. Overlaps are kept: this is what segments Japanese. */
export function matchWords<Outcome>(
  { keys }: TokenizedText,
  automaton: Automaton<Outcome>,
): Match<Outcome>[] {
  const matches: Match<Outcome>[] = [];
  for (let start = 0; start < keys.length; start += 1) {
    let states = keys[start]?.map((key) => automaton.startWith(key)).filter(isDefined) ?? NONE;
    for (let end = start + 1; states.length > 0; end += 1) {
      const outcomes = new Set<Outcome>();
      const next: (State<Outcome> | undefined)[] = [];
      for (const state of states) {
        for (const outcome of state.outcomes ?? NONE) outcomes.add(outcome);
        for (const key of keys[end] ?? NONE) next.push(state.words?.get(key));
      }
      for (const outcome of outcomes) matches.push({ start, end, outcome });
      states = next.filter(isDefined);
    }
  }
  return matches;
}

function isDefined<Value>(value: Value | undefined): value is Value {
  return value !== undefined;
}

/** How each item was built. It is kept only to explain a reading. */
export type Derivations = Map<Item, { readonly rule: Rule; readonly bound?: Binding }>;

/** A filled slot, linked to the one before it in the pattern. */
interface Binding {
  readonly slot: string;
  readonly item: Item;
  readonly earlier?: Binding;
}

/** Every item that the rules can build from the terminals, or `undefined` if there are too many. */
export function buildChart(
  grammar: Automaton<Rule>,
  terminals: readonly Item[],
  scope: Scope,
  derivations?: Derivations,
): Item[] | undefined {
  const chart = new Chart(grammar, scope, derivations);
  const seeds = groupBy(terminals, (terminal) => terminal.start);
  const all: Item[] = [];
  // From right to left, so that whatever follows a pattern's first element is already built.
  for (let start = scope.question.keys.length - 1; start >= 0; start -= 1) {
    const items = chart.buildFrom(start, seeds.get(start) ?? []);
    if (!items) return undefined;
    all.push(...items);
  }
  return all;
}

/** Walks the patterns along a question, and keeps the items that their rules build. */
class Chart {
  readonly #grammar: Automaton<Rule>;
  readonly #scope: Scope;
  readonly #derivations: Derivations | undefined;
  readonly #adverbs: ReadonlyMap<number, readonly Item[]>;
  /** For each token that is done, the items that start at it, by category. */
  readonly #startingAt = new Map<number, ReadonlyMap<string, readonly Item[]>>();
  /** The token in hand, and the items that start at it so far. */
  #start = 0;
  #agenda: Item[] = [];

  constructor(grammar: Automaton<Rule>, scope: Scope, derivations?: Derivations) {
    this.#grammar = grammar;
    this.#scope = scope;
    this.#derivations = derivations;
    this.#adverbs = groupBy(adverbsIn(scope), (adverb) => adverb.start);
  }

  /** Every item that starts at this token, or `undefined` if there are too many. */
  buildFrom(start: number, terminals: Item[]): Item[] | undefined {
    this.#start = start;
    this.#agenda = terminals;
    for (const key of this.#scope.question.keys[start] ?? NONE)
      this.#arrive(this.#grammar.startWith(key), start + 1);
    for (const item of this.#agenda) {
      if (this.#agenda.length > MAX_ITEMS_PER_TOKEN) return undefined;
      this.#fill(this.#grammar.startWithSlot(item.category), item);
    }
    const byCategory = groupBy(this.#agenda, (item) => item.category);
    this.#startingAt.set(start, byCategory);
    return this.#agenda;
  }

  /** Applies the rules whose patterns end here, and goes on with the others. */
  #arrive(state: State<Rule> | undefined, at: number, bound?: Binding): void {
    if (!state) return;
    for (const rule of state.outcomes ?? NONE) {
      if (rule.holdsAt?.(this.#scope.question, this.#start, at) === false) continue;
      for (const item of apply(rule, { start: this.#start, end: at }, bound, this.#scope)) {
        this.#agenda.push(item);
        this.#derivations?.set(item, { rule, bound });
      }
    }
    this.#goOn(state, at, bound);
    for (const item of this.#adverbs.get(at) ?? NONE)
      this.#goOn(state, item.end, { slot: "adverb", item, earlier: bound });
  }

  #goOn({ words, slots }: State<Rule>, at: number, bound?: Binding): void {
    const following = this.#startingAt.get(at);
    if (!following) return;
    if (words) {
      for (const key of this.#scope.question.keys[at] ?? NONE) this.#arrive(words.get(key), at + 1, bound);
    }
    for (const { category, states } of slots ?? NONE) {
      for (const item of following.get(category) ?? NONE) this.#fill(states, item, bound);
    }
  }

  #fill(states: readonly State<Rule>[], item: Item, earlier?: Binding): void {
    for (const next of states) this.#arrive(next, item.end, { slot: next.slot ?? "", item, earlier });
  }
}

/** The words that a pattern may step over between two of its elements: "is anyone actually working on". */
function adverbsIn({ words }: Scope): Item[] {
  return words
    .filter(({ outcome }) => outcome.category === "adverb")
    .map(({ start, end, outcome: { owner } }) => ({
      start,
      end,
      category: "adverb",
      meaning: "",
      cost: COST.adverb,
      owners: owner && [owner],
      steppedOver: [{ start, end }],
    }));
}

function apply(rule: Rule, range: TokenRange, bound: Binding | undefined, scope: Scope): Item[] {
  const slots: Record<string, unknown> = { range };
  slots.optional = slots.oneOf = slots;
  let cost = rule.cost;
  let steppedOver: readonly TokenRange[] | undefined;
  for (let binding = bound; binding; binding = binding.earlier) {
    // A pattern takes function words only from its own language.
    if (rule.language && binding.item.owners?.includes(rule.language) === false) return NONE;
    slots[binding.slot] = binding.item.meaning;
    cost += binding.item.cost;
    if (binding.item.steppedOver) steppedOver = [...binding.item.steppedOver, ...(steppedOver ?? NONE)];
  }
  const built = rule.build(slots as unknown as Slots, scope);
  if (built === undefined) return NONE;
  return (Array.isArray(built) ? built : [built]).map((one) => ({
    start: range.start,
    end: range.end,
    category: rule.makes,
    meaning: (one instanceof WithCost ? one.meaning : one) as Meanings[Category],
    cost: one instanceof WithCost ? cost + one.cost : cost,
    steppedOver,
  })) as Item[];
}
