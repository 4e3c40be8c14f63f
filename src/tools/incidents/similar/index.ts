import * as z from "zod";
import { Failure } from "../../../failure.ts";
import { encodeFilter } from "../../../query/encode.ts";
import { and, where } from "../../../query/tree.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { findOne } from "../../../servicenow/records/find.ts";
import { listUrl } from "../../../servicenow/records/links.ts";
import { resolveName } from "../../../servicenow/records/names.ts";
import { presentRow } from "../../../servicenow/records/present.ts";
import { storedValueOf } from "../../../servicenow/tables.ts";
import { pageOfList } from "../../../text/paging.ts";
import { termsIn } from "../../../text/terms.ts";
import { optionalRecordNumber, optionalText, paging } from "../../arguments.ts";
import { flatRecord, notes, pageKeys } from "../../results.ts";
import { defineTool } from "../../tool.ts";
import { optionalProse } from "../../writing.ts";
import { hasAny, readCandidates, termsToSearch } from "./candidates.ts";
import { rank } from "./rank.ts";

const MAX_TERMS = 40;

export const findSimilarIncidents = defineTool({
  name: "find_similar_incidents",
  title: "Find similar incidents",
  description:
    "Find how a symptom was fixed before. Searches all incidents, closed too, and puts the closest with a " +
    "written fix first. For exact filters use search_incidents; for documented fixes, search_knowledge.",
  toolset: "incidents",
  effect: "read",
  input: () =>
    z.object({
      problem_description: optionalProse.describe("The symptom, in the tickets' language"),
      number: optionalRecordNumber.describe("Or an incident to compare with"),
      cmdb_ci: optionalText().describe("Only incidents on this CI"),
      ...paging(5),
    }),
  output: () =>
    z.object({
      search_terms: z.array(z.string()),
      ...pageKeys,
      records: z.array(flatRecord.extend({ similarity: z.number() })),
      url: z.string(),
      notes,
    }),
  async run({ problem_description, number, cmdb_ci, limit, offset }, { instance }) {
    if (!problem_description && !number) {
      throw new Failure("INVALID_REQUEST", "Give a problem_description, or an incident's number.");
    }
    const own = number ? await readSymptom(instance, number) : undefined;
    const terms = termsIn(`${problem_description ?? ""} ${own?.text ?? ""}`).slice(0, MAX_TERMS);
    if (terms.length === 0) {
      throw new Failure(
        "INVALID_REQUEST",
        `${number ?? "problem_description"} has no distinctive word to search for.`,
        {
          hint: "Name the system and the symptom, or quote the error.",
        },
      );
    }
    const [schema, ci] = await Promise.all([
      instance.metadata.schema("incident"),
      cmdb_ci ? resolveName(instance, "cmdb_ci", cmdb_ci) : undefined,
    ]);
    const scope = and(ci && where("cmdb_ci", "=", ci.sysId), own && where("sys_id", "!=", own.sysId));
    const searched = termsToSearch(terms);
    const searches = await readCandidates(instance, schema, searched, scope);

    const found = searches.flatMap((search) => search?.rows ?? []);
    const rows = [...new Map(found.map((row) => [storedValueOf(row, "sys_id"), row])).values()];
    const ranked = rank(terms, rows);
    const columns = searches[0]?.columns.filter(({ name }) => name !== "description") ?? [];
    const all = ranked.map(({ row, similarity }) => ({ ...presentRow(columns, row), similarity }));
    const { items: records, ...page } = pageOfList(all, limit, offset);

    const remarks = [
      ...(ci?.notes ?? []),
      searches.some((search) => !search || search.next !== undefined) &&
        `More incidents may have some of these words than the ${rows.length} that were ranked.`,
      ci && ranked.length === 0 && `Only incidents on ${ci.name} were searched.`,
    ].filter((note) => typeof note === "string");
    return {
      search_terms: searched.map(({ word }) => word),
      ...page,
      records,
      url: listUrl(instance.settings.instanceUrl, schema.name, encodeFilter(and(scope, hasAny(searched)))),
      notes: remarks.length > 0 ? remarks : undefined,
    };
  },
});

async function readSymptom(instance: Instance, number: string): Promise<{ sysId: string; text: string }> {
  const fields = ["short_description", "description"];
  const { sysId, row } = await findOne(
    instance,
    await instance.metadata.schema("incident"),
    { number },
    fields,
  );
  return { sysId, text: fields.map((field) => storedValueOf(row, field)).join(" ") };
}
