import { EVERYTHING, type Filter } from "../../query/tree.ts";
import { stockTable } from "../../schema/stock/index.ts";
import { labelAmong, matchName, type NameMatch } from "../../text/names.ts";
import { resembles } from "../../text/nearest.ts";
import type { Lookup, NamedRecord, Search } from "../facts.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Phrase } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";

const MAX_OPTIONS = 8;

/** One thing that a name could be, and the condition that it then makes. */
export interface Role {
  readonly table: string;
  readonly field: string;
  filterFor(record: NamedRecord): Filter;
  readonly assumption?: string;
}

interface RoleMatch extends NameMatch {
  readonly role: Role;
}

/**
 * The condition for a name. The likely roles are searched for it as typed. Failing that, they are searched
 * for similar spellings, and the rare roles as typed. Until a search has been made, the condition asks for it.
 */
export function bindName(
  scope: Scope,
  name: Phrase,
  likely: readonly Role[],
  rare: readonly Role[] = [],
): Condition {
  const field = likely[0]?.field ?? "";
  const searches = scope.facts.searches?.filter(({ text }) => text === name.text) ?? [];
  const ask = (roles: readonly Role[], match: Lookup["match"]): Lookup[] =>
    roles
      .filter((role) => !searches.some((search) => search.table === role.table && search.match === match))
      .map(({ table }) => ({ table, text: name.text, match }));
  const matchIn = (table: string): NameMatch => {
    const own = searches.filter((search) => search.table === table);
    const total = own.find((search) => search.total)?.total;
    return matchName(name.text, { records: own.flatMap(({ records }) => records), total });
  };
  const find = (roles: readonly Role[]): RoleMatch[] =>
    roles
      .filter((role) => searches.some(({ table, records }) => table === role.table && records.length > 0))
      .map((role) => ({
        role,
        ...scope.once(`called:${role.table}:${name.text}`, () => matchIn(role.table)),
      }))
      .filter(({ count }) => count > 0);

  const firstTry = ask(likely, "exact");
  // Once some record is known to have the name, its known words no longer count against looking further.
  const cost = searches.some(({ records, match }) => match === "exact" && records.length > 0)
    ? -name.weight
    : 0;
  if (firstTry.length > 0) return { field, filter: EVERYTHING, lookups: firstTry, cost };
  const found = find(likely);
  const lastTry = found.length > 0 ? [] : [...ask(likely, "similar"), ...ask(rare, "exact")];
  const [only, ...others] = found.length > 0 || lastTry.length > 0 ? found : find(rare);
  if (!only) return { ...unknown(scope, field, name, searches), lookups: lastTry };
  if (others.length > 0 || !only.chosen) return ambiguous(field, name, [only, ...others]);
  return bound(name, only.chosen, only);
}

function bound(name: Phrase, record: NamedRecord, { role, count }: RoleMatch): Condition {
  const isPlain = record.name === name.text && !role.assumption && count === 1;
  const which = count > 1 ? ` (the only active one of ${count})` : "";
  const assumptions = isPlain
    ? []
    : [`"${name.text}" is ${record.name}${which}, as ${role.assumption ?? role.field}.`];
  return {
    field: role.field,
    filter: role.filterFor(record),
    exclusive: true,
    cost: -name.weight,
    name: { start: name.start, end: name.end },
    assumptions,
  };
}

function unknown(scope: Scope, field: string, name: Phrase, searches: readonly Search[]): Condition {
  const kinds = [...new Set(searches.map(({ table }) => stockTable(table)?.label ?? table))].join(", ");
  // The name may be longer than these words, if its first or last word also means something else.
  const longer = scope.facts.searches?.filter(({ text }) => text.includes(name.text)) ?? [];
  const nearNames = [...searches, ...longer].flatMap((search) => search.nearNames ?? []);
  const options = [...new Set(nearNames)].filter((near) => resembles(name.text, near)).slice(0, MAX_OPTIONS);
  const message = `Nothing that you can read has this name. Searched: ${kinds}.`;
  // Words that mean something are then better read as themselves than as part of the name.
  const problem = { kind: "unknown_name", message, options, range: name } as const;
  return { field, filter: EVERYTHING, problem, cost: 2 * name.weight };
}

function ambiguous(field: string, name: Phrase, matches: RoleMatch[]): Condition {
  const found = matches.flatMap(({ role, records }) => records.map((record) => ({ role, record, records })));
  const shown = found.slice(0, MAX_OPTIONS);
  const isOneRole = matches.every(({ role }) => role.field === field);
  const options = shown.map(({ role, record }) => {
    const unique = record.userName ?? record.sysId;
    return isOneRole ? unique : `${role.field} is ${unique}`;
  });
  const described = shown.map(({ record, records }, at) => `${labelAmong(record, records)} (${options[at]})`);
  const count = matches.reduce((sum, match) => sum + match.count, 0);
  const message =
    count > shown.length
      ? `${count} records have this name, such as ${described.join(" or ")}.`
      : `This could be ${described.join(" or ")}.`;
  // A full name that several people have is a name all the same, and no text to search for.
  const cost = name.text.includes(" ") && !name.isCommon ? COST.certain : COST.none;
  return {
    field,
    filter: EVERYTHING,
    problem: { kind: "ambiguous_name", message, options, range: name },
    cost,
  };
}
