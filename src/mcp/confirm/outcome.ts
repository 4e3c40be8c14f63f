import * as z from "zod";
import { FAILURE_CODES, Failure, ignoring, isFailure } from "../../failure.ts";
import type { LedgerClient } from "../../ledger/client.ts";
import { LINK_LIFETIME_MS, LINK_MINUTES } from "../../ledger/links.ts";
import { shortHash } from "../../servicenow/hash.ts";
import type { Instance } from "../../servicenow/instance.ts";
import { outcomeUnknown } from "../../servicenow/writes/send.ts";
import type { Call, Output } from "./confirmer.ts";

const REPEATED = `This was done when it was confirmed. For ${LINK_MINUTES} minutes, asking again does nothing more.`;

/** What came of a call that the person answered, in the form of a tool's result. */
export const Outcome = z.looseObject({
  error: z
    .looseObject({ code: z.enum(FAILURE_CODES), message: z.string(), hint: z.string().optional() })
    .optional(),
});
export type Outcome = z.infer<typeof Outcome>;

/** Stands in for the outcome while the call runs, and stays if the isolate dies. */
const STARTED = "started";
const Stored = z.union([z.literal(STARTED), Outcome]);

/** Names a call by its person, tool and arguments, in whatever order they were sent. */
export async function callIdOf({ instance, tool, args }: Call): Promise<string> {
  const sorted = JSON.stringify(args, (_key, value: unknown) =>
    value?.constructor === Object ? Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)) : value,
  );
  return `outcome:${(await instance.me()).sysId}:${tool.name}:${shortHash(sorted)}`;
}

/** The outcome of this call, if the person has answered. It waits for a call that is still running. */
export async function readOutcome(
  ledger: LedgerClient,
  id: string,
  waitMs: number,
): Promise<Outcome | undefined> {
  const stored = await ledger.get(id, Stored);
  return stored === STARTED ? ledger.withLock(id, waitMs, () => settledOutcome(ledger, id)) : stored;
}

/** Runs `work` and records its outcome, unless the call already has one. */
export function settleOnce(
  ledger: LedgerClient,
  id: string,
  instance: Instance,
  work: () => Promise<Output>,
): Promise<Output> {
  // Once the work is done, a ledger failure must not hide its result.
  const record = (outcome: Output): Promise<void> =>
    ledger.put(id, outcome, LINK_LIFETIME_MS).catch(ignoring());

  return ledger.withLock(id, instance.budget.remainingMs, async () => {
    const earlier = await settledOutcome(ledger, id);
    if (earlier) return repeat(earlier);
    try {
      await ledger.put(id, STARTED, LINK_LIFETIME_MS);
      const output = await work();
      await record(output);
      return output;
    } catch (error) {
      if (!instance.client.mayHaveWritten && isWorthRetrying(error))
        await ledger.delete(id).catch(ignoring());
      else if (isFailure(error)) await record({ error: error.toJSON() });
      throw error;
    }
  });
}

/** Reports an earlier outcome as this call's own. */
export function repeat({ error, ...output }: Outcome): Output {
  if (error) throw new Failure(error.code, error.message, { details: { ...error, repeated: true } });
  return { ...output, repeated: true, notes: [output.notes ?? [], REPEATED].flat() };
}

/** Reads the outcome while holding its lock, when no call can still be running. */
async function settledOutcome(ledger: LedgerClient, id: string): Promise<Outcome | undefined> {
  const stored = await ledger.get(id, Stored);
  if (stored !== STARTED) return stored;
  const unknown = outcomeUnknown(
    "This was confirmed, but what came of it was not recorded.",
    "Look in ServiceNow, and ask again only if it was not done.",
  );
  return Outcome.parse({ error: unknown.toJSON() });
}

/** A failure that may pass, such as an outage or a changed record, is not kept, so the person can try again. */
function isWorthRetrying(error: unknown): boolean {
  return !isFailure(error) || error.code === "UNAUTHENTICATED" || error.toJSON().recoverable === true;
}
