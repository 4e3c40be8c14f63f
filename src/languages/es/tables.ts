import type { Words } from "../grammar.ts";
import { DEPEND_ON, OTHER_CIS, WHO_MUST_APPROVE } from "./phrases.ts";

const REQUEST = "(solicitud* | petición* | requerimiento*)";

/** What people call the stock tables. */
export const tables: Words = {
  table: {
    incident: "incidencia* | incidente* | incid | inc | incs | (incidencia | incidente) general",
    problem: "problema* | prb | prbs",
    problem_task: "tarea* de problema*",
    change_request: `cambio* | ${REQUEST} de cambio* | (pases | subidas) a producción | control* de cambio*
      | chg | chgs | rfc | rfcs | intervención* | despliegues | (pase | paso | pasos) a producción
      | ventanas de cambio*`,
    change_task: "tarea* de cambio*",
    sc_request: `${REQUEST} [de servicio] | pedidos | ${REQUEST} (de | del) catálogo
      | (pedidos | ${REQUEST}) (al | en el | del) (catálogo | portal)`,
    sc_req_item: `(elemento* | artículo* | ítem*) (solicitad* | pedid* | de [la] ${REQUEST})
      | líneas de pedido`,
    sc_task: `tarea* [de | del] catálogo | tarea* de [la] ${REQUEST}`,
    sc_cat_item: `(elemento* | artículo* | producto*) (de | del | [hay] en el) catálogo
      | catálogo [de servicios]`,
    task: "tarea*",
    sysapproval_approver: `aprobación* | ${REQUEST} de aprobación | autorizaciones | vistos buenos`,
    task_sla: "ans | acuerdo* de [nivel de] servicio | sla* de tarea*",
    kb_knowledge: `artículo* [de [la] [base de] conocimiento* | de [la] kb] | base de conocimiento* | guía*
      | manual* | instrucciones | instructivo* | tutorial* | documentación | procedimiento*
      | preguntas frecuentes | conocimiento | base de conocimientos | artículo* de ayuda
      | (documentación | guía*) de (ayuda | usuario | uso)`,
    cmdb_ci: "(elemento* | ítem*) de configuración | ec | ecs | sistemas",
    cmdb_ci_server: "servidor*",
    cmdb_ci_linux_server: "servidor* [de | con] linux",
    cmdb_ci_win_server: "servidor* [de | con] windows",
    cmdb_ci_computer: "ordenador* | computador* | máquinas",
    cmdb_ci_printer: "impresora*",
    cmdb_ci_database: `bases de datos
      | (elemento* de configuración | ci | cis) de (tipo | clase) base de datos`,
    cmdb_ci_appl: "aplicaciones | aplicativos",
    cmdb_ci_service: "servicios | servicios de negocio",
    cmdb_ci_ip_router: "enrutador*",
    cmdb_ci_outage: `(interrupción* | caída | caídas | indisponibilidad*) [(de | del) servicio]
      | corte* (de | del) servicio | cortes | algún corte`,
    alm_asset: "[inventario de] activos [de ti | informáticos] | activo fijo",
    sys_user: `usuari* | emplead* | personas | miembros | integrantes | gente | personal | trabajadores
      | colaboradores | funcionarios | compañeros | cuentas de usuario | plantilla | contactos
      | directorio [de]`,
    sys_user_group: `grupo* [de (asignación | soporte | usuarios)]
      | (en | a | de) qué equipo* (está | pertenece | es | forma | trabaja | estoy | pertenezco | soy
        | formo) | equipos de (soporte | trabajo) | grupo* resolutor*`,
    cmn_department: "departamentos",
    cmn_location: "ubicaciones | sedes | oficinas | sucursales",
    core_company: "empresas | compañías",
    sn_vul_vulnerable_item: "(elemento* | ítem*) vulnerable* | vulnerabilidad*",
    sn_vul_vulnerability: "tarea* de (corrección | remediación)",
    cmdb_ci_netgear: "(equipo* | dispositivo*) de red",
    cmdb_ci_ip_switch: "conmutador*",
    alm_hardware: `dispositivos | activos de hardware
      | equipo* (informátic* | de (cómputo | computación | hardware)) | material informático | equipamiento
      | equipos a su nombre`,
    sys_user_has_role: "rol | roles",
    cmdb_rel_ci: `relaciones (de | entre) (ci | cis) | qué ${OTHER_CIS} ${DEPEND_ON}
      | de qué ${OTHER_CIS} depende`,
    cmdb_model: "modelos de (producto* | hardware)",
    alm_license: "licencias de software",
    alm_consumable: "consumibles",
    alm_stockroom: "almacenes | bodegas",
    ast_contract: "contratos",
    contract_sla: "definición* de (sla* | ans)",
    cmn_cost_center: "centros de (coste* | costo*)",
    kb_knowledge_base: "bases de conocimiento*",
    sys_user_grmember: "membresías",
    sc_category: "categorías (de | del | [hay | disponibles] en el) catálogo [de servicios]",
  },
  noun: {
    incident: `tique* | tiquete* | caso* | guerra | lata | dolores de cabeza | quebraderos de cabeza
      | todo lo que [nos] (entra | llega | recibimos)`,
  },
  implies: {
    kb_knowledge: "cómo (puedo | se) | qué (hago | puedo hacer) | olvidé (mi | la) (contraseña | clave)",
    problem: "error* conocid* | workaround* | solución (temporal | alternativa)",
    sys_user: `(quién | quiénes) (está | están | trabaja | trabajan) en
      | (quién | quiénes) (forma | forman) parte | subordinad* | de quién es jef*
      | (quién | quiénes) (depende | dependen | reporta | reportan)
      | cuentas (activas | inactivas | bloqueadas | desactivadas | deshabilitadas)
      | (quién | quiénes) (le | me) (reporta | reportan) | reportes directos
      | (quién | quiénes) (pertenece | pertenecen | integran | componen) | cuentas
      | (quién | quiénes) (forma | forman | integra | compone) | (quién | quiénes) se (ha | han) incorporado
      | se (incorporó | incorporaron) | nuevas incorporaciones
      | quién no (ha entrado | se ha conectado | ha iniciado sesión) | (quién | quiénes) son los vip*
      | cuántos somos | quién más está en | sin (iniciar sesión | conectarse)
      | (quién | quiénes) (tiene | tienen) más de (un | una | dos | tres)`,
    incident: `todo lo [que] [está | esté] en espera | carga de trabajo | solicitantes
      | (tasa | índice | porcentaje) [de] reapertura* | sin (tocar | actualizar | movimiento*) | llamadas
      | se (repite | repiten) | más cargad* | más (carga | trabajo) | escaladas | resolvimos
      | carga (por | de cada) | más (saturad* | sobrecargad* | ocupad*) | algo nuevo | nos (entran | llegan)
      | (sistemas | aplicaciones | servicios) que más fallan | escalados | pendientes por | quedó pendiente
      | por cierres | por canal | reporté | avisé | qué (hay | queda | tenemos) pendiente
      | qué (pasó | ha pasado) esta | no se ha (tocado | actualizado | movido)
      | (escribí | llamé) (por | sobre) | sin problema (asociado | vinculado | relacionado) | rezago
      | (chat | teléfono | correo | portal) (vs | versus | frente a) | le (queda | quedan) pendiente*
      | (tarda | tardan) (más | menos) en resolverse | (menos | más) carga`,
    sysapproval_approver: `${WHO_MUST_APPROVE}
      | (quién | quiénes) [ha | han] (aprobó | aprobado | rechazó | rechazado | autorizó | autorizado)
      | ya (aprobé | rechacé) | (he | yo) (aprobado | rechazado | autorizado) | aprobé | rechacé | autoricé
      | llegué a (aprobar | rechazar) | dio (el | su) (visto bueno | aval | ok)
      | le (falta | faltan | queda | quedan) por aprobar
      | por qué [se | me] (rechazó | rechazaron | denegó | denegaron | (ha | han) (rechazado | denegado)
        | fue (rechazad* | denegad*))
      | qué (aprobó | rechazó | autorizó | ha (aprobado | rechazado | autorizado))`,
    cmdb_rel_ci: `dependencias | ${DEPEND_ON} | qué (servicios | servidores) ${DEPEND_ON}
      | de qué (servidores | servicios | bases de datos) depende
      | (en | sobre) qué servidor* (corre | funciona | está alojad*)`,
    sc_req_item: `(ha | han | he) pedido | pidió | más (pedid* | solicitad*) | se pide
      | (artículo* | elemento*) (de | del) catálogo más (pedid* | solicitad*) | (ha | han) solicitado
      | solicitó | pendiente* de entrega | [ya] (autorizaron | aprobaron) mi`,
    cmdb_ci_outage: `está caíd* | (está | están | sigue | hay algo) caíd*
      | (servicios | aplicaciones) [están | hay] caíd* | tiempo [total] de (inactividad | caída)
      | (parada* | corte*) (programad* | planificad*) | se (cayó | ha caído) | (estuvo | ha estado) caíd*
      | más se (cae | caen | ha caído | han caído | cayó) | se (cae | caen) más
      | (estuvimos | hemos estado) sin | parada* previst* | volvió a funcionar | se recuperó
      | (estuvo | ha estado) fuera de servicio | algo caído | próxim* parada`,
    alm_hardware: `equipos | equipo (asignad* a | (tiene | tengo) asignad* | a mi nombre | usa) | material
      | inventario | (gastamos | gastado | gasto) en (hardware | monitores | pantallas | móviles | celulares)
      | hardware (con | en | sin | comprad* | adquirid* | asignad*) | parque | cuánto hardware
      | en reparación | equipo a nombre | en [el | la] (bodega | almacén | stock)
      | (móviles | celulares | monitores | tablets | tabletas) (tiene | tenemos | asignad* | libres
        | disponibles) | (hemos comprado | compramos) más | (todo el | nuestro) hardware
      | equipo (con [la] etiqueta | más (antiguo | viejo | caro | nuevo)) | gasto [de] hardware
      | algún equipo (sin | con | en | que) | existencias
      | (celular | móvil | monitor | tablet | tableta) (tiene | trae | usa) | nos (ha vendido | vendió)
      | bajas de equipo* | stock`,
    alm_license: "licencias",
    core_company: "fabricantes | proveedores",
    sys_user_grmember: `(miembros | usuarios | personas | integrantes) [hay | tiene] (por | [en | de]
        cada) (grupo | equipo)
      | (grupo* | equipo*) (con | tiene | tienen) (más | menos) (miembros | usuarios | personas
        | integrantes | gente) | (grupos | equipos) más (grandes | numerosos)
      | (gente | personas | técnicos | miembros) [hay | tenemos | tiene] (en | por) cada (grupo | equipo)
        [de soporte]`,
    cmdb_ci_computer: "máquinas virtuales | sistema operativo",
    change_request: `(se (tocó | cambió | ha (tocado | cambiado)) algo | qué (se (tocó | cambió | ha (tocado
        | cambiado)) | cambió | ha cambiado)) | mantenimiento* (previst* | programad* | planificad*)
      | ventana* de mantenimiento | emergencias | (algún | hay) mantenimiento | (va | van) a tocar
      | hay mantenimientos | (va | van) a (parar | apagar | reiniciar)
      | (hacerle | hacer | darle) mantenimiento | previsto (tocar | hacer | cambiar) | desplegamos
      | implantamos | (sube | suben | sale | salen | pasa | entra) a producción`,
    alm_asset: "garantías | (en | fuera de | sin) garantía",
    cmdb_ci: "robad* | instalad* en",
    sc_request: "pedido más",
  },
  part: {
    sc_req_item: "artículos | elementos",
    sysapproval_approver: "aprobador*",
    task_ci: "(ci | cis | elementos) afectados",
    task_sla: "incumplimiento",
  },
  list: "lista | tabla | lista de | tabla de | fila",
  kind: {
    sys_user: `usuari* | persona* | emplead* | alguien | gente | señor* | sr [.] | sra [.] | don | doña
      | solicitante* | cliente* | personal`,
    sys_user_group: "grupo* [de asignación] | equipo* | cola | mesa | fila",
    cmdb_ci: `servidor | servicio | aplicación | sistema | elemento de configuración | base de datos
      | router | aplicativo | plataforma | servicios | aplicaciones`,
    cmn_location: `oficina | sede | ubicación | ciudad | sucursal | planta | edificio | delegación
      | centro de datos`,
    cmn_department: "departamento | depto [.] | área",
  },
  personal: `[ordenadores | equipos] portátiles | laptops | estaciones de trabajo | portátil
    | ordenador portátil | computadora* portátil* | sobremesas | equipos de (escritorio | sobremesa)
    | notebook | laptop | sobremesa | compu | compus`,
};
