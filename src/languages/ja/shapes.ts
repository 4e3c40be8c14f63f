import type { Patterns } from "../grammar.ts";
import { DONE, done, HOW_MUCH, IS_WHO, MOST, ONGOING, PEOPLE, WHICH, WHO } from "./inflections.ts";

const BY = "(別 | ごと | 毎 | 単位)";
const SORT =
  "(ソート | 並べ替え | 並び替え | 並べかえ | 並べ | 整列) [て | して | した | た | る | する | し] [ください]";
/** The records themselves may stand inside an order: 優先度の高い問題から. */
const THOSE = "(もの | の | やつ | 案件 | チケット | インシデント | 問題 | 変更 | タスク)";
const TROUBLES = "(障害 | トラブル | インシデント)";
/** What may follow an order: "in that order", "sorted". */
const ORDERED = `[順] [で | に] [${SORT}]`;

/** Asks which value of a field is like this: どのチームが遅い, 遅いのはどのチーム, 遅いチーム. */
function whichIs(like: string): string {
  return `${WHICH} <fields> が [${MOST}] ${like} | [${MOST}] ${like} [のは ${WHICH}] <fields>`;
}

/** Counting, grouping, measuring, order and limit. */
export const shapes: Patterns = {
  count: `[総 | 合計 | 全] 件数 | 何 (件 | 個 | 台 | 人 | 名 | 本) | いくつ | 数 | 総数 | 台数 | 人数
    | どの (くらい | ぐらい) | どれ (くらい | ぐらい | だけ) | いかほど | どの程度
    | 何 (件 | 個 | 台 | 人 | 名) (くらい | ぐらい | ほど) | 合計数 | 個数 | ボリューム | 数える | 数えたい
    | 何 (回 | 度) (${done("止まっ", "止まり")} | ${done("落ち")} | (ダウン | 停止) <did>)
    | (何 (件 | 台 | 人) | ${HOW_MUCH}) (に | と) な (る | ります) | 何 (件 | 台) ずつ | 何 (回 | 件) 目
    | (と | と 、) (その | それぞれの) 件数 | 新規 (登録 | 起票 | 作成 | 受付 | 発生) (件数 | 数) | 在庫数
    | 保有 (数 | 台数) | 記事数 | (合計 | 計 | 全部で) 何 (件 | 台 | 人) | 何人体制 | 数え | 在籍 (人数 | 者数)
    | (件数 | 数) (付き | つき) [で] | 何 (件 | 人 | 台) だった | 何 (回 | 度) [くらい | ぐらい] あった | 件数感
    | ボリューム感 | 数えて | カウント [し [て] | する | したい] | 回数 | 何回 (発生 <did> | 起き ${DONE} | ありました)
    | 新規 件数 | (発生 | 起票 | 作成 | 受付 | 申請 | 注文) (件数 | 数) | どんだけ | 何 (点 | 枚 | 通)
    | トータル [で] 何 (件 | 台 | 人) | あと何本`,
  countedVerb: "<verb> (件数 | 数)",
  fields: "<field> (・ | ×) <fields>",
  group: `<fields> ${BY} [[<and> | <comma> | ・] <fields2> ${BY}] | 各 <fields>
    | <fields> (で (グループ化 | グループ分け | 分け | 分類 | 集計) [して | て | した] [ください] | の内訳)
    | <fields> で (切って | 区切って | 仕分けて | 分けると) | <fields> の分布
    | <fields> (を軸に | で (まとめ | グルーピングし) て) | (の | が) [${MOST}] (多い | 多かった) <fields>
    | <fields> で (グループ化 | 分類 | 集計) し | <fields> ${BY} (の | に) (内訳 | 集計) | <fields> (内訳 | 分布)
    | <fields> ${BY} に (分けて | 見て | 見ると | まとめて) | <fields> ${BY} [に] 何件ずつ
    | <fields> (の | を) [(2 | 二) 軸で] クロス集計 [して | する] | <fields> [が | は] それぞれ | <fields> ${BY} に分け
    | <fields> ${BY} に (グループ化 | グルーピング | 分類) [して | する] | <fields> ${BY} [の] 手持ち [件数 | 数]
    | [${TROUBLES} を] (何度も | 繰り返し | 頻繁に | よく | しょっちゅう) [${TROUBLES} (を | が)] (起こし | 起き | 発生し | 出し) ${ONGOING} <fields>
    | それぞれの <fields> [が | で | について] | ${TROUBLES} (を | が) 繰り返し ${ONGOING} <fields>
    | <fields> ${BY} [の] 対応件数 | (ばかり | ばっかり) (出し | 起こし) ${ONGOING} <fields>`,
  measure: `<field> [の | を] <fn> [して | する | したい] | <fn> の <field>
    | <field> (って | は | の) <fn> [で | は] (どれくらい | どのくらい | どれぐらい | 何 (回 | 件))
    | <fn> <field> (は | って) (${HOW_MUCH} | いくら | 何 (時間 | 日 | 回))
    | <field> (は | って | を | の) <fn> [で | は | すると | して] いくら | <field> [の] <fn> 回数`,
  extreme: `<field> (が | の) ${MOST} <extreme> | ${MOST} <field> (が | の) <extreme>`,
  most: `[件数 (が | の)] [${MOST}] <extreme> [順 [に]] | 最多 | ランキング
    | ${MOST} (たくさん | 多く) (持って | 抱えて) [い] る | ${MOST} 集中して [い] る
    | [件数 (が | の)] <extreme> (方 | ほう | もの) から [順に] | ワースト | ${MOST} (持っ | 抱え) ${ONGOING}
    | 件数 (を | の | で) 降順 ${ORDERED} | 件数順 ${ORDERED} | ランキング (にして | 形式で)
    | (多い | 多かった) 順 (に | で) ${SORT} | 最も件数の多い | [件数 (が | の)] <extreme> 順番 [に | で]
    | [${MOST}] よく使われ ${ONGOING} | ${MOST} (溜め込ん | ため込ん | 抱え込ん) で [い] る
    | (繰り返し | 何度も | 頻繁に) (起き | 発生し) ${ONGOING} | (多発 | 頻発) <did>
    | (件数 | 担当件数 | 待ち件数) (が | の) <extreme> 順 ${ORDERED}
    | (回数 | 数 | 台数 | 人数) (が | の) <extreme> 順 ${ORDERED} | [件数 (が | の)] ${MOST} (たまっ | 溜まっ) ${ONGOING}`,

  sort: `<field> [の | が | で | を] (<direction> | <extreme> (順 | 方から | ものから)) ${ORDERED}
    | <field> ([の] 順 [番] ${ORDERED} | で ${SORT}) | <age> <verb> [<did>] | <verb> (が | の) <age> 順
    | <verb> (が | の) <age> (もの | 方 | ほう) から ${ORDERED} | <field> [の | が | で | を] <direction> に [して | し]
    | <field> (で | を) <direction> (ソート | 並び) | <field> (が | の) <age> (順 | もの (から | 順)) ${ORDERED}
    | <field> \\( <direction> \\) ${ORDERED} | <verb> [<did>] 順 ${ORDERED}
    | <field> (が | の) <extreme> ${THOSE} から ${ORDERED}`,
  newestFirst: `最後の (<table> | <noun>)
    | [<field> (の | が)] (新しい (順 | (もの | の | やつ) (から | 順) | 方から) | 新着順 | 最新順) ${ORDERED}
    | 新しいほうから | 最近の (もの | やつ) から ${ORDERED}`,
  oldestFirst: `[<field> (の | が)] (古い | 早い | 近い) (順 | (もの | の | やつ) (から | 順) | 方から) ${ORDERED}
    | 古いほうから | <field> (が | の) 近い ${THOSE} から ${ORDERED}
    | [(起票 | 申請 | 作成) (して | されて) から] ${MOST} 時間が (経っ | たっ) ${ONGOING}
    | (経過 (日数 | 時間) | 滞留 (日数 | 期間)) (が | の) (長い | 多い | 大きい) (順 | ものから) ${ORDERED}
    | 経過日数順 ${ORDERED} | ${MOST} 最初に (作成 | 起票 | 登録) <did>`,
  mostExpensive: `${MOST} 高額 | 高額順 | ${MOST} 高い | 高価な順 | ${MOST} (高かった | 高価) | 高い順 [に | で]`,
  mostViewed: `[${MOST}] よく (読まれ | 見られ | 閲覧され) (た | て [い] る)
    | ${MOST} (読まれ | 見られ | 閲覧され) (た | て [い] る)
    | 閲覧 (数 | 回数) 順 [に | で]`,
  limit: `[最初の | 先頭 | 最大] <number> (件 | 個 | 台 | 人 | 名 | つ) [まで]
    | (上位 | トップ | ベスト) [<number> [件 | 個 | 台 | 人 | 名 | つ | 位]]
    | <number> (件 | 個 | 台 | 人 | 名 | つ) (ほど | くらい | ぐらい | 程度)
    | <number> (件 | 個 | 台 | 人 | 名 | つ) (分 | に絞って) | 上から <number> [件 | つ | 人 | 名] | (ワースト | top) <number> [件 | 位]
    | <number> (件 | 個 | 台 | 人 | 名 | つ) (だけ | のみ) | (最初 | 先頭) から <number> 件`,

  whichField: `どの <field> | どの <field> が ((担当 | 対応) [<did>] | 持っ ${ONGOING}) | どの <field> に影響 <did>
    | どこの <field> [に (回っ | 割り当てられ | 振られ) ${ONGOING}]
    | どの <field> に (回っ | 割り当てられ | 振られ | アサインされ) ${ONGOING} | <field> (は | って) (どこ | どれ)
    | 何の <field>`,
  fieldOf: `<field> (を | は) | <field> (教えて | 見せて | 出して) | <field> (って | も)
    | <field> が (知りたい | 見たい | ほしい | 欲しい | (分か | わか) (る | れば)) | の <field> 、 (何 | なん | どれ)
    | <field> の (一覧 | リスト)`,
  lately: "最近 | このところ | 近頃",
  slowest: `[${MOST}] (解決 | 対応 | 復旧) (に | まで [に]) [${MOST}] (時間 | 日数) (が | の) かかった [(順 | ものから) ${ORDERED}]
    | 解決時間 (が | の) 長かった (順 | ものから) | 解決に手間取った | 解決時間 [の] ワースト
    | [解決まで [に]] ${MOST} 長引いた`,
  topOfClass: `(インシデント | 障害 | チケット | 問い合わせ | トラブル | 変更) [件数] (が | の) [${MOST}] <extreme> <table>`,
  distinctValues: "<fields> (の種類 | にはどんな (もの | 種類) が)",
  unknownLevel: "<field> (が | の) (高い | 低い)",
  whoIsFastest: `${MOST} 解決が (早い | 速い) (のは誰 | 人 | 担当者)`,
  fastest: `解決が ${MOST} (早い | 速い)`,
  whichSystem: `${WHICH} (システム | アプリ [ケーション])`,
  mostIncidents: `関連 [する] インシデント [数 | 件数] (が | の) [${MOST}] <extreme> [順 [に] | ${THOSE} から ${ORDERED}]`,
  totalBy: `<field> [を | の] <fields> ${BY} [に 合計 [して | する]] | <fields> ${BY} [の] <field>`,
  mostOpen: `(残件 | 手持ち | 負荷 | バックログ) (が | の) [${MOST}] <extreme>`,
  tallied: "[クロス] 集計 [し [て] | する | したい | 表]",
  whoIsBusiest: `${MOST} 忙しい (${PEOPLE} | ${IS_WHO} | 担当者) | ${WHO} が ${MOST} 忙しい
    | ${WHO} に (仕事 | 負荷 | 案件 | チケット) が (偏っ | 集中し) ${ONGOING}`,
  slowestBy: whichIs(
    `(解決 | 対応) ((が | の) [${MOST}] 遅い | (に | まで [に]) [${MOST}] 時間 [が | の] (かかっ ${ONGOING} | かかる))`,
  ),
  fastestBy: whichIs(`(解決 | 対応) (が | の) [${MOST}] (早い | 速い)`),
  topUsers: `(問い合わせ | 起票 | 申請) (件数 | 数) [の] (上位 | トップ) <number> (名 | 人)
    | (問い合わせ (者 | 元) | 報告者 | 依頼者 | 申請者) [の] (上位 | トップ) <number> [名 | 人]`,
  keepsBreaking: `${MOST} (トラブっ | 壊れ | 障害が起き) ${ONGOING} (システム | サービス | アプリ)`,
};
