import type { Resource } from "@modelcontextprotocol/server";
import { html } from "hono/html";
import { PRODUCT } from "../product.ts";
import { THEME } from "../theme.ts";
import { browserApps } from "./assets.js";

/** One MCP App holds every view, because each leads to the others: a group to a list, and a row to a record. */
export const VIEW = {
  uri: "ui://servicenow/view.html",
  name: "view",
  title: "Lists, charts and records",
  description: "Shows a tool's result to the person. It holds no data.",
  mimeType: "text/html;profile=mcp-app",
  _meta: { ui: { prefersBorder: true } },
} satisfies Resource;

/** A tool's `_meta`. Older hosts read only the flat key. */
export const VIEW_LINK = { ui: { resourceUri: VIEW.uri }, "ui/resourceUri": VIEW.uri };

/** The whole app in one document. It loads nothing, so it needs no exception to a host's policy. */
export function viewPage(instanceLabel?: string): string {
  const { style, script } = browserApps().view;
  const label = instanceLabel ? html`<p class="badge warning instance-label">${instanceLabel}</p>` : "";
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${PRODUCT.name}</title>
<style>${THEME}${style}</style>
</head>
<body>${label}<script type="module">${script}</script></body>
</html>`;
}
