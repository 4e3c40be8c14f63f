import { describe, expect, test } from "vitest";
import { brief } from "./harness.ts";

describe("a question about now that names no state", () => {
  test.each([
    "Which critical incidents are there right now?",
    "Welche kritischen Incidents gibt es gerade?",
    "incidents critiques en ce moment",
    "incidentes críticos en este momento",
    "критичные инциденты сейчас",
    "現在のP1インシデント",
  ])("asks for open records: %s", (question) =>
    expect(brief(question).split(/[ ^]/).sort()).toEqual([
      "active=true",
      "incident",
      "priority=1",
      "state!=6",
    ]),
  );

  test.each([
    ["incidents that are currently resolved", "incident state=6"],
    ["how many open incidents do we have today", "incident active=true^state!=6 count"],
    ["how many incidents today are still open", "incident sys_created_on:Today^active=true^state!=6 count"],
    ["open incidents from today", "incident active=true^state!=6^sys_created_on:Today"],
    ["how many incidents by state right now", "incident count by state"],
    ["incidents created today that are currently P1", "incident sys_created_on:Today^priority=1"],
  ])("leaves a state or a period as it was said: %s", (question, expected) =>
    expect(brief(question)).toBe(expected),
  );
});

describe("who has the most tickets", () => {
  test.each([
    "Who has the most tickets?",
    "Who has the most tickets today?",
    "Wer hat heute die meisten Tickets?",
    "Qui a le plus de tickets aujourd'hui ?",
    "¿Quién tiene más tickets hoy?",
    "У кого сегодня больше всего тикетов?",
    "今日一番チケットが多いのは誰",
    "Who has the fewest incidents right now?",
    "Wer hat im Moment am wenigsten Tickets?",
    "Qui a le plus de tickets en ce moment ?",
    "¿Quién tiene más tickets ahora mismo?",
    "У кого сейчас больше всего тикетов?",
    "一番チケットを抱えてるのは誰？",
  ])("counts the open ones: %s", (question) =>
    expect(brief(question)).toBe("incident active=true^state!=6 count by assigned_to"),
  );

  test.each([
    ["Who has the most tickets in total?", "incident count by assigned_to"],
    ["Who has the most tickets this month?", "incident sys_created_on:ThisMonth count by assigned_to"],
    ["Which group has the most incidents?", "incident count by assignment_group"],
  ])("counts them all: %s", (question, expected) => expect(brief(question)).toBe(expected));
});
