import { type Child, fill, h } from "./dom.ts";
import { isInstant, labelOf, shownValue } from "./format.ts";
import type { Call, Context } from "./host.ts";
import { pager } from "./pager.ts";
import { empty, fieldValue, footer, header, link, notes, zoneNote } from "./pieces.ts";
import type { Answer, List, Row } from "./results.ts";
import { openerOf } from "./rows.ts";

const MAX_UNWRAPPED_LENGTH = 30;
/** On a narrow screen, these need no label beside them. */
const PLAIN_TO_SEE = ["short_description", "state", "priority"];
/** The first sort in an encoded query. */
const SORT = /(?:^|\^)ORDERBY(DESC)?([\w.]+)/;

/** A table that pages and sorts by calling a tool again. A row opens its record. */
export function list(call: Call, first: List, context: Context, title?: string): Child[] {
  const { host, format } = context;
  const rows = h("div", { className: "scroller" });
  const [remarks, foot] = [h("div"), footer()];
  // An empty column is left out of a page, so columns are kept from one page to the next.
  let columns: string[] = [];

  function start(source: Call, result: List): void {
    const extras = h("span", { className: "extras" });
    const show = (page: List): void => {
      columns = [...new Set([...columns, ...columnsOf(page.records, call)])];
      const hasTimes = page.records.flatMap(Object.values).some(isInstant);
      fill(
        rows,
        page.records.length > 0 ? table(page, columns, context, sort) : empty("No records to show."),
      );
      fill(remarks, notes(page.notes, page.labels));
      fill(
        extras,
        hasTimes && zoneNote(format),
        ...(host.actions?.(source, page, format) ?? []),
        link(page.url),
      );
    };
    fill(foot, pager(source, result, context, show), extras);
  }

  function sort(column: string, descending: boolean): void {
    const sorted = sortedCall(call, first, columns, `${descending ? "-" : ""}${column}`);
    context.load<List>(
      () => host.call(sorted),
      (result) => {
        start(sorted, result);
        rows.querySelector<HTMLElement>("[aria-sort] button")?.focus();
      },
    );
  }

  start(call, first);
  const tableLabel = labelOf(first.table, first.labels);
  const heading = call.name !== "smart_query" && header(title ?? tableLabel, title && tableLabel);
  return [heading, rows, foot, remarks];
}

/** Records omit empty fields, so the record with the most fields sets the order. */
export function columnsOf(records: readonly Row[], call: Call): string[] {
  const fullestFirst = records.map(Object.keys).sort((a, b) => b.length - a.length);
  const names = [...new Set(fullestFirst.flat())].filter(
    (name) => !["truncated_fields", "read_on"].includes(name),
  );
  const wantsSysId = names.length === 1 || String(call.arguments.fields).includes("sys_id");
  return names.filter((name) => name !== "sys_id" || wantsSysId);
}

/** The same list in another order. `smart_query` takes no sort, so its query goes to `query_records`. */
function sortedCall(call: Call, first: List & Partial<Answer>, columns: string[], order: string): Call {
  if (call.name !== "smart_query")
    return { ...call, arguments: { ...call.arguments, order_by: order, offset: 0 } };
  const { table, encoded_query: query, limit, limit_from_question: isLimited, records } = first;
  // "The last 5" stay the same five in any order.
  const key = records.every((row) => row.number) ? "number" : "sys_id";
  const isFixed = isLimited && records.every((row) => row[key]);
  const same = isFixed ? `${key}IN${records.map((row) => row[key]).join()}` : query;
  return {
    name: "query_records",
    arguments: { table, encoded_query: same, fields: columns, order_by: order, limit },
  };
}

function table(
  page: List,
  columns: string[],
  context: Context,
  sort: (column: string, descending: boolean) => void,
): HTMLElement {
  const [, isDescending, sortedBy] = SORT.exec(page.encoded_query) ?? [];
  const heads = columns.map((name) => {
    const isSorted = name === sortedBy;
    const button = h(
      "button",
      { onclick: () => sort(name, isSorted && !isDescending) },
      labelOf(name, page.labels),
    );
    const direction = isDescending ? "descending" : "ascending";
    return h("th", { scope: "col", ariaSort: isSorted ? direction : null }, button);
  });
  const body = page.records.map((row) => tableRow(row, page, columns, context));
  return h("table", { className: "records" }, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...body));
}

function tableRow(row: Row, { table, labels }: List, columns: string[], context: Context): HTMLElement {
  const open = openerOf(context, { table, number: shownValue(row.number), sysId: shownValue(row.sys_id) });
  const cells = columns.map((name, index) => {
    const value = fieldValue(name, row[name], context.format, labels);
    const isLong =
      name === "short_description" || (typeof value === "string" && value.length > MAX_UNWRAPPED_LENGTH);
    // The button gives the keyboard what a press anywhere on the row gives the mouse.
    const content = index === 0 && open ? h("button", { className: "link" }, value ?? "Open") : value;
    const cell = h("td", { className: isLong ? "long" : "" }, content);
    if (index > 0 && !PLAIN_TO_SEE.includes(name)) cell.dataset.label = labelOf(name, labels);
    return cell;
  });
  return h("tr", { className: open ? "opens" : "", onclick: open }, ...cells);
}
