import { expect, it } from "vitest";
import { describeInChromium } from "../support/chromium.ts";
import { people, startServer } from "../support/server.ts";
import { openChat } from "./chat.ts";

const MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>';
const APPROVAL = "CHG0050007";
/** A call for each view, and something that only that view draws. */
const VIEWS = [
  ["search_incidents", {}, ".records"],
  ["aggregate_records", { table: "incident", group_by: ["assignment_group"] }, ".bars"],
  ["get_record", { number: "INC0010001" }, ".timeline"],
  ["get_my_work", {}, ".rows"],
  ["get_ci_relationships", { name: "checkout-api" }, ".graph path"],
];

describeInChromium("the views", (newPage) => {
  async function start({ env = {}, user = people.agent, width = 720 } = {}) {
    const server = startServer({ env });
    const chat = await openChat(
      await newPage({ viewport: { width, height: 2400 } }),
      await server.connect(user),
    );
    return { chat, server, simulator: server.simulator };
  }
  const ask = (chat, description, args = {}) => chat.show("smart_query", { description, ...args });
  const numbers = (chat) => chat.texts(".records td:first-child");
  const position = async (chat) => (await chat.texts(".pager > span"))[0];
  const approvals = (simulator) => simulator.rows("sysapproval_approver").map(({ state }) => state);

  it("pages and sorts a list, and opens a row by keyboard", async () => {
    const { chat } = await start();
    const { records, total } = await ask(chat, "open incidents");
    expect(await chat.texts(".asked")).toEqual(["open incidents"]);
    expect(await numbers(chat)).toEqual(records.map(({ number }) => number));
    expect(await chat.texts("th")).toContain("Opened");

    await chat.press("Next");
    expect(chat.calls).toEqual([
      { name: "smart_query", arguments: { description: "open incidents", offset: 10 } },
    ]);
    expect(await position(chat)).toBe(`11–20 of ${total}`);
    await chat.press("Number");
    await chat.press("Number");
    const sorted = await numbers(chat);
    expect(sorted).toEqual(sorted.toSorted().toReversed());
    expect(await position(chat)).toBe(`1–10 of ${total}`);

    await chat.button(sorted[0]).press("Enter");
    await chat.view.getByText(`Incident · ${sorted[0]}`).waitFor();
    await chat.page.keyboard.press("Enter");
    expect(await chat.texts(".records :focus")).toEqual([sorted[0]]);

    await ask(chat, "last 5 changes");
    const five = await numbers(chat);
    expect(await chat.texts(".pager")).toEqual(["1–5 of 5"]);
    await chat.press("Number");
    expect(await numbers(chat)).toEqual(five.toSorted());

    // This draft has the number of a published article.
    await chat.show("query_records", { table: "kb_knowledge", encoded_query: "number=KB0010001" });
    await chat.view.getByRole("cell", { name: "Draft" }).click();
    await chat.settled();
    expect(await chat.texts("dd")).toContain("Draft");
    expect(await chat.texts(".prose")).toEqual([expect.stringMatching(/^[^<]+$/)]);

    await ask(chat, "my approvals");
    await chat.press(APPROVAL);
    await chat.press(APPROVAL);
    expect(await chat.text()).toContain(`Change Request · ${APPROVAL}`);
  });

  it("lets the last press win, and keeps the page when a call fails", async () => {
    const { chat } = await start();
    await chat.show("query_records", { table: "incident" });
    const first = await numbers(chat);
    const held = Promise.withResolvers();
    chat.before = (call) => call.arguments.offset > 0 && held.promise;
    await chat.button("Next").click();
    await chat.view.locator(".viewer[aria-busy=true]").waitFor();
    await chat.press("Previous");
    held.resolve();
    // The held reply reaches the view before this later one does.
    await chat.press(first[0]);
    await chat.press("Back");
    expect(await numbers(chat)).toEqual(first);

    chat.before = () => Promise.reject(new Error("The chat is offline."));
    await chat.press("Next");
    expect(await chat.texts("[role=alert]")).toHaveLength(1);
    expect(await numbers(chat)).toEqual(first);
    chat.before = async () => {};
    await chat.press("Try again");
    expect(await position(chat)).toMatch(/^11–20/);
  });

  it("lists exactly the records of a pressed group, period or percentage", async () => {
    const { chat, simulator } = await start();
    async function expectListed(selector, count) {
      await chat.view.locator(selector).first().click();
      await chat.settled();
      expect(await position(chat), selector).toMatch(new RegExp(` of ${count}$`));
      await chat.press("Back");
    }
    const query = { table: "incident", encoded_query: "priority=1^NQactive=true", group_by: ["assigned_to"] };
    const { groups } = await chat.show("aggregate_records", query);
    for (const { group, value } of groups.slice(0, 3))
      await expectListed(`.bars button:has-text("${group.assigned_to}")`, value);

    // Neither value is among its field's choices.
    simulator.insert("incident", { short_description: "Imported", category: "fax", state: "42" });
    await chat.show("aggregate_records", { table: "incident", group_by: ["category", "state", "active"] });
    await expectListed('.bars button:has-text("fax · 42 · Active: Yes")', 1);

    for (const args of [{}, { time_zone: "America/Los_Angeles" }]) {
      const trend = await ask(chat, "incidents opened per month in the last 6 months", args);
      await expectListed(".columns button", trend.groups.find(({ value }) => value > 0).value);
    }
    const average = await ask(chat, "average time to resolve incidents per month in the last 6 months");
    await expectListed(".lines button", average.groups.find(({ value }) => value).rows);

    const { share } = await ask(chat, "what percentage of incidents are P1");
    expect(await chat.texts(".figure strong")).toEqual([`${share.percent}%`]);
    await expectListed(".figure button", share.part);
  });

  it("words its remarks with labels, and names no column, setting or tool", async () => {
    const { chat, server } = await start();
    for (const question of [
      "incidents opened per month this year",
      "open tasks",
      "CIs by class",
      "my approvals",
      "incidents by caller department",
    ]) {
      await ask(chat, question);
      expect((await chat.texts(".notes, .assumptions")).join(), question).toMatch(/^[^_]+$/);
    }
    chat.session = await server.connect(people.employee);
    await chat.show("get_record", { number: "INC0010003" });
    expect(await chat.texts(".notice")).toEqual([
      "Not shown. Your ServiceNow account does not have access to this. Your administrator can grant it.",
      "Not shown. You may not read this record's work notes.",
    ]);
  });

  it("sets internal notes apart, in the person's zone, from the text alone", async () => {
    const { chat } = await start();
    const hostContext = { timeZone: "Asia/Tokyo" };
    await chat.show("get_incident", { number: "INC0010001" }, { hostContext, textOnly: true });
    const record = await chat.session.call("get_incident", { number: "INC0010001" });
    expect(await chat.texts(".internal .prose")).toEqual(record.work_notes.map(({ value }) => value));
    expect(await chat.texts(".public .prose")).toEqual(record.comments.map(({ value }) => value));
    expect(await chat.texts("dt")).toContain("Configuration item");
    const inTokyo = new Date(Date.parse(record.opened_at) + 9 * 3_600_000).toISOString().slice(11, 16);
    expect((await chat.texts(".milestone"))[0]).toContain(inTokyo);
    await chat.view.getByLabel("Hide internal notes").check();
    expect(await chat.text()).not.toContain(record.work_notes[0].value);

    await chat.press("Show SLAs and related records");
    expect(await chat.text()).toMatch(/\d+% used/);
  });

  it("opens an approval's confirmation link, and never decides", async () => {
    const { chat, server, simulator } = await start();
    const before = approvals(simulator);
    await chat.show("get_record", { number: APPROVAL });
    await chat.press("Approve…");
    await expect.poll(() => chat.links).toEqual([expect.stringContaining("https://mcp.example.com/confirm")]);

    await chat.show("get_my_work");
    chat.opensLinks = false;
    await chat.press("Reject…");
    await chat.view.getByRole("textbox").fill("Not this week");
    await chat.press("Continue");
    await chat.view.getByText("Open this in your browser").waitFor();
    expect(chat.calls.at(-1).arguments).toEqual({
      number: APPROVAL,
      decision: "reject",
      comment: "Not this week",
    });

    // In these two, the real call would decide.
    const agreeing = await server.connect(people.agent, {
      onElicit: () => ({ action: "accept", content: {} }),
    });
    const unconfirmed = await startServer({ simulator, env: { REQUIRE_CONFIRMATION: "false" } }).connect();
    for (const session of [agreeing, unconfirmed]) {
      Object.assign(chat, { session, calls: [] });
      await chat.show("get_my_work");
      await chat.press("Approve…");
      expect(await chat.text()).toContain("decide in ServiceNow");
      expect(chat.calls.map((call) => call.arguments.dry_run)).toEqual([true]);
    }
    expect(approvals(simulator)).toEqual(before);
  });

  it("draws every CI with an arrow, and centres on a pressed one", async () => {
    const { chat } = await start();
    const { upstream, downstream } = await chat.show("get_ci_relationships", { name: "checkout-api" });
    const names = [...upstream, ...downstream].map(({ name }) => name);
    expect((await chat.texts("button.ci strong")).sort()).toEqual(names.sort());
    await expect.poll(() => chat.view.locator(".graph path").count()).toBe(names.length);
    expect(await chat.texts("button.ci span")).toEqual(expect.arrayContaining(["Application", "ESX Server"]));
    await chat.press(/orders-db/);
    expect(await chat.texts(".start")).toEqual(["orders-db"]);
  });

  it("follows the host's theme at 320 px, and keeps markup as text", async () => {
    const { chat, simulator } = await start({ width: 320 });
    for (const [table, field] of [
      ["incident", "short_description"],
      ["sys_user_group", "name"],
      ["cmdb_ci", "name"],
    ]) {
      const rows = simulator.rows(table).filter(({ name }) => name !== "checkout-api");
      for (const row of rows) simulator.update(row.sys_class_name || table, row.sys_id, { [field]: MARKUP });
    }
    const body = chat.view.locator("body");
    const background = () => body.evaluate((element) => getComputedStyle(element).backgroundColor);
    for (const [name, args, drawn] of VIEWS) {
      await chat.show(name, args, { hostContext: { theme: "dark" } });
      await chat.view.locator(drawn).first().waitFor({ state: "attached" });
      expect(await chat.text(), name).toContain(MARKUP);
      expect(await chat.view.locator("img, b").count(), name).toBe(0);
      expect(await body.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
      expect(await background(), name).toBe("rgb(25, 32, 34)");
    }
    const styles = { variables: { "--color-background-primary": "rgb(250, 249, 245)" } };
    await chat.page.evaluate((context) => window.bridge.setHostContext(context), { theme: "light", styles });
    await expect.poll(background).toBe("rgb(250, 249, 245)");
  });

  it("says when a result is empty, or an error", async () => {
    const { chat, simulator } = await start({ user: people.admin });
    simulator.insert("cmdb_ci_server", { name: "spare-01" });
    const none = { table: "incident", encoded_query: "number=INC9999999" };
    const empty = [
      ["query_records", none, "No records to show."],
      ["aggregate_records", { ...none, group_by: ["priority"] }, "No records match."],
      ["get_my_work", {}, "Nothing is waiting for you."],
      ["get_ci_relationships", { name: "spare-01" }, "No dependencies are recorded."],
    ];
    for (const [name, args, sentence] of empty) {
      await chat.show(name, args);
      expect(await chat.texts(".empty"), name).toEqual([sentence]);
    }
    await chat.show("search_incidents", { caller: "Elena Rosi" });
    expect(await chat.text()).toContain("It could be: Elena Rossi");
    simulator.fail("server_error", { times: Infinity });
    for (const [name, args] of VIEWS) {
      expect(await chat.show(name, args), name).toHaveProperty("error");
      expect(await chat.texts("[role=alert]"), name).toEqual([expect.stringMatching(/^[A-Z][^{]+$/)]);
    }
  });
});
