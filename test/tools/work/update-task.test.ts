import { describe, expect, test } from "vitest";
import { openDesk, VIEWS } from "../../support/desk.ts";
import { people } from "../../support/server.ts";

const number = "SCTASK0040002";

describe.each(VIEWS)("an agent %s", (_, view) => {
  test("closes a catalog task with a note and a comment, after which it takes no change", async () => {
    const { server, session, record, journal } = await openDesk(view);
    const texts = { work_note: "Asset 42", comment: "Delivered.", close_notes: "On her desk." };
    const result = await session.call("update_task", {
      number: "sctask0040002",
      state: "closed complete",
      ...texts,
    });
    expect(result).toMatchObject({ number, state: "Closed Complete", active: false });
    const { sys_id, ...stored } = record(number);
    expect(stored).toMatchObject({ state: "3", close_notes: "On her desk." });
    expect([journal(sys_id, "work_notes").at(-1), journal(sys_id, "comments")]).toEqual([
      "Asset 42",
      ["Delivered."],
    ]);

    const admin = await server.connect(people.admin);
    expect((await admin.fail("update_task", { number, comment: "More" })).code).toBe("REFUSED");
  });

  test("is refused an incident, under any number or child table", async () => {
    const { simulator, session, writes } = await openDesk(view);
    simulator.addTable({
      name: "u_plant_fault",
      label: "Plant Fault",
      extends: "incident",
      prefix: "PLF",
      fields: [],
    });
    const child = simulator.insert("u_plant_fault", { short_description: "x" });
    simulator.insert("incident", { number: "SCTASK0099999", short_description: "x" });
    for (const incident of ["inc0010003", child.number, "SCTASK0099999"]) {
      const error = await session.fail("update_task", { number: incident, state: "7" });
      expect(error).toMatchObject({ code: "REFUSED", message: expect.stringContaining("update_incident") });
    }
    expect((await session.fail("update_task", { number: "KB0010002", comment: "x" })).code).toMatch(
      /REFUSED|AMBIGUOUS/,
    );
    expect(writes()).toEqual([]);
  });

  test("uses each table's own states, and only in the model's order", async () => {
    const { simulator, session, record } = await openDesk(view);
    const change = { number: "CHG0050006" };
    expect((await session.fail("update_task", { ...change, state: "Work in Progress" })).options).toContain(
      "Assess (-4)",
    );
    expect((await session.fail("update_task", { ...change, state: "Implement" })).message).toContain(
      "cannot move from New to Implement",
    );
    await session.call("update_task", { ...change, state: "assess" });
    expect(record(change.number).state).toBe("-4");

    simulator.insert("u_facility_repair", { short_description: "Leak", state: "20" });
    const repair = simulator.insert("u_facility_repair", { short_description: "Lamp" });
    await session.call("update_task", { number: repair.number, state: "Contractor Booked" });
    expect(record(repair.number).state).toBe("20");
  });

  test("learns that the instance ignored a problem's state, and kept the note", async () => {
    const { simulator, session } = await openDesk(view);
    const problem = simulator.insert("problem", { short_description: "x" });
    expect(
      await session.fail("update_task", { number: problem.number, state: "Assess", work_note: "Begun" }),
    ).toMatchObject({
      code: "NOT_APPLIED",
      not_applied: [{ field: "state", requested: "Assess", actual: "New" }],
      changes: [{ field: "work_notes", to: "Begun" }],
    });
  });
});

test("a record whose table is hidden may be an incident, so it is left alone", async () => {
  const { simulator, session, writes } = await openDesk({ hiddenFields: ["task.sys_class_name"] });
  simulator.insert("incident", { number: "TKT0000001", short_description: "x" });
  expect((await session.fail("update_task", { number: "TKT0000001", state: "7" })).code).toBe("FORBIDDEN");
  expect(writes()).toEqual([]);
});

test("a task whose own table is not allowed cannot be changed through task", async () => {
  const { simulator, session, writes } = await openDesk({}, { env: { ALLOWED_TABLES: "task,incident" } });
  const repair = simulator.insert("u_facility_repair", { short_description: "Lamp" });
  expect((await session.fail("update_task", { number: repair.number, comment: "x" })).code).toBe("NOT_FOUND");
  expect((await session.fail("update_task", { number: "ZZZ0000001", comment: "x" })).code).toBe("NOT_FOUND");
  expect(writes()).toEqual([]);
});

test("a request is cancelled by its state, and a requester who may not is told to ask", async () => {
  const { server, session, record } = await openDesk();
  const cancel = { number: "REQ0040001", state: "Cancelled" };
  const employee = await server.connect(people.employee);
  expect(await employee.fail("update_task", cancel)).toMatchObject({
    code: "NOT_APPLIED",
    hint: expect.stringContaining("comment"),
  });
  expect((await session.call("update_task", cancel)).notes.join()).toContain("may stay open");
  expect(record(cancel.number).request_state).toBe("closed_cancelled");
});
