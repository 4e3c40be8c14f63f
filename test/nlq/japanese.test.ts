import { describe, expect, test } from "vitest";
import { encode } from "../../src/query/encode.ts";
import { brief, read } from "./harness.ts";

const OPEN = "active=true^state!=6";
const reads = (question, expected) => expect(brief(question)).toBe(expected);
const search = (word) => `short_descriptionLIKE${word}^ORtextLIKE${word}`;

describe("a preface", () => {
  test.each([
    ["割り振りをしたいので未割り当てのチケットを見せて", "incident assigned_toISEMPTY"],
    ["未解決のインシデントを教えてください。朝会で報告する必要があります。", `incident ${OPEN}`],
    ["障害が続いているので、web-03の変更を確認したい", "change_request cmdb_ci=web-03"],
    ["佐藤さんから電話があったんですけど、その方のチケットを見せてください", "incident caller_id=hanako"],
  ])("is passed over: %s", reads);

  test.each([
    ["佐藤さんが休みなので、オープンなチケットを見せてください", `incident ${OPEN}^assigned_to=hanako`],
    ["大阪で障害が起きているんですが、未解決のインシデントはありますか", `incident location=osaka^${OPEN}`],
    ["私のチケット、まだ誰も見てくれてないんですけど", "unclear"],
    ["担当者別に見たいので、未解決のインシデントを出して", `incident ${OPEN} count by assigned_to`],
  ])("that may choose records is kept: %s", reads);

  test("is listed as ignored", () =>
    expect(read("割り振りをしたいので未割り当てのチケット").ignored).toContain("割り振りをしたいので"));
});

describe("a period belongs to the event after it", () =>
  test.each([
    ["先月の解決件数", "incident resolved_at:LastMonth count"],
    ["先月失敗した変更", "change_request closed_at:LastMonth^close_code=unsuccessful"],
    ["今年廃棄した資産", "unclear"],
    [
      "佐藤さんは先週何件解決した？",
      "incident resolved_by=hanako^resolved_at:LastWeek^resolved_atISNOTEMPTY count",
    ],
    ["今日中に片付けないといけないタスク", "task active=true^due_date:Today"],
    ["今日中に片付けないといけない私のタスク", "task active=true^due_date:Today^assigned_to=getUserID()"],
  ])("%s", reads));

describe("dates", () =>
  test.each([
    ["先週の月曜から水曜のインシデント", "incident sys_created_onBETWEEN2026-11-09@2026-11-11"],
    ["先月5日のインシデント", "incident sys_created_onBETWEEN2026-10-05@2026-10-05"],
    ["11/10以降のインシデント", "incident sys_created_on>=2026-11-10"],
    ["昨夜10時以降のインシデント", "incident sys_created_on>=2026-11-17"],
    ["12月に予定されている変更", "change_request start_dateBETWEEN2026-12-01@2026-12-31"],
    ["12月に作成された変更", "change_request sys_created_onBETWEEN2025-12-01@2025-12-31"],
  ])("%s", reads));

describe("how-to questions search articles", () =>
  test.each([
    ["パスワードの変更方法", `kb_knowledge ${search("パスワード")}^${search("変更")}`],
    ["VPNに接続できないときはどうすればいいですか", `kb_knowledge ${search("VPN")}^${search("接続")}`],
    ["Outlookが起動しないんですが記事ありますか", `kb_knowledge ${search("Outlook")}`],
    ["連絡方法別のインシデント件数", "incident count by contact_type"],
  ])("%s", reads));

