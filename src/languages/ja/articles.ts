import type { Patterns, Words } from "../grammar.ts";
import { DONE } from "./inflections.ts";

const WAY = `(方法 | 手順 | やり方 | 仕方 | しかた | 使い方 | 直し方 | 対処 | (対処 | 対応 | 解決) (法 | 方法 | 手順) | 解決策
  | 作り方 | 変え方 | 入れ方 | 見方 | 送り方 | 入り方 | 始め方 | 頼み方 | 回避方法 | つなぎ方 | 繋ぎ方 | トラブルシューティング)`;
/** Verbs that only say that the topic is used, or does not work. An article may use any other. */
const USING =
  "(を (使う | 使いたい | 利用する) | に (つなぐ | 繋ぐ | つなげる | つなぎたい) | を (変える | 変えたい) | [を] (する | したい))";
export const FAILING = `[が | に | を | で] (でき (ない | ません | なくなった) | 使え (ない | ません | なくなった)
  | (つなが | 繋が) (らない | りません | らなくなった) | 動 (かない | きません) | うまくいかない
  | (開け | 入れ) (ない | ません) | (し | され) (ない | ません | なくなった) | の調子が悪い | おかしい
  | (送れ | 届か | 映ら | 聞こえ | 立ち上がら | 開か | 見れ | 見られ | 出) (ない | なくなった) | 遅い | 重い | 固まる
  | (落ち | 止まっ | 切れ | 固まっ | 壊れ) て [い] (る | ます) | 落ちる | 切れる | (認識 | 起動 | 同期) (し | され) (ない | ません) | エラーになる | エラーが出る)`;
const DESCRIBED = `((が | の) ((載っ | 書かれ | 説明され | まとまっ) (た | て [い] る) | 書いてある | 分かる | わかる)
  | を (説明し | まとめ | 書い) (た | て [い] る))`;
const WHEN = "(とき | 時 | 場合 | 際) [の | は | に]";
const HOW = `(どう (すれば | したら | やれば | やったら) [いい | よい | 良い] [の] | どうやる [の | ん]
  | (どうやって | どのように) (する | やる | します | やります | (変え | 入れ | つなげ | 見) (る | ます) | 使う | つなぐ | 直す) [の | ん])`;
const TROUBLE = `<topic> (${FAILING} | [の | に] (トラブル | 不調 | 不具合) | に問題 (が | の) ある)
  [という | っていう | って | との | といった]`;
/** Somebody has reported a trouble, and the question asks for others like it. */
const REPORTED = `(という | っていう | って | と | との) (電話 | 連絡 | 相談 | 問い合わせ | 報告 | 声)
  (が (来て [い] (る | ます) | 来た | あった | ありました | 入った) | を受け (た | ました | て [い] (る | ます)))
  [(ん | の) (です | だ) (が | けど)] (、 | 。) [他に [も] | ほかに [も]] [(同じような | 似た [ような] | 類似の | 同様の | 同じ) [(内容 | 件) (で | の)]]`;

/** Words that ask how something is done, which knowledge articles answer. */
export const articleWords: Words = {
  implies: {
    kb_knowledge: `[する | の] ${WAY} | [するには] ${HOW} | どうやって | (する | 変える | 使う | つなぐ) には
      | を忘れ (た | ました) | 忘れた | (故障 | 不具合 | 紙詰まり) [の | した ${WHEN} | ${WHEN}] ${WAY}`,
  },
};

/** What an article, or a ticket, is about. */
export const articles: Patterns = {
  articlesOn: `<texts> [の | ${USING} | (${USING} | ${FAILING}) ${WHEN}] ${WAY} [が (分から | わから) ない | が (分かり | わかり) ません | ${DESCRIBED}]
    | <texts> (${USING} | ${FAILING}) ${WHEN} [${HOW}] | <texts> [${USING} に] (は | って) ${HOW}
    | <texts> ${FAILING} [(ん | の) (です | だ) (が | けど)] [、 | 。] ${HOW} | <texts> (${USING} | ${FAILING})
    | <texts> ${USING} には | <texts> を忘れ (た | ました | てしまった | てしまいました) [${WHEN}] [${WAY} | ${HOW}]
    | <texts> (が | の) (できなくて | 使えなくて | (つなが | 繋が) らなくて) 困って [い] (ます | る)
    | <texts> (関連 | 関係) [の] | <texts> [${FAILING}] [(ん | の) (です | だ) (が | けど)] (、 | 。) [何か] ${WAY}
    | <texts> ${FAILING} (人 | 方 | ユーザ[ー]) (に案内 (できる | する) | 向け | 用) | <texts> 忘れた
    | <texts> ${FAILING} ${WAY} | <texts> [が | を | に] (され | し | になっ | なっ) ${DONE} ${WHEN} [${WAY} | ${HOW}]
    | <texts> [が | を | に] (受け取っ | 届い | 開い | なくし | 紛失し | 忘れ | 壊れ | 出 | 起き) ${DONE} ${WHEN} [${WAY} | 対応 | 手続き | ${HOW}]`,
  troubleWith: `${TROUBLE} [[の] (連絡 | 報告 | 相談 | 声 | 話)] | <topic> が 故障 <did> | <topic> の 故障`,
  linkedTopic: `${TROUBLE} | <topic> (の件 | 系 | という | っていう) | <topic> [の] (アラート | 症状 | 事象)
    | [(ユーザ[ー] | 利用者 | お客様) から] <topic> [${FAILING}] ${REPORTED} | <topic> (ん | の) (です | だ) (が | けど)
    | ${TROUBLE} 件`,
  about: `<texts> (に言及 <did> | に触れ (た | て [い] る) | を扱 (う | った | っている) | に関わる内容)
    | <quoted> (という | っていう | といった | との) [内容]
    | キーワード [は | :] <texts> | <texts> (で | を) キーワード検索 [して]
    | <quoted> (が | の) (入った | 入って [い] る)
    | <quoted> [、] [他に [も] | ほかに [も]] (同じ [ような | 内容の] | 似た [ような] | 類似の | 同様の)`,
  textIn: "<field> に <texts> [の (文字 | 記載)] (と | が) (ある | あって | 入る | 入った | 入って [い] る)",
  aboutButNot: "<texts> を含み [、] <texts2> を含まない",
  similarTo: "<record> (と | に) (似 (た | て [い] る) | 類似 [<did>] | 同じような | 同様)",
  bestRated: "評価 (が | の) [一番 | 最も] 高い [順] | 高評価 [順]",
  mostViewed: "人気 [順 | (が | の) ある | の高い] | (よく | 多く) (参照 | 利用) され (た | て [い] る)",
  instructions: `(、 | 。 | ので | けど | ですが) [何か] ${WAY}
    | (いい | 良い | 役に立つ | 参考になる) (記事 | ナレッジ | 資料)`,
  atFault: `<topic> [<references> [で]] ${FAILING} | <references> (で | の) <topic> ${FAILING}
    | <name> [に ログイン] ${FAILING} [という | っていう | って | との]
    | <topic> (に | へ) ログイン ${FAILING} [という | っていう | って | との]`,
  situation:
    "(在宅 [勤務] | 自宅 | 社外 | 出張先 | 外出先 | テレワーク | リモート) (で | から | 中に) | 社内",
};
