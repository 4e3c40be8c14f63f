import type { Patterns } from "../grammar.ts";
import { ANYONE, COMPLAINED, FAILS, SOME } from "./parts.ts";

const THING = "(<topic> | <quoted> | <name>)";
const DESK = "[в (поддержку | техподдержку | айти | ит)]";
const OF_FAULT =
  "(на | про | о | по | насчёт | по поводу | из за | с) [(проблем* | ошибк* | неполадк*) (с | в)]";

/** What people say is wrong, and their questions about whether it has been reported. */
export const faults: Patterns = {
  atFault: `[[на то] [,] (что | где | когда)] [у (меня | нас | пользователя | человека)] (${FAILS} ${THING}
      | ${THING} [опять | снова | сильно | постоянно | вообще] ${FAILS}) [в <references> | из дома
      | дома] | в <references> ${THING} ${FAILS}`,
  faultFixed: `как [мы] [раньше | обычно | тогда | в прошлый раз] (решали | чинили | лечили | решили
      | починили) [[проблем* | инцидент* | ошибк*] (с | по)] ${THING}`,
  anyFault: `что [${SOME}] (сломано | не работает)`,
  isTroubled: `(проблемы | сбои | неполадки) (с | у) <references> сейчас
    | с <references> (что ${SOME} не так | всё (в порядке | нормально | хорошо | ок))
    | <references> уже (починили | подняли | восстановили | заработал*)
    | <references> работает [,] или [опять | снова | есть | там] (сбой | авария)`,
  faultReported: `(${COMPLAINED} | жалоб* | заводил* | оставлял*) [ли] [уже | ещё] ${DESK} ${OF_FAULT}
      ${THING} | ${ANYONE} [ещё] ${COMPLAINED} ${DESK} ${OF_FAULT} ${THING}
    | ${COMPLAINED} ли ${ANYONE} ${OF_FAULT} ${THING}
    | ${ANYONE} (завёл | заводил* | создал* | оставил*) (инцидент | тикет | заявку | обращение) ${OF_FAULT}
      ${THING}`,
  faultReportedBy: `я [уже] (${COMPLAINED} | написал* | сообщил* | звонил*) ${DESK} ${OF_FAULT} ${THING}`,
  inThePast: "раньше | ранее | до этого",
  aboutFrom: `(${ANYONE} (из | в) <references> | (из | в) <references> ${ANYONE}) ${COMPLAINED}
      ${OF_FAULT} ${THING}`,
  keepsBreaking: `что [у нас] (постоянно | всё время | регулярно | чаще всего) (ломается | падает | сбоит)
    | что [у нас] (ломается | сбоит) чаще всего`,
  withDesk: "(у | в) ит",
};
