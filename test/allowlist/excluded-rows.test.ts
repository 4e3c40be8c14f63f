import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSimulator } from "../../src/simulator/index.ts";
import { VIEWS } from "../support/desk.ts";
import { people, startServer } from "../support/server.ts";

const NOW = new Date("2026-03-18T12:00:00Z");
const idOf = (n) => String(n).padStart(32, "e");
/** Each is outside the default allowlist: by its prefix, or by a word in its name. */
const EXCLUDED = [
  ["sn_hr_core_case", "task"],
  ["u_secret_inquiry", "task"],
  ["sn_si_breach", "incident"],
];
const CASES = EXCLUDED.map((_, i) => idOf(i + 1));
const [CI, ARTICLE, CONTACT] = [idOf(4), idOf(5), idOf(6)];
const [ONE, OTHER] = [
  { text: "salary 91000 vpn", person: people.agent, priority: "1", day: "2026-03-17", mark: "A" },
  { text: "grievance printer", person: people.admin, priority: "4", day: "2026-01-05", mark: "Z" },
];

/** The demo company with incidents that point to excluded rows. Without `secret`, those rows do not exist. */
async function company(switches, secret) {
  const simulator = createSimulator({ switches, now: () => NOW });
  const others = [
    ["sn_hr_vault", "cmdb_ci"],
    ["sn_hr_contact", "sys_user"],
  ];
  for (const [name, parent] of [...EXCLUDED, ...others])
    simulator.addTable({ name, label: name, extends: parent });
  simulator.addField("incident", {
    name: "u_case",
    label: "Case",
    type: "reference",
    reference: EXCLUDED[0][0],
  });
  simulator.insert("kb_knowledge_base", { sys_id: idOf(7), title: "Payroll" });

  const { text, person, priority, day, mark } = secret ?? OTHER;
  simulator.insert("sn_hr_vault", { sys_id: CI, name: `${mark} ${text}` });
  simulator.insert("sn_hr_contact", { sys_id: CONTACT, user_name: "contact", name: "Contact", email: text });
  if (secret) simulator.insert("sn_hr_contact", { name: `Pat Quillfeather${mark}` });
  const article = { number: "KB0099001", short_description: text, text, workflow_state: "published" };
  if (secret) simulator.insert("kb_knowledge", { ...article, sys_id: ARTICLE, kb_knowledge_base: idOf(7) });
  for (const [i, sys_id] of CASES.entries()) {
    const common = { opened_at: "2026-03-16 09:00:00", assigned_to: people.agent, cmdb_ci: CI };
    const own = { ...common, sys_id: idOf(10 + i), number: `INC009900${i}`, caller_id: CONTACT };
    const incident = simulator.insert("incident", { ...own, short_description: "In view" });
    if (secret) {
      const words = { short_description: text, description: text, number: `HRC${mark}00000${i}` };
      const who = { opened_by: person, assigned_to: person, opened_at: `${day} 09:00:00` };
      simulator.insert(EXCLUDED[i][0], { ...words, ...who, sys_id, priority, parent: "INC0010001" });
      simulator.insert("task_sla", { task: sys_id, has_breached: "true", active: "true" });
    }
    // Without metadata, a custom column is not known to be a reference.
    const u_case = switches.uiMeta === "forbidden" ? "" : CASES[0];
    simulator.update("incident", incident.sys_id, { parent: sys_id, u_case });
  }
  const subject = { source_table: "sn_hr_core_case", document_id: CASES[0] };
  simulator.insert("sysapproval_approver", { ...subject, approver: people.agent, state: "requested" });
  const bases = simulator.rows("kb_knowledge_base").filter(({ title }) => title !== "Payroll");
  const server = startServer({ simulator, env: { KNOWLEDGE_BASES: bases.map(({ title }) => title).join() } });
  const session = await server.connect(people.agent);
  const result = async (tool, args) => (await session.raw(tool, args)).structuredContent;
  return { simulator, session, result };
}

const word = fc.constantFrom("salary", "91000", "grievance", "vpn", "HRCA", "view");
const WALKS = {
  task: ["", "parent.", "parent.parent."],
  incident: ["", "parent.", "parent.parent."],
  task_sla: ["task.", "task.parent."],
};

