import * as z from "zod";
import type { OAuthApplication } from "../../config/settings.ts";
import { type Failure, isFailure } from "../../failure.ts";
import { SLOW_INSTANCE_HINT, UpstreamFailure, upstreamDetailsOf } from "./failures.ts";
import { jsonOf, parseShape, type Reply, requireSuccess, secretsIn } from "./reply.ts";
import type { RequestBudget } from "./request-budget.ts";

const TOKEN_PATH = "/oauth_token.do";
const MAX_TOKEN_REPLY_BYTES = 100_000;
const SIGN_IN_HINT =
  "Check SERVICENOW_CLIENT_ID and SERVICENOW_CLIENT_SECRET, and that this grant type is enabled.";
export const CLIENT_CREDENTIALS_HINT =
  "The sign-in application usually refuses client credentials. Check that SERVICENOW_INTEGRATION_CLIENT_ID and " +
  "its secret name one made for that grant, with an OAuth Application User. Also create the property " +
  "glide.oauth.inbound.client.credential.grant_type.enabled as true, and check SERVICENOW_OAUTH_SCOPE.";

const Tokens = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().optional(),
  expires_in: z.coerce.number().default(1800),
});
export type Tokens = z.infer<typeof Tokens>;

/** Requests OAuth tokens. A refusal throws `UNAUTHENTICATED`. Any other failure may pass, and ends no sign-in. */
export async function requestTokens(
  budget: RequestBudget,
  { clientId, clientSecret }: OAuthApplication,
  grant: Record<string, string>,
): Promise<Tokens> {
  const body = new URLSearchParams({ ...grant, client_id: clientId, client_secret: clientSecret });
  const request = { method: "POST", body, headers: { accept: "application/json" } };
  let reply: Reply | undefined;
  try {
    reply = await budget.exchange(budget.settings.instanceUrl + TOKEN_PATH, request, MAX_TOKEN_REPLY_BYTES);
    requireSuccess(reply, [clientSecret, ...secretsIn(budget.settings.headers)]);
    return parseShape(jsonOf(reply), Tokens);
  } catch (error) {
    const status = reply?.response.status;
    if (reply && (status === 400 || status === 401)) throw refusal(reply, grant);
    throw isFailure(error) ? tokenFailure(error, status) : error;
  }
}

/** An expired grant, a wrong secret and a disabled grant type all get the same response. */
function refusal(reply: Reply, grant: Record<string, string>): Failure {
  const refused = (message: string, hint: string): Failure =>
    new UpstreamFailure("UNAUTHENTICATED", message, { hint }, { rejected: true });
  if (reply.bytes.includes("verify code challenge")) {
    return refused(
      "ServiceNow sent back the code of an earlier sign-in that was not finished.",
      "Sign in again. If it repeats, wait a few minutes for that code to expire.",
    );
  }
  if (reply.bytes.includes("invalid_scope")) {
    return refused("ServiceNow refused the scope.", "Check SERVICENOW_OAUTH_SCOPE.");
  }
  const hint = grant.grant_type === "client_credentials" ? CLIENT_CREDENTIALS_HINT : SIGN_IN_HINT;
  return refused("ServiceNow refused to issue a token.", hint);
}

/** Words a failure for the token endpoint, where advice about queries, records or roles would mislead. */
function tokenFailure(failure: Failure, status: number | undefined): Failure {
  const upstream = upstreamDetailsOf(failure);
  const reworded = (what: string, hint: string, code = failure.code): Failure =>
    new UpstreamFailure(code, `ServiceNow's token endpoint, ${TOKEN_PATH}, ${what}.`, { hint }, upstream);

  if (failure.code === "UPSTREAM_TIMEOUT") return reworded("did not answer in time", SLOW_INSTANCE_HINT);
  if (status === 403) {
    const hint =
      "Check that the instance's IP access rules, and any gateway at SERVICENOW_INSTANCE_URL, admit this server (see SERVICENOW_HEADERS), and that the application in SERVICENOW_CLIENT_ID is active.";
    return reworded("is blocked for this server (403)", hint);
  }
  const checkAddress = `Check SERVICENOW_INSTANCE_URL, and that any gateway or single sign-on lets ${TOKEN_PATH} through.`;
  // The code is not NOT_FOUND, which would tell a tool's caller that their record is missing.
  if (status === 404) return reworded("was not found (404)", checkAddress, "UPSTREAM_ERROR");
  // An outage, a rate limit and a sleeping instance have the same advice everywhere.
  if (upstream.transient || (failure.code === "UPSTREAM_UNAVAILABLE" && !upstream.status)) return failure;
  return reworded(`answered ${status ?? "at length"}, but with no token`, checkAddress, "UPSTREAM_ERROR");
}
