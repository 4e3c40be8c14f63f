import type { Words } from "../grammar.ts";
import { IT, SOLVED } from "./phrases.ts";

/** What people call the stock fields, by their columns. */
export const fields: Words = {
  field: {
    "change_request rfc": "cambio* | cambio (padre | principal | asociado)",
    "state workflow_state stage operational_status install_status": "estado* | estatus",
    operational_status: "estado operativo",
    "stage state": "etapa* | fase*",
    priority: "[nivel de] prioridad*",
    "severity priority": "severidad | gravedad",
    "risk risk_rating": "[nivel de] riesgo*",
    risk_score: "puntuación de riesgo",
    impact: "impacto",
    urgency: "urgencia",
    "category kb_category": "categoría*",
    subcategory: "subcategoría* | sub categoría*",
    "type change_task_type problem_task_type sys_class_name": "tipo* [de cambio]",
    sys_class_name: "clase*",
    contact_type: `canal* [de (contacto | entrada)] | (tipo | medio | vía) de contacto | origen
      | canal* de origen | (método | forma) de contacto | medio de entrada | vía*
      | por dónde [nos] (entran | llegan)`,
    assigned_to: `técnic* | agente* | asignatari* | (persona* | técnic* | usuari* | responsable*) asignad*
      | asignado | analista* | ingenier* | encargad* | (agente* | analista*) asignad*
      | persona* responsable*`,
    "assigned_to approver": "persona*",
    "support_group assignment_group": `grupo* [de (asignación | soporte) | asignad* | resolutor*
        | responsable*] | equipo* | cola | colas | grupo* de trabajo
      | equipo* (asignad* | responsable* | de soporte | resolutor*)`,
    "caller_id requested_for requested_by opened_by": `solicitante* | llamante* | usuari* afectad*
      | peticionari* | usuari* solicitante*`,
    requested_for: "(solicitad* | pedid*) para | beneficiari* | destinatari*",
    "owned_by owner assigned_to": `propietari* | dueñ*
      | (propietari* | dueñ*) (de negocio | del servicio | funcional)`,
    "manager managed_by": `jef* | gerente* | gestor* | supervisor* | jef* (direct* | inmediat*) | líder
      | coordinador* | responsable (direct* | inmediat*) | superior (direct* | inmediat*)`,
    "opened_by author sys_created_by": `creador* | (persona | usuari*) que [${IT}] (abrió | creó)`,
    approver: "aprobador*",
    author: "autor*",
    cmdb_ci: `elemento* de configuración | (elemento* | ci) afectad* | ci de configuración | aplicación
      | elemento* de configuración afectad* | sistemas`,
    problem_id: "problema [asociado | relacionado | vinculado]",
    "parent_incident parent": `(incidente | incidencia) (padre | principal)
      | (ticket | caso) (padre | principal)`,
    department: "departamento* | área* | depto | departamento solicitante | área solicitante",
    location: `ubicación* | localización* | sede* | oficina* | sucursal* | delegación* | lugar
      | de dónde (viene | vienen | llegan) | sitio*`,
    company: "empresa* | compañía*",
    short_description: "descripción (breve | corta) | breve descripción | resumen | asunto",
    "title short_description": "título*",
    title: "cargo | puesto | puesto de trabajo",
    description: "descripción",
    "text description": "cuerpo | contenido",
    name: "nombre*",
    last_name: "apellido*",
    user_name: "nombre de usuario | id de usuario",
    email: "correo [electrónico] | dirección de (correo [electrónico] | email) | mail",
    "phone mobile_phone": `teléfono | número de teléfono | extensión
      | teléfono (fijo | de (trabajo | oficina | contacto)) | interno | anexo | ext [.] | tel [.] | tlf
      | tfno`,
    number: "número",
    os: "sistema* operativo* | so",
    ram: "memoria [ram]",
    cpu_count: "número de cpu* | procesadores",
    ip_address: "dirección ip",
    environment: "entorno* | ambiente*",
    virtual: "virtual*",
    "language preferred_language": "idioma*",
    sys_created_on: `fecha de (creación | alta) | (hora | fecha y hora) de creación
      | fecha de (registro | solicitud)`,
    sys_updated_on:
      "[fecha de [la]] última (actualización | modificación) | fecha de (actualización | modificación)",
    opened_at: "fecha de apertura | (hora | fecha y hora) de apertura",
    resolved_at: "fecha de resolución | (hora | fecha y hora) de resolución | fecha de solución",
    closed_at: "fecha de cierre",
    due_date: `[fecha de] vencimiento | fecha (límite | de entrega) | plazo | fecha de compromiso
      | fecha (estimada | prevista) de entrega | fecha de entrega (prevista | estimada)`,
    reassignment_count: "[(número | recuento | cantidad) de] reasignación*",
    reopen_count: "[(número | recuento | cantidad) de] reapertura*",
    sys_view_count: "[número de] (visitas | vistas | visualizaciones)",
    "calendar_stc calendar_duration": `tiempo de resolución | tiempo* de (solución | resolución)
      | (horas | días) de (solución | resolución)`,
    business_duration: "duración (laboral | de negocio | hábil | comercial)",
    "close_code resolution_code": `código* de (cierre | resolución) | resultado
      | (tipo | motivo) de (cierre | resolución)`,
    hold_reason: "motivo de [la] espera | motivo | (motivo* | razón) de [la] (espera | pausa) | motivos",
    known_error: "error* conocid*",
    major_problem: "grave*",
    cab_required: `(requiere | requieren | necesita | necesitan) [el] cab
      | cab (requerido | obligatorio | necesario)
      | (requiere | requieren | requieran | necesitan) (aprobación | revisión) del cab
      | (pasan | pasa | van | (tienen | tiene) que pasar | deben pasar) (por el | por | al) cab
      | (requiere | requieren | necesitan) aprobación (de | del) (cab | comité)
      | (necesita | necesitan | tiene que | debe) pasar por [el] (cab | comité)`,
    locked_out: "[cuenta] bloquead*",
    "price cost": `precio* | coste* | costo* | importe* | valor
      | (precio | coste | costo | valor) de (compra | adquisición) | monto*`,
    quantity: "cantidad",
    last_login_time: `último (acceso | inicio de sesión)
      | (última (conexión | sesión) | último (ingreso | login))
      | fecha (de | del) último (acceso | inicio de sesión)`,
    warranty_expiration: `[fecha de] garantía*
      | [fecha de] (vencimiento | fin | caducidad | expiración) de [la | su] garantía`,
    close_notes: `notas de (cierre | resolución) | (nota | comentarios) de (cierre | resolución | solución)
      | notas de solución | cómo se ${SOLVED} | (solución | resolución) (aplicada | dada)`,
    approval: "estado de aprobación",
    escalation: "escalado | escalamiento",
    work_notes: "notas de trabajo | notas internas",
    comments: "comentarios | comentarios adicionales",
    work_start: "[fecha de] inicio real | (fecha | hora) real de inicio",
    work_end: "[fecha de] (fin | finalización) real | (fecha | hora) real de (fin | finalización)",
    follow_up: "[fecha de] seguimiento",
    time_worked: "tiempo trabajado | horas (registradas | trabajadas | imputadas)",
    resolved_by: `resolutor* | (técnic* | persona | agente | usuari*) que [${IT}] (resolvió | solucionó)`,
    business_service: "servicio [de negocio]",
    workaround: "solución (temporal | alternativa | provisional) | apaño",
    justification: "justificación",
    implementation_plan: "plan de (implementación | implantación) | plan de ejecución",
    backout_plan: `plan de (marcha atrás | reversión | retroceso)
      | plan de (rollback | vuelta atrás | retorno | contingencia | backout | reversa)`,
    test_plan: "plan de pruebas | plan de prueba",
    cat_item: "(elemento | artículo) (de | del) catálogo | artículo",
    business_percentage: "porcentaje [laboral] (transcurrido | consumido)",
    planned_end_time: "(hora | fecha) de incumplimiento",
    valid_to: "válid* hasta | fecha de (caducidad | validez) | validez | vigencia",
    published: "fecha de publicación",
    serial_number: "número de serie | serie | n de serie | número de serial",
    asset_tag: `etiqueta de activo | etiqueta [de inventario]
      | (número | código | placa) de (inventario | activo) | placa`,
    os_version: "versión (del | de) (sistema operativo | so)",
    host_name: "nombre de host",
    first_name: "nombre de pila",
    time_zone: "zona horaria",
    city: "ciudad",
    country: "país",
    purchase_date: "fecha de compra | fecha de adquisición",
    install_status: "estado de instalación",
    backordered: "pendiente* de (stock | reposición) | [parad*] por falta de stock | sin stock",
    unauthorized: "no autorizad* | sin autorización",
    cause_notes: "causa raíz | causa | notas de [la] causa",
    estimated_delivery: `fecha (estimada | prevista) de entrega | fecha de entrega (prevista | estimada)
      | entrega (prevista | estimada)`,
    "model_id model": "modelo*",
    "owned_by assigned_to manager dept_head": "responsable*",
    caller_id: "usuari* (final* | que reporta) | reportante* | informante*",
    mobile_phone: "[número de | teléfono] (móvil | celular)",
    version: "versión*",
    busines_criticality: "criticidad [de negocio]",
    "business_time_left time_left": "tiempo restante",
    sys_mod_count: "número de actualizaciones",
    dept_head: "(jef* | director* | responsable) (de | del) departamento",
    last_discovered: "último descubrimiento",
    sla: "definición",
    kb_knowledge_base: "base de conocimiento*",
    "start_date planned_start_date start_time begin": `[(fecha | fechas | hora) [prevista | planificada
        | programada] de] (inicio | comienzo) [previst* | planificad* | programad* | planead*]`,
    "end_date planned_end_date end_time end ends": `(fecha | hora) [prevista | planificada | programada]
        de (fin | finalización | término) [previst* | planificad* | programad* | planead*]
      | (fin | finalización) (previst* | planificad* | programad*) | fin`,
    "calendar_duration duration": "duración",
    cost_center: "centro de (coste* | costo*)",
    stockroom: "almacén | bodega",
    model_category: "categoría (de | del) modelo | tipo de (activo | equipo | dispositivo)",
    rating: "valoración | calificación",
    related_incidents: "número de (incidentes | incidencias) (relacionad* | asociad*)",
    "problem problem_id": "problema (padre | principal)",
    request: "solicitud (padre | principal)",
    fix_notes: "solución (definitiva | permanente) | notas de [la] corrección",
    "manufacturer model.manufacturer": "marca* | fabricante*",
    "vendor manufacturer": "proveedor*",
    conflict_status: "estado de conflicto*",
    employee_number: "(número | código | id) de emplead* | legajo",
    "business_service cmdb_ci": "servicio* | servicio* afectad*",
    closed_by: `(técnic* | persona | agente | usuari*) que [${IT}] cerró`,
    "manager managed_by dept_head": "director*",
    "cpu_core_count cpu_count": "núcleos | cores",
    delivery_time: "(plazo | tiempo) de entrega",
    "start_date planned_start_date begin sys_created_on": "fecha",
  },
};
