import { mergePatterns, mergeWords } from "../grammar.ts";
import type { Pack } from "../language.ts";
import { catalog, catalogWords } from "./catalog.ts";
import { changes, changeWords } from "./changes.ts";
import { choices } from "./choices.ts";
import { comparisons, comparisonWords } from "./comparisons.ts";
import { describedRecords } from "./described-records.ts";
import { durations } from "./durations.ts";
import { equipment, equipmentWords } from "./equipment.ts";
import { eventWords } from "./event-words.ts";
import { events } from "./events.ts";
import { everyday, everydayWords } from "./everyday.ts";
import { faults, faultWords } from "./faults.ts";
import { fields } from "./fields.ts";
import { filters } from "./filters.ts";
import { frames } from "./frames.ts";
import { groupings, groupingWords } from "./groupings.ts";
import { inventory, inventoryWords } from "./inventory.ts";
import { knowledge, knowledgeWords } from "./knowledge.ts";
import { lists } from "./lists.ts";
import { ownRecords, ownRecordWords } from "./own-records.ts";
import { pace, paceWords } from "./pace.ts";
import { patterns } from "./patterns.ts";
import { periods, periodWords } from "./periods.ts";
import { plannedWork, plannedWorkWords } from "./planned-work.ts";
import { rankings } from "./rankings.ts";
import { records } from "./records.ts";
import { relations } from "./relations.ts";
import { asides, remarks } from "./remarks.ts";
import { slas, slaWords } from "./slas.ts";
import { states } from "./states.ts";
import { suggestions } from "./suggestions.ts";
import { tables } from "./tables.ts";
import { times } from "./times.ts";
import { topics } from "./topics.ts";
import { trends } from "./trends.ts";
import { words } from "./words.ts";
import { workload, workloadWords } from "./workload.ts";

export const en: Pack = {
  code: "en",
  name: "English",
  nativeName: "English",
  examples: ["open P1 or P2 incidents from the last 30 days", "open incidents by assignment group"],
  yes: "yes",
  no: "no",
  none: "none | nobody | unassigned | (empty)",
  now: "now",
  me: "me | myself",
  states,
  suggestions,
  journal: {
    comments: "comments",
    months: "jan feb mar apr may jun jul aug sep oct nov dec",
    am: "am | a.m",
    pm: "pm | p.m",
  },
  times,
  durationUnits: { d: "day*", h: "hour* | hr | hrs", m: "minute* | min | mins", s: "second* | sec | secs" },
  stopWords: `about after again all also am an and any are as at be because been before being but by can
    cannot could did didn do does doesn don down during each every few for from get gets getting got had has
    have he hello help her hi his how if in incident into is isn issue issues it its just keep keeps me more my
    need needs no not now of off on one only or our out please problem problems report reported reports says
    seems several she since so some still than thanks that the their them then there they this ticket to today
    unable until up us user users very was we were what when whenever where which while who why will with won
    work working works would yesterday you your`,
  searchEnding: "ers?|ing|ed|es?|(?<!s)s",

  scripts: ["latin"],
  isLinguaFranca: true,
  endings: "s es ies>y",
  pluralEnding: "s",
  baseEndings: "s es ies>y",
  possessiveEnding: "'s",
  describingEndings: "ed | ly",
  fusedNegation: "non",
  detachedSuffixes: "related",
  rhetoricalWords: "not just | not only | there | we | no . | no of",
  labelPrepositions: "to | by | for",
  plainWords: `loading opening connect connecting syncing charging responding launch launching updating sending receiving
    sluggish crashed crashes frozen jammed jamming dead failing offline unreachable unresponsive hanging hangs dropping
    drops disconnecting faulty cracked damaged extra replacement answer input address
    ticket deal story situation attention agenda movement word trouble difficulty job call ring cell mobile
    position slot timing case message reply conversation discussion result plan line direct play lunch
    role number work comment note customer risk approval outcome noon midnight rest solution fix
    hardware access care
    aging ageing applications assignee assignment attribute available bare bottom charge ci cis
    classes closure cmdb configuration downtime duration excel forward incident incidents issue
    issues item items keep load member metal outage parent pdf reference scope search see
    services sheet spreadsheet systems team teams tickets types used using view workload x xlsx
    y z
    accounts inventory read track phrase term string relevant options steps offer
    free physical axis
    restore deliver dropping growing climbing shrinking declining faster slower quicker tracking moving spending
    pay cycle tech technician agent engineer analyst offline discovery trigger unique distinct aggregate roll
    bounce handoff hand summer winter spring autumn rolling backlog queue submission creation t c w cy fy
    mix composition league offending permanent covered supplied modification warranty
    cancellation rejection denial historical maintenance implementation service stale idle
    response resolution length dashboard scorecard metrics statistics stats csv json markdown calendar individual
    field help helpdesk desk plate course business financial fiscal night morning evening quiet silent matter
    live living hosted cover volume distribution activity bucket reverse early
    performance compliance success failure fail hit line series rate target basis time share trend daily weekly
    monthly annual evolution comparison figures numbers portion relative
    chart charts graph graphs bar pie column columns area heat map plot pivot stacked donut fields format form
    filter profile account news progress valid head lead leader watch output cap cause trigger ship recovery restore
    repair product products child recurring frequent engineer conflict conflicts schedule scheduling window spend`,
  words: mergeWords(
    tables,
    fields,
    choices,
    words,
    eventWords,
    periodWords,
    paceWords,
    comparisonWords,
    groupingWords,
    changeWords,
    slaWords,
    inventoryWords,
    everydayWords,
    faultWords,
    ownRecordWords,
    workloadWords,
    plannedWorkWords,
    equipmentWords,
    catalogWords,
    knowledgeWords,
    frames,
    remarks,
    topics,
  ),
  patterns: mergePatterns(
    patterns,
    periods,
    events,
    everyday,
    faults,
    ownRecords,
    workload,
    plannedWork,
    equipment,
    asides,
    describedRecords,
    catalog,
    knowledge,
    lists,
    rankings,
    filters,
    durations,
    inventory,
    records,
    relations,
    trends,
    pace,
    comparisons,
    groupings,
    changes,
    slas,
  ),
};
