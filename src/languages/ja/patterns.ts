import type { Patterns } from "../grammar.ts";
import { ASKED_NOT, DONE, done, NOT_YET, ONGOING, PEOPLE } from "./inflections.ts";

const HAS = "(ある | あり | 設定 <did> | 入って [い] る | 紐 (づ | 付) いて [い] る)";
const LACKS = `(ない | なし | 無し | いない | 未設定 | 未定 | 不在 | 不明 | 未入力 | 空 [欄 | 白]
    | (設定 | 入力 | 登録) <didNot> | (決まっ | 見つかっ) て [い] ない | (分から | わから) ない | 紐 (づ | 付) いて [い] ない)`;
const CONTAINS = `(含む | 含み | 含まれ [て] | 含んだ | 含んで [い] る | 含まれ (る | た | て [い] る)
    | 書かれ (た | て [い] る))`;
const TEXTS = "<texts> [という (言葉 | 文字 [列] | 単語 | 語 | キーワード)]";
const LINKED =
  "に (関連 (する | した | して [い] る) | 関連付けられ (た | て [い] る) | リンクされ (た | て [い] る) | 紐づく | 紐付く | (紐づ | 紐付) い (た | ている))";

/** Numbers, names and texts, and the conditions that they make with fields. */
export const patterns: Patterns = {
  tenThousands: "<number> 万",
  numberValue: `<number> (回 | 件 | 個 | 円 | 台 | 人 | つ | (か | ヶ | カ | 箇) 所 | 拠点 | キロ | ドル)
    | <number> (ユーロ | 度 | コア)
    | <number> 回 (だけ | しかない)`,
  named: "<name> という <kind>",
  describedByFlag: "<constraint> (な | の) <kind> | <constraint> <did> <kind>",
  described: "<constraint> (の | である) <kind>",
  describedByPlace: `<references> (の | に所属 <did> | 所属の | にいる) [<constraint> [な | の]] <kind>
    | <references> [<constraint> [な | の]] 勤務の <kind>`,
  isBetween: "<value> から <value2> [まで | の間] | <value> 以上 <value2> 以下",
  isReference: "<references> (所属 | に所属 <did>)",
  isEmpty: `${LACKS} | 入って [い] ない | ついて [い] ない | 付いて [い] ない | 空いて [い] る
    | 未 (記入 | 記載 | 登録 | 指定) | ブランク | null | (記入 | 記載 | 指定) <didNot> | 書かれ ${NOT_YET} | 空っぽ | 空のまま`,
  isFilled: `${HAS} | 決まって [い] る | いる | 付いて [い] る | (入力 | 記入 | 記載 | 登録) <did>
    | 空 (で | では | じゃ) ない | 書かれ ${ONGOING} | 記録 <did> | (特定 | 判明) <did> | ついて [い] る`,
  isTrue: `<field> <is> (はい | オン)
    | <field> [が] (かかっ | 掛かっ) (${ONGOING} | て [い] ${ASKED_NOT})`,
  isFalse: "<field> <is> (いいえ | オフ)",
  startsWith: "<texts> (で | から) 始まる",
  endsWith: "<texts> で終わる",
  contains: `${TEXTS} (を | が | と) ${CONTAINS}
    | ${TEXTS} (が | と) (出てくる | 書いてある | 記載され (た | て [い] る) | 記載 (が | の) ある)
    | <texts> という (言葉 | 文字 [列] | 単語 | キーワード) (が | の) ある
    | <texts> という (言葉 | 文字 [列] | 単語 | キーワード) (が | の) (入った | 入って [い] る)
    | ${TEXTS} (と | って) (書かれ ${ONGOING} | 書いてある)`,
  lacksText: `${TEXTS} (を含まない | を含んで [い] ない | が含まれ [て [い]] ない)
    | <texts> という (言葉 | 文字 [列] | 単語 | キーワード) が (入って [い] ない | ない)`,
  dotWalk: "<field> の <field2>",
  constraint: `<field> も <predicate>
    | <field> を <predicate> (で | に) (絞って | 絞り込んで | 絞り込み | 限定して | フィルタ[ー] [して])
    | <field> (を | が | は) [すでに | まだ | 現在] <predicate> (とする | に持つ | としている) | <field> の <predicate>`,
  valuesFirst: "<values> の <field>",
  status: "<status> <did>",
  fieldCondition: `<constraint> <did> | <constraint> (発生 <did> | 起き ${DONE})`,
  bareChoice: "<values> <did> | <values> 系",
  equalsText: "<texts> という名前",
  lacksField: `<field> 未設定 | <field> (が | の) (おらず | なく | いなくて | なくて | いません | ありません)
    | <field> (未入力 | 未記入 | 空欄) | <field> (不在 | 未定 | 未登録 | 不明)
    | <field> (を | が) (入れ | 設定せ | 指定せ | 書か) ず [に]
    | <field> (を | が | の) (入れ | 設定し | 書い | 登録され) ${NOT_YET} | <field> (漏れ | 抜け)
    | <field> (なし | 無し) で | <field> (不在 | 未定 | 未設定 | 空欄) (に | と) なっ ${ONGOING}
    | <field> (に | と | が | の) [まだ] ((関連付け | 関連づけ | 紐付け | 紐づけ) (られ | され) | リンクされ | 紐 (づ | 付) い) ${NOT_YET}
    | <field> (が | の) (書かれ | 入っ) て [い] ないまま
    | <field> [を | の] (入れ | 入力し | 設定し | 書き | 付け) 忘れ [${DONE}]
    | <field> (が | の) [まだ] (作られ | (作成 | 起票) され) ${NOT_YET}
    | <field> (が | は) (未入力 | 未設定 | 空 [欄]) のまま`,
  unclosed: `未クローズ | クローズ (前 | 待ち | 漏れ) | (閉じ | クローズし) 忘れ [${DONE}] | 閉じ [られ] ${NOT_YET}`,
  channel: `<values> (経由 | で (受け付けた | (受付 | 報告 | 起票 | 登録 | 問い合わせ) <did>))
    | <values> で (来た | 入った | 届いた) | <values> (から (来た | の) | で (起票 | 作成 | 連絡) <did> | 受付)
    | <values> で (受けた | もらった | 寄せられた | 受付 <did>) | <values> (起票 | 登録 | 申請)
    | <values> [経由 | で] の (起票 | 受付 | 登録) | <values> で来る
    | <values> [経由] で (入ってくる | 受け付け ${DONE} | 来 ${DONE} | 届い ${DONE})`,
  repeatCount: "<predicate> <status> [<did>]",
  about: `<texts> (に関する | に関して | についての | について [書かれた])
    | <texts> (のこと (が | を) | について) (書いてある | 書いた | 説明した | 説明して [い] る)
    | <quoted> (と | って) ある`,
  negated: `<condition> [の] [<table> | <noun> | もの] <notAfter> | <condition> <didNot>
    | <condition> [の] [<table> | <noun> | もの] は (いらない | 不要 | 要らない)`,
  relatedConstraint:
    "<field> (が | は) (<references> [所属 | に所属 <did> | にいる] | <constraint>) | <references> の <field> から",
  relatedFlag: "<constraint> (の | な) <field> [から]",
  records: `<references> に関する | <references> を開いて
    | <references> について`,
  relatedToRecords: `<references> (に (紐 (づ | 付) (く | いた | いて [い] る) | 関連 <did>) | 配下)
    | <references> に (含まれ (る | て [い] る) | ぶら下が (る | って [い] る) | 関連付けられ (た | て [い] る) | リンク <did>)
    | <references> に関係 <did>`,
  children: `<record> [の] 子 [<table> | <noun>] | <record> (を親 (と | に) (する | 持つ))
    | <record> (に | には) 子 [<table> | <noun>] [は | が] [ぶら下がっ ${ONGOING} | 紐 (づ | 付) い ${ONGOING}]
    | <record> (に | の下に) ぶら下がっ ${ONGOING} (<table> | <noun>)
    | <record> に (ぶら下がっ | 紐 (づ | 付) い) ${ONGOING} 子 (<table> | <noun>)`,
  verb: "<verb> <did> | <verb> 日 [時] (ベース | 基準) [で]",
  verbEnding: "<did>",
  referenceIsField: `<references> (が | は) <field>
    | <references> を <field> (とする | とした | に持つ) | <references> が <field> (を務め | になっ) (る | ${ONGOING})
    | <references> が <field> (に | として) (指定 | 設定 | 登録) <did>`,
  bothFields: `<field> (と | も | ・) <field2> (<is> | も | の)
      [どちらも | 両方 [とも] | ともに | 共に | いずれも] <values>`,
  relatedTo: `<texts> (に関連 [する | した] | 関連 | 関係 | 絡み | に関わる | まわり | 周り)
    | <texts> (がらみ | からみ | にまつわる | の件の)`,
  lacksBoth: `<field> も <field2> も ${LACKS}
    | <field> (と | ・ | および) <field2> (の | が) (両方 [が | とも] | どちらも | ともに | いずれも) ${LACKS}`,
  otherThan: `<references> 以外 [の (グループ | チーム | ${PEOPLE})]`,
  neither: `<condition> (でも | も) <condition2> (でもない | でもなく | も <didNot>)
    | <condition> (と | や | ・ | および) <condition2> [の] [インシデント | チケット | もの | 分] <notAfter>`,
  isEither: "<references> が <field> <or> <field2>",
  negatedConstraint: "<predicate> 以外の <field>",
  tens: "[<number>] 十 [<number2>]",
  hundreds: "[<number>] 百 [<number2>]",
  including: `<condition> [の] [<table> | <noun> | もの] (も | を)
      (含め [て | た] | 含む | 込みで | 入れて) | <condition> (含む | 込み)`,
  regardless: `<field> ((を | は) 問わず | 問わず | に (関わらず | かかわらず | 関係なく) | 不問)`,
  outranks: "<value> より [も] <field> (が | の) <extreme>",
  causedByChange: `([(<status> | <values>) [<did>] [の | な]] <table> | [<table>] <record>) ((が (原因 | きっかけ | 引き金) (で | となって | になって) | のせいで | によって | により | に (起因して | 伴って | 伴い) | の影響で) (発生 <did> | ${done("起き | 出")} | 起こった | 引き起こされた) | が (原因 | きっかけ) [で] | に (起因 (する | した) | よる | 伴う) | 起因)`,
  relatedState: `(<status> [<did>] | <values> <did>) [の | な] <field> ${LINKED}
    | <field> (が | は) (<status> [<did>] | <values> [<did>]) [なの | な | の]`,
  hasTask: `<field> ${LINKED}`,
  ofTableInState: "(<status> [<did>] | <values>) [の | な] <table> の",
  ungrouped: "[どの] <kind> に [も] (割り当てられ | アサインされ) て [い] ない",
  neverLoggedIn: "一度も ログイン (して [い] ない | したこと (が | の) ない)",
  currentOutage: "現在 | 発生中",
  unapproved: `承認され て [い] ない | 承認 (なし | 無し | を (得 | 受け | 取ら) ず) [で | に] | 未承認のまま
    | 承認されないまま`,
  nameWithTitle: `<name> (さん | 様 | さま | 氏 | 君 | くん | 先生 | 部長 | 課長 | 係長 | 社長 | 先輩 | ちゃん)
    | <name> (主任 | 殿)`,
  gigabytes: "<number> ギガ",
  urgent: `至急 | 急ぎ | 緊急性 (が | の) 高い | 急を要する
    | 緊急 | (至急 | 緊急 | 急ぎ) [の | で] 対応 (が | の) 必要 | 急ぎ目`,
  subject: `<table> [の] [一覧 | リスト | テーブル] (から | を開いて | を開き) | <table> テーブル (で | の)
    | (<table> | <noun>) [は | に | って | とか] [何か] ${ASKED_NOT}`,
  titled: "<texts> という (件名 | タイトル)",
  escalated: "エスカレ [ーション | ート] (<did> | あり)",
  major: "メジャー",
  neverReassigned: `[一度も] 再 (アサイン | 割り当て) (<didNot> | なし)
    | [一度も] たらい回し [に] <didNot> | [一度も] (転送 | 再アサイン | 再割り当て | たらい回し [に]) されず [に]`,
  hasField: "<field> (付き | つき) の | <field> あり",
  lacksEither: `<field> <or> <field2> (が | の) ${LACKS}
    | <field> (と | 、 | ・) <field2> の (いずれか | どちらか) が ${LACKS}`,
  relatedLack: `<field> (の | に) <field2> (が | の) ${LACKS}`,
  someoneElse: `(他 | ほか | 別) の (人 | 誰か | メンバー) | (他 | ほか | 別) の 担当者
    | (他 | ほか | 別) の (社員 | ユーザ[ー]) | <references> 以外の (誰か | 担当者 | メンバー | 人) | (他 | ほか) の方`,
  areChildren: "子 (インシデント | チケット)",
  areParents: "親 (インシデント | チケット)",
  deskTickets: "(ヘルプデスク | サービスデスク) [の | への] <noun>",
  priceComparison: "<number> (円 | ドル | ユーロ) <bound>",
  pendingRequests: "処理待ち | 申請中",
  hasBoth: "<field> も <field2> も (ある | 設定 <did>)",
  nameOfField: "<field> (名 | の名前) | <field> 番号",
  dateOfVerb: "<verb> <did> (日 | 日付 | 日時 | 時刻)",
  ownTotal: "(合計 | 総) <field> <is> <predicate>",
  ofMyRequest: "(私 | 自分) (の | が (出した | 申請した)) <table> (の | に対する | への)",
  approvedState: "承認 (済み | 済)",
  aboutNamed: "<name> (に関する | に関して | について [の])",
  onLookedAfter:
    "<references> (が | の) <verb> <did> <field> (の | で | に (関する | 関連 <did> | 対する | 紐づく))",
  ownName: "<table> 名",
  ownPlace:
    "(私 | 自分 | 本人 | ユーザ[ー] 自身 | 現在のユーザ[ー]) と 同じ <kind> | (うち | 私 | 自分) の <kind>",
  eitherTopic: "<topic> (か | や | または | ・) <topic2>",
  inBoth: `<reference> と <reference2> の両方に (所属 <did> | 入っ ${ONGOING})`,
  quotedLabel: '" <choice> " (の | 状態 | ステータス | のまま | に | で | 中)',
  namedTopic: "<name> (の | 関連の | 絡みの) (<table> | チケット | 問い合わせ)",
  constraintAt: "<field> に <predicate>",
  cases: "案件 | 事案",
  withPortal: "<values> (と | ・ | 、 | や) ポータル | ポータル (と | ・ | 、 | や) <values>",
  textInButNot:
    "<field> (に | が) <texts> を (含み | 含んで | 含むが) [、] [かつ] <texts2> (を | は) 含まない",
  severe: "大きな | 大きい | 大規模 [な] | やばい | ヤバい",
  completedIncidents: "(完了 | 対応済み | 終了) [<did>] | 終わった | 済んだ",
  samePlace: "同じ <kind>",
};
