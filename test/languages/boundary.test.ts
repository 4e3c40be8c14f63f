import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/languages/index.ts";
import { tokenizeQuestion } from "../../src/nlq/suggest/language.ts";
import { keysOf, labelKeysOf } from "../../src/nlq/text/stems.ts";
import { tokenize } from "../../src/nlq/text/tokens.ts";
import { speaks } from "../../src/nlq/vocabulary/lexicon.ts";
import { termsIn } from "../../src/text/terms.ts";
import { brief, converse, read } from "../nlq/harness.ts";

const searchedIn = (question) =>
  [...brief(question).matchAll(/short_descriptionLIKE([^^]*)/g)].map(([, word]) => word).join(" ");

/** A search in each language. */
const SEARCHES = {
  de: (text) => `Störungen zum Thema ${text}`,
  en: (text) => `incidents about ${text}`,
  es: (text) => `incidencias sobre ${text}`,
  fr: (text) => `problèmes concernant ${text}`,
  ja: (text) => `${text} に関するインシデント`,
  ru: (text) => `инциденты про ${text}`,
};

describe("another language's function word", () => {
  test.each([
    ["incidents about LA office", "LA office"],
    ["incidents about UN portal", "UN portal"],
    ["incidents about the LA office", "LA office"],
    ["incidents about die casting", "die casting"],
    ["incidents about el paso", "el paso"],
    ["incidents about iPhone SE", "iPhone SE"],
    ["incidents about shared e drive", "shared e drive"],
    ["incidents about Han Solo", "Han Solo"],
    ["incidencias sobre The Hub", "The Hub"],
    ["incidencias sobre soporte IT", "soporte IT"],
    ["incidencias abiertas about LA office", "LA office"],
  ])("is searched for in %s", (question, text) => expect(searchedIn(question)).toBe(text));

  const latin = LANGUAGES.filter(({ scripts }) => scripts.includes("latin"));
  const pairs = LANGUAGES.flatMap((own) =>
    latin.filter((other) => other !== own).map((other) => [own, other]),
  );
  test.each(pairs.map(([own, other]) => [own.name, other.name, own, other]))(
    "is kept at either end of a search in %s, if it is an article in %s",
    (_own, _other, own, other) => {
      // Some are words of both languages: "a", "la".
      const isOwn = (word) => speaks(own, word);
      const articles = other.words.the.split(" | ").filter((word) => word.length > 1 && !isOwn(word));
      for (const text of articles.flatMap((word) => [`${word} Zorblat`, `Zorblat ${word}`])) {
        expect(searchedIn(SEARCHES[own.code](text))).toBe(text);
      }
    },
  );

  test("is part of a name", () => {
    const places = ["El Paso", "Paso"].map((name) => ({ sysId: name.replace(" ", "."), name }));
    const { reading } = converse("incidents in El Paso", {}, { cmn_location: places });
    expect(JSON.stringify(reading.query)).toContain("El.Paso");
  });

  test("is a term of a keyword search", () => {
    const wordsOf = (text) => termsIn(text).map(({ word }) => word);
    expect(wordsOf("the LA office is down")).toEqual(["la", "office"]);
    expect(wordsOf("la impresora de IT")).toEqual(["impresora", "it"]);
    expect(wordsOf("incidents about die casting")).toEqual(["incidents", "die", "casting"]);
    expect(wordsOf("die Maus geht nicht")).toEqual(["maus"]);
    expect(wordsOf("THE PRINTER IS DOWN")).toEqual(["printer"]);
  });
});

test.each([
  ["incidents about the printer", "printer"],
  ["incidencias sobre la impresora", "impresora"],
])("a language's own article is left out in %s", (question, text) => expect(searchedIn(question)).toBe(text));

test.each([
  ["incidents about die casting", ""],
  ["open incidents in Des Moines", ""],
  ["catálogo monitores", ""],
  ["incidentes de Payroll mes a mes", ""],
  ["инциденты про les serveurs за неделю и без исполнителя", ""],
  ["mes incidents", "fr"],
  ['tickets contenant "the printer is not on"', "fr"],
  ["offene Tickets on hold", "de"],
  ["Welche Assets hat Inmaculada de los Ríos?", "de"],
])("the confined languages that apply to %s are '%s'", (question, codes) => {
  const confined = tokenizeQuestion(question).grammars.filter(({ isConfined }) => isConfined);
  expect(confined.map(({ code }) => code).join()).toBe(codes);
});

test("a Spanish plural is not cut down to a German word", () =>
  expect(brief("monitores en bodega")).toContain("LIKEmonitor^"));

test("English words its own constructs, and borrows no Spanish pattern", () =>
  expect(brief("incidents whose caller is not a VIP")).toBe(
    "incident caller_id.vip=false^ORcaller_idISEMPTY",
  ));

describe("endings", () => {
  test("inflect only their own language's stems", () => {
    expect(read("incidents lacking a category").status).toBe("complete");
    expect(read("incidents lacks category").status).toBe("complete");
    expect(read("incidents lacko category").status).toBe("unclear");
  });

  test("lead from a singular to a label in the plural", () =>
    expect(brief("incidents with update over 3")).toBe("incident sys_mod_count>3"));

  test("lead to a label only in a language that the question is in", () => {
    const [label, word] = tokenize("plan plane");
    const matches = (code) => {
      const languages = LANGUAGES.filter((language) => language.code === code);
      return keysOf(word, languages).some((key) => labelKeysOf(label).includes(key));
    };
    expect([matches("en"), matches("es")]).toEqual([false, true]);
  });
});

test.each([
  ["先月の P1 インシデント", "P1 incidents last month"],
  ["los incidents de Ada", "Ada's incidents"],
  ["open incidents de Ada", "Ada's open incidents"],
  ["incidents abiertos sin assignment group", "open incidents without an assignment group"],
  ["incidencias sobre VPN or Outlook", "incidents about VPN or Outlook"],
  ["incidents about VPN sin asignar", "incidents about VPN unassigned"],
  ["открытые incidents про VPN", "open incidents about VPN"],
])("the mixed question %s reads as %s", (mixed, english) => {
  expect(read(mixed).status).toBe("complete");
  expect(brief(mixed).split(/[ ^]/).sort()).toEqual(brief(english).split(/[ ^]/).sort());
});
