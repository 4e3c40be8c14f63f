import { expect, test } from "vitest";
import { brief } from "./harness.ts";

test.each([
  ["incidentes resueltos en menos de 2 horas", "incident calendar_stc<7200"],
  ["инциденты решённые менее чем за 2 часа", "incident calendar_stc<7200"],
  ["artículos menos leídos", "kb_knowledge ORDERBYsys_view_count"],
  ["самые долгие простои", "cmdb_ci_outage ORDERBYDESCduration"],
  ["cómo contacto a Ada Okonkwo", "sys_user sys_id=ada"],
  ["как связаться с Иваном Соколовым", "sys_user sys_id=ivan"],
  ["календарь изменений на следующей неделе", "change_request start_date:NextWeek"],
  ["сколько осталось открытых инцидентов", "incident active=true^state!=6 count"],
  ["инциденты по убыванию приоритета", "incident ORDERBYpriority"],
  ["инциденты по возрастанию приоритета", "incident ORDERBYDESCpriority"],
  ["разбивка открытых инцидентов по возрасту", "unclear"],
  ["desglose de incidencias por antigüedad", "unclear"],
  ["инциденты на проверке безопасности", "unclear"],
  ["incidencias sin usuario", "unclear"],
  ["solicitudes de alta", "unclear"],
  ["solicitudes de cambio de contraseña", "unclear"],
  ["pedí un portátil hace quince días", "unclear"],
  ["какой процент инцидентов приходит по почте, а какой по телефону", "unclear"],
])("everyday wording: %s", (question, expected) => expect(brief(question)).toBe(expected));

test.each([
  ["cambios de aquí al viernes", "cambios entre ahora y el viernes"],
  ["cambios de aquí a dos semanas", "cambios de las próximas dos semanas"],
  ["incidencias del último semestre", "incidencias de los últimos 6 meses"],
  ["qué equipos tiene a su nombre Ada Okonkwo", "equipos asignados a Ada Okonkwo"],
  ["tiempo medio resolución por grupo", "tiempo medio de resolución por grupo"],
  ["cambios fallidos, que los tengo que llevar al comité", "cambios fallidos"],
  ["инциденты в статусе ожидания", "приостановленные инциденты"],
  ["посчитать общую стоимость оборудования", "общая стоимость оборудования"],
  ["серьёзные инциденты, P1 или P2", "инциденты P1 или P2"],
  ["инциденты по неделям с 1 сентября", "инциденты с 1 сентября по неделям"],
  ["не могу настроить VPN из дома, есть статья?", "статья как настроить VPN"],
  ["я заказывала монитор, что с заявкой", "когда привезут мой монитор"],
  ["incidencias que se han pasado de SLA", "incidencias fuera de SLA"],
  ["какие пять инцидентов я закрыла последними", "последние пять инцидентов, которые я закрыла"],
  ["какие 5 инцидентов решены последними", "последние 5 решённых инцидентов"],
  [
    "qué grupo acumula más incidencias de hace más de un mes",
    "qué grupo tiene más incidencias abiertas de hace más de un mes",
  ],
  ["portátiles sin usuario", "portátiles sin asignar"],
])("%s reads as %s", (question, plain) => {
  expect(brief(plain)).not.toBe("unclear");
  expect(brief(question)).toBe(brief(plain));
});

test("a vague time is no part of what was ordered", () =>
  expect(brief("pedí un monitor hace días")).toBe("unclear"));

test("hours on a weekday look ahead for changes", () =>
  expect(brief("cambios el sábado de 22:00 a 23:00")).toMatch(/^change_request start_date/));
