import { statesMeaning } from "../../itsm/states.ts";
import { type Condition as Comparison, type Filter, termsOf } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import { groupBy } from "../group-by.ts";
import type { ReadingBuilder } from "./builder.ts";

/** Whether no row could meet both conditions, in which case listing both means either. */
export function excludes(builder: ReadingBuilder, a: Condition, b: Condition): boolean {
  if (a.exclusive && b.exclusive && a.field === b.field) {
    const [some, others] = [valuesIn(a), valuesIn(b)];
    return !some.every((value) => others.includes(value)) && !others.every((value) => some.includes(value));
  }
  const ended = statesMeaning(builder.scope.schema, "resolved", "closed", "cancelled");
  const isEnded = (condition: Condition): boolean =>
    condition.field === "state" &&
    condition.exclusive === true &&
    valuesIn(condition).every((value) => ended.includes(value));
  // A resolved record is still active, but not open.
  const rulesOut = (live: Condition, other: Condition): boolean =>
    /^(active|due_date)$/.test(live.field) &&
    valuesIn(live).includes("true") &&
    (live.filter.kind === "and" || other.verb === "closed");
  return (rulesOut(a, b) && isEnded(b)) || (rulesOut(b, a) && isEnded(a));
}

/** Reports conditions that contradict each other, since that means something was misread. */
export function checkConsistent(builder: ReadingBuilder, block: Filter): void {
  const required = (block.kind === "and" ? block.of : []).filter((term) => term.kind === "condition");
  for (const [field, terms] of groupBy(required, (term) => term.field)) {
    if (builder.problems.length > 0 || !contradict(terms)) continue;
    const ranges = builder
      .all("condition")
      .filter(({ condition }) => termsOf(condition.filter).some((term) => terms.some((one) => one === term)))
      .flatMap((clause) => clause.ranges);
    builder.addProblem(ranges, {
      kind: "ambiguous",
      message: `The conditions on ${field} contradict each other.`,
    });
  }
}

function contradict(terms: readonly Comparison[]): boolean {
  const distinct = (wanted: Comparison["operator"]): number =>
    new Set(terms.filter(({ operator }) => operator === wanted).map(({ values }) => JSON.stringify(values)))
      .size;
  const isAlsoEmpty = distinct("ISEMPTY") > 0 && terms.some(({ operator }) => operator !== "ISEMPTY");
  // "The last week of October" is not the past week and also October.
  const periods = distinct("BETWEEN") + Math.min(distinct("BETWEEN"), distinct(">="));
  const firstValues = (wanted: Comparison["operator"]): unknown[] =>
    terms.filter(({ operator }) => operator === wanted).map(({ values }) => values[0]);
  const isAlsoDenied = firstValues("=").some((value) => firstValues("!=").includes(value));
  return distinct("=") > 1 || periods > 1 || isAlsoEmpty || isAlsoDenied;
}

function valuesIn({ filter }: Condition): string[] {
  const values = termsOf(filter).flatMap((term) => (term.kind === "condition" ? term.values : []));
  return values.map((value) => (typeof value === "string" ? value : value.fn));
}
