// Everyday questions that a field of one numbered record answers.

import { COST } from "../grammar/costs.ts";
import type { Clause, Columns } from "../grammar/meanings.ts";
import { costing, type Rule, type Slots } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { found, hasNumber } from "../meaning/columns.ts";
import { hasOwnNumber, numbered } from "../meaning/ownership.ts";
import { actorsOf, dateOf } from "../meaning/verbs.ts";
import { holds } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { conditionClause } from "./clauses.ts";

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

/** A phrase that asks for each of these columns that the table has. */
function askingAll(...columns: string[]): Rule {
  return costing(COST.keyword, "clause", (_, scope): Clause | undefined => {
    const fields = columns.filter((path) => scope.column(path));
    return fields.length > 0 && hasNumber(scope) ? { kind: "columns", fields } : undefined;
  });
}

/** The same, where the number stands inside the phrase. */
function around(...asked: (Columns | ((slots: Slots, scope: Scope) => Columns | undefined))[]): Rule {
  return costing(COST.count, "clause", (slots, scope) => {
    const { reference } = slots;
    const fields = asked.flatMap(
      (columns) => found(scope, typeof columns === "string" ? columns : columns(slots, scope)) ?? [],
    );
    return fields.length > 0 && reference.kind === "record"
      ? conditionClause(numbered(scope, reference.number), { kind: "columns", fields })
      : undefined;
  });
}

export const RECORD_FIELD_RULES = {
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
  asksDuration: askingAll("calendar_duration", "calendar_stc", "opened_at", "resolved_at"),
  recordApproved: around("approval_set", "approval"),
  recordEnd: around("end_date planned_end_time end", "work_end"),
  recordResult: around("close_code", "close_notes"),
  recordSla: around("business_percentage", "planned_end_time", "business_time_left"),
  recordDuration: around("calendar_duration", "calendar_stc", "opened_at", "resolved_at", "closed_at"),
  asksPrice: asking("price cost"),
  asksDelivery: asking("estimated_delivery"),
  asksRecipient: asking("requested_for"),
  asksAssignee: asking("assigned_to"),
  asksGroup: asking("assignment_group"),
  asksPlace: asking("location"),
  asksTopic: asking("text short_description"),
  asksResolution: asking("fix_notes close_notes"),
  asksStart: asking("start_date planned_start_date"),
  asksViews: asking("sys_view_count"),
  asksCause: asking("cause_notes"),
  asksDeadline: asking("planned_end_time due_date valid_to end_date"),
  asksValidity: asking("valid_to"),
  asksComments: asking("comments"),
  asksWorkNotes: asking("work_notes"),
  asksDescription: asking("description"),
  asksPriority: asking("priority"),
  asksRisk: asking("risk"),
  asksOutcome: asking("close_code"),
  asksAffected: askingAll("cmdb_ci", "business_service"),
  asksItem: asking("cat_item"),
  asksApproval: asking("approval", (scope) => scope.extends("task")),
  asksBreach: asking("has_breached"),
  recordFor: around("requested_for caller_id"),
  fieldOfRecord: around(({ field }, scope) => scope.named(field)?.path),
  placeOfRelated: around(({ field }, scope) => `${scope.named(field)?.path}.location`),
  recordAbout: around("text description"),
  recordDate: around(({ verb }, scope) => dateOf(scope, verb)),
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
  asksWatchers: asking("watch_list"),
  asksCausingChange: asking("caused_by"),
  recordUpdater: around("sys_updated_by", "sys_updated_on"),
  asksParent: asking("parent_incident parent"),
  asksBackout: asking("backout_plan"),
  asksCab: asking("cab_required"),
  asksChannel: asking("contact_type"),
  asksFirstReport: asking("first_reported_by_task"),
  asksUpdater: askingAll("sys_updated_by", "sys_updated_on"),
  /** Whether a change kept to its window is read from its planned and actual dates. */
  asksPunctuality: askingAll("start_date", "end_date", "work_start", "work_end"),
  asksBreachTime: askingAll("has_breached", "planned_end_time"),
  asksPlan: asking("implementation_plan"),
  /** 恒久対策は決まった？ Of one record, it asks to see that field. */
  fieldIsSet: costing(COST.clause, "clause", ({ field }, scope) => {
    const path = hasOwnNumber(scope) ? scope.named(field)?.path : undefined;
    return path ? { kind: "columns", fields: [path] } : undefined;
  }),
  /** 誰がいつクローズした: one verb is asked of twice. What is only planned is the assignee's to do. */
  whoAndWhen: costing(COST.filler, "clause", ({ optional: { verb = "scheduled" } }, scope) => {
    const asked = [actorsOf(verb)[0] ?? "assigned_to", dateOf(scope, verb) ?? ""];
    const fields = asked.flatMap((columns) => scope.column(columns)?.path ?? []);
    return hasOwnNumber(scope) && fields.length === asked.length ? { kind: "columns", fields } : undefined;
  }),
};
