import type { Patterns, Words } from "../grammar.ts";
import {
  CAN_ORDER,
  EACH_HAS,
  HAS,
  I_ORDERED,
  IT,
  JUST_NOW,
  KEEPS_FAILING,
  LOAD_SPREAD,
  MOST_REPORTED,
  MOST_WANTED,
  TAKES_CARE,
  WHAT_TO_DO,
} from "./phrases.ts";

const TODAY = "[[para] hoy]";
const TO_DO = "(hacer | atender | trabajar | sacar)";
const NEW = "[nuev* | de empresa | corporativ*]";
const A_NEW = "[un | una | unos | unas | el | la | otr*] [nuev* | segund*]";

/** What people call their tickets and orders when they talk of them. */
export const everydayWords: Words = {
  noun: {
    incident: `reportes | (algún | ningún | hay | un | el | último) reporte | avería* | queja* | reclamo*
      | fallas | folio* | boleta* | tkts | fallos | (hay | tenemos | tiene | tienen) problemas con (el | la)`,
  },
  owned: { sc_req_item: "pedido", incident: "reporte | aviso" },
  cue: {
    device: `monitor* | pantalla* | móvil* | celular* | teléfonos | tableta* | tablet* | auricular* | audífono* | diadema*
      | escáner* | lectores | proyectores | macbook* | iphone* | ipad*`,
  },
  imperative: { sc_cat_item: "pedir | solicitar" },
  implies: {
    sc_req_item: `${I_ORDERED} | me aprobaron | (estado | estatus | seguimiento) [de | del] pedido
      | ${MOST_WANTED} | le (aprobaron | han aprobado)`,
    sc_cat_item: `${CAN_ORDER} | cuánto (cuesta | vale | sale) (un | una | el | la)
      | (quiero | necesito | quisiera) (pedir | solicitar) | (hay | disponible*) en el catálogo
      | (pedir | solicitar) (un | una | segund* | otr*)
      | cuánto (cuestan | valen | salen) (los | las | unos | unas)`,
    kb_knowledge: `cómo ( hago | configuro | instalo | cambio | restablezco | recupero | pido | solicito
        | me conecto | accedo | desbloqueo | activo | configurar | instalar | cambiar | restablecer
        | resetear | recuperar | pedir | solicitar | conectar | conectarme | conectarse | acceder
        | desbloquear | activar | usar | imprimir) | pasos para | qué hago si | política* de | política*
      | ${WHAT_TO_DO} (pedir | solicitar | cambiar | instalar | configurar | recuperar | conectarme
        | acceder | tener | usar | no) | tenemos documentado | cómo dar de (alta | baja)`,
    incident: `(ha | han) (entrado | llegado) | entró | entraron | (cola | bandeja) (de | del)
      | (lo | algo) (urgente | crítico) | he (cerrado | resuelto) | cerré | resolví
      | (tarda | tardan | tardamos) [más] en (resolver | solucionar)
      | (tiempo* (medio* | promedio) [de] | (promedio | media) de) (resolución | solución) | ${LOAD_SPREAD}
      | hay algo (abierto | reportado | registrado) | ${MOST_REPORTED} | ${KEEPS_FAILING} | ${EACH_HAS}
      | nos (llama | llaman) más | más nos (llama | llaman) | (pasó | ha pasado) algo
      | qué (pasó | ha pasado) (ayer | anoche | hoy) | (de carga | cuánta carga) | tiempo de resolución
      | en qué anda | (conseguí | logré | pude) resolver | he atendido | atendí | reaperturas
      | (ha | había) (llamado | avisado) (por | de) | motivo* de llamada* | por dónde empiezo`,
  },
};

