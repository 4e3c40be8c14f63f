import type { Words } from "../grammar.ts";
import { TAKES_CARE } from "./phrases.ts";

/** The participle and the past tense of regular verbs in -ar, given by their stems. */
function past(stems: string): string {
  return stems.replace(/\S+/g, "$&ad* | $&ó | $&aron |").slice(0, -2);
}

/** What happens to a record. */
export const verbs: Words = {
  cue: {
    recipient: "(me | le | les) [ha | han | hemos]",
    now: `ahora (mismo | ?)
      | (hay | tiene | tengo | tenemos | tienen | están | lleva | llevan | llevo) ahora
      | en (este momento | estos momentos) | actualmente | entre manos | ahorita | a día de hoy
      | justo ahora | (sigue | siguen) sin | algo urgente
      | más (gente | usuarios | personas) (reportando | quejándose)`,
    allTime: "en total | históricamente | tuvo | tenido",
    whichOnes: "cuáles son | y cuáles",
    perfect: "ha | han | he | hemos | había | habían",
    describing: "aprobad* | rechazad* | denegad* | autorizad*",
    acted: "cerró | resolvió | solucionó | arregló",
    handover: `asignaron | derivad* | derivaron | escalad* | escalaron | pasad* a | enviad* a
      | vinculad*`,
  },
  verb: {
    created: `${past("cre entr lleg gener ingres")} | recibid* | recibimos | recibieron
      | (dad* | dieron | dio) de alta | surgieron | surgió | surgid* | ocurrid* | ocurrieron | ocurrió
      | produjeron | produjo | producid* | cayeron | (ha | han) caído | aparecieron | añadid* | agregad*
      | creamos | entran | llegan | crean | se reciben
      | nuev* (entraron | llegaron | (ha | han) (entrado | llegado) | cread* | se (crearon | abrieron)
        | hubo | recibimos) | caen | (está | están) (llegando | entrando) | agregaron
      | (está | están | van | vienen) (creando | generando) | genera | entra | llega | se (recibió | crea)
      | dimos de alta | algo nuevo | saltó | (ha | han) saltado | vuelto a (saltar | entrar)
      | siguen (llegando | entrando) | ¿ qué (pasó | ha pasado) | nuev* hay | cayó`,
    opened: "abiert* | abrió | abrieron | abrimos | aperturad* | abre | abren | abriendo | se (abre | abren)",
    reported: `${past("report registr notific comunic levant radic")} | informad* | enviad*
      | (dio | dieron) parte | puso | pusieron | metió | metieron | (ha | han) (puesto | metido) | levanta
      | levantan | registramos | reporta | reportan | registran | reportando | registrando | levantando
      | reportamos | ponen | meten | mandó | mandaron | envió | enviaron | mete`,
    requested: `${past("solicit")} | pedid* | pidió | pidieron | pide | piden | solicita | solicitan
      | hech* | realizad* | (solicitudes | peticiones | pedidos) [que] se hicieron | pidiendo | solicitando
      | pedimos | solicitamos
      | (solicitudes | peticiones | pedidos) [que] (hizo | hicieron | hace | hacen | realizó | (ha | han)
        hecho)`,
    updated: `actualizad* | actualizó | actualizaron | actualiza | actualizan | actualizar | actualizarse
      | modificad* | modificó | modificaron | modificar | editad* | tocad* | tocar | cambiaron | cambió
      | cambiad* | tocarse | modificarse | tocó | tocaron
      | (modificó | actualizó | modificad* | actualizad* | tocó) por última vez
      | con (actualizaciones | actualización | movimiento* | actividad | novedades | modificaciones)
      | (tuvo | tuvieron | (ha | han) tenido) (actualizaciones | movimiento* | actividad | novedades)
      | actualizamos`,
    resolved: `resuelt* | resolvió | resolvieron | resolvimos | resuelve | solucionad* | solucionó
      | solucionaron | arreglad* | arregló | arreglaron | despachó | despacharon | despachad* | solventad*
      | solventó | solventaron | resuelven | soluciona | solucionamos | (dio | dieron) por resuelt*
      | sacó adelante | (sacado | sacaron | sacamos) adelante | resolviendo | solucionando | solucionan
      | arreglamos | resolvemos | hemos sacado`,
    closed: `cerrad* | cerró | cerraron | cerramos | cierra | cierran | completó | cerrando
      | (alcanzó | alcanzaron | alcanzamos) a cerrar`,
    reopened: "reabiert* | reabrieron | reabrió | (volvió | volvieron | vuelto) a abrir | reabre | reabren",
    assigned: `asignad* | atendid* | tiene asignad* | ${TAKES_CARE} | atendió
      | (tiene | trae | lleva) (pendiente | entre manos) | llevo yo | derivaron | derivó | derivad*
      | llevado | llevó | asignó | asignaron`,
    owned: "posee | (es | son) propiedad",
    managed: `gestionad* | gestiona | administrad* | administra | dirige | lidera | encabeza | coordina
      | gestionan | administran | está (a cargo | al frente) (de | del)`,
    supported: "soportad* | mantenid* | (da | dan | presta | brinda) soporte [a | al] | soporta | mantiene",
    made: "fabricad*",
    written: "escrit* | escribió | redactad* | redactó | escribieron",
    approved: "aprobad* | aprobó | autorizó | concedid* | autorizad* | aprobaron | aprobamos | autorizaron",
    rejected: "rechazad* | rechazó | denegad* | denegó | tumbó | rechazaron | rechazamos | denegaron",
    published: "publicad* | publicó | publicaron | publicamos",
    purchased: "comprad* | adquirid* | compraron | compró | compramos | adquirieron | adquirimos | adquirió",
    loggedIn: `(iniciado | iniciaron | iniciar) sesión | inició sesión
      | (iniciado | inician | inicia) sesión | conectado al sistema | accedido | accedieron | accedió
      | loguead*`,
    due: `vence | vencen | venza | venzan | vencieron | venció | vencerán | vencían | vencerá
      | (va | van) a vencer | con vencimiento | vencerse | se (vence | vencen)
      | con fecha (límite | de vencimiento)`,
    scheduled: `programad* | planificad* | previst* | planead* | agendad*
      | (se van | se va | van | va) a (implementar | implantar | ejecutar | hacer)
      | [se] (harán | hará | ejecutarán | ejecutará | implementarán | realizarán)
      | se (ejecutan | implementan) | calendarizad* | (tendrá | tendrán) lugar
      | (entra | entran | sale | salen | van | pasa | pasan | sube | suben) a producción
      | se (van | va) a (realizar | aplicar | desplegar) | se (ejecuta | implementa | aplican | realizan)
      | se (despliega | despliegan) | cambios (hay | tenemos | tocan | para)
      | cambios [que] (entran | salen | van | vienen)
      | se (va | van) a (tocar | cambiar | subir a producción) | se (implanta | implantan | hace | hacen)
      | anunciad* | [alguien] tiene previsto hacer | ¿ qué cambio (hay | tenemos | toca | entra | va)
      | (va | van) a (parar | apagar | reiniciar) | (tiene | tienen) previsto (tocar | hacer | cambiar)`,
    starts: `empieza | empiezan | empiecen | comienza | comienzan | comiencen | inicia | inician | empezó
      | empezaron | empezad* | comenzó | comenzaron | arranca | arrancan | iniciaron | inició | inicien
      | iniciad* | (va | van) a (empezar | comenzar | iniciar)`,
    ends: `termina | terminan | terminen | finaliza | finalizan | acaba | acaban | terminaron | acabaron
      | finalizaron | terminó | finalizó | acabó | finalicen | acaben
      | (va | van) a (terminar | finalizar | acabar) | (debían | debía) (terminar | finalizar | acabar)`,
    expires: `caduca | caducan | caduque | caduquen | caducaron | caducó | caducad* | caducarán | expira
      | expiran | expiren | expiraron | (va | van) a (caducar | expirar) | expiró | expire`,
    implemented: `${past("implement implant ejecut despleg aplic")} | liberó | liberaron | liberad*
      | ejecutar | implementar`,
    discovered: "descubiert* | escanead* | detectad* | detectó | detecta",
    ran: `se (hizo | hicieron) | se (ha | han) hecho | se (realizaron | realizó)
      | (subieron | pasaron | salieron) a producción | se (cambió | tocó) [algo]
      | (hubo | ha habido) (algún cambio | cambios)
      | (se (tocó | cambió | ha (tocado | cambiado)) | (tocaron | cambiaron)) algo
      | se (subió | subieron | pasó | desplegó) a producción | qué (cambió | ha cambiado) | hicimos
      | hemos hecho | desplegamos | implantamos | subimos a producción | cambios hizo`,
  },
  past: `hubo | fue | fueron | tuvo | tuvieron | tuvimos | (ha | han) (habido | tenido) | empezó
    | empezaron | comenzó | comenzaron | iniciaron | terminó | terminaron | acabaron | finalizaron | venció
    | vencieron | caducó | caducaron | expiraron | hizo | hicieron | estaba | estaban | había | salió
    | salieron | falló | fallaron | fracasaron | revirtieron | ejecutaron | ejecutó | implementaron
    | implementó | desplegaron | aplicaron | pasó | pasaron | cancelaron | tocó | tocaron | completaron
    | completó | anularon | canceló | entregaron`,
};
