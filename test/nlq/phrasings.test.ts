import { expect, test } from "vitest";
import { brief, read } from "./harness.ts";

// Everyday wording that the corpus lacks. Today is Wednesday 18 November 2026.

const OPEN = "active=true^state!=6";
const COMING = "BETWEEN2026-11-21@2026-11-22";
const PAST = "BETWEEN2026-11-14@2026-11-15";
const PERSONAL = "cmdb_ci_computer sys_class_nameINcmdb_ci_computer,cmdb_ci_pc_hardware";
const MINE = (name) => `assigned_to=${name}^ORcaller_id=${name}`;

test.each([
  [
    "incident assignment_groupISEMPTY",
    "incidents not yet assigned to a group",
    "グループに割り当てられていないインシデント",
    "どのグループにも割り当てられていないインシデント",
    "incidencias no asignadas a ningún grupo",
    "инциденты, не назначенные на группу",
  ],
  ["unclear", "incidents not assigned to a group in Osaka", "営業グループに割り当てられていないインシデント"],
  ["task_sla has_breached=true count by task.assignment_group", "breached SLAs by assignment group"],
  ["incident reassignment_count=0^ORreassignment_countISEMPTY", "incidents with no reassignments"],
  ["cmdb_ci_outage begin<=nowNoTZ()^endISEMPTY^ORend>nowNoTZ()", "current outages", "active outages"],
  ["cmdb_ci_outage begin:ThisMonth", "outages in the current month"],
  [
    "sys_user last_login_timeISEMPTY",
    "users who have never logged in",
    "一度もログインしていないユーザー",
    "usuarios que nunca han iniciado sesión",
    "пользователи, которые никогда не входили в систему",
  ],
  ["unclear", "top rated articles", "incidents from Nov 12 to Nov 11"],
  [
    "change_request approval!=approved^ORapprovalISEMPTY",
    "unapproved changes",
    "承認されていない変更",
    "cambios sin aprobar",
  ],
  ["change_request cmdb_ci=web-03", "changes to web-03"],
  ["unclear", "cambios de la mañana"],
  [
    "incident ORDERBYpriority",
    "incidents sorted by priority high to low",
    "incidencias ordenadas por prioridad de alta a baja",
    "инциденты по приоритету от высокого до низкого",
  ],
  ["incident ORDERBYDESCpriority", "incidents by priority, from low to high"],
  ["incident ORDERBYsys_created_on", "incidents sorted by age", "incidents by age descending"],
  [
    "incident ORDERBYDESCsys_created_on",
    "incidents sorted by age ascending",
    "incidents by age, newest first",
  ],
  [
    "unclear",
    "top 3 open incidents per group",
    "the latest incidents, oldest first",
    "incidents from the last 2 calendar months",
  ],
  ["incident caller_id=ada", "incidents from Dr. Ada Okonkwo", "incidents reported by Ms Okonkwo"],
  ["incident caller_id=hanako", "佐藤部長からのインシデント"],
  ["incident caller_id=lucia", "incidencias reportadas por la Dra. Ferrández"],
  ["incident caller_id=ivan", "инциденты от г-на Соколова", "инциденты от доктора Соколова"],
  [
    "incident short_descriptionLIKEMS^ORdescriptionLIKEMS^short_descriptionLIKETeams^ORdescriptionLIKETeams",
    "incidents about MS Teams",
  ],
  ["task_sla active=true", "active SLAs", "アクティブなSLA", "SLA activos", "активные SLA"],
  ["incident ORDERBYDESCsys_created_on", "the last incidents", "最後のインシデント"],
  ["incident sys_created_on>=2026-03-01", "incidents from March on", "incidents from March on?"],
  ["incident sys_created_onBETWEEN2026-03-01@2026-03-31^cmdb_ci=web-03", "incidents from March on web-03"],
  [
    `change_request start_date${COMING}`,
    "what changes are going in this weekend",
    "changes planned for the weekend",
    "今週末の変更",
    "cambios de este fin de semana",
    "изменения на эти выходные",
  ],
  [
    `incident sys_created_on${PAST}`,
    "incidents from the weekend",
    "先週末に作成されたインシデント",
    "incidencias creadas el fin de semana pasado",
    "инциденты за прошлые выходные",
  ],
  ["change_request start_dateBETWEEN2026-11-28@2026-11-29", "changes next weekend", "来週末の変更"],
  [
    "incident",
    "incidents including closed ones",
    "クローズ済みも含めてインシデント",
    "クローズ済みを含むインシデント",
    "incidencias incluidas las cerradas",
    "инциденты, в том числе закрытые",
    "incidents regardless of state",
    "ステータスを問わずインシデント",
    "incidencias en cualquier estado",
    "инциденты в любом статусе",
  ],
  [
    `incident ${OPEN}^NQstate=6`,
    "open incidents including resolved ones",
    "открытые инциденты, включая решенные",
  ],
  ["task assigned_to=getUserID()", "everything assigned to me including closed"],
  [PERSONAL, "laptops", "ノートPC", "portátiles", "ноутбуки"],
  [
    "incident state=3",
    "everything on hold",
    "保留中のもの全部",
    "todo lo que está en espera",
    "всё, что в ожидании",
  ],
  ["incident cmdb_ci=orders-db", "incidents on orders-db"],
  [
    "cmdb_ci_server ram>16384",
    "servers with more than 16GB RAM",
    "メモリが16GBを超えるサーバー",
    "servidores con más de 16 GB de RAM",
    "серверы с памятью больше 16 ГБ",
  ],
  [
    "incident sys_created_on>=daysAgo(35)",
    "incidents from the last thirty-five days",
    "過去三十五日のインシデント",
    "incidencias de los últimos treinta y cinco días",
    "инциденты за последние тридцать пять дней",
  ],
  [
    "incident assigned_toISEMPTY^ORcategoryISEMPTY",
    "incidents with no assignee or no category",
    "担当者がいないかカテゴリがないインシデント",
  ],
  ["incident priority=1^ORstate=3", "P1か保留中のインシデント", "P1のものか、保留中のインシデント"],
  ["incident categoryISEMPTY^ORurgency=1", "incidents without category or urgency high"],
  ["incident caller_id=ada^assignment_group=network", "which incident from Ada is assigned to Network"],
  [`incident ${MINE("ada")}^assignment_group=network`, "incidents for Ada assigned to Network"],
  ["incident caller_id=ada^resolved_at:LastWeek", "incidents from Ada resolved last week"],
  [`incident ${MINE("ivan")}^closed_at:Yesterday`, "инциденты Ивана Соколова закрытые вчера"],
  ["incident assignment_group=network^resolved_atISNOTEMPTY", "incidents resolved by Network"],
  ["incident resolved_by!=ada^ORresolved_byISEMPTY", "incidents Ada did not resolve"],
  [
    "incident priority=1",
    "aren't there any P1 incidents?",
    "нет ли критичных инцидентов",
    "нет ли критичных инцидентов",
  ],
  [
    "incident resolved_at:LastMonth",
    "for my report, incidents resolved last month",
    "para mi informe, incidencias resueltas el mes pasado",
  ],
  [
    "incident sys_updated_on<daysAgo(14)",
    "incidencias que nadie ha tocado en dos semanas",
    "инциденты, которые никто не трогал две недели",
    "2週間誰も触っていないチケット",
  ],
  ["incident sys_updated_on<2026-11-16", "incidents nobody has updated since Monday"],
  [
    "incident descriptionLIKEVPN",
    "incidents where VPN appears in the description",
    "incidents whose description says VPN",
  ],
  ["incident count", "インシデントってどれくらいあるんでしょうか", "no. of incidents"],
  ["change_request end_date:Yesterday", "cambios que terminaron ayer"],
  ["incident assignment_group=service.desk", "incidents assigned to service desk"],
  [
    "kb_knowledge short_descriptionLIKEstanding^ORtextLIKEstanding^short_descriptionLIKEdesk^ORtextLIKEdesk",
    "articles about standing desk",
  ],
  [
    "incident short_descriptionLIKEslow^ORdescriptionLIKEslow^short_descriptionLIKEemail^ORdescriptionLIKEemail",
    "incidents about slow email",
  ],
  ["incident state=3", "incidents stuck on hold", "incidencias atascadas en espera"],
  ["incident state=6", "incidents we fixed", "инциденты, которые починили"],
  ["incident cmdb_ci=web-03", "incidents logged against web-03"],
  ["incident sys_updated_on<daysAgo(7)", "incidents updated over a week ago"],
  ["change_request start_date:Tomorrow", "明日実施される変更", "изменения, назначенные на завтра"],
  ["sys_user active=false", "employees who have left"],
  [
    "incident assignment_group=network",
    "incidents sent to Network",
    "Networkに回したインシデント",
    "incidencias derivadas a Network",
    "инциденты, переданные в Network",
  ],
  [
    "incident ORDERBYsys_created_on",
    "incidents in chronological order",
    "incidencias en orden cronológico",
    "инциденты в хронологическом порядке",
  ],
  ["incident caller_id.managerISEMPTY", "incidents whose caller has no manager"],
  ["incident priority=1", "incidencias de máxima prioridad"],
  ["task due_date<=endOfTomorrow()", "明日までのタスク"],
  ["sysapproval_approver approver=getUserID()^state=requested", "aprobaciones que me faltan"],
  ["sc_request sum price", "cuánto suman los precios de las solicitudes"],
  [
    "sc_request price<500",
    "requests cheaper than $500",
    "solicitudes más baratas que 500",
    "запросы дешевле 500",
  ],
  ["sys_user RLQUERYsys_user_grmember.user,>=1^group=service.desk^ENDRLQUERY", "who's in the Service Desk"],
  [
    "kb_knowledge short_descriptionLIKEoutlook^ORtextLIKEoutlook^short_descriptionNOT LIKEzoom^ORshort_descriptionISEMPTY^textNOT LIKEzoom^ORtextISEMPTY",
    "articles mentioning outlook but not zoom",
  ],
])("%s", (expected, ...questions) => {
  for (const question of questions) expect(brief(question), question).toBe(expected);
});

