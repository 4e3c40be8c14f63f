import { isLiteral } from "../../query/encode.ts";
import { and, oneOf, or, termsOf, where } from "../../query/tree.ts";
import { tidy } from "../../text/fold.ts";
import { storedAt } from "../../text/moment.ts";
import { COST } from "../grammar/costs.ts";
import type { Columns, Condition, Duration, Predicate, Reference, Text, Value } from "../grammar/meanings.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { searchable } from "../text/stems.ts";
import { compareChoice, hasChoice, hasChoiceText, operatorOf } from "./choices.ts";
import { combined, forAll, forAny, missing, negated, unanswerable, withAssumption } from "./conditions.ts";
import { during } from "./dates.ts";

const SECONDS: Partial<Record<Duration["unit"], number>> = {
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
};
const PER_GIGABYTE: Partial<Record<string, number>> = { ram: 1024, disk_space: 1 };
const MONEY = /_(price|cost|fee)$/;
const PROSE = /description|^text$|notes$|_plan$|^(name|title|justification|workaround)$/;
const HOLDS_SECONDS = ["calendar_stc", "business_stc"];

export type ValuePredicate = Exclude<Predicate, { kind: "references" }>;
type TextPredicate = Extract<Predicate, { kind: "text" }>;
type Texts = TextPredicate["texts"];

/** The condition that a predicate makes on a column, if the column's type allows it. */
export function applyPredicate(column: Column, predicate: ValuePredicate): Condition | undefined {
  const { path: field } = column;
  const { kind, choices } = column.field;
  switch (predicate.kind) {
    case "empty":
      if (kind === "journal") return unreadableJournal(field);
      // A counter that has counted nothing holds 0.
      if (field.endsWith("_count"))
        return { field, filter: or(where(field, "=", "0"), where(field, "ISEMPTY")) };
      return { field, filter: kind === "boolean" ? where(field, "=", "false") : where(field, "ISEMPTY") };
    case "flag":
      return kind === "boolean"
        ? { field, filter: where(field, "=", String(predicate.value)), exclusive: true }
        : undefined;
    case "when":
      return during(column, predicate.when);
    case "text":
      return choices && predicate.operator === "="
        ? hasChoiceText(
            column,
            predicate.texts.of.map(({ text }) => tidy(text)),
          )
        : search([column], predicate);
    case "values": {
      if (choices) return hasChoice(column, predicate.values);
      const amounts = predicate.values.map((value) => amountOf(column, value));
      if (!amounts.every((amount) => amount !== undefined)) return undefined;
      return { field, filter: oneOf(field, amounts), exclusive: true };
    }
    case "compare": {
      if (choices) return compareChoice(column, predicate.comparison, predicate.value);
      const amount = amountOf(column, predicate.value);
      return amount ? { field, filter: where(field, operatorOf(predicate.comparison), amount) } : undefined;
    }
    case "range":
      return inRange(column, predicate.from, predicate.to);
  }
}

/** Text with no field named: in the short description or the body. */
export function textSearch(scope: Scope, predicate: TextPredicate): Condition | undefined {
  const body: Columns = scope.extends("kb_knowledge") ? "text" : "description";
  const names =
    predicate.operator === "LIKE" ? ["name", "short_description", body] : ["name short_description"];
  const columns = names.flatMap((name) => scope.column(name) ?? []);
  if (columns.length === 0) return missing("short_description");

  const condition = search(columns, predicate);
  return predicate.negated ? negated(condition) : condition;
}

/** Whether the condition only looks for some text. */
export function isTextSearch({ filter }: Condition): boolean {
  const terms = termsOf(filter);
  return terms.length > 1 && terms.every((term) => term.kind === "condition" && term.operator === "LIKE");
}

/** Each word of an unquoted text may be in any of the columns. A quoted text must be there whole. */
function search(columns: readonly Column[], { operator, texts }: TextPredicate): Condition | undefined {
  const anywhere = (text: string): Condition | undefined =>
    forAny(columns, (column) => matching(column, operator, text));
  // "Windows 10" is one value of a field such as the operating system.
  const isProse = columns.some(({ field }) => PROSE.test(field.name));
  const find = (text: Text): Condition | undefined =>
    operator === "LIKE" && text.words && isProse ? everyWord(text, anywhere) : anywhere(tidy(text.text));
  return combined(texts.all && operator === "LIKE" ? and : or, texts.of.map(find));
}

