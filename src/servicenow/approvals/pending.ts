import { isReadableTable } from "../../allowlist/tables.ts";
import { Failure, type FailureCode, ignoring, isFailure } from "../../failure.ts";
import { APPROVAL_PENDING, APPROVALS, PENDING } from "../../itsm/filters.ts";
import { and, type Filter, oneOf, where } from "../../query/tree.ts";
import { isSysId } from "../../schema/table.ts";
import { fold } from "../../text/fold.ts";
import type { Instance } from "../instance.ts";
import { type Found, findOne } from "../records/find.ts";
import { recordUrl } from "../records/links.ts";
import { select } from "../records/select.ts";
import { VERSION_FIELDS } from "../records/version.ts";
import { displayValueOf, type Row, storedValueOf } from "../tables.ts";
import type { Target } from "../writes/update.ts";
import { delegatorsOf } from "./delegation.ts";
import { SUBJECT_FIELDS, subjectsOf } from "./subjects.ts";

const MAX_APPROVALS = 50;
const HINT =
  "A person decides only pending approvals that are theirs or delegated to them. get_my_work lists them.";

interface Approval {
  readonly row: Row;
  readonly subject?: Found;
}

/**
 * The pending approval that the caller may decide, their own before a delegated one. `key` is the number of the
 * record to approve or, for a record without one, the approval's sys_id.
 */
export async function findPending(instance: Instance, key: string, fields: string[]): Promise<Target> {
  const { sysId: me } = await instance.me();
  const delegators = delegatorsOf(instance).catch((error: unknown) => {
    if (isFailure(error, "FORBIDDEN")) return error;
    throw error;
  });
  // Only awaited if the person has no approval of their own.
  delegators.catch(() => undefined);
  const read = (approvers: string[], filter: Filter): Promise<Row[]> =>
    readApprovals(instance, approvers, filter, fields);
  const [task, own] = await Promise.all([
    isSysId(key) ? undefined : readTask(instance, key),
    approvalsByKey(instance, key, (filter) => read([me], filter)),
  ]);
  const others = own.some(isPending) ? [] : await delegators;
  const delegated =
    isFailure(others) || others.length === 0
      ? []
      : await approvalsByKey(instance, key, (filter) => read(others, filter));

  const all = [...own, ...delegated];
  const [chosen, ...more] = all.filter(isPending);
  if (!chosen) throw nothingToDecide(key, task, all, isFailure(others) ? others : undefined);
  requireOneSubject(key, [chosen, ...more]);
  if (isSysId(key)) requireVisibleSubject(instance, chosen.row);
  const notes = [
    delegated.includes(chosen) &&
      `You decide this as a delegate of ${displayValueOf(chosen.row, "approver")}.`,
    more.length > 0 && `You have ${more.length} more pending on ${key}.`,
  ].filter((note) => note !== false);
  return { row: chosen.row, subject: chosen.subject ?? task, notes };
}

/** The number that an approval goes by, if it has one, so that calls by number and by sys_id take turns. */
export async function preferNumber(instance: Instance, key: string): Promise<string> {
  if (!isSysId(key)) return key;
  const { row } = await findPending(instance, key, []);
  return (await subjectsOf(instance, [row])).get(key)?.number ?? key;
}

/** Nothing of an excluded record may show, so the person would confirm without knowing what. */
function requireVisibleSubject({ settings }: Instance, approval: Row): void {
  const table = storedValueOf(approval, "source_table");
  if (!table || isReadableTable(settings.allowedTables, table)) return;
  const url = recordUrl(settings.instanceUrl, APPROVALS, storedValueOf(approval, "sys_id"));
  throw new Failure(
    "REFUSED",
    `This approval is about a record in ${table}, which this server may not read.`,
    {
      hint: `The person can decide it in ServiceNow: ${url}`,
    },
  );
}

/** Versions of an article share a number, and each has its own approval. */
function requireOneSubject(key: string, pending: readonly Approval[]): void {
  const subjects = new Map(pending.map(({ row }) => [storedValueOf(row, "document_id"), row]));
  if (subjects.size === 1 || pending.some(({ row }) => storedValueOf(row, "sysapproval.number"))) return;
  throw new Failure("AMBIGUOUS", `Several records that await approval have the number ${key}.`, {
    hint: "As number, give the sys_id in brackets.",
    options: [...subjects.values()].map(
      (row) => `${displayValueOf(row, "document_id")} (${storedValueOf(row, "sys_id")})`,
    ),
  });
}

function isPending({ row }: Approval): boolean {
  return storedValueOf(row, "state") === PENDING;
}

async function approvalsByKey(
  instance: Instance,
  key: string,
  read: (filter: Filter) => Promise<Row[]>,
): Promise<Approval[]> {
  const isKey = (text = ""): boolean => fold(text) === fold(key);
  if (!isSysId(key)) {
    const numberOf = (row: Row): string =>
      storedValueOf(row, "sysapproval.number") || displayValueOf(row, "sysapproval");
    const ofTask = (await read(where("sysapproval.number", "=", key))).filter((row) => isKey(numberOf(row)));
    if (ofTask.length > 0) return ofTask.map((row) => ({ row }));
  }
  // No query reaches through document_id, so the subjects are read and compared here.
  const rows = await read(
    isSysId(key) ? where("sys_id", "=", key) : and(APPROVAL_PENDING, where("document_id", "ISNOTEMPTY")),
  );
  const subjects = await subjectsOf(instance, rows);
  return rows.flatMap((row) => {
    const sysId = storedValueOf(row, "sys_id");
    const subject = subjects.get(sysId);
    // An approval of a task goes by the task's number, so that the task's state and version are checked.
    return subject && (isKey(sysId) || isKey(subject.number)) ? [{ row, subject: subject.found }] : [];
  });
}

/** Each row is checked, since an administrator may write anyone's approval. */
async function readApprovals(
  instance: Instance,
  approvers: string[],
  filter: Filter,
  extraFields: string[],
): Promise<Row[]> {
  const { rows } = await select(instance, {
    schema: await instance.metadata.schema(APPROVALS),
    query: { filter: and(oneOf("approver", approvers), filter), order: [] },
    fields: ["approver", "state"],
    extraFields: [...SUBJECT_FIELDS, ...extraFields],
    limit: MAX_APPROVALS,
  });
  return rows.filter((row) => approvers.includes(storedValueOf(row, "approver")));
}

/** The record to approve, if it is a task that the person may read. An approver does not need that right. */
async function readTask(instance: Instance, number: string): Promise<Found | undefined> {
  // The state is left out, because `task` may give it another table's label.
  const fields = ["short_description", "active", ...VERSION_FIELDS];
  return instance.metadata
    .schema("task")
    .then((schema) => findOne(instance, schema, { number }, fields))
    .catch(ignoring("NOT_FOUND", "FORBIDDEN"));
}

function nothingToDecide(
  key: string,
  task: Found | undefined,
  [latest]: readonly Approval[],
  gap?: Failure,
): Failure {
  const failure = (code: FailureCode, message: string): Failure =>
    new Failure(code, gap ? `${message} ${gap.message}` : message, { hint: HINT });
  const state = latest && displayValueOf(latest.row, "state");
  if (latest) return failure("REFUSED", `Your approval of ${key} is not pending: it is ${state}.`);
  if (task) return failure("REFUSED", `You have no approval of ${key} to decide.`);
  return failure("NOT_FOUND", `There is no ${key} that you can read or are asked to approve.`);
}
