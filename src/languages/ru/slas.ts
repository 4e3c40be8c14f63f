import type { Patterns } from "../grammar.ts";
import { SLA, WILL_BREACH } from "./parts.ts";

const IN_TIME = `(уложил* | укладывается* | укладываемся | успеваем | успели | вписал*)`;
const BURNS = `(горит* | поджимает | сгорает* | нарушат | ${WILL_BREACH})`;

/** SLAs that were met, or are running out. */
export const slas: Patterns = {
  asksBreach: `[не] ${IN_TIME} [ли] [мы] (в (срок | сроки | ${SLA}) | по (срокам | ${SLA}))
    | [не] (нарушен* | нарушил* | просрочен* | сгорел* | соблюдён* | соблюли) [ли] ${SLA}
    | ${SLA} [не] (нарушен* | соблюдён*) | на сколько (превысили | просрочили | нарушили) ${SLA}
    | успеем [ли] (по | в) ${SLA}`,
  breachingWhen: `<when> [уже] ${BURNS} ${SLA} | ${BURNS} ${SLA} <when>
    | ${SLA} [котор*] (горит* <when> | <when> ${BURNS}) | <when> ${SLA} ${BURNS}
    | (просрочится* | сгорит* | выйдет за срок) <when> | <when> (просрочится* | сгорит*)`,
  slaPast: "(перевалил* | перевалив*) за <number> (% | процент*)",
  resolvedOnTime: "(решили | решаем | решается*) (в срок | вовремя)",
  asksAttainment: `как [у нас] [дела | обстоят дела] с ${SLA} | что у нас с ${SLA}`,
  asksBreachTime: `когда (сгорит | нарушится | истечёт | истекает) ${SLA}
    | (какой | когда) [крайний] (срок | дедлайн) [по] ${SLA}`,
  attainmentOf: `как [дела] у <references> [дела] с ${SLA} | (процент | %) ${SLA} [у] <references>`,
};