describe("conditions and shapes", () =>
  test.each([
    ["今日はあと何件残ってる", `incident ${OPEN} count`],
    ["先月は何件解決して、何件残ってる", "unclear"],
    ["P1って今何件残ってる？", `incident priority=1^${OPEN} count`],
    ["3日以上ほったらかしのインシデント", `incident sys_updated_on<daysAgo(3)^${OPEN}`],
    ["優先度の高い順にインシデントを表示", "incident ORDERBYpriority"],
    ["P1とP2の件数をそれぞれ教えて", "incident priorityIN1,2 count by priority"],
    ["誰が一番インシデントを解決した？", "incident count by resolved_by"],
    ["何か承認するものありますか", "sysapproval_approver approver=getUserID()^state=requested"],
    ["タスク 自分", "task assigned_to=getUserID()"],
    ["緊急度が低のもの", "incident urgency=3"],
    ["INC0010001について教えて", "incident number=INC0010001"],
  ])("%s", reads));

test.each([
  ["INC0010001はどうやって解決しましたか", ["close_notes"]],
  ["PRB0040001の原因は？", ["cause_notes"]],
  ["CHG0030001はいつ実施されますか", ["start_date"]],
  ["CHG0030001のリスクはどのくらい？", ["risk"]],
  ["サーバーのIPアドレス", ["ip_address"]],
])("%s asks for a column", (question, columns) =>
  expect(read(question)).toMatchObject({ status: "complete", columns }),
);

describe("a subject belongs to the verb that comes later", () =>
  test.each([
    ["佐藤さんがここ1か月で解決した案件", "incident resolved_by=hanako^resolved_at>=monthsAgo(1)"],
    ["佐藤さんが最近出したチケット", "incident caller_id=hanako^ORDERBYDESCsys_created_on"],
    ["先週出した申請はどうなってる？", "sc_request requested_for=getUserID()^sys_created_on:LastWeek"],
    ["問い合わせが多い人", "incident count by caller_id"],
  ])("%s", reads));

describe("a word inside a longer one has no meaning of its own", () =>
  test.each([
    ["私の申請 承認待ち", "sc_request requested_for=getUserID()^approval=requested"],
    ["承認済み 自分", "sysapproval_approver state=approved^approver=getUserID()"],
    ["合計金額が1000ドルを超える要求", "sc_request price>1000"],
    ["2023年より前に購入した資産", "alm_asset purchase_date<2023-01-01"],
    ["差があるインシデント", "unclear"],
    ["回避策が見つかっていない問題", "problem workaroundISEMPTY"],
    ["最近追加されたCI", "cmdb_ci ORDERBYDESCsys_created_on"],
    ["クローズコードが問題ありで成功の変更", "change_request close_code=successful_issues"],
    ["私が出したもので、未解決のチケット", `incident caller_id=getUserID()^${OPEN}`],
    ["変更 スケジュール済み", "change_request state=-2"],
  ])("%s", reads));

test("a statement of trouble says what the question is about", () =>
  reads(
    "VPNがつながらないんですけど、報告来てます？",
    "incident short_descriptionLIKEVPN^ORdescriptionLIKEVPN",
  ));

test("a place in a preface is not passed over", () =>
  reads("大阪の様子を見たいので、未解決のインシデントを出して", "unclear"));

test("a name in katakana finds the record that has it in English", () =>
  expect(brief("ネットワークチームのインシデント")).toBe(brief("Networkチームのインシデント")));

test.each([
  ["CHG0030001の実施計画には何て書いてある？", ["implementation_plan"]],
  ["INC0010001がクローズされた日付", ["closed_at"]],
  ["ユーザーを部署名付きで表示", ["department"]],
  ["解決済みのインシデントと解決者", ["resolved_by"]],
])("%s keeps its column", (question, columns) =>
  expect(read(question)).toMatchObject({ status: "complete", columns }),
);

test.each([
  ["4月からのインシデント", "4月以降のインシデント"],
  ["SLA切れちゃってるインシデント", "SLA違反のインシデント"],
  ["経費精算のやり方が載ってる記事", "経費精算の記事"],
])("%s reads as %s", (question, plain) => {
  expect(read(question).status).toBe("complete");
  expect(brief(question)).toBe(brief(plain));
});

