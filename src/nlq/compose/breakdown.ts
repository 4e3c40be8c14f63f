import { isScale } from "../meaning/choices.ts";
import { matches, startingAt } from "../vocabulary/words.ts";
import type { ReadingBuilder } from "./builder.ts";

/** A breakdown "in descending order" keeps its groups, and orders their counts. */
export function keepBreakdown(builder: ReadingBuilder): void {
  const { scope } = builder;
  if (!builder.isShaping || scope.hasCue("rank")) return;
  const hasGroups = (name: string): boolean => {
    const field = scope.column(name)?.field;
    return Boolean(field?.choices || field?.reference);
  };

  if (builder.has("direction") && !builder.has("sort")) {
    for (const group of builder.all("group").filter(({ fields }) => fields.every(hasGroups)))
      builder.replace(group, { ...group, maySort: false });
  }
  const [sort, other] = builder.all("sort");
  if (sort?.descending === undefined || other || builder.has("group") || !hasGroups(sort.field)) return;
  const { field, descending, ranges } = sort;
  // "Sorted by priority descending" is an order, whatever announced it.
  if (startingAt(scope.words, ranges[0]?.start ?? 0).some(matches(/^cue sorted$/))) return;
  const column = scope.column(field);
  // "Most urgent first" sorts a scale upwards too, and does not mean the smallest count first.
  if (!descending && column && isScale(column)) {
    builder.refuse(sort, "ambiguous", "This could order the records, or the counts of a breakdown.");
  } else
    builder.replace(sort, { kind: "group", fields: [field], ranges }, { kind: "most", descending, ranges });
}
