import { expect, test } from "vitest";
import { brief, converse } from "./harness.ts";

const OPEN = "active=true^state!=6";

test.each([
  ["What's on Ada Okonkwo's plate?", `incident ${OPEN}^assigned_to=ada`],
  ["everything Ada has logged in the past month", "incident caller_id=ada^sys_created_on>=monthsAgo(1)"],
  ["How many did Ada get through this month?", "incident resolved_by=ada^resolved_at:ThisMonth count"],
  ["How busy is Network?", `incident assignment_group=network^${OPEN} count`],
  ["Which office gives us the most trouble?", "incident count by location"],
  ["Is anything assigned to people who've left?", "task active=true^assigned_to.active=false"],
  [
    "Is there anything sitting with me for sign-off?",
    "sysapproval_approver approver=getUserID()^state=requested",
  ],
  ["Is there any maintenance next week?", "change_request start_date:NextWeek"],
  ["Is anyone planning to touch web-03 next week?", "change_request cmdb_ci=web-03^start_date:NextWeek"],
  ["What does Ada have checked out?", "alm_hardware assigned_to=ada"],
  [
    "When was Ada's laptop bought?",
    "cmdb_ci_computer assigned_to=ada^sys_class_nameINcmdb_ci_computer,cmdb_ci_pc_hardware",
  ],
  ["Until when is web-03 under warranty?", "cmdb_ci sys_id=web-03"],
  ["What do I have open this morning?", "task assigned_to=getUserID()^active=true"],
  ["What's happening with web-03?", `incident cmdb_ci=web-03^${OPEN}`],
  ["How many changes are in review, and whose are they?", "change_request state=0 count by assigned_to"],
  ["When did we buy web-03?", "cmdb_ci sys_id=web-03"],
])("%s", (question, reading) => expect(brief(question)).toBe(reading));

test.each([
  "open invoices",
  "how many open expenses",
  "closed accounts this week",
  "Osaka yesterday",
  "Is it resolved?",
])("no table is guessed for %s", (question) => expect(brief(question)).toBe("no table"));

test.each([
  ["When was INC0010001 opened and when was it resolved?", ["opened_at", "resolved_at"]],
  ["Who owns web-03 and which group supports it?", ["owned_by", "support_group"]],
  ["What model of laptop does Ada have?", ["model_id"]],
  ["What office is Ada's manager in?", ["manager.location"]],
])("%s shows all that it asks for", (question, columns) =>
  expect(converse(question).reading.columns).toEqual(expect.arrayContaining(columns)),
);

test("only the likeliest guess is searched for a name that may be misspelt", () => {
  const { searches } = converse("Who is the manager of Adaa Okonkow?").facts;
  const tables = searches.filter(({ match }) => match === "similar").map(({ table }) => table);
  expect(new Set(tables).size).toBe(1);
});
