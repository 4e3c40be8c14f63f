import type { Clause, ParseProblem } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import type { Problem } from "../reading.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { ClauseItem } from "./segmentation.ts";

/** A clause, with the ranges of the question that it accounts for. */
export type PlacedClause<Kind extends Clause["kind"] = Clause["kind"]> = Clause & {
  readonly kind: Kind;
  readonly ranges: readonly TokenRange[];
};

function clausesIn(clause: Clause): readonly Clause[] {
  if (clause.kind === "several") return clause.of;
  return [clause, ...((clause.kind === "condition" && clause.alongside) || [])];
}

/** Turns a segmentation into a reading. Each stage rewrites or consumes the clauses that it handles. */
export class ReadingBuilder {
  readonly scope: Scope;
  /** In the question's order, without filler. */
  clauses: PlacedClause[];
  /** Whether a word such as "breakdown" announces a grouping. */
  readonly isShaping: boolean;
  readonly assumptions: string[] = [];
  readonly problems: Problem[] = [];

  constructor(scope: Scope, segmentation: readonly ClauseItem[]) {
    this.scope = scope;
    this.isShaping = segmentation.some(
      ({ meaning }) => meaning.kind === "filler" && meaning.role === "shaping",
    );
    const isRequest = this.isShaping || segmentation.some(({ meaning }) => meaning.kind === "request");
    const isFiller = (clause: Clause): boolean =>
      clause.kind === "condition"
        ? isRequest && clause.condition.mayBeCourtesy === true
        : /filler|request/.test(clause.kind);
    this.clauses = segmentation
      .filter(({ meaning }) => !isFiller(meaning))
      .flatMap(({ meaning, start, end }) =>
        clausesIn(meaning).map((clause) => ({
          ...clause,
          ranges: [{ start, end }],
        })),
      );
    for (const clause of segmentation.filter(
      ({ meaning }) => meaning.kind === "condition" && isFiller(meaning),
    )) {
      this.assumptions.push(`"${this.textOf([clause])}" was taken as courtesy, not as a condition.`);
    }
  }

  all<Kind extends Clause["kind"]>(kind: Kind): PlacedClause<Kind>[] {
    return this.clauses.filter((clause): clause is PlacedClause<Kind> => clause.kind === kind);
  }

  has(...kinds: Clause["kind"][]): boolean {
    return this.clauses.some(({ kind }) => kinds.includes(kind));
  }

  /** The clause at this offset from another, which is negative for an earlier one. */
  beside(clause: PlacedClause, offset: number): PlacedClause | undefined {
    return this.clauses[this.clauses.indexOf(clause) + offset];
  }

  replace(clause: PlacedClause, ...others: PlacedClause[]): void {
    this.clauses = this.clauses.flatMap((old) => (old === clause ? others : [old]));
  }

  textOf(ranges: readonly TokenRange[]): string {
    const ordered = ranges.toSorted((a, b) => a.start - b.start);
    return ordered.map((range) => this.scope.question.textOf(range)).join(" … ");
  }

  refuse(clause: PlacedClause, kind: ParseProblem["kind"], message: string, options?: string[]): void {
    this.addProblem(clause.ranges, { kind, message, options });
  }

  addProblem(ranges: readonly TokenRange[], { kind, message, options = [], range }: ParseProblem): void {
    const atFault = range ? [range] : ranges;
    const spans = atFault.map((one) => this.scope.question.spanOf(one));
    const text = this.textOf(atFault);
    if (
      !this.problems.some(
        (one) => one.text === text && one.kind === kind && one.spans[0]?.start === spans[0]?.start,
      )
    )
      this.problems.push({ text, kind, message, options, spans });
  }
}
