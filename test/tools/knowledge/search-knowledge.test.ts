import { describe, expect, test } from "vitest";
import { createSimulator } from "../../../src/simulator/index.ts";
import { people, startServer, traffic } from "../../support/server.ts";

const numbersIn = ({ results }) => results.map(({ number }) => number).sort();

describe.each([
  ["ok", "knowledge_api"],
  ["absent", "table_fallback"],
  ["forbidden", "table_fallback"],
])("with the Knowledge API %s", (knowledgeApi, source) => {
  const simulator = createSimulator({ switches: { knowledgeApi } });
  const start = (env = {}) => startServer({ simulator, env });
  const searchAs = async (userName, args, env) =>
    (await start(env).connect(userName)).call("search_knowledge", args);

  test.each([people.agent, people.employee])(
    "%s finds only published, unexpired versions",
    async (userName) => {
      const found = await searchAs(userName, { query: " ＶＰＮ ", language: "English" });
      expect(numbersIn(found)).toEqual(["KB0010001", "KB0010002", "KB0010012"]);
      expect(found.results.map(({ rank }) => rank)).toEqual([1, 2, 3]);
      expect(found.results[0]).toMatchObject({
        knowledge_base: "IT",
        url: expect.stringContaining(found.results[0].id),
      });
      expect(
        found.results.every(({ id, snippet }) => /^[0-9a-f]{32}$/.test(id) && /^[^<]+$/.test(snippet)),
      ).toBe(true);
      expect(found.source).toBe(source);
      expect(/fallback/.test(found.notes)).toBe(source === "table_fallback");
    },
  );

  test.each([
    [{ knowledge_base: " hr " }, ["KB0010012"]],
    [{ category: "network", language: "en" }, ["KB0010001", "KB0010002"]],
    [{ language: "ja-JP" }, ["KB0010009"]],
    [{ language: "all" }, ["KB0010001", "KB0010002", "KB0010009", "KB0010012"]],
    [{ query: "印刷" }, ["KB0010008"]],
    [{ query: "впн", language: "en" }, ["KB0010001", "KB0010002", "KB0010012"]],
    [{ query: "пароль" }, ["KB0010015"]],
    [{ query: "guest zebra" }, ["KB0010005"]],
    [{ query: "zebra" }, []],
  ])("%j gives %j", async (args, numbers) => {
    expect(numbersIn(await searchAs(people.employee, { query: "vpn", ...args }))).toEqual(numbers);
  });

  test("paging gives each article once", async () => {
    const first = await searchAs(people.agent, { query: "vpn", language: "all", limit: 3 });
    const rest = await searchAs(people.agent, { query: "vpn", language: "all", offset: first.next_offset });
    expect(new Set([...numbersIn(first), ...numbersIn(rest)]).size).toBe(4);
    expect(rest).toMatchObject({ count: 1, total: 4, results: [{ rank: 4 }] });
    expect(rest.next_offset).toBeUndefined();
  });

  test("two people search in turn, and the one who may not read an article never sees it", async () => {
    const server = start();
    const [reader, other] = [await server.connect(people.changeManager), await server.connect(people.agent)];
    expect(numbersIn(await reader.call("search_knowledge", { query: "Heron" }))).toEqual(["KB0010011"]);
    await reader.call("get_knowledge_article", { article_id: "KB0010011" });
    expect(numbersIn(await other.call("search_knowledge", { query: "Heron" }))).toEqual([]);
    expect((await other.fail("get_knowledge_article", { article_id: "KB0010011" })).code).toBe("NOT_FOUND");
  });

  test("an argument narrows KNOWLEDGE_BASES, and never widens it", async () => {
    const [hr, it] = ["HR", "IT"].map((name) =>
      simulator.rows("kb_knowledge_base").find(({ title }) => title === name),
    );
    for (const KNOWLEDGE_BASES of ["hr", hr.sys_id]) {
      const session = await start({ KNOWLEDGE_BASES }).connect();
      expect(numbersIn(await session.call("search_knowledge", { query: "vpn" }))).toEqual(["KB0010012"]);
      for (const knowledge_base of ["IT", it.sys_id]) {
        expect((await session.fail("search_knowledge", { query: "vpn", knowledge_base })).code).toBe(
          "REFUSED",
        );
      }
      expect((await session.fail("get_knowledge_article", { article_id: "KB0010001" })).code).toBe("REFUSED");
      const everywhere = await session.call("natural_language_search", {
        query: "vpn",
        tables: ["kb_knowledge"],
      });
      expect(everywhere.records.map(({ number }) => number)).toEqual(["KB0010012"]);
    }
    const misspelt = await start({ KNOWLEDGE_BASES: "Human" }).connect();
    expect((await misspelt.fail("search_knowledge", { query: "vpn" })).message).toMatch(/KNOWLEDGE_BASES/);
  });

  test("bases and categories still work by name where their own tables are closed", async () => {
    const forbiddenTables = ["kb_knowledge_base", "kb_category"];
    const server = startServer({ simulator: createSimulator({ switches: { knowledgeApi } }) });
    const { fetch } = server.platform;
    const isClosed = ({ url }) => forbiddenTables.some((table) => url.includes(`/table/${table}?`));
    server.platform.fetch = async (request) =>
      isClosed(request) ? Response.json({}, { status: 403 }) : fetch(request);
    const session = await server.connect(people.employee);
    const args = { query: "vpn", knowledge_base: "it", category: "Network", language: "en" };
    expect(numbersIn(await session.call("search_knowledge", args))).toEqual(["KB0010001", "KB0010002"]);
  });

  test("the configured language and fields are honoured, and an unknown field is named", async () => {
    const env = { KNOWLEDGE_LANGUAGE: "ja", KNOWLEDGE_SEARCH_FIELDS: "author,u_nothing" };
    const found = await searchAs(people.agent, { query: "vpn" }, env);
    expect(found.results).toMatchObject([{ number: "KB0010009", author: "May Lindqvist" }]);
    expect(found.notes.join()).toContain("u_nothing");
  });

  test.each([
    [
      { knowledge_base: "IT Operatons" },
      { code: "NOT_FOUND", options: expect.arrayContaining(["IT Operations"]) },
    ],
    [{ category: "Netwrk" }, { code: "NOT_FOUND", options: expect.arrayContaining(["Network"]) }],
    [{ language: "Klingon" }, { code: "INVALID_REQUEST" }],
    [{ query: "a^NQworkflow_state=draft" }, { code: "INVALID_REQUEST" }],
    [{ query: "JavaScript:gs.getUserID()" }, { code: "INVALID_REQUEST" }],
    [{ query: " " }, { code: "INVALID_REQUEST" }],
  ])("%j is refused", async (args, error) => {
    expect(await (await start().connect()).fail("search_knowledge", { query: "vpn", ...args })).toMatchObject(
      error,
    );
  });

  test("a warm search is one round trip, and names or a refusal by the API each add one", async () => {
    const server = start();
    const session = await server.connect();
    const least = knowledgeApi === "forbidden" ? 2 : 1;
    const tripsFor = async (args) =>
      (await traffic(server, () => session.call("search_knowledge", args))).roundTrips;
    await session.call("search_knowledge", { query: "vpn" });
    expect(await tripsFor({ query: "vpn" })).toBe(least);
    expect(await tripsFor({ query: "vpn", knowledge_base: "IT", category: "Network" })).toBe(least + 1);
  });
});

test("hits keep the Knowledge API's own order, at the configured path", async () => {
  const server = startServer({ env: { KNOWLEDGE_API_PATH: "/api/x_acme/knowledge/" } });
  const articles = ["KB3", "KB1", "KB2"].map((number, score) => ({
    id: `kb_knowledge:${number}`,
    number,
    score,
  }));
  server.platform.fetch = async (request) => {
    const { pathname } = new URL(request.url);
    if (pathname !== "/api/x_acme/knowledge/articles") return server.simulator.fetch(request);
    return Response.json({ result: { meta: { count: 3 }, articles } });
  };
  const { results } = await (await server.connect()).call("search_knowledge", { query: "KB2" });
  expect(results.map(({ id }) => id)).toEqual(["KB3", "KB1", "KB2"]);
});

test("an outage of the Knowledge API is reported, not taken for its absence", async () => {
  const server = startServer({ env: { RETRY_ATTEMPTS: "0" } });
  const session = await server.connect();
  server.simulator.fail("unavailable", { path: "sn_km_api" });
  expect((await session.fail("search_knowledge", { query: "vpn" })).code).toBe("UPSTREAM_UNAVAILABLE");
  expect((await session.call("search_knowledge", { query: "vpn" })).source).toBe("knowledge_api");
});
