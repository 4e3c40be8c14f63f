import type { Patterns } from "../grammar.ts";
import { CAUSED, IT, SLA, SOLVED, STUCK, TAKES_CARE, TICKETS, WHO_MUST_APPROVE } from "./phrases.ts";

const OF = "(de | del)";
const WHO = "(quién | quiénes)";
/** A name, with or without a noun that says what it names. */
const ONE = "(<reference> | [<the>] <kind> [de | del] <reference>)";

/** Questions about one record or one person. */
export const records: Patterns = {
  fieldsOfOne: `[${WHO} (es | (figura | aparece | consta) como)] [<the>] (<fields> ${OF} ${ONE}
      | mi <fields>) | ${ONE} <fields>
    | [en | de | a] qué <fields> (está | trabaja | tiene | pertenece | es | usa) ${ONE}
    | [en | de | a] qué <fields> (corre | ejecuta | utiliza | ocupa | lleva | tiene (asignad*
      | instalad*)) ${ONE} | <fields> ${ONE}
    | [en | de | a] qué <fields> (estoy | tengo | pertenezco | trabajo)
    | hasta cuándo tiene <fields> ${ONE} | cuánt* <fields> tiene ${ONE}
    | cuándo fue [<the>] <fields> ${OF} ${ONE} | qué <fields> tiene configurad* ${ONE}
    | a qué <fields> [se] [le] (compramos | compró | compraron) ${ONE}
    | qué <fields> nos (vendió | suministró) ${ONE}
    | (en | de | a) qué <fields> (está (ubicad* | instalad* | asignad* | adscrit* | registrad*)
      | se encuentra | depende) ${ONE}
    | ${ONE} [,] [¿] [en | de | a] qué <fields> (está | trabaja | tiene | pertenece | es | usa)
    | [<the>] <fields> (actual* | registrad* | asignad*) ${OF} ${ONE}
    | hasta cuándo (está | sigue) en <fields> ${ONE}
    | ${ONE} [todavía | aún] (tiene | (sigue | está) en) <fields> | qué <fields> habla ${ONE}
    | hasta cuándo (llega | dura | va | es) <the> <fields> ${OF} ${ONE}
    | ([todavía | aún] tiene | (sigue | está) en) <fields> ${ONE} | de qué <fields> es ${ONE}`,
  actorOfOne: `${WHO} (<verb> | manda en) ${ONE} | ${WHO} está (a cargo | al frente) ${OF} ${ONE}
    | ${WHO} <verb> (a | al) ${ONE} | ${WHO} <verb> ${ONE} por última vez`,
  groupOfOne: `qué <field> <verb> [a] ${ONE}`,
  dateOfOne: `cuándo [se] <verb> [por última vez] (${ONE} [por última vez] | <the> <field> ${OF} ${ONE})
    | cuándo [se] [le] <verb> <the> <field> (a | al) ${ONE}
    | (cuándo | en qué fecha) (fue | se) <verb> ${ONE} | cuándo fue la última vez que [se] <verb> ${ONE}`,
  placeOfOne: `dónde (está | trabaja | se encuentra) [instalad* | ubicad*] ${ONE}
    | dónde (se ubica | queda | se sienta | está alojad*) ${ONE}
    | dónde (está | se encuentra) físicamente ${ONE}`,
  managerOfOne: `(de quién depende | a quién [le] reporta) ${ONE} | de quién dependo | a quién reporto`,
  priceOfOne: `cuánto (cuesta | vale) ${ONE} | cuánto (costó | sale | cuestan | valen) ${ONE}
    | cuánto (nos costó | pagamos por | se pagó por) ${ONE}`,
  theOne: `(quién es | (datos | ficha | perfil | información) (${OF} | sobre)) ${ONE}
    | (qué (sabes | sabemos | tenemos | hay) (${OF} | sobre) | háblame ${OF} | detalles ${OF}) ${ONE}
    | qué es ${ONE}`,
  holdsOfOne: `(está | es | sigue) (<condition> [la cuenta ${OF}] <reference> | <reference> <condition>)
    | <reference> (está | es | sigue) <condition>
    | [<the> (cuenta | usuario) ${OF}] <reference> (está | sigue | tiene [la cuenta | el usuario]) <condition>
    | tiene <reference> [la cuenta | el usuario] <condition>
    | <reference> (está | figura) (marcad* | registrad*) como <condition>
    | <reference> (forma parte | es miembro) <condition> | <reference> (es | está) (de | en) <condition>`,

  actorField: "(persona | usuari*) que <verb> | quien <verb>",
  actorOfRelated: `${WHO} <verb> [a | al] [<the>] <field>`,
  linkedRecord: `<field> (detrás ${OF} | (asociad* | vinculad*) (a | al) | relacionad* con)
    | [a | con] qué <field> (pertenece | corresponde | corrige | soluciona | está (asociad* | vinculad*
      | relacionad*)) | <field> (ligad* | enlazad*) (a | al) | a qué <field> está (ligad* | enlazad*)
    | <field> (asociad* | vinculad* | relacionad*) | a qué <field> se (asignó | pasó | derivó | escaló)`,
  whoDecided: `${WHO} [ha | han] <verb>`,
  whoMustApprove: `${WHO_MUST_APPROVE}`,
  whyOnHold: `por qué (está | sigue | se puso | pusieron | quedó) (<values> [mi] [<noun>] <reference>
      | [mi] [<noun>] <reference> <values>) | por qué <reference> (está | sigue) <values>`,

  asksState: `cómo (va | está | sigue) | (novedades | noticias) (${OF} | sobre | en) | qué (pasa | pasó) con
    | en qué (va | quedó | ha quedado | punto está | anda) | cómo (anda | avanza | quedó | vamos con)
    | qué (ha pasado | hay de nuevo) con | (novedad | avance* | actualización) (${OF} | sobre | en | con)
    | situación ${OF} | se sabe (algo ${OF} | ${OF}) | resúmeme
    | ya (está list* | quedó | llegó | se (entregó | envió | hizo)) | en qué (fase | etapa) va
    | ponme al día (con | de | del | sobre) | qué tal va | en qué situación está | cómo va lo ${OF}
    | (seguimiento | estatus | status) ${OF} | ponme en contexto (con | de | del | sobre)
    | cuéntame qué (pasó | pasa | ha pasado) con
    | (versión (corta | resumida) | en dos (líneas | palabras)) [${OF}] | sigue en pie`,
  asksAge: `desde cuándo | cuánto [tiempo] lleva | cuántos días (lleva | tiene) | qué antigüedad tiene
    | hace cuánto [tiempo] | cuándo se detectó`,
  asksDuration: `cuánto [tiempo] [se] tardó [en (resolverse | resolver | cerrarse)]
    | cuánto [tiempo] [se] (demoró | demoraron | tardaron | tardamos | tomó | llevó) [[en] (resolverse
      | resolver | solucionar | cerrar)] | cuánt* (tiempo | horas | días) estuvo abiert*
    | en (cuánto [tiempo] | cuántas horas | cuántos días) se (resolvió | solucionó | cerró)
    | cuánto [tiempo] (pasó | transcurrió) (entre | desde) <the> (apertura | creación) (y | hasta) <the>
      (resolución | solución)`,
  asksPrice: "cuánto (cuesta | costó | vale)",
  asksDelivery: `[para] cuándo (llega | llegará | se entrega | está prevista la entrega)
    | [para] cuándo (me (llega | llegará | entregan | va a llegar) | (va a | debería) llegar
      | estará list* | lo (recibo | tendré))`,
  asksRecipient: "para quién",
  asksTopic: "de qué (trata | va) | de qué se trata | qué dice | qué pone [en]",
  asksValidity: "vigente",
  count: "cuántas veces",
  asksAssignee: `quién (${TAKES_CARE} [de | del] | (tiene | está con) | va a (implementar | ejecutar
      | hacer) | (implementa | ejecuta)) | [hay] alguien ${TAKES_CARE}
    | con quién (hablo | tengo que hablar) (de | del | por | sobre)
    | quién está (a cargo | al frente) ${OF} | a quién se [le] asignó | quién me ${TAKES_CARE} [de | del]
    | a quién (se lo | se la | le) (asignaron | tocó | han asignado | pasaron)
    | a quién le (toca | asignaron) | en manos de quién está
    | [ya] (lo | la) (ha cogido | cogió | tomó | ha tomado) alguien
    | [ya] (alguien (ha cogido | cogió | tomó | ha tomado) | (ha cogido | cogió | tomó | ha tomado)
      alguien) | quién (investiga | analiza | revisa | tramita)
    | quién (quedó | se quedó) (a cargo | al frente) ${OF}
    | quién ${IT} (ejecuta | implementa | hace | va a (ejecutar | implementar | hacer))`,
  asksResolution: `cómo (se | lo | la) (resolvió | solucionó | arregló | resolvieron | solucionaron
      | arreglaron) | [qué] (solución | resolución) [se (dio | aplicó) a | le dieron a | ${OF}]
    | qué se hizo (en | con | para (resolver | solucionar))
    | por qué [me | se] (cerraron | cerró | cancelaron | canceló)
    | cómo se (arregla | soluciona | resuelve | corrige | va a (arreglar | solucionar | corregir))
    | <and> cómo`,
  asksCause: "qué (causó | provocó | originó) | [se sabe] a qué se debe",
  asksComments: `[<the>] últim* (comentario* | respuesta* | mensaje*)
    | [me] (ha | han) (contestado | respondido | comentado | dicho) [algo] [el (usuario | solicitante
      | cliente)] [en | a | al | sobre]
    | [me] (contestó | respondió | contestaron | respondieron | dijo) [algo] [el (usuario | solicitante
      | cliente)] [en | a | al | sobre] | conversación | historial de comentarios
    | (lo último que | qué) [me] [se] (dijo | dijeron | comentó | comentaron | contestaron
      | respondieron | (ha | han) (dicho | comentado)) [el (usuario | solicitante | cliente | técnico)]
      (en | de | del | sobre)
    | [ya] le (respondieron | contestaron | (ha | han) (respondido | contestado)) al (usuario
      | solicitante | cliente) (de | del | en) | [me] (ha | han) dejado [algún] (comentario* | mensaje*)`,
  asksPriority: `qué tan (urgente | grave | importante) | (cómo | cuán) de (urgente | grave)
    | qué tan crític*`,
  asksRisk: "qué tan (arriesgado | riesgoso) | arriesgado | riesgoso",
  asksOutcome: `salió (bien | mal) | (fue | terminó | acabó) (bien | mal) | funcionó | tuvo éxito
    | con qué (código | resultado) [de (cierre | resolución)] (se (cerró | resolvió) | (cerraron
      | resolvieron)) | cómo se cerró
    | se (completó | ejecutó | hizo | implementó) (bien | con éxito | correctamente)`,
  asksHoldReason: `qué (bloquea | está bloqueando | retrasa) | (a | en) qué (espera | está esperando)
    | qué está esperando
    | por qué (está | sigue | se quedó | quedó) (${STUCK} | bloquead* | pendiente | retenid*)
    | por qué no (avanza | se mueve) | qué (frena | está frenando)
    | (a | de) qué (está | sigue) (esperando | pendiente) | por qué (está | sigue) en espera`,
  asksItem: "qué se (pidió | solicitó) en | qué (pedí | pidió | pidieron | solicité) en",
  recordOutcome: "cómo (salió | terminó | acabó) <reference>",
  contactOfOne: `cómo (contacto | [puedo] contactar) (a | con) <reference>
    | datos de contacto de <reference>
    | cómo (localizo | ubico | me comunico | me pongo en contacto) (a | con) <reference>
    | [información de] contacto de <reference>`,
  jobOfOne: "a qué se dedica <reference> | de qué trabaja <reference> | qué hace <reference> en la empresa",
  isEmployed: `<reference> sigue trabajando (aquí | en la empresa)
    | (sigue trabajando | (todavía | aún) trabaja) (<reference> (aquí | en la empresa | con nosotros)
      | (aquí | en la empresa | con nosotros) <reference>)
    | <reference> (sigue | (todavía | aún) (trabaja | está)) (aquí | en la empresa | con nosotros)`,
  isDown: `(está | sigue) caíd* <references> | <references> (está | sigue) caíd*
    | [ya] (volvió a funcionar | funciona ya | se recuperó) <references>`,
  myDecision: "[ya] (aprobé | rechacé | he (aprobado | rechazado)) | llegué a (aprobar | rechazar)",
  phoneOfOne: "a qué número (llamo | puedo llamar) a <reference> | número de contacto de <reference>",
  asksWorkNotes: `[[<the>] últim*] (nota* de trabajo | nota*)
    | ([qué fue] lo último que | qué) [se] [le] (anotó | anotaron | apuntó | apuntaron | escribió
      | escribieron | puso | pusieron | (ha | han) (anotado | apuntado | escrito | puesto)) (en | sobre | a
      | al) | qué se ha hecho [hasta ahora] (en | con) | [<the>] [últim*] anotación*`,
  asksDescription: `explícame | descríbeme | cuál es el (fallo | error) (de | del | en)
    | descripción completa | qué le pasa a
    | qué (le pasa al usuario | (reporta | reportó | dice) el usuario | (problema | fallo) (tiene | hay))
      (de | en) | qué [fue lo que] (pidió | pide) el (usuario | solicitante) en`,
  asksAffected: `a qué [sistema* | servicio* | servidor* | elemento* | equipo*] (afecta | afectó)
    | qué (sistema* | servicio* | servidor*) (afecta | afectó | toca)
    | qué (ci | cis | elemento* [de configuración]) (afecta | afectó | toca)
    | qué [sistema* | servicio*] se ve afectad* (en | por)
    | qué (sistema* | servicio* | servidor* | equipo* | ci) (está | están | estuvo | fue) afectad* [en
      | por] | afecta | afectará`,
  asksApproval: `tiene (luz verde | el visto bueno) | [me] (aprobaron | han aprobado | autorizaron)
    | (pasó | ha pasado) [por] [el] (cab | comité)`,
  asksBreach: `va a incumplir [${SLA}]
    | (cumplió | incumplió | cumple | ha (cumplido | incumplido) | está dentro (de | del) | se (pasó
      | ha pasado) (de | del)) ${SLA} | (va | anda) bien de ${SLA}`,
  asksWindow: `(ventana | horario | franja) [de (ejecución | implementación | implantación
      | mantenimiento | cambio)] | fechas [previst* | planificad*]
    | para cuándo está (programad* | previst* | planificad* | agendad*)
    | cuándo se (hace | hará | ejecuta | implementa | va a (hacer | ejecutar | implementar))
    | cuándo (empieza | comienza | termina | acaba)
    | para cuándo (quedó | se) (reprogramad* | programad* | agendad* | reprogramó | movió)
    | (qué día | cuándo) (va | entra | sale | toca) | cuánto (dura | va a durar)`,
  asksJustification: "(para qué | por qué) (es | se (hace | necesita))",
  asksDeadline: `(cuándo | qué día) (vence | caduca) | hasta cuándo (hay | tengo | tenemos) [de plazo]
    | para cuándo (estará | tiene que estar | debe estar) (resuelt* | list*)`,
  asksViews: "cuántas veces se ha (visto | leído | consultado)",
  recordFor: "de quién es <reference>",
  recordChannel: "(cómo | por dónde) (entró | llegó | se reportó) <reference>",
  asksAmount: "cuánto",
  fieldsOfRelated: `[<the>] <fields> ${OF} (mi <field> | [<the>] <field> ${OF} ${ONE})`,
  theirDecision: `[ya] (aprobó | autorizó | rechazó) [ya] <references>
    | <references> [ya] (aprobó | autorizó | rechazó | ha (aprobado | autorizado | rechazado) | [le]
      dio el (visto bueno | aval) [a | al])`,
  numberRange: `[de | del | desde] [<the>] <record> (a | al | hasta) [<the>] <record2>
    | entre [<the>] <record> y [<the>] <record2>`,
  numberEnding: "(termina | acaba | terminad* | acabad*) en <number>",
  supportOfOne: `(con quién (hablo | tengo que hablar | contacto) | a quién [le] (escribo | llamo | aviso
      | pregunto | acudo | contacto)) (por [un (tema | problema) (de | con)] | (para | sobre) (temas
      | cosas) de | sobre | de | si (falla | se cae)) ${ONE}
    | [${WHO} es | ${WHO} figura como] [<the>] (responsable | encargad*) [técnic* | de negocio | funcional]
      ${OF} ${ONE}
    | a (qué (grupo | equipo) | quién) [se] [le] (escalo | asigno | paso | derivo | mando | escala | asigna)
      [lo | (un | una | los | las) (ticket | tickets | caso* | incidencia* | incidente*)] [${OF} | sobre]
      ${ONE}
    | (${WHO} | qué (grupo | equipo)) (se (encarga | ocupa) ${OF} | responde (por | de) | es responsable
      ${OF}) ${ONE} | quién [me] (puede ayudar | ayuda) con ${ONE} | ${ONE} responsable
    | ${WHO} (da soporte (a | al) | mantiene | soporta) ${ONE} | de quién es ${ONE}`,
  purposeOfOne: `(para qué (sirve | es | se usa) | qué hace | de qué se (encarga | ocupa)) ${ONE}`,
  addressOfOne: `[<the>] dirección [postal] [${OF}] ${ONE}`,
  criticalityOfOne: `qué tan crític* es ${ONE} [para el negocio]`,
  asksConflict: "(choca | se (solapa | cruza | empalma)) [con (otro [cambio] | algo | algún otro cambio)]",
  asksActualDates: `(empezó | terminó | comenzó | acabó) (realmente | de verdad | en realidad)
    | se llegó a (ejecutar | implementar | hacer)`,
  asksAuthor: "quién (escribió | redactó | publicó)",
  recordUpdater: `quién (actualizó | modificó | tocó) (<reference> por última vez
      | por última vez <reference>)
    | quién (fue (el | la) últim* (en (tocar | actualizar | modificar) | que (tocó | actualizó
      | modificó))) <reference>`,
  healthOfOne: `(funciona | está funcionando) ${ONE} | (funciona | va) bien ${ONE}`,
  fieldOfRecord: `a qué <field> [se] [le] (derivaron | pasaron | escalaron | asignaron | mandaron
      | reasignaron | fue a parar) <reference>
    | por qué <field> (entró | llegó | se (reportó | abrió)) <reference>
    | con qué <field> se (abrió | creó | registró | clasificó) <reference>
    | qué <field> (le (pusieron | dieron | asignaron) (a | al) | ${TAKES_CARE} [de | del] | ejecuta
      | implementa | va a (ejecutar | implementar)) <reference>
    | (de | desde) qué <field> (viene | vino | llegó | se (reportó | abrió)) <reference>
    | sobre qué <field> (es | va | se (abrió | hace | ejecuta)) <reference>
    | en qué <field> (quedó | está | fue) (clasificad* | registrad*) <reference>`,
  recordProblem: "<reference> (cuelga | depende | forma parte) de (algún | un) problema",
  placeOfRelated: `dónde (está | trabaja) <the> <field> ${OF} <reference>`,
  recordPublished: "cuándo se publicó <reference>",
  asksTestPlan: "cómo se (va a probar | probará | prueba | probó)",
  asksPlan: "cómo se va a (hacer | implementar | ejecutar) | qué se va a hacer en",
  asksCausingChange: `qué cambio ${CAUSED} | (viene | vino | deriva) de (algún | un | qué) cambio
    | (la | lo) (causó | provocó) (algún | un) cambio`,
  asksCallerContact: `cómo (contacto | localizo) (con el | al) (usuario | solicitante) ${OF}
    | [datos de] contacto del (usuario | solicitante) ${OF}`,
  hasLoggedIn: `cuándo (entró | se conectó | accedió | ingresó) [al sistema] [por última vez] ${ONE} [por
      última vez] | cuándo fue la última vez que (entró | se conectó | accedió | ingresó) ${ONE}`,
  relatedAndFields: `${WHO} es (mi <field> | <the> <field> ${OF} ${ONE}) y [cuál es] su <fields>`,
  actorOfDescribed: `quién <verb> (el | la) (ticket | caso | incidencia | incidente | problema | cambio)
      (de | del | sobre) [<the>] <topic>`,
  resolutionOfDescribed: `cómo se ${SOLVED} (el | la) (ticket | caso | incidencia | incidente | problema)
      (de | del | sobre) [<the>] <topic>`,
  numberOfDescribed: `(el | qué) número (de | del | tiene) [el | la] (ticket | caso | incidencia
      | incidente) (de | del | sobre) [<the>] <topic>`,
  ownerOfOne: `a quién [le] pertenece ${ONE} | a nombre de quién (está | figura) ${ONE}`,
  allPartsDone: `[ya] (están | se han) [ya] (terminad* | cerrad* | complet* | completad* | hech*
      | aprobad*) (todas | todos) <the> <table> ${OF} <record>
    | [ya] (están | terminaron) (todas | todos) <the> <table> ${OF} <record> [terminad* | cerrad*
      | completad* | hech* | aprobad*]`,
  whyRejected: `por qué [se | me] (rechazó | rechazaron | denegó | denegaron | (ha | han) (rechazado
      | denegado) | fue (rechazad* | denegad*)) [<the> | mi] [cambio | solicitud] <record>`,
  ageOfOne: `(qué antigüedad | cuántos años) tiene ${ONE}`,
  asksParent: `[es] (hij* | secundari*) de (otr* | algun*) [${TICKETS}]
    | (cuelga | depende) de (otr* | alguna) [${TICKETS}] [principal]`,
  asksBackout: `cómo se (revierte | deshace | revertiría)
    | qué (pasa | hacemos | se hace) si (falla | sale mal)`,
  asksUpdater: `(hace cuánto [que] nadie [${IT}] (toca | actualiza) | (cuánto [tiempo] | cuántos días)
      lleva sin (actualizarse | actualizar | tocarse | tocar | moverse | movimiento))`,
  asksPunctuality: `(terminó | acabó | empezó | se (hizo | ejecutó)) (a tiempo | tarde | dentro de [su
      | la] ventana | en hora)`,
  asksBreachTime: `cuándo [se] [le] (acaba | termina | vence | incumple) ${SLA} [a | al]`,
  sameField: "(tienen | son (de | del) | comparten) [<the>] mism* <fields>",
  recordDuration: "cuánto [tiempo] (estuvo <reference> abiert* | tardó <reference> en resolverse)",
  aroundField: "qué (dice | dicen | pone [en])",
  warrantyOfOne: `hasta cuándo (tiene | (está | sigue) en) garantía ${ONE}`,
  asksDate: "(cuándo | en qué fecha | a qué hora) [se | fue] <verb>",
  asksCaller: "quién es (el | la) afectad*",
  recordResult: "por qué (falló | salió mal | se revirtió) <reference>",
};
