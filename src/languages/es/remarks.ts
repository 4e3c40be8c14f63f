import type { Words } from "../grammar.ts";
import { AUDIENCE } from "./phrases.ts";

const SOMEONE = `(alguien | (un | una | el | la | otr* | vari* | algun*) (usuari* | cliente* | compañer* | colega* | señor*
  | chic* | persona*))`;
const ASKING = `(qué | cuál | cuáles | cuánt* | quién | cuándo | dónde | cómo | hay | dime | dame | muéstrame | enséñame
  | pásame | sácame | búscame | necesito | quiero | quisiera | me (puedes | das | dices | pasas) | puedes)`;
const CONTACTS = `(llama | llamó | llaman | escribe | escribió | pregunta | preguntó | preguntan | reclama | reclamó | dice
  | dijo | dicen | comenta | comentó | avisa | avisó | (ha | han) (llamado | escrito | preguntado | dicho | comentado)
  | (está | están) (llamando | preguntando | reclamando | escribiendo | insistiendo) | acaba de (llamar | escribir))`;
const PREPARING = `(preparando | armando | montando | haciendo | redactando | revisando | cerrando | cubriendo
  | organizando | planificando | planeando | limpiando | depurando | actualizando | cuadrando | repasando)`;
const ANY_TICKETS =
  "[algo | [algún | alguna | otr*] (ticket | tickets | incidencia* | incidente* | caso* | solicitud* | tarea*)]";
const COMING_DAY =
  "[hoy | mañana | luego | el (lunes | martes | miércoles | jueves | viernes) | la semana que viene]";
const MEETING = "(reunión | junta | comité | cab | daily | llamada | auditoría | presentación)";

