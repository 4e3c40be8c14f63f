import type { Words } from "../grammar.ts";

/** What people call the stock tables. */
export const tables: Words = {
  table: {
    incident: "[it] incident* | inc | incs",
    problem: "problem* | prb | prbs | probs",
    problem_task: "problem task* | ptask*",
    change_request: `change* [request*] | chg | chgs | rfc* | cr | crs | request* for change
      | (change | chg) (req | reqs)`,
    change_task: "change [request] task* | ctask*",
    sc_request: `[service | catalog | catalogue] request* | reqs
      | service (catalog | catalogue) request*`,
    sc_req_item: "(requested | request | req) item* | [catalog | catalogue] orders",
    sc_task: "[service] (catalog | catalogue | sc | fulfillment | fulfilment) task*",
    sc_cat_item: "(catalog | catalogue) item* | [service] (catalog | catalogue)",
    task: "task*",
    sysapproval_approver: "approval* [request*]",
    task_sla: "task sla* | sla record* | service level agreement*",
    kb_knowledge: `[knowledge [base] | kb] article* | knowledge [base] | kb | kbs | (help | how to) article*
      | kb (docs | documents) | [how to | user] guide* | instructions | documentation | faq* | manuals | sop | sops`,
    cmdb_ci: "(configuration | config) item* | cmdb [item* | ci | cis]",
    cmdb_ci_server: "server* | boxes",
    cmdb_ci_linux_server: "linux server*",
    cmdb_ci_win_server: "windows server*",
    cmdb_ci_computer: "computer* | machines",
    cmdb_ci_hardware: "hardware (ci | cis | configuration item*)",
    cmdb_ci_printer: "printer*",
    cmdb_ci_database: "databases | database instances | database (ci | cis)",
    cmdb_ci_appl: "applications | business applications | application (ci | cis) | apps",
    cmdb_ci_service: "[business] services",
    cmdb_ci_ip_router: "[ip | network] router*",
    cmdb_ci_ip_switch: "[ip | network] switches",
    cmdb_ci_netgear: "network (gear | device* | equipment) | network (ci | cis)",
    cmdb_ci_outage: "[known] outage*",
    cmdb_rel_ci: "[ci | cmdb] relationships",
    cmdb_model: "(product | hardware | asset) models",
    alm_license: "software entitlements | [software] (licenses | licences)",
    alm_consumable: "consumables",
    alm_stockroom: "stockrooms | stock rooms",
    proc_po: "purchase order*",
    alm_transfer_order: "transfer order*",
    ast_contract: "contracts",
    contract_sla: "sla definitions",
    cmn_cost_center: "cost (centers | centres)",
    kb_category: "(knowledge [base] | kb) categories",
    alm_asset: "asset*",
    alm_hardware: `hardware asset* | devices | equipment
      | hardware (list | table) | " hardware " (list | table) | (what | which | all) hardware
      | hardware [-] wise | kit | it (hardware | equipment)`,
    sys_user: `user* [account*] | people | employee* | staff | member* | folks | colleagues | personnel
      | everyone | everybody | roster | my colleagues (in | at | from)`,
    sys_user_group: "[user | assignment | support] group* | teams",
    cmn_department: "department*",
    cmn_location: `locations
      | offices | sites`,
    core_company: "companies",
    sn_vul_vulnerable_item: "vulnerable item* | vulnerability* | vits",
    sn_vul_vulnerability: "remediation task*",
    kb_knowledge_base: "knowledge bases",
    sys_user_has_role: "[user] role*",
    sys_user_grmember: "[group] membership*",
    syslog: "system log* | error logs | syslog",
    sys_ui_policy: "ui policy*",
    sys_data_policy2: "data policy*",
    sc_category: "[service] (catalog | catalogue) category*",
  },
  noun: { incident: "[support | it] ticket* | tix | tkt* | [it] issues" },
  implies: {
    kb_knowledge: "drafts | setup | how to | how (do | can | should) (i | we)",
    sc_req_item: `item* [i] (requested | ordered) | backordered
      | ordered | most [often | frequently | commonly] requested | order [the] most | requested
      | most [often | frequently | commonly] (requested | ordered | popular) (catalog | catalogue) item* | (people | users) (order | request) [the] most
      | (catalog | catalogue) item* [were | was | is | are | get* | have been] (ordered | requested)
      | (laptop* | computers | monitors | phones) [were | have been] (ordered | requested)
      | popular (catalog | catalogue) items | top (requesters | requestors)
      | (requested | ordered) (catalog | catalogue) items
      | things (people | users | we) order
      | (per | by | for each) (catalog | catalogue) item`,
    sc_cat_item: `(can | could) (i | we) (order | request) | available to (order | request) | orderable
      | (i | we) can (order | request)`,
    core_company: "manufacturers | vendors",
    alm_hardware:
      "(spent | spend | spending) on hardware | hardware (on order | in stock | in use | spend | cost*)",
    task_sla: "breach rate*",
    problem: "known error* | workaround* for",
    sys_user_group: `(manages | leads | runs | heads | in charge of | (manager | lead | head) of) my (team | group)
      | my (team | group) ['s] (lead | leader | manager)`,
    incident: `(p | sev) (1 | 2 | 3 | 4 | 5) (s | 's) | (everything | anything) [that] [is | 's] on hold
      | (p | sev) (1 | 2 | 3 | 4 | 5) | mttr | reopen rate | workload | team backlog
      | urgent | (high | top) priority
      | (what | anything) ['s | has | was | got] [been] logged | backlog [down] (by | per) | contacted us
      | walk ins
      | (sitting | stuck) with | (anything | what 's | what is | whats) new`,
    sys_user: `who (reports | (is | are | 's) (in | on) | works)
      | (agents | technicians | engineers) [that | who] (have | with) (more than | over | at least)
      | (anyone | anybody) (carrying | holding | sitting on) (more than | over | at least)
      | (direct | my | 's) reports | reports of | subordinates | who does | headcount | new (joiners | starters | hires) (this | last | in | since)
      | (active | inactive | deactivated | disabled | locked [out]) accounts
      | the vips
      | accounts [were | got | have been] created | who else (works | is (in | at | on)) | who (belongs to | (is | 's) part of | [has] joined) | is there (anyone | anybody | someone | somebody) (called | named)
      | who (has no | (hasnt | has not) got | (doesnt | does not) have) [a | an] (manager | email | department | location | phone) | where does | my profile | who am i | who is the current user | user 's profile`,
    sysapproval_approver: `(who | whos) [has | 's] [already] (approved | rejected | signed off | declined | denied | holding up)
      | who [else] [still] (has | have | need*) [yet] to (approve | sign off) | who (must | should) approve
      | who (hasnt | has not) [yet] approved | whose approval | i [already] (approve | approved | reject | rejected)
      | (approved | rejected) by me | did i [already] (approve | reject)`,
    sys_user_grmember: `(users | members | people) [are [there]] (in each | per | by | for each) [assignment] (group | team)
      | (group* | team*) (with | has | have) the (most | fewest) (members | users | people)
      | member count* (by | per | for each) group
      | (groups | teams) (with | and | by) [their | the] ((member | user) count* | number of (members | users) | size)
      | (largest | biggest) (groups | teams)`,
    cmdb_ci_computer: "vm | vms",
    cmdb_rel_ci: "(depend* | relies | rely) on | dependencies | dependents | what runs on | run on",
    cmdb_ci_outage: `down | downtime | degradations
      | (services | applications | cis) [that] [are] [currently | still] down
      | (service* | application* | ci | cis) (had | has | have | with) the most downtime
      | downtime (by | per | for each) (service | application | ci)`,
  },
  part: {
    sc_req_item: "item*",
    sysapproval_approver: "approver*",
    task_ci: "(affected | impacted) (ci | cis) | (ci | cis) [are] (affected | impacted) by",
  },
  list: "list | table | queue",
  kind: {
    sys_user: `user* | people | person | someone | somebody | anyone | employee* | staff | agent* | caller*
      | requester* | customer*
      | (anyone | anybody | someone) else`,
    sys_user_group: "[assignment | support] group* | team* | queue",
    cmdb_ci:
      "server | service | ci | configuration item | application | app | host | router | database | system",
    cmn_location: `office | site | location | campus | branch
      | data center | datacenter | data centre | building`,
    cmn_department: "department | dept",
  },
  personal: "laptop* | desktops | workstation* | pcs | notebooks",
};
