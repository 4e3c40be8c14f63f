import type { Rule } from "../grammar/rule.ts";
import { ACTION_RULES } from "./actions.ts";
import { AGE_RULES } from "./ages.ts";
import { ASIDE_RULES } from "./asides.ts";
import { BARE_CHOICE_RULES } from "./bare-choices.ts";
import { CALENDAR_RULES } from "./calendar.ts";
import { CATALOG_RULES } from "./catalog.ts";
import { CHANGE_RULES } from "./changes.ts";
import { CLAUSE_RULES } from "./clauses.ts";
import { CLOCK_RULES } from "./clock.ts";
import { CLOSING_VERB_RULES } from "./closing-verbs.ts";
import { COLUMN_RULES } from "./columns.ts";
import { COMPARISON_RULES } from "./comparisons.ts";
import { CONDITION_RULES } from "./conditions.ts";
import { CONSTRAINT_RULES } from "./constraints.ts";
import { DATE_RULES } from "./dates.ts";
import { DAY_PART_RULES } from "./day-parts.ts";
import { DESCRIBED_RECORD_RULES } from "./described-records.ts";
import { DURATION_RULES } from "./durations.ts";
import { EVERYDAY_RULES } from "./everyday.ts";
import { FAULT_RULES } from "./faults.ts";
import { FIELD_NOUN_RULES } from "./field-nouns.ts";
import { FIRST_AND_LAST_RULES } from "./first-and-last.ts";
import { FISCAL_YEAR_RULES } from "./fiscal-years.ts";
import { GROUPING_RULES } from "./groupings.ts";
import { GROUP_RULES } from "./groups.ts";
import { HEAD_FINAL_RULES } from "./head-final.ts";
import { HOLIDAY_RULES } from "./holidays.ts";
import { INVENTORY_RULES } from "./inventory.ts";
import { KEYWORD_RULES } from "./keywords.ts";
import { LINKED_RECORD_RULES } from "./linked-records.ts";
import { LIST_RULES } from "./lists.ts";
import { LONG_WEEKEND_RULES } from "./long-weekends.ts";
import { LOOSE_NOUN_RULES } from "./loose-nouns.ts";
import { NAMED_RECORD_RULES } from "./named-records.ts";
import { NEAR_FIGURE_RULES } from "./near-figures.ts";
import { NUMBER_RULES } from "./numbers.ts";
import { OPERAND_RULES } from "./operands.ts";
import { OUTAGE_RULES } from "./outages.ts";
import { OWN_RECORD_RULES } from "./own-records.ts";
import { OWNERSHIP_RULES } from "./ownership.ts";
import { PACE_RULES } from "./pace.ts";
import { PEOPLE_RULES } from "./people.ts";
import { PERIOD_RULES } from "./periods.ts";
import { PLANNED_WORK_RULES } from "./planned-work.ts";
import { RANKING_RULES } from "./rankings.ts";
import { RECORD_FIELD_RULES } from "./record-fields.ts";
import { RECORD_PART_RULES } from "./record-parts.ts";
import { RECORD_RULES } from "./records.ts";
import { REFUSAL_RULES } from "./refusals.ts";
import { RELATED_RULES } from "./related.ts";
import { RELATED_LIST_RULES } from "./related-lists.ts";
import { RELATED_PEOPLE_RULES } from "./related-people.ts";
import { SEASON_RULES } from "./seasons.ts";
import { SET_PERIOD_RULES } from "./set-periods.ts";
import { SHAPE_RULES } from "./shapes.ts";
import { SHARE_RULES } from "./shares.ts";
import { SORT_RULES } from "./sorts.ts";
import { SPAN_RULES } from "./spans.ts";
import { STATE_PHRASE_RULES } from "./state-phrases.ts";
import { STATUS_RULES } from "./statuses.ts";
import { TEAM_RULES } from "./teams.ts";
import { TEXT_RULES } from "./texts.ts";
import { TOPIC_RULES } from "./topics.ts";
import { TREND_RULES } from "./trends.ts";
import { UNSAID_SUBJECT_RULES } from "./unsaid-subjects.ts";
import { WORKLOAD_RULES } from "./workload.ts";

/** Every rule, by the name under which the packs word it. Merging the groups into one object would slow start-up. */
export const RULE_GROUPS: readonly Readonly<Record<string, Rule>>[] = [
  NUMBER_RULES,
  CALENDAR_RULES,
  PERIOD_RULES,
  SPAN_RULES,
  CLOCK_RULES,
  DAY_PART_RULES,
  OPERAND_RULES,
  CONSTRAINT_RULES,
  CONDITION_RULES,
  BARE_CHOICE_RULES,
  STATUS_RULES,
  COMPARISON_RULES,
  RELATED_RULES,
  DATE_RULES,
  TEXT_RULES,
  TOPIC_RULES,
  PEOPLE_RULES,
  RELATED_PEOPLE_RULES,
  OWNERSHIP_RULES,
  LINKED_RECORD_RULES,
  CLOSING_VERB_RULES,
  ACTION_RULES,
  SHAPE_RULES,
  SORT_RULES,
  TREND_RULES,
  SHARE_RULES,
  LIST_RULES,
  KEYWORD_RULES,
  INVENTORY_RULES,
  HOLIDAY_RULES,
  SEASON_RULES,
  OUTAGE_RULES,
  AGE_RULES,
  GROUPING_RULES,
  CHANGE_RULES,
  PACE_RULES,
  CATALOG_RULES,
  GROUP_RULES,
  TEAM_RULES,
  RANKING_RULES,
  DURATION_RULES,
  COLUMN_RULES,
  RECORD_RULES,
  RECORD_FIELD_RULES,
  NAMED_RECORD_RULES,
  RECORD_PART_RULES,
  WORKLOAD_RULES,
  PLANNED_WORK_RULES,
  ASIDE_RULES,
  EVERYDAY_RULES,
  HEAD_FINAL_RULES,
  FIELD_NOUN_RULES,
  SET_PERIOD_RULES,
  FISCAL_YEAR_RULES,
  LONG_WEEKEND_RULES,
  LOOSE_NOUN_RULES,
  FIRST_AND_LAST_RULES,
  UNSAID_SUBJECT_RULES,
  STATE_PHRASE_RULES,
  FAULT_RULES,
  OWN_RECORD_RULES,
  DESCRIBED_RECORD_RULES,
  RELATED_LIST_RULES,
  NEAR_FIGURE_RULES,
  REFUSAL_RULES,
  CLAUSE_RULES,
];
