import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { startLocalServer } from "../../src/cli/local/server.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { createSimulator, DEMO } from "../../src/simulator/index.ts";
import { describeInChromium, press, START_TIMEOUT_MS } from "../support/chromium.ts";

describeInChromium("the console", (newPage) => {
  const simulator = createSimulator();
  let server = null;
  beforeAll(async () => {
    server = await startLocalServer({ simulator });
  }, START_TIMEOUT_MS);
  afterAll(() => server?.[Symbol.asyncDispose]());

  /** The test fails if the page throws, breaks its policy, opens a dialog or calls any other server. */
  async function open(options = {}) {
    const page = await newPage(options);
    const faults = [];
    const origins = [server.origin, server.settings.instanceUrl];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    page.on("request", (sent) => origins.includes(new URL(sent.url()).origin) || faults.push(sent.url()));
    onTestFinished(() => expect(faults).toEqual([]));
    await page.goto(server.origin);
    return page;
  }

  async function answered(page) {
    await page.locator("#answer[aria-busy=false]:not(:has([aria-busy=true]))").waitFor();
  }

  async function ask(page, question) {
    await page.getByLabel("Question", { exact: true }).fill(question);
    await page.keyboard.press("Enter");
    await answered(page);
  }

  /** A question that is asked before sign-in is answered after it. */
  async function signInAsking(question, { person = /Noor Haddad/, ...options } = {}) {
    const page = await open(options);
    await page.getByLabel("Question", { exact: true }).fill(question);
    await page.keyboard.press("Enter");
    await page.getByLabel("Read only").and(page.getByRole("radio")).waitFor();
    expect(await page.getByLabel("Read and write").count()).toBe(0);
    for (const button of ["Allow", person, "Allow"]) await press(page, button);
    await answered(page);
    return page;
  }

  const texts = (page, selector) => page.locator(selector).allTextContents();
  const incidents = (isWanted) => simulator.rows("incident").filter(isWanted);
  const isActive = (row) => row.active === "true";
  const sum = (numbers) => numbers.reduce((total, text) => total + Number(text), 0);
  const position = (page) => page.locator(".pager [role=status]").textContent();

  /** Presses a button, and waits for what it asks for. */
  async function choose(page, name) {
    await press(page, name);
    await answered(page);
  }

  /** Holds back each call until its function in the returned list is called. */
  async function holdCalls(page) {
    const held = [];
    await page.route("**/mcp", async (route) => {
      const response = await route.fetch();
      held.push(() => route.fulfill({ response }));
    });
    return held;
  }

  async function downloaded(page) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
    return readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n");
  }

  it("goes from sign-in to a marked question and a table that pages", async () => {
    const page = await signInAsking("active P3 incidents", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    expect(page.url()).toBe(`${server.origin}/`);
    expect(await texts(page, ".asked")).toEqual(["active P3 incidents"]);
    for (const [words, condition] of Object.entries({ active: "active=true", P3: "priority=3" })) {
      const tag = await page.locator("mark", { hasText: words }).getAttribute("data-tag");
      expect(await texts(page, `.parts li:has([data-tag="${tag}"]) code`)).toEqual([condition]);
    }

    await press(page, "Copy the encoded query");
    const link = new URL(await page.getByText("Open in ServiceNow").getAttribute("href"));
    await page.getByText("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      link.searchParams.get("sysparm_query"),
    );

    const wanted = incidents((row) => isActive(row) && row.priority === "3").map((row) => row.number);
    const numbers = () => texts(page, "tbody td:first-child");
    const first = await numbers();
    const seen = [...first];
    while (await page.getByRole("button", { name: "Next" }).isEnabled()) {
      await press(page, "Next");
      await page.getByText(new RegExp(`^${seen.length + 1}–\\d+ of ${wanted.length}`)).waitFor();
      seen.push(...(await numbers()));
    }
    expect(seen.length).toBeGreaterThan(first.length);
    expect(seen.toSorted()).toEqual(wanted.toSorted());
    await choose(page, "Previous");
    expect(seen.slice(0, -1)).toEqual(expect.arrayContaining(await numbers()));
  });

  it("draws groups as bars in proportion, and a count as a number", async () => {
    const page = await signInAsking("active incidents by priority");
    const bars = await page.locator(".bars button").evaluateAll((rows) =>
      rows.map((row) => ({
        priority: row.querySelector(".label").textContent[0],
        count: Number(row.querySelector(".value").textContent),
        width: Number.parseFloat(getComputedStyle(row.querySelector(".meter"), "::before").width),
      })),
    );
    expect(bars.length).toBeGreaterThan(2);
    for (const { priority, count, width } of bars) {
      expect(count).toBe(incidents((row) => isActive(row) && row.priority === priority).length);
      expect(width / bars[0].width).toBeCloseTo(count / bars[0].count, 1);
    }

    await ask(page, "how many active incidents");
    expect(await texts(page, ".figure strong")).toEqual([String(incidents(isActive).length)]);
  });

  it("marks what is unclear, shows no rows, and asks again with the option that is chosen", async () => {
    const page = await signInAsking("ｉｎｃｉｄｅｎｔｓ  reported by Chris Lee");
    expect(await texts(page, "mark.danger")).toEqual(["Chris Lee"]);
    expect(await page.locator("#answer table").count()).toBe(0);
    const options = await texts(page, ".parts button");
    expect(options).toHaveLength(2);

    await press(page, options[0]);
    await page.locator(".verdict").getByText("Understood", { exact: true }).waitFor();
    expect(await page.inputValue("#question")).toBe(`ｉｎｃｉｄｅｎｔｓ  reported by ${options[0]}`);
  });

  it("marks a condition that the table cannot take", async () => {
    const page = await signInAsking("P1 users");
    expect(await texts(page, ".verdict > .badge, mark.warning")).toEqual(["P1", "Partly applied"]);
  });

  it("draws a trend that adds up", async () => {
    const page = await signInAsking("how many incidents were opened this year");
    const [count] = await texts(page, ".figure strong");
    await ask(page, "incidents opened per month this year");
    expect(Number(count)).toBeGreaterThan(0);
    expect(sum(await texts(page, ".trend .value"))).toBe(Number(count));
  });

  it("marks the words at fault, and offers questions that work", async () => {
    const page = await signInAsking("incidents");
    for (const [question, words, suggestion] of [
      ["open incidnts", ["incidnts"], "open incidents"],
      ["urgent stuff from Chris Lee", ["Chris Lee"], /chris\.lee2/],
      ["changes tonight", ["tonight"], "changes in the next 12 hours"],
      ["incidents and problems", ["incidents and problems"], "problems"],
      ["hello", [], "open problems"],
    ]) {
      await ask(page, question);
      expect(await texts(page, "mark.danger")).toEqual(words);
      expect(await texts(page, "#answer [role=alert], .danger + .meaning code")).toEqual([]);
      await page
        .locator("#answer")
        .getByRole("button", { name: suggestion, exact: true })
        .first()
        .press("Enter");
      await answered(page);
      expect(await texts(page, ".verdict > .badge")).toEqual(["Understood"]);
      expect(await page.evaluate(() => document.activeElement.id)).toBe("question");
    }
  });

  it("names no tool, table or column when it declines", async () => {
    const page = await signInAsking("incidents");
    for (const question of [
      "who is on call for Network",
      "why is email down",
      "incidents assigned to Priya Ramn",
      "close INC0010001",
    ]) {
      await ask(page, question);
      expect((await texts(page, "[aria-label='Not understood'], [aria-label=Suggestions]")).join()).toMatch(
        /^[^_]+$/,
      );
    }
    await choose(page, "Open INC0010001");
    expect(await page.locator("#answer h2").textContent()).toContain("checkout is down");
  });

  it("labels each task's state as its own table does", async () => {
    const page = await signInAsking("open tasks by state");
    const labels = await texts(page, ".bars .label");
    expect(labels).toContain("Incident · On Hold");
    expect(labels.filter((label) => /Closed Complete|\d|_/.test(label))).toEqual([]);
  });

  it("pages through every group, and saves them all", async () => {
    const page = await signInAsking("incidents by caller and assigned to");
    const counts = await texts(page, ".bars .value");
    expect(counts).toHaveLength(100);
    await choose(page, "Next");
    counts.push(...(await texts(page, ".bars .value")));
    expect(sum(counts)).toBe(simulator.rows("incident").length);

    const [headings, ...rows] = await downloaded(page);
    expect(headings).toBe('"Caller","Assigned to","Count"');
    expect(rows.map((row) => row.split(",").at(-1))).toEqual(counts);
  });

  it("shows five of the last five, and marks the words that sort, limit, group or mean nothing", async () => {
    const page = await signInAsking("please show me the last 5 changes");
    expect(await page.locator("tbody tr").count()).toBe(5);
    expect(await position(page)).toBe("1–5 of 5");
    expect(await page.getByRole("button", { name: "Next" }).count()).toBe(0);
    expect(await texts(page, "mark")).toEqual(["please show me the", "last 5"]);
    expect((await texts(page, ".parts .meaning")).join()).toMatch(/At most 5.*Sorted by Created.*Ignored/);
    expect(await texts(page, ".assumptions li")).toEqual(['"last 5" means newest first, by Created.']);
    expect(await downloaded(page)).toHaveLength(1 + 5);

    await ask(page, "open incidents by assignment group");
    expect(await texts(page, "mark")).toEqual(["open", "by assignment group"]);
  });

  it("gives an employee her own count and her own rows, and a denial in plain words", async () => {
    const page = await signInAsking("how many incidents do I have", { person: /Elena Rossi/ });
    const { sys_id: id } = simulator.rows("sys_user").find((user) => user.user_name === DEMO.people.employee);
    expect(await texts(page, ".figure strong")).toEqual([
      String(incidents((row) => row.caller_id === id).length),
    ]);

    await ask(page, "open incidents");
    const shown = await page.locator("tbody tr").count();
    expect(await position(page)).toBe(`1–${shown} of ${shown}`);

    await ask(page, "changes");
    expect(await texts(page, "[role=alert]")).toEqual([
      "Your ServiceNow account does not have access to this. Your administrator can grant it.",
    ]);
  });

  it("shows that it is busy, and lets the last press win", async () => {
    const page = await signInAsking("problems");
    const held = await holdCalls(page);
    await page.getByLabel("Question", { exact: true }).fill("incidents");
    await page.keyboard.press("Enter");
    await page.locator("#answer > .busy").waitFor();
    await expect.poll(() => held.length, { timeout: 20_000 }).toBe(1);
    await held.pop()();
    await answered(page);

    await press(page, "Next");
    await page.locator(".viewer > .busy").waitFor();
    await expect.poll(() => held.length, { timeout: 20_000 }).toBe(1);
    await press(page, "Previous");
    await expect.poll(() => held.length, { timeout: 20_000 }).toBe(2);
    await held.pop()();
    await answered(page);
    await Promise.all([page.waitForEvent("requestfinished"), held.pop()()]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await position(page)).toMatch(/^1–10 /);
  });

  it("says in a sentence that it is offline, or that a gateway failed, and tries again", async () => {
    const page = await signInAsking("incidents");
    await page.context().setOffline(true);
    await ask(page, "problems");
    expect(await page.getByRole("alert").textContent()).toMatch(/^You are offline\./);
    await page.context().setOffline(false);

    const badGateway = { status: 502, contentType: "text/html", body: "<h1>Bad gateway</h1>" };
    await page.route("**/mcp", (route) => route.fulfill(badGateway), { times: 1 });
    await choose(page, "Try again");
    expect(await page.getByRole("alert").textContent()).toMatch(/^The server is not answering properly\./);
    await choose(page, "Try again");
    expect(await texts(page, ".asked")).toEqual(["problems"]);
  });

  it("shows yesterday in Sydney as one date, whatever the browser's zone", async () => {
    const page = await signInAsking("incidents updated yesterday", {
      timezoneId: "America/Denver",
      locale: "en-AU",
    });
    const timeZone = "Australia/Sydney";
    for (const question of ["incidents updated yesterday", "incidents created yesterday"]) {
      await ask(page, question);
      const days = (await texts(page, "td:last-child")).map((time) => time.split(",")[0]);
      expect(new Set(days).size).toBe(1);
      expect(await page.locator("footer").textContent()).toContain(`Times are in ${timeZone}`);
    }
  });

  it("keeps the question over a reload, whether it was asked or only typed", async () => {
    const page = await signInAsking("open problems");
    await page.reload();
    await answered(page);
    expect(await page.inputValue("#question")).toBe("open problems");
    expect(await texts(page, ".asked")).toEqual(["open problems"]);

    await page.getByLabel("Question", { exact: true }).fill("changes for");
    await page.reload();
    await expect.poll(() => page.inputValue("#question")).toBe("changes for");
    await press(page, "Sign out");
    await page.getByText("You are signed out here").waitFor();
    await page.reload();
    expect(await page.inputValue("#question")).toBe("");
  });

  it("saves every row as CSV, under the instance's labels, with formulas as text", async () => {
    const page = await signInAsking("incidents");
    await page.route("**/mcp", async (route) => {
      const reply = await (await route.fetch()).json();
      reply.result.structuredContent.records[0].short_description = '=HYPERLINK("x")';
      await route.fulfill({ json: reply });
    });
    const [headings, ...rows] = await downloaded(page);
    expect(headings).toMatch(/^"Number","Short description",.*"Opened \(.+\)"/);
    expect(rows).toHaveLength(simulator.rows("incident").length);
    expect(rows[0]).toMatch(/^"INC\d+","'=HYPERLINK\(""x""\)",.*"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d"/);
  });

  it("keeps markup as text, in a record and in a question", async () => {
    const [record] = incidents(({ short_description: text }) => text.includes("<img"));
    const page = await signInAsking(record.number);
    expect(await texts(page, "td")).toContain(record.short_description);
    expect(await page.locator("#answer :is(img, b)").count()).toBe(0);

    const question = 'incidents about "<img src=x>"';
    await ask(page, question);
    expect(await texts(page, ".asked")).toEqual([question]);
    expect(await page.locator("#answer img").count()).toBe(0);
  });

  it("answers each example, at a phone's width", async () => {
    const page = await signInAsking("incidents", {
      viewport: { width: 320, height: 740 },
      colorScheme: "dark",
    });
    for (const question of LANGUAGES.flatMap(({ examples }) => examples)) {
      await press(page, question);
      await answered(page);
      expect(await texts(page, ".asked, .verdict > .badge")).toEqual([question, "Understood"]);
      expect(await page.locator("#answer :is(tbody tr, .figure, .bars, .trend)").count()).toBeGreaterThan(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });

  it("stays signed in through an outage, and says when ServiceNow has ended the sign-in", async () => {
    const page = await signInAsking("incidents");
    simulator.fail("hibernating", { path: "/table/incident" });
    await ask(page, "incidents");
    expect(await texts(page, "#account, [role=alert]")).toEqual([
      "Sign out",
      expect.stringContaining("asleep"),
    ]);
    simulator.revokeTokens(DEMO.people.agent);
    await ask(page, "incidents");
    expect(await texts(page, "#account, [role=alert]")).toEqual([
      "Sign in",
      expect.stringContaining("ended"),
    ]);
  });

  it("holds a token that only reads, and revokes it at sign-out", async () => {
    const page = await signInAsking("incidents");
    const { tokens } = JSON.parse(await page.evaluate(() => sessionStorage.getItem("session")));
    expect(tokens.scope).toBe("read");
    await press(page, "Sign out");
    await page.getByRole("button", { name: "Sign in" }).waitFor();
    expect(await page.locator("td").count()).toBe(0);
    const headers = { authorization: `Bearer ${tokens.access_token}` };
    expect((await fetch(server.url, { headers })).status).toBe(401);
  });

  it("says who is signed in, and at sign-out leaves nothing of them in any tab", async () => {
    const page = await signInAsking("incidents");
    const other = await page.context().newPage();
    await other.goto(server.origin);
    for (const button of ["Sign in", "Allow"]) await press(other, button);
    await other.getByText("Signed in as Noor Haddad").waitFor();
    await ask(other, "problems");
    await page.reload();
    await page.getByText("Signed in as Noor Haddad").waitFor();
    await ask(page, "incidents");

    await press(page, "Sign out");
    for (const tab of [page, other]) {
      await tab.getByText("You are signed out here").waitFor();
      expect(await texts(tab, "#person, #account, td")).toEqual(["", "Sign in"]);
      expect(await tab.getByLabel("Question", { exact: true }).inputValue()).toBe("");
    }

    const [popup] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByText("Sign out of ServiceNow too").click(),
    ]);
    await popup.waitForLoadState();
    for (const button of ["Sign in", "Allow", /Tomas Berg/, "Allow"]) await press(page, button);
    await page.getByText("Signed in as Tomas Berg").waitFor();
    expect(await page.locator("td").count()).toBe(0);
  });

  it("says so when consent is denied", async () => {
    const page = await open();
    for (const button of ["Sign in", "Deny"]) await press(page, button);
    expect(await page.getByRole("alert").textContent()).toBe("The person denied access.Try again");
  });

  it("writes each client's set-up from the choices, by keyboard", async () => {
    const page = await open();
    for (const box of await page.locator("[name=toolset]:checked").elementHandles()) await box.press("Space");
    await page.getByLabel("Read only").press("Space");
    // The last toolset stays on, since a URL that names none offers them all.
    const url = `${server.url}?toolsets=catalog&read_only=true`;
    const shown = () => texts(page, "#connect code:visible");
    expect(await shown()).toEqual([url, `claude mcp add --transport http servicenow "${url}"`]);

    await page.getByRole("radio", { name: "Claude Code" }).press("ArrowRight");
    expect(await texts(page, "#connect .notice:visible")).toEqual([
      expect.stringContaining("ChatGPT cannot reach"),
    ]);
    await page.keyboard.press("ArrowRight");
    expect(JSON.parse((await shown())[1])).toEqual({ servers: { servicenow: { type: "http", url } } });
  });
});
