// What the asker has written, and who at the table will read it in other words.

import { type Language, language, LANGUAGES } from "../../shared/i18n.ts";
import type { Sense, VerdictMessage } from "../../shared/protocol.ts";

export type Words = Partial<Record<Language, string>>;

export interface Draft {
  text: string;
  /** In place of the lexicon's: another sense's words, or the asker's own. */
  words: Words;
}

export function inOrder(readers: string[]): Language[] {
  return (Object.keys(LANGUAGES) as Language[]).filter((each) => readers.includes(each));
}

/** The languages read at this table in which the clue is not the word that was typed. */
export function otherLanguages(
  readers: string[],
  { text, words }: VerdictMessage,
  written: Words,
): Language[] {
  return inOrder(readers).filter((code) =>
    code in written || words[code]?.toLowerCase() !== text.toLowerCase()
  );
}

/** Those that have no word for the clue. Without the referee's answer, that may be any but the asker's. */
export function unread(readers: string[], answer: VerdictMessage | null): Language[] {
  return inOrder(readers).filter((code) => answer ? !answer.words[code] : code !== language());
}

/** As the reader calls it, who may not know its script. */
export function languageName(code: Language): string {
  return new Intl.DisplayNames(language(), { type: "language" }).of(code) ?? LANGUAGES[code];
}

/** Which sense most of these words are from; the first, as long as none has been picked. */
export function pickedSense(senses: Sense[], words: Words): Sense | undefined {
  const shared = (sense: Sense) =>
    Object.entries(words).filter(([language, word]) => sense.words[language as Language] === word).length;
  return senses.toSorted((one, other) => shared(other) - shared(one))[0];
}

/** The words to send for a sense: those in which it differs from the likeliest. */
export function wordsFor(sense: Sense, likeliest: Sense): Words {
  const differing = Object.entries(sense.words).filter(([code, word]) =>
    likeliest.words[code as Language] !== word
  );
  return Object.fromEntries(differing);
}

const KEY = "huetable.clue";

/** What was being typed at this `moment` of a game, before the page was loaded again. */
export function keptDraft(moment: string): Draft {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY)!);
    if (kept.moment === moment) return kept.draft;
  } catch { /* Nothing was kept, or nothing can be. */ }
  return { text: "", words: {} };
}

export function keepDraft(moment: string, draft: Draft): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ moment, draft }));
  } catch { /* Blocked storage never stops play. */ }
}
