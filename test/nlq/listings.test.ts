import { describe, expect, test } from "vitest";
import { rewritesOf } from "../../src/nlq/suggest/rewrites.ts";
import { brief, read } from "./harness.ts";

const OPEN = "active=true^state!=6";
const reads = (question, expected) => expect(brief(question)).toBe(expected);

describe("a period or an order goes by the date that the question is about", () => {
  test.each([
    ["changes scheduled next week, soonest first", "change_request start_date:NextWeek^ORDERBYstart_date"],
    ["tasks due this week, earliest first", "task due_date:ThisWeek^ORDERBYdue_date"],
    [
      "changes scheduled next week, newest first",
      "change_request start_date:NextWeek^ORDERBYDESCsys_created_on",
    ],
    ["incidents over the last month", "incident sys_created_on>=monthsAgo(1)"],
    ["catalog tasks that were completed last week", "sc_task state=3^closed_at:LastWeek"],
    ["CIs whose warranty expires next quarter", "cmdb_ci warranty_expiration:NextQuarter"],
    ["changes planned for January", "change_request start_dateBETWEEN2027-01-01@2027-01-31"],
    ["changes implemented in January", "change_request work_endBETWEEN2026-01-01@2026-01-31"],
    ["SLAs completed this week", "task_sla stage=completed^end_time:ThisWeek"],
    ["the next 5 changes", "change_request start_date>nowNoTZ()^ORDERBYstart_date limit 5"],
    ["outages yesterday", "cmdb_ci_outage begin:Yesterday"],
    ["changes that failed last month", "change_request close_code=unsuccessful^closed_at:LastMonth"],
    ["the change calendar for next week", "change_request start_date:NextWeek"],
    ["changes implemented last week", "change_request work_end:LastWeek"],
    ["articles retired last year", "unclear"],
    ["incidents escalated yesterday", "unclear"],
    [
      "top 10 catalog items ordered this month",
      "sc_req_item sys_created_on:ThisMonth count by cat_item limit 10",
    ],
    ["new incidents per day this month", "incident sys_created_on:ThisMonth per day of sys_created_on count"],
  ])("%s", reads);
});

describe("lengths of time", () => {
  test.each([
    ["outages this month, longest first", "cmdb_ci_outage begin:ThisMonth^ORDERBYDESCduration"],
    ["total downtime last month", "cmdb_ci_outage begin:LastMonth sum duration"],
    ["incidents resolved in under 2 hours", "incident calendar_stc<7200"],
    ["open tickets over 30 days", `incident ${OPEN}^sys_created_on<daysAgo(30)`],
    ["on hold tickets over 30 days", "unclear"],
    [
      "SLAs over 75% not yet breached",
      "task_sla business_percentage>75^stageINin_progress,paused^has_breached=false",
    ],
    [
      "approvals pending for more than 3 days",
      "sysapproval_approver state=requested^sys_created_on<daysAgo(3)",
    ],
  ])("%s", reads);
});

describe("comparing values of one field groups by it", () => {
  test.each([
    ["emergency vs normal changes", "change_request typeINemergency,normal count by type"],
    ["compare P1 and P2 incidents", "incident priorityIN1,2 count by priority"],
    ["P1 vs unassigned incidents", "unclear"],
    ["incidents created vs resolved per week", "unclear"],
  ])("%s", reads);
});

describe("instructions, classes and members", () => {
  test.each([
    ["open the incident list", "incident"],
    ["open my problems", "problem assigned_to=getUserID()"],
    ["open incidents", `incident ${OPEN}`],
    ["open an incident", "unclear"],
    ["problems with a group and an assignee", "problem assignment_groupISNOTEMPTY^assigned_toISNOTEMPTY"],
    ["incidents by group, largest first", "incident count by assignment_group"],
    ["approvals for requested items", "sysapproval_approver sysapproval.sys_class_name=sc_req_item"],
    ["users who logged in today", "sys_user last_login_time:Today"],
    [
      "which published articles have no views",
      "kb_knowledge workflow_state=published^sys_view_count=0^ORsys_view_countISEMPTY",
    ],
    ["which resolved incidents are P1", "incident state=6^priority=1"],
    ["which VIP users are in Osaka", "sys_user vip=true^location=osaka"],
    ["pending requests", "sc_request active=true"],
    ["requests whose state is pending", "sc_request state=-5"],
    ["dashboard incidents", "unclear"],
    ["articles not read in 30 days", "unclear"],
    ["filter incidents by priority 1", "incident priority=1"],
    ["take all changes, get rid of cancelled ones", "change_request state!=4^ORstateISEMPTY"],
    ["incidents missing a category or a group", "incident categoryISEMPTY^ORassignment_groupISEMPTY"],
    ["requests with a total price over 1000", "sc_request price>1000"],
    ["the breakdown of incident priorities", "incident count by priority"],
    ["CIs of class server", "cmdb_ci sys_class_nameINSTANCEOFcmdb_ci_server"],
    ["assets by manufacturer", "alm_asset count by model.manufacturer"],
    ["CIs with no relationships", "unclear"],
    ["how many users are in each group", "sys_user_grmember count by group"],
    ["applications whose owner is no longer active", "cmdb_ci_appl owned_by.active=false"],
  ])("%s", reads);
});

test.each([
  ["problems and who is working on them", ["assigned_to"]],
  ["changes and when they are scheduled", ["start_date"]],
  ["servers and where they are", ["location"]],
  ["problems with their group and age", ["assignment_group", "opened_at"]],
  ["incidents: number, caller", ["number", "caller_id"]],
  ["incidents with assignee", ["assigned_to"]],
  ["incidents with hold reason", ["hold_reason"]],
])("%s shows %s, and filters nothing", (question, columns) => {
  expect(read(question)).toMatchObject({ status: "complete", columns, conditions: [], groupBy: [] });
});

describe("spelling", () => {
  const suggested = (question) => rewritesOf(question, read(question)).map((rewrite) => rewrite.question);

  test.each([
    ["catagory", "category"],
    ["pirority", "priority"],
    ["urgeny", "urgency"],
    ["stste", "state"],
  ])("%s is a slip", (typed, meant) => {
    expect(suggested(`incidents by ${typed}`)).toContain(`incidents by ${meant}`);
  });

  test.each(["stake", "chance", "patent", "attachment"])("%s is a word", (word) => {
    expect(suggested(`incidents by ${word}`)).toEqual([]);
  });
});
