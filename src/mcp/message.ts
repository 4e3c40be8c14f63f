import { parseJson } from "../text/json.ts";
import { isEmpty } from "../tools/arguments.ts";

/** Deep enough for a capability's options, in a request's `_meta`. */
const MAX_DEPTH = 6;
/** Optional fields, for which clients send a blank or an empty list as well as null. */
const OPTIONAL_FIELDS = ["params", "arguments", "_meta", "cursor", "progressToken", "task", "requestState"];

type Json = Record<string, unknown>;

/** A JSON-RPC message without the placeholders that clients send for a field that they leave out. */
export function withoutPlaceholders(message: unknown): unknown {
  if (!isObject(message)) return message;
  const cleaned = clean(message, 0);
  // Without its id, a request would become a notification, and its client would never hear why.
  const isNotification = String(message.method).startsWith("notifications/");
  return message.id === null && !isNotification ? { ...cleaned, id: null } : cleaned;
}

/** A request whose body has been read, without the headers that a client left blank. */
export function withoutBlankHeaders({ url, method, headers, signal }: Request): Request {
  const given = [...headers].filter(([, value]) => !["", "null", "undefined"].includes(value));
  return new Request(url, { method, signal, headers: given });
}

function clean(fields: Json, depth: number): Json {
  const given = Object.entries(fields)
    .map(([name, value]) => [name, name === "arguments" ? parsed(value) : value] as const)
    .filter(([name, value]) => value !== null && !(OPTIONAL_FIELDS.includes(name) && isEmpty(value)));
  // A person's answer to a form is left as it came, and so is what lies inside one argument.
  const cleanValue = (name: string, value: unknown): unknown => {
    if (!isObject(value) || name === "content" || depth >= MAX_DEPTH) return value;
    return clean(value, name === "arguments" ? MAX_DEPTH : depth + 1);
  };
  return Object.fromEntries(given.map(([name, value]) => [name, cleanValue(name, value)]));
}

/** Some clients pass on the arguments as the JSON text that the model wrote. */
function parsed(value: unknown): unknown {
  const json = typeof value === "string" ? parseJson(value) : undefined;
  return json === undefined ? value : json;
}

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
