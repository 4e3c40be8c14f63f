import type { Patterns } from "../grammar.ts";
import { NONE } from "./inflections.ts";

const HOLIDAYS = "([今度の | 次の | この] 連休 | お盆 | ゴールデンウィーク)";
/** A holiday may be named before its dates: 三連休、21日から23日. */
const NAMED = `[(${HOLIDAYS} | [今度の | この] 三連休 | 年末年始) [中] [、 | の]]`;
const MONTH = "(<date> | <calendar>) [の]";
const FISCAL_YEAR = "(<year> 度 | 今期)";
const UP_TO = "(から | ~ | 〜)";

/** Dates, periods and times of day. */
export const periods: Patterns = {
  halfYear: "半年 [間]",
  year: "<number> 年",
  quarter: "第 <number> 四半期 | <number> q",
  month: "<number> 月",
  day: "<number> 日",
  date: "<year> [の] (<month> [<day>] | <quarter>)",
  bareYear: "<number> 年",
  dayOfMonth: "<calendar> [の] <day>",
  dateRange: `${NAMED} <date> から (<date2> | <day2>) [まで | の間 | にかけて | までの間]
    | <date> (- | ~ | 〜) (<date2> | <day2>) (まで | の間)`,
  periodRange: `<period> ${UP_TO} <period2> [まで | の間 | にかけて | までの間]`,
  monthsOfYear: "<year> [の] <month> (<and> | <or>) <month2>",
  weekdayOfWeek: "<calendar> [の] <weekday>",
  weekdaysOfWeek: "<calendar> [の] <weekday> (から | ~ | 〜) <weekday2> [まで]",
  weekend: "週末 | 土日",
  lastWeekend: "先週 [の週] 末 | (先週 | この前) の土日",
  thisWeekend: "今週 [の週] 末 | この週末 | (今週 | 今度 | 次) の土日 | (今度 | 次) の週末",
  nextWeekend: "来週 [の週] 末 | 来週 [の] 土日",

  past: "(過去 | 直近 | 最近 | ここ | この) [の] <duration> [以内] | <duration> 前から [今 | 現在 | 今日] [まで]",
  coming: `(今後 | これから | 向こう | この先 | 次の) <duration> [以内]
    | (本日 | 今日) (以降 | から) [の] <duration> [以内] | あと <duration> [以内]`,
  pastOrComing: "<duration> 以内",
  ago: "<duration> 前",
  later: "<duration> 後",
  aged: "<duration> (<bound> [も] 前 | より [も] 前 | 前より前)",
  bareSpan: "<duration> [分]",
  when: `<period> (中 | 内 | の間 | 分 | 付 [け] | のうちに | 全体 | を通して | の期間 [中 | 内] | 期間中)
    | <period> の (凍結 | 変更凍結) 期間`,
  sinceThen: "<period> 以来",
  since: `<period> (以降 | 以後 | から [の] | に入って [から] | になって [から])
    | <period> [の] (頭 | 初め | 始め | 初) (から | 以降)
    | <period> [[の] (頭 | 初め | 始め | 初)] から (今 | 現在 | 今日 | 本日) まで`,
  after: "<period> (より [も] | の) (後 | あと)",
  before: "<period> より [も] (前 | 以前) | <period> より [も] 前から",
  until: "<period> (まで | 以前 | いっぱい | 中まで | [の] (末 [日] | 終わり) まで) | <period> 以前から",
  sinceStart: "<unit> (初 | 頭 | 初め) (から | 以降 | 来) [(今 | 現在 | 今日 | 本日) まで]",
  untilEnd: "<unit> 末まで",

  clock: "<number> 時 [<number2> 分]",
  morningClock: `午前 <number> 時 [<number2> 分]
    | 朝 [の] <number> 時 [<number2> 分]`,
  afternoonClock: `午後 <number> 時 [<number2> 分]
    | (夕方 | 夜) [の] <number> 時 [<number2> 分]`,
  moment: "<period> の <clock>",
  momentToday: "今 <clock>",
  lastNight: "(昨夜 | 昨晩 | ゆうべ) [の] <clock>",
  sinceMoment: "<moment> (以降 | から | 以後)",
  beforeMoment: "<moment> (まで | より前 | 以前)",

  timeOfDay: `夜間 | 深夜 | 未明 | 夜中 | 平日 | (営業 | 業務 | 勤務) 時間 (内 | 外) | 時間外
    | (先月 | 今月 | 来月 | 先々月 | 今年 | 去年 | 昨年) [の] (土日 | 週末 | 休日) | 休日 | 祝日 | 深夜帯 | 日中
    | (週末 | 土日) に (発生する | 起きる | 来る | 多い)`,
  vaguePeriod: `(ここ | この | 過去 | 直近) 数 <unit> | <number> 営業日 [以内] | (前 | 来 | 昨) 期 | ${HOLIDAYS} | 年末
    | 年始 | 昼休み | (今日 | 本日 | 明日 | 今週 | 来週 | 午後 | 次回 | 今度) [の] cab | <number> 月 [の] (土日 | 週末)`,
  weekOfMonth: "<date> [の] <ordinal> 週 [目]",
  weekOfDay: "<period> の週",
  restOfUnit: "(今日 | 本日) の残り | (今日 | 本日) この (後 | あと) | <unit> 内 [に]",
  momentSpan: "<moment> (から | ~ | 〜) <moment2> [まで | の間]",
  morning: "今朝 | けさ | 午前中 | <period> [の] (午前 [中] | 朝) | 朝 (イチ | いち | 一番)",
  afternoon: "<period> [の] 午後",
  evening: "<period> [の] 夕方",
  night: "<period> [の] (夜 | 晩 | 夜間)",
  pastNight: "昨夜 | 昨晩 | ゆうべ | 昨日の夜中 | 昨日の深夜",
  tonight: "今夜 | 今晩",
  wholePeriod: "<calendar> [の] <duration>",
  lastWeekOfMonth: "<date> [の] 最終週",
  pastWorkingDays: "(過去 | 直近) <number> 営業日 [以内]",
  comingWorkingDays: "(今後 | 次の) <number> 営業日 [以内]",
  forTonight: "(今夜 | 今晩) の",
  eraYear: "令和 <number> 年",
  sameMonthLastYear: "(前年 | 昨年 | 去年) [の] 同月",
  fiscalYear: `${FISCAL_YEAR} [[の] <quarter>] | 年度`,
  firstFiscalHalf: `[${FISCAL_YEAR} [の]] 上 [半] 期 | <year> [の] 上期`,
  secondFiscalHalf: `[${FISCAL_YEAR} [の]] 下 [半] 期 | <year> [の] 下期`,
  earlyHalf: `${MONTH} 前半`,
  lateHalf: `${MONTH} 後半`,
  earlyThird: `${MONTH} (上旬 | 初旬)`,
  middleThird: `${MONTH} 中旬`,
  lateThird: `${MONTH} 下旬`,
  newYearHoliday: "年末年始 [の休み | 休暇]",
  overnight: "夜のうち | 夜の間 | 一晩 | (夜間 | 夜中) に何か",
  noon: "正午",
  idleWorkingDays: `<number> 営業日 (以上 | 間) [も] (<verb> (<didNot> | ${NONE} | なし) | 未更新 | 動き ${NONE} | 放置 [<did>])`,
  restatedPeriod: "<period> \\( <when> \\) | <period> の (凍結 | 休み | 休暇) [期間] [、] <when>",
  nextLongWeekend: "(今度 | 次 | 今週末) の (三 | 3) 連休",
  lastLongWeekend: "(この前 | 前回 | 先日) の (三 | 3) 連休",
  longWeekend: "[この] (三 | 3) 連休",
  dayRange: `${NAMED} <day> ${UP_TO} <day2> [まで | の間 | にかけて]`,
  clockSpan: `<period> [の | 、] <clock> ${UP_TO} <clock2> [まで | の間]`,
  afternoonSpan: `<period> [の] (午後 | 夕方 | 夜) [の] <number> 時 ${UP_TO} <number2> 時 [まで | の間]`,
  wholeUnits: "(過去 | 直近) [の] 丸 <number> <unit>",
  period: "<when> に",
};
