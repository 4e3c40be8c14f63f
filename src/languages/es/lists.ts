import type { Patterns } from "../grammar.ts";

const ITS = "(su | sus | <the>)";
const COLUMNS = "(columna* | campo*)";
const CHART = `(gráfic* | diagrama* | histograma) [de (barras | líneas | tarta | pastel | sectores | columnas) | circular]`;

/** Columns, charts, rankings and instructions about a list. */
export const lists: Patterns = {
  columns: `(mostrando | indicando | incluyendo | devolviendo | junto con) [solo] [${ITS}] [${COLUMNS}]
      <fields>
    | (<and> | <comma>) (muestra | mostrar | muéstrame | devuelve | devolver | incluye | incluir
      | indica | indicar | dime | dame | trae) [solo] [${ITS}] [${COLUMNS}] <fields>
    | (con | y) (su | sus) <fields> | con [<the>] ${COLUMNS} [:] <fields> | ${COLUMNS} : <fields>
    | <fields> de cada (uno | una) | (solo | únicamente) [<the>] ${COLUMNS} <fields>
    | (incluid* | incluye | incluir) ${ITS} <fields>
    | (<and> | <comma> | indicando) [dime] [a | de | en | con | para | por] (qué | cuál es su)
      <fields> [trabaja | usa | corre | le da soporte | es | son | era | eran | está | están | tiene
      | tienen | tenían | (pertenece | pertenecen) | (lo | la | los | las) (lleva | tiene) | (está
      | están) asignad*] [cada (uno | una)]
    | (<and> | <comma>) (ver | quiero ver | enséñame | listar | obtener) [${ITS}] <fields>
    | (detallando | especificando | señalando) [${ITS}] <fields>
    | con el detalle (de | del) [${ITS}] <fields>
    | <and> <the> <fields> de cada (uno | una | aprobación | tarea) | <and> quién es [${ITS}] <fields>
    | <and> cuánt* <fields> [tiene]`,
  listedColumns: "con [<the>] <fields>",
  fields: "<field> (<and> | <comma>) (su | sus) <fields>",
  quotedTable: '[de] " <table> "',
  chart: `[(en | como | haz | hazme | crea) [un | una]] ${CHART} [de | con] | grafica | graficar
    | grafícame | (en | como) [una] tabla | (en | como) [un] (tablero | dashboard)`,
  listInstruction: "(crea | crear | aplica | aplicar) un filtro | número de la",
  sorting: "ordene | reordena",
  and: "luego | [y] después | y a continuación",
  limit: `(limita | limítal* | limitar | limitad*) [<the> (resultados | lista)] a <number> [resultados
      | filas | registros] | (máximo | hasta | límite [de]) <number> (resultados | filas | registros)
    | (limitad* | limitar | limita | con [un] (límite | máximo)) (a | de) <number> [resultados | filas
      | registros]`,
  laterThanField: "<field> [<is>] posterior (a | al) [<the>] <field2>",
  earlierThanField: "<field> [<is>] anterior (a | al) [<the>] <field2>",
  sameAsField: "<field> coincide con [<the>] <field2> | <verb> por su [propi*] <field2>",
  differsFromField:
    "<field> (no coincide con | <is> distint* (de | del)) [<the>] <field2> | <verb> por alguien distinto (de | del) [<the>] <field2>",
  allColumns: "con (todos | todas) (los | las | sus) (campos | columnas)",
  whereColumn: `<and> dónde están [ubicad*] | <and> dónde (está | se encuentran) [cada (uno | una)]
    | dónde (está | están | se (encuentra | encuentran)) <the> | <and> dónde (trabaja | está)`,
  whenColumn: `<and> cuándo (se | fueron) <verb> | (<and> | <comma> | indicando) cuándo <verb>
    | <and> (a qué hora | qué día) [se] <verb>`,
  byWhom: "<and> por quién",
  fileFormat: `en formato (csv | json | markdown | tabla)
    | (en | a | como) [un] [archivo | fichero] (csv | json)
    | (en | a) [un] (archivo | fichero | formato | hoja de) (excel | pdf) | un (excel | csv) (con | de)`,
  closingColumns: "(: | - | \\() <fields>",
  withField: "con (el | la) <field>",
  whoColumn: `(<and> | <comma> | con | indicando) [a | de] quién ([lo | la | los | las] [ha | había]
      <verb> | (lo | la | los | las) (tiene | lleva) | (está | están) asignad*) [cada (uno | una)]
    | <and> de quién (eran | son | es) | 
    | (junto con | con | y) el nombre de quien [lo | la | los | las] <verb>
    | quién (va a (ejecutar | implementar) | (ejecuta | implementa))`,
  ageColumn: `<and> (cuánto [tiempo] llevan [abiert*] | desde cuándo [están abiert*])
    | antigüedad (de | del)`,
  ageField: "antigüedad",
  userField: "usuari*",
  whyColumn: "<and> por qué | <and> el motivo",
  shaping: "estadísticas | métricas | ranking | clasificación | resumen",
  direction: "(orden | en sentido) <direction>",
  textInEither: "[<match> | la palabra] <texts> en [<the> | su] <field> o [en] [<the> | su] <field2>",
  quotedField: "campo <field>",
  withDetail: "<comma> con <field>",
  priceColumn: `<and> (cuánto (cuesta | cuestan | vale | valen) [cada (uno | una)] | a qué precio)
    | <and> cuánto [nos] costó`,
  outcomeColumn: "<and> (cómo (salieron | terminaron | acabaron) | si salieron bien [o mal])",
  closingColumn: "<and> <field>",
  deliveryColumn: "<and> [para] cuándo [me] (llega | llegan | llegará | llegarán)",
  sortedByName: "ordenad* alfabéticamente | de la a a la z",
  byLastUpdate: `[ordenad*] por [<the>] actividad <age>
    | [ordenad*] por [<the>] <age> (actualización | modificación)`,
  countAndList: "cuántos | cuántas",
  makeChart: `(crea | créame | genera | haz | hazme) (un | una) ${CHART} [de | con]`,
  resolutionColumn: `<and> (qué (solución se (dio | aplicó) | se hizo) | cuál fue la solución)
    | <comma> (necesito | quiero [ver]) (la | su) solución | para ver (la | su) solución`,
  durationColumn: `<and> cuánto [tiempo] (tardó | tardaron | duró | duraron) [cada (uno | una)]
      [en resolverse]`,
};
