import type { MiddlewareHandler } from "hono";
import { html } from "hono/html";
import { Hono } from "hono/tiny";
import { whyClientRefused } from "../config/clients.ts";
import { Failure, ignoring, isFailure } from "../failure.ts";
import type { App, AppContext } from "../http/env.ts";
import { overLimit } from "../http/limits.ts";
import { dialog, type Markup } from "../http/page.ts";
import type { LedgerClient } from "../ledger/client.ts";
import { LINK_MINUTES, type Link, type LinkKind, readLink } from "../ledger/links.ts";
import type { Caller } from "../servicenow/instance.ts";
import { signOutUrl } from "../servicenow/records/links.ts";
import { beginSignIn, endSession, finishSignIn, isLinkSignIn, readSession } from "./link-sign-in.ts";
import { clientRefusedPage } from "./sign-in/pages.ts";
import { CALLBACK_PATH, Upstream } from "./upstream.ts";

const FORM_TOKEN = "handle";

/** A live link, opened by the person it was made for. */
export interface Visit<T> {
  readonly link: Link<T>;
  readonly caller: Extract<Caller, { kind: "person" }>;
  readonly ledger: LedgerClient;
  /** Goes inside the page's `<form method="post">`. */
  readonly hiddenFields: Markup;
  /** Call this if ServiceNow rejects the caller's token, so that the next visit signs in again. */
  readonly onTokenRefused: () => void;
}

interface Handlers<T> {
  /** For a page outside the server's usual size limit. It runs after sign-in, so strangers' bodies go unread. */
  readonly limitBody?: MiddlewareHandler;
  show(c: AppContext, visit: Visit<T>): Promise<Response>;
  submit(c: AppContext, visit: Visit<T>, form: FormData): Promise<Response>;
}

/** The routes of a page that signs the person in, and reaches `handlers` only for the link's owner. */
export function linkPage<T>(kind: LinkKind<T>, handlers: Handlers<T>): Hono<App> {
  async function serve(c: AppContext): Promise<Response> {
    const { ledger, settings, origin } = c.var.site;
    if (await overLimit(c.env.PERSON_LIMIT, `address ${c.req.header("cf-connecting-ip")}`)) {
      throw new Failure("RATE_LIMITED", "Too many pages were opened from your network. Wait a minute.");
    }
    const link = ledger && (await readLink(ledger, kind, c.req.path));
    if (!link || !settings.oauth) return expiredPage();
    const refusal = whyClientRefused(settings.allowedClients, link.client?.address);
    if (refusal) return clientRefusedPage(refusal);

    const session = await readSession(c, ledger);
    if (!session) return beginSignIn(c, new Upstream(c.var.site, settings.oauth));
    const { user, accessToken, formToken } = session;
    if (user.sysId !== link.owner) {
      await endSession(c, ledger);
      return someoneElsesPage(user.name, settings.instanceUrl);
    }

    const visit: Visit<T> = {
      link,
      caller: { kind: "person", user, accessToken },
      ledger,
      hiddenFields: html`<input type="hidden" name="${FORM_TOKEN}" value="${formToken}">`,
      onTokenRefused: () => c.var.platform.waitUntil(endSession(c, ledger).catch(ignoring())),
    };
    if (c.req.method !== "POST") return handlers.show(c, visit);

    const tooLarge = await handlers.limitBody?.(c, async () => {});
    if (tooLarge) return tooLarge;
    const form = await c.req.formData().catch(() => undefined);
    if (form?.get(FORM_TOKEN) !== formToken || (c.req.header("origin") ?? origin) !== origin) {
      throw new Failure("REFUSED", "That form is out of date, or did not come from this page.");
    }
    return handlers.submit(c, visit, form);
  }
  return new Hono<App>().on(["GET", "POST"], `/${kind.name}/:id`, (c) => serve(c).catch(failurePage));
}

/** Takes ServiceNow's callback if it belongs to a link's sign-in, and passes any other on. */
export const linkCallback = new Hono<App>().get(CALLBACK_PATH, async (c, next) => {
  if (!isLinkSignIn(c.req.query("state"))) return next();
  const { ledger, settings } = c.var.site;
  if (!ledger || !settings.oauth) return expiredPage();
  return finishSignIn(c, new Upstream(c.var.site, settings.oauth), ledger).catch(failurePage);
});

export function expiredPage(): Promise<Response> {
  const content = html`<p>A link works for ${LINK_MINUTES} minutes. This one is older, or was not copied whole.</p>
<p class="muted">If you used it earlier, what you did then stands. Otherwise, ask in your chat for a new link.</p>`;
  return dialog("This link has expired", content, { status: 410 });
}

function someoneElsesPage(name: string, instanceUrl: string): Promise<Response> {
  const content = html`<p>You are signed in to ServiceNow as <strong>${name}</strong>, and only the person who asked for this link can use it. Nothing was done.</p>
<p class="muted">If you asked for it under another account, <a href="${signOutUrl(instanceUrl)}">sign out of ServiceNow</a> and open the link again.</p>`;
  return dialog("This link is for someone else", content, { status: 403 });
}

function failurePage(error: unknown): Promise<Response> {
  if (!isFailure(error)) throw error;
  const content = html`<p>${error.message}</p>
<p class="muted">Open the link from your chat again.</p>`;
  return dialog("That did not work", content, { status: error.toJSON().recoverable ? 503 : 400 });
}
