// Japanese leaves out whose the records are, where they can only be the asker's.

import { APPROVAL_OPENER, APPROVALS } from "../../itsm/filters.ts";
import { and, isMe, where } from "../../query/tree.ts";
import { COST } from "../grammar/costs.ts";
import { costing } from "../grammar/rule.ts";
import { combined, withAssumption } from "../meaning/conditions.ts";
import { containsText, refersTo, textSearch } from "../meaning/predicates.ts";
import { conditionOn } from "../meaning/references.ts";
import { GROUP, happened } from "../meaning/verbs.ts";
import { isA, startingAt } from "../vocabulary/words.ts";
import { conditionClause } from "./clauses.ts";

export const UNSAID_SUBJECT_RULES = {
  /** VPNについて出したチケット: with no subject anywhere before the verb, it is the asker. */
  sentByMe: costing(COST.secondChoice, "condition", ({ range }, scope) => {
    const hasSubject = scope.words.some((word) => word.end <= range.start && isA("is", "pronoun")(word));
    const describesRecords = startingAt(scope.words, range.end).some(isA("table", "noun"));
    return describesRecords && !hasSubject
      ? conditionOn(scope, "caller_id opened_by", refersTo([{ kind: "me" }]))
      : undefined;
  }),
  /** 先週出した申請、どうなってる？ With no subject, it is the asker who sent it. */
  askedAfter: costing(COST.keyword, "clause", ({ optional: { when, topic, table, noun }, range }, scope) => {
    const hasSubject = scope.question.tokens[range.start - 1]?.kind.match(/gana|kana|kanji|latin/);
    if (hasSubject || !scope.extends(table ?? noun ?? "task")) return undefined;
    const parts = [
      conditionOn(scope, "caller_id requested_for requested_by opened_by", refersTo([{ kind: "me" }])),
      ...(when ? [happened(scope, "created", when)] : []),
      ...(topic ? [textSearch(scope, containsText({ of: [topic] }))] : []),
    ];
    return conditionClause(combined(and, parts), { kind: "columns", fields: ["state"] });
  }),
  /** チームで, with no name before it, is the asker's own team. */
  ownTeam: costing(COST.secondChoice, "condition", ({ range: { start } }, scope) => {
    const isUnnamed =
      start === 0 ||
      /^[、。,]$/.test(scope.question.tokens[start - 1]?.text ?? "") ||
      scope.words.some(
        ({ end, outcome }) => end === start && /^(calendar|table|noun|status)$/.test(outcome.category),
      );
    const isWork = scope.extends("task") || scope.extends("task_sla");
    const mine =
      isUnnamed &&
      isWork &&
      conditionOn(scope, `${GROUP} task.assignment_group`, refersTo([{ kind: "myGroups" }]));
    return mine ? withAssumption(mine, '"Team" means my groups.') : undefined;
  }),
  /** うちの未着手: "our" work in some state is the team's, where "our servers" are the company's. */
  ourWork: costing(COST.idiom, "condition", ({ range }, scope) => {
    const { question, words } = scope;
    const isDescribed =
      question.tokens[range.end]?.kind === "number" ||
      startingAt(words, range.end).some(isA("status", "choice", "calendar", "verb"));
    // In インシデントのうちで it means "among".
    const isAmong = words.some(
      (word) => isA("link", "filler")(word) && word.start < range.start && range.start < word.end,
    );
    const isOfWork = scope.extends("task") && isDescribed && !isAmong;
    const mine = isOfWork && conditionOn(scope, GROUP, refersTo([{ kind: "myGroups" }]));
    return mine ? withAssumption(mine, '"Our" means my groups.') : undefined;
  }),
  /** 私の申請の承認: the request is mine, and somebody else approves it. */
  ofMyRequest: costing(COST.preferred, "condition", ({ table }, scope) => {
    if (!scope.extends(APPROVALS) || !/^(sc_request|sc_req_item|change_request)$/.test(table))
      return undefined;
    const field = APPROVAL_OPENER;
    const ofClass = table === "change_request" ? [table] : ["sc_request", "sc_req_item"];
    return { field, filter: and(isMe(field), where("sysapproval.sys_class_name", "IN", ...ofClass)) };
  }),
};
