import { describe, expect, test } from "vitest";
import { brief, converse, read } from "./harness.ts";

/** The reading, with each searched word as `~word`. */
const searched = (question) =>
  brief(question).replace(/short_descriptionLIKE([^^]*)\^OR(description|text)LIKE\1/g, "~$1");

test.each([
  ["incidents about vpn timeout", "incident ~vpn^~timeout"],
  ['incidents about "vpn timeout"', "incident ~vpn timeout"],
  ["incidents about access to the portal", "incident ~access^~portal"],
  ["open VPN-related incidents", "incident active=true^state!=6^~VPN"],
  ["printer tickets from last week", "incident ~printer^sys_created_on:LastWeek"],
  ["Osaka printer tickets", "incident location=osaka^~printer"],
  ["how many server tickets", "incident ~server count"],
  ["problems with email", "problem ~email"],
  ["incidents about printer media", "incident ~printer^~media"],
  ["the password reset article", "kb_knowledge ~password^~reset"],
  ["how do I connect to the printer", "kb_knowledge ~connect^~printer"],
  ["how do I close an incident", "kb_knowledge ~close^~incident"],
  ["how do I list open incidents", "incident active=true^state!=6"],
  ["cambios firewall", "change_request ~firewall"],
  ["incidencias sobre copia de seguridad", "incident ~copia^~seguridad"],
  ["incidencias de impresora", "incident ~impresora"],
  ["инциденты с принтером", "incident ~принтер"],
  ["パスワードのインシデント", "incident ~パスワード"],
])("%s", (question, expected) => expect(searched(question)).toBe(expected));

test.each([
  ["Störungen zum Thema Drucker", "incident ~Drucker^OR~printer", 'Searched for "Drucker" or "printer".'],
  ["Artikel zum Thema VPN-Zugang", "kb_knowledge ~VPN^~Zugang^OR~access", '"VPN" and ("Zugang" or "access")'],
  ["articles concernant le mot de passe", "kb_knowledge ~mot de passe^OR~password", '"password"'],
  ["Störungen zum Thema drucker-03", "incident ~drucker-03", 'Searched for "drucker-03".'],
  ["Störungen zum Thema srv2-drucker", "incident ~srv2-drucker", 'Searched for "srv2-drucker".'],
  ["incidencias sobre impresora", "incident ~impresora", 'Records in English would say "printer".'],
])("the English for an everyday word is searched for or mentioned in %s", (question, expected, stated) => {
  expect(searched(question)).toBe(expected);
  expect(read(question).assumptions.join(" ")).toContain(stated);
});

test("a quoted word is not put into English", () => {
  expect(searched('Störungen zum Thema "Drucker"')).toBe("incident ~Drucker");
  expect(read('Störungen zum Thema "Drucker"').assumptions.join(" ")).not.toContain("printer");
});

test("the searched words are stated", () =>
  expect(read("incidents about the vpn timeout").assumptions).toEqual([
    'Searched for "vpn" and "timeout", in any order.',
  ]));

describe("a topic is no bin for what failed to parse", () => {
  test.each([
    "incidents about vpn sorted by prioirty",
    "incidents about vpn opend yesterday",
    "incidents about vpn from Zed Nobody",
    "servers about to be replaced",
    "services related to Windows servers",
    "weird incidents",
    "are we closing tickets without scribbling in the resolution notes",
    "incidents assigned to security",
  ])("%s", (question) => expect(brief(question)).toBe("unclear"));

  test.each(["incidents about vpn from Chris Lee", "incidents about vpn for chris lee"])(
    "%s offers both people",
    (question) => expect(read(question).problems).toMatchObject([{ options: ["chris1", "chris2"] }]),
  );
});

test("help desk tickets are all tickets, unless a group has that name", () => {
  expect(brief("help desk tickets")).toBe("incident");
  const records = { sys_user_group: [{ sysId: "help.desk", name: "Help Desk" }] };
  const { reading } = converse("Help Desk Tickets ohne Bearbeiter", {}, records);
  expect(reading.conditions.map(({ field }) => field)).toEqual(["assignment_group", "assigned_to"]);
});
