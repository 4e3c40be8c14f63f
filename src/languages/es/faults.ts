import type { Patterns, Words } from "../grammar.ts";
import { SOLVED } from "./phrases.ts";

const WORKS = `(funciona | funcionan | va | van | anda | carga | abre | conecta | arranca | enciende | prende | responde | imprime
  | sincroniza | lee | jala | sirve | abren | cargan | conectan | imprimen | leen | sale | salen | llega | llegan | inicia
  | actualiza | escanea | suena | va bien)`;
const FAILS = `no [me | nos | le | les] ${WORKS}`;
const AMISS = `((va | van | anda | está | están | sigue) [muy | súper] (lent* | lentísim* | mal | fatal | rot* | colgad* | fallando
  | atascad* | trabad*) | falla | se (cuelga | congela | traba | reinicia | corta | desconecta))`;
const BROKEN = "(atascada | atascado | averiada | averiado | estropeada | estropeado | dañada | dañado)";
const CANNOT = `(no (puedo | podemos | puede | pueden | consigo | logro) | no [me | nos | le | les] deja)
  (entrar | acceder | ingresar | conectarme | conectarse | abrir | usar) [a | al | en]`;
const THING = "[<the> | mi | mis] (<topic> | <quoted> | <name>)";
const SITE = "(en | de) [(el | la) (almacén | bodega | nave | muelle | recepción) de] <references>";
const PLACE = `[${SITE}]`;
const TROUBLE = "(problema* | falla* | fallo* | error* | inconveniente* | tema)";
const TOLD =
  "(reportado | avisado | notificado | comunicado | llamado | reportó | avisó | llamó | quejado | quejó)";
const WAS_TOLD = `((alguien [más] | otros usuarios) [ya] [lo | se] [ha] ${TOLD} | [lo | se] [ha] ${TOLD} [ya] alguien [más]
  | ([más] (gente | usuarios | personas) | alguien [más]) ([se] [está | están | sigue | siguen] (quejándose | quejando
    | reclamando | reportando | llamando) | (con | tiene | tienen | teniendo) (problemas | fallas | fallos))
  | (le | les) (pasa | está pasando) a alguien más | a alguien más le (pasa | está pasando | falla))`;
const WAS_SEEN = "((nos [ha | había] (pasado | pasó)) | hemos (tenido | visto))";
const IS_TROUBLED = `((presenta | da | está (teniendo | dando | presentando)) [algún | alguna] ${TROUBLE}
  | tiene [algún | alguna] (falla* | fallo*) | (está | anda) fallando)`;
const IS_WRONG = "(le (pasa | ocurre | sucede) algo)";
const OF = "(de | del | con | en | por)";

export const faultWords: Words = {
  noun: {
    incident: `${WAS_TOLD} | ${IS_TROUBLED} | fallas (reportad* | abiert*)
      | veces [nos] (ha fallado | falló | (ha dado | dio) (problemas | fallos))
      | fallan`,
  },
  implies: {
    incident: `${FAILS} | ${AMISS} | ${CANNOT} | ${WAS_SEEN} antes | ${BROKEN} | algo roto | ${IS_WRONG}`,
  },
  remark: {
    symptom: `${FAILS} | ${AMISS} | ${CANNOT} | lent* | caíd* | rot* | fallando | no (va | puedo | puede | pueden)`,
  },
};

/** What people say is wrong, and whether it has been reported. */
export const faults: Patterns = {
  atFault: `[de | por | sobre] [que | porque] (${THING} ${PLACE} (${FAILS} | ${AMISS} | ${BROKEN})
    | (${FAILS} | ${CANNOT} | no hay) ${THING} ${PLACE}
    | ${SITE} ((${FAILS} | ${CANNOT} | no hay) ${THING} | ${THING} (${FAILS} | ${AMISS})))`,
  faultReported: `${WAS_TOLD} [algo | [algún | un] ${TROUBLE} | lo] [${OF}] [lo (de | del)] ${THING}
    | ${WAS_SEEN} antes [lo | [este | ese] ${TROUBLE}] ${OF} ${THING}`,
  faultReportedBy: `[ya] (reporté | avisé | he (reportado | avisado)) [[un] ${TROUBLE} | lo] ${OF} ${THING}
    | <references> (llamó | avisó | se quejó | (ha | había) (llamado | avisado)) (por | de) [[un] ${TROUBLE}
      ${OF}] ${THING}`,
  isTroubled: `<references> ${IS_TROUBLED} | ${IS_TROUBLED} <references> | pasa algo con <references>
    | ${IS_WRONG} (a | al | con) <references> [hoy]`,
  faultFixed: `(ya | cómo) [se] (${SOLVED} | hemos (resuelto | solucionado) | resolvimos | solucionamos) [antes]
    (lo | el (problema | fallo | error)) ${OF} ${THING}`,
  iContacted:
    "[yo] (llamé | escribí | he (llamado | escrito)) (a | al) (soporte | la mesa de ayuda | cau | informática)",
  anyFault: "algo (roto | que no funcione)",
  inThePast: "antes | en el pasado",
};
