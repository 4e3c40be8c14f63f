import {
  type CallToolResult,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { ClientApp } from "../config/clients.ts";
import type { Settings } from "../config/settings.ts";
import { asFailure, Failure } from "../failure.ts";
import { LinkIssuer } from "../ledger/links.ts";
import { EXPLAIN_KEY } from "../product.ts";
import { type Caller, Instance, type Platform } from "../servicenow/instance.ts";
import { withNotes } from "../servicenow/records/filter-names.ts";
import { quote } from "../text/fold.ts";
import { TOOLS } from "../tools/index.ts";
import type { Tool } from "../tools/tool.ts";
import { notesOnLeftOut, readArguments } from "./arguments.ts";
import type { ConfirmedBy, Confirmer } from "./confirm/confirmer.ts";
import { ConfirmationNeeded } from "./confirm/elicitation.ts";
import { confirmerFor } from "./confirm/index.ts";
import { type EnabledTools, listTools, suggestTool, whyDisabled } from "./enabled-tools.ts";
import { logCall } from "./log.ts";
import { toErrorResult, toResult } from "./result.ts";
import { requireWriteGroup, withWriteGroups } from "./write-groups.ts";

/** What the handlers of one MCP request share. */
export interface RequestContext {
  /** This server's own address. */
  readonly origin: string;
  readonly settings: Settings;
  readonly platform: Platform;
  readonly caller: Caller;
  readonly client?: ClientApp;
  /** What the settings, the grant and the URL allow. WRITE_GROUPS can narrow it further. */
  readonly enabledTools: EnabledTools;
  /** Called when ServiceNow rejected the user's token and their client can safely repeat the call. */
  readonly onTokenRefused: () => void;
}

export interface CallParams {
  readonly name: string;
  readonly arguments?: Record<string, unknown>;
}

/** How a call arrived: from an MCP client, or from a page where the person confirmed it or chose a file. */
export interface Channel {
  readonly confirmer: Confirmer;
  readonly signal?: AbortSignal;
  readonly wantsExplanation?: boolean;
  readonly uploadedFile?: File;
}

/** The tools to list for this caller. */
export async function offeredTools(context: RequestContext): Promise<EnabledTools> {
  const { settings, caller, platform, enabledTools } = context;
  const instance = new Instance(settings, caller, platform);
  const offered = await withWriteGroups(enabledTools, instance, platform.memory);
  if (instance.client.credentialsRefused) context.onTokenRefused();
  return offered;
}

export function callTool(
  context: RequestContext,
  params: CallParams,
  request: ServerContext["mcpReq"],
): Promise<CallToolResult | InputRequiredResult> {
  return startCall(context, params, {
    confirmer: confirmerFor(request, context.settings),
    signal: request.signal,
    wantsExplanation: request._meta?.[EXPLAIN_KEY] === true,
  });
}

/** The one way in to a tool, so that every call meets the same guards and is logged. */
export function startCall(
  context: RequestContext,
  { name, arguments: given = {} }: CallParams,
  channel: Channel,
): Promise<CallToolResult | InputRequiredResult> {
  const tool = findTool(name, context.enabledTools);
  const call = run(context, tool, given, channel);
  // Cloudflare cancels a request when its client disconnects, but a write must finish and be logged.
  if (tool.effect !== "read") context.platform.waitUntil(call);
  return call;
}

/** Runs and logs one tool call. This is the only place where a tool's errors are caught. */
async function run(
  context: RequestContext,
  tool: Tool,
  given: Record<string, unknown>,
  { confirmer, signal, wantsExplanation, uploadedFile }: Channel,
): Promise<CallToolResult | InputRequiredResult> {
  const { settings, caller, client, platform } = context;
  const startedAt = Date.now();
  const instance = new Instance(settings, caller, platform, signal);
  let args: Record<string, unknown> = {};
  let confirmedBy: ConfirmedBy = uploadedFile ? "link" : "nobody";
  const finish = (outcome: string, result: Record<string, unknown> = {}, bug?: unknown): void => {
    instance.close();
    const ms = Date.now() - startedAt;
    logCall({ caller, client, tool, args, instance, result, outcome, confirmedBy, ms, bug });
  };

  try {
    // The arguments are read first so that a refusal is logged with its record, but the refusal is reported first.
    const invalid = attempt(() => {
      args = readArguments(tool, given);
    });
    const enabledTools = await admit(tool, context, instance);
    if (invalid) throw invalid;
    const _meta: Record<string, unknown> = {};
    const onExplain = (explanation?: string): void => {
      _meta[EXPLAIN_KEY] = explanation;
    };
    const links = linksFor(context);
    const output = await confirmer({ tool, given, args, instance, links }, (ask) =>
      tool.run(args, {
        instance,
        isEnabled: (other) => !whyDisabled(other, enabledTools),
        links,
        confirm: (confirmation) => {
          confirmedBy = ask(confirmation);
        },
        uploadedFile,
        onExplain: wantsExplanation ? onExplain : undefined,
      }),
    );
    const result = toResult(withNotes(output, notesOnLeftOut(given, args)), tool.binaryKey);
    finish("ok", output);
    return EXPLAIN_KEY in _meta ? { ...result, _meta } : result;
  } catch (error) {
    if (error instanceof ConfirmationNeeded) {
      finish("asked");
      return error.result;
    }
    const { credentialsRefused, mayHaveWritten } = instance.client;
    const failure = error instanceof Failure ? error : internalFailure(mayHaveWritten);
    if (caller.kind === "person" && credentialsRefused && !mayHaveWritten) context.onTokenRefused();
    finish(failure.code, failure.advice.details, failure === error ? undefined : error);
    return toErrorResult(failure);
  }
}

/** Refuses a tool that this caller may not use. Returns those that the tool may point them to. */
async function admit(tool: Tool, context: RequestContext, instance: Instance): Promise<EnabledTools> {
  const { enabledTools, platform } = context;
  const refusal = whyDisabled(tool, enabledTools);
  if (refusal) throw new Failure("REFUSED", refusal);
  if (tool.effect !== "read") await requireWriteGroup(instance, platform.memory);
  return withWriteGroups(enabledTools, instance, platform.memory);
}

/** Runs `work`, and returns its `Failure` if it has one. */
function attempt(work: () => void): Failure | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return asFailure(error);
  }
}

function linksFor({ origin, caller, client, platform: { ledger } }: RequestContext): LinkIssuer | undefined {
  return ledger && caller.kind === "person"
    ? new LinkIssuer(ledger, origin, caller.user.sysId, client)
    : undefined;
}

function findTool(name: string, enabledTools: EnabledTools): Tool {
  const tool = TOOLS.find((known) => known.name === name);
  if (tool) return tool;
  const enabledNames = listTools(enabledTools).map((known) => known.name);
  const advice = suggestTool(name, enabledNames);
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool ${quote(name)}.${advice}`);
}

function internalFailure(mayHaveWritten: boolean): Failure {
  if (!mayHaveWritten) return new Failure("INTERNAL", "The server hit a bug. Its log says where.");
  return new Failure("OUTCOME_UNKNOWN", "The server hit a bug after it sent a write.", {
    hint: "Read the record before trying again.",
  });
}
