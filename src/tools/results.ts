import * as z from "zod";
import { lazy } from "../lazy.ts";
import { AGGREGATE_FUNCTIONS } from "../servicenow/records/stats.ts";
import { INTERVALS } from "../text/calendar.ts";

// The result shapes that several tools share.

export const flatRecord = z.looseObject({});
export const notes = z.array(z.string()).optional();

export const labels = z.object({}).catchall(z.string()).optional();

export const pageKeys = {
  count: z.number(),
  total: z.number().optional(),
  next_offset: z.number().optional(),
  truncated: z.boolean().optional(),
};

export const recordList = lazy(() =>
  z.object({
    table: z.string(),
    encoded_query: z.string(),
    ...pageKeys,
    records: z.array(flatRecord),
    url: z.string(),
    notes,
  }),
);

/** A list that a view shows. */
export const labelledList = lazy(() => recordList().extend({ labels }));

const figure = lazy(() => ({
  value: z.union([z.number(), z.string()]).optional(),
  display: z.string().optional(),
  share: z.object({ part: z.number(), whole: z.number(), percent: z.number().optional() }).optional(),
}));

export const aggregateResult = lazy(() =>
  labelledList()
    .omit({ records: true })
    .partial({ count: true })
    .extend({
      aggregate: z.object({ fn: z.enum(AGGREGATE_FUNCTIONS), field: z.string().optional() }),
      group_by: z.array(z.string()),
      share_query: z.string().optional(),
      interval: z.enum(INTERVALS).optional(),
      date_field: z.string().optional(),
      time_zone: z.string().optional(),
      ...figure(),
      groups: z.array(z.object({ group: flatRecord, ...figure(), rows: z.number().optional() })).optional(),
      group_keys: z.array(z.array(z.string())).optional(),
      rows: z.number(),
    }),
);
