import { isReadableField } from "../../allowlist/tables.ts";
import { profileOf } from "../../itsm/profiles.ts";
import { type Query, termsOf } from "../../query/tree.ts";
import { isCustom } from "../../schema/custom.ts";
import { type Field, namingField, type TableSchema } from "../../schema/table.ts";

const MAX_EXTRA_COLUMNS = 5;

/** A table's default columns, then those that the query filters or sorts on, which show why a row matched. */
export function defaultColumns(schema: TableSchema, query: Query): string[] {
  const usual = profileOf(schema).columns?.split(" ");
  const isExtra = ({ name }: Field): boolean =>
    usual ? isCustom(name) && !usual.includes(name) : !name.startsWith("sys_");
  const candidates = usual && !isCustom(schema.name) ? [] : [...schema.fields.values()];
  const extra = candidates.filter(isExtra).filter(isBrief);

  const conditions = termsOf(query.filter).filter((term) => term.kind === "condition");
  const asked = [...conditions, ...query.order]
    .map(({ field }) => field.split(".")[0] ?? "")
    .filter((name) => name !== "active" && name !== "sys_id" && isBrief(schema.fields.get(name)));

  const names = [
    ...(usual ?? [namingField(schema) ?? "", "short_description"]),
    ...(schema.name === "task" ? ["sys_class_name"] : []),
    ...extra.slice(0, MAX_EXTRA_COLUMNS).map((field) => field.name),
    ...asked,
  ];
  return [...new Set(names)].filter((name) => schema.fields.has(name));
}

function isBrief(field: Field | undefined): boolean {
  if (!field || !isReadableField(field)) return false;
  const isLong = field.kind === "journal" || /html|wiki|script|json|xml/.test(field.type);
  return !isLong && (field.maxLength ?? 0) <= 1000 && field.name !== "description";
}
