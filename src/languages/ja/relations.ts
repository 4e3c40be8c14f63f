import type { Patterns } from "../grammar.ts";
import { ONGOING, WA } from "./inflections.ts";

const WHAT =
  "[<when> [の]] [<status> [の | な]] [<values> [の | な]] [関連 [する]] (<table> | <noun> | <personal>)";
const COUNTER = "(件 | 人 | 名 | 台 | 個 | つ)";
const AMOUNT = `<number> ${COUNTER} [<bound>]`;
const LINKED = "(紐 (づ | 付) いて | 関連付けられて)";
const THERE = `(ある | いる | あり | 持つ | ${LINKED} [い] る | 紐 (づ | 付) く | 残って [い] る)`;
const ABSENT = `([(1 | 一) ${COUNTER} も] (ない | いない | なし | ${LINKED} [い] ない) | [一度も] (発生し | 起き) て [い] ない)`;

/** "If it goes down". */
export const IF_DOWN =
  "((が | を) ((落ち | 止まっ | 止め | 停止し | ダウンし) た (ら | 場合 [に]) | (落ちる | 止まる | 止める | 停止する) と) [、])";

/** The records that point to a record, and the people around a person. */
export const relations: Patterns = {
  hasRelated: `${WHAT} (が | の | を) [${AMOUNT}] ${THERE} | ${WHAT} が ${AMOUNT} の
    | ${AMOUNT} の ${WHAT} (が | を) ${THERE} | ${WHAT} を ${AMOUNT} (持って [い] る | 使って [い] る)
    | ${AMOUNT} ${WHAT} が ${THERE}`,
  lacksRelated: `${WHAT} [が | の] ${ABSENT} | どの <table> にも (所属して | 属して | 入って) [い] ない
    | [一度も] <table> を <verb> (<didNot> | したことが ない)`,
  hasChildren: `子 (<table> | <noun>) (が | の | を) [${AMOUNT}] ${THERE}`,
  lacksChildren: `子 (<table> | <noun>) [が | の] ${ABSENT}`,
  hasCaused: "(<table> | <noun>) (を (引き起こした | 起こした) | の原因 (になった | となった))",

  reportsOf: "[<reference> の] [直属 [の]] 部下",
  areReports: "<reference> [は (誰 | だれ)]",
  watchedByMe: `[(私 | 自分) が] (ウォッチ | フォロー) (して [い] る | 中)
    | (私 | 自分 | 現在のユーザ[ー]) が ウォッチリストに (入って [い] る | 含まれ (る | て [い] る)) | ウォッチ (対象 | リスト)`,
  dependents: `<references> に依存 (する | して [い] (る | ます)) [システム | アプリ | サービス | ci | 構成アイテム]
    | 何が <references> に依存して [い] (る | ます)
    | <references> ${IF_DOWN} ((何 | どこ | どの (サービス | システム | ci | 業務)) (に影響 (する | します | が (出る | 出ます | ある | あります)) | が (影響を受け (る | ます) | 止ま (る | ります))) | 影響 (を受ける | が出る | する) (サービス | システム | ci | もの))`,
  dependencies: `<references> (が依存 (する | して [い] る) | の依存先)
    | <references> (は | って) 何に依存して [い] (る | ます)
    | <references> ${WA} どの サーバ[ー] [上] で (動い ${ONGOING} | 稼働 <did>)
    | <references> ${WA} どの サーバ[ー] (の上で (動い ${ONGOING} | 稼働 <did>) | に依存 <did>)`,
  ownedBy: "<references> (に (貸与 <did> | 貸し出して [い] る) | の所属 | が所属 <did>)",
  groupsLedBy:
    "<references> が (マネージャ[ー] | 責任者 | リーダー) (の | である | を務め (る | て [い] る) | をして [い] る) (グループ | チーム)",
};
