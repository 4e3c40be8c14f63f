import { dateColumnOf } from "../meaning/verbs.ts";
import type { ReadingBuilder } from "./builder.ts";

/** A verb that an earlier clause has read is no state as well: "hat Ada … gelöst" includes what is closed by now. */
export function spendClosingVerbs(builder: ReadingBuilder): void {
  const { scope } = builder;
  for (const clause of [...builder.all("condition"), ...builder.all("focus")]) {
    const { closedBy } = clause.kind === "condition" ? clause.condition : clause;
    if (!closedBy) continue;
    const holder = builder.clauses.find(({ ranges }) =>
      ranges.some(({ start, end }) => start < closedBy.end && closedBy.end <= end),
    );
    if (!holder) continue;
    if (holder.ranges.every(({ start, end }) => closedBy.start <= start && end === closedBy.end)) {
      builder.replace(holder);
      continue;
    }
    // The verb may have a period of its own, or say how the work ended: "innerhalb des SLA gelöst".
    const date = dateColumnOf(scope, closedBy.verb)?.path;
    const isOtherUse =
      holder.kind === "condition" &&
      holder.condition.field !== date &&
      holder.condition.verb !== closedBy.verb;
    if (isOtherUse) builder.refuse(clause, "ambiguous", "It is not clear what this person or group did.");
  }
}
