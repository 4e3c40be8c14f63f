import { describe, expect, test } from "vitest";
import { brief, converse, read } from "./harness.ts";

const OPEN = "active=true^state!=6";
const RESPONSE = "sla.target=response^ORsla.nameLIKEresponse";
const OF_CLASS = "cmdb_ci.sys_class_nameINSTANCEOF";

describe.each(
  Object.entries({
    orders: [
      ["top 10 incidents by longest time to resolve", "incident ORDERBYDESCcalendar_stc limit 10"],
      ["last 10 closed changes", "change_request state=3^ORDERBYDESCclosed_at limit 10"],
      ["groups in alphabetical order", "sys_user_group ORDERBYname"],
      ["incidents ordered by number Z-A", "incident ORDERBYDESCnumber"],
      ["assets by purchase date", "alm_asset ORDERBYpurchase_date"],
      ["the ten most requested items", "sc_req_item count by cat_item limit 10"],
    ],
    groupings: [
      ["incidents by CI class", "incident count by cmdb_ci.sys_class_name"],
      [
        "incidents per application",
        `incident ${OF_CLASS}cmdb_ci_appl^OR${OF_CLASS}cmdb_ci_service count by cmdb_ci`,
      ],
      ["which servers cause the most incidents", `incident ${OF_CLASS}cmdb_ci_server count by cmdb_ci`],
      ["count open incidents and group them by priority", `incident ${OPEN} count by priority`],
      ["incidents, group by: priority", "incident count by priority"],
      ["P1 incidents vs P2 incidents", "incident priorityIN1,2 count by priority"],
      ["who keeps logging P1 incidents", "incident priority=1 count by caller_id"],
      ["most frequently changed CIs", "change_request count by cmdb_ci"],
      ["top 5 CIs by total downtime", "cmdb_ci_outage sum duration by cmdb_ci limit 5"],
      [
        "percentage of response SLAs breached",
        `task_sla ${RESPONSE} share ${RESPONSE}^has_breached=true count`,
      ],
    ],
    "work that took long or is not over": [
      ["resolved incidents that took over 4 hours", "incident state=6^calendar_stc>14400"],
      ["changes that are done but still need a review", "change_request state=0"],
    ],
    "the date of a change": [
      ["changes this week", "change_request start_date:ThisWeek"],
      ["今日の変更", "change_request start_date:Today"],
      ["changes from this week", "change_request sys_created_on:ThisWeek"],
      ["changes this month", "change_request sys_created_on:ThisMonth"],
      ["failed changes last month", "change_request close_code=unsuccessful^closed_at:LastMonth"],
    ],
    "words that could be read in another way": [
      ["who's in Service Desk and who runs it", "unclear"],
      ["Wer sind die Kollegen von Ada", "unclear"],
      ["incidents avec pièce jointe", "unclear"],
      ["Incidents mit Anhang", "unclear"],
      ["cuántas incidencias abiertas hay hoy", `incident ${OPEN} count`],
    ],
    "a period beside an event": [
      ["incidents assigned to Ada last week", "incident assigned_to=ada^sys_created_on:LastWeek"],
      ["reopened incidents last week", "incident reopen_count>0^reopened_time:LastWeek"],
      ["incidents that got assigned to Ada last week", "unclear"],
      ["incidents for Osaka last week", "incident location=osaka^sys_created_on:LastWeek"],
      ["incidents routed to Service Desk yesterday", "unclear"],
      ["articles due for review this month", "kb_knowledge valid_to:ThisMonth"],
      ["incidents reassigned per week", "unclear"],
      ["top resolution codes last month", "incident resolved_at:LastMonth count by close_code"],
      ["incidents raised every Monday", "unclear"],
      ["incidencias creadas los lunes", "unclear"],
      ["changes that actually started yesterday", "change_request work_start:Yesterday"],
    ],
    "the last": [
      ["recently rejected requests", "sc_request closed_atISNOTEMPTY^approval=rejected^ORDERBYDESCclosed_at"],
      ["last 10 changes sorted by start date", "change_request ORDERBYDESCstart_date limit 10"],
      ["last 5 incidents sorted by priority", "incident ORDERBYDESCsys_created_on^ORDERBYpriority limit 5"],
      ["the last failed change", "change_request close_code=unsuccessful^ORDERBYDESCclosed_at limit 1"],
    ],
    "the whole and the part": [
      ["what % of P1s came from Osaka", "incident priority=1 share priority=1^location=osaka count"],
      ["Osaka's share of open incidents", `incident ${OPEN} share ${OPEN}^location=osaka count`],
      ["the ratio of P1 to P2 incidents", "incident priorityIN1,2 count by priority"],
      ["share of unassigned P1 incidents by group", "unclear"],
    ],
    "what is counted": [
      ["how many P1 and how many P2", "incident priorityIN1,2 count by priority"],
      ["which team resolved the most incidents", "incident resolved_atISNOTEMPTY count by assignment_group"],
      ["which change caused the most incidents", "incident caused_byISNOTEMPTY count by caused_by"],
      ["top 3 incident categories in each location", "unclear"],
      ["average P1 resolution time", "incident priority=1 avg calendar_stc"],
      ["incident counts for P1 and P2", "incident priorityIN1,2 count by priority"],
      ["are open incidents up or down on last month", "unclear"],
      ["did incidents go down last week", "unclear"],
      ["problems grouped by category, active only", "problem active=true count by category"],
      ["incidents by priority, closed last month", "incident closed_at:LastMonth count by priority"],
      ["requests completed late", "sc_request closed_atISNOTEMPTY^closed_atGT_FIELDdue_date"],
      ["catalog items never ordered", "sc_cat_item RLQUERYsc_req_item.cat_item,=0^ENDRLQUERY"],
      ["how many people raised a ticket", "sys_user RLQUERYincident.caller_id,>=1^ENDRLQUERY count"],
      ["problems whose workaround is scheduled", "unclear"],
      ["percentage of P1 incidents resolved this month", "unclear"],
    ],
    comparisons: [
      [
        "who resolved more incidents last month, Ada or Lucía?",
        "incident resolved_at:LastMonth^resolved_byINada,lucia count by resolved_by",
      ],
      ["incidents resolved by Ada vs Lucía", "incident resolved_byINada,lucia count by resolved_by"],
      [
        "reopen rate Ada vs Lucía",
        "incident assigned_toINada,lucia share assigned_toINada,lucia^reopen_count>0 count by assigned_to",
      ],
      [
        "does Service Desk have more open tickets than Network?",
        "incident assignment_groupINservice.desk,network^active=true^state!=6 count by assignment_group",
      ],
      ["incidents opened by Ada vs resolved by Lucía", "unclear"],
      ["email vs phone tickets", "incident contact_typeINemail,phone count by contact_type"],
      [
        "are P1s up or down on last month?",
        "incident priority=1^sys_created_on:LastMonth^ORsys_created_on:ThisMonth per month of sys_created_on count",
      ],
      [
        "compare the number of incidents opened in Q2 2026 and Q3 2026",
        "incident opened_atBETWEEN2026-04-01@2026-06-30^ORopened_atBETWEEN2026-07-01@2026-09-30 per quarter of opened_at count",
      ],
      [
        "are we getting any faster at fixing P1s?",
        "incident resolved_atISNOTEMPTY^priority=1 per month of resolved_at avg calendar_stc",
      ],
    ],
    "percentages and exceptions": [
      [
        "percentage of requests approved this year",
        "sc_request sys_created_on:ThisYear share sys_created_on:ThisYear^approval=approved count",
      ],
      ["incidents created and resolved per week", "unclear"],
      [
        "percentage of incidents reopened this quarter",
        "incident sys_created_on:ThisQuarter share sys_created_on:ThisQuarter^reopen_count>0 count",
      ],
      [
        "what percent of incidents were reopened, excluding P4",
        "incident priority!=4^ORpriorityISEMPTY share priority!=4^ORpriorityISEMPTY^reopen_count>0 count",
      ],
      [
        "percentage of incidents by category excluding cancelled",
        "incident state!=8^ORstateISEMPTY share groups count by category",
      ],
      [
        "incidents except those on hold and the P5s",
        "incident state!=3^ORstateISEMPTY^priority!=5^ORpriorityISEMPTY",
      ],
    ],
    "dates that lie ahead": [
      ["articles expiring before March", "kb_knowledge valid_to>=nowNoTZ()^valid_to<2027-03-01"],
      ["articles that expired in June", "kb_knowledge valid_toBETWEEN2026-06-01@2026-06-30"],
      ["changes planned until Friday", "change_request start_dateBETWEENnowNoTZ()@2026-11-20"],
      ["changes scheduled in March", "change_request start_dateBETWEEN2026-03-01@2026-03-31"],
      ["changes over Thanksgiving weekend", "change_request start_dateBETWEEN2026-11-26@2026-11-29"],
      ["tasks due before Christmas", "task due_date<2026-12-25"],
    ],
    "lengths of time": [
      [
        "longest-running incidents resolved this quarter",
        "incident resolved_at:ThisQuarter^ORDERBYDESCcalendar_stc",
      ],
      ["longest-running incidents", "incident active=true^state!=6^ORDERBYsys_created_on"],
      ["incidents resolved for more than 5 days", "incident state=6^resolved_at<daysAgo(5)"],
      [
        "requests awaiting approval for more than a week",
        "sc_request approval=requested^sys_created_on<daysAgo(7)",
      ],
    ],
    "one period for two events": [
      [
        "changes that failed or were cancelled before March 2026",
        "change_request close_code=unsuccessful^closed_at<2026-03-01^NQstate=4^closed_at<2026-03-01",
      ],
      ["incidents over Christmas", "incident sys_created_onBETWEEN2025-12-24@2025-12-26"],
      [
        "changes that failed or were cancelled last month",
        "change_request close_code=unsuccessful^closed_at:LastMonth^NQstate=4^closed_at:LastMonth",
      ],
      [
        "incidents resolved or cancelled last week",
        "incident resolved_at:LastWeek^NQstate=8^closed_at:LastWeek",
      ],
      ["incidents opened by Ada or closed last week", "incident opened_by=ada^ORclosed_at:LastWeek"],
      [
        "compare incidents closed this month to last month",
        "incident closed_at:ThisMonth^ORclosed_at:LastMonth per month of closed_at count",
      ],
      ["average time to resolve these days", "unclear"],
    ],
    equipment: [["missing or stolen devices", "cmdb_ci_hardware install_statusIN100,8"]],
    people: [
      [
        "who has more than 5 open incidents?",
        "sys_user RLQUERYincident.assigned_to,>5^active=true^state!=6^ENDRLQUERY",
      ],
      [
        "members of Network with no active incidents assigned",
        "sys_user RLQUERYsys_user_grmember.user,>=1^group=network^ENDRLQUERY^RLQUERYincident.assigned_to,=0^active=true^ENDRLQUERY",
      ],
      [
        "top 10 callers by number of incidents, with their department",
        "incident count by caller_id,caller_id.department limit 10",
      ],
      ["tickets I have raised so far this year", "incident caller_id=getUserID()^sys_created_on:ThisYear"],
      [
        "my last incident, including the latest comment",
        "incident assigned_to=getUserID()^ORcaller_id=getUserID()^ORDERBYDESCsys_created_on limit 1",
      ],
    ],
    conditions: [
      ["incidents closed but not resolved", "incident state=7^resolved_atISEMPTY"],
      [
        "changes that finished after their planned end",
        "change_request work_endISNOTEMPTY^work_endGT_FIELDend_date",
      ],
      ["incidents between 10/01/2026 and 10/15/2026", "incident sys_created_onBETWEEN2026-10-01@2026-10-15"],
      ["incidents between 01/10/2026 and 15/10/2026", "incident sys_created_onBETWEEN2026-10-01@2026-10-15"],
      ["incidents updated more than 10 times", "incident sys_mod_count>10"],
      ["assets assigned to Finance", "alm_asset department=finance"],
      ["CIs created today", "cmdb_ci sys_created_on:Today"],
      ["RHEL servers", "cmdb_ci_server osLIKERed Hat^ORosLIKERHEL"],
      ['records from the "cmdb_ci_server" table', "cmdb_ci_server"],
      ["incident history for web-03", "incident cmdb_ci=web-03"],
    ],
    "what no query says": [
      ["how many incidents did Service Desk open", "unclear"],
      ["what have we retired this year in the CMDB", "unclear"],
      ["changes longer than 4 hours", "unclear"],
      ["incident history for INC0010001", "unclear"],
      ["incidents between 10/01/2026 and 10/05/2026", "unclear"],
    ],
    "the asker's department and location": [
      ["incidents reported by people in my department", "incident caller_id.department=finance"],
      ["printers in my office", "cmdb_ci_printer location=osaka"],
      ["who else is in my department", "sys_user department=finance"],
    ],
  }),
)("%s", (_, cases) => {
  test.each(cases)("%s", (question, expected) => expect(brief(question)).toBe(expected));
});

