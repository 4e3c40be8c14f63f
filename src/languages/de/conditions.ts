import type { Patterns } from "../grammar.ts";
import { A, APPROVAL, GAP, HAS, HOW_DO_I, IS } from "./phrases.ts";

const WORD = "(wort | stichwort | schlagwort | suchbegriff | begriff | text)";
const ABOUT = `(bezüglich | bzgl [.] | betreffend | wegen | rund (um | ums) | (zum | zu dem | mit dem) thema
  | [mit [dem] | zum] ${WORD} [:] | (mit bezug | im zusammenhang) (zu | zum | zur | auf | mit) | thema)`;
const WHOSE = "[<the> | mein* | unser* | sein* | ihr*]";
const IN = "(in [der | dem] | im | im feld)";
const APPEARS = "(vorkommt | steht | auftaucht | enthalten [ist] | enthält | erwähnt [wird])";
const FILLED =
  "(gesetzt* | ausgefüllt* | gefüllt* | hinterlegt* | eingetragen* | gepflegt* | angegeben* | dokumentiert* | festgelegt* | definiert* | benannt* | bekannt* | vorhanden* | erfasst*)";
const LINKED = "(verknüpft* | verbunden* | zugeordnet* | zugehörig* | verlinkt*)";
const CONTAINS = "(enthält | enthalten | erwähnt | erwähnen)";

