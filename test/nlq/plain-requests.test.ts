import { expect, test } from "vitest";
import { brief, read } from "./harness.ts";

const about = (word, body = "description") => `short_descriptionLIKE${word}^OR${body}LIKE${word}`;
const OPEN = "active=true^state!=6";
const ADAS = "assigned_to=ada^ORcaller_id=ada";

test.each([
  "Find open incidents and summarize them",
  "List open incidents and give me a brief summary of each",
  "Use ServiceNow to find open incidents",
  "Show open incidents as a bulleted list",
  "Review the open incidents",
  "Let's start with an easy one: which incidents are open?",
  "current incidents",
  "Tell me about the open incidents",
  "I need information about open incidents",
  "Make a list of open incidents",
  "How many incidents are open? List them.",
])("the frame of a request changes nothing: %s", (question) =>
  expect(brief(question)).toBe(`incident ${OPEN}`),
);

test.each([
  ["Do we have any P1s at the moment?", `incident priority=1^${OPEN}`],
  ["Service Desk queue", `incident assignment_group=service.desk^${OPEN}`],
  [
    "unassigned tickets in the Service Desk queue",
    `incident assigned_toISEMPTY^assignment_group=service.desk^${OPEN}`,
  ],
  [
    "tickets in my queue older than a week",
    `incident assigned_to=getUserID()^${OPEN}^sys_created_on<daysAgo(7)`,
  ],
  ["users with an empty email or title", "sys_user emailISEMPTY^ORtitleISEMPTY"],
  ["how many tickets got sorted", "incident resolved_atISNOTEMPTY count"],
  [
    "incidents resolved by anyone other than Ada",
    "incident resolved_by!=ada^ORresolved_byISEMPTY^resolved_atISNOTEMPTY",
  ],
  ["who manages Service Desk and how many members does it have", "unclear"],
  ["What can I pick up?", `incident ${OPEN}^assigned_toISEMPTY`],
  ["Show Ada's ticket history", `incident ${ADAS}`],
  ["Check whether Ada Okonkwo has any tickets", `incident ${ADAS}`],
  ["Has anybody ordered an iPhone?", `sc_req_item ${about("iPhone")}`],
  ["List the laptops in the catalog", `sc_cat_item nameLIKElaptop^OR${about("laptop")}`],
  ["Is there an article that can help with printer problems?", `kb_knowledge ${about("printer", "text")}`],
  ["incidents raised by Finance", "incident caller_id.department=finance"],
  ["users whose email ends with @example.com", "sys_user emailENDSWITH@example.com"],
  ["Get my user information", "sys_user sys_id=getUserID()"],
  ["Who hasn't got a manager?", "sys_user managerISEMPTY"],
])("%s", (question, reading) => expect(brief(question)).toBe(reading));

test.each([
  ["What group is INC0010001 assigned to?", ["assignment_group"]],
  ["Where is the caller on INC0010001 located?", ["caller_id.location"]],
  ["Look up Ada Okonkwo and tell me her email", ["email"]],
  ["names and emails of Network members", ["name", "email"]],
  ["Who is working on the VPN incident?", ["assigned_to"]],
  ["Is the VPN incident resolved?", ["state"]],
  ["Who is Ada's manager and what is their email?", ["manager", "manager.email"]],
  ["Summarize PRB0040001 for me", []],
])("the columns that are asked for are shown: %s", (question, columns) => {
  expect(read(question)).toMatchObject({ status: "complete", columns });
});

test.each(["Show the ticket history of INC0010001", "Show the status of request REQ0010001 and its items"])(
  "no part of a question is dropped: %s",
  (question) => expect(brief(question)).toBe("unclear"),
);
