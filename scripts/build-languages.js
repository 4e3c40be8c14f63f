// Compiles the language packs into src/nlq/assets.js, so that the Worker need not do it each time it starts.
// `browser` in package.json has that file bundled in place of the two modules that it stands for.
import { buildSync } from "esbuild";
import { packed, updateAssets } from "./assets.js";

const EXPORTS = `
  export { PACKS } from "./src/languages/packs.ts";
  export { COMPILED } from "./src/nlq/grammar/compile.ts";`;

const options = { bundle: true, format: "esm", platform: "node", write: false };
const [compiler] = buildSync({ ...options, stdin: { contents: EXPORTS, resolveDir: "." } }).outputFiles;

await updateAssets("src/nlq", compiler.contents, async () => {
  const source = Buffer.from(compiler.contents).toString("base64");
  const { PACKS, COMPILED } = await import(`data:text/javascript;base64,${source}`);
  const data = { PACKS: PACKS.map(({ words, patterns, ...rest }) => rest), COMPILED };
  return `${packed(data)}\nexport const { PACKS, COMPILED } = unpack();`;
});
