import * as z from "zod";
import { Failure } from "../failure.ts";
import { fold } from "../text/fold.ts";
import { isEmpty } from "../tools/arguments.ts";
import type { Tool } from "../tools/tool.ts";
import { checkUnknownArgument } from "./unknown-arguments.ts";

/** What a template writes in place of a missing value. */
const UNSET_WORDS = ["null", "undefined", "[]", "{}"];
const NOTHING_WORDS = [...UNSET_WORDS, "none", "nil", "n/a"];
/** People do search for "null" and "undefined", which error messages are full of, and a file can hold anything. */
const FREE_TEXT = ["query", "text"];
/** Here "None" and "N/A" can be among the instance's choices. */
const CHOICES = ["category", "environment", "hold_reason", "close_code"];
/** Here "none" means an empty column. */
const REFERENCES = ["assigned_to", "assignment_group", "support_group", "caller", "cmdb_ci", "problem"];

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

function isPlaceholder(name: string, value: unknown, shape: z.core.$ZodType): boolean {
  if (!z.safeParse(shape, undefined).success) return false;
  if (typeof value !== "string" || isEmpty(value)) return isEmpty(value);
  if (FREE_TEXT.includes(name)) return false;
  const word = fold(value);
  if (CHOICES.includes(name)) return UNSET_WORDS.includes(word);
  // A surname can be Null.
  if (REFERENCES.includes(name)) return UNSET_WORDS.includes(value) || word === "n/a";
  return NOTHING_WORDS.includes(word);
}

function issueMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return `must be of type ${issue.expected}`;
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  return undefined;
}
