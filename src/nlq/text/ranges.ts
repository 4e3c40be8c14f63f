import type { TokenRange } from "./tokens.ts";

export function holds(outer: TokenRange, inner: TokenRange): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function covers(at: number): (range: TokenRange) => boolean {
  return ({ start, end }) => start <= at && at < end;
}

/** Whether the outer range holds the inner one, and more. */
export function encloses(outer: TokenRange, inner: TokenRange): boolean {
  return holds(outer, inner) && !holds(inner, outer);
}

export function indexesOf({ start, end }: TokenRange): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}
