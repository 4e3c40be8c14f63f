import { afterEach, describe, expect, it, vi } from "vitest";
import { createSimulator } from "../../src/simulator/index.ts";
import { deploy } from "../support/deployment.ts";
import { browserOn, oauthClient, people } from "../support/sign-in.ts";

afterEach(() => vi.useRealTimers());

async function atConsent(options = {}) {
  const site = deploy(options);
  const [client, browser] = [await oauthClient(site), browserOn(site)];
  // The person is already signed in to ServiceNow, whose page then only asks to allow.
  const other = await oauthClient(site);
  await (await (await browser.open(other.authorizeUrl())).submit()).submit({ user_name: people.agent });
  return { site, client, browser, consent: await browser.open(client.authorizeUrl()) };
}

const allowOn = (instancePage) => instancePage.submit({ decision: "allow" });
const linkOn = ({ text }, name) =>
  new RegExp(`href="([^"]*)">${name}<`).exec(text)[1].replaceAll("&amp;", "&");
const hang = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));
const wait = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);

describe("a double click", () => {
  it.each([0, 1])("on Allow goes on, whichever answer the browser follows (%i)", async (followed) => {
    const { client, consent } = await atConsent();
    const answers = [await consent.submit(), await consent.submit()];
    expect((await client.redeem((await allowOn(answers[followed])).query.code)).status).toBe(200);
  });

  it("on ServiceNow's Allow goes on", async () => {
    const { client, consent } = await atConsent();
    const instancePage = await consent.submit();
    const [, second] = await Promise.all([allowOn(instancePage), allowOn(instancePage)]);
    expect((await client.redeem(second.query.code)).status).toBe(200);
  });

  it("on Deny tells the client, and leaves nothing to finish", async () => {
    const { consent } = await atConsent();
    const instancePage = await consent.submit();
    await consent.submit({ deny: "true" });
    expect((await consent.submit({ deny: "true" })).query.error).toBe("access_denied");
    expect((await allowOn(instancePage)).text).toContain("already denied");
  });
});

describe("after a finished sign-in", () => {
  it.each([
    ["Deny on the old page", ({ consent }) => consent.submit({ deny: "true" })],
    ["Allow on the old page", ({ consent }) => consent.submit()],
    [
      "Deny on a reloaded page",
      async ({ browser, consent }) => (await browser.open(consent.url)).submit({ deny: "true" }),
    ],
    ["Deny in ServiceNow", ({ instancePage }) => instancePage.submit({ decision: "deny" })],
  ])("%s says that the app has access, and can end it", async (_, goBack) => {
    const { site, client, browser, consent } = await atConsent();
    const instancePage = await consent.submit();
    const tokens = await client.redeem((await allowOn(instancePage)).query.code);

    const page = await goBack({ browser, consent, instancePage });
    expect(page.text).toContain("already allowed");
    expect((await site.rpc(tokens.access_token)).status).toBe(200);
    expect((await page.submit({ end: "true" })).text).toContain("Access ended");
    expect((await site.rpc(tokens.access_token)).status).toBe(401);
    expect((await client.refresh(tokens)).error).toBe("invalid_grant");
  });
});

it.each([
  ["11 minutes at consent", 11, (consent) => () => consent.submit()],
  ["a day at consent", 1440, (consent) => () => consent.submit()],
  ["11 minutes at ServiceNow", 11, (consent) => consent.submit().then((page) => () => allowOn(page))],
])("%s is named as the cause, and the page leads on", async (_, minutes, prepare) => {
  const { client, browser, consent } = await atConsent();
  const goOn = await prepare(consent);
  wait(minutes);
  const page = await goOn();
  expect(page.text).toContain("more than 10 minutes");
  const { query } = await browser.approve(linkOn(page, "Start again"));
  expect((await client.redeem(query.code)).status).toBe(200);
});

it("a form that was changed to ask for more is refused", async () => {
  const { consent } = await atConsent();
  const step = JSON.parse(
    Buffer.from(/name="handle" value="(.*?)"/.exec(consent.text)[1], "base64url").toString(),
  );
  for (const change of [{ query: `${step.query}&scope=write` }, { startedAt: step.startedAt + 1 }]) {
    const handle = Buffer.from(JSON.stringify({ ...step, ...change })).toString("base64url");
    expect((await consent.submit({ handle })).text).toContain("another browser");
  }
});

