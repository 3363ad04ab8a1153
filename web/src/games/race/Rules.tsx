import type { RulesProps } from "../../board/board.ts";
import { type MetricId, METRICS } from "../../mixing/metrics.ts";
import { t } from "../../shared/i18n.ts";

export function Rules({ options }: RulesProps) {
  const own = options.pace === "own";
  return (
    <ol class="stack">
      <li>{t("race-rule-mix")}</li>
      <li>{t(own ? "race-rule-own-pace" : "race-rule-close")}</li>
      <li>{t("race-rule-points", { formula: METRICS[options.formula as MetricId ?? "de76"].name })}</li>
      <li>{t("rounds-rule-win")} {options.leader_mixes === false && t("race-rule-teacher")}</li>
      {!own && <li>{t("rounds-rule-away")}</li>}
    </ol>
  );
}
