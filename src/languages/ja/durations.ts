import type { Patterns } from "../grammar.ts";
import { done, HOW_MUCH, NONE, ONGOING } from "./inflections.ts";

const PERCENT = "(% | パーセント)";
const TOOK = `(${done("かかっ", "かかり")} | を要した)`;
const DOWNTIME = "(ダウンタイム | (停止 | ダウン) 時間)";
const RESPONSE = "(応答 | 初動 | 一次 (応答 | 回答) | レスポンス)";
const BREACHED = "[に | を | が | の] (違反 | 超過) [<did>]";

/** How long things took or have left: outages, resolutions and SLAs. */
export const durations: Patterns = {
  lasting: `<duration> <bound> [${done("続い", "続き")} | 継続 <did>]
    | <duration> <bound> (止まっ | 落ち | ダウンし | 停止し) (た | て [い] た)
    | (${DOWNTIME} | 継続時間) (が | の) <duration> <bound>`,
  longest: `(一番 | 最も | いちばん) (長い | 長かった | 長く続いた) | 最長 | 長い順
    | ${DOWNTIME} [の] (ワースト | トップ | 上位)`,
  shortest: "(一番 | 最も | いちばん) (短い | 短かった) | 短い順",
  totalDowntime: `[<fn> [の]] ${DOWNTIME} | ${DOWNTIME} [の] <fn> | <fn> 時間
    | [システム (が | の) | サービス (が | の)] (止まっ | 落ち | 停止し | ダウンし) (た | て [い] た) 時間 (は | の) <fn> [で] [${HOW_MUCH} [になる]]
    | (サービス | システム) (停止 | ダウン) 時間 [[の] <fn>]
    | [<fn> [で]] 何 (分 | 時間) [くらい | ぐらい] (止まっ | 落ち | 停止し | ダウンし) (た | て [い] (た | ました))
    | <fn> [で] (何 (分 | 時間) | ${HOW_MUCH})
    | [<fn> [で]] ${HOW_MUCH} (止まっ | 落ち | 停止し | ダウンし) て [い] (た | ました)`,

  resolutionTime:
    "(解決 | 復旧) [する] [の] (に | まで [に]) <predicate> (かか (った | りました | ってしまった | っちゃった) | を要した)",
  typicalResolution: "解決 [までの] 時間",
  meanResolution: `平均 (復旧 | 対応 | 処理 | 修復) 時間 | 平均解決日数 | 解決 (まで [の] | にかかった) 平均 (時間 | 日数)
    | 平均 [で | して] (どれ | どの) (くらい | ぐらい) で 解決 <did>
    | 解決 (まで [に] | に) 平均 [で | して] (何 (時間 | 日) | (どれ | どの) (くらい | ぐらい)) [${TOOK} | かかる]
    | 解決 平均 時間 | 平均 [で | して] 何 (日 | 時間) で [<table> を] 解決 <did>
    | 平均解決時間 (は | って) (${HOW_MUCH} | 何 (時間 | 日)) | 解決 (まで [の] | にかかった) 時間 (の | を) 平均
    | 平均 [で | して] 解決 (に | まで [に]) (何 (時間 | 日) | ${HOW_MUCH}) [${TOOK} | かかる]
    | 平均 (復旧 | 対応 | 処理) 時間 (は | って) (${HOW_MUCH} | 何 (時間 | 日))
    | (起票 | 作成 | 発生 | 受付) から (解決 | 復旧) まで [の | に] 平均 [で] (時間 | 日数 | (何 (日 | 時間) | ${HOW_MUCH}) [${TOOK} | かかる])
    | (解決 | 復旧) [する [の]] (に | まで [に]) [は] [だいたい | 大体 | 普段 | 通常 | いつも] (何 (時間 | 日) [くらい | ぐらい] | ${HOW_MUCH}) (かかる | かかります | かかっ ${ONGOING})
    | 平均 [で | して] 何 (日 | 時間) [くらい | ぐらい] で (復旧 <did> | 直っ ${ONGOING})
    | [1 件] (片付ける | 片づける | 直す | 解決する) のに [平均 [で]] (${HOW_MUCH} | 何 (時間 | 日)) (かかる | かかります | かかっ ${ONGOING})`,

  slaElapsed: `[経過率 [が]] <number> ${PERCENT} <bound> [(経過 | 消化 | 消費) [<did>]]
    | sla (を | の | が) <number> ${PERCENT} [<bound>] [を] (経過 | 消化 | 消費) [<did>]
    | sla [の] 経過率 [が] <number> ${PERCENT} <bound> [(経過 | 消化 | 消費) [<did>]]`,
  asksTimeLeft: `あと (どれ | どの) (くらい | ぐらい) [残っ ${ONGOING}] | あと何 (時間 | 分)
    | 残り時間 [は | って] [あと] ${HOW_MUCH} | 残り [は] [あと] (${HOW_MUCH} | 何 (時間 | 分))
    | いつ (切れる | 切れます | 違反になる)`,
  breachesWhen: `<when> [に | で] [sla [に | を | が]] (違反 (する | しそう | になる | になりそう) | 切れそう)
    | <when> [に | で] sla (が | の) 切れる | <when> [に] sla [の] 期限 (を迎える | が (来る | くる))
    | <when> [に] (対応 | 解決) しないと [、] sla [に | を | が] (違反 (する | になる | になりそう | しそう) | 切れ (る | そう))
    | [sla [の]] 残り [時間] [が] <when>`,
  responseSla: RESPONSE,
  resolutionSla: "解決 sla",
  breachedResponse: `${RESPONSE} sla ${BREACHED}`,
  breachedResolution: `解決 sla ${BREACHED}`,
  unbreached: `sla [に] 違反 (なし | <didNot> | ${NONE}) | 未違反 | 違反前`,
  pendingFor: `<duration> <bound> [も] (承認待ち | 承認されて [い] ない | 未承認 | 止まって [い] る)
    | (承認待ち | 滞留 | 未承認) [が | のまま] <duration> <bound> | <duration> <bound> [も] (滞留 | 放置) [<did>]
    | <duration> <bound> [も] (寝かせ | 溜め | ため | 止め) (${ONGOING} | ちゃって [い] る)
    | <duration> <bound> [も] (承認 | 決裁) (されず | されないまま) [に] [(放置 | 滞留) <did> | 止まっ ${ONGOING}]`,
  slaTimeLeft:
    "[sla [の]] 残り [時間] [が] <duration> <bound> | [sla] (期限 | 違反) まで [あと | 残り] <duration> <bound>",
  resolvedIn: `<duration> <bound> (で | かかって) 解決 (<did> | できた)
    | (起票 | 作成 | 受付 | 発生 | 登録) [して | されて] から <duration> <bound> [に | で] 解決 [<did>]`,
  meanClosure: `<fn> (クローズ | 完了) 時間 | (クローズ | 完了) までの <fn> (時間 | 日数)
    | (起票 | 作成 | 申請 | 依頼) から (クローズ | 完了 | 納品) まで [の | に] <fn> [で] (時間 | 日数 | (何 (日 | 時間) | ${HOW_MUCH}) [${TOOK} | かかる])
    | (クローズ | 完了 | 納品) (まで [に] | に) <fn> [で] (何 (日 | 時間) | ${HOW_MUCH}) [${TOOK} | かかる]
    | (起票 | 作成 | 申請 | 依頼) から (クローズ | 完了 | 納品) までの <fn> (所要時間 | 所要日数 | リードタイム | 期間)
    | <fn> (納期 | 処理日数)`,
  outageLength: "(どれ | どの) (くらい | ぐらい) (続いた | 止まって [い] た | 止まった)",
  resolvedWithin: `[(起票 | 作成 | 受付 | 発生 | 登録) [して | されて] から] <duration> 以内で 解決 (<did> | できた)
    | (起票 | 作成 | 受付 | 発生 | 登録) [して | されて] から <duration> 以内に 解決 (<did> | できた)`,
  slaStage: "sla (が | の) <values> [<did>]",
  closureTime: `(クローズ | 完了 | 納品) (に | まで [に]) <predicate> ${TOOK}`,
};
