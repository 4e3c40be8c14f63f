import { mergePatterns, mergeWords } from "../grammar.ts";
import type { Pack } from "../language.ts";
import { changes } from "./changes.ts";
import { choices } from "./choices.ts";
import { durations } from "./durations.ts";
import { events } from "./events.ts";
import { everyday, everydayWords } from "./everyday.ts";
import { faults, faultWords } from "./faults.ts";
import { fields } from "./fields.ts";
import { frames } from "./frames.ts";
import { glossary } from "./glossary.ts";
import { inventory } from "./inventory.ts";
import { lists } from "./lists.ts";
import { measures, measureWords } from "./measures.ts";
import { ownRecords, ownRecordWords } from "./own-records.ts";
import { patterns } from "./patterns.ts";
import { periods, periodWords } from "./periods.ts";
import { rankings } from "./rankings.ts";
import { records } from "./records.ts";
import { relations } from "./relations.ts";
import { remarks } from "./remarks.ts";
import { states } from "./states.ts";
import { statuses } from "./statuses.ts";
import { suggestions } from "./suggestions.ts";
import { tables } from "./tables.ts";
import { times } from "./times.ts";
import { topics } from "./topics.ts";
import { trends } from "./trends.ts";
import { verbForms } from "./verb-forms.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

export const es: Pack = {
  code: "es",
  name: "Spanish",
  nativeName: "español",
  examples: ["¿cuántos incidentes abiertos sin asignar hay?"],
  yes: "sí",
  no: "no",
  none: "ninguno | nadie",
  now: "ahora",
  me: "yo",
  states,
  suggestions,
  journal: {
    comments: "comentarios",
    months: "ene feb mar abr may jun jul ago sep oct nov dic",
    am: "a. m | a m",
    pm: "p. m | p m",
  },
  times,
  glossary,
  durationUnits: { d: "día*", h: "hora*", m: "minuto*", s: "segundo*" },
  stopWords: `al como con cuando de del desde el ella en es esta este funciona hay hola incidencia la las le lo
    los mi muy para pero por problema puede puedo que se sin su un una usuario ya`,
  searchEnding: "[aeo]s?",

  scripts: ["latin"],
  endings: "o a e s os as es ces>z",
  pluralEnding: "s",
  openingMark: "¿",
  baseEndings: "o a e s os as es",
  falseFriends: "todos | nombre | he | will",
  obliqueEndings: `itore>itor ctore>ctor adore>ador idore>idor átile>átil ulare>ular óvile>óvil
    iarla>iar iarlo>iar cerla>cer cerlo>cer earla>ear earlo>ear`,
  participleEndings: "ados | adas | idos | idas | iertos | iertas | ueltos | ueltas",
  describingEndings: "ados | adas | idos | idas | mente",
  accentedParticiples: "cambió | reporté | registró",
  equivalentForms: verbForms,
  exonyms: "mesa de ayuda>Help Desk | mesa de servicio>Service Desk",
  rhetoricalWords: "hay | no sé si",
  labelPrepositions: "a | por | para",
  plainWords: `carga función noche tarde curso cuenta reparto distribución volumen actividad parada gráfico gráfica diagrama barras líneas campo campos filtro perfil ficha entrega seguimiento producto
    respuesta ventana ejecución horario trabajo hardware material equipo equipos inventario stock cuentas
    mantenimiento bandeja entrada cola contacto datos plan pruebas solución resolución nota notas mensaje
    problemas falla fallas fallo fallos error errores excel pdf csv archivo hoja tabla formato panel tablero
    calendario agenda historial versión físico físicos libre acceso sesión inicio cierre turno atención
    catálogo producto productos precio causa lista soporte servicio servicios sistema sistemas aplicaciones
    ayuda guerra lata base comité semana aviso alerta informe estadísticas métricas número móvil celular compra gasto dinero plata alta baja cambio cambios caída`,
  words: mergeWords(
    tables,
    fields,
    choices,
    words,
    statuses,
    verbs,
    periodWords,
    everydayWords,
    faultWords,
    ownRecordWords,
    measureWords,
    frames,
    remarks,
    topics,
  ),
  patterns: mergePatterns(
    patterns,
    periods,
    events,
    everyday,
    faults,
    ownRecords,
    lists,
    rankings,
    durations,
    measures,
    changes,
    inventory,
    records,
    relations,
    trends,
  ),
};
