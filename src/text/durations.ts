import { fold } from "./fold.ts";
import { wordPattern } from "./words.ts";

const UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
] as const;

/** Integer columns that count seconds. */
export const SECONDS_FIELDS = ["calendar_stc", "business_stc"];

/** A duration is stored as an offset from 1970. Aggregates also give seconds, or "2 04:00:05". */
export function secondsIn(stored: string): number | undefined {
  if (/^-?\d+(\.\d+)?$/.test(stored)) return Number(stored);
  if (/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/.test(stored))
    return Date.parse(`${stored.replace(" ", "T")}Z`) / 1000;

  const clock = /^(?:(\d+) )?(\d+):(\d\d):(\d\d)(?:\.\d+)?$/.exec(stored);
  return clock ? UNITS.reduce((sum, [, size], i) => sum + Number(clock[i + 1] ?? 0) * size, 0) : undefined;
}

/** The seconds in a typed "2d 4h", "1.5 hours" or "04:30:00". A number without a unit is not read. */
export function readDuration(typed: string): number | undefined {
  let rest = fold(typed);
  if (/^\d{1,6}:\d\d:\d\d$/.test(rest)) return secondsIn(rest);
  let seconds: number | undefined;
  for (const [unit, size] of UNITS) {
    const context = { before: String.raw`^(\d{1,6}(?:\.\d+)?) ?`, after: ",? ?" };
    const match = wordPattern((language) => `${unit} | ${language.durationUnits[unit]}`, context).exec(rest);
    if (!match) continue;
    seconds = (seconds ?? 0) + Math.round(Number(match[1]) * size);
    rest = rest.slice(match[0].length);
  }
  return rest === "" ? seconds : undefined;
}

/** 187205 as "2d 4h 5s". */
export function readableDuration(seconds: number): string {
  let rest = Math.round(Math.abs(seconds));
  const parts = UNITS.flatMap(([unit, size]) => {
    const count = Math.floor(rest / size);
    rest %= size;
    return count > 0 ? [`${count}${unit}`] : [];
  });
  return (seconds < 0 ? "-" : "") + (parts.join(" ") || "0s");
}
