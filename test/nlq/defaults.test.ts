import { describe, expect, test } from "vitest";
import { encode } from "../../src/query/encode.ts";
import { STOCK_TABLES } from "../../src/schema/stock/index.ts";
import { brief, read } from "./harness.ts";

const WITH_ADA =
  "change_request RLQUERYsysapproval_approver.sysapproval,>=1^approver=ada^state=requested^ENDRLQUERY";

describe("a default takes no words that another reading explains", () => {
  test.each([
    ["changes waiting for approval by Ada", WITH_ADA],
    ["cambios pendientes de aprobación por Ada", WITH_ADA],
    ["problems not fixed in 10 days", "problem sys_created_on<daysAgo(10)^active=true^state!=106"],
    ["incidents not resolved within 4 hours", "unclear"],
    ["open CHG0050001 and tell me its risk", "change_request number=CHG0050001"],
    ["影響度が高く、緊急度も高いインシデント", "incident impact=1^urgency=1"],
    ["changes that started in the last 14 days", "change_request start_dateBETWEENdaysAgo(14)@nowNoTZ()"],
    ["average time to resolve incidents last month", "incident resolved_at:LastMonth avg calendar_stc"],
    [
      "incidents that breached SLA last month",
      "incident RLQUERYtask_sla.task,>=1^has_breached=true^planned_end_time:LastMonth^ENDRLQUERY",
    ],
  ])("%s", (question, expected) => expect(brief(question)).toBe(expected));
});

test.each([
  "who changed the priority of INC0010001",
  "who last updated the priority on INC0010001",
  "when was INC0010001 put on hold",
  "quién cambió la prioridad de INC0010001",
  "кто изменил приоритет INC0010001",
  "INC0010001の優先度を変更したのは誰",
])("%s is history, and not the nearest column", (question) =>
  expect(read(question).problems.map(({ kind }) => kind)).toContain("history"),
);

test("partial drops exactly what it names", () => {
  const { status, query, unmatched } = read("open major incidents");
  expect([status, encode(query), unmatched]).toEqual(["partial", "active=true^state!=6", ["major"]]);
});

test("a table labelled with function words does not take them", () => {
  const tables = [...STOCK_TABLES, { name: "u_what_is", label: "What Is" }];
  expect(brief("what is assigned to me", { tables })).toBe("task active=true^assigned_to=getUserID()");
});

test.each([
  ["urgent incidents", "high urgency"],
  ["tickets assigned to Ada", '"tickets" means incidents'],
  ["our open incidents", "whole organisation"],
])("%s states its meaning", (question, stated) =>
  expect(read(question).assumptions.join()).toContain(stated),
);

test.each([
  "incidents opened since 5pm yesterday",
  "incidencias abiertas desde ayer a las 17:00",
  "昨日の17時以降に起票されたインシデント",
])("%s begins at that time", (question) =>
  expect(encode(read(question).query)).toContain(">=javascript:gs.dateGenerate('2026-11-17','17:00:00')"),
);

test.each([
  ["Incidents without a parent", "incident parent_incidentISEMPTY"],
  ["How many P1 incidents are there, and what are they?", "incident priority=1"],
  ["Who assigned INC0010001?", "unclear"],
  [
    "Wie hoch ist der Anteil der Tickets, die ohne Weiterleitung gelöst wurden?",
    "incident share reassignment_count=0^ORreassignment_countISEMPTY^resolved_atISNOTEMPTY count",
  ],
  [
    "meistbestellte Artikel Oktober",
    "sc_req_item sys_created_onBETWEEN2026-10-01@2026-10-31 count by cat_item",
  ],
  ["Qui est le moins chargé aujourd'hui ?", "incident active=true^state!=6 count by assigned_to"],
  ["Wer ist heute am wenigsten ausgelastet?", "incident active=true^state!=6 count by assigned_to"],
  [
    "Number of requested items completed per month in 2026",
    "sc_req_item state=3^closed_atBETWEEN2026-01-01@2026-12-31 per month of closed_at count",
  ],
  ["статьи базы знаний, отсортировать по числу просмотров", "kb_knowledge ORDERBYDESCsys_view_count"],
  ["artículos ordenados por número de visitas", "kb_knowledge ORDERBYDESCsys_view_count"],
  ["changes between Friday 6pm and Monday 6am", "change_request start_dateBETWEEN2026-11-20@2026-11-23"],
  ["金曜日の18時から月曜日の6時までの変更", "change_request start_dateBETWEEN2026-11-20@2026-11-23"],
  [
    "summarize open incidents sorted by priority descending",
    "incident active=true^state!=6^ORDERBYDESCpriority",
  ],
  ["¿Quién asignó INC0010001?", "unclear"],
  [
    "standard vs normal vs emergency changes created this year",
    "change_request typeINstandard,normal,emergency^sys_created_on:ThisYear count by type",
  ],
])("the likelier meaning is taken: %s", (question, expected) => expect(brief(question)).toBe(expected));
