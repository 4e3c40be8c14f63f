import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { readSettings } from "../src/config/index.ts";
import { PRODUCT } from "../src/product.ts";

const KEY = "k".repeat(32);
const BASE = {
  SERVICENOW_INSTANCE_URL: "dev1",
  SERVICENOW_CLIENT_ID: "id",
  SERVICENOW_CLIENT_SECRET: "s3cr3t",
};

test.each([
  ["dev12345", "https://dev12345.service-now.com"],
  [" DEV12345.service-now.com/ ", "https://dev12345.service-now.com"],
  [
    "https://dev1.service-now.com/now/nav/ui/classic/params/target/incident.do",
    "https://dev1.service-now.com",
  ],
  ["https://gateway.example.com/itsm/snow/", "https://gateway.example.com/itsm/snow"],
  ["https://gateway.example.com/snow/api/now/table/incident", "https://gateway.example.com/snow"],
  ["http://127.0.0.1:8080/prefix", "http://127.0.0.1:8080/prefix"],
  ["https://dev1.service-now.com.proxy.example", "https://dev1.service-now.com.proxy.example"],
  ["http://[::1]:8080", "http://[::1]:8080"],
  ["localhost:8080", "http://localhost:8080"],
])("the instance %s is %s", (pasted, url) => {
  expect(readSettings({ ...BASE, SERVICENOW_INSTANCE_URL: pasted }).instanceUrl).toBe(url);
});

test("values are read as people type them, and a blank one is unset", () => {
  const settings = readSettings({
    ...BASE,
    READ_ONLY: " True ",
    REQUIRE_CONFIRMATION: false,
    MAX_ATTACHMENT_BYTES: "2,000,000",
    MAX_RESULTS: "５０",
    ALLOWED_TABLES: "Incident; u_*  cmdb*",
    KNOWLEDGE_BASES: "IT Help, 人事",
    RETRY_ATTEMPTS: "",
  });
  expect(settings).toMatchObject({
    readOnly: true,
    requireConfirmation: false,
    maxAttachmentBytes: 2_000_000,
    maxResults: 50,
    allowedTables: ["incident", "u_*", "cmdb*"],
    knowledge: { bases: ["IT Help", "人事"] },
    retryAttempts: 2,
  });
});

test.each([
  [{ SERVICENOW_INSTANCE_URL: "" }, "SERVICENOW_INSTANCE_URL is missing"],
  [{ SERVICENOW_INSTANCE_URL: "http://example.com" }, "HTTP only on loopback"],
  [{ SERVICENOW_INSTANCE_URL: "https://me:s3cr3t@example.com" }, "SERVICENOW_INSTANCE_URL must be"],
  ...[
    "http//host",
    "https//dev1.service-now.com",
    "https:/dev1.service-now.com",
    "htps//host",
    "https://https://host",
    "dev1.service-now,com",
    "dev1.service-now.con",
    "dev1service-now.com",
    "service-now.com",
    "dev1.service-now.com.service-now.com",
    "dev1.service-now",
    "dev1..service-now.com",
    ".service-now.com",
    '"dev1"',
    "https://dev1.service-now.com;",
    "https://dev1.service-now.comhttps://dev1.service-now.com",
  ].map((typo) => [{ SERVICENOW_INSTANCE_URL: typo }, "SERVICENOW_INSTANCE_URL must be"]),
  [{ ALLOWED_ORIGINS: "https://https://app.example" }, "ALLOWED_ORIGINS must list"],
  [{ SERVICENOW_CLIENT_SECRET: "" }, "SERVICENOW_CLIENT_SECRET is missing"],
  [{ SERVICENOW_CLIENT_ID: "", SERVICENOW_CLIENT_SECRET: "" }, "No sign-in method"],
  [{ SERVICENOW_USERNAME: "a" }, "SERVICENOW_PASSWORD is missing"],
  [{ SERVICENOW_API_KEY: "a", SERVICENOW_ACCESS_TOKEN: "s3cr3t" }, "only one integration identity"],
  [{ MCP_API_KEY: "s3cr3t", SERVICENOW_API_KEY: "a" }, "at least 32 characters"],
  [{ MCP_API_KEY: KEY }, "needs an integration identity"],
  [{ READ_ONLY: "ture" }, "READ_ONLY must be true or false"],
  [{ RETRY_ATTEMPTS: "many" }, "RETRY_ATTEMPTS must be a number from 0 to 5"],
  [{ ALLOWED_TABLES: "inc^dent" }, "ALLOWED_TABLES must list"],
])("%o is refused by name, without its value", (env, message) => {
  const read = () => readSettings({ ...BASE, ...env });
  expect(read).toThrow(message);
  expect(read).not.toThrow("s3cr3t");
});

test("the demo bearer opens only a simulator on loopback", () => {
  const env = { ...BASE, SERVICENOW_SIMULATED: "true", SERVICENOW_API_KEY: "a" };
  expect(readSettings(env).apiKeys).toEqual([]);
  expect(readSettings({ ...env, SERVICENOW_INSTANCE_URL: "http://localhost:1" }).apiKeys).toEqual(["demo"]);
});

test("the server announces the package's name and version", () => {
  expect(PRODUCT).toMatchObject({ name: manifest.name, version: manifest.version });
});

test.each([
  ["+u_a, x_b*", ["task", "cmdb_ci_outage", "kb_knowledge", "u_a", "x_b*"]],
  [" ＋ CMDB_CI,+alm_asset", ["task", "cmdb_ci_outage", "kb_knowledge", "cmdb_ci", "alm_asset"]],
  ["u_a", ["u_a"]],
  ["none", []],
])("WRITABLE_TABLES=%s", (WRITABLE_TABLES, tables) => {
  const env = { SERVICENOW_INSTANCE_URL: "dev1", SERVICENOW_CLIENT_ID: "a", SERVICENOW_CLIENT_SECRET: "b" };
  expect(readSettings({ ...env, WRITABLE_TABLES }).writableTables).toEqual(tables);
  expect(readSettings({ ...env, ALLOWED_TABLES: "+sn_hr_case" }).allowedTables).toEqual([
    ...readSettings(env).allowedTables,
    "sn_hr_case",
  ]);
  expect(() => readSettings({ ...env, WRITABLE_TABLES: "u_a,+u_b" })).toThrow("WRITABLE_TABLES must list");
});
