import type { Patterns } from "../grammar.ts";
import { HAS, MOST_REPORTED, MOST_WANTED } from "./phrases.ts";

/** Rankings and orders that name no field. */
export const rankings: Patterns = {
  mostOrdered: `[artículo* | elemento* | producto*] [(de | del) catálogo] más (pedid* | solicitad*)
      [del catálogo] | lo que más se pide [(en el | del) catálogo]
    | (artículo* | elemento* | producto*) [del catálogo] [que] (más se (pide | piden | solicita
      | solicitan) | se (pide | piden | solicita | solicitan) más)
    | (se pide | piden | pide la gente) más [(en el | del) catálogo]
    | [<the>] <number> (artículo* | elemento* | producto* | cosas) [(de | del) catálogo] [que]
      (más (pedid* | solicitad* | se (piden | solicitan | pidieron | han pedido)) | se (piden | pidieron)
      más) [del catálogo] | ${MOST_WANTED} [(del | en el) catálogo]`,
  latestOne: `(último | última) (<table> | <noun>) | (<table> | <noun>) más reciente
    | (último | última) (<table> | <noun>) [que se] <verb>`,
  nextOne: `próxim* <table> [programad* | planificad*] | siguiente <table>
    | [para] cuándo (está | hay) (previst* | programad* | planificad*) <the> próxim* <table>`,
  mostUrgent: `[<the>] más (urgente* | importante* | crític*) primero
    | (primero | empezando por) [<the> | lo] más (urgente* | importante* | crític*)
    | más (urgente* | importante* | crític* | grave* | prioritari*) | por (orden de) importancia
    | por importancia | (atender | hacer | coger | sacar | mirar | resolver) primero`,
  ageBands: `(desglose | desglosad* | distribución | reparto | repartid* | agrupad*)
      [(de | del) [los | las] (incidencias | incidentes | tickets | backlog) [abiert* | pendientes]]
      por antigüedad
    | por (tramos | rangos) de antigüedad`,
  totalSpent: `cuánto (hemos | llevamos | se ha) gastado | gasto total
    | (cuánto [dinero] | cuánta plata) (gastamos | se gastó | invertimos | (hemos | se ha) (gastado
      | invertido)) | (cuánto dinero | cuánta plata) suman | cuánto suman
    | cuánto [dinero] (nos | se) (hemos | ha | han) gastado
    | cuánto (nos (costaron | costó | han costado) | llevamos invertido) | (valor | inversión) total
    | cuánto [dinero] (tenemos | hay | llevamos) (invertido | inmovilizado) | gasto
    | cuánto vale (todo | en total) | cuánto vale <the>`,
  whoInGroup: `(quién | quiénes | qué (técnic* | agente* | persona* | analista*)) (de | del | en)
      <references> (${HAS} | [ha | han] <verb>)
    | (quién | quiénes | qué (técnic* | agente* | persona* | analista*)) (de | del | en)
      <references> (anda | va | está) [con] | a quién (de | del | en) <references>
    | (quién | quiénes | qué (técnic* | agente* | persona*)) (del | en el) (equipo | grupo) (${HAS}
      | [ha | han] <verb> | (anda | va | está) [con])
    | (quién | quiénes) de los míos (${HAS} | [ha | han] <verb> | anda | va | está)`,
  byClass: "(por | qué) <table>",
  alphabetical: "alfabéticamente | (en | por) orden alfabético",
  leastViewed: "menos (vist* | leíd* | consultad*)",
  closestToBreach: `más (cerca de | próxim* a) incumplir [(el | su) sla]
    | más (cerca de | próxim* a) (vencer | incumplirse)`,
  commonIssues: `tipos de (incidencia* | incidente*) más (comunes | frecuentes)
    | (incidencias | incidentes | motivos) más (comunes | frecuentes | habituales | repetid* | recurrentes)
    | tipos de (incidencia* | incidente*) más habituales | (top | principales) categorías
    | (de | sobre) qué (tema | temas | se (queja | quejan)) [más]
    | de qué se queja (más la gente | la gente más) | de qué se quejan más los usuarios | ${MOST_REPORTED}
    | principal* motivo* de (llamada* | contacto)`,
  nextFew: "(próxim* | siguientes) <number> <table> [programad* | planificad*] | <number> próxim* <table>",
  soonestFirst: `[<the>] más (próxim* | cercan*) primero | primero <the> más (próxim* | cercan*)
    | vence (antes | primero)`,
  recentlyEnded: "<values> (recientemente | últimamente | hace poco)",
  whoHoldsApprovals: `quién (tiene | acumula) (paradas | retenidas)
    | quién (está (frenando | reteniendo | bloqueando) | frena | retiene)`,
  whichBase: "qué base de conocimiento* (tiene | contiene)",
  lastFew: "(últim* <number> | <number> últim*) [(<table> | <noun>) (cread* | recibid*)]",
  byApplication: "(por | de cada) aplicación | qué aplicación (tiene | tuvo | genera)",
  byDatabase: "(por | de cada) base de datos",
  mostDowntime: `[top [<number>]] (servicios | sistemas | cis) (por | con más) (tiempo de (inactividad
      | caída | indisponibilidad) | horas de caída)`,
  mostChanged: "[qué] (sistemas | cis) [que] (se (cambian | tocan) más | más se (cambian | tocan))",
  mostLoaded: "[va | anda | está] <extreme> (saturad* | sobrecargad* | ocupad* | cargad*) [de trabajo]",
  longestRunning: "de mayor duración | que más duraron | más larg*",
};
