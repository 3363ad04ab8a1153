/** One line of plain text, with no control or direction characters. The Persian half-space stays. */
export function tidy(text: string): string {
  return text.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}
