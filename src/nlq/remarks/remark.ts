// What the three ways of finding a remark share.
import type { RemarkWord } from "../../languages/categories.ts";
import type { Match } from "../grammar/chart.ts";
import type { TokenRange } from "../text/tokens.ts";
import type { Word } from "../vocabulary/lexicon.ts";

/** Something that a remark brings up, and that a pronoun in the question may stand for. */
export interface Mention extends TokenRange {
  readonly kind: "record" | "name" | "topic" | "period";
}

/** Words that seem to be said around the question. They are left out only if they are harmless. */
export interface Remark extends TokenRange {
  readonly mentions: readonly Mention[];
  /** The words that belong to this kind of remark, whatever else they mean. */
  readonly framing: readonly TokenRange[];
  /** It opens as only a statement does, and so cannot be part of the request. */
  readonly isStatement: boolean;
  /** It says what the answer is for, which tells less about the records than what has happened does. */
  readonly isPurpose: boolean;
}

export function isCue({ outcome }: Match<Word>, ...cues: RemarkWord[]): boolean {
  return outcome.category === "remark" && cues.some((cue) => cue === outcome.key);
}

/** Words that are at home in a statement, whatever else they mean. */
export function isFraming(word: Match<Word>): boolean {
  return (
    word.outcome.category === "occasion" ||
    isCue(word, "absence", "circumstance", "intention", "motive", "predicate", "symptom", "smallTalk")
  );
}

export function isDeterminer({ outcome: { category, key } }: Match<Word>): boolean {
  return category === "the" || category === "ours" || key === "mine";
}
