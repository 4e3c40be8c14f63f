import * as z from "zod";
import { Failure } from "../../../failure.ts";
import { LINK_MINUTES, type LinkIssuer, type LinkKind } from "../../../ledger/links.ts";
import { mayBeText } from "../../../servicenow/attachments/content.ts";
import { UNKNOWN_TYPE } from "../../../servicenow/attachments/download.ts";
import { MAX_UPLOAD_MB, uploadAttachment } from "../../../servicenow/attachments/upload.ts";
import type { Instance } from "../../../servicenow/instance.ts";
import { findByNumber } from "../../../servicenow/records/by-number.ts";
import { type Found, findOne } from "../../../servicenow/records/find.ts";
import { displayValueOf } from "../../../servicenow/tables.ts";
import { DRY_RUN } from "../../../servicenow/writes/result.ts";
import { requireOpen } from "../../../servicenow/writes/states.ts";
import { noteWrite, noting } from "../../../servicenow/writes/trail.ts";
import { quote } from "../../../text/fold.ts";
import { isBlank, optionalText, recordNumber } from "../../arguments.ts";
import { defineTool } from "../../tool.ts";
import { creating, writeResult } from "../../writing.ts";
import { presentAttachment } from "./part.ts";

const MAX_TEXT_LENGTH = 200_000;
/** The length of the instance's column. It cuts a longer name, and the extension with it. */
const MAX_FILENAME_LENGTH = 100;
const DEFAULT_FILENAME = "notes.txt";
/** Any other text is stored as plain, so that a browser never runs what a model wrote. */
const TEXT_TYPES = new Map([
  ["csv", "text/csv"],
  ["json", "application/json"],
]);

const UploadTarget = z.object({ number: z.string(), title: z.string(), url: z.string() });
export type UploadTarget = z.infer<typeof UploadTarget>;
export const UPLOAD_LINK: LinkKind<UploadTarget> = { name: "upload", shape: UploadTarget };

/** Unlike other text, a file's is kept exactly, with its leading and trailing space. */
const fileText = z.preprocess(
  (value) => (isBlank(value) ? undefined : value),
  z.string().max(MAX_TEXT_LENGTH, `is over ${MAX_TEXT_LENGTH} characters`).optional(),
);

const output = () =>
  writeResult.extend({
    id: z.string().optional(),
    filename: z.string().optional(),
    content_type: z.string().optional(),
    size_bytes: z.number().optional(),
    repeated: z.boolean().optional(),
    upload_url: z.string().optional(),
  });

export const addAttachment = defineTool({
  name: "add_attachment",
  title: "Attach a file",
  description:
    "Attach text that you wrote to a ticket, as a file that its caller can see. " +
    "For the person's own file, omit text and give them upload_url.",
  toolset: "records",
  effect: "add",
  input: () =>
    z.object({
      number: recordNumber,
      filename: optionalText(),
      text: fileText.optional(),
      dry_run: creating.dry_run,
    }),
  output,
  async run({ number, filename = DEFAULT_FILENAME, text, dry_run }, { instance, links, uploadedFile }) {
    const file = uploadedFile ? checked(uploadedFile) : text && checked(textFile(filename, text));
    const record = await openTicket(instance, number);
    const about = { number, url: record.url };
    if (!file) return { ...about, changes: [], ...(await offerUpload(record, number, links, dry_run)) };

    const added = (name: string): z.infer<ReturnType<typeof output>>["changes"] => [
      { field: "attachments", from: null, to: name },
    ];
    const note = (): void => noteWrite(instance, record.table, record.row, ["attachments"]);
    if (dry_run) {
      note();
      const planned = { filename: file.name, content_type: file.type, size_bytes: file.size };
      return { ...about, ...planned, changes: added(file.name), dry_run, notes: [DRY_RUN] };
    }
    const { attachment, repeated, notes } = await noting(uploadAttachment(instance, record, file), note);
    return {
      ...about,
      ...presentAttachment(attachment),
      changes: repeated ? [] : added(attachment.filename),
      repeated,
      notes: notes.length > 0 ? notes : undefined,
    };
  },
});

async function openTicket(instance: Instance, number: string): Promise<Found> {
  const fields = ["state", "active", "short_description"];
  const record = await findByNumber(instance, number, (schema) => {
    if (!schema.chain.includes("task")) throw new Failure("REFUSED", "Files can be added only to tickets.");
    return findOne(instance, schema, { number }, fields);
  });
  // Each kind of task has its own state numbers.
  requireOpen(await instance.metadata.schema(record.table), record.row);
  return record;
}

function textFile(filename: string, text: string): File {
  if (!mayBeText(filename)) {
    throw new Failure("INVALID_REQUEST", `${quote(filename)} does not name a text file.`, {
      hint: "Name it .txt, .md or .csv. For a document or an image, omit text and give the person upload_url.",
    });
  }
  const extension = filename.toLowerCase().split(".").at(-1) ?? "";
  return new File([text], filename, { type: TEXT_TYPES.get(extension) ?? "text/plain" });
}

/** The file under a name that the instance will keep as it is: without folders or control characters. */
function checked(file: File): File {
  const name = file.name.replace(/^.*[\\/]|[\p{Cc}\p{Bidi_Control}]/gsu, "").trim();
  if (name === "" || name.length > MAX_FILENAME_LENGTH) {
    throw new Failure("INVALID_REQUEST", `A file's name must have 1 to ${MAX_FILENAME_LENGTH} characters.`);
  }
  return name === file.name && file.type ? file : new File([file], name, { type: file.type || UNKNOWN_TYPE });
}

async function offerUpload(
  { row, url }: Found,
  number: string,
  links: LinkIssuer | undefined,
  dryRun: boolean,
): Promise<Pick<z.infer<ReturnType<typeof output>>, "upload_url" | "dry_run" | "notes">> {
  if (!links) {
    throw new Failure(
      "REFUSED",
      "The upload page needs a signed-in person, and a server with LEDGER bound.",
      {
        hint: `Give text, or have the person attach the file in ServiceNow at ${url}`,
        details: { url },
      },
    );
  }
  if (dryRun) return { dry_run: true, notes: [DRY_RUN] };
  const title = displayValueOf(row, "short_description");
  const note =
    `Nothing is attached yet. The person must open upload_url within ${LINK_MINUTES} minutes, sign in, ` +
    `and choose a file of up to ${MAX_UPLOAD_MB} MB. It keeps its own name.`;
  return { upload_url: await links.issue(UPLOAD_LINK, { number, title, url }), notes: [note] };
}