describe("fiscal years and parts of a month", () =>
  test.each([
    ["今年度のインシデント", "incident sys_created_onBETWEEN2026-04-01@2027-03-31"],
    ["昨年度の下期のインシデント", "incident sys_created_onBETWEEN2025-10-01@2026-03-31"],
    ["上期（4月〜6月）のインシデント", "incident sys_created_onBETWEEN2026-04-01@2026-06-30"],
    ["昨年度（4月〜6月）のインシデント", "unclear"],
    ["今度の三連休の変更", "change_request start_dateBETWEEN2026-11-21@2026-11-23"],
    ["この前の三連休のインシデント", "incident sys_created_onBETWEEN2026-10-10@2026-10-12"],
    ["21日から23日に予定されている変更", "change_request start_dateBETWEEN2026-11-21@2026-11-23"],
    ["先月中旬のインシデント", "incident sys_created_onBETWEEN2026-10-11@2026-10-20"],
    ["来月後半に予定されている変更", "change_request start_dateBETWEEN2026-12-16@2026-12-31"],
    ["年末年始の変更予定", "change_request start_dateBETWEEN2026-12-29@2027-01-03"],
    [
      "インシデント件数 前年同月比",
      "incident sys_created_onBETWEEN2025-11-01@2025-11-30^ORsys_created_onBETWEEN2026-11-01@2026-11-30 per month of sys_created_on count",
    ],
    ["5営業日以上更新されていないインシデント", "incident sys_updated_on<2026-11-11"],
  ])("%s", reads));

describe("phrases for how records stand", () =>
  test.each([
    ["「保留」のインシデント", "incident state=3"],
    ["解決済みのまま7日以上経過したインシデント", "incident state=6^resolved_at<daysAgo(7)"],
    ["期限を3日以上過ぎているタスク", "task due_date<daysAgo(3)^active=true"],
    [
      "プリンターのインシデントは来ていますか",
      "incident short_descriptionLIKEプリンター^ORdescriptionLIKEプリンター",
    ],
    ["先週は何件未解決だった？", "unclear"],
    ["実施済みの変更", "change_request state=0^ORstate=3"],
    ["承認フェーズにある変更", "change_request approval=requested"],
    [
      "キャンセルと重複を除くインシデント",
      "incident state!=8^ORstateISEMPTY^close_code!=Duplicate^ORclose_codeISEMPTY",
    ],
    ["うちの未着手チケット", "incident assignment_groupDYNAMICd6435e965f510100a9ad2572f2b47744^state=1"],
  ])("%s", reads));

describe("a reason that says whose records are meant, or what they are for", () =>
  test.each([
    ["佐藤さんが今日お休みなので、担当しているチケットを見せて", `incident ${OPEN}^assigned_to=hanako`],
    ["佐藤さんから電話です。対応中のチケットはありますか", "incident caller_id=hanako^state=2"],
    ["テスト計画のない変更を差し戻したいので一覧ください", "change_request test_planISEMPTY"],
  ])("%s", reads));

describe("figures and rankings", () =>
  test.each([
    [
      "佐藤さんの先月の解決件数",
      "incident resolved_by=hanako^resolved_at:LastMonth^resolved_atISNOTEMPTY count",
    ],
    ["解決が遅いのはどのチーム？", "incident avg calendar_stc by assignment_group"],
    ["インシデントのカテゴリの割合", "incident share groups count by category"],
    ["担当グループ別の平均解決時間を集計", "incident avg calendar_stc by assignment_group"],
    ["次の計画停止はいつ？", "cmdb_ci_outage begin>nowNoTZ()^type=planned^ORDERBYbegin limit 1"],
    ["最後にP1が起きたのはいつ？", "incident priority=1^ORDERBYDESCsys_created_on limit 1"],
  ])("%s", reads));

