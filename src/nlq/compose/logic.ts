import { and, type Filter, oneOf, or } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { checkConsistent, excludes } from "./contradictions.ts";

type Connective = "and" | "or" | "comma";

/** A condition, with what stands between it and the one before. */
interface Operand extends Condition {
  readonly ranges: readonly TokenRange[];
  readonly joinedBy?: Connective;
  /** It follows "versus", which sets values of one field side by side. */
  readonly isCompared: boolean;
  /** How often the table was named before it, and before its connective. */
  readonly subjectsBefore: number;
  readonly subjectsBeforeJoin: number;
}

/** Neighbours are ANDed, "or" joins its neighbours, and several values of one field are a set. */
export function filterOf(
  builder: ReadingBuilder,
  clauses: readonly PlacedClause[] = builder.clauses,
): Filter {
  const subjects = clauses.filter(({ kind }) => kind === "subject").length;
  const blocks = blocksOf(builder, operandsOf(builder, clauses), subjects).map((block) =>
    withoutRepeats(and(...disjunctionsOf(builder, block).map(anyOf))),
  );
  for (const block of blocks) checkConsistent(builder, block);
  return or(...blocks);
}

/** "Spare laptops in stock" says one thing twice. */
function withoutRepeats(filter: Filter): Filter {
  if (filter.kind !== "and") return filter;
  return and(...new Map(filter.of.map((term) => [JSON.stringify(term), term])).values());
}

function operandsOf(builder: ReadingBuilder, clauses: readonly PlacedClause[]): Operand[] {
  const operands: Operand[] = [];
  let join: { clause: PlacedClause; kind: Connective; subjects: number } | undefined;
  let subjects = 0;
  const checkOr = (isStray: boolean | undefined): void => {
    if (join?.kind !== "or" || !isStray) return;
    const message = "This needs a condition of this table on each side.";
    builder.addProblem(join.clause.ranges, { kind: "incomplete", message });
  };

  for (const clause of clauses) {
    const { kind } = clause;
    if (kind === "subject") subjects += 1;
    if (kind === "or" || (kind === "and" && join?.kind !== "or") || (kind === "comma" && !join)) {
      join = { clause, kind, subjects };
    }
    if (clause.kind !== "condition") continue;

    const previous = operands.at(-1);
    checkOr(!previous || previous.missing || clause.condition.missing);
    operands.push({
      ...clause.condition,
      ranges: clause.ranges,
      joinedBy: previous && join?.kind,
      isCompared: join?.clause.kind === "or" && join.clause.isVersus === true,
      subjectsBefore: subjects,
      subjectsBeforeJoin: join?.subjects ?? 0,
    });
    join = undefined;
  }
  checkOr(true);
  return operands.filter(({ missing, problem }) => !missing && !problem);
}

/**
 * "P1 on hold or P2 in progress" is two whole alternatives, because both sides speak of the same fields.
 * So is "new incidents or overdue incidents", because each side names the table.
 */
function blocksOf(builder: ReadingBuilder, operands: Operand[], subjects: number): Operand[][] {
  for (const [at, operand] of operands.entries()) {
    const { joinedBy, subjectsBeforeJoin } = operand;
    if (at === 0 || !joinedBy || joinedBy === "comma") continue;
    const [left, right] = [operands.slice(0, at), operands.slice(at)];
    const shared = left.filter(({ field }) => right.some((other) => other.field === field)).length;
    const previous = left.at(-1);
    // In "mine about A or B or C" the rest only goes on with one list.
    const isList = right.every((one) => one.joinedBy === "or" && one.field === previous?.field);
    const isParallel = left.length > 1 && right.length > 1 && shared > 0 && !operand.isCompared && !isList;
    const repeatsSubject = subjectsBeforeJoin > 0 && subjectsBeforeJoin < subjects;
    const isSet =
      (operand.field === previous?.field || (operand.isOwner && previous?.isOwner)) && !isParallel;
    if (isSet || !(repeatsSubject || (joinedBy === "or" && isParallel))) continue;

    // In "my P1 on hold or P2 in progress", "my" may cover one side or both.
    const isUneven =
      !repeatsSubject &&
      left.length !== right.length &&
      !right.some((one, i) => i > 0 && one.joinedBy === "or");
    if (isUneven || (joinedBy === "and" && shared === 0)) ambiguous(builder, previous, operand);
    return [left, ...blocksOf(builder, right, subjects)];
  }
  return [operands];
}

/** Groups the operands into lists of conditions, of which one in each list must hold. */
function disjunctionsOf(builder: ReadingBuilder, operands: Operand[]): Operand[][] {
  const disjunctions: Operand[][] = [];
  for (const [at, operand] of operands.entries()) {
    const rival = disjunctions.find((disjunction) =>
      disjunction.every((other) => excludes(builder, other, operand)),
    );
    const isCoOwner = operand.joinedBy === "and" && operand.isOwner;
    const owners = isCoOwner
      ? disjunctions.find((disjunction) => disjunction.every(({ isOwner }) => isOwner))
      : undefined;
    const joined = operand.joinedBy === "or" ? disjunctions.at(-1) : operand.joinedBy && (rival ?? owners);
    if (joined) joined.push(operand);
    else disjunctions.push([operand]);

    if (rival && !operand.joinedBy) ambiguous(builder, rival[0], operand);
    else if (lacksBrackets(operands, at)) ambiguous(builder, operands[at - 1], operand);
  }
  return disjunctions;
}

/** "A and B or C", "A, B or C" and "not A or B" can each be bracketed in two ways, unless the or makes a set. */
function lacksBrackets(operands: Operand[], at: number): boolean {
  const [before, left, right, after] = [-2, -1, 0, 1].map((offset) => operands[at + offset]);
  if (!left || right?.joinedBy !== "or") return false;
  if (left.negated && !right.negated) return true;
  const isListed = left.joinedBy === "comma" && before?.subjectsBefore === left.subjectsBefore;
  const isMixed = (before && (left.joinedBy === "and" || isListed)) || after?.joinedBy === "and";
  return left.field !== right.field && isMixed === true;
}

function ambiguous(builder: ReadingBuilder, ...operands: (Operand | undefined)[]): void {
  const ranges = operands.flatMap((operand) => operand?.ranges ?? []);
  const message = "It is not clear how these conditions combine.";
  builder.addProblem(ranges, { kind: "ambiguous", message, options: ["either … or …"] });
}

function anyOf(alternatives: Operand[]): Filter {
  const filters = alternatives.map(({ filter }) => filter);
  const field = filters[0]?.kind === "condition" ? filters[0].field : "";
  const values = filters.flatMap((filter): readonly unknown[] => {
    const isMember =
      filter.kind === "condition" && filter.field === field && /^(=|IN)$/.test(filter.operator);
    return isMember ? filter.values : [undefined];
  });
  return values.every((value) => typeof value === "string") ? oneOf(field, values) : or(...filters);
}
