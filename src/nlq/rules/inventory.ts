import { and, or, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import type { Condition, Phrase } from "../grammar/meanings.ts";
import { costing, rule } from "../grammar/rule.ts";
import type { Scope } from "../grammar/scope.ts";
import { inState } from "../meaning/choices.ts";
import { forAny, withAssumption } from "../meaning/conditions.ts";
import { coming, NOW } from "../meaning/periods.ts";
import { moneyField, refersTo } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { COMPUTERS } from "../meaning/statuses.ts";
import { actorsOf, happened, stillToRunOut } from "../meaning/verbs.ts";
import { conditionClause } from "./clauses.ts";
import { onField } from "./conditions.ts";

// Configuration items, assets and places.

const ASSET_TAG = /^[a-z]{1,4}-?\d{5,}$/i;
const SOON_DAYS = 30;
const LEAST_AMOUNT = 100;

function runningSystem(scope: Scope, text: Phrase): Condition | undefined {
  const { question, words } = scope;
  const system = words.findLast(
    ({ start, end, outcome }) =>
      start === text.start && end <= text.end && outcome.category === "cue" && outcome.key === "os",
  );
  const version = system && question.tokens.slice(system.end, text.end);
  if (!version?.every(({ kind }) => kind === "number") || !scope.column("os")) return undefined;
  const name = where("os", "LIKE", question.textOf({ start: text.start, end: text.start + 1 }));
  const numbers = version.map((number) =>
    or(where("os", "LIKE", number.text), where("os_version", "LIKE", number.text)),
  );
  return { field: "os", filter: and(name, ...numbers) };
}

export const INVENTORY_RULES = {
  /** The first level of a service's criticality. */
  businessCritical: rule("condition", (_, scope) => {
    const field = "busines_criticality";
    const highest = scope.column(field)?.field.choices?.find(({ value }) => value.startsWith("1"));
    return highest && { field, filter: where(field, "=", highest.value) };
  }),
  /** "CIs of class server", "tasks of type incident". */
  ofClass: rule("condition", ({ table, field: said }, scope) => {
    const isBelow = table !== scope.schema.name && scope.related(table)?.chain.includes(scope.schema.name);
    const field = "sys_class_name";
    return isBelow && scope.named(said)?.path === field
      ? { field, filter: where(field, "INSTANCEOF", table) }
      : undefined;
  }),
  /** "Server CIs", "CMDB servers". */
  classSubject: costing(COST.keyword, "clause", ({ table, table2 }, { schema }) => {
    const named = [table, table2];
    const isClass = schema.chain.slice(1).includes("cmdb_ci") && named.includes(schema.name);
    return isClass && named.includes("cmdb_ci") ? { kind: "subject" } : undefined;
  }),
  /** "Laptop assets": an asset has the class of its CI. */
  assetsOfClass: costing(COST.clause, "clause", ({ table2, oneOf: { table: named, personal } }, scope) => {
    const table = personal === undefined ? named : COMPUTERS;
    const field = "ci.sys_class_name";
    if (!scope.extends(table2) || !scope.column(field) || !table.startsWith("cmdb_ci_")) return undefined;
    const assumptions = ["An asset's kind is the class of its configuration item."];
    return conditionClause(
      { field, filter: where(field, "INSTANCEOF", table), assumptions },
      { kind: "subject" },
    );
  }),
  /** A CI may be on either side of its relationships. */
  relationshipsOf: costing(COST.preferred, "condition", ({ references }, scope) =>
    scope.extends("cmdb_rel_ci")
      ? forAny(["parent", "child"], (side) => conditionOn(scope, side, refersTo(references.of)))
      : undefined,
  ),
  /** "Locations in Japan". A city and a country are text, and no records to look up. */
  inCityOrCountry: costing(COST.bareName, "condition", ({ name }, scope) =>
    scope.extends("cmn_location") && !name.isCommon && /^[\p{L} ]+$/u.test(name.text)
      ? { field: "country", filter: or(where("city", "=", name.text), where("country", "=", name.text)) }
      : undefined,
  ),
  expiringSoon: costing(
    COST.idiom + COST.idiom + COST.preferred,
    "condition",
    ({ optional: { field } }, scope) => {
      const when = { of: [coming({ count: SOON_DAYS, unit: "day" })] };
      const condition = field
        ? onField(scope, field, { kind: "when", when })
        : happened(scope, "expires", when);
      return condition && withAssumption(condition, `"Soon" means in the next ${SOON_DAYS} days.`);
    },
  ),
  makeAndModel: rule("fields", (_, scope) => {
    const of = [actorsOf("made")[0] ?? "", "model_id model"].flatMap((one) => scope.column(one)?.path ?? []);
    return of.length > 0 ? { of } : undefined;
  }),
  /** "Asset P1000042". */
  taggedAsset: costing(COST.clause, "clause", ({ table, text: { text } }, scope) =>
    table.startsWith("alm_") && scope.extends(table) && ASSET_TAG.test(text)
      ? conditionClause(
          { field: "asset_tag", filter: where("asset_tag", "=", text), identifies: true },
          { kind: "subject" },
        )
      : undefined,
  ),
  physical: rule("condition", (_, scope) =>
    scope.column("virtual") ? conditionOn(scope, "virtual", { kind: "flag", value: false }) : undefined,
  ),
  /** The classes that are in use, with how many CIs each has. */
  allClasses: costing(COST.clause + COST.noCue, "clause", (_, { schema }) =>
    schema.name === "cmdb_ci" ? { kind: "group", fields: ["sys_class_name"] } : undefined,
  ),
  hardware: costing(COST.keyword, "clause", (_, { schema }) =>
    schema.name === "alm_hardware" ? { kind: "subject" } : undefined,
  ),
  stolenAssets: costing(COST.keyword, "clause", ({ table }, { schema, words }) =>
    table.startsWith("alm_") &&
    schema.name === "cmdb_ci_hardware" &&
    words.some(({ outcome }) => outcome.key === "stolen")
      ? { kind: "note", assumption: "Assets have no state Stolen, so hardware CIs are listed." }
      : undefined,
  ),
  spare: rule("condition", (_, scope) =>
    scope.column("install_status") && !scope.extends("cmdb_ci_service")
      ? inState(scope, "in stock")
      : undefined,
  ),
  /** "Still on Windows 10", "Ubuntu servers". Editions are named in many ways, so a version is looked for apart. */
  onSystem: costing(COST.secondChoice, "condition", ({ text }, scope) => runningSystem(scope, text)),
  whoIsOnSystem: costing(COST.preferredClause, "clause", ({ text }, scope) =>
    conditionClause(runningSystem(scope, text), { kind: "columns", fields: ["assigned_to"] }),
  ),
  stockLevels: costing(COST.clause, "clause", (_, scope) =>
    scope.extends("alm_asset") ? conditionClause(inState(scope, "in stock"), { kind: "count" }) : undefined,
  ),
  underWarranty: rule("condition", (_, scope) =>
    conditionOn(scope, "warranty_expiration", { kind: "when", when: { of: [{ from: NOW }] } }),
  ),
  /** "Sin garantía" says that it has run out, and not that its date is missing. */
  outOfWarranty: rule("condition", (_, scope) =>
    conditionOn(scope, "warranty_expiration", { kind: "when", when: { of: [{ to: NOW, strict: true }] } }),
  ),
  offWarranty: rule("condition", ({ when }, scope) =>
    conditionOn(scope, "warranty_expiration", { kind: "when", when: stillToRunOut(scope, when) }),
  ),
  boughtFrom: rule("condition", ({ references }, scope) =>
    conditionOn(scope, "vendor", refersTo(references.of)),
  ),
  /** A service that is down has an outage. Any other CI has a status. */
  isOutOfService: costing(COST.weakCue, "condition", (_, scope) => {
    const isDevice = scope.extends("cmdb_ci_hardware") && inState(scope, "non-operational");
    return isDevice ? withAssumption(isDevice, '"Down" means non-operational.') : undefined;
  }),
  /** "People who have left". */
  leavers: rule("reference", () => ({
    kind: "described",
    table: "sys_user",
    constraints: [{ field: { columns: "active" }, predicate: { kind: "flag", value: false } }],
  })),
  /** "Requests over 5k": an amount that large, with no unit, is money. */
  overAmount: costing(COST.secondChoice, "condition", ({ compare, number, range }, scope) => {
    const field = moneyField(scope);
    const isCounted = scope.words.some(
      ({ start, outcome }) =>
        start === range.end && /^(unit|field|table|noun|status|personal)$/.test(outcome.category),
    );
    const value = { kind: "number", number } as const;
    return field && number >= LEAST_AMOUNT && !isCounted
      ? conditionOn(scope, field, { kind: "compare", comparison: compare, value })
      : undefined;
  }),
  /** "Between 500 and 1000 dollars". */
  amountRange: rule("condition", ({ number, number2 }, scope) => {
    const field = moneyField(scope);
    const range = {
      kind: "range",
      from: { kind: "number", number },
      to: { kind: "number", number: number2 },
    } as const;
    return field ? conditionOn(scope, field, range) : undefined;
  }),
  /** Red Hat Linux goes by two names. */
  onRedHat: costing(COST.preferred, "condition", (_, scope) =>
    scope.column("os")
      ? { field: "os", filter: or(where("os", "LIKE", "Red Hat"), where("os", "LIKE", "RHEL")) }
      : undefined,
  ),
};
