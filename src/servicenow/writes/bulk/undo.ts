import { asFailure } from "../../../failure.ts";
import { whyGuarded } from "../../../itsm/guards.ts";
import { type Field, isHtml, type TableSchema } from "../../../schema/table.ts";
import { readableDuration, secondsIn } from "../../../text/durations.ts";
import { toMarkdown } from "../../../text/markdown/index.ts";
import { isoForm } from "../../../text/moment.ts";
import { displayValueOf, type Row, storedValueOf } from "../../tables.ts";
import { isSaved } from "../compare.ts";
import type { Located } from "../locate.ts";
import { hasEnded, isResolved } from "../states.ts";
import { checkValue } from "../values.ts";

/** A longer result would be cut, and a cut undo would write a cut text. */
const MAX_UNDO_LENGTH = 30_000;
const EMAILS = "Emails and other notifications that the instance sent cannot be taken back.";

/** The arguments of an `update_records` call. */
export type UndoCall = {
  records: string[];
  table?: string;
  fields: Record<string, string>;
  only_if: Record<string, string>;
};

export type Undo = {
  undo: UndoCall[];
  cannot_undo: string[];
};

/** A record that was written, before and after. */
export interface Written {
  readonly record: Located;
  readonly before: Row;
  readonly after: Row;
}

/** A stored value in the form in which `only_if` matches it exactly. */
export function exactForm(field: Field, stored: string): string {
  const seconds = field.kind === "duration" ? secondsIn(stored) : undefined;
  if (seconds !== undefined) return readableDuration(seconds);
  return field.kind === "datetime" ? isoForm(stored) : stored.trim();
}

/** The calls that put the old values back. Records with the same old and new values share a call. */
export function undoOf(written: readonly Written[], instanceUrl: string): Undo {
  const calls = new Map<string, UndoCall>();
  const caveats: [caveat: string, record: string][] = [];
  let length = 0;
  for (const one of written) {
    const { name, key, schema, sysId } = one.record;
    const { fields, only_if, limits } = reverse(one, instanceUrl);
    caveats.push(...limits.map((limit): [string, string] => [limit, name]));
    if (Object.keys(fields).length === 0) continue;

    const shared = { table: "number" in key ? undefined : schema.name, fields, only_if };
    const id = JSON.stringify(shared);
    if (!calls.has(id) && length + id.length > MAX_UNDO_LENGTH) {
      caveats.push([
        "The old values are too long to return. The record's history in ServiceNow has them",
        name,
      ]);
      continue;
    }
    if (!calls.has(id)) length += id.length;
    calls.set(id, {
      records: [...(calls.get(id)?.records ?? []), "number" in key ? name : sysId],
      ...shared,
    });
  }
  const grouped = [...Map.groupBy(caveats, ([caveat]) => caveat)].map(
    ([caveat, entries]) => `${caveat} (${entries.map(([, record]) => record).join(", ")}).`,
  );
  return { undo: [...calls.values()], cannot_undo: written.length > 0 ? [...grouped, EMAILS] : [] };
}

/** The old and new values of one record, those that the instance's own rules changed included. */
function reverse(
  { record: { schema }, before, after }: Written,
  instanceUrl: string,
): Pick<UndoCall, "fields" | "only_if"> & { limits: string[] } {
  const reversal = { fields: {}, only_if: {}, limits: [] } as ReturnType<typeof reverse>;
  if (hasEnded(schema, after)) return { ...reversal, limits: ["A closed record takes no further change"] };

  for (const field of schema.fields.values()) {
    const { name } = field;
    const old = before[name];
    if (!old || !after[name] || whyGuarded(schema, field)) continue;
    if (field.kind === "journal") {
      if (displayValueOf(after, name) !== old.display)
        reversal.limits.push(`What was added to ${name} stays`);
      continue;
    }
    if (isSaved({ ...old, field }, after, after)) continue;

    const typed = isHtml(field) ? toMarkdown(old.value, instanceUrl).trim() : exactForm(field, old.value);
    const obstacle = obstacleTo(schema, field, typed, before);
    if (obstacle) {
      reversal.limits.push(`${name} cannot be put back: ${obstacle}`);
      continue;
    }
    if (isHtml(field) && typed)
      reversal.limits.push(`${name} comes back from Markdown, without its images or styles`);
    reversal.fields[name] = typed;
    reversal.only_if[name] = exactForm(field, storedValueOf(after, name));
  }
  return reversal;
}

/** An undo meets the same guards and checks as any other write. */
function obstacleTo(schema: TableSchema, field: Field, typed: string, before: Row): string | undefined {
  if (field.name === "state" && schema.chain.includes("incident") && isResolved(schema, before)) {
    return "only resolve_incident resolves an incident";
  }
  if (field.choices && typed === "") return "ServiceNow's API does not empty a choice";
  if (field.kind === "list" && typed.includes("@")) return "it held an outside email address";
  try {
    checkValue(schema, field.name, typed);
    return undefined;
  } catch (error) {
    return asFailure(error).message.replace(/\.$/, "");
  }
}
