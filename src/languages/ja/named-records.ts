import type { Patterns } from "../grammar.ts";
import { HOW_MUCH, IS_WHEN, IS_WHO, ONGOING, WA, WHICH, WHO } from "./inflections.ts";

/** A name, with or without a noun that says what it names. */
const ONE = "(<reference> [<kind>])";
const IS_THERE = `(に (ある | あります | あって | いる | います | いて | 置いて (ある | あります) | 置かれ ${ONGOING} | (設置 | 所属 | 勤務 | 在籍) <did>)
  | で働い ${ONGOING} | の (人 | 方 | 所属) | 所属 | 勤務)`;
const CONTACT =
  "((問い合わせ | 連絡 | 相談 | エスカレーション | エスカレ | サポート | 担当) (先 | 窓口) | 窓口)";
const TEAM = `(${WHICH} (チーム | グループ | 部署) | どこ | ${WHO})`;

/** Questions about one person or thing, which its name picks. */
export const namedRecords: Patterns = {
  fieldsOfOne: `${ONE} [の | 、] <fields> [${WA} (${WHO} [(で | に) (登録され | なっ) ${ONGOING}] | いつ [まで] | ${TEAM}) | [は] いくつ]
    | ${ONE} ${WA} ${WHICH} <fields> [${IS_THERE}] | ${ONE} ${WA} <fields> | ${ONE} を <fields>`,
  actorOfOne: `${ONE} (を [今 | 最後に] <verb> [<did>] (${IS_WHO} | 人) | (${WA} | を) ${WHO} (が | に) <verb> [<did>]
    | の [チーム | グループ] (リーダー | 長 | 部長 | 課長 | トップ) [${WA} ${WHO}])`,
  groupOfOne: `${ONE} (${WA} | を) ${WHICH} <field> (が | の) <verb> [<did>] | ${ONE} を <verb> [<did>] (のは ${WHICH} <field> | <field>)
    | ${ONE} の <verb> は ${WHICH} <field> [が (持っ | やっ | 担当し) ${ONGOING}]`,
  supportOfOne: `${ONE} (の ((保守 | サポート | 運用) 担当 | ${CONTACT}) [${WA} ${TEAM}] | (の面倒を見 | を見) ${ONGOING} のは ${TEAM} | (${WA} | の (こと | 件) [は | で | って] | について [は] | で (困った | 何かあった | 障害が起きた) (ら | (とき | 時 | 場合) [は])) [、] ${TEAM} に (聞け | 問い合わせれ | (連絡 | 相談 | エスカレ [ーション]) すれ | 回せ | 振れ) ば (いい | よい | 良い) | で困った (とき | 時) の ${CONTACT} [${WA} ${TEAM}])`,
  dateOfOne: `${ONE} ((が | を) [最後に] <verb> [<did>] ${IS_WHEN} | ${WA} [最後に] いつ <verb> [<did>] | の <field> はいつ <verb> [<did>])
    | ${ONE} ${WA} [最後に] <verb> [<did>] ${IS_WHEN}`,
  placeOfOne: `${ONE} ${WA} どこ [${IS_THERE}]`,
  priceOfOne: `${ONE} ${WA} いくら [した | だった | でした]`,
  theOne: `${ONE} ((とは | って) ${WHO} | の (プロフィール | 詳細 | [構成 | 基本 | 詳細 | ユーザ[ー] | 登録] 情報) | について | ${WA} どんな人)`,
  holdsOfOne: `<reference> ([のアカウント] ${WA} | のアカウント [、]) <condition>`,
  purposeOfOne: `${ONE} (${WA} (何 | なん) の (システム | サーバ[ー] | 機器) | ${WA} 何に使 (う | って [い] る | われて [い] る) | の用途)`,
  specsOfOne: `${ONE} [の] (スペック | 仕様)`,
  addressOfOne: `${ONE} の (住所 | 所在地)`,
  criticalityOfOne: `${ONE} ${WA} ${HOW_MUCH} 重要`,
  contactOfOne: `${ONE} (に連絡 (したい | を取りたい | するには) | への連絡方法)`,
  phoneOfOne: `${ONE} [の] (電話 | 番号)`,
  emailOfOne: `${ONE} の (メール | アドレス)`,
  jobOfOne: `${ONE} ${WA} 何をして [い] る (人 | 方)`,
  isEmployed: `${ONE} ${WA} (在籍 <did> | いる | います | 退職 <did> | 辞め (た | ました))`,
  hasLoggedIn: `${ONE} ${WA} [最近] ログイン (<did> | でき ${ONGOING})`,
  managerOfOne: `${ONE} ${WA} ${WHO} (に報告 <did> | の (部下 | 下))`,
  computerOf: `<reference> (の | が (使っ | 借り) ${ONGOING}) ([ノート] (pc | パソコン) | 端末)`,
  warrantyOfOne: `${ONE} ${WA} いつまで保証 [が] [ある | あります | され ${ONGOING}]
    | ${ONE} の (保守 | 保証) ${WA} いつまで`,
  healthOfOne: `${ONE} ${WA} (生き | 稼働し) ${ONGOING}`,
};
