// "Right now" asks about work in hand, and not about records that were closed long ago.

import { APPROVALS, OUTAGES } from "../../itsm/filters.ts";
import { type Filter, termsOf } from "../../query/tree.ts";
import { isDateField } from "../../query/values.ts";
import type { Condition } from "../grammar/meanings.ts";
import type { Scope } from "../grammar/scope.ts";
import { open } from "../meaning/statuses.ts";
import type { Shape } from "../reading.ts";
import { holds } from "../text/ranges.ts";
import type { TokenRange } from "../text/tokens.ts";
import { recordNumbersIn } from "../vocabulary/terminals.ts";
import { isA, matches } from "../vocabulary/words.ts";
import type { ReadingBuilder } from "./builder.ts";
import { WORKERS } from "./workload.ts";

/** The tables whose records come to an end. */
const ENDING = ["task", "task_sla", APPROVALS, OUTAGES];
/** The fields that say whether a record has ended, or how. */
const PROGRESS = /^(state|active|stage|end|close_\w+|resolution_code|(closed|resolved)_(at|by))$/;

/** The open records, if the question is about now and nothing else in it says which state or period is meant. */
export function openAtPresent(
  builder: ReadingBuilder,
  { groupBy, columns }: Pick<Shape, "groupBy" | "columns">,
): Filter | undefined {
  const { scope } = builder;
  const queue = queueIn(builder);
  const now = queue ?? wordForNow(scope) ?? oldestWork(builder);
  if (!now || !ENDING.some((table) => scope.extends(table)) || scope.hasCue("allTime")) return undefined;
  // One record's SLAs and approvals are all of interest, where its remaining tasks are the open ones.
  const isOfRecord = !scope.extends("task") && recordNumbersIn(scope.question).length > 0;
  if (isOfRecord || builder.has("including", "measure")) return undefined;
  // "How does my order stand now" asks for its state, whichever that is.
  if (!queue && [...groupBy, ...columns].some((field) => PROGRESS.test(field))) return undefined;
  if (builder.all("condition").some(({ condition }) => saysWhen(scope, condition))) return undefined;
  builder.assumptions.push(`"${builder.textOf([now])}" was taken to ask for open records only.`);
  return open(scope).filter;
}

/** Whether the question is about the work of some person or group. */
function isOfWorkers(builder: ReadingBuilder): boolean {
  return builder
    .all("condition")
    .some(({ condition: { field, exclusive, isOwner } }) => WORKERS.test(field) && (exclusive || isOwner));
}

/** The word for the queue of a person or a group, which holds what is still open. */
function queueIn(builder: ReadingBuilder): TokenRange | undefined {
  const { words } = builder.scope;
  const kinds = words.filter(isA("kind"));
  const queue = words.filter(isA("list")).find((word) => kinds.some((kind) => holds(word, kind)));
  return isOfWorkers(builder) ? queue : undefined;
}

/** "Our oldest tickets" are those that have waited longest. "Oldest first" only sorts. */
function oldestWork(builder: ReadingBuilder): TokenRange | undefined {
  const { words } = builder.scope;
  const [subject] = builder.all("subject");
  const oldest = words.find(matches(/^age oldest/));
  const describes = oldest && oldest.end <= (subject?.ranges[0]?.start ?? 0);
  const isWorkload =
    isOfWorkers(builder) || words.some(isA("ours")) || (words.some(isA("noun")) && !builder.has("condition"));
  return describes && isWorkload ? oldest : undefined;
}

/** The "currently" of "the currently logged-in user" belongs to a longer word, as does the "now" of "now show me". */
function wordForNow({ words }: Scope): TokenRange | undefined {
  const wholes = words.filter(({ outcome }) =>
    /^(pronoun|field|calendar|shift|opener)$/.test(outcome.category),
  );
  return words.find(
    (word) =>
      word.outcome.category === "cue" &&
      word.outcome.key === "now" &&
      !wholes.some((whole) => holds(whole, word) && !holds(word, whole)),
  );
}

/** Whether it names one record, a state or a period. "Older than a week" has no beginning, and so is no period. */
function saysWhen(scope: Scope, { filter, identifies }: Condition): boolean {
  return (
    identifies === true ||
    termsOf(filter).some((term) => {
      if (term.kind !== "condition") return false;
      const field = scope.column(term.field)?.field;
      return (
        PROGRESS.test(term.field) ||
        term.field === "number" ||
        (field && isDateField(field) && !term.operator.startsWith("<"))
      );
    })
  );
}
