import type { Patterns, Words } from "../grammar.ts";
import { EACH_HAS, KEEPS_FAILING, LOAD_SPREAD, RATE, SLA, TICKETS } from "./phrases.ts";

const RESOLVE = "(resolver | resolverse | resolverl* | solucionar | solucionarse | solucionarl* | arreglar)";
const CLOSE = "(cerrar | cerrarse | cerrarl* | completar | completarse | entregar | entregarse | tramitar)";
const RISING =
  "(subiendo | aumentando | creciendo | mejorando | subido | aumentado | crecido | subieron | aumentaron | suben)";
const FALLING =
  "(bajando | disminuyendo | empeorando | bajado | disminuido | bajaron | disminuyeron | bajan)";
const HOW_LONG = "(cuánto [tiempo] | cuántas horas | cuántos días | qué tan rápido)";
const MORE = "(más | menos) [o (más | menos)]";
const HAVING =
  "(con | [que] (tiene | tienen | tuvo | tuvieron | genera | generan | acumula | acumulan | (ha | han) (tenido | generado)))";
const MEMBER = "(miembro | integrante | técnic* | agente | analista | persona)";
const TOP = "[[top] <number>]";

export const measureWords: Words = {
  cue: {
    habit: "(los | cada) (lunes | martes | miércoles | jueves | viernes | sábado* | domingo*)",
    toCome: "(va | van) a | será | serán",
    nowadays: "hoy en día",
    howLong: HOW_LONG,
    toResolve: RESOLVE,
    toClose: CLOSE,
    than: `que (ayer | en | el (mes | año | trimestre | anterior | pasado) | la (semana | anterior
        | pasada)) | que [el | la] (anterior | pasad*) | que (el | la) pasad*`,
    sorted: "ordenad*",
    tally: "número de | cantidad de",
    howMany: "cuántos | cuántas | porcentaje | % | proporción",
    howChanged: "cómo (ha | han)",
    compare: "compara | comparar | compárame | comparación | comparativa",
  },
};

