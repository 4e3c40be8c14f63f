import type { Patterns } from "../grammar.ts";
import {
  ASKED_NOT,
  BECAME,
  DONE,
  done,
  ELAPSED,
  IS_WHO,
  LEAD_IN,
  MOST,
  MUST,
  NONE,
  NOT_YET,
  ONGOING,
  PEOPLE,
  WA,
  WHICH,
  WHO,
} from "./inflections.ts";

const HOW_MANY =
  "(何 (件 | 個 | 台 | 回) [くらい | ぐらい | ほど] | いくつ | (どれ | どの) (くらい | ぐらい))";
/** The moment from which a record's age is counted. */
const SINCE_CREATED =
  "((作成 | 起票 | 登録 | 申請 | 依頼 | 受付 | 発生 | 報告 | オープン) [(され | し) (て | た)] (から | 後))";
const STILL = "[まだ | いまだに | 未だに | ずっと]";

/** Who did what and when, and whose the records are. */
export const events: Patterns = {
  happened: `<when> [に | で | が | の間に] <verb> [<did> | (が | の) あった]
    | <when> [に] [新しく | 新たに | 新規 [に | で]] <verb> [<did>] | <when> は <verb> <did>
    | <when> [の] <verb> [<did>] 分 | <when> [に | は] [<filler>] <verb> (し | され) 、 | <when> [に] 何か <verb>
    | <when> [に] [新しく] <verb> 、 | <when> [に] (ステータス | 状態) (が | を) <verb> [済み | 済] ${BECAME}`,
  notHappened: `<when> [に | は] <verb> (<didNot> | ${NONE})`,
  bothHappened: "<when> [に] <verb> [<did>] (<or> | <and> | ・) <verb2> <did>",
  endedWhen: `<when> [に] <values> <did> | <values> <when>
    | <when> [に] [(ステータス | 状態) (が | を)] <values> ${BECAME}`,
  recently: `(最近 | 直近 [で | に]) <verb> [<did>] | (新しく | 新たに) <verb> <did> | (最後に | 直近に) <verb> <did> 順
    | (さっき | 先ほど | 今しがた | たった今) <verb> [<did>] | ${MOST} 最近 <verb> [<did>]`,
  recentlyEnded: "(最近 | 直近 [で | に] | 最後に) <values> <did>",
  notDone: "<verb> <didNot>",
  dueOpen: `<when> [に] ((片付け | 終わらせ | やら | 対応し | 完了し | 終え) ${MUST} | (やる | 終わらせる | 対応す) べき)
    | <when> [に] (対応 | 完了 | 処理) (が | の) 必要 | (期限 | 期日) まで <when>
    | <when> [に] (片付ける | 対応する | 終わらせる) 必要 (が | の) ある | <when> [に] (解決 | クローズ | 処理) し ${MUST}
    | <when> [に] (期限 | 期日) ((を | が) (過ぎた | 切れた | 超過した))`,
  expiredField: `<field> (を | の) <status> | <field> (が | は | を) (すでに | 既に | もう) <status>
    | <field> (が | は) (現在 | 今 | 現在時刻 | 現在日時) (より [も] 前 | 以前) | <field> が過去`,
  whenFirst: "<when> (が | に | の) <field> [を迎える]",

  notHappenedFor: `[過去 | 直近 | ここ] <duration> [<bound>] [も] (<verb> (<didNot> | ${NONE} | なし) | 未更新 | 動き ${NONE})
    | <duration> [<bound>] [も] (更新 | 動き) が止まって [い] る
    | <duration> [<bound>] [も] ([誰も] (触っ | 触れ) て [い] ない | 音沙汰 ${NONE} | 動いて [い] ない | 手つかず)
    | <duration> [<bound>] [も] (進展 | 進捗 | 変化) (${NONE} | なし)
    | [最後の | 最終] 更新から <duration> [<bound>] ${ELAPSED}
    | <duration> [<bound>] [も] (誰も | 何も | 全く | まったく | 一度も) (更新 <didNot> | 動き ${NONE})
    | [最後の | 最終] 更新 [が | から] <duration> <bound> [前]
    | (未更新 | 更新なし | 動きなし) [が | のまま] <duration> [<bound>]`,
  neglectedFor: `[過去 | 直近 | ここ] <duration> [<bound>] [も] ((放置 | 滞留 | 停滞) [<did>] | (ほったらかし | 塩漬け) [に <did>] | 止まっ ${ONGOING})
    | (放置 | 滞留 | 停滞) <duration> <bound>
    | <duration> [<bound>] [も] (寝かせ | 眠っ | 放っ | ほっとい) (${DONE} | ちゃって [い] る)
    | <duration> [<bound>] [も] (寝 | 寝かされ | 滞っ) ${ONGOING} | (放置 | 滞留 | 停滞) <duration>`,
  untouched: `<when> [に | は] (動き | 進展) ${NONE}`,
  age: `[${SINCE_CREATED}] <duration> [<bound>] ${ELAPSED} | <duration> (より [も] | <bound>) 古い
    | ${SINCE_CREATED} <duration> (<bound> | を超えて)
    | <duration> <bound> (前からある | 前から残って [い] る | 経つ | たつ) | 経過 (日数 | 期間) [が] <duration> <bound>
    | <duration> (超 | 超え | 以上) の | <duration> <bound> [も] (使っ ${ONGOING} | (使用 | 利用) <did>)
    | ${SINCE_CREATED} <duration> を (過ぎ | 超え) (て [も] | ${DONE}) | 購入 [後] <duration> <bound>
    | (買って | 購入して | 導入して) から <duration> [<bound>] [${ELAPSED}]`,
  olderField: `<field> から <duration> 以上 ${ELAPSED}`,
  ageRange: "<number> (から | ~ | 〜 | -) <duration> 経過 [<did>]",
  statusForDuration: `<status> (のまま | の状態で) <duration> <bound> [${ELAPSED}] | <status> <duration> <bound>
    | <duration> <bound> [も] ${STILL} <status> [<did> | のまま]
    | <duration> <bound> [も] (かかっ | 残っ | 続い) て [い] (る | ます) | <duration> <bound> 長引いて [い] る
    | (解決 | 対応) に <duration> <bound> [も] かかっ ${ONGOING}`,
  unresolvedFor: `[${SINCE_CREATED}] <duration> [以上] ([が | も] (経って | たって | 過ぎて | 経過して) (も | [い] るのに) | [が | も] (経つ | たつ) のに | を (超えて [も] | 過ぎて [も])) [、] ${STILL} ((解決 | 完了) <didNot> | 未解決 | 未完了 | (終わっ | 片付い | 直っ) ${NOT_YET})
    | <duration> [以上] [も] 前から ${STILL} (未解決 | 未完了 | オープン | 残っ ${ONGOING} | 開いたまま) [のまま]`,
  stillOpen: `(残っ | 溜まっ | たまっ) ${ONGOING} | 残り | 残 | 未対応 | 発生中
    | (今 | いま | 現在) ((動い | 起き | 起こっ | 発生し) て [い] (る | ます))
    | (残っ | 溜まっ | たまっ) て [い] ${ASKED_NOT} | あと [何が] 残っ ${ONGOING} | 手持ち [件数 | 数] が
    | (今も | まだ | 現在も) 続い ${ONGOING} | (今日 | 本日) の (残件 | 残り | 積み残し)`,
  stuckIn: `<condition> (で | のまま) 止まっ ${ONGOING} | <condition> になって止まっ ${ONGOING}
    | <condition> で止め ${ONGOING} | <condition> [に] (とどまっ | 留まっ) ${ONGOING}
    | <condition> (から | のまま) (動い | 進ん) (${NOT_YET} | で [い] ない) | <condition> [のまま] 止まっ ${ONGOING}`,
  leftAs: "<status> のまま",

  doneBy: `<references> (が | によって | により | に | へ) <verb> [<did>] | <references> <verb> (の | 分)
    | <references> が <verb> し
    | <references> (が | に) (今 | いま | 現在 | まだ | 実際に | 過去に | これまでに | 以前 | この前 | 先日) [、] <verb> [<did>]
    | <references> の <verb> (した | して [い] る | する) | <references> から <verb> され (た | て [い] る)`,
  doneWhenBy: `<references> (が | によって) [、] <when> [に | で | の間に] [新しく | 新たに] <verb> [<did> | し | 分]
    | <references> <verb> <when> | <references> <when> <verb>`,
  howManyDone: `<references> [は | が | って] [、] [今 | いま | 現在 | (it | 情シス) に] [(<table> | <noun>) を] ${HOW_MANY} <verb> [<did>]
    | <references> (は | が | って) [、] <when> [に | で] [(<table> | <noun>) を] ${HOW_MANY} <verb> [<did>]
    | <references> (は | が | って) [、] [今 | いま | 現在] ${HOW_MANY} [の] (<table> | <noun>) [を] <verb> [<did>]
    | <references> [の] [<when> [の]] <verb> (件数 | 数)`,
  notDoneBy: "<references> (が | に) <verb> <didNot>",
  endedBy: "<references> (が | によって) <values> <did>",
  assignedTo: `<references> (宛 [て] | あて) | <references> [の] 担当 [分]
    | <references> で (持って | 抱えて | 受け持って) [い] る | <references> で (対応 | 担当) <did>
    | <references> の (手持ち | 手元にある | 受け持ち)
    | <references> (の (ところ | 手元) に (ある | 来て [い] る) | のキュー [に (ある | 入って [い] る)] | 持ち)
    | <references> で (今 | いま | 現在) (持って | 抱えて) [い] る | <references> の持ち分
    | <references> の (持っ | 抱え) ${ONGOING} | 手持ち`,
  handledBy: "担当 (が | は) <references>",
  reportedBy: `<references> から (報告 | 問い合わせ | 申告) [<did> | (が | の) あった]
    | <references> から (上がってきた | 上がった | 来た | 届いた | 寄せられた) | <references> から連絡 (が | の) あった
    | <references> から (の (報告 | 連絡 | 申告) | ${done("上がっ | 届い", "上がり | 届き")} | 来て [い] (る | ます))
    | <references> (起票 | 報告)
    | <references> から [の] (電話 | 連絡 | 催促 | 問い合わせ | クレーム | 相談) [が (${done("来 | あっ | 入っ", "来 | あり | 入り")} | あって)] ${LEAD_IN}`,
  orderedFor: `<references> (向け | 用 | のため) [に <verb> <did>]
    | <references> の (代わり | 代理) (に | で) <verb> [<did>] | <references> (宛 [て] | あて)`,
  madeBy: "<references> 製",
  iRequested: `[(私 | 自分) が] お願いし (た | て [い] (る | た) | てある)
    | (この前 | この間 | 先日) (申請 | 依頼) した`,
  pendingWith: `<references> の承認 (待ち | を待って [い] る)
    | <references> (の (承認 | ところ) で止まっ ${ONGOING} | の決裁待ち) | <references> の承認 (が | の) 必要
    | <references> の (ところ | 手元) に (溜まっ | たまっ | 来 | 残っ) ${ONGOING} 承認 [依頼]
    | <references> が 承認 (し ${MUST} | すべき | する必要 (が | の) ある | する予定)
    | <references> が 承認 (を | し) 忘れ ${DONE} | <references> の 要承認`,
  toApprove: "[(私 | 自分) (の | が)] 承認 (する | しておく | (が | の) 必要な) (もの | の | やつ)",

  ownedBy: `<references> (の | に所属 <did> | 所属 | のメンバー)
    | <references> (に紐 (づ | 付) (く | いた | いて [い] る) | の名前で | 名義)
    | <references> に (入っ | 属し) ${ONGOING} | <references> の (名義 | 名前) [のまま]`,
  comingFrom: `<references> から [(来 | 上がっ | 届い) ${DONE}]
    | <references> から (以前 | 前に | 過去に)`,
  raisedBy: "<references> が (出した | 上げた | 起票 <did>)",
  locatedIn: `<references> (にある | にいる | で | での | に (設置 | 配置) <did> | 勤務 | で (発生 <did> | 起き (た | て [い] る)) | に影響 <did> | 上の)
    | <references> (に関連 <did> | 関連 | 関係)
    | <references> に (置いて (ある | いる) | 置かれ (た | て [い] る) | 在籍 <did>)
    | <references> (に (置いてあります | あります | います | 勤務 <did>) | で働い ${ONGOING} | 在籍 | 設置 | 内 | で ${done("起き | 起こっ", "起き | 起こり")})
    | <references> (で 過去に (発生 <did> | 起きた) | に関係 <did>) | <references> を対象 (と | に) (する | した)
    | <references> (絡み | がらみ | まわり | 周り)`,
  bareMe: "私 | 自分",
  myOpenWork: `(やる | 対応す) べき (こと | もの | 作業) | やること | やらないといけないこと
    | [(私 | 自分) が] (やら | 対応し | 片付け) ${MUST} [こと | もの | の | 作業]`,
  teamWork: "チームの (残件 | バックログ | 負荷)",
  workload: "負荷 | 作業量 | 業務量 | ワークロード | 抱え具合 | 負荷状況",
  whoDid: `${WHO} が <verb> [<did>] | <verb> <did> (人 | ${IS_WHO}) | <verb> して [い] る (ユーザ[ー] | メンバー | 社員)
    | ${WHO} が (何件 | いくつ) <verb> [<did>] | <verb> ${IS_WHO} | ${WHO} からの <verb>
    | ${WHO} の (担当 [分] | 手持ち) | <verb> <did> ${PEOPLE} (は | って) ${WHO} | 最後に <verb> <did> (人 | ${IS_WHO})
    | (よく | 頻繁に | しょっちゅう | 何度も) <verb> [<did>] ${PEOPLE}
    | (一人 | 1 人 | ひとり) (あたり | 当たり | ずつ | ひとり | 一人) [何件 (持っ | 抱え) ${ONGOING}]`,
  whoMost: `${WHO} が ${MOST} [[多く | たくさん] [(<table> | <noun>) [を]] <verb> [<did>]]
    | ${MOST} (多く | たくさん) [(<table> | <noun>) [を]] <verb> [<did>] (${PEOPLE} [(は | って) ${WHO}] | ${IS_WHO})
    | ${MOST} (<table> | <noun>) を <verb> [<did>] (${PEOPLE} [(は | って) ${WHO}] | ${IS_WHO})`,
  sentTo: `<references> (に | へ | 宛 [て] に) (来 | き | 回っ | 届い) ${DONE}
    | <references> (に | へ) エスカレ [ーション] <did>
    | <references> (に | へ) ((依頼 | 報告 | 連絡 | 相談 | 問い合わせ) (した | しました | して [い] る) | 頼んだ | 問い合わせた)`,
  elapsedSince: `<verb> [<did>] (から | 後) <duration> [<bound>] ${ELAPSED}
    | <verb> (して | されて) <duration> [<bound>] ${ELAPSED} | <verb> [<did>] (から | 後) <duration> <bound>`,
  countLeft: `あと ${HOW_MANY} [残っ ${ONGOING}]`,
  countLeftToday: `(今日 | 本日) [は | って] [、] [(<table> | <noun>) [は | が]] [あと | まだ] ${HOW_MANY} 残っ ${ONGOING}
    | (今日 | 本日) [は | って] [、] (残り [は] | あと) ${HOW_MANY}`,
  iReported: `(この前 | この間 | 先日 | 前に) (出した | 上げた | (問い合わせ | 報告 | 連絡) した)
    | (私 | 自分) の [お] (問い合わせ | 問合せ) [履歴]`,
  whoRanked: `${PEOPLE} | ${IS_WHO} | 担当者`,
  lastTime: "(最後に | 前回 | 直近で) (止まった | 落ちた | ダウンした | 発生した | 起きた | あった) のはいつ",
  ownTeam: `チーム [内 | で | の | 全体] | うち (に | が | は | 宛 [て])
    | うち (で | が) ((持っ | 抱え | 見) ${ONGOING} | (担当 | 対応) <did>) | [チーム] メンバー の`,
  doneLater: "<references> が",
  requesting: "<references> が (申請 | 依頼 | 注文) 中",
  notStarted: `未 (実施 | 実装)
    | [まだ] (始まっ | (開始 | 着手 | 実施 | 実装) (し | され) | 実装に (移行し | 入っ)) ${NOT_YET} | 未開始
    | 実施 (前 | 待ち) | 未着手`,
  howManyInHand: `<references> (は | が | って) [、] [今 | いま | 現在] ((<table> | <noun>) [を] ${HOW_MANY} | ${HOW_MANY} [[の] (<table> | <noun>) [を]])
    ((対応 | 担当) 中 | 抱え ${ONGOING})`,
  dueSoon: `(期限 | 期日) (が | の) (近い | 迫っ ${ONGOING}) | もうすぐ (期限 | 期日) | 期限間近`,
  resolvedOnTime: "期限 (内 | まで) に解決 <did>",
  endedWithin: "<duration> 以内 (に | で) <verb> [<did>]",
  newFor: `<duration> (以上 | 超) [も] (新規 | " 新規 " | 未着手) (のまま | から (動い | 変わっ) ${NOT_YET})
    | (新規 | 未着手) (のまま | の状態で) <duration> (以上 | 超) [${ELAPSED} | 放置 <did>]`,
  unassignedAfter: `<duration> (以上 | 超) [も] (未 (割り当て | 割当 | アサイン) | 担当 [者] (が | の) (付い | つい | 決まっ) ${NOT_YET}) [のまま]
    | (未 (割り当て | 割当 | アサイン) | 担当 [者] なし) のまま <duration> (以上 | 超) [${ELAPSED} | 放置 <did>]`,
  neverUpdated: "一度も更新 <didNot>",
  updateCount: "<predicate> 更新 <did>",
  closedUnresolved: "解決 (せず | されず | されないまま) [に] クローズ <did>",
  resolvedLate: "期限 (後 | を (過ぎて | 超えて) [から]) [に] 解決 <did>",
  inOurQueue: "(うち | 私たち | 自分たち) の [チームの] キュー [に (ある | 入って [い] る)]",
  eitherDoneBy: "<references> が <verb> [<did>] (<or> | <and> | ・) <verb2> [<did>]",
  overdueBy: `(期限 | 期日 | 納期) (を | から) <duration> [以上] [も] (過ぎ ${DONE} | 超過 [<did>] | 遅れ ${ONGOING})
    | (期限超過 | 遅延) [が] <duration> 以上`,
  carriedOut: `(実施 | 実装 | リリース) (済み | 済 | された | した | (は | が) (終わっ ${DONE} | 完了 <did> | 済んで [い] る))
    | 作業 (は | が) (終わっ ${DONE} | 完了 <did>)`,
  matter: "件",
  ourWork: "うち (の | で)",
  handledWhen: "<references> (が | の) [、] <when> [に | で] <verb> [<did>]",
  endedFor: `<verb> (済み | 済) のまま [クローズされず [に]] <duration> (以上 | 超) [${ELAPSED} | 放置 <did>]
    | <duration> (以上 | 超) [も] <verb> (済み | 済) のまま`,
  holding: `<references> (${WA} | が | 、) (${WHICH} | どんな | 何か) (<table> | <noun>) [を] (<verb> [<did>] | 使っ ${ONGOING} | (使用 | 利用) <did>)`,
  workPlannedFor: "<when> の ([変更 | リリース | メンテ [ナンス]] 作業 | リリース) [[の] 予定]",
  stateSetBy: "<references> が <values> (に | と) (した | しました | 変更した)",
  wasResolved: "解決 (した | された | しました | されました | できた) | 片付いた",
  completedBy: "<references> が [、] [<when> [に]] 完了 (した | しました | させた)",
  sentByMe: "出した | 問い合わせた",
};
