import { describe, expect, test } from "vitest";
import { createSimulator } from "../../src/simulator/index.ts";
import { VIEWS } from "../support/desk.ts";
import { startServer, traffic } from "../support/server.ts";

const MARIAS = 300;
const NIGHT_DESK = "imported_night_desk";
const TICKET = "INC0010003";

/** The demo company with a crowd of namesakes. Each record that a test names has one incident of its own. */
function crowdedCompany(switches) {
  const simulator = createSimulator({ switches });
  const person = (user_name, first_name, last_name, more = {}) =>
    simulator.insert("sys_user", {
      user_name,
      first_name,
      last_name,
      name: `${first_name} ${last_name}`,
      ...more,
    });
  const group = (name, more = {}) => simulator.insert("sys_user_group", { name, ...more });
  // The crowd comes first, so that it fills the first page of any loose search.
  for (let i = 0; i < MARIAS; i += 1) person(`maria${i}`, "Maria", `Quin${i}`);
  for (let i = 0; i < 150; i += 1) group(`Field Support ${i}`);
  person("r.vale.old", "Rowan", "Vale", { active: "false" });
  group("Print Room", { active: "false" });
  group("Depot", { description: "Osaka warehouse" });
  group("Depot", { description: "Madrid warehouse" });
  const records = {
    ines: person("i.penalver", "Inés", "Peñalver"),
    maria: person("m.quintero", "Maria", "Quintero", { email: "mq@example.com" }),
    rowan: person("r.vale", "Rowan", "Vale"),
    pavel: person("p.orlov", "Павел", "Орлов"),
    imported: person("o.tamm", "Oskar", "Tamm", { sys_id: "hr.feed-0042" }),
    printRoom: group("Print Room"),
    nightDesk: group("Night Desk", { sys_id: NIGHT_DESK }),
    fieldSupport: group("Field Support Tallinn"),
  };
  for (const [key, { sys_id, user_name }] of Object.entries(records)) {
    const owner = user_name ? { assigned_to: sys_id } : { assignment_group: sys_id };
    simulator.insert("incident", { short_description: key, ...owner });
  }
  return { simulator, records };
}

const titles = ({ records }) => records.map((record) => record.short_description).join();

/** Each way to read the incidents of a person or group, as the titles that it finds. */
function readers(field, records = {}) {
  const filter = (name) => `${field}=${name}`;
  const keyOf = ({ group }) => Object.keys(records).find((key) => records[key].name === group[field]);
  const counted = ({ groups }) => groups.map(keyOf).join();
  const group_by = [field];
  return [
    ["search_incidents", (name) => ({ [field]: name }), titles],
    ["search_incidents", (name) => ({ encoded_query: filter(name) }), titles],
    ["query_records", (name) => ({ table: "incident", encoded_query: filter(name) }), titles],
    ["aggregate_records", (name) => ({ table: "incident", encoded_query: filter(name), group_by }), counted],
    ["get_incident_stats", (name) => ({ encoded_query: filter(name), group_by }), counted],
    ["smart_query", (name) => ({ description: `incidents assigned to ${name}` }), titles],
  ];
}

