import { Failure } from "../../failure.ts";
import { readDuration } from "../../text/durations.ts";
import { fold, quote } from "../../text/fold.ts";
import { DAY, readMoment, storedAt, storedForm, storedTime } from "../../text/moment.ts";
import { localTime } from "../../text/time-zones.ts";
import { addDays, dayNear, isPhraseOf, standardTime } from "../../text/typed-time.ts";
import { type ListOf, wordPattern } from "../../text/words.ts";
import type { Instance } from "../instance.ts";
import { localeOf, readLocalMoment } from "../locale.ts";

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const AGO: ListOf = ({ times }) => times.ago;
const LAST: ListOf = ({ times }) => times.last;
const HINT =
  "Give a date or time such as 2026-03-31 09:00, a span such as 36h or 2 days ago, yesterday, or a weekday.";

/** The past moment that someone typed, as a stored date-time. A day begins at the person's own midnight. */
export async function readSince(instance: Instance, typed: string): Promise<string> {
  const locale = await localeOf(instance);
  const now = instance.now();
  const seconds = spanIn(typed);
  if (seconds !== undefined) return storedAt(now.getTime() - seconds * 1000);

  const today = localTime(now, locale.timeZone ?? "UTC").date;
  const standard = standardTime(typed, {
    order: locale.dateOrder,
    dayCalled: (word) => dayCalled(without(word, LAST), today),
  });
  if (!/^\d/.test(standard)) {
    throw new Failure("INVALID_REQUEST", `${quote(typed)} is not a time.`, { hint: HINT });
  }
  const { date, time } = readMoment(standard, locale.dateOrder);
  const since = storedForm(readLocalMoment(locale, time ? standard : `${date} 00:00`));
  if (storedTime(since) > now.getTime()) {
    throw new Failure("INVALID_REQUEST", `${quote(typed)} is in the future.`, { hint: HINT });
  }
  return since;
}

/** The seconds in "2d", "two days ago", "last 3 weeks" or "hace una hora". */
function spanIn(typed: string): number | undefined {
  const span = without(without(fold(typed), AGO), LAST);
  const inDigits = COUNTS.reduce(
    (text, count) =>
      text.replace(
        wordPattern(({ times }) => times.counts[count - 1], { before: "^" }),
        String(count),
      ),
    span,
  );
  const week = wordPattern(({ times }) => times.week, {
    before: String.raw`^(\d{1,4}) ?`,
    after: "$",
  }).exec(inDigits);
  return week ? (Number(week[1]) * 7 * DAY) / 1000 : readDuration(inDigits);
}

function without(text: string, listOf: ListOf): string {
  return text.replace(wordPattern(listOf), "").trim();
}

/** The date of a day such as yesterday, or of the latest such weekday before today. */
function dayCalled(word: string, today: string): string | undefined {
  const weekday = WEEKDAYS.find((number) => isPhraseOf(word, ({ times }) => times.weekdays[number - 1]));
  if (!weekday) return dayNear(today, word);
  return addDays(today, -((new Date(today).getUTCDay() - weekday + 7) % 7 || 7));
}
