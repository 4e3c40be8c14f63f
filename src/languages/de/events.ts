import type { Patterns, Words } from "../grammar.ts";
import {
  A,
  APPROVAL,
  APPROVE,
  BROKEN,
  BY,
  GAP,
  HAS,
  NOW,
  RECORDS,
  SLA,
  SOLVED,
  SOMETHING,
  STILL,
  THE,
  WAITING,
  WAS,
  waitingFor,
} from "./phrases.ts";

const ASSIGNED = "(zugewiesen* | zugeordnet* | zugeteilt* | zugewiesen bekommen)";
const NOBODY = "(niemand* | keiner | keinem)";
const LIES = "(liegen | liegt | hängen | hängt | liegend*)";
const LIES_AROUND =
  "(rumliegt | rumliegen | herumliegt | herumliegen | dümpelt | dümpeln | gammelt | gammeln | schlummert | schlummern)";
const WORKS = "(arbeitet | arbeite | arbeiten)";
const SPAN = "(seit | in den letzten | innerhalb der letzten) [<compare>] <duration> [<bound>]";
const UPDATE =
  "(rückmeldung | reaktion | update | updates | aktualisierung* | aktivität* | änderung | bewegung | bearbeitung | fortschritt)";
const UNTOUCHED = `((ohne | kein*) ${UPDATE} [mehr] | unverändert* | unberührt* | unbearbeitet* | nichts [mehr] (passiert | getan | geschehen)
  | nicht [mehr] (bearbeitet* | bewegt) | ${NOBODY} [mehr] (angefasst | aktualisiert | bearbeitet))`;
const CAME = "(gemeldet* | eingegangen* | erstellt* | eröffnet* | reingekommen* | eingereicht* | reinkamen)";
const TO_BREACH = "(reißen | reißt | verletzen | verletzt | überschreiten)";
const RUNS_NOW = `(laufen | läuft) ${NOW} | ${NOW} (laufen | läuft)`;
const WHO_IN_GROUP = "wer (in | im | aus | von | vom | bei | beim) <references> hat";
const QUEUE = "(queue | warteschlange)";
const ON_DESK = "((auf dem | aufm) (tisch | schreibtisch | zettel) | auf der liste)";
const TO_DO = "(tun | erledigen | bearbeiten | abarbeiten)";

