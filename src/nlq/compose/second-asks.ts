// Whether a second thing that a question asks is a column to show, something to count by, or another question.
import { ASSIGNEE } from "../meaning/verbs.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

/** "How many are in stock, and where are they" divides the count. */
export function divideCount(builder: ReadingBuilder): void {
  const [asked, another] = builder.all("columns");
  if (!asked || another || asked.fields.length > 1 || !builder.has("count") || builder.has("group")) return;
  // Beside a number, the second question is about that record.
  if (recordNumbersIn(builder.scope.question).length > 0) return;
  const field = builder.scope.column(asked.fields.join())?.field;
  const isJoined = startingAt(builder.scope.words, asked.ranges[0]?.start).some(isA("and", "comma"));
  if (isJoined && (field?.reference || field?.choices))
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

/** Whether a count asks for a figure of its own: "how many by phone, how many by email" is not the count of both. */
export function isSecondQuestion(builder: ReadingBuilder, count: PlacedClause, isGrouped: boolean): boolean {
  const earlier = builder.clauses.slice(0, builder.clauses.indexOf(count));
  const follows = (kinds: RegExp): boolean => earlier.some(({ kind }) => kinds.test(kind));
  const [before, after] = [-1, 1].map((offset) => builder.beside(count, offset)?.kind);
  const first = earlier.find(({ kind }) => kind === "count");
  // "Who manages it, and how many members has it" counts records that the first question does not name.
  if (!first) return before === "and" && after === "subject" && follows(/^group$/) && !follows(/^subject$/);
  if (before === "and") return true;
  const hasOwnRecords = before === "comma" && (after === "condition" || after === "subject");
  const isRepeated = builder.textOf(first.ranges) === builder.textOf(count.ranges);
  return !isGrouped && (hasOwnRecords || isRepeated);
}