function callsOn(table) {
  const path = (...names) =>
    fc.tuple(fc.constantFrom(...WALKS[table]), fc.constantFrom(...names)).map((parts) => parts.join(""));
  const join = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
  const condition = fc.oneof(
    join(path("description", "number", "parent", "cmdb_ci"), fc.constantFrom("LIKE", "NOT LIKE"), word),
    join(path("priority"), fc.constantFrom("=1", "!=1", ">2", "ISEMPTY")),
    join(path("opened_by", "assigned_to"), fc.constantFrom("=Noor Haddad", "ISNOTEMPTY")),
    join(path("opened_at"), fc.constant(">2026-03-01 00:00:00")),
    join(path("opened_by"), fc.constant("SAMEAS"), path("assigned_to")),
  );
  const rest = fc.array(join(fc.constantFrom("^", "^OR", "^NQ"), condition), { maxLength: 2 });
  const query = fc.tuple(condition, rest).map((parts) => parts.flat().join(""));
  const base = { table: fc.constant(table), encoded_query: query };
  const column = path("priority", "opened_by", "parent", "cmdb_ci");
  const call = (tool, args) => fc.tuple(fc.constant(tool), fc.record({ ...base, ...args }));
  return fc.oneof(
    call("query_records", {
      fields: fc.array(column, { maxLength: 3 }),
      order_by: fc.option(column, { nil: undefined }),
    }),
    call("aggregate_records", { group_by: fc.array(column, { maxLength: 1 }) }),
    call("aggregate_records", { share_query: condition }),
  );
}

const EVERYDAY = [
  ["query_records", { table: "task", encoded_query: "descriptionLIKEsalary" }],
  ["query_records", { table: "task", encoded_query: "123TEXTQUERY321=salary" }],
  ["query_records", { table: "incident", encoded_query: "caller_id.emailLIKEsalary^ORpriority=1" }],
  ["query_records", { table: "incident", encoded_query: "parent=HRCA000000" }],
  ["query_records", { table: "incident", encoded_query: "RLQUERYtask.parent,>=1^priority=1^ENDRLQUERY" }],
  ["query_records", { table: "kb_knowledge", encoded_query: "textLIKEsalary" }],
  ["aggregate_records", { table: "task_sla", group_by: ["task.opened_by"] }],
  ["aggregate_records", { table: "kb_knowledge", group_by: ["kb_knowledge_base"] }],
  ["aggregate_records", { table: "task", interval: "month", date_field: "opened_at" }],
  ["query_records", { table: "sysapproval_approver", encoded_query: "approver=me", fields: ["document_id"] }],
  ["aggregate_records", { table: "sysapproval_approver", group_by: ["document_id"] }],
  ["smart_query", { description: "incidents from Pat Quillfeather" }],
  ["smart_query", { description: "how many tasks are assigned to me" }],
  ["natural_language_search", { query: "salary" }],
  ["search_knowledge", { query: "salary" }],
  ["search_cmdb", { name: "salary", ci_class: "cmdb_ci" }],
  ["find_similar_incidents", { problem_description: "salary vpn" }],
  ["get_record", { number: "HRCA000000" }],
  ["get_record", { table: "task", sys_id: CASES[0] }],
  ["get_record", { number: "KB0099001" }],
  ["get_knowledge_article", { article_id: "KB0099001" }],
  ["get_record", { number: "INC0099000" }],
  ["get_record", { number: "INC0010001" }],
  ["get_incident", { number: "INC0099002" }],
  ["get_history", { number: "INC0099000" }],
  ["get_history", { number: "HRCA000000" }],
  ["get_attachment", { number: "HRCA000000", attachment: "payslip.txt" }],
  ["get_my_work", { since: "3d" }],
  ["link_records", { record: "INC0099000", to: "HRCA000001", as: "parent", dry_run: true }],
  ["update_task", { number: "HRCA000000", comment: "Seen", dry_run: true }],
  ["decide_approval", { number: "HRCA000000", decision: "approve", dry_run: true }],
];

describe.each(VIEWS)("no result depends on an excluded row, %s", async (_, view) => {
  const instances = await Promise.all([ONE, OTHER, undefined].map((secret) => company(view, secret)));
  async function expectAlike([tool, args]) {
    const [first, ...others] = await Promise.all(instances.map(({ result }) => result(tool, args)));
    for (const other of others) expect(other).toEqual(first);
    return first;
  }

  test.each(EVERYDAY)("%s %j", async (...call) => {
    const result = await expectAlike(call.slice(0, 2));
    expect(result.error?.code).not.toBe("INVALID_REQUEST");
  });

  test("in generated filters, sorts, groups and shares", async () => {
    const refused = [];
    const property = fc.asyncProperty(fc.oneof(...Object.keys(WALKS).map(callsOn)), async (call) => {
      const { error } = await expectAlike(call);
      // Each walk into task lengthens the query that is sent, and the manual allows for four.
      const walks = JSON.stringify(call).match(/(parent|task)\./g) ?? [];
      if (error && !(walks.length > 4 && /too long/.test(error.message))) refused.push([call, error.message]);
    });
    await fc.assert(property, { seed: 17, numRuns: 40, endOnFailure: true });
    expect(refused).toEqual([]);
  }, 60_000);
});

