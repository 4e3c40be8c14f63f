// The endings that Japanese verbs share, so that a pack lists a verb once and gets all its forms.

/** A state that goes on: 残っている, 残ってます. */
export const ONGOING =
  "(て [い] (る | ます | た | たら | ました) | て (いて | おり | おります) | たまま [の | に なって [い] る])";
/** Something that has happened, or goes on: 届いた, 届いている, 届いてしまった, 送ってくれた. */
export const DONE = `(た [ばかり] | ${ONGOING} | て (き | 来 | くれ | もらっ | いただい) (た | ました | て [い] (る | ます | た))
  | (てしま | ちゃ) (った | いました | って [い] (る | ます)) | て (くる | ある | あった | おいた))`;
/** Something that has not happened yet: 終わっていない. */
export const NOT_YET = "(て [い] (ない | ません | なくて | なかった) | ておらず)";
/** An obligation, after a verb's negative stem: 片付けないといけない. */
export const MUST =
  "((ないと | なければ | なくては | なきゃ | なくちゃ) (いけない | ならない | いけません | なりません) | なきゃ)";

/** The forms of a verb that say it has happened. Most verbs have another stem before ました: 上がっ, 上がり. */
export function done(stem: string, politeStem = stem): string {
  return `((${stem}) ${DONE} | (${politeStem}) ました)`;
}

/** The particle after a subject, and the adverb that often follows it: 承認がまだ下りていない. */
export const GA = "((が | の | は | も) [まだ | もう | 全然 | 何も])";
/** "There is no", after its noun: 更新がない, 動きもなく. */
export const NONE = "((が | の | は | も) (ない | なく [て] | なかった | ありません))";
/** The particle after what a question is about: INC0001は今. */
export const WA = "((は | って) [、] [今 | いま | 現在 | まだ | もう])";
export const WHICH = "(どの | どこの | 何の | どちらの)";
/** The superlative, which is a word of its own. */
export const MOST = "(一番 | 最も | いちばん | もっとも)";
/** What follows a length of time that has gone by. */
export const ELAPSED = `[が | も] (経過 [<did> | し] | (経っ | たっ | 過ぎ) (て | ${DONE}) | 経つ | たつ)`;
/** A negative question, which asks whether there are any: 残ってない？, 来ていませんか. */
export const ASKED_NOT =
  "((ない | ません) (? | か | かな | かしら | っけ | よね | でしょうか | でしたっけ) | ない です (か | よね))";
/** What turns a statement into the lead-in of a question: 頼みたいんですが. */
export const BUT = "((ん | の) (です | だ) (が | けど | けれど [も]))";
export const HOW_MUCH = "((どれ | どの) (くらい | ぐらい))";
export const WHO = "(誰 | だれ | どなた)";
/** "… is who" and "… is when", after a verb. Speech drops the は: 閉じたの誰. */
export const IS_WHO = `(の [は | って] [、] ${WHO})`;
export const IS_WHEN = "(の [は | って] [、] (いつ | 何時) [頃 | ごろ])";
/** After a state: "became", "was put in". */
export const BECAME = `((に | と | へ) ((なっ | 変わっ | 移っ | 上がっ) (た | たら) | (なり | 変わり) ました | [変更 | 移行] (し | され) (た | ました)))`;
/** A noun for the people whom a phrase describes. */
export const PEOPLE = "(人 | 方 | ユーザ[ー] | メンバー | 社員 | スタッフ | 利用者)";
/** What ends a statement before the question that it leads to: 休みなので, 電話があったんですが. */
export const LEAD_IN = `(([な] (ので | のため) | [だ] から | です [が | けど] | [な] ${BUT}) [、 | 。] | 、 | 。)`;
/** "Because", after the last kana of a verb or an adjective. In もので it is only a noun and a particle. */
export const BECAUSE = "((る | た | だ | い | な | す | く | う | ぐ | つ | ぶ | む | ん) ので)";
