import * as z from "zod";
import { type Placed, placeOrder, submitProducer } from "../../servicenow/catalog/order.ts";
import { type Order, planOrder } from "../../servicenow/catalog/plan.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { noteWrite, noting } from "../../servicenow/writes/trail.ts";
import { flag, integer, isBlank, optionalText } from "../arguments.ts";
import { partKeys } from "../parts.ts";
import { flatRecord } from "../results.ts";
import { type Confirmation, defineTool } from "../tool.ts";
import { NOT_A_CONFIRMATION, parsedIfJson, writeResult } from "../writing.ts";
import { itemName } from "./get-catalog-item.ts";
import { asChanges, receiptForOrder, receiptForRecord, shownAnswers } from "./receipt.ts";

const MAX_QUANTITY = 100;
const ORDER_FIELDS = ["cat_item", "quantity", "requested_for", "variables"];
const DRY_RUN = "Dry run: nothing was ordered. The instance's own rules may refuse or add to this.";

const MAY_BE_FOR_YOU =
  "Some instances do not allow orders for others, and then place them for you instead. The result says whom it is for.";

/** Models also send the object as a JSON string, and its values as numbers, booleans or null. */
const answers = z.preprocess(
  (value) => (isBlank(value) ? {} : parsedIfJson(value)),
  z.record(z.string(), z.unknown(), "must be an object of names and answers"),
);

export const orderCatalogItem = defineTool({
  name: "order_catalog_item",
  title: "Order from the catalog",
  description:
    "Order an item or submit a form when the person asks for it; they are asked to confirm. Get its variables from " +
    "get_catalog_item and the answers from the person. Never repeat it after OUTCOME_UNKNOWN.",
  toolset: "catalog",
  effect: "add",
  input: () =>
    z.object({
      item: itemName,
      variables: answers.optional().describe("Name to answer; for rows, a list of such objects"),
      quantity: integer(1, MAX_QUANTITY).default(1),
      requested_for: optionalText().describe("If for someone else"),
      dry_run: flag().default(false),
    }),
  unsupportedArguments: NOT_A_CONFIRMATION,
  output: () =>
    writeResult.extend({
      request_number: z.string().optional(),
      items: z.array(flatRecord).optional(),
      ...partKeys,
    }),
  needsConfirmation: () => true,
  async run({ item: typedItem, variables = {}, quantity, requested_for, dry_run }, { instance, confirm }) {
    const order = await planOrder(instance, {
      item: typedItem,
      variables,
      quantity,
      requestedFor: requested_for,
    });
    const { item, recipient } = order;
    const summary = { item: item.name, price: item.price, variables: shownAnswers(order.answers) };

    const note = (saved?: Placed): void => noteOrder(instance, order, saved);
    if (dry_run) {
      note();
      const planned = item.record_producer
        ? {}
        : { quantity, requested_for: (recipient ?? (await instance.me())).name };
      const changes = asChanges({ cat_item: item.name, ...planned });
      return { ...summary, url: item.url, changes, dry_run, notes: [DRY_RUN, ...warningsOf(order)] };
    }
    confirm(confirmationOf(order));
    const receipt = item.record_producer
      ? await receiptForRecord(instance, order, await noting(submitProducer(instance, order), note))
      : await receiptForOrder(instance, order, await noting(placeOrder(instance, order), note));
    return { ...summary, ...receipt };
  },
});

/** For the log. A producer's table is known only from its reply. */
function noteOrder(instance: Instance, { item }: Order, saved?: Placed): void {
  const row = { number: saved && { value: saved.number, display: "" } };
  if (item.record_producer) noteWrite(instance, saved?.table || "sc_cat_item_producer", row, ["variables"]);
  else noteWrite(instance, "sc_request", row, ORDER_FIELDS);
}

function warningsOf({ item, recipient }: Order): string[] {
  return recipient && !item.record_producer ? [MAY_BE_FOR_YOU] : [];
}

function confirmationOf(order: Order): Confirmation {
  const { item, quantity, recipient, answers } = order;
  const prices = [item.price, item.recurring_price].filter(Boolean).join(" and ");
  return {
    question: item.record_producer
      ? `Submit ${item.name}?`
      : `Order ${quantity} × ${item.name} for ${recipient?.description ?? "yourself"}?`,
    details: [
      ...(prices ? [["List price", `${prices} each`] as const] : []),
      ...answers.map(({ variable, display }) => [variable.label, display] as const),
      ...warningsOf(order).map((warning) => ["Warning", warning] as const),
    ],
    url: item.url,
  };
}
