import type { Patterns } from "../grammar.ts";
import { ASKING, ASSIGNED, doing, HAS, HAVE, INVERTED, IS, LINKED, OF, TO, WHICH } from "./phrases.ts";

const AMOUNT = "[<compare> <number> | <number> [<bound>] | [au moins] (un | une) | des | de]";
const WHAT = "(<table> | <noun> | <personal>) [<values>] [[encore] <status>]";
const ROWS = `${WHAT} [${LINKED}] [<verb>] [<when>]`;
const CHILD = "(<table> | <noun>) (enfant* | fils) [<status>]";
const CAUSED = "(causé* | provoqué* | entraîné* | engendré* | généré*)";
const STATE = "(<status> | <values>)";
const MEMBER = `((est | sont) ${INVERTED} membre* | (fait | font) ${INVERTED} partie
  | appartient ${INVERTED})`;
const I_BELONG = `((je fais | fais-je) partie | (je suis | suis-je) [membre] | je appartiens
  | appartiens-je)`;
const REPORTS = "(subordonnés | collaborateurs [directs] | n - 1)";

/** The records that a record points to or that point to it, and the people around a person. */
export const relations: Patterns = {
  relatedConstraint: `<field> ((${OF} | <is> [situé* | basé* | rattaché* | localisé*] (${TO} | dans)
    | (travaille | se trouve) (${TO} | dans) | fait partie ${OF} | appartient ${TO}) <references>
    | dont* [<the>] <constraint>) | <field> est (un | une) de <references>`,
  relatedState: `(avec | ${LINKED} ${TO} | ${OF} | sur) [<the>] <field> ${STATE}
    | <field> [${LINKED}] <is> [encore | déjà | toujours] ${STATE}`,
  relatedFlag: "<field> (dont* le compte est | a un compte) <constraint>",
  relatedLack: "<field> <without> <field2>",
  onClass: `(sur | ${doing("affect", "touch", "concern", "impact")} | ${LINKED} ${TO}) [<the>] <table>`,
  onClassIn: `(sur | ${doing("affect", "touch", "concern", "impact")}) [<the>] <table> (de | en) <values>`,
  ofTableInState: `(${OF} | sur | pour) [<the>] <table> [encore] ${STATE}`,
  records: `(sur | numéro | n ° | concernant | dans | pour | ${OF}) <references>
    | (ouvre | ouvrir) <references> | que contient <references>`,
  relatedToRecords: `${LINKED} ${TO} <references>`,
  children: `(enfant* | fils) (${OF} | [${IS}] ${LINKED} ${TO}) [<the>] [<table2>] <record>
    | ${ASKING} [<the>] <record> ${HAS} des (incidents | tickets) (enfants | fils)`,
  areChildren: "(incidents | tickets) (enfants | fils)",
  areParents: "(incidents | tickets) (parents | pères | maîtres)",
  causedByChange: `(${CAUSED} par | (dû | dus | dues* | suite | consécutif*) ${TO})
    ([[<the>] <table>] <record> | [<the>] <table> [${STATE}])
    | [[<the>] <table>] <record> a ${INVERTED} ${CAUSED} | [<the>] <record> ${IS} à l'origine de`,
  ofProblem: `(derrière | causé* par | dû à | dus à) <record> | <record> ${HAS} ${CAUSED}`,
  recordProblem: `<reference> (dépend | fait partie | relève) ${INVERTED} de un problème`,
  hasCaused: `(${HAS} | ayant) ${CAUSED} ${AMOUNT} ${WHAT} | à l'origine ${OF} ${AMOUNT} ${WHAT}`,
  hasRelated: `(${HAVE} [encore] | ${doing("compt")}) ${AMOUNT} ${ROWS}
    | ${HAVE} <verb> ${AMOUNT} ${WHAT} [<when>]
    | (membre* de | dans | appartenant à) (<compare> <number> | [au moins] un) <table>
    | ${HAVE} ${AMOUNT} ${WHAT} à (son | leur) nom | ${HAVE} fait le objet de ${AMOUNT} ${ROWS}
    | ${HAVE} <number> ${WHAT} <bound> | ${HAVE} (subi | connu | eu) ${AMOUNT} ${ROWS}
    | (auquel | auxquels | à qui) ${AMOUNT} ${WHAT} ${IS} ${ASSIGNED}`,
  lacksRelated: `<without> ${ROWS} | ne (a | ont | ayant)
    (jamais (<verb> | eu | connu) de | (<verb> | eu | connu | subi) (aucun | aucune)) ${WHAT} [<when>]
    | ne ((sont | est) (dans | membre* de) | (appartiennent | appartenant) à | (font | faisant) partie de)
    aucun <table>`,
  hasChildren: `${HAVE} ${AMOUNT} ${CHILD}`,
  holdsRelated: `qui a (<compare> <number> | <number> <bound>) ${WHAT} [à son nom]`,
  articleAsOne: "un | une",
  lacksChildren: `<without> ${CHILD}`,

  reportsOf: `mes ${REPORTS} | [<the>] ${REPORTS} de <reference>
    | qui (me (reporte | reportent) | est sous ma responsabilité)
    | [<the>] personnes qui me (reportent | sont rattaché*)`,
  areReports: "[qui sont] <reference>",
  managedPeople: `[qui] ([est] rattaché* [hiérarchiquement] à | (reporte | reportent | rapporte) à
    | (relève | relèvent) de | travaille (pour | sous) | [est] sous la responsabilité de) <references>
    | [qui] <references> (encadre | manage | dirige) ${INVERTED}`,
  groupsOf: `${MEMBER} <references> | <references> ${MEMBER}
    | (auquel | auxquels | auxquelles) (appartient <references> | <references> appartient)`,
  inBoth: `(à la fois (dans | membres de) | (dans | membres) à la fois [de]) <reference> et [dans | de]
    <reference2>`,
  teamsOf: `(de | dans | à) ${WHICH} (groupe* | équipe*)
    ([est-ce que] ${I_BELONG} | (${MEMBER} | est | se trouve | travaille) <references>
    | <references> (${MEMBER} | ${IS})) | <references> (${MEMBER} | est) (de | dans | à) ${WHICH}
    (groupe* | équipe*)`,
  myGroups: `[auquel | auxquels | auxquelles] ${I_BELONG}`,
  notOrdered: `[ne ${HAS}] jamais [été] (commandé* | demandé*)`,
  myGroupsManager: `qui (dirige | gère | encadre | est [le | la] (responsable | manager | chef) de)
    (mon équipe | mon groupe)`,
  childGroups: `sous-groupes ${OF} <references>`,
  memberCounts: "(groupes | équipes) (avec leur | par) (nombre de membres | effectif | taille)",
  emptyGroups: "vides",
  watchedByMe: `je (surveille | observe) | (dans | de) ma liste de (surveillance | suivi)
    | je suis en (copie | observateur) | je suis (en tant que | comme) observateur
    | je (figure | suis) (dans | sur) la liste de (surveillance | suivi)`,
  dependents: `[<table> [qui]] ((dépend | dépendent | dépendant*) ${OF} | en (dépend | dépendent)
    | (tourne | tournent | repose | reposent | se appuient) sur | utilisent) <references>
    | [<table>] (sont | seraient) (touché* | impacté*) si <references> (tombe | tombait | se arrête)
    [en panne] | [<table>] (sont | seraient) (touché* | impacté*) par (un | une | le | la)
    (arrêt | panne | coupure) de <references>`,
  dependencies: `sur quoi (repose | se appuie) <references>
    | (de quoi | dont*) (dépend <references> | <references> dépend ${INVERTED})
    | dépendances ${OF} <references>`,
};
