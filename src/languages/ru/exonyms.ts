// Well-known names whose Russian spelling does not lead back to the Latin one, letter for letter.

const UNCHANGING = `Чикаго>Chicago | Сан-Диего>San Diego | Сан-Франциско>San Francisco | Токио>Tokyo
  | Мехико>Mexico City | Сан-Паулу>São Paulo`;
const MASCULINE = `Нью-Йорк>New York | Лос-Анджелес>Los Angeles | Хьюстон>Houston | Сиэтл>Seattle | Париж>Paris
  | Мюнхен>Munich | Гамбург>Hamburg | Цюрих>Zurich | Лиссабон>Lisbon | Стамбул>Istanbul | Пекин>Beijing
  | Сингапур>Singapore | хелпдеск>Help Desk | хелп-деск>Help Desk | сервисдеск>Service Desk
  | сервис-деск>Service Desk`;
const FEMININE = `Москв>Moscow | Богот>Bogotá | Варшав>Warsaw | Праг>Prague | Женев>Geneva | Барселон>Barcelona
  | Иокогам>Yokohama | Йокогам>Yokohama`;

/** Each name with each of these case endings. */
function declined(names: string, endings: readonly string[]): string[] {
  return names.split("|").flatMap((name) => endings.map((ending) => name.trim().replace(">", `${ending}>`)));
}

export const exonyms = [
  UNCHANGING,
  ...declined(MASCULINE, ["", "а", "е", "у"]),
  ...declined(FEMININE, ["а", "ы", "и", "е"]),
  ...declined("Валенси>Valencia", ["я", "и"]),
].join(" | ");
