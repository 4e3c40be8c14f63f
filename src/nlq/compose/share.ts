import { and, type Filter, termsOf, where } from "../../query/tree.ts";
import { breachedSla } from "../meaning/rates.ts";
import { STATUSES } from "../meaning/statuses.ts";
import type { Reading } from "../reading.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { filterOf } from "./logic.ts";
import type { ClauseItem } from "./segmentation.ts";
import { ONE_FIGURE } from "./shape.ts";
import { isDated, partOf } from "./share-part.ts";
import { eventPeriodIn, movedTo, withoutEventPeriod } from "./shared-periods.ts";
import { describesTopic } from "./trend.ts";

type ConditionClause = PlacedClause<"condition">;

/** The question's filter and, for a percentage, its part. `implied` holds for both. */
export function wholeAndPart(
  builder: ReadingBuilder,
  segmentation: readonly ClauseItem[],
  implied: Filter | undefined,
): { filter: Filter; share?: Reading["share"] } {
  const [share] = builder.all("share");
  if (!share) return { filter: and(implied, filterOf(builder)) };
  checkOneFigure(builder, share);

  const said = partOf(builder, segmentation);
  if (said === "groups") return { filter: and(implied, filterOf(builder)), share: said };
  const part = withPeriodOnWhole(builder, said);
  if (part.length === 0) {
    builder.refuse(share, "incomplete", "It is not clear which records are the part, and which the whole.");
    return { filter: and(implied, filterOf(builder)) };
  }
  const inPart = withConnectives(builder, part);
  const whole = and(
    implied,
    filterOf(
      builder,
      builder.clauses.filter((clause) => !inPart.includes(clause)),
    ),
  );
  const among = part.length === 1 && part[0] ? amongOf(builder, part[0]) : undefined;
  for (const absent of part.filter(({ condition }) => condition.missing)) {
    builder.refuse(absent, "unsupported", "The table has no such field.");
  }
  const asked = builder.textOf(part.flatMap(({ ranges }) => ranges));
  builder.assumptions.push(
    `The percentage is of "${asked}", among the records that meet the other conditions.`,
  );
  return {
    filter: and(whole, among),
    share: and(whole, filterOf(builder, inPart)),
  };
}

function checkOneFigure(builder: ReadingBuilder, share: PlacedClause<"share">): void {
  const named = builder.all("share").filter(({ part }) => part);
  // Response and resolution SLAs each have a percentage of their own.
  const kinds = builder.has("group")
    ? []
    : builder.all("condition").filter(({ condition }) => condition.field === "sla.name");
  for (const other of [...named.slice(1), ...kinds.slice(1), ...builder.all("measure")]) {
    builder.refuse(other, "unsupported", ONE_FIGURE);
  }

  if (describesTopic(builder, share, [-1])) {
    builder.refuse(
      share,
      "ambiguous",
      "This could ask for a percentage, or be part of a text to search for.",
    );
  }
}

/** "The percentage approved this year" is of that year's records, and not of all that there ever were. */
function withPeriodOnWhole(builder: ReadingBuilder, part: ConditionClause[]): ConditionClause[] {
  const [event, other] = part;
  const period = event && !other ? eventPeriodIn(event.condition.filter) : undefined;
  const isWholeDated = builder.all("condition").some((one) => one !== event && isDated(builder, one));
  const [date] = period ? termsOf(period).filter((term) => term.kind === "condition") : [];
  if (!event || !period || !date || isWholeDated || event.condition.among || event.condition.negated)
    return part;
  const rest = withoutEventPeriod(event.condition.filter);
  // What was only updated in a period, or has been left alone since, may be of any age.
  if (date.operator.startsWith("<") || (date.field === "sys_updated_on" && rest.length === 0)) return part;

  const happened =
    date.field === "reopened_time"
      ? STATUSES.reopened(builder.scope)?.filter
      : where(date.field, "ISNOTEMPTY");
  const undated = {
    ...event,
    condition: { ...event.condition, filter: rest.length > 0 ? and(...rest) : and(happened) },
  };
  const field = "sys_created_on";
  const created = { field, filter: movedTo(field, period), assumptions: [`The period applies to ${field}.`] };
  builder.replace(event, undated, { ...event, condition: created });
  return [undated];
}

/** The only records that could meet the part, where that is fewer than all. */
function amongOf(
  builder: ReadingBuilder,
  { condition: { field, among } }: ConditionClause,
): Filter | undefined {
  if (among || (field !== "task_sla" && field !== "close_code")) return among;
  const isOnSlas = field === "task_sla";
  builder.assumptions.push(`Records with no ${isOnSlas ? "SLA" : "close code"} are left out.`);
  return isOnSlas ? breachedSla(builder.scope).among : where(field, "ISNOTEMPTY");
}

/** The part's conditions, with the connectives between them. An "or" may not join the part to the whole. */
function withConnectives(builder: ReadingBuilder, part: readonly PlacedClause[]): PlacedClause[] {
  const conditions = builder.all("condition");
  return builder.clauses.filter((clause) => {
    if (!/^(and|or|comma)$/.test(clause.kind)) return part.includes(clause);
    const at = builder.clauses.indexOf(clause);
    const next = conditions.findIndex((one) => builder.clauses.indexOf(one) > at);
    const sides = [conditions[next - 1], conditions[next]].filter((one) => one && part.includes(one)).length;
    if (sides === 1 && clause.kind === "or")
      builder.refuse(clause, "ambiguous", "This joins the part to the whole.");
    return sides === 2;
  });
}
