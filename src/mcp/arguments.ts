import * as z from "zod";
import { Failure } from "../failure.ts";
import { fold, quote } from "../text/fold.ts";
import { isEmpty } from "../tools/arguments.ts";
import type { Tool } from "../tools/tool.ts";
import { checkUnknownArgument } from "./unknown-arguments.ts";

/** What a template writes in place of a missing value. */
const UNSET_WORDS = ["null", "undefined", "[]", "{}"];
/** What a person or a model writes for "nothing". */
const NONE_WORDS = ["none", "nil", "n/a"];
/** People do search for "null" and "undefined", which error messages are full of, and a file can hold anything. */
const FREE_TEXT = ["query", "text"];
/** Arguments for which "None" and "N/A" can be among the instance's choices. */
const CHOICES = ["category", "environment", "hold_reason", "close_code"];
/** Arguments for which "none" means an empty column. */
const REFERENCES = ["assigned_to", "assignment_group", "support_group", "caller", "cmdb_ci", "problem"];
/** Arguments for which "None" or "N/A" may have been meant, so the result says that it was left out. */
const MAY_BE_MEANT = [
  "short_description",
  "description",
  "comment",
  "work_note",
  "close_notes",
  "priority",
  "impact",
  "urgency",
];

/** Validates a call's arguments. A placeholder for an optional one counts as left out. */
export function readArguments(tool: Tool, given: Record<string, unknown>): Record<string, unknown> {
  const shapes = new Map(Object.entries(tool.input.shape));
  const present: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given).filter(([, value]) => value !== null)) {
    const shape = shapes.get(name);
    if (!shape) checkUnknownArgument(tool, name, UNSET_WORDS.includes(String(value)) ? "" : value);
    else if (!isPlaceholder(name, value, shape)) present[name] = value;
  }

  const parsed = tool.input.safeParse(present, { error: issueMessage });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const describe = ({ path, message }: z.core.$ZodIssue): string =>
    `${path.join(".")} ${String(path[0]) in present ? message : "is required"}.`;
  throw new Failure("INVALID_REQUEST", issues.slice(0, 5).map(describe).join(" "), {
    options: issues.flatMap((issue) => (issue.code === "invalid_value" ? issue.values.map(String) : [])),
  });
}

/** A note for each word that `readArguments` left out, although it may have been meant. */
export function notesOnLeftOut(given: Record<string, unknown>, read: Record<string, unknown>): string[] {
  return MAY_BE_MEANT.filter((name) => read[name] === undefined).flatMap((name) => {
    const value = given[name];
    const isWord = typeof value === "string" && NONE_WORDS.includes(fold(value));
    return isWord ? `${name} was only ${quote(value)}, so it was taken as left out.` : [];
  });
}

function isPlaceholder(name: string, value: unknown, shape: z.core.$ZodType): boolean {
  if (!z.safeParse(shape, undefined).success) return false;
  if (typeof value !== "string" || isEmpty(value)) return isEmpty(value);
  if (FREE_TEXT.includes(name)) return false;
  const word = fold(value);
  if (CHOICES.includes(name)) return UNSET_WORDS.includes(word);
  // A person can be called Null or Nil.
  if (name === "requested_for") return UNSET_WORDS.includes(value) || ["none", "n/a"].includes(word);
  if (REFERENCES.includes(name)) return UNSET_WORDS.includes(value) || word === "n/a";
  return UNSET_WORDS.includes(word) || NONE_WORDS.includes(word);
}

function issueMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return `must be of type ${issue.expected}`;
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  return undefined;
}
