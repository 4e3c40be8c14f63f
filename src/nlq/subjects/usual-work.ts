// A question with no table may say what is usually said of one: "reopened this week by group".
import type { Match } from "../grammar/chart.ts";
import { covers, holds } from "../text/ranges.ts";
import { isPlural, type TokenizedText } from "../text/tokenized-text.ts";
import { isJapanese, type TokenRange } from "../text/tokens.ts";
import { opensQuestion } from "../text/traits.ts";
import type { Word } from "../vocabulary/lexicon.ts";
import { endingAt, implies, isA, matches, means, startingAt, type Words } from "../vocabulary/words.ts";
import { ARTICLES } from "./subject.ts";

/** What is said of incidents far more often than of anything else. */
const OF_INCIDENTS =
  /^(implies incident|status (open|unassigned|reopened|reassigned|breached|atRisk|stale)|(baseV|v)erb (resolved|closed|reopened)|verb (opened|reported|created)|choice (on hold|in progress|awaiting (caller|vendor)|critical)|field (priority|(short_)?description|hold_reason|close_code|resolved_by|category |subcategory|calendar_stc|assigned_to$|caller_id$|contact_type|reassignment|reopen))/;
/** The same for other tables. */
const OF_OTHERS = {
  change_request:
    /^(field (risk|cab_required|backout_plan)|choice (emergency|unsuccessful|review|authorize|assess|implement)|verb (scheduled|implemented|ran|starts))/,
  problem: /^(choice (root cause analysis|fix in progress|risk accepted)|field workaround)/,
  alm_asset:
    /^(field (warranty|purchase|asset_tag)|choice (in stock|on order|in maintenance|missing)|verb purchased)/,
  alm_hardware: /^field warranty/,
  cmdb_ci: /^((baseV|v)erb supported|baseVerb owned)/,
  sysapproval_approver: /^(baseV|v)erb (approved|rejected)/,
  sys_user: /^(field (locked_out|last_login)|(baseV|v)erb loggedIn)/,
  kb_knowledge: /^(field (sys_view_count|author)|verb (published|written))/,
};
/** What only incidents have, among the tasks that a person may be asked about. */
const ONLY_OF_INCIDENTS =
  /^(implies incident|status reopened|(baseV|v)erb (resolved|reopened)|choice (on hold|awaiting (caller|vendor))|field (calendar_stc|state ))/;
/** What is never said of an incident, even where its own table cannot answer. */
const NEVER_OF_INCIDENTS = /^(choice (in stock|on order)|verb (loggedIn|purchased))/;

/** The tables of which such things are usually said, the likelier first. */
export function tablesOfWork(
  question: TokenizedText,
  words: Words,
  mentions: readonly TokenRange[],
): string[] {
  if (pointsElsewhere(words)) return [];
  const says = (signs: RegExp): boolean => words.some(matches(signs));
  const isHinted = words.some(implies("incident"));
  const isPersonal = words.some((word) => isPersonalWord(word, words));
  if (namesQueue(words) && !isPersonal) return ["incident"];

  // "Departments with high priority" asks for departments, and "departments with the most" counts something else.
  const isRanked = says(/^(extreme|fn avg)/);
  const mayBeIncidents = isRanked || isHinted || !mentions.some((one) => isHeadNoun(question, words, one));
  // No service is overdue, so in "Field Services overdue" the word ends a name.
  const isLate = mentions.some(
    ({ start, end }) => start > 0 && startingAt(words, end).some(means("overdue")),
  );
  const isOfIncidents = isPersonal ? says(ONLY_OF_INCIDENTS) : isLate || says(OF_INCIDENTS);
  const incidents = mayBeIncidents && isOfIncidents ? ["incident"] : [];
  const devices = !isHinted && asksForDevices(question, words) ? ["alm_hardware"] : [];
  if (isPersonal) return [...incidents, ...devices];
  if (mentions.length > 0 && !isRanked) return [...incidents, ...devices];
  // What has failed is far more often a backup or a login than the change for one.
  if (says(/^topic /) && says(/^choice unsuccessful/)) return incidents;

  if (devices.length > 0) return devices;

  const others = Object.entries(OF_OTHERS).flatMap(([table, signs]) => (says(signs) ? table : []));
  if (!isHinted && says(NEVER_OF_INCIDENTS)) return others;
  const tables = isHinted ? [...incidents, ...others] : [...others, ...incidents];
  return mentions.length > 0 ? tables : [...tables, ...tablesOfTopic(question, words)];
}

