import type { Words } from "../grammar.ts";
import { AUDIENCE } from "./phrases.ts";

const INFINITIVES = `mostrar | enseñar | dar | decir | buscar | encontrar | listar | sacar | traer | pasar
  | obtener | indicar | facilitar | proporcionar | enviar | mandar | preparar | generar | extraer
  | localizar | identificar | calcular | confirmar | comprobar | verificar | consultar | ver | mirar
  | checar | chequear | filtrar | saber | conocer | averiguar | visualizar | tener | recibir | enumerar
  | recuperar | devolver | seleccionar | determinar | exportar | (montar | armar | hacer) una lista | revisar | detectar | validar | analizar | resumir | elaborar
  | presentar | ubicar | examinar | evaluar | recopilar | detallar | relacionar | rastrear | enlistar | estimar
  | describir | explorar | descargar`;
const WITH_PRONOUN = `mostrarme | enseñarme | darme | decirme | buscarme | listarme | sacarme | traerme
  | pasarme | indicarme | facilitarme | proporcionarme | enviarme | mandarme | prepararme | calcularme
  | confirmarme | ayudarme (a | con) | mostrarnos | decirnos | darnos`;
const IMPERATIVES = `muestra | muestre | mostrá | enseña | busca | busque | encuentra | lista | liste | saca
  | trae | obtén | indica | indique | filtra | calcula | calcule | enumera | identifica | localiza | extrae
  | genera | prepara | comprueba | verifica | revisa | mira | checa | jala | muéstrame | muéstreme
  | muéstranos | muéstrenme | mostrame | enséñame | enséñeme | dame | deme | danos | dime | dígame | decime
  | búscame | búsqueme | encuéntrame | lístame | sácame | tráeme | pásame | páseme | indícame | indíqueme
  | facilítame | facilíteme | proporcióname | envíame | mándame | prepárame | calcúlame | revísame | mírame
  | chécame | hazme | ayúdame (a | con) | regálame | tírame | jálame | bájame | consígueme | ubícame
  | enlístame | enlista | recopila | recopílame | recupera | devuelve | devuélveme | consulta | recuérdame | analiza | analízame | resume
  | detecta | valida | elabora | detalla | detállame`;
const WISH = `quiero | quisiera | querría | quería | queremos | necesito | necesitaría | necesitamos | ocupo
  | deseo | desearía | busco
  | (me | nos) (gustaría | interesa | interesan | interesaría | hace falta | hacen falta | vendría bien | urge)
  | [me | nos] (puedes | puede | podrías | podría | podrían | pueden | podés) | puedo | podemos
  | (sería | es) posible | (serías | sería) tan amable de | (te | le) importaría
  | [te | le] (agradecería | agradezco | ruego | pido)`;

