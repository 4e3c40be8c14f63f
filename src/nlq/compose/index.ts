import { isFailure } from "../../failure.ts";
import { encode, encodeFilter } from "../../query/encode.ts";
import { clausesOf, EVERYTHING, type Filter, termsOf } from "../../query/tree.ts";
import type { Scope } from "../grammar/scope.ts";
import { open } from "../meaning/statuses.ts";
import type { Reading, Shape } from "../reading.ts";
import { matches, means } from "../vocabulary/words.ts";
import { ReadingBuilder } from "./builder.ts";
import { spendClosingVerbs } from "./closing-verbs.ts";
import { continueColumns } from "./columns.ts";
import { withHiddenOrs, withHiddenSubjects } from "./connectives.ts";
import { checkExceptions } from "./exceptions.ts";
import { checkHabit, checkRecurring } from "./habits.ts";
import {
  checkAsked,
  checkLastUpdate,
  checkReferring,
  checkShaping,
  checkTopicEdges,
  ignoredIn,
} from "./ignored.ts";
import { spellOutVagueWords, widen } from "./including.ts";
import { reportLeftovers } from "./leftovers.ts";
import { checkNowadays } from "./nowadays.ts";
import { readOwnRequest } from "./own-approvals.ts";
import { placePeriods } from "./periods.ts";
import { openAtPresent } from "./present.ts";
import { askOfRecord } from "./record.ts";
import { checkRelatedLists, checkRelativeClauses } from "./relative-clauses.ts";
import { divideCount, showOwnEquipment } from "./second-asks.ts";
import type { ClauseItem } from "./segmentation.ts";
import { shapeOf } from "./shape.ts";
import { shapingOf } from "./shaping.ts";
import { wholeAndPart } from "./share.ts";
import { sharePeriods } from "./shared-periods.ts";
import { expandFigures, trendOf } from "./trend.ts";
import {
  narrowToActor,
  narrowToAssignee,
  narrowToOpenWork,
  stateAsker,
  stateOurs,
  stateTickets,
} from "./workload.ts";

export type Composed = Omit<Reading, "resolution" | "candidates">;

/** The reading of the best segmentations. Where they give different queries, the question is ambiguous. */
export function compose(scope: Scope, segmentations: readonly ClauseItem[][], isOpenWork: boolean): Composed {
  const readings = segmentations.map((segmentation) => ({
    segmentation,
    reading: composeOne(scope, segmentation, isOpenWork),
  }));
  const sound = readings.filter(({ reading }) => reading.status !== "unclear");
  const [first = readings[0], ...others] = sound;
  if (!first) return composeOne(scope, [], isOpenWork);
  const rival = others.find(({ reading }) => essenceOf(reading) !== essenceOf(first.reading));
  if (!rival) return first.reading;

  const differing = first.segmentation.filter((clause) => !rival.segmentation.includes(clause));
  const range = { start: differing[0]?.start ?? 0, end: differing.at(-1)?.end ?? 0 };
  const problem = {
    text: scope.question.textOf(range),
    kind: "ambiguous",
    message: `This could mean ${describe(first.reading)} or ${describe(rival.reading)}.`,
    options: [],
    spans: [scope.question.spanOf(range)],
  } as const;
  return { ...first.reading, status: "unclear", problems: [problem] };
}

function composeOne(scope: Scope, segmentation: readonly ClauseItem[], isOpenWork: boolean): Composed {
  const revealed = withHiddenSubjects(scope, withHiddenOrs(scope, segmentation));
  const builder = new ReadingBuilder(scope, revealed);
  spendClosingVerbs(builder);
  readOwnRequest(builder);
  expandFigures(builder);
  placePeriods(builder);
  sharePeriods(builder);
  narrowToActor(builder);
  narrowToAssignee(builder);
  const trend = trendOf(builder);
  spellOutVagueWords(builder);
  widen(builder);
  checkExceptions(builder);
  checkRelativeClauses(builder);
  checkRelatedLists(builder);
  continueColumns(builder);
  askOfRecord(builder);
  divideCount(builder);
  showOwnEquipment(builder);
  const { order, ...shape } = shapeOf(builder);
  if (!trend) narrowToOpenWork(builder, shape.groupBy);
  const clauses = builder.all("condition");
  const implied = impliedFilter(builder, isOpenWork, trend ? undefined : shape);

  const { filter: whole, share: part } = wholeAndPart(builder, revealed, implied);
  const filter = encodable(builder, whole);
  const share = typeof part === "object" ? encodable(builder, part) : part;
  checkWords(builder, revealed, shape, order.length > 0);
  const unmatched = clauses
    .filter(({ condition }) => condition.missing)
    .map(({ ranges }) => builder.textOf(ranges));
  const understood = clauses.filter(({ condition }) => !condition.missing && !condition.problem);
  return {
    status: builder.problems.length > 0 ? "unclear" : unmatched.length > 0 ? "partial" : "complete",
    table: scope.schema.name,
    query: { filter, order },
    ...shape,
    trend,
    share,
    conditions: (filter === EVERYTHING ? [] : understood).map(({ condition, ranges }) => ({
      intent: builder.textOf(ranges),
      field: condition.field,
      filter: condition.filter,
      spans: ranges.map((range) => scope.question.spanOf(range)),
    })),
    shaping: shapingOf(builder),
    unmatched,
    ignored: ignoredIn(scope, revealed),
    assumptions: [...new Set(builder.assumptions)],
    problems: builder.problems.toSorted((a, b) => (a.spans[0]?.start ?? 0) - (b.spans[0]?.start ?? 0)),
  };
}

