import { APPROVALS } from "../../itsm/filters.ts";
import type { Cue, Verb } from "../../languages/categories.ts";
import { and, or } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Reference } from "../grammar/meanings.ts";
import { costing, type Rule, rule, WithCost } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { combined, filled, forAll, forAny, missing, negated } from "../meaning/conditions.ts";
import { orderedByMyTeam, ownership } from "../meaning/ownership.ts";
import { refersTo } from "../meaning/predicates.ts";
import { conditionOn, pointsToAny, roleOf } from "../meaning/references.ts";
import { open, withApproval } from "../meaning/statuses.ts";
import { actorsOf, dateColumnOf, decided, GROUP, happened, isDecision, RAISING } from "../meaning/verbs.ts";
import { bindName, type Role } from "../names/bind.ts";
import { holds } from "../text/ranges.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { hasTrait } from "../text/traits.ts";
import { endsInParticiple, isParticiple } from "../vocabulary/participles.ts";
import { endingAt, isA } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";
import { STATE_VERBS } from "./conditions.ts";

const EVENTS: readonly Verb[] = [
  "created",
  "opened",
  "reported",
  "requested",
  "updated",
  "resolved",
  "closed",
];
const DEPARTMENT = "caller_id.department requested_for.department";
const ME: readonly Reference[] = [{ kind: "me" }];

/** The condition that these people did the verb. A period elsewhere may still attach to the verb. */
export function doneBy(scope: Scope, verb: Verb, references: readonly Reference[]): Condition | undefined {
  if (isDecision(verb) && scope.extends("task")) return decidedBy(scope, verb, references);
  const isOrdering = (verb === "requested" || verb === "reported") && scope.column("requested_for");
  if (isOrdering && references.every(({ kind }) => kind === "myGroups")) {
    const condition = orderedByMyTeam(scope);
    return condition && { ...condition, verb };
  }
  // "Opened by callers in Osaka" names the role, whoever typed the ticket in.
  const isByCallers =
    (verb === "opened" || verb === "created") &&
    references.every(({ kind }) => kind === "described") &&
    scope.words.some(({ outcome }) => outcome.key === "caller_id");
  const actors = actorsOf(isByCallers ? "reported" : verb);
  const columns = actors.flatMap((names) => scope.column(names) ?? []);
  if (columns.length === 0) return actors[0] ? missing(actors[0]) : undefined;

  const date = dateColumnOf(scope, verb)?.path;
  // "Nobody has updated it in a week" denies the action. It does not ask for an empty field.
  if (verb === "updated" && references.some(({ kind }) => kind === "nobody")) return undefined;
  const isTeam = references.every(
    (one) => one.kind === "myGroups" || (one.kind === "name" && one.table === "sys_user_group"),
  );
  const done = date && STATE_VERBS.includes(verb) && filled(date);
  if (isTeam && done) {
    const condition = combined(and, [conditionOn(scope, GROUP, refersTo(references)), done]);
    return condition && { ...condition, verb };
  }
  const [only, other] = references;
  const group = scope.column(GROUP);
  if (only?.kind === "name" && !only.table && !other && group && done) {
    const team = roleOf(group);
    const filterFor: Role["filterFor"] = (record) => and(team.filterFor(record), done.filter);
    const roles = [...columns.map(roleOf), { ...team, filterFor, assumption: `the ${group.path}` }];
    return { ...bindName(scope, only.name, roles), verb };
  }
  const actor = pointsToAny(scope, columns, references);
  // What others than Ada resolved has been resolved, even if the record does not say by whom.
  const isByOthers = references.some((one) => one.kind === "other" && !one.isSomeone);
  const people = isByOthers && done ? combined(and, [actor, done]) : actor;
  const department = RAISING.includes(verb) ? raisedInDepartment(scope, references, people) : undefined;
  const condition = decided(scope, verb, department ?? people);
  return condition && { ...condition, verb: date ? verb : undefined };
}

