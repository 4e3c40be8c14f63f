import * as z from "zod";
import { Failure } from "../../../failure.ts";
import type { TableSchema } from "../../../schema/table.ts";
import { CHANGES } from "../../../servicenow/changes/api.ts";
import { type ChangeType, FIXED_BY_TEMPLATE, routeFor } from "../../../servicenow/changes/create.ts";
import { withNotes } from "../../../servicenow/records/filter-names.ts";
import { createRecord } from "../../../servicenow/writes/create.ts";
import { fieldsCalled } from "../../../servicenow/writes/fields.ts";
import { optionalText, word } from "../../arguments.ts";
import { defineTool } from "../../tool.ts";
import { creating, fields, optionalProse, writeResult } from "../../writing.ts";
import { conflictKeys } from "./conflicts.ts";
import { reportConflicts } from "./report-conflicts.ts";

const SHOWN = `number short_description type state risk approval cmdb_ci assignment_group
  start_date end_date`.split(/\s+/);

const input = () =>
  z.object({
    short_description: optionalProse.describe("One line"),
    type: word(["normal", "emergency", "standard"]).optional(),
    template: optionalText().describe("A standard change's, by name"),
    description: optionalProse,
    cmdb_ci: optionalText(),
    assignment_group: optionalText(),
    start: optionalText().describe("Planned date and time"),
    end: optionalText(),
    fields,
    ...creating,
  });
type Arguments = z.output<ReturnType<typeof input>>;

export const createChange = defineTool({
  name: "create_change",
  title: "Raise a change",
  description:
    "Raise a change request, normal by default. Tell the person its conflicts; dry_run shows them first. " +
    "To reschedule, set start_date and end_date with update_task.",
  toolset: "work",
  effect: "add",
  input,
  unsupportedArguments: { start_date: "Use start.", end_date: "Use end." },
  output: () => writeResult.extend({ template: z.string().optional(), ...conflictKeys }),
  async run(args, { instance }) {
    const { short_description, description, cmdb_ci, assignment_group } = args;
    const type = typeOf(args);
    const schema = await instance.metadata.schema(CHANGES);
    requireSettable(schema, type, args);
    const { api, template, notes } = await routeFor(instance, schema, type, args.template);
    const result = await createRecord(instance, {
      schema,
      values: {
        short_description,
        type: { value: type, display: labelOf(schema, type) },
        description,
        cmdb_ci,
        assignment_group,
        start_date: args.start,
        end_date: args.end,
      },
      fields: args.fields,
      shown: SHOWN,
      idempotencyKey: args.idempotency_key,
      dryRun: args.dry_run,
      api,
      report: reportConflicts,
    });
    const unseen = template && args.dry_run ? ["The template's own values are not shown."] : [];
    return withNotes({ ...result, template }, [...(result.repeated ? [] : notes), ...unseen]);
  },
});

function typeOf({ type, template }: Arguments): ChangeType {
  if (!template) return type ?? "normal";
  if (!type || type === "standard") return "standard";
  throw new Failure(
    "INVALID_REQUEST",
    `A template makes a standard change, so it cannot go with type ${type}. Give only one.`,
  );
}

function labelOf({ fields }: TableSchema, type: ChangeType): string {
  return fields.get("type")?.choices?.find(({ value }) => value === type)?.label ?? type;
}

/** Refuses what the API would ignore, before there is a change without it. */
function requireSettable(schema: TableSchema, type: ChangeType, args: Arguments): void {
  const named = Object.keys(args.fields ?? {}).flatMap((key) => fieldsCalled(schema, key));
  const given = [
    ...named.map(({ name }) => name),
    ...(["short_description", "description"] as const).filter((name) => args[name]),
  ];
  const refuse = (message: string, hint: string): never => {
    throw new Failure("INVALID_REQUEST", message, { hint: `Nothing was created. ${hint}` });
  };

  if (given.includes("type"))
    refuse("A new change's type is set by the type or template argument.", "Leave it out of fields.");
  const fixed = type === "standard" ? given.filter((name) => FIXED_BY_TEMPLATE.includes(name)) : [];
  if (fixed.length > 0) {
    refuse(
      `A standard change takes ${fixed.join(", ")} from its template.`,
      "Put extra detail in fields.work_notes.",
    );
  }
  if (type !== "standard" && !given.includes("short_description")) {
    refuse("A change needs a short_description.", "Give one, or a template.");
  }
}
