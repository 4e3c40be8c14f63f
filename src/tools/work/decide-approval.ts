import * as z from "zod";
import { Failure, isFailure } from "../../failure.ts";
import { APPROVALS } from "../../itsm/filters.ts";
import { isSysId } from "../../schema/table.ts";
import { findPending, preferNumber } from "../../servicenow/approvals/pending.ts";
import { titleOf } from "../../servicenow/approvals/subjects.ts";
import { upstreamDetailsOf } from "../../servicenow/http/failures.ts";
import { recordUrl } from "../../servicenow/records/links.ts";
import { recordVersion } from "../../servicenow/records/version.ts";
import { displayValueOf, storedValueOf } from "../../servicenow/tables.ts";
import { updateRecord } from "../../servicenow/writes/update.ts";
import { fold, quote, tidy } from "../../text/fold.ts";
import { readRecordNumber } from "../../text/names.ts";
import { word } from "../arguments.ts";
import { defineTool } from "../tool.ts";
import { changing, NOT_A_CONFIRMATION, optionalProse, updateOptions, writeResult } from "../writing.ts";

const SHOWN = ["sys_id", "sysapproval", "approver", "state"];
const DECISIONS = {
  approve: { verb: "Approve", state: "approved" },
  reject: { verb: "Reject", state: "rejected" },
};

const NOT_A_NUMBER = "must be a record number such as CHG0030001";
/** For a record without a number, get_my_work gives the approval's sys_id. */
const numberOrSysId = z.preprocess(
  (value) => {
    if (typeof value !== "string") return value;
    return isSysId(fold(value)) ? fold(value) : (readRecordNumber(value) ?? "");
  },
  z.string(NOT_A_NUMBER).refine((number) => number !== "", NOT_A_NUMBER),
);

export const decideApproval = defineTool({
  name: "decide_approval",
  title: "Approve or reject",
  description:
    "Approve or reject a pending approval that is the person's or delegated to them, only when they say so. " +
    "They are asked to confirm. get_my_work lists what awaits them.",
  toolset: "work",
  effect: "change",
  input: () =>
    z.object({
      number: numberOrSysId.describe("Of the record to approve"),
      decision: word(["approve", "reject"], { approved: "approve", rejected: "reject" }),
      comment: optionalProse.describe("Required to reject"),
      ...changing,
    }),
  unsupportedArguments: NOT_A_CONFIRMATION,
  output: () => writeResult.extend({ confirm_by: z.enum(["client", "link"]).optional() }),
  needsConfirmation: () => true,
  async run(args, { instance, confirm }) {
    const { number, decision, comment } = args;
    if (decision === "reject" && !comment) {
      throw new Failure("INVALID_REQUEST", "A rejection needs a comment that gives the reason.");
    }
    const { verb, state } = DECISIONS[decision];
    const me = await instance.me();
    const result = await updateRecord(instance, {
      ...updateOptions(args),
      key: { number: await preferNumber(instance, number) },
      schema: await instance.metadata.schema(APPROVALS),
      values: { state, comments: comment },
      shown: SHOWN,
      read: (fields) => findPending(instance, number, fields),
      confirm({ row, subject }) {
        const title = subject ? ` ${quote(tidy(titleOf(subject.row)))}` : "";
        const isOwn = storedValueOf(row, "approver") === me.sysId;
        const capacity = isOwn ? "in your name" : `as a delegate of ${displayValueOf(row, "approver")}`;
        const url =
          subject?.url ?? recordUrl(instance.settings.instanceUrl, APPROVALS, storedValueOf(row, "sys_id"));
        confirm({
          question: `${verb} ${number}${title} ${capacity}?`,
          details: comment ? [["Comment", comment]] : [],
          url,
          versions: [
            storedValueOf(row, "sys_id"),
            ...[row, subject?.row ?? {}].map((one) => recordVersion(one) ?? ""),
          ],
        });
      },
    }).catch(nameTheRole);
    // After a decision, the version at hand is the approval's, not that of the record with this number.
    return { number, ...result, record_version: args.dry_run ? result.record_version : undefined };
  },
});

/** People without a fulfiller role can see their approvals, and still may not decide them. */
function nameTheRole(error: unknown): never {
  if (!isFailure(error, "FORBIDDEN") || upstreamDetailsOf(error).serverBlocked) throw error;
  const hint =
    "Deciding needs a fulfiller role such as itil, or approver_user. A ServiceNow administrator can grant it.";
  throw new Failure("FORBIDDEN", error.message, { ...error.advice, hint });
}
