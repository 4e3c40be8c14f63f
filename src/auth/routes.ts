import { AuthorizationError, CimdFetchError } from "@cloudflare/workers-oauth-provider";
import { createMiddleware } from "hono/factory";
import { Hono } from "hono/tiny";
import { isFailure } from "../failure.ts";
import { limitByAddress } from "../http/limits.ts";
import { checkOrigin } from "../http/origins.ts";
import { refusal } from "../http/refusal.ts";
import { accountEndpoint } from "./account.ts";
import { AUTHORIZE_PATH, type OAuthApp, providerFor, REGISTER_PATH, TOKEN_PATH } from "./provider.ts";
import { limitRegistrationSize, registrationEndpoint } from "./registration.ts";
import { MCP_PATH, RESOURCE_METADATA_PATH, resourceMetadata } from "./resource.ts";
import { clientRefusedPage, refusedPage } from "./sign-in/pages.ts";
import { askConsent, handleCallback, submitConsent } from "./sign-in/steps.ts";
import { tokenEndpoint } from "./token.ts";
import { CALLBACK_PATH } from "./upstream.ts";

const SERVER_METADATA_PATH = "/.well-known/oauth-authorization-server";

const withProvider = createMiddleware<OAuthApp>(async (c, next) => {
  const provider = providerFor(c);
  if (!provider)
    return refusal(404, "not_found", "This server has no sign-in. Send MCP_API_KEY as the bearer.");
  c.set("provider", provider);
  return next();
});

export const oauthRoutes = new Hono<OAuthApp>();

// Endpoints that clients call, sometimes from a web page.
for (const path of ["/.well-known/*", "/oauth/*"]) oauthRoutes.use(path, checkOrigin, withProvider);
oauthRoutes
  .on("GET", [RESOURCE_METADATA_PATH, RESOURCE_METADATA_PATH + MCP_PATH], (c) =>
    c.json(resourceMetadata(new URL(c.req.url), c.var.site.settings)),
  )
  .get(SERVER_METADATA_PATH, (c) => c.var.provider.serve(c.req.raw))
  .post(REGISTER_PATH, limitByAddress, limitRegistrationSize, registrationEndpoint)
  .post(TOKEN_PATH, tokenEndpoint)
  .get("/oauth/account", accountEndpoint);

// The sign-in pages.
oauthRoutes
  .get(AUTHORIZE_PATH, withProvider, limitByAddress, askConsent)
  .post(AUTHORIZE_PATH, withProvider, limitByAddress, submitConsent)
  .get(CALLBACK_PATH, withProvider, limitByAddress, handleCallback);

oauthRoutes.onError((error, c) => {
  if (isFailure(error, "REFUSED")) return clientRefusedPage(error.message);
  if (error instanceof CimdFetchError) {
    return refusedPage("The document that identifies this app could not be fetched, or is not valid.");
  }
  if (!(error instanceof AuthorizationError)) throw error;
  // The provider offers a redirect only once it has checked the client and its address.
  return error.redirectTo ? c.redirect(error.redirectTo) : refusedPage(`${error.description}.`);
});
