import type { Patterns } from "../grammar.ts";
import { CAN_ORDER } from "./phrases.ts";

/** Everything but tickets: CIs, assets, groups, the catalog and articles. */
export const inventory: Patterns = {
  inCategory: `<table> (de | en) [la] categoría <name> | <table> (de | en) [la] categoría de <name>
    | <table> disponible* (de | en) [la] categoría [de] <name>`,
  groupsOf: `(pertenece | es miembro) <references> | (está | forma parte) <references>
    | (a los | al) que pertenece <references> | (en | de) (los | el) que (está | es miembro) <references>`,
  myGroups: "pertenezco | soy miembro | estoy [yo] | formo parte",
  childGroups: "subgrupos (de | del) <references>",
  memberCounts: `(grupos | equipos) más (grandes | numerosos)
    | (grupos | equipos) (con su | por) (número | cantidad) de (miembros | integrantes)`,
  unplanned: "imprevist* | no (planificad* | programad* | previst*)",
  unpublished: "sin publicar",
  expiringSoon: `[<field>] (a punto de (caducar | expirar) | (caduca | caducan | expira | expiran) pronto)
    | <field> ((a punto de | por | próxim* a) vencer | (vence | vencen) pronto)
    | [<field>] (por | próxim* a) (caducar | expirar)`,
  joined: `(se (incorporaron | incorporó | (ha | han) incorporado | unieron) | incorporad* | contratad*)
      <when> | (nuev* | [de] alta) [de | del] <when>`,
  free: "gratis | gratuit* | sin (coste | costo)",
  orderable: `[productos | servicios] ${CAN_ORDER} | disponible* [para (pedir | solicitar)]`,
  neverViewed: `nunca (vist* | leíd* | consultad*) | nadie ha (leído | visto | consultado)
    | sin (visitas | leer | visualizaciones) | nadie (lee | consulta)`,
  ofClass: "[de] <field> [<is>] <table>",
  assetsOfClass: "<table2> (de tipo | que son) (<table> | <personal>)",
  classSubject: "<table> (de | en) [la] <table2>",
  hardware: `equipo* | material | hardware | inventario [de (equipos | hardware)] | equipamiento
    | parque [informático]`,
  listInstruction: "inventario de",
  relationshipsOf: "(de | del) <references>",
  inCityOrCountry: "(en | de) <name>",
  emptyGroups: `vací* | (sin | no (tiene | tienen)) ningún (miembro | integrante | usuario)
    | no (tiene | tienen) a nadie`,
  withoutUser: "<without> usuario [asignado]",
  accounts: "cuentas",
  whatIsDown: "(servicios | aplicaciones | sistemas | algo) [están | hay] caíd* | qué está caído",
  outagesOf: "(de | del | en | (ha | han) tenido | tuvo) <references>",
  onClassIn: "(en | sobre | afectan a) [<the>] <table> (de | en) <values>",
  physical: "físic*",
  spare: `[[nos] quedan] (libres | disponibles) [en ([el] almacén | [la] bodega | stock)]
    | de (repuesto | reserva) | stock [de] | (libres | disponibles) para (préstamo | asignar | entregar)
    | [libres | disponibles] (almacén | bodega)`,
  orderedThing: "<topic> [se] [ha | han] (pedid* | solicitad* | pidieron | solicitaron)",
  approvalsWith: `pendiente* (de | del | para | con | por) <references>
    | (tiene | tienen) pendiente* <references> | esperando (a | por) <references>
    | (tiene | tienen) (atorad* | parad* | retenid* | sin (responder | firmar)) <references>`,
  inLanguage: "(escrit* | redactad*) en <values>",
  allClasses: "(clases | tipos) de (ci | cis | elementos de configuración)",
  onSystem: "[con] <text>",
  isOutOfService: "caíd*",
  leavers: `(gente | personas | usuarios | empleados | alguien) que (ya no (está | están | trabaja
      | trabajan) (en la empresa | aquí) | se (fue | fueron | (ha | han) ido) [de la empresa]) | exemplead*
    | ex emplead*`,
  undiscoveredFor: `(discovery no (detecta | ve | ha (detectado | visto | escaneado)) | no (detectad*
      | escanead*) por discovery) (en | desde hace) [más de | <the> últim*] <duration>`,
  underWarranty: "(en | con | bajo | dentro de) garantía [vigente]",
  offWarranty: `(sale | salen | salieron | saldrán) de garantía <when>
    | se (queda | quedan | quedaron) sin garantía <when>`,
  boughtFrom: "(comprad* | adquirid* | compramos) a <references> | suministrad* por <references>",
  totalSpent: "cuánto (valen | vale en total)",
  onLookedAfter: `(de | en | sobre | afectan a) (mis <field> | [<the>] <field> (<verb> por <references>
      | que <verb> <references>))`,
  wentDown: `(se (cayó | ha caído) | (estuvo | ha estado) caíd*) <references> <when>
    | <references> (se (cayó | ha caído) | (estuvo | ha estado) caíd*) <when>`,
  lastDown: "cuándo (se cayó <references> por última vez | fue la última vez que se cayó <references>)",
  downFor: `cuánto tiempo (estuvo | ha estado) (caíd* <references> | <references> caíd*)
    | (cuántas horas | cuántos minutos) (estuvo | ha estado | lleva) (caíd* <references>
      | <references> caíd*) | cuánto tiempo (estuvimos | hemos estado) sin <references>
    | cuánto tiempo [de caída] (tuvo | acumula | acumuló) <references>
    | (cuánto tiempo | cuántas horas) (estuvo | ha estado) fuera de servicio <references>`,
  dateFieldWithVerb: "<field> que <verb> <when> | se (le | les) <verb> [<the>] <field> <when>",
  businessCritical: "crític* para el negocio",
  ofMaker: "[[de [la]] marca] <text>",
  outOfWarranty: `[ya] (sin | no tiene) garantía [vigente | en vigor]
    | [ya] se (le | les) (acabó | venció | caducó | terminó | ha (acabado | vencido | caducado))
      la garantía`,
  stockLevels: "(nivel | niveles) de (stock | inventario) | existencias",
};
