import { expect, test } from "vitest";
import { brief } from "../nlq/harness.ts";

test.each([
  ["Todos los grupos activos y su responsable", "active groups with their manager"],
  ["¿Quién me reporta?", "my direct reports"],
  ["tareas para mañana", "tasks due tomorrow"],
  ["¿Hay usuarios con la cuenta bloqueada?", "locked out users"],
  ["incidencias desde las 8", "incidents since 8am"],
  ["Últimos cinco incidentes creados", "last 5 incidents"],
  ["статьи по базам знаний", "articles by knowledge base"],
  ["решённые заявки за вчера", "incidents resolved yesterday"],
  ["выполненные заявки за вчера", "requests completed yesterday"],
  ["инциденты с 01.02 по 15.02", "incidents from 1 February to 15 February"],
  ["задачи на завтра", "tasks due tomorrow"],
  ["CHG0030001は承認済み？", "is CHG0030001 approved"],
  ["期限が近いタスク", "tasks due soon"],
  ["モニターはいくら？", "how much is a モニター"],
])("%s reads as %s", (question, english) => {
  expect(brief(question)).not.toBe("unclear");
  expect(brief(question)).toBe(brief(english));
});
