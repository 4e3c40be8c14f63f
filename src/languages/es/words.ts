import type { Words } from "../grammar.ts";

const EXCEPT = `(excepto | salvo | excluyendo | sin (contar | incluir) | a excepción (de | del)
    | con excepción de | menos (los | las) | sin (los | las) que | exceptuando | quitando | sacando | descartando
    | dejando fuera | quita | excluye | excluir | omite | omitiendo | aparte de)`;

export const words: Words = {
  the: "el | la | los | las | un | una | unos | unas | algún | alguna",
  link: `de | del | con | en | para | entre
    | (asociad* | vinculad* | perteneciente* | pertenece | pertenecen) (a | al) | pa | c / | d
    | correspondiente* (a | al) | (ligad* | enlazad*) (a | al) | dirigid* (a | al)
    | por (problemas | fallas | fallos) (de | del | con)
    | [se] (asociaron | vincularon | asoció | vinculó) (a | al)`,
  is: `es | son | sea | sean | está | están | esté | estén | fue | fueron | [es | sea] igual a
    | (ha | han | haya | hayan) sido | (sigue | siguen) siendo`,
  not: `no | ni | ${EXCEPT} | (distint* | diferente*) (de | a) | fuera de
    | no (es | son | sea | sean | está | están | esté | estén) ni | ya no | en (vez | lugar) de | nunca
    | jamás | menos lo que`,
  except: `${EXCEPT} | menos lo que`,
  thatIs: "que [no] (es | sea | está | esté | fue | sigue | siga | tiene | tenga | [se] ha)",
  statement: `es | son | fue | fueron | eran | está | están | tiene | tienen | ha | han | que | sigue
    | siguen | entra | entran | llega | llegan | terminan | acaban | salieron
    | se (resolvieron | cerraron | reabrieron | reasignaron | cancelaron | aprobaron | rechazaron
      | solucionaron | resolvió | cerró | resuelven | cierran | ha | han | crearon | abrieron
      | reportaron | completaron | cumplieron | incumplieron)`,
  those: "los | las | aquellos | aquellas | lo",
  without: `sin [ningún | ninguna] | no (tiene | tienen | tenga | tengan) [ningún | ninguna] | carecen de
    | no (cuenta | cuentan) con | no (lleva | llevan) | carece de | (viene | vienen) sin
    | no (trae | traen | traiga | traigan | lleve | lleven | cuente con | cuenten con) [ningún | ninguna]
    | no cuentan con (ningún | ninguna) | no (tenía | tenían) [ningún | ninguna]`,
  and: "y | e | pero | además de | y luego | aunque | así como",
  or: "o | u | o bien | y / o",
  pronoun: {
    me: "mí [mismo | misma] | yo | [el] usuario actual | mi usuario | [el] usuario (conectado | autenticado)",
    myGroups: `[(uno | alguno | cualquiera) de] (mi | mis | nuestr*) (equipo* | grupo* [de (asignación
        | trabajo | soporte)]) | [los] grupos a los que pertenezco | (mi | nuestra) (gente | cola | mesa)
      | nosotros | [el | los] (grupo* | equipo*) del usuario actual
      | (uno | alguno) de los [grupos] del usuario actual`,
    anybody: "alguien",
    nobody: "nadie",
  },

  number: {
    0: "cero",
    1: "uno | una vez",
    2: "dos | [un] par de",
    3: "tres",
    4: "cuatro",
    5: "cinco",
    6: "seis | media docena de",
    7: "siete",
    8: "ocho",
    9: "nueve",
    10: "diez",
    12: "doce | [una] docena de",
    14: "catorce",
    15: "quince",
    20: "veinte",
    24: "veinticuatro",
    30: "treinta",
    40: "cuarenta",
    50: "cincuenta",
    60: "sesenta",
    90: "noventa",
    100: "cien",
    13: "trece",
    16: "dieciséis",
    18: "dieciocho",
    25: "veinticinco",
    70: "setenta",
    80: "ochenta",
    500: "quinientos",
    1000: "mil",
    17: "diecisiete",
    19: "diecinueve",
    200: "doscientos",
  },
  ordinal: { 1: "primer | primero | primera", 2: "segundo | segunda", 3: "tercer | tercero", 4: "cuarto" },

  compare: {
    more: `más de | mayor* (que | a | de)
      | (supera | superan | supere | superen | excede | exceden) [los | las] | arriba de
      | (pasa | pasan | pase | pasen) de | (rebasa | rebasan | sobrepasa | sobrepasan) [los | las]
      | por arriba de | (sobrepase | sobrepasen | rebase | rebasen | exceda | excedan) [los | las]
      | más del | mayor* al`,
    "more=": `mayor* o igual* (que | a) | igual* o mayor* (que | a) | no menos de
      | no (baja | bajan | baje | bajen) de`,
    less: "menos de | menor* (que | a | de) | menos del | menor* al",
    "less=": `menor* o igual* (que | a) | igual* o menor* (que | a) | no más de | hasta
      | no (supera | superan | supere | superen) [los | las] | no (pasa | pasan | pase | pasen) de`,
    above: "superior* a | por encima de | más alt* que | superior* al | por encima del",
    "above=": "al menos | por lo menos | como mínimo | igual* o superior* a | superior* o igual* a",
    below: "inferior* a | por debajo de | más baj* que | inferior* al | por debajo del",
    "below=": "como (máximo | mucho) | igual* o inferior* a | inferior* o igual* a",
  },
  bound: {
    "above=": `o (superior* | mayor* | más alt*) | (para | hacia) arriba | como mínimo | por lo menos
      | al menos`,
    "below=": `o (inferior* | menor* | más baj*) | (para | hacia) abajo | como (máximo | mucho)`,
    "more=": "o más",
    "less=": "o menos",
  },
  match: {
    LIKE: `(contiene | contienen | contenga | contengan | conteniendo | menciona | mencionan | mencione
        | mencionen | incluye | incluyen | incluya | incluyan) [la palabra | el texto | la frase
        | el término | el | la | los | las]
      | (aparece | aparezca | figure | ponga | dice | diga) [la palabra | el texto | la frase]`,
    STARTSWITH:
      "(empieza | empiezan | empiece | empiecen | comienza | comienzan | comience | comiencen) (por | con)",
    ENDSWITH: "(termina | terminan | termine | terminen | acaba | acaban) (en | por | con)",
  },
  fn: {
    avg: "promedio | medi*",
    sum: "suma [total] | total* | suman | totalizar | totaliza",
    min: "mínim*",
    max: "máxim*",
  },
  extreme: { high: "más | mayor", low: "menos | menor*" },
  direction: {
    ascending: `[en orden | de (forma | manera)] (ascendente | creciente) | ascendentemente
      | alfabéticamente | (de | del) [la] más (próxim* | cercan*) (a | al) [la] más lejan* | de la a a la z`,
    descending: "[en orden | de (forma | manera)] (descendente | decreciente) | descendentemente",
  },
  age: {
    newest: "[más] reciente* | más nuev* | últim* | [más] recientemente | últimamente | más nuevit*",
    oldest: "más (antigu* | viej*) | más viejit*",
  },
  refusal: {
    command: `asigna | asígname | asignar | reasigna | borra | borrar | elimina | eliminar | crea | crear
      | aprueba | rechaza | cancela | cancelar | reabre | escala | añade | agrega | pon | abre | abrir
      | cerrar | ciérrame`,
    history: `alguna vez | en algún momento | anteriormente | historial | estuvo | estuvieron | estaban
      | (ha | han) estado | pasaron (por | de | a)`,
    cause: "porqué | motivo de | qué causó | a qué se debe",
    forecast: "habrá | tendremos | recibiremos | vamos a | van a | va a | previsión | pronóstico | predice",
    comparison: "mediana",
  },
};
