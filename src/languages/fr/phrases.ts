// Small phrases that several files of the pack are written with.

/** The forms in which regular verbs describe records: "qui concerne", "qui concernent", "concernant". */
export function doing(...stems: string[]): string {
  return `(${stems.map((stem) => `${stem}e | ${stem}ent | ${stem}ant`).join(" | ")})`;
}

export const OF = "(de | du | des)";
export const TO = "(à | au | aux)";
export const WHICH = "(quel | quels | quelle | quelles)";
export const ITS = "(leur | leurs | son | sa | ses)";
export const MY = "(mon | ma | mes)";
/** The pronoun that follows a verb in a question: "sont-ils", "a-t-elle". */
export const INVERTED = "[[t] (il | elle | on) | ils | elles | tu]";
/** What turns a statement into a question. */
export const ASKING = "[est-ce que]";
export const IS = `(est | sont) ${INVERTED}`;
export const HAS = `(a | ont) ${INVERTED}`;
export const HAVE = `(${HAS} | avec | ayant | ${doing("dispos")} de)`;
export const I_HAVE = "(j'ai | ai-je | j'avais | jai)";
export const AUXILIARY = "(est | sont | a | ont | ayant | étant | soit | soient)";
/** "Non", "pas encore", "n'ont toujours pas été". */
export const NOT = `(non [encore] | [ne ${AUXILIARY} ${INVERTED}] [toujours] pas [encore | du tout] [été])`;
export const EXCEPT = `(sauf | hors | excepté | hormis | [en] excluant | exclure | exclus
  | à le (exception | exclusion) ${OF} | [mis] à part | en dehors ${OF} | sans (compter | inclure)
  | en (ignorant | retirant | enlevant))`;
export const SLA = "[le | les | leur | leurs | son | ses | un | du | de | des | nos] sla*";
export const UPDATE = "((mis | mise | mises) à jour | màj)";
export const ASSIGNED = "(assigné* | affecté* | attribué*)";
export const TAKEN = "(pris | prise | prises)";
export const LINKED = "(lié | liés | liée* | associé* | rattaché* | attaché* | relié*)";
export const APPROVAL = "(approbation* | validation* | accord | aval | feu vert | appro | décision)";
export const APPROVE = `(approuver | valider | signer
  | donner (son | leur | mon) (feu vert | accord | aval | go))`;
export const RAISES = `(ouvre | ouvrent | crée | créent | déclare | déclarent | signale | signalent
  | remonte | remontent | soumet | soumettent | commande | commandent
  | (a | ont) (ouvert | créé | déclaré | signalé | soumis))`;
export const AWAITING = `([mis | mise | mises] en attente [${OF}] | (attend | attendent) ${INVERTED}
  | attendant)`;
export const THE_MOST = "(le | la | les) plus";

export const WE_HAVE = "(on a | a-t-on | avons-nous | nous avons)";
export const COMPANY = "(le entreprise | la (société | boîte | compagnie))";
export const DOWN = `(en (panne | rade | carafe) | indisponible* | indispo | hs | hors (service | ligne)
  | ko | down | à le arrêt)`;
export const NOW = "(en ce moment | actuellement)";
export const CAN_ORDER = "[où] (je peux | puis-je | on peut | peut-on) (commander | demander)";
export const SORTED_BY = `(trié* | trier | triez | tri | classé* | classer | ordonné* | ordonner | rangé*)
  [les] (par | selon | suivant | en fonction ${OF} | sur)`;
export const FIRST = "(en premier | de abord | en (tête | haut))";
export const DID = "(<verb> | <baseVerb>)";
export const MEANS_TO = "(compte | comptent | (prévoit | prévoient | a prévu) de | va | vont | doit)";
/** Those who ask for figures, or are told of them. */
export const AUDIENCE = `(chef | cheffe | patron | boss
  | (directeur | directrice) [financier* | financière | général* | commercial* | informatique] | direction
  | dg | pdg | dsi | rssi | daf | drh | rh | compta | comptabilité | contrôle de gestion | auditeur*
  | commissaire* aux comptes | client* | métier* | sponsor | hiérarchie | consultant* | stagiaire*
  | alternant* | remplaçant* | équipe de (nuit | jour | soir | le après-midi))`;
export const NOBODY_HAS = "[plus] personne ne [les | le | y | en] a [encore | jamais]";
export const LEFT_TO_ME = `(${I_HAVE} | il me reste | me reste ${INVERTED})`;
export const PEOPLE = "(technicien* | utilisateur* | agent* | personne* | collaborateur* | intervenant*)";
export const WHAT_TO_DO = `(que (dois-je | faut-il) faire | que est-ce que je dois faire | comment* faire
  | je (fais | dois faire) (comment* | quoi) | que est-ce que je fais)`;
