// Comparing people, teams or places is grouping by the one field that holds them all.

import { and, clausesOf, type Filter, oneOf, or, type Condition as Term, termsOf } from "../../query/tree.ts";
import type { Scope } from "../grammar/scope.ts";
import { groupBy } from "../group-by.ts";
import { actorsOf, isVerb } from "../meaning/verbs.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

/** A condition that names records of one table. `rest` is whatever else it says. */
interface Side {
  readonly clause: PlacedClause<"condition">;
  readonly table: string;
  readonly terms: readonly Term[];
  readonly rest: readonly Filter[];
}

/** Makes one condition and a grouping of "Ada vs Lucía", wherever each name stands. False if nothing is so compared. */
export function groupComparedNames(builder: ReadingBuilder, cues: readonly PlacedClause[]): boolean {
  const all = builder.all("condition").flatMap((clause) => sideOf(builder.scope, clause) ?? []);
  const [sides, others] = [...groupBy(all, ({ table }) => table).values()].filter(
    (some) => distinctTerms(some).length > 1,
  );
  const lead = sides?.find(({ clause }) => !clause.condition.isOwner) ?? sides?.[0];
  if (!sides || !lead || others || !sides.every((side) => followsLead(side, lead))) return false;

  const field = roleOf(builder, lead);
  const filter = and(anyOn(field, distinctTerms(sides)), ...lead.rest);
  const names = sides.flatMap(({ clause }) => clause.ranges);
  const assumptions = [`The comparison of "${builder.textOf(names)}" goes by ${field}.`];
  const condition = { ...lead.clause.condition, field, filter, assumptions, isOwner: false, name: undefined };
  for (const { clause } of sides.slice(1)) {
    const before = builder.beside(clause, -1);
    if (before?.kind === "or" || before?.kind === "and") builder.replace(before);
  }
  for (const spent of [...cues, ...sides.filter((side) => side !== lead).map(({ clause }) => clause)])
    builder.replace(spent);
  builder.replace(lead.clause, { kind: "condition", condition, ranges: names });
  builder.clauses.push({ kind: "group", fields: [field], ranges: cues[0]?.ranges ?? names });
  return true;
}

function sideOf(scope: Scope, clause: PlacedClause<"condition">): Side | undefined {
  const { filter, negated, problem, missing } = clause.condition;
  const tableOf = (term: Filter): string | undefined =>
    term.kind === "condition" && /^(=|IN|DYNAMIC)$/.test(term.operator)
      ? scope.column(term.field)?.field.reference
      : undefined;
  const parts = clausesOf(filter);
  const [naming, second] = parts.filter((part) => termsOf(part).every(tableOf));
  if (!naming || second || negated || problem || missing) return undefined;
  const terms = termsOf(naming).filter((term) => term.kind === "condition");
  const [table, other] = new Set(terms.map(tableOf));
  return table && !other
    ? { clause, table, terms, rest: parts.filter((part) => part !== naming) }
    : undefined;
}

/** A name alone takes the other side's role. In "opened by Ada vs resolved by Lucía" each has its own. */
function followsLead({ clause: { condition }, rest }: Side, lead: Side): boolean {
  const isAlike =
    condition.field === lead.clause.condition.field && JSON.stringify(rest) === JSON.stringify(lead.rest);
  return isAlike || (condition.isOwner === true && rest.length === 0);
}

/** One term for each record that is named, whichever fields it is on. */
function distinctTerms(sides: readonly Side[]): Term[] {
  const single = sides
    .flatMap(({ terms }) => terms)
    .flatMap((term): Term[] =>
      term.operator === "IN"
        ? term.values.map((value) => ({ ...term, operator: "=", values: [value] }))
        : [term],
    );
  return [...new Map(single.map((term) => [JSON.stringify(term.values), term])).values()];
}

function anyOn(field: string, terms: readonly Term[]): Filter {
  const ids = terms.flatMap(({ operator, values: [id] }) =>
    operator === "=" && typeof id === "string" ? id : [],
  );
  return ids.length === terms.length ? oneOf(field, ids) : or(...terms.map((term) => ({ ...term, field })));
}

/** People whose role is left open are those who did what the question asks about, or else the assignees. */
function roleOf({ scope }: ReadingBuilder, { clause: { condition }, table }: Side): string {
  if (!condition.isOwner || table !== "sys_user") return condition.field;
  const actors = scope.words.flatMap(({ outcome: { category, key } }) =>
    /^(baseV|v)erb$/.test(category) && isVerb(key) && /^(resolved|closed|reported|opened|created)$/.test(key)
      ? actorsOf(key)
      : [],
  );
  const isOpen = scope.words.some(({ outcome }) => outcome.category === "status" && outcome.key === "open");
  return scope.column([...(isOpen ? [] : actors), "assigned_to"].join(" "))?.path ?? condition.field;
}
