import { describe, expect, test } from "vitest";
import { tokenize } from "../../src/nlq/text/tokens.ts";
import { LEXICON_WORDS } from "../../src/nlq/vocabulary/lexicon.ts";
import { brief, read } from "../nlq/harness.ts";

const partsOf = (question) =>
  brief(question)
    .split(/ |\^(?!OR(?!DER))/)
    .sort();

const readsAs = (german, english) => {
  expect(read(german).status).toBe("complete");
  expect(partsOf(german)).toEqual(partsOf(english));
};

test.each([
  ["Zeig mir bitte alle offenen P1 Incidents an", "open P1 incidents"],
  ["offene Netzwerkstoerungen mit Prioritaet 1", "open network incidents with priority 1"],
  ["Netzwerkstorungen von letzter Woche", "network incidents from last week"],
  ["offene VPN-Tickets", "open VPN tickets"],
  ["Tickets, die Ada Okonkwo gestern gelöst hat", "tickets resolved by Ada Okonkwo yesterday"],
  ["Welche Changes stehen nächste Woche an?", "changes scheduled next week"],
  ["Changes, die für den 24.12.2026 geplant sind", "changes scheduled for 2026-12-24"],
  ["Incidents vom 24.10.", "incidents on October 24"],
  ["Incidents in KW 12", "incidents between 2026-03-16 and 2026-03-22"],
  ["Incidents in KW 1 2025", "incidents between 2024-12-30 and 2025-01-05"],
  ["Assets mit Kosten über 1.000 Euro", "assets with cost over 1000"],
  ["Anzahl offener Incidents pro Zuweisungsgruppe", "count open incidents by assignment group"],
  ['Incidents, deren Kurzbeschreibung "VPN" enthält', 'incidents whose short description contains "VPN"'],
  ["Incidents am 3. Mai", "incidents on May 3"],
  ["Incidents am 3.2.26", "incidents on 2026-02-03"],
  ["Incidents seit Jahresbeginn", "incidents since the start of the year"],
  ["Ticketaufkommen pro Monat dieses Jahr", "tickets per month this year"],
  ["geplante Changes", "scheduled changes"],
  ["Aktuelle Störungen", "open incidents"],
  ["Bestellungen, die über 500 Euro kosten", "requested items with price over 500"],
  ["Wie viel Prozent der Incidents sind kritisch?", "what percentage of incidents are critical"],
  ["Tickets, die noch auf eine Antwort vom Anrufer warten", "tickets still awaiting caller"],
  ["Assets mit Kosten über 1.500,50 Euro", "assets with cost over 1500.5"],
  ["Incidents mit Priorität 1,2", "incidents with priority 1 or 2"],
  ["Übersicht über alle offenen Changes", "open changes"],
  ["Tickets über Outlook", "tickets about Outlook"],
  ["aktive Benutzer je Standort", "active users per location"],
  ["Gibt es keine offenen P1 Incidents?", "open P1 incidents"],
  ["Habe ich keine offenen Tickets?", "my open tickets"],
  ["Welche Changes werden morgen umgesetzt?", "changes scheduled tomorrow"],
  ["Wie oft wurde INC0010001 aktualisiert?", "update count of INC0010001"],
])("%s reads as %s", readsAs);

describe("a verb that closes its clause", () => {
  test.each([
    ["Hat Ada Okonkwo gestern P1 Tickets gelöst?", "P1 tickets resolved by Ada Okonkwo yesterday"],
    ["Hat Ada Okonkwo P1 Tickets gelöst?", "P1 tickets resolved by Ada Okonkwo"],
    ["Tickets, die ich gestern mit Priorität 1 gemeldet habe", "P1 tickets that I reported yesterday"],
    ["Tickets, die von mir gestern mit Priorität 1 gelöst wurden", "P1 tickets that I resolved yesterday"],
    ["Wer hat gestern die meisten Tickets gelöst?", "who resolved the most tickets yesterday"],
    ["Ist letzte Woche ein Change fehlgeschlagen?", "changes that failed last week"],
    ["Wie viele neue Tickets sind heute eingegangen?", "how many tickets were created today"],
  ])("%s reads as %s", readsAs);

  test.each([
    ["Hat Ada Okonkwo offene Tickets?", "Ada Okonkwo's open tickets"],
    ["Hat Ada Okonkwo Tickets mit Status gelöst?", "Ada Okonkwo's tickets with state resolved"],
  ])("is missing from %s, which reads as %s", readsAs);
});

