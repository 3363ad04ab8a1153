import type { RulesProps } from "../../board/board.ts";
import { type MetricId, METRICS } from "../../mixing/metrics.ts";
import { t } from "../../shared/i18n.ts";

export function Rules({ options }: RulesProps) {
  return (
    <ol class="stack">
      <li>{t("race-rule-mix")}</li>
      <li>{t("race-rule-close")}</li>
      <li>{t("race-rule-points", { formula: METRICS[options.formula as MetricId ?? "de76"].name })}</li>
      <li>{t("race-rule-win")} {options.leader_mixes === false && t("race-rule-teacher")}</li>
      <li>{t("race-rule-away")}</li>
    </ol>
  );
}
