import { expect, test } from "vitest";
import { brief, read } from "../nlq/harness.ts";

const partsOf = (question) => brief(question).split(/[ ^]/).sort();

test.each([
  ["какие у меня открытые инциденты", "my open incidents"],
  ["Сколько я инцидентов закрыл на этой неделе?", "how many incidents did I close this week"],
  ["тикеты, где ждём ответа от пользователя", "tickets awaiting caller"],
  ["тикеты, которые футболили между группами больше трёх раз", "tickets reassigned more than 3 times"],
  ["инциденты, нарушившие SLA", "incidents that breached SLA"],
  ["инциденты за ночь", "incidents overnight"],
  ["инциденты со вчерашнего вечера", "incidents since yesterday evening"],
  ["Какие изменения ждут моей визы?", "changes awaiting my approval"],
  ["Что вчера выкатывали?", "changes that went live yesterday"],
  ["Собираю повестку на CAB, дай изменения на следующую неделю", "changes scheduled next week"],
  ["инциденты на паузе с датой последнего обновления", "incidents on hold, showing last updated"],
  ["проблемы с обходным решением", "problems with a workaround"],
  ["Когда окно работ по CHG0030045?", "what is the change window for CHG0030045"],
  ["Сколько в среднем решается инцидент?", "average resolution time of incidents"],
  ["За сколько в среднем закрываем заявки?", "average time to close requests"],
  ["Когда у нас в последний раз был P1?", "when was the last P1 incident"],
  ["сотрудники с должностью «Аналитик»", 'users whose job title is "Аналитик"'],
  ["инциденты в Осаке", "incidents in Osaka"],
  ["Покажи мне закрытые инциденты", "closed incidents"],
  ["инциденты за 2 квартал", "incidents in the second quarter"],
  ["инциденты за 2 квартала", "incidents in the last 2 quarters"],
  ["Какие тикеты ждут моего ответа?", "which tickets are waiting on my reply"],
  ["Outlook не открывается, есть инциденты?", "incidents about Outlook"],
  ["Сколько стоит вся техника на складе?", "total cost of hardware assets in stock"],
  ["заявки, оформленные мной на других сотрудников", "requests I opened for someone else"],
  ["незакрытые изменения", "active changes"],
  ["Сколько незакрытых заявок на сегодня?", "how many active requests"],
  ["Кто-нибудь жаловался на Outlook?", "incidents about Outlook"],
  ["Когда закрыли INC0010001?", "when was INC0010001 closed"],
  ["инциденты vip открытые", "open VIP incidents"],
  ["По каким открытым тикетам SLA уже нарушен?", "open incidents that breached SLA"],
  ["По каким тикетам сегодня горит SLA?", "incidents that will breach SLA today"],
  ["мои задачи до конца недели", "my tasks due by the end of the week"],
  ["Есть что-нибудь срочное без исполнителя?", "urgent unassigned incidents"],
  ["тикеты, которые уже точно не назначены на меня", "tickets not assigned to me"],
  ["последние 5 решённых инцидентов", "the 5 most recently resolved incidents"],
  ["изменения на сегодня", "changes scheduled today"],
  ["серьёзные инциденты", "serious incidents"],
  ["Сравнить число инцидентов на этой и на прошлой неделе", "compare incidents this week and last week"],
  ["Есть ли у меня незакрытые обращения?", "my active tickets"],
  ["Не работает VPN, что делать?", "articles about VPN"],
  ["А по моей группе сколько открытых?", "how many open tasks are assigned to my groups"],
  ["Какие заявки у меня одобрены?", "my approved requests"],
])("%s reads as %s", (russian, english) => {
  expect(read(russian).status).toBe("complete");
  expect(partsOf(russian)).toEqual(partsOf(english));
});

test.each([
  "Закрой все решённые инциденты",
  "У нас сломался кондиционер, есть заявки?",
  "Готовлю отчёт по кондиционерам, покажи заявки",
  "изменения по пятницам",
  "инциденты, взятые в работу вчера",
  "инциденты, которые не закрыли на прошлой неделе",
  "Изменения статуса INC0010001",
  "сколько заявок в среднем в месяц",
])("%s is declined", (question) => expect(read(question).status).not.toBe("complete"));
