import type { Patterns } from "../grammar.ts";
import {
  DONE,
  done,
  GA,
  HOW_MUCH,
  IS_WHEN,
  IS_WHO,
  NONE,
  NOT_YET,
  ONGOING,
  PEOPLE,
  WA,
} from "./inflections.ts";

const BELONGS = `(所属 <did> | 属し ${ONGOING} | 入っ ${ONGOING} | 参加 <did> | メンバー (の | になっ ${ONGOING}))`;

/** Configuration items, assets, places and groups. */
export const inventory: Patterns = {
  ofClass: "<field> <is> <table> | <table> <field>",
  classSubject: "<table> [の] <table2>",
  assetsOfClass: "(<table> | <personal>) [の] <table2>",
  relationshipsOf: "<references> (の | に関する) | <references> 依存関係",
  inCityOrCountry: "<name> (の | にある | 国内の)",
  groupsOf: `<references> (が | は | の) ${BELONGS} | <references> の所属`,
  runsOs: `<texts> (が (動い | 入っ) ${ONGOING} | で (動い ${ONGOING} | 稼働 <did>) | 搭載)
    | os (が | は) <texts>`,
  onClass: `<table> (で (発生 <did> | ${done("起き")}) | に (対する | 影響 <did>))`,
  changesTo: "<references> (に対する | への | を対象 (と | に) (する | した)) <table>",
  changesMadeTo: `<references> に [対して] (${done("行われ | 加えられ")} | (実施 | 適用) <did>)
    | <references> に対して`,
  isDown: `<references> (は | って) [今 | まだ | 現在] ((止まっ | 落ち) て [い] (る | ます) | (ダウン | 停止) (中 | して [い] (る | ます)))
    | <references> (は | って) [今 | いま] [ちゃんと | 正常に] (動いて | 使え) [い] (る | ます)
    | <references> ${WA} (復旧 <did> | ${done("直っ", "直り")})`,
  ownedBy: `<references> (が (使っ ${ONGOING} | (使用 | 利用 | 保有) <did>) | に (支給 | 付与 | 配布) <did> | に (付い | つい) ${ONGOING})
    | <references> で (使われ | 使っ) ${ONGOING}
    | <references> (に (配 (られた | った) | 渡し (た | て [い] る)) | が借り ${ONGOING})`,
  leftCompany: `辞めた | 退職 (した | 済み) | 辞めた ${PEOPLE}`,
  totalSpent: `いくら (${done("使っ | かかっ", "使い | かかり")}) | 総額
    | トータル [で] いくら ${done("使っ | かかっ", "使い | かかり")} | (合計 | 全部 | 総額) [で | すると] いくら | 合計額
    | 合計金額 | (購入額 | 購入金額 | 購入費) (は | って) いくら`,
  cheapest: "(一番 | 最も | いちばん) 安い | 最安 [値] | 安い (順 | ものから)",
  notExpired: `<field> (内 | (が | の) (残っ ${ONGOING} | 切れて [い] ない))
    | <field> (が | は) (現在 | 今 | 現在時刻 | 現在日時) (より [も] (後 | 先) | 以降)`,
  notLoggedIn: `[過去 | 直近 | ここ] <duration> (以上 | 間) ログイン ${NONE} | <duration> 以上 未ログイン
    | [過去 | 直近 | ここ] <duration> [以上] [に | で] 一度もログイン <didNot>
    | (未ログイン | ログインなし) <duration> [以上]`,
  onClassIn: "<values> [の] <table> (に (対する | 影響 <did>) | への | で発生 <did>)",
  childGroups: "<references> (の (子 | サブ | 下位) | 配下の) グループ",
  memberCounts:
    "((グループ | チーム) (別 | ごと) | 各 (グループ | チーム)) [の] (メンバー | 人) 数 | (メンバー [数] | 人数) (が | の) [一番 | 最も] 多い (グループ | チーム)",
  unplanned: "計画外 | 予定外",
  whatIsDown: "(止まって | 落ちて | 停止して | ダウンして) [い] る (サービス | システム | アプリ)",
  unpublished: "未公開 | 非公開",
  expiringSoon: `(もうすぐ | まもなく | そろそろ | 近々) [<field> (が | の)] (切れる | 失効する | 期限切れになる)
    | <field> (が | の) (もうすぐ | まもなく) 切れる | <field> 切れ間近
    | (もうすぐ | まもなく | そろそろ | 近々) 期限 ((が | の) 切れる | 切れ) | 期限切れ間近`,
  joined: "<when> [に] (入社 [<did>] | 採用 <did>)",
  hardware: "ハードウェア",
  physical: "物理",
  free: "無料 | 無償",
  orderable: "頼める",
  orderedThing: "<topic> (を | の) (注文 | 申請 | 発注) [<did>] | (注文 | 申請 | 発注) <did> <topic>",
  inLanguage: "<values> で書かれた",
  emptyGroups: `空の | (メンバー | 所属者) ${GA} [一人も | 1 人も | 誰も] (いない | 0 [人 | 名] | ゼロ)
    | メンバー (なし | 不在) | 誰も (所属し | 入っ) ${NOT_YET} | メンバー [数] [が] (0 | ゼロ) [人 | 名]`,
  runningSlas: "(計測 | 実行) 中",
  accounts: "アカウント | 人 | 方",
  onOffer: "(注文 | 申請 | 依頼 | リクエスト) (できる | 可能) [な] [アイテム | 品目 | 商品]",
  lastChanged: `(最後に | 前回) (変更 | 作業) (が入った | を入れた | をした | された | があった) ${IS_WHEN}
    | 最後に (入れた | 入った) 変更 | 最後に変更した ${IS_WHEN}`,
  onSystem: `<text> [のまま] [の] | <text> を使って [い] る [${IS_WHO} | 人]`,
  underWarranty: "保証 (期間 (内 | 中) | 中)",
  boughtFrom: "<references> から (購入 | 調達) <did> | <references> から買った",
  inWindow: `(今 | いま | 現在) (作業時間帯 | メンテナンス (時間 | 枠)) (の | 内の)
    | (今 | いま | 現在) (やっ ${ONGOING} | 作業し ${ONGOING})`,
  willAffect: "<references> に影響 (しそう | する予定 | が (出る | ある))",
  risky: "(危ない | 危険な | リスキーな)",
  wasToStart: "(開始予定 | 予定開始) [時刻 | 日時 | 日] を過ぎ (ても | て [い] る (が | のに))",
  startedLate: "予定より [も] (遅れて (始まった | 開始 <did>) | 開始が遅れた)",
  plannedDates: "予定 (時間 | 時刻 | 期間) | 開始 (と | ・) 終了 [の] 予定 [日時 | 時刻]",
  actualDates: `実績 (時間 | 時刻 | 期間)
    | 実際の (開始 [時刻 | 日時] (と | ・) 終了 [時刻 | 日時] | (作業 | 実施) (時間 | 期間))`,
  outageHappened: "<when> [に] (発生 <did> | 起きた | あった)",
  isOutOfService: "(停止し | ダウンし | 止まっ | 落ち) て [い] る",
  wentDown: `<references> (は | って) <when> [に] (${done("止まっ", "止まり")} | ${done("落ち")} | (ダウン | 停止) <did>)`,
  leavers: `退職者 | (退職した | 辞めた) ${PEOPLE}`,
  downFor: `<references> ${WA} ${HOW_MUCH} (止まっ | 落ち | 停止し | ダウンし) (た | て [い] (た | ました))`,
  wasToEnd: "(終了予定 | 予定終了 | 完了予定) [時刻 | 日時 | 日] を過ぎ (ても | て [い] る (が | のに))",
  offWarranty: "<when> [に] 保証切れ [になる | になった]",
  spare: `余っ ${ONGOING} | 空い ${ONGOING} | 空き | 貸し出せる | [すぐ [に]] (払い出せる | 出せる | 渡せる | 貸せる)
    | 使われ ${NOT_YET} | すぐ [に] 使える`,
  unplannedDowntime: "(計画外 | 予定外) [の] (ダウンタイム | 停止時間)",
  stoppage: "停止 | ダウン | システムの",
  inEnvironment: "<values> (環境 | で | での | への) | <values> 環境 を対象 (と | に) (する | した)",
  ofMaker: "<text> (製 | 社製)",
  maintenance: "(メンテ | メンテナンス) [作業]",
  ageOfOne: `<reference> ${WA} (何年 (目 | 前の | 使っ ${ONGOING}) | 購入 (から | して) 何年 [(経っ | たっ) ${DONE}])`,
  outsideWindow:
    "(予定 [時間 | 期間] | 作業 (枠 | 時間帯) | メンテナンス (枠 | 時間)) (外 | の外) (に | で) (実施 <did> | 行われた)",
  overlaps: `<period> (に | と) (かかる | 重なる | かぶる | (かかっ | 重なっ | かぶっ | またがっ) ${ONGOING} | またがる)`,
  nextDown: "[<when> [に] [、]] <references> (が | は | の | って) (止まる | 停止する | 停止) 予定",
  notSuccessful: `[(結果 | クローズコード | 完了コード) が] (成功 (以外 | しなかった | ではない | でない) | " 成功 " 以外)`,
  ageOfThing: "新しい | 古い",
};
