import { mergePatterns, mergeWords } from "../grammar.ts";
import type { Pack } from "../language.ts";
import { articles, articleWords } from "./articles.ts";
import { choices } from "./choices.ts";
import { durations } from "./durations.ts";
import { events } from "./events.ts";
import { everyday, everydayWords } from "./everyday.ts";
import { exonyms } from "./exonyms.ts";
import { fields } from "./fields.ts";
import { frames } from "./frames.ts";
import { glossary } from "./glossary.ts";
import { inventory } from "./inventory.ts";
import { lists } from "./lists.ts";
import { namedRecords } from "./named-records.ts";
import { patterns } from "./patterns.ts";
import { periods } from "./periods.ts";
import { records } from "./records.ts";
import { refusals } from "./refusals.ts";
import { relations } from "./relations.ts";
import { remarks } from "./remarks.ts";
import { shapes } from "./shapes.ts";
import { states } from "./states.ts";
import { suggestions } from "./suggestions.ts";
import { tables } from "./tables.ts";
import { times } from "./times.ts";
import { topics } from "./topics.ts";
import { trends } from "./trends.ts";
import { words } from "./words.ts";

export const ja: Pack = {
  code: "ja",
  name: "Japanese",
  nativeName: "日本語",
  examples: ["先月の未解決 P1 インシデント"],
  yes: "はい",
  no: "いいえ",
  none: "なし",
  now: "今 | 現在",
  me: "私 | 自分",
  states,
  suggestions,
  journal: {
    comments: "コメント",
    am: "午前",
    pm: "午後",
    units: { year: "年", month: "月", day: "日", hour: "時" },
  },
  times,
  glossary,
  durationUnits: { d: "日間 | 日", h: "時間", m: "分間 | 分", s: "秒" },
  stopWords: "問題 障害 発生 確認 対応 状態 今日 昨日 ユーザー",
  searchEnding: "ー",

  scripts: ["kanji", "hiragana", "katakana"],
  compoundParticles: "の",
  exonyms,
  words: mergeWords(tables, fields, choices, words, frames, topics, remarks, articleWords, everydayWords),
  patterns: mergePatterns(
    patterns,
    periods,
    events,
    shapes,
    refusals,
    lists,
    records,
    namedRecords,
    relations,
    trends,
    durations,
    inventory,
    articles,
    everyday,
  ),
};
