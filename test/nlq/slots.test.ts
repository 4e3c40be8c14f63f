import { expect, test } from "vitest";
import { GRAMMARS } from "../../src/languages/index.ts";
import { Automaton } from "../../src/nlq/grammar/automaton.ts";
import { encodePatterns, KeyTable } from "../../src/nlq/grammar/encoding.ts";
import { parsePattern } from "../../src/nlq/grammar/notation.ts";
import { RULE_GROUPS } from "../../src/nlq/rules/index.ts";

const RULES = Object.assign({}, ...RULE_GROUPS);
/** Slots whose words carry no meaning for a rule to read. */
const FUNCTION_WORDS = `filler request link the is not notAfter without did didNot and or comma functionWords
  referring except those thatIs`.split(/\s+/);

/** Slots that a rule matches and deliberately does not read. */
const UNREAD = {
  // A refusal is the same whatever fills its slots.
  bareComparison: "compare number",
  command: "status table values verb",
  endsWithCommand: "status table values verb",
  fieldChanged: "record record2 table",
  history: "name date period record unit when",
  opensWithCommand: "record",
  pastState: "when",
  pendingAction: "verb baseVerb when",
  similarTo: "record table",
  timeInState: "bound compare duration period",
  timeOfDay: "calendar number number2 weekday",
  vaguePeriod: "calendar date month number period shift unit",
  why: "extreme",
  // These only name the records again.
  assignedTo: "noun table",
  children: "noun",
  including: "noun table",
  whyOnHold: "noun",
  most: "noun table",
  negated: "noun",
  newestFirst: "noun",
  personalComputers: "personal",
  // These are fixed by the rest of the pattern.
  aboutButNot: "match",
  byAge: "age2",
  orderedFor: "verb",
  ranking: "extreme2",
};

/** The slots that a rule reads, found by watching it destructure its argument. */
function slotsReadBy(rule) {
  const [required, optional, oneOf] = [[], [], []];
  const recording = (names) => new Proxy({}, { get: (_, name) => names.push(name) && [] });
  const get = (_, name) => {
    if (name === "optional") return recording(optional);
    if (name === "oneOf") return recording(oneOf[oneOf.push([]) - 1]);
    if (name !== "range") required.push(name);
    return { predicate: {} };
  };
  try {
    rule.build(new Proxy({}, { get }), { facts: {} });
  } catch {
    // The meanings are empty, so the rule's body may fail. Its slots have been read by then.
  }
  return {
    needed: [...required.map((name) => [name]), ...oneOf],
    all: [...required, ...optional, ...oneOf.flat()],
  };
}

/** The slots that each way through a pattern fills. */
function waysThrough(pattern, grammar) {
  const table = new KeyTable();
  const automaton = new Automaton(table, encodePatterns([parsePattern(pattern, grammar)], table), () => true);
  const [seen, ways] = [new Map(), []];
  const visit = (state, before) => {
    const slots = state.slot && !FUNCTION_WORDS.includes(state.slot) ? [...before, state.slot] : before;
    const arrivals = seen.get(state) ?? new Set();
    if (arrivals.has(slots.join())) return;
    seen.set(state, arrivals.add(slots.join()));
    if (state.outcomes) ways.push(slots);
    const afterSlots = state.slots?.flatMap(({ states }) => states) ?? [];
    for (const next of [...(state.words?.values() ?? []), ...afterSlots]) visit(next, slots);
  };
  for (const state of table.keys.flatMap((key) => automaton.startWith(key) ?? [])) visit(state, []);
  return ways;
}

function faultsOf(name, pattern, grammar) {
  const { needed, all } = slotsReadBy(RULES[name]);
  const known = [...all, ...(UNREAD[name]?.split(" ") ?? [])];
  const faults = waysThrough(pattern, grammar).flatMap((slots) => [
    ...needed
      .filter((any) => !any.some((slot) => slots.includes(slot)))
      .map((any) => `lacks <${any.join("> or <")}>`),
    ...slots.filter((slot) => !known.includes(slot)).map((slot) => `does not read <${slot}>`),
    ...slots
      .filter((slot, at) => all.includes(slot) && slots.indexOf(slot) < at)
      .map((slot) => `repeats <${slot}>`),
  ]);
  return [...new Set(faults)].map((fault) => `${name} ${fault}`);
}

test.each(GRAMMARS.map((grammar, at) => [at, grammar]))(
  "grammar %i fills exactly the slots that its rules read",
  (_, grammar) => {
    const faults = Object.entries(grammar.patterns).flatMap(([name, pattern]) =>
      faultsOf(name, pattern, grammar),
    );
    expect(faults).toEqual([]);
  },
);

test("every rule has a pattern, and every pattern a rule", () => {
  const worded = GRAMMARS.flatMap(({ patterns }) => Object.keys(patterns));
  expect(Object.keys(RULES).filter((name) => !worded.includes(name))).toEqual([]);
  expect(worded.filter((name) => !(name in RULES))).toEqual([]);
});

test.each([
  ["doneBy", "<verb> by [<references>]", "lacks <references>"],
  ["doneBy", "<verb> [<teh>] <references>", "does not read <teh>"],
  ["happened", "<when>", "lacks <verb> or <baseVerb>"],
  ["either", "<condition> <condition2> <condition>", "repeats <condition>"],
])("%s: %s is a fault", (name, pattern, fault) =>
  expect(faultsOf(name, pattern, GRAMMARS[0])).toEqual([`${name} ${fault}`]),
);
