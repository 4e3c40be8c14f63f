import MarkdownIt from "markdown-it";
import { lazy } from "../../lazy.ts";

const renderer = lazy(() => MarkdownIt({ html: false, breaks: true }).disable("image"));

/** Markdown as HTML. Raw HTML stays text, and an image becomes a link, so that showing it fetches nothing. */
export function toHtml(markdown: string): string {
  return renderer().render(markdown).trim();
}
