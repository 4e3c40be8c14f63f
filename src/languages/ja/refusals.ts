import type { Patterns } from "../grammar.ts";
import { ELAPSED } from "./inflections.ts";

const BY = "(別 | ごと | 毎 | 単位)";

/** What is understood, but cannot be answered by a query. */
export const refusals: Patterns = {
  command: `(<verb> | <values> [に] | <table> | <status> [に])
      (して (ください | 下さい | くれ | ほしい | 欲しい | もらえ | いただ | 頂 | おいて) | したい
      | しといて) | <verb> [を] お願い`,
  endsWithCommand: `(<verb> | <values> [に] | <table> | <status> [に]) して
    | を (<verb> | <values> [に]) する`,
  why: "(<extreme> | (され | し) (た | て [い] る) | <didNot>) (理由 | 原因 | わけ)",
  assignedBy: "<references> が (アサインした | 割り当てた | 割り振った)",
  fieldChanged: `<field> を (変更 | 更新) したのは | <field> を変えたのは | <field> (が | は) いつ (変わ | 変更)
    | 誰が <field> を (変更 | 更新 | 変え) | <field> が (変わった | 変更された) のは`,
  timeInState: `<duration> [<bound>] [も] (<status> | <values>)
    | (<status> | <values>) (のまま | になって [から] | の状態 (で | が)) <duration> [<bound>] [も] [${ELAPSED} | 続いて [い] る]
    | <period> から [ずっと] (<status> | <values>) のまま
    | (<status> | <values>) (状態 | ステータス) (のまま | で) <duration> [<bound>] [も] [${ELAPSED}]
    | <values> 期間 (が | の) <duration> <bound>`,
  nearly: "ほぼ | もうすぐ | まもなく | そろそろ",
  pendingAction: `(解決 | クローズ | 完了 | キャンセル) (する必要 (が | の) ある | すべき | しなければならない)
    | (解決 | クローズ) 中`,
  unsaid: "(あの | その | この) (人 | 方) | さっきの",
  averageAge: "平均 [の] (経過 | 滞留) (日数 | 時間 | 期間)",
  otherInterval: `(時間 [帯] | 曜日) ${BY} | 何曜日 | どの (曜日 | 時間帯)`,
  pastState: `(過去に | 以前) <condition> (だった | になった | <did>)
    | <when> [時点 [で | の] | の時点で | 当時 | は | に] [何件] <condition> だった`,
  pastTenseAsPresent: "<condition> だった",
};
