/** Invisible characters in text pasted from chat or mail. Zero-width joiners are kept: they change a word. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;
/** ASCII words with single spaces, as most text is. It needs no normalising but of its letter case. */
const PLAIN = /^(?! )(?!.* {2})[ -~]*(?<! )$/;

/** Normalises typed text: converts full-width forms, and removes invisible characters and extra spaces. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, "").normalize("NFKC").replace(/\s+/g, " ").trim();
}

/**
 * Normalises text for comparison, ignoring letter case and accents. Only Latin letters lose their accents:
 * elsewhere a mark makes another word (バグ and ハク, мой and мои).
 */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return tidy(text)
    .toLowerCase()
    .replace(/[\u00e0-\u024f]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/ё/g, "е")
    .replace(/[‘’ʼ]/g, "'");
}

export function hasAccent(text: string): boolean {
  return /\p{M}/u.test(text.normalize("NFD"));
}

/** Like `fold`, but also removes separators, so "On-Hold", "on_hold" and "on hold" are equal. */
export function squash(text: string): string {
  return fold(text).replace(/(?<=.)[\s_-]+/g, "");
}

/** Quotes a user's text for a message, shortened to 80 characters. */
export function quote(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}
