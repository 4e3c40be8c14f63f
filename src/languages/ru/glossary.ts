import type { Glossary } from "../language.ts";

export const glossary: Glossary = {
  laptop: "ноутбук*",
  computer: "компьютер*",
  "headset | headphone": "гарнитур* | наушник*",
  printer: "принтер*",
  monitor: "монитор*",
  keyboard: "клавиатур*",
  mouse: "мыш* | мышк*",
  dock: "док-станци*",
  charger: "зарядк*",
  tablet: "планшет*",
  phone: "телефон* | смартфон*",
  password: "парол*",
  reset: "сброс*",
  access: "доступ*",
  license: "лицензи*",
  vpn: "впн",
  scanner: "сканер*",
  macbook: "макбук*",
  iphone: "айфон*",
};
