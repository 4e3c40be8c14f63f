import type { Words } from "../grammar.ts";

const FETCH = `(show | give | get | find | tell | fetch | bring | send | grab | pull | list | provide
    | display | retrieve | return | identify | locate | share | gather | compile | prepare | produce
    | generate | extract | export | print out | print (me | all | the) | dig | calculate | compute | work out | figure out | determine
    | confirm | verify | enumerate | put together | draw up | surface | obtain | output | present | collect
    | highlight | analyze | analyse | inspect | examine | remind | showing | giving | getting | finding | telling | fetching
    | sending | pulling | listing
    | providing | checking | sharing)`;
const LOOK = `(search [for | in | through] | (look | looking) (up | for | at | into | through | over) | lookup
    | view | see | check [on | for] | query [for] | filter [for | to] | select | browse
    | (take | have) a [quick] look [at] | go (through | over) | know [about] | find out)`;
const WISH = `[(i | we) [just | really | also | only]] (need | want | wanted | would (like | love) | was hoping
    | am trying) | (id | wed) (like | love) | (im | we are) trying
  | (im | i am) (keen | hoping | looking | curious | dying) | (id | i would) be (curious | interested | keen | glad)`;
const ASKER = "[the] (user | customer | requester)";
const LISTING = `[full | complete | entire | whole | quick | short | brief | detailed | simple | more | further | key
  | basic | main]
  (list | listing | details | detail | info | information | overview | rundown | results | entries | rows)`;
const INSTANCE = "([the | my | our] servicenow [instance] | service now | (the | my | our | this) instance)";
const SUMMARY =
  "(a | an) [short | brief | quick | concise | one line] (summary | overview | rundown | recap)";
const RESULTS =
  "(it | them | each [one] | these | those | (the | your) [top | first] (result* | findings) | what you find)";
/** What an assistant is to do with the records once it has them. */
const RETELL = `(summarize | summarise | explain | describe | analyze | analyse) ${RESULTS} [briefly] [for me | to me]
  | and (summarize | summarise) | ((give | send | show) me | provide | write [me]) ${SUMMARY} [of ${RESULTS}]
  | with (a (short | brief | quick) summary [of each [one]] | a summary of each [one])
  | (tell me | explain) what ((it | each [one]) (is | 's) | they are | theyre) about
  | tell me [more] about (it | them | each [one])
  | (in | as) a (nice | neat | simple | readable | markdown | bulleted | bullet | numbered) (table | list) [format]
  | (in | as) [a few | two | three | 2 | 3 | 5] bullet points
  | (summarize | summarise) the (main | key) (issues | points)`;

