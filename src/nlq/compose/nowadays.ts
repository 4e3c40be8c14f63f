import { isOnDate } from "../meaning/dates.ts";
import { definitePeriods } from "../suggest/periods.ts";
import type { ReadingBuilder } from "./builder.ts";

/** An average "these days" is not one of all time, but the words do not say how far back it goes. */
export function checkNowadays(builder: ReadingBuilder): void {
  const { words, question } = builder.scope;
  const said = words.find(({ outcome }) => outcome.key === "nowadays");
  const isLimited = builder
    .all("condition")
    .some(({ condition }) => condition.field === "active" || isOnDate(builder.scope, condition));
  const isOfEvents = builder.scope.extends("task") || builder.scope.extends("task_sla");
  if (!said || isLimited || !isOfEvents || !builder.has("count", "measure", "group") || builder.has("trend"))
    return;
  const options = definitePeriods(question, question.spanOf(said));
  builder.addProblem([said], {
    kind: "unsupported",
    message: "This period has no fixed first and last day.",
    options,
  });
}
