import { globSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCorpora } from "./cases.ts";
import { gradeCorpus } from "./grade.ts";
import { describeMiss, tally } from "./report.ts";

/** An agent gets no translations of custom labels, so some questions must stay unclear for them. */
const LEAST_RIGHT_AS_AGENT = 0.85;
/** Asking every question takes minutes, so a run asks one in this many. `CORPUS=all` asks them all. */
const EVERY = process.env.CORPUS === "all" ? { admin: 1, agent: 1 } : { admin: 3, agent: 7 };

/** Answerable, but beyond the grammar. Each may come back unclear or partial, and never wrong. */
const DECLINED = `b7-en-032 b7-ru-047
  b8-en-021 b8-en-035 b8-en-075 b8-es-009 b8-ru-011 b9-en-076
  ml-en-060 ml-es-009 ml-en-061 ml-ru-008 ml-fr-007`.split(/\s+/);

const corpora = readCorpora(globSync(join(import.meta.dirname, "*.jsonl")));

function gradeSample({ company, cases }, asker) {
  return gradeCorpus({ company, cases: cases.filter((_, index) => index % EVERY[asker] === 0) }, asker);
}

const missesOf = (grades, verdict) => grades.filter((grade) => grade.verdict === verdict).map(describeMiss);

// The engine was tuned on these questions, so this guards against regressions and measures nothing.
describe.each(corpora)("$cases.length questions", { timeout: 300_000 }, (corpus) => {
  test("are right as an admin, or known to be declined", async () => {
    const grades = await gradeSample(corpus, "admin");
    const expected = grades.filter(({ id }) => !DECLINED.includes(id));
    expect([...missesOf(grades, "wrong"), ...missesOf(expected, "declined")]).toEqual([]);
  });

  test("are never wrong as an agent who is denied the dictionary", async () => {
    const grades = await gradeSample(corpus, "agent");
    const { count, of } = tally(grades).right;
    expect(missesOf(grades, "wrong")).toEqual([]);
    expect(count / of, missesOf(grades, "declined").join("\n")).toBeGreaterThanOrEqual(LEAST_RIGHT_AS_AGENT);
  });
});
