import { expect, test } from "vitest";
import { tokenize } from "../../src/nlq/text/tokens.ts";
import { brief } from "../nlq/harness.ts";

test.each([
  ["combien d'incidents ouverts ne sont pas assignés ?", "how many open incidents are unassigned?"],
  ["Combien d’incidents resolus la semaine derniere", "how many incidents resolved last week"],
  ["montre-moi les changes planifiés la semaine prochaine", "changes scheduled next week"],
  ["est-ce qu'il y a des incidents P1 en cours ?", "P1 incidents that are open"],
  ["incidents à l'état en cours", "incidents in progress"],
  ["y a-t-il des problèmes sans groupe d'affectation ?", "problems with no assignment group"],
  ["incidents créés depuis le 1er mars", "incidents created since March 1"],
  ["incidents ouverts le 24/12/2025", "incidents opened on 2025-12-24"],
  ["articles avec plus de 1 000 vues", "articles with more than 1000 views"],
  ["les 5 incidents les plus anciens", "the 5 oldest incidents"],
  ["incidents qui n'ont pas été mis à jour depuis 7 jours", "incidents not updated in 7 days"],
  ['incidents dont la description contient "panne"', 'incidents whose description contains "panne"'],
  ["incidents créés le 03/04/2026", "incidents created on 2026-04-03"],
  ["incidents créés le 24/10/26", "incidents created on 2026-10-24"],
  ["demandes de plus de 99,5 euros", "requests over 99.5 euros"],
  ["incidents du 3/11", "incidents on November 3"],
  ["changements prévus semaine 48", "changes scheduled between 2026-11-23 and 2026-11-29"],
  ["incidents de plus d'un an", "incidents older than a year"],
  ["incidents qui ne me sont pas assignés", "incidents not assigned to me"],
  ["incidents non affectés Service Desk", "unassigned incidents in Service Desk"],
  ["tous les incidents sauf les incidents clos", "incidents that are not closed"],
  ["incidents rouverts plusieurs fois", "incidents reopened more than once"],
  ["combien de tickets j'ai résolus hier", "how many tickets did I resolve yesterday"],
  ["j'ai des changements à valider ?", "changes awaiting my approval"],
  ["Qui a demandé le changement CHG0030072 ?", "who requested CHG0030072?"],
  ["incidents sur web-03", "incidents on web-03"],
  ["as-tu de la doc sur Outlook ?", "articles about Outlook"],
  ["mon matériel", "my hardware assets"],
  ["pannes de plus d'une heure", "outages longer than an hour"],
  ["combien de temps met-on à résoudre un P1 ?", "average time to resolve P1 incidents"],
  ["incidents ouverts où la priorité est 1 ou 2", "open incidents with priority 1 or 2"],
  ["tickets ouverts par personne", "open tickets by assignee"],
  ["tickets affectés à personne", "unassigned tickets"],
  ["qui ouvre le plus de tickets ?", "who opened the most tickets?"],
  ["les dix derniers tickets créés", "the 10 most recently created tickets"],
  ["qui est sous ma responsabilité ?", "who reports to me?"],
  ["j'ai quoi à valider ?", "what is waiting for my approval?"],
  ["quels changements doivent encore être approuvés ?", "changes awaiting approval"],
  ["que contient REQ0010001 ?", "items of REQ0010001"],
  ["qui est le plus chargé ?", "who has the most open incidents?"],
  ["tickets VIP ouverts", "VIP tickets that are open"],
  ["mon chef me demande combien de tickets sont ouverts", "how many tickets are open"],
  ["les demandeurs ayant créé le plus d'incidents", "callers with the most incidents"],
  ["taux de réouverture 2026", "reopen rate 2026"],
  ["quelle est la date de clôture de INC0010001 ?", "closed date of INC0010001"],
  ["changements ratés", "failed changes"],
  ["incidents créés depuis la rentrée", "incidents created since September 1"],
  ["les P1 sans problème", "P1s with no problem"],
  ["articles triés par nombre de vues", "articles sorted by number of views"],
  ["Ada Okonkwo est absente, qu'est-ce qu'elle a comme tickets ?", "Ada Okonkwo's tickets"],
  ["combien vaut notre parc ?", "total cost of hardware assets"],
  ["incidents wifi", "wifi incidents"],
  ["incidents par mois cette année", "incidents per month this year"],
])("%s reads as %s", (french, english) => {
  expect(brief(french)).not.toBe("unclear");
  expect(brief(french)).toBe(brief(english));
});

test.each([
  "ferme les incidents résolus",
  "assigne INC0010112 à Ada Okonkwo",
  "combien de tickets par jour en moyenne",
  "qui a le plus de demandes sur les bras ?",
  "où sont les serveurs ?",
  "incidents S1",
  "mes tickets sont-ils tous résolus ?",
  "demandes qu'on m'a faites",
])("%s is declined", (question) => expect(brief(question)).toBe("unclear"));

