import type { Words } from "../grammar.ts";
import { AUXILIARY, doing, EXCEPT, HAS, INVERTED, IS, NOT, OF, THE_MOST, TO } from "./phrases.ts";

const OR_EQUAL = `ou (égal | égale | égaux | égales) ${TO}`;
const SERIOUS = "(grave* | prioritaire* | urgent* | critique*)";
const STAFF = "(techniciens | agents | gars | équipiers | analystes)";

export const words: Words = {
  the: "le | la | les | un | une | des | l",
  link: `de | du | des | d | avec | en | dans | pour | parmi | au | aux | comme | côté
    | au (sein | niveau) (de | du | des) | sur | (a | ont | ayant) fait le objet de`,
  is: `${IS} | soit | soient | ${HAS} été | ayant été | étant | [est] égal* à | ce est`,
  not: `${NOT} | ni | ${EXCEPT} | (différent* de | autre* que) | ne (est | sont) (plus | ni)
    | [ne ${AUXILIARY}] [encore] jamais [été]
    | ne (concerne | concernent | touche | touchent | vient | viennent | provient | proviennent | appartient
    | appartiennent) pas`,
  except: EXCEPT,
  thatIs: "qui (est | a)",
  statement: `${AUXILIARY} ${INVERTED} [été] | qui`,
  those: "ceux | celles",
  without: `sans [aucun | aucune] | ne (a | ont | ayant) ${INVERTED} [toujours]
    (pas [encore] de | [encore] [fait le objet de | reçu | eu] (aucun | aucune)) | pas de | dépourvu* de`,
  and: `et | mais | ainsi que | puis | et (ensuite | aussi) | pis | alors que | tandis que | bien que
    | [et] pourtant`,
  or: "ou | ou bien | et / ou",
  pronoun: {
    me: "moi [même] | je | [le] utilisateur (connecté | courant | actuel)",
    myGroups: `[[le] (un | une) de] (mon | ma | mes | notre | nos)
      (équipe* | team | gang | groupe* [de (affectation | assignation | support)])
      | (notre | nos) file* [de attente] | (chaque | un | le | les | des) groupe*
      (dont* je (suis membre | fais partie) | (auquel | auxquels) je appartiens)
      | [le] (un | une) de mes ${STAFF} | mes ${STAFF}`,
    anybody: "quelqu'un",
  },

  number: {
    0: "zéro",
    1: "une [seule] fois | (un | une) (seul | seule)",
    2: "deux",
    3: "trois",
    4: "quatre",
    5: "cinq",
    6: "six",
    7: "sept*",
    8: "huit",
    9: "(les | ces) neuf",
    10: "dix",
    11: "onze",
    12: "douze",
    13: "treize",
    14: "quatorze",
    15: "quinze",
    16: "seize",
    17: "dix-sept",
    18: "dix-huit",
    19: "dix-neuf",
    20: "vingt",
    24: "vingt-quatre",
    25: "vingt-cinq",
    30: "trente",
    40: "quarante",
    45: "quarante-cinq",
    48: "quarante-huit",
    50: "cinquante",
    60: "soixante",
    70: "soixante-dix | septante",
    72: "soixante-douze",
    75: "soixante-quinze | septante-cinq",
    80: "quatre-vingts",
    90: "quatre-vingt-dix | nonante",
    100: "cent*",
    1000: "mille",
  },
  ordinal: {
    1: "premier | première | 1er | 1re | 1ère",
    2: "deuxième | 2e | 2ème",
    3: "troisième | 3e | 3ème",
    4: "quatrième | 4e | 4ème",
  },

  compare: {
    "more=": "pas moins de | un minimum de",
    more: `plus (de | que) | ${doing("dépass", "excéd")} | au-delà de | + de`,
    less: "moins (de | que) | - de",
    "less=": "pas plus de | ne (dépasse | dépassent | dépassant) pas",
    above: `[strictement] supérieur* ${TO} | au-dessus ${OF} | plus (haut* | élevé* | ${SERIOUS}) que`,
    "above=": `au moins | au minimum | supérieur* ${OR_EQUAL}`,
    below: `[strictement] inférieur* ${TO} | (en dessous | au-dessous) ${OF}
      | plus (bas | basse | faible) que | moins ${SERIOUS} que`,
    "below=": `au (plus | maximum) | inférieur* ${OR_EQUAL}`,
  },
  bound: {
    "above=": `(ou | et) (supérieur* | plus [haut* | élevé* | ${SERIOUS}] | au-dessus | pire)`,
    "below=": "(ou | et) (inférieur* | plus (bas | basse | faible) | en dessous)",
    "more=": "(ou | et) davantage | au moins",
    "less=": "(ou | et) moins",
  },
  match: {
    LIKE: `(contient | contiennent | contenant | ${doing("mentionn", "comport", "évoqu")} | citant | citent
      | (fait | font | faisant) (mention de | référence à))
      [(le | les | la) (mot* | mot* clé* | texte | terme* | expression* | chaîne)]`,
    STARTSWITH: `${doing("commenc", "début")} par`,
    ENDSWITH: `(se ${doing("termin")} | finit | finissent | finissant) par`,
  },
  fn: {
    avg: "[en] moyenne | moyen | moyens",
    sum: "somme | totale | cumul | cumulé* | additionner | additionne | totaliser | sommer | cumuler",
    min: "minimal*",
    max: "maximal*",
  },
  extreme: { high: THE_MOST, low: `(le | la | les) moins | ${THE_MOST} (bas | basse | faible)` },
  direction: {
    ascending: "[[par | en | dans le] ordre] (croissant* | alphabétique | ascendant*) | de a à z",
    descending: "[[par | en | dans le] ordre] (décroissant* | descendant*)",
  },
  age: {
    newest: `[le | la | les] plus récent* | dernier* | récemment | dernièrement | récents | récente*
      | ces derniers temps`,
    oldest: `[le | la | les] plus (ancien | anciens | ancienne* | vieux | vieil | vieille*) | vieux
      | vieilles | (le | la | les) moins récent*`,
  },
  refusal: {
    command: `supprime | supprimer | supprimez | efface | effacer | fermer | fermez | créer | créez
      | assigner | assignez | affecter | affectez | réassigner | réaffecter | résous | clôturer | clôturez
      | annuler | annulez | ajoute | ajouter | ajoutez | ouvre | ouvrir | ouvrez | mets | mettez | mettre
      | rouvre | rouvrir | escalader | approuvez`,
    history: `historique | auparavant | précédemment | initialement | à l'origine
      | ((est | sont) passé* | transféré*) (par | de)
      | (réaffecté* | réassigné* | transféré*) (${TO} | vers)`,
    cause: "pourquoi | comment se fait-il",
    forecast: "aura | aurons | auront | prévision* | prédis | prédire",
    comparison: "médian* | par rapport | de combien [en pourcentage]",
  },
};
