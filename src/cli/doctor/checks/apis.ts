import * as z from "zod";
import { ignoring } from "../../../failure.ts";
import { encodeFilter } from "../../../query/encode.ts";
import { where } from "../../../query/tree.ts";
import { basesToSearch } from "../../../servicenow/knowledge/scope.ts";
import { fetchStats, type Measure, type Stat } from "../../../servicenow/records/stats.ts";
import { displayValueOf, storedValueOf } from "../../../servicenow/tables.ts";
import { secondsIn } from "../../../text/durations.ts";
import { type Check, fail, failing, listed, ok, REPORT_IT, warn } from "../finding.ts";
import { accessOf } from "../probe.ts";

const List = z.array(z.unknown());

const aggregates: Check = {
  id: "aggregates",
  affects: 'aggregate_records, get_incident_stats, and questions with "how many" or "average".',
  async run(probe) {
    const row = await probe.specimen((candidate) => Boolean(candidate.state));
    const only = where("sys_id", "=", storedValueOf(row, "sys_id"));
    const stats = (measure: Measure, groupBy: string[], filter = only): Promise<Stat[]> =>
      fetchStats(probe.instance.tables, "incident", filter, measure, groupBy);
    const grouped = stats({ fn: "count" }, ["state"]);
    const access = await accessOf(grouped);
    if (access !== "open") {
      const fix = "Give the user itil or snc_platform_rest_api_access, and allow /api/now/stats.";
      return warn(`The Aggregate API is ${access}.`, fix);
    }

    const [group] = await grouped;
    const oldest = (await probe.sample("incident")).rows.at(-1) ?? row;
    const recent = where("sys_updated_on", ">=", storedValueOf(oldest, "sys_updated_on"));
    const duration = { fn: "avg", field: "calendar_duration" } as const;
    const [average] = row[duration.field] ? await stats(duration, [], recent) : [];
    const wrong = await failing({
      counts: group?.count === 1,
      "labels of groups": group?.group.state?.display === displayValueOf(row, "state"),
      "averages of durations": !average?.measured || secondsIn(average.measured) !== undefined,
    });
    if (wrong.length > 0) return warn(`The Aggregate API gives ${listed(wrong)} in another form.`, REPORT_IT);
    return ok("The Aggregate API counts, and labels its groups.");
  },
};

const knowledgeApi: Check = {
  id: "knowledge_api",
  affects: "Ranking and snippets in search_knowledge. Without it, kb_knowledge is searched as a table.",
  async run(probe) {
    const endpoint = { path: `${probe.settings.knowledge.apiPath}/articles`, params: { limit: 1 } };
    const access = await probe.api(endpoint, z.object({ articles: List }));
    if (access === "open") return ok("The Knowledge API answers.");
    const fix =
      access === "absent"
        ? "Install Knowledge API (sn_km_api) from the ServiceNow Store, or correct KNOWLEDGE_API_PATH."
        : "Allow the user, and the OAuth application or API key, to call it.";
    return warn(`The Knowledge API is ${access}.`, fix);
  },
};

const knowledgeBases: Check = {
  id: "knowledge_bases",
  affects: "Which articles the knowledge tools can reach.",
  async run({ settings, instance }) {
    const { bases } = settings.knowledge;
    if (bases.length === 0)
      return ok("KNOWLEDGE_BASES is not set, so every base that a user can read is searched.");
    const found = (await basesToSearch(instance).catch(ignoring("NOT_FOUND")))?.length ?? 0;
    if (found >= bases.length) return ok("Each of KNOWLEDGE_BASES is a readable title or a sys_id.");
    const verdict = found === 0 ? fail : warn;
    return verdict(
      `Only ${found} of the ${bases.length} in KNOWLEDGE_BASES match a base that the user can read.`,
      "Correct the titles, or give sys_ids.",
    );
  },
};

const attachments: Check = {
  id: "attachment_api",
  affects: "get_attachment, add_attachment, and the files listed with a record or an article.",
  async run(probe) {
    const params = {
      sysparm_limit: 1,
      sysparm_query: encodeFilter(where("table_sys_id", "=", "0".repeat(32))),
    };
    const access = await probe.api({ path: "/api/now/attachment", params }, List);
    if (access === "open") return ok("The Attachment API answers.");
    return warn(`The Attachment API is ${access}.`, "Allow the user to call /api/now/attachment.");
  },
};

const catalog: Check = {
  id: "catalog_api",
  affects: "search_catalog, get_catalog_item and order_catalog_item.",
  async run(probe) {
    const path = "/api/sn_sc/servicecatalog/items";
    const access = await probe.api({ path, params: { sysparm_limit: 1 } }, List);
    if (access === "open") return ok("The Service Catalog API answers.");
    return warn(
      `The Service Catalog API is ${access}.`,
      "Allow /api/sn_sc, or leave catalog out of ?toolsets=.",
    );
  },
};

export const API_CHECKS = [aggregates, knowledgeApi, knowledgeBases, attachments, catalog];
