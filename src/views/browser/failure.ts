import { hasView } from "../tools.ts";
import { type Child, h } from "./dom.ts";
import { type ErrorResult, ToolError } from "./host.ts";

/** The failures that a second try can cure. */
const PASSING = ["RATE_LIMITED", "UPSTREAM_TIMEOUT", "UPSTREAM_UNAVAILABLE", "UPSTREAM_ERROR"];

/** An error, for a person. A tool's `hint` is written for a model, so it is left out. */
export function failure(error: unknown, retry?: () => void): HTMLElement {
  // An OAuth error keeps its reason in `error_description`.
  const { message, error_description: reason } = error as Error & { error_description?: string };
  const result = error instanceof ToolError ? error.result : undefined;
  const mayPass = !result || PASSING.includes(result.code);
  return h(
    "p",
    { className: "notice danger", role: "alert" },
    result ? sentenceFor(result) : (reason ?? message),
    retry && mayPass && h("button", { className: "small", onclick: retry }, "Try again"),
  );
}

export function sentenceFor({ code, message, options }: ErrorResult): string {
  // What ServiceNow says of a denial or a fault names its ACLs and scripts, which help nobody who is asking.
  const [ownWords = message] = message.split(" It said: ");
  if (code === "FORBIDDEN" && ownWords.startsWith("Access denied")) {
    return "Your ServiceNow account does not have access to this. Your administrator can grant it.";
  }
  if (code === "REFUSED" && message.split(/\W/).some(hasView)) return "This connection does not offer that.";
  if (code === "FORBIDDEN" || PASSING.includes(code)) return ownWords;
  const offersNames = code === "AMBIGUOUS" || (code === "NOT_FOUND" && message.includes(" is called "));
  return offersNames && options?.length ? `${message} It could be: ${options.join(", ")}.` : message;
}

/** For a host that will not open a link: the address, to copy. */
export function unopened(url: string): Child {
  return h("p", { className: "notice", role: "alert" }, "Open this in your browser: ", h("code", {}, url));
}
