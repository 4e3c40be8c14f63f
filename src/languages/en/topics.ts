import type { Words } from "../grammar.ts";

/** What tickets and articles are about, and the words that can never be. */
export const topics: Words = {
  topic: `password* [change*] | change password | disk (full | space) | passcode* | passphrase* | pin | reset*
    | resetting | lockout* | unlock* | login* | logon*
    | log in | sign in | signin | sso | single sign on | mfa | 2 fa | (two | multi) factor | authentication
    | authenticator | credential* | token* | badge* [reader*] | card reader* | salary slip* | leaver* | joiner* | access | permission* | account* [creation] | certificate* | cert*

    | vpn | wifi | wi fi | wireless | internet | intranet | ethernet | lan | wan | dns | dhcp | proxy | firewall*
    | connectivity | connection* | bandwidth | latency | remote | remotely | guest | bluetooth | hotspot

    | email* | e mail | mail | mailbox* | inbox | spam | phishing | malware | virus* | ransomware | calendar
    | signature* | voicemail | out of office | shared (drive* | folder* | mailbox*) | drive* | folder* | file*
    | backup* | restore | recovery | storage | sync | encryption | security | antivirus

    | printer* | printing | print | toner | scanner* | scan | scanning | copier* | jam* | laptop* | desktop*
    | computer* | pc | monitor* | screen* | display* | keyboard* | mouse | headset* | webcam* | camera*
    | microphone* | speaker* | audio | sound | video | projector* | dock | docking [station*] | charger*
    | battery* | cable* | tablet* | phone* | mobile | smartphone* | device* | disk* | cpu | power | usb
    | server* | router* | switch | application* | app | apps | website* | web | portal | browser* | media

    | outlook | teams | zoom | slack | webex | skype | sharepoint | onedrive | office 365 | o 365 | m 365
    | microsoft | excel | powerpoint | visio | exchange | windows | linux | mac | macos | macbook* | ipad*
    | iphone* | android | ios | chrome | firefox | safari | adobe | acrobat | pdf | sap | oracle | salesforce
    | workday | jira | confluence | citrix | vmware | vdi | okta | azure | aws | active directory | ldap
    | bitlocker | java | sql | crm | erp | gmail | google | dropbox | cisco | peoplesoft

    | install | installation* | installing | setup | set up | configure | configuration | configuring | upgrade*
    | patch*
    | patching | migration* | reboot* | restart* | license* | licence* | licensing | deployment* | maintenance
    | error* | failure* | crash* | crashing | timeout* | freeze* | freezing | slow | slowness | performance
    | bounce | blocked | denied | disconnected | corrupted | deleted | jammed | bounced | crashed | locked | assembly | supply
    | broken | down | cant | cannot | unable | warning* | alert* | bug* | troubleshooting

    | onboarding | offboarding | new (hire* | starter* | joiner*) | payroll | payslip* | expense* | invoice*
    | billing | timesheet* | travel | vacation* | benefits | policy* | parking | training
    | (meeting | conference) room*
    | zendesk | tableau | power bi | powerbi | kronos | concur | coupa | ariba | netsuite | quickbooks | dynamics
    | hubspot | marketo
    | docusign | github | gitlab | bitbucket | jenkins | docker | kubernetes | terraform | ansible | splunk | datadog
    | grafana | pagerduty
    | crowdstrike | zscaler | globalprotect | anyconnect | fortinet | forticlient | intune | jamf | sccm | entra | duo
    | yubikey* | lastpass
    | mimecast | proofpoint | defender | mcafee | symantec | veeam | autocad | solidworks | photoshop | illustrator
    | figma | miro | asana | trello
    | smartsheet | onenote | copilot | jabber | ringcentral | avaya | genesys | epic | cerner | successfactors | adp
    | postgres | postgresql | mysql
    | mongodb | apache | tomcat | nginx | iis | ubuntu | rdp | remote desktop | ftp | sftp | ssh | ssl | tls | smtp
    | api | apis | voip | softphone*
    | telephony | fax | kiosk* | barcode* | label printer* | handheld* | touchpad | trackpad | adapter* | hdmi
    | driver* | firmware | bios | bsod
    | blue screen | boot | booting | startup | overheating | flickering | lag | laggy | distribution list*
    | macro* | plugin* | add in* | locked account* | account lockout* | suspicious | quota | replication | batch job*
    | integration*
    | locked out
    | getting started | new (employee* | user* | staff) | purchase order* | (work | working) from home | wfh | syncing
    | holiday* | announcement*
    | database* | network | hardware | software | warehouse | query* | space | label*
    | low (battery | disk | memory | toner | ink | storage) | high (cpu | memory | latency | load)
    | failed (login* | logon* | backup* | job*) | memory leak* | best practice*
    | (cracked | faulty | damaged | lost | frozen | dead) (screen* | laptop* | phone* | monitor* | device* | badge* | battery*)
    | standard (laptop* | desktop*) | failover | av | packet loss | desk move* | password expired | account locked`,
  qualifier: `about | regarding | by | from | since | before | after | than | per | until | between | that | which
    | who | whose
    | where | when | because | sorted | sort | grouped | ranked | showing | including | along | together | his | her
    | their
    | same | other | others | similar | related | recurring | repeat | repeated | frequent | escalated | twice
    | again | urgent | urgently | important | serious | worst | best | good | bad | big | old | older | popular
    | useful | helpful | relevant | wrongly | in error | often | lately | soon | ago | attachments | weekends | at night | draft | retired | called | named | yet | still | only | please`,
  weak: `the | a | an | of | to | in | on | at | for | with | into | my | our | your | i | im | ive | is | are | be | being | how
    | up | use
    | issue* | problem* | not working
    | using | setting up | keeps | keep
    | people
    | (a | my | the) (new | second) | or stolen`,
};
