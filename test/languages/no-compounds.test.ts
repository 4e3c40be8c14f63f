import { expect, test, vi } from "vitest";
import { tokenize } from "../../src/nlq/text/tokens.ts";

vi.mock("../../src/languages/index.ts", () => ({
  LANGUAGES: [{ fusedNegation: "non", detachedSuffixes: "related" }],
}));

test("words stay whole when no language has compounds", () => {
  const tokens = tokenize("open tickets on web-03");
  expect(tokens.map(({ text }) => text)).toEqual(["open", "tickets", "on", "web", "03"]);
  expect(tokens.at(-1).continues).toBe(true);
});
