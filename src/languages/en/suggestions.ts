import type { SuggestionWords } from "../language.ts";

export const suggestions: SuggestionWords = {
  createdIn: "created …",
  aboutIncidents: "incidents: …",
  definitePeriods: [
    [
      "lately | recently | of late | these days | nowadays",
      "in the last 30 days | in the last 7 days | in the last 90 days",
    ],
    ["the summer", "June 1 | September 1"],
    ["tonight", "today | in the next 12 hours"],
    ["next few hours | coming hours", "in the next 6 hours"],
    ["next few days | coming days", "in the next 7 days"],
    ["next few weeks | coming weeks", "in the next 4 weeks"],
    ["next few months | coming months", "in the next 3 months"],
    ["few hours | several hours | recent hours | past hours | last hours", "in the last 6 hours"],
    ["few days | several days | recent days | past days | last days", "in the last 7 days"],
    ["few weeks | several weeks | recent weeks | past weeks | last weeks", "in the last 4 weeks"],
    ["few months | several months | recent months | past months | last months", "in the last 3 months"],
  ],
  keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  soundAlikes: ["aeiouy", "csz"],
  endingLetters: "sdry",
  realWords: `aggravated assert booth brought casing casting coast compete complaint contacting contention
    contract convention crate depot derive devise dialing excerpt expanse exploration fellow
    fight filling firm flipped fund freeing heart instigated jointed lacked lagged latter layer
    leasing liked linger loader loading locking marking masking match messed misused outrage
    packed patent pinned pitching proof proposition quite raided raising raked rare recorder
    redesigned relayed relaying resent reused risking rooted scraped setting sever shop shorted
    signing slip spliced sport stake staked stated stating staying stick struck suite table talking
    tasking thorough though throughput tired topical trialing tricked tried tuned unblock waking
    warming`,
  cues: {
    onCall: "on call | on-call | oncall | on duty | on rota",
    dependencies:
      "depend* | upstream | downstream | relies on | rely on | relationships | connected to | goes down",
    history:
      "history | audit | timeline | before | previous* | originally | changed | when did | reassigned | bounced | who had | used to | at first",
    versus: "vs | vs. | versus | compared to | compared with",
    howTo: "how do i | how can i | how to | guide | instructions | manual | procedure | steps to",
  },
};
