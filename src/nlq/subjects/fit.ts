// Whether a table that was only guessed stands, once the question has been parsed on it.
import type { Composed } from "../compose/index.ts";
import type { ClauseItem } from "../compose/segmentation.ts";
import type { Clause } from "../grammar/meanings.ts";
import { isTextSearch } from "../meaning/predicates.ts";
import type { Problem } from "../reading.ts";
import { implies, type Words } from "../vocabulary/words.ts";
import type { Subject } from "./subject.ts";

const LOWER_CASE_WORDS = /^[\p{Ll} ]+$/u;

/** A guess stands only if it explains every word, and a record's table only if a name picks the record. */
export function fitsGuess({ isGuess }: Subject, segmentation: readonly ClauseItem[], words: Words): boolean {
  if (segmentation.some(({ meaning }) => isUnexplained(meaning))) return false;
  const clauses = segmentation.map(({ meaning }) => meaning);
  return isGuess === "work"
    ? words.some(implies("incident")) || !isAboutThings(clauses)
    : clauses.some(identifies);
}

/** "How many Adobe licences", "maintenance tonight" and "what software is on web-03" ask for no tickets. */
function isAboutThings(clauses: readonly Clause[]): boolean {
  const conditions = clauses.flatMap((clause) => (clause.kind === "condition" ? clause.condition : []));
  const isCountedOrAhead = clauses.some(
    (clause) =>
      clause.kind === "count" ||
      (clause.kind === "when" && clause.when.of.some(({ needsVerb }) => needsVerb)),
  );
  const isOfWork = conditions.some(({ field }) =>
    /^(state|active|priority|assign|caller|resolved|closed)/.test(field),
  );
  const isPartOfSystem = [/category$/, /^cmdb_ci$/].every((name) =>
    conditions.some(({ field }) => name.test(field)),
  );
  return !isOfWork && (isPartOfSystem || (isCountedOrAhead && conditions.some(isTextSearch)));
}

/** A name that is not found may only be misspelt. Nothing that is looked up can mend the rest. */
function isUnexplained(clause: Clause): boolean {
  if (clause.kind !== "condition") return clause.kind === "unknown" || clause.kind === "problem";
  const { missing, problem } = clause.condition;
  return missing === true || (problem !== undefined && !problem.kind.endsWith("_name"));
}

function identifies(clause: Clause): boolean {
  return (
    clause.kind === "condition" &&
    (clause.condition.identifies === true || (clause.alongside ?? []).some(identifies))
  );
}

/** A guess that fails says nothing about the question, unless only the choice among names is left. */
export function isWorthReporting({ status, problems }: Composed): boolean {
  const isName = ({ kind, text }: Problem): boolean =>
    kind === "ambiguous_name" || (kind === "unknown_name" && !LOWER_CASE_WORDS.test(text));
  const isChoice = problems.every((problem) => isName(problem) && problem.options.length > 0);
  return status === "complete" || (status === "unclear" && isChoice);
}
