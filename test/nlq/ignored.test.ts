import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brief, read } from "./harness.ts";

const OPEN = "incident active=true^state!=6";

test("an adverb inside a phrase is stepped over, and listed", () => {
  const { status, columns, ignored } = read("Is anyone actually working on INC0010001?");
  expect([status, columns, ignored]).toEqual(["complete", ["assigned_to"], ["actually"]]);
});

describe("a word is passed over only in its place", () => {
  test.each([
    ["Could you please share the open incidents? Thanks", ["Could you please share the", "Thanks"]],
    ["open incidents", []],
    ["Muéstrame las incidencias abiertas, gracias", ["Muéstrame las", "gracias"]],
    ["выведи открытые инциденты, спасибо", ["выведи", "спасибо"]],
    ["未解決インシデント、教えてください", ["教えてください"]],
  ])("%s", (question, ignored) => {
    expect(brief(question)).toBe(OPEN);
    expect(read(question).ignored).toEqual(ignored);
  });

  test.each([
    "users who left last year",
    "users who share a location",
    "what are their open tasks",
    "show me his open tickets",
    "¿cuáles son sus incidencias?",
    "покажи их инциденты",
    "あの人のインシデント",
    "who reassigned INC0010001",
  ])("%s is unclear", (question) => expect(brief(question)).toBe("unclear"));
});

describe("a reason for asking", () => {
  test.each([
    ["I'm preparing for the CAB, so could you list the open incidents?", "I'm preparing for the CAB"],
    ["open incidents for my stand-up, thanks", "for my stand-up"],
    ["For the audit I need the open incidents", "For the audit"],
    ["Show open incidents. I want to chase them after lunch.", "I want to chase them after lunch"],
    [
      "Estoy preparando el informe mensual, dame las incidencias abiertas",
      "Estoy preparando el informe mensual",
    ],
    ["Скоро планёрка, покажи открытые инциденты", "Скоро планёрка"],
    ["朝会で共有したいので、未解決のインシデントを教えて", "朝会で共有したいので"],
  ])("is passed over and stated in %s", (question, aside) => {
    expect(brief(question)).toBe(OPEN);
    expect(read(question).ignored).toContain(aside);
    expect(read(question).assumptions.join()).toContain(aside);
  });

  test.each([
    "I'm writing the password report, show me open incidents",
    "I'm preparing a report on Osaka, show me open incidents",
    "I'm preparing the October review, how many incidents were resolved?",
    "I'm preparing the P1 review, show me open incidents",
    "The dashboard is broken, are there open incidents?",
    "changes for the CAB",
    "横浜で棚卸しをしているのですが、サーバーを教えて",
  ])("is not passed over where it may narrow %s", (question) =>
    expect(read(question).assumptions.join()).not.toContain("reason for asking"),
  );
});

describe("a content word from ordinary prose", () => {
  /** Everyday words, with those that a request's frame also uses. */
  const PROSE = {
    en: `left share report generate work print export produce present return review view check send bring help
      morning summary kitchen garden quickly wrong better money family water travel broken lost early small
      moved bought holiday meeting customer weather decide explain important strange`,
    es: "cocina jardín viaje familia dinero roto perdido pequeño reunión informe enviar preparar revisar raro",
    ru: "кухня сад поездка семья деньги сломанный маленький совещание прислать проверить странный ушли",
    ja: "台所 庭 旅行 家族 天気 会議 共有 計算 提供 小さな",
  };
  const CASES = readFileSync(new URL("../corpus/sample.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ question }) => !/["“«「]/.test(question) && read(question)?.status === "complete");

  /** All that a reading says, less where its words are and which were passed over. */
  const meaningOf = (question) => JSON.stringify([brief(question), read(question)?.columns]);

  test("changes the reading or the status, unless a frame or a pattern has a place for it", async () => {
    const insertion = fc.constantFrom(...CASES).chain(({ question, lang }) => {
      const pieces = question.split(/(?<=[ の])/);
      const words = fc.constantFrom(...PROSE[lang].split(/\s+/));
      return fc.tuple(fc.constant(pieces), words, fc.nat(pieces.length));
    });
    await fc.assert(
      fc.property(insertion, ([pieces, word, at]) => {
        const [before, after] = [pieces.slice(0, at).join(""), pieces.slice(at).join("")];
        const spoiled = `${before} ${word} ${after}`;
        if (meaningOf(spoiled) !== meaningOf(before + after)) return;

        // A pattern may spell it out, as "work in" does.
        const { ignored, conditions } = read(spoiled);
        if (conditions.some(({ intent }) => intent.includes(word))) return;

        // Only other ignored words may stand between it and the edge of its clause.
        const stretch = ignored.find((words) => words.includes(word));
        expect(stretch, spoiled).toBeDefined();
        const sides = spoiled.split(stretch);
        const isAtEdge =
          /(^|[,.?¿!:、]|\s(and|y|и))\s*$/.test(sides[0]) || /^\s*($|[,.?!。、？])/.test(sides.at(-1));
        expect(isAtEdge, spoiled).toBe(true);
      }),
      { seed: 20_261_118, numRuns: 300 },
    );
  });
});
