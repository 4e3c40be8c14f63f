import { or, termsOf } from "../../query/tree.ts";
import { open } from "../meaning/statuses.ts";
import { isA, matches, means, startingAt } from "../vocabulary/words.ts";
import type { ReadingBuilder } from "./builder.ts";
import { RESOLUTION_TIMES } from "./events.ts";

export const WORKERS = /^(assigned_to|assignment_group)$/;
/** Conditions that say what kind of work it is, and nothing of whether or when it ended. */
const KINDS_OF_WORK = /^(assigned_to|assignment_group|priority|category|location|cmdb_ci)(\.|$)/;

/** "Who has the most tickets" and "which group has the fewest incidents right now" rank open work. */
export function narrowToOpenWork(builder: ReadingBuilder, groupBy: readonly string[]): void {
  const { scope } = builder;
  const [group] = builder.all("group");
  const [worker = "", other] = groupBy;
  if (!group || other || !WORKERS.test(worker) || !scope.extends("task")) return;
  if (builder.has("measure", "share", "including") || scope.hasCue("allTime")) return;
  if (!builder.all("condition").every(({ condition }) => KINDS_OF_WORK.test(condition.field))) return;

  const says = (categories: RegExp): boolean =>
    scope.words.some(({ outcome }) => categories.test(outcome.category));
  const isRanked = builder.has("most") || says(/^(extreme|asks)$/);
  const hasTickets = worker === "assigned_to" && says(/^noun$/) && !says(/^(verb|baseVerb|past)$/);
  if (!isRanked || !(hasTickets || scope.hasCue("now"))) return;
  builder.clauses.push({ kind: "condition", condition: open(scope), ranges: group.ranges });
  builder.assumptions.push('Only open records are counted. Say "in total" to count them all.');
}

/** "Tickets" are incidents, but a person or a group has other work too, so a question about theirs says so. */
export function stateTickets(builder: ReadingBuilder, groupBy: readonly string[]): void {
  const { words, schema, facts } = builder.scope;
  const naming = words.filter(({ outcome }) => outcome.key === "incident");
  const noun = naming.find(({ outcome }) => outcome.category === "noun");
  const isNamed = facts.table || naming.some(({ outcome }) => outcome.category === "table");
  const fields = [...groupBy, ...builder.all("condition").map(({ condition }) => condition.field)];
  if (!noun || isNamed || schema.name !== "incident" || !fields.some((field) => WORKERS.test(field))) return;
  builder.assumptions.push(
    `"${builder.textOf([noun])}" means incidents. Ask for tasks to see work of every kind.`,
  );
}

/** "Ada's resolution time", "reopen rate" and "resolved per month" are those of her work, and not of what she reported. */
export function narrowToAssignee(builder: ReadingBuilder): void {
  const isTime = builder.all("measure").some(({ measure }) => RESOLUTION_TIMES.test(measure.field ?? ""));
  const isOutput =
    builder.has("trend") &&
    builder.all("condition").some(({ condition }) => /^(resolved|closed)_at$/.test(condition.field));
  const isWorkload = builder.scope.hasCue("workload");
  if (!isTime && !isOutput && !isWorkload && !builder.all("share").some(({ part }) => part)) return;
  for (const clause of builder.all("condition").filter(({ condition }) => condition.isOwner)) {
    const terms = termsOf(clause.condition.filter);
    const assigned = terms.filter((term) => term.kind === "condition" && term.field === "assigned_to");
    if (assigned.length === 0 || assigned.length * 2 !== terms.length) continue;
    const assumptions = [`"${builder.textOf(clause.ranges)}" is the assignee.`];
    builder.replace(clause, {
      ...clause,
      condition: { ...clause.condition, filter: or(...assigned), assumptions },
    });
  }
}

/** In «Волков в октябре сколько решил» the name is the verb's subject, however far from it it stands. */
export function narrowToActor(builder: ReadingBuilder): void {
  const { scope } = builder;
  const acted = scope.words.find(means("acted"));
  const verb = startingAt(scope.words, acted?.start).find(matches(/^verb (resolved|closed)$/));
  const field = verb && scope.column(`${verb.outcome.key}_by`)?.path;
  const [only, other] = builder.all("condition").filter(({ condition }) => condition.name);
  if (!field || !only?.condition.bare || other || scope.words.some(isA("asks"))) return;
  const [assigned] = termsOf(only.condition.filter);
  if (assigned?.kind !== "condition" || assigned.field !== "assigned_to") return;
  const condition = { ...only.condition, field, filter: { ...assigned, field }, assumptions: [] };
  builder.replace(only, { ...only, condition });
}

/** "The user", once it is read as a pronoun, is the asker. */
export function stateAsker(builder: ReadingBuilder): void {
  const { words } = builder.scope;
  const asker = words.filter(means("asker")).find(({ start }) => startingAt(words, start).some(means("me")));
  if (asker) builder.assumptions.push(`"${builder.textOf([asker])}" was taken to mean you.`);
}

/** "Our incidents" are everyone's, unless a condition takes the word in, as "our team" does. */
export function stateOurs(builder: ReadingBuilder): void {
  const taken = builder.clauses.flatMap(({ ranges }) => ranges);
  for (const word of builder.scope.words.filter(({ outcome }) => outcome.category === "ours")) {
    if (taken.some(({ start, end }) => start <= word.start && word.start < end)) continue;
    builder.assumptions.push(
      `"${builder.textOf([word])}" means the whole organisation. Say "my team" for your groups.`,
    );
  }
}
