import { BOT_NAMES } from "../../shared/declared.ts";
import { asciiDigits, language, t } from "../../shared/i18n.ts";

/** Arabic keyboards type their own forms of the Persian ی and ک. */
export function appearance(name: string): string {
  return asciiDigits(name).toLowerCase().replace(/[يى]/g, "ی").replace(/ك/g, "ک")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

/** Whether the people at a table would take two names for one. */
export function lookAlike(one: string, other: string): boolean {
  return appearance(one) === appearance(other);
}

/** The message `nameless` in every language, which is sent for someone who plays bots and gives no name. */
export function isNameless(name: string): boolean {
  return ["Player", "玩家", "بازیکن"].includes(name);
}

/** Bots' names in the reader's script, and unlike any person's. People's stay as they are. */
export function shownNames(players: { name: string; bot?: unknown }[]): string[] {
  const taken = players.filter(({ bot }) => !bot).map(({ name }) => name);
  return players.map(({ name, bot }) => {
    const [given, lap = 1] = name.split(" ");
    if (!bot || !BOT_NAMES.some((known) => known === given)) return name;
    const word = t(`bot-name-${given.toLowerCase()}`);
    for (let count = Number(lap) || 1;; count++) {
      const shown = count > 1 ? `${word} ${count.toLocaleString(language())}` : word;
      if (taken.some((other) => lookAlike(other, shown))) continue;
      taken.push(shown);
      return shown;
    }
  });
}
