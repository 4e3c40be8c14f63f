// Reads and writes a folder's generated module.
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

/** @param {string} folder */
function readAssets(folder) {
  const path = `${folder}/assets.js`;
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/**
 * Writes the module, unless it was built from the same input in the same way. Building takes seconds, and
 * Wrangler watches src, so writing the same text again would start another build.
 * @param {string} folder
 * @param {string | Uint8Array} input
 * @param {() => string | Promise<string>} build
 */
export async function updateAssets(folder, input, build) {
  const header = `// Built from ${hash("sha256", input)} by ${hash("sha256", UNPACK + pack + build)}`;
  if (!readAssets(folder).startsWith(header))
    writeFileSync(`${folder}/assets.js`, `${header}\n${await build()}\n`);
}

/** The source of a function that reads what `pack` wrote. */
export const UNPACK = `import { Buffer } from "node:buffer";
import { brotliDecompressSync } from "node:zlib";
const unpack = (packed) => JSON.parse(brotliDecompressSync(Buffer.from(packed, "base64")).toString());`;

/**
 * Data as the source of a string. Brotli makes it far smaller than the upload's gzip would.
 * @param {unknown} data
 */
export function pack(data) {
  return `"${brotliCompressSync(JSON.stringify(data)).toString("base64")}"`;
}
