import { Failure } from "../failure.ts";
import { isCustom } from "../schema/custom.ts";
import { type Path, resolvePath, type SchemaOf } from "../schema/paths.ts";
import type { Field, TableSchema } from "../schema/table.ts";

/** Table names and `prefix*` patterns. */
export type TablePatterns = readonly string[];

export const DEFAULT_TABLES: TablePatterns = `
  task task_sla task_ci task_cmdb_ci_service task_outage m2m_kb_task incident* problem* change_*
  sc_request sc_req_item sc_task sc_cat_item* pc_product_cat_item pc_hardware_cat_item
  pc_software_cat_item std_change_record_producer sc_category sc_catalog
  sysapproval_approver sysapproval_group contract_sla
  cmdb* service_offering alm_* ast_contract kb_*
  sys_user sys_user_group sys_user_grmember cmn_location cmn_department cmn_building cmn_cost_center core_company
  sn_vul_* u_* x_*`
  .trim()
  .split(/\s+/);

/** Credential, token, property and script tables. No setting makes a stock one readable. */
const NEVER_READABLE = [
  /(^|_)(credentials?|passwords?|secrets?|tokens?|api_?keys?|propert(y|ies)|scripts?)(_|$)/,
  /^(oauth|jwt|saml2?|sso|oidc|ldap|pwd|ecc|sysauto|sysevent)(_|$)/,
  /^sys_(auth|certificate|cs_|encryption|kmf|email_account|data_source|rest_message|soap_message|ws_)/,
  /^sys_(ui_action|ui_page|ui_macro|processor|security_acl|update_|metadata|trigger|user_session|audit)/,
  /^(sp_widget|user_multifactor_auth|sys_attachment_doc|sys_user_preference|cmn_notif_device)/,
];

/** How the words of the first pattern above begin, for a query, which cannot hold a regular expression. */
export const SECRET_WORDS = "credential password secret token apikey api_key propert script".split(" ");

/** The parent of scripts, but also of catalog items and SLA definitions, so extending it blocks nothing. */
const APPLICATION_FILES = "sys_metadata";

/** Names of fields that hold secrets. A schema may lack the type, or a secret may be a plain string. */
const SECRET_FIELD = /(^|_)(password|passwd|passphrase|secret|token|api_?key|private_key)2?$/;

function isNeverReadable(table: string): boolean {
  return NEVER_READABLE.some((pattern) => pattern.test(table));
}

/** A custom table that is named in full is readable whatever words its name holds, such as u_property_lease. */
function isBlocked(allowed: TablePatterns, table: string): boolean {
  return isNeverReadable(table) && !(isCustom(table) && allowed.includes(table));
}

export function isListed(patterns: TablePatterns, table: string): boolean {
  return patterns.some((pattern) =>
    pattern.endsWith("*") ? table.startsWith(pattern.slice(0, -1)) : table === pattern,
  );
}

export function isReadableTable(allowed: TablePatterns, table: string): boolean {
  return isListed(allowed, table) && !isBlocked(allowed, table);
}

export function isReadableField(field: Field): boolean {
  // Showing, matching or sorting a reference reads a column of the table that it points to.
  if (field.reference && isNeverReadable(field.reference)) return false;
  return field.kind !== "password" && !(field.kind === "text" && SECRET_FIELD.test(field.name));
}

export function readableFields(schema: TableSchema): Field[] {
  return [...schema.fields.values()].filter(isReadableField);
}

export function requireReadableTable(allowed: TablePatterns, table: string): void {
  if (isBlocked(allowed, table)) throw neverReadable(table);
  if (!isReadableTable(allowed, table)) {
    throw new Failure("REFUSED", `The table ${table} is not among those this server may read.`, {
      hint: `Check the name. The server's administrator can add it with ALLOWED_TABLES=+${table}, or at the end of the list if one is set.`,
    });
  }
}

/** Refuses a table that extends a never-readable one, because it holds the same kind of data. */
export function requireReadableAncestors(allowed: TablePatterns, schema: TableSchema): void {
  const ancestors = schema.chain.filter((table) => table !== APPLICATION_FILES);
  if (ancestors.some((table) => isBlocked(allowed, table))) throw neverReadable(schema.name);
}

/** Resolves a caller's field name or dot-walk, and refuses secrets. `schemaOf` checks each table on the path. */
export function readablePath(schemaOf: SchemaOf, table: string, typed: string): Path {
  const path = resolvePath(schemaOf, table, typed);
  if (!isReadableField(path.field)) {
    const what = path.field.reference ? `points to ${path.field.reference}` : "holds a secret";
    throw new Failure("REFUSED", `${path.schema.name}.${path.field.name} ${what} and is never read.`);
  }
  return path;
}

function neverReadable(table: string): Failure {
  const message = `${table} holds credentials, tokens, properties or scripts, and is never read.`;
  const hint = `If it holds none, the server's administrator can name it in full: ALLOWED_TABLES=+${table}.`;
  return new Failure("REFUSED", message, isCustom(table) ? { hint } : {});
}
