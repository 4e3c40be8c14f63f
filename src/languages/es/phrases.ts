// Wording that several files of this pack share.

export const SLA = "[el | su | sus | los | un | algún] (sla* | ans)";
export const BEEN = "[se] [ha | han | haya | hayan] [sido]";
/** What is still to be done: "sin resolver", "quedan por aprobar". */
export const YET_TO = "(sin | [falta | faltan | queda | quedan] por | pendiente* (de | por))";
export const HAS = "(tiene | tienen | tenga | tengan | trae | traen | lleva | llevan)";
/** Before a length of time: "llevan tres días". */
export const LASTED = "(lleva | llevan | lleve | lleven | tiene | tienen)";
export const TAKES_CARE = `(atiende | atienda | lleva | lleve | se (encarga | ocupa) | [se] [está | esté | anda]
  (atendiendo | llevando | gestionando | trabajando [en] | viendo | mirando | investigando | tramitando | encargando
    | ocupando))`;
/** An object pronoun, which stands before its verb. */
export const IT = "(lo | la | los | las)";
/** An adverb that may stand between a verb and its subject: "lleva ahora mismo Ada". */
export const JUST_NOW =
  "(ya | todavía | aún | ahora [mismo] | ahorita | actualmente | en este momento | en estos momentos | en total)";
export const ANY = "(un | una | algún | alguna)";
export const CAUSED = "(causó | provocó | generó | originó | ocasionó | ha (causado | provocado | generado))";
export const STUCK = "(parad* | detenid* | frenad* | atascad* | atorad* | trabad* | estancad*)";
export const SOLVED = `(resolvió | solucionó | arregló | resolvieron | solucionaron | arreglaron
  | (ha | han) (resuelto | solucionado | arreglado))`;
/** Those who ask for figures. */
export const AUDIENCE = `(jef* | director* | gerente* | supervisor* | coordinador* | dirección | gerencia | auditor* | auditoría
  | negocio | finanzas | compañer* | colega* | cio | turno (de [la] (mañana | tarde | noche) | siguiente))`;
export const WHAT_TO_DO = "qué ((tengo | hay) que | debo | puedo) hacer (para | si)";
export const MOST_REPORTED =
  "[qué es] lo que (más [nos | se] (reporta | reportan) | [nos | se] (reporta | reportan) más)";
export const KEEPS_FAILING =
  "qué [es lo que] (más [nos] (falla | se (rompe | estropea)) | [nos] (falla | se (rompe | estropea)) más)";
export const EACH_HAS = "(qué | cuánto) (lleva | tiene) cada (uno | una | persona | técnic*)";
export const MOST_WANTED =
  "[qué es] lo que más (se (pide | solicita) | (pide | solicita) la gente | [nos] piden)";
/** The everyday nouns for records, where a rule has no slot for them. */
export const TICKETS = "(ticket | tickets | incidencia* | incidente* | caso* | solicitud* | cambios)";
const APPROVE = "(aprobar | autorizar | firmar | dar (el | su) (visto bueno | ok) [a | al])";
/** Asks for the approvers who have not answered yet. */
export const WHO_MUST_APPROVE = `((quién | quiénes) [más] [me] [lo | la] ((tiene | tienen) (que | pendiente [de]) | debe | deben
    | (falta | faltan | queda | quedan) (por | de)) ${APPROVE}
  | [qué] (aprobaciones | firmas) [le] (faltan | quedan) [a | al]
  | (falta | queda) alguien [más] por ${APPROVE} | a quién le (toca | falta | corresponde) ${APPROVE}
  | (quién | quiénes) ((falta | faltan) que apruebe | [todavía | aún] no (ha | han) (aprobado | firmado | autorizado)
    | aprueba | aprueban | autoriza)
  | de quién (falta | depende | está pendiente) (la (aprobación | firma) | el visto bueno))`;
/** What is said of the things that depend on a CI, before its name. */
export const DEPEND_ON = `((depende | dependen) (de | del) | (corre | corren) (en | sobre)
  | [se] (afecta | (ve | ven | vería | verían | quedan) afectad* | cae | caen | (deja | dejan) de funcionar)
    si (se cae | cae | falla | apagamos | apago | reiniciamos | reinicio))`;
export const OTHER_CIS = "[aplicaciones | sistemas | cis | elementos [de configuración]]";
export const NOBODY_HAS =
  "nadie [lo | la | los | las] (ha | haya) (cogido | tomado | asumido | agarrado | atendido)";
export const CAN_ORDER = "(puedo | podemos | se puede | se pueden) (pedir | solicitar | encargar)";
export const I_ORDERED = "(pedí | solicité | encargué | he (pedido | solicitado | encargado))";
export const RATE = "(tasa | porcentaje | % | índice | nivel | grado | ratio)";
/** How the open work is shared out. */
export const LOAD_SPREAD = `([cómo] (está (repartid* | distribuid*) | se (reparte | distribuye)) (la carga [de trabajo] | el trabajo)
  | (reparto | distribución) de [la] carga [de trabajo])`;