/** The words that a request is wrapped in, by where they may stand. */
export const frames: Words = {
  opener: `${INFINITIVES} | ${WITH_PRONOUN} | ${IMPERATIVES} | (${WISH}) [revisar | repasar]
    | (me | nos) (das | da | muestras | muestra | enseñas | dices | dice | sacas | pasas | buscas | listas
      | indicas | traes | ayudas (a | con) | mostrara | mostraras | indicara | facilitara | dijera | diera
      | pasara | muestres | digas | des | pases) | (estoy | estamos | ando) buscando
    | (echar | echa | échale | échame) un (vistazo | ojo) a
    | [me] (echar | echas | echa | échame) una mano [con]
    | cómo (puedo | podría | saco | obtengo | veo | busco | filtro | listo | consigo | encuentro | hago
      para) | dónde (puedo | veo) | hay (forma | manera) de | sabes | sabe | sabrías | tienes | tenéis
    | (hazme | haz) el favor de | me pregunto | tengo curiosidad por saber | así que | entonces
    | (el usuario | la usuaria) (pregunta | quiere | pide | necesita | solicita)
    | (relación | resumen | informe | reporte | pantallazo | panorama | vistazo) (de | del) | oye | oiga
    | a ver | vale | bueno | pues | che | una (pregunta | duda | consulta [rápida])
    | (me | nos) (checas | revisas | miras | confirmas | regalas | mandas | envías | consigues | cuentas
      | recuerdas | comentas | compartes | averiguas | haces el favor de) | léeme | lee | compárteme
    | confírmame | averíguame | averigua | fíjate [en] | coméntame | cuéntame (de | del | sobre) | veamos
    | vamos a ver | déjame ver | ármame | genérame | exporta | obtenga
    | (ok | okay | listo | perfecto | genial | vaya | uf | ah | oh | eh | venga | órale | dale | ahora
      | primero | por último) , | otra (cosa | pregunta | duda | consulta)
    | una (cosa | cosita | preguntita) [más] | (pregunta | consulta | duda) rápida
    | tengo una (duda | pregunta | consulta) | no sé | me (han pedido | piden | pidieron)
    | (consulta | búsqueda) de | necesito que me | quiero que me | tenés | sabés | buscá | mirá | contame
    | me (pasás | decís | mostrás | das una mano con) | chequeá | revisá
    | no (me acuerdo | recuerdo) [de | del] | situación (de | del)
    | me (pregunta | pide) [la] (dirección | gerencia)
    | me (piden | pide | han pedido) (de | desde) (dirección | gerencia | arriba) | queda | quedan | quedó
    | quedaron | cómo (estamos | vamos | andamos) (de | con) | ponme | me suena que | tabla cruzada de
    | dónde encuentro
    | (regáleme | cuéntenos | comparte | compárteme | anda | mira a ver | a ver si | ve a ver)
    | (me | nos) (ayudas | ayudarías) a (ver | saber) | necesito (tener | un listado de)
    | (sacar | saca | sácame | dame | haz | hazme) (un | una) (extracto | exportación) de | ojo | oigan
    | estimad* | buenas | soy nuev* [aquí | en la empresa] y | (seguimos | sigo) sin saber
    | a ver qué tal va | qué tal (va | van)
    | [mi | el | la] ${AUDIENCE} [me | nos] (quiere | pide | pidió | necesita | pregunta | ha pedido | está
      pidiendo | va a (pedir | preguntar)) | nos (han pedido | piden | pidieron | preguntan) | me preguntan
    | (creo | me parece | juraría | recuerdo) que | me he perdido | (me | nos) (explicas | explica)
    | explícame | tenemos documentado | (perdona | perdón) que (insista | moleste | te moleste)
    | solo (por curiosidad | para (saber | confirmar | estar segur*)) | de verdad | es (cierto | verdad) que
    | no (me acuerdo del | recuerdo el | sé el | tengo el) número [,] pero
    | (me | nos) (tirás | colaboras | colabora | apoyas | echas un cable) [con] | cachái | cachai | sabís
    | cuéntame (qué | cuál | cuáles | si) | muéstramel* | dámel* | pásamel* | sácamel* | enséñamel*
    | lístal* | lístamel* | muéstralos | muéstralas
    | sería (genial | ideal | útil | bueno) [si [me] (pudieras | puedes) | que me]
    | [me] (pudieras | pudiera) | habría (forma | manera) de | (te | le) importa | (hazme | haz) el favor y
    | no encuentro | tengo (la duda de | dudas de) | sabemos | asegúrate de | asegurarme de
    | [seguro] [que] no (hay | queda | tenemos) (nada | ningún | ninguna)
    | (confirmar | confirma | confírmame | comprobar | comprueba | verificar | verifica) que no hay
    | (estoy | estamos) (intentando | tratando de) | intento | para (dirección | gerencia | auditoría)
    | (me | nos) (regala | regalaría | ayuda con) | será que
    | (qué pena | disculpe) [con usted] (molestar | molestarte | molestarlo) | (hazme | hágame) un favor
    | (identificar | determinar) al | un informe (de | del) | échame la mano [con]
    | nada más (dime | dame | quiero | necesito) | a poco | me (desglosas | agrupas | separas)`,
  closer: `[andan] por ahí | inclusive | (ambos | ambas) incluid* | en concreto | concretamente
    | [me] (lo | los | las) (puedes | podrías) (comprobar | mirar | buscar | sacar | pasar) | o no
    | o algo [así] | verdad | cierto | por casualidad | (me sirve | me vale | me basta) | de una vez
    | que (deba | debería) (saber | conocer) | a la mano | si (lo | la | los | las) hay
    | disponible* en el sistema | hasta el momento
    | me (lo | la | los | las) (buscas | miras | pasas | sacas | dices) | reportad* | registrad*
    | (en | a) la plataforma | en el portal
    | para (repartirl* | revisarl* | asignarl* | reasignarl* | priorizarl* | (darle | darles | hacer)
      seguimiento | ver cómo (vamos | estamos | va | van))
    | [me] (puedes | podrías) (mirarlo | revisarlo | buscarlo | comprobarlo) | lo encuentras
    | en el directorio [de la empresa] | más o menos | aproximadamente | me (ayudas | ayuda)
    | (puedes | podrías) ayudarme | si (se puede | es que hay) | sabes | que me (ayude | sirva)
    | a su nombre | (lo | la | los | las) (ves | tienes) | cuál (es | fue | era) | nada más
    | para ir (limpiando | cerrando | avanzando) | digo | quiero decir | o sea
    | o (estoy | vamos | voy) al día | o nada | sin [el] detalle | o (todavía | aún) no`,
  courtesy: `[muchas | mil] gracias [de antemano] | hola | saludos | un saludo | buenas [tardes | noches]
    | buenos días | buen día | disculpa | disculpe | perdona | perdone | cuando (puedas | pueda)
    | si (puedes | puede | es posible | no es molestia | no te importa | eres tan amable) | por curiosidad
    | por cierto | qué tal | perdón | te (lo) agradezco | se agradece | muy amable
    | (cuando | si) tengas (un momento | un rato | tiempo) | sin prisa | rapidito | cuanto antes
    | lo antes posible | con permiso
    | (disculpa | perdona | disculpe | perdón por) (la molestia | las molestias)
    | sin (afán | apuro | prisas) | si me haces el favor | de favor
    | cuando tengas (un (segundo | minuto | hueco) | chance | oportunidad)`,
  container: `registro* | elemento* | resultados | detalle* [complet*] | información [complet*] | datos
    | cosas | (listado | lista) [complet*] | tabla | info | ficha [complet*]
    | (listado | lista) (detallad* | actualizad*)`,
  linking: `sigue | siguen | siga | sigan | queda | quedan | continúa | continúan | continúe | continúen
    | permanecen | encuentra | encuentran | encuentren | anda | andan | acumula | acumulan | concentra
    | concentran | generan | recibe | reciben | registran | presenta | presentan | figuran | constan
    | aparecen | (marcad* | clasificad* | catalogad* | considerad*) [como] | quedó | quedaron | quedado
    | resultaron | [a cuánto] (asciende | ascienden) | acumulad* | [cómo se] (reparten | distribuyen)
    | dieron por | van | figura | aparece | consta | genera | registra | presentaron | estando | traemos
    | contamos con | disponemos de | resultó | terminaron (siendo | como) | cargad* | dieron | dan
    | (ha | han) (llegado | entrado) | eran | amaneció | inventariad* | quedaron (como | en)
    | acabaron (en | siendo) | acabó | sigan estando | se (mantiene | mantienen) | permanece | dad* de alta
    | (seguimos | sigo | sigue | siguen) teniendo | (ha | han) quedado | (está | están) dando
    | (ha | han) dado | da | dio | se (colaron | coló | (ha | han) colado) | aparezcan | aparezca | figuren
    | figure | consten | conste | queden | quede | permanezcan | presenten | acumulen | anden
    | se mantengan | vayan | (pertenece | corresponde) a | cuentan con`,
  ours: "nuestr*",
  referring: "su | sus | ellos | ellas",

  filler: `por favor | porfa | porfavor | porfis | porfi | xfa | x favor | exactamente
    | [registrad*] en (el sistema | servicenow) | qué | q | k | cuál | cuáles | cuy*
    | sobre (el | la | los | las) (que | cual*) | donde | cómo (está | va | van) | aquell* | esos | esas
    | estos | estas | lo [que] | algo | se | nos | si | hay | ay | hubo | había | existe | existen
    | existentes | tenemos | tuvimos | tiene | tienen | tenga | tengan | tuvo | tuvieron | ha | han | haya
    | hayan | sido | habido | hemos | tenido | nuestr* | tod* | cualquier | algún | algun* | solo
    | solamente | únicamente | exclusivamente | nomás | también | tanto | ambos | ambas | todavía | aún
    | ya | ahora [mismo] | ahorita | actualmente | actual* | en este (momento | instante)
    | en estos momentos | por ahora | de momento | a día de hoy | hoy en día | en total
    | hasta (ahora | la fecha) | a la fecha | al día de hoy | en la actualidad | al momento | les
    | teníamos | habían | tuve | hubiera | acaso | en (la instancia | la cmdb | la herramienta)
    | me refiero a | de servicenow | en el momento | a esta hora | justo ahora | en general | llevamos
    | que (explique | diga) (qué hacer | cómo hacerlo | cómo se hace) | (pasó | ha pasado) algo
    | cómo (viene | anda | andan) | cómo (va | está | anda | viene) hoy
    | (hubo | hay | habido | hemos tenido | tenemos | tuvimos) much* | hay documentad* | le`,

  occasion: `(reunión* | informe* | reporte* | presentación* | resumen | revisión | comité) [diari*
      | semanal | mensual | trimestral | anual | de (dirección | equipo | seguimiento | cambios)] | daily
    | cab | auditoría* | auditor* | cuadro de mando* | diapositiva* | [mi] (jef* | director*) | dirección
    | gerencia | presupuesto* | inventario | turno | guardia | traspaso | relevo | vacaciones | limpieza
    | aviso [para los usuarios] | avisar | preparar | preparando | redactando | comentar | comentarlo
    | priorizar | planificar | reclamar | (hacer | dar) seguimiento | ponerme al día | soy nuev*
    | abrir (otr* | un* nuev*) | (irse | irme | salir) de vacaciones
    | (acabar | terminar | cerrar | empezar | salir de) (el | mi) (turno | día)
    | (acabar | terminar) la jornada | renovación | uno a uno | evaluación de desempeño | capacitación
    | formación | (su | la) evaluación | entrevista | presupuesto de renovación`,
  purpose: `estoy | estamos | tengo | tenemos | voy | me voy | acabo de | vuelvo de | antes (de | del)
    | de cara (a | al) | es (por | para | que) | [lo | la | los | las] (quiero | necesito)
    | para (poder | que) | porque | ya que | me (pide | piden | ha pedido | han pedido)
    | me (lo | la) (pide | piden) | estoy (armando | montando | haciendo)`,
  purposeLink: "para",

  asks: { who: "quién | quiénes", when: "a qué hora | cuándo | en qué (fecha | momento) | qué día" },
  adverb: "ya | todavía | aún | también | realmente | exactamente | actualmente | finalmente | al final",
};
