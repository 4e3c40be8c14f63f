import type { Patterns, Words } from "../grammar.ts";
import { FAILING } from "./articles.ts";
import {
  ASKED_NOT,
  BUT,
  DONE,
  done,
  IS_WHO,
  LEAD_IN,
  MOST,
  NOT_YET,
  ONGOING,
  WA,
  WHICH,
  WHO,
} from "./inflections.ts";

const ORDERED = `((注文 | 申請 | 発注 | 依頼 | リクエスト | お願い) (した | して [い] (た | る) | してある | 中の)
  | 頼ん (だ | で [い] (た | る) | である))`;
const TO_ORDER =
  "((注文 | 申請 | 発注 | 購入 | リクエスト) (したい | できる | できます) | 頼 (みたい | める | めます) | 買いたい)";
const ORDERABLE = "((注文 | 申請 | 発注 | 購入 | リクエスト) (できる | 可能な) | 頼める)";
const COSTS = "(いくら | の (値段 | 価格))";
const ARRIVES =
  "(いつ [頃 | ごろ] (届 (く | きます | きそう) | 来 (る | ます) | もらえ (る | ます)) | [まだ] 届 (かない | きません))";
const TROUBLE = "(障害 | トラブル | 不具合)";
const HAPPENING = `(出 | 起き | 起こっ | 発生し) (${ONGOING} | て [い] ${ASKED_NOT})`;
const SENT =
  "(出した | 上げた | 送った | (問い合わせ | 申請 | 依頼 | 報告 | 連絡 | 起票) (した | していた | してた) | 問い合わせた)";
const HOW_IS_IT =
  "(どうなっ (て [い] (る | ます) | た) | どうなりました | (どこ | どの (へん | 辺 | あたり)) まで進んで [い] (る | ます) | 状況 | 進捗)";
const ABSENT_ON = "(今日 | 本日 | 明日 | 今週 | 来週) [は | から]";
/** One ticket or order of the asker's, which is not called by its number. */
const MINE = `([この前 | この間 | 先日] [出した] (私 | 自分) (の | が ${SENT}) [<topic> の]
  (申請 | 依頼 | リクエスト | 注文 | チケット | 問い合わせ | インシデント) (は | って | 、) [、] [今 | もう])`;
/** Somebody has written or called in. */
const REPORTS = `((報告 | 連絡 | 申告 | 相談) [が | は | って | も] [何か]
  ((来 | き | 上がっ | 入っ) て [い] (る | ます | ${ASKED_NOT}) | ある | あります | あった | ありました))`;

/** What people call their tickets and orders when they talk of them. */
export const everydayWords: Words = {
  noun: {
    incident: `${REPORTS} | (過去 [の] | 類似) (事例 | 対応 [履歴 | 事例]) | 対応 (事例 | 履歴) | ケース | 苦情 | クレーム
      | 障害情報 | [もう] 誰か [が] [もう] ((報告 | 連絡 | 起票) し | 問い合わせ | 上げ) ${ONGOING}
      | 問題 [は | が | って] (出 | 起き | 発生し) (${ONGOING} | て [い] ${ASKED_NOT})`,
  },
  implies: {
    sc_req_item: `${ARRIVES} | (申請 | 依頼 | お願い) した | 頼んだ | [カタログ] (アイテム | 品目) (別 | ごと)`,
    sc_cat_item: `${TO_ORDER} ${BUT} | ${COSTS} | (申請 | 注文) するといくら`,
    incident: `案件 | (受付 | 起票 | 発生) 件数 | 解決 (まで [の] | にかかった) 時間 | 手持ち [件数 | 数] が
      | の件 (、 | は | って) | (今日 | 本日 | 昨日 | 今週 | 先週 | 今月 | 先月) の件数 | 新規 (件数 | 受付) | 件数を比
      | 電話 (と | ・ | 、) メール | (返信 | 返事 | 回答) を待っ | た件数 | ない件`,
    sysapproval_approver: "承認するのは",
  },
};

