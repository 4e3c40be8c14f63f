import { expect, test } from "vitest";
import { brief, read } from "./harness.ts";

const about = (word, body = "description") => `short_descriptionLIKE${word}^OR${body}LIKE${word}`;
const MINE = "assigned_to=getUserID()^ORcaller_id=getUserID()";

test.each([
  ["outlook not syncing", `incident ${about("outlook")}`],
  ["printer jammed Osaka", `incident ${about("printer")}^location=osaka`],
  ["Has anyone else reported VPN problems today?", `incident ${about("VPN")}^sys_created_on:Today`],
  ["web-03 keeps crashing, is there a known issue?", "incident active=true^state!=6^cmdb_ci=web-03"],
  ["wifi yesterday", `incident ${about("wifi")}^sys_created_on:Yesterday`],
  ["wifi", `kb_knowledge ${about("wifi", "text")}`],
  ["What's been logged in the last 30 minutes?", "incident sys_created_on>=minutesAgo(30)"],
  ["Ada Okonkwo", "sys_user sys_id=ada"],
  ["certificates", "no table"],
])("with no table named: %s", (question, reading) => expect(brief(question)).toBe(reading));

test.each([
  ["Is my ticket resolved?", `incident ${MINE}`, "state"],
  ["Has Ada's laptop request been approved?", `sc_req_item requested_for=ada^${about("laptop")}`, "approval"],
  ["Has my second monitor shipped?", `sc_req_item requested_for=getUserID()^${about("monitor")}`, "stage"],
  ["Are INC0010001 and INC0010002 both open?", "incident number=INC0010001^ORnumber=INC0010002", "state"],
  ["Has anybody replied on INC0010001?", "incident number=INC0010001", "comments"],
  ["Why was INC0010001 closed?", "incident number=INC0010001", "close_notes"],
  [
    "Has Ada approved CHG0030001?",
    "sysapproval_approver approver=ada^sysapproval.number=CHG0030001",
    "state",
  ],
  ["When was the VPN article updated?", `kb_knowledge ${about("VPN", "text")}`, "sys_updated_on"],
])("what is asked of a record is shown, and is no filter: %s", (question, reading, column) => {
  expect(brief(question)).toBe(reading);
  expect(read(question).columns).toContain(column);
});

test.each([
  ["Does INC0010001 have any child incidents?", "incident parent_incident.number=INC0010001"],
  ["tickets about printers", `incident ${about("printer")}`],
  ["tickets about Teams", `incident ${about("Teams")}`],
  ["Any update on my laptop request?", `sc_req_item requested_for=getUserID()^${about("laptop")}`],
  [
    "oldest ticket in my queue",
    "incident assigned_to=getUserID()^active=true^state!=6^ORDERBYsys_created_on",
  ],
  ["requests from my team", "sc_request requested_for.manager=getUserID()"],
  ["tickets I raised for Ada", "incident opened_by=getUserID()^caller_id=ada"],
  ["INC0010001 to INC0010009", "incident number>=INC0010001^number<=INC0010009"],
  ["status of INC0010001 and CHG0030001", "task number=INC0010001^ORnumber=CHG0030001"],
  ["tickets Ada opened for May", "incident opened_by=ada^caller_id=may"],
  ["tickets raised by or on behalf of Ada", "incident opened_by=ada^ORcaller_id=ada"],
  ["Has Ada got anything open with us?", "incident caller_id=ada^active=true^state!=6"],
  ["approvals for my requests", "sysapproval_approver sysapproval.opened_by=getUserID()"],
  ["Don't I have any approvals?", "sysapproval_approver approver=getUserID()"],
  ["incidents opened by the user", "incident opened_by=getUserID()"],
  ["I work in Osaka. Any P1s?", "incident location=osaka^priority=1"],
  ["I was off yesterday, any P1s?", "incident priority=1^sys_created_on:Yesterday"],
  ["incidents that came from email", "incident contact_type=email"],
  [
    "incidents except P4 and whatever is assigned to Ada",
    "incident priority!=4^ORpriorityISEMPTY^assigned_to!=ada^ORassigned_toISEMPTY",
  ],
  [
    "incidents except P4 and the ones assigned to Ada",
    "incident priority!=4^ORpriorityISEMPTY^assigned_to!=ada^ORassigned_toISEMPTY",
  ],
  ["incidents except P4 and those assigned to me that are on hold", "unclear"],
  ["pending incidents", "incident active=true^state!=6"],
  ["untriaged incidents", "incident state=1"],
  ["our oldest tickets", "incident active=true^state!=6^ORDERBYsys_created_on"],
  ["incidents resolved today, newest first", "incident resolved_at:Today^ORDERBYDESCresolved_at"],
  ["issues with Teams", `incident ${about("Teams")}`],
  ["printer problem", `incident ${about("printer")}`],
  ["tickets about vpn forwarded to the vendor", "unclear"],
  ["incidents about that", "unclear"],
  ["users whose name is duplicated", "unclear"],
  ["servers running hot", "unclear"],
  ["Who has no open tickets?", "unclear"],
  ["tickets I opened and closed", "incident opened_by=getUserID()^closed_by=getUserID()"],
  ["incidents not just for Osaka", "unclear"],
  ["tickets I closed for Ada", "incident closed_by=getUserID()^caller_id=ada"],
  ["Who approved my request?", "sysapproval_approver sysapproval.opened_by=getUserID()^state=approved"],
  ["P2s older than 3 days", "incident priority=2^sys_created_on<daysAgo(3)"],
  ["Who else is in Ada's department?", "unclear"],
  ["incidents with no assignee created today", "incident assigned_toISEMPTY^sys_created_on:Today"],
  ["incidents with no close code that were closed today", "incident close_codeISEMPTY^closed_at:Today"],
  ["incidents sorted by last updated", "incident ORDERBYDESCsys_updated_on"],
  ["Ada's backlog", "incident assigned_to=ada^active=true^state!=6"],
  ["what are people calling about most", "incident count by category"],
  ["incidents where Ada is the caller but someone else opened them", "unclear"],
])("%s", (question, reading) => expect(brief(question)).toBe(reading));

test.each([
  ["outlook not syncing", "Only what is at fault"],
  ["incidents in Software", "was read as the category"],
])("%s states its default", (question, stated) =>
  expect(read(question).assumptions.join()).toContain(stated),
);

test("a purpose that may hold the subject is not passed over", () =>
  expect(brief("Show open incidents so I can follow up on the forklift")).toBe("unclear"));
