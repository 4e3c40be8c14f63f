// A relative clause may put any verb in the subjunctive, and in either number: "que pertenezca a", "que pertenecen a".

/** Regular verbs, by their stems. Those in -ar, -er and -ir have the same four endings between them. */
const REGULAR = `afect involucr impact ejecut implement trat habl mencion
  rebas sobrepas exced depend correspond cumpl incumpl esper necesit trabaj administr gestion
  qued termin acab inici acumul demor coincid solap`;

/** The rest, with each form written out. */
const IRREGULAR = `pertenece pertenecen pertenezca pertenezcan | carece carecen carezca carezcan
  | aparece aparecen aparezca aparezcan | permanece permanecen permanezca permanezcan
  | tiene tienen tenga tengan | contiene contienen contenga contengan | viene vienen venga vengan
  | proviene provienen provenga provengan | trae traen traiga traigan | sigue siguen siga sigan
  | incluye incluyen incluya incluyan | requiere requieren requiera requieran | vence vencen venza venzan
  | empieza empiezan empiece empiecen | comienza comienzan comience comiencen
  | finaliza finalizan finalice finalicen | caduca caducan caduque caduquen | cuesta cuestan cueste cuesten
  | atiende atienden atienda atiendan | puede pueden pueda puedan | cuentan cuenten | figuran figuren
  | ha han haya hayan | estan esten`;

/** The same in the past. A singular is left out where only an accent tells it from a noun: falló, fallo. */
const PAST = `salio salieron saliera salieran | tuvo tuvieron tuviera tuvieran | hizo hicieron hiciera hicieran
  | incumplio incumplieron incumpliera incumplieran | afecto afectaron afectara afectaran
  | provoco provocaron provocara provocaran | causaron causaran | fallaron fallara fallaran
  | superaron superara superaran | tardo tardaron tardara tardaran | duraron durara duraran`;

function formsOf(stem: string): string {
  return ["a", "an", "e", "en"].map((ending) => stem + ending).join(" ");
}

/** The third-person forms of each verb, which all mean the same in a question. */
export const verbForms = [...REGULAR.split(/\s+/).map(formsOf), IRREGULAR, PAST].join(" | ");