/** What happens to a record, and the states that it leaves it in. */
export const eventWords: Words = {
  status: {
    open: `offen* | langläufer | geöffnete* | ungelöst* | unerledigt* | laufend* | nicht (${SOLVED} | fertig | geliefert* | ausgeliefert* | erfüllt*) | rückstand | rückstau | nicht (durch | vom tisch)
      | unbeantwortet* | weder gelöst noch geschlossen | liegen geblieben | liegengeblieben | altlast* | altfälle* | pendent* | hängig*
      | auf [eine] lösung ${WAITING} | ${WAITING} ${STILL} auf [eine] lösung`,
    active: "aktiv* | verfügbar*",
    inactive: "inaktiv* | deaktiviert* | ehemalig* | ausgeschieden*",
    assigned: ASSIGNED,
    unassigned: `(nicht | ${NOBODY}) ${ASSIGNED} | unzugewiesen* | unzugeteilt* | ohne zuweisung | herrenlos*
      | ${NOBODY} ${STILL} (bearbeitet | übernommen | angeschaut | angesehen | angenommen | genommen | geschnappt | zuständig | arbeitet | dran | kümmert | gekümmert)
      | um die sich ${STILL} ${NOBODY} (kümmert | gekümmert) | an denen ${STILL} ${NOBODY} (arbeitet | dran ist)
      | sich ${STILL} ${NOBODY} (genommen | geschnappt) | nicht (übernommen* | vergeben*) | kein* (benutzer* | mitarbeiter* | person) ${ASSIGNED}`,
    mine: "mein* [eigen*] | eigene",
    overdue: `überfällig* | verspätet* | (in | im) verzug | über (der | die) (frist | zeit)
      | (frist | fälligkeit | fälligkeitsdatum) ${STILL} (überschritten | verstrichen) | überschrittene* (frist | fälligkeit | fälligkeitsdatum)`,
    expired: "abgelaufen* | ausgelaufen* | verstrichen* | überschritten* | in der vergangenheit | vorbei",
    stale: "liegengebliebene* | verwaist* | eingeschlafen* | liegenbleiber | karteileichen | ladenhüter",
    upcoming: `anstehend* | bevorstehend* | kommend* | anstehen | ansteht | zukünftig* | künftig*
      | als nächstes
      | demnächst [geplant* | anstehen | ansteht] | in (nächster | der nächsten) zeit [geplant* | anstehen | ansteht]`,
    reopened: `wiedereröffnet* | wiedergeöffnet* | (wieder | erneut) (geöffnet* | eröffnet* | aufgemacht*)
      | wieder (aufging | aufgingen | aufgegangen*)
      | nach (dem lösen | der lösung) wieder (aufgegangen* | geöffnet* | eröffnet*)`,
    reassigned: `(neu | erneut) zugewiesen* | weitergeleitet* | umgeleitet* | weitergereicht* | umverteilt* | herumgereicht*
      | [ständig | dauernd | immer wieder] hin [-] und (her (geschoben* | gereicht*) | hergeschoben* | hergereicht*) | weitergeschoben*
      | [zwischen den (teams | gruppen)] hin und her (wandern | wandert | gehen | geht) | pingpong | ping pong`,
    breached: `verstöße* | verletzungen | ${SLA} ${STILL} ${BROKEN} | (verletzt* | gerissen* | gebrochen*) | [mit] (${BROKEN} | abgelaufene*) (sla | slas)
      | sla (verletzung* | verstoß | verstöße* | bruch | brüche* | überschreitung*) | (außerhalb | über) ${SLA} | aus ${SLA} (gelaufen* | gefallen* | raus) | verletzung`,
    atRisk: `[sla] gefährdet* [sla | slas] | (kurz vor | drohend*) [der | einer | dem] (sla (verletzung* | bruch | ablauf) | verletzung)
      | ${SLA} (zu ${TO_BREACH} (drohen | droht) | (bald | gleich | demnächst) (${TO_BREACH} | abläuft))
      | (drohen | droht) [,] ${SLA} zu ${TO_BREACH} | (bald | gleich | demnächst) ${SLA} ${TO_BREACH}
      | ${TO_BREACH} (bald | gleich | demnächst) ${SLA} | (drohen | droht) [,] (verletzt zu werden | zu reißen) | kurz davor [sind | stehen] [,] ${SLA} zu ${TO_BREACH}
      | (laufen | läuft | fallen | fällt) [uns | mir] (bald | gleich | demnächst) aus ${SLA} | (bald | gleich | demnächst) aus ${SLA} (laufen | läuft)
      | (abläuft | ablaufen) ${SLA} (bald | gleich | demnächst) | ${TO_BREACH} wir (bald | gleich | demnächst) ${SLA}`,
    myApproval: `${waitingFor(`mein* (${APPROVAL} | entscheidung | okay | ok)`)} | [auf] meine ${APPROVAL} [brauchen | benötigen]
      | (muss | soll) ich [heute] ${STILL} [${SOMETHING}] ${APPROVE} | ich ${STILL} ${APPROVE} (muss | soll)
      | (bei | von) mir ${STILL} [${SOMETHING}] (zur ${APPROVAL} | zu (genehmigen | genehmigende*) | freizugeben* | freizugebende*)
      | (habe | hab) ich ${STILL} [${SOMETHING}] (zu genehmigen | freizugeben)`,
  },
  verb: {
    created: `[neu] (erstellt* | angelegt* | erfasst* | eingegangen* | reingekommen* | hereingekommen* | dazugekommen*
      | hinzugekommen* | hinzugefügt* | reinkam | reinkamen | reinkommen | reinkommt | hereinkam* | hereinkommen | hereinkommt | eingingen | eingehen | aufgelaufen*
      | aufgenommen* | aufgetreten* | auftraten | entstanden*)
      | angefallen* | eingelaufen* | reingeflattert* | eingetrudelt* | aufgeschlagen* | kriegen wir | bekommen wir | bekamen wir
      | damals (aufgenommen | angelegt | erstellt | erfasst) | reinbekommen | reingekriegt`,
    opened: "[neu] (geöffnet* | eröffnet* | aufgemacht*)",
    reported: "[neu] (gemeldet* | eingereicht*) | angerufen",
    requested:
      "[(über das | übers | im) portal] (angefordert* | bestellt*) | beantragt* | angefragt* | aufgegeben* | gestellt*",
    updated: `[zuletzt] (aktualisiert* | geändert* | überarbeitet*) | zuletzt bearbeitet* | angefasst* | upgedatet | nachgeführt*
      | (ein | eine) (update | aktualisierung) [gab | hatten | bekommen] | (neues | updates) gab`,
    resolved:
      "gelöst* | behoben* | erledigt* | abgearbeitet* | gefixt* | weggeschafft | weggearbeitet | abgehakt | vom tisch | geschafft | gelöst (bekommen | gekriegt) | erledigen konnten",
    closed: "geschlossen* | abgeschlossen* | zugemacht* | schließen konnten | abschließen konnten",
    reopened: "wiedereröffnet* | (wieder | erneut) (geöffnet* | eröffnet* | aufgemacht*)",
    assigned: `${ASSIGNED} | bearbeitet* | übernommen*`,
    owned: "verantwortet*",
    managed: "verwaltet* | geleitet*",
    supported: "betreut* | betrieben*",
    made: "hergestellt*",
    written: "geschrieben* | verfasst*",
    approved:
      "erteilt* | genehmigt* | freigegeben* | abgenickt | durchwinken | durchgewunken | durchgewinkt | abgesegnet*",
    rejected: "abgelehnt*",
    published: "[neu] veröffentlicht*",
    purchased:
      "gekauft* | angeschafft* | beschafft* | eingekauft* | erworben* | neu (gekauft* | angeschafft*) | anschaffungen | neuanschaffungen",
    discovered: "[zuletzt] [von [der] discovery] (erkannt* | gescannt* | entdeckt*)",
    implemented:
      "umgesetzt* | implementiert* | durchgeführt* | ausgerollt* | eingespielt* | , (deren | dessen) (umsetzung | implementierung | durchführung)",
    loggedIn: "[zuletzt] (angemeldet* | eingeloggt*)",
    due: "fällig*",
    scheduled: `geplant* | eingeplant* | angesetzt* | terminiert* | vorgesehen* | stattfinden | stattfindet | anstehen | ansteht
      | anstehend* | live gehen | live geht | livegehen | livegeht`,
    ran: `gelaufen* | liefen | lief | stattgefunden | stattfanden | ausfiel | ausfielen
      | live (gegangen* | gingen) | liveging | livegingen | produktiv gegangen*`,
    starts: `laufen | läuft | beginnen | beginnt | beginnend* | starten | startet | startend* | anfangen | anfängt | losgehen | losgeht | begonnen* | gestartet*
      | (starten | beginnen) (sollen | soll)`,
    ends: "enden | endet | endend* | endete* | beendet*",
    expires:
      "ablaufen | abläuft | auslaufen | ausläuft | ablaufend* | auslaufend* | abgelaufen* | ausgelaufen*",
  },
  baseVerb: {
    assigned: `woran ${WORKS} | bearbeitet | bearbeite | bearbeiten | kümmert sich ${STILL} um | arbeitet ${STILL} an | untersucht | nutzt | benutzt | verwendet`,
    implemented: "umsetzt",
    written: "schreibt | verfasst",
    owned: "besitzt | verantwortet",
    managed: "leitet | führt | verwaltet",
    supported: "betreut | betreibt",
    reported: "meldet | melden | meldete* | einreicht",
    requested: "stellt | bestellt | beantragt",
    created: "erstellt | erstellte*",
    opened: "eröffnet | öffnet",
    closed: "schließt | schloss",
    resolved: "lösen | löst",
  },
};

