import { t } from "../../shared/i18n.ts";
import type { WordTable } from "./table.ts";

/** A hint for a card would be the very card that the bots play, so only a guided game gives one. */
export function HintButton({ table }: { table: WordTable }) {
  return table.askHint && (table.guided || table.view.phase === "clue") && (
    <button type="button" name="hint" class="button" onClick={table.askHint}>{t("match-hint")}</button>
  );
}
