import { COST } from "../grammar/costs.ts";
import { costing, type Rule, rule } from "../grammar/rule.ts";

// Numbers of several words.

function scaled(scale: number): Rule {
  return rule("number", ({ optional: { number = 1, number2 = 0 } }) =>
    number < 10 && number2 < scale ? number * scale + number2 : undefined,
  );
}

export const NUMBER_RULES = {
  tenThousands: rule("number", ({ number }) => number * 10_000),
  thousands: rule("number", ({ number }) => number * 1000),
  /** 三十五, 二百. */
  tens: scaled(10),
  hundreds: scaled(100),
  /** "99,5". It yields to a list: "priority 1,2". */
  decimalComma: costing(COST.looseWording, "number", ({ number, number2, range }, { question }) => {
    const decimals = /^[\d.]+,(\d\d?)$/.exec(question.textOf(range))?.[1];
    return decimals && Number.isInteger(number) ? number + number2 / 10 ** decimals.length : undefined;
  }),
  /** "Mehr als ein Laptop": after a comparison, the article is a number. */
  articleAsOne: rule("number", ({ range }, { words }) =>
    words.some(({ end, outcome }) => end === range.start && outcome.category === "compare") ? 1 : undefined,
  ),
  /** "Forty five". */
  tensAndOnes: rule("number", ({ number, number2, range }, { question }) => {
    const isSpelled = question.tokens.slice(range.start, range.end).every(({ kind }) => kind !== "number");
    return isSpelled && /^[2-9]0 [1-9]$/.test(`${number} ${number2}`) ? number + number2 : undefined;
  }),
};
