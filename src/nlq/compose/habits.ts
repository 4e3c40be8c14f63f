import type { Value } from "../../query/tree.ts";
import { isOnDate } from "../meaning/dates.ts";
import { holds } from "../text/ranges.ts";
import { isA, matches } from "../vocabulary/words.ts";
import type { ReadingBuilder } from "./builder.ts";

const NO_RECURRENCE = "No query finds a weekday or an hour in every week. Name a date, or count per day.";

/** "Every Monday" and "what comes in between noon and 2 pm" are not about one day. */
export function checkHabit(builder: ReadingBuilder): void {
  const { scope } = builder;
  const habit = scope.words.find(matches(/^cue habit$/));
  if (!habit) return;
  const wholes = [habit, ...scope.words.filter(isA("weekday"))];
  const others = scope.words.filter((word) => !wholes.some((whole) => holds(whole, word)));
  const hasDay = scope.question.tokens[habit.end]?.kind === "number";
  if (hasDay || others.some(isA("calendar", "shift", "month", "unit"))) return;
  for (const clause of builder.all("condition").filter(({ condition }) => isOnDate(scope, condition))) {
    const { filter } = clause.condition;
    const isOneDay =
      filter.kind === "condition" && filter.operator === "BETWEEN" && spansOneDay(filter.values);
    if (isOneDay) builder.refuse(clause, "unsupported", NO_RECURRENCE);
  }
}

/** In 先月、週末に起票された the weekend is each one of the longer period, and so it is in a percentage. */
export function checkRecurring(builder: ReadingBuilder): void {
  const { words } = builder.scope;
  const day = words.find(matches(/^cue recurring$/));
  if (!day || words.some(matches(/^calendar (day|week)/))) return;
  const isWithinLonger = words.some(matches(/^(calendar|unit) (month|quarter|year)/));
  const hasDate = builder.scope.question.tokens[day.start - 2]?.kind === "number";
  if ((isWithinLonger || builder.has("share")) && !hasDate)
    builder.addProblem([day], { kind: "unsupported", message: NO_RECURRENCE });
}

function spansOneDay([from, to]: readonly Value[]): boolean {
  return (
    typeof from === "object" &&
    typeof to === "object" &&
    from.args[0] !== undefined &&
    from.args[0] === to.args[0]
  );
}
