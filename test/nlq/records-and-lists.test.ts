import { describe, expect, test } from "vitest";
import { encode, stockSchema } from "../../src/nlq/index.ts";
import { parse } from "../../src/query/parse.ts";
import { STOCK_TABLES } from "../../src/schema/stock/index.ts";
import { brief, read } from "./harness.ts";

/** A complete reading, with the columns that it shows. */
function answer(question, known) {
  const columns = read(question, known)?.columns ?? [];
  const reading = brief(question, known);
  return columns.length > 0 && reading !== "unclear" ? `${reading} show ${columns}` : reading;
}

function readsAs(expected, ...questions) {
  for (const question of questions) expect(answer(question), question).toBe(expected);
}

describe("columns", () => {
  test.each([
    [
      "incident priority=1 show number,caller_id",
      "P1 incidents with their numbers and callers",
      "P1 incidents, showing number and caller",
      "select number, caller_id from incident where priority=1",
      "P1のインシデントを番号と問い合わせ者付きで",
      "incidencias P1 con su número y solicitante",
      "инциденты P1 с указанием номера и заявителя",
    ],
    ["incident show number,state", "list incident numbers and states", "インシデントの番号と状態"],
  ])("%s", readsAs);
});

describe("one record", () => {
  test.each([
    [
      "incident number=INC0010001 show state",
      "is INC0010001 resolved?",
      "any news on INC0010001",
      "INC0010001は解決済みですか",
      "¿está resuelta la INC0010001?",
      "решён ли INC0010001",
    ],
    [
      "incident number=INC0010001 show reassignment_count",
      "how many times was INC0010001 reassigned",
      "INC0010001は何回再アサインされましたか",
      "¿cuántas veces se reasignó INC0010001?",
      "сколько раз переназначали INC0010001",
    ],
    [
      "incident number=INC0010001 show problem_id",
      "the problem behind INC0010001",
      "INC0010001に紐づく問題",
      "el problema asociado a INC0010001",
      "с какой проблемой связан INC0010001",
    ],
    ["incident number=INC0010001 show problem_id.state", "the state of the problem behind INC0010001"],
    [
      "incident number=INC0010001 show caller_id.manager",
      "who manages the person who reported INC0010001",
      "INC0010001の問い合わせ者の上司",
    ],
    [
      "incident number=INC0010001 show caller_id.manager.email",
      "the email of the caller's manager on INC0010001",
    ],
    ["incident number=INC0010001 show opened_by,opened_at", "who opened INC0010001 and when"],
    [
      "sysapproval_approver state=approved^sysapproval.number=CHG0050004 show approver,sys_updated_on",
      "who approved CHG0050004",
      "¿quién aprobó CHG0050004?",
      "кто согласовал CHG0050004",
    ],
    ["sc_req_item request.number=REQ0010001", "what items are in REQ0010001"],
  ])("%s", readsAs);
});

describe("people and things by name", () => {
  test.each([
    [
      "sys_user sys_id=getUserID() show manager",
      "who is my manager",
      "私の上司は誰ですか",
      "¿quién es mi jefe?",
      "кто мой руководитель",
    ],
    ["sys_user sys_id=ada show email", "Ada Okonkwo's email", "email for Ada", "correo de Ada Okonkwo"],
    ["sys_user sys_id=ada show vip", "is Ada a VIP"],
    ["sys_user manager=ada", "Ada's reports", "who does Ada manage", "Adaさんの部下", "subordinados de Ada"],
    [
      "sys_user_group sys_id=network show manager",
      "who runs the Network group",
      "Networkグループのマネージャーは誰？",
      "¿quién dirige el grupo Network?",
      "кто руководит группой Network",
    ],
    ["sys_user RLQUERYsys_user_grmember.user,>=1^group=service.desk^ENDRLQUERY", "Service Desk members"],
    ["cmdb_ci sys_id=web-03 show owned_by", "who owns web-03"],
    ["incident caller_id.manager=getUserID()", "incidents from my direct reports"],
    ["incident watch_listLIKEgetUserID()", "incidents I am watching", "私がウォッチしているインシデント"],
  ])("%s", readsAs);

  test("two people with the name are offered", () =>
    expect(read("Chris Lee's phone number").problems).toMatchObject([
      { kind: "ambiguous_name", options: ["chris1", "chris2"] },
    ]));
});

