import { looksLikeScript } from "../../allowlist/scripts.ts";
import { Failure } from "../../failure.ts";
import { storedLiteral } from "../../query/values.ts";
import { type Field, isHtml, isSysId } from "../../schema/table.ts";
import { readDuration } from "../../text/durations.ts";
import { fold, quote, tidy } from "../../text/fold.ts";
import { toHtml } from "../../text/markdown/to-html.ts";
import { readMoment, storedAt, storedForm } from "../../text/moment.ts";
import { standardTime } from "../../text/typed-time.ts";

const MAX_INTEGER = 2 ** 31 - 1;

/** The stored form of a value that is neither a choice nor a name. Throws if its field cannot hold it. */
export function storedByKind(field: Field, typed: string): string {
  const invalid = (expected: string): Failure =>
    new Failure("INVALID_REQUEST", `${field.name} takes ${expected}, not ${quote(typed)}.`);

  switch (field.kind) {
    case "boolean":
    case "number": {
      const stored = storedLiteral(field, withoutGrouping(field, tidy(typed)));
      if (field.type !== "integer") return stored;
      // Some write two thousand as 2.000.
      if (/\.\d{3}$/.test(stored)) throw invalid("a whole number without a point");
      const number = Number(stored);
      if (Number.isInteger(number) && Math.abs(number) <= MAX_INTEGER) return String(number);
      throw invalid(`a whole number up to ${MAX_INTEGER}`);
    }
    case "date": {
      const { date, time } = readMoment(standardTime(typed));
      if (time) throw invalid("a date without a time");
      return date;
    }
    case "datetime":
      return storedForm(readMoment(standardTime(typed)));
    case "duration": {
      const seconds = readDuration(typed);
      if (seconds === undefined) throw invalid('a duration, such as "2d 4h 30m"');
      return storedAt(seconds * 1000);
    }
    // A reference or list gets here only if the metadata does not say which table to find a name in.
    case "reference":
    case "list":
    case "id":
      if (!isSysId(fold(typed))) throw invalid("a sys_id");
      return fold(typed);
    case "password":
      throw new Failure("REFUSED", `${field.name} holds a secret, so it can be set only in ServiceNow.`);
    default:
      // The instance stores it in UTC, by an offset that it does not document.
      if (field.type === "glide_time") {
        throw new Failure("REFUSED", `${field.name} is a time of day, which can be set only in ServiceNow.`);
      }
      return isHtml(field) ? toHtml(typed) : checkedText(field, typed);
  }
}

/** A single comma can also be a decimal point, so "1,200" is read only as a whole number. */
function withoutGrouping({ type }: Field, typed: string): string {
  const isGrouped = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(typed);
  return isGrouped && (type === "integer" || /,.*[,.]/.test(typed)) ? typed.replaceAll(",", "") : typed;
}

function checkedText({ name, kind, maxLength }: Field, text: string): string {
  const refused = (problem: string, hint: string): Failure =>
    new Failure("REFUSED", `${name} ${problem}.`, { hint, recoverable: true });

  if (looksLikeScript(text))
    throw refused('begins with "javascript:", which ServiceNow may run', "Put another word first.");
  if (kind === "journal" && /\[code\]/i.test(text))
    throw refused("holds [code], after which ServiceNow shows text as HTML", "Leave out the [code] tags.");
  // Journal entries are stored in another table, so the field's length does not limit them.
  if (kind === "journal" || maxLength === undefined || text.length <= maxLength) return text;

  const message = `${name} has ${text.length} characters, and the instance would cut it at ${maxLength}.`;
  throw new Failure("INVALID_REQUEST", message, {
    hint: "Nothing was written. Shorten it, and put the rest in the description or a work note.",
  });
}
