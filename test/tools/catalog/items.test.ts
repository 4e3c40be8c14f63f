import { expect, test } from "vitest";
import { rewrite } from "../../support/rewrite.ts";
import { people, startServer, traffic } from "../../support/server.ts";

const company = startServer();

test.each([people.agent, people.employee])("%s finds an item and reads its form", async (userName) => {
  const session = await company.connect(userName);
  const { result, requests } = await traffic(company, () =>
    session.call("search_catalog", { query: "ｌａｐｔｏｐ" }),
  );
  expect(result).toMatchObject({ count: 1, items: [{ name: "Standard Laptop", price: "$1,400.00" }] });
  expect(requests).toHaveLength(1);

  const item = await session.call("get_catalog_item", { item: " standard  LAPTOP" });
  expect(item.variables).toMatchObject([
    {
      name: "model",
      label: "Model",
      mandatory: true,
      choices: [{ value: "X1" }, { value: "T14" }, { value: "MacBook Air" }],
    },
    { name: "keyboard", mandatory: false, default: "us" },
    { name: "justification", type: "text", mandatory: true },
    { name: "dock", type: "checkbox" },
  ]);
  expect(await session.call("get_catalog_item", { item: result.items[0].id.toUpperCase() })).toEqual(item);
});

test("an everyday word that finds nothing is tried in English, with a note", async () => {
  const session = await company.connect(people.employee);
  for (const query of ["Notebook", "ordinateur portable", "portátil", "ноутбук", "ノートパソコン"]) {
    expect(await session.call("search_catalog", { query })).toMatchObject({
      items: [{ name: "Standard Laptop" }],
      notes: [expect.stringContaining('"laptop" was searched for')],
    });
  }
});

test("without a keyword it lists the catalog and its categories, and then one category", async () => {
  const session = await company.connect(people.employee);
  const all = await session.call("search_catalog", { query: " " });
  expect([all.total, all.categories]).toEqual([7, { Access: 1, Hardware: 4, Help: 2 }]);
  expect((await session.call("search_catalog", { category: "HELP" })).items).toMatchObject([
    { name: "Event Support" },
    { name: "Report Lost Equipment", record_producer: true },
  ]);
  expect((await session.fail("search_catalog", { category: "Hardwear" })).options).toContain("Hardware");
});

test("a catalog of several pages is browsed whole, and an unusual sys_id is found beyond them", async () => {
  const server = startServer();
  for (let index = 0; index < 450; index++) server.simulator.insert("sc_cat_item", { name: `Part ${index}` });
  server.simulator.insert("sc_cat_item", {
    sys_id: "imported_desk",
    name: "Standing Desk",
    category: "Help",
  });
  const session = await server.connect();
  expect((await session.call("search_catalog", { category: "Help" })).total).toBe(3);
  for (const item of ["imported_desk", "Standing Desk, Help (imported_desk)"]) {
    expect((await session.call("get_catalog_item", { item })).name).toBe("Standing Desk");
  }
});

test("paging gives each item once", async () => {
  const session = await company.connect();
  const query = "laptop OR monitor OR headset";
  const first = await session.call("search_catalog", { query, limit: 2 });
  const rest = await session.call("search_catalog", { query, offset: first.next_offset });
  expect([...first.items, ...rest.items].map(({ name }) => name).sort()).toEqual([
    "External Monitor",
    "Headset",
    "Standard Laptop",
  ]);
  expect([first.total, rest.next_offset]).toEqual([3, undefined]);
});

test.each([
  ["Laptop", { code: "NOT_FOUND", options: ["Standard Laptop"] }],
  ["Hedset", { code: "NOT_FOUND", options: ["Headset"] }],
  ["Pager", { code: "NOT_FOUND" }],
  ["0".repeat(32), { code: "NOT_FOUND" }],
  ["a^NQactive=false", { code: "INVALID_REQUEST" }],
])("%s is no item", async (item, error) => {
  expect(await (await company.connect()).fail("get_catalog_item", { item })).toMatchObject(error);
});

test("a shared name is refused with candidates, and a candidate then works", async () => {
  const server = startServer();
  server.simulator.insert("sc_cat_item", { name: "Headset", category: "Access", price: "99" });
  const session = await server.connect();
  const { code, options } = await session.fail("get_catalog_item", { item: "Headset" });
  expect(code).toBe("AMBIGUOUS");
  const item = options.find((option) => option.startsWith("Headset, Access"));
  expect((await session.call("get_catalog_item", { item })).price).toBe("$99.00");
});

test("a form that the instance did not send is unavailable, and then nothing can be ordered", async () => {
  const server = startServer({ env: { REQUIRE_CONFIRMATION: "false" } });
  rewrite(server, /items\/\w+$/, (item) => ({ ...item, variables: undefined }));
  const session = await server.connect();
  expect((await session.call("get_catalog_item", { item: "Headset" })).unavailable).toMatchObject([
    { part: "variables" },
  ]);
  expect((await session.fail("order_catalog_item", { item: "Headset" })).code).toBe("REFUSED");
});

test.each([
  ["absent", "UPSTREAM_ERROR"],
  ["forbidden", "FORBIDDEN"],
])("a catalog API that is %s is an error, not an empty catalog", async (catalogApi, code) => {
  const server = startServer();
  server.simulator.switches.catalogApi = catalogApi;
  const session = await server.connect();
  expect((await session.fail("search_catalog", { query: "laptop" })).code).toBe(code);
  expect((await session.fail("search_catalog", {})).code).toBe(code);
  expect((await session.fail("order_catalog_item", { item: "Report Lost Equipment" })).code).toBe(code);
});