describe("related records", () => {
  test.each([
    [
      "problem RLQUERYincident.problem_id,>3^ENDRLQUERY",
      "problems with more than 3 incidents",
      "インシデントが3件より多くある問題",
      "problemas con más de 3 incidencias",
      "проблемы, у которых больше 3 инцидентов",
    ],
    ["problem RLQUERYincident.problem_id,<=3^ENDRLQUERY", "problems that don't have more than 3 incidents"],
    [
      "change_request RLQUERYchange_task.change_request,=0^ENDRLQUERY",
      "changes with no tasks",
      "タスクのない変更",
      "cambios sin tareas",
      "изменения без задач",
    ],
    [
      "sys_user_group RLQUERYincident.assignment_group,>=10^active=true^state!=6^ENDRLQUERY",
      "groups with at least 10 open incidents",
    ],
    ["sys_user RLQUERYsys_user_grmember.user,=0^ENDRLQUERY", "users who are not in any group"],
    ["incident problem_idISEMPTY", "incidents with no problem"],
  ])("%s", readsAs);

  test("a custom table is linked by its own reference", () => {
    const field = { ...stockSchema("incident").fields.get("cmdb_ci"), name: "u_device", label: "Device" };
    const base = stockSchema("u_inspection");
    const inspections = {
      ...base,
      label: "Inspection",
      fields: new Map([...base.fields, [field.name, field]]),
    };
    const known = { schemas: [inspections], tables: [...STOCK_TABLES, inspections] };
    expect(answer("servers with no inspections", known)).toBe(
      "cmdb_ci_server RLQUERYu_inspection.u_device,=0^ENDRLQUERY",
    );
  });

  test("a dot-walk among the related rows is marked m2m, whether or not it came so", () => {
    const marked = "RLQUERYincident.problem_id,>=1,m2m^caller_id.vip=true^ENDRLQUERY";
    expect(encode(parse(marked))).toBe(marked);
    expect(encode(parse(marked.replace(",m2m", "")))).toBe(marked);
  });
});

describe("rankings, charts and list instructions", () => {
  test.each([
    [
      "sc_req_item count by cat_item",
      "the most ordered items",
      "最も多く注文されたアイテム",
      "los artículos más pedidos",
      "самые заказываемые товары",
    ],
    ["sysapproval_approver state=requested count by approver", "who is sitting on the most approvals"],
    ["cmdb_ci_outage count by type", "the most common outage types"],
    ["incident count by caller_id.department", "which department raises the most incidents"],
    ["incident avg calendar_stc by assignment_group", "MTTR by group"],
    [
      "incident count by assignment_group",
      "incidents by group as a bar chart",
      "グループ別のインシデントを棒グラフで",
      "incidencias por grupo en un gráfico de barras",
      "инциденты по группам в виде диаграммы",
    ],
    [
      "incident ORDERBYDESCpriority^ORDERBYnumber",
      'sort the "incidents" list by "priority" (descending), then by "number"',
      "incident order by priority desc, number asc",
      "インシデントを優先度の降順、次に番号の昇順で並べて",
      "ordena las incidencias por prioridad descendente y luego por número",
      "отсортируй инциденты по приоритету по убыванию, затем по номеру",
    ],
    ["incident ORDERBYpriority", "incidents priority high to low"],
    ["incident active=true^priority=1 limit 20", "incident active=true^priority=1; limit it to 20"],
    ["incident priority=1", 'create a filter for the incidents where "Priority" is "1 - Critical"'],
    ["incident ORDERBYDESCsys_created_on limit 1", "the last incident"],
    [
      "change_request work_endISNOTEMPTY^work_endGT_FIELDend_date",
      "changes where the actual end is later than the planned end",
    ],
  ])("%s", readsAs);
});

test.each([
  "problem INC0010001",
  "incidents idle for less than 3 days",
  "incidents related to INC0010001",
  "incidents assigned to the assignee of INC0010001",
  "INC0010001 and open P1 incidents",
  "who was INC0010001 assigned to last week",
  "how long has INC0010001 been on hold",
  "the risk of the caller of INC0010001",
  "problems with more than 3 incidents assigned to Network",
  "changes with incidents",
  "incidents by priority with their numbers",
])("%s gets no nearby answer", (question) => expect(read(question).status).toBe("unclear"));
