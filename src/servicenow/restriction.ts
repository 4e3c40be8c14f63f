import {
  BASE,
  CLASS,
  type Hop,
  hopsOf,
  isExcludedApplication,
  mixesBases,
  mixesClasses,
  type RowRules,
} from "../allowlist/rows.ts";
import { isReadableTable } from "../allowlist/tables.ts";
import { APPROVALS } from "../itsm/filters.ts";
import { restrict } from "../query/restrict.ts";
import type { Filter } from "../query/tree.ts";
import { stockTableOfNumber } from "../schema/stock/index.ts";
import type { TableSchema } from "../schema/table.ts";
import { fold } from "../text/fold.ts";
import { upstreamDetailsOf } from "./http/failures.ts";
import type { Cell, Row } from "./tables.ts";

const EMPTY: Cell = { value: "", display: "" };
/** The columns of an approval that point to a record in any table, and to a task. */
const [SUBJECT, SUBJECT_TABLE, SUBJECT_TASK] = ["document_id", "source_table", "sysapproval"];

/** How a request uses its rows. `ranked` are the fields that it sorts, groups or measures by. */
export interface Usage extends Pick<RowRules, "mayDropPatterns"> {
  readonly ranked: readonly string[];
}

/** Keeps the rows that `ALLOWED_TABLES` and `KNOWLEDGE_BASES` exclude out of every query and reply. */
export class Restriction {
  readonly #rules: RowRules;
  readonly #namedInFull = new Set<string>();

  constructor(rules: RowRules) {
    this.#rules = rules;
  }

  /** Runs `send` with the restricted filter. If a query ACL denies the patterns in it, classes are named in full. */
  async send<T>(
    table: string,
    filter: Filter,
    { ranked, mayDropPatterns }: Usage,
    send: (filter: Filter) => Promise<T>,
  ): Promise<T> {
    const usual = restrict({ ...this.#rules, mayDropPatterns }, table, filter, ranked);
    try {
      return await send(usual);
    } catch (error) {
      if (!upstreamDetailsOf(error).queryDenied) throw error;
      const rules = { ...this.#rules, exact: true };
      const exact = restrict(rules, table, filter, ranked);
      if (JSON.stringify(exact) === JSON.stringify(usual)) throw error;
      const reply = await send(exact);
      this.#namedInFull.add(table);
      return reply;
    }
  }

  /** Whether a query of this table had to name its classes in full, and so missed those that only a pattern allows. */
  missedClasses(table: string): boolean {
    return this.#namedInFull.has(table) && mixesClasses(this.#rules, this.#rules.schemaOf(table));
  }

  /** Whether sorting, grouping or measuring by these fields leaves out the rows that lead to an excluded one. */
  narrows(table: string, ranked: readonly string[]): boolean {
    return ranked.some((path) => hopsOf(this.#rules, table, path, true).length > 0);
  }

  /** The fields that `screen` needs, besides those that were asked for. */
  evidenceFor(table: string, fields: readonly string[], display: boolean): string[] {
    const hops = fields.flatMap((field) => hopsOf(this.#rules, table, field, display));
    const own = this.#evidence(this.#rules.schemaOf(table));
    const walked = hops.flatMap(({ path, target }) =>
      this.#evidence(target).map((name) => `${path}.${name}`),
    );
    const subject =
      table === APPROVALS && [SUBJECT, SUBJECT_TASK].some((name) => fields.includes(name))
        ? [SUBJECT_TABLE]
        : [];
    return [...new Set([...own, ...walked, ...subject])].filter((name) => !fields.includes(name));
  }

  /** Whether the row itself may be shown. The query saw to that, unless the instance ignored a condition. */
  allows(table: string, row: Row): boolean {
    return this.#isAllowed(row, this.#rules.schemaOf(table), "");
  }

  /** Makes each reference to an excluded row look like one to a deleted row: a sys_id that leads nowhere. */
  screen(table: string, rows: readonly Row[]): Row[] {
    const names = new Set(rows.flatMap(Object.keys));
    const guarded = [...names]
      .map((name): [string, Hop[]] => [name, hopsOf(this.#rules, table, name, true)])
      .filter(([, hops]) => hops.length > 0);
    return rows.map((row) => {
      const screened = { ...row };
      for (const [name, hops] of guarded) {
        const hop = hops.find((one) => !this.#leadsToAllowed(row, one));
        const value = row[name]?.value;
        if (hop && value !== undefined)
          screened[name] = hop.path === name ? { value, display: value } : EMPTY;
      }
      return this.screenSubject(table, screened, row[SUBJECT_TASK] !== screened[SUBJECT_TASK]);
    });
  }

  /** An approval's subject cannot be dot-walked, so it is named only beside a table that holds no excluded row. */
  screenSubject(table: string, row: Row, isExcluded = false): Row {
    const [subject, source = ""] = [row[SUBJECT], row[SUBJECT_TABLE]?.value];
    const { allowed, bases } = this.#rules;
    const isAllowed =
      !isExcluded && isReadableTable(allowed, source) && !(bases.length > 0 && source.startsWith("kb_"));
    if (table !== APPROVALS || !subject || isAllowed) return row;
    return { ...row, [SUBJECT]: { ...subject, display: subject.value } };
  }

  /**
   * ServiceNow shows the number of a task that the caller may not read, but not its class. An approval then
   * names the table. Elsewhere only a stock prefix vouches for it.
   */
  #leadsToAllowed(row: Row, { path, target }: Hop): boolean {
    const reference = row[path];
    if (target.name !== "task" || !reference?.value || row[`${path}.${CLASS}`]?.value) {
      return this.#isAllowed(row, target, `${path}.`);
    }
    const table = path === SUBJECT_TASK ? row[SUBJECT_TABLE]?.value : stockTableOfNumber(reference.display);
    // An approver must be able to decide, even where the approval names no table.
    return table ? isReadableTable(this.#rules.allowed, table) : path === SUBJECT_TASK;
  }

  #evidence(schema: TableSchema): string[] {
    return [
      ...(mixesClasses(this.#rules, schema) ? [CLASS] : []),
      ...(mixesBases(this.#rules, schema) ? [BASE] : []),
    ];
  }

  #isAllowed(row: Row, schema: TableSchema, prefix: string): boolean {
    if (prefix && isExcludedApplication(this.#rules, schema.name)) return false;
    const [ownClass, base] = [row[prefix + CLASS]?.value, row[prefix + BASE]];
    const { allowed, bases } = this.#rules;
    if (ownClass && mixesClasses(this.#rules, schema) && !isReadableTable(allowed, ownClass)) return false;
    // Without display values, a base's title is not known.
    const isUnknown = !base || (base.value !== "" && base.display === base.value);
    return isUnknown || !mixesBases(this.#rules, schema) || isListedBase(bases, base);
  }
}

/** Whether a knowledge base is among these titles and sys_ids. */
export function isListedBase(bases: readonly string[], { value, display }: Cell): boolean {
  return bases.some((key) => [value, display].map(fold).includes(fold(key)));
}