test("a change that is still being implemented overruns by its planned end", () => {
  expect(brief("changes in Implement that overran")).toMatch(/state=-1\^end_date</);
});

test.each(["open incidents, including the business justification", "assets received in October"])(
  "%s is declined where the field is missing",
  (question) => expect(read(question).status).not.toBe("complete"),
);

test("an asker with no department is told so", () => {
  const { reading } = converse("incidents from my department", {}, {});
  expect(reading.problems).toMatchObject([{ message: expect.stringContaining("shows no department") }]);
});

test.each([
  ["services and owners", ["owned_by"]],
  ["open incidents with the number, priority and who's assigned", ["number", "priority", "assigned_to"]],
  ["the opened and resolved dates of INC0010001", ["opened_at", "resolved_at"]],
  ["resolution notes and duration for INC0010001", ["close_notes", "calendar_duration"]],
  ["changes implemented yesterday and were they successful", ["close_code"]],
])("%s shows its columns", (question, columns) => {
  expect(read(question)).toMatchObject({ status: "complete", columns });
});

test.each([
  ["changes scheduled since January 1", "changements planifiés depuis le 1er janvier"],
  ["Drucker ohne Garantie", "imprimantes sans garantie"],
  ["incidents clos par mois d'ouverture", "closed incidents by month created"],
  ["quels incidents sont ouverts depuis septembre", "which incidents have been open since September"],
])("%s reads as %s", (question, other) => {
  expect(read(question).status).toBe("complete");
  expect(brief(question)).toBe(brief(other));
});
