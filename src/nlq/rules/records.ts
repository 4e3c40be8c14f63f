// Questions about one record, which its number picks.
import { APPROVAL_PENDING, APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import { and, isMe, where } from "../../query/tree.ts";
import { stockTableOfNumber } from "../../schema/stock/index.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause, Condition } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { actorOf, found, hasNumber } from "../meaning/columns.ts";
import { withAssumption } from "../meaning/conditions.ts";
import { isNumberOf } from "../meaning/links.ts";
import { hasOwnNumber, numbered } from "../meaning/ownership.ts";
import { containsText, refersTo, textSearch } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open } from "../meaning/statuses.ts";
import { isDecision } from "../meaning/verbs.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA } from "../vocabulary/words.ts";
import { conditionClause, problemClause } from "./clauses.ts";

const MIN_NUMBER_ENDING = 10_000;

function approvers(scope: Scope, filter: Condition["filter"]) {
  if (!scope.extends(APPROVALS) || !hasNumber(scope)) return undefined;
  return conditionClause(
    { field: "state", filter },
    { kind: "columns", fields: ["approver", "sys_updated_on"] },
  );
}

export const RECORD_RULES = {
  /** Words that add nothing to a field that is asked of the record: "which CI is it against". */
  aroundField: costing(COST.clause, "clause", (_, scope) =>
    hasOwnNumber(scope) && scope.words.some(isA("field")) ? { kind: "filler" } : undefined,
  ),
  /** "Do they have the same caller" shows each one's. */
  sameField: costing(COST.idiom, "clause", ({ fields }, { question }) =>
    recordNumbersIn(question).length > 1 ? { kind: "columns", fields: fields.of } : undefined,
  ),
  /** "The person who reported it". */
  actorField: rule("field", ({ oneOf: { verb, baseVerb } }, scope) => {
    const columns = hasNumber(scope) && actorOf(scope, verb ?? baseVerb);
    return columns ? { columns } : undefined;
  }),
  /** "Who manages the caller". Read apart, it would be who manages the record itself. */
  actorOfRelated: costing(COST.askedActor, "clause", ({ field, oneOf: { verb, baseVerb } }, scope) => {
    const near = hasNumber(scope) ? scope.named(field) : undefined;
    if (!near?.field.reference) return undefined;
    const far = actorOf(scope, verb ?? baseVerb, near.path);
    return far
      ? { kind: "columns", fields: [far] }
      : problemClause("unsupported", `No field of the ${near.field.label} says who does this.`);
  }),
  /** "The problem behind", "which request does it belong to". */
  linkedRecord: costing(COST.preferred, "field", ({ field }, scope) => {
    const column = hasNumber(scope) ? scope.named(field) : undefined;
    return column?.field.reference ? { columns: column.path } : undefined;
  }),
  whoDecided: costing(COST.filler, "clause", ({ oneOf: { verb, baseVerb } }, scope) =>
    isDecision(verb ?? baseVerb) ? approvers(scope, where("state", "=", verb ?? baseVerb)) : undefined,
  ),
  whoMustApprove: costing(COST.general, "clause", (_, scope) => approvers(scope, APPROVAL_PENDING)),
  /** A field says why a record is on hold, and why it was closed. */
  whyOnHold: costing(COST.idiom, "clause", ({ reference, values }, scope) => {
    const isIn = (states: RegExp): boolean =>
      values.of.every(
        (value) => value.kind === "choice" && value.choices.concepts.some((one) => states.test(one)),
      );
    const closing = isIn(/^(closed|resolved|canceled)$/) ? "close_notes" : undefined;
    const fields = found(scope, isIn(/^on hold$/) ? "hold_reason on_hold_reason" : closing);
    return fields && reference.kind === "record"
      ? conditionClause(numbered(scope, reference.number), { kind: "columns", fields })
      : undefined;
  }),
  /** In "when will RITM0001 arrive" nothing is forecast: a field has the date. */
  asksFuture: costing(COST.filler, "clause", ({ range }, scope) =>
    hasNumber(scope) && scope.words.some(({ end, outcome }) => end === range.start && outcome.key === "when")
      ? { kind: "filler" }
      : undefined,
  ),
  /** Of one record's own field, "how much" counts no rows. */
  asksAmount: costing(COST.keyword, "clause", (_, scope) =>
    recordNumbersIn(scope.question).some(
      ({ meaning }) => stockTableOfNumber(meaning) === scope.schema.name,
    ) && !scope.words.some(({ start, outcome }) => start > 0 && /^(table|noun)$/.test(outcome.category))
      ? { kind: "filler" }
      : undefined,
  ),
  myDecision: costing(COST.keyword, "clause", (_, scope) =>
    scope.extends(APPROVALS) && hasNumber(scope)
      ? conditionClause(
          { field: "approver", filter: isMe("approver") },
          { kind: "columns", fields: ["state"] },
        )
      : undefined,
  ),
  /** "Problem INC0001": either the noun or the number is a slip. */
  misnumbered: costing(COST.clause, "clause", ({ table, record, range }, scope) => {
    // The word for a request may also be that for any ticket.
    if (scope.words.some(({ start, outcome }) => start === range.start && outcome.category === "noun"))
      return undefined;
    const own = stockTableOfNumber(record);
    if (own !== scope.schema.name || isNumberOf(scope, record, table)) return undefined;
    return problemClause("ambiguous", `This number is of ${own}, not of ${table}.`, [record]);
  }),
  /** An asset tag or a serial number may look like a record's number. */
  fieldHasCode: costing(COST.general, "condition", ({ field, record }, scope) => {
    const path = scope.named(field)?.path;
    return path && /(tag|serial_number)$/.test(path)
      ? { field: path, filter: where(path, "=", record), identifies: true }
      : undefined;
  }),
  /** "Is Payroll down": its outages that have not ended. */
  isDown: costing(COST.keyword, "clause", ({ references }, scope) =>
    scope.extends(OUTAGES)
      ? conditionClause(conditionOn(scope, "cmdb_ci", refersTo(references.of)), {
          kind: "condition",
          condition: open(scope),
        })
      : undefined,
  ),
  /** "Has Ada approved CHG0001": her approval, whatever its state. */
  theirDecision: costing(COST.keyword, "clause", ({ references }, scope) =>
    scope.extends(APPROVALS) && hasNumber(scope)
      ? conditionClause(conditionOn(scope, "approver", refersTo(references.of)), {
          kind: "columns",
          fields: ["state"],
        })
      : undefined,
  ),
  /** Numbers of one length sort as their text does. */
  numberRange: rule("condition", ({ record, record2 }, scope) => {
    const isAlike = record.replace(/\d/g, "0") === record2.replace(/\d/g, "0") && record < record2;
    return isAlike && stockTableOfNumber(record) === scope.schema.name
      ? { field: "number", filter: and(where("number", ">=", record), where("number", "<=", record2)) }
      : undefined;
  }),
  /** "Ticket 10145". A shorter number may be a year or a count. */
  numberEnding: rule("condition", ({ number, optional: { table, noun } }, scope) => {
    if (number < MIN_NUMBER_ENDING || !scope.column("number") || !scope.extends(table ?? noun ?? "task"))
      return undefined;
    const condition = {
      field: "number",
      filter: where("number", "ENDSWITH", String(number)),
      identifies: true,
    };
    return withAssumption(condition, `${number} was taken as the end of a record's number.`);
  }),
  /** "Who wrote the VPN article" shows its author, and counts nobody. */
  asksAuthor: costing(COST.filler, "clause", (_, scope): Clause | undefined =>
    scope.column("author") ? { kind: "columns", fields: ["author"] } : undefined,
  ),
  /** In "when was the VPN article updated" what follows is asked of the article, and is no filter. */
  theArticle: costing(COST.count, "clause", ({ texts }, scope) => {
    const search = scope.extends("kb_knowledge") ? textSearch(scope, containsText(texts)) : undefined;
    return conditionClause(search && { ...search, identifies: true });
  }),
};
