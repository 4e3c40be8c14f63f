// The tables that a question names by the numbers of their records.
import { isCustom } from "../../schema/custom.ts";
import { stockTable, stockTableOfNumber } from "../../schema/stock/index.ts";
import type { TableName } from "../../schema/table.ts";
import type { Item } from "../grammar/meanings.ts";
import type { TokenRange } from "../text/tokens.ts";
import { isA, type Words } from "../vocabulary/words.ts";

/** The table of the first number. A list of numbers from several tables is one of tasks. */
export function numberedTable(
  words: Words,
  records: readonly Item<"record">[],
  known: readonly TableName[] = [],
): string | undefined {
  const tables = records.map(({ meaning }) => tableOfNumber(meaning, known));
  return new Set(tables).size > 1 && areListed(words, records) ? "task" : tables[0];
}

/** Prefixes are configurable, so an unknown one is a custom table whose label begins so, or else a task. */
function tableOfNumber(number: string, tables: readonly TableName[]): string {
  const prefix = number.replace(/\d+$/, "");
  const custom = tables.filter(
    ({ name, label }) => !stockTable(name) && isCustom(name) && label.toUpperCase().startsWith(prefix),
  );
  return stockTableOfNumber(number) ?? (custom.length === 1 ? custom[0]?.name : undefined) ?? "task";
}

/** Whether only commas and conjunctions stand between the records: "INC0001, CHG0001 and PRB0001". */
function areListed(words: Words, records: readonly TokenRange[]): boolean {
  const joins = words.filter(isA("comma", "and", "or"));
  const after = (at: number): number => {
    const join = joins.find(({ start }) => start === at);
    return join ? after(join.end) : at;
  };
  return records.slice(1).every(({ start }, at) => after(records[at]?.end ?? 0) === start);
}
