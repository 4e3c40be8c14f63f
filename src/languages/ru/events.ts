import type { Patterns } from "../grammar.ts";
import { APPROVAL, APPROVE, MEMBER, MY, NOW, RECORDS, SLA, SOME, WAITS, WILL_BREACH } from "./parts.ts";

const FOR = "[уже] [за | в течение] [последн*] [<compare>]";
const ACTIVITY = "(обновлени* | изменений | активности | движения)";
const IDLE = `([(никто | ничего) ${NOW}] не <verb> | (без | нет | не было) ${ACTIVITY} | пылится* | тишина
  | не (двигал* | двигается* | движутся) | (никто | ничего) ${NOW} не (происходит | происходило | делал*))`;

/** Who did what and when, and whose the records are. */
export const events: Patterns = {
  channel: `[поступивш* | поступил* | поступает* | пришедш* | пришл* | приходит* | приходил* | создан*
      | поданн* | зарегистрирован* | заведён* | оставлен* | полученн*] (по | через) [канал*] <values>`,
  happened: `<when> [был*] <verb> | <when> что ${SOME} <verb>`,
  notHappenedFor: `${IDLE} ${FOR} <duration> [<bound>] | ${FOR} <duration> [<bound>] ${IDLE}
    | [уже] <duration> как не <verb> | ${FOR} <duration> (стоит* | висит* | лежит*) без ${ACTIVITY}`,
  untouched: `(без | нет | не было) ${ACTIVITY} <when>`,
  age: `старше [чем] <duration> | (возраст* | давностью | которым) <compare> <duration>
    | которым [уже] (<compare> <duration> | <duration> <bound>) | <duration> (и | или) старше
    | <duration> давности`,
  ageRange: "(возраст* | давностью | которым) от <number> до <duration>",
  newerThan: "(моложе | младше | новее | не старше) <duration>",
  statusForDuration: `<status> [уже] [на] <compare> [на] <duration>
    | <status> ([уже] <duration> <bound> | уже <duration>)
    | (висит* | висящ* | тянется* | болтается*) [<status>] [уже] (<compare> <duration> | <duration> <bound>)
    | [уже] <compare> <duration> (<status> | висит*)`,
  doneWhenBy: `<verb> <when> <references> | <references> [уже] <when> [уже | что ${SOME}] <verb>
    | <when> <verb> <references>`,
  nameWithVerb: `<verb> <references> | <references> <verb> | <verb> о (них | нём | ней) <references>
    | <references> (сейчас | уже | сам* | лично | вообще | [уже] что ${SOME}) <verb>
    | <verb> ли <references>`,
  assignedTo: `[назначен*] на <references> | назначен* <references> | закреплён* за <references>
    | (на | за) <references> (назначен* | закреплён* | записан* | висит* | числится* | остаётся | остаются
      | осталось) | на <references> [<functionWords>] ${RECORDS} назначен*
    | (числится* | числящ* | числящиеся | записан*) (за | на) <references> | на мне | за мной
    | на моей стороне | (на стороне | очередь | в зоне ответственности) <references>
    | (в (руках | ведении) | [сейчас] в очереди) [у] <references>
    | (на руках | в пользовании) у <references> | у <references> на руках
    | (поручен* | поручили | выдал* | выдан* | направлен* | адресован* | пришл* | пришедш* | пользуется)
      <references>
    | (передан* | передал* | направлен* | эскалирован* | переведён* | перевел* | перекинул* | скинул*
      | переназначил* | повесил* | назначил* | ушл* | упал* | прилетел*) (на | в) <references>
    | на <references> (перекинул* | перевел* | назначил* | повесил* | скинул*)
    | <references> ((работает | работаю) над | пользуется)
    | над котор* (работает <references> | <references> (работает | работаю))
    | назначен* на ${MEMBER} <references> | <references> (передали | поручили | назначили)
    | (попал* | ушл* | пришл*) к <references> | передан* <references> | решает <references>
    | <references> решает | (записан* | оформлен*) на моё имя
    | <references> (назначен | назначена | назначено | назначены)
    | <references> [,] на котор* (назначен* | висит* | числится*)`,
  ownedBy: `(у | для | принадлежащ* | принадлежат | на | участник* | (входит* | входящ* | состоит*) в)
      <references> | (оформлен* на | выдан*) <references> | принадлежит* <references>
    | (входит* | состоит* | состоящ*) в (состав | составе) <references>
    | (члены | членов | состав) <references>`,
  comingFrom: `от <references> | (пользователей | сотрудников) [из] <references>
    | от (пользователей | сотрудников) <references> | от имени <references>
    | (подал* | завёл | завел* | создал* | оставил* | оформил*) <references>
    | <references> (писал* | жаловал* | спрашивал*) | (жаловал* | обращал*) <references>`,
  locatedIn: `(в | из | по | (расположен* | находящ* | находятся | работающ*) в | затрагивающ*)
      <references> | связан* с <references>
    | (работает* | сидит* | стоит* | стоящ* | размещён* | установлен*) в <references>
    | (затрагивает* | затронул* | касается* | касающиеся) <references>
    | (влияет* | повлиял*) на <references>`,
  whoDid: `кто [из (сотрудников | пользователей)] <verb> | у кого
    | на (кого | ком) [назначен* | повесили | назначили | записан* | оформлен* | перевели]
    | какой (пользователь | сотрудник | инженер | специалист) <verb> | у какого (пользователя | сотрудника)
    | кто [из (инженеров | специалистов | исполнителей)] (сейчас | вообще | именно | у нас) <verb>
    | за кем [закреплён* | числится* | записан*] | кому (выдан* | назначен* | поручен*) | кем [был*] <verb>
    | <verb> каждым (сотрудником | инженером | специалистом | исполнителем)
    | <verb> каждый (сотрудник | инженер | специалист) | по (сотрудникам | людям)
    | (у | на | по) кажд* (сотрудник* | человек*)
    | кто (последним | последний | последней | [в] последний раз) <verb>
    | кто [у нас] (чаще | больше) (всех | всего) <verb> | кто у нас <verb>
    | кто [у нас] (чаще | больше) (всех | всего) (тикетов | инцидентов | обращений | заявок | задач
      | изменений | проблем) <verb> | чьи
    | кто [из (сотрудников | пользователей)] (работает над | занимается) | как распределена
    | (сотрудника | инженера | специалиста) [,] [котор*] <verb>`,
  recently: `недавно <verb> | <verb> недавно | только что <verb>
    | [когда] [в] последний раз [что ${SOME}] <verb> | как раньше <verb>`,
  notDoneBy: "<verb> не [на] <references> | <references> не <verb>",
  endedWhen: "<values> <when>",
  endedRecordsWhen: "<values> <table> <when>",
  forCaller: "(для | от | у) заявителя <references> | заявитель [-] <references>",
  orderedFor: `(оформлен* | создан* | подан*) для <references>
    | (заказан* | запрошен* | заказал* | оформил*) (для | на) <references>`,
  notHappened: "<verb> не <when> | никто не <verb> <when>",
  stuckIn: "(застрявш* | застрял* | зависл* | завис) [<link>] <condition>",
  unclosed: "не (закрыл* | закрывали)",
  endedBy: "<values> <references>",
  neverLoggedIn: "(никогда | ни разу) не (входил* | входивш* | заходил* | логинил*) [в систему]",
  pendingWith: `${WAITS} ${APPROVAL} [от | у | со стороны] <references>
    | ${APPROVAL} [котор*] (ожидается | требуется | ждём) от <references>
    | [застрял* | завис* | висит*] на (${APPROVAL} | подписи | рассмотрении) у <references>
    | у <references> на ${APPROVAL} | (должен | должн*) ${APPROVE} <references>`,
  unresolvedFor: `не (решён* | решил* | решается* | устранён* | закрыт* | закрыл* | закрывается* | выполнен*
      | починил*) (за <duration> [и (дольше | более | больше)] | [уже] [<compare>] <duration>)`,
  breachesWhen: `(срок sla [по котор*] истекает | (нарушат | ${WILL_BREACH}) ${SLA} | ${SLA} [котор*]
      ${WILL_BREACH}) <when> | (будет | будут) нарушен* <when>`,
  neglectedFor: `(висит* | лежит*) без (движения | дела) [уже] [больше | более | дольше] <duration>
      [<bound>] | (зависл* | завис | застрял*) [уже] (больше | более | дольше) [чем] [на] <duration>`,
  howManyDone: `сколько [всего] <references> ${RECORDS} [<when>] <verb>
    | сколько раз <references> [<when>] <verb> [в (поддержку | техподдержку)]
    | <references> сколько [всего] [${RECORDS}] [<when>] <verb>`,
  forMe: "для меня",
  notLoggedIn: "без (входа | входов) [в систему] [за] [последн* | более | больше] <duration>",
  resolutionTime: `(решал* | чинил* | тянул*) <predicate>
    | решени* [котор*] (заняло | длилось | потребовало) <predicate> | на решение котор* ушло <predicate>`,
  dueOpen: `(нужно | надо) [успеть] (доделать | закончить) <when> | <when> по (срокам | сроку)
    | по (срокам | сроку) <when>`,
  myOpenWork: `мне (нужно | надо | осталось) (сделать | разобрать | обработать)
    | я (должен | должн*) (сделать | выполнить | закончить | доделать)
    | мне (нужно | надо | осталось) (выполнить | провести | доделать)`,
  leftCompany: "(больше | уже) не работает* (в компании | у нас) | (ушл* | ушедш*) из компании",
  notDone: "не <verb>",
  handledBy: "(у | за) <references>",
  mineResolved: "мне [<when> | уже] (решили | починили)",
  mineClosed: "мне [<when> | уже] закрыли",
  mineApproved: "мне [<when> | уже] (согласовали | одобрили | утвердили)",
  mineRejected: `мне [<when> | уже] (отклонили | отказали | завернули)
    | мне не (одобрили | согласовали | утвердили)`,
  openOf: "<references> (открыто | открыты)",
  newFor: "нов* [уже] <compare> <duration>",
  dueSoon: "скоро (срок | дедлайн) | срок [котор*] (скоро истекает | подходит)",
  dueFor: "на <period>",
  stillActive: "не [был*] закрыт* | не (закрыл* | закрывали)",
  eitherDoneBy: "<verb> (<or> | <and>) <verb2> <references> | <references> <verb> (<or> | <and>) <verb2>",
  unassignedAfter: "(не (назначен* | взят* в работу) | никто не взял) (за | спустя | через) <duration>",
  neverUpdated: "(ни разу | никогда) не (обновлял* | редактировал*)",
  closedUnresolved: "закрыт* без решения",
  neglectedRecords: `(зависш* | заброшен* | застрявш*) (<table> | <noun>) [больше | более | дольше | старше]
      <duration>`,
  openForRange: "(открыт* | висит*) от <number> до <duration>",
  endedFor: `(висит* | стоит* | находится*) в [статусе] <verb> <compare> <duration>
    | <verb> [,] [но | и] [так и] не закрыт* [уже] <compare> <duration>`,
  asOfToday: "на сегодня",
  theTeam: "(из | в | у) (команды | команде | ребят) | (у | на) (команду | команде) | команды",
  leftFrom: `((остал* | остаётся | остаются) [не (закрыт* | решён*) | открыт*] | висит* [открыт*] | тянется*
      | хвост* | (открыт* | не (закрыт* | решён*)) ещё) [ещё] с <period>
    | не (закрыт* | решён* | выполнен*) [ещё] с <period>`,
  bareChoice: "(с причиной | по причине) [ожидания] <values>",
  negated: "<not> (<table> | <noun>) <condition>",
  unapproved: `не (получил* | получивш* | прошл* через) ${APPROVAL} | без ${APPROVAL}`,
  implementing: `я (внедряю | провожу | качу | выкатываю | (должен | должн*) (провести | внедрить))
    | <references> (внедряет | проводит | катит | выкатывает)`,
  idleWorkingDays: `(не <verb> | без ${ACTIVITY}) [уже] [более | больше | дольше | свыше] <number> рабоч*
      (день | дня | дней)`,
  lastRaised: `когда <references> [в] последний раз <verb> | когда [в] последний раз <verb> <references>
    | с чем (<verb> <references> | <references> <verb>) [в] последний раз`,
  ofMyRequest: `(по | для) ${MY} <table>`,
  unapprovedFor: `(${WAITS} ${APPROVAL} | ${WAITS} решения руководителя | на согласовании) [уже] <compare>
      <duration>`,
  hasAny: "(был* | есть | имеется | имеются) [ли] у <references> | у <references> (есть | был*)",
  iDidEither: "я <verb> <or> <verb2> [<when>]",
  severe: "серьёзн*",
  myCharge: "я (руковожу | отвечаю за | работаю в | курирую) <references> (. | , | -)",
  completedIncidents: "выполнен* | завершён*",
  approvalsSought: "по моим (заявкам | запросам | заказам)",
  troubledPlace: "что [сейчас] (происходит | творится) в <references>",
  endedByOther: "<verb> не <references>",
};