describe.each(VIEWS)("an agent %s", async (_, view) => {
  const { simulator, records } = crowdedCompany(view);
  const server = startServer({ simulator });
  const session = await server.connect(undefined, {
    query: "?toolsets=records,incidents,people,work,research",
  });

  /** Each way to write a name, as a dry run. */
  const writes = (field, name) =>
    [
      ["update_incident", { number: TICKET, [field]: name }],
      ["update_task", { number: "SCTASK0040002", [field]: name }],
      ["create_incident", { short_description: "x", [field === "assigned_to" ? "caller" : field]: name }],
    ].map(([tool, args]) => [tool, { ...args, dry_run: true }]);

  /** What every tool says of a name that it cannot take: the kind of problem, and all its words. */
  async function refusals(field, name) {
    const calls = [...readers(field).map(([tool, args]) => [tool, args(name)]), ...writes(field, name)];
    const codes = { ambiguous_name: "AMBIGUOUS", unknown_name: "NOT_FOUND" };
    const all = [];
    for (const [tool, args] of calls) {
      const problem =
        tool === "smart_query"
          ? (await session.call(tool, args)).problems[0]
          : await session.fail(tool, args);
      all.push({ tool, code: problem.code ?? codes[problem.kind], text: JSON.stringify(problem) });
    }
    return all;
  }

  const WHOLE = [
    ["assigned_to", "Inés Peñalver", "ines"],
    ["assigned_to", "ines penalver", "ines"],
    ["assigned_to", "Maria Quintero", "maria"],
    ["assigned_to", "M.Quintero", "maria"],
    ["assigned_to", "mq@example.com", "maria"],
    ["assigned_to", "Rowan Vale", "rowan"],
    ["assigned_to", "Oskar Tamm", "imported"],
    ["assignment_group", "Print Room", "printRoom"],
    ["assignment_group", "Ｎｉｇｈｔ　Ｄｅｓｋ", "nightDesk"],
    ["assignment_group", NIGHT_DESK, "nightDesk"],
  ];
  const PARTIAL = [
    ["assigned_to", "Penalver", "ines"],
    ["assigned_to", "Quintero", "maria"],
    ["assigned_to", "Quintero Maria", "maria"],
    ["assigned_to", "Павла Орлова", "pavel"],
  ];

  test.each([...WHOLE, ...PARTIAL])("reads %s %j as the same record everywhere", async (field, name, key) => {
    for (const [tool, args, found] of readers(field, records)) {
      expect(found(await session.call(tool, args(name))), JSON.stringify([tool, args(name)])).toBe(key);
    }
    if (field !== "assigned_to") return;
    const people = (await session.call("lookup_user", { query: name })).records.filter(
      ({ active }) => active,
    );
    expect(people).toMatchObject([{ user_name: records[key].user_name }]);
  });

  test.each(WHOLE)("writes %s %j as that record", async (field, name, key) => {
    for (const [tool, args] of writes(field, name)) {
      expect(JSON.stringify(await session.call(tool, args)), tool).toContain(records[key].name);
    }
    await session.call("update_incident", { number: TICKET, [field]: name });
    const ticket = simulator.rows("incident").find(({ number }) => number === TICKET);
    expect(ticket[field]).toBe(records[key].sys_id);
    simulator.update("incident", ticket.sys_id, { [field]: "" });
  });

  test.each(PARTIAL)("is offered the full name when writing %s %j", async (field, name, key) => {
    const options = [`${records[key].name} (${records[key].user_name})`];
    for (const [tool, args] of writes(field, name)) {
      expect(await session.fail(tool, args), tool).toMatchObject({ code: "NOT_FOUND", options });
    }
  });

  test.each([
    ["assigned_to", "Maria", "AMBIGUOUS", `${MARIAS + 1} `],
    ["assigned_to", "Maria Quintera", "NOT_FOUND", "Maria Quintero"],
    ["assigned_to", "Maria Kuintero", "NOT_FOUND", "Maria Quintero"],
    ["assigned_to", "Maria Qiuntero", "NOT_FOUND", "Maria Quintero"],
    ["assigned_to", "Ines Panalver", "NOT_FOUND", "Inés Peñalver"],
    ["assigned_to", "Kuintero", "NOT_FOUND", "Maria Quintero"],
    ["assignment_group", "Field Support Talinn", "NOT_FOUND", "Field Support Tallinn"],
  ])("is told everywhere that %s %j is %s", async (field, name, code, words) => {
    for (const refusal of await refusals(field, name)) {
      expect(refusal).toMatchObject({ code, text: expect.stringContaining(words) });
    }
  });

  test("does not lose a name beside another that finds rows", async () => {
    const either = (names) =>
      session.call("query_records", {
        table: "incident",
        encoded_query: `assigned_toIN${names}`,
        order_by: "short_description",
      });
    expect(titles(await either("Penalver,Maria Quintero"))).toBe("ines,maria");
    expect((await either("Zzyzx,Maria Quintero")).notes.join()).toContain('"Zzyzx"');
  });

  test("is shown what tells two groups apart, and can send an option back", async () => {
    const { options } = await session.fail("search_incidents", { assignment_group: "Depot" });
    const madrid = options.find((option) => option.startsWith("Depot, Madrid warehouse ("));
    const { encoded_query } = await session.call("search_incidents", { assignment_group: madrid });
    expect(madrid).toContain(/assignment_group=(\w+)/.exec(encoded_query)[1]);
  });

  test("is told which record was taken when the name did not say so exactly", async () => {
    const notesFor = async (assigned_to) =>
      (await session.call("search_incidents", { assigned_to })).notes?.join() ?? "";
    expect(await notesFor("Rowan Vale")).toContain("only active one of 2");
    expect(await notesFor("Penalver")).toContain("Inés Peñalver (i.penalver)");
    expect(await notesFor("Maria Quintero")).not.toContain("taken");
    const { assumptions } = await session.call("smart_query", {
      description: "incidents assigned to Rowan Vale",
    });
    expect(assumptions.join()).toContain("only active one of 2");
  });

  test("can exclude, read and fetch by an unusual sys_id, but not exclude by a name", async () => {
    const excluding = (name) => ({
      table: "incident",
      encoded_query: `short_descriptionINnightDesk,printRoom^assignment_group!=${name}`,
    });
    expect(titles(await session.call("query_records", excluding(NIGHT_DESK)))).toBe("printRoom");
    expect((await session.fail("query_records", excluding("Network"))).message).toContain("holds sys_ids");
    expect((await session.call("get_record", { table: "sys_user_group", sys_id: NIGHT_DESK })).name).toBe(
      "Night Desk",
    );
    expect((await session.call("fetch", { id: `sys_user_group:${NIGHT_DESK}` })).title).toBe("Night Desk");
  });

  test("waits for one look-up when warm, whether the name is whole or a last name", async () => {
    for (const assigned_to of ["Maria Quintero", "ines penalver", "Quintero"]) {
      const search = () => session.call("search_incidents", { assigned_to });
      await search();
      expect((await traffic(server, search)).roundTrips, assigned_to).toBe(2);
    }
  });
});

