import type { Verb } from "../../languages/categories.ts";
import { isDateField } from "../../query/values.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, type Rule, rule, type Slots } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { hasOwnNumber } from "../meaning/ownership.ts";
import { conditionOn } from "../meaning/references.ts";
import { actorsOf, dateOf, isVerb } from "../meaning/verbs.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { hasTrait } from "../text/traits.ts";
import { isSubjectAt } from "../vocabulary/topics.ts";
import { means, startingAt } from "../vocabulary/words.ts";
import { clause, conditionClause, problemClause } from "./clauses.ts";

// The columns that a list is to show.

/** Free text that only some records have, so that "with" it picks those records. */
const OPTIONAL_PROSE = /^(workaround|justification|\w+_(notes|plan))$/;
const AMOUNTS = /_count$|^(related_incidents|duration|price|cost|quantity|version)$/;
/** What people look up about a record, and seldom choose records by the presence of. */
const DETAILS =
  /^(number|name|state|title|short_description|email|(mobile_)?phone|location|department|ip_address|serial_number|asset_tag|price)$/;
const ROLES = /^(manager|owned_by|assigned_to|author|requested_for)$/;

function shownAs(fields: readonly string[]): Clause {
  return { kind: "columns", fields };
}

function followsSubject({ words }: Scope, { start }: TokenRange): boolean {
  return words.some(({ end, outcome }) => end === start && /^(table|noun|implies)$/.test(outcome.category));
}

function endsQuestion({ question }: Scope, { end }: TokenRange): boolean {
  return question.tokens.slice(end).every(({ kind }) => kind === "symbol");
}

function listedColumns(mustEnd: boolean): Rule {
  return costing(
    COST.clause + (mustEnd ? COST.bareField : COST.fieldPresence),
    "clause",
    ({ fields, range }, scope) => {
      if (fields.of.length < 2) return undefined;
      const isPlaced =
        scope.question.tokens.slice(0, range.start + 1).some(isJapanese) || followsSubject(scope, range);
      const closes = isPlaced && endsQuestion(scope, range);
      const isFlag = fields.of.some((field) => scope.column(field)?.field.kind === "boolean");
      return !isFlag && (closes || !mustEnd) ? shownAs(fields.of) : undefined;
    },
  );
}

function endsClause({ question }: Scope, { end }: TokenRange): boolean {
  return /^[,.;?!]?$/.test(question.tokens[end]?.text ?? "");
}

/** A question that stands for a column: "and who is working on them". */
function askedColumn(columnsOf: (slots: Slots, scope: Scope) => string | undefined): Rule {
  return costing(COST.keyword, "clause", (slots, scope) => {
    const column = scope.column(columnsOf(slots, scope) ?? "");
    return column && shownAs([column.path]);
  });
}

function verbIn({ optional: { verb, baseVerb } }: Slots): Verb {
  return verb ?? baseVerb ?? "assigned";
}

