import { dotWalked } from "../grammar/scope.ts";
import { dateColumnOf } from "../meaning/verbs.ts";
import { endingAt, isA, startingAt } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";
import { namesRecord } from "./disambiguate.ts";

const ACTUAL_DATES: Record<string, string> = { start_date: "work_start", end_date: "work_end" };

/** In "with caller name and phone" the last word is one more of the caller's fields, and no channel. */
export function continueColumns(builder: ReadingBuilder): void {
  const { scope } = builder;
  for (const clause of builder.all("condition")) {
    const [list, join] = [-2, -1].map((offset) => builder.beside(clause, offset));
    const [range] = clause.ranges;
    if (list?.kind !== "columns" || !/^(and|comma)$/.test(join?.kind ?? "")) continue;
    const word = endingAt(startingAt(scope.words, range?.start), range?.end).find(isA("field"));
    if (!word || scope.column(clause.condition.field)?.field.kind === "boolean") continue;
    const owner = list.fields.at(-1)?.split(".")[0];
    const path = owner && scope.column(dotWalked(owner, word.outcome.key))?.path;
    if (path) builder.replace(clause, { kind: "columns", fields: [path], ranges: clause.ranges });
  }
}

/** The fields that the question asks to see. Any other lone field is reported as lacking a value. */
export function columnsOf(builder: ReadingBuilder): string[] {
  const isOneRecord = namesRecord(builder);
  const shown = builder.clauses.flatMap((clause): readonly string[] => {
    if (clause.kind === "columns") return clause.fields;
    if (clause.kind === "verb" && isOneRecord) return dateAskedBy(builder, clause);
    if (clause.kind !== "focus") return [];
    if (clause.asked === "of" && builder.beside(clause, 1)?.kind === "focus") {
      builder.refuse(clause, "unsupported", "The record that follows has no such field.");
      return [];
    }
    if (isOneRecord || isListed(builder, clause) || asksForState(builder, clause)) return [clause.field];
    builder.refuse(clause, "incomplete", "This field has no value to compare it with.");
    return [];
  });
  return [...new Set(shown)];
}

/** "When was it closed". A verb that has no date is left to be reported. */
function dateAskedBy(builder: ReadingBuilder, clause: PlacedClause<"verb">): string[] {
  const date = dateColumnOf(builder.scope, clause.verb)?.path;
  const isAsked =
    builder.scope.extends("task") || builder.scope.words.some(({ outcome }) => outcome.key === "when");
  if (!date || !isAsked) return [];
  builder.replace(clause);
  // "When did it start" may mean the plan or what came of it.
  const actual =
    builder.scope.words.some(isA("past")) && builder.scope.column(ACTUAL_DATES[date] ?? "")?.path;
  return actual ? [date, actual] : [date];
}

/** "My laptop request status". */
function asksForState(builder: ReadingBuilder, clause: PlacedClause<"focus">): boolean {
  const followsNoun = builder.beside(clause, -1)?.kind === "subject";
  return clause.field === "state" && followsNoun && !builder.beside(clause, 1);
}

/** Whether the field is in a list that ends with "of", or that goes on from columns: "the state and age of". */
function isListed(builder: ReadingBuilder, clause: PlacedClause<"focus">): boolean {
  const at = builder.clauses.indexOf(clause);
  const endsList = (other: PlacedClause): boolean =>
    other.kind !== "and" && other.kind !== "comma" && (other.kind !== "focus" || other.asked !== undefined);
  const last = builder.clauses.slice(at).find(endsList);
  const first = builder.clauses.slice(0, at).findLast(endsList);
  // In "the emails of Network members" the name has taken the "of".
  const leadsToOwner =
    !first &&
    last?.kind === "condition" &&
    last.condition.isOwner === true &&
    last.condition.bare !== true &&
    builder.scope.words.some(
      ({ start, outcome }) => start === last.ranges[0]?.start && outcome.category === "link",
    ) &&
    builder.beside(last, 1)?.kind === "subject";
  if (leadsToOwner || (last?.kind === "focus" && last.asked === "of")) return true;
  return !clause.asked && first?.kind === "columns";
}
