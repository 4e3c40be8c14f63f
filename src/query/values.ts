import { type Call, signatureOf } from "../allowlist/scripts.ts";
import { Failure } from "../failure.ts";
import { matchingChoices, resolveChoice } from "../schema/choices.ts";
import type { Step } from "../schema/paths.ts";
import type { Field } from "../schema/table.ts";
import { readDuration } from "../text/durations.ts";
import { fold, quote, tidy } from "../text/fold.ts";
import { readMoment, storedAt, storedForm } from "../text/moment.ts";
import { BOOLEAN_WORDS } from "../text/words.ts";
import type { Value } from "./tree.ts";

const NUMBER = /^-?\d+(\.\d+)?$/;

export function holdsSysIds(field: Field): boolean {
  return ["reference", "list", "id"].includes(field.kind);
}

export function isDateField(field: Field): boolean {
  return field.kind === "date" || field.kind === "datetime";
}

/** Converts a typed value to the one that the field stores. `isBound` is true for a limit of a range. */
export function storedValue(step: Step, value: Value, isBound: boolean): Value {
  const { field } = step;
  if (typeof value !== "string") return checkCall(field, value);
  if (field.choices) return storedChoice(step, value, isBound);
  return storedLiteral(field, value);
}

/** The stored form of a typed value, on a field without choices. */
export function storedLiteral(field: Field, value: string): string {
  if (isDateField(field)) return storedForm(readMoment(value));
  if (field.kind === "duration") return storedDuration(field, value);
  if (field.kind === "number") return storedNumber(field, value);
  if (field.kind === "boolean") return storedBoolean(field, value);
  if (field.type === "sys_class_name") return storedTableName(value);
  return field.name === "number" || field.kind === "id" ? tidy(value) : value;
}

function storedChoice({ schema, field }: Step, typed: string, isBound: boolean): string {
  const isListed = matchingChoices(field.choices ?? [], typed).length > 0;
  const isNumber = NUMBER.test(tidy(typed));
  // An unlisted value is accepted as a range's limit, as a child table's state on `task` (an incident's 6), and
  // where the built-in schema cannot know the instance's own choices.
  const isTaskState = schema.name === "task" && field.name === "state";
  const mayBeUnlisted =
    ((isBound || isTaskState) && isNumber) ||
    (schema.source === "built_in" && (isNumber || field.kind === "text"));
  return !isListed && mayBeUnlisted ? tidy(typed) : resolveChoice(schema, field, typed, "search").value;
}

/** A bare number counts seconds, as in an aggregate's result. The stored form is a date in 1970. */
function storedDuration(field: Field, typed: string): string {
  if (/^\d{4}-/.test(typed)) return storedForm(readMoment(typed));
  const seconds = /^\d{1,9}$/.test(typed) ? Number(typed) : readDuration(typed);
  if (seconds !== undefined) return storedAt(seconds * 1000);
  throw new Failure(
    "INVALID_REQUEST",
    `${field.name} is a duration, such as 2d 4h, and ${quote(typed)} is not.`,
  );
}

function storedNumber(field: Field, typed: string): string {
  if (NUMBER.test(tidy(typed))) return tidy(typed);
  throw new Failure("INVALID_REQUEST", `${field.name} is a number, and ${quote(typed)} is not.`);
}

function storedBoolean(field: Field, typed: string): string {
  const stored = Object.entries(BOOLEAN_WORDS).find(([, words]) => words.includes(fold(typed)))?.[0];
  if (stored) return stored;
  throw new Failure("INVALID_REQUEST", `${field.name} is true or false, not ${quote(typed)}.`, {
    options: ["true", "false"],
  });
}

export function storedTableName(typed: string): string {
  if (/^[a-z0-9_]{1,80}$/.test(fold(typed))) return fold(typed);
  throw new Failure("INVALID_REQUEST", `${quote(typed)} is not a table name, such as cmdb_ci_server.`);
}

function checkCall(field: Field, call: Call): Call {
  const { returns } = signatureOf(call);
  const fits = {
    moment: isDateField(field),
    date_part: false,
    user: holdsSysIds(field),
    groups: holdsSysIds(field),
    user_name: field.kind === "text",
  };
  if (fits[returns]) return call;
  throw new Failure("INVALID_REQUEST", `${call.fn}() does not give a value that ${field.name} can hold.`);
}
