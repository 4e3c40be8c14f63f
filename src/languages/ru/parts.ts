// Parts that patterns in several files share.

/** "Which", in every case and gender. */
export const WHICH =
  "(какой | какая | какое | какие | каких | каком | какую | какого | какому | каким | какими)";
export const SOME = "(то | либо | нибудь)";
export const ANYONE = `(кто ${SOME})`;
/** Adverbs inside a word of the pack. A pattern steps over them by itself. */
export const NOW = "[сейчас | уже | ещё | пока | вообще | именно | всё ещё | до сих пор | так и]";
export const IT = "(его | её | их | он | она | оно | они)";
export const WAITS = "(ожидает* | ожидающ* | ждёт | ждут | ждём | ждущ*)";
export const APPROVAL = "(согласовани* | утверждени* | одобрени* | апрув* | аппрув* | виз* | подтверждени*)";
export const APPROVE = "(согласовать | утвердить | одобрить | завизировать | заапрувить)";
export const MY = "(мой | моя | моё | мои | моих | моим | моей | моего | мою | моём | моему | моими)";
export const RECORDS = "(<table> | <noun>)";
/** How people say that something is at fault. */
export const FAILS = `((еле | плохо | медленно) (работает | работают | грузится | открывается*) | не (работает | работают | открывается* | запускается* | включается | подключается | грузится | печатает | приходит*
  | отвечает | сканирует | загружается* | ловит | пускает | синхронизируется) | тормозит* | глючит* | зависает* | вылетает* | барахлит | сбоит | сбоил* | ломал* | сломал* | отвалил*)`;
/** Before a sum or an average, "count" only means "work out". */
export const WORK_OUT = "(посчитай* | подсчитай* | посчитать | подсчитать)";
export const SLA = "(sla | сла)";
export const WILL_BREACH = `(нарушится* | сгорит* | истечёт | истекут | истекает* | просрочится* | слетит
  | (будет | будут) нарушен*)`;
/** "Already reported", said of anyone. */
export const COMPLAINED = "(жаловал* | пожаловал* | жалуется* | обращал* | сообщал* | писал*)";
/** What may be said of a thing that is ordered, and is not searched for. */
export const SPARE = "[себе] [нов* | втор* | дополнительн* | ещё (один | одну)]";
export const MEMBER = "(сотрудник* | инженер* | специалист* | участник* | исполнител*)";
export const SORTED = `(отсортирован* | отсортируй* | отсортировать | сортировк* | сортируй
  | упорядочен* | упорядочи | упорядочить | отсортировав) [их]`;
export const WHEN = "(когда | во сколько | какого числа | в какое время)";
/** Kinds of asset that have no table of their own. */
export const DEVICES = `(монитор* | гарнитур* | телефон* | смартфон* | планшет* | сканер* | макбук* | айфон*
  | клавиатур* | мыш* | мышк* | наушник* | док станци* | тсд)`;
