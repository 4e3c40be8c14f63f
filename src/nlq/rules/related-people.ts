// Questions that reach a person through a record, a group or another person.
import { APPROVAL_OPENER, APPROVALS } from "../../itsm/filters.ts";
import { and } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import { costing, rule } from "../grammar/rule.ts";
import { dotWalked } from "../grammar/scope.ts";
import { actorOf, found } from "../meaning/columns.ts";
import { combined, forAll, forAny, withAssumption } from "../meaning/conditions.ts";
import { mine, numbered, ownership } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { happened, RAISING } from "../meaning/verbs.ts";
import { means } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";
import { STATE_VERBS } from "./conditions.ts";
import { doneBy, isPlausible } from "./people.ts";

export const RELATED_PEOPLE_RULES = {
  /** In "who raised INC0001, and what is their number" the field is that person's, and their number is a phone's. */
  actorAndField: costing(
    COST.idiom,
    "clause",
    ({ record, field, optional: { field2, verb, baseVerb } }, scope) => {
      const did = verb ?? baseVerb;
      const person = did ? actorOf(scope, did) : scope.named(field2)?.path;
      if (!person) return undefined;
      const names = field.columns === "number" ? "phone" : field.columns;
      const [detail] = found(scope, dotWalked(person, names)) ?? [];
      return detail
        ? conditionClause(numbered(scope, record), { kind: "columns", fields: [person, detail] })
        : undefined;
    },
  ),
  /** "Who manages my team". */
  myGroupsManager: costing(COST.idiom, "clause", (_, scope) =>
    scope.extends("sys_user_group")
      ? conditionClause(mine(scope), { kind: "columns", fields: ["manager"] })
      : undefined,
  ),
  /** What Ada raised or closed for somebody else has that person as its caller. With no name, the asker did it. */
  iRaisedFor: costing(
    COST.preferred,
    "condition",
    ({ references, optional: { references2, verb = "opened", table, noun } }, scope) => {
      const raisers = references2?.of ?? [{ kind: "me" }];
      const did = RAISING.includes(verb) ? "opened" : STATE_VERBS.find((one) => one === verb);
      const arePeople = isPlausible([...references.of, ...raisers]);
      if (!scope.extends(table ?? noun ?? "task") || !arePeople || !did) return undefined;
      const caller = conditionOn(scope, "caller_id requested_for", refersTo(references.of));
      if (caller?.missing || caller?.problem) return undefined;
      const condition = combined(and, [doneBy(scope, did, raisers), caller]);
      return condition && { ...condition, verb: did };
    },
  ),
  /** "Resolved, but not by Ada". */
  doneByOthers: costing(COST.preferred, "condition", ({ verb, references }, scope) =>
    doneBy(scope, verb, [{ kind: "other", than: references.of }]),
  ),
  /** "Did I open and resolve today": the person and the period hold for both. */
  openedAndDone: costing(
    COST.preferred,
    "condition",
    ({ oneOf: { verb, baseVerb }, optional: { when } }, scope) =>
      forAll(["opened", verb ?? baseVerb] as const, (one) =>
        combined(and, [doneBy(scope, one, [{ kind: "me" }]), ...(when ? [happened(scope, one, when)] : [])]),
      ),
  ),
  /** Whoever "logged" a ticket typed it in, and may have done so for a caller. */
  iLogged: costing(COST.preferred, "condition", (_, scope) => {
    const isOfWork = scope.extends("task") && !scope.words.some(means("loggedIn"));
    const condition = isOfWork ? doneBy(scope, "opened", [{ kind: "me" }]) : undefined;
    return condition && { ...condition, verb: "reported" };
  }),
  /** "Raised by or on behalf of Ada". */
  byOrFor: rule("condition", ({ verb, references }, scope) =>
    RAISING.includes(verb)
      ? forAny(["opened_by", "caller_id requested_for"], (columns) =>
          conditionOn(scope, columns, refersTo(references.of)),
        )
      : undefined,
  ),
  /** The approvals "for my requests", or that "Ada requested", are for others to give. */
  approvalsSought: costing(COST.idiom, "condition", ({ optional: { references } }, scope) => {
    const people = references?.of ?? [{ kind: "me" }];
    if (!scope.extends(APPROVALS) || !isPlausible(people)) return undefined;
    const opener = conditionOn(scope, APPROVAL_OPENER, refersTo(people));
    return opener?.problem ? undefined : opener;
  }),
  /** In "I manage Network. What is open?" the opening says whose records are meant, and not that they are the asker's. */
  myCharge: costing(COST.idiom, "condition", ({ references, range }, scope) =>
    range.start === 0 &&
    scope.extends("task") &&
    references.of.every(({ kind }) => kind === "name") &&
    isPlausible(references.of)
      ? ownership(scope, references.of, "place")
      : undefined,
  ),
  /** The "engineers in" a group are its members. Those in a place are not all of its people. */
  staffOf: rule("condition", ({ references }, scope) => {
    const groups = references.of.map((one) =>
      one.kind === "name" ? { ...one, table: "sys_user_group" } : one,
    );
    return scope.extends("sys_user") ? ownership(scope, groups, "place") : undefined;
  }),
  /** What came in "for us" went to the asker's groups. */
  forUs: costing(COST.idiom, "condition", (_, scope) => {
    const condition = scope.extends("task") ? doneBy(scope, "assigned", [{ kind: "myGroups" }]) : undefined;
    return condition && withAssumption(condition, '"Us" means my groups.');
  }),
};
