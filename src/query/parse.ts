import { looksLikeScript, parseScript } from "../allowlist/scripts.ts";
import { Failure } from "../failure.ts";
import { quote } from "../text/fold.ts";
import { KEYWORDS_FIELD } from "./encode.ts";
import {
  and,
  type Filter,
  OPERATORS,
  type Operator,
  or,
  type Query,
  type Related,
  type Sort,
  type Term,
  type Value,
  where,
} from "./tree.ts";

export const MAX_QUERY_LENGTH = 4000;

const OPERATOR_NAMES = (Object.keys(OPERATORS) as Operator[]).sort((a, b) => b.length - a.length);
const CONDITION = new RegExp(`^([\\w.]{1,320}?)\\s*(${OPERATOR_NAMES.join("|")})(.*)$`, "s");
const RELATED_HEAD = /^RLQUERY(\w+)\.(\w+),((?:=|!=|[<>]=?)\d+)(?:,m2m\b)?(?:,(.*))?$/s;
/** How ServiceNow's filter builder writes a duration. It is sent as a value, and not as a script. */
const DURATION_CALL = /^javascript:gs\.getDurationDate\('(\d+) (\d+):(\d+):(\d+)'\)$/;

/** Parses an encoded query. It refuses anything that it cannot parse, which ServiceNow would silently skip. */
export function parse(text: string): Query {
  if (text.length > MAX_QUERY_LENGTH) {
    throw invalid(`The query has ${text.length} characters; the limit is ${MAX_QUERY_LENGTH}.`);
  }
  if (text.includes("^^")) throw invalid("^^ is not supported: a ^ cannot be searched for reliably.");

  const segments = text.split("^").map((segment) => segment.trim());
  const order = segments.filter(isSort).map(parseSort);
  const conditions = segments.filter((segment) => segment !== "" && !isSort(segment));
  // ServiceNow ignores whatever follows ^EQ. Here it narrows the whole query, as its author intended.
  const sections = splitAt(conditions, (segment) => segment === "EQ").map((section) =>
    section.filter((segment) => segment !== "EQ"),
  );
  return { filter: and(...sections.map(parseBlocks)), order };
}

function isSort(segment: string): boolean {
  return segment.startsWith("ORDERBY");
}

function parseSort(segment: string): Sort {
  return { field: segment.replace(/^ORDERBY(DESC)?\s*/, ""), descending: segment.startsWith("ORDERBYDESC") };
}

/** Splits a list into groups. Each segment for which `opens` is true starts a new group. */
function splitAt(segments: string[], opens: (segment: string) => boolean): string[][] {
  const groups: string[][] = [[]];
  for (const segment of segments) {
    if (opens(segment)) groups.push([]);
    groups.at(-1)?.push(segment);
  }
  return groups;
}

function parseBlocks(segments: string[]): Filter {
  const blocks = splitAt(segments, (segment) => segment.startsWith("NQ")).map((block) =>
    block.map((segment) => segment.replace(/^NQ\s*/, "")).filter(Boolean),
  );
  if (blocks.length > 1 && blocks.some((block) => block.length === 0)) {
    throw invalid("^NQ needs a condition on both sides.");
  }
  return or(...blocks.map(parseBlock));
}

function parseBlock(segments: string[]): Filter {
  const clauses: Term[][] = [];
  const rest = [...segments];
  for (let segment = rest.shift(); segment !== undefined; segment = rest.shift()) {
    if (segment.startsWith("RLQUERY")) {
      clauses.push([parseRelated(segment, rest)]);
    } else if (segment.startsWith("OR")) {
      const term = parseTerm(segment.slice(2).trim());
      const clause = clauses.at(-1);
      if (term.kind !== "condition" || clause?.[0]?.kind !== "condition") {
        throw invalid("^OR joins two field conditions. Use ^NQ around a keyword search or RLQUERY.");
      }
      clause.push(term);
    } else {
      clauses.push([parseTerm(segment)]);
    }
  }
  return and(...clauses.map((clause) => or(...clause)));
}

/** Parses an RLQUERY, and removes its conditions from `rest`. The first may follow `head` after a comma. */
function parseRelated(head: string, rest: string[]): Related {
  const [, table, field, count, first] = RELATED_HEAD.exec(head) ?? [];
  const end = rest.indexOf("ENDRLQUERY");
  if (!table || !field || !count || end < 0) {
    throw invalid("Write a related-list condition as RLQUERYtask_sla.task,>=1^has_breached=true^ENDRLQUERY.");
  }
  const inner = rest.splice(0, end + 1).slice(0, -1);
  return { kind: "related", table, field, count, filter: parseBlock(first ? [first, ...inner] : inner) };
}

function parseTerm(written: string): Term {
  if (written.startsWith("GROUPBY")) throw invalid("GROUPBY belongs to list views. Use aggregate_records.");

  // A list's search box puts GOTO in front of its condition.
  const segment = written.replace(/^GOTO/, "");
  const match = CONDITION.exec(segment) ?? CONDITION.exec(segment.normalize("NFKC"));
  const [, field = "", operator, value = ""] = match ?? [];
  const mistypedSymbol = /^[=<>]/.test(value) && /^[!<>=]/.test(operator ?? "");
  // An unknown operator can hold a known one, as CONTAINS holds ON.
  const mistypedWord = /[a-z][A-Z]+$/.test(field) && /^[A-Z]/.test(operator ?? "") && /^[A-Z]{2}/.test(value);
  if (!isOperator(operator) || mistypedSymbol || mistypedWord) {
    throw new Failure("INVALID_REQUEST", `${quote(written)} has no operator that ServiceNow knows.`, {
      hint: "A condition is field, upper-case operator, value: priority<=2^short_descriptionLIKEvpn.",
      options: Object.keys(OPERATORS),
    });
  }
  if (field === KEYWORDS_FIELD && operator === "=") return { kind: "keywords", words: value.trim() };
  return where(field, operator, ...parseValues(operator, value.trim()));
}

function isOperator(text: string | undefined): text is Operator {
  return text !== undefined && Object.hasOwn(OPERATORS, text);
}

function parseValues(operator: Operator, text: string): Value[] {
  switch (OPERATORS[operator]) {
    case "none":
      if (text !== "") throw invalid(`${operator} takes no value, but ${quote(text)} follows it.`);
      return [];
    case "one":
      return [parseValue(text)];
    case "list":
      return looksLikeScript(text) ? [parseValue(text)] : text.split(",").map(parseValue);
    case "parts":
      return text.split("@").map(parseValue);
  }
}

function parseValue(text: string): Value {
  if (DURATION_CALL.test(text)) return text.replace(DURATION_CALL, "$1d $2h $3m $4s");
  return looksLikeScript(text) ? parseScript(text) : text.trim();
}

function invalid(message: string): Failure {
  return new Failure("INVALID_REQUEST", message);
}
