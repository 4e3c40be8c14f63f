import { type Child, h } from "./dom.ts";
import type { Context } from "./host.ts";
import { badge, fieldValue, meter } from "./pieces.ts";
import type { Row } from "./results.ts";

// Short lists of records, as a record's children and the parts of "my work" have.

const AT_RISK_PERCENT = 75;

/** What opens a record, if it can be told from the others. */
export function openerOf(
  context: Context,
  { table = "task", number, sysId }: { table?: string; number?: unknown; sysId?: unknown },
): ((event: Event) => void) | undefined {
  if (!number && !sysId) return undefined;
  // Without a table, a task is read in its own class, with that class's fields.
  const byNumber = table === "task" ? { number } : { table, number };
  // A sys_id is exact, while the versions of an article share a number.
  const call = { name: "get_record", arguments: sysId ? { table, sys_id: sysId } : byNumber };
  const fallback =
    table === "incident" && number ? { name: "get_incident", arguments: { number } } : undefined;
  return (event) => {
    const isSelectingText =
      event.target instanceof HTMLTableCellElement && getSelection()?.isCollapsed === false;
    if (!isSelectingText) context.open(call, { fallback });
  };
}

export function recordButton(number: unknown, context: Context): Child {
  const open = openerOf(context, { number });
  return open && h("button", { className: "link", onclick: open }, String(number));
}

export function rowList(items: readonly HTMLElement[]): Child {
  return items.length > 0 && h("ul", { className: "rows" }, ...items);
}

/** A line that leads with what the item is, has its badges at the end, and its details below. */
export function rowItem(lead: Child[], badges: Child[], details: Child[], ...below: Child[]): HTMLElement {
  const detail = details.filter(Boolean).join(" · ");
  return h(
    "li",
    {},
    h("p", { className: "lead" }, ...lead),
    h("p", { className: "badges" }, ...badges),
    detail !== "" && h("p", { className: "muted" }, detail),
    ...below,
  );
}

export function taskItem(task: Row, context: Context): HTMLElement {
  const { format } = context;
  const said = (words: string, name: string): Child =>
    task[name] !== undefined && words + format.value(task[name]);
  return rowItem(
    [recordButton(task.number, context), format.value(task.short_description ?? task.cat_item)],
    ["priority", "state"].map((name) => fieldValue(name, task[name], format)),
    [
      ...["stage", "assigned_to", "assignment_group"].map((name) => said("", name)),
      said("Opened ", "opened_at"),
      said("Due ", "due_date"),
    ],
  );
}

/** An SLA, with how much of its time is used. In "my work" it also names its task. */
export function slaItem(sla: Row, context: Context): HTMLElement {
  const { format } = context;
  const used = typeof sla.business_percentage === "number" ? sla.business_percentage : undefined;
  const isBreached = sla.has_breached === true;
  const tone = isBreached ? "danger" : (used ?? 0) >= AT_RISK_PERCENT ? "warning" : "good";
  const name = format.value(sla.sla);
  return rowItem(
    sla.task ? [recordButton(sla.task, context), format.value(sla["task.short_description"])] : [name],
    [
      isBreached && badge("Breached", tone),
      used !== undefined && badge(`${format.number(Math.round(used))}% used`, tone),
    ],
    [
      sla.task !== undefined && name,
      format.value(sla.stage ?? sla["task.assigned_to"]),
      sla.planned_end_time !== undefined && `Due ${format.value(sla.planned_end_time)}`,
    ],
    used !== undefined && meter(used / 100, tone),
  );
}
