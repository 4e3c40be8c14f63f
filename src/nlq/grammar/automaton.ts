import { BAR, CLOSE, codeOf, END, type KeyTable, OPEN, OPEN_OPTIONAL } from "./encoding.ts";

/** A point in some patterns: how it was reached, where it leads, and the patterns that end at it. */
export interface State<Outcome> {
  /** The name under which the item that led here is handed to a rule. */
  readonly slot?: string;
  readonly words?: ReadonlyMap<string, State<Outcome>>;
  /** By category. A pattern may have several slots of one category. */
  readonly slots?: readonly { readonly category: string; readonly states: readonly State<Outcome>[] }[];
  readonly outcomes?: readonly Outcome[];
}

const SLOT = /^<(\w+)>$/;
/** What may follow a category in the name of a slot. */
const SLOT_NUMBERS = ["", ..."123456789"];

/** Many patterns as one machine, whose states are built as questions reach them. */
export class Automaton<Outcome> {
  readonly #keys: KeyTable;
  /** A position is an index into this. */
  readonly #codes: string;
  /** The position after each pattern. */
  readonly #ends: readonly number[];
  readonly #outcomes = new Map<number, Outcome>();
  readonly #outcomeOf: (pattern: number) => Outcome;
  readonly #exits = new Map<string, Exits<Outcome>>();
  readonly #afterFirstKey = new Map<string, State<Outcome> | null>();
  readonly #afterFirstSlot = new Map<string, State<Outcome>[]>();

  /** A pattern's outcome is asked for, by its index, when a question first reaches its end. */
  constructor(keys: KeyTable, codes: string, outcomeOf: (pattern: number) => Outcome) {
    this.#outcomeOf = outcomeOf;
    this.#keys = keys;
    this.#codes = codes;
    this.#ends = this.#positionsAfter(END);
  }

  /** Where the patterns that begin with this key go on. */
  startWith(key: string): State<Outcome> | undefined {
    const known = this.#afterFirstKey.get(key);
    if (known !== undefined) return known ?? undefined;
    const index = this.#keys.indexOf(key);
    if (index === undefined) return undefined;
    const next = this.#positionsAfter(codeOf(index, true));
    const state = next.length > 0 ? this.#stateAt(key, next) : undefined;
    this.#afterFirstKey.set(key, state ?? null);
    return state;
  }

  /** Where the patterns that begin with a slot of this category go on. */
  startWithSlot(category: string): readonly State<Outcome>[] {
    const states =
      this.#afterFirstSlot.get(category) ??
      SLOT_NUMBERS.flatMap((number) => this.startWith(`<${category}${number}>`) ?? []);
    this.#afterFirstSlot.set(category, states);
    return states;
  }

  #positionsAfter(code: number): number[] {
    const positions: number[] = [];
    const character = String.fromCharCode(code);
    for (let at = this.#codes.indexOf(character); at >= 0; at = this.#codes.indexOf(character, at + 1))
      positions.push(at + 1);
    return positions;
  }

  /** Different ways to the same positions share their exits, so that the number of states stays small. */
  readonly #exitsAt = (positions: readonly number[]): Exits<Outcome> => {
    const identity = positions.join();
    const exits = this.#exits.get(identity) ?? this.#expand(positions);
    this.#exits.set(identity, exits);
    return exits;
  };

  /** Where these positions lead: a state for each key that can come next, and the patterns that can end here. */
  #expand(positions: readonly number[]): Exits<Outcome> {
    const reached = new Set<number>();
    for (const position of positions) this.#reach(position, reached);

    const outcomes = new Set<Outcome>();
    const afterKey = new Map<string, number[]>();
    for (const position of reached) {
      const key = this.#keys.keyOf(this.#codes.charCodeAt(position));
      if (key === undefined) outcomes.add(this.#outcomeAt(position));
      else append(afterKey, key, position + 1);
    }

    const words = new Map<string, State<Outcome>>();
    const slots = new Map<string, State<Outcome>[]>();
    for (const [key, next] of afterKey) {
      const state = this.#stateAt(key, next);
      if (state.slot) append(slots, state.slot.replace(/\d$/, ""), state);
      else words.set(key, state);
    }
    return {
      words: words.size > 0 ? words : undefined,
      slots: slots.size > 0 ? Array.from(slots, ([category, states]) => ({ category, states })) : undefined,
      outcomes: outcomes.size > 0 ? [...outcomes] : undefined,
    };
  }

  #outcomeAt(end: number): Outcome {
    const outcome = this.#outcomes.get(end) ?? this.#outcomeOf(this.#ends.indexOf(end + 1));
    this.#outcomes.set(end, outcome);
    return outcome;
  }

  #stateAt(key: string, positions: readonly number[]): State<Outcome> {
    const slot = key.startsWith("<") ? SLOT.exec(key)?.[1] : undefined;
    return new LazyState(slot, positions, this.#exitsAt);
  }

  /** Adds the keys and ends that this position reaches by passing only brackets and bars. */
  #reach(position: number, reached: Set<number>): void {
    const code = this.#codes.charCodeAt(position);
    if (code >= END) {
      reached.add(position);
      return;
    }
    let separator = position;
    while (this.#codes.charCodeAt(separator) !== CLOSE) {
      if (code !== BAR) this.#reach(separator + 1, reached);
      separator = this.#nextSeparator(separator);
    }
    if (code !== OPEN) this.#reach(separator + 1, reached);
  }

  /** From an opening bracket or a bar, the position of the next bar or closing bracket of its group. */
  #nextSeparator(position: number): number {
    let depth = 0;
    for (let at = position + 1; ; at += 1) {
      const code = this.#codes.charCodeAt(at);
      if (depth === 0 && (code === BAR || code === CLOSE)) return at;
      if (code === OPEN || code === OPEN_OPTIONAL) depth += 1;
      if (code === CLOSE) depth -= 1;
    }
  }
}

type Exits<Outcome> = Omit<State<Outcome>, "slot">;

/** A state that works out where it leads when a question first arrives at it. Most are never visited. */
class LazyState<Outcome> implements State<Outcome> {
  readonly slot: string | undefined;
  readonly #positions: readonly number[];
  readonly #expand: (positions: readonly number[]) => Exits<Outcome>;
  #known: Exits<Outcome> | undefined;

  constructor(
    slot: string | undefined,
    positions: readonly number[],
    expand: (positions: readonly number[]) => Exits<Outcome>,
  ) {
    this.slot = slot;
    this.#positions = positions;
    this.#expand = expand;
  }

  get words(): State<Outcome>["words"] {
    return this.#exits().words;
  }

  get slots(): State<Outcome>["slots"] {
    return this.#exits().slots;
  }

  get outcomes(): State<Outcome>["outcomes"] {
    return this.#exits().outcomes;
  }

  #exits(): Exits<Outcome> {
    this.#known ??= this.#expand(this.#positions);
    return this.#known;
  }
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
