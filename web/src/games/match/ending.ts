// The ending in words, for the page, the picture and a screen reader alike.

import { number, t } from "../../shared/i18n.ts";
import { result } from "./narration.ts";
import { gradeOf, mostAlike, mostDivisive, rapport } from "./rapport.ts";
import { camps, inBoth, namesOf, type WordTable } from "./table.ts";

interface Highlight {
  kind: "alike" | "divisive";
  title: string;
  subject: string;
  detail: string;
  /** Whose marks go with it. */
  seats: number[];
}

export function percent(value: number): string {
  return number(value / 100, { style: "percent" });
}

export function gradeName(value: number): string {
  return t(`match-grade-${gradeOf(value)}`);
}

/** How the rapport so far stands to the table's best. A replay knows of no table. */
export function againstBest(table: WordTable): string | null {
  const { toBeat = null, view, mode } = table;
  const over = view.phase === "over";
  const value = rapport(table);
  if (toBeat === null) return over && mode !== "replay" && value < 100 ? t("match-best-first") : null;
  const best = percent(toBeat);
  if (value > toBeat) return t("match-best-beaten", { best });
  return t(over && value === toBeat ? "match-best-equaled" : "match-best", { best });
}

export function highlights(table: WordTable): Highlight[] {
  const [alike, divisive] = [mostAlike(table), mostDivisive(table)];
  const found: (Highlight | null)[] = [
    alike && {
      kind: "alike",
      title: t("match-alike"),
      subject: namesOf(table, alike.seats),
      detail: t("match-alike-detail", { agreed: alike.agreed, shared: alike.shared }),
      seats: alike.seats,
    },
    divisive && {
      kind: "divisive",
      title: t("match-divisive"),
      subject: inBoth(table, divisive),
      detail: t("match-divisive-detail", {
        players: divisive.players.length,
        colors: camps(divisive).length,
      }),
      seats: [],
    },
  ];
  return found.filter((highlight) => highlight !== null);
}

/** Color Match's rapport in a sentence. */
export function rapportInWords(table: WordTable): string {
  const value = rapport(table);
  return t("match-rapport-told", { percent: percent(value), grade: gradeName(value) });
}

export function endingInWords(table: WordTable): string {
  return [...result(table), ...table.view.game === "match" ? [rapportInWords(table)] : []].join(" ");
}
