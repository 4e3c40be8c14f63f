import { APPROVALS } from "../../itsm/filters.ts";
import { and, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import { costing, rule } from "../grammar/rule.ts";
import { inState } from "../meaning/choices.ts";
import { combined, negated } from "../meaning/conditions.ts";
import { containsText, hasValue, refersTo, textSearch } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { TEXT } from "../vocabulary/weights.ts";
import { conditionClause } from "./clauses.ts";

// The catalog, its approvals, and knowledge articles.

export const CATALOG_RULES = {
  /** "Software catalog items": in the catalog a category is a record, and goes by its name. */
  inCategory: costing(COST.clause, "clause", ({ name, table }, scope) => {
    if (table !== scope.schema.name || !scope.column("category")?.field.reference) return undefined;
    const condition = conditionOn(scope, "category", refersTo([{ kind: "name", name }]));
    return conditionClause(condition && { ...condition, cost: (condition.cost ?? 0) + COST.weakCue }, {
      kind: "subject",
    });
  }),
  /** "Ergonomic keyboard catalog". In "hardware catalog items" the first word is a category. */
  inCatalog: costing(COST.articleTopic, "condition", ({ texts, range }, scope) => {
    const isKeywords = !scope.words.some(
      ({ start, end, outcome }) => outcome.category === "table" && start < range.end && end - start > 1,
    );
    const isCommon = (texts.lead ?? 0) >= TEXT.field;
    return scope.extends("sc_cat_item") && isKeywords && !isCommon
      ? textSearch(scope, containsText(texts))
      : undefined;
  }),
  orderable: costing(COST.idiom, "condition", (_, scope) =>
    scope.extends("sc_cat_item") ? STATUSES.active(scope) : undefined,
  ),
  /** The "catalog items" that somebody has ordered are requested items. */
  orderedItems: costing(COST.keyword, "clause", (_, scope) =>
    scope.extends("sc_req_item") && scope.words.some(({ outcome }) => outcome.key === "requested")
      ? { kind: "subject" }
      : undefined,
  ),
  /** "Laptops requested last month" are the orders for them. */
  orderedThing: costing(COST.weakCue, "condition", ({ topic }, scope) => {
    const condition = scope.column("cat_item") && textSearch(scope, containsText({ of: [topic] }));
    return condition && { ...condition, verb: "requested" };
  }),
  /** "Who ordered a laptop" lists those orders, with whom each is for. */
  whoOrdered: costing(COST.clause, "clause", ({ topic }, scope) => {
    const condition = scope.column("cat_item") && textSearch(scope, containsText({ of: [topic] }));
    return conditionClause(condition && { ...condition, verb: "requested" }, {
      kind: "columns",
      fields: ["requested_for", "opened_by"],
    });
  }),
  free: rule("condition", (_, scope) =>
    scope.extends("sc_cat_item") ? { field: "price", filter: where("price", "=", "0") } : undefined,
  ),
  approvalsWith: costing(COST.preferred, "condition", ({ references }, scope) =>
    scope.extends(APPROVALS)
      ? combined(and, [conditionOn(scope, "approver", refersTo(references.of)), STATUSES.open(scope)])
      : undefined,
  ),
  /** Among articles, "the steps" are the articles themselves. */
  instructions: costing(COST.count, "clause", (_, scope) =>
    scope.extends("kb_knowledge") ? { kind: "subject" } : undefined,
  ),
  /** An article is "due for review" when it stops being valid. */
  dueForReview: costing(COST.preferred, "condition", ({ when }, scope) =>
    scope.extends("kb_knowledge") ? conditionOn(scope, "valid_to", { kind: "when", when }) : undefined,
  ),
  unpublished: rule("condition", (_, scope) => negated(inState(scope, "published"))),
  neverViewed: rule("condition", (_, scope) =>
    scope.column("sys_view_count") ? conditionOn(scope, "sys_view_count", { kind: "empty" }) : undefined,
  ),
  inLanguage: rule("condition", ({ values }, scope) =>
    scope.column("language") ? conditionOn(scope, "language", hasValue(values.of)) : undefined,
  ),
  /** 注文できる names the catalog, and leaves out the items that are no longer offered. */
  onOffer: costing(COST.idiom, "condition", (_, scope) =>
    scope.extends("sc_cat_item") ? STATUSES.active(scope) : undefined,
  ),
  /** On approvals, 承認済み is their state, though it begins with their name. */
  approvedState: costing(COST.idiom, "condition", (_, scope) => {
    const condition = scope.extends(APPROVALS) ? inState(scope, "approved") : undefined;
    return condition && { ...condition, verb: "approved", replacedByPeriod: true };
  }),
};
