import type { Patterns, Words } from "../grammar.ts";

const MEMBER = "([a] member of | part of | in)";

const CURRENCY = "($ | € | £)";
const PRODUCT_LINES = "macbooks | thinkpads | chromebooks | iphones | ipads";

const AFFECTING = "(on | against | affect* | affecting | impacting | touch* | touching | involving)";
const BY_DOWNTIME = "(cis | configuration items | services | systems) [ranked] by [total] downtime";
const WAS_DOWN = "(services | applications | systems | cis) [that] (were | went | have been) down";

export const inventoryWords: Words = {
  topic: "windows (7 | 8 | 10 | 11) | deploy | thinkpad* | chromebook*",
  cue: {
    device: `${PRODUCT_LINES} | macbook | thinkpad | iphone | ipad | monitor* | headset* | phones | tablet* | scanner* | docks`,
    os: "windows [server] | linux | ubuntu | red hat | rhel | centos | debian | suse | macos | mac os | solaris | aix",
  },
  table: {
    sys_user_group: "(which | what) (groups | teams) (is | does | am)",
    cmdb_ci_database: "dbs | db instances",
    cmdb_ci_computer: "endpoints",
  },
  choice: {
    "in stock": "in (storage | the stockroom | the storeroom | inventory) | on the shelf",
    "on order": "awaiting delivery | ordered but not received",
    "in maintenance": "[away] being (repaired | fixed | serviced) | (in | away) for repair*",
    "planned outage": "(planned | scheduled) (maintenance [outage*] | downtime)",
    "in transit": "in transit",
    "in use": "being used | in service",
    retired: "disposed [of] | written off | end of life",
  },
  verb: {
    discovered: "discovery (seen | found | scanned) | (found | picked up) by discovery",
    expires: `(going | about) to (expire | run out) | (due | up) for renewal | (go* | going) out of date | lapse* | lapsing
      | ran out`,
    created: "added to [the] cmdb",
    purchased: "acquired | procured | did we (buy | purchase)",
  },
  implies: {
    cmdb_ci_outage: `(planned | scheduled) downtime | ${WAS_DOWN} | unavailable | [top [3 | 5 | 10 | 20 | three | five | ten]] ${BY_DOWNTIME}`,
    cmdb_ci_computer:
      "(who | whos) ['s | is] [still] (on | using | running) (windows | macos | linux | ubuntu)",
    change_request: "successful with issues | pir | post implementation review",
    problem: "known issue*",
    alm_asset: "(supplier | vendor) [did | do] we (spend | buy) | warranties | (under | off) warranty",
    alm_hardware: `(our | in use) hardware | hardware we (have | own) | hardware (where | that | with | without) | stock (by | per)
      | hardware (count* | by | per | inventory | purchases | purchased | bought) | (cost | value) of [our] hardware | ${PRODUCT_LINES}
      | (stock | inventory) (level* | count*) | (retired | spare | unused | disposed | decommissioned | lost | stolen) hardware`,
  },
  field: {
    duration: "length",
    install_status: "(lifecycle | life cycle | asset) (state* | status* | stage*)",
    stockroom: "stockroom | stock room | storeroom",
    disk_space: "disk (space | size | capacity)",
    cost_center: "cost (center | centre)",
    "valid_to warranty_expiration": "(expiry | expiration) [date*]",
    known_error: "known issue*",
    fix_notes: "[permanent] fix",
  },
  baseVerb: { purchased: "buy | purchase", published: "publish | published" },
  filler: "according to (the cmdb | servicenow)",
};

