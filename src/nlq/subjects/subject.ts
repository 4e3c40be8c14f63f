import type { Reading } from "../reading.ts";
import type { TokenRange } from "../text/tokens.ts";

export const ARTICLES = "kb_knowledge";
/** Tables that records point to. One is the subject only when no table of work is. */
export const THINGS =
  /^(sys_user|cmn_|core_company|cmdb(?!_ci_outage)|alm_|sc_cat|kb_(category|knowledge_base))/;

/** A table that the question may be about. */
export interface Subject {
  readonly table: string;
  readonly resolution: Reading["resolution"];
  /** The token at which the question names it. */
  readonly start?: number;
  /** Nothing names a table, but the question asks what someone has to do. */
  readonly isOpenWork?: boolean;
  /** Nothing names it, but some words point to it. */
  readonly isImplied?: boolean;
  /** It is tried in case the question is about one of its records by name, or about its usual work. */
  readonly isGuess?: "record" | "work";
  /** No word points to this guess, so only its reading can show it to be right. */
  readonly isFallback?: boolean;
}

/** The words with which the question names a table. */
export interface Mention extends TokenRange, Subject {
  readonly start: number;
  /** A general noun such as "tickets". Any table that is named takes priority. */
  readonly isNoun?: boolean;
  /** A label made of everyday words. It is tried only after the tables that the question names. */
  readonly isLastResort?: boolean;
}
