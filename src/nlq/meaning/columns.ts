// The columns that answer a question about one record.
import type { Verb } from "../../languages/categories.ts";
import type { Columns } from "../grammar/meanings.ts";
import { dotWalked, type Scope } from "../grammar/scope.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { actorsOf } from "./verbs.ts";

/** The first of these columns that exists, as a list of one. */
export function found(scope: Scope, columns: Columns | undefined): string[] | undefined {
  const path = scope.column(columns ?? "")?.path;
  return path ? [path] : undefined;
}

/** Who does this to the record, or to the one that `path` leads to. */
export function actorOf(scope: Scope, verb: Verb, path?: string): string | undefined {
  const columns = actorsOf(verb)[0] ?? "";
  return scope.column(path ? dotWalked(path, columns) : columns)?.path;
}

export function hasNumber(scope: Scope): boolean {
  return scope.once("hasNumber", () => recordNumbersIn(scope.question).length > 0);
}