test("a CI that shares its name with a retired one is the one in use, for every tool", async () => {
  const server = startServer();
  server.simulator.insert("cmdb_ci_server", { name: "orders-db", install_status: "7" });
  const session = await server.connect();
  const { sys_id } = server.simulator
    .rows("cmdb_ci")
    .find((ci) => ci.name === "orders-db" && ci.install_status !== "7");
  for (const [tool, args] of [
    ["get_ci", { name: "orders-db" }],
    ["get_ci_relationships", { name: "Orders DB" }],
    ["search_incidents", { cmdb_ci: "orders-db" }],
    ["find_similar_incidents", { problem_description: "slow queries", cmdb_ci: "orders-db" }],
  ]) {
    expect(JSON.stringify(await session.call(tool, args)), tool).toContain(sys_id);
  }
  expect((await session.call("find_related_changes", { cmdb_ci: "orders-db" })).count).toBe(1);
});

test("someone who gave a full name that many share is asked for something else", async () => {
  const { simulator, connect } = startServer({ simulator: createSimulator({ company: false }) });
  for (let n = 0; n < 11; n += 1) simulator.insert("sys_user", { name: "Bo Li", user_name: `e${n}` });
  const { hint } = await (await connect()).fail("search_incidents", { caller: "Bo Li" });
  expect(hint).toContain("Give a user name");
});

test("a catalog item and an article are found by an unusual sys_id", async () => {
  const server = startServer();
  server.simulator.insert("sc_cat_item", { sys_id: "imported_lanyard", name: "Lanyard" });
  const { kb_knowledge_base } = server.simulator
    .rows("kb_knowledge")
    .find(({ number }) => number === "KB0010001");
  const article = {
    short_description: "Parking",
    text: "Level 2",
    workflow_state: "published",
    kb_knowledge_base,
  };
  server.simulator.insert("kb_knowledge", { sys_id: "imported_parking", ...article });
  const session = await server.connect();
  expect((await session.call("get_catalog_item", { item: "imported_lanyard" })).name).toBe("Lanyard");
  expect((await session.call("get_knowledge_article", { article_id: "imported_parking" })).title).toBe(
    "Parking",
  );
});