/** The condition that no word states, but that the question takes for granted. A trend has no `shape` here. */
function impliedFilter(
  builder: ReadingBuilder,
  isOpenWork: boolean,
  shape: Shape | undefined,
): Filter | undefined {
  const clauses = builder.all("condition");
  const fields = [...clauses.map(({ condition }) => condition), ...builder.all("including")];
  const isClosed = clauses.some(({ condition }) =>
    termsOf(condition.filter).some((term) => term.kind === "condition" && term.field === "closed_at"),
  );
  // What "came in over the weekend" may be done by now, unless nobody has taken it.
  const hasArrived =
    builder.scope.words.some(matches(/^verb created/)) &&
    !builder.scope.words.some(means("unassigned")) &&
    fields.some(({ field }) => field === "sys_created_on");
  const impliesOpen =
    isOpenWork &&
    !isClosed &&
    !hasArrived &&
    !fields.some(({ field }) => /^(state|active|closed_by|number)$/.test(field));
  if (!impliesOpen) return shape && openAtPresent(builder, shape);
  builder.assumptions.push("With no table named, open tasks of every kind are meant.");
  return open(builder.scope).filter;
}

/** States what was assumed, and reports each word that the reading does not account for. */
function checkWords(
  builder: ReadingBuilder,
  revealed: readonly ClauseItem[],
  shape: Shape,
  isSorted: boolean,
): void {
  stateTickets(builder, shape.groupBy);
  checkLastUpdate(builder, revealed, shape);
  stateOurs(builder);
  stateAsker(builder);
  checkNowadays(builder);
  checkHabit(builder);
  checkRecurring(builder);
  checkShaping(builder, revealed, shape.aggregate !== undefined || isSorted);
  checkReferring(builder, revealed);
  checkAsked(builder, revealed, shape);
  checkTopicEdges(builder, revealed);
  reportLeftovers(builder);
}

/** The filter, unless this instance could not be trusted to apply it. */
function encodable(
  builder: ReadingBuilder,
  filter: Composed["query"]["filter"],
): Composed["query"]["filter"] {
  const clauses = builder.all("condition");
  for (const { condition, ranges } of builder.scope.facts.honoursRelatedLists === false ? clauses : []) {
    const related = termsOf(condition.filter).find((term) => term.kind === "related");
    if (!related) continue;
    const message = `This instance ignores conditions on related rows. Ask about ${related.table} itself.`;
    builder.addProblem(ranges, { kind: "unsupported", message, options: [related.table] });
  }
  try {
    encodeFilter(filter);
    return filter;
  } catch (error) {
    if (!isFailure(error)) throw error;
    const ranges = clauses.flatMap((clause) => clause.ranges);
    builder.addProblem(ranges, {
      kind: "unsupported",
      message: "These conditions are too many for one query.",
    });
    return EVERYTHING;
  }
}

/** The same for two readings that differ only in the order of their conditions, or in a repeated one. */
function essenceOf(reading: Composed): string {
  const conditions = new Set(clausesOf(reading.query.filter).map((clause) => encodeFilter(clause)));
  const rest = describe({ ...reading, query: { ...reading.query, filter: EVERYTHING } });
  return [...[...conditions].sort(), rest].join("\n");
}

function describe({ query, aggregate, groupBy, limit, trend, share }: Composed): string {
  const figure = aggregate && `${aggregate.fn} ${aggregate.field ?? ""} ${groupBy.join()}`.trim();
  const period = trend && `per ${trend.interval} of ${trend.field}`;
  const part = typeof share === "object" && `the percentage with ${encodeFilter(share)}`;
  return [encode(query) || "every row", figure, period, part, limit && `limit ${limit}`]
    .filter(Boolean)
    .join(", ");
}
