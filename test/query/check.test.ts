import { describe, expect, test } from "vitest";
import { check } from "../../src/query/check.ts";
import { encode, encodeFilter } from "../../src/query/encode.ts";
import { parse } from "../../src/query/parse.ts";
import { and, oneOf, or, where } from "../../src/query/tree.ts";
import { stockSchema } from "../../src/schema/stock/index.ts";
import { failureOf } from "../support/failure.ts";

const schemaOf = (table) => ({ ...stockSchema(table), source: "dictionary" });
const checked = (text, table = "incident") => encode(check(schemaOf, table, parse(text)));

describe("queries copied from ServiceNow pass unchanged", () => {
  test.each([
    "active=true^priority=1^ORpriority=2^ORDERBYDESCopened_at^ORDERBYnumber",
    "priority=1^state=2^NQpriority=2^state=3",
    "opened_atONToday@javascript:gs.beginningOfToday()@javascript:gs.endOfToday()",
    "opened_atBETWEENjavascript:gs.dateGenerate('2026-01-01','00:00:00')@javascript:gs.endOfLastWeek()",
    "opened_atRELATIVEGT@hour@ago@4",
    "opened_atDATEPARTMonday@javascript:gs.datePart('dayofweek','monday','EE')",
    "resolved_atMORETHANopened_at@day@after@1",
    "assigned_toDYNAMIC90d1921e5f510100a9ad2572f2b477fe",
    "assignment_group=javascript:gs.getUser().getMyGroups()",
    "caller_idSAMEASopened_by",
    "RLQUERYtask_sla.task,>=1^has_breached=true^ENDRLQUERY",
    "123TEXTQUERY321=vpn OR wifi",
    "short_descriptionNOT LIKEa=b, c@d^stateNOT IN6,7",
    "caller_id.department.nameSTARTSWITHFin",
    "short_descriptionLIKEＶＰＮ＾ORactive",
  ])("%s", (text) => expect(checked(text)).toBe(text));
});

describe("queries as typed become stored values", () => {
  test.each([
    ["active=true^EQ^ORDERBYnumber", "active=true^ORDERBYnumber"],
    [
      "priority=1^state=1^NQpriority=2^EQ^active=true",
      "priority=1^state=1^active=true^NQpriority=2^active=true",
    ],
    [
      "RLQUERYtask_sla.task,>=1,stage=In progress^ENDRLQUERY",
      "RLQUERYtask_sla.task,>=1^stage=in_progress^ENDRLQUERY",
    ],
    ["GOTOnumberSTARTSWITHINC", "numberSTARTSWITHINC"],
    [" State = on-hold ^ priority IN Critical, ２", "state=3^priorityIN1,2"],
    ["state=Cancelled^active=FALSE", "state=8^active=false"],
    ["ｐｒｉｏｒｉｔｙ＜＝High", "priority<=2"],
    ["opened_at>JavaScript: GS.DaysAgo( 7 );", "opened_at>javascript:gs.daysAgo(7)"],
    ["opened_at>=2026-03-04T09:00:00+09:00", "opened_at>=2026-03-04 00:00:00"],
    ["assignment_group=Service Desk", "assignment_group.name=Service Desk"],
    ["calendar_duration>3600", "calendar_duration>1970-01-01 01:00:00"],
    ["calendar_duration>2 days", "calendar_duration>1970-01-03 00:00:00"],
    ["calendar_duration<javascript:gs.getDurationDate('1 4:0:0')", "calendar_duration<1970-01-02 04:00:00"],
    ["assigned_to=", "assigned_toISEMPTY"],
    [
      "assigned_toDYNAMIC54635e965f510100a9ad2572f2b4774c",
      "assigned_toDYNAMIC90d1921e5f510100a9ad2572f2b477fe",
    ],
    ["opened_atRELATIVEGT@day@ago@3", "opened_atRELATIVEGT@dayofweek@ago@3"],
    ["due_dateRELATIVELT@week@ahead@2", "due_dateRELATIVELT@dayofweek@ahead@14"],
    ["watch_listLIKEme", "watch_listLIKEjavascript:gs.getUserID()"],
  ])("%s", (typed, stored) => expect(checked(typed)).toBe(stored));
});