/** Each word must be found, as it was typed or else in English. */
function everyWord(
  { words = [], english }: Text,
  anywhere: (text: string) => Condition | undefined,
): Condition | undefined {
  const quoted = (some: readonly string[]): string => some.map((word) => `"${word}"`).join(" or ");
  const searched = words.map((word) => [
    searchable(tidy(word)),
    ...((english?.isSearched && english.of.get(word)) || []),
  ]);
  const condition = forAll(searched, (forms) => forAny(forms, anywhere));
  const listed = searched.map((forms) => (forms[1] && words[1] ? `(${quoted(forms)})` : quoted(forms)));
  const unsearched = english?.isSearched === false ? [...english.of.values()] : [];
  const hint =
    unsearched.length > 0 ? ` Records in English would say ${unsearched.map(quoted).join(" and ")}.` : "";
  const stated = `Searched for ${listed.join(" and ")}${words[1] ? ", in any order" : ""}.`;
  return condition && withAssumption(condition, stated + hint);
}

function matching(column: Column, operator: TextPredicate["operator"], text: string): Condition | undefined {
  const { path: field } = column;
  const { kind } = column.field;
  if (kind === "journal") return unreadableJournal(field);
  if (kind !== "text" && (kind !== "reference" || operator === "=")) return undefined;
  if (text === "" || !isLiteral(text)) {
    return unanswerable(field, {
      kind: "unsupported",
      message: "This text would be read as a query or a script.",
    });
  }
  return { field, filter: where(field, operator, text), exclusive: operator === "=" };
}

function inRange(column: Column, from: Value, to: Value): Condition | undefined {
  const { path: field } = column;
  const bounds = [from, to].map((value) => {
    const filter = column.field.choices && hasChoice(column, [value]).filter;
    return filter?.kind === "condition" ? String(filter.values[0]) : amountOf(column, value);
  });
  // "1 - High" is one choice's label.
  if (!bounds.every((bound) => bound !== undefined) || bounds[0] === bounds[1]) return undefined;
  if (column.field.kind !== "number" && column.field.kind !== "duration") return undefined;
  const ordered = bounds.toSorted((a, b) => Number(a) - Number(b) || 0);
  return { field, filter: where(field, "BETWEEN", ...ordered) };
}

function amountOf({ field }: Column, value: Value): string | undefined {
  if (value.kind === "number") {
    const scale = value.inGigabytes ? PER_GIGABYTE[field.name] : 1;
    return field.kind === "number" && scale ? String(value.number * scale) : undefined;
  }
  const seconds = value.kind === "duration" && value.duration.count * (SECONDS[value.duration.unit] ?? 0);
  if (!seconds) return undefined;
  if (HOLDS_SECONDS.includes(field.name)) return String(seconds);
  return field.kind === "duration" ? storedAt(seconds * 1000) : undefined;
}

function unreadableJournal(field: string): Condition {
  const message = "Comments and work notes cannot be filtered on.";
  const problem = { kind: "unsupported", message, options: ["natural_language_search"] } as const;
  return { ...unanswerable(field, problem), cost: COST.certain };
}

/** The field that "cheapest" and "under $500" are about. */
export function moneyField(scope: Scope): string | undefined {
  const fields = [...scope.schema.fields.values()].filter(
    ({ name, kind }) => kind === "number" && MONEY.test(name),
  );
  return scope.column("price cost")?.path ?? (fields.length === 1 ? fields[0]?.name : undefined);
}

export const refersTo = (references: readonly Reference[]): Predicate => ({ kind: "references", references });
export const hasValue = (values: readonly Value[]): Predicate => ({ kind: "values", values });
export const containsText = (texts: Texts): TextPredicate => ({ kind: "text", operator: "LIKE", texts });
export const lacksText = (texts: Texts): TextPredicate => ({ ...containsText(texts), negated: true });
