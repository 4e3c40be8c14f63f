// Questions about one person or thing, which its name picks.
import { and, isMe } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Reference } from "../grammar/meanings.ts";
import { costing, type Rule, rule, type Slots } from "../grammar/rule.ts";
import type { Column, Scope } from "../grammar/scope.ts";
import { actorOf, found } from "../meaning/columns.ts";
import { combined } from "../meaning/conditions.ts";
import { selfRole } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { COMPUTERS, personalComputers } from "../meaning/statuses.ts";
import { actorsOf, dateOf } from "../meaning/verbs.ts";
import { bindName } from "../names/bind.ts";
import { covers, holds } from "../text/ranges.ts";
import { isWord, type Token, type TokenRange } from "../text/tokens.ts";
import { conditionClause } from "./clauses.ts";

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
  if (reference.kind === "described") return ownedThing(scope, reference);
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

/** "Ada's laptop" is the computer that is assigned to her. */
function ownedThing(
  scope: Scope,
  { table, constraints: [owner] }: Reference & { kind: "described" },
): Condition | undefined {
  const condition =
    table === COMPUTERS && owner && isEquipment(scope) && conditionOn(scope, "assigned_to", owner.predicate);
  const parts = [condition || undefined, ...(scope.schema.name === COMPUTERS ? [personalComputers()] : [])];
  const thing = combined(and, parts);
  return thing && { ...thing, identifies: true };
}

function isEquipment(scope: Scope): boolean {
  return scope.extends(COMPUTERS) || scope.extends("alm_asset");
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

/** These fields of the record that a reference leads to, if it has them all. */
function walked(scope: Scope, near: Column | undefined, fields: readonly string[]): string[] | undefined {
  const paths = fields.flatMap((name) => found(scope, `${near?.path}.${name}`) ?? []);
  return near?.field.reference && paths.length === fields.length ? paths : undefined;
}

export const NAMED_RECORD_RULES = {
  /** A computer that is known by its owner can be asked about like one that has a name. */
  computerOf: rule("reference", ({ optional: { reference = ME } }, scope): Reference | undefined =>
    isEquipment(scope) && reference.kind !== "described"
      ? {
          kind: "described",
          table: COMPUTERS,
          constraints: [{ field: { columns: "assigned_to" }, predicate: refersTo([reference]) }],
        }
      : undefined,
  ),
  warrantyOfOne: aboutOne((_, scope) => found(scope, "warranty_expiration")),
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
  vendorOfOne: aboutOne((_, scope) => found(scope, "vendor")),
  ageOfOne: aboutOne((_, scope) => found(scope, "purchase_date"), COST.count),
  placeOfOne: aboutOne((_, scope) => found(scope, "location")),
  managerOfOne: aboutOne((_, scope) => (scope.extends("sys_user") ? ["manager"] : undefined)),
  priceOfOne: aboutOne((_, scope) => found(scope, "price cost")),
  contactOfOne: ofPerson("email", "phone", "mobile_phone"),
  phoneOfOne: ofPerson("phone", "mobile_phone"),
  emailOfOne: ofPerson("email"),
  jobOfOne: ofPerson("title", "department"),
  /** Wins where the word for logging in also says that a record came in. */
  hasLoggedIn: aboutOne((_, scope) => found(scope, "last_login_time"), COST.count),
  /** "Does Ada still work here". */
  isEmployed: ofPerson("active"),
  /** "Who is Ada". "What's Ada got open" asks for her work. */
  theOne: aboutOne(({ range }, { words }) => {
    const isFollowedBy = (category: string): boolean =>
      words.some(({ start, outcome }) => start === range.end && outcome.category === category);
    // "¿De quién es?" asks whose it is.
    const followsLink = words.some(({ end, outcome }) => end === range.start && outcome.category === "link");
    return followsLink || (isFollowedBy("statement") && isFollowedBy("filler")) ? undefined : [];
  }, COST.filler),
  /** A name is all that the question holds, besides its frame. */
  bareOne: aboutOne(({ range }, scope) => (isWholeQuestion(scope, range) ? [] : undefined), COST.twoClauses),
  supportOfOne: aboutOne(
    (_, scope) => (scope.extends("cmdb_ci") ? ["support_group", "owned_by", "managed_by"] : undefined),
    COST.count,
  ),
  specsOfOne: aboutOne((_, scope) =>
    scope.extends("cmdb_ci")
      ? ["model_id", "os", "cpu_count", "ram"].filter((name) => scope.column(name))
      : undefined,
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
  holdsOfOne: costing(COST.clause, "clause", ({ reference, condition, range, optional: { kind } }, scope) => {
    if (kind && !scope.extends(kind)) return undefined;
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
  criticalityOfOne: aboutOne((_, scope) => found(scope, "busines_criticality")),
  healthOfOne: aboutOne((_, scope) => found(scope, "operational_status")),
};