/** "Raised by Finance" is by its people, once it is known that no person has the name. */
function raisedInDepartment(
  scope: Scope,
  references: readonly Reference[],
  people: Condition | undefined,
): Condition | undefined {
  const isNobody = people?.problem?.kind === "unknown_name" && !people.lookups?.length;
  const isDepartment = references.every((one) => one.kind === "name" && one.table === "cmn_department");
  if (!scope.column(DEPARTMENT) || !(isNobody || isDepartment)) return undefined;
  const condition = conditionOn(scope, DEPARTMENT, refersTo(references));
  return condition?.problem ? undefined : condition;
}

/** Who approved a task is on its approvals. */
function decidedBy(scope: Scope, verb: Verb, references: readonly Reference[]): Condition | undefined {
  const schema = scope.related(APPROVALS);
  if (!schema) return missing("approver");
  const condition = doneBy(scope.about(schema), verb, references);
  if (!condition || condition.problem || condition.lookups?.length) return condition;
  return { ...condition, ...withApproval(condition.filter) };
}

export function hasName(references: readonly Reference[]): boolean {
  return references.some((one) => one.kind === "name" && !one.table);
}

/** Whether these can be names with no word to mark them so: "will" is not Will. */
export function isPlausible(references: readonly Reference[]): boolean {
  return !references.some((one) => one.kind === "name" && !one.table && one.name.isCommon);
}

/** In "incidents from Ada resolved today" and "инциденты Ивана закрытые вчера" the name is not who did it. */
function isClaimed({ words, question }: Scope, name: TokenRange | undefined, clause: TokenRange): boolean {
  const isPronoun = words.some(
    ({ start, outcome }) => start === clause.start && outcome.category === "pronoun",
  );
  if (name?.start !== clause.start && !isPronoun) return false;
  const followsLink = endingAt(words, clause.start).some(isA("link"));
  const next = name && question.tokens[name.end];
  return followsLink || isParticiple(next);
}

/** In "мной закрытые" the asker did close them, but not in "у меня закрытые" or "заявки Ольги закрыты". */
function isSaidOfRecords(scope: Scope, references: readonly Reference[], range: TokenRange): boolean {
  const followsLink = endingAt(scope.words, range.start).some(isA("link"));
  // "Tickets VIP abiertos" are open, and no VIP opened them.
  if (references[0]?.kind === "described" && isParticiple(scope.question.tokens[range.end - 1]))
    return endingAt(scope.words, range.end).some(isA("verb"));
  return endsInParticiple(scope, range) && (followsLink || references[0]?.kind !== "me");
}

export function followsCue({ words }: Scope, { start }: TokenRange, cue: Cue): boolean {
  return words.some(({ end, outcome }) => end === start && outcome.category === "cue" && outcome.key === cue);
}

const doneByMe = (verb: Verb): Rule => rule("condition", (_, scope) => doneBy(scope, verb, ME));

/** The "has" of "Ada has raised" belongs to the verb. */
export function endsInAuxiliary({ words }: Scope, { end }: TokenRange): boolean {
  return (
    words.some((word) => word.end === end && word.outcome.category === "statement") &&
    words.some(
      ({ start, outcome }) =>
        start === end && outcome.category === "verb" && !/^(assigned|due|scheduled)$/.test(outcome.key),
    )
  );
}