/** The words that a request is wrapped in, by where they may stand. */
export const frames: Words = {
  request: `${FETCH} [up | out] | ${LOOK} | (can | could | would | will) (you | u)`,
  opener: `${FETCH} (me | us) [up | out] [with] | tell (me | us) [more] about | let (me | us) (see | know | have)
    | let 's | lemme see | gimme | (${WISH}) [[you] to [review | understand]]
    | (can | could | may | might) (i | we) [please] [have | review | ask]
    | (im | i am | we are) (after | interested in)
    | [im | i am | i was | we are] (looking for | searching for | wondering | curious) | help me [to]
    | go ahead and | do the needful and | [just] (give me | i need) (a | the) number , | just the number | run a (search | query | report) [for | on] | (would | do) you mind | you could | you can
    | are you able to | would you be (able | so kind as) to | (is it | would it be) possible [for you] to
    | it would (help | be (great | helpful | good | useful | nice)) [to] | be so kind as to
    | (id | i would) (appreciate [it] | be grateful) | do you (know | have) | can you think of
    | (would | do) you happen to (know | have) | how (do | can | could | would) (i | we) | where can i
    | ([is there] (a | an | any) [easy | quick | simple] | looking for a) way (to | of)
    | (whats | what 's | what is) the (best | easiest | quickest) way to | where do i | (can | could) (someone | somebody | anyone)
    | [im | i am] not an admin | any (chance | idea) | i wonder
    | (build | make | create | need) [me] a (list | report) | a list for (standup | stand up | handover) of
    | before i (head | go | leave | log | sign) [off | out | home] , | (can | could | may) i (trouble | bother) you (for | to)
    | do me a (favor | favour) and | mind
    | ${ASKER} (wants | would like | needs | is asking | asks | asked) [to | for] | (what | how) about
    | (walk | run) me through | read out | (throw | whip | round | rustle) up | (hunt | track) down | shoot me
    | hit me with | hook me up with | give me a (feel | sense) (for | of) [where we (are | stand)]
    | fill me in on | (catch | bring) me up (on | to speed on) | lay out | fish out | point me (to | at)
    | [quick] question | so | well | ok | okay | alright | hmm | um | yo | greetings | morning | afternoon
    | good (morning | afternoon | evening) | first of all | for starters | anyway | say | tell
    | great | perfect | cool | next , | first , | finally | lastly | one more thing
    | as (a | an | the) [service desk | help desk | it | support | change | problem | incident]
      (manager | agent | analyst | engineer | lead | admin | administrator | user)
    | (using | use | in | via | ask) ${INSTANCE} [mcp [server] | tool* | connector | api] [to]
    | (query | search | check) ${INSTANCE} | (connect | go | log in | login) to ${INSTANCE} (and | to)
    | let 's (start | begin) [simple | small | easy
    | with (something (easy | simple) | (an easy | a simple) (one | question) | the basics)]
    | ${LISTING} (about | regarding) | if yes | do you know about | [i have] a question (about | on | regarding)
    | (look | search) in
    | (create | make | write | draft | build) [me] (a | an) [short | brief | quick] (summary | overview | table
    | list) (of | for | with)
    | a brief on
    | a few | a handful of | (a | an | some) (example | sample) | [an] example* of
    | [quick | short | brief | full | status] (summary | report) (of | on | for | with)
    | got it | that helps | thats (great | helpful) | that 's (great | helpful | useful | perfect) | nice | awesome
    | excellent | brilliant
    | right | oh | ah | also , | now , | [quick | just a] (sanity | spot) check
    | (one | another) [more | last | quick] question
    | (silly | dumb | stupid | random | simple) question | while (youre | you are) at it | before i forget
    | on (another | a different) note
    | [im | i am] (trying | hoping | looking | struggling | wanting) to [understand] | would (like | love) [to]
    | (need | want) to | i have a requirement (to | for) | (anyone | anybody) know [how to] | how to
    | (any | do you have any) idea | remind me | i (forget | cant remember) | (im | i am) not sure
    | (i was | just) checking
    | (ive | i have) been asked (for | to) | (need | want) to (know | see | check | find)
    | (my | our | the) (boss | manager | director | cio | cfo | auditor* | [team] lead) (wants | want | needs | need
    | would like | is asking | asked | is going to ask) [me] [to | for]
    | (double | cross) check | pull together | see (if | whether) | curious
    | ugh | argh | oops | wait | hang on | one more | i (think | believe | remember | recall) | apparently
    | (im | i am) [pretty] sure
    | hope (youre | you are) (having a (good | great | nice) (day | week) | doing well) | bring me up to date on
    | [a] (sample | selection) of | do you see | let 's try [this]
    | (what | which) (kinds | kind | sorts | sort) of (things | stuff)
    | [i | ive | i have] (forgot | forgotten) my | forgot
    | read (me | out) | [i need] a handover list [for the [day | night | late | early | next] shift]
    | quick test | i cant find | what would | [a] bit of housekeeping | is it just me [,] or | help me triage
    | (here 's | heres | try) (a | an | another) [harder | tougher | tricky | easy | easier | quick] one
    | [now] show (them | the (class | room | customer))`,
  closer: `${RETELL} | out there | on (file | record) | on the books | (kicking | floating) around | in question
    | per se
    | (is | are | have | got) left | (comes | come | shows | show) up | accounts are | for now | inclusive
    | [that] (i | we) (should | need to | ought to) (know | be aware) (about | of) | would (do | be (great | helpful))
    | (can | could | would | will) you [get | find | check | pull | dig | look | list] [that | it | them | those] [up
    | out] [for me]
    | (for | at | before) (standup | stand up | handover)
    | [and] [i] cant (find | remember) (it | the (ticket | number))
    | [that] (i | we) (should | need to) (worry about | look at) | is (plenty | enough | fine) | (will | would) do
    | or anything | or not
    | at this point in time
    | [with | on | for] (this | that) one
    | [that] (i | we) (need | have) to (cover | pick up | chase | know about) | lol
    | i need to find (it | one of them) [again]
    | or do i need to chase [it | them] | as an example | (in | around) here | for me to (look at | cover) | anywhere
    | (checked | signed) out to them | ticket [-] wise | or is it just me | help | tips
    | in (simple | plain) (terms | english | words)
    | [that] i can (walk (him | her | them) through | send (him | her | them))`,
  courtesy: `thanks [a lot | so much] [in advance] | many thanks | thank you [very much | so much] [in advance] | thx
    | ty
    | cheers | much appreciated | [i] appreciate it
    | (hi | hello | hey) [there | all | team | everyone | claude | chatgpt | copilot | assistant] | excuse me
    | sorry [to (bother | trouble) you] | real quick | quickly | quick [one] | asap | btw | fyi | by the way
    | when you (get | have) a (chance | moment | minute | sec | second) | if possible | no rush
    | if you (can | could | dont mind) | at your convenience | out of (curiosity | interest)
    | sorry to (bug | pester | disturb | nag | chase | hassle | ask) [you] [again] | pardon me | good day | hiya
    | howdy | tia | ta | thanks again | if (thats | that 's) (ok | okay | alright)
    | (whenever | when) you can | if you (would | wouldnt mind) | no worries | youre a (star | lifesaver)
    | please help | hope youre well | just (curious | wondering)
    | let 's see what you can do | [ive | i have] never used this before | does this work [in plain english]
    | according to this [thing] | (got | ive got | i have) a (spare | free) (minute | moment | hour | half hour)
    | [the] phones are (going crazy | ringing off the hook | quiet | busy)
    | (someone | somebody) (told me | said) i (can | could) ask you [about servicenow]`,
  container: `${LISTING} | record* | item* | stuff | things | data | table | [the] (full | complete) set`,
  linking: `sitting [there] | lying | fall* | sit | sits | remain* | remaining | flagged as
    | (marked | tagged | listed | labeled | labelled) [as]
    | (classified | categorized | categorised | rated | classed) [as] | considered | treated as | deemed | gone
    | undergoing | (apply | applies | applied) to | dating | ended up | (parked | held up | languishing | lingering) in
    | account* for
    | receive* | get | gets | getting | carries | carrying | holds
    | (rack* | racked | clocked | piled) up | accumulated | accrued
    | showing as | was used`,
  ours: "our | ours",
  adverb: `actually | even | already | still | currently | also | exactly | definitely | properly | officially
    | at all | at any (point | time) | by any chance`,
  referring: "their | its | them | they | it",

  filler: `please | pls | plz | kindly | just | actually | exactly | roughly | definitely | honestly | realistically
    | literally | basically
    | possibly | by any chance | (in | from | on) (servicenow | service now | snow | [the | our] servicenow instance)
    | (in | from | on) my [servicenow] instance | in (our | my | the) servicenow (environment | system | platform)
    | (in | from) (the | our) (itsm | ticketing) (system | tool) | (using | via) servicenow
    | (in | from) (the | our | this) (system | instance | cmdb) | servicenow | service now

    | we [have | got | received] | does the company have | weve [got]
    | (is | are | was | were | arent | isnt) there [no]
    | there (is | are | 's | was | were | has | have) | (has | have) there been | here | our | us | what | whats
    | [about] which | that | whose | where | wheres | those | these | 's | if | whether | such | ones | one
    | anything | everything | something | whatever | whichever | exist | exists | existing | all | every | any
    | some | only | but (only | also) | also | too | either | both | various | been | be | being | has | have
    | had | do | does | did | got | r | happen* to be

    | still | yet | already | currently | current | presently | now | right now | atm | so far | to date
    | at (the moment | present | this (time | point | moment | stage)) | as of (now | today) | nowadays
    | these days | any more | anymore | sometime | in total | in all | altogether | overall | at all
    | at any (point | time | stage) | whove | theres | thatll | ideally | preferably
    | right this (minute | second)`,

  occasion: `[daily | weekly | monthly | quarterly | annual | morning | team | staff | status | management | service
      | ops | operations | board | leadership | exec | executive | steering | post incident | change | shift]
      (meeting* | report* | review* | stand up | standup | huddle | sync | briefing | presentation | summary
      | handover [note*] | handoff | retro | retrospective | dashboard | newsletter | committee | agenda)
    | cab [meeting] | change advisory board | audit* | auditor* | slide* | deck | spreadsheet | qbr
    | post mortem | postmortem | post [-] implementation review* | one (to | on) one* | [my] (boss | manager) | cio
    | cto | cfo | ceo | leadership
    | budget | inventory | stocktake | my (records | reference | information | notes) | shift | on call [engineer]
    | this (morning | afternoon | evening) | leave of absence | on [the] phones | holiday | vacation | leave
    | (day* | week) off | lunch | housekeeping | cleanup
    | (clean | cleaning | tidy | tidying | catch | catching | follow | following) up | chase | trim | triage
    | (prioritize | prioritise | plan | organize | organise) [my (work | day | week)] | prepare | preparing | prepping
    | drafting | putting together | planning
    | (hand | handed | handing) (them | it) over | handed over | (chart | plot | share | forward) (it | them)
    | (raise | log | open | create) a (new (ticket | incident | one) | duplicate)
    | (tidying | cleaning) up | (a | this | the) form`,
  purpose: `im | i am | we are | ive | (i | we) (have | need | want | will) | (id | wed) like | ill | before
    | ahead of | in preparation for | (as | since | because) (i | im | we | ive) | [just] back from | time again
    | so [that] (i | we | they) can | (is | are) (going to ask | asking) | wants | asked | its for | this is for
    | needs to (go | be) on | in order to | to (finish | prepare | complete | write | help)`,
  purposeLink: "for",

  asks: { who: "who | whos", when: "[at] what time | [on] what date | when" },
};