/** Who did what and when. The verb may come first, as in a list's heading, or last, as in a sentence. */
export const events: Patterns = {
  happened: `<when> ${STILL} <verb> | <verb> ${GAP} <when>
      | (soll | sollen) <when> ${GAP} <verb> [werden] | (soll | sollen) <verb> <when>
      | (deren | dessen) umsetzung ${GAP} <when> <verb>`,
  bothHappened: "<when> <verb> (<or> | <and>) [auch | wieder] <verb2>",
  dateFieldWithVerb: `<field> ${GAP} <when> <verb> | <verb> ${THE} <field> <when> | <verb> <when> ${THE} <field>
    | <when> ${THE} <field> <verb> | <when> <verb> <field> | <verb> <when> noch ${THE} <field>`,
  notHappened: `<when> ${GAP} nicht [mehr] <verb> | nicht <when> <verb>`,
  notHappenedFor: `${SPAN} (nicht [mehr] <verb> | ${UNTOUCHED}) | (nicht [mehr] <verb> | ${UNTOUCHED}) ${SPAN}
    | [<compare>] <duration> [lang] (nicht [mehr] <verb> | ${UNTOUCHED})`,
  neglectedFor: `seit [über | mehr als] <duration> [<bound>] [unbearbeitet | unberührt] (herumliegen | rumliegen | brachliegen | liegengeblieben)`,
  untouched: `${UNTOUCHED} <when> | <when> ${GAP} ${UNTOUCHED}`,
  unresolvedFor: `(seit | nach) [<compare>] <duration> ${GAP} nicht (${SOLVED} | geschlossen)`,
  age: "älter [ist | sind] [als] <duration> | [<compare>] <duration> (alt* | auf dem buckel) | <duration> [alt] oder älter | älter <duration>",
  ageRange: "(zwischen <number> und | <number> (bis | -)) <duration> alt*",
  newerThan: "(jünger | neuer) als <duration>",
  statusForDuration: `(seit [<compare>] | <compare>) <duration> [<bound>] ${GAP} <status> | <status> seit [<compare>] <duration>
    | <status> <compare> <duration> | länger <status> [ist | sind] als <duration>
      | [seit] <compare> <duration> (${LIES_AROUND} | liegt | liegen) | (${LIES_AROUND} | liegt | liegen | schleppen) ${GAP} (seit [<compare>] | <compare>) <duration> [vor sich hin | mit]
      | ${WAITING} ${GAP} [seit] <compare> <duration> auf [eine] lösung | [seit] <compare> <duration> auf [eine] lösung ${WAITING}`,
  timeInState: `(seit [<compare>] | <compare>) <duration> ${GAP} [auf | im status] (<status> | <values>)
    | (<status> | <values>) seit [<compare>] <duration>`,
  pendingFor: `[seit] <compare> <duration> ${GAP} (${WAITING} | ausstehend* | ausstehen | offen* | unbeantwortet* | unbearbeitet*)
      | ${WAITING} ${GAP} [seit] <compare> <duration>`,
  deadline: `bis [zum | ende | spätestens] <period> <verb> | <verb> bis [zum | ende | spätestens] <period>`,
  dueOpen: `<when> (erledigt | fertig) (sein | werden) (muss | müssen)
      | (muss | müssen) [ich | wir] <when> ${GAP} (erledigt werden | fertig (sein | werden) | erledigen | abschließen | schaffen)`,
  recently: `(zuletzt | kürzlich | frisch | vor kurzem | als letztes | in [der] letzte* zeit) ${GAP} <verb> [zuerst | oben]`,
  lastDoneBy: `(zuletzt | als letztes) ${BY} <references> <verb>`,
  lastOneDone: `zuletzt [${BY} <references>] <verb> (incident | ticket | störung | change | änderung | problem | anfrage | bestellung)`,
  recentlyEnded: "(zuletzt | kürzlich) <values>",
  wasResolved: `(wurden | werden | haben wir) ${GAP} (gelöst | behoben) | (gelöst | behoben) (wurden | worden)`,
  wasReopened: "wiedereröffnet* | wiedergeöffnet*",
  endedWhen: "<when> <values>",
  completedIncidents: "erledigt* | abgehakt | fertig*",
  outstanding: "ausstehende*",
  unclosed: "ungeschlossen*",
  neverLoggedIn: "[mit denen sich] [noch] nie [jemand] (angemeldet* | eingeloggt*)",
  notLoggedIn: "ohne (anmeldung | login) (seit | in den letzten) <duration>",
  leftCompany: "(das unternehmen | die firma) verlassen",
  joined: "<when> (eingetreten* | eingestellt*)",

  // After "Tickets von Ada", an auxiliary shows that they are hers, and not that she did what follows.
  doneBy: `<verb> ${BY} <references> | ${BY} <references> ${STILL} <verb>
      | ${BY} [den] (mitgliedern | mitarbeitern) <references> ${GAP} <verb>`,
  doneWhenBy: `<verb> <when> ${BY} <references> | (<when> ${BY} <references> | ${BY} <references> <when>) <verb>
    | ${HAS} <references> ${GAP} <when> ${GAP} <verb> | <references> <when> ${GAP} <verb> <did>
      | ${BY} [den] (mitgliedern | mitarbeitern) <references> <when> <verb>`,
  nameWithVerb: `${HAS} <references> ${GAP} <verb> | <references> ${GAP} (<verb> <did> | <baseVerb>) | <baseVerb> <references>`,
  actorAfterAuxiliary: `${HAS} [sich] <references> | ${WAS} ${BY} <references>`,
  actorInClause: "(die | das | den | welche) <references>",
  actorOfPassive: `(die | das | der | welche) ${BY} <references>`,
  ownerAfterAuxiliary: `${HAS} <references>`,
  merelyRaised: "<verb> (ist | sind | worden | ? | .)",
  periodOfRecords: `[aus | von | vom | im | in] ${THE} <period>`,
  anybodyDid: "[hat] (jemand | irgendjemand | irgendwer)",
  newlyArrived: "neue*",
  ownerOfAny: `${HAS} <references> ${GAP} kein*`,
  unrecordedActor: `${HAS} <references> | wer hat`,
  iDid: `ich ${HAS} <verb>`,
  iReported: "mein* gemeldete*",
  iOpened: "mein* (eröffnete* | erstellte* | angelegte*)",
  whoAfterAuxiliary: `wer hat | welche* (bearbeiter* | mitarbeiter* | kollege* | techniker* | person*) ${HAS}
      | von wem (wurde | wurden) | wem (wurden | sind)`,
  whoDid: `wer <baseVerb> | welche* (bearbeiter* | mitarbeiter* | kollege* | techniker*) <baseVerb> | bei wem (liegen | liegt)
      | wem (gehört | gehören)`,
  whoInGroup: WHO_IN_GROUP,
  whoInGroupDid: WHO_IN_GROUP,
  eitherDoneBy: `${BY} <references> <verb> <or> <verb2>`,
  endedBy: `${BY} <references> <values>`,
  stateSetBy: `${BY} <references> (<values> | <status>)`,
  assignedTo: `${ASSIGNED} (an | auf | zu) <references> | [an | auf] <references> ${GAP} ${ASSIGNED}
    | ${LIES} ${GAP} (bei | beim) <references> | (bei | beim) <references> ${GAP} ${LIES}
    | (an (denen | dem | der) | woran) <references> ${GAP} ${WORKS} | woran ${WORKS} <references>
    | (bei | an) mir | an mich
    | (für die | wofür) <references> ${GAP} (zuständig | verantwortlich) [bin] | (bin | ist) <references> ${GAP} (zuständig | verantwortlich)
    | auf <references> (eingetragen* | registriert* | gebucht*) | auf meine* namen [laufen | läuft | eingetragen* | registriert*] | in meiner ${QUEUE}
    | in bearbeitung (bei | durch) <references>
      | (bei | beim | an) <references> | (bei | beim) <references> gelandet
    | (laufen | läuft) auf meine* namen | in der ${QUEUE} (von | vom | des | der) <references>
      | (laufen | läuft) auf <references> | (gehen | geht) auf das konto von <references>
      | auf <references> (laufen | läuft | inventarisiert*) | (an | auf) <references> ausgegeben*`,
  ownedBy: `(von | vom | für | des | der | bei | beim) <references> | <references> ${GAP} (hat | habe | gehört | gehören)
    | (gehört | gehören) ${GAP} [zu | zum | zur] <references> | (zu | zum | zur) <references> (gehört | gehören)
      | ${WORKS} ${GAP} (bei | beim | für) <references>`,
  comingFrom: `(aus | seitens) <references> | für <references> (erstellt* | eröffnet* | gemeldet* | erfasst* | angelegt* | aufgenommen*)
    | (kamen | kommen | stammen) (von | aus) <references> | (von | aus) <references> (kamen | kommen | stammen)
    | ${BY} <references> gemeldet* | (stammt | stammen) (aus | von) <references> | (aus | von) <references> (stammt | stammen)`,
  orderedFor:
    "für <references> (bestellt* | angefordert* | beantragt*) | für <references> (gestellt* | aufgegeben*)",
  locatedIn: `(in | im | am | ans | auf | an) <references> [${WORKS} | sitzen | sitzt | ansässig*]
    | (${WORKS} | sitzen | sitzt) ${GAP} (in | im | am | bei) <references>
    | <references> (betreffen | betrifft) | (betreffen | betrifft) <references> | sich auf <references> (beziehen | bezieht)`,
  channel: `[kommen | kamen | kommt] (per | über | übers | via) ${THE} <values> [<verb>] | <values> ${CAME}`,
  forMe: "für mich",
  pendingWith: `${waitingFor(`[die | eine] ${APPROVAL} ${BY} <references>`)}
    | (bei | beim) <references> ${GAP} zur ${APPROVAL} | <references> ${GAP} ${APPROVE} muss | muss <references> ${GAP} ${APPROVE}`,
  approvalsWith: `${LIES} ${GAP} (bei | beim) <references> | ${waitingFor("<references>")} | (bei | beim) <references> ${GAP} (${LIES} | ausstehen | offen)`,
  waitingForMe: waitingFor("mich"),
  inQueue: `in (meiner ${QUEUE} | der ${QUEUE} (von | vom | des | der) <references>) | in der <references> ${QUEUE}
      | ${LIES} ${GAP} (bei | beim) <references> | (bei | beim) <references> ${GAP} ${LIES}
    | (bearbeitet | bearbeite | betreue | ${WORKS}) <references>`,
  inOurQueue: `in unserer ${QUEUE}`,
  theTeam: "im team | (vom | des) (team | teams) | bei uns (gelandet | angekommen)",
  notAssignedTo: `aber nicht (an | bei) <references> | (die | welche) <references> nicht ${ASSIGNED} (ist | sind | wurde | wurden)`,
  assignedBy: `${BY} <references> zugewiesen* | wer hat [mir] [<the>] <references> zugewiesen`,
  dueSoon: "(bald | demnächst | in kürze) fällig*",
  onPlate: `(habe | hab) ich [heute] ${GAP} (zu ${TO_DO} | ${ON_DESK}) | (muss | soll | sollte) ich [heute] ${GAP} ${TO_DO}
    | ich ${GAP} ${TO_DO} muss | hat <references> ${GAP} (zu tun | ${ON_DESK}) | auf meinem (tisch | schreibtisch | zettel)
    | (muss | müssen) (ich | wir) ${GAP} von <references> (übernehmen | umverteilen) | muss ich ${GAP} übergeben
    | (ansteht | anliegt) [heute] ${GAP} (bei mir | für mich) [heute] ${GAP} [an]
    | wie ausgelastet (ist <references> | bin ich)`,
  openLongest: `am längsten ${GAP} (offen* | ungelöst* | ${WAITING} | ${LIES})
      | (liegen | liegt | warten | wartet | hängen) ${GAP} am längsten`,
  stuckIn: `<condition> (stecken | steckt | feststecken | festhängen | hängen | hängt) | (stecken | steckt | hängen | hängt) ${GAP} <condition>
      | (feststecken | festhängen | festhängt | stecken | steckt) ${GAP} (in | im | bei | auf) ${THE} <condition>`,
  pendingAction:
    "(geschlossen | gelöst | abgeschlossen) (werden | sein) (muss | müssen | soll | sollen | sollte | sollten | kann | können)",
  history: `<when> (zugewiesen | zugeordnet) | <when> ${ASSIGNED} ${WAS} | ${WAS} <when> ${ASSIGNED} | wer hat <name> zugewiesen
      | was wurde <when> (geändert | verändert) ? | was hat <name> [<when>] (geändert | verändert) ?`,
  pastState: `(war | waren) <when> ${GAP} <condition> | <when> ${GAP} <condition> (war | waren)`,
  pastTenseAsPresent: `(war | waren) ${GAP} <condition> | <condition> (war | waren)`,

  resolvedIn: `(in | innerhalb von | nach) <compare> <duration> ${SOLVED}`,
  endedWithin: "(innerhalb [von] | binnen | in) <duration> <verb>",
  notStarted: "nicht (begonnen* | gestartet* | angefangen*)",
  carriedOut: "umgesetzt* | durchgeführt* | implementiert* | ausgerollt* | eingespielt*",
  hasBegun: "(schon | bereits) (begonnen* | gestartet* | angefangen*)",
  risky: "riskant* | risikoreich* | hochrisiko* | hochriskant*",
  resolutionTime: `(lösung | behebung | bearbeitung) <predicate> (gedauert | dauerte)
    | <predicate> (bis zur | für die | zur) (lösung | behebung) [gebraucht | benötigt | brauchten]`,
  tookLongest: "<extreme> (gedauert | gebraucht) | (dauerte | dauerten) <extreme>",
  lasting: "<compare> <duration> [dauerten | gedauert | dauerte] | (dauerten | dauerte) <compare> <duration>",
  bareAge: "seit <compare> <duration> | (schon | bereits) <compare> <duration>",
  slaElapsed:
    "[zu] <compare> <number> (% | prozent) [der (zeit | sla zeit)] [(verbraucht* | verstrichen* | abgelaufen* | ausgeschöpft*) [zeit]]",
  slaTimeLeft: "<compare> <duration> (restzeit | restlaufzeit | übrig | zeit)",
  breachesWhen: `<when> ${SLA} (reißen | reißt | verletzen) [werden] | (reißen | reißt | verletzen) <when> ${GAP} ${SLA}
    | <when> (reißen | reißt | verletzt (wird | werden)) | (sla | slas) <when> (reißt | reißen | verletzt (wird | werden))`,
  responseSla: "reaktionszeit | antwortzeit | reaktions",
  resolutionSla: "lösungs",
  breachedResponse: `(reaktionszeit | reaktions sla) ${GAP} ${BROKEN} | ${BROKEN} (reaktionszeit | reaktions sla)`,
  breachedResolution: `lösungs sla ${GAP} ${BROKEN} | ${BROKEN} lösungs sla`,
  missedMost: "<extreme> ([sla] (verletzungen | verstöße*) | slas (verletzt | gerissen))",
  runningSlas: "laufen",
  closestToBreach: "am nächsten an (der | einer) [sla] verletzung",
  escalated: "eskaliert* | eskalationen | eskalierung*",
  urgent: "dringend* | eilig*",
  stillOpen: `anliegt | ${LIES_AROUND} | an der backe | am hals | am laufen | in der (mache | pipeline)`,
  currentWork: `(aktuelle* | derzeitige* | momentane*) (<table> | <noun>)
    | (gibt (es | 's) | gibts | haben wir) ${NOW} ${GAP} [${A} | irgendwelche] (<table> | <noun>)
      | ${NOW} ${GAP} (${A} | irgendwelche) ${RECORDS}`,
  workload: `auslastung | arbeitslast | ${RUNS_NOW} | (laufen | läuft) noch | noch (laufen | läuft)`,
};
