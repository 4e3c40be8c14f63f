import { isReadableField } from "../../allowlist/tables.ts";
import type { Cue } from "../../languages/categories.ts";
import { MAX_HOPS } from "../../schema/paths.ts";
import { stockSchemaOf } from "../../schema/stock/index.ts";
import type { Field, TableSchema } from "../../schema/table.ts";
import type { Facts } from "../facts.ts";
import type { TokenizedText } from "../text/tokenized-text.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import type { Match } from "./chart.ts";
import type { Columns, FieldName } from "./meanings.ts";

/** What people say of an SLA, though its task holds it. */
const OF_AN_SLAS_TASK = [
  "priority",
  "assignment_group",
  "assigned_to",
  "short_description",
  "description",
  "cmdb_ci",
  "business_service",
];

/** These columns of the record that a reference points to. */
export function dotWalked(reference: string, columns: Columns): Columns {
  return columns.replace(/\S+/g, (name) => `${reference}.${name}`);
}

/** A field of the subject, or of a record that references lead to. */
export interface Column {
  readonly path: string;
  readonly field: Field;
  readonly schema: TableSchema;
}

/** A question, read as being about one table. */
export class Scope {
  readonly question: TokenizedText;
  /** The language packs' words in it, whichever reading wins. */
  readonly words: readonly Match<Word>[];
  readonly schema: TableSchema;
  readonly facts: Facts;
  readonly #made = new Map<string, unknown>();

  constructor(question: TokenizedText, words: readonly Match<Word>[], schema: TableSchema, facts: Facts) {
    this.question = question;
    this.words = words;
    this.schema = schema;
    this.facts = facts;
  }

  extends(table: string): boolean {
    return this.schema.chain.includes(table);
  }

  hasCue(cue: Cue): boolean {
    return this.words.some(({ outcome }) => outcome.category === "cue" && outcome.key === cue);
  }

  /** The first of these columns that exists. */
  column(columns: Columns): Column | undefined {
    return this.once(columns, () => {
      const own = columns.split(" ");
      const borrowed = own.filter((name) => this.extends("task_sla") && OF_AN_SLAS_TASK.includes(name));
      const paths = [...own, ...borrowed.map((name) => `task.${name}`)];
      return paths.map((path) => this.#follow(path)).find(Boolean);
    });
  }

  /** The column that a field's name means here. A related table's label means none. */
  named(field: FieldName | undefined): Column | undefined {
    return field && !field.far ? this.column(field.columns) : undefined;
  }

  /** The same question, read as being about another table. */
  about(schema: TableSchema): Scope {
    return new Scope(this.question, this.words, schema, this.facts);
  }

  /** Rules ask the same of the table over and over. Each key has one maker, which fixes its type. */
  once<T>(key: string, make: () => T): T {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as T;
  }

  /** Until a related table's schema has been fetched, the stock one says whether it is worth fetching. */
  related(table: string | undefined): TableSchema | undefined {
    const loaded = this.facts.schemas?.find(({ name }) => name === table);
    return loaded || this.facts.closedTables?.includes(table ?? "") ? loaded : stockSchemaOf(table);
  }

  #follow(path: string): Column | undefined {
    const hops = path.split(".");
    const name = hops.pop() ?? "";
    let schema = hops.length <= MAX_HOPS ? this.schema : undefined;
    for (const hop of hops) {
      const near = schema?.fields.get(hop);
      schema = this.related(near?.kind === "reference" ? near.reference : undefined);
    }
    const field = schema?.fields.get(name);
    return schema && field && isReadableField(field) ? { path, field, schema } : undefined;
  }
}
