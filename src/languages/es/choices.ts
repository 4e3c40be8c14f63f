import type { Words } from "../grammar.ts";

/** What people call the stock choices, by their English names. */
export const choices: Words = {
  choice: {
    open: "abiert*",
    new: "nuev*",
    "in progress": `[trabajo] en (curso | progreso | proceso | marcha)
      | en (trámite | atención | tratamiento)`,
    "on hold": `en (espera | pausa) | retenid* | detenid* | suspendid* | puest* en espera
      | en (stand by | standby)`,
    pending: "pendiente*",
    resolved: "resuelt* | solucionad*",
    closed: "cerrad*",
    completed: `[cerrad*] (completad* | complet*) | finalizad* | terminad* | completaron | completó
      | concluid* | cerrad* como complet* | entregad* | entregaron`,
    incomplete: "[cerrad*] incomplet* | cerrad* como incomplet*",
    skipped: "[cerrad*] omitid*",
    canceled: "cancelad* | anulad* | cancelaron | canceló | anularon | anuló | descartad*",
    assess: "evaluación | evaluar | evaluándose | en valoración",
    authorize: `autorización | autorizar | (pendiente* de | esperando | por) (autorización | autorizar)
      | (pendiente* | a la espera) [de | del] cab
      | (pendiente* | a la espera | esperando) [de] [la] aprobación (de | del) cab
      | (pendiente* | a la espera | esperando) [de] [la] (autorización | decisión) (de | del) (cab | comité)`,
    scheduled: "programad* | planificad*",
    implement: `implementación | implementar | implantación | en ejecución | implementándose
      | (se (está | están) (implementando | ejecutando | implantando))`,
    review: `[en] revisión | (por | estado) revisar | pendiente* de (revisión | revisar)
      | revisión (posimplantación | postimplementación | post implementación | posterior)`,
    "root cause analysis": "análisis de [la] causa raíz | en análisis",
    "fix in progress": "(corrección | solución | reparación) en (curso | progreso)",
    "under investigation": "(en | bajo) investigación",
    deferred: "aplazad* | diferid*",
    paused: "pausad* | en pausa",
    requested: "solicitad*",
    "awaiting approval": `(pendiente* | a la espera | en espera) de (aprobación | aprobar)
      | esperando aprobación | por aprobar | (requiere | requieren | necesitan) aprobación
      | (falta | faltan | quedan) por aprobar
      | (esperan | espera | esperando | necesita | necesiten | requieran) [la | una] aprobación
      | (con | tiene | tienen) [la] aprobación pendiente
      | pendiente* (por aprobar | aprobación | de (ser aprobad* | visto bueno)) | en aprobación
      | (esperando | esperan | espera | pendiente* (de | del) | a la espera (de | del)) [el] visto bueno
      | (pendiente* de | esperando | a la espera de | por) (autorización | autorizar)
      | ((pendiente* | a la espera) de (aprobación | aprobar) | [falta | quedan | faltan] por aprobar) (para
        el | antes del | de cara al) (comité | cab) [de (hoy | mañana) | del (lunes | martes | miércoles
        | jueves | viernes)]
      | (en espera | pendiente* | a la espera) de (autorización | aprobación) de (su | mi) (jef* | gerente
        | responsable)`,
    approved: `aprobad* | aprobaron | (con | tienen | recibieron) (luz verde | el visto bueno) | autorizad*
      | concedid*`,
    rejected: "rechazad* | denegad* | rechazaron | denegaron | tumbad* | tumbaron",
    critical: "crític* | máxima prioridad | prioridad máxima | gord*",
    high: "alt* | elevad*",
    moderate: "moderad* | medio | media | medios",
    low: "baj*",
    planning: "planificación",
    emergency: "emergencia | (cambio* | tipo) urgente* | emergencias",
    standard: "estándar*",
    normal: "normal*",
    network: "red | redes",
    database: "base* de datos | bbdd",
    inquiry: "consulta* [/ ayuda]",
    email: "correo [electrónico]",
    phone: "teléfono | llamada* [telefónica*] | telefónic*",
    "self-service": "[portal de] autoservicio | autogestión | [el] portal [de servicios | de empleados]",
    "walk-in": "presencial* | en persona | presencialmente",
    "awaiting caller": `(esperando | esperan | espera | (en | a la) espera | pendiente*) [[de] [la | una]
        (respuesta | información)] [al | del | de | a la | de la] (solicitante | usuari* | cliente
        | llamante) | (esperando | esperan | espera | (en | a la) espera de | pendiente* de) mi respuesta
      | (pendiente* | a la espera | en espera) de (información | respuesta)
      | (esperando | (en | a la) espera de) [a] que (conteste | responda) (el | la) (usuari*
        | solicitante | cliente)
      | (esperando | (en | a la) espera de) [a] que (el | la) (usuari* | solicitante | cliente)
        (conteste | responda)`,
    "awaiting vendor": `(esperando | esperan | espera | (en | a la) espera | pendiente*) [[de] [la | una]
        (respuesta | información)] [al | del | de | a | a un | de un | por [un | el]] (proveedor*
        | tercero*) | en manos (de | del) [un] proveedor`,
    duplicate: "duplicad* | por duplicad*",
    successful: `exitos* | con éxito | satisfactori* | salieron bien | exitosamente | satisfactoriamente
      | (terminaron | acabaron | se cerraron) (con éxito | bien) | correct*
      | (terminó | acabó | se cerró) con éxito | salió bien | (ha | han) salido bien`,
    unsuccessful: `no satisfactori* | fallid* | sin éxito | fallaron | falló | fracasad* | salieron mal
      | (han | ha) (fallado | salido mal) | revertid* | revirtieron | no exitos*
      | con (rollback | marcha atrás) | (terminaron | acabaron | se cerraron) (sin éxito | mal) | salió mal
      | fracasaron | (hubo que | se tuvieron que | tuvimos que) revertir | se revirtió
      | [tuvieron que] echarse (para atrás | atrás) | se echaron (para atrás | atrás)
      | echad* (para atrás | atrás) | reversad* | deshech* | (hubo | tuvimos) que (deshacer | reversar)`,
    draft: "borrador*",
    published: "publicad*",
    retired: `retirad* | dad* de baja | dieron de baja | retiraron | desechad* | archivad* | descatalogad*
      | dimos de baja`,
    outdated: "obsolet* | desactualizad*",
    operational: "operativ*",
    "non-operational": "no operativ* | fuera de servicio",
    installed: "instalad*",
    "in stock": `[disponible*] en [el | la] (stock | almacén | existencia* | bodega) | almacenad*
      | guardad* [sin (usar | uso)] | estado disponible`,
    "in use": "en uso",
    "in maintenance": "en mantenimiento | en (reparación | el taller) | reparándose | en servicio técnico",
    production: "producción | productiv*",
    test: "prueba*",
    development: "desarrollo",
    english: "inglés",
    japanese: "japonés",
    spanish: "español",
    russian: "ruso",
    "virtual agent": "agente virtual",
    "awaiting problem": "(esperando | (en | a la) espera de) [un] problema",
    "awaiting change": "(esperando | (en | a la) espera de) [un] cambio",
    disk: "disco",
    memory: "memoria",
    wireless: "inalámbric*",
    "solution provided": "solución (proporcionada | aportada)",
    "workaround provided": "solución (temporal | alternativa) proporcionada",
    "user error": "error (de | del) usuario",
    "fix applied": "corrección aplicada",
    "risk accepted": "riesgo aceptado",
    "successful with issues": `(exitos* | con éxito) con (problemas | incidencias)
      | [se] (cerraron | cerrad* | terminaron) con (problemas | incidencias) | correct* con problemas
      | (salió | salieron) bien [,] pero con (problemas | incidencias)`,
    other: "otros",
    fulfillment: "tramitación | cumplimiento",
    delivery: "entrega",
    "awaiting implementation": "(pendiente* | a la espera) de implementación",
    "no longer required": "ya no (necesari* | requerid*)",
    "repair in progress": "en reparación",
    "on order": `en pedido | en camino | [pedid*] pendiente* de (recibir | recepción)
      | [pedid* [a proveedor]] [que] [todavía | aún] no se (ha | han) recibido | vienen en camino`,
    missing: "perdid* | extraviad*",
    degradation: "degradación*",
    "planned outage": `interrupción* planificad* | (caída* | corte* | parada*) (planificad* | programad*)
      | interrupción* programad* | parada* previst*`,
    stolen: "robad*",
    german: "alemán",
    french: "francés",
    "in transit": "en tránsito",
    "most critical": "máxima | criticidad máxima | máxima criticidad",
    "very high": "muy alt*",
    absent: "perdid* | extraviad*",
  },
};
