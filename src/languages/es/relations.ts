import type { Patterns } from "../grammar.ts";
import { DEPEND_ON, OTHER_CIS } from "./phrases.ts";

const HAVE = "(con | tiene | tienen | tenga | tengan)";
const AMOUNT = "(<compare> <number> | <number> [<bound>] | un | una | algún | alguna)";
const WHAT = "(<table> | <noun> | <personal>) [<status>] [<values>]";
const ROWS = `${WHAT} [asociad* | vinculad* | relacionad*] [<verb>] [<when>]`;
const REPORTS = "(subordinad* [directos] | reportes directos)";

/** The records that point to a record, and the people around a person. */
export const relations: Patterns = {
  hasRelated: `${HAVE} [${AMOUNT}] ${ROWS} | que [ha | han] <verb> ${AMOUNT} ${WHAT} [<when>]
    | (pertenece | está) (a | en) ${AMOUNT} <table>`,
  lacksRelated: `<without> ${ROWS} | (nunca | no) [ha | han] <verb> (un | una | ningún | ninguna) ${WHAT} [<when>]
    | no (está | están | pertenece | pertenecen) (en | a) ningún <table>`,
  hasChildren: `${HAVE} [<compare> <number>] (<table> | <noun>) (hij* | secundari*)`,
  lacksChildren: "<without> (<table> | <noun>) (hij* | secundari*)",
  hasCaused: `(causaron | provocaron | causó | provocó) ${WHAT}
    | (ha | han) (causado | provocado | generado) ${WHAT} | (generaron | generó | originaron) ${WHAT}`,

  reportsOf: `mis ${REPORTS} | [<the>] ${REPORTS} (de | del) <reference>
    | [<the>] (persona* | gente | emplead*) a mi cargo
    | [<the>] (persona* | gente | emplead*) (a cargo | que (depende | dependen)) (de | del) <reference>
    | [<the>] (persona* | gente | emplead* | usuari*) que ([le] (reporta | reportan) a <reference>
      | me (reporta | reportan))
    | [<the>] (persona* | gente | emplead* | usuari*) que me (reporta | reportan) directamente
    | (quién | quiénes) (me (reporta | reportan) [a mí] | (depende | dependen) de mí)
    | [<the> | qué] (persona* | gente | emplead*) [que] (está | están) (a cargo (de | del) <reference>
      | a mi cargo) | (persona* | gente | emplead*) [que] tiene a [su] cargo <reference>`,
  areReports: "<reference> | quiénes son <reference>",
  managedPeople: `de quién es jef* <references>
    | (quién | quiénes) ((depende | dependen) de | [le] (reporta | reportan) a) <references>
    | a (quién | quiénes) (supervisa | dirige | tiene a [su] cargo) <references>
    | (depende | dependen | [le] (reporta | reportan)) (de | a) <references>`,
  watchedByMe: `estoy (siguiendo | observando) | que sigo | en mi lista de (seguimiento | observación)
    | sigo yo | estoy como observador* | soy observador*
    | en cuya lista de (seguimiento | observación) (estoy | figuro | (figura | está) el usuario actual)`,
  dependents: `(qué ${OTHER_CIS} | <table> [que]) ${DEPEND_ON} <references>`,
  dependencies: `de qué (${OTHER_CIS} | <table>) depende <references> | dependencias (de | del) <references>
    | (en | sobre) qué <table> (corre | funciona | está alojad*) <references>`,
  causedByChange: "(causó | provocó | generó) [<the>] [<table>] <record>",
  groupsIManage: `[los | el] (grupo* | equipo*) que [yo] (administro | gestiono | dirijo | lidero
      | coordino | llevo)`,
  holdsRelated: `(quién | quiénes) (tiene | tienen) (<compare> <number> | <number> <bound>) ${WHAT}
      [asignad*]`,
  myGroupsManager: `quién (dirige | lidera | coordina | es (el | la) (responsable | jef*) de) mi (equipo
      | grupo)`,
  didRelated: `[ha | han] <verb> [${AMOUNT}] ${WHAT} [<when>]`,
  notOrdered: "(nunca se | no se | nadie) (ha | han) (pedido | solicitado) [<when>]",
};