export const COLUMN_RULES = {
  /** "Showing email and phone". */
  columns: clause(({ fields }, scope) =>
    fields.of.some((field) => scope.column(field)?.field.kind === "boolean") && fields.of.length === 1
      ? undefined
      : shownAs(fields.of),
  ),
  /** "With email and phone". One field alone may as well be a condition: "with email". */
  listedColumns: listedColumns(false),
  /** "Incident numbers and states". Anywhere but at the end, a value for them could follow. */
  closingColumns: listedColumns(true),
  /** "Services and owners". What has a table of its own is asked for as well: "incidents and problems". */
  closingColumn: costing(COST.clause + COST.bareField, "clause", ({ field, range }, scope) => {
    const column = scope.named(field);
    const isTable = scope.words.some(({ end, outcome }) => end === range.end && outcome.category === "table");
    const closes = followsSubject(scope, range) && endsQuestion(scope, range) && !isTable;
    return column && column.field.kind !== "boolean" && closes ? shownAs([column.path]) : undefined;
  }),
  /** "The opened and resolved dates of INC0001": two fields that share their noun. */
  datesOf: costing(COST.keyword, "clause", ({ fields }, scope) => {
    const areDates = fields.of.every((name) => scope.column(name)?.field.kind === "datetime");
    return fields.of.length === 2 && areDates && hasOwnNumber(scope) ? shownAs(fields.of) : undefined;
  }),
  /** "With workarounds" picks records. "With state" and "with assignee" show them, where "with an assignee" picks. */
  withField: costing(COST.clause + COST.weakCue, "clause", ({ field, range }, scope) => {
    const column = scope.named(field);
    if (!column || !endsClause(scope, range)) return undefined;
    const {
      path,
      field: { choices, kind, reference = "" },
    } = column;
    const isShown = choices || kind === "journal" || reference.startsWith("sys_user") || path.includes(".");
    if (isShown || AMOUNTS.test(path)) return shownAs([path]);
    return OPTIONAL_PROSE.test(column.path)
      ? conditionClause(conditionOn(scope, column.path, { kind: "empty", negated: true }), shownAs([path]))
      : undefined;
  }),
  /** With no article to tell them apart, "with" a date or a contact detail asks to see it, and picks no records. */
  withDetail: costing(COST.clause + COST.weakCue, "clause", ({ field, range }, scope) => {
    const column = scope.named(field);
    const isDetail = column && (isDateField(column.field) || DETAILS.test(column.path));
    return isDetail && endsClause(scope, range) ? shownAs([column.path]) : undefined;
  }),
  /** A case ending may do the work of "of": the field stands right before the records, or ends a list of keywords. */
  fieldBesideSubject: costing(COST.clause + COST.fieldOf, "clause", ({ field, range }, scope) => {
    const column = scope.named(field);
    const isDetail = column && (DETAILS.test(column.path) || ROLES.test(column.path));
    if (!isDetail || !hasTrait(scope.question.tokens[range.start], "caseEndings")) return undefined;
    const isLast = range.end === scope.question.tokens.length && DETAILS.test(column.path);
    const isOwned = scope.words.some(
      ({ start, outcome }) => start === range.end && /^(mine|myGroups)$/.test(outcome.key),
    );
    const opens =
      (isOwned || isSubjectAt(scope, range.end)) &&
      !scope.words.some(
        ({ end, outcome }) => end <= range.start && /^(table|noun|link)$/.test(outcome.category),
      );
    return opens || isLast ? { kind: "focus", field: column.path, asked: "of" } : undefined;
  }),
  /** A Japanese question ends with what it asks for: "the servers' IP addresses". */
  closingField: costing(COST.clause + COST.bareField - COST.tieBreak, "clause", ({ field, range }, scope) => {
    const { tokens } = scope.question;
    const column = scope.named(field);
    // Among keywords, it may stand anywhere.
    const isSpaced = [range.start, range.end].every((at) => tokens[at - 1]?.end !== tokens[at]?.start);
    const isLast = isSpaced || tokens.slice(range.end).every(({ kind }) => kind === "symbol");
    const hasSubject = scope.words.some(
      ({ outcome: { category, key } }) => category === "noun" || (category === "table" && scope.extends(key)),
    );
    const [before, first] = [tokens[range.start - 1], tokens[range.start]];
    const isApart = isJapanese(first) && (first?.kind === "hiragana" || before?.end !== first?.start);
    const asksWhy = scope.words.some(
      ({ start, outcome }) => start <= range.start + 1 && start >= range.start && outcome.key === "cause",
    );
    const isRanked = startingAt(scope.words, range.end).some(means("rank"));
    return column && isLast && hasSubject && isApart && !asksWhy && !isRanked
      ? { kind: "focus", field: column.path, asked: "of" }
      : undefined;
  }),
  /** In "who is in Sales and who runs it" the second question is about the group, and no column of its members. */
  whoColumn: costing(COST.keyword, "clause", (slots, scope) => {
    const column = scope.column(actorsOf(verbIn(slots))[0] ?? "");
    const asksTwice = scope.words.some((word) => means("who")(word) && word.end < slots.range.start);
    return column && asksTwice && scope.extends("sys_user")
      ? problemClause("unsupported", "This is a second question. Ask it separately.")
      : column && shownAs([column.path]);
  }),
  /** "When was INC0001 closed", where the verb stands next to the question word. */
  asksDate: askedColumn(({ verb }, scope) => (hasOwnNumber(scope) ? dateOf(scope, verb) : undefined)),
  whenColumn: askedColumn((slots, scope) => dateOf(scope, verbIn(slots))),
  outcomeColumn: askedColumn(() => "close_code"),
  whereColumn: askedColumn(() => "location"),
  /** What assets cost is asked of them all together. */
  priceColumn: costing(COST.keyword, "clause", (_, scope): Clause | undefined => {
    const field = scope.column("price cost")?.path;
    if (!field) return undefined;
    const isTotal = scope.extends("alm_asset") || (scope.hasCue("inTotal") && !scope.extends("sc_cat_item"));
    return isTotal ? { kind: "measure", measure: { fn: "sum", field } } : shownAs([field]);
  }),
  ageColumn: askedColumn(() => "purchase_date opened_at sys_created_on"),
  durationColumn: askedColumn(() => "calendar_stc calendar_duration duration"),
  /** "And how much memory does it have". */
  alsoAsked: costing(COST.keyword, "clause", ({ fields }) => shownAs(fields.of)),
  resolutionColumn: askedColumn(() => "fix_notes close_notes"),
  /** An age runs against its date, so with a direction it is left to the rules for sorting. */
  ageField: rule("fields", (_, scope) => {
    const column = scope.column("opened_at sys_created_on");
    const isSorted = scope.words.some(({ outcome }) => /^(direction|extreme)$/.test(outcome.category));
    return column && !isSorted ? { of: [column.path] } : undefined;
  }),
  /** How to reach a person. */
  contactDetails: rule("fields", (_, scope) =>
    scope.extends("sys_user")
      ? { of: ["email", "phone", "mobile_phone"].filter((name) => scope.column(name)) }
      : undefined,
  ),
  /** "By user": the person whom the record is for. */
  userField: costing(COST.weakCue, "fields", (_, scope) => {
    const column = scope.column("caller_id requested_for approver assigned_to");
    return column && { of: [column.path] };
  }),
  whyColumn: askedColumn((_, { words }) => {
    const says = (key: string): boolean => words.some(({ outcome }) => outcome.key === key);
    if (says("unsuccessful")) return "close_notes";
    return says("on hold") ? "hold_reason on_hold_reason" : "justification";
  }),
  allColumns: clause(() => ({
    kind: "note",
    assumption: "A list shows the usual columns. get_record shows all of one record's.",
  })),
  /** Of the verb before it. */
  byWhom: askedColumn(({ range }, { words }) => {
    const verb = words.findLast(({ end, outcome }) => end <= range.start && outcome.category === "verb")
      ?.outcome.key;
    return verb && isVerb(verb) ? actorsOf(verb)[0] : undefined;
  }),
};
