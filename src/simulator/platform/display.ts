import { type FieldDef, isDateTime, isJournal, isNumeric } from "../schema/definition.ts";
import { labelIn } from "../schema/translations.ts";
import type { Path } from "./path.ts";
import { type Row, splitList } from "./row.ts";
import type { Session } from "./session.ts";
import { describeDuration, formatWallClock, parseStamp, toWallClock } from "./time.ts";

/** A field as the user would see it: names, labels, their zone and their date format. */
export function displayValue(session: Session, path: Path, row: Row): string {
  const owner = path.owner(row);
  if (!owner) return "";
  if (isJournal(path.field)) return renderJournal(session, owner, path.field);
  if (path.field.type === "document_id")
    return describeDocument(session, owner.source_table, path.value(row));
  return displayOf(session, owner.sys_class_name, path.field, path.value(row));
}

/** A record in any table shows as "Change Request: CHG0030001". */
function describeDocument(session: Session, table = "", id: string): string {
  if (!id || !session.schema.has(table)) return id;
  const name = nameOf(session, { name: "", label: "", type: "reference", reference: table }, id);
  return name ? `${session.schema.table(table).label}: ${name}` : id;
}

/** A field's display value. It depends on the table, because each gives state numbers its own labels. */
export function displayOf(session: Session, table: string, field: FieldDef, value: string): string {
  const { schema, language } = session;
  if (!value) return field.type === "due_date" ? "UNKNOWN" : "";
  if (field.reference)
    return splitList(value)
      .map((id) => nameOf(session, field, id))
      .join(", ");
  if (field.type === "sys_class_name" && schema.has(value)) return labelIn(language, schema.table(value));

  const time = parseStamp(value);
  if (!Number.isNaN(time)) {
    if (isDateTime(field)) return displayDateTime(session, time);
    if (field.type === "glide_date") return formatWallClock(time, dateFormat(session));
    if (field.type === "glide_duration") return describeDuration(time);
  }
  const choice = schema.choices(table, field.name).find((candidate) => candidate.value === value);
  if (choice) return labelIn(language, choice);
  if (field.type === "currency") return displayPrice(value);
  return isNumeric(field) ? groupThousands(value) : value;
}

export function displayPrice(value: string): string {
  return `$${groupThousands(Number(value).toFixed(2))}`;
}

export function journalEntries(session: Session, record: Row, field: FieldDef): Row[] {
  const entries = session.store.journal(record.sys_id);
  return field.type === "journal_list" ? entries : entries.filter(({ element }) => element === field.name);
}

function groupThousands(value: string): string {
  return value.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

function nameOf({ schema, store }: Session, field: FieldDef, id: string): string {
  const target = store.target(field, id);
  if (!target) return "";
  const { displayField, columns } = schema.table(target.sys_class_name);
  const shown = columns.get(displayField);
  const name = target[displayField] ?? "";
  return shown?.reference ? (store.target(shown, name)?.name ?? "") : name;
}

export function dateFormat({ user }: Session): string {
  return user.date_format || "yyyy-MM-dd";
}

export function dateTimeFormat(session: Session): string {
  return `${dateFormat(session)} ${session.user.time_format || "HH:mm:ss"}`;
}

export function displayDateTime(session: Session, time: number): string {
  return formatWallClock(toWallClock(time, session.zone), dateTimeFormat(session));
}

/** A journal field's display value: all its entries as one text, newest first. */
function renderJournal(session: Session, record: Row, field: FieldDef): string {
  const { columns } = session.schema.table(record.sys_class_name);
  return journalEntries(session, record, field)
    .toSorted((a, b) => parseStamp(a.sys_created_on) - parseStamp(b.sys_created_on))
    .reverse()
    .map(({ sys_created_on, sys_created_by = "", element = "", value = "" }, index, entries) => {
      const time = displayDateTime(session, parseStamp(sys_created_on));
      const author = session.store.find("sys_user", sys_created_by)?.name ?? sys_created_by;
      const label = labelIn(session.language, columns.get(element) ?? field);
      if (!session.switches.oldJournals) return `${time} - ${author} (${label})\n${value}\n\n`;
      const escaped = value.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
      return `${time} - ${author} (${(entries.length - index) % 2 ? label : "*Unknown"})\n${escaped}\n\n`;
    })
    .join("");
}
