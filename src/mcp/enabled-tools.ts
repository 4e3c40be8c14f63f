import * as z from "zod";
import { SettingsError } from "../config/index.ts";
import type { Settings } from "../config/settings.ts";
import { Failure } from "../failure.ts";
import { fold, quote } from "../text/fold.ts";
import { nearest } from "../text/nearest.ts";
import { TOOLS } from "../tools/index.ts";
import { TOOLSETS, type Tool, type Toolset } from "../tools/tool.ts";

export const DEFAULT_TOOLSETS = TOOLSETS.filter((toolset) => toolset !== "research");
const PARAMETERS = ["read_only", "toolsets", "tools"];
const TOOL_NAMES = TOOLS.map(({ name }) => name);

/** Which tools one request may list and call. */
export interface EnabledTools {
  readonly toolsets: readonly Toolset[];
  /** The only tools that the URL allows, if it names some. */
  readonly only?: readonly string[];
  readonly disabled: readonly string[];
  /** The reason that write tools are disabled, if they are. */
  readonly readOnlyBecause?: string;
}

/** Combines the settings, the OAuth scope and the URL's parameters. The URL can only remove tools. */
export function enabledToolsFor(url: URL, settings: Settings, mayWrite: boolean): EnabledTools {
  // A misspelt parameter is refused, so that a typo in `read_only` cannot leave writes enabled.
  for (const name of [...url.searchParams.keys()].map(fold)) {
    const options = PARAMETERS.includes(name) ? [] : nearest(name, PARAMETERS);
    if (options.length > 0) {
      throw new Failure("INVALID_REQUEST", `The URL has an unknown parameter ${quote(name)}.`, { options });
    }
  }

  const unclear = valuesOf(url, "read_only").find((value) => readFlag(value) === undefined);
  if (unclear) throw new Failure("INVALID_REQUEST", `read_only is true or false, not ${quote(unclear)}.`);

  const toolsets = namesIn(url, "toolsets").map(readToolset);
  const only = namesIn(url, "tools").map(readToolName);
  const unnamedToolsets = only.length > 0 ? TOOLSETS : DEFAULT_TOOLSETS;
  const reasons = [
    settings.readOnly && "the server has READ_ONLY set",
    !mayWrite && "this connection was granted read access only",
    isReadOnlyUrl(url) && "the connector's URL has read_only=true",
  ];
  return {
    toolsets: toolsets.length > 0 ? toolsets : unnamedToolsets,
    only: only.length > 0 ? only : undefined,
    disabled: settings.disabledTools,
    readOnlyBecause: reasons.find((reason) => reason !== false),
  };
}

export function listTools(enabledTools: EnabledTools): Tool[] {
  return TOOLS.filter((tool) => !whyDisabled(tool, enabledTools));
}

export function whyDisabled(tool: Tool, enabledTools: EnabledTools): string | undefined {
  const { toolsets, only, disabled, readOnlyBecause } = enabledTools;
  if (disabled.includes(tool.name)) return `${tool.name} is turned off by the server's DISABLED_TOOLS.`;
  if (tool.effect !== "read" && readOnlyBecause) return `${tool.name} writes, and ${readOnlyBecause}.`;
  if (only && !only.includes(tool.name)) return `${tool.name} is not among the tools in the connector's URL.`;
  if (toolsets.includes(tool.toolset)) return undefined;
  return `${tool.name} is in the ${tool.toolset} toolset, which the connector's URL does not include.`;
}

/** A misspelt name would leave a tool on, so it stops the server as any other wrong setting does. */
export function requireKnownTools({ disabledTools }: Settings): void {
  const problems = disabledTools
    .filter((name) => !TOOL_NAMES.includes(name))
    .map(
      (name) => `DISABLED_TOOLS names ${quote(name)}, which is not a tool.${suggestTool(name, TOOL_NAMES)}`,
    );
  if (problems.length > 0) throw new SettingsError(problems);
}

/** A sentence that offers the nearest of `names`, or nothing. */
export function suggestTool(typed: string, names: readonly string[]): string {
  const [meant] = nearest(typed, names);
  return meant ? ` Did you mean ${meant}?` : "";
}

export function isReadOnlyUrl(url: URL): boolean {
  return valuesOf(url, "read_only").some(readFlag);
}

function valuesOf(url: URL, parameter: string): string[] {
  return [...url.searchParams].filter(([name]) => fold(name) === parameter).map(([, value]) => fold(value));
}

function namesIn(url: URL, parameter: string): string[] {
  return valuesOf(url, parameter).flatMap((value) => value.split(/[\s,;、]+/).filter(Boolean));
}

function readFlag(value: string): boolean | undefined {
  return value === "" || z.stringbool().safeParse(value).data;
}

function readToolset(name: string): Toolset {
  const toolset = TOOLSETS.find((known) => known === name);
  if (toolset) return toolset;
  throw new Failure("INVALID_REQUEST", `There is no toolset ${quote(name)}.`, { options: TOOLSETS });
}

function readToolName(name: string): string {
  if (TOOL_NAMES.includes(name)) return name;
  throw new Failure("INVALID_REQUEST", `There is no tool ${quote(name)}.${suggestTool(name, TOOL_NAMES)}`);
}
