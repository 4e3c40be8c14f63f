import type { Patterns } from "../grammar.ts";
import { ANY, CAUSED, IT, LASTED, LOAD_SPREAD, STUCK, WHAT_TO_DO } from "./phrases.ts";

const SORTED =
  "(ordenad* | ordena | ordenar | ordénal* | ordenarl* | clasificad* | en orden) (por | según | de) [<the> | su]";
const THAT_IS = "que (está | esté | fue | sigue | siga | ha sido)";
const FILLED = `(informad* | definid* | rellen* | especificad* | documentad* | registrad* | indicad* | cargad*
  | identificad* | determinad* | establecid* | anotad*)`;

const COSTS = "(cuesta | cuestan | cueste | cuesten | costó | costaron | valen | valga | valgan)";
const AWAITING = "((pendiente* | (a la | en) espera) de | esperando) (aprobación | aprobar)";
const LINKED = "(asociad* | vinculad* | ligad* | enlazad* | relacionad*)";

export const patterns: Patterns = {
  thousands: "<number> mil",

  numberValue: "<number> (veces | vez | euros | dólares | pesos | kilómetros | por ciento) | <number> veces",
  named: "[<the>] <kind> (de | del) <name>",
  described: `[<the>] <kind> [<constraint2>] (cuy* | con | que [ya] (son | es | están | está | esté
      | estén)) <constraint>`,
  describedByPlace:
    "[<the>] <kind> [<constraint>] (de | del | en | ubicad* en | que trabajan en) <references>",
  isOneOf: "(de | en) <values>",
  compares: "de (<compare> <value> | <value> <bound>) | <value> <bound> veces",
  isBetween: "[de] entre <value> y <value2> | [de] <value> a <value2>",
  isEmpty: "vací* | en blanco | sin (definir | informar | especificar | rellenar)",
  isFilled: FILLED,
  isTrue: "<field> <is> (sí | verdadero)",
  isFalse: "<field> <is> (falso)",
  dotWalk: "<field2> (de | del) [<the>] <field>",
  constraint: "<field> que [<is>] <predicate>",
  negatedConstraint: "<field> que no [<is>] <predicate>",
  amountAround: "<value> <bound> <field>",
  textIn: "[<match> | la palabra] <texts> en [<the> | su] <field>",

  bothFields: "<field> <and> <field2> [<is>] <values>",
  equalsText: "(llamad* | que se (llama | llaman | llame | llamen)) <texts>",
  hasField: `(con | tiene | tienen | tenga | tengan) [un | una | algún | alguna] <field> [asignad*
      | ${LINKED} | ${FILLED}] | ${LINKED} (a | con) (un | una | algún) <field>`,
  lacksField: `<without> [<the>] <field> (${FILLED} | asignad* | ${LINKED})
    | [a <the> que] [le | les] (falta | faltan | falte) [<the>] <field>
    | (no [está | están] | sin estar) ${LINKED} (a | con) (un | una | ningún | ninguna) <field>
    | sin (dejar | poner | indicar | registrar | rellenar) [<the>] <field>
    | [a <the> que] [todavía | aún] no se (le | les) (ha | haya) (abierto | creado | asociado
      | vinculado | asignado | puesto) [<the> | ningún | ninguna] <field>`,
  repeatCount: "<status> <predicate> | <status> en <predicate>",
  about: `(sobre | acerca (de | del) | (relativ* | referente*) (a | al) | (hablan | hablen | tratan
      | traten) (de | del | sobre) | con (la palabra | el texto | la frase)) [<the>] <texts>
    | (tiene | tienen | tenga | tengan) que ver con [<the>] <texts>
    | (explica | explican | explique | expliquen) [<the>] <texts>
    | (con | por) [la] palabra clave [:] <texts>
    | (en relación (con | a | al) | (por | con) (temas | tema) de | (habla | hable | trata | trate) (de
      | del | sobre)) [<the>] <texts> | sobre (mi | mis) <texts>
    | donde (sale | salga | aparece | pone) (la palabra | el texto) <texts>`,

  relatedConstraint: `<field> ((de | del | en | [<is>] ubicad* en | <is> (de | del | en) | pertenece (a | al)
      | trabaja en) <references> | (cuy* | con) <constraint>)`,
  records: `(sobre | número) <references> | (abre | abrir | ábreme) <references>
    | tiene ${LINKED} <references>`,
  relatedToRecords: "relacionad* con <references>",
  children: `(hij* | secundari*) (de | del) [<the>] [<table2>] <record>
    | (dependen | cuelgan) (de | del) [<the>] [<table2>] <record>
    | (<table> | tickets | casos) [que] [se] [están] (asociad* | vinculad* | ligad* | asociaron | vincularon)
      (a | al) [<the>] [<table2>] <record>`,

  count: `cuántos | cuántas | cuánta | cuánto hay | cuenta | cuéntame | contar
    | (número [total] | cantidad [total] | total | recuento | conteo | volumen) de | recuento | conteo
    | qué tant* | (número | cantidad | total | recuento | conteo) (total | global) | núm [.] de | cantidad
    | cifra de | contabiliza | contabilizar | cuantificar | cuantifica | volumen | frecuencia [de]
    | cuánto es el total de | cant (. [de] | de) | nro [.] [de] | núm [.] | n° [de]
    | nº de (incidencias | incidentes | tickets | casos | cambios | problemas | solicitudes) | cuántos somos
    | cuéntal* | cuéntamel*`,
  group: `((agrupad* | agrupa | agrupar | agrúpal* | agruparl* | desglosar | distribuir | desglosarl*
      | separarl* | desglosad* | repartid* | distribuid*) (por | según) | [por | en | de | para] cada)
      [<the>] <fields> | (separad* | dividid* | segmentad*) (por | según) [<the>] <fields>
    | (agrupando | desglosando | separando | agrupándol*) (por | según) [<the>] <fields>
    | (tiene | lleva | hay en | asignad* a) cada <fields> | discriminad* (por | según) [<the>] <fields>
    | (hay | tenemos | tengo) (en | de | por) cada <fields>
    | (de | en | por) cada (uno | una) de <the> <fields>
    | (distribución | reparto | desglose) porcentual (de | del) [<the>] <fields>`,
  groupOrSort: `(por | según) [<the> | su] <fields> [y por <fields2>]
    | en función (de | del) [<the>] <fields> | x <fields> [x <fields2>]`,
  shaping: `desglose | desglosa | desglosar | distribución | reparto | agrupa | agrupar | desglósame
    | agrúpame | repárteme | sepárame | divídeme | desglósal* | desglósamel* | agrúpal* | agrúpamel*
    | sepáral* | sepáramel* | divídel* | repártel* | clasificar | clasifica | distribuir | distribuye`,
  measure: `<fn> (de | del) [<the>] <field> | <field> [de | en] <fn> | cuánto (suman | suma) [<the>] <field>
    | (suma | sumar) <the> <field> | <field> <fn> de (compra | adquisición)`,
  extreme: "<extreme> (número | cantidad) de <field>",
  highest: "<field> más (alt* | elevad* | grande* | larg*)",
  lowest: "<field> más (baj* | pequeñ* | cort*)",
  mostOften: `<extreme> [veces] <status> | <extreme> (han | ha) <status>
    | [se] (han | ha) <status> <extreme> veces`,
  most: `<extreme> (número | cantidad | volumen) de | <extreme> [frecuente* | común* | habitual*]
    | por (número | cantidad | volumen) de | <extreme> carga de | se (repite | repiten) <extreme>
    | <extreme> (repetid* | recurrente*) | (ordenad* | ordena) por (cantidad | número | volumen | total)
    | <extreme> cargad* de | <extreme> se (repite | repiten) | <extreme> habitual*
    | (da | dan | genera | generan) <extreme> (trabajo | guerra | lata | dolores de cabeza)
    | (entran | llegan) <extreme> | <extreme> (entran | llegan) | [la] (mayoría | mayor parte) de
    | [nos] (llama | llaman | escribe | escriben | contacta) <extreme> | <extreme> [nos] (llama | llaman)
    | [le] (hemos comprado | compramos) <extreme> | peor tiempo
    | (causado | provocado | causan | provocan) <extreme>`,
  sort: `${SORTED} <field> [<direction>] | <verb> <age> | <age> <verb>
    | ${SORTED} <field> [,] (de | del | desde) [<the>] <age> (a | al | hasta) [<the>] más (antigu*
      | reciente* | nuev* | viej*) | [ordenad*] de <extreme> a (menor | mayor) <field>`,
  byAge: `[ordenad*] (de | del | desde) [<the>] <age> (a | al | hasta) [<the>] (<age2> | menos (reciente
      | antigu*)) | <age> primero | primero [<the>] <age> | empezando por <the> <age>
    | (con | dejando) <the> <age> (primero | arriba | al principio) | <age> (arriba | al principio)`,
  ranking: "de <extreme> a <extreme2>",
  limit: `(primer* | máximo | límite [de]) <number> | <number> (primer* | resultados) | <number> principales
    | principales [<number>] | top <number> de | con <number> me (vale | basta | sirve)`,
  whichField: `(qué | cuál [es el | es la] | cuáles [son los | son las]) <field>
    | qué <field> son (los | las) que
    | qué <field> (lleva | atiende | gestiona | se (encarga | ocupa) (de | del))
    | de qué <field> (vienen | proceden | provienen) | por qué <field>`,
  fieldOf: "<field> (de | del)",

  opensWithCommand:
    "[por favor [,]] (cierra | resuelve | actualiza | cambia | modifica | marca <the> | registra)",
  why: `(por qué) (hay | se | no | <is> | <the> | ha | han | tant* | falló | tenemos)
    | por qué (me | nos | le)`,
  otherInterval: "(por | cada) (hora* | minuto* | día de la semana) | [en] qué día de la semana",
  averageAge: "(edad | antigüedad) (media | promedio) | (media | promedio) de (edad | antigüedad)",
  iAm: `[yo] soy [yo] [<the>] <field> | <field> soy yo
    | [yo] (figuro | aparezco | estoy | consto) como <field>
    | (figuro | aparezco) yo como <field>`,
  referenceIsField: `<references> (es | sea | como) [<the>] <field> | <references> de <field>
    | <references> (figura | aparece | consta | está) como <field> | (es | sea) <field> <references>`,
  runsOs: "(ejecutan | ejecuta | corren) <texts>",
  amountFirst: `<predicate> (de | en) <field> | (pasaron | pasó | pasado) por <predicate> <field>
    | (sufrieron | sufrido) <predicate> <field>`,
  relatedTo: "relacionad* con [<the>] <texts>",
  mostExpensive: "más (car* | costos*) | del más car* al más barat*",
  cheapest: "más (barat* | económic*) | del más barat* al más car*",
  mostViewed: `más (vist* | leíd* | consultad* | visitad* | popular*)
    | más se (lee | leen | consulta | consultan | ven | visitan | usan)
    | se (leen | consultan | ven | visitan | usan) más | más (usad* | utilizad*)
    | más (lee | consulta) la gente`,
  otherThan: `(alguien | cualquiera | otr* [persona* | grupo*])
      (que no (sea | sean) | distint* (de | a) | excepto | salvo | menos) <references>`,
  references: `<reference> (<or> | <and>) (a | al | por) <references>
    | <reference> ni [a | al | por] <references> | <reference> <or> (en | de | del) <references>`,
  either: "(o bien | ya sea | ya sean) <condition> [,] o [bien] [<functionWords>] <condition2>",
  isEither: "(soy | <references> es) [<the>] <field> <or> [<the>] <field2>",
  lacksText: "sin (la palabra | el texto) <texts>",
  sorting: "ordena | ordenar | ordéname | ordenad* | ordénal* | ordénamel* | ordenarl*",
  earliest: "<field> <age>",
  relatedState: `(con | de | en | (asociad* | vinculad*) a) [<the>] <field> [de | ${THAT_IS}]
      (<status> | <values>)
    | cuy* <field> <is> (<status> | <values>)`,
  onClass: "(en | afectan a) [<the>] <table>",
  history: `(sigue | siguen | continúan) abiert* desde [<the>] <period>
    | (puest* | pusieron) en espera <when>
    | ya no (está | están) en <name> | (ha | han) pasado a (resuelt* | cerrad* | cancelad* | en espera | en curso) <when>`,
  articlesOn: `[sobre | de | que (explique | explica)] cómo [puedo | se] <texts> | para [<the>] <texts>
    | (pasos | qué hago) (para | si) <texts> | (sobre | de | para) cómo <texts>
    | cómo (me conecto | accedo | entro) (a | al) [<the> | mi] <texts>
    | cómo (uso | pido | solicito) [<the>] <texts> [nuev*] | cómo hago para <texts>
    | (para | cómo) (conectarme | conectarse | conectar | acceder | entrar) (a | al) [<the> | mi] <texts>
    | ${WHAT_TO_DO} <texts> | cómo se (pide | solicita | usa | hace) [<the>] <texts>
    | no (puedo | consigo | logro) (entrar | acceder | conectarme) (a | al | en) [<the> | mi] <texts> [,]
      [¿] qué (hago | puedo hacer)`,
  linkedTopic: "(de | del | con | por) [<the>] <topic> | [por | de] lo (de | del) [<the>] <topic>",
  troubleWith: `con [<the>] <topic>
    | (por | de | con) (problemas | fallas | fallos) (de | del | con | en) [<the>] <topic>`,
  titled: "titulad* <texts>",
  including:
    "(incluyendo | incluid* | contando | incluso) [<functionWords>] <condition> | <condition> incluid*",
  regardless: `(sin importar | independientemente (de | del) | sea cual sea) [<the> | su] <field>
    | (en | de) cualquier <field> | (en | de) tod* <the> <field>
    | (da igual | no importa | me da igual) [<the> | su] <field>`,
  timeInState: `(<status> | <values>) ((desde hace | durante) [<compare>] <duration> | desde [<the>]
      <period>) | (lleva | llevan | lleven) [<compare>] <duration> (<status> | <values>)
    | (<status> | <values>) hace <compare> <duration>`,
  aboutButNot: "(sobre | <match>) <texts> [,] pero no [sobre | <match>] <texts2>",
  expiredField: `fuera de <field> | se (le | les) (pasó | (ha | haya) pasado) <the> <field>
    | (al | a (la | los | las)) que [ya] se (le | les) (pasó | (ha | haya) pasado) <the> <field>
    | <field> (superad* | sobrepasad* | rebasad*)
    | [ya] (pasaron | pasó | superaron | ha (pasado | superado)) [de] (su | la) <field>`,
  costsMoreThan: `más car* (de | que) <number> [euros | dólares]
    | ${COSTS} más de [$ | €] <number> [euros | dólares | pesos | €]`,
  costsLessThan: `más barat* (de | que) <number> [euros | dólares]
    | ${COSTS} menos de [$ | €] <number> [euros | dólares | pesos | €]`,
  priceComparison: "<compare> <number> (euros | dólares | pesos)",
  relatedLack: "cuy* <field> <without> <field2>",
  oldestFirst: "en orden cronológico | cronológicamente | [ordenad*] por antigüedad",
  newestFirst: "en orden cronológico inverso",
  assignedBy: `(asignad* | reasignad*) por <references>
    | quién [me] (asignó | reasignó | ha (asignado | reasignado)) [<the>] <references>`,
  nearly: "casi",
  describedByFlag: "(algún | alguna) (<constraint> <kind> | <kind> <constraint>)",
  vip: "(algún | alguna | <the>) vip* | usuari* vip*",
  pendingAction: `(hay | tengo | tenemos | tiene | tienen) que (cerrar | cerrarse | resolver | resolverse)
    | (debo | debemos | debe | deben) (cerrar | cerrarse | resolver | resolverse)
    | por (cerrar | resolver) <when> | (hay | tengo | tenemos) que (cancelar | reasignar | escalar)
    | (hay | tengo | tenemos) que revisar`,
  causedByChange: `(causad* | provocad*) por ([[<the>] <table>] <record> | [<the> | algún] <table> [[de
      | ${THAT_IS}] (<status> | <values>)])
    | (causó | provocó | generó | originó) [algún | alguna] (incidencia* | incidente*) [<the>] [<table>]
      <record> | [<the>] [<table>] <record> ${CAUSED} [${ANY}] | ${CAUSED} [<the>] [<table>] <record>
    | (a raíz | derivad* | como consecuencia | por culpa) (de | del) ([<the>] <table> | [[<the>] <table>]
      <record>) | (incidencias | incidentes) por [<the>] <record> | se (debe | deben) a <the> <table>`,
  hasTask: "(relacionad* con | (asociad* | vinculad*) a) [un | una | algún] <field>",
  ofTableInState: "(de | en) [<the>] <table> (<status> | <values>)",
  ungrouped: "(no asignad* | sin asignar) a (un | ningún) <kind>",
  currentOutage: "actual* | actualmente | ahora mismo | en curso",
  bestRated: "mejor valorad*",
  unapproved: "sin aprobar",
  highToLow: "de alt* a baj*",
  lowToHigh: "de baj* a alt*",
  nameWithTitle: "[<the>] (dr | dra | doctor | doctora | ing | lic | srta) [.] <name>",
  lacksBoth: "<without> [ni] [<the>] <field> ni [<without> | <the>] <field2>",
  tensAndOnes: "<number> y <number2>",
  fieldChanged: `quién (cambió | modificó | actualizó | bajó | subió) [<the> | su] <field>
    | cuándo [se] (cambió | modificó | actualizó) (<the> | su | de) <field>`,
  urgent: "urgente*",
  major: "grave* | (incidente* | incidencia*) mayor*",
  colleaguesOf: "compañeros de <references>",
  unsaid: "lo (de (ayer | antes | siempre) | del otro día) | <the> (mism* | suy*)",
  values: `tanto <value> como <values> | <value> <or> (de | en) <values>
    | <value> (<and> | <or> | <comma>) <the> <values>`,
  escalated: "escalad* | [se] escalaron | escalamos | [se] escaló",
  workload: `carga de trabajo | (cola | bandeja | fila) [de trabajo] | ${LOAD_SPREAD} | carga`,
  noIndividual: `(sin | no a) (una | ninguna) persona [concreta | específica] | no (tiene | tienen) a nadie
    | no (es | son | sea | sean) de nadie | no [${IT}] (usa | utiliza | tiene) nadie
    | nadie (usa | utiliza)`,
  neverReassigned: `a la primera | en la primera asignación
    | sin que (haya | hubiera | haga falta) [que] (reasignar | reasignarl*)
    | sin (necesidad de | tener que) (reasignar | reasignarl*)`,
  areChildren: "(incidentes | incidencias | tickets) (hij* | secundari*)",
  areParents: "(incidentes | incidencias | tickets) (padre* | principales)",
  notExpired: `<field> (vigente* | en vigor | [todavía | aún] no (ha | haya) (vencido | caducado
      | expirado)) | (en | con | dentro de | bajo) <field> vigente*`,
  unbreached: "(sla* | ans) (no incumplid* | sin incumplir) | sin incumplir [el | su] (sla* | ans)",
  whetherAll:
    "[ya] (están | fueron | se han) [ya] [resuelt* | cerrad* | asignad* | aprobad*] (todos | todas)",
  similarTo: "(parecid* | similar* | igual*) (a | al) [<the>] <record>",
  someoneElse: "otra persona | alguien más | otr* (técnic* | agente*)",
  gigabytes: "<number> gigas",
  pastState: "(estaba | estaban | estuvo | estuvieron) <condition> <when>",
  numbered: `<the> <record> | [<the> | mi] (ticket | caso | folio | reporte) [número] <record>
    | [<the>] <table> número <record> | ficha <record>`,
  bareComparison: `<compare> (un | una) | (media | promedio) (diari* | semanal | mensual)
    | media de (incidencias | incidentes | tickets | casos | cambios | solicitudes)`,
  absence: `(está | están | estará | se (va | van | fue) | sale | anda) de (baja | vacaciones | viaje
      | permiso)`,
  twoSenses: "(solicitud* | petición*) de (alta | baja) | <table> de (contraseña* | clave*)",
  aboutSystem: "sobre [<the>] <name>",
  ownPlace: "mi [mism* | propi*] <kind> | <the> mism* <kind> que (yo | el usuario actual)",
  eitherTopic: "<topic> o [de] <topic2>",
  inBoth: `(en | de) <reference> y [también] [en | de] <reference2> a la vez
    | tanto (en | de) <reference> como (en | de) <reference2>`,
  lacksEither: "[a <the> que] (le | les) (falta | falte) [<the>] <field> o [<the>] <field2>",
  hasBoth: `(con | tiene | tienen) ${ANY} <field> y ${ANY} <field2>`,
  emptyOrFlag: "<field> [<is>] (vací* o <constraint> | <constraint> o vací*)",
  without: "sin (estar | haber sido | ser) <condition>",
  overAmount: "[de | por] <compare> <number>",
  onRedHat: "[con | en] (red hat | redhat | rhel)",
  ownedBy: "forman <references>",
  aboutLoosely: `respecto (a | al) [<the>] <texts>
    | (hablaba | hablaban | trataba | iba) (de | del | sobre) [<the>] <texts>`,
  meanResolution: `(promedio | media) [de] (horas | días) (de | para la | hasta la) resolución
    | (horas | días) (promedio | de media) (de resolución | (en | para) resolver)`,
  rankedBy: "por | según",
  severe: "grave* | seria | serias | serios",
  undecided: `esperando | sin (decidir | responder | respuesta | firmar) | ${STUCK} | sin contestar`,
  bareTopic: "segund* <topic>",
  bareChoice: "como <values>",
  status: "como <status>",
  flag: "como <field>",
  aboutAtLast: "catálogo <texts>",
  changesTo: "<table> (a | al) <references>",
  recordsOverTime: "(historial | histórico) [completo] de [<the>] (<table> | <noun>)",
  share: "peso (de | del)",
  negated: "<not> <the> <table> <condition>",
  bareAverage: "(de | en) (media | promedio) | la media",
  inEnvironment: "(en | de) [[el] entorno de] <values>",
  unapprovedFor: `${AWAITING} [desde hace] <compare> <duration> | ${LASTED} <compare> <duration> ${AWAITING}`,
  onMyBehalf: "en mi nombre",
  askedBy: "<name> [me | nos] (pregunta | quiere saber | necesita saber | pide saber)",
  ofProblem: "(causad* | provocad*) por [<the>] <record> | (detrás | derivad*) (de | del) [<the>] <record>",
  mostUrgent: "prioritari* primero",
  situation: "(desde | en) casa",
  neglectedRecords: `(<table> | <noun>) (estancad* | parad* | abandonad*) [más de | desde hace [más de]]
      <duration>`,
  slowestBy: "qué <fields> (tarda | tardan) más en resolverse",
  fastestBy: "qué <fields> (tarda | tardan) menos en resolverse",
};
