import { OUTAGES } from "../../itsm/filters.ts";
import { or, where } from "../../query/tree.ts";
import type { Condition } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { withAssumption } from "./conditions.ts";

/** What people call an application is as often on file as a service. */
const APPLICATIONS = ["cmdb_ci_appl", "cmdb_ci_service"];

/** The record's CI is of this class. */
export function onClass(scope: Scope, table: string): Condition | undefined {
  const field = "cmdb_ci.sys_class_name";
  // Despite its table's name, an outage is no CI.
  if (!table.startsWith("cmdb_ci_") || table === OUTAGES || !scope.column(field)) return undefined;
  return ofClass(field, table);
}

/** This field holds the class. */
export function ofClass(field: string, table: string): Condition {
  if (table !== APPLICATIONS[0]) return { field, filter: where(field, "INSTANCEOF", table) };
  const filter = or(...APPLICATIONS.map((one) => where(field, "INSTANCEOF", one)));
  return withAssumption({ field, filter }, "Applications include services.");
}
