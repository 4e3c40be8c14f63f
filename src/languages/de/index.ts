import { mergePatterns, mergeWords } from "../grammar.ts";
import type { Pack } from "../language.ts";
import { changes, changeWords } from "./changes.ts";
import { choices } from "./choices.ts";
import { conditions } from "./conditions.ts";
import { describedRecords } from "./described-records.ts";
import { durations, durationWords } from "./durations.ts";
import { events, eventWords } from "./events.ts";
import { everyday, everydayWords } from "./everyday.ts";
import { faults, faultWords } from "./faults.ts";
import { fields } from "./fields.ts";
import { filters } from "./filters.ts";
import { frames } from "./frames.ts";
import { glossary } from "./glossary.ts";
import { inventory, inventoryWords } from "./inventory.ts";
import { lists, listWords } from "./lists.ts";
import { morphology } from "./morphology.ts";
import { ownRecords, ownRecordWords } from "./own-records.ts";
import { periods, periodWords } from "./periods.ts";
import { records } from "./records.ts";
import { relations } from "./relations.ts";
import { remarks } from "./remarks.ts";
import { shapes, trends } from "./shapes.ts";
import { states } from "./states.ts";
import { suggestions } from "./suggestions.ts";
import { tables } from "./tables.ts";
import { times } from "./times.ts";
import { topics } from "./topics.ts";
import { words } from "./words.ts";

export const de: Pack = {
  code: "de",
  name: "German",
  nativeName: "Deutsch",
  examples: ["Wie viele offene Störungen sind nicht zugewiesen?"],
  yes: "ja",
  no: "nein",
  none: "keine | keiner | niemand",
  now: "jetzt",
  me: "ich | mir | mich",
  states,
  suggestions,
  journal: { comments: "kommentare", months: "jan feb mär|mrz apr mai jun jul aug sep okt nov dez" },
  times,
  glossary,
  hasEnglishRecords: true,
  durationUnits: { d: "tag | tage | tagen", h: "stunde* | std", m: "minuten", s: "sekunde*" },
  stopWords: `aber auch auf aus bei beim benutzer bitte danke das dass dem der ein eine einem einen einer fuer
    funktioniert geht habe haben hallo ich ist kann kein keine mehr mein meine mich mir nach nicht noch oder
    seit sich sind störung und vom von wenn wie wir wird wurde zum zur`,
  ambiguousStopWords: "als am an den des die es für hat im in man mit problem ticket um war was zu",
  searchEnding: "(?<=ung)en",

  ...morphology,
  isConfined: true,
  markerWords: `alte | tickets an | incidents an | changes an | stand inc | stand prb | stand chg | stand ritm | stand req | sla quote
    | ip adresse | mail adresse | im status | im team | im april | im august | im september | im november`,
  nounPrepositions: "im",
  falseFriends: "was | je | im",
  respellings: { ä: "ae", ö: "oe", ü: "ue", ß: "ss" },
  words: mergeWords(
    tables,
    fields,
    choices,
    words,
    eventWords,
    periodWords,
    ownRecordWords,
    faultWords,
    changeWords,
    durationWords,
    everydayWords,
    inventoryWords,
    listWords,
    frames,
    remarks,
    topics,
  ),
  patterns: mergePatterns(
    conditions,
    shapes,
    trends,
    records,
    ownRecords,
    faults,
    relations,
    periods,
    events,
    changes,
    describedRecords,
    durations,
    everyday,
    filters,
    inventory,
    lists,
  ),
};
