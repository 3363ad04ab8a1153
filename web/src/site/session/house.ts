// A table's pace in words, and what becomes of a seat that nobody plays.

import { GAMES } from "../../shared/declared.ts";
import { language, t } from "../../shared/i18n.ts";
import type { House, TableInfo } from "../../shared/protocol.ts";

const [HOUR, DAY] = [3600, 86_400];

/** For the messages that say what is done in a person's place. */
export function standInOf({ game }: TableInfo): { standIn: string } {
  return { standIn: GAMES[game].skips ? "skip" : "bot" };
}

export function duration(seconds: number): string {
  return seconds % 60 ? t("seconds", { count: seconds }) : t("minutes", { count: seconds / 60 });
}

export function paceInWords({ slow, days, timer }: House): string {
  if (slow) return t("pace-slow", { days: days ?? 0 });
  return t("pace-quick", { time: timer ? duration(timer) : t("no-timer") });
}

/** In days or hours; null for what is short enough to count down. */
export function roughly(seconds: number): string | null {
  if (seconds < HOUR) return null;
  const hours = Math.round(seconds / HOUR);
  const [count, unit] = hours > 48 ? [Math.round(seconds / DAY), "day"] : [hours, "hour"];
  return count.toLocaleString(language(), { style: "unit", unit });
}
