import { and, type Filter, gs, isMe, isOneOfMyGroups, where } from "../../query/tree.ts";
import { stockSchemaOf, stockTableOfNumber } from "../../schema/stock/index.ts";
import type { Columns, Condition, Constraint, Predicate, Reference } from "../grammar/meanings.ts";
import { type Column, dotWalked, type Scope } from "../grammar/scope.ts";
import { bindName, type Role } from "../names/bind.ts";
import { bindOwn } from "../names/own.ts";
import { combined, forAll, forAny, missing, negated } from "./conditions.ts";
import { applyPredicate } from "./predicates.ts";

/** These hold a user name, not a reference. */
const AUDIT_FIELDS = ["sys_created_by", "sys_updated_by"];
/** What "callers in X" can mean. */
const PLACE_FIELDS = ["department", "location", "company"];

/** The condition that a predicate makes on the first of these columns that the table has. */
export function conditionOn(scope: Scope, columns: Columns, predicate: Predicate): Condition | undefined {
  const column = scope.column(columns);
  if (!column) return missing(columns);
  const condition =
    predicate.kind === "references"
      ? pointsToAny(scope, [column], predicate.references)
      : applyPredicate(column, predicate);
  const said = predicate.negated ? negated(condition) : condition;
  // "Assigned" is worded as a plain condition, so it can be negated in turn.
  return said && predicate.kind === "empty" ? { ...said, negated: false } : said;
}

/** One of these columns points to one of the references. */
export function pointsToAny(
  scope: Scope,
  columns: readonly Column[],
  references: readonly Reference[],
): Condition | undefined {
  const referenceColumns = columns.filter(targetOf);
  return forAny(references, (reference) => pointsTo(scope, referenceColumns, reference));
}

export function pointsTo(
  scope: Scope,
  columns: readonly Column[],
  reference: Reference,
): Condition | undefined {
  const to = (table: string): Column | undefined => columns.find((column) => canHold(column, table));
  const plain = (column: Column | undefined, filter: (path: string) => Filter): Condition | undefined =>
    column && { field: column.path, filter: filter(column.path), exclusive: true };

  switch (reference.kind) {
    case "me":
      return plain(to("sys_user"), (path) =>
        AUDIT_FIELDS.includes(path) ? where(path, "=", gs("getUserName")) : isMe(path),
      );
    case "myGroups":
      return plain(to("sys_user_group"), isOneOfMyGroups);
    case "anybody":
      return plain(columns[0], (path) => where(path, "ISNOTEMPTY"));
    case "nobody":
      // Marked as negated, so that the double negative of "no asignadas a nadie" is not inverted.
      return negated(plain(columns[0], (path) => where(path, "ISNOTEMPTY")));
    case "other": {
      const others = negated(pointsToAny(scope, columns, reference.than));
      if (!others || !reference.isSomeone) return others;
      return combined(and, [others, plain(scope.column(others.field), (path) => where(path, "ISNOTEMPTY"))]);
    }
    case "own": {
      const column = to(reference.table);
      return column && bindOwn(scope, roleOf(column));
    }
    case "record": {
      const column = to(stockTableOfNumber(reference.number) ?? "task");
      return plain(column, (path) => where(`${path}.number`, "=", reference.number));
    }
    case "described": {
      const column = to(reference.table);
      return (
        column && forAll(reference.constraints, (constraint) => relatedRecordHas(scope, column, constraint))
      );
    }
    case "name": {
      const roles = columns
        .filter((column) => !reference.table || canHold(column, reference.table))
        .map(roleOf);
      return roles.length > 0 ? bindName(scope, reference.name, roles) : undefined;
    }
  }
}

/** The record that this column points to meets the constraint. */
export function relatedRecordHas(
  scope: Scope,
  column: Column,
  { field, predicate }: Constraint,
): Condition | undefined {
  const { path } = column;
  if (field) {
    const far = scope.column(dotWalked(path, field.columns));
    return far && conditionOn(scope, far.path, predicate);
  }
  // "The location is in Osaka" needs no hop.
  const isPlace = PLACE_FIELDS.includes(column.field.name);
  const places = PLACE_FIELDS.flatMap((name) => scope.column(`${path}.${name}`) ?? []);
  return predicate.kind === "references"
    ? pointsToAny(scope, isPlace ? [column] : places, predicate.references)
    : undefined;
}

export function roleOf(column: Column): Role {
  const { path } = column;
  return {
    // Every class of CI is searched in one request.
    table: (targetOf(column) ?? "").replace(/^cmdb_ci_.*/, "cmdb_ci"),
    field: path,
    filterFor: ({ sysId, userName = "" }) =>
      AUDIT_FIELDS.includes(path) ? where(path, "=", userName) : where(path, "=", sysId),
  };
}

export function canHold(column: Column, table: string): boolean {
  const target = targetOf(column) ?? "";
  return target === table || stockSchemaOf(table)?.chain.includes(target) === true;
}

function targetOf({ field }: Column): string | undefined {
  if (AUDIT_FIELDS.includes(field.name)) return "sys_user";
  return field.kind === "reference" ? field.reference : undefined;
}
