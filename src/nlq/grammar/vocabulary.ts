import type { Grammar } from "../../languages/grammar.ts";
import { GRAMMARS } from "../../languages/index.ts";
import { groupBy } from "../group-by.ts";
import { COMPILED } from "./compile.ts";
import { KeyTable } from "./encoding.ts";

/** Every key that the packs' words and patterns spell out. */
export const KEYS = new KeyTable(COMPILED.keys);

/** Some of those keys, each with the languages that have it. */
export class Vocabulary {
  readonly #owners: readonly number[];
  #byInitial: ReadonlyMap<string, readonly string[]> | undefined;

  constructor(part: keyof typeof COMPILED.owners) {
    this.#owners = COMPILED.owners[part];
  }

  /** Whether this language has the key or, with none given, any language. */
  has(key: string, owner?: Grammar): boolean {
    const index = KEYS.indexOf(key);
    if (index === undefined) return false;
    const owners = this.#owners[index] ?? 0;
    return (owner ? owners & (1 << GRAMMARS.indexOf(owner)) : owners) !== 0;
  }

  /** The keys that begin with this letter, in one language or in all. */
  withInitial(letter: string, owner?: Grammar): string[] {
    this.#byInitial ??= groupBy(this.keys(), (key) => key.charAt(0));
    return this.#byInitial.get(letter)?.filter((key) => this.has(key, owner)) ?? [];
  }

  keys(): string[] {
    return KEYS.keys.filter((_, index) => this.#owners[index] !== 0);
  }
}
