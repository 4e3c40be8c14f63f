import type { Patterns } from "../grammar.ts";
import { ASKED_NOT, DONE, HOW_MUCH, ONGOING } from "./inflections.ts";

const BY = "(別 | ごと | 毎 | 単位)";
const ATTAINMENT = "sla [の] ((達成 | 遵守 | 順守 | 準拠) (率 | 度 | 状況) | 成績)";

function per(unit: string, more: string): string {
  return `(${unit}) ${BY} の (動き | 変化) | (${unit}) ${BY} [[と | 、 | ・] <fields> ${BY}] | (${unit}) (と | ・ | ×) <fields> ${BY}
    | <fields> (と | ・ | ×) (${unit}) ${BY} | <verb> (${unit}) ${BY} | (多い | 多かった) [のは (何 | どの)] (${unit}) [はいつ] | のは 何 (${unit})
    | どの (${unit}) (が | に) [一番 | 最も | いちばん] (多い | 多かった) | [1 | 一] (${unit}) (あたり | 当たり) | ${more}`;
}

/** Trends, comparisons of periods, and percentages. */
export const trends: Patterns = {
  perDay: per("日 | 日付", "日次 (で | の推移 | 推移) | 日々"),
  perWeek: per("週 | 週間", "週次 (で | の推移 | 推移) | 各週"),
  perMonth: per("月", "月次 (で | の推移 | 推移) | 各月 | 月々 | 月に何件ずつ"),
  perQuarter: per("四半期", "各四半期"),
  perYear: per("年", "年次 (で | の推移 | 推移) | 各年"),
  daily: "毎日 | 日次",
  weekly: "毎週 | 週次",
  monthly: "毎月 | 月次",
  yearly: "毎年 | 年次",
  overTime: `推移 | (どう | どのように) (推移 | 変化) <did> | トレンド | 時系列 | 増減 | 動向 | 移り変わり
    | (件数 | 発生) [の] 傾向 | (増え | 減っ) ${ONGOING} [? | か | 、] [(増え | 減っ) ${ONGOING}]
    | (増え | 減っ) (た | てきた | てき ${ONGOING}) | (増加 | 減少) 傾向 | (増加 | 減少) <did>
    | (短く | 長く | 早く | 遅く) なっ (${ONGOING} | てき ${ONGOING}) | (増え | 減っ) て [い] ${ASKED_NOT}
    | (増え | 減り) ました | (増え | 減っ) ${ONGOING} [ような] 気が (する | します | して)
    | (件数 | 数) の (動き | 変化 | 変動) | 経時変化 | 伸び ${ONGOING}
    | (落ち | 上がっ | 下がっ | (改善 | 悪化) し) てき (${ONGOING} | て [い] ${ASKED_NOT}) | (改善 | 悪化) し ${ONGOING}`,
  comparison: `比較 [して | する | したい] | 比べて | 比べたい | どう変わ (った | りました)
    | (差 | 違い) (が | は) (ある | あります) | の (差 | 違い)
    | より [も] (多い | 多かった | 少ない | 少なかった | (増え | 減っ) ${DONE})`,
  comparedPeriods: `<period> (vs | 対) <period2> | <period> (と比べて | と比較して | に比べて) [、] <period2>
    | <period> は <period2> (より [も] | と比べて | に比べて)
    | <period> は <period2> より [も] (多い | 多かった | 少ない | 少なかった)
    | <period> は <period2> より [も] [チケット | インシデント | 問い合わせ | 障害] が (多い | 多かった | 少ない | 少なかった)`,
  weekdayAndDate: "<date> (\\( <weekday> \\) | <weekday>)",

  share: `割合 | 比率 | 構成比 | 何 (パーセント | %) | パーセンテージ | 何割
    | 占有率 | 何 (割 | パーセント | %) (くらい | ぐらい)`,
  shareVerb: `(に | が) 占める | を占め (る | ${ONGOING})`,
  slaAttainment: `${ATTAINMENT} | sla (コンプライアンス | パフォーマンス)
    | sla (は | って | 、) (達成でき | 守れ) ${ONGOING} | sla [の] 状況`,
  breachRate: "[sla [の]] (違反 | 超過) 率 | sla [の] 未達率",
  reopenRate: "再 (オープン | 開) 率 | リオープン率",
  successRate: "成功率",
  failureRate: "失敗率",
  metSla: `sla (内 | 以内 | の範囲内) [(に | で) <verb> [<did> | できた]]
    | sla [を] ((達成 | 遵守 | 順守) [<did> | できた] | 守れた | 守った)
    | sla (内 | 以内) (だった | に収まった)`,
  missedSla: "sla (内 | 以内) (に | で) <verb> (<didNot> | できなかった)",
  stillWithinSla: "まだ sla (内 | 以内)",
  met: `(達成 | 遵守) (<did> | できた) | (守れ | 満たせ | クリアでき) ${DONE} | (達成 | 遵守) でき ${ONGOING}`,
  bestAttainment: `${ATTAINMENT} (が | の) [一番 | 最も] (高い | 良い | よい | いい) [順]`,
  worstAttainment: `${ATTAINMENT} (が | の) [一番 | 最も] (低い | 悪い) [順]`,
  versus: "vs | 対",
  countOfEach: `(件数 | 数) を それぞれ | それぞれ (の件数 | 何件) | それぞれ [何件 | 何台] (ある | あります)
    | (どっち | どちら) (が | の (ほう | 方) が) (多い | 多かった) | (多い | 多かった) のは (どっち | どちら) | 内訳
    | (問い合わせ | チケット | 障害) が (多い | 多かった) のは (どっち | どちら)
    | (どっち | どちら) (が | の (ほう | 方) が)`,
  comparedWithNow: "<calendar> ((と | に) (比べ [て | ると] | 比較 [して | すると]) | より [も] | 比)",
  reassignmentRate: "再 (アサイン | 割り当て | 割当) 率",
  cancellationRate: "(キャンセル | 中止) 率",
  approvalRate: "承認率",
  rejectionRate: "(却下 | 否認) 率",
  eachOfPast: "(過去 | 直近) <duration> の各 (月 | 週 | 日)",
  resolutionRate: "解決率",
  closureRate: "(クローズ | 完了) 率",
  yearOnYear: `[(<date> | <calendar>) [の]] (前年 | 昨年 | 去年) [の] (同月 | 同じ月) (比 | (と | との | に) (比較 [して] | 比べ [て | ると | たい]))
    | (前年 | 昨年) 同月比 <date>`,
  sharesBy: "<field> [の] (割合 | 比率 | 構成比)",
  paceTrend: `(解決 | 対応) (は | が | って) (早く | 速く | 遅く) なっ (${ONGOING} | てき ${ONGOING})`,
  ratio: `[受付の] (比率 | 構成比) [は ${HOW_MUCH}] | それぞれ [の] (割合 | 何 (割 | パーセント | %) [くらい | ぐらい])`,
};
