import type { Comparison } from "../../languages/categories.ts";
import { oneOf, where } from "../../query/tree.ts";
import { bareLabel, matchingChoices } from "../../schema/choices.ts";
import type { Condition, Value } from "../grammar/meanings.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { valuesOf } from "../vocabulary/concepts.ts";
import { missing, unanswerable, withAssumption } from "./conditions.ts";

const MAX_OPTIONS = 30;
/** When a label stands alone and several fields have it, these win, in this order. */
const USUAL = "state workflow_state priority type category approval operational_status".split(" ");
/** Their labels are everyday words or another field's, so these count only when the field is named. */
const ONLY_BY_NAME =
  "escalation notify impact urgency severity conflict_status incident_state problem_state".split(" ");
const PRIORITIES = ["critical", "high", "moderate", "low"];

/** An SLA has the priority of its task. */
const PRIORITY = "priority task.priority";
export const ENDINGS = ["canceled", "completed", "incomplete", "skipped"];

export const STATE = "state workflow_state stage operational_status install_status";

/** The field has one of these values. */
export function hasChoice(column: Column, values: readonly Value[]): Condition {
  const stored = values.map((value) => storedValues(column, value));
  if (stored.some((some) => some.length === 0)) return unknownChoice(column);
  return { field: column.path, filter: oneOf(column.path, [...new Set(stored.flat())]), exclusive: true };
}

/** A stored value typed as it is, or a word that is no choice at all. */
export function hasChoiceText(column: Column, texts: readonly string[]): Condition {
  const stored = texts.map((text) => matchingChoices(column.field.choices ?? [], text)[0]?.value);
  if (!stored.every((value) => value !== undefined)) return unknownChoice(column);
  return { field: column.path, filter: oneOf(column.path, stored), exclusive: true };
}

/** Values with no field beside them: "critical or high", "on hold". */
export function bareChoice(scope: Scope, values: readonly Value[]): Condition | undefined {
  const fieldsOf = (value: Value): string[] => {
    if (value.kind === "level") return ["priority"];
    // A state labelled Open is meant only after the word "state".
    if (value.kind !== "choice" || value.choices.concepts.includes("open")) return [];
    // Alone, "requested" is said of every request.
    const byName = value.choices.concepts.includes("requested")
      ? [...ONLY_BY_NAME, "approval"]
      : ONLY_BY_NAME;
    return [...value.choices.byField.keys()].filter((name) => !byName.includes(name));
  };
  const shared = values.map(fieldsOf).reduce((a, b) => a.filter((name) => b.includes(name)));
  const usual = USUAL.find((name) => shared.includes(name));
  const [name, other] = usual ? [usual] : shared;
  if (name === undefined) return absentChoice(scope, values);

  const column = scope.column(name === "priority" ? PRIORITY : name);
  if (!column) return missing(name);
  if (!other) return hasChoice(column, values);
  const options = shared.map((field) => `${field} is …`);
  return unanswerable(name, { kind: "ambiguous", message: "Several fields have this value.", options });
}

export function inState(scope: Scope, concept: string): Condition | undefined {
  const choices = { byField: valuesOf(scope.schema, concept), concepts: [concept] };
  return bareChoice(scope, [{ kind: "choice", choices }]);
}

/** Priority and its like run backwards: "2 or higher" is 1 and 2. Symbols are numeric all the same. */
export function compareChoice(column: Column, comparison: Comparison, value: Value): Condition | undefined {
  const { path, field } = column;
  const bound = value.kind === "number" ? String(value.number) : storedValues(column, value)[0];
  if (bound === undefined) return unknownChoice(column);
  if (field.kind !== "number" && !isScale(column)) return undefined;

  const numeric = operatorOf(comparison);
  if (numeric === comparison) return { field: path, filter: where(path, numeric, bound) };
  if (!isScale(column)) return undefined;
  const isAmount = value.kind === "number" && /^(more|less)/.test(comparison);
  const sign = numeric.startsWith(">") === isAmount ? 1 : -1;
  const choices = (field.choices ?? []).filter((choice) => {
    const gap = sign * (Number(choice.value) - Number(bound));
    return gap > 0 || (gap === 0 && numeric.endsWith("="));
  });
  if (choices.length === 0) return unknownChoice(column);
  const filter = oneOf(
    path,
    choices.map((choice) => choice.value),
  );
  return withAssumption(
    { field: path, filter },
    `${field.label} is ${choices.map(({ label }) => label).join(" or ")}.`,
  );
}

