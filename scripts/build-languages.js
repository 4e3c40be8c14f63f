// Compiles the language packs into src/nlq/assets.js, so that the Worker need not do it each time it starts.
// `browser` in package.json has that file bundled in place of the two modules that it stands for.
import { buildSync } from "esbuild";
import { pack, UNPACK, updateAssets } from "./assets.js";

const EXPORTS = `
  export { GRAMMARS } from "./src/languages/index.ts";
  export { PACKS } from "./src/languages/packs.ts";
  export { compiledWords, compiledRulesOf } from "./src/nlq/grammar/compile.ts";`;

const options = { bundle: true, format: "esm", platform: "node", write: false };
const [compiler] = buildSync({ ...options, stdin: { contents: EXPORTS, resolveDir: "." } }).outputFiles;

await updateAssets("src/nlq", compiler.contents, async () => {
  const source = Buffer.from(compiler.contents).toString("base64");
  const { GRAMMARS, PACKS, compiledWords, compiledRulesOf } = await import(
    `data:text/javascript;base64,${source}`
  );
  const languages = PACKS.map(({ words, patterns, ...rest }) => rest);
  return `${UNPACK}
export const PACKS = unpack(${pack(languages)});
let words;
export const compiledWords = () => (words ??= unpack(${pack(compiledWords())}));
const RULES = [${GRAMMARS.map((_, at) => pack(compiledRulesOf(at)))}];
export const compiledRulesOf = (grammar) => unpack(RULES[grammar]);`;
});
