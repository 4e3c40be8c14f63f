import { tidy } from "../text/fold.ts";

/** No instance's name, no dot after it, or the domain twice. The second would send secrets to a stranger's domain. */
const MISTYPED_INSTANCE = /(^|\w|service-now\.com\.)service-now\.com\.?$/;

export function isLoopback({ hostname }: URL): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d+){3}$/.test(hostname);
}

/** An address in the form of a browser's Origin header. */
export function originOf(address: string): string | undefined {
  const url = URL.parse(address.includes("://") ? address : `https://${address}`);
  return url && hasPlausibleHost(url) ? `${url.protocol}//${url.host}` : undefined;
}

/** The instance's base address from whatever was pasted: its name, its host, or a page or API address on it. */
export function instanceUrl(pasted: string): string | undefined {
  const text = tidy(pasted).replace(/^([a-z0-9-]+)\/?$/i, "$1.service-now.com");
  const hasScheme = text.includes("://");
  const url = URL.parse(hasScheme ? text : `https://${text}`);
  if (!url || url.username || url.password || !hasPlausibleHost(url)) return undefined;
  if (MISTYPED_INSTANCE.test(url.hostname)) return undefined;
  if (!hasScheme && isLoopback(url)) url.protocol = "http:";
  if (url.protocol !== "https:" && !(url.protocol === "http:" && isLoopback(url))) return undefined;

  const prefix = url.pathname
    .replace(/\/(api\/now|now\/(nav|sow)|[^/]+\.do)(\/.*)?$/, "")
    .replace(/\/+$/, "");
  return url.origin + (url.hostname.endsWith(".service-now.com") ? "" : prefix);
}

/** A URL parser accepts most typing mistakes as a host name: a stray comma, or a scheme that is broken or doubled. */
function hasPlausibleHost({ hostname, pathname }: URL): boolean {
  const isWellFormed = /^(\[[\da-f:]+\]|(\w([\w-]*\w)?\.)*\w([\w-]*\w)?\.?)$/.test(hostname);
  const isScheme = /^https?\.?$/.test(hostname) || (!hostname.includes(".") && /^\/\/./.test(pathname));
  const hasWrongEnding = /\.service-now(?!\.com\.?$)\.?[a-z]*$/.test(hostname);
  return isWellFormed && !isScheme && !hasWrongEnding;
}
