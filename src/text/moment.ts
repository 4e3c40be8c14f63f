import { Failure } from "../failure.ts";
import { quote, tidy } from "./fold.ts";
import { wordsIn } from "./words.ts";

/** A typed date. With a `time`, both parts are UTC; without, it is a whole day. */
export interface Moment {
  readonly date: string;
  readonly time?: string;
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const [YEAR_WORD, MONTH_WORD, DAY_WORD] = (["year", "month", "day"] as const).map((unit) =>
  wordsIn((language) => language.journal.units?.[unit]).join("|"),
);
const YEAR_FIRST = new RegExp(
  String.raw`^(\d{4})(?:[-/.]|${YEAR_WORD}) ?(\d{1,2})(?:[-/.]|${MONTH_WORD}) ?(\d{1,2})(?:${DAY_WORD})?`,
);
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})/;
const CLOCK = /^[ T]?(\d{1,2}):(\d{2})(?::(\d{2})(?:\.\d+)?)? ?(Z|UTC|[+-]\d{2}:?\d{2})?$/i;

/** How someone writes a date that ends in its year. */
export const DATE_ORDERS = ["day_first", "month_first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Reads a date as people write it. One that could be two days is refused, unless `order` settles it. */
export function readMoment(typed: string, order?: DateOrder): Moment {
  const text = tidy(typed);
  const [date, rest] = readDate(text, order);
  if (rest === "") return { date };

  const [, hour, minute, second = "00", zone = "Z"] = CLOCK.exec(rest) ?? [];
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(-2)}` : "Z";
  const instant = new Date(`${date}T${hour?.padStart(2, "0")}:${minute}:${second}${offset}`);
  if (Number.isNaN(instant.getTime())) throw notADate(text);
  return momentAt(instant);
}

/** Whether a typed date has both a time and a zone. */
export function hasTimeZone(typed: string): boolean {
  const [, rest] = readDate(tidy(typed), "day_first");
  return CLOCK.exec(rest)?.[4] !== undefined;
}

export function momentAt(instant: Date): Required<Moment> {
  const iso = instant.toISOString();
  return { date: iso.slice(0, 10), time: iso.slice(11, 19) };
}

/** The form in which ServiceNow stores a date, and reads one in a query. */
export function storedForm({ date, time }: Moment): string {
  return time ? `${date} ${time}` : date;
}

/** An instant, in milliseconds since the epoch, as ServiceNow stores it. */
export function storedAt(time: number): string {
  return storedForm(momentAt(new Date(time)));
}

/** A stored date-time in milliseconds, or `NaN`. */
export function storedTime(value: string): number {
  return Date.parse(`${value.replace(" ", "T")}Z`);
}

/** A stored date-time (UTC, though it does not say so) as ISO 8601. */
export function isoForm(stored: string): string {
  return stored.replace(/^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)$/, "$1T$2Z");
}

function readDate(text: string, order?: DateOrder): [date: string, rest: string] {
  const match = YEAR_FIRST.exec(text) ?? YEAR_LAST.exec(text);
  if (!match) throw notADate(text);
  const [written, a = "", b = "", c = ""] = match;
  const readings = a.length === 4 ? [calendarDay(a, b, c)] : [calendarDay(c, b, a), calendarDay(c, a, b)];
  const [date, other] = new Set(readings.filter((day) => day !== undefined));
  if (!date) throw notADate(text);
  if (other && !order) {
    throw new Failure("AMBIGUOUS", `${quote(written)} could be day first or month first.`, {
      options: [date, other],
    });
  }
  return [other && order === "month_first" ? other : date, text.slice(written.length)];
}

function calendarDay(year: string, month: string, day: string): string | undefined {
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return new Date(date).getUTCDate() === Number(day) ? date : undefined;
}

function notADate(text: string): Failure {
  return new Failure("INVALID_REQUEST", `${quote(text)} is not a date.`, {
    hint: "Write 2026-03-31 or 2026-03-31 09:00. Add Z or an offset only if you know the zone.",
  });
}
