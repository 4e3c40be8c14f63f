// Compiles what runs in the browser into assets.js files, which the Worker inlines in its pages.
// Wrangler runs this before each build, with whichever Node is on the path, so it is plain JavaScript.
// It builds the languages too, because every wrangler.toml in use names this script.
import { buildSync } from "esbuild";
import { pack, UNPACK, updateAssets } from "./assets.js";
import "./build-languages.js";

/** @param {string} entry */
function compile(entry) {
  const options = { bundle: true, minify: true, format: "esm", charset: "utf8", write: false };
  return buildSync({ ...options, entryPoints: [entry] }).outputFiles[0].text.trim();
}

const pageStyle = JSON.stringify(compile("src/http/page.css"));
await updateAssets("src/http", pageStyle, () => `export const PAGE_STYLE = ${pageStyle};`);

// The two apps share most of their code, so together they compress to little more than one.
const apps = {
  console: { style: compile("src/console/console.css"), script: compile("src/console/browser/main.ts") },
  view: { style: compile("src/views/styles/app.css"), script: compile("src/views/browser/app/main.ts") },
};
await updateAssets(
  "src/views",
  JSON.stringify(apps),
  () => `${UNPACK}\nlet apps;\nexport const browserApps = () => (apps ??= unpack(${pack(apps)}));`,
);
