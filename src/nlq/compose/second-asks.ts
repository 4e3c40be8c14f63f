// Whether a field that a question asks about is a column to show, or something to count by.
import { ASSIGNEE } from "../meaning/verbs.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import type { ReadingBuilder } from "./builder.ts";

/** "How many are in stock, and where are they" divides the count. */
export function divideCount(builder: ReadingBuilder): void {
  const [asked, another] = builder.all("columns");
  if (!asked || another || asked.fields.length > 1 || !builder.has("count") || builder.has("group")) return;
  // Beside a number, the second question is about that record.
  if (recordNumbersIn(builder.scope.question).length > 0) return;
  const field = builder.scope.column(asked.fields.join())?.field;
  const isSecondQuestion = startingAt(builder.scope.words, asked.ranges[0]?.start).some(isA("and", "comma"));
  if (isSecondQuestion && (field?.reference || field?.choices))
    builder.replace(asked, { kind: "group", fields: asked.fields, ranges: asked.ranges });
}

/** "Which model does Ada have" shows it. One person's equipment is too little to count by. */
export function showOwnEquipment(builder: ReadingBuilder): void {
  const { scope } = builder;
  const isEquipment = scope.extends("cmdb_ci_hardware") || scope.extends("alm_asset");
  const holder = scope.column(ASSIGNEE)?.path;
  const isOfOnePerson = builder
    .all("condition")
    .some(
      ({ condition: { field, filter } }) =>
        field === holder && filter.kind === "condition" && filter.operator === "=",
    );
  if (!isEquipment || !isOfOnePerson || builder.has("count", "most", "measure")) return;
  for (const focus of builder.all("focus").filter(({ asked }) => asked === "which"))
    builder.replace(focus, { kind: "columns", fields: [focus.field], ranges: focus.ranges });
}
