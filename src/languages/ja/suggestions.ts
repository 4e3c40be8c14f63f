import type { SuggestionWords } from "../language.ts";

export const suggestions: SuggestionWords = {
  aboutIncidents: "インシデント：…",
  definitePeriods: [
    ["今夜 | 今晩", "今日 | 今後12時間"],
    ["前期 | 昨期", "昨年度 | 上期"],
    ["来期", "来年度"],
    ["年末", "12月下旬 | 年末年始"],
    ["数時間", "過去6時間"],
    ["数日", "過去7日間"],
    ["数週", "過去4週間"],
    ["数か月 | 数ヶ月 | 数カ月", "過去3か月"],
  ],
  cues: {
    onCall: "オンコール | 当番 | 当直",
    dependencies: "依存 | 影響範囲 | 上流 | 下流 | 関係",
    history: "履歴 | 経緯 | 以前 | 前の | 変更した | 変わった | 変えた",
    versus: "対比",
    howTo: "手順書 | 手順 | 方法 | やり方 | マニュアル",
  },
};