export function isScale({ field, schema }: Column): boolean {
  const [high, low] = ["high", "low"].map((concept) => valuesOf(schema, concept).get(field.name)?.[0]);
  return Number(high) < Number(low) || field.name === "priority";
}

export function operatorOf(comparison: Comparison): "<" | "<=" | ">" | ">=" {
  return comparison.replace(/more|above/, ">").replace(/less|below/, "<") as "<" | "<=" | ">" | ">=";
}

export function storedValues({ field, schema, path }: Column, value: Value): readonly string[] {
  if (value.kind === "duration") return [];
  if (value.kind === "choice") {
    const { byField, concepts } = value.choices;
    const own = path === field.name ? byField.get(path) : undefined;
    return own ?? concepts.flatMap((concept) => valuesOf(schema, concept).get(field.name) ?? []);
  }
  if (value.kind === "level" && field.name !== "priority" && field.name !== "severity") return [];
  const number = String(value.number);
  const choice =
    field.choices?.find(({ label }) => label.startsWith(`${number} `)) ??
    field.choices?.find((candidate) => candidate.value === number);
  return choice ? [choice.value] : [];
}

function unknownChoice({ path, field }: Column): Condition {
  const current = field.choices?.filter(({ retired }) => !retired) ?? [];
  const options = current.slice(0, MAX_OPTIONS).map(({ label }) => `${path} is ${bareLabel(label)}`);
  return unanswerable(path, { kind: "unknown_value", message: `${field.label} has no such value.`, options });
}

/** A stock choice that this table does not have. */
function absentChoice(scope: Scope, [value, other]: readonly Value[]): Condition | undefined {
  if (value?.kind !== "choice" || other) return undefined;
  const { concepts } = value.choices;
  if (concepts.length === 0 || concepts.includes("open")) return undefined;
  if (concepts.some((concept) => PRIORITIES.includes(concept))) {
    const borrowed = scope.column("task.priority");
    return borrowed ? hasChoice(borrowed, [value]) : missing("priority");
  }
  if (concepts.includes("closed") && scope.column("active")) {
    return { field: "active", filter: where("active", "=", "false") };
  }
  const closed =
    concepts.includes("completed") && scope.extends("change_request") && inState(scope, "closed");
  if (closed) return withAssumption(closed, '"Completed" means closed, whatever the outcome.');
  const working =
    concepts.includes("in progress") && scope.extends("change_request") && inState(scope, "implement");
  if (working) return withAssumption(working, "A change is in progress while it is being implemented.");
  const drafted = concepts.includes("draft") && scope.extends("change_request") && inState(scope, "new");
  if (drafted) return withAssumption(drafted, "A change is a draft while it is new.");
  const installed = concepts.includes("in use") && scope.extends("cmdb_ci") && inState(scope, "installed");
  if (installed) return withAssumption(installed, 'A CI is "in use" while it is installed.');
  // In the catalog, Software would be a category's name.
  if (scope.extends("sc_cat_item")) return undefined;
  const state = scope.column(STATE);
  return state ? unknownChoice(state) : missing("state");
}

/** States that close a record, but are not called closed. */
export function isEnding(values: readonly Value[]): boolean {
  return values.every(
    (value) => value.kind === "choice" && value.choices.concepts.some((concept) => ENDINGS.includes(concept)),
  );
}
