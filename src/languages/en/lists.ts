import type { Patterns } from "../grammar.ts";

const THEIR = "(their | its | each one 's | the)";
const COLUMNS = "(column* | field*)";
/** Before a list. "Field" alone begins too many names: Field Services. */
const THESE_COLUMNS = "(column* | fields)";
const CHART = `([bar | pie | line | column | donut | doughnut | stacked [bar] | horizontal bar | area] (chart* | graph*)
  | histogram | heatmap | heat map | visualization | visualisation | pivot table)`;
const FOLLOWING = `the following ${COLUMNS} [:] [-]`;
const ALSO = "(<and> | <comma> [<and>] | including | showing | with | along with) [show | tell me]";
const THEM = "(them | it | each [one])";
const THEY_ARE = "(they (are | were) | theyre | (it | each [one]) (is | was | 's))";
const NARROW =
  "(filter | filtered | restrict | restricted | narrow | narrowed | limit | limited | scope | scoped)";

/** Columns, charts and instructions about a list. */
export const lists: Patterns = {
  columns: `(showing | displaying | returning | listing | including | along with | together with) [only | just] [${THEIR}]
      [${COLUMNS} [:]] <fields> [${COLUMNS}]
    | (<and> | <comma> | .) (show | display | return | include | list | give me | tell me) [only | just] [${THEIR}]
      [${COLUMNS} [:]] <fields> [${COLUMNS}]
    | (with | and) (their | its) [current] <fields> | (with | and) [the] current <fields> | with [the] (${THESE_COLUMNS} [:] <fields> | <fields> [as] ${COLUMNS})
    | (columns | fields) (: | =) <fields> | select <fields> from | (what 's | whats | what is) the <fields> (for | of) each
    | <and> what (is | are) (their | its) <fields> | <comma> with <fields>
    | (only | just) [the] <fields> ${COLUMNS} | <fields> (for | of) (each | every) [of]`,
  listedColumns: `with [the] <fields> | (return | show | include) [only] [the] <fields>
    | ${COLUMNS} <fields>`,
  closingColumns: "(: | - | \\() <fields>",
  closingColumn: "<and> <field>",
  datesOf: "<fields> (of | for | on)",
  withDetail: "with the <field> | list with <field>",
  withField: "(with | w /) [the] <field>",
  allColumns: `(with | including | showing | and) (all | every) [[of] the | their] (field* | column*)
    | (all [the] | every) (field* | column*) (of | for | on)`,
  whoColumn: `${ALSO} (who | whos | whom) ([is | 's | has] (<verb> | <baseVerb>) [to] ${THEM} | ${THEY_ARE} (assigned to | <verb> by))
    | (who (is | 's) | whos) assigned to | ${ALSO} who has ${THEM}
    | ${ALSO} (who (is | 's) | whos) assigned`,
  byWhom: "(<and> | <comma> [<and>]) (by whom | who by)",
  whenColumn: `${ALSO} (when | the (date | time)) (${THEY_ARE} | they | it | each [one]) (<verb> | <baseVerb>)`,
  whereColumn: `${ALSO} where (${THEY_ARE} | are they) [located | based | installed]`,
  ageColumn: `${ALSO} how (old ${THEY_ARE} | long (they have | theyve | it has | each has) been open)`,
  outcomeColumn: `<and> ((were they | was it | (whether | if) they were) successful | how (did they | they) (go | went | turn out))`,
  whyColumn: "(<and> | <comma> [<and>]) why",
  fields: `<field> <comma> [<and>] (their | its) <fields> | <field> <and> (their | its) <fields>
    | <field> and how (many | much) <fields>`,
  ageField: "age | ages",
  userField: "user*",
  quotedField: "<field> (column | attribute | reference)",

  chart: `[(as | in | on | into | with | (make | create | draw | build | generate) [me]) [a | an]] ${CHART} [of | for | showing | format | form]
    | as a (pie | donut | doughnut) | plot | visualize | visualise | as a (table | list)
    | tabulate
    | [as | (create | build | generate) [me]] a (dashboard | scorecard) [of | for | showing]
    | a (pie | donut | doughnut) of`,
  makeChart: `[please | (can | could) you [please]] make [me] (a | an) ${CHART}`,
  fileFormat: `(to | as | into) [a | an] ((csv | json | markdown) [file | table] | (excel | xlsx | pdf) (file | sheet | spreadsheet))
    | in (csv | json | markdown | table | tabular | list) (format | form)`,
  shaping: "statistics | stats | metrics",
  group: `[with] <fields> (as | in | on | for) [the] (rows | x axis) [and | ,] [and] <fields2> (as | in | on | for) [the] (columns | y axis)
    | (came | come | comes) (from | through | via | in by) each <fields>
    | (assigned | allocated) to each <fields>
    | (group | grouped) by (: | =) <fields>`,

  quotedTable: '" <table> "',
  quotedTableName: "<quoted>",
  listInstruction: `(create | build | apply | make | set | add) a filter [(for | on | to) the] | report the | to extract
    | (go | navigate) to the | in the list
    | (list | table | view) to (show | display | include | find | get | see)
    | ${NARROW} [it | them | this | that | [the] (list | results)] [down] to | (filtered | filtering) (by | on | for)
    | (take | start with | begin with) (all | the list of) | keep (only | just)
    | [(create | make | build | run) [me]] a report (showing | listing | (that | which) (shows | lists) | to (show | list))`,
  sorting: "re sort | reorder | arrange",
  regardless: "of every <field>",
  groupOrSort: `by ${FOLLOWING} <fields> | (stacked | colored | coloured | segmented) by <fields>`,
  sort: `(sort | sorted | order | ordered) by ${FOLLOWING} <field> | orderby <field>
    | (sort | sorted | order | ordered) by (: | =) <field> [<direction>]
    | [from] <extreme> to (lowest | highest) <field> | then by <age> <field>`,
  direction: "in <direction> [order]",
  limit: `sample <number> | limit [it | them | this | [the] (results | list | output | rows)] (to | = | : | of) [the first] <number> [results | rows | records | entries]
    | (cap | capped) [it] at <number> | (limit | limited to | max | maximum [of] | up to | at most | no more than) <number> (results | rows | records | entries)`,
  changeCalendar: "change (calendar | schedule) | [forward] schedule of change*",
  constraint: `${NARROW} [the] <field> to <predicate> | <field> (fall* | lies) <predicate>
    | total <field> [<is> | of] <predicate> | with (a | an) <field> of <predicate>`,
  subject: `${NARROW} [the | all] (<table> | <noun>) [list | table] [down] (to | by | on)
    | <table> (lookup | search)
    | (full | complete | detailed) (<table> | <noun>) (details | information | info | record)
    | (details | information | info) (for | of | on) each (<table> | <noun>) | [most] relevant (<table> | <noun>)
    | (look up | lookup | find | search [for] | get) [a | an | the] <table> by | <table> do we own`,
  openingVerb: "take | segment | measure",
  allWork: "work [item*]",
  recordsOverTime: "(<table> | <noun>) history",
  openAsVerb: "open [up] | review | read | load | track",
  mailDomain: "<match> @ <text>",
  countAndList: "how many",
};