test.each([
  ["incidents sitting unassigned for more than 2 days", "history", "unassigned for more than 2 days"],
  ["incidents in progress since Monday", "history", "in progress since Monday"],
  ["5日以上保留中のインシデント", "history", "5日以上保留中"],
  ["incidencias que llevan más de 2 días sin asignar", "history", "llevan más de 2 días sin asignar"],
  ["инциденты в ожидании дольше 5 дней", "history", "в ожидании дольше 5 дней"],
  ["深夜に起票されたインシデント", "unsupported", "深夜"],
  ["incidencias creadas esta madrugada", "unsupported", "esta madrugada"],
  ["incidents from the last few days", "unsupported", "the last few days"],
  ["incidencias de los últimos días", "unsupported", "últimos días"],
  ["incidents assigned by Ada", "history", "assigned by Ada"],
  ["incidencias asignadas por Ada", "history", "asignadas por Ada"],
  ["incidents that need to be closed", "unsupported", "need to be closed"],
  ["incidencias que hay que resolver", "unsupported", "hay que resolver"],
  ["解決する必要があるインシデント", "unsupported", "解決する必要がある"],
  ["инциденты, которые нужно закрыть", "unsupported", "нужно закрыть"],
  ["incidents like INC0010001", "unsupported", "like INC0010001"],
  ["changes at the end of this month", "unsupported", "at the end of this month"],
  ["incidents closed late", "unsupported", "closed late"],
  ["почти просроченные задачи", "unsupported", "почти"],
  ["incidents assigned to Will Okonkwo", "unknown_name", "Will Okonkwo"],
  ["changes about to be closed", "unsupported", "about to be closed"],
  ["incidents Ada did not resolve last week", "ambiguous", "last week"],
  ["overdue incidents in state resolved", "ambiguous", "overdue … state resolved"],
  ["open incidents as of March 1", "history", "as of March 1"],
  ["stale incidents including closed", "ambiguous", "including closed"],
  ["incidents assigned to Service Desk Network", "unknown_name", "Service Desk Network"],
  ["stale flurbish incidents reported by Ada", "unknown_words", "flurbish"],
])("%s has one problem", (question, kind, text) => {
  expect(read(question).problems).toMatchObject([{ kind, text }]);
});

test("the options for 03/12 name the year in which each day last came", () =>
  expect(read("incidents created on 03/12").problems[0].options).toEqual([
    "March 12 2026",
    "December 3 2025",
  ]));

test("markup is unclear", () => expect(brief("incidents <img src=x onerror=alert(1)>")).toBe("unclear"));

test("laptops are said to include desktops", () =>
  expect(read("laptops").assumptions.join()).toMatch(/desktops/));

// In Sydney or Los Angeles it may be another day, and then each of these is a week or a year out.
test.each([
  "since Monday",
  "on Monday last week",
  "last weekend",
  "3 weeks ago",
  "in December",
  "last December",
  "in March last year",
  "in the first half of this year",
  "from March to May",
  "the year before last",
])("%s says which day it was counted from", (period) => {
  expect(read(`incidents created ${period}`).assumptions).toEqual([
    expect.stringMatching(/^The period is \d{4}-.*, taking today as 2026-11-18\.$/),
  ]);
});
