import { or, termsOf } from "../../query/tree.ts";
import type { ReadingBuilder } from "./builder.ts";

/** Counts a condition on `active` as one on the state. */
function topicOf(field: string): string {
  return field === "active" ? "state" : field;
}

/** In "anything severe, P1 or P2" the values say what the vague word means. */
export function spellOutVagueWords(builder: ReadingBuilder): void {
  const clauses = builder.all("condition").filter(({ condition }) => !condition.negated);
  for (const vague of clauses.filter(({ condition }) => condition.isVague)) {
    const named = clauses.find(
      ({ condition }) => condition.exclusive && condition.field === vague.condition.field,
    );
    if (!named || builder.has("or")) continue;
    builder.replace(named, { ...named, ranges: [...vague.ranges, ...named.ranges] });
    builder.replace(vague);
  }
}

/** "Including closed ones" widens any other condition on the state. With none, it changes nothing. */
export function widen(builder: ReadingBuilder): void {
  for (const clause of builder.all("including")) {
    const isOnTopic = (field: string): boolean => topicOf(field) === topicOf(clause.field);
    const narrowing = builder
      .all("condition")
      .filter(({ condition }) =>
        termsOf(condition.filter).some((term) => term.kind === "condition" && isOnTopic(term.field)),
      );
    if (narrowing.length === 0)
      builder.assumptions.push(`"${builder.textOf(clause.ranges)}" leaves nothing out.`);

    for (const narrow of narrowing) {
      const { condition, ranges } = narrow;
      if (!clause.filter || !isOnTopic(condition.field)) {
        builder.refuse(clause, "ambiguous", `"${builder.textOf(ranges)}" already restricts ${clause.field}.`);
        continue;
      }
      builder.replace(narrow, {
        kind: "condition",
        condition: { ...condition, filter: or(condition.filter, clause.filter), exclusive: false },
        ranges: [...ranges, ...clause.ranges],
      });
    }
  }
}
