import * as z from "zod";
import { Failure } from "../../failure.ts";
import type { Period } from "../../itsm/schedules.ts";
import { encodeFilter } from "../../query/encode.ts";
import { oneOf } from "../../query/tree.ts";
import { CHANGES } from "../../servicenow/changes/api.ts";
import type { Ci } from "../../servicenow/cmdb/links.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { type Found, findOne, type Key } from "../../servicenow/records/find.ts";
import { listUrl } from "../../servicenow/records/links.ts";
import { resolveName } from "../../servicenow/records/names.ts";
import type { FlatRecord } from "../../servicenow/records/present.ts";
import { displayValueOf, type Row, storedValueOf } from "../../servicenow/tables.ts";
import { HOUR, isoForm, storedAt, storedTime } from "../../text/moment.ts";
import { pageOfList } from "../../text/paging.ts";
import { integer, optionalRecordNumber, optionalText, paging } from "../arguments.ts";
import { gather, mergeGaps, partKeys } from "../parts.ts";
import { flatRecord, pageKeys } from "../results.ts";
import { defineTool } from "../tool.ts";
import { type ChangeOnCi, changesOn, dependenciesOf, TIMES } from "./changes/changes-on.ts";

const CI_FIELDS = ["cmdb_ci", "business_service"];
const MAX_LOOK_BACK_HOURS = 24 * 90;

const input = () =>
  z.object({
    number: optionalRecordNumber.describe("An incident: looks back from when it was opened"),
    cmdb_ci: optionalText().describe("Or a CI: looks back from now"),
    hours: integer(1, MAX_LOOK_BACK_HOURS).default(72),
    ...paging(20),
  });

export const findRelatedChanges = defineTool({
  name: "find_related_changes",
  title: "Find related changes",
  description:
    "What changed just before a fault: changes carried out or planned on a CI, or on what it depends on up " +
    "to three hops away, latest first, each with its reason. Use it for root cause. For the change " +
    "schedule use smart_query.",
  toolset: "work",
  effect: "read",
  input,
  output: () =>
    z.object({
      cmdb_ci: z.string(),
      from: z.string(),
      to: z.string(),
      ...pageKeys,
      records: z.array(flatRecord),
      url: z.string(),
      ...partKeys,
    }),
  async run(args, { instance }) {
    const { ci, until } = await startingPoint(instance, args);
    const since = until - args.hours * HOUR;
    const { dependencies = [], ...graphGaps } = await gather({ dependencies: dependenciesOf(instance, ci) });
    const cis = [{ ...ci, role: "the CI itself" }, ...dependencies];
    const period = { start: since, end: until };
    const { changes, ...changeGaps } = await changesOn(instance, cis, period);

    const found = latestFirst(changes, period);
    const numbers = oneOf(
      "number",
      found.map(({ number }) => String(number)),
    );
    const { items: records, ...page } = pageOfList(found, args.limit, args.offset);
    return {
      cmdb_ci: ci.name,
      from: isoForm(storedAt(since)),
      to: isoForm(storedAt(until)),
      ...page,
      records,
      url: listUrl(instance.settings.instanceUrl, CHANGES, encodeFilter(numbers)),
      ...mergeGaps(graphGaps, changeGaps),
    };
  },
});

/** The CI and the time to look back from. Given both arguments, it takes only the time from the incident. */
async function startingPoint(
  instance: Instance,
  { number, cmdb_ci }: z.output<ReturnType<typeof input>>,
): Promise<{ ci: Ci; until: number }> {
  const readIncident = async (key: Key): Promise<Found> =>
    findOne(instance, await instance.metadata.schema("incident"), key, [...CI_FIELDS, "opened_at"]);
  const [incident, named] = await Promise.all([
    number ? readIncident({ number }) : undefined,
    cmdb_ci ? resolveName(instance, "cmdb_ci", cmdb_ci) : undefined,
  ]);
  const row = incident?.row ?? {};
  const field = CI_FIELDS.find((name) => storedValueOf(row, name));
  const ci = named ?? (field && { sysId: storedValueOf(row, field), name: displayValueOf(row, field) });
  if (!ci) {
    const message = number
      ? `${number} names no CI or service. Give cmdb_ci too.`
      : "Give number or cmdb_ci.";
    throw new Failure("INVALID_REQUEST", message);
  }
  return { ci, until: storedTime(storedValueOf(row, "opened_at")) || instance.now().getTime() };
}

/** The changes that ran in the period, each with why it is listed. */
function latestFirst(changes: readonly ChangeOnCi[], period: Period): FlatRecord[] {
  return changes
    .map((change) => ({ ...change, ...spanOf(change.row) }))
    .filter(({ start, end }) => start <= period.end && end >= period.start)
    .sort((a, b) => b.start - a.start)
    .map(({ record, ci, start, verb }) => {
      const hours = Math.round((period.end - start) / HOUR);
      return { ...record, reason: `${verb} ${hours} h earlier on ${ci.name}, ${ci.role}.` };
    });
}

/** When a change ran: its actual times if they were recorded, otherwise the planned ones. */
function spanOf(row: Row): { start: number; end: number; verb: string } {
  const [workStart, workEnd, plannedStart, plannedEnd] = TIMES.map((field) =>
    storedTime(storedValueOf(row, field)),
  );
  const start = workStart || plannedStart || workEnd || plannedEnd || Number.NaN;
  const end = workEnd || Math.max(plannedEnd || start, start);
  return { start, end, verb: workStart || workEnd ? "Started" : "Planned to start" };
}