/** People asking after their own work and orders. */
export const everyday: Patterns = {
  iOrdered: `${I_ORDERED} ${A_NEW} <texts> ${NEW} | <texts> ${NEW} que ${I_ORDERED}`,
  asksProgress: `(cómo | por dónde) (va | van | sigue | avanza) [lo de] | en qué (va | quedó | ha quedado)
    | qué (pasó | pasa | ha pasado) con
    | [hay] (alguna novedad | novedades | noticias | algún avance) [de | del | con | sobre | en]
    | se sabe algo [de | del] | no (he sabido | sé | he recibido) nada
    | nadie me (ha (dicho nada | contestado | respondido) | contesta | responde)
    | en qué (estado | punto | situación) (está | están | va | van | se encuentra | se encuentran)
    | sigo (esperando | sin (noticias | respuesta | saber nada))
    | no (tengo | he tenido) (noticias | respuesta | novedades) | [hay] alguien [ya] [${IT}] ${TAKES_CARE}
    | [ya] ${IT} (está | están) (viendo | mirando | atendiendo | revisando) [alguien]
    | [ya] [me] ${IT} (ha | han) (visto | mirado | revisado | cogido | tomado) [alguien] | sabes algo`,
  onPlate: `(tengo | traigo | llevo) (pendiente | por ${TO_DO} | que ${TO_DO} | entre manos) ${TODAY}
    | me (toca | queda | falta) [por] ${TO_DO} ${TODAY} | me toca hoy
    | me (queda | quedan) pendiente* [para] hoy | debo ${TO_DO} [primero] ${TODAY} | mis pendientes ${TODAY}
    | ${HAS} (pendiente | por ${TO_DO} | entre manos) <references>
    | mi (carga de trabajo | lista de pendientes)
    | en qué (estoy trabajando | (está | anda) trabajando <references>) | mi trabajo pendiente
    | llevo (abiert* | pendientes) | tengo [asignado] para hoy | mis tareas (para | de) hoy
    | ${HAS} ${JUST_NOW} (pendiente | por ${TO_DO} | entre manos) <references>
    | ${HAS} (pendiente | por ${TO_DO} | entre manos) ${JUST_NOW} <references>
    | <references> ${HAS} [algo] (pendiente | entre manos) | tengo a [mi] cargo
    | (en | con) qué (anda | está) <references> | a <references> le (queda | quedan | falta | faltan)
    | le (queda | quedan) pendiente* a <references> | por dónde empiezo ${TODAY}`,
  waitingForMe: `(esperan | espera | esperando) por mí | pendiente* de mí
    | (requiere | requieren | necesita | necesitan) mi atención`,
  openLongest: `[lleva | llevan] más tiempo (abiert* | sin (resolver | solucionar) | esperando | en [la]
      cola) | (lleva | llevan) abiert* más tiempo`,
  whoHasMine: `quién (${TAKES_CARE} | tiene [asignad*]) [de] (mi | mis)`,
  teamsOf: `(en | a | de) qué (grupo* | equipo*) ((está | pertenece | es miembro | forma parte | trabaja)
      <references> | estoy [yo] | pertenezco | soy miembro | formo parte)`,
  canOrder: `${CAN_ORDER} ${A_NEW} <texts> [(en | desde | por) el catálogo | del catálogo]
    | cuánto (cuesta | vale | sale) (un | una) <texts> ${NEW} [en el catálogo]
    | (quiero | necesito | quisiera) (pedir | solicitar) ${A_NEW} <texts> ${NEW}
    | qué <texts> (${CAN_ORDER} [(en | desde | por) el catálogo | del catálogo] | (hay | tenemos)
      en el catálogo) | <texts> disponible* en el catálogo | (pedir | solicitar) ${A_NEW} <texts> ${NEW}
    | <texts> disponible* para (pedir | solicitar)
    | cuánto (cuesta | vale | sale) (pedir | solicitar) ${A_NEW} <texts>
    | (hay | tienen | tenéis) <texts> en el catálogo
    | cuánto (cuestan | valen | salen) (los | las | unos | unas) <texts> ${NEW} [en el catálogo]`,
  linkedTopic: "(de | del | con | por) (mi | mis) <topic> | no (puedo | podemos | consigo | logro) <topic>",
  namedTopic: "(<table> | tickets) (de | con) <name>",
  contains: `[donde | en (los | las) que] (se | alguien) (menciona | mencione | mencionó | habla de
      | hable de) [<the>] <texts>`,
  catalogPrice: `cuánto (cuesta | vale | sale) <the> <topic> [nuev*] [en el catálogo]
    | precio [de | del] [un | una | <the>] <topic> [en el | en | del] catálogo`,
  isTopicDown: "(está | sigue) caíd* [<the>] <topic> | [<the>] <topic> (está | sigue) caíd*",
  inQueue: `[en] (mi (cola | bandeja) | [la] (cola | bandeja | fila) (de | del) <references>)
    | (cola | bandeja) <references>`,
  whoOrdered: `(quién | quiénes) (pidió | pidieron | solicitó | (ha | han) (pedido | solicitado))
      ${A_NEW} <topic> [nuev*]`,
  currentWork: "(<table> | <noun>) (actuales | vigentes)",
  currentOfPriority: "<values> [hay | tenemos] (ahora mismo | en este momento | actualmente | ahorita)",
  myTrouble: "mi <topic>",
};