describe("what ServiceNow would drop or misread is refused", () => {
  test.each([
    ["assignedto=Pat Example", "assigned_to"],
    ["caller_id.emial=x", "email"],
    ["ORDERBYopened_on", "opened_at"],
    ["state=Sleeping", "On Hold (3)"],
    ["state=4", "On Hold (3)"],
    ["state==1", "="],
    ["short_descriptionCONTAINSvpn", "LIKE"],
    ["short_descriptionlikevpn", "LIKE"],
    ["RLQUERYtask_sla.task,>=1^breached=true^ENDRLQUERY", "has_breached"],
  ])("%s, offering %s", (text, offered) => {
    const { code, options = [], hint = "" } = failureOf(() => checked(text));
    expect(code).toBe("INVALID_REQUEST");
    expect(options.includes(offered) || hint.includes(offered)).toBe(true);
  });

  test.each([
    "short_description.name=x",
    "caller_id.manager.manager.manager.name=x",
    "constructor=1",
    "active=maybe",
    "reopen_count>many",
    "opened_at=2026-03-04",
    "opened_atONToday",
    "priorityBETWEEN1",
    "priorityLIKE1",
    "stateIN",
    "activeISEMPTYx",
    "ORactive=true",
    "active=true^NQ",
    "active=true^OR123TEXTQUERY321=vpn",
    "123TEXTQUERY321=a^123TEXTQUERY321=b",
    "short_descriptionLIKEa^^b",
    "GROUPBYstate",
    "RLQUERYtask_sla.task,>=1^has_breached=true",
    "RLQUERYtask_sla.sla,>=1^ENDRLQUERY",
    "priority=javascript:gs.daysAgo(1)",
    `short_descriptionLIKE${"x".repeat(4000)}`,
  ])("%.60s", (text) => expect(failureOf(() => checked(text)).code).toBe("INVALID_REQUEST"));
});

describe("scripts and secrets are refused", () => {
  test.each([
    "number=javascript:gs.getProperty('x')",
    "number=JAVASCRIPT:new GlideRecord('sys_user')",
    "number=ｊａｖａｓｃｒｉｐｔ：evil()",
    "numberINa,javascript:evil()",
    "opened_at>javascript:gs.daysAgo(evil())",
    "opened_at>javascript:gs.daysAgo(1);evil()",
    "opened_at>javascript:gs.daysAgo(1+1)",
    "opened_at>javascript:gs.weeksAgo(1)",
    "opened_at>javascript:gs.nowDateTime()",
    "opened_at>javascript:gs.dateGenerate('2026-01-01','x'+evil+'')",
    "opened_atONjavascript:evil()@2026-01-01@2026-01-02",
    `assigned_toDYNAMIC${"0".repeat(32)}`,
    "caller_id.user_passwordSTARTSWITHa",
    "short_descriptionSAMEAScaller_id.user_password",
    "ORDERBYcaller_id.user_password",
  ])("%s", (text) => expect(failureOf(() => checked(text)).code).toBe("REFUSED"));
});

describe("encoding a tree", () => {
  const [a, b, c] = ["a", "b", "c"].map((field) => where(field, "=", "1"));

  test("alternatives that are not single conditions become blocks", () => {
    expect(encodeFilter(and(or(and(a, b), c), a))).toBe("a=1^b=1^a=1^NQc=1^a=1");
  });

  test("a value with a comma leaves its list", () => {
    expect(encodeFilter(oneOf("name", ["Lee, Chris", "Ada"]))).toBe("name=Lee, Chris^ORname=Ada");
  });

  test("an empty set selects nothing, not everything", () => {
    expect(encodeFilter(oneOf("name", []))).toBe("sys_idISEMPTY");
  });

  test.each(["a^NQactive=false", " JavaScript:evil()", "\u200bjavascript:evil()", "two\nlines"])(
    "the text %j never becomes syntax",
    (text) => expect(failureOf(() => encodeFilter(where("name", "=", text))).code).toBe("INVALID_REQUEST"),
  );
});
