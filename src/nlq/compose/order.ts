import type { Sort } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import { isScale } from "../meaning/choices.ts";
import { isOnDate } from "../meaning/dates.ts";
import { matches, within } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

const COUNTERS = /_count$|^related_incidents$/;
const EVENT_DATES = /^(sys_updated_on|resolved_at|closed_at|published)$/;
const LARGEST_LIMIT = 10_000;

export function limitOf(builder: ReadingBuilder): number | undefined {
  const [first, ...others] = builder.all("limit").filter(({ limit }) => limit !== undefined);
  if (first?.limit === undefined) return undefined;
  for (const other of others) builder.refuse(other, "ambiguous", "The question has two limits.");

  // A number alone is a limit only where it counts the records or stands by an order.
  const later = builder.clauses.slice(builder.clauses.indexOf(first) + 1);
  const noun = later.find(
    ({ kind }) => !["condition", "sort", "extreme", "most", "link", "comma"].includes(kind),
  );
  const isByOrder = [-1, 1].some((offset) => builder.beside(first, offset)?.kind === "sort");
  const isBySuperlative = builder.scope.words.some(
    ({ start, outcome }) => start === first.ranges[0]?.end && outcome.category === "extreme",
  );
  const isRanked = isByOrder || (isBySuperlative && noun?.kind === "group");
  const isPlaced = !first.bare || isRanked || noun?.kind === "subject" || noun?.kind === "focus";
  if (!isPlaced) builder.refuse(first, "incomplete", "It is not clear what this number is.");
  else if (!Number.isInteger(first.limit) || first.limit < 1 || first.limit > LARGEST_LIMIT) {
    builder.refuse(first, "unknown_value", `A limit is a whole number from 1 to ${LARGEST_LIMIT}.`);
  } else return first.limit;
  return undefined;
}

/** Whether the sort is worded as "by last updated". */
function isByLastUpdate({ scope }: ReadingBuilder, { field, ranges }: PlacedClause<"sort">): boolean {
  return field === "sys_updated_on" && within(scope.words, ranges).some(matches(/^shift -1/));
}

/** Of records "resolved last week", the newest are those that were resolved last. */
function followEvent(builder: ReadingBuilder): void {
  const [event, another] = builder
    .all("condition")
    .filter(
      ({ condition: { filter } }) => filter.kind === "condition" && /^(BETWEEN|>)/.test(filter.operator),
    )
    .filter(({ condition }) => isOnDate(builder.scope, condition));
  if (!event || another || !EVENT_DATES.test(event.condition.field)) return;
  for (const sort of builder.all("sort")) {
    if (sort.assumed && sort.descending && sort.field === "sys_created_on")
      builder.replace(sort, { ...sort, field: event.condition.field });
  }
}

/** The sorts, each with whether it descends, where the question says so. */
function directedSorts(builder: ReadingBuilder): Map<PlacedClause<"sort">, boolean | undefined> {
  const sorts = builder.all("sort");
  const stated = sorts.filter(({ assumed }) => !assumed);
  const descending = new Map(sorts.map((sort) => [sort, sort.descending]));
  const spent = new Set<PlacedClause>();

  // "Sorted by due date, oldest first": what comes after a field that has no direction is its direction.
  for (const clause of [...builder.all("direction"), ...sorts.filter(({ assumed }) => assumed)]) {
    const undirected = stated.filter((sort) => descending.get(sort) === undefined);
    const place = builder.clauses.indexOf(clause);
    const open = undirected.findLast((sort) => builder.clauses.indexOf(sort) < place) ?? undirected[0];
    const column = builder.scope.column(open?.field ?? "");
    if (open && column && (clause.kind === "direction" || isDateField(column.field))) {
      const isBackwards = clause.kind === "direction" && clause.byRank && isScale(column);
      descending.set(open, isBackwards ? !clause.descending : clause.descending);
      spent.add(clause);
    } else if (clause.kind === "direction") builder.refuse(clause, "incomplete", "Sorted by which field?");
  }
  return new Map([...descending].filter(([sort]) => !spent.has(sort)));
}

export function orderOf(builder: ReadingBuilder): Sort[] {
  followEvent(builder);
  const descending = directedSorts(builder);
  const order = [...descending.keys()];
  for (const sort of order.filter(({ assumed }) => assumed)) {
    const first = sort.descending ? "newest" : sort.field === "sys_created_on" ? "oldest" : "earliest";
    builder.assumptions.push(`"${builder.textOf(sort.ranges)}" means ${first} first, by ${sort.field}.`);
  }
  // Whoever sorts "by views" wants those with the most, and "by last updated" the latest.
  const isRanking = (sort: PlacedClause<"sort">): boolean =>
    descending.get(sort) === undefined && (COUNTERS.test(sort.field) || isByLastUpdate(builder, sort));
  for (const { field } of order.filter(isRanking))
    builder.assumptions.push(`The ${COUNTERS.test(field) ? "largest" : "latest"} ${field} comes first.`);
  const byField = new Map<string, Sort>();
  for (const sort of order) {
    const earlier = byField.get(sort.field);
    const said = descending.get(sort);
    if (!earlier) byField.set(sort.field, { field: sort.field, descending: said ?? isRanking(sort) });
    else if (said === !earlier.descending)
      builder.refuse(sort, "ambiguous", "This contradicts an earlier sort order.");
  }
  for (const { field, descending } of byField.values()) {
    const column = builder.scope.column(field);
    if (descending && column && isScale(column))
      builder.assumptions.push(`The lowest ${field} comes first, since it has the largest number.`);
  }
  return [...byField.values()];
}
