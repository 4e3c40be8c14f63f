import { expect, test } from "vitest";
import { brief, read } from "../nlq/harness.ts";

const partsOf = (question) =>
  brief(question)
    .split(/ |\^(?!OR(?!DER))/)
    .sort();

test.each([
  ["Was wurde letzte Woche an Tickets gelöst?", "tickets resolved last week"],
  ["Welche Tickets von mir wurden wiedereröffnet?", "my reopened tickets"],
  ["Incidents sortiert nach letzter Änderung", "incidents sorted by updated descending"],
  ["Ausstehende Bestellungen", "open requested items"],
  ["Incidents nach dem 1. Mai und vor dem 15. Mai", "incidents after May 1 and before May 15"],
  ["Changes ab 18.12. bis 06.01.", "changes between December 18 and January 6"],
  ["wiedereröffnete Incidents diese Woche", "incidents reopened this week"],
  ["Welche Incidents liegen bei Ada Okonkwo?", "open incidents assigned to Ada Okonkwo"],
  [
    "Wie viele Tickets Ada Okonkwo pro Monat gelöst hat",
    "Wie viele Tickets hat Ada Okonkwo pro Monat gelöst?",
  ],
  ["Garantie läuft in 90 Tagen ab", "warranty expires in the next 90 days"],
  ["offene Druckerprobleme", "offene Druckertickets"],
  ["Gibt es nicht noch offene P1?", "open P1 incidents"],
  ["Incidents nach Abschlussmonat", "incidents closed per month"],
  ["Incidents, stornierte ausgenommen", "incidents except canceled"],
  ["Incidents mit mindestens Priorität 2", "incidents with priority 2 or higher"],
  ["Incidents seit dem Sommer", "incidents since 1 June"],
  ["Changes am Freitagabend", "changes on Friday evening"],
  ["Bewilligte Changes", "approved changes"],
  ["Gab es heute schon einmal einen P1?", "P1 incidents today"],
  ["Wie viele Incidents aus dem Mai sind gelöst?", "how many incidents created in May have state Resolved"],
  ["Incidents, die mir nicht zugewiesen sind", "incidents not assigned to me"],
  ["Wie viele Incidents ich pro Monat gelöst habe", "how many incidents did I resolve per month"],
  ["Für die Teamsitzung bräuchte ich die offenen Probleme", "open problems"],
  ["Bei welchen Geräten läuft demnächst die Garantie ab?", "hardware assets with warranty expiring soon"],
  ["Incidents im April", "incidents in April"],
  ["Changes im Status Review", "changes in state Review"],
  ["Changes über Weihnachten", "changes over Christmas"],
  ["Welche Changes sind an Heiligabend geplant?", "changes scheduled on Christmas Eve"],
  ["In welchem Monat hatten wir die meisten Störungen?", "which month had the most incidents"],
  ["Was waren letzte Woche die häufigsten Themen?", "what were the most common issues last week"],
  ["Offene Incidents, gestaffelt nach Priorität", "open incidents by priority"],
  ["Wie viele Tickets hat mein Team heute reinbekommen?", "how many tickets of my team were created today"],
  [
    "Changes, die außerhalb des Wartungsfensters umgesetzt wurden",
    "changes implemented outside their window",
  ],
  [
    "Bestellungen, die seit mehr als 5 Tagen auf Genehmigung warten",
    "requested items awaiting approval for more than 5 days",
  ],
  ["Wer hat mehr als zwei Laptops?", "who has more than 2 laptops"],
  ["Ausfallzeit je Service", "downtime per service"],
  ["Wie wichtig ist INC0010001?", "priority of INC0010001"],
  ["Wer hat INC0010001 zuletzt aktualisiert?", "who last updated INC0010001"],
  [
    "Welche Gruppen haben die meisten nicht zugewiesenen Tickets?",
    "which groups have the most unassigned tickets",
  ],
  ["Wie viele Störungen gab es im ersten Halbjahr?", "how many incidents in the first half of the year"],
  ["Maximale Lösungsdauer je Gruppe", "maximum resolution time by group"],
  ["Incidents mit den meisten Neuzuweisungen", "incidents with the most reassignments"],
  ["Welche Geräte haben keine Seriennummer?", "hardware assets without a serial number"],
  ["Welche Hardware wurde vor 2022 beschafft?", "hardware assets purchased before 2022"],
  ["Incidents mit Priorität hoch oder höher", "incidents with priority high or higher"],
  ["Changes, die noch im Review hängen", "changes in state Review"],
  ["Welche Changes stecken im Review fest?", "changes in state Review"],
  ["Was wird am Samstag alles eingespielt?", "what is being deployed on Saturday"],
  ["Wann beginnt CHG0030001 und wer setzt ihn um?", "when does CHG0030001 start and who is implementing it"],
  ["Wie lange brauchen wir im Schnitt für einen P1?", "how long does it take us to fix a P1 on average"],
  ["Welches Notebook habe ich?", "which laptop do I have"],
  ["Ist mein Ticket INC0010001 schon erledigt?", "is my ticket INC0010001 resolved yet"],
  ["Welche Störungen gehen auf einen Change zurück?", "incidents caused by a change"],
  ["Wann wurde mein Notebook gekauft?", "when was my laptop purchased"],
  [
    "Tickets, die am Montag zwischen 8 und 12 Uhr erstellt wurden",
    "tickets created on Monday between 8am and 12pm",
  ],
  ["Wurde bei INC0010001 das SLA eingehalten?", "did INC0010001 meet its SLA"],
  ["Incidents mit Priorität 3 oder niedriger", "incidents with priority 3 or lower"],
  ["Welche Systeme haben die meisten Incidents verursacht?", "which CIs have the most incidents"],
  ["Bei wem stauen sich die Genehmigungen?", "who is sitting on approvals"],
  ["Changes, deren Umsetzung mehr als 7 Tage zurückliegt", "changes implemented more than 7 days ago"],
  ["Incidents, deren Lösung mehr als 7 Tage zurückliegt", "incidents resolved more than 7 days ago"],
  ["Wie verteilen sich die offenen Tickets auf meine Leute?", "count my team's open tickets by assignee"],
  ["Was wird heute Abend ab 19 Uhr eingespielt?", "Was wird heute ab 19 Uhr eingespielt?"],
])("%s reads as %s", (german, english) => {
  expect(read(german).status).toBe("complete");
  expect(partsOf(german)).toEqual(partsOf(english));
});

test("the English im is still the asker", () => {
  expect(brief("tickets im watching")).toContain("watch_list");
});

test.each(["Dell laptops", "Dell Laptops ohne Seriennummer"])("%s are found by their maker", (question) => {
  expect(brief(question)).toContain("manufacturer");
});