describe("the table, where its word is also part of another", () =>
  test.each([
    [
      "自分宛ての承認依頼を依頼日の古い順に",
      "sysapproval_approver approver=getUserID()^state=requested^ORDERBYsys_created_on",
    ],
    ["カタログアイテムごとの申請件数", "sc_req_item count by cat_item"],
    ["メンバーがいないグループってある？", "sys_user_group RLQUERYsys_user_grmember.group,=0^ENDRLQUERY"],
  ])("%s", reads));

describe("a span of hours ends on the day that it names", () =>
  test.each([
    ["6月1日の9時から12時のインシデント", "'2026-06-01','12:00:00'"],
    ["6月1日の22時から6時のインシデント", "'2026-06-02','06:00:00'"],
    ["6月1日の午後1時から3時のインシデント", "'2026-06-01','15:00:00'"],
  ])("%s", (question, part) => expect(encode(read(question).query)).toContain(part)));

test("a field that is said once holds for both texts", () =>
  reads(
    "件名に「VPN」を含み「接続」を含まないインシデント",
    "incident short_descriptionLIKEVPN^short_descriptionNOT LIKE接続^ORshort_descriptionISEMPTY",
  ));

describe("entering a state has a date only where it ends the work", () =>
  test.each([
    ["今日ステータスが解決済みになったインシデント", "incident resolved_at:Today"],
    ["先週キャンセルになった変更", "change_request state=4^closed_at:LastWeek"],
    ["昨日保留になったインシデント", "unclear"],
    ["今日P1になったインシデント", "unclear"],
    ["今日未割り当てになったインシデント", "unclear"],
    ["今日私に割り当てられたインシデント", "unclear"],
  ])("%s", reads));

describe("words that say more than their parts", () =>
  test.each([
    [
      "データ消失に関するインシデント",
      "incident short_descriptionLIKEデータ消失^ORdescriptionLIKEデータ消失",
    ],
    ["解決したインシデントの件数", "incident resolved_atISNOTEMPTY count"],
    ["成功しなかった変更", "change_request close_codeISNOTEMPTY^close_code!=successful"],
    ["2週間前から未解決のインシデント", `incident sys_created_on<daysAgo(14)^${OPEN}`],
    ["サーバーのメーカーとIPアドレスを取得", "cmdb_ci_server"],
  ])("%s", reads));

describe("a particle says what a person did", () =>
  test.each([
    ["佐藤さんに依頼したタスク", "task assigned_to=hanako"],
    ["佐藤さんが昨日完了したインシデント", "incident resolved_by=hanako^resolved_at:Yesterday"],
    [
      "VPNについて出したチケット",
      "incident short_descriptionLIKEVPN^ORdescriptionLIKEVPN^caller_id=getUserID()",
    ],
    ["佐藤さんと同じ部署の人", "unclear"],
    [
      "佐藤さんが承認しなければならない変更",
      "change_request RLQUERYsysapproval_approver.sysapproval,>=1^approver=hanako^state=requested^ENDRLQUERY",
    ],
    ["佐藤さんが回したインシデント", "unclear"],
    ["佐藤さんが保留にしたインシデント", "unclear"],
  ])("%s", reads));

describe("a question that a list would answer wrongly", () =>
  test.each([
    ["P1は全部解決済みですか", "unclear"],
    ["積み残しは先月より減っていますか", "unclear"],
    ["先月の土日に起票されたインシデント", "unclear"],
    ["過去3か月の週末の変更", "unclear"],
    ["3月のインシデント件数を前年同月と比較して", "unclear"],
    ["メモが入っていないインシデント", "unclear"],
    ["先月一番のインシデント", "unclear"],
  ])("is declined: %s", reads));

describe("the whole of a percentage is the noun at the end", () =>
  test.each([
    ["再オープンされたP1の割合", "incident priority=1 share priority=1^reopen_count>0 count"],
    ["未解決のうちP1の割合", `incident ${OPEN} share ${OPEN}^priority=1 count`],
  ])("%s", reads));
