import { termsOf } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import { actorsOf, dateOf, isVerb } from "../meaning/verbs.ts";
import { encloses } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { isA, means } from "../vocabulary/words.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

/**
 * What is said of one named record is a question about it. "Is INC0001 resolved?" shows its state, where a
 * filter would answer with no rows, as if there were no such record.
 */
export function askOfRecord(builder: ReadingBuilder): void {
  const [record, another] = builder.all("condition").filter(({ condition }) => picksRecords(condition));
  const isListed = [-1, 1].some((offset) => record && builder.beside(record, offset)?.kind === "or");
  if (!record || another || isListed || builder.has("group")) return;
  if (!record.condition.identifies && builder.has("count")) return;

  if (asksForOthers(builder, record)) {
    builder.refuse(
      record,
      "ambiguous",
      "This names one record, and the question asks for others. Ask for each apart.",
    );
    return;
  }
  checkPeriods(builder);
  addDatesAsked(builder, record);
  addColumnsNamed(builder, record);
  for (const clause of builder.all("condition").filter((other) => other !== record)) {
    const fields = fieldsOf(clause);
    if (!fields) continue;
    for (const or of [-1, 1].map((offset) => builder.beside(clause, offset))) {
      if (or?.kind === "or") builder.replace(or);
    }
    builder.replace(clause, { kind: "columns", fields, ranges: clause.ranges });
    builder.assumptions.push(
      `"${builder.textOf(clause.ranges)}" is not a filter here. Read the answer from ${fields.join(" and ")}.`,
    );
  }
  // A record's "total cost" is its cost.
  for (const clause of builder.all("measure")) {
    const { field } = clause.measure;
    if (field) builder.replace(clause, { kind: "columns", fields: [field], ranges: clause.ranges });
  }
  // "How many times was it reassigned" is a field that has done the counting.
  const asked = [
    ...builder.all("columns").flatMap(({ fields }) => fields),
    ...builder.all("focus").map(({ field }) => field),
  ];
  if (
    asked.some(
      (field) =>
        builder.scope.column(field)?.field.kind === "number" && !builder.scope.column(field)?.field.choices,
    )
  ) {
    for (const count of builder.all("count")) builder.replace(count);
  }
}

/** "Are INC0001 and INC0002 both open" asks the same of each. */
function picksRecords({ identifies, field, exclusive }: Condition): boolean {
  return identifies === true || (field === "number" && exclusive === true);
}

/** In "incidents assigned to the assignee of INC0001" the table is named apart from the record. */
function asksForOthers(builder: ReadingBuilder, record: PlacedClause<"condition">): boolean {
  const at = builder.clauses.indexOf(record);
  return builder.all("subject").some((subject) => {
    const [from, to] = [at, builder.clauses.indexOf(subject)].sort((a, b) => a - b);
    return builder.clauses.slice((from ?? 0) + 1, to).some(({ kind }) => kind === "focus" || kind === "and");
  });
}

/** "Who had it last week" is about the past, and not about when the record was created. */
function checkPeriods(builder: ReadingBuilder): void {
  const isAboutCreation = builder.scope.words.some(({ outcome }) =>
    /^(created|reported|requested|opened|sys_created_on)$/.test(outcome.key),
  );
  for (const clause of isAboutCreation ? [] : builder.all("condition")) {
    if (clause.condition.field !== "sys_created_on") continue;
    builder.refuse(clause, "history", "Only a record's current values can be shown.", ["get_history"]);
  }
}

/** "When was it resolved" asks for that verb's date. With no verb, "when" asks for a change's window. */
function addDatesAsked(builder: ReadingBuilder, record: PlacedClause): void {
  const { scope } = builder;
  const when = scope.words.find(({ outcome }) => outcome.category === "asks" && outcome.key === "when");
  if (!when) return;
  const said = builder.clauses.filter(
    (clause) => clause !== record && /^(condition|focus|verb|columns)$/.test(clause.kind),
  );
  const verbs = said.flatMap(
    (clause) =>
      (clause.kind === "condition" ? clause.condition.verb : clause.kind === "focus" && clause.verb) || [],
  );
  const isPlain = said.every((clause) => clause.kind === "columns" && clause.fields.join() === "assigned_to");
  const dates = isPlain ? ["start_date", "end_date"] : verbs.map((verb) => dateOf(scope, verb) ?? "");
  const fields = dates.flatMap((columns) => scope.column(columns)?.path ?? []);
  if (fields.length > 0) builder.replace(record, record, { kind: "columns", fields, ranges: [when] });
}

/** A phrase may take in the second half of a question, so every field, date and person that it names is shown. */
function addColumnsNamed(builder: ReadingBuilder, record: PlacedClause): void {
  const { scope } = builder;
  const { words } = scope;
  const isWhole = (word: TokenRange): boolean =>
    !words.some((other) => isA("field", "table")(other) && encloses(other, word));
  const verbs = words
    .filter(isA("verb", "baseVerb"))
    .map(({ outcome }) => outcome.key)
    .filter(isVerb);
  const asks = (role: string): boolean => words.filter(isA("asks")).some(means(role));
  const named = [
    ...words
      .filter(isA("field"))
      .filter(isWhole)
      .map(({ outcome }) => outcome.key),
    ...(asks("when") ? verbs.map((verb) => dateOf(scope, verb) ?? "") : []),
    ...(asks("who") ? verbs.map((verb) => actorsOf(verb)[0] ?? "") : []),
  ];
  const shown = [
    ...builder.all("columns").flatMap(({ fields }) => fields),
    ...builder.all("focus").map(({ field }) => field),
  ];
  const isShown = (path: string): boolean => shown.some((one) => one.split(".").includes(path));
  const fields = named
    .flatMap((columns) => scope.column(columns)?.path ?? [])
    .filter((path) => !isShown(path));
  const isTwofold = words.some(isA("and", "comma"));
  if (isTwofold && shown.length > 0 && fields.length > 0)
    builder.replace(record, record, { kind: "columns", fields, ranges: [] });
}

/** The fields from which to tell whether the condition holds, unless it is about other rows or was not understood. */
function fieldsOf({ condition }: PlacedClause<"condition">): string[] | undefined {
  const terms = termsOf(condition.filter);
  const fields = terms.flatMap((term) => (term.kind === "condition" ? term.field : []));
  const isReadable = !condition.missing && !condition.problem && fields.length === terms.length;
  return isReadable && fields.length > 0 && !fields.includes("number") ? [...new Set(fields)] : undefined;
}
