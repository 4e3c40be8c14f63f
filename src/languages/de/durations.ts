import type { Patterns, Words } from "../grammar.ts";
import { APPROVAL, GAP, RECORDS, SLA, SOLVED, THE, WAITING } from "./phrases.ts";

const FASTEST = "am schnellsten";
const TICKETS = "[die] [tickets | incidents | störungen]";
const RUNS_OUT =
  "(abläuft | ablaufen | ausläuft | auslaufen | reißt | reißen | fällig (wird | werden | ist | sind))";

export const durationWords: Words = {
  field: {
    business_percentage: "verbrauchte* (zeit | sla zeit) | (sla | zeit) verbrauch",
    sla: "sla definition",
    "business_stc business_duration": "geschäftliche* lösungszeit | nettolösungszeit",
  },
  cue: { soFar: "wie lange (schon | noch)" },
};

/** How long things took, have waited or have left. */
export const durations: Patterns = {
  fastest: `(löst | lösen | behebt | beheben) ${TICKETS} ${FASTEST} | ${FASTEST} [gelöst | (beim | im) lösen]`,
  whoIsFastest: `wer (löst | behebt) ${TICKETS} ${FASTEST} | wer ist ${FASTEST} [beim lösen]`,
  slowestBy: "welche* <fields> (löst | arbeitet | ist) am langsamsten",
  fastestBy: "welche* <fields> (arbeitet | ist) am schnellsten",
  whoResolvesMost: "wer (löst | behebt | schafft)",
  slowest: "am langsamsten gelöste* | mit der längsten (lösungszeit | lösungsdauer | bearbeitungszeit)",
  closureTime: "<predicate> bis zum abschluss [gedauert | gebraucht]",
  inUnit: "in (stunden | tagen | minuten)",

  agingRecords: "alternde*",
  newFor: `(seit [<compare>] | <compare>) <duration> ${GAP} [im (status | zustand) | auf] neu`,
  olderField:
    "<field> [<is>] (älter [ist] als <duration> | (mehr als | über | länger als) <duration> (alt | her | zurückliegt))",
  openForRange: "(seit | zwischen) <number> (bis | und | -) <duration> offen*",
  neglectedRecords: `(liegengebliebene* | unbearbeitete* | verwaiste*) ${RECORDS} (seit | über | seit über) <duration>`,
  unassignedAfter: `(nach | seit) [über | mehr als] <duration> ${GAP} (nicht zugewiesen* | ohne bearbeiter | unzugewiesen*)`,
  elapsedSince: "<duration> <bound> nach dem <verb>",
  happensWithin: "[<field>] <verb> <duration>",
  notUntil: "erst <period> <verb> | erst (ab | am | im) <period> <verb>",

  slaPast: "(jenseits | oberhalb) [von | der] <number> (% | prozent)",
  slaStage: `(sla | slas) ${GAP} <values> (ist | sind | wurde) | mit <values> (sla | slas)`,
  missed: "reißt | verfehlt* | nicht eingehalten* | überschritten*",
  breachingWhen: `[deren | dessen] ${SLA} <when> ${RUNS_OUT} | ${SLA} ${RUNS_OUT} <when> | ${RUNS_OUT} <when> ${GAP} ${SLA}
    | ${RUNS_OUT} ${SLA} <when>
      | <when> ${GAP} aus ${SLA} (laufen | läuft | fallen | fällt) | (laufen | läuft | fallen | fällt) ${GAP} <when> ${GAP} aus ${SLA}`,
  asksBreach: `${SLA} (reißen | reißt) | (${SLA} | die lösungszeit) (eingehalten | erfüllt)`,
  resolvedOnTime: `(pünktlich | rechtzeitig | termingerecht) ${SOLVED}`,
  resolvedLate: `(zu spät | verspätet) ${SOLVED}`,
  ofOpenTickets: `${THE} <status> <noun>`,
  paceTrend: "schneller oder langsamer | langsamer oder schneller",
  unapprovedFor: `[${WAITING}] ${GAP} seit <compare> <duration> auf [eine] ${APPROVAL} [${WAITING}]
      | [hängen | hängt | stecken | steckt] ${GAP} seit <compare> <duration> in [der] ${APPROVAL} [hängen | hängt | stecken | steckt]`,
  durationColumn: `und wie lange (sie | es | die (behebung | lösung)) [jeweils] gedauert (haben | hat)
      | (und | , [und]) wie lange (haben | hat) (sie | es | er) [jeweils] gedauert`,
  metResponse: "(reaktionszeit | reaktions sla) (eingehalten* | erfüllt*)",
  metResolution: "lösungs sla (eingehalten* | erfüllt*)",
};