/** How long work takes, how figures move, and what they are ranked by. */
export const measures: Patterns = {
  asksPace: `${HOW_LONG}`,
  paceWords: `en (${RESOLVE} | ${CLOSE})
    | [se | nos | le | les] (tarda | tardan | tardamos | tardó | tardaron | demora | demoran | demoramos
      | demoró | suele tardar | suelen tardar | (está | están | estamos) (tardando | demorando))
    | [nos | le] (toma | lleva) (${RESOLVE} | ${CLOSE}) | de media | (en | de) promedio | por término medio
    | normalmente | nos (toma | lleva | cuesta) | ${RESOLVE} | en resolver sus ${TICKETS}`,
  endedWithin: "<verb> (en | dentro de [<the>]) <duration> [o menos]",
  rises: `[están | está | van | va] (${RISING} | ${FALLING}) [o [han] (${RISING} | ${FALLING} | (siguen
      | seguimos) igual)] | cuánto [han | ha] (${RISING} | ${FALLING}) [o (${RISING} | ${FALLING})]
    | en qué porcentaje [han | ha] (${RISING} | ${FALLING})`,
  hasMoved: "cambiado | variado",
  comparison: `(hemos tenido | tuvimos | tenemos | hubo | ha habido | hay | entraron | han entrado)
      más o menos`,
  comparedPeriods: `[en] <period> que [en] [<the>] <period2>
    | [en] <period> (respecto (a | al | de) | que [en]) [<the>] <period2>`,
  moreOrFewer: `${MORE} | ${MORE} [${TICKETS}] (, | :)`,
  reassignmentRate: `${RATE} de reasignación`,
  cancellationRate: `${RATE} de cancelación`,
  approvalRate: `${RATE} de aprobación`,
  rejectionRate: `${RATE} de rechazo*`,
  distinctValues: "<fields> (distint* | diferente* | únic*)",
  perMember: `(por [cada] | de cada | para cada) ${MEMBER} (de | del) <references>
    | entre (la gente | los (miembros | integrantes | técnicos | agentes) | las personas) (de | del)
      <references> | cada (uno | una) (de | del | en) <references>`,
  topOfClass: `${TOP} <table> ${HAVING} <extreme> [(número | cantidad) de] | ${TOP} <table> que <extreme>
    | top [<number>] [de] <table> [por (número | cantidad) de]`,
  topUsers: `${TOP} (usuari* | emplead*) (${HAVING} | que) <extreme> [(número | cantidad) de]
    | top [<number>] [de] (usuarios | empleados) [por (número | cantidad) de]`,
  mostAged: "(acumula | acumulan) <extreme> (<table> | <noun>) de <when>",
  mostOpen: `<extreme> (carga [de trabajo] | trabajo [pendiente] | backlog)
    | (va | anda | está) <extreme> cargad* [de trabajo]`,
  lastTime: `cuándo fue [<the>] últim* [vez que (hubo | tuvimos)]
    | cuándo se [le] (hizo | aplicó | abrió | reportó) <the> últim* | (el último | la última) que`,
  mostBreached: `(sla* | ans) [que] (más se (incumple | incumplen) | se (incumple | incumplen) más
      | más incumplid*)`,
  perRecord: "por (<table> | <noun>)",
  eachOfPast: "(en | de | para) cada (uno | una) de <the> últim* <duration>",
  hasPriorities: "(con | tiene | tienen) [algún | alguna] <values> [<status>]",
  neverReassigned: `sin (pasar por (otro | más de un) (grupo | equipo) | reasignar | reasignarse
      | ser reasignad*)`,
  mostIncidents: `${HAVING} <extreme> (incidencias | incidentes | tickets) [asociad* | vinculad*
      | relacionad*]`,
  fastest: `(resuelve | resuelven) más rápido | más rápid* (en resolver | resolviendo)
    | mejor tiempo [medio | promedio] de (resolución | solución)`,
  inUnit: "en (horas | días | minutos)",
  resolutionRate: `${RATE} de resolución`,
  closureRate: `${RATE} de cierre`,
  whoIsFastest: "quién (resuelve más rápido | es (el | la) más rápid* [en resolver | resolviendo])",
  mostOutages: `${TOP} servicios ${HAVING} <extreme> [(número | cantidad) de]
    | [qué] (sistema* | servicio* | aplicación*) [que] (<extreme> se (cae | caen | ha caído | han caído
      | cayó) | se (cae | caen | ha caído | han caído | cayó) <extreme>)`,
  comparedWithNow: `(que | (respecto | frente) (a | al) | (comparad* | en comparación) con | vs [.]
      | contra | [vamos | estamos | va] (mejor | peor) [o (mejor | peor)] que) [en] [<the>] (<calendar>
      | <unit> (pasad* | anterior) | pasad* <unit>)
    | cómo (vamos | estamos) (respecto (a | al) | frente (a | al) | (comparado | en comparación) con)
      [<the>] <unit> (pasad* | anterior)`,
  loadOfTeam: `(${LOAD_SPREAD} | ${EACH_HAS}) (entre | en | de | del) [(la gente | los (miembros
      | integrantes | técnicos | agentes)) (de | del)] <references>
    | lleva cada (uno | una) (de | del | en) <references>`,
  attainmentOf: `cómo (va | van | está | anda) <references> (con | de | en) [el cumplimiento de] ${SLA}
    | (porcentaje | %) (sla | ans) [de] <references>`,
  howBusy: `(cómo (va | anda | está) de (carga | trabajo) | cuánta carga [de trabajo] tiene
      | qué tan (cargad* | saturad*) está) <references>
    | cómo (va | anda | está) <references> de (carga | trabajo)`,
  keepsBreaking: `${KEEPS_FAILING}
    | sistemas (con | que (tienen | generan | acumulan)) más (fallos | fallas | incidencias | incidentes
      | tickets)`,
  versusName: `(más | menos) [${TICKETS}] que`,
  paceTrend: `(estamos | vamos) (resolviendo más rápido | tardando (más | menos)) [o (más | menos)]
      [en resolver] | resolvemos más rápido que antes`,
  rankedValues: "<fields> (recurrente* | reincidente*)",
  groupExcept: "[agrupad*] por <field> [,] <not> <predicate>",
};
