// What the asker has written, and who at the table will read it in other words.

import { type Language, LANGUAGES } from "../../shared/i18n.ts";
import type { Sense, VerdictMessage } from "../../shared/protocol.ts";

export type Words = Partial<Record<Language, string>>;

export interface Draft {
  text: string;
  /** In place of the lexicon's: another sense's words, or the asker's own. */
  words: Words;
}

/** The languages read at this table in which the clue is not the word that was typed. */
export function otherLanguages(
  readers: string[],
  { text, words }: VerdictMessage,
  written: Words,
): Language[] {
  const isOther = (language: Language) =>
    language in written || words?.[language]?.toLowerCase() !== text.toLowerCase();
  return (Object.keys(LANGUAGES) as Language[]).filter((each) => readers.includes(each) && isOther(each));
}

/** Which sense most of these words are from; the first, as long as none has been picked. */
export function pickedSense(senses: Sense[], words: Words): Sense | undefined {
  const shared = (sense: Sense) =>
    Object.entries(words).filter(([language, word]) => sense.words[language as Language] === word).length;
  return senses.toSorted((one, other) => shared(other) - shared(one))[0];
}

/** A sense in a word that its asker can tell from the others. */
export function senseName(sense: Sense, likeliest: Sense, language: Language): string {
  const plain = sense === likeliest ? sense.words[language] : undefined;
  return language === "en" ? sense.name : sense.synonyms[language] ?? plain ?? sense.name;
}

/** The words to send for a sense: those in which it differs from the likeliest. */
export function wordsFor(sense: Sense, likeliest: Sense): Words {
  const differing = Object.entries(sense.words).filter(([code, word]) =>
    likeliest.words[code as Language] !== word
  );
  return Object.fromEntries(differing);
}
