import type { Patterns, Words } from "../grammar.ts";
import { ASSIGNED, COMPANY, DOWN, doing, HAS, INVERTED, IS, OF } from "./phrases.ts";

const ON = `(sur | ${OF} | ${doing("touch", "impact", "concern")})`;

export const inventoryWords: Words = {
  implies: { alm_hardware: "(les | des | un) (macbook* | thinkpad* | iphone* | ipad*)" },
  cue: {
    device: `écran* | moniteur* | casque* | téléphone* | smartphone* | tablette* | station* de accueil
      | douchette* | macbook* | thinkpad* | iphone* | ipad* | gsm | cellulaire*`,
  },
};

/** Everything but tickets: CIs, assets, outages, the catalog and articles. */
export const inventory: Patterns = {
  ofClass: "<field> [<is> | de] <table>",
  classSubject: "<table> [de type] <table2>",
  allClasses: "(classes | types) de (ci | éléments de configuration)",
  hardware: "actifs | inventaire matériel",
  assetsOfClass: "<table2> de type (<table> | <personal>)",
  inCategory: "<table> (de | dans) la catégorie <name>",
  inCityOrCountry: "(en | au | aux | à) <name>",
  relationshipsOf: `${OF} <references>`,
  onLookedAfter: `${ON} (mes <field> | [<the>] <field> (<verb> par <references> | que je <verb>))`,
  onSystem: "[sous] <text>",
  whoIsOnSystem: "qui (est (sous | sur) | utilise | tourne sous) <text>",
  onRedHat: "[sous] (red hat [enterprise] [linux] | redhat | rhel)",
  isOutOfService: "hs | hors ligne | ko | en rade",
  businessCritical: "critique* pour le (métier | activité | entreprise)",
  physical: "physique*",
  spare: "disponible* | dispo | dispos | de (rechange | prêt) | en réserve | inutilisé* | stock [de]",
  stockLevels: "(niveau* | état) (de | du | des) stock*",
  inEnvironment: "(en | dans le environnement de) <values>",
  leavers: `[<the>] (personnes | utilisateurs | gens | collaborateurs | salariés)
    (partis | parties | (qui ont | ayant) quitté ${COMPANY})
    | [<the>] anciens (salariés | employés | collaborateurs | collègues)
    | [<the>] comptes (désactivés | inactifs)`,
  holding: `<references> [qui] ${HAS} [du | des | un | une] (<table> | <noun>) à (son | leur) nom`,
  accounts: "comptes",
  withoutUser: `<without> utilisateur [${ASSIGNED} | attitré]`,
  boughtFrom: "(acheté* (chez | auprès de) | fourni* par) <references>",
  madeBy: "de [la] marque <references>",
  ofMaker: "(de [la] marque | de chez | chez | fabriqué* par) <text>",
  underWarranty: "sous garantie | couvert* par [la | une] garantie | garanti | garantis",
  outOfWarranty: "sans garantie",
  offWarranty: `((sort* | sortent | sortant | sortiront) de | (arrive | arrivent | arrivant) en fin de)
    garantie <when> | ne (sera | seront) plus (sous garantie | garanti*) <when>`,
  expiringSoon: `[<field>] ((expire | expirent | expirant | se termine | arrive à échéance) bientôt
    | (va | vont) bientôt expirer | bientôt expiré*) | [bientôt] en fin de <field>`,

  outagesOf: `(${OF} | sur | pour) <references> | <references> ${HAS} (eu | connu | subi)
    | <references> ${IS} tombé* [en panne]`,
  wentDown: `<references> ((${HAS} été | était ${INVERTED}) ${DOWN} | ${IS} tombé* [en panne]) <when>`,
  downFor: `combien de temps <references> (${HAS} été | ${IS} resté*) ${DOWN}
    | <references> a été ${DOWN} combien de (temps | minutes | heures)`,
  lastDown: `quand <references> (${HAS} été ${DOWN} | ${IS} tombé* [en panne]) pour la dernière fois`,
  nextDown: `quand <references> sera ${INVERTED} (indisponible | coupé* | arrêté*)
    | (interruption | coupure) de <references> ${IS} (prévue | planifiée)`,

  free: "gratuit*",
  pendingRequests: "en attente",
  inLanguage: "[écrit* | rédigé* | disponible*] en <values>",
  unpublished: "non publié*",
  neverViewed: "[ne (a | ont)] jamais [été] (consulté* | lu | lus | vu | vus)",
};