/** Conditions on fields and text. */
export const conditions: Patterns = {
  decimalComma: "<number> , <number2>",
  level: "priorität <number>",
  numberValue: "<number> (mal | euro | eur | prozent)",
  values: "entweder <value> <or> <values> | <value> noch <values>",
  isOneOf: "auf <values>",
  bareChoice: "(aus dem | im) bereich <values> | mit <values> (abgeschlossen | geschlossen) (wurde | wurden)",
  isBetween: "zwischen <value> und <value2> | [von] <value> bis <value2>",
  compares: "von <compare> <value>",
  isEmpty: "leer | leer* | fehlt",
  isFilled: FILLED,
  isTrue: "<field> [<is>] (ja | wahr)",
  isFalse: "<field> [<is>] (nein | falsch)",
  constraint: `<field> ${GAP} <predicate> [${IS}] | <field> von <predicate>`,
  negatedConstraint: `<field> ${GAP} nicht [mehr] <predicate>`,
  dotWalk: `<field2> (des | der | vom | seines | ihres) <field>
      | (zu | in | aus | an) welche* <field2> (gehört | ist | sitzt | arbeitet | kommt) <the> <field>
      | <field2> hat <the> <field>`,
  bothFields: "<values> <field> und <field2> | <field> und <field2> [<is>] [jeweils | beide] <values>",
  fieldCondition: "(wo | wobei) [<the>] <constraint>",
  hasField: `mit (${A} | [${A}] (${FILLED} | ${LINKED})) <field> | ${A} <field> (${HAS} | ${FILLED} | ${LINKED}) | ${HAS} ${GAP} ${A} <field>
    | mit ${A} <field> ${LINKED} | (einem | einer) <field> ${LINKED} | (zu denen | für die) es ${GAP} ${A} <field> gibt
      | (hängen | hängt) an ${A} <field>
    | (gehört | gehören) zu ${A} <field> | zu ${A} <field> [gehört | gehören] | mit <field> [,] (aber | jedoch)`,
  lacksField: `<without> (${FILLED} | ${LINKED} | zugewiesen*) <field> | <without> <field> (${FILLED} | ${LINKED} | zugewiesen)
    | (fehlt | fehlen) ${GAP} [<the>] <field> | <the> <field> (fehlt | fehlen) | (mit | zu) <without> <field> ${LINKED}
      | zu (denen | dem | der) ${GAP} (niemand | keiner | nie) ${A} <field> (aufgemacht | angelegt | eröffnet | erstellt)
    | zu (denen | dem | der) [es] ${GAP} <without> <field> (gibt | existiert | aufgemacht | angelegt | eröffnet | erstellt)`,
  lacksBoth: "weder <field> noch <field2>",
  hasBoth: `mit ${A} <field> und ${A} <field2>`,
  noIndividual: "keiner [bestimmten] person zugewiesen*",
  uncategorized: "unkategorisiert* | nicht kategorisiert*",
  amountRange: "zwischen <number> [euro | €] und <number2> (euro | €)",
  neverReassigned: `ohne (neuzuweisung | weiterleitung)
      | ohne [dass sie] [je | jemals] (neu zugewiesen | weitergeleitet | weitergereicht) (wurden | werden | zu werden | worden zu sein) | auf anhieb | im ersten anlauf | (beim | im) erstkontakt | ohne dass [sie] weitergeleitet (wird | wurde)
      | ohne (dass sie die gruppe wechseln | gruppenwechsel | die gruppe zu wechseln)`,
  relatedLack: `<field> ${GAP} <without> <field2> ${HAS}`,
  isEither: "ich [entweder] <field> <or> <field2> bin",
  otherThan: "(alle | allen) außer <references>",
  overAmount: "<compare> <number> (kosten | kostet | gekostet)",
  either: "entweder <condition> oder [<functionWords>] <condition2>",
  neither: "weder [<functionWords>] <condition> noch [<functionWords>] <condition2>",
  negated: `nichts mit <condition> zu tun (hat | haben) | <not> (zu | zum | zur) <condition>
    | (ohne | außer | nicht | ausgenommen) (die | denen | solche* | diejenigen | jene*) [,] die ${GAP} [<functionWords>] <condition>
      | <condition> [<table> | <noun>] [bitte] <notAfter> | aber <not> <condition> [-] <table>`,
  expiredField: `<field> ${GAP} <status> [liegt | liegen] | (außerhalb der | aus der | ohne gültige) <field> [raus] | über (<the> | ihr* | sein*) <field> (raus | hinaus | drüber)`,
  notExpired: `<field> ${GAP} (nicht abgelaufen | läuft) | (gültige* | laufende*) <field>`,
  repeatCount: "<predicate> <status> | nach [der] lösung <predicate> <status>",
  including: "(einschließlich | inklusive | inkl [.] | auch) [<functionWords>] <condition>",
  regardless: `(unabhängig (von | vom) | egal [in] [welche*]) [<the>] <field> | (in | mit) (jedem | allen | beliebigem) <field>
      | egal (ob | welche*) <field> | <field> egal`,
  iAm: "ich [als | <the>] <field> [eingetragen] bin | bin ich [als | <the>] <field> | mir als <field> | <field> ich bin",
  referenceIsField: "<references> als <field> | <references> <field> ist",
  forCaller: "(mit | vom | von | des) (anrufer* | melder*) <references>",
  nameWithTitle:
    "[<the>] (herr | herrn | frau | hr . | fr . | dr [.] | (konto | benutzerkonto | account) von) <name>",
  named: "(des | der) <kind> [von] <name>",
  someoneElse:
    "jemand* (anderem | anderes | anderen) [als <references>] | [einer | eine] andere* gruppe als <references>",
  references: "<reference> (<or> | <and>) (von | an | bei) <references>",
  relatedConstraint: `<field> [<is>] (aus | in | im | am) <references> [sitzt | arbeitet | sitzen | arbeiten | kommt | stammt | tätig ist]
    | <field> (zu | zum | zur) <references> (gehört | gehören) | <field> <references> angehört`,
  relatedFlag: `<field> ${GAP} <constraint>`,
  relatedState: `(mit | zu) [<the>] (<status> | <values>) <field> | <field> ${GAP} (<status> | <values>) ist`,
  described: `[<the>] <kind> [,] (die | der) ${GAP} <constraint> ${IS}`,
  describedByPlace: "[<the>] [<constraint>] <kind> (aus | in | im | am) <references>",
  priceComparison: "<compare> <number> (euro | eur) [kosten | kostet | gekostet]",
  costsMoreThan:
    "teurer [ist | sind | waren] als <number> [euro | €] | (kosten | kostet) mehr als <number> [euro | €]",
  costsLessThan:
    "(billiger | günstiger) [ist | sind] als <number> [euro | €] | (kosten | kostet) weniger als <number> [euro | €]",
  hasConflict:
    "terminkonflikt* | konflikte | mit [einem] [erkannte* | festgestellte* | gemeldete*] (konflikt* | terminkonflikt*) | [einen] (konflikt* | terminkonflikt*) (hat | haben) | (kollidieren | überschneiden sich) [miteinander | gegenseitig]",
  unapproved: `ungenehmigt* | ohne ${APPROVAL} | kein (go | grünes licht)`,
  unbreached: `(sla | slas) ${GAP} nicht (verletzt | gerissen)`,
  major: "schwerwiegend* | schwere*",
  unsaid: "zu denen | seitdem | dort | (demselben | derselben | denselben | dasselbe)",
  withAttachment: "(mit | ohne) [einem] (anhang | anhänge*)",
  colleaguesOf: "(kollege* | kollegin*) von <references>",
  nearly: "beinahe",
  whetherAll: "(sind | wurden | waren) [(bei | in | zu | für) <record>] [schon | jetzt] alle",
  similarTo: "(ähnlich* [wie | zu] | so wie) <record>",
  request: "<request>",
  opensWithCommand: `[bitte] (leg | lege | mach | öffne | melde | bestell | bestelle) [mir] [bitte] ${A}`,

  equalsText: "(namens | mit dem namen) <texts> | <texts> (heißt | heißen)",
  about: `${ABOUT} ${WHOSE} <texts> | (es | geht es) (um | ums) ${WHOSE} <texts> [geht | ging]
    | <texts> (vorkommt | auftaucht | erwähnt wird) | nach <quoted>`,
  // "Über" also means "more than" and "by way of", so those are tried first.
  aboutAtLast: `über ${WHOSE} <texts>`,
  aboutSystem:
    "(zu | zum | zur | wegen [des | dem] | (ärger | schwierigkeiten) mit [dem]) [configuration item | konfigurationselement | ci | service | system | server] <name>",
  aboutLoosely: `(zu | zum | zur) ${WHOSE} <texts>`,
  matches: "[mit | auf] <texts> <match>",
  lacksText: `ohne bezug (zu | zum | zur | auf) <texts> | <texts> nicht (${CONTAINS} | vorkommt) | ${CONTAINS} nicht <texts> | ohne (das wort | den begriff) <texts>`,
  textIn: `[das wort | dem wort] <texts> ${IN} <field> [${APPEARS}] | [in] [deren | dessen] <field> [das wort] <texts> ${APPEARS}
    | ${IN} <field> [das wort] <texts> ${APPEARS}`,
  textInEither: `<texts> ${IN} <field> oder [${IN}] <field2>`,
  titled: "mit dem titel <texts>",
  aboutButNot: "(zu | zum | zur | über) <texts> [,] aber nicht (zu | zum | zur | über) <texts2>",
  linkedTopic: `(mit | für | beim | am) ${WHOSE} <topic>`,
  articlesOnFault: "mein* <texts> (ist | wurde) <texts2>",
  troubleWith: `(probleme* | ärger | schwierigkeiten) (mit | beim) ${WHOSE} <topic>`,
  articlesOn: `[dazu | darüber | erklären | erklärt | beschreiben | beschreibt] [,] wie (kann (ich | man) | man | ich) [sich | mich] [aus | mit | ins | in | im | an | auf] ${WHOSE} <texts> [selbst | selber] [kann | einrichtet | einrichte | beantragt | beantrage | zurücksetzt | zurücksetze | verbinde | verbindet | komme | kommt | [wieder] (freischaltet | entsperrt | freischalte | entsperre)
      | installiere | installiert | ändere | ändert | nutze | nutzt | bekomme | bekommt]
    | (für | fürs | über | zu | zum | zur) ${WHOSE} <texts>
    | was* (tun | mache ich | muss ich tun) [,] (wenn | bei) ${WHOSE} <texts>
      | ${HOW_DO_I} [mit | ins | in | im | an | auf | aufs | beim] ${WHOSE} <texts> [ein | zurück | zu | frei]
      | nach (hinweisen | informationen | infos) (zu | zum | zur) <texts> | ich (habe | hab) mein* <texts>
      | ich (komme | komm) nicht [mehr] (in | ins | an | auf) ${WHOSE} <texts> [rein]`,
};