/** Everything but tickets: CIs, assets, outages, groups, the catalog and articles. */
export const inventory: Patterns = {
  businessCritical: "[business | mission] critical | [the] highest [business] criticality",
  ofMaker: "((made | manufactured) by | from | with | manufacturer [<is>]) <text> | <text> (brand | branded)",
  taggedAsset: "<table> <text>",
  makeAndModel: "make (and | /) model",
  ofClass: "<field> [<is> | of] <table> | <table> <field>",
  classSubject: "<table> <table2>",
  assetsOfClass: "(<table> | <personal>) <table2>",
  relationshipsOf: "(of | for | on | involving) <references> | does <references> have",
  inCityOrCountry: "in <name>",
  groupsOf: `(is | are) <references> ${MEMBER} | <references> (is ${MEMBER} | belong* to)
    | (contain* | containing | include* | including) <references> [as a member]`,
  onClassIn: `(${AFFECTING} | for | to) <values> <table>`,
  onClass: `${AFFECTING} [a | an | any] <table>
    | (ci | configuration item) [class | type] <is> [a | an] <table>`,
  childGroups: "(child | sub) (group* | team*) (of | under) <references>",
  memberCounts: `(groups | teams) (with | and | by) [their | the] ((member | user) count* | number of (members | users) | size)
    | (largest | biggest) (groups | teams)`,
  unplanned: "unplanned | unscheduled",
  whatIsDown: `(services | applications | systems | cis) [that] [are] [currently | still] down
    | (what ('s | is) | whats | [is] anything) [currently | still] down`,
  dueForReview: "(due | up) for [a] review <when>",
  unpublished: "unpublished",
  expiringSoon: "[<field> [<is>]] (about to expire | (expiring | expire* | ending | running out) soon)",
  joined: "(joined [the (company | business)] | hired | onboarded) <when>",
  physical: "physical | bare metal",
  free: "free [of charge] | no cost",
  approvalsWith: `(waiting (for | on) | pending (with | on | from | for)) <references>
    | (sitting | sits | stuck) with <references>`,
  outagesOf: `(did | does | has | have) <references> (have | had) | <references> had
    | (for | of | on) <references>`,
  inLanguage: "written in <values>",
  allClasses: "(ci | cmdb | configuration item) (classes | types)",
  myGroups: "am i (in | [a] member of | part of) | (i am | im) (in | [a] member of) | [do] i belong to",
  emptyGroups: "empty | with (nobody | no one) in (them | it)",
  runningSlas: "running",
  accounts: "accounts | new (joiners | starters | hires)",
  stockLevels: "(stock | inventory) (level* | count*) | stock",
  listInstruction: "(an | the) inventory of",
  hardware: "hardware [inventory] | assets | company (kit | equipment | hardware | devices)",
  orderable:
    "(can | could) (i | we) (order | request) | (i | we) can (order | request) | available to (order | request) | orderable",
  orderedThing: "<topic> [were | was | have been] (ordered | requested)",
  pendingRequests: "pending",
  neverViewed: "never [been] (viewed | read) | unread | unviewed",
  spare: "spare | available | [lying | sitting] unused | spares | loaner",
  hasBegun: "[have | has] [already] (started | begun)",
  whoIsOnSystem: "(who | whos) ['s | is] [still] (on | using | running) <text>",
  onSystem: "[on | with | using] <text>",
  isOutOfService: "down | offline | out of service",
  inEnvironment: "[in | on | to | for] <values> [environment]",
  leavers: `(people | users | staff | employees | someone | somebody | anyone) (whove | who 's | (who | that) [have | has])
      (left [the (company | business | organization | organisation)] | been (deactivated | disabled | offboarded)) | leavers | ex employees`,
  assignedTo: `(checked out | signed out | loaned | lent) to <references> | in use by <references>
    | does <references> hold`,
  undiscoveredFor:
    "discovery (hasnt | has not) (seen | found | scanned) (in | for) [over | more than | the (last | past)] <duration>",
  relatedState: `(on | for | against | pointing (at | to) | (linked | related) to) [a | an] <field>
    ((that | which) (are | is | have been | has been) | [that] (weve | we have)) [already] <values>`,
  outOfWarranty: "without [a] warranty",
  underWarranty: "(under | in | within | covered by) warranty",
  offWarranty:
    "(come* | coming | go* | going | fall* | falling | came | went) (off | out of) warranty <when>",
  boughtFrom: "(bought | purchased | sourced) from <references> | supplied by <references>",
  totalSpent: `how much (are | is) [all] [our | the] (assets | hardware | equipment | kit | devices) worth
    | worth | add up
    | value of`,
  contains: "(named | called) [something] like <texts>",
  onLookedAfter: `(on | for | against | affecting | impacting | to) (my <field> | [the | a | any] <field>
    ([that | which] [are | is] <verb> by <references> | [that | which] (i | <references>) <baseVerb>))
    | (whose | where the) <field> is <verb> by <references>`,
  wentDown: `[was | were | did | has | have] <references> [go | gone | went | been] (down | offline | unavailable) <when>`,
  lastDown: "when (was | did) <references> last [go] down",
  downFor:
    "(how long | how many (hours | minutes)) (was | were) <references> (down | offline | unavailable) [for]",
  dateFieldWithVerb: "<field> (that | which) [have | has | are] <verb> <when>",
  outageHappened: `${WAS_DOWN} <when>`,
  totalDowntime: "how many (hours | minutes) of (downtime | outage*)",
  unplannedDowntime:
    "[total | how much] (unplanned | unscheduled) (downtime | outage (time | duration | minutes | hours))",
  amountRange: `between (${CURRENCY} <number> and [${CURRENCY}] <number2> | <number> and <number2> (dollars | euros | usd))`,
  thousands: "<number> (grand | thousand)",
  overAmount: "<compare> <number>",
  hasPriorities: `(with | having | (that | which) (have | had) | have | has) [a | an | any] [<status>]
      <values> [<when>]`,
  locatedIn: "(hit | hits | hitting | affected | impacted) <references>",
  fieldsOfOne: "how (many | much) <fields> (does | has) <reference> [have | got]",
  bareChoice: "(running | run | runs | hosted) in <values>",
  onRedHat: "[on | with | using | running] (red hat [enterprise] [linux] | redhat | rhel)",
  mostDowntime: `[top [<number>]] ${BY_DOWNTIME}`,
  longest: "(which | what) (service | ci | system) had the longest",
};
