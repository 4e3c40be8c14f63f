import { distance } from "fastest-levenshtein";
import { Failure } from "../failure.ts";
import { isCustom } from "../schema/custom.ts";
import { STOCK_TABLES, stockSchema } from "../schema/stock/index.ts";
import { fold, quote, squash } from "../text/fold.ts";
import { isEmpty } from "../tools/arguments.ts";
import type { Tool } from "../tools/tool.ts";

/** What clients and agent frameworks add to a call for their own use. None could be a filter or a field. */
const BOOKKEEPING = [
  "toolCallId",
  "toolUseId",
  "callId",
  "toolName",
  "tool",
  "sessionId",
  "conversationId",
  "threadId",
  "chatId",
  "chatInput",
  "messageId",
  "runId",
  "traceId",
  "_meta",
  "random_string",
  "request_heartbeat",
  "security_context",
  "task_progress",
  "wait_for_previous",
].map(squash);

/** Throws for an argument that the tool lacks, unless it asks for nothing: ignoring a filter would widen the answer. */
export function checkUnknownArgument(tool: Tool, name: string, value: unknown): void {
  if (isBookkeeping(name, value)) return;
  const names = Object.keys(tool.input.shape);
  const meant = names.find((known) => isMisspelling(name, known));
  if (isEmpty(value) && !meant) return;

  const advice = new Map(Object.entries(tool.unsupportedArguments ?? {})).get(fold(name));
  const message = `${tool.name} has no argument ${quote(name)}. ${advice ?? ""}`.trim();
  const takesFields = tool.effect !== "read" && names.includes("fields");
  const otherwise = takesFields ? "Give any other column in fields." : undefined;
  const hint = advice ?? (meant ? `Did you mean ${meant}?` : otherwise);
  throw new Failure("INVALID_REQUEST", message, { hint, options: names });
}

function isBookkeeping(name: string, value: unknown): boolean {
  // n8n passes on its chat trigger's `action`. Any other action is something that the model wants done.
  return (
    BOOKKEEPING.includes(squash(name)) ||
    name.startsWith("__") ||
    (name === "action" && value === "sendMessage")
  );
}

/** Whether `typed` is another spelling of `known`, and not a similar name for something else. */
function isMisspelling(typed: string, known: string): boolean {
  const [given, wanted] = [squash(typed), squash(known)];
  if ([wanted, `${wanted}s`, `${wanted}id`].includes(given)) return true;
  if (Math.abs(given.length - wanted.length) > 1 || isColumn(fold(typed))) return false;
  const edits = distance(given, wanted);
  const hasSameLetters = [...given].sort().join() === [...wanted].sort().join();
  return edits === 1 || (edits === 2 && hasSameLetters);
}

function isColumn(name: string): boolean {
  return isCustom(name) || STOCK_TABLES.some((table) => stockSchema(table.name).fields.has(name));
}
