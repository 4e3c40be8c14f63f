import { Failure } from "../../../failure.ts";
import { bodyOf } from "../values.ts";
import type { Proposal, TableRules } from "./rules.ts";

/** The other values of `request_state` include Approved and Closed Rejected, which are an approval's outcome. */
export const CANCELLED = "closed_cancelled";
const MAY_STAY_OPEN = "The request's items and approvals may stay open. get_record shows them.";
const ASK_INSTEAD = "Ask for the cancellation in a comment on the requested item, with update_task.";

export const requestRules: TableRules = {
  review(proposal) {
    requireOrdered(proposal);
    const { request_state: state } = bodyOf(proposal.values);
    if (state === undefined) return [];
    if (state === CANCELLED) return [MAY_STAY_OPEN];
    throw new Failure("REFUSED", "request_state follows from the request's approvals and items.", {
      hint: "It can only be set to Closed Cancelled. A person decides their own approval with decide_approval.",
    });
  },
  async explain(failure, { values }) {
    const isDenied = bodyOf(values).request_state && ["NOT_APPLIED", "FORBIDDEN"].includes(failure.code);
    return isDenied
      ? new Failure(failure.code, failure.message, { ...failure.advice, hint: ASK_INSTEAD })
      : failure;
  },
};

export const requestedItemRules: TableRules = {
  review(proposal) {
    requireOrdered(proposal);
    return [];
  },
};

/** A request that is inserted as a row skips the item's form and the person's confirmation. */
function requireOrdered({ write, before }: Proposal): void {
  if (before.sys_id) return;
  throw new Failure("REFUSED", `A ${write.schema.name} record comes only from an order.`, {
    hint: "Nothing was created. Use order_catalog_item.",
  });
}
