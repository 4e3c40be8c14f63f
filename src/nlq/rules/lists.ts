import { APPROVALS } from "../../itsm/filters.ts";
import { where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Clause } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { onClass } from "../meaning/classes.ts";
import { forAny } from "../meaning/conditions.ts";
import { linksBetween } from "../meaning/links.ts";
import { hasOwnNumber } from "../meaning/ownership.ts";
import { moneyField, refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { STATUSES } from "../meaning/statuses.ts";
import { THINGS } from "../subjects/subject.ts";
import { isWord } from "../text/tokens.ts";
import { isPossessiveEnding } from "../text/traits.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA } from "../vocabulary/words.ts";
import { clause, conditionClause } from "./clauses.ts";
import { onField } from "./conditions.ts";

// Instructions about a list, and how it is to be shown.

const NO_CHART = "No chart is drawn. The result has the figures for one.";
const NO_FILE = "No file is made. The result has the rows for one.";
/** The one field that holds a record of this table, which people call by the table's name. */
function linkTo(scope: Scope, table: string): string | undefined {
  // A department's "users" are not its head, though that is its one field for a user.
  const far = table === scope.schema.name || table === "sys_user" ? undefined : scope.related(table);
  const links = far ? linksBetween(scope.schema, far) : [];
  const [only, other] = links.filter(({ reference }) => reference === links[0]?.reference);
  return only?.reference === table && !other ? only.name : undefined;
}

function byCiOf(scope: Scope, table: string) {
  if (!/^cmdb_ci_(?!service|outage)/.test(table) || linkTo(scope, table)) return undefined;
  return conditionClause(onClass(scope, table), { kind: "group", fields: ["cmdb_ci"] });
}

export const LIST_RULES = {
  quotedField: rule("field", ({ field }) => field),
  quotedTable: rule("clause", ({ table }, scope) => (scope.extends(table) ? { kind: "subject" } : undefined)),
  tableAsField: costing(COST.weakCue, "field", ({ table }, scope) => {
    const columns = scope.once(`link:${table}`, () => linkTo(scope, table));
    return columns ? { columns } : undefined;
  }),
  /** "By server", "which servers": the CIs of one class. */
  byClass: costing(COST.clause + COST.secondChoice, "clause", ({ table }, scope) => {
    // In "which servers have no assignee" it is the servers that lack one.
    const isOfOthers = scope.words
      .filter(isA("table", "noun"))
      .some(({ outcome }) => !THINGS.test(outcome.key));
    return isOfOthers || !scope.words.some(isA("without")) ? byCiOf(scope, table) : undefined;
  }),
  /** In the singular these nouns name no table: "database" is also a category. */
  byApplication: clause((_, scope) => byCiOf(scope, "cmdb_ci_appl")),
  byDatabase: clause((_, scope) => byCiOf(scope, "cmdb_ci_database")),
  /** An assistant may join conditions as an encoded query does: active=true^priority=1. */
  caret: costing(COST.link, "clause", ({ range }, { question: { tokens } }) => {
    const [before, caret, after] = [-1, 0, 1].map((offset) => tokens[range.start + offset]);
    return before?.end === caret?.start && caret?.end === after?.start ? { kind: "and" } : undefined;
  }),
  uncategorized: rule("condition", (_, scope) =>
    conditionOn(scope, "category kb_category", { kind: "empty" }),
  ),
  onMyBehalf: rule("condition", (_, scope) =>
    conditionOn(scope, "requested_for caller_id", refersTo([{ kind: "me" }])),
  ),
  chart: costing(COST.keyword, "clause", () => ({ kind: "note", assumption: NO_CHART })),
  /** "Create a filter for the list" asks for a query, though it begins like a command. */
  listInstruction: costing(COST.filler, "clause", () => ({ kind: "filler" })),
  /** A task has no department, but the person whom it is for has. */
  borrowedField: costing(COST.secondChoice, "field", ({ field }, scope) => {
    const isLacking =
      field.columns === "department" && !field.far && scope.extends("task") && !scope.column("department");
    const columns = isLacking && scope.column("caller_id.department requested_for.department")?.path;
    return columns ? { columns } : undefined;
  }),
  /** A catalog item has a price, but only its orders cost anything. */
  totalSpent: clause((_, scope) => {
    const field = scope.extends("sc_cat_item") ? undefined : moneyField(scope);
    return field ? { kind: "measure", measure: { fn: "sum", field } } : undefined;
  }),
  /** A period says which part of it. With none, it is what lies ahead. */
  changeCalendar: costing(COST.clause, "clause", (_, scope) => {
    const upcoming = scope.extends("change_request") ? STATUSES.upcoming(scope) : undefined;
    return conditionClause(upcoming && { ...upcoming, verb: "scheduled", replacedByPeriod: true }, {
      kind: "subject",
    });
  }),
  fileFormat: costing(COST.keyword, "clause", () => ({ kind: "note", assumption: NO_FILE })),
  /** Cheaper than the command that "make" would otherwise begin. */
  makeChart: costing(COST.idiom, "clause", () => ({ kind: "note", assumption: NO_CHART })),
  bySysId: costing(COST.idiom, "condition", ({ text: { text } }) =>
    /^[\da-f]{32}$/i.test(text)
      ? { field: "sys_id", filter: where("sys_id", "=", text.toLowerCase()), identifies: true }
      : undefined,
  ),
  /** The hyphen of "starts with app-" is part of the text. */
  prefixWithJoiner: rule("predicate", ({ match, text, range }, { question }) => {
    const whole = question.textOf({ start: text.start, end: range.end });
    return match === "STARTSWITH" && !/\s/.test(whole)
      ? { kind: "text", operator: match, texts: { of: [{ ...text, text: whole }] } }
      : undefined;
  }),
  /** So is the @ of "ends with @example.com". */
  mailDomain: rule("predicate", ({ match, text }) => ({
    kind: "text",
    operator: match,
    texts: { of: [{ ...text, text: `@${text.text}`, words: undefined }] },
  })),
  /** "How many are open? List them." A list comes with its total. */
  countAndList: costing(COST.keyword, "clause", ({ range }, { words, question }): Clause | undefined => {
    const last = question.tokens.findLastIndex(isWord);
    const asksForRows = words.some(
      ({ start, end, outcome }) =>
        start > range.end &&
        end === last &&
        outcome.category === "request" &&
        words.some((word) => word.start === last && word.outcome.category === "referring"),
    );
    const asksWhich = words.some(
      ({ start, end, outcome }) => start > range.end && end === last + 1 && outcome.key === "whichOnes",
    );
    return asksForRows || asksWhich
      ? { kind: "note", assumption: "The records are listed, with their total." }
      : undefined;
  }),
  allWork: costing(COST.clause, "clause", (_, { schema }) =>
    schema.name === "task" ? { kind: "subject" } : undefined,
  ),
  /** An adjective follows its article, so the first word of "open the incident list" is a verb. */
  openAsVerb: costing(COST.filler, "clause", ({ range }, { words, question }) => {
    const opens =
      range.start === 0 ||
      words.some(
        ({ start, end, outcome }) =>
          start === 0 && end === range.start && /^(request|filler)$/.test(outcome.category),
      );
    const hasArticle = words.some(
      ({ start, outcome }) => start === range.end && (outcome.category === "the" || outcome.key === "mine"),
    );
    const hasNumber = recordNumbersIn(question).some(
      ({ start }) =>
        start === range.end ||
        words.some(
          (word) => word.start === range.end && word.end === start && word.outcome.category === "table",
        ),
    );
    return opens && (hasArticle || hasNumber) ? { kind: "request" } : undefined;
  }),
  /** "Timeout in the title or the description". */
  textInEither: rule("condition", ({ texts, field, field2, optional: { match = "LIKE" } }, scope) => {
    const predicate = { kind: "text", operator: match, texts } as const;
    const isText = [field, field2].every(
      (one) => scope.named(one)?.field.kind === "text" && !scope.named(one)?.field.choices,
    );
    return isText ? forAny([field, field2], (one) => onField(scope, one, predicate)) : undefined;
  }),
  /** "By country": that of the record's location. */
  placeField: costing(COST.weakCue, "field", ({ field }, scope) => {
    const isPlace = /^(country|city)$/.test(field.columns) && !scope.column(field.columns);
    const columns = isPlace && scope.column(`location.${field.columns}`)?.path;
    return columns ? { columns } : undefined;
  }),
  /** A server's "incident history" is its incidents. An incident's own is what was changed on it. */
  recordsOverTime: costing(COST.keyword, "clause", ({ oneOf: { table: named, noun }, range }, scope) => {
    const table = named ?? noun;
    const isOfSomething =
      scope.question.tokens[range.start - 1]?.continues ||
      isPossessiveEnding(scope.question.tokens[range.start - 1]) ||
      scope.words.some(
        ({ start, end, outcome }) =>
          (start === range.end && outcome.category === "link") ||
          (end === range.start && outcome.key === "mine"),
      );
    const isEvent =
      table === APPROVALS ||
      (/^(incident|change_request|sc_req(uest|_item)|cmdb_ci_outage)$/.test(table) && isOfSomething);
    return table === scope.schema.name && isEvent && !hasOwnNumber(scope) ? { kind: "subject" } : undefined;
  }),
  /** The table's own name in quotes is no text to search it for, unless the table is also named outside them. */
  quotedTableName: costing(COST.keyword, "clause", ({ quoted, range }, { schema, words }) => {
    const isOwnName = [schema.name, schema.label.toLowerCase()].includes(quoted.text.toLowerCase());
    const isList = words.some(({ start, outcome }) => start === range.end && outcome.category === "list");
    const isNamedApart = words.some(
      (word) => /^(table|noun)$/.test(word.outcome.category) && word.end <= range.start,
    );
    return isOwnName && (isList || !isNamedApart) ? { kind: "subject" } : undefined;
  }),
};
