import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { createSimulator } from "../../../src/simulator/index.ts";
import { people, startServer } from "../../support/server.ts";

const simulator = createSimulator();
for (const user_name of ["kim.one", "kim.two"]) simulator.insert("sys_user", { user_name, name: "Kim Twin" });
const [{ number }] = simulator.rows("incident");
const [server] = simulator.rows("cmdb_ci_server");
const deployed = startServer({ simulator });
const session = await deployed.connect(people.agent);
session.mayDrop = true;

/** The result, or the error that stands in for it when the question names no table. */
async function ask(description, asker = session) {
  const { structuredContent } = await asker.raw("smart_query", { description, execute: false });
  return structuredContent.error ?? structuredContent;
}

describe("suggestions", () => {
  test.each([
    // This comes first, while no metadata is cached.
    ["open problms", ["open problems"]],
    ["open incidnts", ["open incidents"]],
    ["incidnets not assinged to anyone", ["incidents not assigned to anyone"]],
    ["incidents about vpn sorted by prioirty", ["incidents about vpn sorted by priority"]],
    ["incidencias abeirtas", ["incidencias abiertas"]],
    ["открытые инцидетны", ["открытые инциденты"]],
    ["incidents from Kim Twin", ["incidents from kim.one", "incidents from kim.two"]],
    ["incidents assigned to Noor Hadad", ["incidents assigned to Noor Haddad"]],
    ["open incidents and problems", ["open incidents", "open problems"]],
    [
      "how many incidents were opened and how many closed today",
      ["how many incidents were opened today", "how many incidents were closed today"],
    ],
    ["changes tonight", ["changes today", "changes in the next 12 hours"]],
    ["ここ数日の変更", ["過去7日間の変更"]],
    ["cambios de los próximos días", ["cambios de los próximos 7 días"]],
    ["инциденты за последние дни", ["инциденты за последние 7 дней"]],
    [
      "incidencias creadas el 03/04/2026",
      ["incidencias creadas el 2026-03-04", "incidencias creadas el 2026-04-03"],
    ],
    [
      "incidents opened vs resolved this week",
      ["incidents opened this week", "incidents resolved this week"],
    ],
    ["opened vs closed per week", ["incidents: opened per week", "incidents: closed per week"]],
    ["users who left last year", []],
    ["incidents that were ever on hold", []],
    ["close all P1 incidents", []],
  ])("for %s", async (question, expected) => {
    const { suggestions } = await ask(question);
    expect(suggestions.map((one) => one.question).sort()).toEqual(expected.toSorted());
  });

  test("say which word they leave out", async () => {
    expect((await ask("templates standard changes")).suggestions).toEqual([]);
    expect((await ask("how many incidents are open by priority, zounds")).suggestions).toMatchObject([
      { summary: expect.stringMatching(/Leaves out .zounds/) },
    ]);
  });

  test("options offer no other language's word, and no unrelated name", async () => {
    const optionsOf = async (question) => (await ask(question)).problems.flatMap(({ options }) => options);
    expect(await optionsOf("incidents that made no progres")).not.toContain("progreso");
    expect(await optionsOf("incidents assigned to whoever I covered")).toEqual([]);
  });
});

