import type { Patterns } from "../grammar.ts";
import { BECAME, done, ELAPSED, WHO } from "./inflections.ts";

const BY = "(別 | ごと | 毎 | 単位)";

/** What is understood, but cannot be answered by a query. */
export const refusals: Patterns = {
  command: `(<verb> | <values> [に] | <table> | <status> [に])
      (して (ください | 下さい | くれ | ほしい | 欲しい | もらえ | いただ | 頂 | おいて) | したい
      | しといて) | <verb> [を] お願い`,
  endsWithCommand: `(<verb> | <values> [に] | <table> | <status> [に]) して
    | を (<verb> | <values> [に]) する`,
  why: `(<extreme> | (され | し) (た | て [い] る) | <didNot>) (理由 | 原因 | わけ)
    | (却下 | 否認) [された] [変更 | 申請] [の] 理由`,
  assignedBy:
    "<references> が (アサインした | 割り当てた | 割り振った | 振った | 回した | 任せた | 転送した | エスカレ [ーション] した | 再 (アサイン | 割り当て) した)",
  fieldChanged: `<field> を (変更 | 更新) したのは | <field> を変えたのは | <field> (が | は) いつ (変わ | 変更)
    | 誰が <field> を (変更 | 更新 | 変え) | <field> が (変わった | 変更された) のは
    | <field> (が | は) いつ (上が | 下が) | <field> (は | を) ${WHO} が (変更 | 変え | 上げ | 下げ)
    | (前 | 以前 | 最初 | 元) の <field>`,
  timeInState: `<duration> [<bound>] [も] (<status> | <values>)
    | (<status> | <values>) (のまま | になって [から] | の状態 (で | が)) <duration> [<bound>] [も] [${ELAPSED} | 続いて [い] る]
    | <period> から [ずっと] (<status> | <values>) のまま
    | (<status> | <values>) (状態 | ステータス) (のまま | で) <duration> [<bound>] [も] [${ELAPSED}]
    | <values> 期間 (が | の) <duration> <bound>`,
  nearly: "ほぼ | もうすぐ | まもなく | そろそろ",
  pendingAction: `(解決 | クローズ | 完了 | キャンセル) (する必要 (が | の) ある | すべき | しなければならない)
    | (解決 | クローズ) 中`,
  withAttachment: "添付ファイル (付き | あり | なし | (が | の) (ある | ない))",
  unsaid: "(あの | その | この) (人 | 方) | さっきの",
  averageAge: "平均 [の] (経過 | 滞留) (日数 | 時間 | 期間)",
  otherInterval: `(時間 [帯] | 曜日) ${BY} | 何曜日 | どの (曜日 | 時間帯)`,
  pastState: `(過去に | 以前) <condition> (だった | になった | <did>)
    | <when> [時点 [で | の] | の時点で | 当時 | は | に] [何件] <condition> だった`,
  pastTenseAsPresent: "<condition> だった",
  enteredState: `<when> [に] [(ステータス | 状態 | 優先度) (が | を)] <values> ${BECAME}
    | <when> [に] <values> (された | されました | に入った)`,
  handedOver: `<references> から <references2> (に | へ) (${done("回され | 回っ | 移っ | 渡っ | 引き継がれ")} | (転送 | 再アサイン | エスカレ [ーション]) <did>)`,
  allAre:
    "(は | って) [、] [もう] (全部 | ぜんぶ | すべて | 全て | みんな) <condition> [<did>] [です | でしょう] (か | ? | よね)",
  history: `(積み残し | バックログ | 残件 | 未解決 [の] (件数 | インシデント | チケット)) [は | が | って] [、] (先月 | 先週 | 前月 | 前週 | 昨日 | 去年) (より | (と | に) 比べ)
    | <when> [に] (回避策 | 原因) が (登録 | 特定 | 記入) された
    | (最後に | 直近で) (エスカレ [ーション] | 再 (アサイン | 割り当て) | sla [に] 違反) (した | された)`,
  becameSo: `<when> [に] <condition> ${BECAME}`,
};
