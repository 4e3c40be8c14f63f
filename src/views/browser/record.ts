import { approvalButtons } from "./approval.ts";
import { type Child, h } from "./dom.ts";
import { labelOf } from "./format.ts";
import type { Call, Context } from "./host.ts";
import { badge, fieldValue, footer, gapsIn, header, link, notes, section, zoneNote } from "./pieces.ts";
import type { Row, WholeRecord } from "./results.ts";
import { recordButton, rowItem, rowList, slaItem, taskItem } from "./rows.ts";
import { timeline } from "./timeline.ts";

const names = (text: string): string[] => text.split(/\s+/);

const TITLES = names("short_description name display_name title number");
const BADGES = names("priority state");
/** What people look for first. The other fields are folded away. */
const FACTS = names(`caller_id requested_for assigned_to assignment_group cmdb_ci hold_reason stage type risk
  start_date end_date opened_at due_date parent problem_id close_code`);
/** A record with fewer of those is no ticket, so all but the platform's own fields are shown. */
const MIN_FACTS = 2;
/** The fields of articles and problems that hold HTML. */
const RICH_TEXT = names("text workaround cause_notes fix_notes");
const PROSE = ["description", ...RICH_TEXT, "close_notes"];
/** The fields that name another task, which a press opens. */
const TASKS = names("parent problem_id task sysapproval request request_item");
/** The result's own keys, which are no fields of the record. */
const OWN_KEYS = names("table url record_version next_offset truncated read_on age_hours state_note number");

/** A record: its state and people, what is related to it, and its timeline. */
export function record(call: Call, result: WholeRecord, context: Context): Child[] {
  const { format } = context;
  const { labels } = result;
  const has = (name: string): boolean => result[name] !== undefined && typeof result[name] !== "object";
  const titleField = TITLES.find(has) ?? "";
  const kind = labelOf(String(result.table ?? "incident"), labels);
  const number = titleField !== "number" && format.value(result.number);
  const elsewhere = [titleField, ...BADGES, ...PROSE, ...OWN_KEYS];
  const fields = Object.keys(result).filter((name) => has(name) && !elsewhere.includes(name));
  const isTicket = FACTS.filter(has).length >= MIN_FACTS;
  const main = isTicket ? FACTS.filter(has) : fields.filter((name) => !name.startsWith("sys_"));
  const others = fields.filter((name) => !main.includes(name));

  const facts = (shown: string[]): HTMLElement =>
    pairs(
      shown.map((name) => [
        labelOf(name, labels),
        isTaskNumber(name, result[name])
          ? recordButton(result[name], context)
          : fieldValue(name, result[name], format, labels),
      ]),
    );
  const top = header(format.value(result[titleField]) || kind, [kind, number].filter(Boolean).join(" · "));
  top.append(
    h("p", { className: "badges" }, ...BADGES.map((name) => fieldValue(name, result[name], format))),
  );
  const unreadable = Array.isArray(result.unreadable_fields) ? result.unreadable_fields : [];
  const hasRichText = /^(kb_|problem$)/.test(String(result.table)) && !call.arguments.field;
  const prose = (name: string): string =>
    hasRichText && RICH_TEXT.includes(name) ? wordsOf(String(result[name])) : format.value(result[name]);
  const whole = { name: "get_record", arguments: { number: result.number } };
  return [
    top,
    main.length > 0 && facts(main),
    ...PROSE.filter(has).map((name) =>
      section(labelOf(name, labels), undefined, h("p", { className: "prose" }, prose(name))),
    ),
    ...relatedTo(result, context),
    timeline(call, result, context),
    unreadable.length > 0 &&
      notes([`Not readable by you: ${unreadable.map((name) => labelOf(name, labels)).join(", ")}.`]),
    others.length > 0 && h("details", {}, h("summary", {}, "Other fields"), facts(others)),
    footer(
      call.name === "get_incident" &&
        h(
          "button",
          { className: "small", onclick: () => context.open(whole) },
          "Show SLAs and related records",
        ),
      h("span", { className: "extras" }, zoneNote(format), link(result.url)),
    ),
  ];
}

function isTaskNumber(name: string, value: unknown): boolean {
  return TASKS.includes(name) && /^[A-Z]+\d+$/.test(String(value));
}

/** HTML becomes its words, a line for each block. Its tags are dropped before the browser reads its entities. */
function wordsOf(text: string): string {
  if (!/^<\w/.test(text)) return text;
  const words = text
    .replace(/<(br|\/(p|div|h\d|li|tr))\b[^<>]*>\s*/gi, "\n")
    .replace(/<\/t[dh]>/gi, "\t")
    .replace(/<[/!a-z][^<>]*>/gi, "");
  return new DOMParser().parseFromString(words.replaceAll("<", "&lt;"), "text/html").body.textContent.trim();
}

function pairs(entries: readonly (readonly [string, Child])[]): HTMLElement {
  const items = entries.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { className: "pairs" }, ...items);
}

/** A section for each related list that has rows, or that could not be read. */
function relatedTo(result: WholeRecord, context: Context): Child[] {
  const text = (value: unknown): string => context.format.value(value);
  const part = (name: string, title: string, draw: (rows: Row[]) => Child, ...below: Child[]): Child => {
    const rows = Array.isArray(result[name]) ? (result[name] as Row[]) : [];
    const total = result.incomplete?.find((gap) => gap.part === name)?.total ?? 0;
    const cut = total > rows.length && notes([`Showing ${rows.length} of ${total}.`]);
    const content = [rows.length > 0 && draw(rows), cut, ...gapsIn(result, name), ...below];
    return content.some(Boolean) && section(title, undefined, ...content);
  };
  const each = (item: (row: Row, context: Context) => HTMLElement) => (rows: Row[]) =>
    rowList(rows.map((row) => item(row, context)));

  const approval = (row: Row): HTMLElement =>
    rowItem(
      [text(row.approver)],
      [badge(text(row.state), row.awaits_you ? "warning" : "")],
      [row.sysapproval !== result.number && text(row.sysapproval), text(row.sys_updated_on)],
      row.awaits_you === true && approvalButtons(text(row.sysapproval), context),
    );
  const conflict = (row: Row): HTMLElement =>
    rowItem(
      [recordButton(row.number, context), text(row.name)],
      [badge(labelOf(text(row.kind)), "warning")],
      [text(row.reason), [row.start, row.end].filter(Boolean).map(text).join(" – ")],
    );
  const nextState = (row: Row): HTMLElement =>
    rowItem(
      [text(row.state)],
      [row.ready === true && badge("Ready", "good")],
      [Array.isArray(row.needs) && `Needs: ${row.needs.join(", ")}`],
    );
  const answer = ({ label, value }: Row): [string, string] => [
    text(label),
    text(value === "true" || value === "false" ? value === "true" : value),
  ];
  const named = (field: string) => (row: Row) => rowItem([text(row[field])], [], []);
  return [
    part("approvals", "Approvals", each(approval)),
    part("slas", "SLAs", each(slaItem)),
    part("conflicts", "Conflicts", each(conflict), notes(result.conflict_notes as string[] | undefined)),
    part("next_states", "Next states", each(nextState)),
    part("variables", "Form answers", (rows) => pairs(rows.map(answer))),
    part("children", "Child records", each(taskItem)),
    part("incidents", "Incidents", each(taskItem)),
    part("affected_cis", "Affected CIs", each(named("ci_item"))),
    part("attachments", "Attachments", each(named("filename"))),
  ];
}
