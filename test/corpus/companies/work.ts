import { TABLES } from "../../../src/simulator/schema/tables/index.ts";

const TOPICS = [
  ...["password reset", "VPN", "SAP", "Outlook", "disk space", "barcode scanner", "certificate", "Wi-Fi"],
  ...["timeout", "new starter", "closed loop", "プリンター", "パスワード", "請求書", "メール障害"],
  ...["impresora", "contraseña", "nómina", "correo", "принтер", "пароль", "почта", "сканер"],
];
const LEVELS = ["1", "2", "3"];
const PRIORITIES = ["1", "1", "2", "2", "3", "3", "4", "4", "5", ""];
const CATEGORIES = ["software", "hardware", "network", "database"];
const TASK_STATES = ["-5", "1", "1", "2", "2", "3", "4", "7"];
const CLOSED_TASK_STATES = ["3", "4", "7"];
const VULNERABILITY_STATES = ["1", "2", "10", "11", "12", "101", "3"];

/**
 * Fills the stock tables with rows whose fields vary independently, so that two readings of a question
 * select different rows. `cast` names who and what the rows refer to; `extras` adds fields by table.
 */
export function seedWork(simulator, chance, cast, extras = {}) {
  const { pick, mostly, flag, upTo, happens, daysAgo, anyTime } = chance;
  const person = () => mostly(cast.people);
  const add = (table, count, states, own) => {
    const closed = TABLES.find(({ name }) => name === table).closedStates ?? CLOSED_TASK_STATES;
    return seedTasks(simulator, chance, cast, { table, count, states, closed, own: [own, extras[table]] });
  };

  function resolution(isResolved, age) {
    // A reopened record keeps its resolution date.
    if (!isResolved && happens(0.9)) return {};
    return { resolved_at: daysAgo(chance.since(age)), resolved_by: person() };
  }

  const changes = add("change_request", 700, ["-5", "-4", "-3", "-2", "-1", "0", "3", "3", "4"], () => ({
    type: pick(["standard", "normal", "emergency"]),
    risk: mostly(["2", "3", "4"]),
    category: mostly(["Hardware", "Software", "Service", "Network", "Other"]),
    close_code: pick(["", "successful", "successful_issues", "unsuccessful"]),
    requested_by: person(),
    cab_required: flag(0.4),
    start_date: anyTime(),
    end_date: anyTime(),
  }));
  const problems = add("problem", 500, ["101", "102", "103", "104", "106", "107"], (state, age) => ({
    category: mostly(CATEGORIES),
    known_error: flag(0.3),
    major_problem: flag(0.3),
    ...resolution(Number(state) >= 106, age),
  }));
  const incidentStates = ["1", "1", "2", "2", "3", "3", "6", "6", "7", "7", "8", ...cast.incidentStates];
  const incidents = add("incident", 1800, incidentStates, (state, age) => ({
    caller_id: person(),
    category: mostly([...CATEGORIES, "inquiry"]),
    subcategory: mostly(["email", "vpn", "dns", "disk", "oracle"]),
    severity: pick(LEVELS),
    hold_reason: state === "3" || happens(0.05) ? pick(["1", "3", "4", "5"]) : "",
    close_code: ["6", "7"].includes(state) ? pick(["Duplicate", "Solution provided", "User error"]) : "",
    reopen_count: pick(["0", "0", "0", "1", "2", "3", "4"]),
    problem_id: happens(0.2) ? pick(problems.slice(0, 10)) : "",
    u_support_region: mostly(["amer", "apac", "emea"]),
    ...resolution(["6", "7"].includes(state), age),
  }));
  const requests = add("sc_request", 300, TASK_STATES, () => ({
    requested_for: person(),
    price: upTo(3000),
  }));
  const items = add("sc_req_item", 400, TASK_STATES, () => ({
    request: pick(requests.slice(0, 60)),
    requested_for: person(),
    quantity: pick(["1", "2", "3", "5", "8"]),
    price: upTo(3000),
    backordered: flag(0.2),
  }));
  add("sc_task", 400, TASK_STATES, () => ({ request_item: pick(items.slice(0, 60)) }));
  add("change_task", 250, ["-5", "1", "2", "3", "4"], () => ({
    change_request: pick(changes.slice(0, 30)),
    change_task_type: pick(["planning", "implementation", "testing", "review"]),
  }));
  add("problem_task", 100, ["151", "152", "154", "157"], () => ({ problem: pick(problems.slice(0, 10)) }));
  add("sn_vul_vulnerable_item", 120, VULNERABILITY_STATES, () => ({ risk_score: upTo(100) }));
  add("sn_vul_vulnerability", 80, VULNERABILITY_STATES, () => ({ risk_score: upTo(100) }));

  repeat(simulator, chance, "sysapproval_approver", 400, () => ({
    approver: pick(cast.people),
    sysapproval: pick(pick([changes, items]).slice(0, 30)),
    state: pick(["requested", "requested", "approved", "rejected", "cancelled", "not requested"]),
    due_date: anyTime(),
  }));
  const definitions = ["response", "resolution"].map((target) =>
    simulator.insert("contract_sla", { name: `Standard ${target}`, target }),
  );
  repeat(simulator, chance, "task_sla", 2200, (age, index) => {
    const stage = pick(["in_progress", "in_progress", "in_progress", "paused", "completed", "cancelled"]);
    return {
      ...(stage === "completed" && { end_time: daysAgo(age / 2) }),
      task: pick(pick([incidents, incidents, incidents, problems, items, changes])),
      sla: definitions[index % 2].sys_id,
      stage,
      active: String(["in_progress", "paused"].includes(stage)),
      has_breached: flag(0.4),
      business_percentage: upTo(140),
      percentage: upTo(140),
      planned_end_time: anyTime(),
    };
  });
  repeat(simulator, chance, "kb_knowledge", 300, () => ({
    short_description: `Guide: ${pick(TOPICS)}`,
    text: `<p>${pick(TOPICS)}</p>`,
    workflow_state: pick(["published", "published", "draft", "review", "retired"]),
    language: pick(["en", "ja", "es", "ru"]),
    author: person(),
    sys_view_count: upTo(900),
    valid_to: anyTime().slice(0, 10),
  }));
}

