import type { Words } from "../grammar.ts";

const NOT = "(not | isnt | arent | wasnt | werent | hasnt | havent | hadnt | dont | doesnt | didnt)";
const EXCEPT = `(except [for] | excluding | exclude | other than | apart from | aside from | besides
    | if (you | we | i) (exclude | ignore | (leave | take) out | dont count) | (anything | everything | all) but
    | [i] dont care about | [im | i am] not interested in | never mind | ignore | ignoring | not (including | counting) | (leave | leaving) out
    | (dont | do not) (show | include | list | count) | bar | barring | save for | omit | omitting | skip | skipping
  | (filter | filtering) out | get rid of | hide | hiding | minus)`;

export const words: Words = {
  the: "the | a | an",
  link: `with | having | in | of | for | from | on | at | among | across | under | within | as
    | (belong* | belonging | linked | attached | tied) to | associated with | w /`,
  is: `is | are | was | were | equals | [is] equal to | [is] set to | [is] one of | (has | have) been`,
  not: `${NOT} | non | no longer | never | neither | nor | ${EXCEPT} | outside [of] | rather than
    | instead of | (has | have) yet to be | yet to be`,
  except: EXCEPT,
  thatIs: "(that | which | who) (is | was | has | isnt | wasnt | hasnt)",
  statement: "is | are | was | were | has | have | had | got | get | did | that | which | with",
  those: "those | ones | whatever | anything",
  without: `without [any] | no | missing | lacking | lack* | ${NOT} (have | got) [any] | (empty | blank) | w / o`,
  and: "and | but | as well as | plus | and then | then | n | while | although | even though | though",
  or: "or | and / or",
  pronoun: {
    me: "me | myself | [the] (current | logged in | signed in) user",
    myGroups: `[(one | any | either) of] (my | our) [assignment | support] (team* | group*) ['s | ']
        [queue*]
      | [the | a] (group* | team*) [that] (i belong to | (i am | im) (in | a member of | part of))
      | [(any | one) of] [the] current user 's (group* | team*)`,
    anybody: "anyone | anybody | someone | somebody",
    nobody: "nobody | no one | noone",
  },

  number: {
    1: "one | once",
    2: "two | couple of | twice | couple | pair of",
    3: "three",
    4: "four",
    5: "five",
    6: "six | half [a] dozen",
    7: "seven",
    8: "eight",
    9: "nine",
    10: "ten",
    11: "eleven",
    12: "twelve | dozen",
    14: "fourteen",
    15: "fifteen",
    20: "twenty",
    24: "twenty four",
    25: "twenty five",
    30: "thirty",
    40: "forty",
    50: "fifty",
    60: "sixty",
    90: "ninety",
    100: "(a | one) hundred",
    0: "zero",
    13: "thirteen",
    16: "sixteen",
    17: "seventeen",
    18: "eighteen",
    19: "nineteen",
    70: "seventy",
    80: "eighty",
    1000: "(a | one) thousand",
  },
  ordinal: { 1: "first", 2: "second", 3: "third", 4: "fourth" },

  compare: {
    more: `(more | greater | larger | bigger | longer) than | exceed* | exceeding | in excess of | over
      | upwards of | tops | topping | north of | beyond | surpass*`,
    "more=": "(greater | more) than or equal to | (no | not) (less | fewer) than | [a] minimum of",
    less: "(less | fewer | smaller | shorter) than | under | south of",
    "less=": `less than or equal to | (no | not) more than | up to
      | (doesnt | does not | dont | do not | not) (exceed | exceeding) | no greater than | [a] maximum of`,
    above: `higher than | worse than | above | more (urgent | severe) than | more (important | serious | critical) than
      | higher [in] priority than`,
    "above=": "at least | at or above | no lower than",
    below: `lower than | below | less (urgent | severe | important | serious) than
      | lower [in] priority than`,
    "below=": "at most | at or below | no higher than",
  },
  bound: {
    "above=": `(or | and) (higher | above | up | worse)
      | (or | and) more (severe | urgent | serious | critical)`,
    "below=": "(or | and) (lower | below) | (or | and) less (severe | urgent | serious)",
    "more=": "(or | and) (more | greater | over | longer)",
    "less=": "(or | and) (less | fewer | under)",
  },
  match: {
    LIKE: `(contain* | containing | mention* | mentioning | include* | including | like | matching) [the | a | an]
        [word* | text | phrase | term | keyword] | (make* | making) (mention of | reference to)
      | (refer* | referring) to | (say | says) about
      | with the (word* | keyword)`,
    STARTSWITH: "(start* | starting | begin* | beginning) with",
    ENDSWITH: "(end* | ending) (with | in)",
  },
  fn: {
    avg: "average | avg | mean | typical",
    sum: "total | sum | combined",
    min: "minimum | min",
    max: "maximum | max",
  },
  extreme: {
    high: "highest | most | largest | biggest | greatest | longest",
    low: "lowest | least | fewest | smallest | shortest",
  },
  direction: {
    ascending: "ascending [order] | asc | increasing | a [to | -] z | alphabetically",
    descending: "descending [order] | desc | decreasing | reverse order | z [to | -] a",
  },
  age: {
    newest: "newest | latest | [most] (recent | recently) | freshest | last thing",
    oldest: `oldest | earliest | least recently | soonest | longest (standing | outstanding)`,
  },
  refusal: {
    command: `delete | remove | assign | reassign | update | create | approve | reject | cancel | reopen
      | escalate | retire | archive | translate | set | add | mark | move`,
    history: `ever | previously | formerly | originally | used to | history | at some point
      | (reassigned | moved | changed | transferred) (from | to)`,
    cause: "why | how come | what caused | reason for",
    forecast: "will | going to | predict | forecast | likely | expect | expected",
    comparison: "compared | versus | vs | ratio | median",
  },
};
