import { TokenizedText } from "./text/tokenized-text.ts";
import { translationsIn } from "./vocabulary/glossary.ts";

/** The keywords with each everyday word for a thing put into its first English word, if they have such a word. */
export function inEnglish(keywords: string): string | undefined {
  const text = new TokenizedText(keywords);
  const translations = translationsIn(text);
  if (translations.length === 0) return undefined;
  return translations.reduceRight((translated, term) => {
    const { start, end } = text.spanOf(term);
    return `${translated.slice(0, start).trimEnd()} ${term.english[0]} ${translated.slice(end).trimStart()}`.trim();
  }, keywords);
}
