import { isCustom } from "../../schema/custom.ts";
import type { TableSchema } from "../../schema/table.ts";
import type { Scope } from "../grammar/scope.ts";
import { mainLanguageOf } from "../suggest/language.ts";
import { definitePeriods } from "../suggest/periods.ts";
import { respellings } from "../suggest/spelling.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { PlacedClause, ReadingBuilder } from "./builder.ts";

const MAX_SUGGESTED = 3;
const MAX_LABELS = 10;

/** Reports as problems the words and clauses that no stage accounted for. */
export function reportLeftovers(builder: ReadingBuilder): void {
  const { scope } = builder;
  for (const [index, range] of unknownRanges(builder).entries()) {
    const options = index < MAX_SUGGESTED ? nearWords(scope, range) : [];
    const message = "These words were not understood.";
    builder.addProblem([range], { kind: "unknown_words", message, options });
  }
  for (const { problem, ranges } of builder.all("problem")) builder.addProblem(ranges, problem);
  for (const { assumption } of builder.all("note")) builder.assumptions.push(assumption);
  for (const { condition, ranges } of builder.all("condition")) {
    const { problem, bare, assumptions = [] } = condition;
    builder.assumptions.push(...assumptions);
    if (!problem) continue;
    // With nothing to say that these words are a name, they may just as well be a typing slip.
    const mayBeTypo = bare && problem.kind === "unknown_name" && problem.range;
    if (problem.isInexactPeriod && problem.range) {
      const options = definitePeriods(scope.question, scope.question.spanOf(problem.range));
      builder.addProblem(ranges, { ...problem, options });
      continue;
    }
    const name = problem.kind === "unknown_name" ? problem.range : undefined;
    const near = name && (bare ? nearWords(scope, name) : respellings(scope.question, name, scope.schema));
    const options = [...(problem.options ?? []), ...(near ?? [])];
    const message = "These words were not understood, and name nothing.";
    builder.addProblem(
      ranges,
      mayBeTypo ? { ...problem, kind: "unknown_words", message, options } : { ...problem, options },
    );
  }
  for (const clause of builder.all("condition")) {
    if (continuesList(builder, clause))
      builder.refuse(clause, "unknown_value", "The preceding field has no such value.");
    checkWholeName(builder, clause);
    checkGroupList(builder, clause);
  }
  for (const { ranges } of [...builder.all("verb"), ...builder.all("when")]) {
    builder.addProblem(ranges, {
      kind: "incomplete",
      message: "This needs a period or a person that it applies to.",
    });
  }
}

/** In `state "New" or "Frozen"` the second is a value that does not exist, not a text to search for. */
function continuesList(builder: ReadingBuilder, { ranges: [own] }: PlacedClause): boolean {
  const { tokens } = builder.scope.question;
  if (!own || tokens[own.start]?.closedBy !== own.end - 1) return false;
  const at = builder.clauses.findIndex(({ ranges }) => ranges[0] === own);
  const [before, join, clause] = [-2, -1, 0].map((offset) => builder.clauses[at + offset]);
  const isSearch = clause?.kind === "condition" && !clause.condition.exclusive;
  const isQuotedValue =
    before?.kind === "condition" &&
    before.condition.exclusive &&
    tokens[(before.ranges[0]?.end ?? 0) - 1]?.text === '"';
  return isSearch && isQuotedValue === true && /^(and|or|comma)$/.test(join?.kind ?? "");
}

/** "Assigned to Cloud Platform Networking" names a group that does not exist, not a group and a category. */
function checkWholeName(builder: ReadingBuilder, clause: PlacedClause<"condition">): void {
  const { question } = builder.scope;
  const { name, bare } = clause.condition;
  const next = builder.beside(clause, 1);
  const rest = next?.ranges[0];
  if (!name || bare || next?.kind !== "condition" || rest?.start !== name.end) return;

  const isCapitalised =
    /^\p{Lu}\p{Ll}+$/u.test(question.textOf(rest)) && /(^| )\p{Ll}/u.test(question.original);
  const isStanding = /^(state|active|priority|assigned_to|sys_created_on|due_date)$/.test(
    next.condition.field,
  );
  const goesOn = next.condition.bare ? isCapitalised || isStanding : isCapitalised && !isStanding;
  if (!goesOn || next.condition.problem) return;
  builder.addProblem([{ start: name.start, end: rest.end }], {
    kind: "unknown_name",
    message: "Nothing has this whole name. If these are two things, put a comma between them.",
    options: [question.textOf(name)],
  });
}

/** In "help desk and software tickets" the second word may be another group, and not the category of the first one's. */
function checkGroupList(builder: ReadingBuilder, group: PlacedClause<"condition">): void {
  const next = builder.beside(group, 2);
  const isListed = group.condition.field === "assignment_group" && builder.beside(group, 1)?.kind === "and";
  if (!isListed || next?.kind !== "condition" || next.condition.field !== "category") return;
  if (group.condition.bare && next.ranges.every(({ start, end }) => end - start === 1))
    builder.refuse(
      next,
      "ambiguous",
      'This could be a group or a category. Say "assigned to" or "category".',
    );
}

function unknownRanges(builder: ReadingBuilder): TokenRange[] {
  const merged: TokenRange[] = [];
  for (const { start, end } of builder.all("unknown").flatMap(({ ranges }) => ranges)) {
    const joined = merged.at(-1)?.end === start ? merged.pop() : undefined;
    merged.push({ start: joined?.start ?? start, end });
  }
  return merged;
}

function nearWords({ question, schema }: Scope, range: TokenRange): string[] {
  const near = respellings(question, range, schema);
  const isTranslated = schema.source.endsWith("dictionary") || mainLanguageOf(question).isLinguaFranca;
  return near.length > 0 || isTranslated ? near : untranslated(schema);
}

/** Without the dictionary there are no translations, so the words may be a custom label in another language. */
function untranslated({ fields }: TableSchema): string[] {
  const custom = [...fields.values()].filter(({ name }) => isCustom(name));
  return custom.slice(0, MAX_LABELS).map(({ label }) => label);
}
