import { describe, expect, test } from "vitest";
import { MCP_URL, resultOf } from "../support/deployment.ts";
import { people, startServer } from "../support/server.ts";

const server = startServer();
const session = await server.connect();
const number = "INC0010003";
const CALL = { method: "tools/call", params: { name: "get_incident", arguments: { number } } };
const NEWEST = "2026-07-28";

function post(message, headers = {}) {
  return server.fetchAs(people.agent)(MCP_URL, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }),
  });
}

describe.each([
  ["2025", CALL, {}],
  [
    NEWEST,
    {
      ...CALL,
      params: {
        ...CALL.params,
        _meta: {
          "io.modelcontextprotocol/protocolVersion": NEWEST,
          "io.modelcontextprotocol/clientCapabilities": {},
        },
      },
    },
    { "mcp-protocol-version": NEWEST, "mcp-method": "tools/call", "mcp-name": "get_incident" },
  ],
])("on protocol %s", (_, message, headers) => {
  test.each([
    "*/*",
    "",
    "application/json",
    "Application/*",
    "text/html, */*;q=0.8",
    "application/json, text/event-stream;q=0",
  ])("Accept: %s gets JSON", async (accept) => {
    const response = await post(message, { ...headers, accept });
    expect(response.headers.get("content-type")).toBe("application/json");
    expect((await response.json()).result.structuredContent.number).toBe(number);
  });

  test.each(["text/event-stream", "text/*"])("Accept: %s gets a stream", async (accept) => {
    const response = await post(message, { ...headers, accept });
    expect(response.headers.get("content-type")).toBe("text/event-stream");
    expect(JSON.parse(/^data: (.*)$/m.exec(await response.text())[1]).result.structuredContent.number).toBe(
      number,
    );
  });
});

test("a client that accepts neither type is refused", async () => {
  expect((await post(CALL, { accept: "text/html" })).status).toBe(406);
});

describe("a placeholder counts as left out", () => {
  const clientInfo = { name: "a", version: "1", title: null };
  test.each([
    ["tools/list", null, "tools"],
    ["tools/list", [], "tools"],
    ["tools/list", { cursor: null, _meta: null }, "tools"],
    ["prompts/list", { cursor: "" }, "prompts"],
    ["prompts/get", { name: "weekly_report", arguments: { group: null } }, "messages"],
    [
      "initialize",
      { protocolVersion: "2025-06-18", capabilities: { roots: null }, clientInfo },
      "serverInfo",
    ],
    ...[null, "", [], "{}", "null"].map((none) => [
      "tools/call",
      { name: "get_my_work", arguments: none },
      "content",
    ]),
    ["tools/call", { ...CALL.params, task: null, _meta: { progressToken: null } }, "content"],
  ])("in %s with %j", async (method, params, key) => {
    const result = await resultOf(await post({ method, params }));
    expect(result).toHaveProperty(key);
    expect(result.isError).toBeUndefined();
  });

  test("in a notification's id, but not in a request's", async () => {
    expect((await post({ method: "notifications/initialized", id: null, params: null })).status).toBe(202);
    expect((await post({ method: "ping", id: null })).status).toBe(400);
  });

  test.each([
    { state: [], caller: {}, priority: [""], assigned_to: [null] },
    { limit: "null", offset: "None", active_only: "N/A", encoded_query: "undefined", caller: "null" },
    { encoded_query: "None", cmdb_ci: "N/A", order_by: "none", opened_after: "n/a", state: "None" },
    { "": "", properties: {}, kwargs: "{}" },
    { toolCallId: "call_1", sessionId: "s", action: "sendMessage", chatInput: "Hello" },
    { tool_call_id: "call_1", __trace: { id: 1 }, random_string: "x" },
  ])("as does a client's bookkeeping, in %j", async (args) => {
    expect(await session.call("search_incidents", args)).toEqual(await session.call("search_incidents"));
  });

  test("in a write, where it would be a note to the caller or a key that two calls share", async () => {
    const update = { number, urgency: "1", comment: "N/A", expected_version: "None", dry_run: true };
    const { changes, notes } = await session.call("update_incident", update);
    expect(changes.map(({ field }) => field)).not.toContain("comments");
    expect(notes).toContain('comment was only "N/A", so it was taken as left out.');
    const create = () =>
      session.call("create_incident", { short_description: "Paper jam", idempotency_key: "None" });
    expect((await create()).number).not.toBe((await create()).number);
  });

  test("in a header, beside arguments that come as JSON text", async () => {
    const params = { ...CALL.params, arguments: JSON.stringify({ number }) };
    const response = await post({ ...CALL, params }, { "mcp-protocol-version": "undefined" });
    expect((await resultOf(response)).structuredContent.number).toBe(number);
  });

  test.each([
    [{ query: "null" }, "null"],
    [{ assigned_to: "none" }, "assigned_toISEMPTY"],
  ])("but %j is a filter", async (args, condition) => {
    expect((await session.call("search_incidents", args)).encoded_query).toContain(condition);
  });
});

test.each([
  ["search_incidents", "asigned_to", "assigned_to"],
  ["search_incidents", "assignedTo", "assigned_to"],
  ["search_incidents", "priortiy", "priority"],
  ["search_incidents", "caller_id", "caller"],
  ["search_incidents", "action", undefined],
  ["update_incident", "work_notes", "work_note"],
  ["update_incident", "subcategory", undefined],
  ["update_incident", "u_category", undefined],
  ["update_incident", "assigned_by", undefined],
  ["update_incident", "business_impact", undefined],
  ["update_task", "stage", undefined],
])("%s refuses %s, and suggests %s", async (tool, name, meant) => {
  const { code, message, hint = "" } = await session.fail(tool, { toolCallId: "1", [name]: "x", number });
  expect([code, message]).toEqual(["INVALID_REQUEST", expect.stringContaining(`"${name}"`)]);
  expect(/Did you mean (\w+)/.exec(hint)?.[1]).toBe(meant);
});

test("every object with no fixed keys is published as open", async () => {
  const { tools } = await session.client.listTools();
  const freeForm = [];
  JSON.stringify(
    tools.map(({ inputSchema, outputSchema }) => [inputSchema.properties, outputSchema]),
    (_, node) => {
      if (node?.type === "object" && Object.keys(node.properties).length === 0) freeForm.push(node);
      return node;
    },
  );
  expect(freeForm.length).toBeGreaterThan(10);
  expect(freeForm.filter((node) => !node.additionalProperties)).toEqual([]);
});

test("a row is published in the one form from which fastmcp keeps its keys", async () => {
  const { tools } = await session.client.listTools();
  const { records } = tools.find(({ name }) => name === "query_records").outputSchema.properties;
  expect(records.items.anyOf).toEqual([{ type: "object", properties: {}, additionalProperties: true }]);
});

test("blank protocol headers count as left out", async () => {
  const response = await post(CALL, { "mcp-protocol-version": "", "mcp-session-id": "" });
  expect((await resultOf(response)).structuredContent.number).toBe(number);
});

test("a column that is not an argument of a write is pointed to fields", async () => {
  const { hint } = await session.fail("update_incident", { number, subcategory: "VPN" });
  expect(hint).toContain("in fields");
});
