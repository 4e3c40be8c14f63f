import { except } from "hono/combine";
import { contextStorage } from "hono/context-storage";
import { Hono } from "hono/tiny";
import { linkCallback } from "../auth/link-page.ts";
import { AUTHORIZE_PATH } from "../auth/provider.ts";
import { MCP_PATH } from "../auth/resource.ts";
import { oauthRoutes } from "../auth/routes.ts";
import { CALLBACK_PATH } from "../auth/upstream.ts";
import { readSettings, SettingsError } from "../config/index.ts";
import type { Settings } from "../config/settings.ts";
import { confirmationRoutes } from "../confirmation/routes.ts";
import { consolePage } from "../console/page.ts";
import { notSetUpPage } from "../console/set-up.ts";
import type { App, Env } from "../http/env.ts";
import { limitSize } from "../http/limits.ts";
import { checkHost, checkOrigin } from "../http/origins.ts";
import { refusal } from "../http/refusal.ts";
import { refusalsAsPages } from "../http/refusal-page.ts";
import { LedgerClient } from "../ledger/client.ts";
import { requireKnownTools } from "../mcp/enabled-tools.ts";
import { stackSummary } from "../mcp/log.ts";
import { PRODUCT } from "../product.ts";
import type { Fetch } from "../servicenow/http/request-budget.ts";
import { Memory } from "../servicenow/memory.ts";
import { UPLOAD_PATHS, uploadRoutes } from "../upload/routes.ts";
import { mcpEndpoint } from "./mcp.ts";

/** Builds the app, once for each isolate. Middleware runs in the order listed. `fetch` calls ServiceNow. */
export function createApp(fetch: Fetch): Hono<App> {
  const memory = new Memory();
  const settingsOf = new WeakMap<Env, Settings>();
  const app = new Hono<App>({ strict: false });

  app.use(
    contextStorage(),
    refusalsAsPages([AUTHORIZE_PATH, CALLBACK_PATH]),
    checkHost,
    except(UPLOAD_PATHS, limitSize),
    async (c, next) => {
      const settings = settingsOf.get(c.env) ?? readSettings(c.env);
      requireKnownTools(settings);
      settingsOf.set(c.env, settings);
      const { LEDGER, METADATA_KV: kv } = c.env;
      const waitUntil = (work: Promise<unknown>): void => c.executionCtx.waitUntil(work);
      const ledger = LEDGER && new LedgerClient(() => LEDGER.getByName("ledger"), settings, waitUntil);
      c.set("site", { origin: new URL(c.req.url).origin, settings, fetch, ledger });
      c.set("platform", { fetch, kv, ledger, memory, waitUntil });
      await next();
    },
  );

  app.get("/", (c) => consolePage(c.var.site));
  app.get("/health", (c) => {
    const { name, version } = PRODUCT;
    return c.json({ status: "ok", name, version, simulated: c.var.site.settings.simulated });
  });
  app.all(MCP_PATH, checkOrigin, mcpEndpoint);
  app.route("/", confirmationRoutes);
  app.route("/", uploadRoutes);
  app.route("/", linkCallback);
  app.route("/", oauthRoutes);

  app.notFound(() => refusal(404, "not_found", "There is nothing here. The MCP endpoint is /mcp."));
  app.onError((error, c) => {
    if (error instanceof SettingsError) {
      const isConsole = c.req.path === "/";
      return isConsole
        ? notSetUpPage(error.problems, new URL(c.req.url).origin)
        : refusal(503, "not_configured", error.message);
    }
    console.error(JSON.stringify({ event: "request_failed", bug: stackSummary(error) }));
    return refusal(500, "server_error", "The server could not handle the request. See its log for details.");
  });
  return app;
}
