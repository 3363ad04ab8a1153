import { t } from "../../shared/i18n.ts";
import type { Table } from "./table.ts";

export function HintButton({ table }: { table: Table }) {
  return table.askHint && (
    <button type="button" name="hint" class="button" onClick={table.askHint}>{t("match-hint")}</button>
  );
}
