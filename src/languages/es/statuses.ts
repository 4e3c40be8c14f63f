import type { Words } from "../grammar.ts";
import { BEEN, NOBODY_HAS, SLA, TAKES_CARE, YET_TO } from "./phrases.ts";

const STILL_NOT = "no [está | están | fue | fueron | [se] (ha | han) [sido]]";

/** Words that are a whole condition. */
export const statuses: Words = {
  status: {
    open: `abiert* | (hay | quedan | siguen) abiert* hoy
      | ${YET_TO} (resolver | solucionar | terminar | completar | entregar | finalizar | arreglar)
      | ${STILL_NOT} (resuelt* | solucionad* | completad* | finalizad* | terminad* | arreglad* | entregad*)
      | pendiente* de (resolución | solución) | irresuelt* | sin (resolverse | solucionarse | solución)
      | (sigue | siguen) viv* | vivas | vivos | no (resolvieron | resolvimos | hemos resuelto) | represad*
      | [todavía | aún] no [me] (ha | han) (llegado | entregado) | (sigue | siguen) sin llegar
      | no me (llega | llegan) | en el aire | (quedó | quedaron) colgad* | colgando
      | sin (entregarse | completarse | terminarse) | rezago`,
    active: "activ* | habilitad* | vigentes",
    inactive: "inactiv* | desactivad* | deshabilitad* | dad* de baja",
    assigned: "asignad*",
    unassigned: `(sin | por | pendiente* de) (asignar | asignación) | sin asignad* | nadie tiene asignad*
      | (no [está | están | esté | estén | [se] (ha | han) [sido]] asignad* | sin asignar) a nadie
      | sin que nadie [lo | la | los | las] (coja | tome | atienda)
      | no (tiene | tenga | lleva) nadie [asignad*] | sin asignarse | huérfan*
      | (sin | no (tiene | tienen | tenga | tengan) [a]) nadie asignad*
      | sin nadie (a cargo | al cargo | detrás) | ${NOBODY_HAS}
      | no (ha | haya) (cogido | tomado | asumido | agarrado) nadie | nadie ${TAKES_CARE}
      | sin (tomar | coger | atender | dueña) | no (atiende | ha atendido) nadie
      | (esperando | en espera de) asignación | desasignad* | por asignarse
      | (no [está | están] asignad* | sin asignar) a ningún (técnico | agente | usuario | responsable)
      | nadie [se] (ha | haya) asignado`,
    mine: `mis | mi | mío | mía | míos | mías | tengo | traigo
      | me (crearon | abrieron | registraron | levantaron | (ha | han) (creado | abierto))
      | [registrad*] a mi nombre | se me | de mi (autoría | propiedad)
      | (historial | histórico) [completo] de mis | no tengo (nada | ningún | ninguna) | tengo yo`,
    overdue: `vencid* | atrasad* | retrasad* | fuera de plazo | con retraso | con [el] plazo vencido
      | pasad* de (fecha | plazo) | se (pasaron | pasó) (de | del) (fecha | plazo)
      | [cuyo] plazo [ya] [ha] (vencido | vencid* | pasado | expirado)
      | fecha límite (pasada | vencida | superada)
      | se (le | les) (pasó | ha pasado) (la fecha [límite] | el plazo) | fuera de (fecha | tiempo)
      | demorad* | ya (vencieron | venció)
      | [a] [los | las | el | la] que [ya] se (le | les) (ha | haya) pasado (la fecha [límite] | el plazo)`,
    expired: `caducad* | expirad* | [ha | han] (caducado | expirado) | ya pasó | [ya] (ha | haya) pasado
      | ya (caducó | caducaron | expiró | expiraron)`,
    stale: "estancad* | abandonad* | olvidad* | atascad* | parados | no (avanza | avanzan)",
    upcoming: "próxim* | futur* | venider* | que (vienen | se vienen) | se vienen",
    reopened: `reabiert* | reabrieron | (vuelto | volvieron | volvió) a abrir | hubo que reabrir | reabrió
      | con reapertura* | reabren | se (reabre | reabren)`,
    reassigned: `reasignad* | reasignaron | (cambiado | cambiaron | cambió) de manos | rebotad* | rebotaron
      | reasignó | [ido] rebotando [de (un grupo a otro | grupo en grupo) | entre grupos]
      | (cambiado | cambiaron) de (grupo | equipo)
      | (pasado | pasaron) de (un grupo a otro | grupo en grupo)`,
    breached: `(sla* | ans) [${BEEN} | está | esté] (incumplid* | vencid* | superad* | excedid*
        | violad* | rot*) | incumplid* | se (incumplieron | incumplió | (ha | han) incumplido)
      | (incumplid* | incumplieron | incumplió | incumplen | incumple | superaron | superado | violaron
        | rompieron | no (cumplieron | cumplen)) ${SLA}
      | (incumplimiento* | violación* | fuera) (de | del) (sla* | ans)
      | (saltado | saltaron | saltó | rebasado | rebasaron | excedido | excedieron | reventaron | roto)
        ${SLA} | (pasaron | pasado | pasó) del (sla* | ans) | (sla* | ans) (caducad* | expirad* | rebasad*)
      | incumplieron | incumplimos [${SLA}] | (vencieron | venció | vencid* (por | de | en)) ${SLA}
      | (incumplido | incumpliendo) ${SLA} | se (le | les) (venció | pasó | ha (vencido | pasado)) ${SLA}
      | (rompió | superó | excedió) ${SLA} | (sla* | ans) (reventad* | en rojo)
      | (se nos | se (le | les)) (pasó | pasaron | venció | vencieron | (ha | han) (pasado | vencido))
        ${SLA} | (ha | han) pasado (de | del) (sla* | ans) | (pasaron | pasó | pasad*) de (sla* | ans)`,
    atRisk: `[sla* [está | esté | están]] (en (riesgo | peligro) [de (incumplir | incumplirse
        | incumplimiento | vencer)] | (a punto de | cerca de | próxim* a) (incumplir | incumplirse))
        [[de | del] ${SLA}] | sla* (a punto de | por | próxim* a) vencer | por incumplir ${SLA}
      | casi (incumplen | incumplid*) [${SLA}]
      | (sla* | ans) [está | están] (a punto de | por | próxim* a | cerca de) (vencer | vencerse
        | caducar | expirar)
      | (a punto de | cerca de | próxim* a | por) (vencer | vencerse | romper | superar | saltarse
        | pasarse (de | del)) ${SLA} | ans en riesgo | (a punto de | por | próxim* a) (vencer | vencerse)
      | (a punto de | cerca de | próxim* a) (caducar | expirar) ${SLA}
      | (a punto de | cerca de) (salirse | pasarse) de (plazo | tiempo | fecha)`,
    myApproval: `(pendiente* de | esperan | esperando | a la espera de) mi aprobación | tengo que aprobar
      | debo aprobar | tengo (por | pendiente* de) aprobar
      | me (falta | faltan | toca | tocan) [por] aprobar
      | (necesitan | requieren) mi (aprobación | visto bueno) | me (queda | quedan) por aprobar
      | tengo [algo] (por | para | que | pendiente* (de | por)) (aprobar | autorizar | firmar)
      | tengo [algo] pendiente* de aprobación mía
      | (espera | esperan | esperando | pendiente* de | requiere | necesita) mi (aprobación
        | visto bueno | firma | autorización | ok)
      | (espera | esperan | esperando) [a] que [yo] [lo | la | los | las] apruebe
      | me (toca | tocan | falta | faltan) autorizar
      | tengo [algún | alguna] (cambio* | solicitud* | petición* | pedido* | aprobación*) ((por | para
        | que | pendiente* (de | por)) (aprobar | autorizar | firmar) | [que] (espere | esperen
        | esperando | pendiente* de) mi (aprobación | visto bueno | firma))
      | me (queda | quedan | falta | faltan) [algo] (por | para) (aprobar | autorizar | firmar)
      | me (mandaron | enviaron | llegó | llegaron | ha (mandado | enviado | llegado)) (para | a)
        (aprobar | firmar) | (algo | ¿ qué hay) (que | para | por) aprobar
      | pendiente* de que [yo] [lo | la | los | las] apruebe`,
  },
};
