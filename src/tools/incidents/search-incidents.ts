import * as z from "zod";
import { ACTIVE, inStates } from "../../itsm/filters.ts";
import { and, type Filter, type Operator, oneOf, or, sortBy, termsOf, where } from "../../query/tree.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { readWithNames, withNotes } from "../../servicenow/records/filter-names.ts";
import { keywords } from "../../servicenow/records/keywords.ts";
import { listRecords } from "../../servicenow/records/list.ts";
import { resolveName } from "../../servicenow/records/names.ts";
import { meansNobody } from "../../servicenow/writes/values.ts";
import { tidy } from "../../text/fold.ts";
import { readMoment, storedForm } from "../../text/moment.ts";
import { commaSeparated, encodedQuery, flag, MAX_SEARCH_LENGTH, optionalText, paging } from "../arguments.ts";
import { orderBy, sortedQuery } from "../ordering.ts";
import { labelledList } from "../results.ts";
import { defineTool } from "../tool.ts";

const SIGNS: Readonly<Record<string, Operator>> = {
  "<=": "<=",
  "≤": "<=",
  "≦": "<=",
  "<": "<",
  ">=": ">=",
  "≥": ">=",
  "≧": ">=",
  ">": ">",
  "!=": "!=",
  "=": "=",
};
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const ONLY_ACTIVE = "Closed and cancelled incidents were not searched: active_only=false includes them.";
const ALL_WORDS = "Every word of query must match. find_similar_incidents takes a whole sentence.";

const choices = commaSeparated.optional();

export const searchIncidents = defineTool({
  name: "search_incidents",
  title: "Search incidents",
  description:
    "List incidents by keywords and fields, newest first: a queue, a caller's history, open duplicates. " +
    "For past fixes use find_similar_incidents; for a question in plain language, smart_query.",
  toolset: "incidents",
  effect: "read",
  input: () =>
    z.object({
      query: optionalText(MAX_SEARCH_LENGTH).describe("A few words; all must match"),
      state: choices.describe("One or several, such as New,On Hold; or open"),
      priority: choices.describe("1, 1,2 or <=2"),
      caller: optionalText(),
      assigned_to: optionalText().describe('A person, "me" or "none"'),
      assignment_group: optionalText(),
      cmdb_ci: optionalText(),
      active_only: flag().optional().describe("True unless state is given; Resolved is active"),
      opened_after: optionalText().describe("UTC date or time, included"),
      encoded_query: encodedQuery,
      order_by: orderBy,
      ...paging(10),
    }),
  output: labelledList,
  async run(args, { instance }) {
    const own = sortedQuery(args.encoded_query, args.order_by);
    const activeOnly = args.active_only ?? !(args.state || picksStates(own.filter));
    const conditions = and(
      args.priority ? priorityIs(args.priority) : undefined,
      args.opened_after ? where("opened_at", ">=", storedForm(readMoment(args.opened_after))) : undefined,
    );
    const words = args.query ? mentions(args.query) : undefined;
    const [schema, ...names] = await Promise.all([
      instance.metadata.schema("incident"),
      pointsTo(instance, "caller_id", "sys_user", args.caller),
      pointsTo(instance, "assigned_to", "sys_user", args.assigned_to),
      pointsTo(instance, "assignment_group", "sys_user_group", args.assignment_group),
      pointsTo(instance, "cmdb_ci", "cmdb_ci", args.cmdb_ci),
    ]);

    const states = and(
      activeOnly ? ACTIVE : undefined,
      args.state ? inStates(schema, itemsIn(args.state)) : undefined,
    );
    const list = await readWithNames(instance, schema, own.filter, (filter) =>
      listRecords(instance, {
        schema,
        query: {
          filter: and(states, conditions, ...names.map((name) => name.filter), filter, words),
          order: own.order.length > 0 ? own.order : [sortBy("-opened_at")],
        },
        extraFields: ["caller_id", "cmdb_ci"],
        isAnswer: true,
        limit: args.limit,
        offset: args.offset,
      }),
    );
    const isEmpty = list.count === 0 && !list.total;
    const advice = isEmpty ? [activeOnly && ONLY_ACTIVE, /\s/.test(args.query ?? "") && ALL_WORDS] : [];
    return withNotes(list, [
      ...names.flatMap((name) => name.notes ?? []),
      ...advice.filter((note) => note !== false),
    ]);
  },
});

/** Whether an encoded query chooses states itself, in which case `active_only` defaults to false. */
function picksStates(filter: Filter): boolean {
  return termsOf(filter).some(
    (term) =>
      term.kind === "condition" &&
      (term.field === "active" || (term.field === "state" && ["=", "IN"].includes(term.operator))),
  );
}

function itemsIn(typed: string): string[] {
  const items = tidy(typed).split(/[,、]/).map(tidy).filter(Boolean);
  return items.length > 0 ? items : [typed];
}

function priorityIs(typed: string): Filter {
  const text = tidy(typed);
  const [sign = "", operator = "="] = Object.entries(SIGNS).find(([sign]) => text.startsWith(sign)) ?? [];
  // The second letter is Cyrillic, and looks the same.
  const values = itemsIn(text.slice(sign.length)).map((value) => value.replace(/^[pр] ?(?=\d)/i, ""));
  if (operator === "=") return oneOf("priority", values);
  return where("priority", operator === "!=" ? "NOT IN" : operator, ...values);
}

/** The text index splits Japanese into words only where an instance was set up for it. */
function mentions(query: string): Filter {
  const indexed = keywords(query);
  if (!UNSPACED.test(query)) return indexed;
  const contains = (word: string): Filter =>
    or(where("short_description", "LIKE", word), where("description", "LIKE", word));
  return or(indexed, and(...indexed.words.split(" ").map(contains)));
}

async function pointsTo(
  instance: Instance,
  field: string,
  table: string,
  typed: string | undefined,
): Promise<{ filter?: Filter; notes?: readonly string[] }> {
  if (typed === undefined) return {};
  if (meansNobody(typed)) return { filter: where(field, "ISEMPTY") };
  const { sysId, notes } = await resolveName(instance, table, typed);
  return { filter: where(field, "=", sysId), notes };
}
