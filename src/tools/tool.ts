import type * as z from "zod";
import type { LinkIssuer } from "../ledger/links.ts";
import type { Instance } from "../servicenow/instance.ts";

export const TOOLSETS = [
  "records",
  "incidents",
  "knowledge",
  "cmdb",
  "people",
  "work",
  "catalog",
  "research",
] as const;
export type Toolset = (typeof TOOLSETS)[number];

/** What a person is asked to agree to. */
export interface Confirmation {
  readonly question: string;
  /** Everything that will be sent, each as a label and a value. */
  readonly details: readonly (readonly [string, string])[];
  /** The ServiceNow page where they can do it by hand. */
  readonly url: string;
  /** The versions of the records concerned. If one has changed, the person's answer no longer counts. */
  readonly versions?: readonly string[];
}

export interface ToolContext {
  readonly instance: Instance;
  /** Whether this caller may use another tool, and so may be pointed to it. */
  readonly isEnabled: (tool: Tool) => boolean;
  /** Set only when the client asked how the answer was derived, as `ask --explain` does. */
  readonly onExplain?: (explanation: string | undefined) => void;
  /** Makes links to this server's pages. Absent for an API key's holder, and without the ledger. */
  readonly links?: LinkIssuer;
  /** The file that the person chose, when the call comes from the upload page. */
  readonly uploadedFile?: File;
  /**
   * Asks the person to confirm, in their client or by link. It returns once they have, or if the client cannot
   * ask and `REQUIRE_CONFIRMATION` is off. Asking throws, and the whole call runs again with the answer, so
   * write nothing before it and do not catch what it throws.
   */
  confirm(confirmation: Confirmation): void;
}

/** The key under which a result carries an image, which becomes a content block and stays out of the JSON. */
export const IMAGE = Symbol("image");

export interface WithImage {
  readonly [IMAGE]?: { readonly data: string; readonly mimeType: string };
}

/** A tool's definition. Its MCP hints, OAuth scope, read-only filtering and reference page all derive from it. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly title: string;
  /** Written for a model: what the tool does, when to use it, and when another tool is better. */
  readonly description: string;
  readonly toolset: Toolset;
  /** `add` only creates or appends. `change` overwrites existing values. */
  readonly effect: "read" | "add" | "change";
  readonly input: Input;
  /** Arguments that callers often try but the tool lacks, each with advice on what to do instead. */
  readonly unsupportedArguments?: Readonly<Record<string, string>>;
  readonly output: Output;
  /** A key of the result that holds bytes. It is left out of the text, and has its own size limit. */
  readonly binaryKey?: string;
  /** Whether `run` calls `confirm` for these arguments. A dry run says so, and a repeat gets the outcome. */
  needsConfirmation?(args: z.output<Input>): boolean;
  /** Throws `Failure`, which `mcp/` turns into the error result. */
  run(args: z.output<Input>, context: ToolContext): Promise<z.input<Output>>;
}

/** A tool as it is written, with functions that build its schemas. */
type Definition<Input extends z.ZodObject, Output extends z.ZodObject> = Omit<
  Tool<Input, Output>,
  "input" | "output"
> & { input(): Input; output(): Output };

/** Schemas are slow to build, and an isolate seldom needs them all, so each is built when it is first read. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Definition<Input, Output>,
): Tool<Input, Output> {
  let input: Input | undefined;
  let output: Output | undefined;
  return {
    ...definition,
    get input(): Input {
      input ??= definition.input();
      return input;
    },
    get output(): Output {
      output ??= definition.output();
      return output;
    },
  };
}
