import * as z from "zod";
import { CI_TABLE } from "../../servicenow/cmdb/classes.ts";
import { type ReachedCi, type Walk, walk } from "../../servicenow/cmdb/graph.ts";
import { type Direction, type Link, verbsOf } from "../../servicenow/cmdb/links.ts";
import { recordUrl } from "../../servicenow/records/links.ts";
import { resolveName } from "../../servicenow/records/names.ts";
import type { Labels } from "../../text/labels.ts";
import { countThatFits } from "../../text/paging.ts";
import { integer, text, word } from "../arguments.ts";
import { interleave } from "../interleave.ts";
import { gather, hiddenRows, type Part, partKeys } from "../parts.ts";
import { flatRecord, labels, notes } from "../results.ts";
import { defineTool } from "../tool.ts";
import { diagramOf } from "./diagram.ts";

/** Both directions, the other relationships and the diagram share a result's 60,000 characters. */
const DIRECTION_CHARACTERS = 21_000;
const OTHERS_CHARACTERS = 3000;

const node = z.looseObject({ name: z.string(), hops: z.number() });
type CiNode = z.infer<typeof node>;

export const getCiRelationships = defineTool({
  name: "get_ci_relationships",
  title: "Map a CI's dependencies",
  description:
    "Walk the CMDB from a CI, with a Mermaid diagram. upstream is what it depends on (root cause); " +
    "downstream is what it would break (blast radius). For its own details and incidents use get_ci.",
  toolset: "cmdb",
  effect: "read",
  input: () =>
    z.object({
      name: text().describe("Exact name or sys_id"),
      direction: word(["upstream", "downstream", "both"], { up: "upstream", down: "downstream" }).default(
        "both",
      ),
      depth: integer(1, 5).default(2),
    }),
  output: () =>
    z.object({
      name: z.string(),
      depth: z.number(),
      upstream: z.array(node).optional(),
      downstream: z.array(node).optional(),
      other_relationships: z.array(flatRecord).optional(),
      ...partKeys,
      truncated: z.boolean().optional(),
      mermaid: z.string().optional(),
      labels,
      url: z.string(),
      notes,
    }),
  async run({ name, direction, depth }, { instance }) {
    const ci = await resolveName(instance, CI_TABLE, name);
    const walks: Partial<Record<Direction, Walk>> = {};
    const follow = async (way: Direction): Promise<Part<CiNode>> => {
      walks[way] = await walk(instance, ci, way, depth);
      return partOf(walks[way]);
    };
    const parts = await gather({
      upstream: direction === "downstream" ? undefined : follow("upstream"),
      downstream: direction === "upstream" ? undefined : follow("downstream"),
    });

    const walked = [walks.upstream, walks.downstream].filter((one) => one !== undefined);
    const others = distinct(walked.flatMap((one) => one.others)).map(describeLink);
    const othersShown = others.slice(0, countThatFits(others, OTHERS_CHARACTERS));
    const links = distinct(interleave(walked.map((one) => one.links)));
    const diagram = parts.upstream || parts.downstream ? diagramOf(ci, links) : undefined;
    const remarks = [
      ...ci.notes,
      others.length > 0 && `Relationships that are not dependencies were not followed: ${others.length}.`,
      diagram?.note,
    ].filter((note) => typeof note === "string");
    const isCut = (way: Direction): boolean =>
      walks[way]?.capped || (parts[way]?.length ?? 0) < (walks[way]?.nodes.length ?? 0);
    return {
      name: ci.name,
      depth,
      ...parts,
      other_relationships: others.length > 0 ? othersShown : undefined,
      truncated: isCut("upstream") || isCut("downstream") || undefined,
      mermaid: diagram?.mermaid,
      labels: classLabels(walked.flatMap((one) => one.nodes)),
      url: recordUrl(instance.settings.instanceUrl, ci.table, ci.sysId),
      notes: remarks.length > 0 ? remarks : undefined,
    };
  },
});

function partOf({ nodes, capped, hiddenLinks }: Walk): Part<CiNode> {
  if (nodes.length === 0 && hiddenLinks > 0) throw hiddenRows("cmdb_rel_ci");
  const all = nodes.map(describeNode);
  const items = all.slice(0, countThatFits(all, DIRECTION_CHARACTERS));
  const gaps = [
    (capped || items.length < all.length) &&
      `Capped at the nearest ${items.length} CIs. Walk on from one of them, or query cmdb_rel_ci.`,
    hiddenLinks > 0 && `${hiddenLinks} relationships are hidden from you.`,
  ].filter((note) => note !== false);
  return { items, more: gaps.length > 0 ? { notes: gaps } : undefined };
}

function describeNode({
  name,
  hops,
  table,
  status,
  supportGroup,
  type,
  via,
  sysId,
  hidden,
}: ReachedCi): CiNode {
  return {
    name,
    hops,
    class: table,
    status,
    support_group: supportGroup,
    relationship: verbsOf(type).parent || undefined,
    via: hops > 1 ? via.name : undefined,
    sys_id: hidden ? undefined : sysId,
  };
}

function classLabels(cis: readonly ReachedCi[]): Labels | undefined {
  const entries = cis.flatMap(({ table, tableLabel }) => (table && tableLabel ? [[table, tableLabel]] : []));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function describeLink({ parent, type, child }: Link): Record<string, string> {
  return { parent: parent.name, relationship: verbsOf(type).parent, child: child.name };
}

/** In a cycle, both directions meet the same relationship. */
function distinct(links: readonly Link[]): Link[] {
  const keyOf = ({ parent, type, child }: Link): string => [parent.sysId, type, child.sysId].join();
  return [...new Map(links.map((link) => [keyOf(link), link])).values()];
}