test("a case that ServiceNow itself hides is not named by an approval or a reference", async () => {
  const { simulator, result } = await company({ hiddenRecords: CASES }, ONE);
  const subject = { sysapproval: CASES[1], source_table: EXCLUDED[1][0] };
  simulator.insert("sysapproval_approver", { ...subject, approver: people.agent, state: "requested" });
  const shown = JSON.stringify([
    await result("get_my_work"),
    await result("get_record", { number: "INC0099002" }),
  ]);
  expect(shown).toContain(CASES[2]);
  expect(shown).not.toContain("HRC");

  const [{ number }] = (await result("get_my_work")).approvals.filter(
    ({ table }) => table === "sn_hr_core_case",
  );
  const { error } = await result("decide_approval", { number, decision: "approve", dry_run: true });
  expect(error).toMatchObject({ code: "REFUSED", hint: expect.stringContaining("decide it in ServiceNow") });
});

test("a sampled schema takes no choice from an excluded row", async () => {
  const switches = { forbiddenTables: ["sys_db_object", "sys_dictionary"], uiMeta: "forbidden" };
  const simulator = createSimulator({ switches, company: false });
  const choices = { state: [{ value: "77", label: "Under Dismissal" }] };
  simulator.addTable({ name: "sn_hr_core_case", label: "HR Case", extends: "task", choices });
  simulator.insert("sn_hr_core_case", { state: "77" });
  const session = await startServer({ simulator }).connect();
  const described = await session.call("describe_table", { table: "task", field: "state" });
  expect(described.source).toBe("built_in");
  expect(JSON.stringify(described)).not.toContain("Dismissal");
});

test("KNOWLEDGE_BASES holds for a caller who may not read the table of bases", async () => {
  const simulator = createSimulator({ switches: { forbiddenTables: ["kb_knowledge_base"] } });
  const session = await startServer({ simulator, env: { KNOWLEDGE_BASES: "HR" } }).connect();
  const args = { table: "kb_knowledge", fields: ["kb_knowledge_base"], limit: 50 };
  const { records } = await session.call("query_records", args);
  expect(new Set(records.map((record) => record.kb_knowledge_base))).toEqual(new Set(["HR"]));
});

test("stock classes are counted where a query ACL makes the Aggregate API drop the patterns", async () => {
  const server = startServer({ simulator: createSimulator({ switches: { dictionary: "allowed" } }) });
  const { call } = await server.connect();
  const counts = () =>
    Promise.all(
      ["incident", "task_sla"].map(async (table) => (await call("aggregate_records", { table })).value),
    );
  const expected = await counts();
  const { fetch } = server.platform;
  server.platform.fetch = (request) => {
    const url = new URL(request.url);
    if (!url.pathname.includes("/stats/")) return fetch(request);
    const terms = (url.searchParams.get("sysparm_query") ?? "").split("^");
    url.searchParams.set("sysparm_query", terms.filter((term) => !/STARTSWITH|LIKE/.test(term)).join("^"));
    return fetch(new Request(url, request));
  };
  expect(expected).not.toContain(0);
  expect(await counts()).toEqual(expected);
});

test("a list says so where a query ACL lets only the classes that are named in full be found", async () => {
  const server = startServer();
  const { call } = await server.connect();
  const notes = async () => String((await call("query_records", { table: "task" })).notes);
  expect(await notes()).not.toContain("only by its full name");

  const { fetch } = server.platform;
  const denial = { error: { message: "Insufficient rights to query records" }, status: "failure" };
  server.platform.fetch = async (request) =>
    request.url.includes("sys_class_nameSTARTSWITH")
      ? Response.json(denial, { status: 403 })
      : fetch(request);
  expect(await notes()).toContain("only by its full name");
});

describe("the restriction", async () => {
  const { session } = await company({}, ONE);

  test("does not show in the query that is reported, and keeps the rows that an alternative selects", async () => {
    const encoded_query = "parent.descriptionLIKEsalary^ORnumber=INC0099001";
    const list = await session.call("query_records", {
      table: "incident",
      encoded_query,
      fields: ["number"],
    });
    expect(list).toMatchObject({ encoded_query, total: 1, records: [{ number: "INC0099001" }] });
  });

  test("says that a sort through a reference leaves rows out", async () => {
    const { notes } = await session.call("query_records", { table: "incident", order_by: "parent.priority" });
    expect(notes.join()).toContain("parent.priority leads to a record that this server may not read");
  });

  test("shows only the sys_id of an excluded application's record, and refuses to match or group its name", async () => {
    const table = "incident";
    const list = await session.call("query_records", {
      table,
      encoded_query: "u_caseISNOTEMPTY",
      fields: ["u_case"],
    });
    expect(list.records[0].u_case).toBe(CASES[0]);
    for (const args of [{ encoded_query: "u_caseLIKEHRC" }, { group_by: ["u_case"] }]) {
      const { hint } = await session.fail("aggregate_records", { table, ...args });
      expect(hint).toContain("ALLOWED_TABLES=+sn_hr_core_case");
    }
  });

  test("refuses an article outside KNOWLEDGE_BASES in get_record", async () => {
    expect((await session.fail("get_record", { number: "KB0099001" })).code).toBe("REFUSED");
  });
});
