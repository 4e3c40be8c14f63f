import { Failure } from "../failure.ts";
import { quote, squash, tidy } from "../text/fold.ts";
import { nearest } from "../text/nearest.ts";
import { UnknownToSchema } from "./paths.ts";
import type { Choice, Field, TableSchema } from "./table.ts";

const MAX_OPTIONS = 30;
const PARTIAL_LIST =
  "The instance's own list is closed to you, so it may have more choices. A search takes any stored value.";

/** A value that a field's choices lack. */
export class UnlistedChoice extends UnknownToSchema {
  readonly field: Field;

  constructor(schema: TableSchema, field: Field, typed: string, choices: readonly Choice[]) {
    super(schema.name, typed, `${quote(typed)} is not a choice of ${schema.name}.${field.name}.`, {
      hint: schema.source === "built_in" ? PARTIAL_LIST : undefined,
      options: optionsAmong(typed, choices.map(describeChoice)),
    });
    this.field = field;
  }
}

/** The choices that a typed stored value or label could mean. A stored value wins over a label. */
export function matchingChoices(choices: readonly Choice[], typed: string): Choice[] {
  const [exact, wanted] = [tidy(typed), squash(typed)];
  const tests: ((choice: Choice) => boolean)[] = [
    (choice) => choice.value === exact,
    (choice) => squash(choice.value) === wanted,
    (choice) => spellingsOf(choice).includes(wanted),
  ];
  const decisive = tests.find((test) => choices.some(test));
  const matches = decisive ? choices.filter(decisive) : [];
  const current = matches.filter((choice) => !choice.retired);
  return current.length > 0 ? current : matches;
}

/** The one choice meant, or a failure that lists the valid ones. Retired choices are for searching only. */
export function resolveChoice(
  schema: TableSchema,
  field: Field,
  typed: string,
  purpose: "search" | "write",
): Choice {
  const choices = (field.choices ?? []).filter((choice) => purpose === "search" || !choice.retired);
  const matches = matchingChoices(choices, typed);
  const [choice, other] = matches;
  if (other) {
    throw new Failure("AMBIGUOUS", `${quote(typed)} is the label of several ${field.name} choices.`, {
      hint: "Give the stored value.",
      options: matches.map(describeChoice),
    });
  }
  if (choice) return choice;
  throw new UnlistedChoice(schema, field, typed, choices);
}

/** The options to show in an error: all of a short list, or the nearest of a long one. */
export function optionsAmong(typed: string, all: string[]): string[] {
  return all.length <= MAX_OPTIONS ? all : nearest(typed, all);
}

/** "1 - Critical" without its number. */
export function bareLabel(label: string): string {
  return label.replace(/^\s*\d+\s*[-–.:]\s*(?=\D)/, "");
}

function spellingsOf(choice: Choice): string[] {
  const labels = [choice.label, ...(choice.translations ?? [])];
  // ServiceNow itself writes both Canceled and Cancelled.
  const spelt = labels.flatMap((label) => [
    label,
    label.replace(/(cancel)l?ed/i, "$1led"),
    label.replace(/(cancel)led/i, "$1ed"),
  ]);
  return [...spelt, ...spelt.map(bareLabel), describeChoice(choice)].map(squash);
}

export function describeChoice({ value, label }: Choice): string {
  return squash(value) === squash(label) || label.startsWith(`${value} `) ? label : `${label} (${value})`;
}
