import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

/** A part may import its own layer and those after it. */
const LAYERS = [
  ["cli"],
  ["index"],
  ["routes"],
  ["console", "confirmation", "upload"],
  ["auth"],
  ["http"],
  ["mcp"],
  ["views"],
  ["tools"],
  ["servicenow"],
  ["ledger"],
  ["config"],
  ["nlq"],
  ["itsm"],
  ["query"],
  ["allowlist"],
  ["schema"],
  ["text"],
  ["languages"],
  ["failure", "lazy", "product", "theme"],
];
/** The same rule inside `cli`. What is not listed is shared, and comes last. */
const CLI_LAYERS = [["main", "program", "flags"], ["commands"], ["evals"], ["agent"], ["doctor"]];
const PURE = ["nlq", "itsm", "query", "allowlist", "schema", "text", "failure"];
const IMPURITY = /\bfetch\(|Date\.now|new Date\(\)|Temporal\.Now|Math\.random|crypto|process\.|from "node:/;

const partOf = (path) => path.split(sep)[1].replace(/\.ts$/, "");
const layerOf = (part) => LAYERS.findIndex((parts) => parts.includes(part));

const files = globSync("src/**/*.ts").map((path) => {
  const source = readFileSync(path, "utf8");
  const targets = [...source.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, to]) =>
    join(dirname(path), to),
  );
  const imports = targets.filter((target) => target.startsWith(`src${sep}`)).map(partOf);
  return { path, part: partOf(path), source, targets, imports };
});
const pathsOf = (found) => found.map(({ path }) => path);

test("every part has a layer, and imports point one way", () => {
  const upward = files
    .filter(({ part }) => part !== "simulator")
    .filter(({ part, imports }) => {
      const own = layerOf(part);
      return own < 0 || imports.some((other) => other !== "simulator" && layerOf(other) < own);
    });
  expect(pathsOf(upward)).toEqual([]);
});

test("inside cli, imports point one way too", () => {
  const isInCli = (path) => path.startsWith(join("src", "cli", sep));
  const cliLayerOf = (path) => {
    const layer = CLI_LAYERS.findIndex((parts) => parts.includes(basename(path.split(sep)[2], ".ts")));
    return layer < 0 ? CLI_LAYERS.length : layer;
  };
  const cli = files.filter(({ path }) => isInCli(path));
  expect(new Set(pathsOf(cli).map(cliLayerOf)).size).toBe(CLI_LAYERS.length + 1);
  const upward = cli.filter(({ path, targets }) =>
    targets.filter(isInCli).some((target) => cliLayerOf(target) < cliLayerOf(path)),
  );
  expect(pathsOf(upward)).toEqual([]);
});

test("only theme.ts spells out a hex colour", () => {
  const coloured = globSync("src/**/*.{ts,css}", { exclude: ["src/simulator"] }).filter((path) =>
    /#[0-9a-f]{6}\b/i.test(readFileSync(path, "utf8")),
  );
  expect(coloured).toEqual([join("src", "theme.ts")]);
});

test("pure parts have no network, clock, randomness or Node", () => {
  const pure = files.filter(({ part }) => PURE.includes(part));
  expect(new Set(pure.map(({ part }) => part))).toEqual(new Set(PURE));
  expect(pathsOf(pure.filter(({ source }) => IMPURITY.test(source)))).toEqual([]);
});

test("the simulator shares no code with the client", () => {
  const simulator = files.filter(({ part }) => part === "simulator");
  expect(pathsOf(simulator.filter(({ imports }) => imports.some((part) => part !== "simulator")))).toEqual(
    [],
  );

  const workerUsers = files.filter(({ part, imports }) => layerOf(part) > 0 && imports.includes("simulator"));
  expect(pathsOf(workerUsers)).toEqual([join("src", "routes", "simulated.ts")]);
});