it.each([
  ["hangs", hang, /in time.*REQUEST_TIMEOUT_SECONDS/s],
  ["gives 403", () => new Response("Forbidden", { status: 403 }), /403.*IP access/s],
  ["gives 404", () => new Response("Not found", { status: 404 }), /404.*SERVICENOW_INSTANCE_URL/s],
  ["redirects", () => Response.redirect("https://sso.example/"), /302.*single sign-on/s],
  ["gives a web page", () => new Response("<html>Log in</html>"), /no token.*SERVICENOW_INSTANCE_URL/s],
  ["gives 503", () => new Response(null, { status: 503 }), /503.*status/s],
  ["refuses the scope", () => Response.json({ error: "invalid_scope" }, { status: 400 }), /OAUTH_SCOPE/],
])(
  "when the token endpoint %s, the page says so, also on reloading, and leads on",
  async (_, answer, cause) => {
    const simulator = createSimulator({ company: false });
    let isBroken = true;
    const fetch = async (request) =>
      isBroken && request.url.endsWith("/oauth_token.do") ? answer(request) : simulator.fetch(request);
    const env = { REQUEST_TIMEOUT_SECONDS: "1" };
    const { client, browser, consent } = await atConsent({ env, simulator: { ...simulator, fetch } });
    const page = await allowOn(await consent.submit());
    expect(page.text).toMatch(cause);
    expect(page.text).not.toMatch(/\b(query|roles|rows)\b(?![-:])/);

    isBroken = false;
    expect((await browser.open(page.url)).text).toBe(page.text);
    expect((await browser.open(linkOn(page, "Return to your app"))).query.error).toBe("server_error");
    const { query } = await browser.approve(linkOn(page, "Start again"));
    expect((await client.redeem(query.code)).status).toBe(200);
  },
);

describe.each(["/authorize", "/callback"])("%s is a page, not JSON,", (path) => {
  it.each([
    [
      "with a setting missing",
      { SERVICENOW_INSTANCE_URL: undefined },
      503,
      "SERVICENOW_INSTANCE_URL is missing",
    ],
    ["at the rate limit", { SIGN_IN_LIMIT: { limit: async () => ({ success: false }) } }, 429, "60 seconds"],
    ["with no sign-in", { SERVICENOW_CLIENT_ID: "", SERVICENOW_CLIENT_SECRET: "" }, 404, "no sign-in"],
    ["when KV fails", { OAUTH_KV: { get: () => Promise.reject(new Error("Down")) } }, 500, "its log"],
  ])("%s", async (_, env, status, cause) => {
    const response = await deploy({ env }).fetch(`${path}?response_type=code&client_id=a&state=b`);
    expect([response.status, response.headers.get("content-type")]).toEqual([
      status,
      "text/html; charset=utf-8",
    ]);
    expect(await response.text()).toContain(cause);
  });
});

it("any other address that a browser opens is a page too", async () => {
  const response = await deploy().fetch("/login", { headers: { "sec-fetch-dest": "document" } });
  expect(await response.text()).toContain("<h1>There is no such page</h1>");
});

it.each([
  ["hangs", hang, /who you are.*REQUEST_TIMEOUT_SECONDS/s],
  [
    "is closed to the application",
    () => Response.json({ error: { message: "Access to unscoped api is not allowed" } }, { status: 403 }),
    /Scope Restriction/,
  ],
])("when the API that names the person %s, the page gives the setting to check", async (_, answer, cause) => {
  const simulator = createSimulator({ company: false });
  const fetch = async (request) =>
    request.url.includes("/api/") ? answer(request) : simulator.fetch(request);
  const env = { REQUEST_TIMEOUT_SECONDS: "1", RETRY_ATTEMPTS: "0" };
  const { consent } = await atConsent({ env, simulator: { ...simulator, fetch } });
  expect((await allowOn(await consent.submit())).text).toMatch(cause);
});
