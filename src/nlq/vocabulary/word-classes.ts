// Which categories of words are function words, and which make conditions.

import { FRAMES } from "./frames.ts";

export const CONNECTIVES = ["and", "or", "not", "without"];
export const FUNCTION_WORDS = [
  ...CONNECTIVES,
  ...FRAMES,
  ...["occasion", "purpose", "purposeLink", "qualifier", "weak", "ours", "remark", "anaphor", "adverb"],
  ...["the", "link", "is", "filler", "request", "referring", "asks", "those", "thatIs", "statement"],
];

export const CONDITIONS = [
  "status",
  "verb",
  "field",
  "choice",
  "calendar",
  "unit",
  "month",
  "weekday",
  "age",
];
