import type { Labels } from "../../text/labels.ts";
import { hasView } from "../tools.ts";
import { type Child, h, styled } from "./dom.ts";
import { sentenceFor } from "./failure.ts";
import { type Format, forPeople, labelOf } from "./format.ts";
import type { Gaps } from "./results.ts";

// The small elements that several views have.

const COPIED_MS = 1500;
/** Priorities 1 and 2 stand out. Their labels start with the number in every language. */
const PRIORITY_TONES: Record<string, string> = { 1: "danger", 2: "warning" };

export function header(title: string, subtitle?: Child): HTMLElement {
  return h(
    "header",
    {},
    h("h2", { tabIndex: -1 }, title),
    subtitle ? h("p", { className: "muted" }, subtitle) : undefined,
  );
}

export function section(title: string, count: number | undefined, ...children: Child[]): HTMLElement {
  const badge = count !== undefined && h("span", { className: "count" }, String(count));
  return h("section", { className: "stack", ariaLabel: title }, h("h3", {}, title, badge), ...children);
}

export function footer(...children: Child[]): HTMLElement {
  return h("footer", { className: "muted" }, ...children);
}

export function badge(text: string, tone = ""): HTMLElement {
  return h("span", { className: `badge ${tone}` }, text);
}

export function empty(text: string): HTMLElement {
  return h("p", { className: "empty" }, text);
}

/** A result's notes, without the sentences that tell a model which tool to call. */
export function notes(texts: readonly string[] = [], labels?: Labels): Child {
  const sentences = texts.flatMap((text) => text.split(/(?<=\.) /));
  const shown = sentences.filter((sentence) => !sentence.split(/\W/).some(hasView)).join(" ");
  return shown !== "" && h("p", { className: "muted notes" }, forPeople(shown, labels));
}

export function zoneNote({ timeZone }: Format): HTMLElement {
  return h("span", {}, `Times are in ${timeZone}`);
}

export function link(url: string | undefined, text = "Open in ServiceNow"): Child {
  return /^https?:\/\//.test(url ?? "") && h("a", { href: url, target: "_blank", rel: "noreferrer" }, text);
}

/** A bar that fills `share`, from 0 to 1, of its track. */
export function meter(share: number, tone = ""): HTMLElement {
  const element = h("span", { className: `meter ${tone}`, ariaHidden: "true" });
  return styled(element, { share: Math.min(Math.max(share, 0), 1) });
}

/** One value of a record: a state or a priority as a badge, a class by its label, and the rest as text. */
export function fieldValue(name: string, value: unknown, format: Format, labels?: Labels): Child {
  const text = format.value(value);
  if (text === "") return undefined;
  if (name === "state") return badge(text);
  if (name === "priority") return badge(text, PRIORITY_TONES[Number.parseInt(text, 10)]);
  return name === "sys_class_name" ? labelOf(text, labels) : text;
}

/** Says that a part of a result could not be read, or is cut short. */
export function gapsIn({ unavailable = [], incomplete = [] }: Gaps, part: string): Child[] {
  const isThis = (gap: { part: string }): boolean => gap.part === part;
  return [
    ...unavailable
      .filter(isThis)
      .map(({ code, reason }) =>
        sentenceFor({ code, message: reason.replace(part, labelOf(part).toLowerCase()) }),
      )
      .map((sentence) => h("p", { className: "notice" }, `Not shown. ${forPeople(sentence)}`)),
    ...incomplete.filter(isThis).map((gap) => notes(gap.notes)),
  ];
}

/** Copies the code beside a button. Where the browser refuses, the code is left selected. */
export async function copy(button: HTMLElement): Promise<void> {
  const code = button.parentElement?.querySelector("code");
  if (!code) return;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
    setTimeout(() => button.replaceChildren("Copy"), COPIED_MS);
  } catch {
    getSelection()?.selectAllChildren(code);
  }
}
