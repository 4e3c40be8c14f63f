import type { Grammar } from "../../languages/grammar.ts";
import { GRAMMARS } from "../../languages/index.ts";
import { lazy } from "../../lazy.ts";
import { groupBy } from "../group-by.ts";
import { compiledWords } from "./compile.ts";
import { KeyTable } from "./encoding.ts";

/** Every key that the packs' words and patterns spell out. */
export const keyTable = lazy(() => new KeyTable(compiledWords().keys.split(" ")));

type Part = keyof ReturnType<typeof compiledWords>["owners"];

/** Some of those keys, each with the languages that have it. */
export class Vocabulary {
  readonly #owners: () => readonly number[];
  #byInitial: ReadonlyMap<string, readonly string[]> | undefined;

  constructor(part: Part) {
    this.#owners = lazy(() => compiledWords().owners[part]);
  }

  /** Whether this language has the key or, with none given, any language. */
  has(key: string, owner?: Grammar): boolean {
    const index = keyTable().indexOf(key);
    if (index === undefined) return false;
    const owners = this.#owners()[index] ?? 0;
    return (owner ? owners & (1 << GRAMMARS.indexOf(owner)) : owners) !== 0;
  }

  /** The keys that begin with this letter, in one language or in all. */
  withInitial(letter: string, owner?: Grammar): string[] {
    this.#byInitial ??= groupBy(this.keys(), (key) => key.charAt(0));
    return this.#byInitial.get(letter)?.filter((key) => this.has(key, owner)) ?? [];
  }

  keys(): string[] {
    return keyTable().keys.filter((_, index) => this.#owners()[index] !== 0);
  }
}
