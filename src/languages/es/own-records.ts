import type { Patterns, Words } from "../grammar.ts";
import { I_ORDERED, SOLVED, TAKES_CARE } from "./phrases.ts";

const ONE =
  "(ticket | incidencia | incidente | caso | reporte | solicitud | petición | pedido | requerimiento | reclamo)";
const I_RAISED = `que [yo] [les | os] (abrí | puse | hice | levanté | reporté | creé | metí | mandé | envié | registré
  | radiqué | he (abierto | puesto | hecho) | ${I_ORDERED})`;
const ABOUT = "[(de | del | por [lo (de | del)] | para | sobre) [<the> | mi] [nuev*] <topic> [nuev*]]";
/** One record of the asker's: "mi solicitud del portátil", "el ticket que puse ayer". */
const MINE = `((mi ${ONE} [(de | del) [<the>] <period>] | (el | la) ${ONE} ${I_RAISED} [<when>]) ${ABOUT}
  | (el | la | mi) ${ONE} ${ABOUT} ${I_RAISED} [<when>])`;
const ORDERED = `((el | la | los | las | mi) [nuev*] <topic> [nuev*] que ${I_ORDERED} | mi (nuev* <topic> | <topic> nuev*))`;
const ARRIVES = `[para] cuándo [me] (llega | llegará | llegan | entregan | entregarán | dan | traen | va a llegar
  | van a (entregar | dar | traer) | voy a (recibir | tener) | recibo | recibiré | tendré)`;
const APPROVED =
  "((mi jef* [ya] [me] | me) (aprobó | autorizó | aprobaron | autorizaron | (ha | han) (aprobado | autorizado)) [ya])";
const KIT = "(portátil | laptop | notebook | ordenador | computador* | compu | pc)";
const FROM_ME = `(esperando | esperan | espera | (en | a la) espera de | pendiente* de)
  (mi respuesta | [una | alguna] (respuesta | información) (mía | (de | por) mi parte) | algo (mío | de mi parte) | [a] que [yo] (responda | conteste) [yo])`;

export const ownRecordWords: Words = {
  implies: { sc_req_item: `${ARRIVES} | ${APPROVED}`, incident: FROM_ME },
};

/** People asking after one ticket or order of their own. */
export const ownRecords: Patterns = {
  myRecord: `ya (está | fue | quedó | se) ${MINE} | ${MINE} [,] [¿] (ya | sigue)
    | (quedó | está) registrad* ${MINE}`,
  myProgress: `(cómo (va | sigue | está) | en qué (va | quedó | estado está) | dónde está | qué (pasó
      | pasa) con | (estado | estatus | novedades) de | quién (${TAKES_CARE} | tiene) | ya (resolvieron
      | atendieron | revisaron) | [ya] [me] (cerraron | (ha | han) (cerrado | atendido)) [ya] | ya (está
      | quedó) (resuelt* | list*)) ${MINE} | ${MINE} [,] [¿] (cómo va | en qué (va | quedó))
    | (sigue (abiert* | pendiente) | ya (se) ${SOLVED} | [ya] [me] ${SOLVED} | (hay | alguna) (novedad*
      | avance* | noticia*) (de | del | con | sobre | en) | se sabe algo de | quién me ${TAKES_CARE} | [ya]
      (tiene | hay) (técnico | alguien) asignado [a]) ${MINE}
    | (cómo va | en qué (va | quedó | estado está) | qué (pasa | pasó | ha pasado) con) ${ORDERED} [<when>]
    | ya (está | quedó) (resuelt* | solucionad* | arreglad*) lo (de | del) mi <topic>
    | cómo va lo (de | del) mi <topic> | (estado | estatus | seguimiento) [de | del] pedido [de] <topic>
    | ([ya] alguien [ya] | [ya]) (ha (cogido | tomado | visto | mirado) | cogió | tomó | vio | miró) [ya]
      [alguien] ${MINE}
    | [ya] (se (creó | registró | ha (creado | registrado)) | llegó | recibieron) ${MINE}`,
  myApprovalState: `${APPROVED} (${MINE} | ${ORDERED} | (el | la) <topic>)
    | (está aprobad* | se aprobó) ${MINE}
    | [ya] (aprobaron | autorizaron | (ha | han) (aprobado | autorizado)) [ya] (${MINE} | ${ORDERED})`,
  myOutcome: `por qué [me] (cerraron | cancelaron | rechazaron | se (cerró | canceló | rechazó) | (está | sigue) (en espera | parad* | pendiente)) ${MINE}
    | cómo se (resolvió | solucionó) ${MINE}`,
  myReplies: `[ya] [me] (contestaron | respondieron | (ha | han) (contestado | respondido | dicho)) [ya]
      [algo] [en | a | sobre] ${MINE} | [<the>] [últim*] (comentario* | respuesta*) (de | en | a) ${MINE}
    | [<when>] (escribí | llamé | avisé) (por | sobre) [lo (de | del)] [<the>] <topic> , [¿] [me] (ha
      contestado | ha respondido | contestó | respondió) alguien`,
  myDelivery: `(${ARRIVES} | cómo va | dónde está | qué pasó con | ya (llegó | enviaron)) ${ORDERED}
    | ${ARRIVES} (mi | el | la) <topic> [nuev*]`,
  awaitingMyReply: FROM_ME,
  myApprovers: `(quién ((tiene que | debe | falta por) aprobar | aprueba | <verb>) | a quién le (toca
      | falta) aprobar) mi ${ONE} ${ABOUT}
    | quién me (tiene que | debe) (aprobar | autorizar | dar el visto bueno [a | para]) (mi | el | la)
      (${ONE} ${ABOUT} | <topic>) [que ${I_ORDERED}]`,
  myNumber: `(el | qué) número (de | tiene) ${MINE}`,
  computerOf: `mi ${KIT}
    | (el | la) (${KIT} | equipo) (que (tengo [asignad*] | uso | me (asignaron | dieron)) | (de
      | que (tiene [asignad*] | usa) | asignad* a) <reference>)
    | de ${KIT} (tengo | uso | (tiene [asignad*] | usa) <reference>)`,
  ofTheUser: "del usuario | de la usuaria",
  newsOfMine: `(algo nuevo | novedades | alguna novedad | qué hay de nuevo) (en | de | con | sobre) mis
      (<table> | <noun>) <when>`,
  myActor: `quién [me] <verb> mi ${ONE} ${ABOUT}`,
};
