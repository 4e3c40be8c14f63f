import { expect, test } from "vitest";
import { brief, read } from "./harness.ts";

test.each([
  ["It's been a crazy day. How many incidents came in today?", "incident sys_created_on:Today count"],
  ["List the changes for next week so I can warn the business.", "change_request start_date:NextWeek"],
  ["Ada is out sick today. What's assigned to her?", "task active=true^assigned_to=ada"],
  ["I can't connect to the wifi. Is there a guide?", "kb_knowledge short_descriptionLIKEwifi^ORtextLIKEwifi"],
  ["tickets Ada has raised this year", "incident caller_id=ada^sys_created_on:ThisYear"],
  ["what changes went in over the weekend", "change_request start_dateBETWEEN2026-11-14@2026-11-15"],
  ["How do I contact Ada Okonkwo?", "sys_user sys_id=ada"],
  ["show me Brightpay tickets", "incident short_descriptionLIKEBrightpay^ORdescriptionLIKEBrightpay"],
  ["Any update on INC0010001? It's still not working.", "incident number=INC0010001"],
  [
    "Ada is off next week. Which changes are scheduled then for her?",
    "change_request start_date:NextWeek^assigned_to=ada",
  ],
  [
    "We freeze from Dec 18 to Jan 4, has anybody booked a change in there?",
    "change_request start_dateBETWEEN2026-12-18@2027-01-04",
  ],
  ["I'm visiting Osaka. Any open tickets from that office?", "incident active=true^state!=6^location=osaka"],
  [
    "The caller's name is Ada Okonkwo, what has she raised today?",
    "incident caller_id=ada^sys_created_on:Today",
  ],
  [
    "What did I close out yesterday? Need it for standup",
    "incident closed_by=getUserID()^closed_at:Yesterday",
  ],
  ["Ada left last week, is her account still active?", "sys_user sys_id=ada"],
  ["We're patching web-03 on Saturday, what depends on it?", "cmdb_rel_ci child=web-03"],
  ["What's waiting for approval ahead of the CAB?", "change_request approval=requested"],
  ["I need to reboot orders-db. Who owns it?", "cmdb_ci sys_id=orders-db"],
])("%s", (question, reading) => expect(brief(question)).toBe(reading));

test.each([
  "It's been a busy day today. How many incidents have we had?",
  "Which changes are scheduled before the audit?",
  "I have two tickets, which are open?",
  "web-03 rebooted overnight. Was there a change for that?",
  "I'm in Osaka, which incidents are open?",
  "I'm working on the forklift, are there any open tickets?",
])("a remark that may choose records is not passed over in %s", (question) =>
  expect(read(question).assumptions.join()).not.toContain("reason for asking"),
);

test("a name that a pronoun stands for has the pronoun's span", () => {
  const question = "Ada Okonkwo is out sick. Which tasks are assigned to her and overdue?";
  const spans = read(question).conditions.flatMap(({ spans }) => spans);
  expect(spans.map(({ start, end }) => question.slice(start, end))).toEqual(["assigned to her", "overdue"]);
});