/** People asking after their own work and orders. */
export const everyday: Patterns = {
  iOrdered: `[(私 | 自分) が] [この前 | この間 | 先日] ${ORDERED} <texts>`,
  canOrder: `<texts> (を | は | って | が) [カタログ (で | から)] ${TO_ORDER} [${BUT}]
    | [カタログ (で | から)] ${ORDERABLE} <texts> | カタログ (で | から | に) <texts> (を | は | って | が)
    | [新しい] <texts> が (ほしい | 欲しい) ${BUT}
    | <texts> を (新しく | 新規に | 新規で | 追加で | もう 1 台) ${TO_ORDER} [${BUT}]`,
  asksProgress: `(どうなっ | どこまで進ん) (て | で) [い] (る | ます) | どうなりました | 進ん で [い] (る | ます)
    | [の] (進捗 | 進み具合 | 進捗状況 | 対応状況)
    | (誰か | どなたか) (見 | 対応し) て (くれ | もらえ) (た | ました | て [い] (る | ます))
    | どの (へん | 辺 | あたり) まで進んで [い] (る | ます)`,
  deliveryColumn: ARRIVES,
  whoHasMine: `(私 | 自分) の (チケット | 問い合わせ | インシデント) (は | って | を) [、] [今] ${WHO} が (担当 | 対応) <did>`,
  onPlate: `<references> の (残 (作業 | タスク | 務) | やることリスト | todo | to do)
    | <references> が [今 | いま | 現在] (対応 | 作業 | 担当) 中 | <references> が [今 | いま | 現在] 抱え ${ONGOING}
    | 今日 (の (私 | 自分) の | やる | やるべき) タスク | (私 | 自分) の今日のタスク
    | <references> (${WA} | が) (何 | どれ | どんな (作業 | 仕事 | 案件)) を ((対応 | 担当 | 作業) <did> | (やっ | 持っ | 抱え) ${ONGOING})
    | 今日 [の | は] (やる | やるべき | 対応すべき) (こと | 作業 | もの)
    | [${ABSENT_ON}] <references> (が | は | 、) [${ABSENT_ON}] [急に | 急遽 | 体調不良で] ([お] 休み | 休暇 | 不在 | 出張 | 病欠 | 有休) [中 | に (入る | 入った | なった) | を (取る | 取った)] ${LEAD_IN} [代わりに] [(担当 [<did> | 分] | (持っ | 抱え) ${ONGOING} | 手持ち)]
    | <references> (${WA} | が) (何 | どの (作業 | 仕事 | 案件)) [を] (やっ | 持っ | 抱え) ${ONGOING}
    | (今日 | 本日) [は | 、] [(私 | 自分) が] (やる | 対応す) べき`,
  waitingForMe: "(私 | 自分) [の (対応 | アクション | 確認)] 待ち",
  openLongest: `(一番 | 最も | いちばん) (長く | 長い間 | 長期間) (残っ | 開い | オープンし) ${ONGOING}
    | (一番 | 最も | いちばん) (長く | 長い間 | 長期間) 未解決`,
  isTroubled: `<references> (で | に | は | って | [に ログイン] ${FAILING} [${BUT} | が | けど | 。]) [、] [今 | いま | 現在] [、] [何か] ${TROUBLE} [が | は] ${HAPPENING}`,
  teamsOf: `<references> ${WA} ${WHICH} (グループ | チーム) [に (所属 <did> | 入っ ${ONGOING} | いる | います) | の (メンバー | 人 | 所属) | 所属]`,
  troubleWith: `<topic> (が | で | に) ${done("落ち | 固まっ | 止まっ | 壊れ | 切れ", "落ち | 固まり | 止まり | 壊れ | 切れ")} (という | っていう | って)`,
  askedAfter: `[<when> [に] | この前 | この間 | 先日] [<topic> (の件で | について | で | の | を)] ${SENT}
    (<table> | <noun> | 件 | ${BUT}) [は | って | の] [、] [あれ | それ | その後] [は | って] ${HOW_IS_IT}`,
  catalogPrice: `<topic> [は | って | を (申請 | 注文) すると] ${COSTS} [かかる | かかります | する | します]
    | <topic> [の] (価格 | 値段 | 金額 | 料金)`,
  isTopicDown: `<topic> (は | って) [今 | いま] (落ち | 止まっ | ダウンし) ${ONGOING}`,
  inQueue: "<references> のキュー [に (ある | 入って [い] る)] | <references> の手持ち",
  myProgress: `${MINE} ${HOW_IS_IT}
    | (この前 | この間 | 先日 | [<when> [に]] (私 | 自分) が) <verb> [<did>] [<topic> の] (問い合わせ | チケット | 申請 | 依頼) (${WA} | 、) ${WHO} が ((担当 | 対応) <did> | 見 ${ONGOING} | 見てくれ ${ONGOING})`,
  myApprovalState: `${MINE} (承認 (<did> | 済み) | ${done("通っ", "通り")})`,
  myApprovers: `${MINE} ${WHO} (が (承認 (する | します) | <verb> (した | しました)) | の承認 (待ち | が必要))
    | ${MINE} (どこ | ${WHO} [のところ]) で止まっ ${ONGOING} | (私 | 自分) の承認者 [${WA} ${WHO}]
    | (私 | 自分) の [<topic> の] (申請 | 依頼 | 注文) を (承認する | <verb> した) ${IS_WHO}`,
  myOutcome: `${MINE} (なぜ | どうして | なんで) (却下 | キャンセル | クローズ | 保留) [<did> | なの]`,
  myReplies: `[(私 | 自分) (の | が)] [<when> [に] | この前 | この間 | 先日] [${SENT}] [<topic> の] (チケット | 問い合わせ | 申請 | 件) (に | 、) [何か] (返信 | 返事 | 回答 | コメント) [は | が | って] (ある | あります | あった | (来 | き | 付い | つい) ${ONGOING})`,
  awaitingMyReply: `(私 | 自分 | こちら | こっち) [から] の (返信 | 返事 | 回答) 待ち
    | [(it | サポート | 担当者) [側] が] (私 | 自分 | こちら) [から] の (返信 | 返事 | 回答) を待っ ${ONGOING}`,
  myDelivery: `[(私 | 自分) (の | が)] [この前 | この間 | 先日] ${ORDERED} <topic> (${WA} | 、) [もう] (${done("でき | 届い | 来", "でき | 届き | 来")} | (用意 | 準備) でき ${DONE} | (発送 | 出荷 | 納品) <did>)`,
  toPickUp: "(私 | 自分) が (拾える | 取れる | 引き取れる)",
  resolutionOfDescribed: `<topic> (の件 | ${FAILING} 件 | の (インシデント | チケット | 障害 | 問い合わせ | トラブル)) [${WA} | を | 、] [(前 | 前回 | 以前) は | 過去に] (どうやって | どのように | どう) (${done("直し", "直し")} | (解決 | 対応 | 対処) <did>)
    | <topic> (の件 | の (インシデント | チケット | 障害 | 問い合わせ | トラブル) | ${FAILING} (という | って) (問い合わせ | 件)) の [過去の] (解決 (方法 | 策) | 対処 (法 | 方法))`,
  actorOfDescribed: `<topic> の (件 | インシデント | チケット | 障害) (${WA} | 、) ${WHO} が <verb> [<did>]`,
  myRecord: `[この前 | この間 | 先日 | <when> [に]] ((私 | 自分) が <verb> [<did>] | ${SENT} | お願いした | 頼んだ) [<topic> の] (申請 | 依頼 | リクエスト | 注文 | チケット | 問い合わせ | インシデント | 件) (は | って | 、) [、] もう`,
  howBusy: `<references> ${WA} [どれくらい | どのくらい] (忙しい | 立て込んで [い] る)`,
  onMyBehalf: "(私 | 自分) の (代わり | 代理) (に | で) (起票 | 申請 | 登録) <did>",
  idleLongest: `${MOST} [長く | 長い間 | 長期間] (放置され ${ONGOING} | (更新され | 動い) ${NOT_YET})`,
  describedRecord: "<topic> の (申請 | 依頼 | 注文 | チケット) (は | って) [、] もう",
};