/** Adds rows created and updated at all ages, and returns their sys_ids. */
export function repeat(simulator, chance, table, count, valuesFor) {
  return Array.from({ length: count }, (_, index) => {
    const age = chance.days();
    const audit = { sys_created_on: chance.daysAgo(age), sys_updated_on: chance.daysAgo(chance.since(age)) };
    return simulator.insert(table, { ...audit, ...valuesFor(age, index) }).sys_id;
  });
}

/** Adds rows to a table that extends task. Each of `own` gives more fields, from the state and the age. */
export function seedTasks(simulator, chance, cast, { table, count, states, closed, own }) {
  const { pick, mostly, daysAgo, anyTime } = chance;
  return repeat(simulator, chance, table, count, (age) => {
    const state = pick(states);
    const common = {
      state,
      short_description: `Help: ${pick(TOPICS)}`,
      description: mostly(TOPICS),
      priority: pick(PRIORITIES),
      impact: pick(LEVELS),
      urgency: pick(LEVELS),
      contact_type: mostly(["chat", "email", "phone", "self-service", "walk-in"]),
      assigned_to: chance.happens(0.8) ? pick(cast.people) : "",
      assignment_group: mostly(cast.groups),
      opened_by: pick(cast.people),
      cmdb_ci: mostly(cast.items),
      location: mostly(cast.places),
      opened_at: daysAgo(age + pick([0, 0, chance.days() / 10])),
      due_date: anyTime(),
      made_sla: chance.flag(0.7),
      reassignment_count: chance.upTo(6),
      business_duration: chance.duration(),
      calendar_duration: chance.duration(),
    };
    if (closed.includes(state)) {
      Object.assign(common, { closed_at: daysAgo(chance.since(age)), closed_by: pick(cast.people) });
    }
    return Object.assign(common, ...own.map((more) => more?.(state, age)));
  });
}