test("03/04 stays ambiguous in English", () => expect(brief("incidents on 03/04/2026")).toBe("unclear"));

test.each([
  ["qu'il d’incidents", "que il de incidents"],
  ["COMBIEN D'INCIDENTS", "combien de incidents"],
  ["D'Angelo aujourd'hui", "dangelo aujourdhui"],
])("only an elided word is separated in %s", (typed, words) => {
  expect(tokenize(typed).map(({ text }) => text)).toEqual(words.split(" "));
});

test.each(["car park", "pour over"])("an English search for %s keeps both words", (text) => {
  for (const word of text.split(" ")) expect(brief(`incidents about ${text}`)).toContain(`LIKE${word}`);
});

test.each([
  ["incidents non résolus et créés hier", "unresolved incidents created yesterday"],
  ["des P1 encore ouverts ce matin ?", "P1 incidents that are open"],
  ["hors SLA de mes groupes", "breached SLAs of my groups"],
  ["combien de réouvertures ce mois-ci ?", "how many incidents were reopened this month"],
  ["incidents par mois sur un an", "incidents per month in the last 12 months"],
  ["changements clôturés au dernier trimestre", "changes closed last quarter"],
  ["incidents de la dernière heure", "incidents in the past hour"],
  ["articles sur le paramétrage de signature", 'articles about "paramétrage" "signature"'],
  ["tickets ouverts de l'équipe", "open tickets assigned to my team"],
  ["répartition des incidents par priorité, par ordre décroissant", "count incidents by priority"],
  ["répartition des incidents par catégorie, triée par ordre décroissant", "count incidents by category"],
  ["classer les incidents par priorité décroissante", "incidents sorted by priority descending"],
  ["incidents créés dans l'heure", "incidents created in the past hour"],
  ["incidents créés ce week-end", "incidents created last weekend"],
  ["tickets à traiter avant ce soir", "tickets à traiter avant la fin de la journée"],
  ["quels changements attendent encore une autorisation ?", "changes in state authorize"],
  ["tu me fais le nombre de tickets par mois ?", "tickets per month"],
  ["quelle équipe reçoit le plus de tickets ?", "which group has the most tickets?"],
  ["incidents majeurs en cours", "P1 incidents that are open"],
  ["incidents non résolus de la semaine dernière", "unresolved incidents created last week"],
  ["tickets que je n'ai pas encore résolus", "open tickets assigned to me"],
  ["les problèmes que personne n'a encore résolus", "open problems"],
  ["tickets ouverts de priorité 1 depuis 10 jours", "open P1 tickets older than 10 days"],
  ["part des P1 dans les incidents ouverts", "what percentage of open incidents are P1?"],
  ["changements planifiés depuis le 1er janvier", "changes scheduled on or after 2026-01-01"],
  ["incidents créés au S1 2026", "incidents between 2026-01-01 and 2026-06-30"],
  ["incidents triés par date ouverture", "incidents sorted by opened"],
  ["tickets traités hier", "tickets resolved yesterday"],
  ["ça m'arrangerait d'avoir les incidents par catégorie", "incidents by category"],
  ["y aurait-il des incidents non assignés ?", "unassigned incidents"],
  ["le client s'impatiente, combien de tickets en attente ?", "how many tickets are on hold?"],
  ["OK, maintenant montre-moi les changements rejetés", "rejected changes"],
  ["incidents d'avant-hier", "incidents created the day before yesterday"],
  ["changements d'ici 7 jours", "changes in the next 7 days"],
  ["tickets qui ont bougé hier", "tickets updated yesterday"],
  ["j'ai traité combien de tickets hier ?", "how many tickets did I resolve yesterday"],
  ["demandes du mois dernier rejetées", "requests created last month that were rejected"],
  ["imprimantes en panne", "non-operational printers"],
  ["problèmes de VPN", "incidents about VPN"],
  ['mes tickets ouverts "a1" ou "b2" ou "c3"', 'my open tickets about "a1" or "b2" or "c3"'],
  ["tickets ouverts depuis 4 heures", "tickets open for more than 4 hours"],
  ["tickets créés depuis 8 h", "tickets created since 8am"],
  ["qui a validé ma demande ?", "who approved my request?"],
  ["interruptions de service planifiées le mois dernier", "planned outages last month"],
  ["incidents bloqués côté fournisseur", "incidents awaiting vendor"],
  ["connaît-on la cause de PRB0040001 ?", "what is the cause of PRB0040001"],
  ["changements migration", "changes about migration"],
  ["j'en ai résolu combien hier ?", "how many incidents did I resolve yesterday"],
])("the spoken question %s reads as %s", (french, english) => {
  expect(brief(french)).not.toBe("unclear");
  expect(brief(french)).toBe(brief(english));
});

test("a team that is described is not the asker's", () => {
  expect(brief("tickets de l'équipe qui gère le VPN")).not.toContain("DYNAMIC");
});
