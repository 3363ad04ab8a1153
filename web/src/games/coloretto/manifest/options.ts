import { GAMES, USUAL_ROUNDS } from "../../../shared/declared.ts";
import { t } from "../../../shared/i18n.ts";
import type { OptionForm } from "../../options.ts";

const { fields } = GAMES.coloretto;
const RULES = { key: "rules", values: Object.keys(fields), usual: "columns" };

export function usualRounds(players: number): number {
  const bySeats: Partial<Record<number, number>> = USUAL_ROUNDS;
  return bySeats[players] ?? USUAL_ROUNDS[2]; // A lobby may have too few players, or too many.
}

export const options: OptionForm = {
  family: "coloretto",
  fields: ({ rules }) => [RULES, ...fields[rules === "classic" ? "classic" : "columns"]],
  presets: {
    columns: {},
    classic: { rules: "classic" },
    gray: { rules: "classic", side: "gray", golden_joker: true },
  },
  note: () => t("co-rule-sets"),
  label(key, value, players) {
    if (key === "rounds" && value === null) {
      return t("option-coloretto-rounds-usual", { rounds: usualRounds(players) });
    }
  },
};
