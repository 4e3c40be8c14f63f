import type { Patterns } from "../grammar.ts";
import { RATE, SLA } from "./phrases.ts";

const GROUPED =
  "[agrupad* | agrupa | agrupar | agrupando | desglosad* | desglose | repartid* | distribuid* | separad* | discriminad*]";
const SHARE = "(porcentaje | % de | qué % | proporción | tanto por ciento | qué parte | fracción)";

function per(unit: string, adjective: string): string {
  return `(${GROUPED} (por | x) | [en | de | para | por] cada | <verb> (por | cada)) (${unit}) [y [por] <fields>]
    | ${GROUPED} por <fields> (y | ,) (${unit}) | (${unit}) (a | por | tras) (${unit})
    | [en] qué (${unit}) (tuvo | hubo | tuvimos | ha habido) (más | el mayor (número | volumen) de)
    | (evolución | tendencia | desglose | serie | volumen | conteo | recuento | total* | de (forma | manera)) ${adjective}
    | ${GROUPED} por <fields> y por (${unit}) | [en] qué (${unit}) [se] <verb> más | (${unit}) (con más | pico)
    | [en] qué (${unit}) (hubo | tuvimos | fue) el pico de`;
}

/** Trends, comparisons of periods, and percentages. */
export const trends: Patterns = {
  perDay: `${per("día*", "diari*")} | diariamente | al día | por fecha`,
  perWeek: `${per("semana*", "semanal")} | semanalmente | a la semana`,
  perMonth: `${per("mes | meses", "mensual")} | mensualmente | al mes`,
  perQuarter: `${per("trimestre*", "trimestral")} | trimestralmente`,
  perYear: `${per("año*", "anual")} | anualmente`,
  daily: "diari*",
  weekly: "semanal | semanales",
  monthly: "mensual | mensuales",
  quarterly: "trimestral | trimestrales",
  yearly: "anual | anuales",
  overTime: `tendencia* | evolución | a lo largo del tiempo | cómo (ha | han) evolucionado | serie temporal
    | histórico | cómo (ha | han) (variado | ido)
    | (suben | subiendo | aumentan | aumentando) o (bajan | bajando | disminuyen | disminuyendo)`,
  comparison: "compara | comparar | compárame | comparación | comparativa | variación [interanual]",
  comparedPeriods: `[en | de] [<the>] <period> (vs [.] | versus | contra | frente (a | al) | respecto (a
      | al) | (comparad* | en comparación) con) [<the>] <period2>
    | (compara | comparar | compárame) [<the>] <period> con [<the>] <period2>
    | (variación | diferencia | comparación | comparativa) entre [<the>] <period> y [<the>] <period2>`,
  weekdayAndDate: "<weekday> [,] <date>",
  weekdayRange: "(del | desde el) <weekday> <day> (al | hasta el) <weekday2> <date>",

  openingShare: "%",
  share: `${SHARE} | en porcentaje | porcentajes | (distribución | reparto | desglose) porcentual | tasa de
    | (en | con) % | qué peso tiene | con (su | el) porcentaje`,
  outOf: "(sobre el | del | respecto (al | del)) total [de] | (sobre | entre) tod* <the> | sobre (los | las)",
  shareVerb: "representan | suponen | corresponde* a",
  slaAttainment: `[${RATE} de] cumplimiento (de | del) ${SLA} | cumplimiento ${SLA}
    | ${SLA} [:] ${RATE} de cumplimiento | ${RATE} de cumplimiento
    | (cómo (vamos | estamos) (con | de | en) | (estamos | vamos) cumpliendo [con]) ${SLA}
    | qué tal (vamos | estamos) (con | de | en) ${SLA}
    | cómo nos (fue | va | ha ido | está yendo) (con | en) ${SLA}`,
  bestAttainment: `mejor cumplimiento (de | del) ${SLA}
    | (va | van | está | están | anda) mejor (de | en | con) ${SLA} | mejor (cumple | cumplen) ${SLA}`,
  worstAttainment: `peor cumplimiento (de | del) ${SLA}
    | (va | van | está | están | anda) peor (de | en | con) ${SLA} | peor (cumple | cumplen) ${SLA}`,
  breachRate: `${RATE} de incumplimiento* [(de | del) ${SLA}]`,
  reopenRate: `${RATE} de reapertura* | ${RATE} de reabiert* | ${RATE} reapertura*`,
  successRate: `${RATE} de éxito`,
  failureRate: `${RATE} de (fallo* | fracaso*)`,
  metSla: `[<verb>] (dentro (del | de) | en plazo (del | de)) ${SLA}
    | (cumplieron | cumplen | cumplió | cumplido | cumpliendo) [con] ${SLA} | con ${SLA} cumplid*
    | [<verb>] (a tiempo | en plazo | dentro (de | del) plazo) | cumplimos [con] ${SLA}`,
  missedSla: `(no [<is>] [<verb>] dentro | <verb> fuera) (del | de) ${SLA}`,
  stillWithinSla: `(todavía | aún | siguen) dentro (del | de) ${SLA}`,
  met: "cumplid* | [se] cumplieron | cumplimos | (hemos | se han) cumplido",
  versus: `vs [.] | versus | frente a | contra | (comparad* | en comparación) con
    | y (cuántos | cuántas | qué (parte | porcentaje)) (por | en | de)`,
  shareOfWhole: "como (porcentaje | % | proporción) (de | del | sobre) [[el] total [de]]",
  closingShare: "%",
  totalBy: "<field> por <fields>",
  creationTrend: "(tendencia | evolución) de (creación | entrada | altas)",
  resolutionTrend: "(tendencia | evolución) de (resoluciones | resueltos | resueltas)",
  closureTrend: "(tendencia | evolución) de cierres",
  comparedWith: "con",
};
