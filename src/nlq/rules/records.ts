import { APPROVAL_PENDING, APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import type { Verb } from "../../languages/categories.ts";
import { and, isMe, where } from "../../query/tree.ts";
import { stockTableOfNumber } from "../../schema/stock/index.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause, Columns, Condition, Reference } from "../grammar/meanings.ts";
import { costing, type Rule, rule, type Slots } from "../grammar/rule.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { withAssumption } from "../meaning/conditions.ts";
import { isNumberOf } from "../meaning/links.ts";
import { numbered, selfRole } from "../meaning/ownership.ts";
import { containsText, refersTo, textSearch } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { open } from "../meaning/statuses.ts";
import { actorsOf, dateOf, isDecision } from "../meaning/verbs.ts";
import { bindName } from "../names/bind.ts";
import { covers, holds } from "../text/ranges.ts";
import { isWord, type Token, type TokenRange } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { conditionClause, problemClause } from "./clauses.ts";

// Questions about one record, which a number or a name picks.

const MIN_NUMBER_ENDING = 10_000;
const ME: Reference = { kind: "me" };

/** The condition that picks the person or thing with this name. */
function theOne(scope: Scope, reference: Reference, range: TokenRange): Condition | undefined {
  // Where the table is named as well, "users in the department of Finance" is a list.
  const { words } = scope;
  const isField = ({ end }: TokenRange): boolean =>
    words.some((word) => word.outcome.category === "field" && word.end === end);
  const isList = words.some(
    (word) =>
      word.outcome.category === "table" &&
      !words.some((filler) => filler.outcome.category === "filler" && holds(filler, word)) &&
      (word.end <= range.start || word.start >= range.end) &&
      (scope.extends(word.outcome.key) || !isField(word)),
  );
  if (isList || scope.extends("task")) return undefined;
  if (reference.kind === "me") {
    return scope.extends("sys_user")
      ? { field: "sys_id", filter: isMe("sys_id"), identifies: true }
      : undefined;
  }
  if (reference.kind !== "name" || reference.name.isCommon) return undefined;
  const roles = !reference.table || scope.extends(reference.table) ? selfRole(scope) : [];
  if (roles.length === 0) return undefined;
  const one = { ...bindName(scope, reference.name, roles), identifies: true };
  // Until it is known that no record has the name, a looser reading of it must not win.
  const isUndecided =
    one.problem && !scope.facts.table && (one.problem.kind === "ambiguous_name" || one.lookups?.length);
  return isUndecided ? { ...one, cost: COST.certain } : one;
}

/** A rule for "Ada's email" and its like. `asked` gives the fields, or nothing if the table lacks them. */
function aboutOne(
  asked: (slots: Slots, scope: Scope) => readonly string[] | undefined,
  cost: number = COST.preferredClause,
): Rule {
  return costing(cost, "clause", (slots, scope) => {
    const [{ reference = ME, kind }, { range }] = [slots.optional, slots];
    const fields = asked(slots, scope);
    if (kind && !scope.extends(kind)) return undefined;
    return fields && conditionClause(theOne(scope, reference, range), { kind: "columns", fields });
  });
}

function isWholeQuestion({ question, words, facts }: Scope, range: TokenRange): boolean {
  const frames = words.filter(({ outcome }) =>
    /^(request|opener|closer|courtesy|container)$/.test(outcome.category),
  );
  const isAccounted = (token: Token, at: number): boolean =>
    token.kind === "symbol" || [range, ...frames].some(covers(at));
  // "The Network queue" asks for the group's work.
  const isList = words.some((word) => word.outcome.category === "list" && holds(range, word));
  return !facts.table && !isList && question.tokens.every(isAccounted);
}

function ofPerson(...fields: string[]): Rule {
  return aboutOne((_, scope) =>
    scope.extends("sys_user") ? fields.filter((name) => scope.column(name)) : undefined,
  );
}

function found(scope: Scope, columns: Columns | undefined): string[] | undefined {
  const path = scope.column(columns ?? "")?.path;
  return path ? [path] : undefined;
}

/** These fields of the record that a reference leads to, if it has them all. */
function walked(scope: Scope, near: Column | undefined, fields: readonly string[]): string[] | undefined {
  const paths = fields.flatMap((name) => found(scope, `${near?.path}.${name}`) ?? []);
  return near?.field.reference && paths.length === fields.length ? paths : undefined;
}

/** Who does this to the record, or to the one that `path` leads to. */
function actorOf(scope: Scope, verb: Verb, path?: string): string | undefined {
  const columns = actorsOf(verb)[0] ?? "";
  return scope.column(path ? columns.replace(/\S+/g, (name) => `${path}.${name}`) : columns)?.path;
}

/** A phrase that asks for one of these columns, of a record that the rest of the question picks. */
function asking(columns: Columns, fits: (scope: Scope, range: TokenRange) => boolean = () => true): Rule {
  return costing(COST.keyword, "clause", ({ range }, scope): Clause | undefined => {
    const field = scope.column(columns)?.path;
    // The "notes" of "resolution notes" are not the work notes.
    const isInField = scope.words.some(
      (word) =>
        word.outcome.category === "field" &&
        holds(word, range) &&
        !holds(range, word) &&
        scope.column(word.outcome.key),
    );
    return field && hasNumber(scope) && !isInField && fits(scope, range)
      ? { kind: "columns", fields: [field] }
      : undefined;
  });
}

function askingAll(...columns: string[]): Rule {
  return costing(COST.keyword, "clause", (_, scope): Clause | undefined => {
    const fields = columns.filter((path) => scope.column(path));
    return fields.length > 0 && hasNumber(scope) ? { kind: "columns", fields } : undefined;
  });
}

function around(columns: Columns | ((slots: Slots, scope: Scope) => Columns | undefined)): Rule {
  return costing(COST.count, "clause", (slots, scope) => {
    const { reference } = slots;
    const fields = found(scope, typeof columns === "string" ? columns : columns(slots, scope));
    return fields && reference.kind === "record"
      ? conditionClause(numbered(scope, reference.number), { kind: "columns", fields })
      : undefined;
  });
}

function hasNumber(scope: Scope): boolean {
  return scope.once("hasNumber", () => recordNumbersIn(scope.question).length > 0);
}

function approvers(scope: Scope, filter: Condition["filter"]) {
  if (!scope.extends(APPROVALS) || !hasNumber(scope)) return undefined;
  return conditionClause(
    { field: "state", filter },
    { kind: "columns", fields: ["approver", "sys_updated_on"] },
  );
}

export const RECORD_RULES = {
  fieldsOfOne: aboutOne(({ fields }) => fields.of),
  actorOfOne: aboutOne(({ optional: { verb, baseVerb } }, scope) =>
    found(scope, actorOf(scope, verb ?? baseVerb ?? "managed")),
  ),
  /** "The name and email of Ada's manager" are both the manager's. */
  fieldsOfRelated: aboutOne(({ fields, field }, scope) => walked(scope, scope.named(field), fields.of)),
  /** So is the address in "who is Ada's manager, and what is their email". */
  relatedAndFields: aboutOne(({ fields, field }, scope) => {
    const near = scope.named(field);
    const paths = walked(scope, near, fields.of);
    return near && paths && [near.path, ...paths];
  }),
  ownerOfOne: aboutOne((_, scope) => found(scope, actorOf(scope, "owned"))),
  /** "Which group supports web-03". */
  groupOfOne: aboutOne(({ field, oneOf: { verb, baseVerb } }, scope) => {
    const path = scope.named(field)?.path;
    const isActor = actorsOf(verb ?? baseVerb).some((columns) => scope.column(columns)?.path === path);
    return path && isActor ? [path] : undefined;
  }),
  dateOfOne: aboutOne(({ oneOf: { verb, baseVerb }, optional: { field } }, scope) =>
    found(scope, field ? scope.named(field)?.path : dateOf(scope, verb ?? baseVerb)),
  ),
  placeOfOne: aboutOne((_, scope) => found(scope, "location")),
  managerOfOne: aboutOne((_, scope) => (scope.extends("sys_user") ? ["manager"] : undefined)),
  priceOfOne: aboutOne((_, scope) => found(scope, "price cost")),
  contactOfOne: ofPerson("email", "phone", "mobile_phone"),
  phoneOfOne: ofPerson("phone", "mobile_phone"),
  jobOfOne: ofPerson("title", "department"),
  /** Wins where the word for logging in also says that a record came in. */
  hasLoggedIn: aboutOne((_, scope) => found(scope, "last_login_time"), COST.count),
  /** "Does Ada still work here". */
  isEmployed: ofPerson("active"),
  /** "Who is Ada". "What's Ada got open" asks for her work. */
  theOne: aboutOne(({ range }, { words }) => {
    const isFollowedBy = (category: string): boolean =>
      words.some(({ start, outcome }) => start === range.end && outcome.category === category);
    return isFollowedBy("statement") && isFollowedBy("filler") ? undefined : [];
  }, COST.count),
  /** A name is all that the question holds, besides its frame. */
  bareOne: aboutOne(({ range }, scope) => (isWholeQuestion(scope, range) ? [] : undefined), COST.twoClauses),
  supportOfOne: aboutOne(
    (_, scope) => (scope.extends("cmdb_ci") ? ["support_group", "owned_by", "managed_by"] : undefined),
    COST.count,
  ),
  purposeOfOne: aboutOne((_, scope) =>
    scope.extends("sys_user") ? undefined : found(scope, "description short_description"),
  ),
  addressOfOne: aboutOne((_, scope) =>
    scope.extends("cmn_location")
      ? ["street", "city", "zip", "country"].filter((name) => scope.column(name))
      : undefined,
  ),
  /** "Is Ada a VIP". */
  holdsOfOne: costing(COST.clause, "clause", ({ reference, condition, range }, scope) => {
    // In "is it in use or retired" the second value would be taken for a second record.
    if (scope.words.some(({ start, outcome }) => start === range.end && outcome.category === "or"))
      return undefined;
    // "What has Ada requested" asks for records, not for a yes or a no.
    const isYesOrNo = !scope.words.some(
      ({ end, outcome }) =>
        end === range.start &&
        /^(filler|asks|field)$/.test(outcome.category) &&
        isWord(scope.question.tokens[end - 1]),
    );
    const one =
      !isYesOrNo || condition.missing || condition.bare ? undefined : theOne(scope, reference, range);
    // The condition comes first, so that its own names are looked up once the record's has been.
    if (!one || one.problem || one.lookups?.length) return conditionClause(one);
    return conditionClause(
      { ...condition, cost: (condition.cost ?? 0) + (one.cost ?? 0) },
      { kind: "condition", condition: one },
    );
  }),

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
  asksState: asking("state workflow_state"),
  /** How long it has been open. No field says how long it has been in any other state. */
  asksAge: asking("opened_at sys_created_on", ({ words }, range) =>
    words.every(
      ({ start, end, outcome: { category, key } }) =>
        (range.start <= start && end <= range.end) ||
        !/^(choice|status|verb)$/.test(category) ||
        /^(open|opened|created|active)$/.test(key),
    ),
  ),
  asksDuration: asking("calendar_duration"),
  asksPrice: asking("price cost"),
  asksDelivery: asking("estimated_delivery"),
  asksRecipient: asking("requested_for"),
  asksAssignee: asking("assigned_to"),
  asksTopic: asking("text short_description"),
  asksResolution: asking("fix_notes close_notes"),
  asksStart: asking("start_date planned_start_date"),
  asksViews: asking("sys_view_count"),
  /** Of one record's own field, "how much" counts no rows. */
  asksAmount: costing(COST.keyword, "clause", (_, scope) =>
    recordNumbersIn(scope.question).some(
      ({ meaning }) => stockTableOfNumber(meaning) === scope.schema.name,
    ) && !scope.words.some(({ start, outcome }) => start > 0 && /^(table|noun)$/.test(outcome.category))
      ? { kind: "filler" }
      : undefined,
  ),
  asksCause: asking("cause_notes"),
  asksDeadline: asking("planned_end_time due_date valid_to end_date"),
  asksValidity: asking("valid_to"),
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
  asksComments: asking("comments"),
  asksWorkNotes: asking("work_notes"),
  asksDescription: asking("description"),
  asksPriority: asking("priority"),
  asksRisk: asking("risk"),
  asksOutcome: asking("close_code"),
  asksAffected: asking("cmdb_ci"),
  asksItem: asking("cat_item"),
  asksApproval: asking("approval", (scope) => scope.extends("task")),
  asksBreach: asking("has_breached"),
  /** The same, where the number stands inside the phrase: "who is REQ0001 for". */
  recordFor: around("requested_for caller_id"),
  fieldOfRecord: around(({ field }, scope) => scope.named(field)?.path),
  placeOfRelated: around(({ field }, scope) => `${scope.named(field)?.path}.location`),
  recordAbout: around("text description"),
  recordPublished: around("published"),
  recordOutcome: around("close_code"),
  recordUpdates: around("sys_mod_count"),
  recordProblem: around("problem_id"),
  recordGroup: around("assignment_group"),
  recordWith: around("assigned_to"),
  recordChannel: around("contact_type"),
  asksWindow: askingAll("start_date", "end_date"),
  asksJustification: asking("justification"),
  asksTestPlan: asking("test_plan"),
  asksHoldReason: asking("hold_reason on_hold_reason"),
  asksConflict: asking("conflict_status"),
  asksActualDates: askingAll("work_start", "work_end"),
  asksCaller: askingAll("caller_id", "requested_for", "opened_by"),
  asksCallerContact: askingAll("caller_id.email", "caller_id.phone"),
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
  criticalityOfOne: aboutOne((_, scope) => found(scope, "busines_criticality")),
  /** "Who wrote the VPN article" shows its author, and counts nobody. */
  asksAuthor: costing(COST.filler, "clause", (_, scope): Clause | undefined =>
    scope.column("author") ? { kind: "columns", fields: ["author"] } : undefined,
  ),
  healthOfOne: aboutOne((_, scope) => found(scope, "operational_status")),
  asksCausingChange: asking("caused_by"),
  recordUpdater: around("sys_updated_by"),
  /** In "when was the VPN article updated" what follows is asked of the article, and is no filter. */
  theArticle: costing(COST.count, "clause", ({ texts }, scope) => {
    const search = scope.extends("kb_knowledge") ? textSearch(scope, containsText(texts)) : undefined;
    return conditionClause(search && { ...search, identifies: true });
  }),
  asksPlan: asking("implementation_plan"),
};
