import type { Buffer } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { mediaType } from "./download.ts";
import type { Attachment } from "./list.ts";

/** What a model can be given of a file. */
export type Content =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "image"; readonly mimeType: string }
  | { readonly kind: "other" };

const OPAQUE_NAME =
  /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|msg|zip|gz|tgz|tar|7z|rar|exe|msi|dmp|evtx|pcap|mp[34]|mov|wav|bmp|tiff?|heic)$/i;
const OPAQUE_TYPE = /^(audio\/|video\/|application\/(pdf|zip)$)/;
const IMAGE_NAME = /\.(png|jpe?g|gif|webp)$/i;
const TEXT_NAME = /\.(txt|log|csv)$/i;

/** How each format that models can see begins, in hex. A declared type that is wrong would fail in the host. */
const IMAGE_SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250/,
};

/** Whether the name or type already shows that a file is neither text nor an image that a model can see. */
export function isOpaque({ filename, contentType }: Pick<Attachment, "filename" | "contentType">): boolean {
  return OPAQUE_NAME.test(filename) || OPAQUE_TYPE.test(mediaType(contentType) ?? "");
}

export function mayBeText(filename: string): boolean {
  return !isOpaque({ filename }) && !IMAGE_NAME.test(filename);
}

/** Goes by the bytes, because browsers upload a log as `application/octet-stream`. */
export function contentOf(file: Attachment, bytes: Buffer): Content {
  const start = bytes.toString("hex", 0, 12);
  const [mimeType] = Object.entries(IMAGE_SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (mimeType) return { kind: "image", mimeType };
  if (isOpaque(file) || IMAGE_NAME.test(file.filename)) return { kind: "other" };

  const text = legacyHookDecode(bytes);
  const isCalledText = TEXT_NAME.test(file.filename) || mediaType(file.contentType)?.startsWith("text/");
  const isText = !text.includes("\0") && (isCalledText || !text.includes("\ufffd"));
  return isText ? { kind: "text", text } : { kind: "other" };
}