test.each([
  ["Bei welchen Assets läuft die Garantie nächsten Monat ab?", "assets whose warranty expires next month"],
  ["Wie viele Tickets kamen gestern rein?", "how many tickets were created yesterday"],
  ["Welche Changes finden morgen statt?", "changes scheduled tomorrow"],
])("a verb is read with the prefix that ends %s", readsAs);

test.each([
  ["Ada Okonkwos offene Tickets", "Ada Okonkwo's open tickets"],
  ["Okonkwos Tickets", "Ada Okonkwo's tickets"],
  ["Tickets an Ada Okonkwo", "tickets assigned to Ada Okonkwo"],
  ["Tickets an Network", "tickets assigned to Network"],
  ["Was wurde mit REQ0010001 bestellt?", "items of REQ0010001"],
  ["Wie viele Tickets liegen bei Network?", "how many open tickets are assigned to Network"],
])("the name in %s has the role that it has in %s", readsAs);

test.each([
  ["Wer muss CHG0030001 freigeben?", "who has to approve CHG0030001"],
  ["Wer bearbeitet mein Ticket?", "who is working on my open ticket"],
  ["Wann kommt mein neuer Laptop?", "when will my new Laptop arrive"],
  ["Wer sind meine direkten Mitarbeiter?", "who reports to me"],
  ["Bei welchen Tickets warten wir auf den Anrufer?", "tickets awaiting caller"],
  ["Gibt es aktuell Störungen?", "open incidents"],
  ["Incidents mit überschrittenem SLA", "incidents that breached an SLA"],
  [
    "Incidents mit Zuweisungsgruppe, aber ohne Bearbeiter",
    "incidents with an assignment group but no assignee",
  ],
  ["Wie verteilen sich die Changes auf Standard und Notfall?", "compare standard and emergency changes"],
])("the everyday question %s reads as %s", readsAs);

test.each([
  "Lösche alle geschlossenen Incidents",
  "Leg ein Ticket an",
  "Welche Incidents hat Ada Okonkwo eskaliert?",
  "Wer hat keine offenen Tickets?",
  "Verlauf von INC0010001",
  "Incidents in KW 53 2025",
  "Incidents am 31.2.26",
  "Tickets, die seit zwei Wochen auf Halten stehen",
])("%s is declined", (question) => expect(read(question).status).not.toBe("complete"));

test.each(["recycle bin", "die casting", "alt key"])("an English search for %s keeps both words", (text) => {
  for (const word of text.split(" ")) expect(brief(`incidents about ${text}`)).toContain(`LIKE${word}`);
});

test("no word of a pack is a compound that a question would have in halves", () => {
  const words = LEXICON_WORDS.keys().map((key) => key.replace(/\*.*/, ""));
  expect(words.filter((word) => /^[a-z]+$/.test(word) && tokenize(word).length > 1)).toEqual([]);
});

test.each([
  ["Gibt es gerade eine Störung zu VPN?", "open incidents about VPN"],
  ["Hat sich heute sonst noch jemand wegen WLAN gemeldet?", "incidents about WLAN created today"],
  ["Was liegt heute bei mir an offenen Tickets an?", "open tickets assigned to me"],
  ["Brennt es irgendwo?", "open P1 incidents"],
  ["Ist von meinen Tickets eins wieder aufgemacht worden?", "my reopened tickets"],
  ["Offene Incidents, aber ohne die P1-Incidents", "open incidents that are not P1"],
  ["Gab es nach CHG0030001 Folgestörungen?", "incidents caused by CHG0030001"],
  ["Laptop beantragen", "Laptop bestellen"],
  ["offene Tickets im Team", "open tickets assigned to my team"],
  ["Die fünf am häufigsten bestellten Katalogelemente", "the 5 most ordered items"],
])("the spoken question %s reads as %s", readsAs);

test("a team that is named is not the asker's", () => {
  expect(brief("offene Tickets im Team Hardware")).not.toContain("DYNAMIC");
});