/** What people say around a question, and the pronouns with which it points back at that. */
export const remarks: Words = {
  remark: {
    circumstance: `estoy | estamos | ando | andamos | soy | (acabo | acabamos) de
      | recién (llego | llegué | entro | entré)
      | (vengo | vuelvo | volví | regreso | regresé | he vuelto) (de | del)
      | (estuve | he estado) (de | fuera) | [me] voy | salgo
      | (entro | empiezo | arranco) [(a | de | en | el | mi)] | [hoy] me toca
      | [hoy | mañana] (tengo | tenemos | hay | es) [un | una | el | la] ${MEETING} | es que | resulta que
      | (creo | me parece | parece | me suena | sospecho | veo) que
      | no (sé | recuerdo | me acuerdo | estoy segur*) | se me (olvidó | ha olvidado | perdió)
      | (perdí | olvidé | he (perdido | olvidado)) | [me | nos] ${CONTACTS} [por] | ${SOMEONE}
      | no (puedo | podemos | consigo | logro) | no me (deja | funciona | va | abre | carga | conecta)
      | no (funciona | va | anda)
      | se [me | nos] (cayó | ha caído | rompió | ha roto | dañó | bloqueó | ha bloqueado)
      | (tengo | tenemos) (problemas | un problema) con
      | (vaya | menud* | qué) (día | mañana | semana | lío)
      | (perdona | perdón | disculpa | disculpe) (la | las | por | que | si) | tengo (a | al | aquí a)
      | se (va | marcha | fue | incorpora) | ya casi (salgo | me voy | termino)
      | ${COMING_DAY} (me reúno | nos reunimos | (tengo | tenemos) (${MEETING} | evaluación | visita
        | un (uno a uno | 1 a 1)) | veo a | hablo) [con] [los de | la gente de | el equipo de]
      | va (lent* | lentísim* | fatal | mal) | (dice | dicen | insiste | me dicen | me comentan) que
      | (voy | vamos) a (visitar | cubrir a) | cubro a | me (cubre | sustituye) | sustituyo a
      | me ha (saltado | llegado) (un | una) (aviso | alerta)
      | (estaré | estaremos | estuve | estuvimos) (fuera | de) | (quiero | queremos) renovar | me | nos
      | vamos | llevo | llevamos | tengo | tenemos | hemos | he | sigo | seguimos | hay mucho
      | qué (lío | día | desastre)
      | ${COMING_DAY} (entran | entra | empiezan | empieza | se (incorpora | incorporan) | viene
        | vienen | toca | es | hay | tengo | tenemos | visito | voy | estaré | libro)
      | no (paran | dejan) de (llamar | preguntar | quejarse | escribir) | hoy (estoy | estamos | ando)
      | llego | llegué | (acabé | terminé) | toca | (están | siguen) llamando
      | está (muy | todo | bastante) | esto (está | va) | ahora que | aprovechando
      | como (hay | está | tengo) | ya que | (los | la gente) de | preparo | ${COMING_DAY} hago`,
    intention: `(tengo | tenemos | hay) que | (voy | vamos) a
      | (quiero | queremos | necesito | necesitamos | quisiera | debo) (preparar | armar | hacer
        | avisar | llamar | escribir | cerrar | limpiar | repartir | organizar | planificar | justificar
        | presentar | mandarle | escalar | priorizar | ponerme | asegurarme | hablar)
      | (estoy | estamos | ando) ${PREPARING} | antes de [que]
      | (es | son | lo necesito | la necesito) para
      | (mi | el | la) ${AUDIENCE} [me | nos] (quiere | pide | pidió | necesita | pregunta | ha pedido
        | está pidiendo)
      | (me | nos) (lo | la | los | las) (pide | piden | pidió | pidieron | (ha | han) pedido | (está
        | están) pidiendo)
      | (quiero | queremos | necesito | necesitamos | quisiera | debo) (escribirle | llamarle | llamarl*
        | avisarle | contactar | localizar | renovar | reiniciar | parchear | reclamar | pasarle
        | asignarle | entender | reasignar | visitar)`,
    motive: `para (poder | que | no | saber | ver) | porque | ya que | es que | por si | así (puedo | sé | lo | los | las)
      | que (tengo | tenemos) (que | [un | una] ${MEETING}) | que me (voy | (lo | la | los | las) (pide | piden))
      | que (lo | la | los | las) (necesito | necesitamos | quiero) para
      | (que | porque) [lo | la | los | las] (tengo | tenemos) que (llevar | presentar | enviar | mandar
        | explicar | comentar | ir) [a | al]`,
    predicate: `[me | nos] ${CONTACTS} | es | está | anda | va | sigue | quiere | necesita | no | empieza
      | entra | se (va | fue | ha ido | cayó | ha caído | queja | quejó | incorpora | cuelga | reinicia)
      | falla | vuelve a | está (enferm* | de baja) | no (viene | está) | deja | insiste | pregunta | pide
      | dice | tiene (un problema | problemas) | lleva | se (reincorpora | jubila | marcha) | vuelve`,
    request: `(y | pero | así que | entonces) ${ASKING} | me (puedes | podrías) | cuánt*`,
    selection: `solo | solamente | únicamente | (los | las) (de | que) | interesa* | interesan | importan
      | me refiero | sobre todo | especialmente | en (concreto | particular) | ignora | filtra | ordena
      | agrupa | responsable | escalad* | urgente* | importante* | mío | mía | míos | mías | cuánt* | total
      | promedio | compara | comparar | solución`,
    smallTalk: `[un | una] ${MEETING} [a (las | la) (1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12
        | 13 | 14 | 15 | 16 | 17)]
      | en (un rato | un momento | nada | breve | (5 | 10 | 15 | 20 | 30 | cinco | diez | quince | veinte)
        minutos | (media | una) hora) | (al | por | en el) teléfono | en (la línea | el mostrador)
      | de (guardia | turno | baja | vacaciones | viaje | permiso) | (el | mi | del | de) turno | con prisa
      | nuev* [aquí | en (esto | el (puesto | equipo) | la empresa)] | (primer | último) día | otra vez
      | de nuevo | [la | una] (molestia* | pregunta [tonta]) | al día | un (correo | mensaje | aviso)
      | (a | de) (llegar | entrar | empezar | volver | salir | irme | comer | almorzar) | el día
      | la jornada | (parchear | reiniciar | migrar | apagar | reemplazar) | (la carga | el trabajo)
      | (el | del) número | [para] (repartirl* | reasignarl* | avisarle*)
      | avisar a (los usuarios | la gente) | desde (casa | la oficina | el (móvil | celular) | esta mañana)
      | unos días | estos días | (lleva | llevo) (un rato | toda la mañana)
      | (muy | bastante) (enfadad* | molest* | insistente) | con urgencia | los de | fuera | festivo
      | feriado | (personas | emplead* | compañer* | gente | operarios | becari*) [nuev*]
      | (los | las) nuev* | desbordad* | saturad* | hasta arriba | a tope
      | (un | mucho | de) (lío | trabajo | jaleo) | enferm* | va a (preguntar | pedir)
      | (llamando | llamar | preguntando | preguntar | quejándose | reclamando) por
      | con (un cliente | el cliente | el proveedor)
      | (un rato | un momento | un hueco | la (mañana | tarde)) [libre] | sol* | la mesa | tarde | el stock
      | (deja | de) la empresa | el mes | (esto | eso) ya [nos] (pasó | ha pasado)
      | que (renovar | cambiar | devolver | decidir | entregar | explicar | informar | contestar
        | responder | comprar | pedir | ir | salir | revisar | mirar | llamar | avisar | preparar
        | hacer | repartir | presentar | mandar | enviar | limpiar | ordenar) | una persona nueva
      | tranquil* | calma | floj* | la semana (floja | tranquila)
      | (se (queja | quejan) de | (dice | dicen)) que (tardamos | somos | vamos) (mucho | demasiado
        | lent*)`,
    present: "ahora [mismo] | en este momento | actualmente | pendiente* | sin cerrar",
    afterObject: `antes | ya | todavía | también | últimamente | ahora | ahorita | en (los | las) últim*
      | en lo que va | desde | para (hoy | mañana) | de prioridad | en (espera | curso | cola) | sin | para
      | por | que`,
    nameParticle: "de (la | las | los) | del",
    symptom: "lentísim*",
    time: "anoche | madrugada | finde | fin de semana | verano",
  },
  anaphor: {
    person: "ella",
    possessive: "su | sus | suy*",
    thing: "(ese | este | el mismo) (problema | tema | error | fallo | asunto)",
    final: "eso | esto | ello | ahí | allí | allá | él | al respecto | lo mismo",
    verb: `(tiene | tenga | lleva | trae) ${ANY_TICKETS} [abiert* | pendiente* | asignad* | sin resolver]
      | ha (abierto | pedido | solicitado | reportado | resuelto | cerrado) ${ANY_TICKETS} | abrió | pidió
      | solicitó | reportó
      | [nos] (ha | han) (abierto | pedido | solicitado | reportado | resuelto | cerrado | puesto
        | dejado sin (cerrar | resolver)) ${ANY_TICKETS}
      | (tienen | tengan | llevan) ${ANY_TICKETS} [abiert* | pendiente* | asignad* | sin resolver]
      | (tiene | tienen) (a su nombre | entre manos | por aprobar)
      | deja (abiert* | pendiente* | sin (cerrar | resolver)) | (tiene | tienen) sin cerrar`,
    time: `(para | en) (ese | esos | esa | esas) (día | días | semana | fechas | periodo)
      | (ese | esos | esa) (día | días | semana | fin de semana) | para entonces
      | durante (ese (tiempo | periodo) | mi ausencia) | mientras (no estoy | estoy fuera | no estaba)`,
  },
  occasion: `${AUDIENCE} | junta | llamada | demo | retro | retrospectiva | post mortem | postmortem
    | tablero | dashboard | el cierre (de | del) (mes | año | trimestre | turno)
    | (cambio | entrega | pase) de turno | acta | depuración | irme | marcharme
    | (repartir | organizar) (el trabajo | la carga | el día | mi día)`,
};