export const PEOPLE_RULES = {
  doneBy: rule("condition", ({ verb, references }, scope) => doneBy(scope, verb, references.of)),
  // Yields to a reference whose own word begins with a negation: неактивным пользователям.
  notDoneBy: costing(COST.tieBreak, "condition", ({ references, range, oneOf: { verb, baseVerb } }, scope) =>
    isSaidOfRecords(scope, references.of, range)
      ? undefined
      : negated(doneBy(scope, verb ?? baseVerb, references.of)),
  ),
  /** "Resolved last week by Ada", and in Japanese "Ada last week resolved". */
  doneWhenBy: rule("condition", ({ verb, when, references, range }, scope) => {
    const isRecipient = scope.words.some((word) => word.outcome.key === "recipient" && holds(range, word));
    // In «от VIP поступило вчера» the preposition puts the name in another case than the subject's.
    const isGoverned =
      hasTrait(scope.question.tokens[range.start - 1], "caseEndings") &&
      endingAt(scope.words, range.start).some(isA("link"));
    return isRecipient || isGoverned
      ? undefined
      : combined(and, [doneBy(scope, verb, references.of), happened(scope, verb, when)]);
  }),
  /** "Cerró ayer Ada": the subject follows its verb and the period, with no preposition to mark it. */
  doneWhenName: costing(COST.noCue + COST.secondChoice, "condition", ({ verb, when, references }, scope) =>
    isPlausible(references.of) && EVENTS.includes(verb)
      ? combined(and, [doneBy(scope, verb, references.of), happened(scope, verb, when)])
      : undefined,
  ),
  /** In Japanese "how many" stands between a person and the verb. */
  howManyDone: clause(({ references, verb, optional: { when, table, noun } }, scope) => {
    if (!scope.extends(table ?? noun ?? scope.schema.name)) return undefined;
    const parts = [doneBy(scope, verb, references.of), ...(when ? [happened(scope, verb, when)] : [])];
    return conditionClause(combined(and, parts), {
      kind: "count",
      verb: STATE_VERBS.includes(verb) ? verb : undefined,
    });
  }),
  /** The same, of work that is still in hand. */
  howManyInHand: costing(
    COST.preferredClause,
    "clause",
    ({ references, optional: { table, noun } }, scope) =>
      scope.extends("task") && scope.extends(table ?? noun ?? "task")
        ? conditionClause(combined(and, [doneBy(scope, "assigned", references.of), open(scope)]), {
            kind: "count",
          })
        : undefined,
  ),
  /** In Japanese other words may stand between a subject and its verb, which is the next one that somebody does. */
  doneLater: costing(COST.weakCue, "condition", ({ references, range }, scope) => {
    const verb = scope.words.find(({ start, outcome }) => start >= range.end && outcome.category === "verb");
    const did = verb && verb.start > range.end ? EVENTS.find((one) => one === verb.outcome.key) : undefined;
    return did && isPlausible(references.of) ? doneBy(scope, did, references.of) : undefined;
  }),
  eitherDoneBy: rule("condition", ({ verb, verb2, references, optional: { or: either } }, scope) =>
    combined(either === undefined ? and : or, [
      doneBy(scope, verb, references.of),
      doneBy(scope, verb2, references.of),
    ]),
  ),
  isEither: rule("condition", ({ field, field2, optional: { references = { of: ME } } }, scope) => {
    const predicate = refersTo(references.of);
    return forAny([field, field2], ({ columns }) => conditionOn(scope, columns, predicate));
  }),
  madeBy: rule("condition", ({ references }, scope) => doneBy(scope, "made", references.of)),
  orderedFor: rule("condition", ({ references }, scope) =>
    conditionOn(scope, "requested_for", refersTo(references.of)),
  ),
  /** "For the caller Ada" gives her role, where "for Ada" leaves it open. */
  forCaller: rule("condition", ({ references }, scope) =>
    hasName(references.of)
      ? conditionOn(scope, "caller_id requested_for requested_by opened_by", refersTo(references.of))
      : undefined,
  ),
  /** "Ada closed": a name and a verb, with no preposition to mark the name. */
  nameWithVerb: rule("condition", ({ references, range, oneOf: { verb, baseVerb } }, scope) => {
    // In "Network 対応中" the ending makes a state of the verb.
    const isState = ["choice", "did"].every((category) =>
      scope.words.some(({ end, outcome }) => end === range.end && outcome.category === category),
    );
    if (isState && isJapanese(scope.question.tokens[range.end - 1])) return undefined;
    if (
      scope.words.some(
        ({ start, outcome }) => start === range.start && /^(recipient|describing)$/.test(outcome.key),
      )
    )
      return undefined;
    // In "le rechazaron a Ada" it was done to her.
    if (followsCue(scope, range, "recipient")) return undefined;
    if (isSaidOfRecords(scope, references.of, range)) return undefined;
    const condition = isPlausible(references.of) ? doneBy(scope, verb ?? baseVerb, references.of) : undefined;
    const cost =
      (hasName(references.of) ? COST.noCue : COST.general) +
      (isClaimed(scope, condition?.name, range) ? COST.unlikely : 0);
    return condition && !condition.missing ? new WithCost(condition, cost) : undefined;
  }),
  iDid: rule("condition", ({ oneOf: { verb, baseVerb } }, scope) => doneBy(scope, verb ?? baseVerb, ME)),
  /** A period after "the changes that Ada is implementing" is when they are planned for. */
  implementing: rule("condition", ({ optional: { references } }, scope) => {
    const people = references?.of ?? ME;
    const condition =
      scope.extends("change_request") && isPlausible(people) && doneBy(scope, "assigned", people);
    return condition ? { ...condition, verb: "scheduled" } : undefined;
  }),
  /** Read as a list, "in both A and B" would be in either. */
  inBoth: rule("condition", ({ reference, reference2 }, scope) =>
    scope.extends("sys_user")
      ? forAll([reference, reference2], (one) => ownership(scope, [one], "place"))
      : undefined,
  ),
  iDidNot: rule("condition", ({ baseVerb }, scope) => negated(doneBy(scope, baseVerb, ME))),
  iOpened: doneByMe("opened"),
  iCreated: doneByMe("created"),
  iReported: doneByMe("reported"),
  iResolved: doneByMe("resolved"),
  iClosed: doneByMe("closed"),
  iApproved: doneByMe("approved"),
  iRejected: doneByMe("rejected"),
  iRequested: doneByMe("requested"),
  assignedTo: rule("condition", ({ range, optional: { references } }, scope) =>
    endsInAuxiliary(scope, range) ? undefined : doneBy(scope, "assigned", references?.of ?? ME),
  ),
  /** What has "come to" somebody is assigned to them, though what has only come was created. */
  sentTo: costing(COST.preferred, "condition", ({ references, range: { end } }, scope) => {
    // In "did Ada get through" the last word begins another verb.
    const endsInVerb = scope.words.some(
      (word) => word.outcome.category === "verb" && word.start < end && end < word.end,
    );
    return endsInVerb ? undefined : doneBy(scope, "assigned", references.of);
  }),
  /** 担当 is a person, unless only a group has the name. */
  handledBy: costing(COST.secondChoice, "condition", ({ references }, scope) =>
    doneBy(scope, "assigned", references.of),
  ),
  /** A period after "what I have to do" is when it must be done. */
  myOpenWork: rule("condition", (_, scope) => {
    const condition = combined(and, [doneBy(scope, "assigned", ME), open(scope)]);
    return condition && { ...condition, verb: scope.extends("change_request") ? "scheduled" : "due" };
  }),
  /** Right after the name, the "open" of "did Network open" is no state, though no group opens a record. */
  openedBy: rule("condition", ({ references, range }, scope) => {
    const condition = doneBy(scope, "opened", references.of);
    const followsName = !scope.words.some(
      ({ end, outcome }) => end === range.end - 1 && /^(filler|is|table|noun)$/.test(outcome.category),
    );
    const isVerb = followsName && isPlausible(references.of);
    return condition?.problem && isVerb ? { ...condition, cost: COST.certain } : condition;
  }),
  reportedBy: rule("condition", ({ references }, scope) => doneBy(scope, "reported", references.of)),
};
