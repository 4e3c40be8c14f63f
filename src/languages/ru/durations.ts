import type { Patterns } from "../grammar.ts";
import { APPROVAL } from "./parts.ts";

const LONGER = "(<compare> <duration> | <duration> <bound>)";
const WAS_DOWN = "(лежал* | простаивал* | не работал* | был* (недоступен | недоступна))";
const PERCENT = "(% | процент*)";

/** How long things took or have left: outages, resolutions and SLAs. */
export const durations: Patterns = {
  longest: "[сначала | начиная с] сам* (долг* | длительн* | продолжительн*) [сначала | сверху | первыми]",
  shortest: "сам* коротк*",
  lasting: `[длил* | продлил* | длившиеся | продолжал* | длительностью | продолжительностью] ${LONGER}`,
  totalDowntime: `(общее | суммарное) время простоя
    | <fn> (время | длительност*) (простоя | простоев | недоступности)
    | сколько [всего] (часов | минут) (лежал* | простаивал* | простоя)`,
  resolvedIn: `(решённ* | решили) (<compare> [чем] за | за <compare>) <duration>
    | (решён* | решил* | устранён* ) (<compare> [чем] за | за <compare>) <duration>
    | решённ* <compare> <duration>`,
  slaElapsed: `(израсходован* | истекло | прошло | использован* | потрачен* | съеден*) [на] [<compare>] [на]
      <number> ${PERCENT} [<bound>] [времени] [sla]`,
  asksTimeLeft: `сколько времени осталось
    | сколько [ещё] (осталось [времени] | времени [осталось]) до (нарушения | срыва | истечения | просрочки)`,
  breachedResponse: `(нарушил* | нарушен* | нарушени* | просрочен*) sla [по | на] [времени] (реакци*
      | реагировани* | отклик*)`,
  breachedResolution: "(нарушил* | нарушен* | нарушени* | просрочен*) sla [по | на] [времени] решени*",
  slaTimeLeft: `[до (нарушения | срыва | истечения) [sla]] остал* ${LONGER} [до (нарушения | срыва
      | истечения) [sla]]`,
  responseSla: "[по | на] [времени | время] (реакци* | реагировани* | отклик*)",
  resolutionSla: "(по | на) решени*",
  bareAge: "<compare> <duration>",
  pendingFor: `(в ожидании | ожидает* | ждут | ждёт | висит* | [висит*] на ${APPROVAL} | без (ответа
      | решения)) [уже] ${LONGER}`,
  typicalResolution: "(время | скорость) решения",
  slaStage: "sla [котор*] [сейчас] <values>",
  missedMost: `<extreme> (срывает* | нарушает* | нарушал* | нарушил* | срывал*) sla
    | (срывает* | нарушает* | нарушал* | нарушил*) sla <extreme>`,
  outageHappened: "(был* | случил* | произошл*) <when>",
  outageLength: "(сколько | как долго) (длил* | продолжал*)",
  runningSlas: "запущен* | тикает* | идущ*",
  bareSpan: "<duration>",
  wentDown: `[был*] [ли] <references> (падал* | лежал* | был* (недоступен | недоступна)) <when>
    | (падал* | лежал*) [ли] <references> <when> | <when> (падал* | лежал*) <references>
    | <references> <when> (падал* | лежал*)`,
  lastDown: `когда (<references> ([в] последний раз (падал* | лежал*) | (падал* | лежал*) [в] последний раз)
      | [в] последний раз (падал* | лежал*) <references>)`,
  downFor: `(сколько [всего] [времени] | как долго) (<references> ${WAS_DOWN} | ${WAS_DOWN} <references>)`,
  missed: "нарушил* | сорвал* | сорван* | просрочил* | провалил*",
  undecided: "не (рассмотрен* | обработан*) | без (ответа | решения) | завис* | зависш*",
  tookUnder: "(меньше | менее | быстрее) чем за <duration>",
  bareUnit: "<unit>",
};
