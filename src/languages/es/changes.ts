import type { Patterns } from "../grammar.ts";

const SHOULD_HAVE =
  "[ya] (debería | deberían | tendría que | tendrían que | tenía que | tenían que | debía | debían | debió | debieron) haber";
const WINDOW = "ventana [de (ejecución | implementación | implantación | mantenimiento | cambio)]";

/** Changes: their windows, their risk, and what they are made to. */
export const changes: Patterns = {
  changesMadeTo: `[se] [ha | han] (hech* | hicieron | hizo | realizad* | realizaron | aplicad*
      | aplicaron | implementad* | implementaron | ejecutad*) (en | a | al | sobre) <references>
    | (se (tocó | cambió | ha (tocado | cambiado)) algo | qué (se (tocó | cambió | ha (tocado | cambiado))
      | cambió | ha cambiado)) (en | de) <references>
    | se (hizo | ha hecho) algún cambio (en | a | al | sobre) <references>`,
  hasConflict: `(con | en) conflicto*
    | (tiene | tienen | hay | con) [algún] conflicto* [de (calendario | planificación | horario)]
    | (con | tiene | tienen) [algún | un] conflicto* detectad*
    | (chocan | se (solapan | pisan | empalman | cruzan)) entre sí | solapad* | choquen | chocan
    | se (solapan | solapen | pisan | pisen) | (coincide | choca | se solapa) con otro [cambio] | cruzad*`,
  endedLate: `(terminaron | acabaron) más tarde de lo (previsto | planificado)
    | (se (pasaron | pasó | salieron | salió) de | excedieron | superaron) (su | la) ${WINDOW}
    | (terminaron | acabaron | finalizaron) (tarde | con retraso)
    | se (demoraron | alargaron | extendieron) más de lo (previsto | planeado | planificado)`,
  changeCalendar: `calendario de cambios | (agenda | cronograma | programación | planificación) de cambios
    | mantenimiento* (previst* | programad* | planificad*) | ventana* de mantenimiento
    | algo (planificado | programado | previsto | agendado)`,
  willAffect: `((va | van | vaya | vayan) a (afectar | impactar) | afectará | afectarán) (a | al)
      <references> | (va | van) a tocar [algo] (de | en) <references>`,
  risky: "arriesgad* | riesgosos | riesgoso",
  wasToStart: `${SHOULD_HAVE} (empezado | comenzado | iniciado)`,
  wasToEnd: `${SHOULD_HAVE} (terminado | acabado | finalizado) | fuera de [su | la] ${WINDOW}`,
  plannedDates: `fechas (planificad* | previst* | programad*)
    | [fechas de] inicio y [de] (fin | finalización) [planificad* | previst* | programad*] | ${WINDOW}`,
  actualDates: "fechas reales | [fechas de] inicio y [de] (fin | finalización) reales",
  notStarted: `(no [se] (ha | han) (empezado | comenzado | iniciado) | sin (empezar | comenzar | iniciar))
      [a (implantarse | implementarse | ejecutarse)] | pendiente* de (implementar | implantar | ejecutar)`,
  startedLate: `(empezaron | comenzaron | empezó) (tarde | con retraso | más tarde de lo (previsto
      | planificado))`,
  inWindow: `se (está | están) (haciendo | realizando) (ahora [mismo] | en este momento)
    | (en | dentro de) [su] ventana (ahora [mismo] | en este momento)`,
  overlaps: "(se (solapa | solapan | cruzan) | coincide | coinciden | chocan) con [<the>] <period>",
  maintenance: "mantenimiento* | [se] (va | van) a (hacer | hacerle | darle) [algún | un] mantenimiento",
  howTheyWent: `(cómo | qué tal) (salieron | fueron | terminaron | acabaron | (ha | han) (ido | salido))
      <the> (<table> | <noun>) (de | del) <when>`,
  outsideWindow: `(implementad* | ejecutad* | realizad* | hech* | se (ejecutaron | hicieron
      | implementaron)) fuera de [su | la] ${WINDOW}`,
  approvedFor: "<verb> para [<the>] <period>",
  nextWindow: `próxima ${WINDOW}`,
  riskiest: "más (arriesgad* | riesgos*)",
  lacksPlan: "<without> (fechas (planificad* | previst* | programad*) | ventana)",
  endedOnTime: "(terminaron | acabaron | finalizaron) (a tiempo | en hora)",
};
