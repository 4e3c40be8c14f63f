import { expect, test } from "vitest";
import { brief } from "../nlq/harness.ts";

test.each([
  ["¿Qué tickets tiene abiertos Ada Okonkwo?", "open tickets for Ada Okonkwo"],
  ["tickets que ha abierto Ada Okonkwo", "tickets opened by Ada Okonkwo"],
  ["tareas pendientes de mi grupo", "open tasks for my group"],
  ["¿Qué tickets me cerraron esta semana?", "my tickets closed this week"],
  ["¿Tengo cambios por aprobar?", "changes awaiting my approval"],
  ["¿Cuántos casos llevo cerrados hoy?", "how many incidents did I close today"],
  ["¿Me das las críticas abiertas?", "critical open incidents"],
  ["P1 activos", "P1 incidents that are active"],
  ["incidencias que no se hayan actualizado en más de 3 días", "incidents not updated in 3 days"],
  ["incidentes resueltos en menos de 4 horas ayer", "incidents resolved in less than 4 hours yesterday"],
  ["incidentes creados esta mañana", "incidents created this morning"],
  ["¿Qué cambios hay esta semana?", "changes scheduled this week"],
  ["¿Alguien ha reportado que no funciona la impresora?", "incidents about impresora"],
  ["¿Cómo va mi solicitud?", "how is my request going"],
  ["top 10 usuarios con más tickets", "top 10 users with the most tickets"],
  ["¿Cuánto tardamos de media en resolver las P1?", "average time to resolve P1 incidents"],
  ["Acabo de entrar de guardia, ¿hay alguna P1 abierta?", "P1 incidents that are open"],
  ["Me está llamando Ada Okonkwo, ¿qué tickets tiene abiertos?", "open tickets for Ada Okonkwo"],
  ["¿Cuántos tickets cerró ayer Ada Okonkwo?", "how many tickets did Ada Okonkwo close yesterday"],
  ["¿Tiene algo abierto Ada Okonkwo?", "open tickets for Ada Okonkwo"],
  ["¿Sabes si han aprobado mi solicitud?", "has my request been approved"],
  ["cambios de la semana que viene", "changes next week"],
  ["incidencias del mes", "incidents this month"],
  ["¿Qué cambios entran esta noche?", "changes scheduled tonight"],
  ["cambios programados para el Black Friday", "changes scheduled for Black Friday"],
  ["incidencias creadas cada día de la semana pasada", "incidents created per day last week"],
  ["usuarios que no entran desde hace 90 días", "users who have not logged in for 90 days"],
  ["¿Hay algún cambio asociado al PRB0040001?", "change request of PRB0040001"],
  ["¿Falta alguien por aprobar el CHG0050004?", "who has to approve CHG0050004"],
  ["incidentes que provengan de usuarios VIP", "incidents from VIP users"],
  ["cambios que carezcan de plan de pruebas", "changes without a test plan"],
  ["incidentes excluyendo los cancelados y los cerrados", "incidents except canceled and closed"],
  ["porcentaje de incidencias abiertas sin asignar", "percentage of open incidents that are unassigned"],
  ["incidencias graves", "P1 incidents"],
  ["activos sin garantía", "assets with an expired warranty"],
  ["¿Cómo está repartida la carga en mi equipo?", "my team's open incidents by assignee"],
  ["¿Cómo va mi equipo con los SLA?", "SLA attainment for my team"],
  ["¿Qué incidencias llevan más tiempo paradas?", "open incidents sorted by updated ascending"],
  ["tiempo máximo de resolución de las incidencias", "maximum resolve time of incidents"],
])("%s reads as %s", (spanish, english) => {
  expect(brief(spanish)).not.toBe("unclear");
  expect(brief(spanish)).toBe(brief(english));
});

test.each([
  "Estoy en Osaka, ¿qué incidencias hay abiertas?",
  "Dame los incidentes, porque quiero los críticos",
  "¿Qué tickets me resolvió Ada Okonkwo?",
  "incidencias de Ada Okonkwo, que está de baja",
  "incidentes en espera hace más de 10 días",
  "incidencias que no me han resuelto",
  "incidencias que vencen antes de las tres",
  "¿Quiénes tienen más de una computadora asignada?",
])("nothing is dropped from %s", (question) => expect(brief(question)).toBe("unclear"));