/** "How many monitors" and "tablets by model" ask for the devices. "Monitors this week" may mean their incidents. */
function asksForDevices(question: TokenizedText, words: Words): boolean {
  const devices = words.filter(matches(/^cue device/));
  if (devices.length === 0) return false;
  if (words.some(matches(/^(cue howMany|verb purchased|field (model|manufacturer|cost|price))/))) return true;
  const isOfEvents =
    words.some(isA("calendar", "unit", "month", "weekday")) || words.some(matches(OF_INCIDENTS));
  return !isOfEvents && devices.some((device) => isPlural(question, device));
}

/** Whether some words point to another table than incidents. The "down" of "break it down by team" does not. */
function pointsElsewhere(words: Words): boolean {
  const phrases = [...words.filter(implies("incident")), ...words.filter(means("spread", "awaiting vendor"))];
  return [...words.filter(isA("implies")), ...words.filter(means("myApproval"))].some(
    (hint) => !phrases.some((phrase) => holds(phrase, hint)),
  );
}

/** A group's "queue" is its incidents. */
export function namesQueue(words: Words): boolean {
  return words
    .filter(isA("list"))
    .some((list) => words.filter(isA("kind")).some((word) => holds(list, word)));
}

/** Whether the word is about someone's own work. One language's "my" may be another's "month". */
function isPersonalWord(word: Match<Word>, words: Words): boolean {
  if (!means("assigned", "mine", "me", "myGroups")(word)) return false;
  return !(startingAt(words, word.start).some(isA("unit")) && endingAt(words, word.start).some(isA("the")));
}

/** A question opens with the noun that it asks for. In Japanese it ends with it, after a phrase that describes it. */
function isHeadNoun(question: TokenizedText, words: Words, range: TokenRange): boolean {
  const { tokens, original } = question;
  const { start, end } = range;
  const before = endingAt(words, start);
  if (tokens[start - 1]?.kind === "hiragana")
    return !before.some(isA("is")) && !/kanji|katakana/.test(tokens[end]?.kind ?? "");
  // Only the records that are asked for are called active: "todos los grupos activos".
  if (startingAt(words, end).some(means("active", "inactive"))) return true;
  // So is a plural right after the question word: "¿qué servicios son críticos?"
  const followsOpening = before.some((word) => isA("filler")(word) && opensQuestion(tokens[word.start - 1]));
  if (followsOpening && isPlural(question, range)) return true;
  const opens = start === 0 || startingAt(before, 0).some(isA("status"));
  return opens && !isJapanese(tokens[0]) && /^.\p{L}*\p{Ll}( \p{Ll}|$)/u.test(original);
}

/** A topic alone asks for articles, as in a search box. With a period or a place it asks for incidents. */
function tablesOfTopic(question: TokenizedText, words: Words): string[] {
  const [topic, another] = words.filter(isA("topic"));
  const isOfThings = (topic && !another && isPlural(question, topic)) || words.some(means("expires", "due"));
  if (!topic || isOfThings) return [];
  const plain = words.filter(
    isA("topic", "weak", "request", "opener", "closer", "courtesy", "the", "filler"),
  );
  const isAlone = question.tokens.every(({ kind }, at) => kind === "symbol" || plain.some(covers(at)));
  return [isAlone && !words.some(implies("incident")) ? ARTICLES : "incident"];
}
