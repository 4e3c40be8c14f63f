import type { Patterns } from "../grammar.ts";
import { LASTED, SLA, STUCK } from "./phrases.ts";

const PERCENT = "(% | por ciento)";
const USED = "(consumid* | transcurrid* | agotad* | usad*)";
const TO_RESOLVE = "en (resolver | resolverse | solucionar | solucionarse | resolverl* | solucionarl*)";
const TAKES = `[se | nos] (tarda | tardan | tardamos | tardó | tardaron | demora | demoran | demoramos | demoró | demoraron
  | (está | están | estamos) (tardando | demorando) | (ha | han | hemos) (tardado | demorado))`;
const ON_AVERAGE = "(de media | en promedio | de promedio | por término medio | normalmente)";
const BREACHED =
  "(incumplieron | incumplió | incumplido | incumplen | superaron | no (cumplieron | cumplió))";

/** How long things took or have left: outages, resolutions and SLAs. */
export const durations: Patterns = {
  resolutionTime: `${TAKES} <predicate> ${TO_RESOLVE}
    | (resolución | solución) (tardó | tomó | llevó | demoró) <predicate>`,
  meanClosure: `tiempo <fn> (de | hasta el) (cierre | entrega | cumplimiento | tramitación)
    | tiempo <fn> (en | para) (cerrar | completar)
    | (duración | tiempo) <fn> desde [la | su] (apertura | creación) hasta [el | su] cierre
    | <fn> de (días | horas) (hasta | para) (el cierre | la entrega | cerrar)`,
  longest: "de mayor duración | que más duraron | más larg* [primero]",
  shortest: "de menor duración | que menos duraron | más (cort* | breve*)",
  lasting: "[duró | duraron | (ha | han) durado | de] <compare> <duration> [de duración]",
  totalDowntime: `[cuánto] tiempo [total] de (inactividad | caída | indisponibilidad)
    | (horas | minutos) de (inactividad | caída | indisponibilidad)`,
  resolvedIn: `[se] (resuelt* | solucionad* | resolvieron | solucionaron | resolvimos)
      en <compare> <duration>`,
  slaElapsed: `[${USED} [en]] <compare> [el | un] <number> ${PERCENT} [(de | del) [su] (tiempo | sla | ans)]
      [${USED}] | <number> ${PERCENT} <bound> [${USED}]`,
  asksTimeLeft: `cuánto [tiempo] [le | les] (queda | falta) [a | al]
    | cuánto [tiempo] [le | les] (queda | falta) (de | del) ${SLA} [a | al]
    | cuánto ${SLA} [le] queda [a | al] | cuánto (margen | tiempo) (de | del) ${SLA} [le] queda [a | al]`,
  breachedResponse: `${BREACHED} ${SLA} de respuesta | ${SLA} de respuesta (incumplid* | vencid*)`,
  breachedResolution: `${BREACHED} ${SLA} de resolución | ${SLA} de resolución (incumplid* | vencid*)`,
  meanResolution: `mttr | cuánto [tiempo] ${TAKES} ${ON_AVERAGE} con
    | tiempo* (medio* | promedio) [de | para | en] (resolución | solución | resolver | solucionar
      | reparación) | cuánto [tiempo] ${TAKES} [${ON_AVERAGE}] ${TO_RESOLVE} [${ON_AVERAGE}]
    | (media | promedio) (de | del) tiempo (en | para) (resolver | solucionar)
    | (promedio | media | medio) de resolución
    | (tarda | tardan | demora | demoran) más [tiempo] en (resolver | solucionar)
    | más (tarda | tardan) en (resolver | solucionar)
    | ${ON_AVERAGE} [,] cuánto [tiempo] ${TAKES} ${TO_RESOLVE} | tiempo <fn> de (resolución | solución)`,
  typicalResolution: "tiempo* de (resolución | solución)",
  tookLongest: `<extreme> [tiempo] (tardó | tardaron | demoró | demoraron) ${TO_RESOLVE}
    | (tardó | tardaron | demoró | demoraron) <extreme> [tiempo] ${TO_RESOLVE}`,
  outageLength: "cuánto [tiempo] (duró | duraron)",
  outageHappened: "(ocurrid* | ocurrieron | ocurrió | registrad* | hubo) <when>",
  slaTimeLeft: `[le | les] (queda | quedan) <compare> <duration> [(de | para (incumplir | vencer)) ${SLA}]
    | <compare> <duration> (restante* | para (incumplir | vencer) [${SLA}])`,
  responseSla: "de [primera] respuesta",
  resolutionSla: "de resolución",
  pendingFor: `(pendiente* | esperando | sin (respuesta | responder)) [desde hace | hace | por] <compare>
      <duration>
    | [con | ${LASTED}] <compare> <duration> (en estado solicitado | pendiente* | esperando | sin (respuesta
      | responder | aprobar)) | (${STUCK} | demorad*) [desde hace | hace] <compare> <duration>`,
  slaStage: `${SLA} [<is>] <values>`,
  missedMost: `<extreme> (incumple | incumplen | incumplió | incumplieron) [${SLA}]
    | (incumple | incumplen | incumplió | incumplieron) <extreme> [${SLA}]
    | <extreme> incumplimientos [de ${SLA}] | se (le | les) (ha | han) (vencido | pasado) <extreme> ${SLA}
    | se (salta | saltan | está saltando) <extreme> [${SLA}] | <extreme> se (salta | saltan) [${SLA}]
    | (está | están) incumpliendo <extreme> [${SLA}]`,
  runningSlas: "corriendo",
  bareAge: "<compare> <duration>",
  breachingWhen: `(incumple | incumplen | incumplan) [${SLA}] <when>`,
  unplannedDowntime: "tiempo de (inactividad | caída) no (planificad* | programad*)",
  closureTime: `${TAKES} <predicate> en (cerrar | cerrarse | completarse | entregarse)`,
  slowest: "de resolución más lenta | más lent* (en resolverse | de resolver)",
  resolvedWithin: `[se] (resuelt* | resolvieron | resolvimos | resuelven) (dentro de | en un plazo de
      | en un máximo de) [<the>] <duration>`,
  metResponse: `(cumplieron | cumplió | cumplido | dentro (de | del)) ${SLA} de respuesta`,
  metResolution: `(cumplieron | cumplió | cumplido | dentro (de | del)) ${SLA} de resolución`,
};
