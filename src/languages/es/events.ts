import type { Patterns } from "../grammar.ts";
import { HAS, IT, JUST_NOW, LASTED, SLA, STUCK, TICKETS, YET_TO } from "./phrases.ts";

const SINCE_AGO = "(desde hace | hace | en | durante | por | tras) [<compare>] [<the> últim*]";
const ACTIVITY = `[ningún | ninguna] (actualización* | actividad | cambios | movimiento* | moverse | novedad* | avance*
  | avanzar | modificación* | revisar | seguimiento)`;
const NOT_BEEN = "no [se] [ha | han | haya | hayan | fue | fueron] [sido]";
const NOT_HAD =
  "(sin [recibir | tener] | no ((ha | han | haya | hayan) (tenido | recibido) | tiene | tienen | tuvieron))";
const CAME_IN = `(reportad* | recibid* | cread* | registrad* | abiert* | llegaron | llegan | llega | llegado | entraron
  | entran | entra | entrado | ingresaron | ingresad* | vienen | vinieron)`;
const IDLE = "(parad* | quiet* | estancad* | inactiv* | detenid*)";

function toMe(preterite: string, participle: string): string {
  return `[se] me [lo | la | los | las] (${preterite} | (ha | han) ${participle})`;
}

/** Who did what and when, and whose the records are. */
export const events: Patterns = {
  mineResolved: toMe("resolvieron | solucionaron | arreglaron", "(resuelto | solucionado | arreglado)"),
  mineClosed: toMe("cerraron", "cerrado"),
  mineReopened: toMe("reabrieron", "reabierto"),
  mineApproved: toMe("aprobaron", "aprobado"),
  mineRejected: toMe("rechazaron | denegaron", "(rechazado | denegado)"),
  unclosed: `${YET_TO} (cerrar | cierre) | no [se] (cerraron | cerramos | (ha | han | hemos) cerrado)
    | sin cerrarse | nadie [${IT}] ha cerrado`,
  channel: `[${CAME_IN}] (por | vía | mediante | (desde | a través (de | del)) [<the>]) <values>
    | ${CAME_IN} por <the> <values>`,
  happened: "<verb> <when>",
  notHappenedFor: `(sin [ser] <verb> | ${NOT_BEEN} <verb> | ${NOT_HAD} ${ACTIVITY} | nadie [lo | la
      | los | las] [ha | haya] <verb> | no [ha | haya] <verb> nadie | ${IDLE} | no se (mueve | mueven
      | (ha | han) movido)) ${SINCE_AGO} <duration> [<bound>]
    | [${LASTED} | con] [<compare>] <duration> [<bound>] (sin ([ser] <verb> | ${ACTIVITY}
      | que nadie (lo | la | los | las) (toque | actualice)) | ${IDLE})
    | ${LASTED} (sin (<verb> | ${ACTIVITY}) | ${IDLE}) [<compare>] <duration> [<bound>]
    | sin (<verb> | ${ACTIVITY}) [<compare>] <duration>
    | (${IDLE} | sin (<verb> | ${ACTIVITY})) + <duration>`,
  untouched: `(sin actualizar | ${NOT_HAD} ${ACTIVITY} | no se (mueve | mueven | (ha | han) movido)) <when>`,
  age: `[de | con] (<compare> <duration> | <duration> <bound>) de antigüedad
    | (de | con) <compare> <duration> | [una] antigüedad [de] <compare> <duration>
    | más (antigu* | viej*) (de | que) <duration> | (tiene | tienen) <compare> <duration> [de antigüedad]
    | con <duration> <bound> | antigüedad <is> <compare> <duration>
    | (de | con) <compare> <duration> desde (la | su) [fecha de] compra`,
  ageRange: `[de | con] (entre <number> y | <number> a) <duration> de antigüedad
    | [una] antigüedad [de] (entre <number> y | <number> a) <duration>
    | [abiert* | cread*] hace entre <number> y <duration>`,
  statusForDuration: `<status> (desde hace | durante | por) [<compare>] <duration> [<bound>]
    | ${LASTED} ([<compare>] <duration> [<bound>] <status> | <status> [<compare>] <duration> [<bound>])
    | [con] <compare> <duration> <status> | <status> <compare> <duration> | <status> + <duration>
    | ${LASTED} <status> desde hace [<compare>] <duration>`,
  doneBy: "<verb> por <references> | <verb> por parte (de | del) <references>",
  doneWhenBy: "<verb> <when> por <references>",
  nameWithVerb: `[ha | han | haya | había | está | están | lleva | llevan] <verb> [${JUST_NOW}]
      <references> | <references> [ya] [nos] [ha | han | haya | está | están] <verb>
    | (ha | han) <verb> (algo | (algún | alguna) ${TICKETS}) <references>`,
  iDid: "[yo] (he | había | llevo) <verb> [yo] | <verb> yo",
  iOpened: "[yo] abrí [yo]",
  iCreated: "[yo] (creé | generé) [yo]",
  iReported: `[yo] (reporté | registré | levanté | puse | metí | mandé | envié | radiqué | notifiqué
      | he (puesto | metido)) [yo] | [yo] (avisé | comuniqué | he avisado) [de]`,
  iResolved: "[yo] (resolví | solucioné) [yo] | (conseguí | logré | pude) resolver",
  iClosed: "[yo] cerré [yo] | alcancé a cerrar",
  iRequested: "[yo] (pedí | solicité | hice | encargué) [yo]",
  assignedTo: `(asignad* (a | al) | a cargo (de | del) | en manos de) <references> | asignad* a mi nombre
    | tengo [yo] asignad* | me (han asignado | asignaron | toca | tocan | corresponden)
    | (tiene | tienen) <references> asignad* | traigo asignad*
    | (derivad* | escalad* | enviad* | pasad*) (a | al) <references>
    | en (las | los | la | el) que (trabaja | está trabajando) <references> | tengo entre manos
    | en mi (bandeja | cola | tejado) | en la (bandeja | cola) (de | del) <references>
    | bajo [la] responsabilidad (de | del) <references> | bajo mi responsabilidad
    | [le | les] (toca | tocan | corresponden | asignaron | han asignado) (a | al) <references>
    | me (han pasado | pasaron) | mis (<table> | <noun>) asignad* | ${HAS} asignad* <references>
    | ${HAS} a su nombre <references> | <references> ${HAS} a su nombre | ${HAS} <references> a su nombre
    | ${HAS} a [su] cargo <references> | (usa | utiliza) <references> | tengo a [mi] cargo
    | (estoy | ando) (atendiendo | llevando | trabajando) | me (fueron | han sido) asignad*
    | se me (asignó | asignaron | (ha | han) asignado) | me asignó | llevo yo | que llevo
    | [se] (derivaron | derivó | escalaron | pasaron) (a | al) <references> | mis equipos asignad*
    | me (llegaron | llegó | entraron | entró | cayeron | cayó | derivaron | escalaron | reasignaron
      | (ha | han) (llegado | entrado | caído | derivado | escalado | reasignado))
    | [le] (escalamos | derivamos | pasamos | asignamos) (a | al) <references> | he recibido | a mi cargo
    | ${HAS} [${JUST_NOW}] asignad* ${JUST_NOW} <references> | ${HAS} ${JUST_NOW} asignad* <references>
    | [se] le (asignó | asignaron | (ha | han) asignado) (a | al) <references>
    | [yo] (atendí | he (atendido | llevado))`,
  ownedBy: `(de | del | para | (pertenece | pertenecen | perteneciente*) (a | al) | tiene | miembros (de
      | del)) <references> | (forma | forman) parte (de | del) <references>
    | a nombre (de | del) <references> | trae <references> | (ha | han) tenido <references>
    | tuvo <references> | (pertenece | pertenecen | integran | componen) <references>
    | (acumula | acumulan | (tiene | tienen | lleva | carga) encima | registra | registró) <references>
    | tiene ${JUST_NOW} <references>
    | (de | del) (los | las | la gente | el personal) (de | del) <references>
    | corresponde (a | al) <references> | (lleva | llevan) <references>`,
  comingFrom: `(de parte de | (procedente* | proveniente*) de) <references> | desde <references>
    | (viene | vienen | vinieron) (de | del | desde) <references>
    | (proviene | procede | proceden) (de | del) <references>`,
  locatedIn: `(en | (ubicad* | situad* | localizad* | trabaja | trabajan) en | (afecta | afectan | afecten
      | afectando | asociad* | vinculad*) (a | al)) <references> | relacionad* con <references>
    | (afecte | afectó | afectaron | (ha | han) afectado | ligad* | enlazad* | impactan) (a | al)
      <references> | (impactan | afectan | involucran) <references> | contra <references>
    | (instalad* | alojad* | radicad* | con sede) en <references> | por culpa (de | del) <references>
    | (impacta (en | sobre) | involucra (a | al)) <references> | (toque | toquen) [<the>] <references>`,
  whoDid: `(quién | quiénes) [ha | han] <verb> | (quién | quiénes) (tiene | tienen)
    | qué (usuari* | persona* | técnic* | agente*) ([ha | han] <verb> | tiene | tienen)
    | (quién | quiénes) (acumula | acumulan | concentra | carga con)
    | (quién | quiénes) (trae | traen | lleva | llevan)
    | qué (analista* | ingenier*) ([ha | han] <verb> | ${HAS})
    | a quién [se] [le] [está | están | (ha | han)] asignad*
    | (quién | quiénes) (nos | lo | la | los | las) [ha | han] <verb>
    | (quién | quiénes) (está | están) <verb> | (quién | quiénes) (nos | me) (está | están) <verb>
    | a (quién | quiénes) se (le | les)`,
  recently: "<verb> ([más] recientemente | últimamente | hace poco) | (recién | recientemente) <verb>",
  eitherDoneBy: "<verb> [a | por] (<or> | <and>) <verb2> (a | por) <references>",
  endedWhen: "<values> <when>",
  forCaller: "(del | de la | para el | para la) solicitante <references>",
  orderedFor: `[solicitad* | pedid*] a nombre de <references>
    | [solicitad* | pedid*] en nombre de <references>`,
  myOpenWork: "me (queda | quedan | falta | faltan)",
  notHappened: "nadie [ha] <verb> <when>",
  stuckIn: `[traemos | tenemos] ${STUCK} [<link>] <condition>`,
  endedBy: "<values> por <references>",
  stateSetBy: "([puest*] <values> | <status>) por <references>",
  neverLoggedIn: `nunca [ha | han] (iniciado | inició | iniciaron) sesión
    | nunca [se] (ha | han) (conectado | entrado | accedido | ingresado)
    | (sin | no (ha | han)) (iniciar | iniciado) sesión nunca
    | no [se] ha (entrado | conectado | accedido | iniciado sesión) nunca
    | no (ha | han) iniciado sesión (todavía | aún)`,
  pendingWith: `(pendiente* de | esperando | esperan | a la espera de) [la] (aprobación (de | del | por)
      | aprobar por) <references> | ${HAS} <references> ${YET_TO} aprobar
    | ${HAS} (que | ${YET_TO}) aprobar <references>
    | (espera | necesita | necesitan | requieren) [la | el] (aprobación | visto bueno | firma) (de | del)
      <references> | [le | les] (falta | faltan | queda | quedan) por aprobar (a | al) <references>`,
  unresolvedFor:
    "(sin (resolver | solucionar | cerrar) | no (resuelt* | solucionad*)) (en | tras) [<compare>] <duration>",
  byDefault: "por <references>",
  notDoneBy: "no [<is>] <verb> [ni] (a | al | por) <references> | <references> no [ha | han] <verb>",
  breachesWhen: `(van | va) a incumplir [[el | su] (sla* | ans)] <when>
    | (incumplirán | incumplirá | (van | va) a (vencer | romper | superar)) ${SLA} <when>
    | ${SLA} (vence | vencen | venza | vencerá) <when>`,
  openOf: `${HAS} [${JUST_NOW}] (abiert* | sin resolver | pendientes) [${JUST_NOW}] <references>
    | abiert* [${JUST_NOW}] <references>`,
  notLoggedIn: `(sin (acceso | acceder | conectarse | entrar | ingresar) | no [se] ((ha | han)
      (conectado | entrado | ingresado) | conectan | entran)) (desde hace | en | hace) [más de
      | <the> últim*] <duration>
    | ${LASTED} [más de] <duration> sin (acceder | conectarse | entrar | ingresar)`,
  leftCompany: `[ya] (está | están) (dad* de | de) baja en el sistema | ya no (está | están | trabaja | trabajan) (en la (empresa | compañía) | aquí
      | con nosotros)
    | (se (fue | fueron | (ha | han) ido) de | (dejó | dejaron | (ha | han) dejado)) la (empresa
      | compañía)`,
  deadline: "<verb> (para antes (de | del) | a más tardar [el]) <period>",
  forMe: "para mí",
  leftAs: "(dejaron | dejó | dejad*) <status>",
  dueOpen: `(tengo | tenemos | hay) que (entregar | terminar) <when> | pendiente* para <when>
    | (tengo | tenemos | hay) que tener list* <when>`,
  notDone: "(sin | no | pendiente* de) <verb>",
  outstanding: "pendiente*",
  iApproved: "[yo] (aprobé | autoricé) [yo]",
  iRejected: "[yo] (rechacé | denegué) [yo]",
  whoMost: `quién (es | fue) (el | la) que
    | (quién [(es | fue) (el | la) que] | qué (técnic* | agente* | persona* | usuari*) | (técnic*
      | agente* | persona* | usuari*) que) más (<table> | <noun>) [ha | han] <verb>`,
  implementing: `(tiene que | va a | debe) (ejecutar | implementar | implantar) <references>
    | (implementa | ejecuta) <references>
    | (tengo que | voy a | me toca) (ejecutar | implementar | implantar)`,
  iRaisedFor: "(abrí | puse | registré | creé | levanté) (para | (a | en) nombre de) <references>",
  toApprove: "tengo que (aprobar | autorizar | firmar) hoy",
  newFor: "(sigue | siguen | lleva | llevan) en [estado] nuevo [desde hace | tras] [<compare>] <duration>",
  dueSoon: "(vence | vencen | venzan) pronto",
  resolvedLate: `(resuelt* | se resolvieron) (tarde | con retraso)
    | (resuelt* | resolvieron | resolvimos) fuera de (plazo | tiempo)`,
  dueFor: "para [<the>] <period>",
  stillOpen: `[le | les] (falta | faltan) (a | al | de | del) | (le | les) (queda | quedan) (a | al)
    | arrastramos | arrastra | arrastran | sigue habiendo`,
  unassignedAfter: `(sin asignar | no [se] (ha | han) asignado) (tras | después de | pasad*) [más de]
      <duration>`,
  notAssignedTo: "pero no a <references>",
  leftUntouched: `[yo] no he (tocado | actualizado | mirado) ((en | desde hace | hace) [más de
      | <the> últim*] <duration> | <when>) | llevo [más de] <duration> sin (tocar | actualizar | mirar)`,
  toPickUp: `(puedo | podemos | podría) (coger | tomar | agarrar) | para (coger | tomar | agarrar)
    | (pueda | podamos) (coger | tomar | agarrar)`,
  inOurQueue: "en nuestra (cola | bandeja) | en la (cola | bandeja) de mi (equipo | grupo)",
  sentTo: `[le | les] (llegaron | llegó | entraron | entró | cayeron | (ha | han) (llegado | entrado
      | caído)) (a | al) <references> | (recibió | ha recibido | recibe) <references>`,
  closedUnresolved: "cerrad* sin (resolver | resolverse | haberse resuelto)",
  neverUpdated: "nunca [se] [ha | han] [sido] (actualizad* | modificad*)",
  updateCount: "(actualizad* | modificad*) <predicate>",
  openForRange: `(abiert* | sin resolver) [desde hace] entre <number> y <duration>
    | ${LASTED} entre <number> y <duration> (abiert* | sin resolver)`,
  olderField: "<field> [<is> | fue] [de] hace más de <duration> | <field> (tiene | tenga) más de <duration>",
  happensWithin: "[<field>] <verb> <duration>",
  doneWhenName: "[ha | han] <verb> <when> <references>",
  pendingRequests: "en (curso | trámite | proceso | marcha)",
  theTeam: "(del | en el | al) (equipo | grupo) [que]",
  notUntil: "no <verb> hasta [<the>] <period>",
  idleLongest: `[lleva | llevan] más tiempo (${IDLE} | sin (tocar | tocarse | actualizar | actualizarse
      | moverse | movimiento | actividad))`,
  resolvedOnTime: "(resolvimos | se resolvieron) (a tiempo | en plazo)",
  endedFor: `${LASTED} <compare> <duration> <verb> [sin (cerrar | cerrarse)]
    | <verb> desde hace <compare> <duration> [[y] sin (cerrar | cerrarse)]`,
  wasReopened: `(ha | han | hemos) (reabierto | vuelto a abrir) | reabrieron | reabrió | reabrimos
    | reabiert* (hemos tenido | ha habido | hubo | tuvimos | llevamos)
    | reaperturas (hemos tenido | ha habido | hubo | tuvimos | llevamos)`,
  inQueue: "esperando en la (cola | bandeja) (de | del) <references>",
  openWithUs: `${HAS} <references> abiert* con nosotros | ${HAS} abiert* <references> con nosotros`,
  notDelivered: `[todavía | aún] no [se] (ha | han) recibido | sin recibir
    | [nos] (tienen que | faltan por | están por) llegar | pendiente* de entrega`,
  wasDecided: "(nos ha | se ha | hemos) <verb>",
  wasEnded: "se <values>",
  endedOfPeriod: "<verb> (de | del) <when>",
  myCharge: `(dirijo | llevo | coordino | gestiono | trabajo en | soy (responsable | jef*) (de | del))
      <references> (. | , | -)`,
  approvalsSought: "de mis (solicitudes | peticiones | pedidos)",
  troubledPlace: "qué (está pasando | pasa | ocurre) en <references>",
  completedIncidents: "completad* | finalizad* | terminad*",
  newlyCreated: "nuevas | nuevos",
  leftFrom: `(queda | quedan | quedó | quedaron) [pendiente* | abiert* | sin resolver] (de | del) [<the>]
      <period> | (lleva | llevan) abiert* desde [<the>] <period>
    | (abierto | pendiente) (de | del) [<the>] <period>`,
  stillActive: `${YET_TO} (cerrar | cierre) | sin cerrarse`,
};
