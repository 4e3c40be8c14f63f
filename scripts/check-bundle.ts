// Builds what `npm run deploy` would upload. Fails if it holds local-only code, holds a package that
// `npm audit --omit=dev` would skip, or has grown too large.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Metafile } from "esbuild";

const MAX_GZIP_KIB = 840;
const LOCAL_ONLY = /^src\/((simulator|cli)\/|routes\/simulated\.ts)/;
/** The key of a file's package in package-lock.json. */
const PACKAGE_FOLDER = /(?:node_modules\/(?:@[^/]+\/)?[^/]+\/)+/;

const folder = mkdtempSync(join(tmpdir(), "bundle-"));
const dryRun = ["scripts/wrangler.ts", "deploy", "--dry-run", "--outdir", folder, "--metafile"];
execFileSync(process.execPath, dryRun, { stdio: "inherit" });
const { inputs }: Metafile = JSON.parse(readFileSync(join(folder, "bundle-meta.json"), "utf8"));
const kib = Math.ceil(gzipSync(readFileSync(join(folder, "index.js"))).length / 1024);
rmSync(folder, { recursive: true });

const sources = Object.keys(inputs);
const { packages: locked } = JSON.parse(readFileSync("package-lock.json", "utf8"));
const packages = [...new Set(sources.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0].slice(0, -1) ?? []))];
const unaudited = packages.filter((folder) => !locked[folder] || locked[folder].dev);
const problems = [
  !sources.includes("src/index.ts") && "The list of bundled files lacks src/index.ts, so it proves nothing.",
  ...sources.filter((path) => LOCAL_ONLY.test(path)).map((path) => `The bundle holds ${path}.`),
  !sources.includes("src/nlq/assets.js") && "The bundle would compile the languages each time it starts.",
  packages.length === 0 && "The list of bundled files names no package, so it proves nothing.",
  ...unaudited.map((folder) => `The bundle holds ${folder}, which is not a production dependency.`),
  kib > MAX_GZIP_KIB && `The bundle is ${kib} KiB gzipped; the budget is ${MAX_GZIP_KIB}.`,
].filter(Boolean);

const summary = `The bundle is ${kib} KiB gzipped, with no simulator and ${packages.length} production packages.`;
console.log(problems.join("\n") || summary);
process.exitCode = problems.length > 0 ? 1 : 0;
