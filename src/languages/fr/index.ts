import { mergePatterns, mergeWords } from "../grammar.ts";
import type { Pack } from "../language.ts";
import { changes } from "./changes.ts";
import { choices } from "./choices.ts";
import { comparisons, comparisonWords } from "./comparisons.ts";
import { describedRecords } from "./described-records.ts";
import { durations } from "./durations.ts";
import { events } from "./events.ts";
import { everyday } from "./everyday.ts";
import { faults, faultWords } from "./faults.ts";
import { fields } from "./fields.ts";
import { frames } from "./frames.ts";
import { glossary } from "./glossary.ts";
import { inventory, inventoryWords } from "./inventory.ts";
import { lists } from "./lists.ts";
import { measures, measureWords } from "./measures.ts";
import { ownRecords, ownRecordWords } from "./own-records.ts";
import { patterns } from "./patterns.ts";
import { people } from "./people.ts";
import { periods, periodWords } from "./periods.ts";
import { rankings } from "./rankings.ts";
import { records } from "./records.ts";
import { relations } from "./relations.ts";
import { remarks } from "./remarks.ts";
import { states } from "./states.ts";
import { suggestions } from "./suggestions.ts";
import { tables } from "./tables.ts";
import { texts } from "./texts.ts";
import { times } from "./times.ts";
import { topics } from "./topics.ts";
import { trends } from "./trends.ts";
import { verbs } from "./verbs.ts";
import { words } from "./words.ts";

/** Words of the pack that are ordinary English too, once their accents are gone. */
const ALSO_ENGLISH = `abandon absent accord action archive archives arrives attaches attribution augmentation
  aura balance bureau charges chef commander comment completes compose correction correspond court courts
  creations declare declares declines dependent descendant descendants detection direction directions
  dispatcher dispose distance doc effective element elements escalade evaluation exception exclusion execute
  executes execution existent exports expression expressions extraction file fin font fort general global
  identifier identifies ignores implementer impossible installer instant interface interruption interruptions
  intervention inverse lie lieu limiter machine main messages minimal mise mode modes modification
  modifications modifies notes notice observe obsolete operation parents part parties parts passage passes
  pause pays performances pile point points portable pose possession precedent precise presents profiles
  provenance range ranges references refuse refuses reserve reserves resolution resolutions resume resumes
  retire revision score service services sponsor standards suit suite terminal tests theme themes touches
  trace tries validation validations venue verifier vue`;
/** Nouns that some pattern spells out, and that a name or a searched text may have all the same. */
const NOUNS = `activité annulation application arrêt assistance attaque bord champ champs charge colonne
  colonnes compte conformité congé copie corbeille cours cyber discovery donnée données enquête entrées excel
  exercice fiche filtre fiscal format forme graphique horaires hotline json lien livraison maison maladie
  manager markdown matin message nuit pdf performance physique plage rejet répartition saint secteurs site
  soir statistiques tableau taille techniques tester trace versus week`;

/** An elided word is read as its full form, so the pack's "de" and "le" also stand for "d'" and "l'". */
export const fr: Pack = {
  code: "fr",
  name: "French",
  nativeName: "français",
  examples: ["combien d'incidents ouverts ne sont pas assignés ?"],
  yes: "oui | vrai",
  no: "non | faux",
  none: "aucun | aucune | personne",
  now: "maintenant",
  me: "moi",
  states,
  suggestions,
  journal: { comments: "commentaires", months: "janv fév mars avr mai juin juil aoû sep oct nov déc" },
  times,
  glossary,
  hasEnglishRecords: true,
  durationUnits: { d: "jour* | j", h: "heure*", m: "minute*", s: "seconde*" },
  stopWords: `après au aucun aucune aussi aux avant avec avoir avons bonjour ça ce cela ces cet cette chez dans de depuis
    des donc du elle elles en est et été être fait faire fonctionne il ils je jusqu la le les leur lorsque ma mais marche
    merci mes moi mon ne nos notre nous ont où pas peut peux plaît problème qu quand que qui rien se ses sont souci suis sur
    svp toujours tous tout très un une utilisateur utilisatrice votre vous`,
  ambiguousStopWords: "ai car comment encore impossible incident me on par plus pour sa sans si son ticket",
  searchEnding: "e?s?",

  scripts: ["latin"],
  isConfined: true,
  endings: "e s es ee ees x aux>al",
  pluralEnding: "s",
  baseEndings: "e s es ee ees",
  describingEndings: "é | és | ée | ées",
  equivalentForms: `travaille bosse | travaillent bossent | actuellement presentement | ticket billet
    | tickets billets | joindre rejoindre | tourne roule | tournent roulent`,
  elisions: "c>ce d>de j>je l>le m>me n>ne s>se t>te qu>que jusqu>jusque lorsqu>lorsque",
  sharedWords: `${ALSO_ENGLISH} adresse pour`.split(/\s+/).join(" | "),
  falseFriends:
    "dont | plus | ans | affecte | affectes | issues | rates | comment | resolution | file | nombre | mon | teams | office | hier",
  accentedParticiples:
    "demandé | demandés | demandée | demandées | commandés | changé | changés | classé | classés | groupé | groupés | traité",
  accentedRelatives: "où",
  markerWords:
    "les | des | mes | mon | qui | sur | une | pas | ce | ces | et | ou | je | il | au | par | du | nb",
  markerLetters: "àâçèêîôùû",
  isDayFirst: true,
  labelPrepositions: "à | par | pour",
  plainWords: `${ALSO_ENGLISH} ${NOUNS}`,
  words: mergeWords(
    tables,
    fields,
    choices,
    words,
    verbs,
    periodWords,
    ownRecordWords,
    faultWords,
    measureWords,
    inventoryWords,
    comparisonWords,
    frames,
    remarks,
    topics,
  ),
  patterns: mergePatterns(
    patterns,
    texts,
    periods,
    events,
    people,
    relations,
    lists,
    durations,
    everyday,
    ownRecords,
    faults,
    changes,
    inventory,
    measures,
    records,
    describedRecords,
    rankings,
    comparisons,
    trends,
  ),
};
