import type { Field } from "../../schema/table.ts";
import { readableDuration, secondsIn } from "../../text/durations.ts";
import { isoForm } from "../../text/moment.ts";
import type { Cell, Row } from "../tables.ts";

const MAX_LIST_VALUE_LENGTH = 10_000;
/** A record that is read alone has room for more. */
export const MAX_VALUE_LENGTH = 20_000;

/** Labels and names, stored values, or both side by side. */
export type Display = "true" | "false" | "all";

export type Shown = string | number | boolean;
export type FlatRecord = Record<string, unknown>;

/** A column to show: its name or dot-walk, and the field at its end. */
export interface Column {
  readonly name: string;
  readonly field: Field;
}

/** One value as people read it: names, labels, ISO times. `undefined` when it is empty. */
export function presentCell(field: Field, cell: Cell | undefined): Shown | undefined {
  if (field.kind === "journal") return cell?.display.trim() || undefined;
  if (!cell || cell.value === "") return undefined;

  if (field.choices) {
    const label = field.choices.find((choice) => choice.value === cell.value)?.label;
    return cell.display === cell.value ? (label ?? cell.value) : cell.display;
  }
  switch (field.kind) {
    case "datetime":
      return isoForm(cell.value);
    case "duration": {
      const seconds = secondsIn(cell.value);
      return seconds === undefined ? cell.display : readableDuration(seconds);
    }
    case "boolean":
      return cell.value === "true" || cell.value === "1";
    case "number":
      return presentNumber(field, cell);
    case "date":
      return cell.value;
    default:
      return field.name === "sys_id" || field.type === "sys_class_name" ? cell.value : cell.display;
  }
}

/** A flat record without its empty fields. A value too long to show is cut, and the record says which. */
export function presentRow(
  columns: readonly Column[],
  row: Row,
  display: Display = "true",
  maxLength = MAX_LIST_VALUE_LENGTH,
): FlatRecord {
  const record: FlatRecord = {};
  const cut = new Set<string>();
  for (const { name, field } of columns) {
    const shown = presentCell(field, row[name]);
    if (shown === undefined) continue;

    const bounded = <T extends Shown>(value: T): T | string => {
      if (typeof value !== "string" || value.length <= maxLength) return value;
      cut.add(name);
      return `${value.slice(0, maxLength).toWellFormed()}…`;
    };
    const stored = field.kind === "datetime" || field.kind === "journal" ? shown : (row[name]?.value ?? "");
    if (display === "all") record[name] = { value: bounded(stored), display_value: bounded(shown) };
    else record[name] = bounded(display === "true" ? shown : stored);
  }
  if (cut.size === 0) return record;
  const read_on = `For the rest, call get_record with field ${[...cut].join(" or ")} and offset ${maxLength}.`;
  return { ...record, truncated_fields: [...cut], read_on };
}

/** Names those of the fields that the row lacks, which would otherwise look empty. */
export function unreadableIn(row: Row, fields: readonly string[]): { unreadable_fields?: string[] } {
  const missing = fields.filter((name) => !row[name]);
  return missing.length > 0 ? { unreadable_fields: missing } : {};
}

function presentNumber(field: Field, cell: Cell): Shown {
  // A price needs its currency, and a long integer would lose digits.
  if (field.type === "currency" || field.type === "price") return cell.display;
  // A choice whose list we could not read still shows its label.
  if (/\p{L}{2}/u.test(cell.display)) return cell.display;
  const number = Number(cell.value);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : cell.value;
}