describe("the draft", () => {
  test.each([
    [
      "P1 incidents that annoyed everybody",
      "query_records",
      { table: "incident", encoded_query: "priority=1" },
    ],
    ["count P1 incidents that annoyed everybody by state", "aggregate_records", { group_by: ["state"] }],
    [`who changed the priority of ${number}`, "get_history", { number, field: "priority" }],
    [`why did ${number} happen`, "get_record", { number }],
    ["why did INC9999999 happen", "query_records", { encoded_query: "number=INC9999999" }],
    [`what is doomed downstream of ${server.name}?`, "get_ci_relationships", { name: server.name }],
    ["laptops that annoyed everybody", "query_records", { table: "cmdb_ci_computer" }],
    ["MTTR by phase of the moon", "aggregate_records", { table: "incident", field: "calendar_stc" }],
    [`which group babysits ${server.name}?`, "get_ci", { name: server.name }],
    ["how come the VPN keeps dropping", "query_records", { encoded_query: expect.stringContaining("VPN") }],
    ["who is on call for Network", "who_is_on_call", { group: expect.stringMatching(/^network$/i) }],
  ])("for %s is %s", async (question, tool, args) => {
    expect((await ask(question)).draft).toMatchObject({ tool, arguments: args });
  });

  test("says what it leaves out, and keeps no value that may be a past one", async () => {
    const { draft } = await ask("network incidents that were previously P1");
    expect(draft.arguments.encoded_query).toBe("category=network");
    expect(draft.leaves_out.join()).toMatch(/previously.*P1/);
  });

  test.each([
    ["open incidents reported by people in my fiefdom", "active=true^state!=6", /people in my fiefdom/],
    ["P1 tickets flung to groups we've deactivated", "priority=1", /flung.*deactivated/],
    ["P1 incidents of my henchmen", "priority=1", /my henchmen/],
    ["P1 incidents flung across last week", "priority=1", /flung across last week/],
    ["cambios normales que no rozan fechas planificadas", "type=normal", /no.*planificadas/],
    ["P1 incidents on hold for more than 3 days", "priority=1^state=3", /more than 3 days/],
    [`incidents where gremlins made ${server.name} wobbly`, `cmdb_ci=${server.sys_id}`, /wobbly/],
    ["P1 incidents resolved in the umpteenth week", "priority=1", /resolved.*umpteenth week/],
    ["P1 changes from whenever to Sunday", "priority=1", /Sunday/],
    ["open major incidents", "active=true^state!=6", /^major$/],
  ])("for %s keeps what is certain, and names the rest", async (question, query, leftOut) => {
    const { draft } = await ask(question);
    expect(draft).toMatchObject({ tool: "query_records", arguments: { encoded_query: query } });
    expect(draft.leaves_out.join()).toMatch(leftOut);
  });

  test("for another tool names the words that it does not answer", async () => {
    expect((await ask(`does ${number} have gremlins`)).draft).toEqual({
      tool: "get_record",
      arguments: { number },
      leaves_out: ["gremlins"],
    });
  });

  test.each(["failed logins today", "active plugins", "offene Gutachten nach Bearbeiter"])(
    "is not made on a guessed table for %s, which has a noun of its own",
    async (question) => expect((await ask(question)).draft).toBeUndefined(),
  );

  test("names no tool that the caller lacks", async () => {
    const recordsOnly = await deployed.connect(people.agent, { query: "?toolsets=records" });
    expect((await ask("who is on call for Network", recordsOnly)).draft?.tool).not.toBe("who_is_on_call");
  });
});

test("whatever is declined, every suggestion comes back complete and every draft runs", async () => {
  const QUESTIONS = [
    ...LANGUAGES.flatMap(({ examples }) => examples),
    ...[
      "incidents from Kim Twin per month this year",
      "changes in the next few days sorted by risk",
      `the state of ${number}`,
    ],
    ...[
      "what share of open incidents are P1",
      "average reopen count of incidents by group",
      "problems and changes",
    ],
  ];
  const STRAYS = [
    "or",
    "not",
    "tonight",
    "formerly",
    "by description",
    "Zanzibar",
    "^",
    "why",
    "per week",
    "昨夜",
    "без",
  ];
  const place = fc.nat(60);
  const slip = (text, at) => text.slice(0, at) + text.slice(at + 1);
  const insert = (text, at, word) =>
    text
      .split(" ")
      .toSpliced(at % 6, 0, word)
      .join(" ");
  const damaged = fc.oneof(
    fc.tuple(fc.constantFrom(...QUESTIONS), place).map(([text, at]) => slip(text, at % text.length)),
    fc
      .tuple(fc.constantFrom(...QUESTIONS), place, fc.constantFrom(...STRAYS))
      .map((parts) => insert(...parts)),
  );

  const seen = { suggestions: 0, drafts: 0 };
  const isHelpful = async (question) => {
    const { suggestions = [], draft } = await ask(question);
    for (const suggested of suggestions)
      expect((await ask(suggested.question)).status, question).toBe("complete");
    if (draft) await session.call(draft.tool, draft.arguments);
    seen.suggestions += suggestions.length;
    seen.drafts += Number(draft !== undefined);
  };
  await fc.assert(fc.asyncProperty(damaged, isHelpful), { seed: 13, numRuns: 150 });
  expect(Math.min(seen.suggestions, seen.drafts)).toBeGreaterThan(30);
}, 60_000);
