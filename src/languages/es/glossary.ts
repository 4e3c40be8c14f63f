import type { Glossary } from "../language.ts";

export const glossary: Glossary = {
  laptop: "portátil* | ordenador* portátil* | computador* portátil*",
  computer: "ordenador* | computador*",
  "headset | headphone": "auricular* | audífono* | diadema* | cascos",
  printer: "impresora*",
  "monitor | screen": "pantalla*",
  keyboard: "teclado*",
  mouse: "ratón*",
  charger: "cargador*",
  battery: "batería*",
  tablet: "tableta*",
  phone: "móvil* | celular* | teléfono* | teléfono* móvil*",
  password: "contraseña*",
  reset: "restablecer | restablecimiento",
  access: "acceso*",
  license: "licencia*",
  mailbox: "buzón*",
  payroll: "nómina*",
};
